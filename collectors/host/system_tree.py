"""Tells a folder that holds a system's files from any other, in which a scan would find nothing and seem clean."""

import os
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from collectors.model import System

# A mark that ends in a slash is a folder.
_SURE_MARKS: dict[System, tuple[str, ...]] = {
    "linux": ("etc/passwd", "etc/os-release", "usr/lib/os-release"),
    "macos": ("System/Library/", "private/var/"),
    "windows": ("Windows/System32/", "Program Files*/", "ProgramData/", "Users/*/AppData/", "Users/*/NTUSER.DAT"),
}
_LIKELY_MARKS: dict[System, tuple[str, ...]] = {
    "linux": ("home/*/", "root/", "usr/bin/", "usr/lib/", "usr/local/", "usr/share/", "opt/*/", "var/lib/"),
    "macos": ("Users/*/", "Applications/*.app/", "var/root/", "opt/homebrew/", "usr/local/"),
    "windows": ("Users/*/",),
}
_HINTS: dict[System, tuple[str, ...]] = {
    "windows": ("Windows", "Program Files", "ProgramData", "Users/*/AppData", "Users/*/NTUSER.DAT"),
    "macos": ("Users", "Applications", "Library"),
}
_MARKS_OF_A_HOME_OR_REPOSITORY = (".git", "Desktop/", "Documents/", ".bashrc", ".zshrc")


def is_system_tree(root: str, system: System, named_folders: Iterable[str] = ()) -> bool:
    """`named_folders` are the settings' homes and roots, since a collected tree may hold nothing else."""

    def has_any(marks: Iterable[str]) -> bool:
        return any(_has(root, mark.split("/"), system != "linux", links_count=True) for mark in marks)

    named = [re.sub("^[A-Za-z]:", "", path).strip("/") for path in named_folders if not path.startswith("~")]
    if has_any((*_SURE_MARKS[system], *filter(None, named))):
        return True
    return has_any(_LIKELY_MARKS[system]) and not has_any(_MARKS_OF_A_HOME_OR_REPOSITORY)


def guess_system(root: str) -> System:
    for system, hints in _HINTS.items():
        if any(_has(root, hint.split("/"), ignores_case=True, links_count=False) for hint in hints):
            return system
    return "linux"


def _has(folder: str, parts: list[str], ignores_case: bool, links_count: bool) -> bool:
    """A link on the way is not followed: it names a place on the other machine. It may count as holding the rest."""
    pattern, *below = parts
    fold = str.lower if ignores_case else str
    try:
        with os.scandir(folder) as entries:
            found = [entry for entry in entries if fnmatchcase(fold(entry.name), fold(pattern))]
    except OSError:
        return False
    if not below:
        return bool(found)
    if links_count and any(entry.is_symlink() for entry in found):
        return True
    folders = (entry.path for entry in found if entry.is_dir(follow_symlinks=False))
    return any(below == [""] or _has(path, below, ignores_case, links_count) for path in folders)
