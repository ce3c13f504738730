"""Scans one user's home, and keeps each kind's result until something that it depends on changes."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from collectors.catalog.findings import finding_rules
from collectors.facts.projects import ProjectFinder, Projects
from collectors.facts.scope import HomeContext, ScanContext, Scope
from collectors.host.artifacts import hash_all
from collectors.host.dependency_log import DependencyLog, Derived, Work, internal_error
from collectors.host.file_reader import FileContext
from collectors.host.files import Files
from collectors.host.half_written import WriteWatch
from collectors.host.homes import Home
from collectors.host.processes import Processes
from collectors.host.stamps import PackedStamps
from collectors.host.walk_rules import WalkRules
from collectors.model import BrowserProfile, Contribution, Found, Kind, Problem, Record
from collectors.scan.assessment import assess
from collectors.scan.home_access import HomeAccess
from collectors.scan.kinds import collector_of
from collectors.scan.last_good import with_last_good
from collectors.scan.merging import with_late_findings
from collectors.scan.package_trees import TreeCache
from collectors.scan.redaction import redact, redact_account, redact_problem
from collectors.scan.results import Request, Section
from collectors.scan.supervisor import Heartbeat
from collectors.scan.traces import NO_TRACES, Traces, read_traces


class Task(NamedTuple):
    kind: Kind
    deep: bool


class ScanPlan(NamedTuple):
    """What one scan asks of every home of a target."""

    context: ScanContext
    tasks: Sequence[Task]
    request: Request
    open_home: Callable[[Home, Heartbeat], HomeAccess]
    walk_rules: Callable[[], WalkRules]
    machine_wide: Mapping[Task, tuple[Found, ...]] = {}


class Collected(NamedTuple):
    """What a collector found in files, with all that decides whether it still holds."""

    found: tuple[Found, ...]
    problems: tuple[Problem, ...]
    machine_records: Sequence[Found] | None
    """None once the result is no longer trusted."""
    watched: Mapping[Callable[[Scope], object], object]
    stamps: PackedStamps
    derived: Derived
    skipped: tuple[Work, ...]
    time_ns: int


class HomeScanner:
    """One thread at a time scans with it. Another may ask for a `section` at any moment."""

    def __init__(self, home: Home, key: str, context: ScanContext) -> None:
        self.home, self.key, self.account = home, key, redact_account(home.account)
        self.collected: dict[Task, Collected] = {}
        self._sections: dict[Task, Section] = {}
        self._made_from: dict[Task, object] = {}
        self._attempts: dict[Task, list[list[Found]]] = {}
        """For a task that has no result yet, what each run of its collector has yielded so far."""
        self._watches: dict[Task, WriteWatch] = {}
        self._layout: object = None
        self._lists_access = False
        self._trees = TreeCache()
        self._traces: dict[Kind, Traces] = {}
        self._finder = ProjectFinder(home, context.catalog, context.settings.project_roots)

    def scan(self, plan: ScanPlan, heartbeat: Heartbeat, finish: bool = True) -> None:
        """Collects every kind before it finishes any, so that large hashes have time to end."""
        context = plan.context
        if (layout := (context.homes, context.barred)) != self._layout:
            # Checking the old stamps could step onto a network mount that has just appeared.
            self._finder.distrust_stamps()
            self._trees.distrust_stamps()
            self.collected = {task: before._replace(machine_records=None) for task, before in self.collected.items()}
            self._layout = layout
        with plan.open_home(self.home, heartbeat) as access:

            def projects(scope: Scope) -> Projects:
                return self._projects(access.files(DependencyLog()), scope, plan)

            shared = HomeContext(context, self.home, access.files, access.system_files, projects)
            for task in plan.tasks:
                self._collect(task, self._scope(task, plan, shared, access.reading))
            for task in plan.tasks if finish else ():
                self._finish(task, self._scope(task, plan, shared, access.reading), plan)

    def scan_fixed_places(self, plan: ScanPlan, heartbeat: Heartbeat) -> None:
        """Reads what needs no walk, for the kinds that would otherwise have no rows when time runs out."""
        with plan.open_home(self.home, heartbeat) as access:
            top = {self.home.path: tuple(access.files(DependencyLog()).names(self.home.path))}
            shared = HomeContext(
                plan.context, self.home, access.files, access.system_files, lambda _: Projects(top, ())
            )
            for task in plan.tasks:
                if task not in self.collected:
                    scope = self._scope(task, plan, shared, access.reading)
                    self._take(task, scope, partial(_collected, scope, task), self._new_attempt(task))

    def section(self, task: Task, context: ScanContext) -> Section:
        """Returns the last known rows. If no scan of this kind has ended yet, it returns what was read so far."""
        if section := self._sections.get(task):
            return section
        attempts, collected = self._attempts.get(task) or [[]], self.collected.get(task)
        # Collectors yield their fixed places first, so the longest attempt holds the others.
        found = collected.found if collected else max(attempts, key=len).copy()
        return self._section(task, context, found, collected.problems if collected else (), is_partial=True)

    def _projects(self, files: Files, scope: Scope, plan: ScanPlan) -> Projects:
        context = plan.context
        return self._finder.refresh(files, scope.other_folders, plan.walk_rules(), context.homes, context.real_homes)

    def _redact(self, found: Found, task: Task, scope: Scope) -> Found:
        return redact(found, task.kind, scope.settings, scope.system)

    def _scope(self, task: Task, plan: ScanPlan, shared: HomeContext, reading: FileContext) -> Scope:
        before = self.collected.get(task)
        reading.heartbeat()
        self._lists_access |= plan.request.access
        wants: dict[Work, bool] = {
            "hashes": task.kind in plan.request.hashed,
            # Once judged, a home stays so: only what changes is judged again, and nothing that was kept is lost.
            "findings": plan.request.judged or bool(before and "findings" not in before.skipped),
            "access": self._lists_access,
        }
        reading.wanted = frozenset(work for work, is_wanted in wants.items() if is_wanted)
        machine_wide = plan.machine_wide.get(task, ()) if self.home.path else ()
        if shared.scan.machine.take_processes and not collector_of(task.kind).reads_processes:
            shared = replace(shared, scan=replace(shared.scan, processes=Processes.fixed(())), facts={})
        return Scope(shared, DependencyLog(before.derived if before else None), machine_wide)

    def _collect(self, task: Task, scope: Scope) -> None:
        files, log, before = scope.files, scope.files.log, self.collected.get(task)
        started = time.time_ns()
        suffices = bool(before and files.reading.wanted.isdisjoint(before.skipped))
        if before and suffices and _still_holds(before, scope):
            return
        found = self._take(task, scope, partial(_collected, scope, task), [] if before else self._new_attempt(task))
        watch = self._watches.setdefault(task, WriteWatch())
        half_written = watch.half_written(files, before.stamps.unpack() if before else ())
        if before and half_written:
            found = with_last_good(before.found, found, half_written, files, before.time_ns, suffices)
            log.skipped.update(before.skipped)
        problems, stamps = tuple(log.problems), PackedStamps(log.stamps())
        self.collected[task] = Collected(
            found, problems, scope.machine_records, log.watched, stamps, log.derived, tuple(log.skipped), started
        )
        self._attempts.pop(task, None)

    def _finish(self, task: Task, scope: Scope, plan: ScanPlan) -> None:
        """Adds what processes show, hashes and trees. The section is made again only if that changes anything."""
        collected, observe, log = self.collected[task], collector_of(task.kind).observe, scope.files.log
        found = collected.found
        if observe and scope.machine.take_processes:
            observed = self._take(task, scope, lambda: observe(scope, collected.found), [], redacted=found)
            if not any(problem.reason == "internal_error" and not problem.path for problem in log.problems):
                found = observed
            if scope.is_machine:
                log.report_all(scope.processes.problems)
        artifacts = [record.artifact for record in found if isinstance(record, Record) and record.artifact]
        if task.kind in plan.request.hashed:
            with scope.guard(""):
                hash_all(scope.files, artifacts)
        if plan.request.trees:
            self._trees.refresh(task.kind, found, scope)
        if plan.request.activity:
            self._traces[task.kind] = read_traces(scope, task.kind, collected.problems)
        traces = self._traces.get(task.kind, NO_TRACES)
        problems = collected.problems + tuple(log.problems) + self._trees.problems(task.kind) + traces.problems
        digests, is_partial = [artifact.digest for artifact in artifacts], "findings" in collected.skipped
        made_from = (found, digests, self._trees.trees(task.kind), traces, problems, is_partial)
        if made_from != self._made_from.get(task):
            self._sections[task] = self._section(task, plan.context, found, problems, is_partial)
            self._made_from[task] = made_from

    def _new_attempt(self, task: Task) -> list[Found]:
        attempt: list[Found] = []
        self._attempts.setdefault(task, []).append(attempt)
        return attempt

    def _take(
        self,
        task: Task,
        scope: Scope,
        produce: Callable[[], Iterable[Found]],
        taken: list[Found],
        redacted: Iterable[Found] = (),
    ) -> tuple[Found, ...]:
        """Redacts into `taken` what a collector yields. If the collector fails, what it had yielded stands."""
        limit, redacted_ids = scope.settings.limits.home_rows, set(map(id, redacted))
        with scope.guard(""):
            for count, found in enumerate(produce()):
                if count == limit:
                    scope.files.report("limit_reached", scope.home, f"more than {limit} rows")
                    break
                try:
                    is_done = id(found) in redacted_ids
                    taken.append(found if is_done else self._redact(found, task, scope))
                except Exception as error:
                    scope.files.log.report(internal_error(error, getattr(found, "path", "") or scope.home))
        return tuple(taken)

    def _section(
        self, task: Task, context: ScanContext, found: Sequence[Found], problems: Iterable[Problem], is_partial: bool
    ) -> Section:
        contributions = tuple(each for each in found if isinstance(each, Contribution))
        records = with_late_findings([each for each in found if isinstance(each, Record)], contributions)
        try:
            rules, trees = finding_rules(context.catalog), self._trees.trees(task.kind)
            items = assess(records, task.kind, self.account, self.key, context.advisories, rules, is_partial, trees)
        except Exception as error:
            items, problems = (), (*problems, internal_error(error))
        if environment := context.machine.environment:
            items = tuple(replace(item, environment=environment) for item in items)
        return Section(
            task.kind,
            self.account,
            self.key,
            items,
            tuple(each for each in found if isinstance(each, BrowserProfile)),
            tuple(sorted(set(map(redact_problem, problems)))),
            contributions,
            activity=self._traces.get(task.kind, NO_TRACES).activity,
            environment=environment,
        )


def _still_holds(before: Collected, scope: Scope) -> bool:
    return before.machine_records == scope.machine_records and scope.still_holds(before.stamps, before.watched)


def _collected(scope: Scope, task: Task) -> Iterator[Found]:
    collector = collector_of(task.kind)
    for found in collector.collect(scope) if collector.collect else ():
        result = found
        if task.deep and collector.deepen and isinstance(found, Record) and found.code_path:
            with scope.guard(found.code_path):
                result = collector.deepen(scope, found)
        yield result
