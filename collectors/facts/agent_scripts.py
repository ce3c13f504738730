"""Reads from one script how it starts agents, and the variables that it sets for them. No secret's value is kept."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from collectors.analysis.agent_commands import WORD, agent_of, agent_words, launches_in
from collectors.analysis.launch import Launch, program_name, split_words
from collectors.analysis.secrets import inspect_arguments, is_credential, mask_arguments, mask_value
from collectors.analysis.shell_script import (
    HERE,
    REFERENCE,
    UNKNOWN,
    Assignment,
    Command,
    dialect_of,
    read_script,
    variable_named,
)
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.agent_settings import agent_settings
from collectors.catalog.agents import agent_index
from collectors.catalog.mcp_clients import mcp_clients
from collectors.catalog.plugin_hosts import PluginHost
from collectors.catalog.provider_keys import key_readers
from collectors.catalog.start_up_files import Role
from collectors.facts.program_files import is_shell_script
from collectors.facts.start_up import script_text
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry

ScriptSort = Role | Literal["wrapper"]

MAX_WORDS = 200
MAX_WORD = 4096
_SETS_PATH_OR_KEY = re.compile(r"""=["']?[~/$]|^set |(?:KEY|TOKEN)\w*+ ?=""").search
_NAMES_SWITCHES = re.compile(r"flags|args|opts|options", re.IGNORECASE)
_NAME_PART = re.compile(r"[a-z]+")
_COMMENT_LINE = re.compile(r"^[ \t]*+#(?!!).*", re.MULTILINE)
_COMMAND_START = r"(?:^|[;&|{(]|(?:[)!]|\b(?:if|elif|then|else|while|until|do|builtin|command))[ \t])[ \t]*+\\?"
# zsh and fish read start-up files for a script too, and so does a login shell.
_READS_FILES = re.compile(
    rf"\A#!.{{0,200}}(?:zsh|fish| -i?l\b| --login)|{_COMMAND_START}(?:source|\.)[ \t]", re.MULTILINE
)
_EXPORTS_ALL = re.compile(
    _COMMAND_START
    + r"""(?: set (?:[ \t]++[-+]?\w++){0,8}? [ \t]++ -[a-zA-Z]{0,9} (?:a|o[ \t]++(?i:all_?export))
            | setopt (?:[ \t]++\w++){0,40}? [ \t]++ (?i:all_?export) )""",
    re.MULTILINE | re.VERBOSE,
)
_NIX_WRAPPED = re.compile(r"/\.([\w-]+)-(?:un)?wrapped_*$")


class Variable(NamedTuple):
    name: str
    value: str
    """With any secret in it masked."""
    path: str
    line: int
    holds_credential: bool
    held_in: str = ""
    """The variable on `line` whose value this one takes, if the credential is written there."""


class Start(NamedTuple):
    product: str
    """Empty while all we know is that it gives an agent's switch to `program`."""
    program: str
    """The lower-case name of the command."""
    arguments: tuple[str, ...]
    """With secrets masked, and the script's own variables filled in."""
    variables: tuple[Variable, ...]
    holds_credential: bool
    path: str
    line: int
    sort: str
    """`alias`, `function`, `script`, `command` or `editor`."""
    defines: str
    """The lower-case name of the alias, function or script."""
    sees_only_exported: bool = False
    """Whether it runs in a shell of its own that reads no other file."""


class SwitchList(NamedTuple):
    """A variable that holds an agent's switch, and that another file can see."""

    name: str
    words: tuple[str, ...]
    """With secrets masked."""
    is_exported: bool


class AgentScript(NamedTuple):
    starts: tuple[Start, ...] = ()
    exported: tuple[Variable, ...] = ()
    switch_lists: tuple[SwitchList, ...] = ()


def read_agent_script(files: Files, entry: Entry, catalog: Catalog, sort: ScriptSort) -> AgentScript:
    if sort == "wrapper" and dialect_of(entry.name) == "sh" and not is_shell_script(files, entry):
        return AgentScript()
    text = script_text(files, entry)
    if _cues(catalog).isdisjoint(WORD.findall(text)):
        return AgentScript()
    reading = _ScriptState(catalog, entry, sort)
    items = read_script(text, dialect_of(entry.name, text[:100].partition("\n")[0]), reading.is_wanted)
    for item in files.capped(map(reading.take, items), entry.path):
        reading.starts += item
    return reading.result(text)


def exported_among(files: Files, entry: Entry, names: frozenset[str]) -> frozenset[str]:
    """Returns the names that a start-up file exports, even if another line or file gives them their switches."""
    text, dialect = script_text(files, entry), dialect_of(entry.name)
    # In fish, `set -a NAME` appends to a list.
    if dialect == "sh" and _EXPORTS_ALL.search(_COMMENT_LINE.sub("", text)):
        return names
    items = read_script(text, dialect, lambda statement: not names.isdisjoint(WORD.findall(statement)))
    assigned = (item for item in files.capped(items, entry.path) if isinstance(item, Assignment))
    return names.intersection(item.name for item in assigned if item.reach == "exported" and not item.is_local)


def variable_of(name: str, value: str, path: str, line: int) -> Variable:
    return Variable(name, mask_value(name, value[:MAX_WORD]), path, line, is_credential(name, value))


@per_catalog
def agent_variables(catalog: Catalog) -> frozenset[str]:
    """Returns the names of the variables that change what an agent does, or hold its key."""
    specs = agent_settings(catalog).values()
    return frozenset(name for spec in specs for name in (*spec.variables, *spec.json_variables)).union(
        key_readers(catalog)
    )


class _ScriptState:
    def __init__(self, catalog: Catalog, entry: Entry, sort: ScriptSort) -> None:
        self._catalog, self._entry, self._sort = catalog, entry, sort
        self._cues = set(_cues(catalog))
        self._assigned: dict[tuple[str, str], list[Assignment]] = {}
        """By function and name."""
        self._variables: list[Variable] = []
        self._aliases: dict[str, str] = {}
        self._exported: set[str] = set()
        self.starts: list[Start] = []

    def is_wanted(self, statement: str) -> bool:
        return not self._cues.isdisjoint(WORD.findall(statement)) or bool(_SETS_PATH_OR_KEY(statement))

    def take(self, item: Assignment | Command) -> list[Start]:
        if isinstance(item, Command):
            return [] if self._cues.isdisjoint(WORD.findall(" ".join(item.words))) else list(self._starts(item))
        if item.reach == "command":
            return []
        if item.name in agent_variables(self._catalog):
            self._variables.append(self._variable(item))
        if item.reach == "exported" or self._sort == "environment":
            self._exported.add(item.name)
        own = (f"${item.name}", f"${{{item.name}}}")
        if values := tuple(self._filled(value, item.function) for value in item.values if value not in own):
            key = (item.function if item.reach == "shell" or item.is_local else "", item.name)
            self._assigned[key] = [*self._assigned.get(key, [])[-10:], item._replace(values=values)]
            if not self._cues.isdisjoint(WORD.findall(" ".join(values))):
                self._cues.add(item.name)
        return []

    def result(self, text: str) -> AgentScript:
        exported = tuple(each for each in self._variables if each.name in self._exported)
        if self._sort != "wrapper":
            return AgentScript(tuple(self.starts), exported, tuple(self._switch_lists()))
        reads_files = self.starts and _READS_FILES.search(_COMMENT_LINE.sub("", text))
        # PowerShell runs a script in the session that calls it.
        is_apart = dialect_of(self._entry.name) != "powershell" and not reads_files
        starts = (each._replace(variables=exported[:MAX_WORDS] + each.variables) for each in self.starts)
        return AgentScript(tuple(each._replace(sees_only_exported=is_apart) for each in starts))

    def _switch_lists(self) -> Iterator[SwitchList]:
        for (function, name), assigned in self._assigned.items():
            is_shared = not function and name in self._cues and (name in self._exported or self._sort != "function")
            lasting = [each for each in assigned if is_shared and not each.is_local]
            words = self._words(f"${name}", "", lasting) if lasting else ()
            if _has_switch(self._catalog, words):
                yield SwitchList(name, tuple(mask_arguments(words[:MAX_WORDS])), name in self._exported)

    def _starts(self, command: Command) -> Iterator[Start]:
        words = [each for word in command.words[:MAX_WORDS] for each in self._words(word, command.function)]
        words = [_NIX_WRAPPED.sub(r"/\1", word) for word in words[:MAX_WORDS]]
        for launch in launches_in(self._catalog, words) if words else ():
            product = agent_of(self._catalog, launch) or self._agent_in_variable(launch, command)
            product = product or self._aliases.get(launch.program, "")
            if product and command.alias:
                self._aliases[command.alias] = product
                self._cues.add(command.alias)
            if product or _has_switch(self._catalog, launch.arguments):
                yield self._start(product, launch, command)

    def _start(self, product: str, launch: Launch, command: Command) -> Start:
        variables = map(self._variable, command.variables)
        known = agent_variables(self._catalog)
        sorts = {"alias": command.alias, "script": self._sort == "wrapper", "function": command.function}
        return Start(
            product,
            program_name(launch.program)[:MAX_WORDS],
            tuple(mask_arguments(launch.arguments, launch.program)),
            tuple(each for each in variables if each.holds_credential or each.name in known),
            # One that comes from a variable is not written on this line.
            all(
                any(each.is_credential for each in inspect_arguments(words[:MAX_WORDS]))
                for words in (launch.arguments, command.words)
            ),
            self._entry.path,
            command.line,
            next((sort for sort, holds in sorts.items() if holds), "command"),
            (command.alias or command.function or program_name(self._entry.name)).lower(),
        )

    def _agent_in_variable(self, launch: Launch, command: Command) -> str:
        """Returns `$CLAUDE_BIN`, or any variable that is run in a function or script which has an agent's own name."""
        found = REFERENCE.fullmatch(launch.program)
        names = (
            [*_NAME_PART.findall(found[0].lower()), command.function, program_name(self._entry.name)] if found else []
        )
        by_command = agent_index(self._catalog).by_command
        agents = (agent for name in names for agent in by_command.get(name, ()) if name not in agent.ambiguous)
        return next((agent.product for agent in agents), "")

    def _variable(self, item: Assignment) -> Variable:
        written, path = " ".join(item.values), self._entry.path
        variable = variable_of(item.name, self._filled(written, item.function), path, item.line)
        if variable.holds_credential and (source := self._known(written, item.function)):
            return variable._replace(line=source[-1].line, held_in=source[-1].name)
        return variable

    def _words(self, word: str, function: str, among: Sequence[Assignment] = ()) -> Sequence[str]:
        """A variable that holds switches stands for all that it was ever given, since we follow no branches."""
        assigned = among or self._known(word, function)
        values = [value for each in assigned for value in each.values if value and "$" not in value]
        if assigned and any(is_credential(assigned[0].name, value) for value in values):
            return [word]
        if any(value.startswith("-") for value in values):
            lists = [each.values if len(each.values) > 1 else split_words(each.values[0]) for each in assigned]
            return [value for each in lists for value in each]
        if named := [value for value in values if not agent_words(self._catalog).isdisjoint(WORD.findall(value))]:
            is_list = len(assigned[-1].values) > 1
            return assigned[-1].values if is_list else split_words(named[-1]) if " -" in named[-1] else named[-1:]
        filled = self._filled(word, function)
        if filled == UNKNOWN and _NAMES_SWITCHES.search(word):
            return [UNKNOWN]
        return [word if assigned and "$" in filled and "/" not in filled else filled]

    def _filled(self, text: str, function: str) -> str:
        def value_of(found: re.Match[str]) -> str:
            if found[1] == HERE:
                return paths.parent(self._entry.real)
            assigned = self._known(found[0], function)
            return " ".join(assigned[-1].values) if assigned else found[2] or found[0]

        return REFERENCE.sub(value_of, text[:MAX_WORD])[:MAX_WORD]

    def _known(self, word: str, function: str) -> list[Assignment]:
        name = variable_named(word)
        return self._assigned.get((function, name)) or self._assigned.get(("", name), [])


def _has_switch(catalog: Catalog, words: Sequence[str]) -> bool:
    return not _switches(catalog).isdisjoint(word.partition("=")[0] for word in words)


@per_catalog
def _switches(catalog: Catalog) -> frozenset[str]:
    """Returns the switches that change an agent's autonomy, or name more that it loads."""
    named = [option for client in mcp_clients(catalog) for option in client.file_options]
    named += [option for host in catalog.entries("plugins", PluginHost) for option in host.folder_options]
    for spec in agent_settings(catalog).values():
        named += [*(switch.partition("=")[0] for switch in spec.switches), spec.settings_switch]
    return frozenset(switch for switch in named if switch.startswith("--"))


@per_catalog
def _cues(catalog: Catalog) -> frozenset[str]:
    return agent_words(catalog) | agent_variables(catalog) | _switches(catalog)
