"""The disk on Linux and macOS."""

import os
import sys

from collectors.host import posix_acl
from collectors.host.disk import Disk, Ownership, PlaceholderError, Rights

assert sys.platform != "win32"

_DATALESS = 0x40000000  # SF_DATALESS: macOS would download the file or folder when it is opened
_HAS_PLACEHOLDERS = sys.platform == "darwin"
# From <sys/resource.h>: IOPOL_TYPE_VFS_MATERIALIZE_DATALESS_FILES, IOPOL_SCOPE_PROCESS and the policy's value for off.
_MATERIALIZE_DATALESS_FILES, _WHOLE_PROCESS, _OFF = 3, 0, 1


class PosixDisk(Disk):
    close_folder = staticmethod(os.close)  # type: ignore[assignment]
    folder_status = file_status = staticmethod(os.fstat)  # type: ignore[assignment]
    listing = staticmethod(os.scandir)  # type: ignore[assignment]

    def __init__(self, root: str = "") -> None:
        super().__init__(root)
        self._flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY
        # Even an access time is a write. Only a file's owner or root may ask for none.
        self._file_flags = self._flags | (getattr(os, "O_NOATIME", 0) if os.geteuid() == 0 else 0)
        self._folder_flags = self._file_flags | os.O_DIRECTORY
        self._may_download = _HAS_PLACEHOLDERS and not _forbid_downloads()

    def location(self, real: str) -> str:
        """Returns where this process finds that path."""
        return self.root + real.removeprefix("C:") or "/"

    def open_top(self, top: str) -> int:
        if top not in ("", "C:"):
            raise FileNotFoundError(top)
        return os.open(self.location(top), os.O_RDONLY | os.O_DIRECTORY)

    def open_folder(self, parent: int, name: str) -> int:
        if self._may_download and self.is_placeholder(self.status(parent, name)):
            raise PlaceholderError
        try:
            return os.open(name, self._folder_flags, dir_fd=parent)
        except PermissionError:
            # Unprivileged, we may be allowed through a folder that we may not list.
            return self._open_again(parent, name, os.O_DIRECTORY, fallback=getattr(os, "O_PATH", 0))

    def open_file(self, parent: int, name: str) -> int:
        try:
            return os.open(name, self._file_flags, dir_fd=parent)
        except PermissionError:
            return self._open_again(parent, name, 0, fallback=0)

    def status(self, parent: int, name: str) -> os.stat_result:
        return os.stat(name, dir_fd=parent, follow_symlinks=False)

    def read_link(self, parent: int, name: str) -> str:
        return os.readlink(name, dir_fd=parent)

    def allows(self, rights: Rights, handle: int, status: Ownership, access: int) -> bool:
        if status.st_uid in rights.uids:
            return status.st_mode >> 6 & access == access or 0 in rights.uids
        if 0 in rights.uids:
            return True
        if sys.platform == "linux" and (acl := posix_acl.read(handle)):
            return posix_acl.allows(acl, rights.uids, rights.gids, status.st_gid, access)
        return status.st_mode >> (3 if status.st_gid in rights.gids else 0) & access == access

    def open_to_everyone(self, real: str, status: Ownership, access: int) -> bool:
        return status.st_mode & access == access

    def owner(self, real: str, status: Ownership) -> str:
        return str(status.st_uid)

    def is_placeholder(self, status: os.stat_result) -> bool:
        return sys.platform == "darwin" and bool(status.st_flags & _DATALESS)

    def unchanged(self, stamps: dict[str, int]) -> bool:
        """Going by path is safe here: it reads no content, and a swapped link can only make a stamp differ."""
        lstat, root = os.lstat, self.root
        try:
            for real, stamp in stamps.items():
                status = lstat(root + real.removeprefix("C:") or "/")
                if hash((status.st_ino, status.st_dev, status.st_size, status.st_ctime_ns)) != stamp:
                    return False
        except OSError:
            return False
        return True

    def _open_again(self, parent: int, name: str, flags: int, fallback: int) -> int:
        try:
            return os.open(name, self._flags | flags, dir_fd=parent)
        except PermissionError:
            if not fallback:
                raise
        return os.open(name, self._flags | flags | fallback, dir_fd=parent)


def _forbid_downloads() -> bool:
    """Asks macOS to fail with EDEADLK any call of this process that would download a placeholder."""
    import ctypes

    return bool(ctypes.CDLL(None).setiopolicy_np(_MATERIALIZE_DATALESS_FILES, _WHOLE_PROCESS, _OFF) == 0)
