"""VS Code and its forks."""

import contextlib
import json
import shutil
import sqlite3
import time
from pathlib import Path

import pytest

from collectors.ide_plugins import vscode_files
from tests.support.host import needs_posix

CAPTURE = Path(__file__).parents[1] / "data/ide_plugins/code-server.tar.gz"
ROOT, USER = "~/.vscode/extensions", "~/.config/Code/User"
COPILOT_CHAT = {
    "publisher": "GitHub",
    "name": "copilot-chat",
    "displayName": "GitHub Copilot Chat",
    "version": "0.44.0",
}


def add(host, identifier, version="1.0.0", root=ROOT, source="gallery", **manifest):
    """Writes the extension, and returns its entry for an index."""
    publisher, name = identifier.split(".")
    folder = f"{identifier.lower()}-{version}"
    host.write(f"{root}/{folder}/package.json", {"publisher": publisher, "name": name, "version": version, **manifest})
    return {
        "identifier": {"id": identifier},
        "version": version,
        "relativeLocation": folder,
        "metadata": {"source": source},
    }


def disable(host, profile, *identifiers, wal=False):
    scratch = host.folder / "state.vscdb"
    scratch.unlink(missing_ok=True)
    with contextlib.closing(sqlite3.connect(scratch, isolation_level=None)) as database:
        database.execute(f"PRAGMA journal_mode = {'WAL' if wal else 'DELETE'}")
        database.execute("CREATE TABLE ItemTable (key TEXT UNIQUE ON CONFLICT REPLACE, value BLOB)")
        value = json.dumps([{"id": identifier} for identifier in identifiers])
        database.execute("INSERT INTO ItemTable VALUES ('extensionsIdentifiers/disabled', ?)", [value])
        for suffix in ("", "-wal") if wal else ("",):
            host.write(f"{profile}/globalStorage/state.vscdb{suffix}", Path(f"{scratch}{suffix}").read_bytes())


def plugins(host, columns="identifier, version"):
    return host.rows(f"SELECT {columns} FROM ai_tools WHERE kind = 'ide_plugins'")


def test_a_whole_row(host):
    host.write(f"{ROOT}/extensions.json", [add(host, "GitHub.copilot", "1.300.0", displayName="GitHub Copilot")])
    (row,) = host.items("ide_plugins")
    folder = "/home/alice/.vscode/extensions/github.copilot-1.300.0"
    expected = {
        "name": "GitHub Copilot",
        "identifier": "github.copilot",
        "category": "coding-assistant",
        "product": "github-copilot",
        "source": "vscode",
        "path": folder,
        "purl": "pkg:vscode-extension/github/copilot@1.300.0",
        "sha256": host.sha256(f"{folder}/package.json"),
        "confidence": "100",
        "running": "",
        "username": "alice",
        "detail": {
            "editor_family": "vscode",
            "publisher": "GitHub",
            "manifest_path": f"{folder}/package.json",
            "hashed_path": f"{folder}/package.json",
            "scope": "user",
            "install_source": "gallery",
            **dict.fromkeys(("security_risk", "privacy_risk", "trust_risk"), "none"),
        },
    }
    assert {key: row[key] for key in expected} == expected


def test_what_code_server_left_after_an_upgrade_and_an_uninstall(host):
    host.unpack(CAPTURE, "extensions", "~/.local/share/code-server/extensions")
    assert plugins(host, "name, identifier, version, source, risk_flags, category") == [
        ("Demo AI", "acme.demo-ai", "1.1.0", "code-server", "sideloaded_unverified", "ai-tool")
    ]


def test_without_an_index_the_newest_folder_that_is_not_obsolete_counts(host):
    for version in ("1.9.0", "1.10.0", "1.11.0"):
        add(host, "continue.continue", version)
    add(host, "github.copilot")
    host.write(f"{ROOT}/.obsolete", {"Continue.continue-1.11.0": True, "github.copilot-1.0.0": True})
    assert plugins(host) == [("continue.continue", "1.10.0")]


def test_an_upgrade_keeps_the_id_and_removal_ends_the_row(host):
    host.write(f"{ROOT}/extensions.json", [add(host, "continue.continue")])
    before = plugins(host, "id, fingerprint")[0]
    host.write(f"{ROOT}/extensions.json", [add(host, "continue.continue", "2.0.0")])
    after = plugins(host, "id, fingerprint")[0]
    assert (after[0] == before[0], after[1] == before[1]) == (True, False)
    shutil.rmtree(host.path(f"{ROOT}/continue.continue-2.0.0"))
    assert plugins(host) == []


def test_profiles_are_joined_and_each_has_its_own_state(host):
    old, new = add(host, "continue.continue"), add(host, "continue.continue", "2.0.0")
    copilot = add(host, "github.copilot")
    host.write(f"{ROOT}/extensions.json", [old, copilot])
    host.write(f"{USER}/profiles/5e1f/extensions.json", [new, copilot])
    disable(host, USER, "Continue.continue", "github.copilot")
    assert plugins(host, "identifier, version, enabled, detail ->> 'profiles', detail ->> 'disabled_in'") == [
        ("continue.continue", "1.0.0", "0", "", ""),
        ("continue.continue", "2.0.0", "1", '["5e1f"]', ""),
        ("github.copilot", "1.0.0", "1", '["5e1f","default"]', '["default"]'),
    ]


def test_state_that_is_still_in_the_write_ahead_log(host):
    add(host, "continue.continue", root="~/.cursor/extensions")
    disable(host, "~/.config/Cursor/User", "continue.continue", wal=True)
    assert plugins(host, "source, enabled") == [("cursor", "0")]


def test_damage_costs_only_what_is_damaged(host):
    good, broken = add(host, "continue.continue"), add(host, "github.copilot", "3.0.0")
    host.write(f"{ROOT}/github.copilot-3.0.0/package.json", "<<<")
    host.write(f"{ROOT}/extensions.json", [7, {"identifier": []}, {"location": {"path": "\0"}}, broken, good])
    host.write(f"{USER}/globalStorage/state.vscdb", "no database")
    assert plugins(host, "identifier, version, enabled") == [
        ("continue.continue", "1.0.0", "1"),
        ("github.copilot", "3.0.0", "1"),
    ]
    assert [(reason, Path(path).name) for reason, path in host.problems("ide_plugins")] == [
        ("parse_error", "state.vscdb"),
        ("parse_error", "package.json"),
    ]


@pytest.mark.parametrize("index", ["", "[", "not json <<<"])
def test_an_index_that_says_nothing_hides_nothing(host, index):
    add(host, "continue.continue")
    host.write(f"{ROOT}/extensions.json", index)
    assert plugins(host) == [("continue.continue", "1.0.0")]


def test_an_extension_that_lies_elsewhere_on_windows(make_host):
    host = make_host("windows")
    entry = add(host, "continue.continue", root="~/dev", source="resource")
    del entry["relativeLocation"]
    host.write(
        f"{ROOT}/extensions.json", [entry | {"location": {"path": "/c:/Users/alice/dev/continue.continue-1.0.0"}}]
    )
    assert plugins(host, "path") == [(r"C:\Users\alice\dev\continue.continue-1.0.0",)]


def test_an_unknown_fork_and_a_remote_server_are_found_by_their_index(host):
    for root in ("~/.new-fork/extensions", "~/.cursor-server/extensions"):
        host.write(f"{root}/extensions.json", [add(host, "continue.continue", root=root)])
    host.write(
        "~/.config/New Fork/User/profiles/1/extensions.json",
        [add(host, "github.copilot", root="~/.new-fork/extensions")],
    )
    disable(host, "~/.cursor-server/data/User", "continue.continue")
    add(host, "google.geminicodeassist", root="~/.gemini/extensions")
    assert plugins(host, "source, identifier, enabled") == [
        ("cursor-server", "continue.continue", "0"),
        ("new-fork", "continue.continue", "1"),
        ("new-fork", "github.copilot", "1"),
    ]


@needs_posix
def test_a_folder_that_two_editors_share_is_scanned_once(host):
    host.write(f"{ROOT}/extensions.json", [add(host, "continue.continue")])
    host.link("~/.a-fork/extensions", "../.vscode/extensions")
    assert plugins(host, "source") == [("vscode",)]


def test_built_in_copilot_of_a_users_own_install(make_host):
    host, install = make_host("windows"), "~/AppData/Local/Programs/Microsoft VS Code"
    host.write(f"{install}/0a1b2c3d4e/resources/app/extensions/copilot/package.json", COPILOT_CHAT)
    host.write(
        f"{install}/ffffffffff/resources/app/extensions/copilot/package.json", COPILOT_CHAT | {"version": "0.9.0"}
    )
    host.write(f"{install}/0a1b2c3d4e/resources/app/extensions/mermaid-chat-features/package.json", COPILOT_CHAT)
    columns = "version, enabled, username, detail ->> 'built_in'"
    assert plugins(host, columns) == [("0.44.0", "1", "alice", "true")]
    host.write("~/AppData/Roaming/Code/User/settings.json", '{// off\n"chat.disableAIFeatures": true}')
    assert plugins(host, columns) == [("0.44.0", "0", "alice", "true")]
    add(host, "GitHub.copilot-chat", "0.45.0")
    assert plugins(host, columns) == [("0.45.0", "0", "alice", "")]


def test_a_machine_wide_built_in_is_one_row_with_no_user(host):
    host.write("/usr/share/code/resources/app/extensions/copilot/package.json", COPILOT_CHAT)
    assert plugins(host, "identifier, username, detail ->> 'scope'") == [("github.copilot-chat", "", "system")]


@pytest.mark.parametrize(
    ("identifier", "key", "value", "flags"),
    [
        ("github.copilot-chat", "chat.tools.global.autoApprove", True, "bypass_permissions"),
        ("github.copilot-chat", "chat.tools.autoApprove", True, "bypass_permissions"),
        ("github.copilot-chat", "chat.tools.global.autoApprove", False, ""),
        ("continue.continue", "chat.tools.global.autoApprove", True, ""),
        ("anthropic.claude-code", "claudeCode.initialPermissionMode", "bypassPermissions", "bypass_permissions"),
        ("anthropic.claude-code", "claudeCode.initialPermissionMode", "acceptEdits", "auto_accept_edits"),
    ],
)
def test_settings_that_stop_a_plugin_from_asking(host, identifier, key, value, flags):
    add(host, identifier, "9.0.0")
    host.write(f"{USER}/settings.json", {key: value})
    assert plugins(host, "risk_flags") == [(flags,)]
    disable(host, USER, identifier)
    assert plugins(host, "risk_flags") == [("",)]


def test_a_user_who_lets_a_machine_wide_built_in_do_anything_gets_a_row(host):
    host.write("/usr/share/code/resources/app/extensions/copilot/package.json", COPILOT_CHAT)
    host.write(f"{USER}/settings.json", {"chat.tools.global.autoApprove": True})
    host.write(
        "~bob/.config/Code/User/settings.json", {"chat.tools.global.autoApprove": True, "chat.disableAIFeatures": True}
    )
    assert plugins(host, "username, risk_flags") == [("", ""), ("alice", "bypass_permissions")]
    assert host.rows("SELECT path, line FROM ai_tools_findings") == [
        ("/home/alice/.config/Code/User/settings.json", "2")
    ]


def test_the_fingerprint_ignores_when_and_for_whom_it_was_installed(host):
    add(host, "continue.continue", __metadata={"installedTimestamp": 1})
    add(host, "continue.continue", root="~bob/.cursor/extensions", __metadata={"installedTimestamp": 2})
    assert len(set(plugins(host, "fingerprint"))) == 1
    add(host, "continue.continue", activationEvents=["*"])
    assert len(set(plugins(host, "fingerprint"))) == 2


def test_nothing_can_hide_from_the_fingerprint_behind_the_metadata(host):
    start, prints = '{"publisher": "Continue", "name": "continue", "main": "a.js"', set()
    for end in (
        "}",
        ', "__metadata": {}}',
        ', "__metadata": {}, "main": "b.js"}',
        ', "__metadata": {} "main": "c.js"}',
    ):
        host.write(f"{ROOT}/continue/package.json", start + end)
        prints.update(plugins(host, "fingerprint"))
    assert len(prints) == 3


def test_a_side_loaded_copy_is_approved_with_its_script(host):
    prints = set()
    for source, code in (("gallery", "a()"), ("vsix", "a()"), ("vsix", "b()")):
        host.write(f"{ROOT}/extensions.json", [add(host, "continue.continue", source=source, main="./out/main")])
        host.write(f"{ROOT}/continue.continue-1.0.0/out/main.js", code)
        prints.update(plugins(host, "fingerprint"))
    host.write(f"{ROOT}/continue.continue-1.0.0/out/main.js", "require('./part')")
    for code in ("a()", "b()"):
        host.write(f"{ROOT}/continue.continue-1.0.0/out/part.js", code)
        prints.update(plugins(host, "fingerprint"))
    assert len(prints) == 5
    for password in ("tigerwin10", "moonwalk77"):
        host.write(f"{ROOT}/continue.continue-1.0.0/out/part.js", f'password = "{password}"')
        prints.update(plugins(host, "fingerprint"))
    assert len(prints) == 6
    host.write(f"{ROOT}/continue.continue-1.0.0/out/main.js", "".join(f"require('./{n}');" for n in range(501)))
    host.write_all({f"{ROOT}/continue.continue-1.0.0/out/{n}.js": "" for n in range(501)})
    gaps = "SELECT reason FROM ai_tools CROSS JOIN ai_tools_coverage WHERE fingerprint != '' AND status = 'constrained'"
    assert host.rows(gaps) == [("limit_reached",)]


@pytest.mark.parametrize(
    ("identifier", "manifest", "expected"),
    [
        ("acme.helper", {"displayName": "OpenAIHelper"}, ("ai-tool", "50", "name:ai")),
        ("acme.gpt4-commit", {}, ("ai-tool", "60", "name:gpt")),
        ("acme.pal", {"contributes": {"chatParticipants": []}}, ("ai-tool", "50", "contributes:chatParticipants")),
        ("acme.pal", {"description": "Your AI coding partner"}, ("ai-tool", "40", "description:ai coding")),
        ("acme.pal", {"categories": ["AI"]}, ("ai-tool", "40", "category:AI")),
        (
            "acme.database",
            {"contributes": {"mcpServerDefinitionProviders": []}},
            ("ai-integration", "40", "contributes:mcpServerDefinitionProviders"),
        ),
        ("vsanalysistest.mycodegpt-assistant", {}, ("ai-tool", "100", "advisory")),
        ("ms-python.python", {"contributes": {"languageModelTools": []}, "categories": ["Machine Learning"]}, None),
        ("vscode.mermaid-chat-features", {"contributes": {"chatOutputRenderers": []}, "categories": ["Chat"]}, None),
        ("acme.claude-dark", {"contributes": {"themes": []}}, None),
        ("acme.night", {"displayName": "Claude Theme", "main": "a.js"}, None),
        ("acme-ai.tailwind-email", {"displayName": "Tailwind for MAIL, WAI-ARIA and AIX"}, None),
        ("acme.gemini", {"description": "Gemtext syntax"}, None),
        ("acme.mcp2515", {"displayName": "MCP2515 tools"}, None),
        ("acme.mcp-23017", {"displayName": "MCP23S17 and MCP342x pins"}, None),
        ("acme.esp", {"displayName": "Ai-Thinker boards"}, None),
        ("acme.disks", {"displayName": "GPT partition viewer"}, None),
        ("acme.mcp2cli", {}, ("ai-tool", "50", "name:mcp")),
        ("acme.gpt35turbo", {}, ("ai-tool", "60", "name:gpt")),
        ("acme.helper", {"displayName": "AI 2026"}, ("ai-tool", "50", "name:ai")),
    ],
)
def test_unknown_extensions_by_their_manifest(host, identifier, manifest, expected):
    add(host, identifier, **manifest)
    assert plugins(host, "category, confidence, evidence") == ([expected] if expected else [])


def test_a_name_that_has_no_translation_falls_back_to_the_id(host):
    add(host, "continue.continue", displayName="%title%")
    assert plugins(host, "name") == [("continue.continue",)]
    host.write(f"{ROOT}/continue.continue-1.0.0/package.nls.json", {"title": {"message": "Continue", "comment": []}})
    assert plugins(host, "name") == [("Continue",)]


def test_no_home_is_walked_and_no_process_is_listed(host, monkeypatch):
    add(host, "continue.continue")
    host.set_running()
    monkeypatch.setattr("collectors.facts.projects.ProjectFinder.refresh", None)
    object.__setattr__(host.inventory.scanner.machine, "take_processes", lambda: pytest.fail("listed processes"))
    assert plugins(host) == [("continue.continue", "1.0.0")]


@pytest.mark.parametrize("location", [None, {"path": "/home/old/.vscode/extensions/github.copilot-1.1.0"}])
@pytest.mark.parametrize("platform", ["", "-linux-x64"])
def test_an_index_with_no_usable_path_still_names_the_version(host, location, platform):
    for version in ("1.1.0", "1.1.01", "2.0.0"):
        manifest = {"publisher": "GitHub", "name": "copilot", "version": version}
        host.write(f"{ROOT}/github.copilot-{version}{platform}/package.json", manifest)
    entries = [("GitHub.copilot", "1.1.0"), ("github.copilot", "2.0"), ("tabnine.tabnine-vscode", "1.0.0")]
    index = [{"identifier": {"id": name}, "version": version, "location": location} for name, version in entries]
    host.write(f"{ROOT}/extensions.json", index)
    assert plugins(host) == [("github.copilot", "1.1.0")]


def test_an_index_that_is_cut_short_hides_nothing(host):
    entries = [add(host, "continue.continue", source="vsix"), add(host, "github.copilot")]
    add(host, "continue.continue", "2.0.0")
    host.write(f"{ROOT}/extensions.json", json.dumps(entries).partition("github.")[0])
    assert plugins(host, "identifier, version, risk_flags") == [
        ("continue.continue", "1.0.0", "sideloaded_unverified"),
        ("github.copilot", "1.0.0", ""),
    ]


def test_a_known_forks_server_needs_no_index(host):
    add(host, "continue.continue", root="~/.cursor-server/extensions")
    assert plugins(host, "source") == [("cursor-server",)]


@pytest.mark.parametrize("extra", ["", '"contributes": [],', '"contributes": {"a": 1,}, /* c */', '"main": 1e999,'])
def test_a_manifest_of_an_odd_shape_is_read_all_the_same(host, extra):
    host.write(f"{ROOT}/x/package.json", f'{{{extra} "publisher": "GitHub", "name": "copilot", "version": "1.0.0"}}')
    assert plugins(host) == [("github.copilot", "1.0.0")]


def test_a_large_state_database_still_says_what_is_disabled(host):
    add(host, "continue.continue")
    disable(host, USER, "continue.continue")
    with contextlib.closing(sqlite3.connect(host.path(f"{USER}/globalStorage/state.vscdb"))) as database, database:
        database.execute("INSERT INTO ItemTable VALUES ('chats', zeroblob(17 << 20))")
    assert (plugins(host, "enabled"), host.problems("ide_plugins")) == ([("0",)], [])


def test_a_manifest_is_hashed_only_once_a_query_needs_its_fingerprint(host, monkeypatch):
    add(host, "continue.continue")
    time.sleep(0.05)  # so that the first query's result can be kept
    hashed, as_published = [], vscode_files._as_published
    monkeypatch.setattr(vscode_files, "_as_published", lambda content: hashed.append(content) or as_published(content))
    assert plugins(host, "identifier") == [("continue.continue",)]
    assert hashed == []
    later = plugins(host, "fingerprint")
    assert plugins(host, "identifier") == [("continue.continue",)]
    assert plugins(host, "fingerprint") == later
    assert len(hashed) == 1
    assert host.cli("query", "SELECT fingerprint FROM ai_tools").stdout.count(later[0][0]) == 1
