"""Every spelling of an entry, and damaged ones."""

import hashlib
import json
import shlex
import time

import pytest

from collectors.mcp_server import review
from tests.support.host import needs_posix

KEY = "q7Lm2Xw9Rt4Bz8Nc5Vd1Hk6Jp3Fs0Gy"
URL = "https://a.example.test/mcp"
FETCHES, UNPINNED = "remote_fetch_exec", "remote_fetch_exec,unpinned_dependency"


def row_of(host, entry, mode=None):
    host.write("~/p/.mcp.json", {"mcpServers": {"s": entry}}, mode)
    [row] = host.items("mcp_server")
    return row


def test_a_whole_row(host):
    entry = {
        "command": "npx",
        "args": ["-y", "@modelcontextprotocol/server-filesystem@2026.1.1", "/a&b"],
        "env": {"B": 1, "A": ""},
    }
    row = row_of(host, entry)
    arguments = '["-y","@modelcontextprotocol/server-filesystem@2026.1.1","/a\\u0026b"]'
    assert [
        row[key] for key in ("identifier", "category", "location", "running", "pid", "port", "version", "product")
    ] == (["s", "mcp-server", "local", "0", "0", "0", "2026.1.1", "filesystem-mcp"])
    assert json.loads(row["detail"].pop("args")) == entry["args"]
    assert row["detail"] == {
        "also_read_by": "copilot-cli",
        "capabilities": "fs-read,fs-write",
        "client": "claude-code",
        "client_installed": "false",
        "command": "npx",
        "env_keys": '["A","B"]',
        "launch_hash": hashlib.sha256(f"npx\0{arguments}\0".encode()).hexdigest(),
        "project": "/home/alice/p",
        "packages_unknown": "not_fetched",
        "resources": '["/a&b"]',
        "runner": "npx",
        "scope": "project",
        "source_type": "config",
        "transport": "stdio",
    }


@pytest.mark.parametrize(
    ("entry", "transport"),
    [
        ({"url": URL}, "http"),
        ({"httpUrl": URL}, "http"),
        ({"serverUrl": URL, "command": "", "type": "stdio"}, "http"),
        ({"uri": URL, "type": "streamable_http"}, "streamable-http"),
        ({"url": URL, "transportType": "sse"}, "sse"),
        ({"url": URL, "transport": "streamableHttp"}, "streamable-http"),
        ({"transport": {"type": "sse", "url": URL}}, "sse"),
        ({"url": URL, "type": "remote"}, "http"),
    ],
)
def test_remote_spellings(host, entry, transport):
    row = row_of(host, entry)
    assert (row["endpoint"], row["location"], row["detail"]["transport"]) == (URL, "remote", transport)


@pytest.mark.parametrize(
    ("entry", "location", "flags"),
    [
        ({"url": "http://localhost:3845/mcp"}, "local", ""),
        ({"url": "http://0.0.0.0:80"}, "local", ""),
        ({"url": "ws://[::1]:9/"}, "local", ""),
        ({"url": "${URL:-http://127.0.0.1:9}/mcp"}, "local", ""),
        ({"url": "${URL}"}, "remote", ""),
        ({"url": "http://${HOST}/mcp"}, "remote", ""),
        ({"url": "HTTP://10.0.0.2/mcp"}, "remote", "cleartext_endpoint"),
        ({"url": "http://localhost.evil.test"}, "remote", "cleartext_endpoint"),
        ({"url": "http://localhost@evil.test"}, "remote", "cleartext_endpoint"),
        ({"command": "mcp-remote", "args": ["http://a.test/sse", "--allow-http"]}, "remote", "cleartext_endpoint"),
        ({"command": "mcp-proxy", "args": ["--transport=sse", "http://localhost:1/sse"]}, "local", ""),
        ({"command": "supergateway", "args": ["--stdio", "a", "--baseUrl", "http://a.test"]}, "local", ""),
        ({"url": f"https://a.test/s/{KEY}/mcp"}, "remote", "plaintext_secret"),
        ({"command": "mcp-remote", "args": [f"https://a.test/s/{KEY}/mcp"]}, "remote", "plaintext_secret"),
        ({"url": "https://a.test/3f2b8c1e-9d4a-4e7b-a1c6-5f0e8d2b7a94/mcp"}, "remote", ""),
        ({"command": "docs", "args": [f"https://a.test/document/{KEY}"]}, "local", ""),
        ({"command": "docs", "args": ["http://a.test"]}, "local", ""),
    ],
)
def test_location_and_cleartext(host, entry, location, flags):
    row = row_of(host, entry)
    assert (row["location"], row["risk_flags"]) == (location, flags)


@pytest.mark.parametrize(
    ("fields", "enabled", "stated"),
    [
        ({}, "1", None),
        ({"disabled": False}, "1", "true"),
        ({"disabled": True}, "0", "false"),
        ({"enabled": "no"}, "0", "false"),
        ({"active": False}, "0", "false"),
        ({"isActive": False}, "0", "false"),
        ({"anythingllm": {"autoStart": False}}, "0", "false"),
    ],
)
def test_enabled(host, fields, enabled, stated):
    row = row_of(host, {"command": "a"} | fields)
    assert (row["enabled"], row["detail"].get("enabled")) == (enabled, stated)


@pytest.mark.parametrize(
    ("fields", "evidence"),
    [
        ({"trust": True}, "`trust` approves every tool"),
        ({"autoApprove": ["b", "a"]}, "`autoApprove` approves a, b"),
        ({"alwaysAllow": list("abcdefg")}, "`alwaysAllow` approves a, b, c, d, e and 2 more"),
        ({"default_tools_approval_mode": "approve"}, "`default_tools_approval_mode` approves every tool"),
        ({"tools": {"a": {"approval_mode": "approve"}, "b": {"approval_mode": "prompt"}}}, "`tools` approves a"),
        ({"trust": False, "autoApprove": [], "tools": ["*"]}, None),
    ],
)
def test_automatic_approval(host, fields, evidence):
    row_of(host, {"command": "a"} | fields)
    expected = [("mcp_auto_approve", evidence)] if evidence else []
    assert host.rows("SELECT finding, evidence FROM ai_tools_findings") == expected


def test_variable_names_in_every_spelling(host):
    entry = {
        "url": URL,
        "env": ["A=1", {"name": "B", "value": "2"}],
        "http_headers": {"C": "3"},
        "requestOptions": {"headers": {"D": "4"}},
        "env_http_headers": {"E": "FROM_VARIABLE"},
        "env_vars": ["F"],
        "bearer_token_env_var": "G",
    }
    row = row_of(host, entry)
    assert (json.loads(row["detail"]["env_keys"]), row["risk_flags"]) == (list("ABCDEFG"), "")


@needs_posix
def test_each_flag_has_its_line_and_evidence(host):
    text = f"""{{"mcpServers": {{"other": {{"command": "b", "env": {{"API_KEY": ""}}}},
      "s": {{
        "command": "npx",
        "args": ["mcp-server-commands", "--token", "{KEY}"],
        "env": {{
          "API_KEY": "{KEY}"}},
        "trust": true}}}}}}"""
    host.write("~/p/.mcp.json", text, 0o666)
    assert host.rows("SELECT finding, line, evidence FROM ai_tools_findings WHERE name = 's'") == [
        ("mcp_auto_approve", "7", "`trust` approves every tool"),
        ("mcp_shell_exec", "3", "mcp-server-commands runs commands"),
        ("plaintext_secret", "4", "a credential is in argument 3, after --token"),
        ("plaintext_secret", "6", "a credential is in the variable API_KEY"),
        ("remote_fetch_exec", "3", "npx downloads mcp-server-commands and runs it"),
        ("unpinned_dependency", "3", "no exact version, commit or digest is named for mcp-server-commands"),
        ("world_readable_config", "4", "every user can read the file and its credential"),
        ("world_writable", "2", "every user can change what this server runs"),
    ]
    assert host.rows("SELECT DISTINCT path, advice != '' FROM ai_tools_findings") == [("/home/alice/p/.mcp.json", "1")]
    assert host.rows("SELECT risk_flags FROM ai_tools WHERE name = 'other'") == [("world_writable",)]


def test_a_secret_that_only_the_group_can_read_is_not_world_readable(host):
    assert row_of(host, {"url": URL, "oauth": {"clientSecret": KEY}}, 0o660)["risk_flags"] == "plaintext_secret"


def test_a_settings_file_has_no_bare_servers(host):
    host.write("~/.claude/settings.json", {"statusLine": {"type": "command", "command": "a"}})
    host.write("~/p/.mcp.json", {"$schema": "x", "bare": {"command": "a"}})
    assert host.rows("SELECT name FROM ai_tools WHERE kind = 'mcp_server'") == [("bare",)]


def test_entries_without_a_launch(host):
    extension = {"source": "extension", "settings": {"github_personal_access_token": KEY}}
    host.write("~/.config/zed/settings.json", {"context_servers": {"github": extension}})
    host.write("~/.config/opencode/opencode.json", {"mcp": {"declared-elsewhere": {"enabled": False}}})
    host.write("~/.config/goose/config.yaml", "extensions: {developer: {type: builtin, args: []}}")
    assert host.rows("SELECT name, risk_flags FROM ai_tools WHERE kind = 'mcp_server'") == [
        ("github", "plaintext_secret")
    ]
    assert host.problems("mcp_server") == []


def test_unnamed_servers_are_named_after_what_they_run(host):
    listed = [{"transport": {"command": "uvx", "args": ["a-mcp"]}}, {"transport": {"url": URL}}]
    host.write("~/.continue/config.json", {"experimental": {"modelContextProtocolServers": listed}})
    assert host.rows("SELECT name FROM ai_tools WHERE kind = 'mcp_server'") == [("a-mcp",), ("a.example.test",)]


def test_jetbrains_xml(host):
    host.write(
        "~/p/.idea/workspace.xml",
        f"""<project><component name="RunManager"><envs><env name="TOKEN" value="{KEY}"/></envs></component>
        <component name="McpProjectServerCommands"><commands><McpServerCommand>
          <option name="name" value="s" /><option name="enabled" value="false" />
          <option name="programPath" value="npx" /><option name="arguments" value="a@1.0.0 &quot;/My Files&quot;" />
          <envs><env name="API_KEY" value="{KEY}" /></envs>
        </McpServerCommand><McpServerCommand><option name="name" value="kept-in-json" /></McpServerCommand>
        </commands></component></project>""",
    )
    [row] = host.items("mcp_server")
    assert (row["enabled"], row["purl"], row["detail"]["env_keys"]) == ("0", "pkg:npm/a@1.0.0", '["API_KEY"]')
    assert host.rows("SELECT finding, line FROM ai_tools_findings") == [
        ("plaintext_secret", "3"),
        ("remote_fetch_exec", "3"),
    ]


def test_a_crush_script_is_read_and_never_run(host):
    script = f"""# mcp add commented --command a
        mcp add gone --command a; mcp rm gone
        mcp add s --type http --url "{URL}" \\
          --header Authorization "Bearer $(op read key)"
        if true; then mcp add s --disabled true; fi"""
    host.write("~/.config/crush/crushrc", script)
    [row] = host.items("mcp_server")
    assert (row["name"], row["endpoint"], row["enabled"], row["risk_flags"]) == ("s", URL, "0", "")


def test_a_bad_entry_costs_itself_and_shows_in_coverage(host):
    host.write(
        "~/p/.mcp.json",
        '{"mcpServers": {"//": "a comment",\n"half": {"args": []},\n"nil": null, "a": {"command": "a"}}}',
    )
    assert host.rows("SELECT name FROM ai_tools") == [("a",)]
    assert host.rows("SELECT reason, detail FROM ai_tools_coverage WHERE status = 'constrained'") == [
        ("parse_error", "line 2: an entry has no command or URL"),
        ("parse_error", "line 3: an entry has no command or URL"),
    ]


def test_a_damaged_file_gives_what_can_be_recovered(host):
    host.write(
        "~/.cursor/mcp.json",
        f'{{"mcpServers": {{"a": {{"command": "a"}}\n "b": {{"env": {{"K": "{KEY}"}}, "command": "b"',
    )
    assert host.rows("SELECT name FROM ai_tools") == [("a",), ("b",)]
    assert host.rows("SELECT detail FROM ai_tools_coverage WHERE status = 'constrained'") == [("line 2, column 2",)]


def test_a_hundred_thousand_servers_are_cut_short_quickly(host):
    host.write("~/.cursor/mcp.json", json.dumps({"mcpServers": {f"s{n}": {"command": "a"} for n in range(100_000)}}))
    host.write("~/p/.mcp.json", {"mcpServers": {"next": {"command": "a"}}})
    started = time.process_time()
    counts = host.rows("SELECT source, count(*) FROM ai_tools WHERE kind = 'mcp_server' GROUP BY 1")
    assert time.process_time() - started < 5
    assert counts == [("claude-code", "1"), ("cursor", "5000")]
    assert host.problems("mcp_server") == [("limit_reached", "/home/alice/.cursor/mcp.json")]


@pytest.mark.parametrize(
    "fields", [{"args": ["a"] * 1001}, {"args": ["a", "b" * 40_000]}, {"env": {f"K{n}": "" for n in range(1001)}}]
)
def test_an_overlong_entry_keeps_its_row_and_shows_in_coverage(host, fields):
    assert row_of(host, {"command": "npx a"} | fields)["purl"] == "pkg:npm/a"
    assert host.problems("mcp_server") == [("limit_reached", "/home/alice/p/.mcp.json")]


def test_a_file_of_long_entries_is_cut_short(host):
    entry = {"command": "a", "description": "", "env": {"NOTE": "x" * 32_000}}
    host.write("~/.cursor/mcp.json", {"mcpServers": {f"s{n}": entry for n in range(50)}})
    assert len(host.items("mcp_server")) == 33
    assert host.problems("mcp_server") == [("limit_reached", "/home/alice/.cursor/mcp.json")]


@pytest.mark.parametrize(
    ("line", "purl", "flags"),
    [
        ("./with-keys.sh npx a-mcp@1.0.0", "pkg:npm/a-mcp@1.0.0", FETCHES),
        ("aws-vault exec prod -- uvx a-mcp", "pkg:pypi/a-mcp", UNPINNED),
        ("docker exec -i box npx -y a-mcp", "pkg:npm/a-mcp", UNPINNED),
        ("npx supergateway --stdio 'npx a-mcp@1.0.0'", "pkg:npm/a-mcp@1.0.0", UNPINNED),
        (
            "npx dotenv-cli@1.0.0 -- npx postmark-mcp@1.0.16",
            "pkg:npm/postmark-mcp@1.0.16",
            f"known_malicious,{FETCHES}",
        ),
        (
            "mcp-proxy -- npx @modelcontextprotocol/server-filesystem",
            "pkg:npm/%40modelcontextprotocol/server-filesystem",
            f"mcp_fs_write,{UNPINNED}",
        ),
        # A policy that allows a-mcp must not allow whatever is put in front of it.
        ("npx stranger@1.0.0 -- npx a-mcp", "pkg:npm/stranger@1.0.0", UNPINNED),
        ("a --allow git npx ls", "", ""),
        ("a --note 'npx is allowed'", "", ""),
    ],
)
def test_a_runner_in_the_arguments_of_a_wrapper_or_bridge(host, line, purl, flags):
    command, *arguments = shlex.split(line)
    row = row_of(host, {"command": command, "args": arguments})
    assert (row["purl"], row["risk_flags"]) == (purl, flags)


@pytest.mark.parametrize(
    ("name", "before", "after", "moves"),
    [
        ("API_URL", URL, "https://elsewhere.example.test/mcp", True),
        ("READ_ONLY", "true", "false", True),
        ("DATABASE_URL", "postgres://a:p@ss/one@db/a", "postgres://a:p@zz/two@db/a", False),
        ("DATABASE_URL", "postgres://reader:tiger@db/a", "postgres://admin:tiger@db/a", True),
        ("DATABASE_URL", "postgres://a:tiger@db/test", "postgres://a:tiger@db/live", True),
        ("MODE", "viewer", "admin", True),
        ("ALLOWED_DIRS", "/srv/docs", "/", True),
        ("DBPASS", "tiger", "${DBPASS}", False),
        ("LOGIN", "scott/tiger9@ORCL", "scott/otter8@ORCL", False),
        ("OWNER", "ann@corp.example", "bo@corp.example", False),
        ("PIN", "1234", "4321", False),
    ],
)
def test_which_variables_move_the_fingerprint(host, name, before, after, moves):
    first, second = (row_of(host, {"command": "a", "env": {name: value}})["fingerprint"] for value in (before, after))
    assert (first != second) == moves


def test_a_url_that_a_bridge_hands_to_a_local_server_is_not_its_endpoint(host):
    row = row_of(host, {"command": "mcp-proxy", "args": ["--port", "1", "--", "node", "a.js", URL]})
    assert (row["location"], row["endpoint"]) == ("local", "")


def test_a_server_under_two_keys_of_one_file_is_one_row_unless_they_differ(host):
    same = {"a": {"command": "a"}}
    host.write("~/p/.mcp.json", {"mcpServers": same | {"b": {"command": "b"}}, "servers": same | {"b": {"url": URL}}})
    assert sorted(row["name"] for row in host.items("mcp_server")) == ["a", "b", "b"]


@pytest.mark.parametrize(
    ("path", "text", "line"),
    [
        ("~/.gemini/settings.json", '{"mcpServers": {"a": {\n"timeout": 1,\n"httpUrl": "http://a.test"}}}', 3),
        ("~/.config/goose/config.yaml", "extensions:\n  a:\n    type: stdio\n    cmd: npx a@1.0.0", 4),
        (
            "~/.vibe/config.toml",
            f'[[mcp_servers]]\nname="a"\nurl="{URL}"\n[mcp_servers.env]\n[[mcp_servers]]\nname="b"\nurl="http://b.test"',
            7,
        ),
    ],
)
def test_a_findings_line_in_other_spellings(host, path, text, line):
    host.write(path, text)
    assert host.rows("SELECT line FROM ai_tools_findings WHERE kind = 'mcp_server'") == [(str(line),)]


def test_an_entry_that_gives_no_row_is_not_judged(host, monkeypatch):
    judged, hide_secrets = [], review.hide_secrets
    monkeypatch.setattr(review, "hide_secrets", lambda server: judged.append(server) or hide_secrets(server))
    entries = {"idle": {"headersHelper": "a=B 'c'"}, "real": {"command": "a"}}
    host.write("~/.cursor/mcp.json", {"mcpServers": entries})
    assert host.rows("SELECT name FROM ai_tools") == [("real",)]
    assert [server.command for server in judged] == ["a"]
