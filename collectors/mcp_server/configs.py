"""Finds the files that declare servers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import msgspec

from collectors.catalog import Catalog, per_catalog
from collectors.catalog.ide_plugins import vscode_user_folders
from collectors.catalog.locations import Locations
from collectors.catalog.mcp_clients import McpClient, mcp_clients
from collectors.facts.samples import sample_sort
from collectors.facts.scope import Scope
from collectors.formats.lines import Keys
from collectors.host.files import Files
from collectors.host.masked_hashes import Read
from collectors.host.matching import Match
from collectors.host.openness import world_readable
from collectors.host.resolver import Entry
from collectors.lazy import lazy
from collectors.mcp_server.dialects import read_config
from collectors.mcp_server.entries import SERVER_KEYS
from collectors.model import Finding

ConfigScope = Literal["user", "profile", "project", "managed", "plugin", "bundle", "subagent", "session", "alias"]
_NAMED_BY_SWITCH = ("session", "alias")


class ConfigLocation(NamedTuple):
    order: int
    client: McpClient
    level: ConfigScope


class Config(msgspec.Struct, dict=True):
    entry: Entry
    clients: list[McpClient]
    """All that read it. The row is the first one's."""
    level: ConfigScope
    project: str = ""
    plugin: str = ""
    """The plugin's or bundle's name, with no version."""
    root: str = ""
    """The plugin's or bundle's folder."""
    version: str = ""
    sample: str = ""
    """The sort of sample that it is, if it is one."""
    is_manifest: bool = False
    keys: Keys = ()
    """The way to the plugin's entry, in a file that describes many."""
    enabled: bool = True
    profile: str = ""
    """The `base` of the config folder that holds it or its plugin."""
    findings: tuple[Finding, ...] = ()
    """About other files, and true of each of its servers."""
    read: Read = read_config
    digest: str = ""
    """Tells apart those that no file holds."""

    @lazy
    def starters(self) -> frozenset[str]:
        """Returns the products whose processes may start its servers. All its records share the set."""
        return frozenset(product for client in self.clients for product in (*client.products, *client.runs_in))

    @property
    def containers(self) -> list[str]:
        if self.level in ("plugin", "subagent"):
            listed = [*SERVER_KEYS, "servers", "."]
        else:
            listed = list(dict.fromkeys(container for client in self.clients for container in client.containers))
        # In a settings file, other things have a `command` too.
        name = self.entry.name.casefold()
        is_for_servers_alone = name.endswith("mcp.json") or (self.level == "plugin" and not self.is_manifest)
        return [container for container in listed if container != "." or is_for_servers_alone]


@per_catalog
def fixed_locations(catalog: Catalog) -> Locations[ConfigLocation]:
    """Returns the templates in a home and those that are machine-wide."""
    return Locations(item for item in _templates(catalog) if not _is_relative(item))


@per_catalog
def project_locations(catalog: Catalog) -> Locations[ConfigLocation]:
    return Locations(item for item in _templates(catalog) if _is_relative(item))


def find_configs(scope: Scope, sessions: Iterable[Match[ConfigLocation]], plugins: Iterable[Config]) -> list[Config]:
    """Returns each file once, however many templates and links lead to it. The first to find a file names it."""
    profiles = {folder.path for folder in scope.other_folders if folder.is_profile}
    fixed = [
        match._replace(value=match.value._replace(level="profile"))
        if match.base in profiles and match.value.level == "user"
        else match
        for match in scope.find(fixed_locations(scope.catalog))
    ]
    in_home = _configs_of(fixed, in_projects=False)
    # These come last, so that starting a client never changes a row that is there without it.
    in_sessions = _configs_of(sessions, in_projects=False)
    in_projects = list(_configs_of(scope.find_in_projects(project_locations(scope.catalog)), in_projects=True))
    for config in in_projects:
        config.sample = sample_sort(scope, config.project, config.entry.path)
    configs: dict[tuple[str, Keys], Config] = {}
    for config in (*in_home, *plugins, *in_projects, *in_sessions):
        first = configs.setdefault((config.entry.real, config.keys), config)
        # p/.warp/.mcp.json is Warp's, and not also the .mcp.json of a project called .warp.
        is_same_place = first.project != config.project and first.entry.path == config.entry.path
        if is_same_place or config.level in _NAMED_BY_SWITCH:
            continue
        if not config.sample:  # A project that links to a sample uses it.
            first.sample = ""
        first.clients += [client for client in config.clients if all(client is not each for each in first.clients)]
    return list(configs.values())


def exposure_findings(files: Files, file: Entry | None, secrets: Sequence[Finding]) -> tuple[Finding, ...]:
    """Returns a finding, at the first of the secrets that a file holds, if every user can read that file."""
    if not (secrets and file and world_readable(files, file)):
        return ()
    evidence = "every user can read the file and its credential"
    return (Finding("world_readable_config", evidence, secrets[0].path, secrets[0].line),)


def _configs_of(matches: Iterable[Match[ConfigLocation]], in_projects: bool) -> Iterator[Config]:
    for entry, place, base in sorted(
        matches, key=lambda match: (match.entry.is_link, len(match.base), match.value.order)
    ):
        project, profile = (base, "") if in_projects else ("", "" if place.level in _NAMED_BY_SWITCH else base)
        yield Config(entry, [place.client], place.level, project, profile=profile)


def _templates(catalog: Catalog) -> Iterator[tuple[str, ConfigLocation]]:
    clients = mcp_clients(catalog)
    editor_folders = vscode_user_folders(catalog)
    for order, client in enumerate(clients):
        in_editors = [f"{folder}/{file}" for folder in editor_folders for file in client.in_editors]
        levels: dict[ConfigScope, Iterable[str]] = {
            "user": (*client.user, *in_editors),
            "profile": client.profile,
            "project": client.project,
            "managed": client.managed,
            "bundle": client.bundle,
            "subagent": client.subagent,
        }
        for level, templates in levels.items():
            yield from ((template, ConfigLocation(order, client, level)) for template in templates)
        for template in client.also_reads:
            yield template, ConfigLocation(len(clients) + order, client, "user" if "~" in template else "project")


def _is_relative(item: tuple[str, ConfigLocation]) -> bool:
    template, place = item
    return place.level == "project" or (place.level == "subagent" and not template.startswith("~"))
