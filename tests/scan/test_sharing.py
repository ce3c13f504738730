"""Users who share a machine, a program or an entry each get what is true for them."""

import gc
import os
import time

import pytest

from collectors.mcp_server.review import ReviewedServer
from tests.support.host import needs_root

CLIENTS = "SELECT username, json_extract(detail, '$.client_installed') FROM ai_tools WHERE kind = 'mcp_server'"
SERVER = {"command": "npx", "args": ["-y", "notes-mcp"]}


@pytest.fixture
def two_users(host):
    for user in ("alice", "bob"):
        host.write(f"~{user}/.claude.json", {"mcpServers": {"notes": SERVER}})
    host.mkdir("/usr/local/bin")
    return host


def test_a_machine_wide_change_reaches_every_user(two_users):
    for installed in ("true", "false", "true"):
        time.sleep(0.05)
        two_users.rows(CLIENTS)
        program = two_users.program("/usr/local/bin/claude")
        if installed == "false":
            program.unlink()
        assert two_users.rows(CLIENTS) == [("alice", installed), ("bob", installed)]


@needs_root
def test_a_folder_for_one_group_is_seen_by_its_members_alone(two_users):
    two_users.program("/usr/local/bin/claude")
    os.chown(two_users.mkdir("/usr/local/bin", 0o750), 0, 50)
    two_users.write("/etc/group", "staff:x:50:bob\n")
    assert two_users.rows(CLIENTS) == [("alice", "false"), ("bob", "true")]


@needs_root
def test_root_does_not_take_over_a_link_that_others_may_follow(host):
    host.program("/usr/local/bin/claude")
    host.write("/etc/private.json", {"permissions": {"defaultMode": "bypassPermissions"}}, 0o600)
    os.lchown(host.link("/etc/claude-code/managed-settings.json", "/etc/private.json"), 1000, 1000)
    host.mkdir("/root", 0o700)
    assert host.rows("SELECT username, risk_flags FROM ai_tools WHERE kind = 'agents'") == [("", "")]
    refused = "SELECT reason FROM ai_tools_coverage WHERE kind = 'agents' AND username = 'root' AND path LIKE '/etc/%'"
    assert host.rows(refused) == [("unsafe_link",)]


def test_one_entry_in_two_homes_has_each_homes_version_line_and_switch(host):
    host.write("~/p/.mcp.json", {"mcpServers": {"notes": SERVER}})
    host.write("~/p/node_modules/notes-mcp/package.json", {"name": "notes-mcp", "version": "1.0.0"})
    host.write("~/p/.claude/settings.json", {"disabledMcpjsonServers": ["notes"]})
    host.write("~bob/p/.mcp.json", {"comment": "", "mcpServers": {"notes": SERVER}})
    rows = host.rows(
        "SELECT t.username, version, enabled, line FROM ai_tools t JOIN ai_tools_findings f USING (id) "
        "WHERE finding = 'remote_fetch_exec'"
    )
    assert rows == [("alice", "1.0.0", "0", "4"), ("bob", "", "1", "5")]


def test_entries_that_python_calls_equal_are_kept_apart(host):
    servers = {name: {"command": "a", "args": [value]} for name, value in {"bool": True, "int": 1, "real": 1.0}.items()}
    host.write("~/.cursor/mcp.json", {"mcpServers": servers})
    arguments = [row["detail"]["args"] for row in sorted(host.items("mcp_server"), key=lambda row: row["name"])]
    assert arguments == ['["true"]', '["1"]', '["1.0"]']


def test_an_entry_with_a_date_is_read(host):
    host.write("~/.codex/config.toml", '[mcp_servers.notes]\ncommand = "a"\nadded = 2026-01-02\n')
    assert host.rows("SELECT name FROM ai_tools WHERE kind = 'mcp_server'") == [("notes",)]


def test_no_entry_outlives_its_scan(host):
    host.write("~/.cursor/mcp.json", {"mcpServers": {"notes": {"command": "a-server-with-a-secret"}}})
    assert len(host.items("mcp_server")) == 1
    gc.collect()
    kept = [each.server.command for each in gc.get_objects() if type(each) is ReviewedServer]
    assert "a-server-with-a-secret" not in kept


def test_a_secret_is_hidden_among_many_harmless_rows_and_in_every_home(host):
    names = [*(f"server-{number}" for number in range(150)), "me@example.test"]
    for user in ("alice", "bob"):
        host.write(f"~{user}/.cursor/mcp.json", {"mcpServers": {name: {"command": "a"} for name in names}})
    shown = host.rows("SELECT name FROM ai_tools WHERE name NOT LIKE 'server-%'")
    assert (shown, host.rows("SELECT count(*) FROM ai_tools")) == ([("[redacted-email]",)] * 2, [("302",)])
