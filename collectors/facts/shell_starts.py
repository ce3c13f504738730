"""How a user's aliases, functions and wrapper scripts start agents, and the variables that their shells export."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from collectors.analysis.shell_script import variable_named
from collectors.analysis.switches import listed_values
from collectors.catalog.agents import agent_index
from collectors.catalog.start_up_files import Role, start_up_places
from collectors.facts.agent_scripts import (
    MAX_WORDS,
    AgentScript,
    ScriptSort,
    Start,
    SwitchList,
    Variable,
    agent_variables,
    exported_among,
    read_agent_script,
)
from collectors.facts.packages.folders import nix_profile
from collectors.facts.program_files import is_compiled
from collectors.facts.scope import Scope, session_variables
from collectors.facts.start_up import CREDENTIAL, MAX_SCRIPT_BYTES
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.matching import match
from collectors.host.openness import world_readable
from collectors.host.resolver import Entry

MAX_ASSIGNMENTS = 10
MAX_FOLDERS = 100
MAX_NESTING = 3
_NAMES_PATH = re.compile(rb"--[a-z-]{0,30}(?:config|dir|settings)\b")
# A package manager fills the folder that has one of these beside it.
_MANAGED_BESIDE = ("conda-meta", "pyvenv.cfg", "include", "versions", "installs")


def shell_starts(scope: Scope) -> AgentScript:
    """Returns what the scripts that all users share say, and then the user's own. Ask for it through `scope.fact`."""
    shared, own = _machine_starts(scope), scope.fact(_own_starts)
    return AgentScript(shared.starts + own.starts, shared.exported + own.exported)


def given_paths(scope: Scope, product: str, options: Collection[str]) -> list[str]:
    """Returns the files and folders that the product's starts name after one of the options."""
    written = (value for _, value in given_values(scope, product, options))
    found = dict.fromkeys(path for value in written for path in named_paths(scope, value.removeprefix("@")))
    return scope.files.capped(found, scope.home)


def given_values(scope: Scope, product: str, options: Collection[str]) -> list[tuple[Start, str]]:
    """Returns each value that one of the user's own starts gives to one of the options, with its secrets masked."""
    if scope.is_machine or not options or scope.fact(_options_mentioned).isdisjoint(options):
        return []
    starts = (start for start in scope.fact(_own_starts).starts if start.product == product)
    return [(start, value) for start in starts for _, value in listed_values(start.arguments, options)]


def named_paths(scope: Scope, written: str) -> list[str]:
    """Returns the paths that an argument stands for. A relative one gives none, since it depends on where it is run."""
    return list(filter(None, map(scope.files.absolute, scope.start_up.expanded(written))))


def _options_mentioned(scope: Scope) -> set[str]:
    """Few homes have any, so the others are spared the parsing."""
    entries = (*(entry for entry, _ in scope.start_up.files), *scope.fact(_own_wrappers))
    return {option for entry in entries for option in scope.files.derive(entry, _options_in) or ()}


def _options_in(files: Files, entry: Entry) -> frozenset[str]:
    data = b"" if is_compiled(files, entry) else files.read(entry, MAX_SCRIPT_BYTES) or b""
    return frozenset(found.decode() for found in _NAMES_PATH.findall(data.replace(b"\0", b""))[:MAX_FOLDERS])


def _own_starts(scope: Scope) -> AgentScript:
    if scope.is_machine:
        return AgentScript()
    script, known = _read(scope, scope.start_up.files, scope.fact(_own_wrappers)), agent_variables(scope.catalog)
    named = ((name, value) for name, value in scope.watch(session_variables).items() if name in known)
    in_registry = (Variable(name, value, "HKCU\\Environment", 0, value == CREDENTIAL) for name, value in named)
    return script._replace(exported=(*in_registry, *script.exported))


def _machine_starts(scope: Scope) -> AgentScript:
    places = start_up_places(scope.catalog)
    found = [(entry, role) for entry, (_, role), _ in scope.find_machine_wide(places.by_variable[""])]
    start_up = [(entry, role) for entry, role in found if not places.not_followed.fullmatch(entry.path)]
    wrappers = (
        each for folder, _, _ in scope.find_machine_wide(places.commands) for each in _wrappers_in(scope, folder, False)
    )
    return _read(scope, [each for each in start_up if _is_for_user(scope, each[0])], wrappers)


def _read(scope: Scope, start_up: Iterable[tuple[Entry, Role]], wrappers: Iterable[Entry]) -> AgentScript:
    listed: list[tuple[Entry, ScriptSort]] = [*start_up]
    by_file, scripts = {entry.real: entry for entry in wrappers}, []
    listed += [(by_file[real], "wrapper") for real in sorted(by_file.keys() - {entry.real for entry, _ in listed})]
    for entry, sort in listed:
        with scope.guard(entry.path):
            scripts.append(scope.files.derive(entry, read_agent_script, scope.catalog, sort) or AgentScript())
    starts = scope.files.capped((start for script in scripts for start in script.starts), scope.home)
    exported = scope.files.capped([variable for script in scripts for variable in script.exported], scope.home)
    lists: dict[str, list[SwitchList]] = {}
    for switches in (each for script in scripts for each in script.switch_lists):
        lists.setdefault(switches.name, []).append(switches)
    # Few homes have a script that uses such a variable, so the others are spared a second reading.
    used = {variable_named(word) for start in starts if start.sees_only_exported for word in start.arguments}
    unsure = frozenset(name for name in used & lists.keys() if not all(each.is_exported for each in lists[name]))
    for name in _exported_by(scope, [entry for entry, sort in listed if unsure and sort != "wrapper"], unsure):
        lists[name] = [each._replace(is_exported=True) for each in lists[name]]
    return AgentScript(_resolved([each for start in starts for each in _with_lists(start, lists)]), tuple(exported))


def _exported_by(scope: Scope, start_up: Iterable[Entry], names: frozenset[str]) -> set[str]:
    found: set[str] = set()
    for entry in start_up:
        with scope.guard(entry.path):
            found.update(scope.files.derive(entry, exported_among, names) or ())
    return found


def _with_lists(start: Start, lists: Mapping[str, Sequence[SwitchList]]) -> Iterator[Start]:
    """Puts in the switches that other files have assigned to a variable. Each file's give a start of their own."""
    choices = []
    for argument in start.arguments:
        assigned = lists.get(variable_named(argument), ())
        seen = [each.words for each in assigned if each.is_exported or not start.sees_only_exported]
        choices.append(seen or [(argument,)])
    for turn in range(min(max(map(len, choices), default=1), MAX_ASSIGNMENTS)):
        words = (word for each in choices for word in each[turn % len(each)])
        yield start._replace(arguments=tuple(islice(words, MAX_WORDS)))


def _resolved(starts: Sequence[Start]) -> tuple[Start, ...]:
    """A switch that is given to the user's own alias, function or script goes to the agent that this starts."""
    for _ in range(MAX_NESTING):
        started = {start.defines: start.product for start in starts if start.product}
        starts = [start._replace(product=start.product or started.get(start.program, "")) for start in starts]
    return tuple(start for start in starts if start.product)


def _own_wrappers(scope: Scope) -> list[Entry]:
    files = scope.files
    usual = match(files, scope.home, start_up_places(scope.catalog).commands.tree(scope.system, "home"))
    named = [path for _, path in scope.start_up.paths(["PATH"]) if paths.is_within(path, scope.home)][:MAX_FOLDERS]
    named += nix_profile(scope)
    folders = {entry.real: (entry, False) for entry in map(files.entry, named) if entry}
    folders |= {entry.real: (entry, True) for entry, _, _ in usual}
    home = files.entry(scope.home)
    wrappers: list[Entry] = []
    for folder, is_usual in folders.values():
        is_at_home = bool(home and paths.is_within(folder.real, home.real))
        wrappers += _wrappers_in(scope, folder, is_at_home and (is_usual or not _is_managed(scope, folder)))
    return wrappers


def _wrappers_in(scope: Scope, folder: Entry, is_users_own: bool) -> Iterator[Entry]:
    """Yields every small file in a folder of the user's own commands. In any other, only those with an agent's name."""
    files, commands = scope.files, agent_index(scope.catalog).by_command
    for name in files.names(folder):
        if is_users_own or name in commands:
            entry = files.resolver.child(folder, name)
            # A link to something out of the user's reach is no gap in coverage: they cannot run it either.
            files.log.seen.add(entry)
            if _is_for_user(scope, entry) and entry.size <= MAX_SCRIPT_BYTES:
                yield entry


def _is_for_user(scope: Scope, entry: Entry) -> bool:
    """Outside the home, a file that not everyone may read is meant for administrators."""
    is_at_home = bool(scope.home) and paths.is_within(entry.path, scope.home)
    return entry.is_file and (is_at_home or world_readable(scope.files, entry))


def _is_managed(scope: Scope, folder: Entry) -> bool:
    above = paths.parent(folder.path)
    return above != scope.home and any(scope.files.entry(f"{above}/{name}") for name in _MANAGED_BESIDE)
