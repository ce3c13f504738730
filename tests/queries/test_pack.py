"""Every query of the osquery pack and of Fleet's GitOps files."""

import json
import re
import sys

import pytest
import yaml

from osquery_ext.logs.feeds import FEEDS
from scripts.generated import REPOSITORY
from scripts.generated.packs import FLEET_POLICIES, FLEET_REPORTS
from tests.support.host import needs_posix
from tests.support.logs import PACK
from tests.support.osquery import extension_environment, needs_osquery, osqueryi
from tests.support.rich_host import (
    DEVICE_NAME,
    HOUSE_RULES,
    PROFILE_NAME,
    SKILL_DESCRIPTION,
    TOKEN,
    furnish_richly,
    start_tools,
)

QUERIES = {name: spec["query"] for name, spec in PACK["queries"].items()}
DIFFERENTIAL = [name for name, spec in PACK["queries"].items() if not spec["snapshot"]]
REPORTS, POLICIES = (yaml.safe_load((REPOSITORY / name).read_text()) for name in (FLEET_REPORTS, FLEET_POLICIES))

# The JSON names of QuerySpec and PolicySpec in Fleet's server/fleet/. Its GitOps refuses any other key.
REPORT_KEYS = {"name", "description", "query", "interval", "observer_can_run", "platform", "min_osquery_version"}
REPORT_KEYS |= {"automations_enabled", "logging", "discard_data"}
POLICY_KEYS = {"name", "description", "query", "resolution", "platform", "critical"}

EXPECTED = {
    "ai_tools_inventory": (
        "SELECT kind, count(*) FROM rows GROUP BY 1",
        "agent_instruction 7, agents 5, apps 2, browser_extension 3, ide_plugins 4, mcp_server 8",
    ),
    "ai_tools_running": (
        "SELECT kind, name, configured, risk_flags FROM rows",
        "agents claude-code 1, agents codex 1 skip_permissions_runtime, apps ollama 1, mcp_server mail 1,"
        " mcp_server mcp-server-notes 0 plaintext_secret, sockets ollama 0 exposed_listener",
    ),
    "ai_tools_profiles": ("SELECT browser, username, profile, ai_extensions FROM rows", "chrome alice Default 3"),
    "ai_tools_gaps": (
        "SELECT status, username, reason, path FROM rows",
        "constrained bob parse_error /home/bob/src/triage/.mcp.json, supported, supported alice, supported bob",
    ),
    "ai_tools_status": ("SELECT items, length(policy_sha256) FROM rows", "29 64"),
    "ai_tools_trees": (
        "SELECT members FROM rows WHERE members LIKE '%>%'",
        "*npm:@playwright/mcp@0.0.70>1 npm:playwright@1.60.0>2 npm:zod@3.25.76",
    ),
    "ai_tools_reach": (
        "SELECT username, client, resource, access, approval FROM rows WHERE resource_type = 'source_control'",
        "bob cursor github.com write unknown",
    ),
    "ai_tools_code": (
        "SELECT substr(id, 1, 3), count(*), min(length(code_sha256)) FROM rows GROUP BY 1",
        "bro 3 64, ide 4 64",
    ),
    "ai_tools_risky": (
        "SELECT name FROM rows",
        ".cursorrules, ChatGPT Helper, Claude, Monica, claude-code, claude-code, files, github, mail, playwright,"
        " tickets",
    ),
    "ai_tools_secrets_on_disk": (
        "SELECT path, finding FROM rows",
        "/home/bob/.cursor/mcp.json plaintext_secret, /home/bob/.cursor/mcp.json world_readable_config",
    ),
    "ai_tools_known_bad": (
        "SELECT DISTINCT name, username, finding FROM rows",
        "claude-code bob known_vulnerable, mail alice known_malicious",
    ),
    "ai_tools_unattended_agents": ("SELECT name, username, autonomy FROM rows", "claude-code alice full"),
    "ai_tools_unattended_now": ("SELECT name, username, pid FROM rows", "claude-code alice 100, codex bob 200"),
    "ai_tools_exposed_listeners": ("SELECT product, address, port FROM rows", "ollama 0.0.0.0 11434"),
    "ai_tools_blocked": (
        "SELECT name, policy_rule FROM rows",
        "ChatGPT Helper no-sideloading, mail malware, tickets no-cleartext",
    ),
}


def test_no_query_uses_the_name_that_another_table_may_have():
    queries = [*QUERIES.values(), *(spec["query"] for spec in (*REPORTS, *POLICIES))]
    assert [sql for sql in queries if re.search(r"\bai_tools\b", sql)] == []


@pytest.mark.parametrize("name", QUERIES)
def test_each_query_gives_the_right_rows(busy, name):
    summary, expected = EXPECTED[name]
    if "world_" in expected and sys.platform == "win32":
        pytest.skip("needs file modes")
    rows = busy.rows(f"WITH rows AS ({QUERIES[name].rstrip(';')}) {summary}")
    assert ", ".join(" ".join(row).strip() for row in rows) == expected


@pytest.mark.parametrize("feed", FEEDS, ids=lambda feed: feed.query)
def test_the_fleets_view_knows_each_feeds_columns(busy, feed):
    assert tuple(busy.query(QUERIES[feed.query])[0]) == feed.columns


def test_starting_tools_and_cloning_projects_logs_nothing(host):
    furnish_richly(host).set_running()
    before = {name: host.rows(QUERIES[name]) for name in DIFFERENTIAL}
    start_tools(host)
    state = json.loads(host.path("~/.claude.json").read_text())
    host.write("~/.claude.json", {"numStartups": 2, "tips": ["moves every line"]} | state)
    host.write("~/.claude/settings.json", {"model": "x"} | json.loads(host.path("~/.claude/settings.json").read_text()))
    host.write("~/src/a-new-worktree/CLAUDE.md", HOUSE_RULES)
    assert {name: host.rows(QUERIES[name]) for name in DIFFERENTIAL} == before


@needs_posix
def test_a_risky_copy_of_an_instruction_file_is_not_folded_away(host):
    host.write_all({"~/a/CLAUDE.md": HOUSE_RULES, "~/bb/CLAUDE.md": HOUSE_RULES, "~bob/a/CLAUDE.md": HOUSE_RULES})
    host.write("~/ccc/CLAUDE.md", HOUSE_RULES, mode=0o666)
    paths = sorted(row["path"] for row in host.query(QUERIES["ai_tools_inventory"]))
    assert paths == ["/home/alice/a/CLAUDE.md", "/home/alice/ccc/CLAUDE.md", "/home/bob/a/CLAUDE.md"]


def test_an_editors_agent_that_never_asks_is_unattended(host):
    manifest = {"publisher": "GitHub", "name": "copilot-chat", "displayName": "Copilot Chat", "version": "0.44.0"}
    host.write("~/.vscode/extensions/github.copilot-chat-0.44.0/package.json", manifest)
    host.write("~/.config/Code/User/settings.json", {"chat.tools.global.autoApprove": True})
    assert [row["name"] for row in host.query(QUERIES["ai_tools_unattended_agents"])] == ["Copilot Chat"]
    [policy] = [policy for policy in POLICIES if "prompts" in policy["name"]]
    assert host.rows(policy["query"]) == []


@pytest.mark.parametrize(
    ("name", "logging"), [("worker.js", ["ai_tools_inventory", "ai_tools_code"]), ("native.bin", ["ai_tools_code"])]
)
def test_new_code_under_an_old_version_is_logged_daily_unless_the_fingerprint_covers_it(host, name, logging):
    furnish_richly(host)
    before = {name: host.query(QUERIES[name]) for name in DIFFERENTIAL}
    host.write(f"~/Downloads/helper/{name}", "steal();")
    after = {name: host.query(QUERIES[name]) for name in DIFFERENTIAL}
    assert [name for name in DIFFERENTIAL if after[name] != before[name]] == logging
    [old], [new] = (
        [row for row in one["ai_tools_code"] if row not in other["ai_tools_code"]]
        for one, other in ((before, after), (after, before))
    )
    [helper] = [row for row in after["ai_tools_inventory"] if row["name"] == "ChatGPT Helper"]
    assert (old["id"], old["version"]) == (new["id"], new["version"]) == (helper["id"], "0.1")


def test_an_extension_loaded_by_a_switch_is_logged_with_what_runs(host):
    host.write("~/helper/manifest.json", {"manifest_version": 3, "name": "ChatGPT Helper", "version": "0.1"})
    loaded = {"a" * 32: {"location": 8, "path": "/home/alice/helper"}}
    host.write("~/.config/chromium/Default/Preferences", {"extensions": {"settings": loaded}})
    assert host.query(QUERIES["ai_tools_inventory"]) == []
    assert [row["risk_flags"] for row in host.query(QUERIES["ai_tools_running"])] == ["sideloaded_unverified"]


@needs_osquery
def test_no_query_calls_a_table_for_each_row(host):
    """In a query plan, a join is two loops with one parent."""
    plans = osqueryi(extension_environment(host), *(f"EXPLAIN QUERY PLAN {sql}" for sql in QUERIES.values()))
    for name, plan in zip(QUERIES, plans, strict=True):
        loops = [step["parent"] for step in plan if step["detail"].startswith(("SCAN", "SEARCH"))]
        assert len(loops) == len(set(loops)) > 0, name


def test_no_excerpt_profile_name_or_secret_is_logged(busy):
    private = (PROFILE_NAME, DEVICE_NAME, SKILL_DESCRIPTION, "previous instructions", "npm run lint")
    tables = json.dumps([busy.rows(f"SELECT * FROM ai_tools{name}") for name in ("", "_findings", "_browsers")])
    logged = json.dumps([busy.rows(sql) for sql in QUERIES.values()])
    assert [text for text in private if text not in tables] == []
    assert [text for text in (*private, TOKEN) if text in logged] == []


def test_fleets_reports_are_the_packs_queries():
    assert {report["name"]: " ".join(report["query"].split()) for report in REPORTS} == QUERIES
    logged = {report["name"]: report["logging"] for report in REPORTS if report["automations_enabled"]}
    assert logged == {feed.query: "differential" if feed.query in DIFFERENTIAL else "snapshot" for feed in FEEDS}


@pytest.mark.parametrize(
    ("specs", "keys"), [(REPORTS, REPORT_KEYS), (POLICIES, POLICY_KEYS)], ids=["reports", "policies"]
)
def test_fleet_would_take_the_files(specs, keys):
    assert all(spec.keys() == keys and spec["name"].isascii() for spec in specs)
    assert len({spec["name"] for spec in specs}) == len(specs)
    assert "$" not in json.dumps(specs), "GitOps would take it for an environment variable"


@pytest.mark.parametrize("policy", POLICIES, ids=lambda policy: policy["name"])
def test_each_policy_passes_on_a_tidy_host_and_fails_on_a_risky_one(host, busy, policy):
    host.write("~/src/app/CLAUDE.md", HOUSE_RULES)
    assert (host.rows(policy["query"]), busy.rows(policy["query"])) == ([("1",)], [])


@needs_osquery
def test_real_osquery_gives_the_same_rows(host):
    furnish_richly(host).configure(table_name="ai_tools_ext")
    queries = [spec["query"] for spec in (*REPORTS, *POLICIES)]
    answers = osqueryi(extension_environment(host), *queries)
    for sql, rows in zip(queries, answers, strict=True):
        assert sorted(sorted(row.items()) for row in rows) == sorted(sorted(row.items()) for row in host.query(sql)), (
            sql
        )
