"""Reads this machine's processes and sockets through psutil, for `collectors.host.processes`."""

import os
import socket
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from collectors.host.processes import Connection, Process, are_apart, plain_address
from collectors.model import Problem

STALL_SECONDS = 2.0
MAX_ARGUMENT = 16 * 1024
DELETED = " (deleted)"

Value = TypeVar("Value")

# On macOS, psutil raises the last two when a call fails and sets no errno.
_UNREADABLE = (psutil.Error, OSError, ValueError, RuntimeError, SystemError)

# Reading a command line waits for the process's memory, which its user can hold up (a page on a dead FUSE mount).
# A thread that waits cannot be killed, so that user's processes are left out until it comes back.
_stalled: dict[str, threading.Thread] = {}


class LiveProcess(Process):
    @property
    def cwd(self) -> str:
        if not self._cwd:
            self._cwd = _slashes(_or_else(lambda: psutil.Process(self.pid).cwd(), ""))
        return self._cwd

    def environment(self, names: Iterable[str]) -> dict[str, str]:
        wanted = list(names)
        variables: dict[str, str] = _or_else(lambda: psutil.Process(self.pid).environ(), {}) if wanted else {}
        # psutil gives Windows' names in upper case.
        spelling = str.upper if sys.platform == "win32" else str
        return {name: variables[spelling(name)] for name in wanted if spelling(name) in variables}


def read_processes(problems: list[Problem]) -> list[Process]:
    try:
        pids = deque(psutil.pids())
    except OSError:
        problems.append(Problem("permission_denied", detail="the process list cannot be read"))
        return []
    readers = []
    while pids:
        readers.append(_ReadingThread(pids))
        readers[-1].read_until_stalled()
    for uid in sorted({uid for reader in readers for uid in reader.left_out}):
        problems.append(Problem("timeout", detail=f"a process of user {uid} stalls readers; theirs are left out"))
    if any(reader.denied for reader in readers) and not _is_privileged():
        problems.append(Problem("permission_denied", detail="other users' processes are only partly visible"))
    return [process for reader in readers for process in reader.found]


def read_connections(problems: list[Problem]) -> Iterator[Connection]:
    owned: list[tuple[int, Any]]
    try:
        owned = [(entry.pid or 0, entry) for entry in psutil.net_connections("inet")]
    except _UNREADABLE:
        # macOS refuses the whole list when a single process is out of reach.
        owned = [(pid, entry) for pid in _or_else(psutil.pids, list[int]()) for entry in _connections_of(pid)]
    if not _is_privileged():
        problems.append(Problem("permission_denied", detail="other users' sockets cannot be attributed"))
    for pid, entry in owned:
        if connection := _connection(pid, entry):
            yield connection


def split_arguments(argv: Sequence[str], exe: str) -> tuple[str, ...]:
    """Undo a rewritten title: some programs show one string, padded with empty ones."""
    words = [argument[:MAX_ARGUMENT] for argument in argv]
    while words and not words[-1]:
        words.pop()
    if len(words) == 1:
        words = words[0].split()
    # psutil splits such a string too, and so cuts up a program path that has spaces.
    parts = exe.count(" ") + 1
    if parts > 1 and _slashes(" ".join(words[:parts])) == exe:
        words[:parts] = [exe]
    return tuple(words)


class _ReadingThread(threading.Thread):
    """Works through the pids on a thread of its own, so that a read that never returns can be left behind."""

    def __init__(self, pids: deque[int]) -> None:
        super().__init__(name="processes", daemon=True)
        self.found: list[Process] = []
        self.left_out: set[str] = set()
        self.denied = False
        self._pids = pids
        self._uid = ""
        self._abandoned = False
        self._parents = _windows_parents()
        self._own_namespaces = _namespaces("self")

    def read_until_stalled(self) -> None:
        self.start()
        waiting = None
        while self.is_alive() and waiting != len(self._pids):
            waiting = len(self._pids)
            self.join(STALL_SECONDS)
        if self.is_alive():
            self._abandoned = True
            self.left_out.add(self._uid)
            _stalled[self._uid] = self

    def run(self) -> None:
        while self._pids and not self._abandoned:
            try:
                process = self._read(psutil.Process(self._pids.popleft()))
            except psutil.AccessDenied:
                self.denied = True
            except _UNREADABLE:
                continue  # It ended while we read it.
            else:
                if process and not self._abandoned:
                    self.found.append(process)

    def _read(self, handle: psutil.Process) -> Process | None:
        with handle.oneshot():
            self._uid = uid = _owner(handle)
            if (stalled := _stalled.get(uid)) and stalled.is_alive():
                self.left_out.add(uid)
                return None
            argv = self._unless_denied(handle.cmdline, list[str]())
            exe = self._unless_denied(lambda: _executable(handle), "")
            if not argv and not exe and sys.platform == "linux":
                return None  # A kernel thread or a zombie.
            path, namespaces = _slashes(exe.removesuffix(DELETED)), _namespaces(handle.pid)
            return LiveProcess(
                handle.pid,
                self._parents.get(handle.pid, 0) if self._parents else handle.ppid(),
                uid,
                _or_else(handle.name, "") or path.rpartition("/")[2],
                path,
                split_arguments(argv, path),
                started=_or_else(handle.create_time, 0.0) if sys.platform == "win32" else 0.0,
                exe_deleted=exe.endswith(DELETED),
                in_container=are_apart(self._own_namespaces, namespaces),
                namespaces=namespaces,
            )

    def _unless_denied(self, read: Callable[[], Value], default: Value) -> Value:
        try:
            return read()
        except (psutil.AccessDenied, OSError, RuntimeError, SystemError) as error:
            self.denied |= isinstance(error, psutil.AccessDenied | PermissionError)
            return default


def _namespaces(pid: int | str) -> tuple[str, str]:
    if sys.platform == "linux":
        with suppress(OSError):
            return os.readlink(f"/proc/{pid}/ns/mnt"), os.readlink(f"/proc/{pid}/ns/pid")
    return "", ""


def _executable(handle: psutil.Process) -> str:
    if sys.platform == "linux":
        # psutil would hide that the file was deleted, and would stat a path that the user chose.
        return os.readlink(f"/proc/{handle.pid}/exe")
    try:
        return handle.exe()
    except OSError:
        return _image_name(handle.pid)


def _connections_of(pid: int) -> list[Any]:
    return _or_else(lambda: psutil.Process(pid).net_connections("inet"), [])


def _connection(pid: int, entry: Any) -> Connection | None:
    if not entry.laddr:
        return None
    local = plain_address(entry.laddr.ip), entry.laddr.port
    if entry.status == psutil.CONN_LISTEN:
        return Connection(pid, "listen", *local)
    is_udp = entry.type == socket.SOCK_DGRAM
    if entry.raddr and (is_udp or entry.status == psutil.CONN_ESTABLISHED):
        remote = plain_address(entry.raddr.ip), entry.raddr.port
        return Connection(pid, "established", *local, *remote, "udp" if is_udp else "tcp")
    return None


def _or_else(read: Callable[[], Value], default: Value) -> Value:
    try:
        return read()
    except _UNREADABLE:
        return default


if sys.platform == "win32":
    import ctypes

    import pywintypes
    import win32api
    import win32con
    import win32security

    from collectors.host.windows.accounts import is_elevated as _is_privileged

    def _slashes(path: str) -> str:
        return path.replace("\\", "/").removeprefix("//?/")

    def _windows_parents() -> dict[int, int]:
        # `ppid()` lists every process again on each call.
        return _or_else(getattr(psutil, "_ppid_map", dict), {})

    def _owner(handle: psutil.Process) -> str:
        try:
            process = win32api.OpenProcess(win32con.PROCESS_QUERY_LIMITED_INFORMATION, False, handle.pid)
            token = win32security.OpenProcessToken(process, win32con.TOKEN_QUERY)
            sid, _ = win32security.GetTokenInformation(token, win32security.TokenUser)
            return str(win32security.ConvertSidToStringSid(sid))
        except pywintypes.error:
            return ""

    def _image_name(pid: int) -> str:
        """psutil's own call is not implemented in Wine."""
        try:
            process = win32api.OpenProcess(win32con.PROCESS_QUERY_LIMITED_INFORMATION, False, pid)
        except pywintypes.error:
            return ""
        name = ctypes.create_unicode_buffer(32768)
        size = ctypes.c_ulong(len(name))
        ctypes.windll.kernel32.QueryFullProcessImageNameW(ctypes.c_void_p(int(process)), 0, name, ctypes.byref(size))
        return name.value

else:

    def _slashes(path: str) -> str:
        return path

    def _is_privileged() -> bool:
        return os.geteuid() == 0

    def _windows_parents() -> dict[int, int]:
        return {}

    def _owner(handle: psutil.Process) -> str:
        return str(handle.uids().real)

    def _image_name(pid: int) -> str:
        return ""
