"""Hashes of configs, settings and instructions, which must not confirm a guess at a password in them."""

from collections.abc import Callable

from collectors.analysis.secrets.configs import guessable_values
from collectors.analysis.secrets.contents import masked_sha256
from collectors.formats.document import Document
from collectors.host.artifacts import hash_now
from collectors.host.files import Files
from collectors.host.hashing import CHUNK_BYTES
from collectors.host.resolver import Entry
from collectors.model import Artifact

Read = Callable[[Files, Entry], Document]

_UNREAD = ("", False)


def masked_artifact(
    files: Files, entry: Entry, read: Read | None = None, is_prose: bool = False
) -> tuple[Artifact | None, bool]:
    """Returns the file as an artifact, and whether its hash is masked.

    `detail` says so, so it cannot wait for `sha256`. `read` parses a file that may hold launches or hooks.
    """
    if not files.should_judge() or entry.size > files.limits.hashed_bytes:
        return files.artifact(entry), False
    digest, is_masked = files.derive(entry, _hash, read, is_prose) or _UNREAD
    return (Artifact(entry.path, entry.stamp, digest) if digest else None), is_masked


def script_hash(files: Files, entry: Entry) -> str:
    """Returns what stands for a script in a fingerprint. Code that cannot be read must not pass for approved code."""
    artifact, _ = masked_artifact(files, entry, is_prose=True)
    return (artifact and hash_now(files, artifact)) or f"unread {entry.status.st_ctime_ns}"


def _hash(files: Files, entry: Entry, read: Read | None, is_prose: bool) -> tuple[str, bool]:
    values = guessable_values(read(files, entry).value, files.reading.heartbeat) if read else ()
    version = f"{entry.path} {entry.status.st_ctime_ns}".encode(errors="replace")
    if entry.size <= min(CHUNK_BYTES, files.limits.parsed_bytes):
        content = files.read(entry)
        return _UNREAD if content is None else masked_sha256([content], is_prose, version, values)
    with files.stream(entry) as stream:
        if not stream:
            return _UNREAD

        def next_chunk() -> bytes:
            files.reading.heartbeat()
            return stream.read(min(CHUNK_BYTES, entry.size - stream.tell()))

        try:
            return masked_sha256(iter(next_chunk, b""), is_prose, version, values)
        except OSError:
            files.report("not_scanned", entry.path, "not hashed: it failed while being read")
            return _UNREAD
