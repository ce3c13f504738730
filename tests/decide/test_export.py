import json

import pytest
from cyclonedx.schema import SchemaVersion
from cyclonedx.validation.json import JsonStrictValidator

from osquery_ext.export import TARGETS
from tests.decide.tools import (
    ASSISTANT,
    add_chrome_extension,
    add_claude_code,
    add_plugin,
    add_servers,
    exported,
    npx,
    rule,
)
from tests.support.host import run_cli
from tests.support.logs import run_pack, write_log

MESSAGE = "Blocked by your organisation's AI tools policy (rule ours)."
BLOCKED = {"installation_mode": "blocked", "blocked_install_message": MESSAGE}
TOKEN = "ghp_" + "x7Kq9Lm2Zr4Tb8Vn" * 2 + "Q1w2"


def export(host, *arguments):
    """The file, and the rows that are reported."""
    document, lines = exported(host, *arguments)
    return document, [line for line in lines if not line.startswith("rule ")]


def test_enforcement_needs_a_policy(host):
    assert host.cli("export", "chrome")[:2] == (2, "")


@pytest.mark.parametrize("target", ["chrome", "edge"])
def test_chromium(host, target):
    add_chrome_extension(host)
    add_chrome_extension(host, "b" * 32)
    add_chrome_extension(host, "c" * 32)
    add_servers(host, **{"db\x1b[2J": {"command": "db"}})
    host.use_policy(rule("block", identifier=[ASSISTANT, "db*2J"]), rule("allow", "fine", identifier="bbbb*"))
    document, unexpressed = export(host, target)
    assert document == {"ExtensionSettings": {ASSISTANT: BLOCKED}}
    assert unexpressed == ["mcp_server db\ufffd[2J: not a Chromium extension"]
    assert export(host, target, "--allowlist")[0]["ExtensionSettings"] == {
        "*": {"installation_mode": "blocked"},
        ASSISTANT: BLOCKED,
        "b" * 32: {"installation_mode": "allowed"},
    }


def test_one_users_copy_does_not_block_everyones(host):
    add_chrome_extension(host, version="1.9")
    add_chrome_extension(host, version="1.10", user="bob")
    host.use_policy(rule("block", version="<1.10"))
    assert export(host, "chrome") == ({"ExtensionSettings": {ASSISTANT: {"minimum_version_required": "1.10"}}}, [])
    host.use_policy(rule("block", username="bob"))
    assert export(host, "chrome") == (
        {"ExtensionSettings": {}},
        ["browser_extension AI Helper: a row that is not blocked has the same id"],
    )


def test_firefox_takes_no_id_that_means_more_than_one_add_on(host):
    addons = [
        {"id": identifier, "type": "extension", "version": "1.0", "location": "app-profile", "active": True}
        | {"defaultLocale": {"name": "AI Helper"}, "signedState": 2}
        for identifier in ("helper@example.test", "*")
    ]
    host.write("~/.mozilla/firefox/profiles.ini", "[Profile0]\nName=a\nIsRelative=1\nPath=a.default\n")
    host.write("~/.mozilla/firefox/a.default/extensions.json", {"addons": addons})
    host.use_policy(rule("block", name="AI Helper"))
    document, unexpressed = export(host, "firefox")
    assert document == {"policies": {"ExtensionSettings": {"helper@example.test": BLOCKED}}}
    assert unexpressed == ["browser_extension AI Helper: its id is not one that the browser's policy accepts"]


def test_vscode(host):
    add_plugin(host, "continue.continue", editor="~/.cursor")
    add_plugin(host, "github.copilot", "1.0.0")
    add_plugin(host, "github.copilot", "2.0.0", "~bob/.vscode")
    add_plugin(host, "tabnine.tabnine-vscode", "3.0.0")
    host.use_policy(rule("block", version="<2"), rule("allow", "fine", kind="ide_plugins"))
    document, unexpressed = export(host, "vscode")
    listed = {"continue.continue": False, "github.copilot": ["2.0.0"], "tabnine.tabnine-vscode": ["3.0.0"]}
    assert document == {"AllowedExtensions": {"*": True, **listed}}
    assert [line.partition(": ")[2] for line in unexpressed] == ["listed, but cursor does not read VS Code's policy"]
    only = export(host, "vscode", "--allowlist")[0]
    assert only == {"AllowedExtensions": {"*": False, **listed}}


def test_claude_code_lists(host):
    add_servers(
        host,
        exact=npx("-y", "db@1.0.0"),
        remote={"type": "http", "url": f"https://a.test/mcp?token={TOKEN}"},
        secret={"command": "x", "args": ["--token", TOKEN]},
        **{"any host": {"type": "http", "url": "https://*/*"}},
        fine={"command": "fine"},
        finer={"command": "fine", "args": ["--token", TOKEN]},
    )
    host.use_policy(rule("allow", "fine", name="fine*"), default="block")
    document, unexpressed = export(host, "claude-code", "--allowlist")
    assert document == {
        "deniedMcpServers": [
            {"serverCommand": ["npx", "-y", "db@1.0.0"]},
            {"serverName": "secret"},
            {"serverUrl": "https://a.test/mcp"},
        ],
        "allowedMcpServers": [{"serverCommand": ["fine"]}],
        "allowManagedMcpServersOnly": True,
        "permissions": {"disableBypassPermissionsMode": "disable"},
    }
    assert unexpressed == [
        "mcp_server secret: listed only by its name, which its user can change",
        "mcp_server finer: its launch cannot be written exactly, and its name would admit anything",
    ]
    assert "Allowed, but refused" in host.cli("export", "claude-code", "--allowlist").stderr
    assert (
        "any host: neither its launch nor its name can be written exactly" in host.cli("export", "claude-code").stderr
    )
    assert "finer" not in host.cli("export", "Claude-Code").stderr


def test_a_blocked_server_does_not_take_its_namesake_with_it(host):
    add_servers(host, github={"command": "x", "args": ["--token", TOKEN]}, same={"command": "y", "env": {"KEY": TOKEN}})
    add_servers(host, "~bob/p/.mcp.json", github={"command": "z"}, other={"command": "y"})
    host.use_policy(rule("block", risk_flag="plaintext_secret"))
    document, unexpressed = export(host, "claude-code")
    assert (document, len(unexpressed)) == ({"deniedMcpServers": []}, 2)


def test_the_bypass_switch_expresses_a_blocked_bypass_but_not_a_blocked_agent(host):
    host.use_policy(rule("block", autonomy="full"))
    switch = {"deniedMcpServers": [], "permissions": {"disableBypassPermissionsMode": "disable"}}
    assert export(host, "claude-code") == (switch, [])
    add_claude_code(host)
    host.write("~/.claude/settings.json", {"permissions": {"defaultMode": "bypassPermissions"}})
    assert export(host, "claude-code") == (switch, [])
    host.use_policy(rule("block", username="alice"))
    assert export(host, "claude-code") == (switch, ["agents claude-code: not an MCP server"])


def test_a_rule_that_allows_every_command_is_beyond_the_bypass_switch(host):
    add_claude_code(host)
    host.write("~/.claude/settings.json", {"permissions": {"allow": ["Bash(*)"]}})
    host.use_policy(rule("block", risk_flag="bypass_permissions"))
    assert export(host, "claude-code")[1] == ["agents claude-code: its own rule allows every command"]


def test_santa_blocks_native_programs_alone(make_host):
    host = make_host("macos")
    program = add_claude_code(host)
    package = "~/.npm-global/lib/node_modules/@google/gemini-cli"
    host.write(f"{package}/package.json", {"name": "@google/gemini-cli", "version": "1.0.0", "bin": {"gemini": "a.js"}})
    host.program(f"{package}/a.js", "#!/usr/bin/env node")
    host.use_policy(rule("block", username="alice"))
    document, unexpressed = export(host, "santa")
    (blocking,) = document["rules"]
    assert blocking == {
        "rule_type": "BINARY",
        "identifier": host.sha256(program),
        "policy": "BLOCKLIST",
        "custom_msg": MESSAGE,
        "comment": "claude-code 2.1.200 (2.1.200)",
    }
    assert unexpressed == ["agents gemini-cli: it is a script, and Santa sees only its interpreter"]


def test_santa_blocks_an_apps_main_program(make_host):
    host = make_host("macos")
    about = {"CFBundleIdentifier": "com.electron.ollama", "CFBundleExecutable": "Ollama"}
    host.plist("/Applications/Ollama.app/Contents/Info.plist", about | {"CFBundleShortVersionString": "0.17.0"})
    host.program("/Applications/Ollama.app/Contents/MacOS/Ollama", b"\xcf\xfa\xed\xfe")
    host.use_policy(rule("block", risk_flag="known_vulnerable"))
    hashes = [each["identifier"] for each in export(host, "santa")[0]["rules"]]
    assert hashes == [host.sha256("/Applications/Ollama.app/Contents/MacOS/Ollama")]


@pytest.mark.parametrize("target", TARGETS)
def test_a_fleets_logs_give_the_same_file_as_a_scan(inventory, target):
    add_claude_code(inventory)
    policy = inventory.use_policy(default="block")
    log = write_log(inventory.folder / "results.log", run_pack(inventory, "one") + run_pack(inventory, "two"))
    assert run_cli("export", target, "--policy", policy, "--logs", log).stdout == inventory.cli("export", target).stdout


def test_santa_leaves_the_systems_programs_alone(make_host):
    host = make_host("macos")
    host.program("/bin/ls")
    host.link("~/.local/bin/claude", "/bin/ls")
    host.use_policy(default="block")
    assert export(host, "santa")[0] == {"rules": []}


@pytest.fixture
def inventory(host):
    add_servers(
        host,
        old=npx("mcp-remote@0.1.9", "https://a.test/mcp"),
        plain={"url": "https://a.test:8443/mcp?x=1"},
        **{'<b>"\u202e': {"url": f"https://me:{TOKEN}@${{HOST}}/a b"}},
    )
    add_plugin(host, "clawdbot.clawdbot-agent")
    add_chrome_extension(host)
    host.write("~/src/p/AGENTS.md", "Use tabs.")
    return host


def test_cyclonedx_is_valid_and_links_advisories_to_components(inventory):
    document, _ = export(inventory, "cyclonedx")
    assert JsonStrictValidator(SchemaVersion.V1_6).validate_str(json.dumps(document)) is None
    components = {component["bom-ref"]: component for component in document["components"]}
    affected = {each["id"]: components[each["affects"][0]["ref"]] for each in document["vulnerabilities"]}
    assert list(affected) == ["CVE-2025-6514", "VSMARKETPLACE-MALWARE"]
    assert affected["CVE-2025-6514"]["purl"] == "pkg:npm/mcp-remote@0.1.9"
    assert document["vulnerabilities"][0]["source"]["url"].endswith("/CVE-2025-6514.json")
    hashes = {component["name"]: component.get("hashes") for component in components.values()}
    assert hashes["AGENTS.md"] == [{"alg": "SHA-256", "content": inventory.sha256("~/src/p/AGENTS.md")}]
    assert hashes["old"] is None
    assert sorted(service.get("endpoints", []) for service in document["services"]) == [
        [],
        ["https://a.test:8443/mcp?x=1"],
    ]
    assert export(inventory, "cyclonedx")[0] == document


def test_cyclonedx_folds_a_fleets_equal_rows(inventory):
    log = write_log(inventory.folder / "results.log", [line for name in "abc" for line in run_pack(inventory, name)])
    document = json.loads(run_cli("export", "cyclonedx", "--logs", log).stdout)
    assert JsonStrictValidator(SchemaVersion.V1_6).validate_str(json.dumps(document)) is None
    assert [component["properties"][0] for component in document["components"]] == [
        {"name": "ai-tools:rows", "value": "3"}
    ] * 4
    assert [len(each["affects"]) for each in document["vulnerabilities"]] == [1, 1]


@pytest.mark.parametrize("options", [[], ["--allowlist"]])
def test_deploying_claude_codes_settings_shows_in_the_table(host, options):
    add_servers(
        host,
        exact=npx("-y", "db@1.0.0"),
        remote={"type": "http", "url": f"https://a.test/mcp?token={TOKEN}"},
        secret={"command": "x", "args": ["--token", TOKEN]},
        fine={"command": "fine"},
        fine_remote={"type": "http", "url": "https://a.test/other?team=1"},
    )
    root = "/home/alice/.claude/plugins/cache/m/tools/1"
    host.write("~/.claude/plugins/installed_plugins.json", {"plugins": {"tools@m": [{"installPath": root}]}})
    host.write(f"{root}/.mcp.json", {"mcpServers": {"db": {"command": "${CLAUDE_PLUGIN_ROOT}/db"}}})
    host.program("~/.local/bin/claude")
    host.write("~/.claude/settings.json", {"permissions": {"defaultMode": "bypassPermissions"}})
    host.use_policy(rule("allow", "fine", name="fine*"), default="block")
    assert {row["enabled"] for row in host.items("mcp_server")} == {"1"}
    host.write("/etc/claude-code/managed-settings.json", export(host, "claude-code", *options)[0])
    assert [row["name"] for row in host.items("mcp_server") if row["enabled"] == "1"] == ["fine", "fine_remote"]
    assert [row["detail"]["autonomy"] for row in host.items("agents")] == ["asks"]
