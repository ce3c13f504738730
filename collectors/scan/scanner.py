"""Answers a query's request from the scan in hand, or from a new scan of only the kinds that it asks for."""

import threading
import time
from typing import TYPE_CHECKING

from collectors.analysis.advisories import Advisories
from collectors.catalog import Catalog
from collectors.facts.scope import ScanContext
from collectors.host.machine import Machine
from collectors.model import Kind
from collectors.scan.home_scanner import Task
from collectors.scan.kinds import SCAN_ORDER, collector_of
from collectors.scan.pacing import Pacer
from collectors.scan.results import KindScan, Request
from collectors.scan.supervisor import Progress
from collectors.scan.target_scanner import TargetScanner
from collectors.settings import Settings

if TYPE_CHECKING:
    from collectors.scan.live_scanner import LiveScanner
    from collectors.scan.repository_scanner import RepositoryScanner

REUSE_SECONDS = 1.0
"""A join calls the table once for each row, and a request does not say which query it belongs to."""


class Scanner:
    def __init__(
        self, machine: Machine, catalog: Catalog, settings: Settings, advisories: Advisories, pacer: Pacer | None = None
    ) -> None:
        self.machine, self.catalog, self.settings, self.advisories = machine, catalog, settings, advisories
        self.reuse_seconds = REUSE_SECONDS
        self.on_progress: Progress | None = None
        self.recent: dict[Task, KindScan] = {}
        self._target = _scanner_of(ScanContext(machine, catalog, settings, advisories), pacer)
        self._lock = threading.Lock()

    def prepare(self) -> None:
        """Loads now what the first query would otherwise wait for."""
        with self._lock:
            for kind in SCAN_ORDER:
                if self.settings.kinds.get(kind, True) and (prepare := collector_of(kind).prepare):
                    prepare(self.catalog)
            self._target.walk_rules()

    def scan(self, request: Request) -> dict[Kind, KindScan]:
        asked = time.monotonic()
        kinds = [kind for kind in SCAN_ORDER if kind in request.kinds]
        tasks = [Task(kind, request.deep and bool(collector_of(kind).deepen)) for kind in kinds]
        if len(in_hand := self._in_hand(tasks, request, asked)) < len(tasks):
            with self._lock:
                in_hand = self._in_hand(tasks, request, asked)
                if stale := [task for task in tasks if task not in in_hand]:
                    in_hand |= self._scan_anew(stale, request, asked)
        return {task.kind: in_hand[task] for task in tasks}

    def _in_hand(self, tasks: list[Task], request: Request, asked: float) -> dict[Task, KindScan]:
        return {
            task: scan
            for task in tasks
            if self._is_fresh(task, asked)
            and (scan := self.recent.get(task))
            and scan.request.with_work_of(request, task.kind) == scan.request
        }

    def _scan_anew(self, tasks: list[Task], request: Request, asked: float) -> dict[Task, KindScan]:
        for task in tasks:
            # A join takes turns between tables, so a scan for one must not lose what the other needs.
            if self._is_fresh(task, asked):
                request = request.with_work_of(self.recent[task].request, task.kind)
            self.recent.pop(task, None)  # Otherwise all of a host's old and new rows would be in memory at once.
        scanned, ended = self._target.scan(tasks, request, self.on_progress), time.monotonic()
        scans = {task: KindScan(sections, request, ended) for task, sections in scanned.items()}
        self.recent.update(scans)
        return scans

    def _is_fresh(self, task: Task, asked: float) -> bool:
        scan = self.recent.get(task)
        return scan is not None and asked - scan.ended < self.reuse_seconds


def _scanner_of(context: ScanContext, pacer: Pacer | None) -> "TargetScanner | RepositoryScanner | LiveScanner":
    if context.machine.proc and context.settings.containers:
        from collectors.scan.live_scanner import LiveScanner

        return LiveScanner(context, pacer)
    if not context.machine.repository:
        return TargetScanner(context, pacer)
    from collectors.scan.repository_scanner import RepositoryScanner

    return RepositoryScanner(context)
