"""The rows of one process's sockets."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from collectors.analysis.addresses import address_class, is_loopback
from collectors.analysis.invocation import invocation
from collectors.analysis.switches import switch_names
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.processes import Connection, Network, Process
from collectors.model import DetailValue, Finding, Record, Severity
from collectors.sockets.owners import Owner, Owners, Role
from collectors.sockets.posture import is_debugging_port, token_required

AUTOMATION = "browser-automation"
LISTENER_CATEGORIES: dict[Role, str] = {
    "model-server": "inference-api-local",
    "mcp-server": "mcp-server-local",
    "browser-daemon": AUTOMATION,
}
TALKS_TO_MODELS: frozenset[Role] = frozenset({"agent", "app", "model-server"})


class ProcessSockets:
    def __init__(self, scope: Scope, owners: Owners, process: Process, owner: Owner) -> None:
        self._scope, self._owners, self._process, self._owner = scope, owners, process, owner

    def records(self, connections: Sequence[Connection]) -> Iterator[Record]:
        established = [each for each in connections if each.state == "established"]
        accepted = set(filter(self._is_accepted, established))
        clients = Counter(each.local_port for each in accepted if not _stays_here(each))
        for connection in connections:
            if connection.state == "listen":
                record = self._listener(connection, clients[connection.local_port])
            else:
                record = None if connection in accepted or self._owner.role == "browser" else self._outgoing(connection)
            if record:
                yield record

    def _listener(self, listener: Connection, remote_clients: int) -> Record | None:
        scope, process, owner, control = self._scope, self._process, self._owner, self._owner.control
        address = endpoint_of(listener.local_address, listener.local_port)
        exposed_at, published = _exposure(listener, scope.processes.network)
        detail: dict[str, DetailValue] = {"remote_clients": remote_clients, "published": published}
        if control and is_debugging_port(scope, process, control, listener):
            category = AUTOMATION
            findings = [Finding("browser_remote_control", f"a debugging port is open on {address}")]
            detail |= {"token_required": False, "profile": scope.files.native(control.profile) or "default"}
        elif owner.role == "browser":
            return None
        else:
            category = LISTENER_CATEGORIES.get(owner.role, "agent-runtime")
            detail["token_required"] = has_token = token_required(scope, process, owner)
            findings = list(_service_findings(owner, listener, has_token, bool(exposed_at)))
        # A development server that an agent started is not an AI service.
        if exposed_at and owner.role != "started":
            findings.append(Finding("exposed_listener", f"listens on {exposed_at}"))
        return self._record(listener, category, detail, findings)

    def _outgoing(self, connection: Connection) -> Record | None:
        if not _stays_here(connection):
            category = "ai-api-egress" if self._owner.role in TALKS_TO_MODELS else "agent-runtime"
            return self._record(connection, category, {}, [])
        server = self._local_model_server(connection)
        return self._record(connection, "inference-api-local", {"peer_service": server}, []) if server else None

    def _local_model_server(self, connection: Connection) -> str:
        """Of all that stays on the host, only the use of another product's model server is worth a row."""
        for listener in self._scope.processes.listeners_on(connection.remote_port):
            process = self._scope.processes.get(listener.pid)
            server = self._owners.of(process) if process else None
            if server and server.role == "model-server" and server.product != self._owner.product:
                return server.product
        return ""

    def _is_accepted(self, connection: Connection) -> bool:
        """Whether someone else connected to a listener here, which sends no data of the user's anywhere."""
        listeners = self._scope.processes.listeners_on(connection.local_port) if connection.protocol == "tcp" else ()
        return any(each.local_address in (connection.local_address, "0.0.0.0", "::") for each in listeners)

    def _record(
        self, connection: Connection, category: str, detail: Mapping[str, DetailValue], findings: Sequence[Finding]
    ) -> Record:
        scope, process, owner = self._scope, self._process, self._owner
        local = endpoint_of(connection.local_address, connection.local_port)
        peer = endpoint_of(connection.remote_address, connection.remote_port) if connection.remote_address else ""
        is_hashable = not (process.exe_deleted or process.in_container)
        return Record(
            key=f"{connection.protocol} {local} {peer}",
            name=_shown_name(process),
            identifier=owner.service,
            product=owner.product,
            category=category,
            source=connection.state,
            location="remote" if peer and not _stays_here(connection) else "local",
            path=process.exe,
            endpoint=peer,
            running=True,
            pid=process.pid,
            port=connection.local_port,
            confidence=owner.confidence,
            evidence=owner.evidence,
            detail={
                "protocol": connection.protocol,
                "local_address": connection.local_address,
                "address_class": _class_of(connection.remote_address or connection.local_address),
                "service": owner.service,
                "started_by": owner.started_by,
                "cmdline": reduced_command_line(process),
                "container": process.in_container or None,
                **detail,
            },
            findings=tuple(findings),
            artifact=scope.files.artifact(process.exe) if is_hashable else None,
            approves=(owner.service, category, peer or connection.local_address),
            approves_artifact=True,
            owner=scope.account_of(process.uid) if scope.is_machine else None,
        )


def endpoint_of(address: str, port: int) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def reduced_command_line(process: Process) -> str:
    """The program and its switches. Values and other words may be keys or prompts."""
    started = invocation(process.exe, process.argv)
    module = f"-m {started.module}" if started.module else ""
    name = paths.base_name(started.program)
    if name[:1].isdigit() and not started.interpreter:
        name = _shown_name(process)  # The executable is named after its version.
    program = [started.interpreter, module or name]
    return " ".join(filter(None, [*program, *switch_names(started.arguments)]))


def _exposure(listener: Connection, network: Network | None) -> tuple[str, str]:
    """Returns where other hosts can reach a listener, if anywhere, and where a container's port is published."""
    address = endpoint_of(listener.local_address, listener.local_port)
    if is_loopback(listener.local_address):
        return "", ""
    if not network:
        return address, ""
    attachment = network.read_attachment()
    direct = [each for each in attachment.shared if listener.local_address in (each, "0.0.0.0", "::")]
    ends = [*network.forwarded_from(listener.local_port), *((each, listener.local_port) for each in direct)]
    published = [endpoint_of(*each) for each in ends]
    if opened := [endpoint_of(*each) for each in ends if not is_loopback(each[0])]:
        return f"{address}, published on {opened[0]}", ",".join(published)
    return "", ",".join(published) if attachment.is_known and network.published is not None else "unknown"


def _service_findings(
    owner: Owner, listener: Connection, has_token: bool | None, is_exposed: bool
) -> Iterator[Finding]:
    address = endpoint_of(listener.local_address, listener.local_port)
    if owner.role == "browser-daemon":
        yield Finding("browser_remote_control", f"{owner.service} drives a browser for callers of {address}")
    if has_token is False:
        severity: Severity = "high" if is_exposed else "medium"
        yield Finding("unauthenticated_listener", f"{address} asks for no token", severity=severity)


def _stays_here(connection: Connection) -> bool:
    return is_loopback(connection.remote_address) or connection.remote_address == connection.local_address


def _class_of(address: str) -> str:
    """A listener on every interface is as open as the most public of them."""
    found = address_class(address)
    return "public" if found == "unspecified" else found


def _shown_name(process: Process) -> str:
    """A process that sets its title may have the start of its arguments in its name."""
    return process.name if process.name == paths.base_name(process.exe) else process.name.partition(" ")[0]
