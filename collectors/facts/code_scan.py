"""Code analysis of one browser or editor extension, which is a folder or a zip archive."""

import hashlib
from collections import deque
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from collectors.analysis.code import MAX_HOSTS, Judgement, judge_code, language_of
from collectors.catalog import Catalog
from collectors.catalog.code_rules import Language, by_products
from collectors.facts.scope import Scope
from collectors.formats.document import FormatError
from collectors.host.artifacts import hash_now
from collectors.host.disk import UNSETTLED
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.model import Finding, Reason, Record

FILES_PER_FINDING = 5
HOSTS_IN_EVIDENCE = 8

_UNREADABLE = "unreadable files"
_Published = tuple[tuple[str, str], ...]


def deepen(scope: Scope, record: Record, published: Mapping[str, str] = {}) -> Record:
    """Returns a copy of the record with the findings and `detail` of the code at `record.code_path`.

    `published` has, for each file that the editor rewrites, a hash of the part that it leaves alone.
    """
    files, top = scope.files, scope.files.entry(record.code_path)
    if top and top.is_folder:
        summary = _folder_summary(files, top, scope.catalog, tuple(published.items()))
    else:
        summary = (top and files.derive(top, _read_archive, scope.catalog)) or _Summary()
    detail = {
        **record.detail,
        "code_analysis": "partial" if summary.gaps else "complete",
        "code_gaps": summary.gaps,
        "code_files": summary.files,
        "code_sha256": summary.sha256,
        "stable_code_sha256": summary.stable_sha256,
        "remote_hosts": summary.hosts,
    }
    return replace(record, findings=record.findings + summary.findings, detail=detail)


class _Summary(NamedTuple):
    gaps: tuple[str, ...] = (_UNREADABLE,)
    files: int = 0
    sha256: str = ""
    stable_sha256: str = ""
    hosts: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()


class _Tally:
    """Hashes and judges the files of one extension, and tracks whether they are all of it."""

    def __init__(self, catalog: Catalog, files: Files, top: Entry) -> None:
        self._catalog, self._files, self._top = catalog, files, top
        self._hashes: dict[str, str] = {}
        self._judged: dict[str, Judgement] = {}
        self._count = self._bytes = 0
        self.gaps: set[str] = set()

    def admits(self, size: int) -> bool:
        """Counts one more file, unless it is beyond a limit."""
        limits = self._files.limits
        self._count += 1
        self._bytes += size
        if self._count > limits.code_files:
            self.cut("limit_reached", self._top.path, f"more than {limits.code_files} files")
        elif self._bytes > limits.code_bytes:
            self.cut("too_large", self._top.path, f"over {limits.code_bytes} bytes in all")
        return self._count <= limits.code_files and self._bytes <= limits.code_bytes

    def add_file(self, name: str, entry: Entry) -> None:
        files = self._files
        if (language := language_of(name)) and entry.size <= files.limits.script_bytes:
            if (content := files.read(entry, files.limits.script_bytes)) is not None:
                self._add_script(name, content, language)
        elif (artifact := files.artifact(entry)) and (sha256 := hash_now(files, artifact)):
            self._add_unjudged(name, sha256)
        if name not in self._hashes:
            self.gaps.add(_UNREADABLE)

    def add_member(self, name: str, size: int, chunks: Iterator[bytes]) -> None:
        self._files.reading.heartbeat()
        if (language := language_of(name)) and size <= self._files.limits.script_bytes:
            self._add_script(name, b"".join(chunks), language)
            return
        digest = hashlib.sha256()
        for chunk in chunks:
            self._files.reading.heartbeat()
            digest.update(chunk)
        self._add_unjudged(name, digest.hexdigest())

    def _add_script(self, name: str, content: bytes, language: Language) -> None:
        self._hashes[name] = hashlib.sha256(content).hexdigest()
        self._judged[name] = judge_code(self._catalog, content, language)
        if not self._judged[name].whole:
            self.cut("limit_reached", self._path_of(name), "too many matches in one script")

    def _add_unjudged(self, name: str, sha256: str) -> None:
        self._hashes[name] = sha256
        if language_of(name):
            self.cut("too_large", self._path_of(name), f"a script of over {self._files.limits.script_bytes} bytes")

    def cut(self, reason: Reason, path: str, why: str) -> None:
        self.gaps.add(why)
        self._files.report(reason, path, f"code analysis is partial: {why}")

    def summary(self, published: Mapping[str, str] = {}) -> _Summary:
        hashes, is_by_product = self._hashes, by_products(self._catalog).match
        stable = {
            name: published.get(name, sha256)
            for name, sha256 in hashes.items()
            if language_of(name) or not is_by_product(name)
        }
        hosts = sorted({host for judgement in self._judged.values() for host in judgement.hosts})
        findings = (*self._findings(), *_hosts_finding(hosts))
        sha256 = _hash_of(hashes) if hashes or not self.gaps else ""
        # A file that is locked today and readable tomorrow is no new code.
        stable_sha256 = _hash_of(stable) if sha256 and _UNREADABLE not in self.gaps else ""
        gaps = tuple(sorted(self.gaps))
        return _Summary(gaps, len(hashes), sha256, stable_sha256, tuple(hosts[:MAX_HOSTS]), findings)

    def _findings(self) -> Iterator[Finding]:
        by_name: dict[str, list[Finding]] = {}
        for name, judgement in sorted(self._judged.items()):
            for sign in judgement.signs:
                finding = Finding(sign.finding, f"{name}: {sign.says}", self._path_of(name), sign.line)
                by_name.setdefault(sign.finding, []).append(finding)
        for findings in by_name.values():
            *first, last = findings[:FILES_PER_FINDING]
            more = len(findings) - FILES_PER_FINDING
            yield from first
            yield last._replace(evidence=f"{last.evidence}; {more} more such files") if more > 0 else last

    def _path_of(self, name: str) -> str:
        return f"{self._top.path}/{name}" if self._top.is_folder else self._top.path


def _folder_summary(files: Files, top: Entry, catalog: Catalog, published: _Published) -> _Summary:
    """Keeps nothing for each file, which would cost 40 MB for a large extension. So every scan lists it anew."""
    files.log.repeatable = False
    stamp = _stamp_below(files, top, catalog)
    if stamp == UNSETTLED:
        return _read_folder(files, top, catalog, published, stamp)
    return files.derive(top, _read_folder, catalog, published, stamp) or _Summary()


def _stamp_below(outer: Files, top: Entry, catalog: Catalog) -> int:
    with outer.passing() as files:
        deque(_files_below(files, top.path, _Tally(catalog, files, top)), maxlen=0)
        stamps = {each.path: each.stamp if each.exists else None for each in files.log.seen}
        return UNSETTLED if UNSETTLED in stamps.values() else hash(frozenset(stamps.items()))


def _read_folder(outer: Files, top: Entry, catalog: Catalog, published: _Published, _stamp: int) -> _Summary:
    with outer.passing() as files:
        tally = _Tally(catalog, files, top)
        for name, entry in _files_below(files, top.path, tally):
            tally.add_file(name, entry)
        return tally.summary(dict(published))


def _read_archive(files: Files, top: Entry, catalog: Catalog) -> _Summary:
    from collectors.formats.archive import Archive

    tally = _Tally(catalog, files, top)
    with files.stream(top) as stream:
        if not stream:
            return _Summary()
        try:
            archive = Archive(stream, files.limits.script_bytes)
        except FormatError as error:
            tally.cut(error.problem.reason, top.path, error.problem.detail)
            return tally.summary()
        for name in sorted(archive.names()):
            if not tally.admits(archive.size(name)):
                break
            try:
                tally.add_member(name, archive.size(name), archive.chunks(name))
            except FormatError as error:
                tally.cut(error.problem.reason, top.path, error.problem.detail)
    return tally.summary()


def _files_below(files: Files, path: str, tally: _Tally) -> Iterator[tuple[str, Entry]]:
    """Goes breadth first, so that a limit cuts off dependencies before the extension's own code."""
    top = files.resolver.resolve(path)
    pending = deque([("", top)])
    while pending:
        prefix, folder = pending.popleft()
        # Folders and links take memory too, and count for no other limit.
        if len(files.log.seen) > 2 * files.limits.code_files or prefix.count("/") > files.limits.folder_depth:
            tally.cut("limit_reached", top.path, "too many folders or links, or too deep")
            return
        for name in _names(files, folder, tally):
            entry = files.resolver.child(folder, name)
            if entry.is_link:
                files.log.seen.add(entry)
                tally.cut("unsafe_link", entry.path, "a link")
            elif not files.entry(entry):
                tally.gaps.add(_UNREADABLE)
            elif entry.is_folder:
                pending.append((f"{prefix}{name}/", entry))
            # A clone's history changes at every fetch and is not run, but a script may hide in it.
            elif not prefix.startswith(".git/") or language_of(name):
                if not tally.admits(entry.size):
                    return
                yield prefix + name, entry


def _names(files: Files, folder: Entry, tally: _Tally) -> list[str]:
    names = files.names(folder)
    # `Files` has already reported both: a folder that is too long, and one that it could not list.
    refused = not names and any(problem.path == folder.path for problem in files.log.problems)
    if refused or len(names) > files.limits.folder_entries:
        tally.gaps.add(_UNREADABLE)
    return names


def _hash_of(hashes: Mapping[str, str]) -> str:
    """Hashes the lines of `sha256sum --zero`, so that anyone can check it."""
    lines = sorted((name.encode(errors="backslashreplace"), sha256) for name, sha256 in hashes.items())
    return hashlib.sha256(b"".join(b"%s  %s\0" % (sha256.encode(), name) for name, sha256 in lines)).hexdigest()


def _hosts_finding(hosts: list[str]) -> Iterator[Finding]:
    if hosts:
        more = f" and {len(hosts) - HOSTS_IN_EVIDENCE} more" if len(hosts) > HOSTS_IN_EVIDENCE else ""
        yield Finding("remote_hosts", f"the code refers to {', '.join(hosts[:HOSTS_IN_EVIDENCE])}{more}")
