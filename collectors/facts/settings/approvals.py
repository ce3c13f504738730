"""Says whether a client asks a person before it uses a server's tools, its shell or the web."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from msgspec.structs import replace

from collectors.analysis.powers import Grant
from collectors.catalog.agent_settings import AgentSettings, settings_of
from collectors.catalog.editor_switches import editor_switches
from collectors.catalog.mcp_clients import McpClient
from collectors.facts.agent_scripts import Start
from collectors.facts.editor_switches import switched_on
from collectors.facts.packages.agent_search import installed_versions
from collectors.facts.permissions.approving_hooks import hooks_in_force
from collectors.facts.scope import Scope
from collectors.facts.settings.autonomy import Permissions, permissions_of
from collectors.facts.settings.layers import Layer, Setting, look_up
from collectors.facts.settings.switches import switches_in, unknown_switches
from collectors.facts.settings.toggles import Toggles, names_in_rules
from collectors.facts.settings.tool_rules import MAX_RULE_LENGTH, ToolRule, granted, in_lists
from collectors.facts.shell_starts import shell_starts
from collectors.formats.values import as_text, as_texts, dig
from collectors.lazy import lazy
from collectors.model import Finding

_OPEN_RULE = re.compile(r"\((?:domain:)?\*\)$")


class OwnTool(NamedTuple):
    """A client's own tool that reads the web and sends data out with no prompt."""

    name: str
    rule: str
    path: str


class Prompts:
    """The prompts of one client, in one profile and one project."""

    def __init__(
        self, scope: Scope, toggles: Toggles, client: McpClient, place: tuple[str, str], switched: Finding | None
    ) -> None:
        """`place` is the profile and the project. `switched` says how something else turns all prompts off."""
        self._client, self._switched = client, switched
        self._spec = spec = settings_of(scope.catalog, client.product)
        self._layers = layers = toggles.settings(client.product).layers(*place)
        self._rules = rules = toggles.rules(spec, *place)[0] if spec else []
        hooks = hooks_in_force(scope, spec, toggles, layers, *place) if spec else ()
        self._is_doubtful = any(rule.reach == "servers" for rule in hooks) or _has_unknown_switch(scope, spec)
        self._first_rules: dict[str, tuple[int, ToolRule]] = {}
        """For each target among servers, the winning rule and its rank."""
        for rank, rule in enumerate(rules):
            if rule.reach == "servers":
                self._first_rules.setdefault(rule.target, (rank, rule))
        self._patterns = [target for target in self._first_rules if "*" in target]
        mode = _mode(scope, spec, layers) if spec else Permissions()
        self._runs_freely, self._forbids_full = mode.autonomy == "full", mode.forbids_full
        self._findings = {each.name: each for each in reversed(mode.findings)}

    def grant(self, server: str) -> Grant:
        """For a server, by the name that the settings know it by."""
        names = names_in_rules(server)
        matching = (each for each in self._patterns if any(fnmatchcase(name, each) for name in names))
        ranked = filter(None, map(self._first_rules.get, ("", *names, *matching)))
        _, rule = min(ranked, key=lambda each: each[0], default=(0, None))
        if rule and not rule.allows:
            return Grant("asks", is_denied=_denies(rule))
        listed = [(allows, tool, each) for name in names for allows, tool, each in self._tools_of(name)]
        held_back = tuple(tool for allows, tool, _ in listed if not allows)
        if rule:
            return Grant("auto", held_back=held_back, rule=rule.text, path=rule.setting.layer.path)
        allowed = [(tool, setting) for allows, tool, setting in listed if allows]
        if not allowed or self._default.approval == "auto":
            return self._default._replace(held_back=held_back) if held_back else self._default
        return self._default._replace(
            allowed=tuple(dict.fromkeys(tool for tool, _ in allowed)),
            held_back=held_back,
            rule=f"{allowed[0][1].name} lists some of its tools",
            path=allowed[0][1].layer.path,
        )

    @lazy
    def own_tool(self) -> OwnTool | None:
        if reason := self._bypass or self._by_default:
            return OwnTool("its own shell", reason.evidence, reason.path)
        if rule := next((rule for rule in granted(self._rules) if rule.reach == "commands"), None):
            return OwnTool("its own shell", rule.text, rule.setting.layer.path)
        web_tool = self._spec.web_tool if self._spec else ""
        rules = [(allows, each) for allows, text, each in self._listed if _OPEN_RULE.sub("", text) == web_tool]
        if web_tool and rules and all(allows for allows, _ in rules):
            setting = rules[0][1]
            return OwnTool(f"its own {web_tool}", f"{setting.name} = {web_tool}", setting.layer.path)
        return None

    @property
    def _bypass(self) -> Finding | None:
        return self._findings.get("bypass_permissions") or (None if self._forbids_full else self._switched)

    @property
    def _by_default(self) -> Finding | None:
        is_default = self._runs_freely and self._client.asks == "never"
        return self._findings.get("autonomous_by_default") if is_default else None

    @lazy
    def _default(self) -> Grant:
        """For a server that no rule names."""
        asks, is_by_tool = self._client.asks, bool(self._spec and self._spec.last_wins)
        # Where each tool has a rule of its own, the one for the shell says nothing about servers.
        if reason := self._switched if is_by_tool else self._bypass:
            return Grant("auto", rule=reason.evidence, path=reason.path)
        doubts = self._findings.keys() & {"unread_settings", "model_approves", "unknown_autonomy"}
        if asks == "unknown" or doubts or (self._is_doubtful and asks != "never"):
            return Grant("unknown")
        if asks == "never" and (is_by_tool or self._runs_freely or not self._spec):
            return Grant("auto", rule="the client's default")
        return Grant("asks", reads_by_hint=asks == "writes")

    def _tools_of(self, server: str) -> Iterator[tuple[bool, str, Setting]]:
        for template in self._spec.tool_prefixes if self._spec else ():
            prefix = template.replace("{server}", server)
            start, end = (
                bisect_left(self._listed, each, key=lambda rule: rule[1]) for each in (prefix, f"{prefix}\x7f")
            )
            for allows, text, setting in self._listed[start:end]:
                if text != f"{prefix}*":
                    yield allows, text.removeprefix(prefix), setting

    @lazy
    def _listed(self) -> list[tuple[bool, str, Setting]]:
        """Each rule that may name a server's tool or the web tool: whether it allows, and the name, in its order."""
        if not (spec := self._spec) or not (spec.tool_prefixes or spec.web_tool):
            return []
        starts = (*(prefix.partition("{")[0] for prefix in spec.tool_prefixes), *filter(None, [spec.web_tool]))
        rules = _named_tools(spec, self._layers)
        kept = (rule for rule in rules if rule[1].startswith(starts) and len(rule[1]) <= MAX_RULE_LENGTH)
        return sorted(kept, key=lambda rule: rule[1])


class Approvals:
    """Reads a client's settings when it is first asked about."""

    def __init__(self, scope: Scope, toggles: Toggles) -> None:
        self._scope, self._toggles = scope, toggles
        self._prompts: dict[tuple[str, str, tuple[str, ...]], Prompts] = {}
        self._switched: dict[str, Finding | None] = {}

    def prompts(self, client: McpClient, profile: str, project: str = "") -> Prompts:
        """Projects that add no settings share one object."""
        layers = self._toggles.settings(client.product).layers(profile, project)
        key = (client.name, profile, tuple(layer.path for layer in layers))
        if key not in self._prompts:
            if client.name not in self._switched:
                self._switched[client.name] = next(_switched_off(self._scope, client), None)
            switched = self._switched[client.name]
            self._prompts[key] = Prompts(self._scope, self._toggles, client, (profile, project), switched)
        return self._prompts[key]


def _has_unknown_switch(scope: Scope, spec: AgentSettings | None) -> bool:
    return bool(spec and any(any(unknown_switches(scope, spec, start.arguments)) for start in _starts(scope, spec)))


def _mode(scope: Scope, spec: AgentSettings, layers: Sequence[Layer]) -> Permissions:
    """What the settings allow without their lists of rules, which are costly to judge and say nothing of the mode."""
    spec = replace(spec, allow_lists=(), policies="")
    mode = permissions_of(spec, layers, "")
    if not any(each.name == "bypass_permissions" for each in mode.findings):
        return mode
    # Newer versions ignore some of a project's settings.
    by_version = (permissions_of(spec, layers, version) for version in installed_versions(scope, spec.product))
    return max(by_version, key=lambda each: each.autonomy == "full", default=mode)


def _switched_off(scope: Scope, client: McpClient) -> Iterator[Finding]:
    """Yields the aliases, wrapper scripts and editor's settings that turn off all of a client's prompts."""
    if spec := settings_of(scope.catalog, client.product):
        for start in _starts(scope, spec):
            for switch in switches_in(spec, start.arguments):
                if "full" in switch.effects:
                    yield Finding("bypass_permissions", f"it is started with {switch.text}", start.path)
    for editor_switch in editor_switches(scope.catalog).get(client.chat_plugin or client.product, ()):
        if editor_switch.finding == "bypass_permissions" and (editor_switch.files or client.chat_plugin):
            for entry in scope.entries(*editor_switch.files or client.user):
                if editor_switch.files or entry.name == "settings.json":
                    yield from switched_on(editor_switch, scope.files.document(entry), entry.path)


def _starts(scope: Scope, spec: AgentSettings) -> list[Start]:
    every = scope.fact(shell_starts).starts if spec.switches else ()
    return [start for start in every if start.product == spec.product]


def _named_tools(spec: AgentSettings, layers: Sequence[Layer]) -> Iterator[tuple[bool, str, Setting]]:
    for _, allows, settings in in_lists(spec, layers):
        yield from ((allows, as_text(setting.value), setting) for setting in settings)
    for setting in look_up(layers, f"{spec.last_wins}.{{any}}") if spec.last_wins else ():
        yield setting.word == "allow", str(setting.keys[-1]), setting
    for setting in look_up(layers, spec.policies) if spec.policies and spec.tool_prefixes else ():
        server = as_text(dig(setting.value, "mcpName"))
        prefix = spec.tool_prefixes[0].replace("{server}", server) if server else ""
        for tool in as_texts(dig(setting.value, "toolName")):
            yield dig(setting.value, "decision") == "allow", prefix + tool, setting


def _denies(rule: ToolRule) -> bool:
    return "deny" in (*rule.setting.keys, rule.setting.word, dig(rule.setting.value, "decision"))
