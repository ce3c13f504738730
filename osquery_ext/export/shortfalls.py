"""Keeps account of the rules that a target's file does not express in full."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from osquery_ext.export.outcomes import AUDIENCE_KEYS, NAMING_KEYS, is_about_advisories, may_apply
from osquery_ext.policy import Policy, Rule
from osquery_ext.policy.conditions import Facts, is_glob, normal_pattern
from osquery_ext.tables.columns import Row

SOME_VERSIONS = "it holds for some versions, which the target cannot single out"

_NAMES = NAMING_KEYS - {"sha256"}
_FIXED_BY_ENTRY = _NAMES | {"category", "version"}


class Shortfalls:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._expressed: set[str] = set()
        self._weighed: set[str] = set()
        self._listable: set[tuple[str, str]] = set()
        self._notes: dict[tuple[str, str], set[str]] = defaultdict(set)

    def weigh(self, rules: Iterable[str]) -> None:
        """For rules that decide about a thing that the target can list."""
        self._weighed.update(rules)

    def mark_listable(self, thing: Row) -> None:
        facts = Facts(thing)
        self._listable.update((key, value) for key in _NAMES & self._policy.match_keys for value in facts[key])

    def note(self, rules: Collection[str], reason: str, thing: str = "") -> None:
        self._weighed.update(rules)
        for rule in rules:
            self._notes[rule, reason].update(filter(None, [thing]))

    def mark_expressed(self, rule: Rule) -> None:
        """For a rule that a switch of the target stands for."""
        self._expressed.add(rule.name)

    def listed(self, kinds: Collection[str], visible: Collection[str], allowlist: bool) -> list[str]:
        """Returns a line for each reason. `visible` has the keys by which the target's entries can be chosen ahead."""
        live = (rule for rule in self._policy.rules if not rule.has_expired())
        own: dict[tuple[str, str], set[str]] = {
            (rule.name, each): set() for rule in live for each in self._reasons(rule, kinds, visible, allowlist)
        }
        together: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
        for (name, reason), things in (self._notes | own).items():
            together[reason, tuple(sorted(things))].append(name or "(default)")
        return [
            f"rule {', '.join(rules)}: {reason}" + (f" ({', '.join(things)})" if things else "")
            for rules, reason, things in sorted((rules, *key) for key, rules in together.items())
        ]

    def _reasons(self, rule: Rule, kinds: Collection[str], visible: Collection[str], allowlist: bool) -> Iterator[str]:
        if not any(may_apply(rule, Facts({"kind": kind}), {"kind"}) for kind in kinds):
            yield from ["about other things than the target controls"] * (rule.verdict == "block")
            return
        if rule.verdict != "block" and not allowlist and not (rule.verdict == "allow" and self._weighed):
            return
        if some := AUDIENCE_KEYS.intersection(rule.match):
            yield f"the file holds for everyone who gets it, whatever the {' or '.join(sorted(some))}"
        if rule.verdict != "block" and not allowlist:
            return
        if rule.expires:
            yield f"the file does not end with it on {rule.expires}: export again then"
        if some or rule.name in self._expressed or (rule.verdict == "review" and "fingerprint" in rule.match):
            return
        # An allowlist refuses what it does not name, so it needs no entry for a rule against something.
        needs_entries = allowlist == (rule.verdict == "allow")
        seen = {"kind", "source", "environment", *(visible if needs_entries else _FIXED_BY_ENTRY)}
        advised = [key for key in rule.match if "purl" in seen and is_about_advisories(rule, key)]
        if hidden := [key for key in rule.match if key not in seen and key not in advised]:
            yield f"only what was found counts, since the target cannot see {' or '.join(hidden)}"
        elif needs_entries and not advised:
            names = [each for key in NAMING_KEYS - {"endpoint_host"} for each in rule.match.get(key, ())]
            if rule.name not in self._weighed:
                yield "only what was found counts, since it names nothing that the target can list"
            elif NAMING_KEYS.isdisjoint(rule.match) or any(map(is_glob, names)):
                yield "only what was found or is in the catalog counts"
            if rule.name in self._weighed and (unlisted := sorted(self._unlisted(rule))):
                yield f"only what was found counts for {', '.join(unlisted)}, which the target cannot list"

    def _unlisted(self, rule: Rule) -> Iterator[str]:
        """Of the things that one rule names, the target may be able to list only some."""
        for key in _NAMES.intersection(rule.match):
            for pattern in rule.match[key]:
                is_one_entry = key == "endpoint_host" or not is_glob(pattern)
                if pattern and is_one_entry and (key, normal_pattern(key, pattern)) not in self._listable:
                    yield pattern
