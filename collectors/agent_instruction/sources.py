"""Finds the files that a user's agents obey, each once."""

from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec
from msgspec.structs import replace

from collectors.agent_instruction.named import NamedPackage, Names
from collectors.agent_instruction.skills import skill_files
from collectors.catalog.agent_settings import settings_of
from collectors.catalog.instruction_tools import (
    InstructionLocation,
    InstructionTool,
    Role,
    instruction_locations,
    plugin_layouts,
)
from collectors.facts.plugins import Plugin, installed_plugins
from collectors.facts.repository import SKILLS
from collectors.facts.samples import sample_sort
from collectors.facts.scope import Scope
from collectors.facts.settings.policies import policy_documents, unfiled
from collectors.facts.shell_starts import given_paths, given_values
from collectors.formats.document import Document
from collectors.formats.lines import Keys
from collectors.host import paths
from collectors.host.matching import Match
from collectors.host.resolver import Entry

SourceScope = Literal["user", "project", "plugin", "managed"]

_MANIFEST_KEYS: dict[str, Role] = {
    "skills": "skills",
    "agents": "subagents",
    "commands": "commands",
    "hooks": "hooks",
    "outputStyles": "rules",
    "contextFileName": "rules",
}
_HOOK_FILES = ("settings", "hooks", "tasks")


class Source(msgspec.Struct, frozen=True):
    entry: Entry
    tool: InstructionTool
    role: Role
    reach: SourceScope
    project: str = ""
    plugin: Plugin | None = None
    sample: str = ""
    """The sort of sample that it is, if it is one."""
    profile: str = ""
    """The `base` of the config folder that holds it or its plugin."""
    keys: Keys = ()
    """The way to its plugin's entry, in a file that describes many."""
    package: NamedPackage | None = None
    """Set if the row is not about the file, but about a package that the file names."""
    document: Document | None = None
    """Set if it is no file's content."""


def find_sources(scope: Scope) -> list[Source]:
    """Of several ways to one file the first counts, though a narrower role beats a catch-all for rules."""
    sources: dict[object, Source] = {}
    limit = 2 * scope.settings.limits.home_rows
    for source in _candidates(scope):
        if source.entry.is_folder:
            continue
        key = (source.entry.place, source.role in _HOOK_FILES, source.keys, source.package and source.package[0].name)
        first = sources.setdefault(key, source)
        if first is not source and _is_better(source, first):
            sources[key] = source
        if len(sources) > limit:
            scope.files.report("limit_reached", scope.home, f"more than {len(sources) - 1} files")
            break
    return list(sources.values())


def _is_better(source: Source, first: Source) -> bool:
    if source.tool is first.tool and first.role == "rules":
        return source.role != "rules"
    if source.entry.path != first.entry.path and bool(source.sample) != bool(first.sample):
        return not source.sample
    # A skill that is linked into several tools' folders is listed where it really is.
    return source.reach == first.reach and source.entry.path == source.entry.place != first.entry.path


def _candidates(scope: Scope) -> Iterator[Source]:
    locations = instruction_locations(scope.catalog)
    # A file in one tool's own folder is that tool's, though another's settings name it too.
    fixed = sorted(scope.find(locations), key=_only_names)
    for entry, place, profile in fixed:
        reach: SourceScope = "managed" if scope.is_machine else "user"
        yield from _at(scope, place, Source(entry, place.tool, place.role, reach, profile=profile))
    for plugin in installed_plugins(scope):
        yield from _in_plugin(scope, plugin)
    for entry, place, project in sorted(scope.find_in_projects(locations), key=_only_names):
        sample = sample_sort(scope, project, entry.path)
        yield from _at(scope, place, Source(entry, place.tool, place.role, "project", project, sample=sample))
    for config, place, _ in fixed:
        for entry, project in Names(scope, config, place.naming).entries_in_projects() if place.naming else ():
            yield from _named(scope, place, Source(entry, place.tool, place.role, "project", project))
    yield from _loose_skills(scope) if scope.machine.repository else _given_settings(scope)
    for product, entry, document in policy_documents(scope):
        # Its files of settings are read with the first entry that knows its commands.
        tools = [tool for tool in scope.catalog.entries("instructions", InstructionTool) if tool.product == product]
        for tool in [tool for tool in tools if tool.command_keys][:1]:
            yield Source(entry, tool, "settings", "managed", document=document)


def _given_settings(scope: Scope) -> Iterator[Source]:
    """Yields the files and JSON that an alias or wrapper gives after a switch such as `--settings`."""
    for tool in scope.catalog.entries("instructions", InstructionTool):
        if (spec := settings_of(scope.catalog, tool.product)) and spec.settings_switch:
            entries = map(scope.files.entry, given_paths(scope, tool.product, [spec.settings_switch]))
            yield from (Source(entry, tool, "settings", "user") for entry in entries if entry)
            for start, text in given_values(scope, tool.product, [spec.settings_switch]):
                if text.lstrip().startswith("{"):
                    document = Document(scope.files.parse(text.encode(errors="replace"), "json", start.path).value)
                    yield Source(unfiled(start.path, f":{start.line}"), tool, "settings", "user", document=document)


def _loose_skills(scope: Scope) -> Iterator[Source]:
    """Any skill in a repository can be installed from it. It counts as that of the tools' shared folder."""
    tool = next(tool for tool in scope.catalog.entries("instructions", InstructionTool) if not tool.product)
    top = scope.machine.repository
    for entry, _, folder in scope.find_in_projects(SKILLS):
        sample = "" if folder == top else sample_sort(scope, paths.parent(folder), entry.path)
        yield Source(entry, tool, "skills", "project", top, sample=sample)


def _only_names(match: Match[InstructionLocation]) -> bool:
    return match.value.naming is not None


def _at(scope: Scope, place: InstructionLocation, source: Source) -> Iterable[Source]:
    """Returns what a match of the catalog stands for."""
    if place.naming:
        return _listed(scope, place, Names(scope, source.entry, place.naming), source)
    if place.role == "skills":
        return [replace(source, entry=found) for found in skill_files(scope.files, source.entry)]
    return [source]


def _listed(scope: Scope, place: InstructionLocation, names: Names, config: Source) -> Iterator[Source]:
    for entry in names.entries(config.project):
        yield from _named(scope, place, replace(config, entry=entry))
    for named in names.packages():
        yield replace(config, package=named)
        if folder := named.package.folder:
            yield from _in_package(scope, config, named.package.name, folder, named.package.launch.version)


def _named(scope: Scope, place: InstructionLocation, source: Source) -> Iterable[Source]:
    """Returns what a file or folder that a setting names stands for."""
    entry, naming = source.entry, place.naming
    if naming and naming.below and entry.is_folder:
        # A folder with an index module is one program, and its other modules are parts of that.
        found = scope.entries_below(entry.path, "index.{js,ts}") if place.role == "hook_programs" else ()
        return [replace(source, entry=each) for each in found or scope.entries_below(entry.path, naming.below)]
    if naming and naming.installed and entry.is_folder:
        return _in_package(scope, source, entry.name, entry.path, "")
    return _at(scope, InstructionLocation(place.tool, place.role), source)


def _in_package(scope: Scope, config: Source, name: str, folder: str, version: str) -> Iterator[Source]:
    if not config.plugin:
        plugin = Plugin(config.tool.product, name, folder, version, project=config.project, profile=config.profile)
        yield from (replace(source, sample=config.sample) for source in _in_plugin(scope, plugin))


def _in_plugin(scope: Scope, plugin: Plugin) -> Iterator[Source]:
    if plugin.product not in plugin_layouts(scope.catalog):
        return
    tool, layout = plugin_layouts(scope.catalog)[plugin.product]
    usual = scope.find_below(plugin.folder, layout)
    places: list[tuple[Entry, InstructionLocation, Keys]] = [(entry, place, ()) for entry, place, _ in usual]
    for key, role in _MANIFEST_KEYS.items():
        for entry in filter(None, map(scope.files.entry, plugin.declared_paths(scope.files, key))):
            below = scope.entries_below(entry.path, "**/*.{md,mdc}") if role not in ("skills", "hooks") else ()
            places += [(found, InstructionLocation(tool, role), ()) for found in (entry, *below)]
    inline = ["hooks", *(key.partition("/")[0] for key in tool.command_keys)]
    for path, members, keys in plugin.manifests:
        if any(isinstance(members.get(key), (dict, list)) for key in inline) and (manifest := scope.files.entry(path)):
            places.append((manifest, InstructionLocation(tool, "settings"), keys))
    # A SKILL.md at the root is loaded only by a plugin that has no folder of skills.
    has_skills = any(place.role == "skills" and entry.is_folder for entry, place, _ in places)
    for entry, place, keys in places:
        if not (has_skills and entry.path == f"{plugin.folder}/SKILL.md"):
            source = Source(entry, place.tool, place.role, "plugin", plugin.project, plugin, "", plugin.profile, keys)
            yield from _at(scope, place, source)
