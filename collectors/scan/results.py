"""What a query asks of a scan, and what the scan gives back."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from collectors.analysis.dependencies import Matches
from collectors.lazy import lazy
from collectors.model import (
    Account,
    Activity,
    BrowserProfile,
    Contribution,
    Finding,
    Kind,
    PackageTree,
    Problem,
    Reason,
    Record,
    Status,
    Used,
)


class Request(NamedTuple):
    """Says which work a query needs. A scan does no more."""

    kinds: frozenset[Kind]
    hashed: frozenset[Kind] = frozenset()
    """The kinds whose artifacts must be hashed."""
    deep: bool = False
    judged: bool = True
    """False lets a collector leave out costly findings, `detail` and fingerprints. Its rows and ids stay the same."""
    trees: bool = True
    """Whether the tools' dependency trees must be read."""
    activity: bool = False
    """Whether the traces of use must be looked at."""
    access: bool = False
    """Whether records must say what they reach. It needs `judged`."""

    def with_work_of(self, other: "Request", kind: Kind) -> "Request":
        """Returns this request, with all that the other one asks for that kind."""
        more = {need: True for need in ("judged", "trees", "activity", "access") if getattr(other, need)}
        return self._replace(hashed=self.hashed | (other.hashed & {kind}), **more)  # type: ignore[arg-type]


_WITH_AGENTS_SETTINGS = ("agents", "apps", "ide_plugins")
_OF_AN_ENDPOINT = ("redirected_api", "cleartext_endpoint")


class Item(msgspec.Struct, frozen=True, gc=False):
    """A redacted record, with its id, its advisories and the risk that follows from its findings."""

    id: str
    kind: Kind
    account: Account
    record: Record
    sha256: str
    findings: tuple[Finding, ...]
    flags: str
    risk_level: str
    is_partial: bool = False
    """True if findings may be missing, as when its home timed out on a first scan. Such an item is never allowed."""
    tree: PackageTree | None = None
    tree_matches: Matches | None = None
    environment: str = ""

    def fingerprint(self) -> str:
        record = self.record
        approved = record.approves or (record.identifier, record.version)
        parts = (self.kind, *approved, self.sha256 if record.approves_artifact else "")
        if self.kind in _WITH_AGENTS_SETTINGS:
            # Whoever reviewed one gateway has not reviewed the next host that a project sends the traffic to.
            parts += tuple(sorted({each.evidence for each in record.findings if each.name in _OF_AN_ENDPOINT}))
        return digest_of(*parts)


class Section(msgspec.Struct, frozen=True, eq=False, weakref=True):
    """Holds the results of one kind for one user. While nothing in it changes, each scan gives this same object."""

    kind: Kind
    account: Account
    key: str
    """Tells this section from all others, even where two homes have one user."""
    items: tuple[Item, ...] = ()
    profiles: tuple[BrowserProfile, ...] = ()
    problems: tuple[Problem, ...] = ()
    contributions: tuple[Contribution, ...] = ()
    status: Status = "supported"
    reason: Reason | None = None
    activity: Mapping[Used, Activity] = {}
    environment: str = ""
    """Empty on the host itself, and `container:NAME` inside a running container."""

    def with_problems(self, problems: Iterable[Problem]) -> "Section":
        more = tuple(problems)
        return msgspec.structs.replace(self, problems=self.problems + more) if more else self


@dataclass(frozen=True, eq=False)
class KindScan:
    """Holds the sections of one kind from one scan, which later calls may reuse for a second."""

    sections: tuple[Section, ...]
    request: Request
    ended: float

    @lazy
    def by_id(self) -> dict[str, Item]:
        return {item.id: item for section in self.sections for item in section.items}


def digest_of(*parts: str) -> str:
    """Returns a hash of the parts. Their lengths are hashed too, so that two parts never run together."""
    text = ""
    for part in parts:
        text += f"{len(part)}:{part}" if part else "0:"
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
