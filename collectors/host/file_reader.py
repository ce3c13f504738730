"""Looks up and reads bytes with one user's rights. Nothing here raises: a failure is None, and a problem is noted."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import BinaryIO, TypeVar

from collectors.formats import Syntax
from collectors.formats.document import Document
from collectors.host import paths
from collectors.host.dependency_log import DependencyLog, Work
from collectors.host.hashing import LARGE_BYTES, LargeHashes
from collectors.host.resolver import DENIED, Entry, RefusedError, Resolver, refusal
from collectors.model import Problem, Reason
from collectors.settings import Limits

Item = TypeVar("Item")
Path = str | Entry

NO_DOCUMENT = Document(None)
LARGE_STATE_BYTES = 512 << 10
"""A state file above this size is read selectively."""


@dataclass(slots=True)
class FileContext:
    """Holds what all collectors share during one scan of one home."""

    limits: Limits
    large_hashes: LargeHashes
    has_permissions: bool
    """False for a Windows tree, whose modes say nothing of its ACLs."""
    heartbeat: Callable[[], None]
    """Called at each step: it shows progress, and may rest."""
    wanted: frozenset[Work] = frozenset({"findings"})
    state_keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The members that are wanted from each client's state file, by the file's name."""
    states: dict[tuple[str, int, tuple[str, ...]], Document] = field(default_factory=dict)
    large_document: tuple[Entry, Syntax, Document] | None = None
    """Kept until another large file is opened. Several kinds read one file, and two copies would not fit in memory."""


class FileReader:
    def __init__(self, resolver: Resolver, reading: FileContext, log: DependencyLog, home: str) -> None:
        self.resolver, self.reading, self.log, self.home = resolver, reading, log, home
        self.system, self.limits = resolver.system, reading.limits
        self.last_read: Entry | None = None
        self.last_content = b""
        """Kept so that a file's hash is of the same bytes that were judged."""

    def entry(self, path: Path) -> Entry | None:
        """Returns what is at that path, after links. It is None if it is missing or out of the user's reach."""
        if not path:
            return None
        entry = self.resolver.resolve(path) if isinstance(path, str) else path
        self.log.seen.add(entry)
        if entry.exists:
            return entry
        if entry.problem:
            self.log.report(entry.problem)
        return None

    def is_file(self, path: Path) -> bool:
        return bool((entry := self.entry(path)) and entry.is_file)

    def is_folder(self, path: Path) -> bool:
        return bool((entry := self.entry(path)) and entry.is_folder)

    def names(self, path: Path) -> list[str]:
        """Returns the sorted names in a folder."""
        folder = self.entry(path)
        if not folder or not folder.is_folder:
            return []
        self.reading.heartbeat()
        try:
            if not self.resolver.may_list(folder):
                raise RefusedError(DENIED)
            names = self.resolver.names(folder)
        except RefusedError as refused:
            self.note_refusal(refused, folder)
            return []
        if len(names) > self.limits.folder_entries:
            self.report("limit_reached", folder.path, f"more than {self.limits.folder_entries} names")
        return names

    def children(self, path: Path) -> list[Entry]:
        folder = self.entry(path)
        if not folder:
            return []
        return [child for name in self.names(folder) if (child := self.entry(self.resolver.child(folder, name)))]

    def read(self, path: Path, limit: int | None = None) -> bytes | None:
        """Returns a whole regular file of at most `limit` bytes; by default, the limit for parsed files."""
        entry = self.entry(path)
        if not entry:
            return None
        limit = self.limits.parsed_bytes if limit is None else limit
        if entry is self.last_read and len(self.last_content) <= limit:
            return self.last_content
        content = self.read_fresh(entry, limit, whole=True)
        if content is not None and ("hashes" in self.reading.wanted or len(content) < LARGE_BYTES):
            self.last_read, self.last_content = entry, content
        return content

    def head(self, path: Path, count: int) -> bytes:
        """Returns the first bytes of a file of any size."""
        entry = self.entry(path)
        return (entry and self.read_fresh(entry, count, whole=False)) or b""

    @contextmanager
    def stream(self, path: Path) -> Iterator[BinaryIO | None]:
        """Yields a seekable file, for archives and programs. The caller bounds what it reads."""
        entry = self.entry(path)
        opened = entry and self.open(entry)
        if opened:
            with os.fdopen(opened[0], "rb") as file:
                yield file
        else:
            yield None

    def absolute(self, written: str, base: str = "") -> str:
        """Our form of a path that a file holds: `~/x`, `C:\\x`, or relative to `base`. Empty if it is not local."""
        return paths.absolute(written, self.system, base, self.home)

    def native(self, path: str) -> str:
        """Converts a path for `detail` or evidence. The `path` of records, findings and problems is converted later."""
        return paths.native(path, self.system)

    def capped(self, items: Iterable[Item], path: str) -> list[Item]:
        """Returns at most as many items as one file may give. It takes only one more than that from an iterator."""
        kept = list(islice(items, self.limits.file_entries + 1))
        if len(kept) > self.limits.file_entries:
            self.report("limit_reached", path, f"more than {self.limits.file_entries} entries")
            kept.pop()
        return kept

    def report(self, reason: Reason, path: str, detail: str = "") -> None:
        self.log.report(Problem(reason, path, detail))

    def report_at(self, path: str, problem: Problem | None) -> None:
        """Reports a parser's problem, which has no path yet."""
        if problem:
            self.log.report(problem._replace(path=path))

    def open(self, entry: Entry) -> tuple[int, os.stat_result] | None:
        """Returns a descriptor that the caller closes."""
        self.reading.heartbeat()
        try:
            opened = self.resolver.open_file(entry)
        except RefusedError as refused:
            self.note_refusal(refused, entry)
            return None
        if opened[1].st_size != entry.size:
            self.log.resized.add(entry.path)
        if opened[1].st_size > LARGE_STATE_BYTES and (kept := self.reading.large_document) and kept[0] is not entry:
            self.reading.large_document = None
        return opened

    def read_fresh(self, entry: Entry, limit: int, whole: bool) -> bytes | None:
        """Reads anew, and keeps nothing. A file over the limit is refused if `whole`, and else cut."""
        opened = self.open(entry)
        if not opened:
            return None
        descriptor, wanted = opened[0], opened[1].st_size
        try:
            if wanted > limit:
                if whole:
                    self.report("too_large", entry.path, f"over {limit} bytes")
                    return None
                wanted = limit
            content = os.read(descriptor, wanted)
            while len(content) < wanted and (more := os.read(descriptor, wanted - len(content))):
                content += more
        except OSError as error:
            self.note_refusal(refusal(error), entry)
            return None
        finally:
            os.close(descriptor)
        if len(content) < wanted:
            self.log.resized.add(entry.path)
        self.reading.heartbeat()  # If the read was blocked for long, another home may be parsing by now.
        return content

    def note_refusal(self, refused: RefusedError, entry: Entry) -> None:
        if refused.problem:
            self.log.report(refused.problem._replace(path=entry.path))
        else:
            self.log.repeatable = False  # it was there a moment ago
