"""Scans one running container as a target of its own. It is one job, with the deadlines of one home."""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from collectors.catalog.containers import container_rules
from collectors.facts.scope import ScanContext
from collectors.host import paths
from collectors.host.containers.descriptions import Description
from collectors.host.containers.discovery import Container
from collectors.host.containers.disk import ContainerDisk
from collectors.host.dependency_log import DependencyLog
from collectors.host.homes import WHOLE_MACHINE
from collectors.host.machine import EXCLUDED, Barrier, Barriers, Machine
from collectors.host.processes import Processes
from collectors.model import Problem
from collectors.scan.home_access import HomeAccess
from collectors.scan.home_scanner import Task
from collectors.scan.results import Request
from collectors.scan.supervisor import Heartbeat, InlineRunner
from collectors.scan.target_scanner import Sections, TargetScanner


class Known(NamedTuple):
    """A container as one scan found it."""

    container: Container
    description: Description
    environment: str
    id_prefix: str


class ContainerBarriers(Barriers):
    """A container's owner chooses its homes and mounts, so no home opens a way into a barred mount."""

    def __init__(self, context: ScanContext, container: Container, on_host: Barrier | None) -> None:
        """`on_host` tells what the settings exclude on the host, which stays excluded wherever it is mounted."""
        super().__init__(context.machine, context.catalog, context.settings, mounts={})
        self._container, self._barred, self._on_host = container, dict(container.barred), on_host
        self.state = (frozenset(self._barred), False)
        self.for_finding_homes = self._with_mounts(self.for_finding_homes)

    def for_home(self, home: str, all_homes: frozenset[str]) -> Barrier:
        return self._with_mounts(super().for_home(home, all_homes))

    def _with_mounts(self, excluded: Barrier) -> Barrier:
        if not self._on_host:
            return self._barred.get
        return lambda real: self._barred.get(real) or excluded(real) or self._excluded_on_host(real)

    def _excluded_on_host(self, real: str) -> Problem | None:
        folders = paths.lineage(self._container.on_host(real))
        return EXCLUDED if self._on_host and EXCLUDED in map(self._on_host, folders) else None


class ContainerScanner:
    def __init__(self, known: Known, host: TargetScanner) -> None:
        self._host, self._runner = host, InlineRunner()
        machine = Machine(
            "linux",
            ContainerDisk(known.container),
            live=True,
            take_processes=Processes.fixed,  # Each scan is given the container's own.
            environment=known.environment,
            id_prefix=known.id_prefix,
        )
        self._context = replace(host.context, machine=machine)
        self._target: TargetScanner | None = None
        self.sections: Sections = {}
        """The last known ones."""

    def scan(
        self,
        container: Container,
        tasks: Sequence[Task],
        request: Request,
        processes: Processes,
        on_host: Barrier | None,
        heartbeat: Heartbeat,
    ) -> None:
        barriers = ContainerBarriers(self._context, container, on_host)
        self._runner.heartbeat = heartbeat
        roots = self._project_roots(container, barriers.for_finding_homes, heartbeat)
        if not self._target or roots != self._target.context.settings.project_roots:
            settings = dataclasses.replace(self._context.settings, project_roots=roots)
            self._target = self._host.nested(replace(self._context, settings=settings), self._runner)
        self.sections |= self._target.scan(tasks, request, None, barriers, processes)

    def _project_roots(self, container: Container, barrier: Barrier, heartbeat: Heartbeat) -> tuple[str, ...]:
        """Projects also lie in the usual folders of images, and wherever a repository of the host is mounted."""
        context = self._context
        with HomeAccess(context, self._host.large_hashes, barrier, WHOLE_MACHINE, heartbeat) as access:
            files = access.system_files(DependencyLog())
            top = files.names("/")
            usual = [path for path in container_rules(context.catalog)["projects"] if path.split("/")[1] in top]
            mounted = [bind.point for bind in container.chosen_binds() if files.entry(f"{bind.point}/.git")]
        return (*context.settings.project_roots, *usual, *mounted)
