"""Queries another program's SQLite database from its bytes, so that no file is opened, locked or written.

The file is untrusted: its views, triggers, virtual tables and computed columns are all code, and none of it runs.
"""

import io
import itertools
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, BinaryIO

import apsw

from collectors.formats.document import FormatError
from collectors.formats.sqlite_pages import DAMAGED, Pages, connected
from collectors.model import Problem

MAX_ROWS = 100_000
MAX_VALUE_BYTES = 2 * 1024 * 1024
MAX_RESULT_BYTES = 16 * 1024 * 1024
MAX_STEPS = 20_000_000

_STEPS_PER_CHECK = 10_000
_MAX_STATEMENT_BYTES = 100_000
_COMPUTED_ON_READ = 2

Row = tuple[Any, ...]


def query(
    stream: BinaryIO, sql: str, parameters: Sequence[str], wal: BinaryIO | None, heartbeat: Callable[[], None]
) -> list[Row]:
    """The rows of one SELECT. `wal` is the `-wal` file, where a running program's latest commits are."""
    try:
        pages = Pages(stream, wal or io.BytesIO(), heartbeat)
        if not pages.size:
            return []
        with connected(pages) as connection:
            _restrict(connection)
            _refuse_computed_columns(connection, sql, parameters)
            return _bounded(connection.execute(sql, tuple(parameters)))
    except apsw.InterruptError:
        raise FormatError(Problem("limit_reached", detail=f"a query of over {MAX_STEPS:,} steps")) from None
    except apsw.TooBigError:
        raise FormatError(Problem("too_large", detail="a value or table definition is too large")) from None
    except (apsw.Error, UnicodeDecodeError, MemoryError, OSError):
        raise FormatError(DAMAGED) from None


def _restrict(connection: apsw.Connection) -> None:
    for feature in (apsw.SQLITE_DBCONFIG_ENABLE_VIEW, apsw.SQLITE_DBCONFIG_TRUSTED_SCHEMA):
        connection.config(feature, 0)
    connection.drop_modules(None)
    connection.limit(apsw.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
    connection.limit(apsw.SQLITE_LIMIT_SQL_LENGTH, _MAX_STATEMENT_BYTES)
    connection.execute("PRAGMA temp_store = MEMORY; PRAGMA cell_size_check = ON; PRAGMA query_only = ON")
    checks = itertools.count(1)
    connection.set_progress_handler(lambda: next(checks) * _STEPS_PER_CHECK > MAX_STEPS, _STEPS_PER_CHECK)


def _refuse_computed_columns(connection: apsw.Connection, sql: str, parameters: Sequence[str]) -> None:
    """One function call in such a column can run for hours, and counts as a single step."""
    tables = set()

    def note_table(action: int, table: str | None, *_: str | None) -> int:
        if action == apsw.SQLITE_READ and table:
            tables.add(table)
        return apsw.SQLITE_OK

    connection.authorizer = note_table
    connection.execute(f"EXPLAIN {sql}", tuple(parameters)).fetchall()
    connection.authorizer = None
    for table in tables:
        quoted = table.replace('"', '""')
        if any(column[-1] == _COMPUTED_ON_READ for column in connection.execute(f'PRAGMA table_xinfo("{quoted}")')):
            raise FormatError(DAMAGED)


def _bounded(cursor: Iterator[Row]) -> list[Row]:
    rows, size = [], 0
    for row in cursor:
        rows.append(row)
        size += sum(map(sys.getsizeof, row))
        if len(rows) > MAX_ROWS:
            raise FormatError(Problem("limit_reached", detail=f"more than {MAX_ROWS:,} rows"))
        if size > MAX_RESULT_BYTES:
            raise FormatError(Problem("too_large", detail=f"rows of over {MAX_RESULT_BYTES:,} bytes"))
    return rows
