"""The disk on Windows. Links are only read here: the resolver follows them, so none can lead us to a network share."""

import errno
import msvcrt
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from collectors.host import paths
from collectors.host.disk import (
    READ,
    UNSETTLED,
    WRITE,
    Disk,
    ListedName,
    Ownership,
    PlaceholderError,
    Rights,
)
from collectors.host.windows import accounts, native, reparse, security

assert sys.platform == "win32"

READ_DATA, TRAVERSE, READ_ATTRIBUTES, READ_CONTROL = 0x1, 0x20, 0x80, 0x20000

_PLACEHOLDER = 0x1000 | 0x400000  # FILE_ATTRIBUTE_OFFLINE, FILE_ATTRIBUTE_RECALL_ON_DATA_ACCESS
_NOT_A_NAME = re.compile(r'[\\:*?"<>|\0]')  # the kernel would take these for a path, a stream or a pattern
_SHORT_NAME = re.compile(r"[^.~]{0,6}~[^.~]{1,6}(\.[^.]{1,3})?")
_UNPRIVILEGED_UID = 1


class WindowsDisk(Disk):
    """The ACLs below a `root` are those of a copy or of another machine's accounts, so they decide nothing."""

    def __init__(self, root: str = "") -> None:
        super().__init__(root.replace("\\", "/"))
        native.expose_placeholders()
        accounts.enable_backup_privilege()

    def open_top(self, top: str) -> int:
        if top not in ("", "C:") if self.root else not top:
            raise FileNotFoundError(top)
        if not self.root and native.is_network_drive(top):
            raise OSError(errno.EXDEV, "a network drive")
        path = (self.root or top).removeprefix("//?/")
        path = "UNC" + path[1:] if path.startswith("//") else path
        return _open_for_listing(None, f"/??/{path}/".replace("/", "\\"))

    def open_folder(self, parent: int, name: str) -> int:
        # Asking for attributes alone fetches nothing, while a cloud client may fill a folder that is opened to list.
        with _opened(parent, name, READ_ATTRIBUTES) as handle:
            if native.facts(handle).attributes & _PLACEHOLDER:
                raise PlaceholderError
        handle = _open_for_listing(parent, name)
        try:
            facts = native.facts(handle)
            if _file_type(facts) == stat.S_IFDIR:
                return handle
            volume = self._mounted_volume(parent, name, facts)
        except BaseException:
            native.close(handle)
            raise
        native.close(handle)
        if not volume:
            raise NotADirectoryError(errno.ENOTDIR, "not a folder")
        return _open_for_listing(None, volume)

    def open_file(self, parent: int, name: str) -> int:
        access = READ_DATA | READ_ATTRIBUTES | READ_CONTROL
        with _opened(parent, name, READ_ATTRIBUTES) as handle:
            facts = native.facts(handle)
        if _file_type(facts) != stat.S_IFREG or facts.attributes & _PLACEHOLDER:
            raise FileNotFoundError(errno.ENOENT, "it has just been replaced")
        handle = native.open_name(parent, name, access, through_filters=bool(facts.tag))
        try:
            return msvcrt.open_osfhandle(handle, os.O_RDONLY | os.O_NOINHERIT)
        except OSError:
            native.close(handle)
            raise

    def close_folder(self, handle: int) -> None:
        native.close(handle)

    def status(self, parent: int, name: str) -> os.stat_result:
        """A short name such as `PROGRA~1` is a link to the long one, so that a folder has one real path."""
        with _opened(parent, name, READ_ATTRIBUTES) as handle:
            facts = native.facts(handle)
        if _long_name(parent, name):
            return _status(facts, stat.S_IFLNK)
        if _file_type(facts) != stat.S_IFLNK:
            return _status(facts, _file_type(facts))
        if volume := self._mounted_volume(parent, name, facts):
            with _closing(_open_for_listing(None, volume)) as handle:
                return self.folder_status(handle)
        return _status(facts, stat.S_IFLNK, 0 if self.root or _is_privileged(parent, name) else _UNPRIVILEGED_UID)

    def folder_status(self, handle: int) -> os.stat_result:
        # Wine calls the top of a drive a junction.
        return _status(native.facts(handle), stat.S_IFDIR)

    def file_status(self, descriptor: int) -> os.stat_result:
        facts = native.facts(msvcrt.get_osfhandle(descriptor))
        return _status(facts, _file_type(facts))

    def read_link(self, parent: int, name: str) -> str:
        if long_name := _long_name(parent, name):
            return long_name
        with _opened(parent, name, READ_ATTRIBUTES) as handle:
            return reparse.link_target(native.reparse_data(handle))

    def listing(self, handle: int) -> Iterator[ListedName]:
        for name, attributes, tag in native.names(handle):
            yield ListedName(name, reparse.file_type(tag, bool(attributes & native.DIRECTORY)))

    def allows(self, rights: Rights, handle: int, status: Ownership, access: int) -> bool:
        # Windows lets everyone pass through any folder.
        if self.root or not access & READ or rights.sid in security.PRIVILEGED:
            return True
        try:
            descriptor = _descriptor(handle if stat.S_ISDIR(status.st_mode) else msvcrt.get_osfhandle(handle))
        except OSError:
            return False
        return security.may_read(descriptor, rights.sid)

    def open_to_everyone(self, real: str, status: Ownership, access: int) -> bool:
        rights = security.CHANGE_FILE if access == WRITE else security.READ_DATA
        return security.open_to_world(self._descriptor_at(real, status), rights)

    def owner(self, real: str, status: Ownership) -> str:
        return security.user_of(self._descriptor_at(real, status))

    def is_placeholder(self, status: os.stat_result) -> bool:
        return bool(status.st_file_attributes & _PLACEHOLDER)

    def stamp(self, status: os.stat_result) -> int:
        return super().stamp(status) if status.st_ctime_ns else UNSETTLED

    def unchanged(self, stamps: dict[str, int]) -> bool:
        """Going by path is unsafe: a folder swapped for a link to a share would make the machine log on there."""
        trail = _Trail(self)
        try:
            return all(self.stamp(trail.status(real)) == stamps[real] != UNSETTLED for real in sorted(stamps))
        except OSError:
            return False
        finally:
            trail.close()

    def _descriptor_at(self, real: str, status: Ownership) -> security.Descriptor:
        if self.root:
            return security.UNKNOWN
        trail = _Trail(self)
        try:
            if stat.S_ISDIR(status.st_mode):
                return _descriptor(trail.folder(real))
            with _opened(trail.folder(paths.parent(real)), paths.base_name(real), READ_CONTROL) as handle:
                return _descriptor(handle)
        except OSError:
            return security.UNKNOWN
        finally:
            trail.close()

    def _mounted_volume(self, parent: int, name: str, facts: native.Facts) -> str:
        """Virtual desktops mount each profile as a volume. Any user can make such a junction, so its owner counts."""
        if self.root or facts.tag != reparse.JUNCTION:
            return ""
        with _opened(parent, name, READ_ATTRIBUTES) as handle:
            volume = reparse.mounted_volume(native.reparse_data(handle))
        return volume if volume and _is_privileged(parent, name) else ""


class _Trail:
    """The open folders from the top down to the last one asked for."""

    def __init__(self, disk: WindowsDisk) -> None:
        self._disk = disk
        self._open: list[tuple[str, int]] = []

    def status(self, real: str) -> os.stat_result:
        if "/" not in real:
            return self._disk.folder_status(self.folder(real))
        return self._disk.status(self.folder(paths.parent(real)), paths.base_name(real))

    def folder(self, real: str) -> int:
        while self._open and not paths.is_within(real, self._open[-1][0]):
            native.close(self._open.pop()[1])
        if not self._open:
            top = real.partition("/")[0]
            self._open.append((top, self._disk.open_top(top)))
        for name in real[len(self._open[-1][0]) :].split("/")[1:]:
            above, handle = self._open[-1]
            self._open.append((f"{above}/{name}", self._disk.open_folder(handle, name)))
        return self._open[-1][1]

    def close(self) -> None:
        while self._open:
            native.close(self._open.pop()[1])


def _open_for_listing(parent: int | None, name: str) -> int:
    try:
        return native.open_name(parent, name, READ_DATA | TRAVERSE | READ_ATTRIBUTES | READ_CONTROL)
    except PermissionError:
        # Unprivileged, we may pass through a folder that we may not list.
        return native.open_name(parent, name, READ_ATTRIBUTES)


def _opened(parent: int, name: str, access: int) -> AbstractContextManager[int]:
    return _closing(native.open_name(parent, _checked(name), access))


@contextmanager
def _closing(handle: int) -> Iterator[int]:
    try:
        yield handle
    finally:
        native.close(handle)


def _checked(name: str) -> str:
    if _NOT_A_NAME.search(name):
        raise FileNotFoundError(errno.ENOENT, "no file has such a name")
    return name


def _long_name(parent: int, name: str) -> str:
    """Returns "" unless `name` is another name's short form."""
    if not _SHORT_NAME.fullmatch(name):
        return ""
    with _closing(native.open_name(parent, "", READ_DATA)) as folder:
        found = next(native.names(folder, only=name), None)
    return found.name if found and found.name.lower() != name.lower() else ""


def _is_privileged(parent: int, name: str) -> bool:
    """Tells whether administrators own the link itself."""
    try:
        with _opened(parent, name, READ_CONTROL) as handle:
            return _descriptor(handle).owner in security.PRIVILEGED
    except PermissionError:
        return False


def _descriptor(handle: int) -> security.Descriptor:
    return security.parse_descriptor(native.security_descriptor(handle))


def _file_type(facts: native.Facts) -> int:
    return reparse.file_type(facts.tag, bool(facts.attributes & native.DIRECTORY))


def _status(facts: native.Facts, file_type: int, uid: int = 0) -> os.stat_result:
    """Windows has no execute bit, so every file has it. Only a link's uid means anything: 0 for administrators."""
    size = 0 if facts.attributes & native.DIRECTORY else facts.size
    written, changed = facts.written_ns / 1e9, facts.changed_ns / 1e9
    return os.stat_result(
        (file_type | 0o700, facts.file_id, facts.volume, 1, uid, 0, size, written, written, changed),
        {"st_mtime_ns": facts.written_ns, "st_ctime_ns": facts.changed_ns, "st_file_attributes": facts.attributes},
    )
