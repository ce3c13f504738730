"""Adds to an agent's settings what the user's aliases, functions, wrapper scripts, variables and editors do to it."""

from collections.abc import Iterator, Sequence

from collectors.agents.records import AUTONOMY_FLAGS, switched, with_switches
from collectors.analysis.secrets import inspect_value
from collectors.analysis.switches import switch_values
from collectors.catalog.agent_settings import AgentSettings, Effect, settings_of
from collectors.catalog.editor_switches import EditorSwitch
from collectors.catalog.provider_keys import key_readers
from collectors.facts.agent_scripts import Start, Variable
from collectors.facts.credentials import secret_findings, with_exposure
from collectors.facts.editor_starts import editor_starts
from collectors.facts.packages.agent_installs import AgentInstall
from collectors.facts.permissions import exposure
from collectors.facts.permissions.configuration import Configuration
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import Layer
from collectors.facts.settings.switches import (
    Switch,
    runtime_layer,
    settings_file,
    switches_from_environment,
    switches_from_profile,
    switches_in,
    unknown_switches,
)
from collectors.facts.shell_starts import named_paths, shell_starts
from collectors.model import Finding

MAX_SHOWN = 20
_SUBJECTS = {
    "alias": "an alias",
    "function": "a function",
    "script": "a script",
    "command": "a command",
    "editor": "an editor",
}
_EFFECTS: dict[str, Effect] = {
    "bypass_permissions": "full",
    "auto_accept_edits": "edits",
    "sandbox_disabled": "no-sandbox",
}


def with_shell(scope: Scope, install: AgentInstall, configuration: Configuration) -> Configuration:
    agent, shell, editors = install.agent, scope.fact(shell_starts), scope.fact(editor_starts)
    spec = settings_of(scope.catalog, agent.product) or AgentSettings(product=agent.product, confirmed=False)
    # Two products may have the same command.
    every = (*shell.starts, *editors.commands)
    starts = [each for each in every if each.product == agent.product or each.program in agent.commands]
    given = (variable for switch, variable in editors.variables if _reaches(switch, install))
    readers, judge = key_readers(scope.catalog), _ShellFindings(scope, spec)
    exported = (
        each
        for each in (*shell.exported, *given)
        if each.name in (*spec.variables, *spec.json_variables) or agent.product in readers.get(each.name, ())
    )
    for variable in dict.fromkeys([*exported, *(each for start in starts for each in start.variables)]):
        judge.add_variable(variable)
    for start in starts:
        judge.add_start(start)
    for switch, finding in editors.modes:
        if switch.agent == agent.product and _reaches(switch, install):
            judge.add_mode(finding)
    return judge.added_to(configuration)


def _reaches(switch: EditorSwitch, install: AgentInstall) -> bool:
    """A plugin starts the copy that it carries. An app or a terminal may start any."""
    is_carried = switch.product == install.agent.product and "/extensions/" in install.program
    return is_carried or bool(switch.files) or switch.holds == "terminal-variables"


class _ShellFindings:
    def __init__(self, scope: Scope, spec: AgentSettings) -> None:
        self._scope, self._spec = scope, spec
        self._switches: list[tuple[Switch, Finding]] = []
        """Each with the evidence and place of a finding about it."""
        self._findings: list[Finding] = []
        self._endpoints: set[str] = set()

    def add_variable(self, variable: Variable) -> None:
        name, value, path, line = variable[:4]
        for switch in switches_from_environment(self._spec, {name: value}):
            self._switches.append((switch, Finding("", switch.text, path, line)))
        self._add_endpoints(runtime_layer({name: value}, path), line)
        if variable.holds_credential:
            self._findings += secret_findings([(inspect_value("", variable.held_in or name).text, line)], path)

    def add_start(self, start: Start) -> None:
        scope, spec, arguments = self._scope, self._spec, start.arguments
        named = None
        for path in named_paths(scope, settings_file(spec, arguments))[:1]:
            layer = Layer("runtime", path, scope.files.document(path, "json"))
            named = layer.document.value
            self._add_endpoints(layer)
            self._findings += exposure.credential_findings(spec, layer, scope.files)
        for key, _, value in (each.partition("=") for each in switch_values(arguments, spec.setting_switches)):
            self._add_endpoints(runtime_layer({key: value.strip("\"'")}, start.path), start.line)
        switches = (*switches_in(spec, arguments, named), *switches_from_profile(scope, spec, arguments, scope.home))
        for switch in (*switches, *unknown_switches(scope, spec, arguments)):
            evidence = f"{_SUBJECTS[start.sort]} starts it with {switch.text}"
            self._switches.append((switch, Finding("", evidence, start.path, start.line)))
        if start.holds_credential:
            self._findings += secret_findings([("the command that starts it", start.line)], start.path)

    def add_mode(self, finding: Finding) -> None:
        self._switches.append((Switch(finding.evidence, (_EFFECTS[finding.name],)), finding))

    def added_to(self, configuration: Configuration) -> Configuration:
        added = with_exposure(self._scope.files, [*self._switch_findings(configuration.forbids_full), *self._findings])
        return switched(configuration, [each for each, _ in self._switches])._replace(
            findings=tuple(dict.fromkeys([*configuration.findings, *_first_of_each(added)])),
            endpoints=tuple(sorted({*configuration.endpoints, *sorted(self._endpoints)[:MAX_SHOWN]})),
        )

    def _add_endpoints(self, layer: Layer, line: int = 0) -> None:
        for setting in exposure.endpoints_in(self._spec, [layer]):
            self._endpoints.add(exposure.shown_url(setting))
            self._findings += (each._replace(line=line or each.line) for each in exposure.endpoint_findings(setting))

    def _switch_findings(self, forbids_full: bool) -> Iterator[Finding]:
        for switch, place in self._switches:
            if "reviewed" in switch.effects or "model-answers" in switch.effects:
                yield place._replace(name="model_approves")
            elif "unknown" in switch.effects:
                yield place._replace(name="unknown_autonomy")
            elif flag := AUTONOMY_FLAGS.get(with_switches("asks", [switch], forbids_full)):
                yield place._replace(name=flag)
            if "no-sandbox" in switch.effects:
                yield place._replace(name="sandbox_disabled")


def _first_of_each(findings: Sequence[Finding]) -> Iterator[Finding]:
    for name in dict.fromkeys(finding.name for finding in findings):
        yield from [finding for finding in findings if finding.name == name][:MAX_SHOWN]
