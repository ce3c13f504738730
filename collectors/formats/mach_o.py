"""The signer that a macOS program names. A few small reads find it, whatever the program's size.

https://github.com/apple-oss-distributions/xnu/blob/main/osfmk/kern/cs_blobs.h
"""

import re
import struct
from typing import BinaryIO

from collectors.formats.sections import mach_o_commands, read_at

NO_TEAM = "none"
"""For a program that is unsigned, signed ad hoc or Apple's own."""

_DIRECTORY = struct.Struct(">I4xI8xI24xI")
_MAX_SLOTS = 64
_MAX_NAME_BYTES = 256
_LC_CODE_SIGNATURE = 0x1D
_CONTAINER_MAGIC, _DIRECTORY_MAGIC = 0xFADE0CC0, 0xFADE0C02
_FIRST_WITH_TEAM = 0x20200
_SIGNING_ID = re.compile(rb"[0-9A-Z]{10}:[\x20-\x7e]{1,255}")


def signing_id(stream: BinaryIO) -> str:
    """`TEAM:id` or `NO_TEAM`, and empty for anything that is no 64-bit Mach-O program."""
    try:
        for start, command in mach_o_commands(stream, _LC_CODE_SIGNATURE):
            (offset,) = struct.unpack_from("<8xI", command)
            return (offset and _signer(stream, start + offset)) or NO_TEAM
    except (struct.error, OSError):
        return ""
    return NO_TEAM


def _signer(stream: BinaryIO, start: int) -> str:
    magic, count = struct.unpack(">I4xI", read_at(stream, start, 12))
    slots = dict(struct.iter_unpack(">II", stream.read(8 * min(count, _MAX_SLOTS))))
    if magic != _CONTAINER_MAGIC or 0 not in slots:
        return ""
    directory = start + slots[0]
    magic, version, name_at, team_at = _DIRECTORY.unpack(read_at(stream, directory, _DIRECTORY.size))
    if magic != _DIRECTORY_MAGIC or version < _FIRST_WITH_TEAM or not team_at:
        return ""
    parts = (read_at(stream, directory + at, _MAX_NAME_BYTES).partition(b"\0")[0] for at in (team_at, name_at))
    found = _SIGNING_ID.fullmatch(b":".join(parts))
    return found[0].decode() if found else ""
