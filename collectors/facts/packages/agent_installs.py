"""One installed copy of an agent, and how to tell it from a package or a command."""

import re
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from collectors.analysis.invocation import command_name, npm_packages
from collectors.analysis.versions import parse_version
from collectors.catalog.agents import Agent, agent_index
from collectors.catalog.locations import home_paths
from collectors.facts.agent_signs import has_settings
from collectors.facts.bundles import bundle_info
from collectors.facts.packages import Package
from collectors.facts.packages.launchers import launched_files, launcher_text
from collectors.facts.packages.managers import crate_of, package_in_path, prefix_of, recorded_package
from collectors.facts.packages.npm import command_program, read_manifest
from collectors.facts.packages.python import python_package
from collectors.facts.program_files import shebang
from collectors.facts.scope import Scope
from collectors.formats.values import as_text, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.model import System

MAX_WRAPPERS = 4
STUB_BYTES = 1 << 20
_VERSION = re.compile(r"(?:^|[-_])v?(\d{1,9}\.\d{1,9}\.\d{1,9}(?:-(?:alpha|beta|rc)[.\d]{0,12}|-[0-9a-f]{7}\b)?)")
# A version right below one of these is the interpreter's.
_RUNTIME_FOLDERS = re.compile(r"/(?:\.pyenv/versions|node|nodejs|node-versions|python|go|rust)/[^/]+")
_SCRIPT_LANGUAGES = (b"python", b"perl", b"ruby", b"node")


class AgentInstall(Struct, frozen=True, kw_only=True):
    agent: Agent
    source: str
    key: str
    """A path that outlives an update."""
    path: str
    """The package's folder, the environment or the program."""
    root: str
    """The real folder or file that holds all of this copy, older versions included."""
    program: str
    """The real program, behind any launcher."""
    version: str = ""
    package: Package | None = None
    """Its npm, PyPI or Cargo package."""
    manager: str = ""
    launcher: str = ""
    evidence: tuple[str, ...] = ("catalog", "binary")


def npm_install(scope: Scope, name: str, folder: str, manager: str) -> AgentInstall | None:
    agent, entry = agent_index(scope.catalog).by_npm[name], scope.files.entry(folder)
    if not entry or not scope.files.is_file(f"{folder}/package.json"):
        return None
    package = Package("npm", name, read_manifest(scope.files, folder).version, folder)
    return _packaged(
        agent, "npm-global", package, entry, command_program(scope, package, entry, agent.commands), manager
    )


def npm_install_around(scope: Scope, path: str, manager: str) -> AgentInstall | None:
    """Returns the outermost agent's package in which the path lies."""
    for name in reversed(npm_packages(path)):
        before, found, _ = path.partition(f"/node_modules/{name}/")
        if found and name in agent_index(scope.catalog).by_npm:
            return npm_install(scope, name, f"{before}/node_modules/{name}", manager)
    return None


def python_install(scope: Scope, name: str, environment: Entry, manager: str) -> AgentInstall | None:
    """Returns the agent that has an environment to itself, as pipx and uv make them."""
    agent = agent_index(scope.catalog).by_pypi[name]
    script = "Scripts/{}.exe" if scope.system == "windows" else "bin/{}"
    scripts = (f"{environment.path}/{script.format(command)}" for command in agent.commands)
    program, package = next(filter(scope.files.is_file, scripts), ""), python_package(scope, environment.path, [name])
    if program and not package:
        recorded = dig(scope.files.document(f"{environment.path}/pipx_metadata.json").value, "main_package")
        package = Package("pypi", name, as_text(dig(recorded, "package_version"))[:100], environment.path)
    return package and _packaged(agent, manager, package, environment, program, "")


def install_behind(scope: Scope, launcher: Entry, manager: str = "native", depth: int = 0) -> AgentInstall | None:
    """Returns the copy that a command starts, or None if the command is only a namesake of an agent's."""
    command = command_name(launcher.path)
    candidates = agent_index(scope.catalog).by_command.get(command, [])
    if (formula := package_in_path(launcher)) and formula.ecosystem == "homebrew":
        return _from_cellar(scope, launcher, candidates, formula)
    if npm_packages(launcher.real) and "/node_modules/.bin/" not in launcher.real:
        return npm_install_around(scope, launcher.real, "npm")
    for target in launched_files(scope.files, launcher) if depth < MAX_WRAPPERS else ():
        is_agent = command_name(target.path) == command or npm_packages(target.real)
        if is_agent and (wrapped := install_behind(scope, target, depth=depth + 1)):
            # The launcher outlives the folder of one version.
            return wrapped if wrapped.package else replace(wrapped, key=launcher.path)
        if is_agent:
            break
    crate = crate_of(scope.files, launcher) if manager == "cargo" else None
    for agent in candidates:
        own_crate = crate if crate and crate.name in agent.cargo else None
        if package := python_package(scope, prefix_of(launcher), agent.pypi) or own_crate:
            source = "pip" if package.ecosystem == "pypi" else "cargo"
            return replace(_native(scope, launcher, agent), source=source, version=package.version, package=package)
    for agent in candidates:
        if command not in agent.ambiguous or _is_in_own_folder(launcher, agent, scope.system):
            return _native(scope, launcher, agent)
        # Settings show that the agent was used, but not that this namesake is it.
        could_be = manager == agent.runtime if manager == "go" or crate else _could_run(scope.files, launcher, agent)
        if could_be and has_settings(scope, agent):
            return replace(_native(scope, launcher, agent), evidence=("catalog", "binary", "tool_home"))
    return None


def started_install(files: Files, launcher: Entry, installs: Iterable[AgentInstall]) -> AgentInstall | None:
    """Returns the known copy that a launcher starts, be it a link, a script or a stub."""
    command = command_name(launcher.path)
    installs = [install for install in installs if command in install.agent.commands]
    if linked := next((install for install in installs if paths.is_within(launcher.real, install.root)), None):
        return linked
    script = launcher_text(files, launcher) if installs else ""
    # uv, pipx and Bun write a small executable on Windows.
    is_stub = launcher.name.lower().endswith(".exe") and launcher.size < STUB_BYTES
    for install in installs:
        ways = (install.launcher, install.path, f"/{install.package.name}/" if install.package else "")
        is_named = any(way.removeprefix(files.home) in script for way in ways if way)
        is_in_environment = install.package and install.package.folder == prefix_of(launcher)
        if (
            is_named
            or is_in_environment
            or (is_stub and (install.source in ("pipx", "uv") or install.manager == "bun"))
        ):
            return install
    # An agent's other commands lie beside its first, and so do a shim's `.cmd` and `.ps1`.
    beside = paths.parent(launcher.path)
    return next((each for each in installs if each.launcher and paths.parent(each.launcher) == beside), None)


def newest(entries: Iterable[Entry]) -> Entry | None:
    """Returns the newest of the files or folders that are named after versions."""
    versioned = [(version, entry) for entry in entries if (version := parse_version(version_in(entry.name), "npm"))]
    return max(versioned, key=lambda pair: pair[0])[1] if versioned else None


def version_in(path: str) -> str:
    parts = reversed(_RUNTIME_FOLDERS.sub("", path).split("/"))
    return next((found[1] for part in parts if (found := _VERSION.search(part))), "")


def version_of(scope: Scope, agent: Agent, program: Entry) -> str:
    """Returns the version that a program's path shows, or that of the macOS bundle whose own program it is."""
    path = program.real.removeprefix(scope.home)
    if any(mark in path.lower() for mark in agent.carrier_versions):
        return ""
    bundle, in_bundle, _ = program.real.rpartition(".app/Contents/MacOS/")
    if (version := version_in(path)) or not in_bundle:
        return version
    app = scope.files.entry(f"{bundle}.app")
    return info.version[:100] if app and (info := bundle_info(scope.files, app)) else ""


def _packaged(agent: Agent, source: str, package: Package, folder: Entry, program: str, manager: str) -> AgentInstall:
    found = AgentInstall(
        agent=agent, source=source, key=folder.path, path=folder.path, root=folder.real, program=program
    )
    return replace(found, version=package.version, package=package, manager=manager)


def _from_cellar(scope: Scope, launcher: Entry, candidates: list[Agent], formula: Package) -> AgentInstall | None:
    """The formula's name settles a short command: `goose` is a migration tool, and `block-goose-cli` the agent."""
    command = command_name(launcher.path)
    agent = next((each for each in candidates if formula.name in each.homebrew or command not in each.ambiguous), None)
    install = npm_install_around(scope, launcher.real, "")
    if not install and agent:
        package = python_package(scope, prefix_of(launcher), agent.pypi)
        install = replace(_native(scope, launcher, agent), version=formula.version, package=package)
    return install and replace(install, source="homebrew", key=formula.folder, root=formula.folder)


def _is_in_own_folder(launcher: Entry, agent: Agent, system: System) -> bool:
    marks = [*agent.paths, *(f"/{folder}/".lower() for folder in home_paths(agent.bin_folders, system))]
    return any(mark in path.lower() for mark in marks for path in (launcher.path, launcher.real))


def _could_run(files: Files, launcher: Entry, agent: Agent) -> bool:
    """Tells whether the launcher is anything but a script in another language than the agent's."""
    first_line = shebang(files, launcher)
    languages = [name.decode() for name in _SCRIPT_LANGUAGES if name in first_line]
    return not languages or agent.runtime in languages


def _native(scope: Scope, launcher: Entry, agent: Agent) -> AgentInstall:
    files = scope.files
    kept = scope.entries(*agent.version_folders)
    own = next((folder for folder in kept if paths.is_within(launcher.real, folder.real)), None)
    program = launcher.real if launcher.is_link else launcher.path
    version = version_of(scope, agent, launcher)
    if kept and not own and (current := _copied_version(files, launcher, kept[0])):
        own, version = kept[0], version_in(current.name)
        program = program if current.is_file else current.path
    if not version and (
        recorded := recorded_package(scope, launcher, {agent.product, *agent.homebrew, *agent.commands})
    ):
        version = recorded.version
    return AgentInstall(
        agent=agent,
        source="cargo" if "/.cargo/bin/" in launcher.path else "native",
        key=own.path if own else launcher.path,
        path=program,
        root=own.real if own else launcher.real,
        program=_bundled_program(files, program) if own else program,
        version=version,
    )


def _copied_version(files: Files, launcher: Entry, versions: Entry) -> Entry | None:
    """Without links, as on Windows, the launcher is a copy of one version or a script that starts the newest."""
    kept = files.children(versions)
    if launcher_text(files, launcher):
        return newest(entry for entry in kept if entry.is_folder)
    return newest(entry for entry in kept if entry.is_file and entry.size == launcher.size)


def _bundled_program(files: Files, program: str) -> str:
    """A version's folder may hold a shell script that starts its own node on `index.js`."""
    folder = program if files.is_folder(program) else paths.parent(program)
    return f"{folder}/index.js" if files.is_file(f"{folder}/index.js") else program
