"""Hashes the files that rows stand for, once a query needs that."""

import hashlib
import os
from collections.abc import Iterable

from collectors.host.file_reader import FileReader, Path
from collectors.host.hashing import LARGE_BYTES, Hashing, hash_small
from collectors.host.resolver import Entry
from collectors.model import Artifact


def artifact_of(files: FileReader, path: Path, last_digest: str = "") -> Artifact | None:
    """`last_digest` is the hash of the bytes last read, if the caller has it."""
    entry = files.entry(path)
    if not entry or entry.is_folder:
        return None
    if entry.size > files.limits.hashed_bytes:
        files.report("too_large", entry.path, f"not hashed: over {files.limits.hashed_bytes} bytes")
        return None
    artifact = Artifact(entry.path, entry.stamp)
    wants_hashes = "hashes" in files.reading.wanted
    if wants_hashes and entry is files.last_read:
        artifact.digest = last_digest or hashlib.sha256(files.last_content).hexdigest()
    elif entry.real not in files.resolver.readable or (wants_hashes and entry.size >= LARGE_BYTES):
        # Opened now, so that coverage tells of an unreadable file whether or not a hash is wanted.
        if not (opened := files.open(entry)):
            return None
        if wants_hashes and entry.size >= LARGE_BYTES:
            _start_hashing(files, *opened, wait=False)
        else:
            os.close(opened[0])
    return artifact


def hash_now(files: FileReader, artifact: Artifact) -> str:
    """Hashes the file now. Collectors leave this to the scanner, which calls it only for a query that needs it."""
    if not artifact.digest and (entry := files.entry(artifact.path)) and (opened := files.open(entry)):
        descriptor, status = opened
        if (size := min(status.st_size, files.limits.hashed_bytes)) < LARGE_BYTES:
            artifact.digest = hash_small(descriptor, size)
        elif hashing := _start_hashing(files, descriptor, status, wait=True):
            artifact.digest = hashing.wait(files.reading.heartbeat)
        if not artifact.digest:
            files.report("not_scanned", entry.path, "not hashed: it changed or failed while being read")
    return artifact.digest


def hash_of(files: FileReader, entry: Entry) -> str:
    """Returns a file's SHA-256 at once. It is made for `Files.derive`."""
    artifact = artifact_of(files, entry)
    return hash_now(files, artifact) if artifact else ""


def hash_all(files: FileReader, artifacts: Iterable[Artifact]) -> None:
    """Every large file is under way before the first is waited for."""
    unhashed = [artifact for artifact in artifacts if not artifact.digest]
    for artifact in unhashed[1:]:
        if (entry := files.entry(artifact.path)) and entry.size >= LARGE_BYTES and (opened := files.open(entry)):
            _start_hashing(files, *opened, wait=False)
    for artifact in unhashed:
        hash_now(files, artifact)


def _start_hashing(files: FileReader, descriptor: int, status: os.stat_result, wait: bool) -> Hashing | None:
    size, stamp = min(status.st_size, files.limits.hashed_bytes), files.resolver.disk.stamp(status)
    return files.reading.large_hashes.start(descriptor, size, stamp, files.reading.heartbeat, wait)
