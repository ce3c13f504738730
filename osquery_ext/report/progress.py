"""Counts, host by host, what a history shows: the trend, and what is new, fixed and still open."""

import datetime
from collections import Counter, defaultdict
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from collectors.model import URGENT_LEVELS
from osquery_ext.report.grouping import product_of
from osquery_ext.report.model import Day, Movement, Moves, Progress
from osquery_ext.report.stories import Spell, opening, stories_of
from osquery_ext.tables.tool import Tool

if TYPE_CHECKING:
    from osquery_ext.history.host import RecordedHost

DAY = 24 * 3600
DEFAULT_DAYS = 30
MOST_DAYS = 366
MOST_MOVEMENTS = 2_000
MOVEMENTS_LISTED = 200
HOSTS_NAMED = 200
TONES = ("critical", "high", "block")


class Period(NamedTuple):
    """Whole UTC days, counted from 1970."""

    first: int
    last: int


def period_of(start: int, end: int, since: int | None) -> Period:
    """`start` and `end` are the history's, in Unix time."""
    last = end // DAY
    first = last - DEFAULT_DAYS + 1 if since is None else since // DAY
    return Period(min(max(first, start // DAY), last), last)


class ProgressCensus:
    def __init__(self, period: Period) -> None:
        self._period = period
        self._steps: dict[str, Counter[int]] = defaultdict(Counter)
        """How each count of the trend moves on each day."""
        self._movements: dict[str, dict[tuple[str, ...], Movement]] = {"new": {}, "fixed": {}, "still_open": {}}
        self._last_host: dict[tuple[str, tuple[str, ...]], str] = {}
        self.by_team: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, host: "RecordedHost") -> None:
        self._steps["hosts"][host.first_seen // DAY] += 1
        for story in stories_of(host.versions):
            for state, end, _ in story:
                self._steps[_tone(state)][state.valid_from // DAY] += 1
                if end:
                    self._steps[_tone(state)][end // DAY] -= 1
            self._add_story(story, host)

    def progress(self) -> Progress:
        totals = sum(self.by_team.values(), Counter[str]())
        moves = {
            name: Moves(count=totals[name], groups=sorted(groups.values(), key=_urgency)[:MOVEMENTS_LISTED])
            for name, groups in self._movements.items()
        }
        since, until = map(date_of, self._period)
        return Progress(since=since, until=until, trend=self._trend(), out_of_sight=totals["out_of_sight"], **moves)

    def _add_story(self, story: list[Spell], host: "RecordedHost") -> None:
        start, last = self._period.first * DAY, story[-1]
        if not last.end:
            first = opening(story)
            is_new = first.valid_from >= start and not _came_with_first_report(first, host)
            self._count("new" if is_new else "still_open", last.state, first.valid_from)
        # Malware's end must show even if a lesser risk stays, since its hosts have credentials to rotate.
        malware = [spell for spell in story if spell.state.risk_level == "critical"][-1:]
        state, end, successor = next((spell for spell in malware if spell.end >= start), last)
        if end and end >= start and state.unread and not successor:
            self.by_team[host.team]["out_of_sight"] += 1
        elif end and end >= start:
            self._count("fixed", state, end, _outcome(successor))

    def _count(self, status: str, state: Tool, time: int, outcome: str = "") -> None:
        self.by_team[state.team][status] += 1
        groups, day = self._movements[status], date_of(time // DAY)
        key = (_tone(state), *product_of(state), _reason(state), outcome)
        if key not in groups:
            # Malware has as much room again.
            if len(groups) >= MOST_MOVEMENTS * (1 + (_tone(state) == "critical")):
                return
            groups[key] = Movement(*key, count=0, hosts=0, hostnames=[], first=day, last=day)
        group = groups[key]
        group.count += 1
        group.first, group.last = min(group.first, day), max(group.last, day)
        if self._last_host.get((status, key)) != state.host:
            self._last_host[status, key] = state.host
            group.hosts += 1
            if len(group.hostnames) < HOSTS_NAMED:
                group.hostnames.append(state.hostname)

    def _trend(self) -> list[Day]:
        days = range(max(self._period.first, self._period.last - MOST_DAYS + 1), self._period.last + 1)
        columns = []
        for steps in (self._steps[name] for name in ("hosts", *TONES)):
            before = sum(step for day, step in steps.items() if day < days[0])
            columns.append(list(accumulate((steps[day] for day in days), initial=before))[1:])
        return [Day(date_of(day), *counts) for day, *counts in zip(days, *columns, strict=True)]


def date_of(day: int) -> str:
    return (datetime.date(1970, 1, 1) + datetime.timedelta(days=day)).isoformat()


def _tone(state: Tool) -> str:
    return state.risk_level if state.risk_level in URGENT_LEVELS else "block"


def _came_with_first_report(state: Tool, host: "RecordedHost") -> bool:
    return state.valid_from <= host.baseline_at or any(each is state for each in host.baselines)


def _outcome(successor: Tool | None) -> str:
    return "removed" if not successor else "switched off" if str(successor.enabled) == "0" else "changed"


def _reason(state: Tool) -> str:
    """Returns its worst findings, or else the rule that blocks it."""
    if state.risk_level not in URGENT_LEVELS:
        return f"policy: {state.policy_rule or 'default'}"
    marks = (mark.rpartition(":") for mark in state.marks.split(","))
    return ", ".join(name for name, _, severity in marks if severity == state.risk_level)


def _urgency(group: Movement) -> tuple[int, int, str, str]:
    return TONES.index(group.tone), -group.hosts, group.name, group.reason
