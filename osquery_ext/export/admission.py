"""Asks the policy about all that an entry in a target's file would admit, not only about the rows found."""

from collections.abc import Sequence

from collectors.analysis.versions import Bound, releases_to_try
from osquery_ext.export.foresight import subject_of
from osquery_ext.export.outcomes import AUDIENCE_KEYS, outcome
from osquery_ext.export.selection import Group, Unexpressed, Verdicts
from osquery_ext.groups import grouped
from osquery_ext.policy import Policy
from osquery_ext.policy.conditions import PURL_VERSION
from osquery_ext.tables.columns import Row


def why_not_for_everyone(verdicts: Verdicts, rows: Sequence[Row], source: str = "") -> str:
    """Empty if an allowlist may admit these rows, which the target cannot tell apart. `source` is the target's own."""
    if any(row["verdict"] != "allow" for row in rows):
        return "a row that is not allowed looks the same to the target"
    if not any(_is_allowed_anywhere(verdicts.policy, row, source) for row in rows):
        return "it is allowed only for some users, hosts, places or programs"
    return ""


def admitted_versions(verdicts: Verdicts, group: Group, source: str) -> dict[str, bool]:
    """Whether the file may admit each version that was found, and each that stands for those that were not."""
    found = grouped((*group.blocked, *group.others), lambda row: row["version"])
    if verdicts.allowlist:
        admitted = {version: not why_not_for_everyone(verdicts, rows, source) for version, rows in found.items()}
    else:
        admitted = {version: all(row["verdict"] != "block" for row in rows) for version, rows in found.items()}
    models = [row for row in group.others if admitted[row["version"]]]
    ranges = list(verdicts.policy.version_ranges)
    if verdicts.allowlist:
        ranges += [each for row in models for each in verdicts.advisories.affected_ranges(subject_of(row))]
    for version in releases_to_try(ranges) - found.keys() if models else ():
        admitted[version] = any(_admits(verdicts, _at_version(row, version), source) for row in models)
    return admitted


def left_out(verdicts: Verdicts, group: Group, source: str, shared: str) -> list[Unexpressed]:
    """What to report of a group that is admitted only in part, when the target cannot say which part."""
    if verdicts.allowlist:
        reason = why_not_for_everyone(verdicts, [*group.blocked, *group.others], source)
        return group.refused(reason or "it is allowed only in some versions, which the target cannot express")
    unseen = Unexpressed(group.others[0] | {"verdict": "block"}, "other versions than those found are blocked")
    return group.clashes(shared) or [unseen]


def allows_later_versions(policy: Policy, row: Row) -> bool:
    """For a launch that fetches the newest version. A fingerprint approves only the version that was found."""
    cached = Bound(">", row["version"])
    versions = (each for each in releases_to_try(policy.version_ranges) if cached.admits(each, "editor") is not False)
    return all(policy.judge(_at_version(row, version) | {"fingerprint": ""})[0] == "allow" for version in versions)


def _admits(verdicts: Verdicts, row: Row, source: str) -> bool:
    if not verdicts.allowlist:
        # A blocklist leaves alone what no rule blocks.
        verdict, rule = verdicts.policy.judge(row)
        return verdict != "block" or not rule
    row = row | {"sha256": "", "fingerprint": ""}
    advised = [finding.name for finding in verdicts.advisories.findings(subject_of(row))]
    flags = {column: ",".join((row.get(column, ""), *advised)) for column in ("risk_flags", "marks")}
    return _is_allowed_anywhere(verdicts.policy, row | flags, source)


def _is_allowed_anywhere(policy: Policy, row: Row, source: str) -> bool:
    """A container does not read its host's files, so only the host's own environment counts."""
    row = row | {"source": source or row["source"], "environment": ""}
    return outcome(policy, policy.rules_for(row), row, AUDIENCE_KEYS).is_surely_allowed


def _at_version(row: Row, version: str) -> Row:
    return row | {"version": version, "purl": PURL_VERSION.sub(f"@{version}", row["purl"])}
