"""Finds and opens paths with one user's rights, one part at a time from open folder handles."""

import errno
import os
import stat
import sys
from bisect import bisect_left
from collections.abc import Callable
from itertools import islice
from operator import attrgetter

import msgspec

from collectors.host import paths
from collectors.host.disk import READ, SEARCH, UNSETTLED, Disk, KeptStatus, PlaceholderError, Rights
from collectors.model import Problem, System

MAX_LINK_DEPTH = 40
MAX_PATH_PARTS = 256
MAX_OPEN_FOLDERS = 48

DENIED = Problem("permission_denied")
NEEDS_CONSENT = Problem("permission_denied", detail="needs Full Disk Access")
LEAVES_REPOSITORY = "leaves the repository"
PLACEHOLDER = Problem("not_scanned", detail="cloud placeholders, not downloaded", status="unsupported")
# On macOS, the first is a download that we have forbidden. The second is a privacy rule: a file's mode gives EACCES.
MACOS_REFUSALS = {errno.EDEADLK: PLACEHOLDER, errno.EPERM: NEEDS_CONSENT}
_REFUSALS: dict[int, Problem] = MACOS_REFUSALS if sys.platform == "darwin" else {}
_GONE = {errno.ENOENT, errno.ENOTDIR, errno.ELOOP, errno.ENAMETOOLONG, errno.EINVAL}
_FORM_BITS = 0o170000
_NO_STEP_DOWN = frozenset(("", ".", ".."))
_name_of = attrgetter("name")


class RefusedError(Exception):
    """A path cannot be had. With no problem it is simply not there."""

    def __init__(self, problem: Problem | None = None) -> None:
        self.problem = problem


class Entry(msgspec.Struct, eq=False):
    """Describes what a path leads to. `path` is as it was asked for, and `real` has no links in it."""

    path: str
    name: str
    real: str
    place: str
    """The real folder and the last name. A link and its target have different places, and one `real`."""
    folder: "Entry | None"
    exists: bool = False
    is_folder: bool = False
    is_file: bool = False
    status: KeptStatus = KeptStatus()
    stamp: int = UNSETTLED
    problem: Problem | None = None
    link: tuple[int, int] | None = None
    """The link's own stamp and owner."""
    target: "Entry | None" = None

    @property
    def is_link(self) -> bool:
        return self.link is not None

    @property
    def size(self) -> int:
        return self.status.st_size


class Resolver:
    """Lives for one scan of one home, and remembers what it has looked up. Not for use by two threads."""

    def __init__(
        self, disk: Disk, system: System, rights: Rights, barrier: Callable[[str], Problem | None], max_names: int
    ) -> None:
        self.disk, self.system, self.rights, self.barrier, self.max_names = disk, system, rights, barrier, max_names
        self.ignores_case = system != "linux"
        self.readable: set[str] = set()
        """The real paths of the files that it has opened."""
        self._entries: dict[str, Entry] = {}
        self._names: dict[str, list[str]] = {}
        self._folded_names: dict[str, dict[str, str]] = {}
        self._handles: dict[str, int] = {}
        self._unchanged: dict[str, int] = {}
        self._ownerships: dict[tuple[int, int, int], tuple[int, int, int]] = {}
        self._link_depth = 0

    def resolve(self, path: str) -> Entry:
        """It never fails: the entry says whether it exists, and why not."""
        if known := self._entries.get(path):
            return known
        folder_path, slash, name = path.rpartition("/")
        if not slash:
            return self._top(path)
        if folder := self._entries.get(folder_path):
            return self.child(folder, name)
        if path.count("/") > MAX_PATH_PARTS:
            return _unknown(path)
        names = [name]
        while "/" in folder_path and not folder:
            folder_path, _, name = folder_path.rpartition("/")
            names.append(name)
            folder = self._entries.get(folder_path)
        entry = folder or self._top(folder_path)
        for name in reversed(names):
            entry = self.child(entry, name)
        return entry

    def child(self, folder: Entry, name: str, is_listed: bool = False) -> Entry:
        """A name that came from a listing has its true case, which otherwise takes a listing to learn."""
        if name in _NO_STEP_DOWN:
            if name != "..":
                return folder
            if folder.is_folder:
                return self._above(folder)
        if self.ignores_case and folder.is_folder and not is_listed:
            name = self._true_case(folder, name)
        path = f"{folder.path}/{name}"
        if known := self._entries.get(path):
            return known
        real = path if folder.path is folder.real else f"{folder.real}/{name}"
        entry = Entry(path, name, real, real, folder)
        if not folder.is_folder:
            entry.problem = folder.problem
        elif folder.real not in self._names or not self._is_known_missing(folder, name):
            self._look_up(entry, folder, name)
        self._entries[path] = entry
        return entry

    def names(self, folder: Entry) -> list[str]:
        """Returns the sorted names. One more than `max_names` means that the folder holds more."""
        if folder.real not in self._names:
            try:
                listing = self.disk.listing(self.handle(folder.real))
                self._names[folder.real] = sorted(map(_name_of, islice(listing, self.max_names + 1)))
            except OSError as error:
                raise refusal(error) from None
        return self._names[folder.real]

    def is_listed(self, folder: Entry) -> bool:
        """Tells whether `names` would cost nothing."""
        return folder.real in self._names

    def may_list(self, folder: Entry) -> bool:
        return self.disk.allows(self.rights, self.handle(folder.real), folder.status, READ)

    def open_file(self, entry: Entry) -> tuple[int, os.stat_result]:
        """Returns a descriptor that the caller closes.

        Rights are judged on the open file, so a swap cannot race them.
        """
        if not entry.is_file:
            raise RefusedError(Problem("not_regular_file"))
        if entry.status.is_placeholder:
            raise RefusedError(PLACEHOLDER)
        folder, _, name = entry.real.rpartition("/")
        try:
            descriptor = self.disk.open_file(self.handle(folder), name)
        except OSError as error:
            raise refusal(error) from None
        try:
            status = self.disk.file_status(descriptor)
            if not stat.S_ISREG(status.st_mode):
                raise RefusedError(Problem("not_regular_file"))
            if not self.disk.allows(self.rights, descriptor, status, READ):
                raise RefusedError(DENIED)
        except BaseException:
            os.close(descriptor)
            raise
        self.readable.add(entry.real)
        return descriptor, status

    def handle(self, real: str) -> int:
        """Returns an open folder that the user may search, as they may each one above it. Good until the next call."""
        handles = self._handles
        handle = handles.get(real)
        if handle is None:
            folder, slash, name = real.rpartition("/")
            if not slash:
                handle = self.disk.open_top(real)
            else:
                try:
                    handle = self.disk.enter(self.handle(folder), name, self.rights, SEARCH)[0]
                except OSError as error:
                    raise refusal(error) from None
            if len(handles) >= MAX_OPEN_FOLDERS:
                self.disk.close_folder(handles.pop(next(iter(handles))))
            handles[real] = handle
        return handle

    def unchanged(self, stamps: dict[str, int]) -> bool:
        """Tells whether each real path still has its stamp. Kinds share most folders, which are asked about once."""
        unasked = {real: stamp for real, stamp in stamps.items() if self._unchanged.get(real) != stamp}
        if is_same := self.disk.unchanged(unasked):
            self._unchanged |= unasked
        return is_same

    def close(self) -> None:
        handles, self._handles = self._handles, {}
        for handle in handles.values():
            self.disk.close_folder(handle)

    def _kept(self, status: os.stat_result) -> KeptStatus:
        """Most files have the same mode and owner, so they share those numbers."""
        ownership = status.st_mode, status.st_uid, status.st_gid
        mode, uid, gid = self._ownerships.setdefault(ownership, ownership)
        is_placeholder = self.disk.is_placeholder(status)
        return KeptStatus(mode, uid, gid, status.st_size, status.st_mtime_ns, status.st_ctime_ns, is_placeholder)

    def _top(self, top: str) -> Entry:
        if top not in self._entries:
            entry = self._entries[top] = _unknown(top)
            try:
                status = self.disk.folder_status(self.handle(top))
                entry.status, entry.stamp = self._kept(status), self.disk.stamp(status)
                entry.exists = entry.is_folder = True
            except OSError as error:
                entry.problem = refusal(error).problem
        return self._entries[top]

    def _above(self, folder: Entry) -> Entry:
        above = self.resolve(paths.parent(folder.real) if "/" in folder.real else folder.real)
        entry = Entry(above.path, above.name, above.real, above.real, folder)
        _point(entry, above)
        return entry

    def _true_case(self, folder: Entry, name: str) -> str:
        """macOS and Windows ignore case, while a tree collected from them may lie on a disk that does not."""
        if folder.real not in self._folded_names:
            try:
                names = self.names(folder)
            except RefusedError:
                names = []
            self._folded_names[folder.real] = {name.casefold(): name for name in names} | {name: name for name in names}
        folded = self._folded_names[folder.real]
        return folded.get(name) or folded.get(name.casefold(), name)

    def _is_known_missing(self, folder: Entry, name: str) -> bool:
        names = self._names[folder.real]
        if len(names) > self.max_names or self.ignores_case:
            return False
        position = bisect_left(names, name)
        return position == len(names) or names[position] != name

    def _look_up(self, entry: Entry, folder: Entry, name: str) -> None:
        try:
            parent = self.handle(folder.real)
            # Before any call that names it: even the status of a dead network mount never comes.
            if problem := self.barrier(entry.real):
                raise RefusedError(problem._replace(path=entry.path))
            status = self.disk.status(parent, name)
            form = status.st_mode & _FORM_BITS
            if form == stat.S_IFLNK:
                entry.link = (self.disk.stamp(status), status.st_uid)
                self._follow(entry, folder, self.disk.read_link(parent, name))
            else:
                entry.status, entry.stamp, entry.exists = self._kept(status), self.disk.stamp(status), True
                entry.is_folder, entry.is_file = form == stat.S_IFDIR, form == stat.S_IFREG
        except RefusedError as refused:
            entry.problem = refused.problem and refused.problem._replace(path=refused.problem.path or folder.path)
        except FileNotFoundError:
            pass
        except OSError as error:
            entry.problem = (problem := refusal(error).problem) and problem._replace(path=folder.path)
        except ValueError:
            pass  # a NUL or a stray surrogate: no file has such a name

    def _follow(self, entry: Entry, folder: Entry, written: str) -> None:
        if self._link_depth >= MAX_LINK_DEPTH:
            raise RefusedError(Problem("unsafe_link", entry.path, "a loop of links"))
        destination = paths.absolute(written, self.system, base=folder.real or "/")
        if not destination:
            raise RefusedError(Problem("unsafe_link", entry.path, "leads to a network share"))
        self._link_depth += 1
        try:
            target = self.resolve(destination)
        finally:
            self._link_depth -= 1
        entry.target = target
        if self.disk.repository and not paths.is_within(target.real, self.disk.repository):
            raise RefusedError(Problem("unsafe_link", entry.path, LEAVES_REPOSITORY))
        if target.problem and target.problem.status == "constrained":
            reason = target.problem.detail or "leads where the user may not read"
            raise RefusedError(Problem("unsafe_link", entry.path, reason))
        # Root may read anything, so a link that another user planted must not choose what.
        trusted = (self.disk.root_uid, target.status.st_uid)
        if 0 in self.rights.uids and target.exists and entry.link and entry.link[1] not in trusted:
            raise RefusedError(Problem("unsafe_link", entry.path, "another user's link to a file that is not theirs"))
        _point(entry, target)


def refusal(error: OSError) -> RefusedError:
    if isinstance(error, PlaceholderError):
        return RefusedError(PLACEHOLDER)
    if error.errno in _REFUSALS:
        return RefusedError(_REFUSALS[error.errno])
    if isinstance(error, FileNotFoundError) or error.errno in _GONE:
        return RefusedError()
    # EBADF: a handle that lets us through a folder, but not list it.
    if isinstance(error, PermissionError) or error.errno == errno.EBADF:
        return RefusedError(DENIED)
    return RefusedError(Problem("not_scanned", detail=error.strerror or "cannot be read"))


def _unknown(path: str) -> Entry:
    return Entry(path, paths.base_name(path), path, path, None)


def _point(entry: Entry, target: Entry) -> None:
    entry.target, entry.real, entry.exists, entry.problem = target, target.real, target.exists, target.problem
    entry.status, entry.stamp = target.status, target.stamp
    entry.is_folder, entry.is_file = target.is_folder, target.is_file
