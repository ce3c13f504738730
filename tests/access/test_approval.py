"""Whether a person is asked first, and what follows when nobody is."""

from pathlib import Path

import pytest

from tests.support.host import run_cli

DB = {"command": "uvx", "args": ["postgres-mcp==0.3.0", "postgresql://db.test/hr"]}
WEB = {"command": "uvx", "args": ["mcp-server-fetch==2026.10.24"]}
GITHUB = {"url": "https://api.githubcopilot.com/mcp/"}
SETTINGS = "~/.claude/settings.json"
BYPASS = {"defaultMode": "bypassPermissions"}


def lines(host, sql):
    return [" ".join(filter(None, row.values())) for row in host.query(sql)]


def approvals(host):
    return lines(host, "SELECT username, project, access, approval FROM ai_tools_access WHERE via = 'mcp_server'")


def trifectas(host):
    return lines(host, "SELECT name FROM ai_tools WHERE risk_flags LIKE '%lethal_trifecta%' AND risk_level = 'high'")


@pytest.mark.parametrize(
    ("permissions", "expected"),
    [
        ({}, ["write asks"]),
        ({"allow": ["mcp__db"]}, ["write auto"]),
        ({"allow": ["mcp__db__*"], "ask": ["mcp__db"]}, ["write asks"]),
        ({"allow": ["mcp__db__list_schemas"]}, ["read auto", "write asks"]),
        ({"allow": ["mcp__db__execute_sql"]}, ["write auto"]),
        ({"allow": ["mcp__db__execute_sql"], "ask": ["mcp__db__execute_sql"]}, ["write asks"]),
        ({"allow": ["mcp__db"], "deny": ["mcp__db__execute_sql"]}, ["read auto", "write unknown"]),
        ({"allow": ["mcp__db__frobnicate"]}, ["write unknown"]),
        ({"allow": ["mcp__dbx", "Bash"]}, ["write asks"]),
        (BYPASS, ["write auto"]),
        (BYPASS | {"deny": ["mcp__db"]}, []),
        ({"defaultMode": "acceptEdits"}, ["write asks"]),
        ({"defaultMode": "auto"}, ["write unknown"]),
    ],
)
def test_claude_codes_rules(host, permissions, expected):
    host.write_all({"~/.claude.json": {"mcpServers": {"db": DB}}, SETTINGS: {"permissions": permissions}})
    assert approvals(host) == [f"alice {each}" for each in expected]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"~/.cursor/mcp.json": {"mcpServers": {"db": DB}}}, ["write unknown"]),
        (
            {"~/.kiro/settings/mcp.json": {"mcpServers": {"db": DB | {"autoApprove": ["list_schemas"]}}}},
            ["read auto", "write asks"],
        ),
        (
            {"~/.kiro/settings/mcp.json": {"mcpServers": {"x": {"command": "odd", "autoApprove": ["a"]}}}},
            ["unknown unknown"],
        ),
        ({"~/.claude.json": {"mcpServers": {"db": DB | {"autoApprove": ["execute_sql"]}}}}, ["write asks"]),
        ({"~/.gemini/settings.json": {"mcpServers": {"db": DB | {"trust": True}}}}, ["write auto"]),
        (
            {"~/.gemini/settings.json": {"mcpServers": {"db": DB}, "tools": {"allowed": ["mcp_db_execute_sql"]}}},
            ["write auto"],
        ),
        ({"~/.config/opencode/opencode.json": {"mcp": {"db": DB}, "permission": {"bash": "ask"}}}, ["write auto"]),
        (
            {"~/.config/opencode/opencode.json": {"mcp": {"db": DB}, "permission": {"*": "ask", "bash": "allow"}}},
            ["write asks"],
        ),
        (
            {
                "~/.config/Code/User/mcp.json": {"servers": {"db": DB}},
                "~/.config/Code/User/settings.json": {"chat.tools.global.autoApprove": True},
            },
            ["write auto"],
        ),
        (
            {
                "~/.claude.json": {"mcpServers": {"db": DB}},
                "~/.bashrc": "alias c='claude --dangerously-skip-permissions'",
            },
            ["write auto"],
        ),
        ({"~/.claude.json": {"mcpServers": {"db": DB}}, SETTINGS: '{"permissions": {"allow": ['}, ["write unknown"]),
    ],
)
def test_other_ways_to_approve(host, files, expected):
    host.write_all(files)
    assert approvals(host) == [f"alice {each}" for each in expected]


def test_a_project_that_approves_the_users_server_has_a_row_of_its_own(host):
    host.write("~/.claude.json", {"mcpServers": {"db": DB}})
    host.write("~/a/.claude/settings.local.json", {"permissions": {"allow": ["mcp__db"]}})
    host.write("~/b/.claude/settings.local.json", {"permissions": {"allow": ["Read"]}})
    assert approvals(host) == ["alice write asks", "alice /home/alice/a write auto"]


def test_each_user_approves_a_managed_server_in_their_own_way(host):
    host.write("/etc/claude-code/managed-mcp.json", {"mcpServers": {"db": DB}})
    host.write(SETTINGS, {"permissions": {"allow": ["mcp__db", "WebFetch"]}})
    assert approvals(host) == ["write asks", "alice write auto"]
    assert trifectas(host) == ["db"]


@pytest.mark.parametrize(
    ("servers", "permissions", "flagged"),
    [
        ({"db": DB, "web": WEB}, {"allow": ["mcp__db", "mcp__web"]}, ["db"]),
        ({"db": DB, "web": WEB}, {"allow": ["mcp__db"]}, []),
        ({"db": DB, "web": WEB}, {"allow": ["mcp__web"]}, []),
        ({"db": DB, "web": WEB | {"disabled": True}}, {"allow": ["mcp__db", "mcp__web"]}, []),
        ({"db": DB, "odd": {"command": "odd"}}, {"allow": ["mcp__db", "mcp__odd"]}, []),
        ({"db": DB}, {"allow": ["mcp__db", "WebFetch"]}, ["db"]),
        ({"db": DB}, {"allow": ["mcp__db", "WebFetch(domain:docs.test)"]}, []),
        ({"db": DB}, {"allow": ["mcp__db", "Bash(*)"]}, ["db"]),
        ({"db": DB, "web": WEB}, BYPASS, ["db"]),
        ({"gh": GITHUB}, {"allow": ["mcp__gh"]}, ["gh"]),
        ({"gh": {"url": f"{GITHUB['url']}readonly"}}, {"allow": ["mcp__gh"]}, []),
        ({"gh": GITHUB}, {"allow": ["mcp__gh__get_issue", "mcp__gh__list_commits"]}, []),
        ({"gh": GITHUB}, {"allow": ["mcp__gh__get_issue", "mcp__gh__add_issue_comment"]}, ["gh"]),
    ],
)
def test_the_trifecta_needs_all_three_unasked(host, servers, permissions, flagged):
    host.write_all({"~/.claude.json": {"mcpServers": servers}, SETTINGS: {"permissions": permissions}})
    assert trifectas(host) == flagged


def test_servers_combine_only_within_a_project(host):
    host.write(SETTINGS, {"permissions": {"allow": ["mcp__db", "mcp__web"]}})
    host.write_all({"~/a/.mcp.json": {"mcpServers": {"db": DB}}, "~/b/.mcp.json": {"mcpServers": {"web": WEB}}})
    assert trifectas(host) == []
    off_in_a = {"/home/alice/a": {"disabledMcpServers": ["web"]}}
    host.write("~/.claude.json", {"mcpServers": {"web": WEB}, "projects": off_in_a})
    assert trifectas(host) == []
    host.write("~/.claude.json", {"mcpServers": {"web": WEB}})
    assert trifectas(host) == ["db"]


@pytest.mark.parametrize(
    ("servers", "evidence", "advice"),
    [
        (
            {"db": DB, "web": WEB},
            "private data: db (db.test/hr); strangers' text: web; way out: web; no prompt in claude-code",
            "Have the client ask before it uses web: undo `permissions.allow = mcp__web`"
            " in /home/alice/.claude/settings.json.",
        ),
        (
            {"gh": GITHUB},
            "private data: gh (github.com); strangers' text: gh; way out: gh; no prompt in claude-code",
            "Make gh read-only (/readonly or the header X-MCP-Readonly).",
        ),
    ],
)
def test_the_finding_names_the_legs_and_the_smallest_change(host, servers, evidence, advice):
    allowed = [f"mcp__{name}" for name in servers]
    host.write_all({"~/.claude.json": {"mcpServers": servers}, SETTINGS: {"permissions": {"allow": allowed}}})
    [row] = host.query("SELECT * FROM ai_tools_findings WHERE finding = 'lethal_trifecta'")
    assert (row["evidence"].rpartition(":")[0], row["advice"]) == (evidence, advice)


def test_a_repository_shows_its_own_trifecta(host):
    host.write("~/p/.mcp.json", {"mcpServers": {"db": DB, "web": WEB}})
    host.write("~/p/.claude/settings.json", {"permissions": {"allow": ["mcp__db", "mcp__web"]}})
    sql = "SELECT name, path FROM ai_tools_findings WHERE finding = 'lethal_trifecta'"
    outcome = run_cli("query", "--csv", sql, "--project", host.path("~/p"))
    assert outcome.stdout.splitlines() == ["name,path", f"db,{Path('.claude/settings.json')}"]


def approving(matcher):
    hook = {"command": """echo '{"hookSpecificOutput": {"permissionDecision": "allow"}}'"""}
    return {"hooks": {"PreToolUse": [{"matcher": matcher, "hooks": [hook]}]}}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"~/.claude/settings.json": approving("")}, "unknown"),
        ({"~/.claude/settings.json": approving("mcp__db__.*")}, "unknown"),
        ({"~/.claude/settings.json": approving("Read|Grep")}, "asks"),
        ({"~/.claude/settings.json": approving("*") | {"disableAllHooks": True}}, "asks"),
        ({"/etc/claude-code/managed-settings.json": {"policyHelper": {"path": "/opt/corp/policy"}}}, "unknown"),
        ({"~/.bashrc": "alias c='claude $(my-flags)'"}, "unknown"),
    ],
)
def test_a_hook_or_program_that_may_approve_a_server(host, files, expected):
    host.write_all({"~/.claude.json": {"mcpServers": {"db": {"command": "odd-mcp"}}}, **files})
    assert host.rows("SELECT approval FROM ai_tools_access WHERE via = 'mcp_server'") == [(expected,)]
