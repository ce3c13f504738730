"""Keeps the indexes that the settings name in step with their files."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

from collectors.model import Problem
from osquery_ext.trusted_files import UnusableFileError, open_trusted, stamp_of

if TYPE_CHECKING:
    from osquery_ext.advisory_index.reading import AdvisoryIndex

SUFFIXES = (".db", ".sqlite", ".sqlite3")
_MAGIC = b"SQLite format 3"


class IndexLoader:
    def __init__(self) -> None:
        self._last_good: dict[str, AdvisoryIndex] = {}
        self._damaged: dict[str, tuple[object, str]] = {}
        """The stamp and fault of each file that failed its check, which is too costly to repeat at every query."""

    def load(self, paths: Iterable[str], problems: list[Problem]) -> dict[str, "AdvisoryIndex | None"]:
        """Returns those paths that are indexes, each with the last good one if there has been any."""
        indexes = {}
        for path in paths:
            # A file that is damaged from its first byte, or empty, is known by its name or its past.
            is_index = path in self._last_good or path.lower().endswith(SUFFIXES)
            try:
                with open_trusted(path) as file:
                    if is_index := is_index or file.read(len(_MAGIC)) == _MAGIC:
                        self._refresh(path, file)
            except UnusableFileError as error:
                problems.extend([error.problem] * is_index)
            if is_index:
                indexes[path] = self._last_good.get(path)
        self._last_good = {path: index for path, index in indexes.items() if index}
        return indexes

    def _refresh(self, path: str, file: BinaryIO) -> None:
        from osquery_ext.advisory_index.reading import AdvisoryIndex

        stamp, index = stamp_of(os.fstat(file.fileno())), self._last_good.get(path)
        if index and index.stamp == stamp and not index.problem:
            return
        if path in self._damaged and self._damaged[path][0] == stamp:
            raise UnusableFileError("parse_error", path, self._damaged[path][1])
        try:
            self._last_good[path] = AdvisoryIndex(path, file)
        except UnusableFileError as error:
            if error.problem.reason == "parse_error":
                self._damaged[path] = stamp, error.problem.detail
            raise
        if index:
            self._last_good[path].remember_matches_of(index)
