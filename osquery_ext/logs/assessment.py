"""Judges logged rows again, by today's advisories and policy. A fleet repeats itself, so answers are kept."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

import msgspec

from collectors.analysis.advisories import ADVISORY_FLAGS, Subject
from collectors.analysis.dependencies import THROUGH, Matches, match_tree, tree_findings
from collectors.catalog.findings import FindingRule, finding_rules
from collectors.catalog.threat_ids import threat_columns
from collectors.model import RISK_LEVELS, Finding
from collectors.scan.assessment import severity_of
from collectors.scan.package_trees import tree_id
from osquery_ext.configuration import Configuration
from osquery_ext.policy import Policy
from osquery_ext.policy.acceptance import accepted_advice
from osquery_ext.policy.detail import read_detail, read_scope
from osquery_ext.policy.rules import HASH_KEYS
from osquery_ext.tables.columns import Row
from osquery_ext.tables.packages import member_rows
from osquery_ext.tables.tool import Tool

OF_AN_ADVISORY = frozenset({*ADVISORY_FLAGS, "vulnerable_dependency"})
FROM_ADVISORIES = OF_AN_ADVISORY | {"unknown_version"}
CACHE_SIZE = 1 << 14
TREES_KEPT = 64
LARGEST_KEPT = 1000
"""The rows of a tree with more packages are made again for each tool."""

Mark = tuple[str, str]
"""A finding's name and severity."""


class Logged(NamedTuple):
    """One member of the pack's `findings` column."""

    name: str
    severity: str
    path: str = ""
    evidence: str = ""
    reference: str = ""
    advisory: str = ""
    """The pack does not log this. Today's advisories give it."""
    advice: str = ""
    line: str = ""
    """Only a recorded scan has it."""
    more_advisories: tuple[str, ...] = ()


_decode_findings = msgspec.json.Decoder(list[Logged]).decode
_OF_A_DEPENDENCY = re.compile(r"\(([^\s(),]++), [a-z]++[,)]")
_WORD = re.compile(r"[^\s/?=#]++")
_SUBJECT = ("kind", "product", "identifier", "purl", "version")


class Judge:
    def __init__(self, configuration: Configuration) -> None:
        self.limits = configuration.knowledge.settings.limits
        self._catalog = configuration.knowledge.catalog
        self._rules = finding_rules(self._catalog)
        advisories, policy = configuration.knowledge.advisories, configuration.policy
        cached = functools.lru_cache(CACHE_SIZE)
        self._advised = cached(advisories.findings)
        self._withdrawn_among = advisories.withdrawn_among
        self._matches: Callable[[str], Matches] = functools.lru_cache(TREES_KEPT)(
            functools.partial(match_tree, advisories)
        )
        self._members = functools.lru_cache(TREES_KEPT)(self._member_rows)
        self._summary = cached(self._summarise)
        self._named_hashes = {digest for advisory in advisories.entries for digest in advisory.sha256}
        self._policy, self._accepts = policy, policy.accepts if policy else {}
        self._named_hashes |= {*self._accepts, *(policy.named_hashes if policy else ())}
        self._reads_scope = bool(policy and "scope" in policy.match_keys)
        self._policy_columns = policy.columns if policy else frozenset()
        columns = self._policy_columns - Policy.PLACE_COLUMNS
        self._key_of = attrgetter(
            *{*_SUBJECT, "risk_flags", "findings", *columns} - {*HASH_KEYS, "detail", "risk_level", "marks"}
        )
        self._judged: dict[tuple[object, ...], tuple[str, str, str, str, str]] = {}

    def judge(self, tools: list[Tool]) -> None:
        """Sets one host's flags, risk levels, marks and verdicts. Rows are alike if nothing reads where they differ."""
        first = tools[0] if tools else None
        place = self._policy.place_key(first.host, first.hostname, first.team) if self._policy and first else ()
        judged, named, key_of = self._judged, self._named_hashes, self._key_of
        if len(judged) > CACHE_SIZE:
            judged.clear()
        for tool in tools:
            key = key_of(tool) + place
            if named and (tool.sha256 in named or tool.fingerprint in named):
                key += (tool.sha256, tool.fingerprint)
            if len(tool.detail) > len("{}"):
                key += (read_detail(tool.kind, tool.detail), tool.tree and tree_id(tool.tree), tool.missing_tree)
                if self._reads_scope:
                    key += (read_scope(tool.detail),)
            tool.logged_flags = tool.risk_flags
            judgement = judged.get(key) or judged.setdefault(key, self._judge_one(tool))
            tool.risk_flags, tool.risk_level, tool.marks, tool.verdict, tool.policy_rule = judgement

    def findings(self, tool: Tool) -> list[Row]:
        """The rows of `ai_tools_findings` for a tool that has been judged."""
        if not tool.marks and tool.fingerprint not in self._accepts:
            return []
        flags = tool.risk_flags.split(",")
        item = {name: getattr(tool, name) for name in ("host", "hostname", "id", "kind", "name", "username")}
        return [
            {
                **item,
                "finding": found.name,
                "is_flag": "1" if found.name in flags and not reason else "0",
                "layer": self._rule(found.name).layer,
                "severity": found.severity,
                "path": found.path or tool.path,
                "line": found.line,
                "evidence": found.evidence,
                "advice": accepted_advice(reason) if reason else found.advice or self._rule(found.name).advice,
                "reference": found.reference,
                **threat_columns(self._catalog, tool.kind, found.name),
                "accepted": "1" if reason else "0",
                "advisory": found.advisory,
            }
            for found, reason in self._with_reasons(tool)
        ]

    def packages(self, tool: Tool) -> Iterator[Row]:
        """Yields the tool's rows of `ai_tools_packages`. Paths are not logged."""
        item = {name: getattr(tool, name) for name in ("host", "hostname", "id", "kind", "username")} | {"path": ""}
        members = self._members if tool.tree.count(" ") < LARGEST_KEPT else self._member_rows
        return (row | item for row in members(tool.tree))

    def _member_rows(self, listing: str) -> list[Row]:
        return [row for _, row in member_rows(listing, self._matches(listing))]

    def _with_reasons(self, tool: Tool) -> Iterator[tuple[Logged, str]]:
        """Pairs each finding with the reason why our policy accepts it. What the host's own accepts does not count."""
        found = self._combine(*self._weigh(tool))
        reasons = self._policy.accepted(tool.fingerprint, found, self._rules) if self._policy else [""] * len(found)
        return zip(found, reasons, strict=True)

    def _judge_one(self, tool: Tool) -> tuple[str, str, str, str, str]:
        if tool.fingerprint in self._accepts:
            standing = [found for found, reason in self._with_reasons(tool) if not reason]
            tool.risk_flags, tool.risk_level, tool.marks = self._sum_up(tool.logged_flags, standing)
        else:
            flags, logged, advised = self._weigh(tool)
            marks = tuple([found[:2] for found in logged])
            tool.risk_flags, tool.risk_level, tool.marks = self._summary(flags, marks, advised)
        row = {column: getattr(tool, column) for column in self._policy_columns}
        verdict, rule = self._policy.judge(row) if self._policy else ("", "")
        return tool.risk_flags, tool.risk_level, tool.marks, verdict, rule

    def _weigh(self, tool: Tool) -> tuple[str, list[Logged], tuple[Finding, ...]]:
        """Returns the host's flags and findings, less those of withdrawn advisories, and today's advice."""
        flags, logged = tool.logged_flags, parse_findings(tool.findings)
        if gone := {found for found in logged if found.name in OF_AN_ADVISORY and self._is_withdrawn(found)}:
            logged = [found for found in logged if found not in gone]
            dropped = {found.name for found in gone} - {found.name for found in logged}
            flags = ",".join(flag for flag in flags.split(",") if flag not in dropped)
        return flags, logged, self._advice_for(tool, logged)

    def _is_withdrawn(self, found: Logged) -> bool:
        """The pack logs no advisory's id by itself. The evidence names it, and the reference holds it too."""
        if found.name == "vulnerable_dependency":
            named = set(_OF_A_DEPENDENCY.findall(found.evidence))
            return bool(named) and " more" not in found.evidence and self._withdrawn_among(named) == named
        return bool(self._withdrawn_among({*found.evidence.split()[:1]} or {*_WORD.findall(found.reference)}))

    def _advice_for(self, tool: Tool, logged: list[Logged]) -> tuple[Finding, ...]:
        sha256, detail = tool.sha256 if tool.sha256 in self._named_hashes else "", read_detail(tool.kind, tool.detail)
        known = (tool.kind, tool.product, tool.identifier, tool.purl, tool.version, sha256)
        is_sideloaded = "sideloaded_unverified" in (*tool.logged_flags.split(","), *(found.name for found in logged))
        own = self._advised(Subject(*known, detail.requested_version, detail.packages, is_sideloaded))
        if tool.missing_tree:
            return own + _hosts_word_on_packages(logged)
        return own + tree_findings(tool.tree, self._matches(tool.tree), own) if tool.tree else own

    def _summarise(self, flags: str, marks: tuple[Mark, ...], advised: tuple[Finding, ...]) -> tuple[str, str, str]:
        return self._sum_up(flags, self._combine(flags, [Logged(*mark) for mark in marks], advised))

    def _sum_up(self, flags: str, found: Sequence[Logged]) -> tuple[str, str, str]:
        """The host's flags tell which findings of a newer host are flags."""
        now = {each.name for each in found if self._rule(each.name).flag or each.name in flags.split(",")}
        level = max((finding.severity for finding in found), key=RISK_LEVELS.index, default="none")
        return ",".join(sorted(now)), level, ",".join(sorted({f"{each.name}:{each.severity}" for each in found}))

    def _combine(self, flags: str, logged: Sequence[Logged], advised: Sequence[Finding]) -> list[Logged]:
        """The host's findings, with today's advisories in place of its own."""
        unexplained = sorted({*flags.split(",")} - {"", *(finding.name for finding in logged)})
        logged = [*logged, *(Logged(flag, self._rule(flag).severity) for flag in unexplained)]
        found = [self._checked(finding) for finding in logged if finding.name not in FROM_ADVISORIES]
        # An older host did not raise the flag that goes with a high finding.
        raised = [each._replace(name=self._rule(each.name).flag_raised_at(each.severity)) for each in found]
        found += [self._checked(each) for each in raised if each.name not in {"", *(old.name for old in logged)}]
        found += [
            Logged(
                new.name,
                severity_of(new, self._rules),
                evidence=new.evidence,
                reference=new.reference,
                advisory=new.advisory,
                advice=new.advice,
                more_advisories=new.more_advisories,
            )
            for new in advised
        ]
        # The host may have had newer or private advisories, so its word is not dropped in silence.
        unconfirmed = OF_AN_ADVISORY - {new.name for new in advised}
        severity = self._rule("unconfirmed_advisory").severity
        return found + [
            old._replace(name="unconfirmed_advisory", severity=severity, evidence=old.evidence or old.name)
            for old in logged
            if old.name in unconfirmed
        ]

    def _checked(self, finding: Logged) -> Logged:
        rule = self._rule(finding.name)
        if rule.flag or finding.severity not in RISK_LEVELS[1:]:
            return finding._replace(severity=rule.severity)
        return finding

    def _rule(self, name: str) -> FindingRule:
        """A newer host may know findings that we do not."""
        return self._rules.get(name) or FindingRule(name, "medium", "security", "", "")


def _hosts_word_on_packages(logged: list[Logged]) -> tuple[Finding, ...]:
    """Packages that the logs do not hold cannot be judged again, so the host's findings about them stand."""
    return tuple(
        Finding(
            found.name,
            found.evidence,
            severity="low" if found.severity == "low" else None,
            reference=found.reference,
            advisory=found.evidence.partition(" names ")[0] if found.name == "known_malicious" else "",
        )
        for found in logged
        if found.name == "vulnerable_dependency" or (found.name == "known_malicious" and _is_of_a_package(found))
    )


def _is_of_a_package(found: Logged) -> bool:
    """The pack leaves out the evidence of plugins, whose findings may then be either."""
    return THROUGH in found.evidence or not found.evidence


def parse_findings(text: str) -> list[Logged]:
    try:
        return _decode_findings(text) if text else []
    except msgspec.DecodeError:
        return []
