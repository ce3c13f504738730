"""Sorts rows by the name under which a target knows them.

A target knows less than a policy: an id or a command, never a user or a flag. It applies to everyone, and users
choose what is in their homes, so a blocklist must not take with a blocked row one that the policy lets be. An allowlist
errs the other way: it leaves out a row sooner than admit anything that the policy does not allow.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from collectors.analysis.advisories import Advisories
from collectors.catalog import Catalog
from collectors.scan.redaction import printable
from osquery_ext.export.foresight import Foresight, Prospect
from osquery_ext.export.shortfalls import Shortfalls
from osquery_ext.policy import Policy
from osquery_ext.tables.columns import Row

Key = TypeVar("Key", bound=Hashable)
Document = dict[str, object]

_outline = operator.itemgetter("kind", "name", "source", "version", "verdict", "policy_rule")


class Unexpressed(NamedTuple):
    row: Row
    reason: str


class Verdicts:
    """What a target's file is made from, and the account of what it leaves out."""

    def __init__(
        self, rows: Iterable[Row], policy: Policy, allowlist: bool, advisories: Advisories, catalog: Catalog
    ) -> None:
        self.rows = rows
        """Read once: a fleet has too many to keep."""
        self.allowlist = allowlist
        """Whether everything that is not allowed is to be refused, seen or not."""
        self.policy, self.advisories, self.catalog = policy, advisories, catalog
        self.shortfalls = Shortfalls(policy)
        self.ahead = Foresight(policy, advisories, self.shortfalls)
        self.unexpressed: list[Unexpressed] = []
        """Blocked rows that the file does not stop, or stops only weakly, and allowed rows that it refuses."""

    def prospect(self, thing: Row, name: str) -> Prospect | None:
        """What the file should say of a thing that was not found."""
        return self.ahead.allowed(thing, name) if self.allowlist else self.ahead.blocked(thing, name)

    def note_clash(self, prospect: Prospect) -> None:
        other = "allowed" if self.allowlist else "blocked"
        self.shortfalls.note(prospect.rules, f"left out, since a row that is not {other} looks the same", prospect.name)


class InexpressibleError(Exception):
    """The target has no name for this row."""


@dataclass(slots=True)
class Group:
    """The rows that a target cannot tell apart."""

    blocked: list[Row] = field(default_factory=list)
    others: list[Row] = field(default_factory=list)

    @property
    def is_blocked(self) -> bool:
        return bool(self.blocked) and not self.others

    @property
    def allowed(self) -> list[Row]:
        return [row for row in self.others if row["verdict"] == "allow"]

    @property
    def rules(self) -> list[str]:
        return [row["policy_rule"] for row in self.blocked]

    def refused(self, reason: str) -> list[Unexpressed]:
        return [Unexpressed(row, reason) for row in self.allowed]

    def clashes(self, shared: str) -> list[Unexpressed]:
        reason = f"a row that is not blocked has the same {shared}"
        return [Unexpressed(row, reason) for row in self.blocked] if self.others else []


def select(verdicts: Verdicts, rows: Iterable[Row], key_of: Callable[[Row], Key]) -> dict[Key, Group]:
    """Of rows that differ only in their user, host or place, the first is kept."""
    groups: dict[Key, Group] = defaultdict(Group)
    seen: set[Hashable] = set()
    for row in rows:
        is_blocked = row["verdict"] == "block"
        try:
            key = key_of(row)
        except InexpressibleError as error:
            if is_blocked and (str(error), _outline(row)) not in seen:
                seen.add((str(error), _outline(row)))
                verdicts.unexpressed.append(Unexpressed(row, str(error)))
            continue
        if (key, _outline(row)) not in seen:
            seen.add((key, _outline(row)))
            (groups[key].blocked if is_blocked else groups[key].others).append(row)
    return {key: groups[key] for key in sorted(groups, key=str)}


def block_message(rules: Iterable[str]) -> str:
    """Shown to users, so it holds the administrator's words alone."""
    rule = printable(min(rules))
    return f"Blocked by your organisation's AI tools policy{f' (rule {rule})' if rule else ''}."
