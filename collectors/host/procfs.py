"""Reads Linux's `/proc`, where a file or a link may be gone at any moment. See proc(5)."""

import os
import struct


def link_at(path: str) -> str:
    try:
        return os.readlink(path)
    except OSError:
        return ""


def text_at(path: str) -> str:
    """Returns one of the kernel's files, which is empty once its process has ended."""
    try:
        with open(path, "rb", buffering=0) as file:
            return os.fsdecode(file.readall())
    except OSError:
        return ""


def packed_address(written: str) -> bytes:
    """The kernel writes an IP address as 32-bit words in hexadecimal, in the machine's byte order."""
    return b"".join(struct.pack("=I", int(written[n : n + 8], 16)) for n in range(0, len(written), 8))
