"""Matches declared servers to processes, and gives a row to each running server that nothing declares."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from collectors.analysis.invocation import interpreter_of, invocation
from collectors.analysis.launch import Launch, is_launcher, parse_launch, program_name
from collectors.analysis.powers import Grant
from collectors.analysis.process_identity import CLIENT_ROLES, Identity, identify, mcp_server_name
from collectors.analysis.secrets import redact_arguments
from collectors.catalog.agents import agents
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.processes import Process
from collectors.lazy import lazy
from collectors.mcp_server.access import server_rows
from collectors.mcp_server.entries import Server
from collectors.mcp_server.known import known_server, launch_names, line_name
from collectors.mcp_server.packages import resolve
from collectors.mcp_server.reach import resource_names
from collectors.mcp_server.records import Origin, ServerRecord, build_record
from collectors.mcp_server.review import ReviewedServer
from collectors.mcp_server.signatures import Signature
from collectors.model import Contribution, Found, Record

MAX_ANCESTORS = 32

_Fitting = list[tuple[ServerRecord, Signature]]


class _Lineage(NamedTuple):
    between: list[Process]
    """The process's ancestors below its client, nearest first."""
    client: Identity | None
    client_process: Process | None


def with_processes(scope: Scope, found: Sequence[Found]) -> Iterator[Found]:
    declared = [record for record in found if isinstance(record, ServerRecord)]
    managed = [record for record in scope.machine_records if isinstance(record, ServerRecord)]
    # Any user's client starts the servers of a managed config.
    processes = scope.processes.all() if scope.is_machine and declared else scope.own_processes
    if not processes:
        yield from found
        return
    matcher = _Matcher(scope, processes, [*declared, *managed])
    matcher.match_declared()
    undeclared = list(matcher.undeclared())
    for record in declared:
        if pid := matcher.pids.get(id(record)):
            detail = dict(record.detail)
            if detail["source_type"] == "config":
                detail["source_type"] = "both"
            if id(record) in matcher.started_by_client:
                detail["client_installed"] = "true"
            yield replace(record, running=True, pid=pid, detail=detail)
        else:
            yield record
    yield from undeclared
    yield from (each for each in found if isinstance(each, Contribution))


class _Matcher:
    def __init__(self, scope: Scope, processes: Sequence[Process], records: Sequence[ServerRecord]) -> None:
        self._scope, self._processes = scope, processes
        self.pids: dict[int, int] = {}
        """By the `id` of a declared record."""
        self.started_by_client: set[int] = set()
        self._claimed: set[int] = set()
        self._launches = {process.pid: _launch_of(process) for process in processes}
        self._identities: dict[int, Identity | None] = {}
        self._children: dict[int, list[Process]] = {}
        for process in processes:
            self._children.setdefault(process.ppid, []).append(process)
        self._by_name: dict[str, _Fitting] = {}
        for record in records:
            for signature in record.signatures:
                for name in (f"port:{signature.port}",) if signature.port else signature.names:
                    self._by_name.setdefault(name, []).append((record, signature))

    def match_declared(self) -> None:
        candidates = {process: fitting for process in self._processes if (fitting := self._fitting(process))}
        for process, lineage in self._unclaimed(candidates):
            if record := self._choose(process, lineage, candidates[process]):
                self._claimed.add(process.pid)
                self.pids.setdefault(id(record), self._innermost(process).pid)
                if lineage.client:
                    self.started_by_client.add(id(record))

    def undeclared(self) -> Iterator[Record]:
        names = {process: name for process in self._scope.own_processes if (name := self._server_name(process))}
        keys = set()
        for process, lineage in self._unclaimed(names):
            if process.in_container and self._has_launcher(process, names[process]):
                continue
            self._claimed.add(process.pid)
            connections = self._scope.processes.connections_of(process.pid)
            ports = [each.local_port for each in connections if each.state == "listen"]
            # Someone started it by hand, and a client is configured to connect to it.
            connecting = [record for port in ports for record, _ in self._by_name.get(f"port:{port}", ())]
            self.pids |= {id(record): process.pid for record in connecting}
            with self._scope.guard(process.exe):
                record = None if connecting else self._record(process, lineage, names[process])
                if record and (process.uid, record.key) not in keys:
                    keys.add((process.uid, record.key))
                    record.port = min(ports, default=0)
                    yield record

    def _unclaimed(self, processes: Iterable[Process]) -> Iterator[tuple[Process, _Lineage]]:
        """Yields launchers first, and nothing below a claimed one: `npm exec` and its child are one server."""
        lineages = [(process, self._lineage(process)) for process in processes]
        for process, lineage in sorted(lineages, key=lambda pair: len(pair[1].between)):
            if self._claimed.isdisjoint(each.pid for each in (process, *lineage.between)):
                yield process, lineage

    def _fitting(self, process: Process) -> _Fitting:
        if not self._by_name:
            return []
        launch = self._launches[process.pid]
        is_inline = len(process.argv) > 2 and not (launch.program or launch.module or launch.package)
        names = [line_name(redact_arguments(process.argv))] if is_inline else launch_names(launch)
        if known := known_server(self._scope.catalog, launch):
            names.append(f"product:{known.product}")
        listed = {
            id(signature): (record, signature) for name in names for record, signature in self._by_name.get(name, ())
        }
        return [(record, signature) for record, signature in listed.values() if _fits(signature, launch, process)]

    def _choose(self, process: Process, lineage: _Lineage, fitting: _Fitting) -> Record | None:
        folders = [folder for folder in (process.cwd, lineage.client_process and lineage.client_process.cwd) if folder]

        def is_here(record: ServerRecord) -> bool:
            project = record.project.lower()
            return bool(project) and any(paths.is_within(folder.lower(), project) for folder in folders)

        if lineage.client:
            fitting = [(record, each) for record, each in fitting if lineage.client.product in record.clients]
            # An editor serves many projects from one process. An agent serves the one that it was started in.
            if folders and lineage.client.role == "agent":
                fitting = [(record, each) for record, each in fitting if not record.project or is_here(record)]
        else:
            fitting = [
                (record, each)
                for record, each in fitting
                if record.enabled and (_is_distinct(each) or is_here(record)) and self._could_be_its(each, process)
            ]
            if len({record.source for record, _ in fitting}) > 1:
                return None
            if _is_typed(lineage):
                # An agent would have been recognised above it, as an app might not.
                fitting = [pair for pair in fitting if pair[0].clients.isdisjoint(agents(self._scope.catalog))]

        def rank(pair: tuple[ServerRecord, Signature]) -> tuple[bool, int, bool, bool, bool]:
            record, signature = pair
            is_free = id(record) not in self.pids
            return record.enabled, len(signature.arguments), is_here(record), not record.project, is_free

        return max(fitting, key=rank)[0] if fitting else None

    def _could_be_its(self, signature: Signature, process: Process) -> bool:
        """With no client above it, a process that has arguments of its own was started by someone else."""
        others = [each for each in self._launches[process.pid].arguments if each not in signature.arguments]
        return len(others) <= signature.other_arguments

    def _lineage(self, process: Process) -> _Lineage:
        between: list[Process] = []
        for ancestor, _ in zip(self._scope.processes.ancestors(process), range(MAX_ANCESTORS), strict=False):
            if ancestor.pid not in self._identities:
                self._identities[ancestor.pid] = identify(self._scope.catalog, ancestor)
            identity = self._identities[ancestor.pid]
            if identity and identity.role in CLIENT_ROLES and not mcp_server_name(ancestor):
                return _Lineage(between, identity, ancestor)
            between.append(ancestor)
        return _Lineage(between, None, None)

    def _innermost(self, process: Process) -> Process:
        """Returns the server itself, below its launchers. Its own children, such as a browser, are not it."""
        for _ in range(MAX_ANCESTORS):
            # Windows gives a console program's console a process of its own, as its first child.
            children = [each for each in self._children.get(process.pid, ()) if program_name(each.exe) != "conhost"]
            if not children or not _only_launches(process, self._launches[process.pid]):
                break
            process = children[0]
        return process

    def _server_name(self, process: Process) -> str:
        launch = self._launches[process.pid]
        if launch.ecosystem == "docker":
            # The server is inside the container, so its launcher stands for it.
            words = launch.package.replace("/", "-").replace("_", "-").split("-")
            return launch.package if "mcp" in words or known_server(self._scope.catalog, launch) else ""
        if name := mcp_server_name(process):
            return name
        known = None if _only_launches(process, launch) else known_server(self._scope.catalog, launch)
        return known.product if known and not known.argument else ""

    def _has_launcher(self, contained: Process, name: str) -> bool:
        """Tells whether a `docker run`, which is not its ancestor, already stands for this process."""
        catalog = self._scope.catalog
        known = known_server(catalog, self._launches[contained.pid])
        return any(name in image.package or (known and known == known_server(catalog, image)) for image in self._images)

    @lazy
    def _images(self) -> list[Launch]:
        return [launch for launch in map(_launch_of, self._scope.processes.all()) if launch.ecosystem == "docker"]

    def _record(self, process: Process, lineage: _Lineage, name: str) -> Record:
        scope, launch = self._scope, self._launches[process.pid]
        launchers = [each for each in lineage.between[:3] if self._launches.get(each.pid, Launch()).fetches]
        command, *arguments = (launchers[0] if launchers else process).argv
        is_native = not launch.runner and not process.exe_deleted
        program = "" if process.in_container else process.exe if is_native else launch.program
        entry = scope.files.entry(scope.files.absolute(program, process.cwd)) if not launch.fetches else None
        client = lineage.client.product if lineage.client else ""
        origin = Origin(
            key="",
            name=name,
            source="process",
            path=entry.path if entry else "",
            folder=process.cwd,
            running=resolve(scope, launch, entry.path, "") if entry else None,
            detail={"source_type": "process", "scope": "global", "client": client},
        )
        reviewed = ReviewedServer(Server(command=command, arguments=arguments))
        if reviewed.is_trimmed:
            scope.files.report(
                "limit_reached", origin.path, "a command line is too long, and only its start was judged"
            )
        record, reach = build_record(scope, reviewed, origin)
        record.detail["resources"] = resource_names(reviewed.server, found := reach())
        record.access = tuple(server_rows(scope, found, client, Grant("unknown")))
        record.key = f"process|{name}|{record.detail['launch_hash']}"
        record.running, record.pid = True, process.pid
        record.artifact = scope.files.artifact(entry) if entry else None
        record.owner = scope.account_of(process.uid) if scope.is_machine else None
        if not record.product:
            record.confidence, record.evidence = 60, ("running", "name")
        return record


def _launch_of(process: Process) -> Launch:
    if not process.argv:
        return Launch(program=process.exe)
    if is_launcher(process.argv[0]):
        return parse_launch(process.argv[0], process.argv[1:])
    started = invocation(process.exe, process.argv)
    program = started.program if started.interpreter else process.argv[0]
    return Launch(runner=started.interpreter, program=program, module=started.module, arguments=started.arguments)


def _only_launches(process: Process, launch: Launch) -> bool:
    """Is true of `npm exec`, `uv run` and `sh -c`, and not of an interpreter that runs the server's own code."""
    started = invocation(process.exe, process.argv)
    if launch.fetches or started.interpreter == "sh":
        return True
    is_launcher_call = bool(process.argv) and is_launcher(process.argv[0])
    return is_launcher_call and program_name(started.program) in ("uv", "uvx", "npm", "cmd", "env")


def _is_typed(lineage: _Lineage) -> bool:
    """Tells whether someone started the process at a shell's prompt, with only launchers in between."""
    for ancestor in lineage.between:
        is_shell = interpreter_of(ancestor.exe) == "sh" or program_name(ancestor.exe) in ("fish", "pwsh", "powershell")
        if is_shell and set(ancestor.argv[1:]) <= {"-i", "-l", "-il", "--login"}:
            return True
        if not _only_launches(ancestor, _launch_of(ancestor)):
            break
    return False


def _fits(signature: Signature, launch: Launch, process: Process) -> bool:
    if "/" in signature.script and not launch.package:
        program = launch.program.replace("\\", "/").lower()
        script = signature.script.lower()
        if not (program.endswith(script) or script.endswith(f"/{program.removeprefix('./')}")):
            return False
    # npm joins its arguments into one title, so they are compared as text.
    line = f" {' '.join(process.argv[1:])} "
    return all(f" {argument} " in line for argument in signature.arguments)


def _is_distinct(signature: Signature) -> bool:
    """Tells whether the launch alone shows a process to be this server. `node server.js` could be anything."""
    is_absolute = signature.script.startswith("/") or signature.script[1:3] == ":/"
    is_package = any(name.startswith(("npm:", "pypi:", "docker:", "github:")) for name in signature.names)
    return (
        is_package
        or (is_absolute and "/bin/" not in signature.script)
        or "mcp" in " ".join((*signature.names, *signature.arguments))
    )
