"""The system calls behind every read. Each takes an open folder and one name, so that no path is resolved for us."""

import os
import stat
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

READ, WRITE, SEARCH = 4, 2, 1

UNSETTLED = 0
"""The stamp of a file that has only just changed. It matches nothing."""
_FINE_TICK, _COARSE_TICK = 20_000_000, 2_000_000_000


class Rights(msgspec.Struct, frozen=True):
    """Says whose permissions decide what may be read."""

    uids: frozenset[int] = frozenset()
    gids: frozenset[int] = frozenset()
    sid: str = ""


ANYONE = Rights()
SUPERUSER = Rights(frozenset({0}), sid="S-1-5-18")


class KeptStatus(msgspec.Struct, frozen=True, gc=False):
    """Holds what a scan needs of an `os.stat_result`, in a third of its memory. A home may have many thousands."""

    st_mode: int = 0
    st_uid: int = 0
    st_gid: int = 0
    st_size: int = 0
    st_mtime_ns: int = 0
    st_ctime_ns: int = 0
    is_placeholder: bool = False


class ListedName(NamedTuple):
    """Stands in for an `os.DirEntry` in a listing that does not come from `os.scandir`."""

    name: str
    file_type: int

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return self.file_type == stat.S_IFDIR

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return self.file_type == stat.S_IFREG

    def is_symlink(self) -> bool:
        return self.file_type == stat.S_IFLNK


Ownership = os.stat_result | KeptStatus
"""A status, of which only the mode and the owner count."""
FolderItem = os.DirEntry[str] | ListedName


class PlaceholderError(OSError):
    """Reading it would make a cloud client download it."""


class Disk(ABC):
    """This machine's files, or with `root` a folder that holds another machine's. Failures are `OSError`.

    A `real` path is one of the scanned machine with no links in it. Its top is "" or a drive such as "C:".
    No method follows a link.
    """

    root_uid = 0
    """The owner that the status of root's files shows. It is another in a rootless container."""
    repository = ""
    """The one folder that it holds, if it shows a repository alone."""

    def __init__(self, root: str = "") -> None:
        self.root = root.rstrip("/")

    @abstractmethod
    def open_top(self, top: str) -> int: ...

    @abstractmethod
    def open_folder(self, parent: int, name: str) -> int: ...

    @abstractmethod
    def open_file(self, parent: int, name: str) -> int:
        """Returns a descriptor for `os.read` and `os.close`."""

    @abstractmethod
    def close_folder(self, handle: int) -> None: ...

    @abstractmethod
    def status(self, parent: int, name: str) -> os.stat_result: ...

    @abstractmethod
    def folder_status(self, handle: int) -> os.stat_result: ...

    @abstractmethod
    def file_status(self, descriptor: int) -> os.stat_result: ...

    @abstractmethod
    def read_link(self, parent: int, name: str) -> str: ...

    @abstractmethod
    def listing(self, handle: int) -> Iterator[FolderItem]: ...

    @abstractmethod
    def allows(self, rights: Rights, handle: int, status: Ownership, access: int) -> bool:
        """Tells whether someone with those rights has that access to an open file or folder."""

    @abstractmethod
    def open_to_everyone(self, real: str, status: Ownership, access: int) -> bool: ...

    @abstractmethod
    def owner(self, real: str, status: Ownership) -> str:
        """Returns a uid or a SID. It is empty if it is unknown."""

    @abstractmethod
    def is_placeholder(self, status: os.stat_result) -> bool:
        """Tells whether reading it would make a cloud client download it."""

    @abstractmethod
    def unchanged(self, stamps: dict[str, int]) -> bool:
        """Tells whether each real path still has its stamp."""

    def enter(self, parent: int, name: str, rights: Rights, access: int) -> tuple[int, os.stat_result]:
        """Returns a folder's handle, which the caller closes.

        Rights are judged on the open folder: no swap can race them.
        """
        handle = self.open_folder(parent, name)
        try:
            status = self.folder_status(handle)
            if not self.allows(rights, handle, status, access):
                raise PermissionError
            if self.is_placeholder(status):
                raise PlaceholderError
        except BaseException:
            self.close_folder(handle)
            raise
        return handle, status

    def stamp(self, status: os.stat_result) -> int:
        """Differs after any change to content, mode or owner: unlike mtime, no ordinary tool sets the change time."""
        changed = status.st_ctime_ns
        # Two changes within one tick of the file system's clock get the same time.
        age = time.time_ns() - changed
        if age < _COARSE_TICK and abs(age) < (_FINE_TICK if changed % 1_000_000_000 else _COARSE_TICK):
            return UNSETTLED
        return hash((status.st_ino, status.st_dev, status.st_size, changed))
