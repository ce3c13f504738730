"""Finds the installed copies of agents. A launcher and its package are one copy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from collectors.analysis.invocation import command_name
from collectors.analysis.purl import normal_name
from collectors.catalog.agents import Agent, agent_index
from collectors.catalog.places import Place, extension_folders
from collectors.facts.packages import Package, carried
from collectors.facts.packages.agent_installs import (
    AgentInstall,
    install_behind,
    newest,
    npm_install,
    python_install,
    started_install,
)
from collectors.facts.packages.folders import InstallFolder, find_command, machine_folders, own_folders, walked_folders
from collectors.facts.packages.launchers import passes_arguments_on
from collectors.facts.packages.npm import packages_in, read_manifest
from collectors.facts.packages.python import distributions
from collectors.facts.registry import own_keys
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.registry import Query
from collectors.host.resolver import Entry

WINDOWS_SUFFIXES = (".exe", ".cmd", ".bat", ".ps1")
WINGET_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\{}_Microsoft.Winget.Source_8wekyb3d8bbwe"


class Installed(NamedTuple):
    agents: list[AgentInstall]
    other_tools: list[Package]
    """The tools that the catalog does not know, without their versions."""


def own_installs(scope: Scope, machine_wide: Sequence[AgentInstall] = ()) -> Installed:
    """Returns what the scope's own folders hold, less the launchers of the given machine-wide copies."""
    for install in scope.fact(_in_own_folders).agents:
        scope.files.artifact(install.program)  # The large hashes go on while the home is walked.
    found, files = scope.fact(_with_walked_folders), scope.files

    def is_shared(install: AgentInstall) -> bool:
        launcher = None if install.package else files.entry(install.launcher)
        is_within = any(paths.is_within(install.root, other.root) for other in machine_wide)
        return is_within or bool(launcher and started_install(files, launcher, machine_wide))

    def may_be_wrapper(install: AgentInstall) -> bool:
        script = None if install.package or install.version else files.entry(install.program)
        return bool(script and script.real == install.root and passes_arguments_on(files, script))

    own = [install for install in found.agents if not is_shared(install)]
    # A script that we cannot follow keeps its row only while it is the one sign of its agent.
    scripts = list(filter(may_be_wrapper, own))
    real = {install.agent.product for install in (*own, *machine_wide) if install not in scripts}
    return found._replace(agents=[each for each in own if each not in scripts or each.agent.product not in real])


def is_installed(scope: Scope, product: str) -> bool:
    """Tells whether the user has a copy of the agent, or can run a machine-wide one."""
    if not (agent := agent_index(scope.catalog).by_product.get(product)):
        return False
    has_copy = any(install.agent is agent for install in _usable(scope))
    # A manager's shim may lead where we cannot follow.
    return has_copy or any(find_command(scope, name) for name in agent.commands if name not in agent.ambiguous)


def installed_versions(scope: Scope, product: str) -> list[str]:
    """The versions of the copies of an agent that the user can run."""
    return sorted({install.version for install in _usable(scope) if install.agent.product == product})


def _usable(scope: Scope) -> Iterator[AgentInstall]:
    searches = (_in_own_folders, *(() if scope.is_machine else (_in_machine_folders, _with_walked_folders)))
    return (install for search in searches for install in scope.fact(search).agents)


def _in_own_folders(scope: Scope) -> Installed:
    extensions = [(match.entry, match.value) for match in scope.find(extension_folders(scope.catalog))]
    return _Search(scope).run([*scope.fact(own_folders), *extensions])


def _with_walked_folders(scope: Scope) -> Installed:
    return _Search(scope, scope.fact(_in_own_folders)).run(walked_folders(scope))


def _in_machine_folders(scope: Scope) -> Installed:
    return _Search(scope).run(scope.fact(machine_folders))


class _Search:
    def __init__(self, scope: Scope, known: Installed | None = None) -> None:
        self._scope, self._files, self._index = scope, scope.files, agent_index(scope.catalog)
        self._found = {(install.root, install.agent.product): install for install in known.agents} if known else {}
        self._other_tools = [*known.other_tools] if known else []

    def run(self, folders: Iterable[InstallFolder]) -> Installed:
        # In this order, packages come first, so that a launcher finds its copy already known.
        searches: dict[str, Callable[[Entry, Place], Iterable[AgentInstall | None]]] = {
            "node-modules": self._in_node_modules,
            "hoisted-node-modules": self._in_node_modules,
            "fetched": self._in_fetched,
            "fetched-environment": self._in_fetched_environment,
            "environments": self._in_environments,
            "winget": self._in_winget,
            "versions": partial(carried.in_app, self._scope),
            "extensions": partial(carried.in_extensions, self._scope),
            "bin": self._among_commands,
            "cellar": self._in_cellar,
            "shims": self._among_commands,
            "environment": self._in_environment,
        }
        order = list(searches)
        for folder, place in sorted(folders, key=lambda pair: (order.index(pair[1].role), pair[0].path)):
            with self._scope.guard(folder.path):
                for install in filter(None, searches[place.role](folder, place)):
                    self._found.setdefault((install.root, install.agent.product), install)
        return Installed(list(self._found.values()), self._other_tools)

    def _in_node_modules(self, folder: Entry, place: Place) -> Iterator[AgentInstall]:
        for name in packages_in(self._files, folder, hoisted=place.role == "hoisted-node-modules"):
            if name not in self._index.by_npm:
                self._other_tools.append(Package("npm", name, folder=f"{folder.path}/{name}"))
            elif install := npm_install(self._scope, name, f"{folder.path}/{name}", place.name):
                # Each Node.js version has a `bin` of its own, which is not worth listing.
                prefix = folder.path.removesuffix("/lib/node_modules")
                link = self._files.entry(f"{prefix}/bin/{install.agent.commands[0]}")
                launcher = link.path if link and paths.is_within(link.real, install.root) else ""
                yield replace(install, launcher=launcher)

    def _in_environments(self, folder: Entry, place: Place) -> Iterator[AgentInstall | None]:
        for environment in self._files.capped(self._files.children(folder), folder.path):
            if (name := normal_name(environment.name)) in self._index.by_pypi:
                yield python_install(self._scope, name, environment, place.name)
            else:
                self._other_tools.append(Package("pypi", name, folder=environment.path))

    def _in_winget(self, folder: Entry, _: Place) -> Iterator[AgentInstall]:
        """Its folders are named `<id>_<source>`."""
        for name in self._files.names(folder):
            agent = self._index.by_winget.get(name.partition("_")[0].lower())
            if agent and (program := self._command_in(f"{folder.path}/{name}", agent)):
                path, root = paths.parent(program.path), paths.parent(program.real)
                found = AgentInstall(agent=agent, source="winget", key=path, path=path, root=root, program=program.path)
                yield replace(found, version=self._scope.watch(_winget_versions).get(name.lower(), ""))

    def _in_fetched(self, folder: Entry, place: Place) -> Iterator[AgentInstall]:
        """A browser server that a launcher has fetched has its row among the MCP servers."""
        for name in read_manifest(self._files, paths.parent(folder.path)).dependencies:
            agent = self._index.by_npm.get(name)
            is_wanted = agent and agent.category != "browser-automation"
            if is_wanted and (install := npm_install(self._scope, name, f"{folder.path}/{name}", place.name)):
                yield replace(install, source="fetched")

    def _in_fetched_environment(self, link: Entry, place: Place) -> Iterator[AgentInstall | None]:
        """On Windows uv's link is a file, which holds the environment's path within the cache."""
        written = self._files.head(link, 200).decode(errors="replace") if link.is_file else ""
        if environment := self._files.entry(f"{link.path.rsplit('/', 3)[0]}/{written}" if written else link):
            for name in filter(self._index.by_pypi.__contains__, distributions(self._scope, environment.path)):
                install = python_install(self._scope, name, environment, place.name)
                if install and install.program and install.agent.category != "browser-automation":
                    yield replace(install, source="fetched", manager=place.name)

    def _in_environment(self, folder: Entry, place: Place) -> Iterator[AgentInstall]:
        commands = self._files.entry(f"{folder.path}/{'Scripts' if self._scope.system == 'windows' else 'bin'}")
        return self._among_commands(commands, place) if commands else iter(())

    def _in_cellar(self, folder: Entry, _: Place) -> Iterator[AgentInstall | None]:
        """A formula may be installed and not linked."""
        for name in filter(self._index.by_homebrew.__contains__, self._files.names(folder)):
            agent, version = self._index.by_homebrew[name], newest(self._files.children(f"{folder.path}/{name}"))
            if version:
                program = self._command_in(f"{version.path}/bin", agent) or self._command_in(version.path, agent)
                yield install_behind(self._scope, program) if program else None

    def _among_commands(self, folder: Entry, place: Place) -> Iterator[AgentInstall]:
        for launcher in self._launchers(folder):
            install = started_install(self._files, launcher, self._found.values())
            if not install and place.role != "shims" and not self._leads_into_a_home(launcher):
                install = install_behind(self._scope, launcher, place.name)
            if install:
                yield install
                known = self._found[key := (install.root, install.agent.product)]
                self._found[key] = replace(known, launcher=known.launcher or launcher.path)

    def _command_in(self, folder: str, agent: Agent) -> Entry | None:
        names = (name for name in self._files.names(folder) if command_name(name) in agent.commands)
        programs = (self._files.entry(f"{folder}/{name}") for name in names)
        return next((program for program in programs if program and program.is_file), None)

    def _launchers(self, folder: Entry) -> Iterator[Entry]:
        names, commands = self._files.names(folder), self._index.by_command
        if self._scope.system == "windows":
            names = [name for name in names if name[-4:].lower() in WINDOWS_SUFFIXES and name[:-4].lower() in commands]
            names.sort(key=lambda name: WINDOWS_SUFFIXES.index(name[-4:].lower()))
        else:
            names = sorted(commands.keys() & names, key=lambda name: (commands[name][0].commands.index(name), name))
        launchers = (self._files.entry(f"{folder.path}/{name}") for name in names)
        return (launcher for launcher in launchers if launcher and launcher.is_file)

    def _leads_into_a_home(self, launcher: Entry) -> bool:
        """A machine-wide link to a user's copy is that user's row."""
        homes = (home.real for home in self._scope.homes) if self._scope.is_machine else ()
        return any(paths.is_within(launcher.real, home) and not paths.is_within(launcher.place, home) for home in homes)


def _winget_versions(scope: Scope) -> dict[str, str]:
    queries = [Query(WINGET_KEY.format(each), ("DisplayVersion",)) for each in agent_index(scope.catalog).by_winget]
    keys = own_keys(scope, *queries)
    return {key.path.rpartition("\\")[2].lower(): key.values.get("displayversion", "") for key in keys}
