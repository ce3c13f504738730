"""Records what a piece of work looked at and what went wrong, so that its result can be kept until that changes."""

import contextlib
import traceback
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal

from collectors.host.disk import UNSETTLED
from collectors.host.resolver import PLACEHOLDER, Entry
from collectors.model import Problem, Status

MAX_PROBLEMS = 200

Work = Literal["hashes", "findings", "access"]
"""What a collector may leave out until a query needs it."""
Derived = dict[tuple[object, ...], tuple[int, object, tuple[Problem, ...]]]
"""Maps a function, a path and further arguments to the file's stamp, the result and the problems that it met."""


class DependencyLog:
    """Records each look-up, misses too, and each problem of one run of a collector or of the walk."""

    def __init__(self, derived_before: Derived | None = None) -> None:
        self.problems: dict[Problem, None] = {}
        self.seen: set[Entry] = set()
        self.resized: set[str] = set()
        """The paths of the files whose size changed between their look-up and the end of their reading."""
        self.watched: dict[Callable[[Any], object], object] = {}
        """What it learned from anything but files, by the function that gives it."""
        self.derived_before = derived_before or {}
        self.derived: Derived = {}
        self.repeatable = True
        """False after a failure that may pass with no change on disk, such as an I/O error."""
        self.skipped: set[Work] = set()
        """What was left out. The result must be made again for a query that needs any of it."""

    def report(self, problem: Problem) -> None:
        """Keeps a bounded number of each status, so that what is skipped on purpose cannot crowd out a real gap."""
        if problem.status == "constrained" and problem.reason in ("not_scanned", "internal_error"):
            self.repeatable = False
        if problem.detail == PLACEHOLDER.detail:
            # A synced home has thousands, and their names are the user's own business.
            problem = PLACEHOLDER
        elif problem not in self.problems and self._is_full(problem.status):
            problem = Problem("limit_reached", "", f"more than {MAX_PROBLEMS} problems", problem.status)
        self.problems[problem] = None

    def report_all(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.report(problem)

    @contextlib.contextmanager
    def apart(self) -> Iterator[None]:
        """Meanwhile `problems` has only the new ones, however many there were before."""
        earlier, self.problems = self.problems, {}
        try:
            yield
        finally:
            new, self.problems = self.problems, earlier
            self.report_all(new)

    def include(self, other: "DependencyLog") -> None:
        """Takes over all that a shared piece of work depended on."""
        self.seen |= other.seen
        self.resized |= other.resized
        self.watched |= other.watched
        self.derived |= other.derived
        self.repeatable &= other.repeatable
        self.report_all(other.problems)

    def stamps(self) -> dict[str, int]:
        """Returns the stamp of everything that decided a look-up. For a missing name, that is its folder."""
        stamps = {} if self.repeatable else {"": UNSETTLED}
        entries, listed = list(self.seen), self.seen.copy()
        for entry in entries:  # It grows by the way to each of them.
            if entry.link:
                stamps.setdefault(entry.place, entry.link[0])
            elif entry.exists and not entry.target:
                stamps.setdefault(entry.real, entry.stamp)
            elif entry.problem and not entry.folder:
                stamps[entry.real] = UNSETTLED  # a refused top has no folder whose stamp could stand for it
            if entry.folder not in listed and entry.folder:
                listed.add(entry.folder)
                entries.append(entry.folder)
            if entry.target and entry.target not in listed:
                listed.add(entry.target)
                entries.append(entry.target)
        return stamps

    def _is_full(self, status: Status) -> bool:
        problems = self.problems
        return len(problems) >= MAX_PROBLEMS and sum(each.status == status for each in problems) >= MAX_PROBLEMS


def internal_error(error: BaseException, path: str = "") -> Problem:
    """Says where the code failed. An exception's own message may quote a file, so it is left out."""
    frames = [(frame.f_globals.get("__name__"), line) for frame, line in traceback.walk_tb(error.__traceback__)]
    ours = [frame for frame in frames if str(frame[0]).startswith(("collectors", "osquery_ext"))]
    place = " in {}, line {}".format(*(ours or frames)[-1]) if frames else ""
    return Problem("internal_error", path, type(error).__name__ + place)
