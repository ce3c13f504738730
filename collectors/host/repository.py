"""One repository as a machine on which nothing else exists."""

import os
import stat
from collections.abc import Iterator

from collectors.host import paths
from collectors.host.disk import Disk, FolderItem, ListedName, Ownership, Rights
from collectors.host.machine import Machine, NoSystemError, live_machine, require_folder
from collectors.host.native_disk import NativeDisk
from collectors.model import System

_ANY_FOLDER = os.stat_result(
    (stat.S_IFDIR | 0o755, *(0,) * 9), {"st_ctime_ns": 0, "st_mtime_ns": 0, "st_flags": 0, "st_file_attributes": 0}
)


def repository_in(folder: str, system: System | None = None) -> Machine:
    """Returns the target for a folder that a person named. `system` is the one on which it will be opened."""
    if os.path.isfile(folder):
        raise NoSystemError(f"{folder}: a file; name the repository's folder")
    require_folder(folder)
    location, host = os.path.realpath(folder), live_machine()
    if system and (system == "windows") != (host.system == "windows"):
        raise NoSystemError(f"{folder}: a repository on {host.system} cannot be read as on {system}")
    # A folder on a network share has no path of ours, so it gets one on a drive.
    path = paths.absolute(location, host.system) or f"C:/{os.path.basename(location) or 'share'}"
    if path.endswith("/"):
        raise NoSystemError(f"{folder}: a whole disk is no repository; use --root")
    disk = RepositoryDisk(NativeDisk(location), path)
    # Whoever opens it may have a disk that ignores case, where `.MCP.json` is loaded too.
    opened_on = system or ("windows" if host.system == "windows" else "macos")
    return Machine(opened_on, disk, live=False, take_processes=None, repository=path)


class RepositoryDisk(Disk):
    """Shows a folder at its own path, so that absolute links and paths into it work.

    The folders above it are made up and hold only the way down, so no system call names anything outside. Their
    handles are negative: -1 is the repository's parent. The rights are this process's own, which the system enforces.
    """

    def __init__(self, inside: Disk, path: str) -> None:
        super().__init__()
        self._inside, self.repository = inside, path
        self._top, *self._way_down = path.split("/")

    def open_top(self, top: str) -> int:
        if top != self._top:
            raise FileNotFoundError(top)
        return -len(self._way_down)

    def open_folder(self, parent: int, name: str) -> int:
        if parent >= 0:
            return self._inside.open_folder(parent, name)
        if name != self._way_down[parent]:
            raise FileNotFoundError(name)
        return parent + 1 or self._inside.open_top("")

    def open_file(self, parent: int, name: str) -> int:
        if parent < 0:
            raise FileNotFoundError(name)
        return self._inside.open_file(parent, name)

    def close_folder(self, handle: int) -> None:
        if handle >= 0:
            self._inside.close_folder(handle)

    def status(self, parent: int, name: str) -> os.stat_result:
        if parent >= 0:
            return self._inside.status(parent, name)
        handle = self.open_folder(parent, name)
        try:
            return self.folder_status(handle)
        finally:
            self.close_folder(handle)

    def folder_status(self, handle: int) -> os.stat_result:
        return self._inside.folder_status(handle) if handle >= 0 else _ANY_FOLDER

    def file_status(self, descriptor: int) -> os.stat_result:
        return self._inside.file_status(descriptor)

    def read_link(self, parent: int, name: str) -> str:
        return self._inside.read_link(parent, name)

    def listing(self, handle: int) -> Iterator[FolderItem]:
        return self._inside.listing(handle) if handle >= 0 else iter([ListedName(self._way_down[handle], stat.S_IFDIR)])

    def allows(self, rights: Rights, handle: int, status: Ownership, access: int) -> bool:
        return True

    def open_to_everyone(self, real: str, status: Ownership, access: int) -> bool:
        """Modes come from the umask of whoever cloned it, and say nothing of the repository."""
        return False

    def owner(self, real: str, status: Ownership) -> str:
        return ""

    def is_placeholder(self, status: os.stat_result) -> bool:
        return self._inside.is_placeholder(status)

    def unchanged(self, stamps: dict[str, int]) -> bool:
        """A check by path could pass through a link that leaves the repository, so each scan looks again."""
        return False
