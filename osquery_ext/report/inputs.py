"""A report reads one host at a time, from a scan or from logs."""

from typing import Protocol

from osquery_ext.groups import grouped
from osquery_ext.tables.call import RowSource, all_rows, each_row
from osquery_ext.tables.columns import COVERAGE, FINDINGS, INFO, TOOLS, Row, Table
from osquery_ext.tables.tool import Tool


class HostRows(Protocol):
    @property
    def tools(self) -> list[Tool]: ...

    def findings(self, tool: Tool) -> list[Row]: ...

    def rows(self, table: Table) -> list[Row]: ...

    def coverage(self) -> list[Row]: ...

    def info(self) -> Row:
        """With `host` and `hostname`."""


class ScannedHost:
    def __init__(self, source: RowSource, name: str, deep: bool) -> None:
        self._source, self._deep = source, deep
        self._names = {"host": name, "hostname": name}
        self._findings = grouped(each_row(source, FINDINGS, deep), lambda row: row["id"])
        self.tools = [self._as_tool(row) for row in each_row(source, TOOLS, deep)]

    def findings(self, tool: Tool) -> list[Row]:
        return self._findings[tool.id]

    def rows(self, table: Table) -> list[Row]:
        return all_rows(self._source, table, self._deep)

    def coverage(self) -> list[Row]:
        return self.rows(COVERAGE)

    def info(self) -> Row:
        return next(each_row(self._source, INFO), {}) | self._names

    def _as_tool(self, row: Row) -> Tool:
        standing = (found for found in self._findings[row["id"]] if found["accepted"] != "1")
        marks = ",".join(sorted({f"{found['finding']}:{found['severity']}" for found in standing}))
        row = row | self._names | {"marks": marks}
        return Tool(**{name: row[name] for name in Tool.__struct_fields__ if name in row})  # type: ignore[arg-type]
