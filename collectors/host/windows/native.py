"""The kernel's file calls. Unlike Win32's, they open a name relative to an open folder."""

import ctypes
import errno
import struct
import sys
from collections.abc import Iterator
from typing import NamedTuple

assert sys.platform == "win32"

DIRECTORY, REPARSE_POINT = 0x10, 0x400

_SYNCHRONIZE, _SHARE_EVERYTHING = 0x100000, 0x7
_SYNCHRONOUS, _BACKUP_INTENT, _OPEN_REPARSE_POINT, _NO_RECALL = 0x20, 0x4000, 0x200000, 0x400000
_CASE_INSENSITIVE, _DONT_REPARSE = 0x40, 0x1000
_BASIC_INFORMATION, _TAG_INFORMATION, _FULL_LISTING, _OWNER_AND_DACL = 4, 35, 2, 0x5
_GET_REPARSE_POINT, _DRIVE_REMOTE, _EXPOSE_PLACEHOLDERS = 0x900A8, 4, 2
_BUFFER_TOO_SMALL, _NO_MORE_FILES, _NO_SUCH_FILE = 0xC0000023, 0x80000006, 0xC000000F
_SHARING_VIOLATION, _DELETE_PENDING = 0xC0000043, 0xC0000056
_BAD_NAME_ERRORS = (123, 161)  # ERROR_INVALID_NAME, ERROR_BAD_PATHNAME
_LISTING_BYTES, _REPARSE_BYTES, _LONGEST_NAME_BYTES = 16 << 10, 16 << 10, 0xFFFE
_EPOCH = 116_444_736_000_000_000  # 1970, in steps of 100 ns since 1601

_ntdll, _kernel32 = ctypes.WinDLL("ntdll"), ctypes.WinDLL("kernel32", use_last_error=True)
_Handle, _IoStatus = ctypes.c_void_p, ctypes.c_size_t * 2
# ctypes makes an array's class anew, as a cycle, unless something keeps it.
_FactsBuffer, _ListingBuffer = ctypes.c_char * 56, ctypes.c_char * _LISTING_BYTES


class Facts(NamedTuple):
    attributes: int
    tag: int
    volume: int
    file_id: int
    size: int
    written_ns: int
    changed_ns: int
    """0 on FAT, which keeps none."""


class Name(NamedTuple):
    name: str
    attributes: int
    tag: int


class _UnicodeString(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("capacity", ctypes.c_ushort), ("text", ctypes.c_char_p))


class _ObjectAttributes(ctypes.Structure):
    _fields_ = (
        ("length", ctypes.c_ulong),
        ("root", _Handle),
        ("name", ctypes.POINTER(_UnicodeString)),
        ("attributes", ctypes.c_ulong),
        ("security_descriptor", ctypes.c_void_p),
        ("quality_of_service", ctypes.c_void_p),
    )


def open_name(parent: int | None, name: str, access: int, through_filters: bool = False) -> int:
    """It never follows a link, recalls a placeholder or keeps others from writing or deleting.

    `through_filters` lets the driver that owns a reparse point supply the file's content.
    """
    lookup = _CASE_INSENSITIVE | (_DONT_REPARSE if through_filters else 0)
    options = _SYNCHRONOUS | _BACKUP_INTENT | _NO_RECALL | (0 if through_filters else _OPEN_REPARSE_POINT)
    what = _ObjectAttributes(ctypes.sizeof(_ObjectAttributes), parent, ctypes.pointer(_unicode(name)), lookup)
    handle, access = _Handle(), access | _SYNCHRONIZE
    _check(_ntdll.NtOpenFile(ctypes.byref(handle), access, ctypes.byref(what), _IoStatus(), _SHARE_EVERYTHING, options))
    return handle.value or 0


def close(handle: int) -> None:
    _ntdll.NtClose(_Handle(handle))


def facts(handle: int) -> Facts:
    buffer = _FactsBuffer()
    _check(_ntdll.NtQueryInformationFile(_Handle(handle), _IoStatus(), buffer, 40, _BASIC_INFORMATION))
    written, changed, attributes = struct.unpack_from("<16xqqI", buffer)
    tag = 0
    if attributes & REPARSE_POINT:
        _check(_ntdll.NtQueryInformationFile(_Handle(handle), _IoStatus(), buffer, 8, _TAG_INFORMATION))
        (tag,) = struct.unpack_from("<4xI", buffer)
    if not _kernel32.GetFileInformationByHandle(_Handle(handle), buffer):
        raise ctypes.WinError(ctypes.get_last_error())
    volume, size_high, size_low, id_high, id_low = struct.unpack_from("<28xIII4xII", buffer)
    times = (written - _EPOCH) * 100, changed and (changed - _EPOCH) * 100
    return Facts(attributes, tag, volume, id_high << 32 | id_low, size_high << 32 | size_low, *times)


def names(handle: int, only: str = "") -> Iterator[Name]:
    """Yields what a folder holds. A handle keeps the `only` of its first listing, which matches short names too."""
    buffer, restart = _ListingBuffer(), True
    pattern = ctypes.byref(_unicode(only)) if only else None
    while True:
        status = _ntdll.NtQueryDirectoryFile(
            _Handle(handle), None, None, None, _IoStatus(), buffer, len(buffer), _FULL_LISTING, False, pattern, restart
        )
        if status & 0xFFFFFFFF in (_NO_MORE_FILES, _NO_SUCH_FILE):
            return
        _check(status)
        yield from _listed_names(buffer.raw)
        restart = False


def reparse_data(handle: int) -> bytes:
    buffer, done = ctypes.create_string_buffer(_REPARSE_BYTES), _IoStatus()
    call = _ntdll.NtFsControlFile
    _check(call(_Handle(handle), None, None, None, done, _GET_REPARSE_POINT, None, 0, buffer, len(buffer)))
    return buffer.raw[: done[1]]


def security_descriptor(handle: int) -> bytes:
    size, status = ctypes.c_ulong(512), _BUFFER_TOO_SMALL
    while status & 0xFFFFFFFF == _BUFFER_TOO_SMALL:
        buffer = ctypes.create_string_buffer(size.value)
        status = _ntdll.NtQuerySecurityObject(_Handle(handle), _OWNER_AND_DACL, buffer, len(buffer), ctypes.byref(size))
    _check(status)
    return buffer.raw


def is_network_drive(drive: str) -> bool:
    return bool(_kernel32.GetDriveTypeW(drive + "\\") == _DRIVE_REMOTE)


def expose_placeholders() -> None:
    """Windows 10 disguises cloud placeholders as ordinary files for programs that do not ask."""
    if set_mode := getattr(_ntdll, "RtlSetProcessPlaceholderCompatibilityMode", None):
        set_mode(_EXPOSE_PLACEHOLDERS)


def _listed_names(content: bytes) -> Iterator[Name]:
    """Parses FILE_FULL_DIR_INFORMATION records. That of a reparse point has its tag in place of the size of its EAs."""
    offset, step = 0, 1
    while step:
        step, attributes, length, tag = struct.unpack_from("<I52xIII", content, offset)
        name = content[offset + 68 : offset + 68 + length].decode("utf-16-le", "surrogatepass")
        if name not in (".", ".."):
            yield Name(name, attributes, tag if attributes & REPARSE_POINT else 0)
        offset += step


def _unicode(text: str) -> _UnicodeString:
    encoded = text.encode("utf-16-le", "surrogatepass")
    if len(encoded) > _LONGEST_NAME_BYTES:
        raise OSError(errno.ENAMETOOLONG, "the name is too long")
    return _UnicodeString(len(encoded), len(encoded), encoded)


def _check(status: int) -> None:
    if status >= 0:
        return
    # Win32 reports both of these as a lack of permission.
    if status & 0xFFFFFFFF == _SHARING_VIOLATION:
        raise OSError(errno.EBUSY, "another program has locked it")
    if status & 0xFFFFFFFF == _DELETE_PENDING:
        raise FileNotFoundError(errno.ENOENT, "it is being deleted")
    code = _ntdll.RtlNtStatusToDosError(status)
    # Python turns every code that it does not know into EINVAL, which would pass for a missing file.
    if ctypes.WinError(code).errno == errno.EINVAL and code not in _BAD_NAME_ERRORS:
        raise OSError(errno.EIO, f"Windows error {code}")
    raise ctypes.WinError(code)  # In a variable, it would form a cycle with this frame.
