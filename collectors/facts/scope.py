"""All that a collector sees: one user's view of the machine, or the machine-wide view."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from types import TracebackType
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from collectors.analysis.advisories import Advisories
from collectors.catalog import Catalog
from collectors.catalog.locations import Locations, locations_of
from collectors.facts.config_folders import OtherFolder, find_in_home, other_folders, running_variables
from collectors.facts.projects import Projects
from collectors.facts.start_up import StartUp, read_start_up, windows_variables
from collectors.host.dependency_log import DependencyLog, internal_error
from collectors.host.files import Files
from collectors.host.homes import Home
from collectors.host.machine import Machine
from collectors.host.matching import Match, match
from collectors.host.processes import Process, Processes
from collectors.host.resolver import Entry
from collectors.host.stamps import PackedStamps
from collectors.lazy import lazy
from collectors.model import Account, Found
from collectors.settings import Settings

Value = TypeVar("Value")


class ScanContext(Struct, frozen=True):
    """Holds what all the scopes of one scan of a target share. Each scan fills in the fields that have defaults."""

    machine: Machine
    catalog: Catalog
    settings: Settings
    advisories: Advisories
    homes: tuple[Home, ...] = ()
    real_homes: frozenset[str] = frozenset()
    accounts: dict[str, Account] = {}
    """Every known account by uid, with a home or not."""
    processes: Processes = msgspec.field(default_factory=Processes.fixed)
    barred: object = None
    """This value differs when the places that no scan enters have changed."""


class HomeContext(Struct, frozen=True):
    """Holds what all scopes of one home share during one scan."""

    scan: ScanContext
    home: Home
    files: Callable[[DependencyLog], Files]
    system_files: Callable[[DependencyLog], Files]
    projects: Callable[["Scope"], Projects]
    facts: dict[object, tuple[Any, DependencyLog]] = {}


class Scope:
    """A collector gets one scope for the machine-wide places, and then one for each home."""

    def __init__(self, shared: HomeContext, log: DependencyLog, machine_records: Sequence[Found] = ()) -> None:
        context, home = shared.scan, shared.home
        self.machine, self.system = context.machine, context.machine.system
        self.catalog, self.settings = context.catalog, context.settings
        self.advisories, self.homes = context.advisories, context.homes
        self.processes = context.processes
        self.home, self.account, self.files = home.path, home.account, shared.files(log)
        self.is_machine = not home.path
        self.machine_records = machine_records
        """What this collector's `collect` found machine-wide. Empty in the machine-wide scope itself."""
        self._context, self._shared, self._log = context, shared, log
        self._facts_used: set[object] = set()

    @lazy
    def system_files(self) -> Files:
        """Reads as root. Only for fixed paths that only root can change, such as the spool of crontabs."""
        return self._shared.system_files(self._log)

    @lazy
    def own_processes(self) -> Sequence[Process]:
        """Lists this user's processes, or machine-wide those of accounts with no home. None is in two scopes."""
        if self.is_machine:
            with_home = {home.account.uid for home in self.homes}
            return [process for process in self.processes.all() if process.uid not in with_home]
        own = self.processes.of(self.account.uid)
        return own if own and self.home == next(h.path for h in self.homes if h.account.uid == self.account.uid) else ()

    def account_of(self, uid: str) -> Account:
        return self._context.accounts.get(uid) or Account(uid, "")

    def fact(self, compute: Callable[["Scope"], Value]) -> Value:
        """Returns `compute`'s result, worked out once in a scan for all the kinds of this home. Do not change it.

        Each kind that asks depends on all that `compute` looked at, and gets its coverage rows. `compute` must give the
        same whatever columns the query wants.
        """
        facts = self._shared.facts
        if compute not in facts:
            log = DependencyLog(self._log.derived_before)
            facts[compute] = compute(Scope(self._shared, log)), log
        value: Value = facts[compute][0]
        if compute not in self._facts_used:
            self._facts_used.add(compute)
            self._log.include(facts[compute][1])
        return value

    def apart(self) -> "Scope":
        """Returns the same view with a log of its own, for a result that is kept by itself."""
        return Scope(self._shared, DependencyLog())

    def watch(self, read: Callable[["Scope"], Value]) -> Value:
        """Returns a fact that comes from processes or the registry, and not from files. It must hold no secret.

        It is read again at every scan, and `collect` runs again when it differs.
        """
        self._log.watched[read] = value = self.fact(read)
        return value

    def still_holds(self, stamps: PackedStamps, watched: Mapping[Callable[["Scope"], object], object]) -> bool:
        """Tells whether all that an earlier scan's log depended on is as it was."""
        if self.files.resolver.unchanged(stamps.unpack()):
            with self.guard(""):
                return all((now := self.fact(read)) is then or now == then for read, then in watched.items())
        return False

    @lazy
    def start_up(self) -> StartUp:
        """Returns the user's shell start-up files and the paths that they give to variables, such as `PATH`."""
        return self.fact(_start_up)

    @lazy
    def other_folders(self) -> Sequence[OtherFolder]:
        """Returns the user's further profiles and moved config folders."""
        return () if self.is_machine else self.fact(_other_folders)

    def find(self, locations: Locations[Value]) -> Sequence[Match[Value]]:
        """Returns the matches of the `~` templates in a user's scope, and of the absolute ones machine-wide.

        What a template names in a config folder is also found in the user's other profiles and moved folders.
        """
        if self.is_machine:
            return self.find_machine_wide(locations)
        return list(find_in_home(self.files, self.other_folders, locations))

    def find_machine_wide(self, locations: Locations[Value]) -> Sequence[Match[Value]]:
        """Returns the matches of the absolute templates, in any scope."""
        if self.machine.repository:
            return ()
        top, tree = "C:" if self.system == "windows" else "/", locations.tree(self.system, "machine")
        return match(self.files, top, tree)

    def find_below(self, folder: str, locations: Locations[Value]) -> Sequence[Match[Value]]:
        """Returns the matches of the relative templates."""
        return match(self.files, folder, locations.tree(self.system, "relative"))

    def entries(self, *templates: str) -> list[Entry]:
        """Returns the files and folders that `find` gives for these templates."""
        return [match.entry for match in self.find(locations_of(*templates))] if templates else []

    def entries_below(self, folder: str, *templates: str) -> list[Entry]:
        return [match.entry for match in self.find_below(folder, locations_of(*templates))]

    def find_in_projects(self, locations: Locations[Value]) -> Iterator[Match[Value]]:
        """Returns the matches of the relative templates in the home and every walked folder, outer folders first."""
        return self.projects().find(self.files, locations)

    def projects(self) -> Projects:
        """Returns what the walk of this home found. The first call walks it."""
        return self.watch(_walked)

    def guard(self, path: str) -> AbstractContextManager[None]:
        """A fault inside costs only that entry or file, and leaves a coverage row."""
        return _Guard(self._log, path)


def _walked(scope: Scope) -> Projects:
    return scope._shared.projects(scope)


def session_variables(scope: Scope) -> dict[str, str]:
    """Returns the variables that Windows gives to each of the user's programs. Give it to `Scope.watch`."""
    return windows_variables(scope.files, scope.machine.live, scope.account.uid)


def _start_up(scope: Scope) -> StartUp:
    if not scope.is_machine:
        with scope.guard(scope.home):
            return read_start_up(scope.files, scope.catalog, scope.watch(session_variables).items())
    return StartUp((), {}, ())


def _other_folders(scope: Scope) -> list[OtherFolder]:
    with scope.guard(scope.home):
        return other_folders(scope.files, scope.catalog, scope.watch(_running_variables), scope.start_up)
    return []


def _running_variables(scope: Scope) -> list[tuple[str, str]]:
    return running_variables(scope.files, scope.catalog, scope.own_processes)


class _Guard(msgspec.Struct):
    log: DependencyLog
    path: str

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> bool:
        if not isinstance(error, Exception):
            return False
        self.log.report(internal_error(error, self.path))
        return True
