"""Turns a host's inventory runs into the states that each item had, and when."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from msgspec.structs import replace

from osquery_ext.changes.snapshot import Gap
from osquery_ext.changes.unread import MISSING_HOME_KEPT
from osquery_ext.history.blindness import INVENTORY_SECONDS, MISSING, REPORTED_WITHIN_SECONDS, UNCONFIRMED, Blindness
from osquery_ext.history.reports import TIME, Reports
from osquery_ext.logs.feeds import COVERAGE_FEED
from osquery_ext.logs.replay import Step
from osquery_ext.tables.tool import Tool

NOT_LOGGED = Gap("", "", "not_logged", "")
"""The logs lack some or all of a run that gave every row."""
SAME_ROUND_SECONDS = 600


class _Hidden(NamedTuple):
    gap: Gap
    since: int


class Timeline:
    """A row that is out of sight keeps its last good reading, until the host shows that it is back or gone."""

    def __init__(self, reports: Reports) -> None:
        self.ended: list[Tool] = []
        """The states that are over, oldest first."""
        self.baseline_ids: set[str] = set()
        """The items that were there before anything was reported."""
        self.baseline_at = 0
        self._reports, self._replay = reports, reports.inventory()
        self._held: dict[str, Tool] = {}
        self._since: dict[str, int] = {}
        """When each held state began, unless that is `baseline_at`."""
        self._first_seen: dict[str, int] = {}
        """Only for items that have an ended state."""
        self._hidden: dict[str, _Hidden] = {}
        self._logged: dict[str, Tool] = {}
        self.blindness = Blindness(reports, self._held.values())
        self._steps = list(self._replay)
        self._follow()

    def current(self, last_contact: int) -> list[Tool]:
        """Call it once: it dates the rows themselves."""
        held, start = self._held, self.baseline_at
        for tool in held.values():
            tool.first_seen = tool.valid_from = start
            tool.last_seen = last_contact
        for key, since in self._since.items():
            held[key].first_seen, held[key].valid_from = self._first_seen.get(key, since), since
        for key, (gap, since) in self._hidden.items():
            held[key].last_seen, held[key].unread = self._seen_before(key, since), gap.reason
        return list(held.values())

    def _follow(self) -> None:
        is_all_known = False
        for place, step in enumerate(self._steps):
            if not place:
                self.baseline_at = step.time
            if not place and not step.left:
                self._held.update(step.arrived)
                self._logged.update(step.arrived)
            else:
                self._apply(step, place)
            # Where the logs begin late, a host's first whole run is the first report of most of its rows.
            if not place or (step.is_baseline and not is_all_known):
                self.baseline_ids |= step.arrived.keys() - self._first_seen.keys()
            is_all_known = is_all_known or step.is_baseline
            if self._hidden:
                self._look_again(place)

    def _apply(self, step: Step[str, Tool], place: int) -> None:
        for key, row in step.left.items():
            self._logged.pop(key, None)
            if key not in self._held and key not in self._first_seen:  # the logs lack its arrival
                self._held[key], self._since[key] = row, step.time
                self.baseline_ids.add(key)
        self._logged |= step.arrived
        is_torn = step.is_baseline and self._is_short(place)
        for key in [key for key in step.left if key in self._held and key not in step.arrived]:
            if step.is_cut:
                self._hide(key, NOT_LOGGED, step.time)
                self._end(key, step.time)
            else:
                gap = UNCONFIRMED if self._returns_at_once(key, place) else None
                self._change(key, step.time, NOT_LOGGED if is_torn else gap)
        for key in step.arrived:
            self._change(key, step.time, None)

    def _change(self, key: str, time: int, gap: Gap | None) -> None:
        old, new = self._held.get(key), self._logged.get(key)
        if old == new:
            self._hidden.pop(key, None)
        elif old and (gap := gap or self._hiding(key, time)):
            self._hide(key, gap, time)
        else:
            self._accept(key, time)

    def _hiding(self, key: str, time: int) -> Gap | None:
        old, new, hidden = self._held[key], self._logged.get(key), self._hidden.get(key)
        return self.blindness.hiding(old, new, time, hidden and hidden.gap)

    def _hide(self, key: str, gap: Gap, time: int) -> None:
        self._hidden[key] = _Hidden(gap, self._hidden[key].since if key in self._hidden else time)

    def _accept(self, key: str, time: int) -> None:
        """Takes the logs at their word."""
        if key in self._held:
            self._end(key, time, is_known=True)
        if key in self._logged:
            self._held[key], self._since[key] = self._logged[key], time

    def _end(self, key: str, time: int, is_known: bool = False) -> None:
        hidden = self._hidden.pop(key, None)
        last_seen = self._seen_before(key, hidden.since if hidden else time)
        since = self._since.pop(key, self.baseline_at)
        times = {"first_seen": self._first_seen.setdefault(key, since), "valid_from": since, "valid_to": time}
        unread = hidden.gap.reason if hidden and not is_known else ""
        self.ended.append(replace(self._held.pop(key), **times, last_seen=last_seen, unread=unread))

    def _seen_before(self, key: str, time: int) -> int:
        return max(self._reports.contact_before(time), self._since.get(key, self.baseline_at))

    def _look_again(self, place: int) -> None:
        """Goes through the reports from this run to the next. An item that is gone for good logs nothing more."""
        start, later = self._steps[place].time, self._steps[place + 1 :]
        times = {*self.blindness.times(), *map(TIME, self._reports.counts)}
        for time in sorted(time for time in times if time >= start and (not later or time < later[0].time)):
            for key, (gap, since) in [*self._hidden.items()] if self._is_current(time) else ():
                if still := self.blindness.still_hiding(self._held[key], self._logged.get(key), gap, since, time):
                    self._hide(key, still, time)
                    if still.reason == MISSING and time - since > MISSING_HOME_KEPT.total_seconds():
                        self._end(key, time)
                elif not self._is_about_to_return(key, time, later):
                    self._accept(key, time)
            if not self._hidden:
                return

    def _is_current(self, time: int) -> bool:
        """Once a gap has closed, the inventory may take an hour to log its rows again. The host's count shows that."""
        counts = self._reports.counts
        if not (place := bisect_right(counts, time, key=TIME)):
            return True
        counted_at, count = counts[place - 1]
        return time - counted_at <= SAME_ROUND_SECONDS and count == len(self._logged)

    def _is_about_to_return(self, key: str, time: int, later: list[Step[str, Tool]]) -> bool:
        soon = (step for step in later if step.time - time <= INVENTORY_SECONDS)
        return key in self._logged and not self._reports.is_scan and any(key in step.arrived for step in soon)

    def _returns_at_once(self, key: str, place: int) -> bool:
        """Whether the next run has the row as it was. A gap may then have opened and closed between two reports."""
        step, following = self._steps[place], self._steps[place + 1 : place + 2]
        if not following or self._reports.is_scan or following[0].arrived.get(key) != self._held[key]:
            return False
        # A laptop may sleep between two runs.
        reports = sum(step.time < time < following[0].time for time, _ in self._reports.all_results(COVERAGE_FEED))
        return following[0].time - step.time <= (REPORTED_WITHIN_SECONDS if reports == 1 else INVENTORY_SECONDS)

    def _is_short(self, place: int) -> bool:
        """Whether the host counted more rows, between this run and the next, than the logs hold."""
        counts, later = self._reports.counts, self._steps[place + 1 : place + 2]
        after = bisect_left(counts, self._steps[place].time, key=TIME)
        is_between = after < len(counts) and (not later or counts[after][0] < later[0].time)
        return is_between and counts[after][1] > len(self._logged)
