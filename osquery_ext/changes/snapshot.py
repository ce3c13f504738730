"""What a snapshot holds, how it is taken, and its file."""

import dataclasses
import datetime
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from collectors.analysis.advisories import ADVISORY_FLAGS
from collectors.catalog.validation import build
from collectors.model import Kind, Severity
from osquery_ext.detail import detail_value, listed, parse_detail
from osquery_ext.groups import grouped
from osquery_ext.tables.call import RowSource, all_rows
from osquery_ext.tables.columns import BROWSERS, COVERAGE, FINDINGS, TOOLS, Row

FORMAT = "ai-tools-snapshot"
FORMAT_VERSION = 1
NO_INDEX = "no_index"

CODE_FINDINGS = frozenset({"remote_code", "obfuscated_code", "dynamic_code", "encoded_data", "remote_hosts"})
_CODE_DETAIL = ("code_analysis", "code_sha256", "remote_hosts", "code_files")
_FINDING_COLUMNS = ("finding", "severity", "evidence", "advisory")
_GAP_COLUMNS = ("kind", "username", "reason", "path", "environment")
_COLUMNS = (
    *("id", "kind", "name", "identifier", "category", "source", "username", "path", "version", "purl", "endpoint"),
    *("enabled", "sha256", "fingerprint", "risk_flags", "verdict", "environment"),
)


class SnapshotError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Observation:
    finding: str
    severity: Severity
    evidence: str
    advisory: str = ""


@dataclass(frozen=True, slots=True)
class Code:
    """What code analysis saw, and in which version. It outlives snapshots that are taken without it."""

    version: str
    sha256: str
    """Empty when the analysis was partial."""
    hosts: tuple[str, ...]
    findings: tuple[Observation, ...]


@dataclass(frozen=True, slots=True)
class Gap:
    kind: str
    username: str
    reason: str
    path: str
    environment: str = ""


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    kind: Kind
    name: str
    identifier: str
    category: str
    source: str
    username: str
    path: str
    version: str
    purl: str
    endpoint: str
    enabled: str
    sha256: str
    fingerprint: str
    risk_flags: str
    verdict: str
    detail: Mapping[str, str]
    findings: tuple[Observation, ...]
    read_at: str
    code: Code | None
    hidden_by: Gap | None
    """Set when this is an earlier reading, carried forward."""
    environment: str = ""

    @property
    def launch(self) -> list[str]:
        """The words that start a server or hook, or its endpoint. Other items have none."""
        if self.kind != "mcp_server" and self.category != "hook":
            return []
        command = self.detail.get("command", "")
        return [command, *listed(self.detail.get("args", ""))] if command else [self.endpoint]


@dataclass(frozen=True, slots=True)
class Snapshot:
    format: str
    version: int
    taken_at: str
    deep: bool
    users: tuple[str, ...]
    items: tuple[Item, ...]
    gaps: tuple[Gap, ...]
    environments: tuple[str, ...] = ()
    """The containers that were running."""
    profiles: tuple[str, ...] | None = None
    """The browser profiles' folders, unless they are unknown."""
    unindexed: tuple[str, ...] = ()
    """Those of them that have no whole index of extensions."""

    def to_json(self) -> str:
        return json.dumps(dataclasses.asdict(self), indent=1) + "\n"


def take_snapshot(source: RowSource, deep: bool) -> Snapshot:
    now = datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    # Connections come and go by the second. Listeners stay.
    tools = [row for row in all_rows(source, TOOLS, deep) if (row["kind"], row["source"]) != ("sockets", "established")]
    findings = grouped(all_rows(source, FINDINGS, deep), lambda row: row["id"])
    coverage, profiles = all_rows(source, COVERAGE), profiles_in(source)
    return Snapshot(
        FORMAT,
        FORMAT_VERSION,
        now,
        deep,
        tuple(sorted({row["username"] for row in coverage if not row["environment"]})),
        tuple(item_of(row, findings[row["id"]], now) for row in sorted(tools, key=lambda row: row["id"])),
        gaps_in(coverage),
        tuple(sorted({row["environment"] for row in coverage} - {""})),
        tuple(sorted({row["path"] for row in profiles})),
        unindexed_in(profiles),
    )


def profiles_in(source: RowSource) -> list[Row]:
    """With `uncertain` as a column, as the pack logs them."""
    return [row | {"uncertain": detail_value(row, "uncertain")} for row in all_rows(source, BROWSERS)]


def unindexed_in(profiles: Iterable[Row]) -> tuple[str, ...]:
    return tuple(sorted({row["path"] for row in profiles if NO_INDEX in row["uncertain"]}))


def parse_snapshot(text: str) -> Snapshot:
    """Nothing is recovered: part of a baseline would show the rest as new, and hide what has changed in it."""
    try:
        value = json.loads(text, object_hook=_with_advisory)
    except (ValueError, RecursionError):
        raise SnapshotError("not a snapshot, or a damaged one: it is not valid JSON") from None
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise SnapshotError("not a snapshot")
    if value.get("version") != FORMAT_VERSION:
        raise SnapshotError(f"a snapshot in another version of the format; this program reads {FORMAT_VERSION}")
    try:
        snapshot: Snapshot = build(Snapshot, value)
    except ValueError as error:
        raise SnapshotError(f"a damaged snapshot: {error}") from None
    if len({item.id for item in snapshot.items}) < len(snapshot.items):
        raise SnapshotError("a damaged snapshot: two items have one id")
    return snapshot


def _with_advisory(member: dict[str, object]) -> dict[str, object]:
    """Migrates a finding from a snapshot that has no `advisory` key. Its evidence starts with the advisory's id."""
    evidence = member.get("evidence")
    if member.get("finding") in tuple(ADVISORY_FLAGS) and isinstance(evidence, str):
        member.setdefault("advisory", evidence.partition(" names ")[0].partition(" / ")[0])
    return member


def gaps_in(coverage: Iterable[Row]) -> tuple[Gap, ...]:
    return tuple({Gap(*(row[column] for column in _GAP_COLUMNS)): None for row in coverage if row["reason"]})


def item_of(row: Row, finding_rows: Iterable[Row], now: str = "") -> Item:
    standing = (each for each in finding_rows if each.get("accepted") != "1")
    findings = [Observation(*(each[key] for key in _FINDING_COLUMNS)) for each in standing]  # type: ignore[arg-type]
    detail = parse_detail(row["detail"])
    analysis, digest, hosts, _ = (detail.pop(key, "") for key in _CODE_DETAIL)
    of_code = tuple(finding for finding in findings if finding.finding in CODE_FINDINGS)
    code = Code(row["version"], digest if analysis == "complete" else "", tuple(listed(hosts)), of_code)
    return Item(
        **{column: row[column] for column in _COLUMNS},  # type: ignore[arg-type]
        detail=detail,
        findings=tuple(finding for finding in findings if finding.finding not in CODE_FINDINGS),
        read_at=now,
        code=code if analysis else None,
        hidden_by=None,
    )
