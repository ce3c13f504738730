"""`ai-tools query`: SQL without osquery."""

import argparse
import os
import re
import sys
from collections.abc import Iterable, Sequence

from osquery_ext.cli.errors import UsageError
from osquery_ext.cli.output import print_csv, print_json, print_table
from osquery_ext.cli.sources import add_source_arguments, open_source
from osquery_ext.embedded_sql import SqlError, run_sql
from osquery_ext.tables.columns import Table
from osquery_ext.tables.inventory import Inventory

NO_QUERY = 'give a query, such as "SELECT kind, name, risk_flags FROM ai_tools"'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sql", metavar="SQL", nargs="?", help="the query, or - to read it from standard input")
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="one array of objects, with every value as a string")
    forms.add_argument("--csv", action="store_true", help="comma-separated values under a header")
    add_source_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    sql = _sql(arguments)
    source = open_source(arguments)
    try:
        if isinstance(source, Inventory):
            _print(arguments, *run_sql(source, sql, source.scanner.settings.table_name))
        else:
            from osquery_ext.history.sql import query_fleet

            _print(arguments, *query_fleet(source, sql))
    except SqlError as error:
        raise UsageError(f"{error}{_hint(str(error), source.tables)}") from None
    return 0


def _sql(arguments: argparse.Namespace) -> str:
    sql: str | None = arguments.sql
    if sql is None and len(arguments.logs or ()) > 1 and not os.path.exists(arguments.logs[-1]):
        sql = arguments.logs.pop()  # `--logs` takes every word after it
    if sql is None:
        raise UsageError(NO_QUERY)
    if sql == "-" and "-" in (arguments.logs or ()):
        raise UsageError("the query and the logs cannot both come from standard input")
    return sys.stdin.read() if sql == "-" else sql


def _print(arguments: argparse.Namespace, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if not columns:
        raise UsageError(NO_QUERY)
    (print_json if arguments.json else print_csv if arguments.csv else print_table)(columns, rows)


def _hint(message: str, tables: Sequence[Table]) -> str:
    import difflib

    unknown = re.search(r"no such (table|column): \"?(?:\w+\.)?(\w+)", message)
    if not unknown:
        return ""
    if unknown[1] == "table":
        return f"; the tables are {', '.join(table.name for table in tables)}"
    names = sorted({name for table in tables for name in table.column_names} - {unknown[2]})
    close = difflib.get_close_matches(unknown[2], names, n=1)
    return f"; did you mean {close[0]}?" if close else "; `PRAGMA table_xinfo(TABLE)` lists a table's columns"
