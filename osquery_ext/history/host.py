"""One host's rows, as the tables that the commands read."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from collectors.lazy import lazy
from collectors.model import RISK_LEVELS, URGENT_LEVELS
from osquery_ext.changes.snapshot import Item, item_of
from osquery_ext.groups import grouped
from osquery_ext.history.access import access_spans
from osquery_ext.history.changes import TimedChange, item_changes, process_changes, unraised, with_code_changes
from osquery_ext.history.reports import FOR_EVER, Reports, as_rows
from osquery_ext.history.running import running_states, with_process
from osquery_ext.history.store import Erasure, Store, StoredHost
from osquery_ext.history.tables import ACCESS_HISTORY, CHANGES, FINDING_HISTORY, PACKAGE_HISTORY, TOOL_HISTORY
from osquery_ext.history.timeline import Timeline
from osquery_ext.history.trees import Trees
from osquery_ext.logs.assessment import Judge
from osquery_ext.logs.feeds import (
    ACCESS_FEED,
    BROWSERS_FEED,
    CONTACT_FEED,
    COVERAGE_FEED,
    INFO_FEED,
    RUNNING_FEED,
    Feed,
)
from osquery_ext.tables.columns import ACCESS, BROWSERS, COVERAGE, FINDINGS, INFO, PACKAGES, TOOLS, Row, Table
from osquery_ext.tables.tool import Tool

NO_BASELINE = "the logs lack some runs of ai_tools_inventory; give older logs too, or raise osquery's schedule_epoch"
NO_COVERAGE = "the logs hold no run of ai_tools_gaps, so this host's gaps are unknown"

_UNLOGGED_OF_BROWSERS = {"profile_name": "", "state": "unknown", "detail": "{}"}
_OF_A_CHANGE = ("id", "kind", "name", "version", "purl", "username")


class Viewpoint(NamedTuple):
    """What all hosts are read by."""

    store: Store
    judge: Judge
    team_decoration: str
    until: int = FOR_EVER
    reviewed_from: int = 0
    unreviewed_from: int = 0
    """Changes before these times have expired."""


class RecordedHost:
    def __init__(self, view: Viewpoint, stored: StoredHost, name: str, is_partial: bool = False) -> None:
        self.stored, self.host, self._view, self._is_partial = stored, name, view, is_partial
        self.reports = Reports(view.store.pieces(stored.id), bool(stored.is_scan), view.until)
        contacts = self.reports.last_results(CONTACT_FEED)
        self.first_seen, self.last_seen = stored.first, contacts[-1][0]
        self.decorations: dict[str, str] = {}
        for _, pairs in contacts:
            self.decorations.update(pairs)
        self.hostname = self.decorations.get("hostname", name)
        self.team = self.decorations.get("team" if stored.is_scan else view.team_decoration, "")
        self._names = {"host": name, "hostname": self.hostname}
        self._trees = Trees(self.reports, view.judge.limits)

    @property
    def baseline_at(self) -> int:
        return self._timeline.baseline_at

    @property
    def tools(self) -> list[Tool]:
        return self._present[0]

    @property
    def configured(self) -> list[Tool]:
        """The inventory's rows, without what logged processes add."""
        return self._present[1]

    @lazy
    def versions(self) -> list[Tool]:
        """Every state that an item has had, oldest first for each id."""
        return self._ended + self.configured + [tool for tool in self._processes if str(tool.configured) != "1"]

    @property
    def baselines(self) -> list[Tool]:
        """The first state of each item that was there before anything was reported."""
        return [states[0] for key, states in self._states.items() if key in self._baseline_ids]

    @lazy
    def changes(self) -> list[TimedChange]:
        """Oldest first, without baselines."""
        return [change for change in self._unexpired(self._changes()) if change.change != "baseline"]

    def findings(self, tool: Tool) -> list[Row]:
        return self._view.judge.findings(tool)

    def as_item(self, tool: Tool) -> Item:
        return item_of(tool.as_row(), self.findings(tool))

    def rows(self, table: Table) -> list[Row]:
        return list(self.stream(table))

    def stream(self, table: Table) -> Iterable[Row]:
        """Packages far outnumber the lines that log them, so rows are made one at a time."""
        judge = self._view.judge
        makers: dict[str, Callable[[], Iterable[Row]]] = {
            TOOLS.name: lambda: map(Tool.as_row, self.tools),
            FINDINGS.name: lambda: (row for tool in self.tools for row in judge.findings(tool)),
            PACKAGES.name: lambda: (row for tool in self.tools if tool.tree for row in judge.packages(tool)),
            ACCESS.name: self.access,
            BROWSERS.name: lambda: (row | _UNLOGGED_OF_BROWSERS for row in self._latest(BROWSERS_FEED)),
            COVERAGE.name: self.coverage,
            INFO.name: lambda: [self.info()],
            CHANGES.name: self._change_rows,
            TOOL_HISTORY.name: lambda: self._over_time(lambda tool: [tool.as_row()]),
            FINDING_HISTORY.name: lambda: self._over_time(judge.findings),
            PACKAGE_HISTORY.name: lambda: self._over_time(lambda tool: judge.packages(tool) if tool.tree else ()),
            ACCESS_HISTORY.name: self._access_over_time,
        }
        return makers[table.name]()

    def access(self) -> list[Row]:
        """A row lapses with its tool, as when a wiped host logs no removals, and is kept with one that is unread."""
        if ACCESS_FEED.query not in self.reports.pieces:
            return []
        return [row for row, _, end in self._access_spans() if not end]

    def coverage(self) -> list[Row]:
        """The host's own gaps, and those in its logs."""
        logged = self.reports.latest(COVERAGE_FEED)
        own = [row | self._names for row in logged or () if row["status"] != "supported" or self.stored.is_scan]
        lacking = [NO_BASELINE] * self._is_partial + [NO_COVERAGE] * (logged is None)
        # The pack logs no tree for a tool that is only running, so those do not count.
        lacking += sorted({self._trees.problem(tool) for tool in self.configured if tool.missing_tree})
        problem = {"status": "constrained", "reason": "not_scanned"}
        return own + [self._blank(COVERAGE_FEED) | problem | {"detail": why} for why in lacking]

    def info(self) -> Row:
        row = next(iter(self._latest(INFO_FEED)), None) or self._blank(INFO_FEED)
        return row | {"last_seen": str(self.last_seen), "team": self.team}

    @lazy
    def _timeline(self) -> Timeline:
        return Timeline(self.reports)

    @lazy
    def _erasures(self) -> dict[str, Erasure]:
        return self._view.store.erasures(self.stored.id) if self.stored.pruned_until else {}

    @lazy
    def _present(self) -> tuple[list[Tool], list[Tool]]:
        """Returns the rows with what is running laid over them, and those of the inventory alone."""
        held = self._timeline.current(self.last_seen)
        if RUNNING_FEED.query not in self.reports.pieces:
            return self._judged(held), held
        by_id, laid_over = {tool.id: tool for tool in held}, []
        for live in [tool for tool in running_states(self.reports, self.last_seen) if not tool.valid_to]:
            if live.id in by_id or str(live.configured) != "1":
                by_id[live.id] = with_process(by_id[live.id], live) if live.id in by_id else live
                laid_over.append(by_id[live.id])
        self._judged(held)
        self._judged(laid_over)
        return list(by_id.values()), held

    @lazy
    def _ended(self) -> list[Tool]:
        return self._judged(self._timeline.ended)

    @lazy
    def _processes(self) -> list[Tool]:
        return self._judged(running_states(self.reports, self.last_seen))

    def _judged(self, tools: list[Tool]) -> list[Tool]:
        if not tools:
            return tools
        host, hostname, team = self.host, self.hostname, self.team
        for tool in tools:
            tool.host, tool.hostname, tool.team = host, hostname, team
        for tool in tools if self._erasures else ():
            if erasure := self._erasures.get(tool.id):
                tool.first_seen = min(tool.first_seen, erasure.first_seen)
        self._trees.attach(tools)
        self._view.judge.judge(tools)
        return tools

    @lazy
    def _states(self) -> dict[str, list[Tool]]:
        return grouped(self._ended + self.configured, attrgetter("id"))

    @lazy
    def _baseline_ids(self) -> set[str]:
        """A place that could never be read has its first report later. What is dangerous there is still raised."""
        known, blindness = self._timeline.baseline_ids, self._timeline.blindness
        later = (states[0] for key, states in self._states.items() if key not in known)
        harmless = (tool for tool in later if tool.risk_level not in URGENT_LEVELS and tool.verdict != "block")
        return known | {tool.id for tool in harmless if blindness.hid_from_the_start(tool)}

    def _state_at(self, key: str, time: int) -> Tool | None:
        states = self._states.get(key, ())
        return next((tool for tool in reversed(states) if tool.valid_from <= time), None)

    def _changes(self) -> Iterator[TimedChange]:
        baseline_ids = self._baseline_ids
        of_items = (
            change
            for key, states in self._states.items()
            if states[0].valid_to or key not in baseline_ids
            for change in item_changes(states, key in baseline_ids, self.as_item)
        )
        yield from with_code_changes(of_items, self.reports, self._state_at)
        yield from process_changes(self._processes, self.reports, self.as_item)

    def _unexpired(self, changes: Iterable[TimedChange]) -> Iterator[TimedChange]:
        """A change that has become more urgent since its review, as by a new advisory, needs another."""
        view, ordered = self._view, sorted(changes, key=attrgetter("time", "tool.id"))
        reviews = view.store.reviews(self.stored.id) if ordered else {}
        for change in ordered:
            urgency, erasure = reviews.get(change.key), self._erasures.get(change.tool.id)
            is_reviewed = change.reviewed or (
                urgency and RISK_LEVELS.index(urgency) >= RISK_LEVELS.index(change.urgency)
            )
            kept_from = view.reviewed_from if is_reviewed else view.unreviewed_from
            if change.time >= kept_from and not (erasure and change.time <= erasure.until):
                yield change._replace(reviewed=bool(is_reviewed))

    def _change_rows(self) -> Iterator[Row]:
        baselines = [unraised(tool.valid_from, "baseline", tool, self.as_item) for tool in self.baselines]
        for change in self._unexpired([*baselines, *self._changes()]):
            row = self._names | {column: getattr(change.tool, column) for column in _OF_A_CHANGE}
            row |= {"time": str(change.time), "change": change.change, "urgency": change.urgency}
            yield row | {"what": change.what, "reviewed": str(int(change.reviewed))}

    def _over_time(self, rows_of: Callable[[Tool], Iterable[Row]]) -> Iterator[Row]:
        for tool in self.versions:
            span = _span(tool.valid_from, tool.valid_to)
            yield from (row | span for row in rows_of(tool))

    def _access_over_time(self) -> Iterator[Row]:
        return (row | _span(start, end) for row, start, end in self._access_spans())

    def _access_spans(self) -> Iterator[tuple[Row, int, int]]:
        for cells, start, end in access_spans(self.reports, self._states, self._is_partial):
            yield as_rows(ACCESS_FEED, [cells])[0] | self._names, start, end

    def _latest(self, feed: Feed) -> list[Row]:
        return [row | self._names for row in self.reports.latest(feed) or ()]

    def _blank(self, feed: Feed) -> Row:
        return dict.fromkeys(feed.columns, "") | self._names


def _span(start: int, end: int) -> Row:
    return {"valid_from": str(start), "valid_to": str(end or "")}
