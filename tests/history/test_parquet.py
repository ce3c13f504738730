"""`export parquet`. tests/real/test_warehouse.py has DuckDB and Spark read it."""

import errno
import os
import sys
import tracemalloc

import apsw
import pytest

from scripts.dist import sources
from tests.support.host import needs_posix, run_cli
from tests.support.logs import DAY, START, check_in, events, item
from tests.support.warehouse import as_texts, questions, recorded_fleet

pq = pytest.importorskip("pyarrow.parquet")

OVER_TIME = ("ai_tools_history", "ai_tools_findings_history", "ai_tools_packages_history", "ai_tools_access_history")
TABLES = (*OVER_TIME, "ai_tools", "ai_tools_findings", "ai_tools_changes", "ai_tools_coverage", "ai_tools_info")


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    return recorded_fleet(tmp_path_factory.mktemp("fleet"))


@pytest.fixture
def target(tmp_path):
    (tmp_path / "exports").mkdir()
    return tmp_path / "exports/today"


def export(history, target, *options):
    outcome = history.cli("export", "parquet", "-o", target, *options)
    assert (outcome.status, outcome.stdout) == (0, ""), outcome.stderr
    return {path.stem: pq.read_table(path).to_pylist() for path in target.iterdir()}


def test_each_file_has_its_tables_rows_however_they_are_grouped(fleet, target, monkeypatch):
    monkeypatch.setattr("osquery_ext.export.parquet.BATCH_ROWS", 3)
    monkeypatch.setattr("osquery_ext.export.parquet.GROUP_BYTES", 5000)
    tables = export(fleet, target)
    assert sorted(tables) == sorted(TABLES)
    for name, rows in tables.items():
        assert as_texts(row.values() for row in rows) == fleet.rows(f"SELECT * FROM {name}") != []
    footer = pq.read_metadata(target / "ai_tools_history.parquet")
    assert (footer.metadata[b"ai_tools.format"], footer.num_row_groups > 2) == (b"1", True)


def test_the_shipped_sql_gives_what_the_commands_do(fleet, target):
    database = apsw.Connection(":memory:")
    for name, rows in export(fleet, target).items():
        database.execute(f"CREATE TABLE {name} ({', '.join(rows[0])})")
        database.executemany(f"INSERT INTO {name} VALUES ({', '.join(f':{key}' for key in rows[0])})", rows)
    for sql, parameters, expected in questions(fleet):
        assert as_texts(database.execute(sql, parameters)) == expected != [], (sql, parameters)


def test_intervals_are_numbers_and_an_open_one_has_no_end(history, target):
    old, new = item("db", version="1"), item("db", version="2")
    history.record(events("a", [old]) + events("a", [new], [old], time=START + DAY, counter=1))
    tables = export(history, target)
    spans = [(row["version"], row["valid_from"], row["valid_to"]) for row in tables["ai_tools_history"]]
    assert spans == [("1", START, START + DAY), ("2", START + DAY, None)]
    assert tables["ai_tools_packages_history"] == []
    earlier = export(history, target.with_name("earlier"), "--at", "2026-05-28")["ai_tools_history"]
    assert [(row["version"], row["valid_to"]) for row in earlier] == [("1", None)]


def test_a_hosts_bad_values_fail_nothing(history, target):
    history.record(events("a", [item("db", confidence="9" * 30, enabled="yes", detail='{"cut": ')]))
    [row] = export(history, target)["ai_tools_history"]
    assert (row["name"], row["confidence"], row["enabled"], row["detail"]) == ("db", None, None, "{}")


def test_incomplete_logs_are_still_known_in_the_warehouse(history, target):
    history.record(events("a", [item("db")], counter=7) + check_in("a", 5))
    [gap] = export(history, target)["ai_tools_coverage"]
    assert (gap["host"], gap["status"], gap["reason"]) == ("a", "constrained", "not_scanned")


def test_memory_does_not_grow_with_the_rows(history, target, monkeypatch):
    monkeypatch.setattr("osquery_ext.export.parquet.BATCH_ROWS", 50)
    rows, peaks = [item(f"server-{number}", path="/p" * 500) for number in range(30)], []
    for hosts in (5, 5, 60):
        history.record([line for number in range(hosts) for line in events(f"host-{number}", rows)])
        tracemalloc.start()
        assert history.cli("export", "parquet", "-o", target.with_name(str(len(peaks)))).status == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] - peaks[1] < 55 * 30 * 1000 / 4


@needs_posix
def test_the_folder_is_private(fleet, target):
    export(fleet, target)
    assert target.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), 2), (KeyboardInterrupt(), 130)]
)
def test_a_failure_leaves_nothing(fleet, target, monkeypatch, failure, status):
    write, calls = pq.ParquetWriter.write_table, []

    def fail_at_the_third(writer, table):
        calls.append(target.exists())
        if len(calls) == 3:
            raise failure
        write(writer, table)

    monkeypatch.setattr(pq.ParquetWriter, "write_table", fail_at_the_third)
    assert fleet.cli("export", "parquet", "-o", target).status == status
    assert (calls, list(target.parent.iterdir())) == ([False] * 3, [])


def test_an_earlier_export_is_never_touched(fleet, target):
    target.mkdir()
    (target / "ai_tools_history.parquet").write_text("yesterday")
    outcome = fleet.cli("export", "parquet", "-o", target)
    assert (outcome.status, outcome.stderr) == (2, f"ai-tools: {target} exists; name a new folder\n")
    assert [path.read_text() for path in target.iterdir()] == ["yesterday"]


@pytest.mark.parametrize(
    ("call", "says"),
    [
        ("parquet --history {history}", "takes --output DIR"),
        ("parquet -o {target} --root {history}", "either --history or --logs"),
        ("parquet -o {target} --history {history} --allowlist", "no --allowlist"),
        ("parquet -o {target} --history {history} --at 2020-01-01", "nothing was written"),
        ("parquet -o {target}/below --history {history}", "below: "),
        ("cyclonedx -o {target} --history {history}", "--output is for parquet"),
    ],
)
def test_a_wrong_call_writes_nothing(fleet, target, call, says):
    outcome = run_cli("export", *(word.format(history=fleet.path, target=target) for word in call.split()))
    assert (outcome.status, says in outcome.stderr, list(target.parent.iterdir())) == (2, True, [])


def test_without_the_extra_it_says_what_to_install(fleet, target, monkeypatch):
    monkeypatch.delitem(sys.modules, "osquery_ext.export.parquet", raising=False)
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    outcome = fleet.cli("export", "parquet", "-o", target)
    assert (outcome.status, list(target.parent.iterdir())) == (2, [])
    assert "pip install '.[parquet]'" in outcome.stderr


def test_a_frozen_build_neither_holds_nor_needs_it():
    names = {*sources.own_modules(), *sources.imported_modules()}
    assert [name for name in names if "parquet" in name or "pyarrow" in name] == []
