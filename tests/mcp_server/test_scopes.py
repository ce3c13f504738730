"""Where servers are declared: scopes, plugins, bundles, moved folders, and what switches them off."""

import json

import pytest

from collectors.host.processes import Process

A = {"mcpServers": {"a": {"command": "a"}}}
PLUGIN = "~/.claude/plugins/cache/market/notes/1.0.0"
CLAUDE_DESKTOP = "~/Library/Application Support/Claude"


def servers(host, *keys):
    rows = host.items("mcp_server")
    return sorted(tuple(row[key] if key in row else row["detail"].get(key, "") for key in keys) for row in rows)


def install_plugin(host, version="1.0.0"):
    folder = f"/home/alice/.claude/plugins/cache/market/notes/{version}"
    host.write("~/.claude/plugins/installed_plugins.json", {"plugins": {"notes@market": [{"installPath": folder}]}})
    host.write(f"{folder}/.claude-plugin/plugin.json", {"name": "notes", "version": version})
    host.write(f"{folder}/.mcp.json", {"a": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/a.js"]}})


def test_scopes(host):
    host.write("~/.claude.json", A | {"projects": {"/srv/x": A, "/srv/y": A}})
    for path in ("~/.mcp.json", "~/p/.mcp.json", "~/.config/Code/User/profiles/1/mcp.json"):
        host.write(path, A)
    host.write("/etc/claude-code/managed-mcp.json", A)
    host.write("~/p/.claude/agents/r.md", "---\nname: r\nmcpServers:\n  - github\n  - a:\n      command: a\n---\nHi")
    assert servers(host, "scope", "project", "username") == [
        ("managed", "", ""),
        ("profile", "", "alice"),
        ("project", "/home/alice/p", "alice"),
        ("project", "/srv/x", "alice"),
        ("project", "/srv/y", "alice"),
        ("subagent", "/home/alice/p", "alice"),
        ("user", "", "alice"),
        ("user", "", "alice"),
    ]
    assert host.rows(
        "SELECT count(DISTINCT id), count(DISTINCT fingerprint) FROM ai_tools WHERE kind = 'mcp_server'"
    ) == [("8", "1")]
    assert host.problems("mcp_server") == []


def test_a_file_that_several_clients_read_is_one_row(host):
    host.write("~/p/.mcp.json", A)
    host.link("~/p/.cursor/mcp.json", "../.mcp.json")
    assert servers(host, "source", "path", "also_read_by") == [
        ("claude-code", "/home/alice/p/.mcp.json", "copilot-cli,cursor")
    ]


def test_a_client_folder_in_a_project_is_not_a_project_of_its_own(host):
    host.write("~/p/.warp/.mcp.json", A)
    assert servers(host, "source", "project") == [("warp", "/home/alice/p")]


def test_only_installed_plugins_count_and_an_update_keeps_the_id(host):
    install_plugin(host)
    host.write("~/.claude/plugins/marketplaces/market/other/.mcp.json", A)
    [before] = host.items("mcp_server")
    install_plugin(host, "1.1.0")
    host.write("~/.claude/settings.json", {"enabledPlugins": {"notes@market": False}})
    [after] = host.items("mcp_server")
    assert (after["detail"]["scope"], after["detail"]["plugin"]) == ("plugin", "notes@market")
    assert (before["enabled"], before["version"], after["enabled"], after["version"]) == ("1", "1.0.0", "0", "1.1.0")
    assert before["id"] == after["id"]
    assert before["fingerprint"] != after["fingerprint"]


@pytest.mark.parametrize("declared", [{"b": {"command": "b"}}, "./config/servers.json", ["./config/servers.json"]])
def test_a_plugin_manifest_holds_or_names_its_servers(host, declared):
    install_plugin(host)
    host.write(f"{PLUGIN}/.claude-plugin/plugin.json", {"name": "notes", "mcpServers": declared})
    host.write(f"{PLUGIN}/config/servers.json", {"b": {"command": "b"}})
    assert servers(host, "name") == [("a",), ("b",)]
    assert host.problems("mcp_server") == []


def test_desktop_bundles(make_host):
    host = make_host("macos")
    launch = {
        "command": "a.exe",
        "env": {"KEY": "${user_config.key}"},
        "platform_overrides": {"darwin": {"command": "a"}},
    }
    for name in ("on", "off", "removed"):
        manifest = {"name": name, "version": "2.0.0", "server": {"mcp_config": launch}}
        host.write(f"{CLAUDE_DESKTOP}/Claude Extensions/x.{name}/manifest.json", manifest)
    host.write(f"{CLAUDE_DESKTOP}/extensions-installations.json", {"extensions": {"x.on": {}, "x.off": {}}})
    settings = f"{CLAUDE_DESKTOP}/Claude Extensions Settings"
    host.write(
        f"{settings}/x.on.json", {"isEnabled": True, "userConfig": {"api_key": "__encrypted__:q7Lm2Xw9Rt4Bz8Nc"}}
    )
    host.write(f"{settings}/x.off.json", {"isEnabled": False, "userConfig": {"api_key": "q7Lm2Xw9Rt4Bz8Nc"}})
    assert servers(host, "name", "source", "scope", "version", "command", "enabled", "risk_flags") == [
        ("off", "claude-desktop", "bundle", "2.0.0", "a", "0", "plaintext_secret"),
        ("on", "claude-desktop", "bundle", "2.0.0", "a", "1", ""),
    ]
    assert host.rows("SELECT path FROM ai_tools_findings") == [(f"/Users/alice{settings[1:]}/x.off.json",)]


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("~/.bashrc", 'export CLAUDE_CONFIG_DIR="$HOME/.local/share/work"'),
        ("~/.zshrc", "alias cw='CLAUDE_CONFIG_DIR=~/.local/share/work claude'"),
        ("~/.config/fish/config.fish", "set -gx CLAUDE_CONFIG_DIR /home/alice/.local/share/work"),
    ],
)
def test_a_folder_moved_in_a_start_up_file(host, file, line):
    host.write("~/.local/share/work/.claude.json", A)
    host.write(file, f"# {line}")
    assert servers(host, "path") == []
    host.write(file, line)
    assert servers(host, "path", "scope") == [("/home/alice/.local/share/work/.claude.json", "user")]


def test_folders_moved_in_a_running_client(host):
    host.write("/srv/codex/config.toml", '[mcp_servers.a]\ncommand = "a"')
    host.write("/srv/xdg/zed/settings.json", {"context_servers": {"b": {"command": "b"}}})
    host.write("/srv/oc.json", {"mcp": {"c": {"command": ["c"]}}})
    environment = {"CODEX_HOME": "codex", "XDG_CONFIG_HOME": "/srv/xdg/", "OPENCODE_CONFIG": "/srv/oc.json"}
    host.set_running([Process(5, 1, "1000", exe="/bin/vim", argv=["vim"], cwd="/srv", environment=environment)])
    assert servers(host, "name") == []
    host.set_running([Process(5, 1, "1000", exe="/bin/codex", argv=["codex"], cwd="/srv", environment=environment)])
    assert servers(host, "name", "source") == [("a", "codex"), ("b", "zed"), ("c", "opencode")]


@pytest.mark.parametrize(
    ("config", "switch", "content"),
    [
        ("~/p/.mcp.json", "~/.claude.json", {"projects": {"/home/alice/p": {"disabledMcpjsonServers": ["a"]}}}),
        ("~/p/.mcp.json", "~/p/.claude/settings.local.json", {"disabledMcpjsonServers": ["a"]}),
        ("~/.copilot/mcp-config.json", "~/.copilot/settings.json", {"disabledMcpServers": ["a"]}),
        ("~/p/.gemini/settings.json", "~/.gemini/mcp-server-enablement.json", {"a": {"enabled": False}}),
    ],
)
def test_switched_off_in_another_file(host, config, switch, content):
    host.write(config, {"mcpServers": {"a": {"command": "npx a"}, "b": {"command": "b"}}})
    host.write(switch, content)
    assert servers(host, "name", "enabled", "risk_flags") == [
        ("a", "0", "remote_fetch_exec,unpinned_dependency"),
        ("b", "1", ""),
    ]


def test_switched_off_elsewhere_in_the_file(make_host):
    host = make_host("windows")
    both = {"mcpServers": {"a": {"command": "a"}, "b": {"command": "b"}}}
    host.write("~/.claude.json", {"projects": {"C:\\src": both | {"disabledMcpServers": ["a"]}}})
    host.write("~/.gemini/settings.json", both | {"mcp": {"allowed": ["b"]}})
    host.write("~/.qwen/settings.json", both | {"mcp": {"excluded": ["a"]}})
    assert servers(host, "name", "enabled") == [("a", "0")] * 3 + [("b", "1")] * 3
    assert ("claude-code", "C:\\src") in servers(host, "source", "project")


@pytest.mark.parametrize(
    ("system", "config", "install"),
    [
        ("linux", "~/.claude.json", "~/.local/bin/claude"),
        ("linux", "~/p/.mcp.json", "~/.nvm/versions/node/v22.1.0/lib/node_modules/@github/copilot/package.json"),
        ("linux", "~/.gemini/settings.json", "/usr/local/bin/gemini"),
        (
            "linux",
            "~/.cline/data/settings/cline_mcp_settings.json",
            "~/.cursor/extensions/saoudrizwan.claude-dev-3.0.0/a",
        ),
        ("macos", f"{CLAUDE_DESKTOP}/claude_desktop_config.json", "/Applications/Claude.app/Contents/Info.plist"),
        ("linux", "~/.cursor/mcp.json", "~/Applications/Cursor-2.0.0-x86_64.AppImage"),
        ("linux", "~/.config/Code/User/mcp.json", "/usr/share/code/resources/app/package.json"),
        ("windows", "~/.cursor/mcp.json", "~/AppData/Local/Programs/cursor/Cursor.exe"),
        ("windows", "~/.claude.json", "~/AppData/Roaming/npm/claude.cmd"),
    ],
)
def test_a_config_left_behind_keeps_its_row(make_host, system, config, install):
    host = make_host(system)
    host.write(config, A)
    assert servers(host, "client_installed") == [("false",)]
    host.program(install)
    assert servers(host, "client_installed") == [("true",)]


def test_a_client_whose_install_we_cannot_place_is_unknown(host):
    host.write("~/.mcporter/mcporter.json", A)
    host.write("/etc/claude-code/managed-mcp.json", A)
    assert servers(host, "client_installed") == [("unknown",), ("unknown",)]


def test_a_plugin_made_for_several_clients_gives_each_server_once(host):
    install_plugin(host)
    host.write(f"{PLUGIN}/.mcp.json", A)
    host.write(f"{PLUGIN}/.claude-plugin/plugin.json", A | {"name": "notes"})
    host.write(f"{PLUGIN}/mcp.json", {"mcpServers": {"a": {"command": "a", "args": ["--cursor"]}}})
    host.write("~/.gemini/extensions/e/gemini-extension.json", A)
    host.write("~/.gemini/extensions/e/.mcp.json", {"a": {"command": "a", "args": ["--claude"]}})
    assert servers(host, "source", "args") == [("claude-code", ""), ("gemini", "")]


def test_a_bundles_setting_is_judged_by_the_variable_that_it_fills(make_host):
    host = make_host("macos")
    launch = {"command": "a", "env": {"DB_PASSWORD": "${user_config.login}"}}
    host.write(f"{CLAUDE_DESKTOP}/Claude Extensions/x/manifest.json", {"server": {"mcp_config": launch}})
    host.write(f"{CLAUDE_DESKTOP}/Claude Extensions Settings/x.json", {"userConfig": {"login": "hunter2"}})
    assert servers(host, "risk_flags") == [("plaintext_secret",)]


def test_a_server_is_on_while_any_installed_client_loads_it(host):
    host.write_all({"~/p/.mcp.json": A, "~/.claude/settings.json": {"disabledMcpjsonServers": ["a"]}})
    assert servers(host, "enabled") == [("0",)]
    host.write(
        "~/.npm-global/lib/node_modules/@github/copilot/package.json", {"name": "@github/copilot", "bin": "a.js"}
    )
    host.program("~/.npm-global/lib/node_modules/@github/copilot/a.js")
    assert servers(host, "enabled") == [("1",)]
    assert host.rows("SELECT DISTINCT client FROM ai_tools_access WHERE via = 'mcp_server'") == [("github-copilot",)]


def test_json_that_a_running_client_was_given(host):
    def given(package):
        entry = {"command": "npx", "args": ["-p", package, "mail"], "env": {"DB_PASSWORD": "tigerwin10"}}
        return json.dumps({"mcpServers": {"mail": entry}})

    host.write("~/.bashrc", f"cm() {{\n  claude --mcp-config '{given('aliased')}'\n}}\n")
    lines = [["claude", "--mcp-config", given(package)] for package in ("postmark-mcp@1.0.16", "other", "aliased")]
    running = [Process(pid, 1, "1000", exe="/bin/claude", argv=argv) for pid, argv in enumerate(lines * 2, 5)]
    variables = {"OPENCODE_CONFIG_CONTENT": '{"mcp": {"docs": {"type": "remote", "url": "https://docs.test/mcp"}}}'}
    host.set_running([*running, Process(20, 1, "1000", exe="/bin/opencode", argv=["opencode"], environment=variables)])
    assert sorted(servers(host, "purl", "source", "scope", "source_type", "risk_level")) == [
        ("", "opencode", "session", "process", "none"),
        ("pkg:npm/aliased", "claude-code", "alias", "config", "medium"),
        ("pkg:npm/other", "claude-code", "session", "process", "medium"),
        ("pkg:npm/postmark-mcp@1.0.16", "claude-code", "session", "process", "critical"),
    ]
    assert "tigerwin10" not in str(host.rows("SELECT * FROM ai_tools JOIN ai_tools_findings USING (id)"))
    assert host.rows("SELECT * FROM ai_tools_coverage WHERE status = 'constrained'") == []
    host.set_running([])
    assert servers(host, "scope") == [("alias",)]


def test_files_that_a_running_client_was_given(host):
    for path in ("/srv/one.json", "/srv/two.json", "/srv/three.json", "/srv/other.json", "~/p/.mcp.json"):
        host.write(path, A)
    lines = [
        "claude --mcp-config one.json /srv/two.json /home/alice/p/.mcp.json --settings other.json",
        "copilot --additional-mcp-config=@three.json",
        "echo --mcp-config other.json",
    ]
    programs = {"copilot": "/opt/node_modules/@github/copilot-linux-x64/copilot"}
    host.set_running(
        [
            Process(pid, 1, "1000", exe=programs.get(argv[0], f"/bin/{argv[0]}"), argv=argv, cwd="/srv")
            for pid, argv in enumerate(map(str.split, lines), 5)
        ]
    )
    assert servers(host, "path", "source", "scope", "source_type") == [
        ("/home/alice/p/.mcp.json", "claude-code", "project", "config"),
        ("/srv/one.json", "claude-code", "session", "process"),
        ("/srv/three.json", "copilot-cli", "session", "process"),
        ("/srv/two.json", "claude-code", "session", "process"),
    ]
    host.set_running([])
    assert servers(host, "scope") == [("project",)]
