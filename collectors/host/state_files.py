"""Reads the wanted members of a client's large JSON state file, in bounded memory."""

import os

from collectors import formats
from collectors.formats.document import Document
from collectors.host.file_reader import NO_DOCUMENT, FileReader
from collectors.host.resolver import Entry, refusal

MAX_SHARED_STATE_BYTES = 2 << 20
"""Of what was kept from large state files, which take far longer to read again than any other document."""


def read_state(files: FileReader, entry: Entry, wanted: tuple[str, ...]) -> Document:
    key, states = (entry.real, entry.stamp, wanted), files.reading.states
    document = states.get(key)
    if document is None:
        document = _selected(files, entry, wanted)
        if document.problem and entry.size <= files.limits.parsed_bytes:
            # With the whole text in hand, damage can be repaired. Only one attempt is in memory at a time.
            del document
            document = _whole(files, entry) or _selected(files, entry, wanted)
        if 0 < len(document.text) <= MAX_SHARED_STATE_BYTES:
            if sum(len(kept.text) for kept in (document, *states.values())) > MAX_SHARED_STATE_BYTES:
                states.clear()
            states[key] = document
    files.report_at(entry.path, document.problem)
    return document


def _whole(files: FileReader, entry: Entry) -> Document | None:
    """Returns the parsed JSON file, or None if it reaches a limit."""
    content = files.read_fresh(entry, files.limits.parsed_bytes, whole=True)
    document = formats.parse(content or b"", "json", files.limits.parsed_depth)
    return document if not document.problem or document.problem.reason == "parse_error" else None


def _selected(files: FileReader, entry: Entry, wanted: tuple[str, ...]) -> Document:
    from collectors.formats.json_selection import select_json

    limits = files.limits
    try:
        with files.stream(entry) as stream:
            if stream and os.fstat(stream.fileno()).st_size > limits.state_bytes:
                files.report("too_large", entry.path, f"over {limits.state_bytes} bytes")
            elif stream:
                return select_json(stream, wanted, limits.parsed_bytes, limits.parsed_depth, files.reading.heartbeat)
    except OSError as error:
        files.note_refusal(refusal(error), entry)
    return NO_DOCUMENT
