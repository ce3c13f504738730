"""Builds a server's record from its entry and from where that was found."""

import hashlib
import re
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from collectors.analysis.folder_variables import with_folders
from collectors.analysis.launch import Launch
from collectors.analysis.lookalike import lookalike_findings
from collectors.analysis.secrets import mask_value, with_defaults
from collectors.facts.packages import Package
from collectors.facts.scope import Scope
from collectors.host.resolver import Entry
from collectors.mcp_server.access import Use
from collectors.mcp_server.description import ReviewedServer
from collectors.mcp_server.entries import Server
from collectors.mcp_server.named_files import Find, code_hashes, env_file_findings, fetched_by_scripts
from collectors.mcp_server.packages import resolve
from collectors.mcp_server.reach import Reach
from collectors.mcp_server.review import Field, FieldFinding
from collectors.mcp_server.signatures import Signature
from collectors.model import DetailValue, Finding, PackageRoot, Record

_OTHER_HOST = re.compile(r"^postgres\S*[?&]host(?:addr)?=")
"""In PostgreSQL's URLs, this wins over the host before the path."""
_NAME_GOES_ON = re.compile(r"[\w.-]")


class ServerRecord(Record, kw_only=True):
    signatures: tuple[Signature, ...]
    """How to know the server among processes."""
    uses: tuple[Use, ...] = ()
    """Kept for a machine-wide server, which each user's settings approve in their own way."""
    package: Package | None = None
    """What it runs. The folder is empty for a pinned download, which `facts.packages.caches` can look for."""


class Origin(msgspec.Struct, kw_only=True):
    """Says where a server was found."""

    key: str
    name: str = ""
    source: str
    path: str
    line_of: Callable[[Field], int] = lambda _: 0
    is_turned_off: bool = False
    """By something other than its own entry."""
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
    resolved = tuple([_resolved(scope, reviewed, origin, launch) for launch in reviewed.launches])
    programs = [(launch, _finder(scope, reviewed, origin, launch)) for launch in reviewed.programs]
    scripted = dict(pair for each in programs for pair in fetched_by_scripts(scope.files, *each))
    resolved += tuple([(resolve(scope, launch, "", origin.root or origin.project), "") for launch in scripted])
    described = reviewed.describe(scope.catalog, resolved)
    launch, name, detail = described.launch, origin.name or described.name, origin.detail | described.detail
    version = launch.version or ("" if launch.fetches or described.endpoint else origin.version)
    if origin.is_turned_off:
        detail["enabled"] = False
    findings, approves = _findings(described.findings, origin), _approved(scope, reviewed, origin, version)
    findings += tuple(finding for found in scripted.values() for finding in found)
    for each, _ in resolved:
        findings += tuple(lookalike_findings(scope.catalog, each.ecosystem, each.package))
    if env_file := _env_file(scope, reviewed, origin):
        findings += env_file_findings(scope.files, env_file)
    record = ServerRecord(
        key=origin.key if origin.name else f"{origin.key}{name}",
        name=name,
        identifier=name,
        source=origin.source,
        path=origin.path,
        category="mcp-server",
        product=described.product,
        version=version,
        purl=described.purl,
        location="remote" if described.is_remote else "local",
        endpoint=described.endpoint,
        enabled=detail["enabled"] is not False,
        running=False,
        pid=0,
        port=0,
        detail=detail,
        findings=findings,
        approves=(*approves, *(digest for each in programs for digest in code_hashes(scope.files, *each))),
        package=Package(launch.ecosystem, launch.package, version, launch.package_folder) if launch.package else None,
        package_roots=tuple([_package_root(scope, reviewed, origin, *each) for each in resolved]),
        signatures=tuple(
            [replace(signature, clients=origin.clients, project=origin.project) for signature in described.signatures]
        ),
    )
    return record, described.reach


def resource_names(server: Server, reach: Reach) -> list[str]:
    """Returns what it reaches. A sort in brackets stands for what has no name, or may have another."""
    names = [name or f"({reach.resource_type})" for name in reach.resources] or ["(nothing)"]
    values = (server.url, *server.arguments, *(value for _, _, value in server.environment))
    is_default = any((plain := with_defaults(each)) != each and _names_any(plain, reach) for each in values)
    # A program that we do not know may reach more than the database that it is given.
    if is_default or not (reach.known or server.url) or any(map(_OTHER_HOST.search, values)):
        names.append("(unknown)")
    return list(dict.fromkeys(names))


def _names_any(value: str, reach: Reach) -> bool:
    return any(part in value for name in reach.resources for part in re.split("[:,/]", name) if part)


def _resolved(scope: Scope, reviewed: ReviewedServer, origin: Origin, launch: Launch) -> tuple[Launch, str]:
    program, running = _expanded(scope, origin, launch.program), origin.running
    if running and running.version and launch.package in ("", running.package):
        launch = launch._replace(ecosystem=running.ecosystem, package=running.package, version=running.version)
        return launch._replace(package_folder=running.package_folder), program
    return resolve(scope, launch, program, _working_folder(scope, reviewed, origin, launch)), program


def _package_root(scope: Scope, reviewed: ReviewedServer, origin: Origin, launch: Launch, program: str) -> PackageRoot:
    folder = _working_folder(scope, reviewed, origin, launch)
    if not launch.package:
        command = _expanded(scope, origin, reviewed.server.command)
        is_path = launch.runner.startswith("python") and ("/" in command or "\\" in command) and "python" in command
        program = "" if launch.fetches or launch.module else program
        return PackageRoot(runner=launch.runner, project=folder, program=program, interpreter=command * is_path)
    specification = "" if "://" in launch.specification else launch.specification  # An address may hold a credential.
    named = (launch.ecosystem, launch.package, launch.version, launch.package_folder, launch.runner, specification)
    return PackageRoot(*named, project=folder if launch.version and not launch.package_folder else "")


def _working_folder(scope: Scope, reviewed: ReviewedServer, origin: Origin, launch: Launch) -> str:
    folder = origin.folder or origin.root or origin.project
    if written := launch.folder or reviewed.server.folder:
        return scope.files.absolute(_expanded(scope, origin, written), folder) or folder
    return folder


def _finder(scope: Scope, reviewed: ReviewedServer, origin: Origin, launch: Launch) -> Find:
    def find(written: str) -> Entry | None:
        folder = _working_folder(scope, reviewed, origin, launch)
        return scope.files.entry(scope.files.absolute(_expanded(scope, origin, written), folder))

    return find


def _env_file(scope: Scope, reviewed: ReviewedServer, origin: Origin) -> Entry | None:
    written = reviewed.server.env_file
    return scope.files.entry(written and scope.files.absolute(_expanded(scope, origin, written), origin.project))


def _expanded(scope: Scope, origin: Origin, text: str) -> str:
    return with_folders(text, home=scope.home, project=origin.project, plugin=origin.root)


def _findings(unlocated: tuple[FieldFinding, ...], origin: Origin) -> tuple[Finding, ...]:
    findings, located, line = [], None, 0
    for name, evidence, field in unlocated:
        if field != located:
            located, line = field, origin.line_of(field)
        findings.append(Finding(name, evidence, "", line))
    return tuple(findings)


def _approved(scope: Scope, reviewed: ReviewedServer, origin: Origin, version: str) -> tuple[str, ...]:
    masked, folder = reviewed.shown.masked, reviewed.folder
    shown = masked or reviewed.shown
    if folder != reviewed.server.folder:
        folder = mask_value("folder", reviewed.server.folder)
    # An entry that only names a server has nothing else to tell it from another.
    launch = "\0".join(
        [shown.command, *shown.arguments] if shown.command or shown.url else [origin.source, origin.name]
    )
    rest = f"{shown.url}\0{shown.headers_helper}\0{folder}\0{version}"
    text = f"{launch}\0\0{rest}\0\0{reviewed.approved_settings}"
    for path, stand_in in ((origin.root, "{plugin}"), (origin.project, "{project}"), (scope.home, "~")):
        if len(path) > 3 and path.rpartition("/")[2] in text:
            text = _with_stand_in(_with_stand_in(text, path, stand_in), scope.files.native(path), stand_in)
    if masked or folder != reviewed.folder or reviewed.has_private_values:
        # It holds more than may be shown, so only its hash is kept.
        return (hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest(),)
    return tuple(text.split("\0"))


def _with_stand_in(text: str, folder: str, stand_in: str) -> str:
    """`/home/al` is not part of `/home/alice`. A pattern for each folder would cost more than all else in a row."""
    first, *rest = text.split(folder)
    return first + "".join((folder if _NAME_GOES_ON.match(part) else stand_in) + part for part in rest)
