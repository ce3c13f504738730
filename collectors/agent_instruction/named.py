"""Follows the settings that name more files, folders or packages for an agent to load."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple
from urllib.parse import unquote

from collectors.agent_instruction.skills import PROSE_ENDINGS, SCRIPT_ENDINGS
from collectors.analysis.folder_variables import with_folders
from collectors.catalog.instruction_tools import NamedFiles, Role
from collectors.catalog.locations import Locations
from collectors.facts.plugins.packages import PluginPackage, named_package
from collectors.facts.scope import Scope
from collectors.formats.document import Document
from collectors.formats.lines import Keys
from collectors.formats.text import mentions
from collectors.formats.values import dig, values_at
from collectors.host import paths
from collectors.host.file_reader import Item
from collectors.host.resolver import Entry

_VARIABLE = re.compile(r"\$?\{env:(\w+)\}|\$\{userHome\}")
_FILE_URL = re.compile(r"^file:(?://)?(?:/(?=[A-Za-z]:))?")
_LOCAL = re.compile(r"[./~\\$%{]|[A-Za-z]:[/\\]|file:")
_ENDINGS: dict[Role, tuple[str, ...]] = {"hooks": (".json",), "hook_programs": SCRIPT_ENDINGS}


class NamedPackage(NamedTuple):
    package: PluginPackage
    line: int


class Names:
    """Reads one list in one file."""

    def __init__(self, scope: Scope, config: Entry, shape: NamedFiles) -> None:
        self._scope, self._files, self._config, self._shape = scope, scope.files, config, shape
        # Most settings files, such as an editor's in each project, have no such list.
        has_key = mentions(scope.files.read(config) or b"", shape.key.partition("/")[0])
        self._document = scope.files.document(config) if has_key else Document(None)
        listed = (each for way, value in values_at(self._document.value, shape.key) for each in _written(way, value))
        self._written = dict(self._capped(listed))

    def entries(self, project: str) -> Iterable[Entry]:
        """Returns the files and folders that it names, each once."""
        base = project if project and not self._shape.beside else paths.parent(self._config.path)
        found = (entry for name in dict.fromkeys(self._written.values()) for entry in self._matching(name, base))
        return {entry.place: entry for entry in self._capped(found)}.values()

    def entries_in_projects(self) -> Iterator[tuple[Entry, str]]:
        """A relative path in a user's settings holds in each project that they open. Yields each with its project."""
        names = () if self._shape.beside else self._written.values()
        relative = [name for name in names if not self._files.absolute(name) and not name.startswith(("{", "%"))]
        pairs = product(sorted(self._scope.projects().opened), relative) if relative else iter(())
        for project, name in self._capped(pairs):
            yield from ((entry, project) for entry in self._matching(name, project))

    def packages(self) -> Iterator[NamedPackage]:
        base = paths.parent(self._config.path)
        for keys, name in self._written.items() if self._shape.installed else ():
            is_local = _LOCAL.match(name) or self._files.entry(self._files.absolute(name, base))
            if not is_local and (package := named_package(self._files, name, base, self._shape.installed)):
                yield NamedPackage(package, self._document.line_of(*keys))

    def _capped(self, items: Iterator[Item]) -> Iterable[Item]:
        return self._files.capped(items, self._config.path)

    def _matching(self, name: str, base: str) -> Iterator[Entry]:
        for written in self._expanded(name):
            path = self._files.absolute(written, base) if "://" not in written else ""
            if "*" in path and _is_simple_glob(path):
                folder = paths.parent(path.partition("*")[0])
                found = self._scope.find_below(folder, Locations([(path[len(folder) + 1 :], None)]))
                yield from filter(self._fits, (match.entry for match in found))
            elif (entry := self._files.entry(path)) and self._fits(entry):
                yield entry

    def _expanded(self, name: str) -> list[str]:
        if name.startswith("file:"):
            return [unquote(_FILE_URL.sub("", name))]
        name = _VARIABLE.sub(lambda found: f"${{{found[1] or 'HOME'}}}", with_folders(name, project="."))
        if "$" not in name:
            return [name]
        if not (found := self._scope.start_up.expanded(name)):
            self._files.report("not_scanned", self._config.path, "a path in it has a variable whose value is unknown")
        return found

    def _fits(self, entry: Entry) -> bool:
        """A setting may name any file. Only one of the expected sort is taken, so that a key file is never hashed."""
        return entry.is_folder or entry.name.lower().endswith(_ENDINGS.get(self._shape.role, PROSE_ENDINGS))


def _written(way: Keys, value: object) -> Iterator[tuple[Keys, str]]:
    """One name, a mapping of names to switches, or a list of names, `[name, options]` or `{source: name}`."""
    if isinstance(value, dict):
        yield from (((*way, name), name) for name, is_on in value.items() if is_on is True)
        return
    for position, member in enumerate(value if isinstance(value, list) else [value]):
        name = dig(member, 0) or dig(member, "source") or member
        # pi marks what it leaves out.
        if name and isinstance(name, str) and name[0] not in "!-":
            yield (*way, position), name.removeprefix("+")


def _is_simple_glob(path: str) -> bool:
    """Templates are trusted not to multiply, and a user's pattern is not."""
    return path.replace("**/", "", 1).count("*") <= 1 and "{" not in path
