"""What the switches and the environment of one start of an agent change about its autonomy."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from collectors import formats
from collectors.analysis.shell_script import UNKNOWN
from collectors.analysis.switches import is_given, last_value, listed_values, options_of, switch_values
from collectors.catalog.agent_settings import AgentSettings, Effect
from collectors.catalog.locations import Locations
from collectors.facts.config_folders import profile_of
from collectors.facts.scope import Scope
from collectors.facts.settings.autonomy import blanket_rules, rule_matches, whole_tool_matches
from collectors.facts.settings.layers import Layer
from collectors.facts.settings.tool_rules import tool_rules
from collectors.facts.shell_starts import named_paths
from collectors.formats.document import Document
from collectors.formats.values import dig
from collectors.host.processes import Process

SKIPPING: frozenset[Effect] = frozenset({"full", "edits", "free-commands", "free-edits", "no-sandbox"})
_TOOL_RULE = re.compile(r"[^\s,()]++(?:\([^()]*+\))?")
_PROFILE_NAME = re.compile(r"[\w.-]{1,100}")


class Switch(NamedTuple):
    text: str
    """Made of the catalog's words only, so it is safe to show."""
    effects: tuple[Effect, ...]

    @property
    def skips(self) -> bool:
        return not SKIPPING.isdisjoint(self.effects)


def switches_in(spec: AgentSettings, arguments: Sequence[str]) -> list[Switch]:
    found = [
        Switch(written.replace("=", " "), effects)
        for written, effects in spec.switches.items()
        if is_given(written, arguments, spec.abbreviates)
    ]
    for assignment in switch_values(arguments, spec.setting_switches):
        key, _, value = assignment.partition("=")
        found += from_settings(spec, spec.setting_switches[0], {key.strip(): value.strip().strip("\"'")})
    for rules in spec.allow_lists:
        if listed := list(_listed_after(rules.switches, arguments)):
            found += from_settings(spec, rules.switches[0], _nested(rules.key, listed))
    if (written := _named_settings(spec, arguments)).startswith("{"):
        found += from_settings(spec, spec.settings_switch, _json(written))
    return found


def switches_from_files(spec: AgentSettings, arguments: Sequence[str], scope: Scope, process: Process) -> list[Switch]:
    """Follows the switches that name more settings: a file or a profile."""
    files, found = scope.files, []
    written = _named_settings(spec, arguments)
    if written and not written.startswith("{") and not process.in_container:
        document = files.document(files.absolute(written, process.cwd), "json")
        found += from_settings(spec, spec.settings_switch, document.value)
    if spec.profiles and files.home:
        for value in _profile(spec, arguments, scope, process):
            found += from_settings(spec, spec.profiles.switches[-1], value)
    return found


def unknown_switches(scope: Scope, spec: AgentSettings, arguments: Sequence[str]) -> Iterator[Switch]:
    """Yields what an alias or script gives that could turn prompts off, and that only running it would show."""
    written = _named_settings(spec, arguments)
    if written and not written.startswith("{") and not named_paths(scope, written):
        yield Switch(f"{spec.settings_switch} and a path that depends on where it runs", ("unknown",))
    before_outputs = (before for before, word in pairwise(["", *options_of(arguments)]) if word == UNKNOWN)
    # After a switch that has no value yet, the output is taken for that.
    if any(not before.startswith("-") or "=" in before for before in before_outputs):
        yield Switch("a command's output", ("unknown",))


def switches_from_environment(spec: AgentSettings, variables: Mapping[str, str]) -> list[Switch]:
    found = from_settings(spec, "environment", variables)
    for name, key in spec.json_variables.items():
        value = _json(variables.get(name, ""))
        found += from_settings(spec, name, {key: value} if key else value)
    return found


def from_settings(spec: AgentSettings, origin: str, value: object) -> list[Switch]:
    layers = [runtime_layer(value)]
    matches, found = list(rule_matches(spec.rules, layers)), []
    for rules in tool_rules(spec, layers):
        matches += whole_tool_matches(rules) if spec.last_wins else ()
        for allowed, rule in blanket_rules(spec, rules):
            # A setting that forbids the mode without prompts does not forbid such a rule.
            found.append(Switch(f"{origin} {rule.text}", ("free-commands" if allowed == "full" else "free-edits",)))
    known = (match for match in matches if match.effect != "unknown")
    return [Switch(f"{origin} {match.text}", (match.effect,)) for match in known] + found


def runtime_layer(value: object) -> Layer:
    return Layer("runtime", "", Document(value))


def _listed_after(names: Sequence[str], arguments: Sequence[str]) -> Iterator[str]:
    """Such a switch takes rules up to the next switch. They may also share an argument, parted by commas or spaces."""
    for _, value in listed_values(arguments, names):
        rules = _TOOL_RULE.findall(value[:4096])
        # A prompt may follow, and one of its words may be a tool's name.
        if not any(rule.isalpha() and rule.islower() for rule in rules):
            yield from rules


def _nested(key: str, members: list[str]) -> object:
    value: object = members
    for step in reversed(key.removesuffix(".{any}").split(".")):
        value = {step: value}
    return value


def _named_settings(spec: AgentSettings, arguments: Sequence[str]) -> str:
    """Returns a file's path, or inline JSON."""
    return (last_value(arguments, spec.settings_switch) or "").strip() if spec.settings_switch else ""


def _json(text: str) -> object:
    return formats.parse(text.encode(errors="replace"), "json").value


def _profile(spec: AgentSettings, arguments: Sequence[str], scope: Scope, process: Process) -> Iterator[object]:
    """The named settings are in the config folder that this process uses."""
    name = last_value(arguments, *spec.profiles.switches) if spec.profiles else None
    if spec.profiles and name and _PROFILE_NAME.fullmatch(name):
        places: list[tuple[str, tuple[str, ...]]] = [(spec.profiles.file.replace("{profile}", name), ())]
        places += [(file.path, (spec.profiles.table, name)) for file in spec.files]
        folder = profile_of(scope.files, scope.catalog, spec.product, process)
        for entry, keys, base in scope.find(Locations(places)):
            if base == folder:
                yield dig(scope.files.document(entry).value, *keys)
