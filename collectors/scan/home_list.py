"""Finds the homes anew for each scan, without letting one that hangs hold up the rest."""

import re
from collections.abc import Callable
from functools import partial

from collectors.catalog import Catalog, per_catalog
from collectors.catalog.folders import folder_paths, folder_pattern
from collectors.facts.scope import ScanContext
from collectors.host import homes
from collectors.host.dependency_log import DependencyLog
from collectors.host.homes import Home
from collectors.host.logins import Login, read_logins
from collectors.host.stamps import PackedStamps
from collectors.model import Account, Problem, System
from collectors.scan.home_access import HomeAccess
from collectors.scan.supervisor import Heartbeat, Job, Runner

OpenMachine = Callable[[Heartbeat], HomeAccess]


@per_catalog
def _rules(catalog: Catalog, system: System) -> tuple[list[str], re.Pattern[str]]:
    """Gives a system's usual homes and its shared folders, worked out once for all containers."""
    return folder_paths(catalog, "homes", system), folder_pattern(catalog, "shared", system)


class HomeList:
    """The homes and accounts of one target. A home that does not answer stays listed, with a problem."""

    def __init__(self, context: ScanContext, supervisor: Runner) -> None:
        self._machine, self._supervisor = context.machine, supervisor
        usual, self._shared = _rules(context.catalog, context.machine.system)
        self._globs = (*usual, *context.settings.homes)
        self._stamps: tuple[object, PackedStamps] | None = None
        self._logins: list[Login] = []
        self._candidates: dict[str, list[Login]] = {}
        self._located: dict[str, Home | Problem | None] = {}
        self._listing_problems: tuple[Problem, ...] = ()
        self.homes: tuple[Home, ...] = ()
        self.accounts: dict[str, Account] = {}
        self.problems: dict[str, tuple[Problem, ...]] = {}
        """Says for each home why it cannot be scanned, and under "" what is wrong with the list itself."""

    def refresh(self, open_machine: OpenMachine, barred: object) -> None:
        """A container's list is kept while its files are unchanged. A host's may also come from a directory service."""
        if self._stamps and self._stamps[0] == barred and self._machine.disk.unchanged(self._stamps[1].unpack()):
            return
        log = DependencyLog()
        self._find(open_machine, log)
        if self._machine.environment:
            self._stamps = None if any(self.problems.values()) else (barred, PackedStamps(log.stamps()))
            self._logins, self._candidates = [], {}

    def _find(self, open_machine: OpenMachine, log: DependencyLog) -> None:
        failed = self._supervisor.run({"accounts": Job(partial(self._list, open_machine, log))})
        self.problems = {"": (*self._listing_problems, *failed.values())}
        candidates = self._candidates
        self._located = {path: self._located.get(path) for path in candidates}
        jobs = {path: Job(partial(self._locate, open_machine, log, path)) for path in candidates}
        failed = self._supervisor.run(jobs)
        by_real: dict[str, Home] = {}
        # Of several names for one folder, an account's wins, and then the one that is no link.
        for path in sorted(candidates, key=lambda path: (not candidates[path], self._is_link(path), path)):
            located = self._located.get(path)
            problem = failed.get(path) or (located if isinstance(located, Problem) else None)
            if problem:
                self.problems[path] = (problem._replace(path=path),)
            if problem or located:
                home = located if isinstance(located, Home) else homes.unreachable(path, candidates[path])
                by_real.setdefault(home.real, home)
        # An equal tuple is not replaced, so that each home can see at once that the list is the same.
        if (found := tuple(sorted(by_real.values(), key=lambda home: home.path))) != self.homes:
            self.homes = found
        accounts = [*(login.account for login in self._logins), *(home.account for home in self.homes)]
        self.accounts = {account.uid: account for account in reversed(accounts)}

    def _is_link(self, path: str) -> bool:
        return isinstance(home := self._located.get(path), Home) and home.real != path

    def _list(self, open_machine: OpenMachine, log: DependencyLog, heartbeat: Heartbeat) -> None:
        with open_machine(heartbeat) as access:
            files = access.system_files(log)
            logins = read_logins(self._machine, files)
            self._logins, self._candidates = logins, homes.candidates(files, logins, self._globs, self._shared)
            self._listing_problems = tuple(log.problems)

    def _locate(self, open_machine: OpenMachine, log: DependencyLog, path: str, heartbeat: Heartbeat) -> None:
        with open_machine(heartbeat) as access:
            folder = access.system_files(log).resolver.resolve(path)
            log.seen.add(folder)
            if folder.is_folder and "/" in folder.real and not self._shared.fullmatch(folder.real):
                self._located[path] = homes.home_at(self._machine, folder, self._candidates.get(path, []), self._logins)
            else:
                self._located[path] = folder.problem
