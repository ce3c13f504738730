"""Gives each record its identity, its advisories, and the flags and risk level that follow from its findings."""

from collections.abc import Iterable
from operator import attrgetter

from collectors.analysis.advisories import Advisories, Subject
from collectors.catalog.findings import FindingRule
from collectors.model import RISK_LEVELS, Account, Finding, Kind, Record
from collectors.scan.redaction import redact_account
from collectors.scan.results import Item, digest_of

ID_DIGITS = 16
_mark_of = attrgetter("name", "severity")


def judge(
    records: Iterable[Record],
    kind: Kind,
    account: Account,
    key: str,
    advisories: Advisories,
    rules: dict[str, FindingRule],
) -> tuple[Item, ...]:
    items = []
    repeats: dict[str, int] = {}
    summaries: dict[tuple[object, ...], tuple[str, str]] = {(): summarise((), rules)}
    for record in records:
        # Redaction can make two keys alike.
        repeat = repeats[record.key] = repeats.get(record.key, 0) + 1
        item_id = f"{kind}:{digest_of(key, record.key, str(repeat))[:ID_DIGITS]}"
        sha256 = record.artifact.digest if record.artifact else ""
        subject = Subject(kind, record.product, record.identifier, record.purl, record.version, sha256)
        findings = record.findings + advisories.findings(subject)
        marks: tuple[object, ...] = ()
        if findings:
            findings, marks = tuple(dict.fromkeys(findings)), tuple(map(_mark_of, findings))
            if marks not in summaries:
                summaries[marks] = summarise(findings, rules)
        flags, risk_level = summaries[marks]
        owner = redact_account(record.owner) if record.owner else account
        items.append(Item(item_id, kind, owner, record, sha256, findings, flags, risk_level))
    return tuple(items)


def summarise(findings: tuple[Finding, ...], rules: dict[str, FindingRule]) -> tuple[str, str]:
    """The sorted flags and the risk level."""
    if not findings:
        return "", "none"
    flags = sorted({finding.name for finding in findings if rules[finding.name].flag})
    return ",".join(flags), max([severity_of(finding, rules) for finding in findings], key=RISK_LEVELS.index)


def severity_of(finding: Finding, rules: dict[str, FindingRule]) -> str:
    rule = rules[finding.name]
    return rule.severity if rule.flag else finding.severity or rule.severity
