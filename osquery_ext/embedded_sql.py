"""SQL without osquery: the same tables as SQLite virtual tables, with the same pushdown."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

import apsw

from osquery_ext.tables.call import Call, RowSource
from osquery_ext.tables.columns import LASTING_TOOLS_NAME, TOOLS, Row, Table

Value = str | int | float | bytes | None

_EQUALITIES = (apsw.SQLITE_INDEX_CONSTRAINT_EQ, apsw.SQLITE_INDEX_CONSTRAINT_IS)
_SHARE_OF_ROWS = {"id": 1e-5, "deep": 0.001}
"""How much a constraint lowers a plan's cost. `deep` changes the rows, so a plan that passes it must always win."""


class SqlError(Exception):
    """SQLite's own message for a wrong statement."""


class Result(NamedTuple):
    columns: list[str]
    rows: list[tuple[Value, ...]]


def run_sql(source: RowSource, sql: str, table_name: str = "") -> Result:
    """The result of the last statement that gives columns. `table_name` is one more name for the main table."""
    connection = apsw.Connection(":memory:")
    result = Result([], [])

    def start_statement(cursor: apsw.Cursor, *_: object) -> bool:
        nonlocal result
        if description := cursor.get_description():
            result = Result([name for name, _ in description], [])
        return True

    try:
        connection.execute("PRAGMA temp_store = MEMORY")
        for table in source.tables:
            module: Any = _VirtualTable(source, table)
            for name in names_of(table, table_name):
                connection.create_module(name, module, use_bestindex_object=True, eponymous_only=True, read_only=True)
        connection.exec_trace = start_statement
        # SQLite gives each cell a string of its own, and most cells repeat an earlier one.
        texts: dict[str, str] = {}
        for row in connection.execute(sql):
            result.rows.append(tuple([texts.setdefault(cell, cell) if type(cell) is str else cell for cell in row]))
    except apsw.Error as error:
        raise SqlError(str(error)) from None
    finally:
        connection.close(True)
    return result


def names_of(table: Table, table_name: str) -> set[str]:
    """Without osquery no name is taken, so the main table answers to every name that it can have there."""
    return {table.name, LASTING_TOOLS_NAME, table_name} - {""} if table.name == TOOLS.name else {table.name}


class _VirtualTable:
    """Both the module and its one table. The method names are apsw's."""

    def __init__(self, source: RowSource, table: Table) -> None:
        self.source, self.table = source, table

    def Connect(self, *_: object) -> tuple[str, "_VirtualTable"]:
        columns = (f'"{column.name}" {column.type}{" HIDDEN" * column.hidden}' for column in self.table.columns)
        return f"CREATE TABLE x({', '.join(columns)})", self

    def BestIndexObject(self, plan: apsw.IndexInfo) -> bool:
        columns, cost = self.table.columns, 1e9
        constrained: list[str] = []
        for n in range(plan.nConstraint):
            column = columns[plan.get_aConstraint_iColumn(n)] if plan.get_aConstraint_iColumn(n) >= 0 else None
            if (
                column
                and column.pushes_down
                and plan.get_aConstraint_usable(n)
                and plan.get_aConstraint_op(n) in _EQUALITIES
            ):
                constrained.append(column.name)
                plan.set_aConstraintUsage_argvIndex(n, len(constrained))
                cost *= _SHARE_OF_ROWS.get(column.name, 0.2)
        plan.idxStr = json.dumps([[columns[n].name for n in plan.colUsed if n < len(columns)], constrained])
        plan.estimatedCost = cost
        return True

    def Open(self) -> "_Cursor":
        return _Cursor(self.source, self.table)

    def Disconnect(self) -> None:
        pass

    Destroy = Disconnect


class _Cursor:
    def __init__(self, source: RowSource, table: Table) -> None:
        self._source, self._table = source, table
        self._rows: Iterator[Row] = iter(())
        self._row: Row = {}

    def Filter(self, _: int, plan: str, values: tuple[Value, ...]) -> None:
        used, constrained = json.loads(plan)
        equals = defaultdict(list)
        for name, value in zip(constrained, values, strict=True):
            equals[name].append(str(value))
        self._rows = chain.from_iterable(self._source.generate(self._table, Call(frozenset(used), equals), list))
        self.Next()

    def Next(self) -> None:
        self._row = next(self._rows, {})

    def Eof(self) -> bool:
        return not self._row

    def Rowid(self) -> int:
        return int(self._row["rowid"])

    def Column(self, number: int) -> Value:
        if number < 0:
            return self.Rowid()
        column = self._table.columns[number]
        value = self._row.get(column.name, "")
        if column.type == "INTEGER":
            return int(value) if value else None
        return value

    def Close(self) -> None:
        pass
