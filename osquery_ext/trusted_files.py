"""Reads the administrator's own files: settings, policy, and added catalog and advisory files."""

import contextlib
import os
import stat
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from collectors.model import Problem, Reason

MAX_BYTES = 64 << 20
SETTLE_SECONDS = 0.5


class UnusableFileError(Exception):
    def __init__(self, reason: Reason, path: str, detail: str) -> None:
        super().__init__(f"{path}: {detail}")
        self.problem = Problem(reason, path, detail)


def read_trusted(path: str, named_by_caller: bool = False) -> bytes:
    with open_trusted(path, named_by_caller) as file:
        if os.fstat(file.fileno()).st_size > MAX_BYTES:
            raise UnusableFileError("too_large", path, f"over {MAX_BYTES} bytes")
        return file.read()


@contextlib.contextmanager
def open_trusted(path: str, named_by_caller: bool = False) -> Iterator[BinaryIO]:
    """As root or an administrator, refuse a file that others can write or replace. A caller may name their own file."""
    try:
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | getattr(os, "O_NONBLOCK", 0))) as file:
            if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                raise UnusableFileError("not_regular_file", path, "not a regular file")
            if weak := _writable_by_others(path, file.fileno(), named_by_caller):
                raise UnusableFileError("permission_denied", path, f"refused, since others can write {weak}")
            yield file
    except OSError as error:
        reason: Reason = "permission_denied" if isinstance(error, PermissionError) else "not_scanned"
        raise UnusableFileError(reason, path, error.strerror or "cannot be read") from None


def read_settled(path: str, named_by_caller: bool = False) -> bytes:
    """Like `read_trusted`, but a file that has just changed must first stay the same for a moment."""
    content = read_trusted(path, named_by_caller)
    with contextlib.suppress(OSError):
        if 0 <= (age := time.time() - os.stat(path).st_mtime) < SETTLE_SECONDS:
            time.sleep(SETTLE_SECONDS - age)
            if read_trusted(path, named_by_caller) != content:
                raise UnusableFileError("parse_error", path, "it is being written")
    return content


def stamp_of(status: os.stat_result) -> tuple[int, ...]:
    """Differs once a file is written or given away. It leaves out the change time, which deleting a file moves too."""
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_mode, status.st_uid


def _writable_by_others(path: str, descriptor: int, named_by_caller: bool) -> str:
    if sys.platform == "win32":
        from collectors.host.windows.trust import writable_by_others

        return writable_by_others(path, descriptor, named_by_caller)
    if os.geteuid() != 0:
        return ""
    status = os.fstat(descriptor)
    if named_by_caller:
        return path if status.st_mode & stat.S_IWOTH else ""
    if _is_open(status):
        return path
    for folder in (*Path(path).absolute().parents, *Path(path).resolve().parents):
        folder_status = folder.stat()
        # In a sticky folder such as /tmp, others cannot replace what root owns.
        if _is_open(folder_status) and not (folder_status.st_mode & stat.S_ISVTX and folder_status.st_uid == 0):
            return str(folder)
    return ""


def _is_open(status: os.stat_result) -> bool:
    return status.st_uid != 0 or bool(status.st_mode & (stat.S_IWOTH | stat.S_IWGRP))
