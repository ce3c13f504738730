"""What collectors use to read for one user: documents, artifacts, and results that are kept from scan to scan."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVarTuple, cast

from collectors import formats
from collectors.formats import Syntax
from collectors.formats.document import Document, FormatError
from collectors.host.artifacts import artifact_of
from collectors.host.dependency_log import DependencyLog, Work
from collectors.host.disk import UNSETTLED
from collectors.host.file_reader import LARGE_STATE_BYTES, NO_DOCUMENT, FileReader, Item, Path
from collectors.host.resolver import Entry, Resolver
from collectors.host.state_files import read_state
from collectors.model import Artifact

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element


More = TypeVarTuple("More")


class Files(FileReader):
    def document(self, path: Path, syntax: Syntax | None = None, wanted: tuple[str, ...] = ()) -> Document:
        """Returns the parsed file, whose value is None if there is none. It may be shared, so do not change it.

        A large JSON state file gives only the `wanted` members, or those that the catalog lists for its name.
        """
        entry = self.entry(path)
        if not entry:
            return NO_DOCUMENT
        if entry.size > LARGE_STATE_BYTES and (wanted := wanted or self.reading.state_keys.get(entry.name, ())):
            return read_state(self, entry, wanted)
        syntax, is_large = syntax or formats.syntax_of(entry.path), entry.size > LARGE_STATE_BYTES
        if is_large:
            if (kept := self.reading.large_document) and kept[:2] == (entry, syntax):
                self.report_at(entry.path, kept[2].problem)
                return kept[2]
            self.reading.large_document = kept = None
        content = self.read(entry)
        if content is None:
            return NO_DOCUMENT
        document = self.parse(content, syntax, entry.path)
        if is_large:
            self.reading.large_document = entry, syntax, document
        return document

    def parse(self, content: bytes, syntax: Syntax, path: str) -> Document:
        """Parses content that came from `path`, such as an archive's member, and reports any damage there."""
        document = formats.parse(content, syntax, self.limits.parsed_depth)
        self.report_at(path, document.problem)
        return document

    def xml(self, path: Path) -> "Element | None":
        return cast("Element | None", self.document(path, "xml").value)

    def select(self, database: Entry, query: str) -> list[tuple[Any, ...]]:
        """Returns the rows of a SELECT on an SQLite file and its log. It reads only the pages that the query needs."""
        from collectors.formats import sqlite

        try:
            with self.stream(database) as stream, self.stream(f"{database.path}-wal") as wal:
                return sqlite.query(stream, query, (), wal, self.reading.heartbeat) if stream else []
        except FormatError as error:
            self.report_at(database.path, error.problem)
            return []

    def derive(self, path: Path, function: Callable[["Files", Entry, *More], Item], *arguments: *More) -> Item | None:
        """Returns `function`'s result, kept from scan to scan while the file is unchanged. It must read only that file.

        The result and the further arguments, which must be hashable, stay in memory: keep them small and secret-free.
        """
        entry = self.entry(path)
        if not entry:
            return None
        log, key = self.log, (function, entry.path, *arguments)
        kept = log.derived.get(key) or log.derived_before.get(key)
        if not kept or kept[0] != entry.stamp or entry.stamp == UNSETTLED:
            problems, was_repeatable = log.problems, log.repeatable
            log.problems, log.repeatable = {}, True
            try:
                value = function(self, entry, *arguments)
                kept = (entry.stamp if log.repeatable else UNSETTLED, value, tuple(log.problems))
            finally:
                log.problems, log.repeatable = problems, was_repeatable and log.repeatable
        log.derived[key] = kept
        log.report_all(kept[2])
        return kept[1]  # type: ignore[return-value]

    @contextmanager
    def passing(self) -> Iterator["Files"]:
        """Yields the same view for a tree too large to remember. Only its problems outlast the block.

        What it looks at is no dependency of the result, so the caller must see to that.
        """
        ours = self.resolver
        resolver = Resolver(ours.disk, ours.system, ours.rights, ours.barrier, ours.max_names)
        log = DependencyLog()
        try:
            yield Files(resolver, self.reading, log, self.home)
        finally:
            resolver.close()
            self.log.repeatable &= log.repeatable
            self.log.report_all(log.problems)

    def derive_hash(self, path: Path, function: Callable[["Files", Entry], str]) -> str:
        """Works like `derive` for a part of a fingerprint, which stays empty until a query needs hashes."""
        return (self.should_hash() and self.derive(path, function)) or ""

    def should_hash(self) -> bool:
        return self._is_wanted("hashes")

    def should_judge(self) -> bool:
        """Tells whether the query needs findings, `detail` or hashes."""
        return self._is_wanted("findings")

    def should_list_access(self) -> bool:
        """Tells whether the query needs `Record.access`."""
        return self._is_wanted("access")

    def artifact(self, path: Path) -> Artifact | None:
        """Returns the file as something to hash. Call it right after reading one, and those same bytes are hashed."""
        return artifact_of(self, path)

    def _is_wanted(self, work: Work) -> bool:
        """Work that is not wanted is noted, so that the collector runs again once a query needs it."""
        if not (is_wanted := work in self.reading.wanted):
            self.log.skipped.add(work)
        return is_wanted
