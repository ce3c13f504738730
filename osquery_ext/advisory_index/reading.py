"""Looks advisories up in an index. It takes no lock, and writes nothing in the file or beside it."""

import os
import re
import sys
import threading
import weakref
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import apsw
import msgspec

from collectors.analysis.advisories.advisory import Advisory
from collectors.model import Problem
from osquery_ext.advisory_index import layout
from osquery_ext.trusted_files import UnusableFileError, stamp_of

KEEPS_FILE_OPEN = sys.platform != "win32"
"""An open file outlives its replacement. On Windows it would prevent that, so it is opened for each look-up."""

_CACHE_KIB = 512
_KEYS_PER_QUERY = 500


class AdvisoryIndex:
    """It remembers its matches, so that they stand even if the file is overwritten with something damaged."""

    def __init__(self, path: str, file: BinaryIO) -> None:
        """Checks the whole of `file`, which the caller has opened from `path`. Raises `UnusableFileError`."""
        self.path, self.stamp = path, stamp_of(os.fstat(file.fileno()))
        self.sha256 = self._verified_hash(file)
        self.problem: Problem | None = None
        """Set once the file can no longer be read. Only remembered matches are given from then on."""
        self._advisories: dict[str, list[Advisory]] = {}
        self._withdrawn: set[str] = set()
        self._lock = threading.Lock()
        self._held: tuple[apsw.Connection, int] | None = None
        try:
            if KEEPS_FILE_OPEN:
                self._held = self._connect(), os.dup(file.fileno())
                weakref.finalize(self, _release, *self._held)
            with self._database() as database:
                [(date, ecosystems)] = database.execute("SELECT date, ecosystems FROM info")
            if stamp_of(os.stat(path)) != self.stamp:
                raise OSError("another file has taken its place")
        except (OSError, apsw.Error, ValueError):
            raise UnusableFileError("not_scanned", path, "the index changed or failed while being read") from None
        self.date: str = date
        self.ecosystems = tuple(filter(None, ecosystems.split(",")))

    def advisories_for(self, targets: Collection[str]) -> dict[str, list[Advisory]]:
        found: dict[str, list[Advisory]] = {}
        unseen = [target for target in targets if target not in self._advisories]
        try:
            for row in self._select("SELECT target, id, entry FROM affected WHERE target IN", unseen):
                found.setdefault(row[0], []).append(layout.advisory_of(*row))
        except msgspec.DecodeError:
            self._fail()
        self._advisories.update(found)
        return {target: self._advisories[target] for target in targets if target in self._advisories}

    def targets_in(self, namespace: str) -> set[str]:
        query = "SELECT target FROM affected WHERE substr(target, 1, instr(target, ':')) IN"
        return {row[0] for row in self._select(query, [f"{namespace}:"])}

    def withdrawn_among(self, ids: Collection[str]) -> set[str]:
        self._withdrawn.update([row[0] for row in self._select("SELECT id FROM withdrawn WHERE id IN", list(ids))])
        return self._withdrawn.intersection(ids)

    def remember_matches_of(self, older: "AdvisoryIndex") -> None:
        """Looks up now what the index before this one was asked, since this one may be damaged before it is asked."""
        self.advisories_for(list(older._advisories))
        self.withdrawn_among(list(older._withdrawn))

    def _select(self, query: str, keys: list[str]) -> list[Any]:
        # A name from a user's file may hold a stray surrogate, which SQLite refuses.
        keys, rows = [key for key in keys if key.isprintable()], []
        if self.problem or not keys:
            return []
        try:
            with self._lock, self._database() as database:
                for start in range(0, len(keys), _KEYS_PER_QUERY):
                    some = keys[start : start + _KEYS_PER_QUERY]
                    rows += database.execute(f"{query} ({','.join('?' * len(some))})", some).fetchall()
        except (OSError, apsw.Error):
            self._fail()
            return []
        return rows

    @contextmanager
    def _database(self) -> Iterator[apsw.Connection]:
        """Raises OSError if, before or after the caller's reading, the file is not the one that was checked."""
        self._require_unchanged()
        database = self._held[0] if self._held else self._connect()
        try:
            yield database
        finally:
            if not self._held:
                database.close()
        self._require_unchanged()

    def _require_unchanged(self) -> None:
        if stamp_of(os.stat(self._held[1] if self._held else self.path)) != self.stamp:
            raise OSError("the file has changed")

    def _connect(self) -> apsw.Connection:
        # SQLite takes the server of a network share as a part of the path, and not as the URI's host.
        location = re.sub("^file://(?!/)", "file:////", Path(self.path).absolute().as_uri())
        # With `immutable`, SQLite neither locks the file nor looks for a journal.
        flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI
        database = apsw.Connection(f"{location}?immutable=1", flags, statementcachesize=4)
        database.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
        return database

    def _verified_hash(self, file: BinaryIO) -> str:
        file.seek(0)
        magic, version, application = layout.HEADER.unpack(file.read(layout.HEADER.size).ljust(layout.HEADER.size))
        if (magic, application) != (layout.SQLITE_MAGIC, layout.APPLICATION_ID):
            raise self._unusable("not an index from `ai-tools advisories build`")
        if version != layout.VERSION:
            raise self._unusable(f"the index has version {version}, and this release reads version {layout.VERSION}")
        digest = layout.hash_of(file, os.fstat(file.fileno()).st_size - layout.HASH_BYTES)
        if digest != file.read(layout.HASH_BYTES):
            raise self._unusable("the index is damaged or cut short")
        return digest.hex()

    def _fail(self) -> None:
        self.problem = Problem("not_scanned", self.path, "the index changed or failed; only earlier matches are known")

    def _unusable(self, detail: str) -> UnusableFileError:
        return UnusableFileError("parse_error", self.path, detail)


def _release(database: apsw.Connection, descriptor: int) -> None:
    database.close()
    os.close(descriptor)
