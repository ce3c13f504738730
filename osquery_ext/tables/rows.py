"""Turns a scan's results into rows of strings. Costly columns are computed only when a query uses them."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import repeat
from typing import get_args

from msgspec.structs import replace

from collectors.catalog import Catalog
from collectors.catalog.findings import finding_rules
from collectors.catalog.threat_ids import threat_columns
from collectors.host.paths import native
from collectors.model import RISK_LEVELS, Account, BrowserProfile, DetailValue, Finding, Kind, Layer, Problem, System
from collectors.scan.assessment import severity_of, summarise
from collectors.scan.package_trees import paths_of, tree_detail
from collectors.scan.redaction import clean
from collectors.scan.results import Item, Section, digest_of
from osquery_ext.policy import Policy
from osquery_ext.policy.acceptance import accepted_advice
from osquery_ext.tables.columns import Row
from osquery_ext.tables.detail import detail_json
from osquery_ext.tables.packages import member_rows

RATED_KINDS: frozenset[Kind] = frozenset({"browser_extension", "ide_plugins"})


@dataclass(frozen=True, slots=True)
class RowMaker:
    system: System
    catalog: Catalog
    policy: Policy | None
    detail_bytes: int
    columns: frozenset[str]
    deep: bool
    place: Mapping[str, str]
    """The host's `hostname` and `team`, if the policy asks for them."""

    def tools(self, items: Iterable[Item]) -> Iterator[Row]:
        policy, rules = self.policy if "verdict" in self.columns else None, finding_rules(self.catalog)
        for item in map(self._less_accepted, items) if self.policy and self.policy.accepts else items:
            row = self._tool(item)
            if policy:
                row |= self.place
                if "marks" in self.columns:
                    marks = {f"{each.name}:{severity_of(each, rules)}" for each in item.findings}
                    row["marks"] = ",".join(sorted(marks))
                row["verdict"], row["policy_rule"] = policy.judge(row)
                if item.is_partial and row["verdict"] == "allow":
                    row["verdict"], row["policy_rule"] = "review", ""
            yield row

    def findings(self, items: Iterable[Item]) -> list[Row]:
        rules, with_ids = finding_rules(self.catalog), not self.columns.isdisjoint(("owasp", "atlas"))
        return [
            {
                "rowid": rowid(digest_of(item.id, *map(str, finding))),
                "id": item.id,
                "kind": item.kind,
                "name": item.record.name,
                "username": item.account.name,
                "finding": finding.name,
                "is_flag": number(rules[finding.name].flag and not reason),
                "layer": rules[finding.name].layer,
                "severity": severity_of(finding, rules),
                "path": native(finding.path or item.record.path, self.system),
                "line": number(finding.line or None),
                "evidence": finding.evidence,
                "advice": accepted_advice(reason) if reason else finding.advice or rules[finding.name].advice,
                "reference": finding.reference,
                **(threat_columns(self.catalog, item.kind, finding.name) if with_ids else {"owasp": "", "atlas": ""}),
                "accepted": "1" if reason else "0",
                "advisory": finding.advisory,
                "deep": number(self.deep),
            }
            for item in items
            if item.findings
            for finding, reason in self._with_reasons(item)
        ]

    def _less_accepted(self, item: Item) -> Item:
        if not item.findings:
            return item
        standing = tuple(finding for finding, reason in self._with_reasons(item) if not reason)
        flags, risk_level = summarise(standing, finding_rules(self.catalog))
        return replace(item, findings=standing, flags=flags, risk_level=risk_level)

    def _with_reasons(self, item: Item) -> Iterable[tuple[Finding, str]]:
        """Pairs each finding with the reason why the policy accepts it, which is empty if it stands."""
        if not (self.policy and self.policy.accepts):
            return zip(item.findings, repeat(""))
        reasons = self.policy.accepted(item.fingerprint(), item.findings, finding_rules(self.catalog))
        return zip(item.findings, reasons, strict=True)

    def packages(self, items: Iterable[Item], names: Collection[str] | None = None) -> Iterator[Row]:
        for item in items:
            if not item.tree or not item.tree.listing:
                continue
            of_item, paths = {"id": item.id, "kind": item.kind, "username": item.account.name}, list[str]()
            first_rowid = int(rowid(item.id))
            for number, row in member_rows(item.tree.listing, item.tree_matches or {}, names, "purl" in self.columns):
                if "path" in self.columns:
                    paths = paths or paths_of(item.tree)
                row["path"] = native(clean(paths[number]), self.system) if paths else ""
                row["rowid"] = str(first_rowid ^ number)
                yield row | of_item

    def coverage(self, section: Section) -> list[Row]:
        scanned = (section.status, section.reason or "", "", "")
        rows = [_coverage(section.kind, section.account, section.key, *scanned)]
        rows += self.problems(section.problems, section.kind, section.account, section.key)
        return [row | {"environment": section.environment} for row in rows] if section.environment else rows

    def problems(self, problems: Iterable[Problem], kind: str, account: Account, key: str) -> list[Row]:
        return [
            _coverage(kind, account, key, status, reason, native(path, self.system), detail)
            for reason, path, detail, status in dict.fromkeys(problems)
        ]

    def browsers(self, section: Section) -> list[Row]:
        return [self._browser(profile, section, position) for position, profile in enumerate(section.profiles)]

    def _tool(self, item: Item) -> Row:
        record = item.record
        return {
            "rowid": rowid(item.id),
            "kind": item.kind,
            "type": item.kind,
            "name": record.name,
            "identifier": record.identifier,
            "category": record.category,
            "location": record.location,
            "source": record.source,
            "version": record.version,
            "path": native(record.path, self.system),
            "endpoint": record.endpoint,
            "running": number(record.running),
            "pid": number(record.pid),
            "port": number(record.port),
            "risk_flags": item.flags,
            "sha256": item.sha256,
            "confidence": str(record.confidence),
            "evidence": ",".join(record.evidence),
            "uid": item.account.uid,
            "username": item.account.name,
            "detail": detail_json(self._detail(item), self.detail_bytes) if "detail" in self.columns else "{}",
            "id": item.id,
            "product": record.product,
            "enabled": "1" if record.enabled else "0",
            "purl": record.purl,
            "fingerprint": item.fingerprint() if "fingerprint" in self.columns else "",
            "risk_level": item.risk_level,
            "verdict": "",
            "policy_rule": "",
            "entry_line": number(record.line or None),
            "environment": item.environment,
            "deep": "1" if self.deep else "0",
        }

    def _detail(self, item: Item) -> Mapping[str, DetailValue]:
        """Adds what a tool's packages say, and for an extension the level of its worst finding in each layer."""
        detail = {**item.record.detail, **tree_detail(item.tree)} if item.tree else item.record.detail
        if item.kind not in RATED_KINDS:
            return detail
        rules, levels = finding_rules(self.catalog), dict.fromkeys(get_args(Layer), "none")
        for finding in item.findings:
            layer = rules[finding.name].layer
            levels[layer] = max(levels[layer], severity_of(finding, rules), key=RISK_LEVELS.index)
        return {**detail, **{f"{layer}_risk": level for layer, level in levels.items()}}

    def _browser(self, profile: BrowserProfile, section: Section, position: int) -> Row:
        return {
            "rowid": rowid(digest_of(section.key, profile.browser, profile.path, str(position))),
            "browser": profile.browser,
            "engine": profile.engine,
            "installed": number(profile.installed),
            "version": profile.version,
            "uid": section.account.uid,
            "username": section.account.name,
            "path": native(profile.path, self.system),
            "profile": profile.profile,
            "profile_name": profile.profile_name,
            "state": profile.state,
            "ai_extensions": str(profile.ai_extensions),
            "detail": detail_json(profile.detail, self.detail_bytes),
            "environment": section.environment,
        }


def rowid(identity: str) -> str:
    """63 bits from the end of a hash. SQLite removes an OR's repeats by rowid, by default the row's position."""
    return str(int(identity[-16:], 16) >> 1)


def _coverage(kind: str, account: Account, key: str, status: str, reason: str, path: str, detail: str) -> Row:
    return {
        "rowid": rowid(digest_of(kind, key, status, reason, path, detail)),
        "kind": kind,
        "uid": account.uid,
        "username": account.name,
        "status": status,
        "reason": reason,
        "path": path,
        "detail": detail,
        "environment": "",
    }


def number(value: int | None) -> str:
    """osquery reads an empty string in an INTEGER column as NULL."""
    return "" if value is None else f"{value:d}"
