"""Logs that lack part of the inventory must not pass for a clean fleet."""

import pytest

from tests.support.host import run_cli
from tests.support.logs import START, check_in, events, item, report_of_logs, write_log

A, B, C = map(item, "abc")
WHOLE = check_in("whole", 2) + events("whole", [A, B])
ROTATED = check_in("rotated", 500) + events("rotated", [A], counter=9)
WARNING = "INCOMPLETE LOGS: for 1 of 2 hosts"


@pytest.mark.parametrize(
    "command",
    [
        ("query", "SELECT count(*) FROM ai_tools"),
        ("report",),
        ("policy", "init"),
        ("export", "chrome"),
        ("export", "cyclonedx"),
    ],
)
def test_every_command_says_so_first(host, log, command):
    def stderr(lines):
        return run_cli(*command, "--policy", host.use_policy(), "--logs", write_log(log, lines)).stderr

    assert stderr([*WHOLE, *ROTATED, "torn"]).startswith(f"ai-tools: {WARNING}")
    assert stderr(WHOLE) == ""


@pytest.mark.parametrize("lines", [ROTATED, WHOLE + ROTATED])
def test_the_summary_shows_no_total_as_whole(log, lines):
    assert run_cli("scan", "--logs", write_log(log, lines)).stdout.startswith("The true totals are unknown")
    assert run_cli("scan", "--logs", write_log(log, WHOLE)).stdout.startswith("2 items.")


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_the_report_shows_no_total_as_whole(log, form):
    text = run_cli("report", "--format", form, "--logs", write_log(log, WHOLE + ROTATED)).stdout
    assert text.index(WARNING) < text.index("The true totals are unknown.") < text.index("≥ 3")
    assert "Nothing is critical" not in text
    assert "≥" not in run_cli("report", "--format", form, "--logs", write_log(log, WHOLE)).stdout


@pytest.mark.parametrize(
    ("lines", "is_partial"),
    [
        (check_in("b", 3) + events("b", [C]), True),
        (check_in("b", 1) + events("b", [C]), False),
        (check_in("b", 3) + events("b", [C], time=START + 1), False),
        (check_in("b", 0), False),
    ],
)
def test_a_log_that_begins_inside_the_first_run(log, lines, is_partial):
    assert report_of_logs(write_log(log, WHOLE + lines))["warning"].startswith(WARNING) is is_partial
