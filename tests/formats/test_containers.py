"""Zip archives and SQLite databases."""

import contextlib
import io
import sqlite3
import struct
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collectors.formats import sqlite
from collectors.formats.archive import Archive
from collectors.formats.document import FormatError

MIB = 1 << 20
TABLE = "CREATE TABLE items (key TEXT, value BLOB); INSERT INTO items VALUES ('a', '1'), ('b', '2');"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def database(script):
    with contextlib.closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(script)
        return connection.serialize()


def query(data, sql, parameters=(), wal=b""):
    return sqlite.query(io.BytesIO(data), sql, parameters, io.BytesIO(wal), lambda: None)


def refusal(action, *arguments):
    with pytest.raises(FormatError) as raised:
        action(*arguments)
    return raised.value.problem.reason


def corrupted(content, data):
    changed = bytearray(content)
    used = [offset for offset, byte in enumerate(content) if byte]
    for _ in range(2):
        changed[data.draw(st.sampled_from(used))] = data.draw(st.integers(0, 255))
    return bytes(changed)


def test_archive_members():
    archive = Archive(io.BytesIO(b"Cr24 header" + zipped({"d/": "", "d/a": "text", "empty": ""})), MIB)
    assert archive.names() == ["d/a", "empty"]
    assert [archive.read("d/a"), archive.read("empty"), archive.read("none")] == [b"text", b"", None]
    assert (archive.size("d/a"), archive.size("none")) == (4, 0)


def test_a_bomb_costs_only_its_member():
    archive = Archive(io.BytesIO(zipped({"bomb": bytes(2 * MIB), "fine": "x"})), MIB)
    assert refusal(archive.read, "bomb") == "too_large"
    assert archive.read("fine") == b"x"
    assert [len(chunk) for chunk in archive.chunks("bomb")] == [MIB, MIB]


def test_a_bomb_that_lies_about_its_size():
    content = zipped({"bomb": bytes(8 * MIB)}).replace(struct.pack("<I", 8 * MIB), struct.pack("<I", 10))
    assert refusal(Archive(io.BytesIO(content), MIB).read, "bomb") == "parse_error"


def test_many_members_share_one_allowance():
    archive = Archive(io.BytesIO(zipped({str(number): bytes(1000) for number in range(17)})), 1000)
    assert [len(archive.read(str(number))) for number in range(16)] == [1000] * 16
    assert refusal(archive.read, "16") == "too_large"


def test_methods_without_a_bound_are_refused():
    assert refusal(Archive(io.BytesIO(zipped({"a": "x"}, zipfile.ZIP_BZIP2)), MIB).read, "a") == "parse_error"


def test_a_huge_directory_is_refused_before_it_is_read():
    content = zipped({"a": ""})
    entry = content[content.index(b"PK\1\2") : content.index(b"PK\5\6")]
    end = struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 1, 1, len(entry) * 200_000, 0, 0)
    assert refusal(Archive, io.BytesIO(entry * 200_000 + end), MIB) == "too_large"


@given(st.data())
def test_a_corrupted_archive_is_read_or_refused(data):
    content = corrupted(zipped({"a": "text" * 20}), data)
    with contextlib.suppress(FormatError):
        assert Archive(io.BytesIO(content), MIB).read("a") in (b"text" * 20, None)


def test_an_archive_of_too_many_entries_is_refused(monkeypatch):
    monkeypatch.setattr("collectors.formats.archive.MAX_ENTRIES", 2)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as written:
        for name in "abc":
            written.writestr(name, "")
    assert refusal(Archive, stream, 100) == "too_large"


def test_query():
    assert query(database(TABLE), "SELECT value FROM items WHERE key = ?", ["b"]) == [("2",)]
    assert query(b"", "SELECT value FROM items") == []
    assert refusal(query, b"not a database", "SELECT 1") == "parse_error"
    assert refusal(query, database(TABLE), "SELECT * FROM other") == "parse_error"


def test_a_log_of_over_16_mib_is_read(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "db")) as connection:
        connection.executescript(
            f"PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0; {TABLE}"
            "CREATE TABLE chats AS SELECT zeroblob(17000000); UPDATE items SET value = 'new';"
        )
        with (tmp_path / "db").open("rb") as data, (tmp_path / "db-wal").open("rb") as wal:
            assert sqlite.query(data, "SELECT value FROM items WHERE key = 'a'", (), wal, lambda: None) == [("new",)]


def test_commits_in_the_log_count_up_to_the_first_torn_frame(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "db")) as connection:
        connection.executescript(f"PRAGMA journal_mode = WAL; {TABLE} UPDATE items SET value = 'new';")
        data, wal = (tmp_path / "db").read_bytes(), (tmp_path / "db-wal").read_bytes()
    select = "SELECT value FROM items WHERE key = 'a'"
    assert query(data, select, wal=wal) == [("new",)]
    assert query(data, select, wal=wal[:-1]) == [("1",)]
    assert query(data, select, wal=wal.replace(b"new", b"odd")) == [("1",)]


@pytest.mark.parametrize(
    "script",
    [
        "CREATE VIEW items AS WITH RECURSIVE n(value) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT value FROM n",
        "CREATE TABLE items (key, value AS (hex(zeroblob(key)))); INSERT INTO items VALUES (1)",
        "CREATE VIRTUAL TABLE items USING fts5(value)",
    ],
)
def test_no_code_in_the_file_runs(script):
    assert refusal(query, database(script), "SELECT value FROM items") == "parse_error"


def test_work_and_results_are_bounded(monkeypatch):
    data = database(TABLE + "INSERT INTO items SELECT * FROM items;" * 9)
    assert refusal(query, data, "SELECT a.key FROM items a, items b") == "limit_reached"
    assert refusal(query, data, "SELECT sum(a.value) FROM items a, items b, items c") == "limit_reached"
    monkeypatch.setattr(sqlite, "MAX_RESULT_BYTES", 1000)
    assert refusal(query, data, "SELECT * FROM items") == "too_large"


@given(st.data())
def test_a_corrupted_database_is_read_or_refused(data):
    with contextlib.suppress(FormatError):
        assert isinstance(query(corrupted(database(TABLE), data), "SELECT key FROM items"), list)
