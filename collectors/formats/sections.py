"""Finds a named section of an ELF, Mach-O or PE program. A few small reads do it, whatever the program's size."""

import struct
from collections.abc import Iterator
from typing import BinaryIO

_MAX_TABLE_BYTES = 1 << 20
_MACH_O_64 = b"\xcf\xfa\xed\xfe"
_FIRST_SLICE = {b"\xca\xfe\xba\xbe": struct.Struct(">16xI"), b"\xca\xfe\xba\xbf": struct.Struct(">16xQ")}
_LC_SEGMENT_64 = 0x19

PROGRAM_MAGICS = (b"\x7fELF", b"MZ", _MACH_O_64, *_FIRST_SLICE)

_Section = tuple[bytes, int, int]


def sections_of(stream: BinaryIO) -> dict[bytes, tuple[int, int]]:
    """Returns each section's offset and size, by name. A damaged program, or anything else, has none."""
    try:
        magic = read_at(stream, 0, 4)
        if magic == b"\x7fELF":
            found = _elf(stream)
        elif magic == _MACH_O_64 or magic in _FIRST_SLICE:
            found = _mach_o(stream)
        else:
            found = ((name, offset, size) for name, _, size, offset in pe_headers(stream)[1])
        return {name.partition(b"\0")[0]: (offset, size) for name, offset, size in found}
    except (struct.error, IndexError):
        return {}


def read_at(stream: BinaryIO, offset: int, size: int) -> bytes:
    try:
        stream.seek(offset)
        return stream.read(size)
    except (OSError, OverflowError, ValueError):
        return b""


def _elf(stream: BinaryIO) -> Iterator[_Section]:
    header = read_at(stream, 0, 64)
    order, is_64 = "<" if header[5] == 1 else ">", header[4] == 2
    table_at, count, names_index = struct.unpack_from(order + ("40xQ12xHH" if is_64 else "32xI12xHH"), header)
    entry = struct.Struct(order + ("I20xQQ24x" if is_64 else "I12xII16x"))
    table = list(entry.iter_unpack(read_at(stream, table_at, min(count * entry.size, _MAX_TABLE_BYTES))))
    _, names_at, names_size = table[names_index]
    names = read_at(stream, names_at, min(names_size, _MAX_TABLE_BYTES))
    return ((names[name_at : name_at + 32], offset, size) for name_at, offset, size in table)


def _mach_o(stream: BinaryIO) -> Iterator[_Section]:
    for start, segment in mach_o_commands(stream, _LC_SEGMENT_64):
        for name, size, offset in struct.iter_unpack("<16s24xQI28x", segment[72:]):
            yield name, start + offset, size


def mach_o_commands(stream: BinaryIO, wanted: int) -> Iterator[tuple[int, bytes]]:
    """Yields each load command of that type, after the start that its offsets count from.

    Raises struct.error for anything but a 64-bit Mach-O program.
    """
    head = read_at(stream, 0, 32)
    # The parts of a universal program are built from the same code, so the first stands for all.
    start = _FIRST_SLICE[head[:4]].unpack_from(head)[0] if head[:4] in _FIRST_SLICE else 0
    magic, count, size = struct.unpack("<4s12xII8x", read_at(stream, start, 32))
    if magic != _MACH_O_64:
        raise struct.error("not a 64-bit Mach-O program")
    commands, at = read_at(stream, start + 32, min(size, _MAX_TABLE_BYTES)), 0
    for _ in range(count):
        command, length = struct.unpack_from("<II", commands, at)
        if command == wanted:
            yield start, commands[at : at + length]
        at += max(length, 8)


def pe_headers(stream: BinaryIO) -> tuple[int, list[tuple[bytes, int, int, int]]]:
    """Returns where the optional header lies, and each section's name, address, size and offset."""
    magic, header_at = struct.unpack("<2s58xI", read_at(stream, 0, 64))
    signature, count, optional_size = struct.unpack("<4s2xH12xH2x", read_at(stream, header_at, 24))
    is_program = (magic, signature) == (b"MZ", b"PE\0\0")
    table = read_at(stream, header_at + 24 + optional_size, min(count, 96) * 40) if is_program else b""
    return header_at + 24, list(struct.iter_unpack("<8s4xIII16x", table))
