"""The mount table, and the mounts not to enter: they can hang, cost money, or answer differently for root."""

import re
import sys
from typing import NamedTuple

from collectors.host.procfs import text_at
from collectors.model import Problem

OWN_MOUNTS = "/proc/self/mountinfo"
NETWORK_TYPES = frozenset(
    {"9p", "afpfs", "afs", "autofs", "ceph", "cifs", "coda", "davfs", "drvfs", "glusterfs", "lustre", "ncpfs", "nfs"}
    | {"nfs4", "smb3", "smbfs", "webdav"}
)
KERNEL_TYPES = frozenset({"proc", "sysfs", "debugfs", "tracefs", "securityfs", "cgroup", "cgroup2", "fdesc"})

REMOTE = Problem("not_scanned", detail="a network or FUSE mount", status="unsupported")
KERNEL = Problem("unsafe_link", detail="a kernel file system")


class Mount(NamedTuple):
    """Paths have no slash at their end, so the top is empty."""

    device: str
    source: str
    """The folder or file that is mounted, as a path within its own file system."""
    point: str
    kind: str
    is_writable: bool


def parse_mounts(text: str) -> dict[str, Mount]:
    """Returns the mounts of a proc_pid_mountinfo(5) by point. Of several on one point, only the last is seen."""
    mounts = {}
    for line in text.split("\n"):
        own, _, of_file_system = line.partition(" - ")
        if len(fields := own.split(" ")) > 5:
            source, point = _unescape(fields[3]).rstrip("/"), _unescape(fields[4]).rstrip("/")
            kind = of_file_system.partition(" ")[0]
            mounts[point] = Mount(fields[2], source, point, kind, fields[5].startswith("rw"))
    return mounts


def barred_mounts() -> dict[str, Problem]:
    """Returns the reason for each barred mount point, as this process sees it."""
    return {point: problem for point, kind in dict(_mount_table()).items() if (problem := barrier_of(kind))}


def barrier_of(kind: str) -> Problem | None:
    """Returns why a file system of that type is not entered."""
    # fuseblk is a local disk, such as an NTFS volume.
    if kind in NETWORK_TYPES or ("fuse" in kind and kind != "fuseblk"):
        return REMOTE
    return KERNEL if kind in KERNEL_TYPES else None


def _mount_table() -> list[tuple[str, str]]:
    if sys.platform == "linux":
        return [(mount.point, mount.kind) for mount in parse_mounts(text_at(OWN_MOUNTS)).values()]
    if sys.platform == "win32":
        return []  # psutil would ask each network drive's server for its name. The disk refuses those drives itself.
    import psutil

    return [(disk.mountpoint.rstrip("/"), disk.fstype) for disk in psutil.disk_partitions(all=True)]


def _unescape(point: str) -> str:
    """The kernel writes spaces, tabs, newlines and backslashes in octal."""
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), point) if "\\" in point else point
