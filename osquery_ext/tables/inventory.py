"""Answers calls of the tables from scans of one machine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from collectors.catalog import CATALOG_DATE
from collectors.host.host_name import host_name
from collectors.host.machine import Machine
from collectors.model import MACHINE, Kind
from collectors.scan.pacing import Pacer
from collectors.scan.redaction import printable, redact_problem
from collectors.scan.results import Item, KindScan, Request, Section
from collectors.scan.scanner import Scanner
from osquery_ext import __version__
from osquery_ext.configuration import Configuration
from osquery_ext.policy.rules import Policy, today
from osquery_ext.tables.access import access_rows, paired_browsers
from osquery_ext.tables.call import Batch, Call
from osquery_ext.tables.columns import (
    ACCESS,
    ACTIVITY,
    BROWSERS,
    COVERAGE,
    FINDINGS,
    INFO,
    PACKAGES,
    TABLES,
    TOOLS,
    Row,
    Table,
)
from osquery_ext.tables.rows import RATED_KINDS, RowMaker

HASH_COLUMNS = frozenset({"sha256", "fingerprint"})
JUDGED_COLUMNS = frozenset({"risk_flags", "risk_level", "marks"})
KINDS_WITH_PACKAGES: frozenset[Kind] = frozenset({"mcp_server", "agents", "agent_instruction"})
KINDS_WITH_ACTIVITY: frozenset[Kind] = frozenset({"mcp_server", "agents", "apps", "agent_instruction"})
KINDS_WITH_ACCESS: frozenset[Kind] = frozenset({"mcp_server", "agents", "apps", "ide_plugins"})
REPOSITORY = "(repository)"
MAX_KEPT_COLUMNS = 40
"""A section's two views may have this many columns together, which allows a whole one and a narrow one."""


class _ViewKey(NamedTuple):
    table: str
    columns: frozenset[str]
    deep: bool
    judged_by: object
    pack: object


class Inventory:
    tables: Sequence[Table] = TABLES

    def __init__(self, machine: Machine, configuration: Configuration, pacer: Pacer | None = None) -> None:
        self.configuration, self._machine, self._pacer = configuration, machine, pacer
        self.scanner = self._new_scanner(configuration)
        self.views: WeakKeyDictionary[Section, dict[_ViewKey, Any]] = WeakKeyDictionary()
        """The packed rows of each section, for as long as scans give that same section."""
        self._activity: WeakKeyDictionary[KindScan, dict[str, list[Row]]] = WeakKeyDictionary()

    def reconfigure(self, configuration: Configuration) -> None:
        """A new policy alone leaves the scanner, and all that it keeps, in place."""
        if configuration.knowledge is not self.configuration.knowledge:
            self.scanner = self._new_scanner(configuration)
        self.configuration = configuration

    @property
    def place(self) -> dict[str, str]:
        """The host's name and team, each empty if unknown. A repository is known to have neither of its own."""
        team = self.scanner.settings.team
        if self._machine.repository:
            return {"hostname": REPOSITORY, "team": team or REPOSITORY}
        return {"hostname": printable(host_name(self._machine)), "team": team}

    def generate(self, table: Table, call: Call, pack: Callable[[Iterable[Row]], Batch]) -> list[Batch]:
        configuration, scanner = self.configuration, self.scanner
        if not scanner.settings.tables.get(table.name, True):  # type: ignore[call-overload]
            return []
        if table is INFO:
            return [pack([_info(configuration)])]
        if table is ACTIVITY:
            return [pack(self._activity_rows(call, scanner))]
        if table is ACCESS:
            return self._access(call, pack)
        columns = _columns_needed(table, call, configuration.policy)
        place = {} if columns.isdisjoint(Policy.PLACE_COLUMNS) else self.place
        detail_bytes = scanner.settings.limits.detail_bytes
        maker = RowMaker(
            self._machine.system, scanner.catalog, configuration.policy, detail_bytes, columns, call.deep, place
        )
        scans = scanner.scan(_request(table, call, columns, scanner))
        if ids := call.values("id"):
            items = [item for scan in scans.values() for key in sorted(ids) if (item := scan.by_id.get(key))]
            return [pack(_item_rows(table, maker, items, call))]
        if table is PACKAGES and call.values("name"):
            return [pack(_item_rows(table, maker, section.items, call)) for section in _sections(table, scans)]
        judged_by = configuration.policy and (configuration.policy.sha256, today(), *place.values())  # rules can expire
        key = _ViewKey(table.name, call.columns, call.deep, judged_by, pack)
        batches = [
            self._view(section, key, lambda section: pack(_rows(table, maker, section, call)))
            for section in _sections(table, scans)
        ]
        if table is COVERAGE:
            problems = map(redact_problem, configuration.all_problems())
            batches.append(pack(maker.problems(problems, "", MACHINE, "")))
        return batches

    def _access(self, call: Call, pack: Callable[[Iterable[Row]], Batch]) -> list[Batch]:
        """Browsers are scanned only if there is an agent that could drive one."""
        scans = self.scanner.scan(Request(KINDS_WITH_ACCESS, trees=False, access=True)).values()
        if ids := call.values("id"):
            groups = [[item for scan in scans for key in sorted(ids) if (item := scan.by_id.get(key))]]
        else:
            groups = [list(section.items) for scan in scans for section in scan.sections if section.items]
        paired = {}
        if any(each.via == "browser" for items in groups for item in items for each in item.record.access):
            browsers = self.scanner.scan(Request(frozenset({"browser_extension"}), trees=False))
            paired = paired_browsers(browsers["browser_extension"].sections)
        return [pack(access_rows(items, self._machine.system, paired)) for items in groups]

    def _activity_rows(self, call: Call, scanner: Scanner) -> Iterator[Row]:
        from osquery_ext.tables.activity import activity_rows

        request = Request(call.kinds & KINDS_WITH_ACTIVITY, judged=False, trees=False, activity=True)
        for scan in scanner.scan(request).values():
            if (by_id := self._activity.get(scan)) is None:
                by_id = self._activity[scan] = activity_rows(scan.sections)
            yield from (row for key in sorted(call.values("id") or by_id) for row in by_id.get(key, ()))

    def _view(self, section: Section, key: _ViewKey, make: Callable[[Section], Batch]) -> Batch:
        """Keeps the view before it too if there is room, since a join may take turns between two."""
        views = self.views.setdefault(section, {})
        view: Batch | None = views.get(key)
        if view is None:
            for age, old in enumerate(reversed(list(views))):
                if age or len(old.columns) + len(key.columns) > MAX_KEPT_COLUMNS:
                    views.pop(old, None)
            view = views[key] = make(section)
        return view

    def _new_scanner(self, configuration: Configuration) -> Scanner:
        settings, catalog, advisories = configuration.knowledge
        return Scanner(self._machine, catalog, settings, advisories, self._pacer)


def _columns_needed(table: Table, call: Call, policy: Policy | None) -> frozenset[str]:
    columns = call.columns
    if policy and table is TOOLS and not columns.isdisjoint(("verdict", "policy_rule")):
        columns |= policy.columns | {"verdict"}
    if policy and policy.accepts and (table is FINDINGS or (table is TOOLS and columns & {*JUDGED_COLUMNS, "detail"})):
        columns |= {"fingerprint"}
    return columns


def _request(table: Table, call: Call, columns: frozenset[str], scanner: Scanner) -> Request:
    if table is BROWSERS:
        return Request(frozenset({"browser_extension"}))
    if table is PACKAGES:
        return Request(call.kinds & KINDS_WITH_PACKAGES, judged=False)
    kinds = hashed = call.kinds
    if columns.isdisjoint(HASH_COLUMNS):
        rated = kinds & RATED_KINDS if table is TOOLS and "detail" in columns else frozenset()
        judged = kinds if table is FINDINGS or not columns.isdisjoint(JUDGED_COLUMNS) else rated
        hashed = frozenset(filter(scanner.advisories.matches_by_hash, judged))
    costly = {*HASH_COLUMNS, *JUDGED_COLUMNS, "detail", "verdict", "entry_line"}
    needs_judging = table is not TOOLS or not columns.isdisjoint(costly)
    needs_trees = table is not TOOLS or not columns.isdisjoint({*JUDGED_COLUMNS, "detail", "verdict"})
    # Coverage tells of the gaps in every table, whichever of them were queried before.
    needs_activity = table is COVERAGE and scanner.settings.tables.get("ai_tools_activity", True)
    return Request(kinds, hashed, call.deep, needs_judging, needs_trees, activity=needs_activity)


def _sections(table: Table, scans: dict[Kind, KindScan]) -> list[Section]:
    sections = [section for scan in scans.values() for section in scan.sections]
    if table is COVERAGE:
        return sections
    if table is BROWSERS:
        return [section for section in sections if section.profiles]
    return [section for section in sections if section.items]


def _rows(table: Table, maker: RowMaker, section: Section, call: Call) -> Iterable[Row]:
    if table is COVERAGE:
        return maker.coverage(section)
    return maker.browsers(section) if table is BROWSERS else _item_rows(table, maker, section.items, call)


def _item_rows(table: Table, maker: RowMaker, items: Iterable[Item], call: Call) -> Iterable[Row]:
    """Returns the rows of a table that joins `ai_tools` on `id`."""
    if table is PACKAGES:
        return maker.packages(items, call.values("name"))
    return maker.tools(items) if table is TOOLS else maker.findings(items)


def _info(configuration: Configuration) -> Row:
    return {
        "rowid": "1",
        "version": __version__,
        "catalog_date": CATALOG_DATE,
        "advisories_sha256": configuration.knowledge.advisories.sha256,
        "policy_sha256": configuration.policy.sha256 if configuration.policy else "",
        "config_path": printable(configuration.path),
        "advisories_date": configuration.knowledge.advisories.date,
        "advisory_ecosystems": ",".join(configuration.knowledge.advisories.ecosystems),
    }
