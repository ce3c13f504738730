"""One snapshot of the processes and their sockets, taken when a scan first asks for it."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from collectors.model import Problem


class Process:
    """A running program. `argv` and the environment hold secrets and prompts: never put them in a record.

    `exe` and `cwd` use forward slashes on every system, and are empty when they cannot be read. `uid` is the SID
    on Windows. There is no user name, since looking one up can reach a directory server.
    """

    def __init__(
        self,
        pid: int,
        ppid: int = 0,
        uid: str = "",
        name: str = "",
        exe: str = "",
        argv: Iterable[str] = (),
        *,
        started: float = 0.0,
        exe_deleted: bool = False,
        in_container: bool = False,
        namespaces: tuple[str, str] = ("", ""),
        cwd: str = "",
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.pid = pid
        self.ppid = ppid
        self.uid = uid
        self.name = name
        self.exe = exe
        self.argv = tuple(argv)
        self.started = started
        self.exe_deleted = exe_deleted
        """The file now at `exe`, if there is one, is not what runs."""
        self.in_container = in_container
        """Its paths are those of a sandbox or of a container that is not scanned, and may mean other files here."""
        self.namespaces = namespaces
        """Its mount and pid namespaces, on Linux."""
        self._cwd = cwd
        self._environment = environment or {}

    def __repr__(self) -> str:
        return f"Process(pid={self.pid}, name={self.name!r})"

    @property
    def cwd(self) -> str:
        return self._cwd

    def environment(self, names: Iterable[str]) -> dict[str, str]:
        """Returns those of the named variables that the process started with. No others are kept."""
        return {name: self._environment[name] for name in names if name in self._environment}


def are_apart(ours: tuple[str, str], theirs: tuple[str, str]) -> bool:
    """Whether both namespaces differ: hardened services have their own mounts, and renderers their own pids."""
    return all(theirs) and ours[0] != theirs[0] and ours[1] != theirs[1]


class Connection(NamedTuple):
    """A listening or connected socket. Addresses are numeric; `pid` is 0 when the owner is unknown."""

    pid: int
    state: Literal["listen", "established"]
    local_address: str
    local_port: int
    remote_address: str = ""
    remote_port: int = 0
    protocol: Literal["tcp", "udp"] = "tcp"


def plain_address(address: str) -> str:
    """A dual-stack socket shows an IPv4 address as `::ffff:192.0.2.1`."""
    return address.removeprefix("::ffff:") if "." in address else address


class PublishedPorts(NamedTuple):
    """A run of a container's TCP ports that the host forwards to it. An empty address stands for all of the host's."""

    first: int
    length: int
    host_address: str
    first_on_host: int


class Attachment(NamedTuple):
    shared: tuple[str, ...] = ()
    """A container's addresses that the host's neighbours reach with no published port."""
    is_known: bool = True
    """False if it may have more."""


class Network(NamedTuple):
    """A container's own network."""

    published: tuple[PublishedPorts, ...] | None
    """None where the runtime's files do not say."""
    read_attachment: Callable[[], Attachment]

    def forwarded_from(self, port: int) -> list[tuple[str, int]]:
        """Returns the host's addresses and ports that lead to a port inside."""
        runs = (run for run in self.published or () if 0 <= port - run.first < run.length)
        return sorted({(run.host_address or "0.0.0.0", run.first_on_host + port - run.first) for run in runs})


class Processes:
    """A snapshot is safe to share between threads. Nothing is read until it is asked for, and nothing twice."""

    def __init__(
        self,
        read_processes: Callable[[list[Problem]], Iterable[Process]],
        read_connections: Callable[[list[Problem]], Iterable[Connection]],
        network: Network | None = None,
    ) -> None:
        self._read_processes, self._read_connections = read_processes, read_connections
        self.network = network
        """None on the host's own network."""
        self.problems: list[Problem] = []
        self._process_lock = threading.Lock()
        self._connection_lock = threading.Lock()
        self._table: _Table | None = None
        self._sockets: _Sockets | None = None

    @classmethod
    def fixed(cls, processes: Iterable[Process] = (), connections: Iterable[Connection] = ()) -> "Processes":
        """Returns a snapshot of given data, which never looks at this machine."""
        return cls(lambda _: processes, lambda _: connections)

    def all(self) -> Sequence[Process]:
        """Returns the processes in order of pid, without zombies and kernel threads."""
        return self._processes().ordered

    def of(self, uid: str) -> Sequence[Process]:
        return self._processes().by_uid.get(uid, ())

    def get(self, pid: int) -> Process | None:
        return self._processes().by_pid.get(pid)

    def ancestors(self, process: Process) -> Iterator[Process]:
        """Yields the parent, then its parent, and so on."""
        seen = {process.pid}
        while (parent := self.get(process.ppid)) and parent.pid not in seen:
            # Windows keeps a dead parent's pid in its children, and may give that pid to a newer process.
            if parent.started > process.started:
                return
            seen.add(parent.pid)
            yield parent
            process = parent

    def connections(self) -> Sequence[Connection]:
        return self._connections().ordered

    def connections_of(self, pid: int) -> Sequence[Connection]:
        return self._connections().by_pid.get(pid, ())

    def listeners_on(self, port: int) -> Sequence[Connection]:
        return self._connections().listening.get(port, ())

    def _connections(self) -> "_Sockets":
        with self._connection_lock:
            if self._sockets is None:
                self._sockets = _Sockets(self._read_connections(self.problems))
            return self._sockets

    def _processes(self) -> "_Table":
        with self._process_lock:
            if self._table is None:
                self._table = _Table(self._read_processes(self.problems))
            return self._table


class _Table:
    def __init__(self, processes: Iterable[Process]) -> None:
        self.ordered = tuple(sorted(processes, key=lambda process: process.pid))
        self.by_pid = {process.pid: process for process in self.ordered}
        self.by_uid: dict[str, list[Process]] = {}
        for process in self.ordered:
            self.by_uid.setdefault(process.uid, []).append(process)


class _Sockets:
    def __init__(self, connections: Iterable[Connection]) -> None:
        self.ordered = tuple(sorted(set(connections)))
        self.by_pid: dict[int, list[Connection]] = {}
        self.listening: dict[int, list[Connection]] = {}
        for connection in self.ordered:
            self.by_pid.setdefault(connection.pid, []).append(connection)
            if connection.state == "listen":
                self.listening.setdefault(connection.local_port, []).append(connection)
