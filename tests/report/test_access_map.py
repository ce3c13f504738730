"""The report's map from agents through servers to resources."""

import json

from osquery_ext.report.access_map import AccessCensus
from tests.support.logs import report_of_logs, run_pack, write_log


def database(name):
    return {"command": "uvx", "args": ["postgres-mcp==0.3.0", f"postgresql://db.example.test/{name}"]}


def furnish(host):
    host.write("~/.claude.json", {"mcpServers": {"a": database("copy"), "z": database("orders")}})
    host.write("~/.claude/settings.json", {"permissions": {"allow": ["mcp__z"]}})
    host.write("~bob/.claude.json", {"mcpServers": {"a": database("copy")}})
    return host


def paths(report):
    return [
        (client["name"], route["name"], each["resource"], each["approval"], each["usernames"], each["hosts"])
        for client in report["access"]
        for route in client["routes"]
        for each in route["resources"]
    ]


def test_what_runs_unasked_comes_first_and_users_share_a_path(host):
    report = json.loads(furnish(host).cli("report", "--format", "json").stdout)
    assert paths(report) == [
        ("claude-code", "z", "db.example.test/orders", "auto", ["alice"], 1),
        ("claude-code", "a", "db.example.test/copy", "asks", ["alice", "bob"], 1),
    ]
    assert "| `claude-code` | `z` | `database db.example.test/orders` |" in host.cli("report").stdout


def test_a_fleets_map_counts_hosts(host, tmp_path):
    lines = run_pack(furnish(host), "one") + run_pack(host, "two")
    assert [(path[2], path[5]) for path in paths(report_of_logs(write_log(tmp_path / "log", lines)))] == [
        ("db.example.test/orders", 2),
        ("db.example.test/copy", 2),
    ]


def test_a_full_map_still_takes_what_runs_unasked_and_counts_the_rest():
    row = dict.fromkeys(("id", "client", "via", "resource_type", "access", "username", "credential"), "x")
    rows = [row | {"resource": name, "approval": name.partition("-")[0]} for name in ("asks-1", "asks-2", "auto-1")]
    census = AccessCensus(max_paths=1, is_fleet=True)
    census.add(rows, {"x": ("x", "x")})
    assert [each.resource for each in census.clients()[0].routes[0].resources] == ["auto-1", "asks-1"]
    assert census.left_out == 1


def test_cards_show_the_command_autonomy_and_account(host):
    furnish(host).program("~/.local/bin/claude")
    page = host.cli("report", "--format", "html").stdout
    assert '<dd class="own"><code>uvx postgres-mcp==0.3.0 postgresql://db.example.test/orders</code>' in page
    assert "<dt>Autonomy</dt><dd><code>asks</code>" in page
    assert "<dt>Account</dt><dd><code>unknown</code>" in page
