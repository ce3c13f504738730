"""Divides one snapshot of the processes between the host and its containers, so that each process has one place."""

import copy
import os
import socket
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from collectors.host.containers.discovery import Container
from collectors.host.processes import Connection, Network, Process, Processes, are_apart, plain_address
from collectors.host.procfs import link_at, packed_address, text_at
from collectors.lazy import lazy
from collectors.model import Problem

_ESTABLISHED, _LISTEN = "01", "0A"
_SOCKET = "socket:["


class DividedProcesses:
    """Nothing is read until a collector asks. Pids stay the host's, so that they join with osquery's `processes`."""

    def __init__(self, whole: Processes, containers: Iterable[Container], proc: str) -> None:
        self._whole, self._proc = whole, proc
        self._contained = {namespace for container in containers for namespace in container.namespaces}

    def of_host(self) -> Processes:
        whole = self._whole
        own = Processes(
            lambda _: (each for each in whole.all() if each.namespaces[0] not in self._contained),
            lambda _: whole.connections(),
        )
        own.problems = whole.problems
        return own

    def of_container(self, container: Container, network: Network | None) -> Processes:
        def members() -> list[Process]:
            return [each for namespace in container.namespaces for each in self._by_namespace.get(namespace, ())]

        def read_processes(problems: list[Problem]) -> Iterator[Process]:
            first = container.namespace, link_at(f"{container.folder}/ns/pid")
            for process in members():
                inside = copy.copy(process)
                inside.uid = container.uids.shown_inside(int(process.uid))
                inside.in_container = are_apart(first, process.namespaces)
                yield inside
            problems += [problem for problem in self._whole.problems if problem.reason == "timeout"]

        return Processes(read_processes, lambda _: self._connections(container, members()), network)

    @lazy
    def _by_namespace(self) -> dict[str, list[Process]]:
        found = defaultdict(list)
        for process in self._whole.all():
            found[process.namespaces[0]].append(process)
        return found

    def _connections(self, container: Container, members: Sequence[Process]) -> Iterator[Connection]:
        """psutil reads only our own network namespace. See proc_net(5)."""
        holders = defaultdict(list)
        for process in members:
            for inode in _socket_inodes(f"{self._proc}/{process.pid}/fd"):
                holders[inode].append(process.pid)
        for table in ("tcp", "tcp6", "udp", "udp6") if holders else ():
            for fields in map(str.split, text_at(f"{container.folder}/net/{table}").splitlines()[1:]):
                state, is_udp = fields[3], table.startswith("udp")
                for pid in holders.get(fields[9], ()):
                    if state == _LISTEN:
                        yield Connection(pid, "listen", *_endpoint(fields[1]))
                    elif state == _ESTABLISHED:
                        ends = (*_endpoint(fields[1]), *_endpoint(fields[2]))
                        yield Connection(pid, "established", *ends, "udp" if is_udp else "tcp")


def _socket_inodes(folder: str) -> set[str]:
    try:
        links = [link_at(f"{folder}/{name}") for name in os.listdir(folder)]
    except OSError:
        return set()
    return {link[len(_SOCKET) : -1] for link in links if link.startswith(_SOCKET)}


def _endpoint(written: str) -> tuple[str, int]:
    words, _, port = written.partition(":")
    address = socket.inet_ntop(socket.AF_INET if len(words) == 8 else socket.AF_INET6, packed_address(words))
    return plain_address(address), int(port, 16)
