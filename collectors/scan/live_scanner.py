"""Scans a live Linux machine: the host, and then each running container."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from collectors.catalog.containers import container_rules
from collectors.facts.scope import ScanContext
from collectors.host import paths
from collectors.host.containers.descriptions import Description, RuntimeFiles, undescribed
from collectors.host.containers.discovery import Container, Mark, find_containers
from collectors.host.containers.networks import attachment_of
from collectors.host.containers.processes import DividedProcesses
from collectors.host.dependency_log import DependencyLog
from collectors.host.disk import Rights
from collectors.host.homes import WHOLE_MACHINE
from collectors.host.machine import Barrier, Barriers
from collectors.host.processes import Network, Processes, PublishedPorts
from collectors.host.stamps import PackedStamps
from collectors.model import MACHINE, Problem
from collectors.scan.container_merging import merge_containers
from collectors.scan.container_scanner import ContainerScanner, Known
from collectors.scan.home_access import HomeAccess
from collectors.scan.home_scanner import Task
from collectors.scan.pacing import Pacer
from collectors.scan.redaction import clean
from collectors.scan.results import Request, Section, digest_of
from collectors.scan.supervisor import Heartbeat, Job, Progress, Supervisor
from collectors.scan.target_scanner import Sections, TargetScanner

MAX_NAME = 200
_MADE_UP_NAME = re.compile(r"([a-z]+)_[a-z]+[0-9]?")


class _Described(NamedTuple):
    """What the runtimes' files say of one owner's containers."""

    by_mark: dict[Mark, Description]
    stamps: PackedStamps


class LiveScanner:
    def __init__(self, context: ScanContext, pacer: Pacer | None) -> None:
        self._machine, self._catalog, self._settings = context.machine, context.catalog, context.settings
        self._host = TargetScanner(context, pacer)
        self.walk_rules = self._host.walk_rules
        self._supervisor = Supervisor(context.settings.limits, pacer)
        self._found: list[Container] = []
        self._described: dict[int, _Described] = {}
        self._scanners: dict[tuple[object, ...], ContainerScanner] = {}

    def scan(self, tasks: Sequence[Task], request: Request, on_progress: Progress | None) -> Sections:
        """Returns for each task the host's sections and then each container's."""
        failed = self._supervisor.run({"containers": Job(self._find)})
        found, problems = self._within_limit(self._found)
        problems += [problem._replace(detail=f"listing containers: {problem.detail}") for problem in failed.values()]
        # A container whose files cannot be read leaves its processes to the host, so that they still give rows.
        readable = [container for container in found if not container.problem]
        whole = self._machine.take_processes() if self._machine.take_processes else Processes.fixed()
        divided = DividedProcesses(whole, readable, self._machine.proc)
        barriers = Barriers(self._machine, self._catalog, self._settings)
        scanned = _with_problems(self._host.scan(tasks, request, on_progress, barriers, divided.of_host()), problems)
        inside = self._scan_all(list(self._identify(found, barriers)), tasks, request, divided, barriers)
        homes = self._host.homes
        return {
            task: merge_containers(sections, [(known, each[task]) for known, each in inside], homes, self._catalog)
            for task, sections in scanned.items()
        }

    def _find(self, _: Heartbeat) -> None:
        self._found = find_containers(self._machine.proc)

    def _within_limit(self, found: list[Container]) -> tuple[list[Container], list[Problem]]:
        """The limit is for each owner, so that nobody can crowd out another's containers."""
        limit, counts, kept = self._settings.limits.containers, Counter[int](), []
        for container in found:
            counts[container.owner] += 1
            kept += [container] * (counts[container.owner] <= limit)
        over = sorted(owner for owner, count in counts.items() if count > limit)
        return kept, [Problem("limit_reached", detail=f"user {owner} has over {limit} containers") for owner in over]

    def _identify(self, found: list[Container], barriers: Barriers) -> Iterator[Known]:
        """Names each container, and gives it an identity that outlasts making it again."""
        by_owner = defaultdict(list)
        for container in found:
            by_owner[container.owner].append(container)
        self._described = {owner: each for owner, each in self._described.copy().items() if owner in by_owner}
        self._supervisor.run(
            {f"owner {owner}": Job(partial(self._describe, owner, own, barriers)) for owner, own in by_owner.items()}
        )
        for owner, own in sorted(by_owner.items()):
            by_mark = self._described[owner].by_mark if owner in self._described else {}
            described = [(by_mark.get(each.mark) or undescribed(each.mark), each) for each in own]
            alike = Counter[str]()
            for description, container in sorted(described, key=lambda pair: (pair[0].name, pair[1].mark)):
                identity = f"{owner}:{container.mark.runtime}:{self._identity(description)}"
                alike[identity] += 1
                id_prefix = digest_of(identity, str(alike[identity]))[:16]
                yield Known(container, description, f"container:{clean(description.name, MAX_NAME)}", id_prefix)

    def _identity(self, description: Description) -> str:
        name, image, definition, *_ = description
        form = _MADE_UP_NAME.fullmatch(name)
        is_made_up = form and form[1] in container_rules(self._catalog)["made-up-names"]
        return definition or (f"image {image}" if is_made_up and image else name)

    def _describe(self, owner: int, containers: list[Container], barriers: Barriers, heartbeat: Heartbeat) -> None:
        before, marks = self._described.get(owner), {container.mark for container in containers}
        if before and before.by_mark.keys() == marks and self._machine.disk.unchanged(before.stamps.unpack()):
            return
        homes = (home for home in self._host.homes if home.account.uid == str(owner))
        home = next(homes, WHOLE_MACHINE._replace(rights=Rights(frozenset({owner}))))
        barrier = barriers.for_home(home.real, frozenset())
        with HomeAccess(self._host.context, self._host.large_hashes, barrier, home, heartbeat) as access:
            files = access.files(DependencyLog())
            runtimes = RuntimeFiles(files, is_root=owner == 0)
            by_mark = {container.mark: runtimes.describe(container) for container in containers}
        self._described[owner] = _Described(by_mark, PackedStamps(files.log.stamps()))

    def _scan_all(
        self, found: list[Known], tasks: Sequence[Task], request: Request, divided: DividedProcesses, barriers: Barriers
    ) -> list[tuple[Known, Sections]]:
        """Scanners of containers that are gone are dropped, with all that they kept."""
        on_host = self._host_barrier(barriers) if found and self._settings.exclude else None
        before, self._scanners, jobs = self._scanners, {}, {}
        for known, network in zip(found, _networks(found, self._machine.proc), strict=True):
            container = known.container
            scanner = self._scanners[_key(known)] = before.get(_key(known)) or ContainerScanner(known, self._host)
            if not container.problem:
                processes = divided.of_container(container, network)
                jobs[container.folder] = Job(partial(scanner.scan, container, tasks, request, processes, on_host))
        failed = self._supervisor.run(jobs)
        results = []
        for known in found:
            container, last_known = known.container, self._scanners[_key(known)].sections
            if problem := container.problem or failed.get(container.folder):
                blank = partial(Section, account=MACHINE, key=known.id_prefix, environment=known.environment)
                sections = {task: last_known.get(task) or (blank(task.kind),) for task in tasks}
                last_known = _with_problems(sections, [problem])
            # One that ended meanwhile may have lost its mounts half way.
            if container.is_running():
                results.append((known, last_known))
        return results

    def _host_barrier(self, barriers: Barriers) -> Barrier:
        """Returns the barrier that holds for each path of the host, which is that of the home around it."""
        homes, for_home = frozenset(home.real for home in self._host.homes), cache(barriers.for_home)
        return lambda real: for_home(next((each for each in paths.lineage(real) if each in homes), ""), homes)(real)


def _key(known: Known) -> tuple[object, ...]:
    return known.container.folder, known.container.namespace, known.environment, known.id_prefix


def _networks(found: list[Known], proc: str) -> Iterator[Network | None]:
    """The containers of a pod share a network, and only one of them has its ports."""
    published: dict[str, tuple[PublishedPorts, ...]] = {}
    for container, description, *_ in found:
        if description.ports is not None:
            published[container.network] = (*published.get(container.network, ()), *description.ports)
    outer_subnets = {subnet for each in found for subnet in each.description.outer_subnets}
    for container, *_ in found:
        name = container.network
        yield Network(published.get(name), partial(attachment_of, container, outer_subnets, proc)) if name else None


def _with_problems(sections: Sections, problems: Sequence[Problem]) -> Sections:
    """Adds them to each task's machine-wide section."""
    return {task: (machine.with_problems(problems), *users) for task, (machine, *users) in sections.items()}
