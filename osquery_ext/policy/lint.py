"""Finds rules that are valid but do not do what their author meant."""

import difflib
import fnmatch
import itertools
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, get_args

from collectors.analysis.versions import parse_range
from collectors.catalog import Catalog
from collectors.catalog.findings import finding_rules
from collectors.catalog.mcp_packages import Capability, McpPackage
from collectors.catalog.product_keys import product_keys
from collectors.model import KINDS, RISK_LEVELS
from osquery_ext.policy.acceptance import OF_ADVISORIES, Acceptance
from osquery_ext.policy.conditions import (
    HASH_PATTERN,
    KINDS_WITH_SCOPE,
    MANY_VALUED_KEYS,
    MATCH_KEYS,
    Facts,
    condition,
    is_glob,
    normal_pattern,
)
from osquery_ext.policy.reading import suggestion
from osquery_ext.policy.rules import DISTRUSTED_FLAGS, HASH_KEYS, Policy, Rule, today

Vocabulary = Mapping[str, Collection[str]]

_KINDS_WITH_KEY = {
    "autonomy": {"agents"},
    "account": {"agents"},
    "endpoint_host": {"mcp_server", "sockets"},
    "capability": {"mcp_server"},
    "resource": {"mcp_server"},
    "scope": set(KINDS_WITH_SCOPE),
}
_SCOPES = (
    "user",
    "system",
    "profile",
    "project",
    "plugin",
    "bundle",
    "subagent",
    "managed",
    "session",
    "alias",
    "global",
)
# An extension's id is its store's to give, but a server's or a file's is whatever its user typed.
_KINDS_WITH_OWN_IDENTIFIER = {"mcp_server", "agent_instruction"}
# The catalog may add categories, so only a near miss of one of these is taken for a mistake.
_FIXED_CATEGORIES = ("mcp-server", "agent-instruction", "skill", "subagent", "command", "hook")
_OPEN_PATH = re.compile(r"\*|(?:[a-z]:)?[/\\](?:home|users|tmp)[/\\]", re.IGNORECASE)
_UNFORGEABLE_KEYS = {*HASH_KEYS, "purl", "endpoint_host", "product"}


class Caution(NamedTuple):
    line: int
    message: str


def vocabulary(catalog: Catalog) -> Vocabulary:
    """All values that a row can have, for the keys where those are known."""
    return {
        "kind": KINDS,
        "product": sorted(product_keys(catalog)),
        "risk_flag": sorted(name for name, rule in finding_rules(catalog).items() if rule.flag),
        "finding": sorted(finding_rules(catalog)),
        "capability": get_args(Capability),
        "scope": _SCOPES,
        "risk_level": RISK_LEVELS,
        "autonomy": ("asks", "edits", "full", "unknown"),
        "account": ("corporate", "other", "unknown"),
    }


def lint(policy: Policy, catalog: Catalog) -> list[Caution]:
    cautions, known = [], vocabulary(catalog)
    malware = {"risk_flags": "known_malicious", "risk_level": "critical", "marks": "known_malicious:critical"}
    malware |= dict.fromkeys(Policy.PLACE_COLUMNS, "\0")
    if policy.judge(malware)[0] == "allow":
        cautions.append(Caution(policy.default_line, "the default allows known malware, since no rule stops all of it"))
    first_by_name: dict[str, Rule] = {}
    for rule in policy.rules:
        messages = [
            *_dead_values(rule, known),
            *_conflicts(rule, catalog),
            *_dead_rule(rule, policy),
            *_weaknesses(rule),
        ]
        if (twin := first_by_name.setdefault(rule.name, rule)) is not rule:
            messages.append(f"has the name of the rule on line {twin.line}, so policy_rule cannot tell them apart")
        cautions += [Caution(rule.line, f"rule {rule.name} {message}") for message in messages]
    for entry in policy.acceptances:
        cautions += [Caution(entry.line, f"accept {message}") for message in _weak_acceptance(entry, known)]
    return cautions


def _weak_acceptance(entry: Acceptance, known: Vocabulary) -> Iterator[str]:
    for name in sorted(entry.findings.difference(known["finding"])):
        yield f"can never match finding {name!r}: {suggestion(name, known['finding'])}"
    if not (entry.findings and entry.fingerprints) or entry.advisories == frozenset():
        yield "can never match: it has an empty list"
    if entry.expires and entry.expires < today():
        yield f"expired on {entry.expires}"
    if entry.findings & OF_ADVISORIES and entry.advisories is None:
        yield "holds only for an item with a single advisory: list the reviewed ones under advisory"


def _dead_values(rule: Rule, known: Vocabulary) -> Iterator[str]:
    for key, patterns in rule.match.items():
        if not patterns:
            yield f"can never match: {key} is an empty list"
        for pattern in patterns:
            if fault := _fault(key, pattern, known):
                yield f"can never match {key} {pattern!r}: {fault}"


def _fault(key: str, pattern: str, known: Vocabulary) -> str:
    if pattern and key in known and not _selected(key, [pattern], known[key]):
        return suggestion(pattern, known[key])
    if key == "category" and pattern.lower() not in _FIXED_CATEGORIES and not is_glob(pattern):
        near = difflib.get_close_matches(pattern.lower(), _FIXED_CATEGORIES, n=1, cutoff=0.85)
        return f"did you mean {near[0]}?" if near else ""
    if key in HASH_KEYS and not re.fullmatch(HASH_PATTERN, pattern):
        return "expected 64 hexadecimal digits"
    if key == "version" and parse_range(pattern).is_contradictory():
        return "no version is in this range"
    if key == "endpoint_host" and ("/" in pattern or pattern.count(":") == 1):
        return "give the host alone, without scheme, port or path"
    if key == "resource" and "://" in pattern:
        return "give host[:port][/database], without a scheme"
    if key == "path" and pattern.startswith("~"):
        return "paths are whole, so write /home/*/ or */ in place of ~/"
    if key == "environment" and pattern and not pattern.lower().startswith("container:") and not is_glob(pattern):
        return 'expected container:NAME, or "" for the host itself'
    if key in ("host", "team") and not pattern:
        return "what is unknown never matches"
    if key == "purl" and not pattern.lower().startswith("pkg:") and not is_glob(pattern[:4]):
        return "a package URL starts with pkg:"
    return ""


def _conflicts(rule: Rule, catalog: Catalog) -> Iterator[str]:
    """Keys that no row satisfies together."""
    kinds = _kinds(rule)
    for key, having in _KINDS_WITH_KEY.items():
        if key in rule.match and kinds and kinds.isdisjoint(having):
            yield f"can never match: only {' and '.join(sorted(having))} rows have {key}"
    if kinds == {"mcp_server"} and (products := rule.match.get("product")):
        servers = {"", *(entry.product for entry in catalog.entries("mcp_server", McpPackage))}
        if _selected("product", products, product_keys(catalog)) and not _selected("product", products, servers):
            yield "can never match: a server's product is its own, so name its client with source"
    meanings = finding_rules(catalog)
    flags, levels = _words(rule, "risk_flag") & meanings.keys(), _words(rule, "risk_level") & set(RISK_LEVELS)
    if flags and levels:
        least = min(RISK_LEVELS.index(meanings[flag].severity) for flag in flags)
        if max(map(RISK_LEVELS.index, levels)) < least:
            yield f"can never match: a row with that flag is at least {RISK_LEVELS[least]}"


def _dead_rule(rule: Rule, policy: Policy) -> Iterator[str]:
    if rule.has_expired():
        yield f"expired on {rule.expires}"
    flags = _words(rule, "risk_flag")
    if rule.passes_over_distrusted and flags and flags <= DISTRUSTED_FLAGS:
        yield "can never match: only a sha256 or fingerprint can allow a row with that flag"
    rivals = policy.rules_for({key: rule.match[key][0].lower() for key in HASH_KEYS if rule.match.get(key)})
    earlier_rules = itertools.takewhile(lambda rival: rival is not rule, rivals)
    if cover := next((earlier for earlier in earlier_rules if _covers(earlier, rule)), None):
        yield f"can never match: rule {cover.name} on line {cover.line} takes all its rows first"


def _weaknesses(rule: Rule) -> Iterator[str]:
    levels = _words(rule, "risk_level")
    if rule.verdict != "allow":
        if "high" in levels and "critical" not in levels:
            yield "matches risk_level high but not critical: list both"
        return
    chosen = "name" in rule.match or ("identifier" in rule.match and _kinds(rule) & _KINDS_WITH_OWN_IDENTIFIER)
    if chosen and _UNFORGEABLE_KEYS.isdisjoint(rule.match):
        yield "allows by a name that a user could copy: match on fingerprint, purl, product or endpoint_host"
    if _UNFORGEABLE_KEYS.isdisjoint(rule.match) and any(map(_OPEN_PATH.match, rule.match.get("path", ()))):
        yield "allows by a path at which a user could put anything: match on fingerprint, purl or product too"
    addresses = [each.partition("/")[0].removesuffix(":*") for each in rule.match.get("resource", ())]
    for host in (*rule.match.get("endpoint_host", ()), *addresses):
        if host != "*" and (re.match(r"\*++[^.]", host) or host.endswith("*")):
            yield f"allows {host!r}, which also matches hosts that others can register"


def _covers(earlier: Rule, later: Rule) -> bool:
    if earlier.expires or (earlier.passes_over_distrusted and not later.passes_over_distrusted):
        return False
    is_choosy = earlier.verdict == "allow" and not earlier.match.keys().isdisjoint({*MANY_VALUED_KEYS, "path", "scope"})
    if (is_choosy and later.verdict != "allow") or ("resource" in earlier.match and earlier.match != later.match):
        return False
    return all(
        key in later.match and all(_pattern_covered(key, pattern, patterns) for pattern in later.match[key])
        for key, patterns in earlier.match.items()
    )


def _pattern_covered(key: str, pattern: str, covering: Sequence[str]) -> bool:
    ours, theirs = normal_pattern(key, pattern), [normal_pattern(key, other) for other in covering]
    if ours in theirs:
        return True
    if MATCH_KEYS[key].comparison != "glob" or not ours:
        return key == "version" and "*" in theirs
    # Only a `*` can stand for all that another pattern's wildcards stand for.
    return any(fnmatch.fnmatchcase(ours, other) for other in theirs if not (is_glob(ours) and set(other) & set("?[")))


def _words(rule: Rule, key: str) -> set[str]:
    return {word.lower() for word in rule.match.get(key, ())}


def _kinds(rule: Rule) -> set[str]:
    return _selected("kind", rule.match.get("kind", ["*"]), KINDS)


def _selected(key: str, patterns: Sequence[str], values: Collection[str]) -> set[str]:
    holds, selected = condition(key, patterns), set()
    for value in values:
        facts = Facts({})
        facts[key] = [value]
        if holds(facts):
            selected.add(value)
    return selected
