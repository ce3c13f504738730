"""Scans one target: its machine-wide places, then each user's home as a job of its own, and merges the results."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from collectors.catalog.findings import finding_rules
from collectors.facts.scope import ScanContext
from collectors.host.hashing import LargeHashes
from collectors.host.homes import WHOLE_MACHINE, Home
from collectors.host.machine import Barriers
from collectors.host.processes import Processes
from collectors.host.walk_rules import WalkRules
from collectors.model import Kind, Problem, Reason
from collectors.scan.home_access import HomeAccess
from collectors.scan.home_list import HomeList
from collectors.scan.home_scanner import HomeScanner, ScanPlan, Task
from collectors.scan.kinds import collector_of, project_locations
from collectors.scan.merging import merge
from collectors.scan.pacing import Pacer
from collectors.scan.redaction import clean, redact_problem
from collectors.scan.results import Request, Section
from collectors.scan.supervisor import Heartbeat, Job, Progress, Runner, Supervisor

Sections = dict[Task, tuple[Section, ...]]


class TargetScanner:
    def __init__(self, context: ScanContext, pacer: Pacer | None, runner: Runner | None = None) -> None:
        self.context, self._machine = context, context.machine
        self._supervisor = runner or Supervisor(context.settings.limits, pacer)
        self._home_list = HomeList(context, self._supervisor)
        self.large_hashes = LargeHashes((lambda: pacer.pace(time.monotonic())) if pacer else None)
        self._scanners: dict[Home, HomeScanner] = {}
        self.walk_rules = cache(
            lambda: WalkRules(context.catalog, context.machine.system, project_locations(context.catalog))
        )

    @property
    def homes(self) -> tuple[Home, ...]:
        return self._home_list.homes

    def nested(self, context: ScanContext, runner: Runner) -> "TargetScanner":
        """Returns a scanner for a container. It shares our hashes, since the containers of one image share files."""
        scanner = TargetScanner(context, None, runner)
        scanner.large_hashes, scanner.walk_rules = self.large_hashes, self.walk_rules
        return scanner

    def scan(
        self,
        tasks: Sequence[Task],
        request: Request,
        on_progress: Progress | None,
        barriers: Barriers | None = None,
        processes: Processes | None = None,
    ) -> Sections:
        """Returns for each task the machine-wide section and then one for each home.

        `barriers` and `processes` stand in for the machine's own.
        """
        barriers = barriers or Barriers(self._machine, self.context.catalog, self.context.settings)
        listed, access = self._home_list, partial(HomeAccess, self.context, self.large_hashes)
        listed.refresh(partial(access, barriers.for_finding_homes, WHOLE_MACHINE), barriers.state)
        runnable = [task for task in tasks if not self._why_not_run(task.kind)]
        processes, process_problems = self._take_processes(runnable, processes)
        real_homes = frozenset(home.real for home in listed.homes)
        context = replace(
            self.context,
            homes=listed.homes,
            real_homes=real_homes,
            accounts=listed.accounts,
            processes=processes,
            barred=barriers.state,
        )

        def open_home(home: Home, heartbeat: Heartbeat) -> HomeAccess:
            return access(barriers.for_home(home.real, real_homes), home, heartbeat)

        machine, *users = self._home_scanners(context)
        plan = ScanPlan(context, runnable, request, open_home, self.walk_rules)
        # Users' scopes need the machine-wide records. Those are finished last, by when their hashes are done.
        # A second pass would be a large part of a container's cost, and gain it little.
        is_one_pass = bool(self._machine.environment)
        failed_first = self._supervisor.run({"": Job(partial(machine.scan, plan, finish=is_one_pass))})
        plan = plan._replace(machine_wide={task: each.found for task, each in machine.collected.copy().items()})
        reachable = [user for user in users if user.home.path not in listed.problems]
        jobs = {
            scanner.home.path: Job(partial(scanner.scan, plan), partial(scanner.scan_fixed_places, plan))
            for scanner in (reachable if is_one_pass else (*reachable, machine))
        }
        failed = self._supervisor.run(jobs, on_progress) | (failed_first if is_one_pass else {})

        def section_of(scanner: HomeScanner, task: Task) -> Section:
            if reason := self._why_not_run(task.kind):
                blank = Section(task.kind, scanner.account, scanner.key, environment=self._machine.environment)
                return replace(blank, status="unsupported", reason=reason)
            path, section = scanner.home.path, scanner.section(task, context)
            problems = [*listed.problems.get(path, ()), *([failed[path]._replace(path=path)] if path in failed else ())]
            if scanner is machine and collector_of(task.kind).reads_processes:
                problems += process_problems
            return section.with_problems(map(redact_problem, problems))

        rules = finding_rules(context.catalog)
        return {
            task: merge(section_of(machine, task), [section_of(user, task) for user in users], rules) for task in tasks
        }

    def _take_processes(self, tasks: Sequence[Task], given: Processes | None) -> tuple[Processes, list[Problem]]:
        """Reads the processes as a job of its own, since reading one that is stuck in the kernel can hang too."""
        take = self._machine.take_processes
        if not take or not any(collector_of(task.kind).reads_processes for task in tasks):
            return Processes.fixed(()), []
        processes = given or take()
        failed = self._supervisor.run({"processes": Job(lambda _: processes.all())})
        return (Processes.fixed(()) if failed else processes), list(failed.values())

    def _home_scanners(self, context: ScanContext) -> list[HomeScanner]:
        """Returns the machine-wide one first. Those of homes that are gone are dropped, with all that they kept."""
        scanners: dict[Home, HomeScanner] = {}
        alike: Counter[str] = Counter()
        for home in (WHOLE_MACHINE, *context.homes):
            name = f"{self._machine.id_prefix}{home.account.uid}:{clean(home.path)}"
            alike[name] += 1
            scanners[home] = self._scanners.get(home) or HomeScanner(home, f"{name}:{alike[name]}", context)
        self._scanners = scanners
        return list(scanners.values())

    def _why_not_run(self, kind: Kind) -> Reason | None:
        if not self.context.settings.kinds.get(kind, True):
            return "disabled"
        return "offline" if kind == "sockets" and not self._machine.take_processes else None
