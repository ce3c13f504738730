"""Gives each record its identity, its advisories, and the flags and risk level that follow from its findings."""

import functools
from collections.abc import Iterable, Iterator

import msgspec

from collectors.analysis.advisories import Advisories, FetchedPackage, Subject
from collectors.analysis.dependencies import match_tree, tree_findings
from collectors.catalog.findings import FindingRule
from collectors.model import RISK_LEVELS, Account, Finding, Kind, Record
from collectors.scan.package_trees import Trees
from collectors.scan.redaction import redact_account
from collectors.scan.results import Item, digest_of

ID_DIGITS = 16


def assess(
    records: Iterable[Record],
    kind: Kind,
    account: Account,
    key: str,
    advisories: Advisories,
    rules: dict[str, FindingRule],
    is_partial: bool,
    trees: Trees,
) -> tuple[Item, ...]:
    """Returns an item for each redacted record. `key` names the home, and goes into each id."""
    items = []
    repeats: dict[str, int] = {}
    matches_of = functools.cache(functools.partial(match_tree, advisories))
    for record in records:
        tree = trees.get((record.key, record.package_roots)) if record.package_roots else None
        # Redaction can make two keys alike.
        repeat = repeats[record.key] = repeats.get(record.key, 0) + 1
        item_id = f"{kind}:{digest_of(key, record.key, str(repeat))[:ID_DIGITS]}"
        sha256 = record.artifact.digest if record.artifact else ""
        findings = record.findings + advisories.findings(_subject(kind, record, sha256))
        if matches := (matches_of(tree.listing) or None) if tree and tree.listing else None:
            findings += tree_findings(tree.listing if tree else "", matches, findings)
        if findings:
            findings = tuple(dict.fromkeys((*findings, *_raised_flags(findings, rules))))
        flags, risk_level = summarise(findings, rules)
        owner = redact_account(record.owner) if record.owner else account
        lacks_findings = is_partial or (bool(record.package_roots) and not tree)
        items.append(
            Item(item_id, kind, owner, record, sha256, findings, flags, risk_level, lacks_findings, tree, matches)
        )
    return tuple(items)


def _subject(kind: Kind, record: Record, sha256: str) -> Subject:
    requested, others = str(record.detail.get("requested_version") or ""), record.detail.get("other_packages")
    packages = msgspec.convert(others, tuple[FetchedPackage, ...]) if others else ()
    known = (kind, record.product, record.identifier, record.purl, record.version, sha256, requested, packages)
    return Subject(*known, any(finding.name == "sideloaded_unverified" for finding in record.findings))


def _raised_flags(findings: tuple[Finding, ...], rules: dict[str, FindingRule]) -> Iterator[Finding]:
    for finding in findings:
        if flag := rules[finding.name].flag_raised_at(severity_of(finding, rules)):
            yield finding._replace(name=flag, severity=None)


def summarise(findings: tuple[Finding, ...], rules: dict[str, FindingRule]) -> tuple[str, str]:
    """Returns the sorted flags and the risk level."""
    if not findings:
        return "", "none"
    flags = sorted({finding.name for finding in findings if rules[finding.name].flag})
    return ",".join(flags), max([severity_of(finding, rules) for finding in findings], key=RISK_LEVELS.index)


def severity_of(finding: Finding, rules: dict[str, FindingRule]) -> str:
    rule = rules[finding.name]
    return rule.severity if rule.flag else finding.severity or rule.severity
