"""What lies outside the homes is looked at once in a scan, for all users."""

from collections.abc import Callable, Collection, Hashable
from typing import Any, TypeVar

from collectors.host.disk import ANYONE
from collectors.host.files import Files
from collectors.host.machine import OTHER_HOME, Barrier
from collectors.host.notes import Notes
from collectors.host.resolver import Resolver

Value = TypeVar("Value")


class Commons:
    def __init__(self, barrier: Barrier, real_homes: Collection[str]) -> None:
        self._barrier: Barrier = lambda real: OTHER_HOME if real in real_homes else barrier(real)
        self._looks: dict[Hashable, tuple[Any, dict[str, int]] | None] = {}

    def look(self, files: Files, key: Hashable, look: Callable[[Files], Value]) -> Value:
        """What `look` finds with anyone's rights; where those do not reach, what it finds with the user's own.

        It may only look paths up. Files are opened later, with each user's rights.
        """
        # Root refuses links that others may follow.
        if not files.home or 0 in files.resolver.rights.uids:
            return look(files)
        if key not in self._looks:
            self._looks[key] = self._as_anyone(files, look)
        if not (shared := self._looks[key]):
            return look(files)
        value: Value = shared[0]
        files.notes.shared_stamps.append(shared[1])
        return value

    def _as_anyone(self, files: Files, look: Callable[[Files], Value]) -> tuple[Value, dict[str, int]] | None:
        own, notes = files.resolver, Notes()
        resolver = Resolver(own.disk, own.system, ANYONE, self._barrier, own.max_names)
        try:
            value = look(Files(resolver, files.reading, notes, ""))
        finally:
            resolver.close()
        return None if notes.problems else (value, notes.stamps())
