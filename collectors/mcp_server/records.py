"""Builds a server's record from its entry and from where that was found."""

from collections.abc import Callable
from functools import partial

import msgspec

from collectors.analysis.addresses import url_host
from collectors.analysis.folder_variables import with_folders
from collectors.analysis.launch import Launch, program_name
from collectors.analysis.lookalike import lookalike_findings
from collectors.facts.scope import Scope
from collectors.host.resolver import Entry
from collectors.mcp_server.access import Use
from collectors.mcp_server.description import Description
from collectors.mcp_server.entries import Server
from collectors.mcp_server.hashes import approved
from collectors.mcp_server.named_files import code_hashes, env_file_findings, fetched_by_scripts
from collectors.mcp_server.packages import resolve
from collectors.mcp_server.reach import Reach
from collectors.mcp_server.review import Field, ReviewedServer
from collectors.mcp_server.signatures import Signature, launch_signature, port_signature
from collectors.model import DetailValue, PackageRoot, Record


class ServerRecord(Record, kw_only=True):
    detail: dict[str, DetailValue]
    signatures: tuple[Signature, ...]
    """How to know the server among processes."""
    clients: frozenset[str]
    """The products that may start it."""
    project: str
    uses: tuple[Use, ...] = ()
    """Kept for a machine-wide server, which each user's settings approve in their own way."""


class Origin(msgspec.Struct, kw_only=True):
    """Says where a server was found."""

    key: str
    name: str
    source: str
    path: str
    line_of: Callable[[Field], int] = lambda _: 0
    clients: frozenset[str] = frozenset()
    project: str = ""
    root: str = ""
    """The folder of the plugin that brings it."""
    version: str = ""
    """That plugin's version."""
    folder: str = ""
    """A process's working folder."""
    running: Launch | None = None
    """What that process runs, which says more than any cache."""
    detail: dict[str, DetailValue] = {}


def build_record(scope: Scope, reviewed: ReviewedServer, origin: Origin) -> tuple[ServerRecord, Callable[[], Reach]]:
    """Returns the record, and the function that works out what the server reaches."""
    files, locator = scope.files, _Locator(scope, reviewed.server, origin)
    resolved = [locator.resolve(launch) for launch in reviewed.launches]
    programs = [(launch, partial(locator.find, launch)) for launch in reviewed.programs]
    scripted = dict(pair for each in programs for pair in fetched_by_scripts(files, *each))
    resolved += [resolve(scope, launch, "", origin.root or origin.project) for launch in scripted]
    described = Description(scope.catalog, reviewed, resolved)
    launch, endpoint = described.launch, described.endpoint
    name = origin.name or launch.package or program_name(reviewed.shown.command) or url_host(endpoint)
    version = launch.version or ("" if launch.fetches or endpoint else origin.version)
    findings = [*described.findings(origin.line_of), *(finding for found in scripted.values() for finding in found)]
    for each in resolved:
        findings += lookalike_findings(scope.catalog, each.ecosystem, each.package)
    if env_file := reviewed.server.env_file:
        findings += env_file_findings(files, files.absolute(locator.expand(env_file), origin.project))
    folders = {"{plugin}": origin.root, "{project}": origin.project, "~": scope.home}
    approves = approved(reviewed, [origin.source, origin.name], version, folders, scope.system)
    started = resolved[: len(reviewed.started)]
    signatures = [
        launch_signature(scope.catalog, each, reviewed.shown, locator.expand(each.program)) for each in started
    ]
    record = ServerRecord(
        key=origin.key + name,
        name=name,
        identifier=name,
        source=origin.source,
        path=origin.path,
        line=origin.line_of(()),
        category="mcp-server",
        product=described.known.product if described.known else "",
        version=version,
        purl=launch.purl,
        location="remote" if described.is_remote else "local",
        endpoint=endpoint,
        enabled=reviewed.server.enabled is not False,
        running=False,
        pid=0,
        port=0,
        detail=origin.detail | described.detail(),
        findings=tuple(findings),
        approves=(*approves, *(digest for each in programs for digest in code_hashes(files, *each))),
        package_roots=tuple(map(locator.package_root, resolved)),
        signatures=tuple(signatures or [port_signature(endpoint)]),
        clients=origin.clients,
        project=origin.project,
    )
    return record, described.reach


class _Locator:
    """Finds on disk what an entry names, with its variables and its working folder."""

    def __init__(self, scope: Scope, server: Server, origin: Origin) -> None:
        self._scope, self._files, self._server, self._origin = scope, scope.files, server, origin

    def expand(self, text: str) -> str:
        return with_folders(text, home=self._scope.home, project=self._origin.project, plugin=self._origin.root)

    def find(self, launch: Launch, written: str) -> Entry | None:
        return self._files.entry(self._files.absolute(self.expand(written), self._working_folder(launch)))

    def resolve(self, launch: Launch) -> Launch:
        running = self._origin.running
        if running and running.version and launch.package in ("", running.package):
            launch = launch._replace(ecosystem=running.ecosystem, package=running.package, version=running.version)
            return launch._replace(package_folder=running.package_folder)
        return resolve(self._scope, launch, self.expand(launch.program), self._working_folder(launch))

    def package_root(self, launch: Launch) -> PackageRoot:
        folder = self._working_folder(launch)
        if not launch.package:
            command = self.expand(self._server.command)
            is_path = launch.runner.startswith("python") and ("/" in command or "\\" in command) and "python" in command
            program = "" if launch.fetches or launch.module else self.expand(launch.program)
            return PackageRoot(runner=launch.runner, project=folder, program=program, interpreter=command * is_path)
        # An address may hold a credential.
        specification = "" if "://" in launch.specification else launch.specification
        named = (launch.ecosystem, launch.package, launch.version, launch.package_folder, launch.runner, specification)
        return PackageRoot(*named, project=folder if launch.version and not launch.package_folder else "")

    def _working_folder(self, launch: Launch) -> str:
        folder = self._origin.folder or self._origin.root or self._origin.project
        if written := launch.folder or self._server.folder:
            return self._files.absolute(self.expand(written), folder) or folder
        return folder
