"""An administrator's catalog file of version 1 opens whole and takes effect."""

from pathlib import Path

import pytest

from collectors.host.processes import Process
from tests.support.host import needs_posix

EVERY_KEY = (Path(__file__).parents[1] / "data/version_1/every_key.yaml").read_text()
PROBLEMS = "SELECT detail FROM ai_tools_coverage WHERE status = 'constrained'"


def servers(*names):
    return {"tools": {"servers": {name: {"command": name} for name in names}}}


@pytest.fixture
def acme(host):
    host.add_catalog(EVERY_KEY)
    return host


def test_every_section_is_read_and_no_entry_is_refused(acme):
    acme.write("~/.acme/plugins/demo/skills/a/SKILL.md", "Zorble the rulebook.")
    acme.write("~/.acme/hooks.json", {"hooks": {"Stop": [{"command": "acme-fetch x"}]}})
    acme.write("~/.acme/mcp.json", {"mcpServers": {"db": {"command": "acme-run", "args": ["@acme/db@1.0.0", "serve"]}}})
    acme.write("~/.acme-code/plugins/a/package.json", {"publisher": "acme", "name": "helper", "main": "main.js"})
    acme.write("~/.acme-code/plugins/a/main.js", "acmeLoad(x)")
    acme.write("~/.acme-code/plugins/b/package.json", {"publisher": "acme", "name": "b", "displayName": "Zorblat"})
    acme.write("~/.config/Acme Code/User/settings.json", {"acme.free": True})
    extensions = "~/.acme-browser/Default/Extensions"
    acme.write(f"{extensions}/abcdefghijklmnopabcdefghijklmnop/1_0/manifest.json", {"name": "Helper"})
    acme.write(f"{extensions}/{'p' * 32}/1_0/manifest.json", {"name": "Zorblat"})
    acme.program("/corp/apps/acme-desktop/acme-desktop")
    acme.program("~/.acme/bin/acme")
    acme.set_running([Process(10, uid=acme.uid(), exe="/bin/true")])
    assert acme.rows("SELECT kind, name, product, risk_flags FROM ai_tools WHERE deep = 1") == [
        ("agent_instruction", "Stop", "acme", "dangerous_hook"),
        ("agent_instruction", "a", "acme", "injection_markers"),
        ("agents", "acme-cli", "acme", ""),
        ("apps", "Acme Desktop", "acme-desktop", ""),
        ("browser_extension", "Helper", "acme", ""),
        ("browser_extension", "Zorblat", "", ""),
        ("ide_plugins", "Zorblat", "", ""),
        ("ide_plugins", "helper", "acme", "bypass_permissions"),
        ("mcp_server", "db", "acme-db", "known_vulnerable,remote_fetch_exec"),
    ]
    assert ("helper", "remote_code") in acme.rows("SELECT name, finding FROM ai_tools_findings WHERE deep = 1")
    assert acme.rows(PROBLEMS) == []


def test_homes_confirm_an_ambiguous_command(acme):
    acme.program("~/.local/bin/ac")
    assert acme.rows("SELECT product FROM ai_tools") == []
    acme.mkdir("~/.acme")
    assert acme.rows("SELECT product FROM ai_tools") == [("acme",)]


@needs_posix
def test_an_agents_paths_lie_below_the_home(acme):
    acme.program("~/.local/share/acme/versions/1.2.0")
    acme.write("~/.acme/token", "a saved sign-in", 0o644)
    acme.write("~/.acme/night.json", {"mode": "free"})
    program = "/home/alice/.local/share/acme/versions/1.2.0"
    acme.set_running([Process(10, uid=acme.uid(), exe=program, argv=[program, "--profile", "night"])])
    assert acme.rows("SELECT version, detail ->> 'autonomy', risk_flags LIKE '%world_readable%' FROM ai_tools") == [
        ("1.2.0", "full", "1")
    ]


def test_moved_by_holds_in_an_added_start_up_file(acme):
    acme.program("~/.local/bin/acme")
    acme.write_all({"~/work/settings.json": {"mode": "free"}, "~/work/RULES.md": "Use tabs."})
    assert acme.rows("SELECT name, risk_flags FROM ai_tools") == [("acme-cli", "")]
    acme.write("~/.corprc", "export ACME_HOME=~/work")
    assert acme.rows("SELECT name, risk_flags FROM ai_tools") == [("RULES.md", ""), ("acme-cli", "bypass_permissions")]


def test_a_clients_variables_name_a_file_or_a_folder(acme):
    acme.write("~/.bashrc", "export ACME_SERVERS=~/all.json\nexport ACME_SERVER_DIR=~/servers")
    acme.write_all(
        {"~/all.json": servers("a"), "~/servers/one.json": servers("b"), "~/servers/x.mcp.json": servers("c")}
    )
    acme.write("~/servers/other.json", servers("d"))
    assert acme.rows("SELECT name, source FROM ai_tools") == [("a", "acme"), ("b", "acme"), ("c", "acme")]


@pytest.mark.parametrize("folder", ["~/.acme", "~/.acme/more", "~/.acme-work", "~/app/.acme"])
def test_a_clients_switches_lie_in_the_file_or_beside_it(acme, folder):
    declared = servers("a", "b", "c")
    declared["tools"]["stopped"] = ["a"]
    acme.write_all({f"{folder}/mcp.json": declared, f"{folder}/state.json": {"b": {"enabled": False}}})
    assert acme.rows("SELECT name, enabled FROM ai_tools") == [("a", "0"), ("b", "0"), ("c", "1")]


def test_each_group_of_places(acme):
    acme.write("/corp/node_modules/@acme/cli/package.json", {"name": "@acme/cli", "version": "1.0.0", "bin": "cli.js"})
    acme.program("/corp/node_modules/@acme/cli/cli.js")
    acme.write("/corp/crontab", "0 3 * * * alice acme --free\n")
    acme.program("~/.local/bin/acme")
    acme.mkdir("/var/lib/acme-box")
    assert ("/corp/node_modules/@acme/cli",) in acme.rows("SELECT path FROM ai_tools")
    assert acme.rows("SELECT DISTINCT path FROM ai_tools_findings WHERE path LIKE '%crontab'") == [("/corp/crontab",)]
    assert ("/var/lib/acme-box",) in acme.rows("SELECT path FROM ai_tools_coverage WHERE reason = 'not_scanned'")


@pytest.mark.parametrize(
    ("folder", "index", "content"),
    [
        (
            "kept",
            "plugins/installed_plugins.json",
            {"plugins": {"demo@m": [{"installPath": "/home/alice/.acme/kept"}]}},
        ),
        ("plugins/cache/m/demo/1.0.0", "config.toml", '[plugins."demo@m"]\nenabled = true'),
        ("installed-plugins/m/demo", "settings.json", {"enabledPlugins": {"demo@m": True}}),
        ("extensions/demo", "extensions/demo/plugin.json", {"name": "demo"}),
    ],
)
def test_each_index_of_plugins(acme, folder, index, content):
    acme.write_all({f"~/.acme/{index}": content, f"~/.acme/{folder}/skills/greet/SKILL.md": "Say hello."})
    assert acme.rows("SELECT name, product, detail ->> 'scope' FROM ai_tools") == [("greet", "acme", "plugin")]


def test_a_list_in_the_settings_names_rule_files(acme):
    acme.write_all({"~/app/.acme/settings.json": {"more": {"rules": ["style.md"]}}, "~/app/style.md": "Use tabs."})
    assert acme.rows("SELECT name, source FROM ai_tools") == [("style.md", "acme")]


def test_a_project_list(acme):
    acme.write_all({"~/.acme/recent.json": {"folders": ["/srv/app"]}, "/srv/app/.acme/RULES.md": "Use tabs."})
    assert acme.rows("SELECT path FROM ai_tools") == [("/srv/app/.acme/RULES.md",)]


@pytest.mark.parametrize(
    ("section", "named"),
    [
        ("agents: [{product: a, commands: a, confirmed: false, moved_by: A_HOME}]", "moved_by: expected keys"),
        ("agent_places: [{group: other, role: bin, name: a, paths: /a}]", "group: unknown key"),
        ("mcp_clients: [{client: a, name: A, products: a, evidence: run, sources: a, variables: A}]", "variables: "),
    ],
)
def test_a_value_of_the_wrong_shape_is_named_and_not_dropped(host, section, named):
    host.add_catalog(f"version: 1\n{section}")
    host.rows("SELECT * FROM ai_tools")
    [(detail,)] = host.rows(PROBLEMS)
    assert named in detail
