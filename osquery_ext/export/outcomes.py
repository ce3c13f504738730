"""Asks a policy about a row of which only a part is known."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from collectors.analysis.advisories import ADVISORY_FLAGS
from osquery_ext.policy import Policy, Rule, Verdict
from osquery_ext.policy.conditions import Facts
from osquery_ext.tables.columns import Row

AUDIENCE_KEYS = frozenset({"username", "host", "team", "path", "scope"})
"""A target applies its file to every user and folder of every host that gets it."""

NAMING_KEYS = frozenset({"identifier", "name", "product", "purl", "endpoint_host", "sha256"})
FLAG_KEYS = frozenset({"risk_flag", "finding", "risk_level"})
_FROM_ADVISORIES = frozenset({*ADVISORY_FLAGS, "critical"})


class Outcome(NamedTuple):
    rule: Rule | None
    """The first that surely applies. None stands for the default."""
    verdict: Verdict
    doubts: list[Rule]
    """The earlier rules that may apply."""

    @property
    def is_surely_allowed(self) -> bool:
        return self.verdict == "allow" and all(rule.verdict == "allow" for rule in self.doubts)


def outcome(policy: Policy, rules: Iterable[Rule], row: Row, unknown: Collection[str]) -> Outcome:
    """Of flags that are `unknown`, the row still has those that advisories give."""
    facts = Facts(row)
    doubts: list[Rule] = []
    for rule in rules:
        known = set(_known_keys(rule, facts, unknown))
        if len(known) == len(rule.match):
            if rule.applies_to(facts):
                return Outcome(rule, rule.verdict, doubts)
        elif _reduced(rule, known).applies_to(facts):
            doubts.append(rule)
    return Outcome(None, policy.default, doubts)


def for_team(policy: Policy, team: str) -> Policy:
    """The policy as it reads where every host is of this team."""
    facts = Facts({"team": team})
    ours = (rule for rule in policy.rules if may_apply(rule, facts, {"team"}))
    return replace(policy, rules=tuple(_reduced(rule, rule.match.keys() - {"team"}) for rule in ours))


def may_apply(rule: Rule, facts: Facts, keys: Collection[str]) -> bool:
    """Going by these keys alone."""
    return all(holds(facts) or facts.is_unknown(key) for key, holds in rule.conditions.items() if key in keys)


def is_about_advisories(rule: Rule, key: str) -> bool:
    return key in FLAG_KEYS and _FROM_ADVISORIES.issuperset(map(str.lower, rule.match[key]))


def _known_keys(rule: Rule, facts: Facts, unknown: Collection[str]) -> Iterator[str]:
    for key, holds in rule.conditions.items():
        if key not in unknown:
            is_known = not facts.is_unknown(key) or holds(facts)
        else:
            is_known = key in FLAG_KEYS and rule.verdict != "allow" and (is_about_advisories(rule, key) or holds(facts))
        if is_known:
            yield key


def _reduced(rule: Rule, keys: Collection[str]) -> Rule:
    kept = {key: holds for key, holds in rule.conditions.items() if key in keys}
    return replace(rule, match={key: rule.match[key] for key in kept}, conditions=kept)
