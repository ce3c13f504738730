"""The machine to scan: this one, or a folder that holds another's files."""

import contextlib
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass

from collectors.catalog import Catalog
from collectors.catalog.folders import folder_paths
from collectors.catalog.locations import any_of
from collectors.host import named_paths, paths
from collectors.host.disk import SUPERUSER, Disk
from collectors.host.mounts import barred_mounts
from collectors.host.native_disk import NativeDisk
from collectors.host.processes import Processes
from collectors.host.resolver import NEEDS_CONSENT, Resolver
from collectors.host.system_tree import guess_system, is_system_tree
from collectors.model import SYSTEMS, Problem, System
from collectors.settings import Settings

Barrier = Callable[[str], Problem | None]

EXCLUDED = Problem("disabled", detail="excluded by the settings", status="unsupported")
OTHER_HOME = Problem("permission_denied", detail="another user's home")


@dataclass(frozen=True, slots=True)
class Machine:
    system: System
    disk: Disk
    live: bool
    take_processes: Callable[[], Processes] | None
    """None for a folder, which has no processes."""
    repository: str = ""
    """The path of the one folder that exists, if the target is a repository."""
    proc: str = ""
    """Where a live Linux machine shows its processes, and so its running containers."""
    environment: str = ""
    """`container:NAME` if the target is a running container."""
    id_prefix: str = ""
    """Keeps a container's ids apart from the host's and from other containers'."""


class NoSystemError(Exception):
    """A folder that was given as a system's tree or a repository is none. The message names it."""


def live_machine() -> Machine:
    systems: dict[str, System] = {"darwin": "macos", "win32": "windows"}
    proc = "/proc" if sys.platform == "linux" and os.path.isdir("/proc/self") else ""
    return Machine(systems.get(sys.platform, "linux"), NativeDisk(), live=True, take_processes=live_snapshot, proc=proc)


def live_snapshot() -> Processes:
    """psutil is loaded only by a query that needs processes."""
    from collectors.host import live_processes

    return Processes(live_processes.read_processes, live_processes.read_connections)


def offline_machine(root: str, system: System | None = None) -> Machine:
    root = os.path.realpath(root)
    return Machine(system or guess_system(root), NativeDisk(root), live=False, take_processes=None)


def system_in(root: str, system: System | None, settings: Settings) -> Machine:
    """Works like `offline_machine`, for a folder that a person named."""
    require_folder(root)
    named = (*settings.homes, *settings.project_roots, *settings.browser_roots)
    if is_system_tree(root, system or guess_system(root), named):
        return offline_machine(root, system)
    if other := next((each for each in SYSTEMS if is_system_tree(root, each)), None):
        if not system:
            return offline_machine(root, other)
        raise NoSystemError(f"{root}: not a {system} system's tree; it looks like {other}")
    raise NoSystemError(f"{root}: not a system's tree; name the folder that holds home, Users, etc or Windows")


def require_folder(folder: str) -> None:
    """Raises NoSystemError unless the folder can be listed."""
    try:
        os.scandir(folder).close()
    except OSError as error:
        why = "no such folder" if isinstance(error, (FileNotFoundError, NotADirectoryError)) else error.strerror
        raise NoSystemError(f"{folder}: {why}") from None


class Barriers:
    """The places that no scan enters, whatever a user's rights. Read anew for each scan."""

    def __init__(
        self, machine: Machine, catalog: Catalog, settings: Settings, mounts: dict[str, Problem] | None = None
    ) -> None:
        """`mounts` are the barred ones as this process finds them, and by default those of its own mount table."""
        self._machine, self._settings = machine, settings
        root = machine.disk.root
        drive = "C:" if root and machine.system == "windows" else ""
        self._mounts = {
            drive + point.removeprefix(root): problem
            for point, problem in (barred_mounts() if mounts is None else mounts).items()
            if point.startswith(root + "/") or not root
        }
        self._needs_consent = folder_paths(catalog, "consent", "macos") if _would_be_prompted(machine) else []
        self.state = (frozenset(self._mounts), bool(self._needs_consent))
        """When this changes, no stamp shows it."""
        self.for_finding_homes = self._with_exclusions({}, self._exclusions(""))

    def for_home(self, home: str, all_homes: frozenset[str]) -> Barrier:
        """A mount that holds the home itself, or a folder named in the settings, is no barrier."""
        system = self._machine.system
        named = [paths.absolute(root, system, home=home) for root in self._settings.project_roots]
        way_in = {folder for path in (home, *named) for folder in paths.lineage(path)}
        barred = {point: problem for point, problem in self._mounts.items() if point not in way_in}
        barred |= {paths.absolute(path, system, home=home): NEEDS_CONSENT for path in self._needs_consent}
        if system == "windows":
            barred |= {other: OTHER_HOME for other in all_homes if other not in way_in}
        if not (patterns := self._exclusions(home)):
            return barred.get
        behind_links = self._behind_links(patterns, (barred | dict.fromkeys(all_homes - way_in, OTHER_HOME)).get)
        return self._with_exclusions(barred, patterns, *behind_links)

    def _with_exclusions(self, barred: dict[str, Problem], patterns: list[str], *regexes: str) -> Barrier:
        if not patterns:
            return barred.get
        system = self._machine.system
        excluded = any_of((*map(named_paths.exclusion_regex, patterns), *regexes), ignore_case=system != "linux")
        # macOS keeps /etc and /var there, which `**/Private` does not mean.
        spared = "/private" if system == "macos" and "/private" not in patterns else ""
        return lambda real: EXCLUDED if excluded.fullmatch(real) and real != spared else barred.get(real)

    def _exclusions(self, home: str) -> list[str]:
        system = self._machine.system
        patterns = (
            written if written.startswith("**/") else paths.absolute(written, system, home=home)
            for written in self._settings.exclude
        )
        return list(filter(None, patterns))

    def _behind_links(self, patterns: list[str], barrier: Barrier) -> list[str]:
        """Regexes for the real paths of patterns that are written through a link, as `/home` is on some systems.

        Root's rights follow no user's link to what is not theirs, so nobody can move an exclusion onto another.
        """
        machine, names = self._machine, self._settings.limits.folder_entries
        with contextlib.closing(Resolver(machine.disk, machine.system, SUPERUSER, barrier, names)) as resolver:
            folders = [(named_paths.fixed_folder(pattern), pattern) for pattern in patterns]
            return [
                re.escape(entry.real) + named_paths.exclusion_regex(pattern[len(folder) :])
                for folder, pattern in folders
                if "/" in folder and (entry := resolver.resolve(folder)).is_folder and entry.real != folder
            ]


def _would_be_prompted(machine: Machine) -> bool:
    """Tells whether we lack macOS's Full Disk Access.

    This file is refused without a prompt, unlike the guarded folders.
    """
    if not machine.live or machine.system != "macos":
        return False
    try:
        os.close(os.open("/Library/Application Support/com.apple.TCC/TCC.db", os.O_RDONLY))
    except OSError:
        return True
    return False
