"""Decides whether an agent's file should forbid a way of running, such as with no prompts."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from collectors.catalog.agents import agents
from osquery_ext.detail import detail_value
from osquery_ext.export.outcomes import AUDIENCE_KEYS, Outcome, outcome
from osquery_ext.export.selection import Verdicts
from osquery_ext.export.things import agent_thing
from osquery_ext.policy import Rule
from osquery_ext.tables.columns import Row


class Way(NamedTuple):
    flags: tuple[str, ...]
    autonomy: str


UNATTENDED = Way(("bypass_permissions", "skip_permissions_runtime"), "full")
UNCONFINED = Way(("sandbox_disabled",), "asks")

_UNKNOWN = AUDIENCE_KEYS | {"account", "source", "purl", "version", "sha256"}


class Locks:
    """A way is forbidden if the policy blocks it before anyone has tried, or blocks a row that runs so."""

    def __init__(self, verdicts: Verdicts, product: str, *ways: Way) -> None:
        self._verdicts, self._product, self._ways = verdicts, product, ways
        self.forbidden = {way for way in ways if self._is_blocked_ahead(way)}
        # An allowlist stands for every other rule against something, but refuses only servers.
        if verdicts.allowlist and (rule := self._outcome("", "asks").rule) and rule.verdict == "block":
            verdicts.shortfalls.note([rule.name], "the file cannot stop the agent itself")

    def remaining_rows(self) -> Iterator[Row]:
        """The rows, less those that a lock alone sets right. `forbidden` is complete once they have been read."""
        for row in self._verdicts.rows:
            if (row["kind"], row["product"], row["verdict"]) == ("agents", self._product, "block"):
                ways = [way for way in self._ways if any(flag in row["risk_flags"] for flag in way.flags)]
                ways_at_fault = {way for way in ways if self._stays_blocked(row, set(ways) - {way})}
                self.forbidden |= ways_at_fault
                if ways_at_fault and not self._stays_blocked(row, ways_at_fault):
                    continue
            yield row

    def _is_blocked_ahead(self, way: Way) -> bool:
        is_blocked = False
        for flags in (*way.flags, ",".join(way.flags)):
            found = self._outcome(flags, way.autonomy)
            is_blocked |= found.verdict == "block"
            if found.rule and found.verdict == "block" and self._is_about_ways_alone(found.rule):
                self._verdicts.shortfalls.mark_expressed(found.rule)
        return is_blocked

    def _outcome(self, flags: str, autonomy: str) -> Outcome:
        row = agent_thing(agents(self._verdicts.catalog)[self._product]) | {"risk_level": "high" if flags else "none"}
        row |= {"risk_flags": flags, "marks": flags, "detail": json.dumps({"autonomy": autonomy})}
        return outcome(self._verdicts.policy, self._verdicts.ahead.rules, row, _UNKNOWN)

    def _is_about_ways_alone(self, rule: Rule) -> bool:
        covered = {"full", *(flag for way in self._ways for flag in way.flags)}
        words = [word.lower() for key in ("risk_flag", "finding", "autonomy") for word in rule.match.get(key, ())]
        return bool(words) and covered.issuperset(words)

    def _stays_blocked(self, row: Row, ways: set[Way]) -> bool:
        if not ways or detail_value(row, "allows_every_command"):
            return True
        gone = {flag for way in ways for flag in way.flags}
        flags, marks = (
            ",".join(each for each in row.get(column, "").split(",") if each.partition(":")[0] not in gone)
            for column in ("risk_flags", "marks")
        )
        autonomy = "asks" if UNATTENDED in ways else detail_value(row, "autonomy")
        detail = json.dumps({"autonomy": autonomy, "account": detail_value(row, "account")})
        locked = {"risk_flags": flags, "marks": marks, "risk_level": row["risk_level"] if flags else "none"}
        return self._verdicts.policy.judge(row | locked | {"detail": detail})[0] == "block"
