"""The rules by which an agent allows its tools, asks about them or denies them, in the order in which they win.

Only rules with a wide reach are kept: every command, every edit, a shell or an interpreter, or a whole MCP server.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from collectors.analysis.open_commands import open_command
from collectors.analysis.versions import parse_range
from collectors.catalog.agent_settings import AgentSettings, AllowList, Autonomy
from collectors.facts.settings.layers import Layer, Setting, look_up, members_of, obeyed_under
from collectors.formats.values import as_map, as_text, as_texts, dig

Reach = Literal["commands", "edits", "servers"]
MAX_RULE_LENGTH = 200
MAX_AGENTS = 50

REACH: dict[Autonomy, Reach] = {"full": "commands", "edits": "edits"}
# Gemini CLI gives the lists in its settings this priority among the user's policies.
_PRIORITY_OF_LISTS = 300
_NARROWING = ("argsPattern", "commandRegex", "toolAnnotations", "subagent")
_WITH_ANY_ARGUMENTS = re.compile(r"(.+?) ?\*")


class ToolRule(NamedTuple):
    allows: bool
    reach: Reach
    target: str
    """The shell, interpreter or server that it is about. Empty for all that are in its reach."""
    setting: Setting
    text: str
    """The rule in words that may be shown."""
    tool: str = ""
    """The lower-case name of the one tool that it is about as a whole. Empty for any other rule."""
    is_sure: bool = True
    """False for a hook that approves only some calls."""


def tool_rules(spec: AgentSettings, layers: Sequence[Layer]) -> list[list[ToolRule]]:
    """Returns one list for each of the product's agents that has rules of its own. Most products have one list."""
    if spec.last_wins:
        return list(_last_wins(spec, layers))
    ranked = [((False, _PRIORITY_OF_LISTS), rule) for rule in _listed(spec, layers)] + list(_policies(spec, layers))
    ranked.sort(key=lambda each: (each[0], not each[1].allows), reverse=True)
    return [list(_without_partial_stops(spec, (rule for _, rule in ranked)))]


def granted(rules: Iterable[ToolRule]) -> Iterator[ToolRule]:
    """Yields the allowing rules that no earlier one takes back."""
    taken_back = set()
    for rule in rules:
        if not rule.allows:
            taken_back.add((rule.reach, rule.target))
        elif taken_back.isdisjoint({(rule.reach, ""), (rule.reach, rule.target)}):
            yield rule


def void_in(spec: AgentSettings, rule: ToolRule) -> list[str]:
    """The ranges of versions in which the rule allows nothing."""
    return [text for each in spec.allow_lists if rule.allows and (text := each.ignored.get(rule.setting.word))]


def heeded(spec: AgentSettings, rules: Iterable[ToolRule], versions: Sequence[str]) -> list[ToolRule]:
    """Leaves out the rules that all of these versions ignore. A version that we cannot read is taken to obey."""

    def is_void(text: str) -> bool:
        return all(parse_range(text).contains(version, "npm") for version in versions or [""])

    return [rule for rule in rules if not any(map(is_void, void_in(spec, rule)))]


def in_lists(spec: AgentSettings, layers: Sequence[Layer]) -> Iterator[tuple[AllowList, bool, list[Setting]]]:
    """Yields the rules in force under each key of each list, and whether that key allows or takes back."""
    for rules in spec.allow_lists:
        obeyed = allowing = obeyed_under(layers, rules.locked_by)
        if not rules.adds_up:
            allowing = [each.layer for each in look_up(obeyed, rules.key.removesuffix(".{any}"))][:1]
        yield rules, True, list(look_up(allowing, rules.key))
        for key in rules.unless:
            yield rules, False, [each for each in look_up(obeyed, key) if rules.takes_back.get(each.word) != "nothing"]


def _without_partial_stops(spec: AgentSettings, rules: Iterable[ToolRule]) -> Iterator[ToolRule]:
    """A rule that stops one of two tools for editing takes back that tool alone, and edits go on through the other."""
    stopped = set()
    for rule in rules:
        if rule.allows:
            is_kept = rule.tool not in stopped
        else:
            stopped |= {rule.tool} - {""}
            needed = {name.lower() for name, allowed in spec.tools.items() if REACH.get(allowed) == rule.reach}
            is_kept = not rule.tool or needed <= stopped
        if is_kept:
            yield rule


def command_prefixes(spec: AgentSettings, layers: Sequence[Layer]) -> Iterator[tuple[bool, str]]:
    """Yields each start of a command line that a rule names, however narrow, and whether the rule allows it."""
    for rules, allows, settings in in_lists(spec, layers):
        yield from ((allows, _group(rules.command, setting.word)) for setting in settings)
    for setting in look_up(layers, spec.policies) if spec.policies else ():
        policy = as_map(setting.value)
        yield from ((policy.get("decision") == "allow", prefix) for prefix in as_texts(policy.get("commandPrefix")))
    for setting in look_up(layers, f"{spec.last_wins}.{{any}}.{{any}}") if spec.last_wins else ():
        if spec.tools.get(str(setting.keys[-2])) == "full":
            yield setting.word == "allow", _group(_WITH_ANY_ARGUMENTS, str(setting.keys[-1]))


def _listed(spec: AgentSettings, layers: Sequence[Layer]) -> Iterator[ToolRule]:
    for rules, allows, settings in in_lists(spec, layers):
        for setting in {(each.layer.path, each.word): each for each in settings}.values():
            word, written = setting.word, as_text(setting.value)
            reached: list[tuple[Reach, str]]
            if rules.names_servers:
                reached, tool = [("servers", written.strip("*"))] if written else [], ""
            elif word in rules.values:
                reached, tool = _whole_tool(rules.values[word], word), word.partition("(")[0].strip("*")
            else:
                reached, tool = _command(_group(rules.command, word)) or _server(spec, written), ""
            if not allows and rules.takes_back.get(word) == "every tool":
                tool = ""
            for reach, target in reached:
                yield ToolRule(allows, reach, target, setting, f"{setting.name} = {written or word}", tool)


def _policies(spec: AgentSettings, layers: Sequence[Layer]) -> Iterator[tuple[tuple[bool, int], ToolRule]]:
    """Gemini CLI's: an administrator's beat the user's, and then the higher priority wins."""
    if not spec.policies:
        return
    mode = next((each.word for each in look_up(layers, spec.rules[0].key)), "default").replace("_", "")
    for setting in look_up(layers, spec.policies):
        policy = as_map(setting.value)
        allows, priority = policy.get("decision") == "allow", policy.get("priority")
        modes = [name.lower() for name in as_texts(policy.get("modes"))]
        is_narrow = any(policy.get(key) not in (None, "", ".*", ".+") for key in _NARROWING)
        is_active = not modes or mode in modes or (allows and "default" in modes)
        if is_narrow or not is_active or not (allows or policy.get("decision") in ("ask_user", "deny")):
            continue
        rank = (setting.layer.level == "managed", priority if isinstance(priority, int) else 0)
        for name in as_texts(policy.get("toolName")) or ["*"]:
            for reach, target in _policy_reach(spec, policy, name):
                text, tool = f"a policy allows {target or f'all {reach}'}", name if name in spec.tools else ""
                yield rank, ToolRule(allows, reach, target, setting, text, "" if target else tool)


def _policy_reach(spec: AgentSettings, policy: dict[str, object], tool: str) -> list[tuple[Reach, str]]:
    if server := as_text(policy.get("mcpName")):
        return [("servers", server.strip("*"))] if tool == "*" else []
    if prefixes := as_texts(policy.get("commandPrefix")):
        return [reached for prefix in prefixes for reached in _command(prefix)]
    return _tool(spec, tool)


def _last_wins(spec: AgentSettings, layers: Sequence[Layer]) -> Iterator[list[ToolRule]]:
    """opencode's: files are merged key by key, an agent's own rules follow the rest, and the last match wins."""
    common = _merged(spec, look_up(layers, spec.last_wins))
    named = (each.value for each in look_up(layers, "default_agent") if each.word and isinstance(each.value, str))
    own: dict[object, list[Setting]] = {next(named, "build"): []}
    for setting in look_up(layers, f"agent.{{any}}.{spec.last_wins}"):
        if dig(setting.layer.document.value, *setting.keys[:-1], "disable") is not True:
            own.setdefault(setting.keys[-2], []).append(setting)
    for settings in list(own.values())[:MAX_AGENTS]:
        yield [*common, *_merged(spec, settings)][::-1]


def _merged(spec: AgentSettings, highest_first: Iterable[Setting]) -> list[ToolRule]:
    """A key keeps the place that it has in the lowest file, and takes the value of the highest."""
    tools: dict[object, Setting | dict[object, Setting]] = {}
    for permission in reversed(list(highest_first)):
        for name, tool in _by_key(permission).items():
            before = tools.get(name)
            patterns = _by_key(tool) if isinstance(tool.value, dict) else None
            tools[name] = tool if patterns is None else (before if isinstance(before, dict) else {}) | patterns
    rules = []
    for name, entry in tools.items():
        whole = _tool(spec, str(name))
        for pattern, setting in (entry if isinstance(entry, dict) else {"*": entry}).items():
            prefix = _group(_WITH_ANY_ARGUMENTS, str(pattern)) if ("commands", "") in whole else ""
            reached = whole if pattern == "*" else _command(prefix)
            if setting.word in ("allow", "ask", "deny"):
                text = f"{setting.name} = {setting.word}"
                rules += [ToolRule(setting.word == "allow", *each, setting, text) for each in reached]
    return rules


def _by_key(setting: Setting) -> dict[object, Setting]:
    """A lone word stands for `*`."""
    return {each.keys[-1]: each for each in members_of(setting)} if isinstance(setting.value, dict) else {"*": setting}


def _tool(spec: AgentSettings, name: str) -> list[tuple[Reach, str]]:
    return _whole_tool(spec.tools.get(name, "full"), name) if name in spec.tools or name == "*" else _server(spec, name)


def _whole_tool(autonomy: Autonomy, name: str) -> list[tuple[Reach, str]]:
    if name == "*":
        return [("commands", ""), ("edits", ""), ("servers", "")]
    return [(REACH[autonomy], "")] if autonomy in REACH else []


def _command(prefix: str) -> list[tuple[Reach, str]]:
    return [("commands", command)] if (command := open_command(prefix)) else []


def _server(spec: AgentSettings, rule: str) -> list[tuple[Reach, str]]:
    return [("servers", name.strip("*"))] if (name := _group(spec.server_rule, rule)) else []


def _group(pattern: str | re.Pattern[str], text: str) -> str:
    found = re.fullmatch(pattern, text) if pattern and len(text) <= MAX_RULE_LENGTH else None
    return found[found.lastindex or 0] if found else ""
