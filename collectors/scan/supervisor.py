"""Runs jobs that may never return, one at a time, and tells a slow job from one that hangs.

A job works only while it has the turn, so however many threads there are, one parses. A job loses the turn when it is
blocked: it gives no heartbeat and the process uses no CPU. A job that is only short of CPU keeps it. The process's CPU
time is the measure because every system gives it, whereas macOS gives Python no clock for another thread.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from collectors.host.dependency_log import internal_error
from collectors.model import Problem
from collectors.scan.pacing import Pacer
from collectors.settings import Limits

Heartbeat = Callable[[], None]
"""A job calls this at each step. The call shows progress, and may rest or wait for the turn."""
Progress = Callable[[int, int], None]
"""It is told how many jobs have ended, and how many there are."""

TICK_SECONDS = 0.1
SHORT_TICK_SECONDS = 0.02
"""Used while jobs are blocked, to get past many dead mounts quickly. It is longer than Windows' CPU clock's step."""
BLOCKED_SECONDS = 0.5
IDLE_SHARE = 0.01
"""A process that uses less than this share of a core is waiting, and not working."""
LEAST_CHARGED_SHARE = 0.1
"""A job pays for at least this share of the time that passes, so that a crawl over a slow mount ends too."""
TIMEOUT = Problem("timeout", detail="no answer in time; the last known rows stand")


class Job(NamedTuple):
    work: Callable[[Heartbeat], object]
    wrap_up: Callable[[Heartbeat], None] | None = None
    """If time runs out, this runs at the job's next heartbeat, and has `stall_seconds` to save what matters most."""


@dataclass(eq=False)
class _Running:
    name: str
    job: Job
    may_wrap_up: bool
    deadline: float
    seconds: float = 0.0
    """The CPU time that the job has used, and the time for which it has waited for the system."""
    quiet_seconds: float = 0.0
    """The part of `seconds` since the last heartbeat."""
    idle_seconds: float = 0.0
    """The part of `quiet_seconds` since the process last used CPU."""
    wants_turn: bool = False
    is_late: bool = False
    is_given_up: bool = False


@dataclass
class _Batch:
    waiting: deque[tuple[str, Job]]
    failed: dict[str, Problem]
    active: set[_Running] = field(default_factory=set)


class Supervisor:
    """A job that is given up goes on between calls of `run`, so a later scan can still use what it finds."""

    def __init__(self, limits: Limits, pacer: Pacer | None) -> None:
        self._limits, self._pacer = limits, pacer
        self._changed = threading.Condition()
        self._at_work: set[str] = set()
        self._turn: _Running | None = None
        self._is_watching = False

    def run(self, jobs: Mapping[str, Job], on_progress: Progress | None = None) -> dict[str, Problem]:
        """Returns the jobs that failed or were given up. A name whose thread is still at work gets no second one."""
        with self._changed:
            failed = {name: TIMEOUT for name in jobs if name in self._at_work}
            batch = _Batch(deque(each for each in jobs.items() if each[0] not in failed), failed)
            self._turn, self._is_watching = None, True
            try:
                while batch.waiting or batch.active:
                    if not self._turn and (running := self._start_next(batch)):
                        threading.Thread(target=self._work, args=(running, batch), name="scan", daemon=True).start()
                    self._tick(batch)
                    if on_progress:
                        on_progress(len(jobs) - len(batch.waiting) - len(batch.active), len(jobs))
            finally:
                self._is_watching = False
                self._changed.notify_all()
            return dict(failed)

    def _start_next(self, batch: _Batch) -> _Running | None:
        """Gives the free turn to a new job, unless one that was blocked wants it back."""
        if not batch.waiting or any(running.wants_turn for running in batch.active):
            return None
        name, job = batch.waiting.popleft()
        self._turn = running = _Running(name, job, bool(job.wrap_up), self._limits.home_seconds)
        batch.active.add(running)
        self._at_work.add(name)
        return running

    def _work(self, running: _Running | None, batch: _Batch) -> None:
        while running:
            problem = None
            try:
                running.job.work(partial(self._heartbeat, running))
            except Exception as error:
                problem = internal_error(error)
            with self._changed:
                if problem:
                    batch.failed[running.name] = problem
                self._at_work.discard(running.name)
                batch.active.discard(running)
                if self._turn is running:
                    self._turn = None
                running = None if self._turn else self._start_next(batch)
                if not running:
                    self._changed.notify_all()

    def _heartbeat(self, running: _Running) -> None:
        running.quiet_seconds = running.idle_seconds = 0.0
        if self._pacer:
            self._pacer.pace(time.monotonic())
        if self._turn is not running:
            self._wait_for_turn(running)
        if running.is_late and running.may_wrap_up and running.job.wrap_up:
            running.may_wrap_up = False
            running.job.wrap_up(partial(self._heartbeat, running))
            running.deadline = 0.0

    def _wait_for_turn(self, running: _Running) -> None:
        with self._changed:
            running.wants_turn = True
            self._changed.wait_for(lambda: not self._turn and not (running.is_given_up and self._is_watching))
            self._turn, running.wants_turn = running, False

    def _tick(self, batch: _Batch) -> None:
        """Charges each job for one wait. It counts ticks and not the clock, so a laptop's sleep costs no job."""
        holder = self._turn
        blocked = [running for running in batch.active if running is not holder and not running.wants_turn]
        tick, cpu, started = SHORT_TICK_SECONDS if blocked else TICK_SECONDS, _others_cpu(), time.monotonic()
        was_woken = self._changed.wait(tick)
        # Hashes run on other cores, so the process can use more CPU time than passes.
        cpu = min(_others_cpu() - cpu, time.monotonic() - started)
        if was_woken or (self._pacer and time.monotonic() < self._pacer.resting_until + tick):
            return
        for running in blocked:
            self._charge(running, tick, batch)
        if holder and holder is self._turn:
            is_idle = cpu < IDLE_SHARE * tick
            holder.idle_seconds = holder.idle_seconds + tick if is_idle else 0.0
            self._charge(holder, tick if is_idle else max(cpu, LEAST_CHARGED_SHARE * tick), batch)
            if holder.is_given_up or holder.idle_seconds >= BLOCKED_SECONDS / (1 + len(blocked)):
                self._turn = None
                self._changed.notify_all()

    def _charge(self, running: _Running, seconds: float, batch: _Batch) -> None:
        running.seconds += seconds
        running.quiet_seconds += seconds
        if running.seconds > running.deadline and running.may_wrap_up and not running.is_late:
            running.is_late, running.deadline = True, running.seconds + self._limits.stall_seconds
        is_overdue = running.seconds > running.deadline or running.quiet_seconds > self._limits.stall_seconds
        if is_overdue and running in batch.active:
            running.is_given_up = True
            batch.active.remove(running)
            batch.failed[running.name] = TIMEOUT


class InlineRunner:
    """Runs jobs as steps of a job that a `Supervisor` runs, so that they share its thread and its deadlines."""

    def __init__(self) -> None:
        self.heartbeat: Heartbeat = lambda: None

    def run(self, jobs: Mapping[str, Job], on_progress: Progress | None = None) -> dict[str, Problem]:
        failed = {}
        for name, job in jobs.items():
            try:
                job.work(self.heartbeat)
            except Exception as error:
                failed[name] = internal_error(error)
        return failed


Runner = Supervisor | InlineRunner


def _others_cpu() -> float:
    """Returns the CPU time of all threads but the calling one."""
    return time.process_time() - time.thread_time()
