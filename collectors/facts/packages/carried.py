"""The copies of agents that apps and editor extensions carry."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from collectors.analysis.invocation import command_name
from collectors.analysis.versions import version_order
from collectors.catalog.agents import agent_index
from collectors.catalog.ide_plugins import editors
from collectors.catalog.places import Place, extension_places
from collectors.facts.packages.agent_installs import AgentInstall, version_in, version_of
from collectors.facts.scope import Scope
from collectors.formats.values import dig
from collectors.host import paths
from collectors.host.resolver import Entry

_EXTENSION_FOLDER = re.compile(r"([\w.-]+?)-\d+\.\d+\.\d+[\w.-]*")


def in_app(scope: Scope, folder: Entry, place: Place) -> Iterator[AgentInstall]:
    """Yields the newest of the versions that an app keeps."""
    if copies := list(_copies(scope, folder, place)):
        install = max(copies, key=lambda each: (version_order(each.version, "npm"), _changed(scope, each)))
        # A folder that is not named after the agent may hold others too.
        yield replace(install, key=folder.path) if folder.name == install.agent.product else install


def in_extensions(scope: Scope, extensions: Entry, editor: Place) -> Iterator[AgentInstall]:
    """An update leaves the former version's folder, and a removal may leave the last."""
    places, by_id = extension_places(scope.catalog), dict[str, list[str]]()
    for found in filter(None, map(_EXTENSION_FOLDER.fullmatch, scope.files.names(extensions))):
        if found[1].lower() in places and _is_in_use(scope, extensions, found[0]):
            by_id.setdefault(found[1].lower(), []).append(found[0])
    for identifier, names in by_id.items():
        folder = scope.files.entry(
            f"{extensions.path}/{max(names, key=lambda name: version_order(version_in(name), 'npm'))}"
        )
        if folder and (install := next(_copies(scope, folder, places[identifier]), None)):
            yield replace(install, key=f"{extensions.path}:{identifier}", manager=editor.name or "editor")


def _copies(scope: Scope, folder: Entry, place: Place) -> Iterator[AgentInstall]:
    index = agent_index(scope.catalog)
    for program in scope.entries_below(folder.path, *place.programs or ["*/*"]):
        agent = index.by_product.get(place.agent) or next(
            iter(index.by_command.get(command_name(program.path), ())), None
        )
        # A link that leads out is a launcher of some other copy.
        if agent and program.is_file and paths.is_within(program.real, folder.real):
            yield AgentInstall(
                agent=agent,
                source="native",
                key=f"{folder.path}:{agent.product}",
                path=program.path,
                root=folder.real,
                program=program.path,
                version=version_of(scope, agent, program),
                manager=place.name,
                launcher=program.path,
            )


def _is_in_use(scope: Scope, extensions: Entry, name: str) -> bool:
    """The editor's indexes, one for each profile, name the folders that are installed."""
    files = scope.files
    if not (index := files.read(f"{extensions.path}/extensions.json")):
        return not dig(files.document(f"{extensions.path}/.obsolete").value, name)
    folders = (folder for editor in editors(scope.catalog, "vscode") for folder in editor.user_data)
    if (wanted := name.encode()) in index:
        return True
    others = scope.entries(*(f"{folder}/profiles/*/extensions.json" for folder in folders))
    return any(wanted in (files.read(other) or b"") for other in others)


def _changed(scope: Scope, install: AgentInstall) -> float:
    program = scope.files.entry(install.program)
    return program.status.st_mtime_ns if program else 0
