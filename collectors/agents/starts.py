"""Adds to an agent's settings what the user's aliases, functions, wrapper scripts, variables and editors do to it."""

from collections.abc import Iterator, Sequence
from itertools import chain

from collectors.agents.records import AUTONOMY_FLAGS, switched, with_switches
from collectors.analysis.secrets import inspect_value
from collectors.analysis.switches import last_value, switch_values
from collectors.catalog.agent_settings import AgentSettings, Effect, settings_of
from collectors.catalog.editor_switches import EditorSwitch
from collectors.catalog.provider_keys import key_readers
from collectors.facts.agent_scripts import Start, Variable
from collectors.facts.editor_starts import editor_starts
from collectors.facts.packages.agent_installs import AgentInstall
from collectors.facts.permissions import exposure
from collectors.facts.permissions.configuration import Configuration
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import Layer
from collectors.facts.settings.switches import (
    Switch,
    switches_from_environment,
    switches_from_files,
    switches_in,
    unknown_switches,
)
from collectors.facts.shell_starts import machine_starts, named_paths, shell_starts
from collectors.formats.document import Document
from collectors.host.openness import world_readable
from collectors.host.processes import Process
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
    agent, shared, users, editors = install.agent, machine_starts(scope), shell_starts(scope), editor_starts(scope)
    spec = settings_of(scope.catalog, agent.product) or AgentSettings(product=agent.product, confirmed=False)
    # Two products may have the same command.
    every = (*shared.starts, *users.starts, *editors.commands)
    starts = [each for each in every if each.product == agent.product or each.program in agent.commands]
    given = (variable for switch, variable in editors.variables if _reaches(switch, install))
    readers, judge = key_readers(scope.catalog), _ShellFindings(scope, spec)
    exported = (
        each
        for each in (*shared.exported, *users.exported, *given)
        if each.name in (*spec.variables, *spec.json_variables) or agent.product in readers.get(each.name, ())
    )
    for variable in dict.fromkeys([*exported, *_variables_of(starts)]):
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


def _variables_of(starts: Sequence[Start]) -> Iterator[Variable]:
    return chain.from_iterable(start.variables for start in starts)


class _ShellFindings:
    def __init__(self, scope: Scope, spec: AgentSettings) -> None:
        self._scope, self._spec = scope, spec
        self._switches: list[tuple[Switch, Finding]] = []
        """Each with the evidence and place of a finding about it."""
        self._findings: list[Finding] = []
        self._endpoints: set[str] = set()
        self._credentials: dict[str, list[tuple[str, int]]] = {}

    def add_variable(self, variable: Variable) -> None:
        name, value, path, line = variable[:4]
        for switch in switches_from_environment(self._spec, {name: value}):
            self._switches.append((switch, Finding("", switch.text, path, line)))
        self._add_endpoints(Layer("runtime", path, Document({name: value})), line)
        if variable.holds_credential:
            self._credentials.setdefault(path, []).append((inspect_value("", variable.held_in or name).text, line))

    def add_start(self, start: Start) -> None:
        scope, spec, arguments = self._scope, self._spec, list(start.arguments)
        written = last_value(arguments, spec.settings_switch) if spec.settings_switch else None
        for path in named_paths(scope, written or "")[:1]:
            arguments.insert(
                arguments.index("--") if "--" in arguments else len(arguments), f"{spec.settings_switch}={path}"
            )
            layer = Layer("runtime", path, scope.files.document(path, "json"))
            self._add_endpoints(layer)
            self._findings += exposure.credential_findings(spec, layer, scope.files)
        for key, _, value in (each.partition("=") for each in switch_values(arguments, spec.setting_switches)):
            self._add_endpoints(Layer("runtime", start.path, Document({key: value.strip("\"'")})), start.line)
        switches = [*switches_in(spec, arguments), *switches_from_files(spec, arguments, scope, Process(0))]
        for switch in (*switches, *unknown_switches(scope, spec, start.arguments)):
            evidence = f"{_SUBJECTS[start.sort]} starts it with {switch.text}"
            self._switches.append((switch, Finding("", evidence, start.path, start.line)))
        if start.holds_credential:
            self._credentials.setdefault(start.path, []).append(("the command that starts it", start.line))

    def add_mode(self, finding: Finding) -> None:
        self._switches.append((Switch(finding.evidence, (_EFFECTS[finding.name],)), finding))

    def added_to(self, configuration: Configuration) -> Configuration:
        permissions, files = configuration.permissions, self._scope.files
        findings = list(dict.fromkeys(self._switch_findings(permissions.forbids_full)))
        for path, places in self._credentials.items():
            entry = files.entry(files.absolute(path))
            findings += exposure.secret_findings(places, path, bool(entry and world_readable(files, entry)))
        autonomy = with_switches(permissions.autonomy, [each for each, _ in self._switches], permissions.forbids_full)
        findings = [*permissions.findings, *_first_of_each([*findings, *self._findings])]
        return configuration._replace(
            permissions=permissions._replace(autonomy=autonomy, findings=tuple(dict.fromkeys(findings))),
            autonomies=switched(configuration, [each for each, _ in self._switches]),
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
