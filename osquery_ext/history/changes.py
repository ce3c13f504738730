"""A host's changes, from the states that its items had. They are judged as `diff` judges two snapshots."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from collectors.analysis.advisories import ADVISORY_FLAGS
from osquery_ext.changes.compare import Note, code_notes, notes_on, urgency_of, worst_first
from osquery_ext.changes.snapshot import Code, Item, Observation
from osquery_ext.changes.unread import code_kept
from osquery_ext.detail import listed
from osquery_ext.history.reports import Reports, as_rows
from osquery_ext.history.store import ChangeKey
from osquery_ext.logs.assessment import parse_findings
from osquery_ext.logs.feeds import CODE_FEED, RUNNING_FEED, SCAN_CODE_FEED
from osquery_ext.tables.columns import Row
from osquery_ext.tables.tool import Tool

AsItem = Callable[[Tool], Item]

_RUNNING_SECONDS = 7 * 3600
"""The interval of `ai_tools_running`, with osquery's splay."""


class TimedChange(NamedTuple):
    time: int
    change: Literal["baseline", "added", "changed", "removed"]
    tool: Tool
    """The new state, or the last one of what was removed."""
    notes: tuple[Note, ...] = ()
    reviewed: bool = False

    @property
    def key(self) -> ChangeKey:
        return self.tool.id, self.time, self.change

    @property
    def urgency(self) -> str:
        return urgency_of(self.notes)

    @property
    def what(self) -> str:
        return "; ".join(note.text for note in self.notes)


def unraised(time: int, change: Literal["baseline", "removed"], tool: Tool, as_item: AsItem) -> TimedChange:
    """It is never urgent, but it names what today's advisories say, so that the timeline shows who ever had that."""
    found = as_item(tool).findings if "known_" in tool.risk_flags else ()
    notes = (Note(f"{each.finding}: {each.evidence}") for each in found if each.finding in ADVISORY_FLAGS)
    return TimedChange(time, change, tool, tuple(notes), reviewed=change == "baseline")


def item_changes(states: list[Tool], is_baseline: bool, as_item: AsItem) -> Iterator[TimedChange]:
    """Yields what followed one item's baseline. A state that only lapsed is still the one to compare with."""
    for place, new in enumerate(states):
        old = states[place - 1] if place else None
        if old and (old.unread or old.valid_to == new.valid_from):
            if notes := notes_on(as_item(old), as_item(new)):
                yield TimedChange(new.valid_from, "changed", new, notes)
        elif old or not is_baseline:
            yield TimedChange(new.valid_from, "added", new, notes_on(None, as_item(new)))
        is_replaced = place + 1 < len(states) and states[place + 1].valid_from == new.valid_to
        if new.valid_to and not new.unread and not is_replaced:
            yield unraised(new.valid_to, "removed", new, as_item)


def with_code_changes(
    changes: Iterable[TimedChange], reports: Reports, state_at: Callable[[str, int], Tool | None]
) -> list[TimedChange]:
    """Adds what the hashes and analyses of extensions' code show. A reading that is missing says nothing."""
    found = list(changes)
    places = {(change.tool.id, change.time): place for place, change in enumerate(found) if change.change != "removed"}
    last: dict[str, Code] = {}
    hashes: dict[tuple[str, str], str] = {}
    for time, key, code in code_readings(reports):
        old, place = last.get(key), places.get((key, time))
        new = last[key] = code_kept(old, code) if old else code
        if old and (known := hashes.get((key, new.version))):
            old = dataclasses.replace(old, version=new.version, sha256=known)
        hashes[key, new.version] = new.sha256 or hashes.get((key, new.version), "")
        notes = worst_first(code_notes(old, new))
        if place is not None and (old or found[place].change == "added"):
            found[place] = found[place]._replace(notes=worst_first(found[place].notes + notes))
        elif old and notes and (tool := state_at(key, time)):
            found.append(TimedChange(time, "changed", tool, notes))
    return found


def process_changes(states: Iterable[Tool], reports: Reports, as_item: AsItem) -> Iterator[TimedChange]:
    """Processes come and go between snapshots, so only the first sighting of each of their findings is a change."""
    first = next(iter(reports.results(RUNNING_FEED)), (0,))[0]
    is_first_report = not reports.contact_before(first - _RUNNING_SECONDS)
    seen: dict[str, set[str]] = defaultdict(set)
    for tool in states:
        is_new = tool.id not in seen and str(tool.configured) != "1"
        item = as_item(tool)
        own = {each.name for each in parse_findings(tool.findings)} | {*tool.logged_flags.split(",")}
        fresh = [
            each for each in item.findings if each.finding not in seen[tool.id] and (is_new or each.finding in own)
        ]
        seen[tool.id] |= {each.finding for each in item.findings}
        if tool.valid_from == first and is_first_report:
            yield from [unraised(first, "baseline", tool, as_item)] * is_new
        elif fresh and is_new:
            yield TimedChange(tool.valid_from, "added", tool, notes_on(None, item))
        elif fresh:
            notes = notes_on(*(dataclasses.replace(item, findings=each) for each in ((), tuple(fresh))))
            yield TimedChange(tool.valid_from, "changed", tool, notes)


def code_readings(reports: Reports, hash_column: str = "code_sha256") -> Iterator[tuple[int, str, Code]]:
    """Yields each reading of an extension's code that differs from the one before, with its time and the item's id."""
    feed = SCAN_CODE_FEED if reports.is_scan else CODE_FEED
    before: set[tuple[object, ...]] = set()
    for time, rows in reports.results(feed):
        for row in as_rows(feed, [cells for cells in rows if cells not in before]):
            yield time, row["id"], _code_of(row, row.get(hash_column, ""))
        before = set(rows)


def _code_of(row: Row, digest: str) -> Code:
    found = parse_findings(row.get("findings", ""))
    observed = tuple(Observation(each.name, each.severity, each.evidence) for each in found)  # type: ignore[arg-type]
    return Code(row["version"], digest, tuple(listed(row.get("remote_hosts", ""))), observed)
