"""Runs jobs that may never return. One thread does them all in turn; more start only when it is held up.

A job may pause between its steps. A few such jobs then go side by side, each taking the same step in turn, which finds
the code and its tables still in the processor's caches.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping

from collectors.host.notes import internal_error
from collectors.model import Problem
from collectors.scan.pacing import Pacer
from collectors.settings import Limits

Beat = Callable[[], None]
Work = Callable[[Beat], Iterator[None] | None]

TICK_SECONDS = 0.1
QUIET_SECONDS = 0.5
LONG_SECONDS = 10.0
SHORT_STEP_SECONDS = 0.03
"""A job with a longer step gains nothing by pausing, and may hold much memory."""
TIMEOUT = Problem("timeout", detail="no answer in time; the last known rows stand")


class _Job:
    def __init__(self, name: str, work: Work, pacer: Pacer | None) -> None:
        self.name, self._pacer = name, pacer
        self._steps = self._all_steps(work)
        self._may_pause = True
        self.last_beat = 0.0
        self.seconds = 0.0

    def beat(self) -> None:
        self.last_beat = now = time.monotonic()
        if self._pacer:
            self._pacer.pace(now)

    def advance(self) -> bool:
        """Whether it has paused, and not ended."""
        started = time.monotonic()
        for _ in self._steps:
            self._may_pause &= time.monotonic() - started < SHORT_STEP_SECONDS
            if self._may_pause:
                return True
        return False

    def _all_steps(self, work: Work) -> Iterator[None]:
        yield from work(self.beat) or ()


class Supervisor:
    def __init__(self, limits: Limits, pacer: Pacer | None, side_by_side: int) -> None:
        self._limits, self._pacer, self._side_by_side = limits, pacer, side_by_side
        self._at_work: set[str] = set()

    def run(
        self, jobs: Mapping[str, Work], on_progress: Callable[[int, int], None] | None = None
    ) -> dict[str, Problem]:
        """The jobs that failed or were given up. A thread cannot be killed, so a name still at work gets no second."""
        failed = {name: TIMEOUT for name in jobs if name in self._at_work}
        waiting = deque(_Job(name, work, self._pacer) for name, work in jobs.items() if name not in failed)
        active: set[_Job] = set()
        changed = threading.Condition()
        with changed:
            while waiting or active:
                if waiting and all(map(self._is_held_up, active)):
                    # Doubling gets past many dead mounts in a few ticks.
                    for _ in range(min(len(waiting), len(active) or 1)):
                        arguments = (self._take(waiting, active), waiting, active, failed, changed)
                        threading.Thread(target=self._work, args=arguments, name="scan", daemon=True).start()
                changed.wait(TICK_SECONDS)
                for job in [job for job in active if self._is_overdue(job)]:
                    active.remove(job)
                    failed[job.name] = TIMEOUT
                if on_progress:
                    on_progress(len(jobs) - len(waiting) - len(active), len(jobs))
            return dict(failed)

    def _take(self, waiting: deque[_Job], active: set[_Job]) -> _Job:
        job = waiting.popleft()
        job.last_beat = time.monotonic()
        active.add(job)
        self._at_work.add(job.name)
        return job

    def _work(
        self,
        job: _Job,
        waiting: deque[_Job],
        active: set[_Job],
        failed: dict[str, Problem],
        changed: threading.Condition,
    ) -> None:
        while True:
            problem, has_paused = None, False
            try:
                has_paused = job.advance()
            except Exception as error:
                problem = internal_error(error)
            with changed:
                if not has_paused:
                    self._at_work.discard(job.name)
                elif job in active:
                    waiting.insert(self._side_by_side - 1, job)
                else:
                    continue  # It was given up, so no one else will end it.
                if problem:
                    failed[job.name] = problem
                active.discard(job)
                if not waiting:
                    changed.notify()
                    return
                job = self._take(waiting, active)

    def _is_held_up(self, job: _Job) -> bool:
        return self._quiet_seconds(job) > QUIET_SECONDS or job.seconds > LONG_SECONDS

    def _is_overdue(self, job: _Job) -> bool:
        """Counts ticks, not the clock, so that neither a rest nor a laptop's sleep is held against a job."""
        if not self._pacer or time.monotonic() > self._pacer.resting_until:
            job.seconds += TICK_SECONDS
        return (
            job.seconds > self._limits.home_seconds
            or min(job.seconds, self._quiet_seconds(job)) > self._limits.stall_seconds
        )

    def _quiet_seconds(self, job: _Job) -> float:
        return time.monotonic() - max(job.last_beat, self._pacer.resting_until if self._pacer else 0.0)
