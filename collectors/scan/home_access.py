"""Gives one scan of one home its `Files`, and closes the handles that they open."""

from typing import Self

from collectors.catalog.state_files import state_keys
from collectors.facts.scope import ScanContext
from collectors.host.dependency_log import DependencyLog
from collectors.host.disk import SUPERUSER, Rights
from collectors.host.file_reader import FileContext
from collectors.host.files import Files
from collectors.host.hashing import LargeHashes
from collectors.host.homes import Home
from collectors.host.machine import Barrier
from collectors.host.resolver import Resolver
from collectors.scan.supervisor import Heartbeat


class HomeAccess:
    def __init__(
        self, context: ScanContext, large_hashes: LargeHashes, barrier: Barrier, home: Home, heartbeat: Heartbeat
    ) -> None:
        self._machine, self._home, self._barrier = context.machine, home, barrier
        has_permissions = context.machine.live or context.machine.system != "windows"
        limits, keys = context.settings.limits, state_keys(context.catalog)
        self.reading = FileContext(limits, large_hashes, has_permissions, heartbeat, state_keys=keys)
        self._resolvers: dict[Rights, Resolver] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.reading.large_document = None
        for resolver in self._resolvers.values():
            resolver.close()

    def files(self, log: DependencyLog) -> Files:
        return self._files(self._home.rights, log)

    def system_files(self, log: DependencyLog) -> Files:
        return self._files(SUPERUSER, log)

    def _files(self, rights: Rights, log: DependencyLog) -> Files:
        if rights not in self._resolvers:
            disk, system, max_names = self._machine.disk, self._machine.system, self.reading.limits.folder_entries
            self._resolvers[rights] = Resolver(disk, system, rights, self._barrier, max_names)
        return Files(self._resolvers[rights], self.reading, log, self._home.path)
