"""Tells whether every user of the machine can read or write a file."""

from collectors.host import paths
from collectors.host.disk import READ, SEARCH, WRITE
from collectors.host.file_reader import FileReader
from collectors.host.resolver import Entry

STAFF_GID = 20
"""The primary group of every local user of a Mac."""


def world_readable(files: FileReader, entry: Entry) -> bool:
    """Tells whether anyone can read it: a 0644 file below a 0700 folder is private."""
    return _is_reachable(files, entry) and _open_to_all_users(files, entry, READ)


def world_writable(files: FileReader, entry: Entry) -> bool:
    """Goes by the bits for others, which no umask sets by accident. A group's can be, so folders count too."""
    return _open_to_everyone(files, entry, WRITE) or (
        _open_to_staff(files, entry, WRITE) and _is_reachable(files, entry)
    )


def _is_reachable(files: FileReader, entry: Entry) -> bool:
    above = [files.resolver.resolve(folder) for folder in paths.lineage(paths.parent(entry.real))]
    # Windows lets everyone pass through any folder.
    return files.system == "windows" or all(_open_to_all_users(files, folder, SEARCH) for folder in above)


def _open_to_all_users(files: FileReader, entry: Entry, access: int) -> bool:
    return _open_to_everyone(files, entry, access) or _open_to_staff(files, entry, access)


def _open_to_staff(files: FileReader, entry: Entry, access: int) -> bool:
    status = entry.status
    return files.system == "macos" and status.st_gid == STAFF_GID and status.st_mode >> 3 & access == access


def _open_to_everyone(files: FileReader, entry: Entry, access: int) -> bool:
    disk = files.resolver.disk
    return files.reading.has_permissions and entry.exists and disk.open_to_everyone(entry.real, entry.status, access)
