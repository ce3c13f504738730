"""Judges things that no host has yet."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from collectors.analysis.advisories import Advisories, Subject
from collectors.analysis.versions import VersionRange, releases_to_try, version_order
from osquery_ext.export.outcomes import FLAG_KEYS, NAMING_KEYS, Outcome, may_apply, outcome
from osquery_ext.export.shortfalls import Shortfalls
from osquery_ext.policy import Policy, Rule
from osquery_ext.policy.conditions import MATCH_KEYS, Facts
from osquery_ext.tables.columns import Row

_BY_VERSION = frozenset({"version", "purl", *FLAG_KEYS})


class Prospect(NamedTuple):
    """A thing that the policy blocks, or allows, in some versions or all."""

    name: str
    rules: tuple[str, ...]
    versions: dict[str, bool]
    """Whether that verdict holds, for rising versions that stand for all others."""
    named_versions: tuple[str, ...]
    """Those in which it holds that its rules or advisories write out."""

    @property
    def is_whole(self) -> bool:
        return all(self.versions.values())


class Foresight:
    """A thing is a row with only those columns that would be the same on any host."""

    def __init__(self, policy: Policy, advisories: Advisories, shortfalls: Shortfalls) -> None:
        self._policy, self._advisories, self._shortfalls = policy, advisories, shortfalls
        self.rules = [rule for rule in policy.rules if "fingerprint" not in rule.match and not rule.has_expired()]
        """Without those for a fingerprint, which is that of something found."""

    def patterns(self, key: str, verdict: str = "") -> list[str]:
        rules = (rule for rule in self.rules if verdict in ("", rule.verdict))
        return sorted({pattern for rule in rules for pattern in rule.match.get(key, ())})

    def blocked(self, thing: Row, name: str) -> Prospect | None:
        """A rule that names the thing blocks it despite exceptions that may apply. A broader one gives way to them."""
        outcomes = self._outcomes(thing)
        blocking = {version: each for version, each in outcomes.items() if each[0].verdict == "block"}
        is_whole = len(blocking) == len(outcomes)

        def holds(found: Outcome, is_malware: bool) -> bool:
            if not found.rule:
                return is_malware
            is_named = not (NAMING_KEYS | FLAG_KEYS).isdisjoint(found.rule.match)
            has_exception = not is_malware and any(rule.verdict == "allow" for rule in found.doubts)
            return is_named or (is_whole and not has_exception)

        held = {version: each[0].rule for version, each in blocking.items() if holds(*each)}
        return self._prospect(thing, name, outcomes, held)

    def allowed(self, thing: Row, name: str) -> Prospect | None:
        """Only by a rule that names it, and only if nothing that is unknown could take it to an earlier rule."""
        outcomes = self._outcomes(thing)
        held: dict[str, Rule | None] = {}
        for version, (found, _) in outcomes.items():
            if found.rule and found.verdict == "allow" and not NAMING_KEYS.isdisjoint(found.rule.match):
                if found.is_surely_allowed:
                    held[version] = found.rule
                else:
                    earlier = next(rule.name for rule in found.doubts if rule.verdict != "allow")
                    reason = f"admitted only once found, since rule {earlier} may come first"
                    self._shortfalls.note([found.rule.name], reason, name)
        return self._prospect(thing, name, outcomes, held)

    def mark_listed(self, thing: Row) -> None:
        """For a thing that has its entry already, because it was found."""
        self._shortfalls.weigh(found.rule.name for found, _ in self._outcomes(thing).values() if found.rule)

    def _outcomes(self, thing: Row) -> dict[str, tuple[Outcome, bool]]:
        """For each version worth trying, with whether it is malware."""
        row = {"environment": "", "version": "", **thing}
        unknown = {key for key, spec in MATCH_KEYS.items() if spec.columns[0] not in row}
        facts, fixed = Facts(row), MATCH_KEYS.keys() - unknown - _BY_VERSION
        rules = [rule for rule in self.rules if may_apply(rule, facts, fixed)]
        versions = [thing["version"]] if "version" in thing else releases_to_try(self._ranges(thing, rules))
        outcomes = {}
        for version in sorted(versions, key=version_order):
            flags = ",".join(
                finding.name for finding in self._advisories.findings(subject_of(row | {"version": version}))
            )
            is_malware = "known_malicious" in flags
            purl = f"{row['purl']}@{version}" if row.get("purl") and version else row.get("purl", "")
            level = "critical" if is_malware else ""
            whole = row | {"version": version, "purl": purl, "risk_flags": flags, "marks": flags, "risk_level": level}
            self._shortfalls.mark_listable(whole)
            outcomes[version] = outcome(self._policy, rules, whole, unknown), is_malware
        return outcomes

    def _ranges(self, thing: Row, rules: Collection[Rule]) -> list[VersionRange]:
        written = replace(self._policy, rules=tuple(rules)).version_ranges
        return [*written, *self._advisories.affected_ranges(subject_of(thing))]

    def _prospect(self, thing: Row, name: str, tried: Collection[str], held: dict[str, Rule | None]) -> Prospect | None:
        if not held:
            return None
        names = tuple(sorted({rule.name if rule else "" for rule in held.values()}))
        self._shortfalls.weigh(names)
        ranges = self._ranges(thing, [rule for rule in held.values() if rule])
        written = {bound.version for each in ranges for bounds in each.alternatives for bound in bounds}
        named = tuple(version for version in held if version in written)
        return Prospect(name, names, {version: version in held for version in tried}, named)


def subject_of(row: Row) -> Subject:
    kind, product, identifier, purl = (row.get(column, "") for column in ("kind", "product", "identifier", "purl"))
    return Subject(kind, product, identifier, purl, row.get("version", ""), row.get("sha256", ""))
