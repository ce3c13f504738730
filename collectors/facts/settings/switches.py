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
from collectors.facts.scope import Scope
from collectors.facts.settings.autonomy import blanket_rules, rule_matches, whole_tool_matches
from collectors.facts.settings.layers import Layer
from collectors.facts.settings.tool_rules import tool_rules
from collectors.facts.shell_starts import named_paths
from collectors.formats.document import Document
from collectors.formats.values import dig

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


def switches_in(spec: AgentSettings, arguments: Sequence[str], in_settings_file: object = None) -> list[Switch]:
    """`in_settings_file` is the content of the `settings_file` that the arguments name, where it has been read."""
    found = [
        Switch(written.replace("=", " "), effects)
        for written, effects in spec.switches.items()
        if is_given(written, arguments, spec.abbreviates)
    ]
    for assignment in switch_values(arguments, spec.setting_switches):
        key, _, value = assignment.partition("=")
        found += _from_settings(spec, spec.setting_switches[0], {key.strip(): value.strip().strip("\"'")})
    for rules in spec.allow_lists:
        if listed := list(_listed_after(rules.switches, arguments)):
            found += _from_settings(spec, rules.switches[0], _nested(rules.key, listed))
    written = _named_settings(spec, arguments)
    if named := _json(written) if written.startswith("{") else in_settings_file:
        found += _from_settings(spec, spec.settings_switch, named)
    return found


def settings_file(spec: AgentSettings, arguments: Sequence[str]) -> str:
    """Returns the path of the further settings that the arguments name, as it is written."""
    written = _named_settings(spec, arguments)
    return "" if written.startswith("{") else written


def switches_from_profile(scope: Scope, spec: AgentSettings, arguments: Sequence[str], base: str) -> Iterator[Switch]:
    """Follows a switch that names a profile. `base` tells the config folder in which it lies."""
    if not (profiles := spec.profiles) or not scope.home:
        return
    if _PROFILE_NAME.fullmatch(name := last_value(arguments, *profiles.switches) or ""):
        places: list[tuple[str, tuple[str, ...]]] = [(profiles.file.replace("{profile}", name), ())]
        places += [(file.path, (profiles.table, name)) for file in spec.files]
        for entry, keys, _ in (match for match in scope.find(Locations(places)) if match.base == base):
            yield from _from_settings(spec, profiles.switches[-1], dig(scope.files.document(entry).value, *keys))


def unknown_switches(scope: Scope, spec: AgentSettings, arguments: Sequence[str]) -> Iterator[Switch]:
    """Yields what an alias or script gives that could turn prompts off, and that only running it would show."""
    if (written := settings_file(spec, arguments)) and not named_paths(scope, written):
        yield Switch(f"{spec.settings_switch} and a path that depends on where it runs", ("unknown",))
    before_outputs = (before for before, word in pairwise(["", *options_of(arguments)]) if word == UNKNOWN)
    # After a switch that has no value yet, the output is taken for that.
    if any(not before.startswith("-") or "=" in before for before in before_outputs):
        yield Switch("a command's output", ("unknown",))


def switches_from_environment(spec: AgentSettings, variables: Mapping[str, str]) -> list[Switch]:
    found = _from_settings(spec, "environment", variables)
    for name, key in spec.json_variables.items():
        value = _json(variables.get(name, ""))
        found += _from_settings(spec, name, {key: value} if key else value)
    return found


def _from_settings(spec: AgentSettings, origin: str, value: object) -> list[Switch]:
    layers = [runtime_layer(value)]
    matches, found = list(rule_matches(spec.rules, layers)), []
    for rules in tool_rules(spec, layers):
        matches += whole_tool_matches(rules) if spec.last_wins else ()
        for allowed, rule in blanket_rules(spec, rules):
            # A setting that forbids the mode without prompts does not forbid such a rule.
            found.append(Switch(f"{origin} {rule.text}", ("free-commands" if allowed == "full" else "free-edits",)))
    known = (match for match in matches if match.effect != "unknown")
    return [Switch(f"{origin} {match.text}", (match.effect,)) for match in known] + found


def runtime_layer(value: object, path: str = "") -> Layer:
    return Layer("runtime", path, Document(value))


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
