"""The inventory as a CycloneDX 1.6 bill of materials. It has no timestamp or serial number, so it can be compared.

A fleet's is too large for memory, so its parts are gathered in a private temporary database and written one by one.
"""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, TextIO

import apsw

from collectors.analysis.advisories import ADVISORY_FLAGS
from collectors.analysis.dependencies import members_of, topmost
from collectors.scan.results import digest_of
from osquery_ext import __version__
from osquery_ext.detail import detail_value
from osquery_ext.export.package_graph import package_references
from osquery_ext.tables.columns import Row

Element = dict[str, object]

_TYPES = {"agent_instruction": "file", "ide_plugins": "library", "browser_extension": "library"}
_OF_ONE_HOST = ("username", "path")
_FROM_DETAIL = ("package_tree", "packages_unknown")
_PROPERTIES = (
    *("kind", "category", "product", "identifier", "source", "username", "path", "endpoint", "enabled", "location"),
    *("fingerprint", "risk_flags", "risk_level", "verdict", "policy_rule", *_FROM_DETAIL),
)
_SHARED_BY_HOSTS = ("name", "version", "purl", "sha256", *(name for name in _PROPERTIES if name not in _OF_ONE_HOST))
_PLAIN_URL = re.compile(r"[a-z]+://[\w.-]+(:[0-9]+)?([/?]([\w./?&=~:@+,-]|%[0-9A-Fa-f]{2})*)?", re.ASCII)
_SCHEMA = """
PRAGMA temp_store = FILE; PRAGMA cache_size = -16384; PRAGMA journal_mode = OFF; BEGIN;
CREATE TABLE elements (reference TEXT UNIQUE, is_service, element, rows, is_open);
CREATE TABLE tools (host, id, reference, purl, PRIMARY KEY (host, id)) WITHOUT ROWID;
CREATE TABLE linked (reference TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE needs (reference, needed, PRIMARY KEY (reference, needed)) WITHOUT ROWID;
CREATE TABLE flaws (id TEXT PRIMARY KEY, url, severity, advice) WITHOUT ROWID;
CREATE TABLE affects (id, reference, PRIMARY KEY (id, reference)) WITHOUT ROWID;
"""
_ADD_ELEMENT = "INSERT INTO elements VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET rows = rows + excluded.rows"


def write_bill_of_materials(
    output: TextIO, tools: Iterable[Row], findings: Iterable[Row], coverage: Iterable[Row], packages: Iterable[Row]
) -> None:
    with contextlib.closing(apsw.Connection("")) as database:
        bill = _Bill(database)
        bill.add_tools(tools)
        bill.add_findings(findings)
        bill.add_packages(packages)
        has_gaps = any(row["status"] != "supported" and row["kind"] != "sockets" for row in coverage)
        maker = {"type": "application", "name": "ai-tools", "version": __version__}
        head = {"bomFormat": "CycloneDX", "specVersion": "1.6", "version": 1}
        output.write(json.dumps(head | {"metadata": {"tools": {"components": [maker]}}})[:-1])
        for key, elements in (
            ("components", bill.elements(are_services=False)),
            ("services", bill.elements(are_services=True)),
            ("dependencies", bill.dependencies()),
            ("vulnerabilities", bill.vulnerabilities()),
            # Nothing shows that the catalog knows every tool, so the list is never called complete.
            ("compositions", [{"aggregate": "incomplete" if has_gaps else "unknown"}]),
        ):
            output.write(f',\n"{key}": [')
            output.writelines(f"{',' * bool(count)}\n  {json.dumps(each)}" for count, each in enumerate(elements))
            output.write("\n]")
        output.write("}\n")


class _Bill:
    def __init__(self, database: apsw.Connection) -> None:
        self._run: Any = database.execute
        self._run_many: Any = database.executemany
        self._run(_SCHEMA).fetchall()

    def add_tools(self, tools: Iterable[Row]) -> None:
        """A fleet's equal rows become one. A socket is something that a component does, and not a component."""
        for row in (each for each in tools if each["kind"] != "sockets"):
            reference, shown = row["id"], row | {key: detail_value(row, key) for key in _FROM_DETAIL}
            if "host" in row:
                shown = {column: shown.get(column, "") for column in _SHARED_BY_HOSTS}
                reference = f"{row['kind']}:{digest_of(*shown.values())[:16]}"
            shown["id"], is_service = reference, _is_service(row)
            element = json.dumps(_service(shown) if is_service else _component(shown))
            is_open = bool(shown["packages_unknown"] or not shown["package_tree"])
            self._run(_ADD_ELEMENT, (reference, is_service, element, "host" in row, is_open))
            if shown["package_tree"] or any(flag in row["risk_flags"] for flag in ADVISORY_FLAGS):
                known = (row.get("host", ""), row["id"], reference, row["purl"])
                self._run("INSERT OR IGNORE INTO tools VALUES (?, ?, ?, ?)", known)

    def add_findings(self, findings: Iterable[Row]) -> None:
        for finding in findings:
            if finding["finding"] in ADVISORY_FLAGS and (tool := self._tool(finding.get("host", ""), finding["id"])):
                url = finding["reference"].rpartition(" ")[2]
                self._add_flaw(finding["advisory"], tool[0], url, finding["severity"], finding["advice"])

    def add_packages(self, packages: Iterable[Row]) -> None:
        for (host, item), rows in groupby(packages, lambda row: (row.get("host", ""), row["id"])):
            if (tool := self._tool(host, item)) and self._is_new(tool[0]):
                self._add_tree(*tool, list(rows))

    def elements(self, are_services: bool) -> Iterator[Element]:
        wanted = "SELECT element, rows FROM elements WHERE is_service = ? ORDER BY rowid"
        for text, count in self._run(wanted, (are_services,)):
            element = json.loads(text)
            if count:
                element["properties"].insert(0, {"name": "ai-tools:rows", "value": str(count)})
            yield element

    def dependencies(self) -> Iterator[Element]:
        """To CycloneDX an empty list means that nothing is needed, so an element that is not known has no entry."""
        listed = self._run(
            "SELECT reference, needed FROM elements LEFT JOIN needs USING (reference)"
            " WHERE needed IS NOT NULL OR NOT is_open ORDER BY 1, 2"
        )
        for reference, pairs in groupby(listed, itemgetter(0)):
            yield {"ref": reference, "dependsOn": [needed for _, needed in pairs if needed]}

    def vulnerabilities(self) -> Iterator[Element]:
        listed = self._run("SELECT flaws.*, reference FROM flaws JOIN affects USING (id) ORDER BY id, reference")
        for (advisory, url, severity, advice), members in groupby(listed, itemgetter(0, 1, 2, 3)):
            yield {
                "id": advisory,
                **({"source": {"url": url}} if _PLAIN_URL.fullmatch(url) else {}),
                **({"ratings": [{"severity": severity}], "recommendation": advice} if severity else {}),
                "affects": [{"ref": member[-1]} for member in members],
            }

    def _add_tree(self, tool: str, purl: str, rows: list[Row]) -> None:
        members = members_of(" ".join(row["member"] for row in rows))
        references = package_references(members, [row["purl"] for row in rows])
        # The tool's own package is the tool's component.
        if own := next((row for row in rows if row["direct"] == "1" and row["purl"] == purl), None):
            references[int(own["number"])] = tool
        needs = [(tool, references[number]) for number in topmost(members)]
        for row, member, reference in zip(rows, members, references, strict=True):
            if reference != tool:
                element = {"type": "library", "bom-ref": reference, "name": row["name"], "purl": row["purl"]}
                element |= {"version": row["version"]} if row["version"] else {}
                # A compiled program may list its packages without saying which needs which.
                is_open = member.ecosystem == "golang"
                self._run(_ADD_ELEMENT, (reference, False, json.dumps(element), 0, is_open))
                for advisory in filter(None, row["advisories"].split(",")):
                    self._add_flaw(advisory, reference)
            needs += [(reference, references[number]) for number in member.needs]
        self._run_many("INSERT OR IGNORE INTO needs VALUES (?, ?)", [pair for pair in needs if pair[0] != pair[1]])

    def _add_flaw(self, advisory: str, reference: str, url: str = "", severity: str = "", advice: str = "") -> None:
        self._run("INSERT OR IGNORE INTO flaws VALUES (?, ?, ?, ?)", (advisory, url, severity, advice))
        self._run("INSERT OR IGNORE INTO affects VALUES (?, ?)", (advisory, reference))

    def _tool(self, host: str, item: str) -> tuple[str, str] | None:
        """Returns the reference and the purl of a tool that has packages or advisories."""
        found = self._run("SELECT reference, purl FROM tools WHERE host = ? AND id = ?", (host, item)).fetchall()
        return found[0] if found else None

    def _is_new(self, tool: str) -> bool:
        return bool(self._run("INSERT OR IGNORE INTO linked VALUES (?) RETURNING 1", (tool,)).fetchall())


def _is_service(row: Row) -> bool:
    return row["kind"] == "mcp_server" and bool(row["endpoint"]) and not row["purl"]


def _component(row: Row) -> Element:
    component = {"type": _TYPES.get(row["kind"], "application"), **_common(row)}
    component |= {"version": row["version"][:1024]} if row["version"] else {}
    component |= {"purl": row["purl"]} if row["purl"] else {}
    # A server's hash is that of its config file, which is not the component.
    if row["sha256"] and row["kind"] != "mcp_server":
        component["hashes"] = [{"alg": "SHA-256", "content": row["sha256"]}]
    return component


def _service(row: Row) -> Element:
    service = {**_common(row), "x-trust-boundary": row["location"] == "remote"}
    # The schema refuses a URL with placeholders or redacted parts. `properties` has it either way.
    return service | ({"endpoints": [row["endpoint"]]} if _PLAIN_URL.fullmatch(row["endpoint"]) else {})


def _common(row: Row) -> Element:
    properties = [{"name": f"ai-tools:{column}", "value": row[column]} for column in _PROPERTIES if row.get(column)]
    return {"bom-ref": row["id"], "name": row["name"], "properties": properties}
