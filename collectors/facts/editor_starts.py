"""The modes, commands and variables with which a user's editors start agents."""

from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.agent_commands import agent_of, launch_of
from collectors.analysis.launch import program_name
from collectors.analysis.secrets import mask_arguments
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.editor_switches import EditorSwitch, editor_switches
from collectors.catalog.ide_plugins import vscode_user_folders
from collectors.catalog.locations import Locations
from collectors.facts.agent_scripts import Start, Variable, agent_variables, variable_of
from collectors.facts.editor_switches import settings_at, switched_on, variables_in
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import Setting
from collectors.formats.text import mentions
from collectors.formats.values import as_text, as_texts, dig
from collectors.host.resolver import Entry
from collectors.model import Finding


class EditorStarts(NamedTuple):
    """Each item comes with the catalog's entry for the setting that holds it."""

    modes: list[tuple[EditorSwitch, Finding]]
    variables: list[tuple[EditorSwitch, Variable]]
    commands: list[Start]


def editor_starts(scope: Scope) -> EditorStarts:
    """Ask for it through `scope.fact`."""
    found = EditorStarts([], [], [])
    by_file: dict[str, tuple[Entry, dict[EditorSwitch, None]]] = {}
    for entry, switches, _ in () if scope.is_machine else scope.find(_locations(scope.catalog)):
        by_file.setdefault(entry.real, (entry, {}))[1].update(dict.fromkeys(switches))
    for entry, wanted in by_file.values():
        with scope.guard(entry.path):
            data = scope.files.read(entry) or b""
            if present := [switch for switch in wanted if mentions(data, switch.keys[0])]:
                _add(scope, found, entry, present)
    return found


def _add(scope: Scope, found: EditorStarts, entry: Entry, switches: list[EditorSwitch]) -> None:
    document, known = scope.files.document(entry), agent_variables(scope.catalog)
    for switch in switches:
        if switch.holds == "switch":
            found.modes.extend((switch, finding) for finding in switched_on(switch, document, entry.path))
        elif switch.holds == "command":
            found.commands.extend(
                each for table in settings_at(switch, document, entry.path) for each in _start(scope, table)
            )
        else:
            named = ((name, each) for name, each in variables_in(switch, document, entry.path) if name in known)
            found.variables.extend(
                (switch, variable_of(name, as_text(each.value), entry.path, each.line)) for name, each in named
            )


def _start(scope: Scope, table: Setting) -> Iterator[Start]:
    launch = launch_of(scope.catalog, [as_text(dig(table.value, "command")), *as_texts(dig(table.value, "args"))])
    if product := agent_of(scope.catalog, launch):
        arguments, name = tuple(mask_arguments(launch.arguments)), program_name(launch.program)
        yield Start(product, name, arguments, (), False, table.layer.path, table.line, "editor", "")


@per_catalog
def _locations(catalog: Catalog) -> Locations[tuple[EditorSwitch, ...]]:
    every = (switch for switches in editor_switches(catalog).values() for switch in switches)
    switches = [switch for switch in every if switch.agent or switch.holds != "switch"]
    of_vscode = tuple(switch for switch in switches if not switch.files)
    folders = vscode_user_folders(catalog)
    return Locations(
        [
            *((path, (switch,)) for switch in switches for path in switch.files),
            *((f"{folder}/{{,profiles/*/}}settings.json", of_vscode) for folder in folders),
        ]
    )
