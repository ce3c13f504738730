"""Gives one scan of one home its `Files`, and closes the handles that they open."""

from typing import Self

from collectors.host.dependency_log import DependencyLog
from collectors.host.disk import SUPERUSER, Rights
from collectors.host.file_reader import FileContext
from collectors.host.files import Files
from collectors.host.homes import Home
from collectors.host.machine import Barrier, Machine
from collectors.host.resolver import Resolver


class HomeAccess:
    def __init__(self, machine: Machine, home: Home, barrier: Barrier, reading: FileContext) -> None:
        self._machine, self._home, self._barrier, self.reading = machine, home, barrier, reading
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
