"""`ai-tools explain` prints one thing whole."""

import os

import pytest

from tests.support.host import needs_posix, run_cli
from tests.support.logs import run_pack, write_log

PASSWORD = "Zq7vLm2Xw9Rt4Kp8"
ORDERS = {
    "command": "uvx",
    "args": ["postgres-mcp==0.3.0"],
    "env": {"DATABASE_URI": f"postgresql://admin:{PASSWORD}@db.example.test/orders"},
}


@pytest.fixture
def furnished(host):
    host.program("~/.local/bin/claude")
    host.write("~/.claude.json", {"mcpServers": {"plain": {"command": "plain"}, "orders": ORDERS}})
    host.write("~/.claude/settings.json", {"permissions": {"allow": ["mcp__orders"]}})
    os.utime(host.write("~/.claude/projects/-a/1.jsonl", "x"), (1741996800, 1741996800))
    return host


def sections(outcome):
    """Returns the heading, and the lines under each label, of the first item."""
    assert (outcome.status, outcome.stderr) == (0, "")
    heading, *lines = outcome.stdout.split("\n\n")[0].splitlines()
    found, label = {"": [heading]}, ""
    for line in lines:
        label = line[:15].strip() or label
        found.setdefault(label, []).append(line[15:].strip())
    return found


def test_a_server_from_its_launch_to_its_verdict(furnished):
    furnished.use_policy({"name": "no-prod", "verdict": "block", "match": {"name": "orders"}})
    outcome = furnished.cli("explain", "ORDERS")
    found = sections(outcome)
    assert found[""] == ["orders 0.3.0 (MCP server, claude-code, alice): risk medium"]
    assert found["Runs"] == ["uvx postgres-mcp==0.3.0"]
    assert found["From"] == ["/home/alice/.claude.json:6"]
    assert found["Reaches"][0].startswith("write: database db.example.test/orders (unasked; credential: ")
    assert found["Packages"][0] == "pkg:pypi/postgres-mcp@0.3.0"
    start = found["Findings"].index("medium: plaintext_secret")
    assert found["Findings"][start + 1 : start + 5] == [
        "a credential is in the variable DATABASE_URI",
        "at /home/alice/.claude.json:12",
        "fix: Rotate the credential, and refer to it through an environment variable or a secret store.",
        "ids: LLM02:2025 ASI03 MCP01:2025 AML.T0055 AML.T0083",
    ]
    assert found["Verdict"] == ["block, by the rule no-prod"]
    assert PASSWORD not in outcome.stdout


def test_a_server_with_no_finding_has_its_line_too(furnished):
    found = sections(furnished.cli("explain", "plain"))
    assert (found["From"], found["Findings"]) == (["/home/alice/.claude.json:3"], ["none"])


def test_an_agent_reaches_what_its_own_users_servers_do(furnished):
    furnished.write("~bob/.claude.json", {"mcpServers": {"bobs": ORDERS}})
    found = sections(furnished.cli("explain", "claude"))
    assert found["Autonomy"] == ["asks before commands and edits"]
    assert found["Use"] == ["last on 2025-03-15, 1 session"]
    assert "through orders" in found["Reaches"][0]
    assert "execute: shell (asks first)" in found["Reaches"]
    assert not any("bobs" in line for line in found["Reaches"])


def test_a_users_agent_reaches_what_a_machine_wide_server_does(host):
    host.program("~/.local/bin/claude")
    host.write("/etc/claude-code/managed-mcp.json", {"mcpServers": {"orders": ORDERS}})
    for allowed, approval in (([], "asks first"), (["mcp__orders"], "unasked")):
        host.write("~/.claude/settings.json", {"permissions": {"allow": allowed}})
        [line] = [line for line in sections(host.cli("explain", "claude"))["Reaches"] if "through orders" in line]
        assert f"db.example.test/orders ({approval};" in line


def test_an_id_a_package_or_a_part_of_a_name_finds_it(furnished):
    [(item_id,)] = furnished.rows("SELECT id FROM ai_tools WHERE name = 'orders'")
    outputs = {furnished.cli("explain", text).stdout for text in ("orders", item_id, "postgres-mcp", "rder")}
    assert len(outputs) == 1


def test_no_match_is_an_error_with_a_hint(furnished):
    assert furnished.cli("explain", "odrers") == (2, "", "ai-tools: nothing is called odrers; similar names: orders\n")


@needs_posix
def test_many_matches_come_worst_first_and_the_rest_in_brief(host):
    for number in range(7):
        host.write(f"~/p{number}/AGENTS.md", "Use tabs.", 0o666 if number == 6 else 0o600)
    blocks = host.cli("explain", "AGENTS.md").stdout.split("\n\n")
    assert "/home/alice/p6/AGENTS.md" in blocks[0]
    assert (len(blocks), blocks[-1].splitlines()[0]) == (6, "And 2 more items. Give one's id, or --all:")
    assert host.cli("explain", "AGENTS.md", "--all").stdout.count("Verdict") == 7


def test_rows_that_are_alike_across_a_fleet_are_explained_once(furnished, tmp_path):
    log = write_log(tmp_path / "log", [line for name in ("one", "two") for line in run_pack(furnished, name)])
    outcome = run_cli("explain", "orders", "--logs", log)
    found = sections(outcome)
    assert outcome.stdout.count("Verdict") == 1
    assert found["Hosts"] == ["2: one, two", "What follows is from one."]
    assert found["Runs"] == ["uvx postgres-mcp==0.3.0"]
    assert found["Reaches"][0].startswith("write: database db.example.test/orders (unasked")
    assert "medium: plaintext_secret" in found["Findings"]


def test_a_hostile_log_cannot_act_on_the_terminal(hostile_log):
    outcome = run_cli("explain", "line", "--all", "--logs", hostile_log)
    assert "gnp.exe" in outcome.stdout
    assert all(line.isprintable() for line in outcome.stdout.split("\n"))
