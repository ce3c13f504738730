"""Scans one repository as a target with no home, no user and no process. Its rows have relative paths."""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from msgspec.structs import replace

from collectors.facts.projects import Projects
from collectors.facts.repository import repository_locations, walk_repository
from collectors.facts.scope import ScanContext, Scope
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.hashing import LargeHashes
from collectors.host.homes import WHOLE_MACHINE, Home
from collectors.host.machine import Barriers
from collectors.host.resolver import LEAVES_REPOSITORY
from collectors.host.walk_rules import WalkRules
from collectors.model import MACHINE, Artifact, Contribution, Finding, Found, Problem, Record
from collectors.scan.home_access import HomeAccess
from collectors.scan.home_scanner import HomeScanner, ScanPlan, Task
from collectors.scan.kinds import WALKING_KINDS, project_locations
from collectors.scan.package_trees import paths_of
from collectors.scan.results import Item, Request, Section
from collectors.scan.supervisor import Heartbeat, Job, Progress, Supervisor
from collectors.scan.target_scanner import Sections

KEY = "repository"
"""Takes the place of a home's name in each id, so that every clone gives the same ids."""


class RepositoryScanner:
    def __init__(self, context: ScanContext) -> None:
        self._context, self._scanner = context, _FolderScanner(context)
        self._supervisor, self._large_hashes = Supervisor(context.settings.limits, None), LargeHashes(None)
        self.walk_rules = cache(self._make_walk_rules)

    def scan(self, tasks: Sequence[Task], request: Request, on_progress: Progress | None) -> Sections:
        """Returns one section for each task, and none for a kind that no repository holds."""
        context = self._context
        possible = [task for task in tasks if task.kind in WALKING_KINDS]
        runnable = [task for task in possible if context.settings.kinds.get(task.kind, True)]
        plan = ScanPlan(context, runnable, request, self._open, self.walk_rules)
        failed = self._supervisor.run({KEY: Job(partial(self._scanner.scan, plan))}, on_progress)

        def section_of(task: Task) -> Section:
            if task not in runnable:
                return Section(task.kind, MACHINE, KEY, status="unsupported", reason="disabled")
            return self._scanner.section(task, context).with_problems(
                each._replace(path=".") for each in failed.values()
            )

        return {task: (section_of(task),) if task in possible else () for task in tasks}

    def _open(self, home: Home, heartbeat: Heartbeat) -> HomeAccess:
        context, below = self._context, f"{self._context.machine.repository}/"
        barrier = Barriers(context.machine, context.catalog, context.settings).for_home("", frozenset())

        def barrier_inside(real: str) -> Problem | None:
            """The caller chose this folder, so no exclusion or mount bars the way to it."""
            return barrier(real) if real.startswith(below) else None

        return HomeAccess(context, self._large_hashes, barrier_inside, home, heartbeat)

    def _make_walk_rules(self) -> WalkRules:
        catalog = self._context.catalog
        locations = [*project_locations(catalog), *repository_locations(catalog)]
        return WalkRules(catalog, self._context.machine.system, locations, in_repository=True)


class _FolderScanner(HomeScanner):
    """Paths become relative before redaction, which might change the folder's own name."""

    def __init__(self, context: ScanContext) -> None:
        super().__init__(WHOLE_MACHINE, KEY, context)
        self._folder = folder = context.machine.repository
        self._name = paths.base_name(folder)
        spellings = "|".join(map(re.escape, {folder, paths.native(folder, context.machine.system)}))
        self._in_text = re.compile(rf"(?<![\w./\\-])(?:{spellings})(?:([/\\])(?=[^\s\"'])|(?![\w.-]))")

    def _projects(self, files: Files, scope: Scope, plan: ScanPlan) -> Projects:
        return walk_repository(files, plan.walk_rules(), self._folder)

    def _redact(self, found: Found, task: Task, scope: Scope) -> Found:
        if isinstance(found, (Record, Contribution)):
            found.key = self._relative_value(found.key)
            found.findings = tuple(map(self._relative_finding, found.findings))
            found.access = tuple(each._replace(project=self._relative(each.project)) for each in found.access)
        if not isinstance(found, Record):
            return super()._redact(found, task, scope)
        artifact = found.artifact
        found.path, found.detail = self._relative(found.path), self._relative_value(found.detail)
        found.artifact = artifact and Artifact(self._relative(artifact.path), artifact.stamp)
        redacted = super()._redact(found, task, scope)
        # The scanner opens the artifact later, by its whole path.
        return replace(redacted, artifact=artifact)

    def _section(
        self, task: Task, context: ScanContext, found: Sequence[Found], problems: Iterable[Problem], is_partial: bool
    ) -> Section:
        problems = list(problems)
        needed = {each.path for each in problems if each.detail == LEAVES_REPOSITORY}
        relative = [
            each._replace(path=self._relative(each.path))
            for each in problems
            if each.path not in needed or each.detail == LEAVES_REPOSITORY
        ]
        section = super()._section(task, context, found, relative, is_partial)
        return replace(section, items=tuple(map(self._with_relative_tree, section.items)))

    def _with_relative_tree(self, item: Item) -> Item:
        if not (item.tree and item.tree.paths):
            return item
        relative = "\0".join(map(self._relative, paths_of(item.tree))).encode(errors="surrogatepass")
        return replace(item, tree=replace(item.tree, paths=zlib.compress(relative)))

    def _relative_finding(self, finding: Finding) -> Finding:
        evidence, advice = self._relative_value((finding.evidence, finding.advice))
        return finding._replace(path=self._relative(finding.path), evidence=evidence, advice=advice)

    def _relative(self, path: str) -> str:
        return "." if path == self._folder else path.removeprefix(f"{self._folder}/")

    def _relative_value(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._in_text.sub(lambda found: "" if found[1] else ".", value) if self._name in value else value
        if isinstance(value, Mapping):
            return {key: self._relative_value(member) for key, member in value.items()}
        return [*map(self._relative_value, value)] if isinstance(value, (list, tuple)) else value
