"""A policy, and how it judges a row."""

import datetime
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from collectors.analysis.versions import VersionRange, parse_range
from collectors.catalog.findings import FindingRule
from osquery_ext.policy.acceptance import Acceptance, Seen, reasons_for
from osquery_ext.policy.conditions import DOUBTFUL_KEYS, MATCH_KEYS, Condition, Facts, Row, has_variable_host

Verdict = Literal["allow", "review", "block"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)

DISTRUSTED_FLAGS = frozenset({"sideloaded_unverified", "known_vulnerable", "known_malicious"})
"""Users can name things as they like, so only a hash can allow a row with one of these."""

HASH_KEYS = frozenset({"sha256", "fingerprint"})
_VERSION_IN_PURL = re.compile(r"[^/]@([0-9]{1,9}(?:\.[0-9]{1,9}){0,3})")
_TARGET_KEYS = frozenset({"purl", "endpoint_host"})
_PRODUCT_KEYS = frozenset({"product", "capability", "resource"})
_PLACE_KEYS = ("host", "team")


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    verdict: Verdict
    match: Mapping[str, tuple[str, ...]]
    conditions: Mapping[str, Condition]
    """One for each key of `match`."""
    line: int
    owner: str = ""
    reason: str = ""
    expires: datetime.date | None = None
    """The last day, in UTC, on which the rule applies."""

    @property
    def passes_over_distrusted(self) -> bool:
        return self.verdict == "allow" and HASH_KEYS.isdisjoint(self.match)

    @property
    def may_be_in_doubt(self) -> bool:
        return self.verdict != "allow" and not DOUBTFUL_KEYS.isdisjoint(self.match)

    def has_expired(self) -> bool:
        return self.expires is not None and self.expires < today()

    def applies_to(self, facts: Facts) -> bool:
        """One of a row's packages or endpoints is enough to block it, and it takes all of them to allow it."""
        if self.verdict == "allow":
            applies = self._holds(facts) and not self._distrusts(facts)
        else:
            applies = self._holds(facts) or (
                not _TARGET_KEYS.isdisjoint(self.match) and any(map(self._holds, facts.others))
            )
        return applies and not self.has_expired()

    def might_apply_to(self, facts: Facts) -> bool:
        """Whether every key holds or is unknown."""
        pairs = self.conditions.items()
        views = (facts,) if _TARGET_KEYS.isdisjoint(self.match) else (facts, *facts.others)
        might = any(all(holds(view) or view.is_unknown(key) for key, holds in pairs) for view in views)
        return might and not self.has_expired()

    def _holds(self, facts: Facts) -> bool:
        for holds in self.conditions.values():  # noqa: SIM110 (a generator doubles the time)
            if not holds(facts):
                return False
        return True

    def _distrusts(self, facts: Facts) -> bool:
        if not facts.detail.is_whole:
            return True
        if not self.passes_over_distrusted:
            return False
        if not DISTRUSTED_FLAGS.isdisjoint(facts["risk_flag"]):
            return True
        # Whoever starts a container is root in it, and can put a file anywhere.
        if facts.row.get("environment") and "environment" not in self.match and self.match.keys() & {"path", "scope"}:
            return True
        if _TARGET_KEYS.isdisjoint(self.match) and _PRODUCT_KEYS.isdisjoint(self.match):
            return False
        # A remote server's product is that of its host.
        trusts_host = "endpoint_host" in self.match or "purl" not in self.match
        if trusts_host and (facts.detail.runs_other_code or any(map(has_variable_host, (facts, *facts.others)))):
            return True
        if _TARGET_KEYS.isdisjoint(self.match):
            # A hook's product is its agent, whatever it fetches.
            return bool(facts.others) and facts.row.get("kind") == "mcp_server"
        return "other_" in facts.detail.truncated or not all(map(self._holds, facts.others))


@dataclass(frozen=True)
class Policy:
    default: Verdict
    rules: tuple[Rule, ...]
    sha256: str
    default_line: int = 1
    acceptances: tuple[Acceptance, ...] = ()

    PLACE_COLUMNS = frozenset({"host", "hostname", "team"})

    @cached_property
    def match_keys(self) -> frozenset[str]:
        return frozenset(key for rule in self.rules for key in rule.match)

    @cached_property
    def columns(self) -> frozenset[str]:
        """The columns of `ai_tools` that judging reads, and the fields of `Tool` such as `marks`."""
        keys = set(self.match_keys)
        if any(rule.passes_over_distrusted for rule in self.rules):
            keys.add("risk_flag")
        if keys & {"path", "scope"}:
            keys.add("environment")
        return frozenset({"kind", "detail", *(column for key in keys for column in MATCH_KEYS[key].columns)})

    @cached_property
    def version_ranges(self) -> list[VersionRange]:
        """Those that any rule names, also as the version of a purl."""
        ranges = {text for rule in self.rules for text in rule.match.get("version", ())}
        purls = " ".join(purl for rule in self.rules for purl in rule.match.get("purl", ()))
        return [parse_range(text) for text in ranges.union(_VERSION_IN_PURL.findall(purls))]

    def judge(self, row: Row) -> tuple[Verdict, str]:
        """The verdict and the rule that gave it, which is empty for the default. Rules expire: keep no answer long."""
        facts, rules = Facts(row), self.rules_for(row)
        for rule in rules:
            if rule.applies_to(facts):
                return self._allow(facts, rules, rule) if rule.verdict == "allow" else (rule.verdict, rule.name)
        if self.default != "allow":
            return self.default, ""
        return self._allow(facts, rules, None) if facts.detail.is_whole else ("review", "")

    def _allow(self, facts: Facts, rules: Sequence[Rule], allowing: Rule | None) -> tuple[Verdict, str]:
        """What is unknown earns no `allow`, so a row does not slip past an earlier rule by lacking a value."""
        for rule in rules if self._has_doubts else ():
            if rule is allowing:
                break
            if rule.may_be_in_doubt and rule.might_apply_to(facts):
                return "review", rule.name
        return "allow", allowing.name if allowing else ""

    @cached_property
    def _has_doubts(self) -> bool:
        return any(rule.may_be_in_doubt for rule in self.rules)

    @cached_property
    def accepts(self) -> dict[str, list[Acceptance]]:
        """By fingerprint."""
        index: dict[str, list[Acceptance]] = {}
        for entry in self.acceptances:
            for fingerprint in entry.fingerprints:
                index.setdefault(fingerprint, []).append(entry)
        return index

    def accepted(self, fingerprint: str, findings: Sequence[Seen], rules: Mapping[str, FindingRule]) -> list[str]:
        """Returns for each of an item's findings why it is accepted, or "" if it stands."""
        entries = [each for each in self.accepts.get(fingerprint, ()) if not each.expires or each.expires >= today()]
        return reasons_for(findings, entries, rules) if entries else [""] * len(findings)

    def place_key(self, host: str, hostname: str, team: str) -> tuple[bool, ...]:
        """Hosts with equal keys get equal verdicts for equal rows."""
        if not self._place_conditions:
            return ()
        facts = Facts({"host": host, "hostname": hostname, "team": team})
        return (*map(facts.is_unknown, _PLACE_KEYS), *(holds(facts) for holds in self._place_conditions))

    @cached_property
    def _place_conditions(self) -> list[Condition]:
        return [holds for rule in self.rules for key, holds in rule.conditions.items() if key in _PLACE_KEYS]

    def rules_for(self, row: Row) -> Sequence[Rule]:
        """Returns the rules in order, without those for other rows' hashes: a fleet records thousands of reviews."""
        named = self.named_hashes.intersection(map(row.get, HASH_KEYS))
        if not named:
            return self._general_rules
        numbers = {number for digest in ("", *named) for number in self._numbers_by_hash[digest]}
        return [self.rules[number] for number in sorted(numbers)]

    @cached_property
    def named_hashes(self) -> frozenset[str]:
        return frozenset(self._numbers_by_hash) - {""}

    @cached_property
    def _general_rules(self) -> list[Rule]:
        return [self.rules[number] for number in self._numbers_by_hash[""]]

    @cached_property
    def _numbers_by_hash(self) -> dict[str, list[int]]:
        """The rules that name no hash are under the empty one."""
        index: dict[str, list[int]] = {"": []}
        for number, rule in enumerate(self.rules):
            for digest in [value for key in HASH_KEYS for value in rule.match.get(key, ())] or [""]:
                index.setdefault(digest.lower(), []).append(number)
        return index


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()
