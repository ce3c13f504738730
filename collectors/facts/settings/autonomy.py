"""What an agent may do without asking, after its settings, its allow-everything rules and its own default."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from collectors.analysis.versions import parse_range
from collectors.catalog.agent_settings import AgentSettings, Autonomy, Effect, Rule
from collectors.facts.settings.layers import Layer, Setting, in_layer, look_up
from collectors.facts.settings.tool_rules import Reach, ToolRule, granted, heeded, tool_rules
from collectors.formats.values import as_text, as_texts
from collectors.model import Finding, Severity

JudgedAutonomy = Autonomy | Literal["unknown"]
AUTONOMIES: tuple[JudgedAutonomy, ...] = ("asks", "edits", "unknown", "full")
"""In rising order. What is unknown may be anything, so only `full` outranks it."""

# Each effect answers one or more of these questions, and the highest setting that answers a question decides it.
_ANSWERS: dict[Effect, dict[str, bool]] = {
    "full": {"runs freely": True, "edits freely": True},
    "edits": {"runs freely": False, "edits freely": True},
    "reviewed": {"runs freely": False, "edits freely": True},
    "model-answers": {"model answers": True},
    "user-answers": {"model answers": False},
    "asks": {"runs freely": False, "edits freely": False},
    "asks-commands": {"runs freely": False},
    "asks-edits": {"edits freely": False},
    "free-commands": {"runs freely": True},
    "free-edits": {"edits freely": True},
    "sandbox": {"unconfined": False},
    "no-sandbox": {"unconfined": True},
    "forbids-full": {},
    "unknown": {},
}
_WHOLE_TOOL_EFFECTS: dict[Reach, tuple[Effect, Effect]] = {
    "commands": ("asks-commands", "free-commands"),
    "edits": ("asks-edits", "free-edits"),
}
MAX_BLANKET_RULES = 20


class Permissions(NamedTuple):
    autonomy: JudgedAutonomy = "unknown"
    findings: tuple[Finding, ...] = ()
    forbids_full: bool = False
    mode: str = ""
    """The value of the agent's main setting, as written."""


class RuleMatch(NamedTuple):
    effect: Effect
    setting: Setting

    @property
    def text(self) -> str:
        """It is safe to show, since the value is one that the catalog lists."""
        return f"{self.setting.name} = {as_text(self.setting.value) or self.setting.word}"

    def finding(self, name: str) -> Finding:
        return Finding(name, self.text, self.setting.layer.path, self.setting.line)


def permissions_of(
    spec: AgentSettings, layers: Sequence[Layer], version: str, hooks: Iterable[ToolRule] = ()
) -> Permissions:
    """`hooks` are those that approve calls, which any rule outranks."""
    matches, hooks = list(rule_matches(spec.rules, layers)), [each for each in hooks if each.reach != "servers"]
    ignored = [match for match in matches if _is_ignored(spec.rules, match, version)]
    forbids_full = any(match.effect == "forbids-full" for match in matches)
    obeyed = [match for match in matches if match not in ignored and not (forbids_full and match.effect == "full")]
    autonomies: list[JudgedAutonomy] = [] if spec.rules or spec.allow_lists else ["unknown"]
    findings = []
    for rules in tool_rules(spec, layers):
        decided, reasons = _decide_with_rules(spec, rules, obeyed)
        blanket = blanket_rules(spec, [*heeded(spec, rules, [version]), *(rule for rule in hooks if rule.is_sure)])
        autonomies += [decided, *(allowed for allowed, _ in blanket)]
        findings += [*reasons, *(_blanket_finding(allowed, rule) for allowed, rule in blanket)]
    doubts = [(each.setting, f"{each.setting.name} is set") for each in matches if each.effect == "unknown"]
    doubts += [(rule.setting, rule.text) for rule in hooks if not rule.is_sure][:MAX_BLANKET_RULES]
    findings += [Finding("unknown_autonomy", text, setting.layer.path, setting.line) for setting, text in doubts]
    autonomy = highest([*autonomies, "unknown"] if doubts else autonomies)
    findings += [match.finding("ignored_project_setting") for match in ignored]
    if unread := [layer.path for layer in layers if not layer.is_whole]:
        findings += [Finding("unread_settings", "it could not be read whole", path) for path in unread]
        is_stated = any(finding.name == "bypass_permissions" or finding.severity == "high" for finding in findings)
        autonomy = "full" if is_stated else "unknown"
    modes = (as_text(match.setting.value) for match in matches if _follows(spec.rules[0], match))
    return Permissions(autonomy, tuple(findings), forbids_full, next(modes, ""))


def rule_matches(rules: Sequence[Rule], layers: Sequence[Layer]) -> Iterator[RuleMatch]:
    """Yields what an administrator rules out, and then each layer's values, highest first."""
    for rule in rules:
        managed = [layer for layer in layers if layer.level == "managed"] if rule.without else []
        for setting in islice(look_up(managed, rule.key), 1):
            lacking = rule.without.keys() - as_texts(setting.value)
            yield from (RuleMatch(rule.without[value], setting) for value in sorted(lacking))
    for layer in layers:
        for rule in rules:
            for setting in in_layer(layer, rule.key):
                if effect := rule.values.get(setting.word) or rule.values.get("{any}"):
                    yield RuleMatch(effect, setting)


def whole_tool_matches(rules: Sequence[ToolRule]) -> Iterator[RuleMatch]:
    """Yields the winning rule about all commands, and the one about all edits."""
    for reach, (asks, free) in _WHOLE_TOOL_EFFECTS.items():
        if rule := next((rule for rule in rules if (rule.reach, rule.target) == (reach, "")), None):
            yield RuleMatch(free if rule.allows else asks, rule.setting)


def blanket_rules(spec: AgentSettings, rules: Sequence[ToolRule]) -> list[tuple[Autonomy, ToolRule]]:
    """Returns the rules that allow every command or every edit, beyond those that set the agent's mode."""
    found: dict[object, tuple[Autonomy, ToolRule]] = {}
    for rule in granted(rules):
        if rule.reach != "servers" and (rule.target or not spec.last_wins):
            place = (rule.setting.layer.path, rule.setting.keys)
            if rule.reach == "commands" or place not in found:
                found[place] = ("full" if rule.reach == "commands" else "edits", rule)
    return sorted(found.values(), key=lambda each: each[0] != "full")[:MAX_BLANKET_RULES]


def highest(autonomies: Iterable[JudgedAutonomy]) -> JudgedAutonomy:
    return max(autonomies, key=AUTONOMIES.index, default="asks")


def autonomy_of(effects: Iterable[Effect]) -> Autonomy:
    free = {question for effect in effects for question, answer in _ANSWERS[effect].items() if answer}
    return "full" if "runs freely" in free else "edits" if free & {"edits freely", "model answers"} else "asks"


def _decide_with_rules(
    spec: AgentSettings, rules: Sequence[ToolRule], modes: Sequence[RuleMatch]
) -> tuple[JudgedAutonomy, list[Finding]]:
    """A rule that asks about a whole tool, or denies it, holds in every mode."""
    if spec.last_wins:
        return _decide(spec.default, [*whole_tool_matches(rules), *modes])
    stops = [match for match in whole_tool_matches(rules) if spec.tools and match.effect.startswith("asks")]
    (mode, reasons), stopped = _decide(spec.default, modes), _decide(spec.default, [*stops, *modes])
    # The mode without prompts stays a finding, because all other tools still run unasked.
    return (stopped[0], reasons) if mode == "full" else stopped


def _decide(default: Autonomy, matches: Sequence[RuleMatch]) -> tuple[JudgedAutonomy, list[Finding]]:
    deciding = {question: match for match in reversed(matches) for question in _ANSWERS[match.effect]}

    def holds(question: str) -> bool:
        return _ANSWERS[deciding[question].effect if question in deciding else default].get(question, False)

    autonomy: Autonomy = "full" if holds("runs freely") else "edits" if holds("edits freely") else "asks"
    findings = [deciding["unconfined"].finding("sandbox_disabled")] if holds("unconfined") else []
    if autonomy == "asks" and holds("model answers"):
        return "edits", [*findings, deciding["model answers"].finding("model_approves")]
    if autonomy != "asks":
        match = deciding.get("runs freely" if autonomy == "full" else "edits freely")
        findings.append(_why_free(autonomy, match))
    return autonomy, findings


def _why_free(autonomy: Autonomy, match: RuleMatch | None) -> Finding:
    if not match:
        acts = "runs commands and edits files" if autonomy == "full" else "edits files"
        return Finding("autonomous_by_default", f"by default it {acts} without asking")
    if match.effect == "reviewed":
        return match.finding("model_approves")
    return match.finding("bypass_permissions" if autonomy == "full" else "auto_accept_edits")


def _is_ignored(rules: Sequence[Rule], match: RuleMatch, version: str) -> bool:
    """A version that we cannot read is taken to obey."""
    ranges = (rule.ignored_in_projects.get(match.setting.word) for rule in rules if _follows(rule, match))
    is_from_project = match.setting.layer.level == "project"
    return is_from_project and any(parse_range(text).contains(version, "npm") for text in ranges if text)


def _follows(rule: Rule, match: RuleMatch) -> bool:
    return match.setting.name.endswith(rule.key)


def _blanket_finding(allowed: Autonomy, rule: ToolRule) -> Finding:
    severity: Severity = "high" if allowed == "full" else "medium"
    return Finding("blanket_allow_rule", rule.text, rule.setting.layer.path, rule.setting.line, severity)
