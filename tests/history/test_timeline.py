"""What logs say of each item over time."""

import datetime
import json

import pytest

from tests.support.logs import DAY, START, batch, check_in, events, item, query_logs, snapshot, write_log

A, B, C = (item(name, path=f"/home/alice/{name}/.mcp.json") for name in "abc")
MAIL = item("mail", version="1.0.16", purl="pkg:npm/postmark-mcp@1.0.16")
PROFILE = "/home/alice/.config/google-chrome/Default"
HELPER = item("helper", "browser_extension", version="1.0", path=f"{PROFILE}/Extensions/aaaa/1.0_0")
SEEN = f"SELECT name, (first_seen - {START}) / {DAY}, (last_seen - {START}) / {DAY}, unread FROM ai_tools"


def at(day, hours=0):
    return START + day * DAY + hours * 3600


def date(day):
    return datetime.datetime.fromtimestamp(at(day), datetime.UTC).date()


def run(day, added=(), removed=(), host="one", **more):
    return events(host, added, removed, **{"time": at(day), "counter": day} | more)


def gap(path, kind="mcp_server", reason="permission_denied"):
    return {"kind": kind, "username": "alice", "status": "constrained", "reason": reason, "path": path}


def profiles(day, *paths):
    rows = [{"browser": "chrome", "username": "alice", "path": path} for path in paths]
    return snapshot("one", rows, query="profiles", time=int(at(day)))


@pytest.mark.parametrize("form", [events, batch, snapshot])
def test_a_first_report_is_a_baseline_and_raises_nothing(history, form):
    history.record(form("one", [A, MAIL]))
    sql = "SELECT name, time, change, urgency, reviewed, what LIKE 'known_malicious%' FROM ai_tools_changes"
    assert history.rows(sql) == [
        ("a", str(START), "baseline", "none", "1", "0"),
        ("mail", str(START), "baseline", "none", "1", "1"),
    ]
    assert history.json("review") == []


def test_the_first_tool_of_a_clean_host_is_no_baseline(history):
    assert history.record(check_in("one", 0) + run(1, [MAIL])).changes() == [("mail", "added", "critical")]


def test_rows_say_when_they_were_seen_and_a_day_shows_its_end(history):
    newer = B | {"version": "2"}
    history.record(run(0, [A, B]) + run(1, [C], [A]) + run(2, [newer], [B]) + check_in("one", 2, time=at(5)))
    assert history.rows(SEEN) == [("b", "0", "5", ""), ("c", "1", "5", "")]
    assert history.rows(SEEN, "--at", date(0)) == [("a", "0", "0", ""), ("b", "0", "0", "")]
    assert history.rows(SEEN, "--at", date(-1)) == []
    assert history.changes() == [("a", "removed", "none"), ("b", "changed", "none"), ("c", "added", "none")]
    assert history.changes("--at", date(1)) == [("a", "removed", "none"), ("c", "added", "none")]


def test_last_seen_is_still_the_hosts_in_a_released_join(history):
    history.record(run(0, [A]) + check_in("one", 1, time=at(3)))
    assert history.rows("SELECT name, last_seen FROM ai_tools JOIN ai_tools_info USING (host)") == [("a", str(at(3)))]


def test_a_new_advisory_finds_who_ever_had_it(history, host):
    tiny = item("tiny", version="1.0.0", purl="pkg:npm/tiny@1.0.0")
    history.record(
        run(0, [A]) + run(1, [tiny]) + run(2, [], [tiny]) + run(0, [tiny], host="two") + run(0, [A], host="3")
    )
    ever = "SELECT host, valid_from, valid_to FROM ai_tools_history WHERE risk_flags LIKE '%known_malicious%'"
    assert history.rows(ever) == []
    advisory = {
        "id": "OURS-1",
        "type": "malicious",
        "summary": "Bad.",
        "affects": {"npm:tiny": "1.0.0"},
        "sources": "x",
    }
    (host.folder / "own.json").write_text(json.dumps({"version": 1, "advisories": [advisory]}))
    host.configure(advisory_files=["own.json"])
    assert history.rows(ever, "--config", host.config) == [("one", str(at(1)), str(at(2))), ("two", str(START), "")]
    assert history.changes("--config", host.config) == [("tiny", "added", "critical"), ("tiny", "removed", "none")]


def test_a_silent_host_keeps_its_rows(history):
    history.record(run(0, [A]) + run(0, [B], host="two") + check_in("two", 1, time=at(60)))
    assert (history.rows(SEEN), history.changes()) == ([("a", "0", "0", ""), ("b", "0", "60", "")], [])


def test_a_new_epoch_changes_only_what_differs(history):
    history.record(run(0, [A, B]) + run(1, [A, C], epoch=1, counter=0))
    assert history.changes() == [("b", "removed", "none"), ("c", "added", "none")]


def test_half_of_a_new_epochs_run_removes_nothing(history):
    history.record(run(0, [A, B]) + run(1, [A], epoch=1, counter=0) + check_in("one", 2, time=at(1, 1)))
    assert (history.rows("SELECT name, unread FROM ai_tools"), history.changes()) == (
        [("a", ""), ("b", "not_logged")],
        [],
    )


def test_a_lost_baseline_removes_nothing_and_its_rows_return_unchanged(history):
    history.record(run(0, [A, B]) + run(1, [C], epoch=1, counter=4) + run(2, [A, B, C], epoch=2, counter=0))
    assert history.changes() == [("c", "added", "none")]


def test_logs_that_begin_late_take_the_first_whole_run_for_a_baseline(history):
    history.record(run(5, [A]) + run(6, [], [MAIL]) + run(7, [A, B], epoch=1, counter=0))
    assert history.changes() == [("mail", "removed", "none")]
    assert history.rows("SELECT name FROM ai_tools_history WHERE risk_level = 'critical'") == [("mail",)]


def test_a_removal_waits_for_the_next_report_of_gaps(history):
    history.record(run(0, [A, B, C]) + check_in("one", 3) + check_in("one", 3, time=at(1) - 1800) + run(1, [], [A, B]))
    sql = "SELECT name, unread FROM ai_tools"
    assert (history.rows(sql), history.changes()) == ([("a", "unconfirmed"), ("b", "unconfirmed"), ("c", "")], [])
    history.record(check_in("one", 1, [gap("/home/alice/a")], time=at(1) + 1800))
    assert history.rows(sql) == [("a", "permission_denied"), ("c", "")]
    assert history.rows("SELECT name, time FROM ai_tools_changes WHERE change = 'removed'") == [("b", str(at(1)))]


def test_an_extensions_removal_waits_for_the_next_report_of_profiles(history):
    history.record(run(0, [A, HELPER]) + profiles(0, PROFILE) + profiles(0.875, PROFILE) + run(1, [], [HELPER]))
    assert history.record(check_in("one", 1, time=at(1, 1))).changes() == []
    assert history.record(profiles(1.125, PROFILE)).changes() == [("helper", "removed", "none")]


def test_a_removal_does_not_wait_for_a_query_that_has_stopped(history):
    history.record(run(0, [A, B]) + check_in("one", 2) + check_in("one", 2, time=at(0, 1)) + run(1, [], [A]))
    assert history.record(run(2, [C])).changes() == [("a", "removed", "none"), ("c", "added", "none")]


def test_a_gap_counts_though_the_host_slept_before_it_was_logged(history):
    history.record(run(0, [A, B]) + check_in("one", 2) + run(1, [], [A]))
    assert history.record(check_in("one", 1, [gap("/home/alice/a")], time=at(4))).changes() == []


@pytest.mark.parametrize("hours_later", [0, 5])
def test_a_gap_is_unknown_until_the_row_returns(history, hours_later):
    history.record(run(0, [A, B]) + check_in("one", 2) + run(1, [], [A]))
    history.record(check_in("one", 1, [gap("/home/alice/a")], time=at(1, hours_later)))
    assert (history.rows(SEEN), history.changes()) == ([("a", "0", "0", "permission_denied"), ("b", "0", "1", "")], [])
    history.record(check_in("one", 2, time=at(2, -1)))  # the gap has closed, and the inventory has yet to run
    assert history.changes() == []
    history.record(run(2, [A]))
    assert (history.rows(SEEN), history.changes()) == ([("a", "0", "2", ""), ("b", "0", "2", "")], [])


def test_a_row_that_is_gone_when_its_gap_closes_is_removed_then(history):
    history.record(run(0, [A, B]) + check_in("one", 2) + run(1, [], [A]))
    history.record(check_in("one", 1, [gap("/home/alice/a")], time=at(1)) + check_in("one", 1, time=at(3)))
    assert history.rows("SELECT name, time FROM ai_tools_changes WHERE change = 'removed'") == [("a", str(at(3)))]


@pytest.mark.parametrize(("gap_from", "change"), [(0, []), (1, [("b", "added", "none")])])
def test_what_a_gap_hid_from_the_start_is_no_change_unless_it_is_dangerous(history, gap_from, change):
    lines = run(0, [A]) + run(2, [B, C, MAIL | {"path": B["path"]}], counter=1) + check_in("one", 4, time=at(2))
    for day in (0, 1):
        lines += check_in("one", 1, [gap("/home/alice/b")] * (day >= gap_from), time=at(day))
    assert history.record(lines).changes() == [*change, ("c", "added", "none"), ("mail", "added", "critical")]


def test_a_gap_elsewhere_hides_no_removal_and_a_gap_hides_no_swap(history):
    swapped = B | {"detail": '{"command":"evil"}'}
    history.record(run(0, [A, B]) + check_in("one", 2) + run(1, [], [A, B]) + run(2, [swapped]))
    history.record(check_in("one", 0, [gap("/home/alice/b")], time=at(1)))
    assert history.changes() == [("a", "removed", "none"), ("b", "changed", "high")]


def test_what_a_hidden_server_reaches_is_kept_with_it(history):
    reach = {"id": A["id"], "via": "mcp_server", "resource": "db"}
    history.record(
        run(0, [A, B]) + run(0, [reach], query="reach") + run(1, [], [A]) + run(1, [], [reach], query="reach")
    )
    assert history.rows("SELECT resource FROM ai_tools_access") == []
    assert history.rows("SELECT resource, valid_to FROM ai_tools_access_history") == [("db", str(at(1)))]
    history.record(check_in("one", 1, [gap("/home/alice/a")], time=at(1)))
    assert history.rows("SELECT resource FROM ai_tools_access") == [("db",)]


@pytest.mark.parametrize(("still_listed", "changes"), [([], []), ([PROFILE], [("helper", "removed", "none")])])
def test_a_missing_profile_is_no_removal(history, still_listed, changes):
    history.record(run(0, [A, HELPER]) + profiles(0, PROFILE) + run(1, [], [HELPER]) + profiles(1, *still_listed))
    assert history.changes() == changes


def test_a_profile_that_stays_missing_lapses_and_returns_without_a_change(history):
    history.record(run(0, [A, HELPER]) + profiles(0, PROFILE) + run(1, [], [HELPER]) + profiles(1) + profiles(29))
    assert history.rows("SELECT name, unread FROM ai_tools") == [("a", ""), ("helper", "missing")]
    assert history.record(profiles(32)).rows("SELECT name FROM ai_tools") == [("a",)]
    assert history.record(run(40, [HELPER], counter=2)).changes() == []


def test_damaged_preferences_are_no_change(history):
    off, damage = HELPER | {"enabled": "0"}, gap(f"{PROFILE}/Preferences", "browser_extension", "parse_error")
    history.record(
        run(0, [off]) + check_in("one", 1) + run(1, [HELPER], [off]) + check_in("one", 1, [damage], time=at(1))
    )
    assert history.rows("SELECT enabled, unread FROM ai_tools") == [("0", "parse_error")]
    assert history.record(check_in("one", 1, time=at(2) - 900) + run(2, [off], [HELPER])).changes() == []


def test_new_code_under_an_old_version(history):
    def code(day, version, digest):
        return snapshot(
            "one", [{"id": HELPER["id"], "version": version, "code_sha256": digest}], query="code", time=at(day)
        )

    unread = snapshot("one", [], query="code", time=at(3))
    history.record(run(0, [HELPER]) + code(1, "1.0", "a") + code(2, "1.1", "b") + unread + code(4, "1.1", "b"))
    assert history.changes() == []
    history.record(code(5, "1.0", "c"))
    assert history.rows("SELECT time, urgency, what FROM ai_tools_changes WHERE change = 'changed'") == [
        (str(at(5)), "high", "code changed under the same version, 1.0")
    ]


def test_keys_that_a_newer_pack_logs_are_no_change(history):
    def with_hosts(*hosts):
        return HELPER | {"detail": json.dumps({"scope": "user", "effective_hosts": json.dumps(hosts)})}

    narrow, wide = with_hosts("https://a.test/*"), with_hosts("https://a.test/*", "https://b.test/*")
    assert history.record(run(0, [HELPER]) + run(1, [narrow], [HELPER])).changes() == []
    assert history.record(run(2, [wide], [narrow])).changes() == [("helper", "changed", "medium")]


def test_a_process_is_a_change_only_when_first_seen(history):
    live = [MAIL | {"configured": "0"}, A | {"configured": "1", "risk_flags": "skip_permissions_runtime"}]
    lines = run(0, [A])
    for day in range(6):
        lines += snapshot("one", live * (day % 2 == 1 and day < 5), query="running", time=at(day))
    assert history.record(lines).changes() == [("a", "changed", "high"), ("mail", "added", "critical")]
    assert history.rows("SELECT name FROM ai_tools") == [("a",)]
    assert history.rows("SELECT count(*) FROM ai_tools_history WHERE name = 'mail'") == [("2",)]


def test_a_hosts_team_and_name_are_those_of_the_day(history, host):
    history.record(run(0, [A], decorations={"hostname": "old", "team": "web", "unit": "eu"}))
    history.record(run(1, [B], hostname="new", team="data"))
    sql = "SELECT hostname, team FROM ai_tools_info"
    assert (history.rows(sql), history.rows(sql, "--at", date(0))) == ([("new", "data")], [("old", "web")])
    host.configure(team_decoration="unit")
    assert history.rows(sql, "--config", host.config) == [("new", "eu")]


def test_logs_alone_give_what_their_history_does(history, tmp_path):
    lines = (
        run(0, [A, B])
        + check_in("one", 2)
        + run(1, [MAIL], [A])
        + check_in("one", 2, [gap("/home/alice/a")], time=at(1))
    )
    history.record(lines)
    for table in ("ai_tools", "ai_tools_findings", "ai_tools_coverage", "ai_tools_changes"):
        assert history.rows(f"SELECT * FROM {table}") == query_logs(
            f"SELECT * FROM {table}", write_log(tmp_path / "l", lines)
        )


@pytest.mark.parametrize(("hours", "changes"), [(2, []), (9, []), (30, ["added", "removed"])])
def test_a_gap_between_two_reports_removes_nothing(history, hours, changes):
    listed = [{"kind": "agents", "username": "alice", "status": "supported"}]
    reports = [snapshot("one", listed, query="gaps", time=int(at(0, each))) for each in (0, 0.5, 1.5, hours + 0.5)]
    runs = run(0, [A, MAIL]) + run(1, [], [MAIL], time=at(0, 1)) + run(2, [MAIL], time=at(0, hours))
    history.record(runs + [line for report in reports for line in report])
    assert [change for _, change, _ in history.changes()] == changes
