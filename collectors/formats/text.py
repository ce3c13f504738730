"""Bytes to text, whichever editor or shell wrote them."""

import io
import json
import re
from collections.abc import Iterator

MAX_LINE_CHARACTERS = 1 << 20

_ASCII_WORDS = re.compile(rb"[A-Za-z]{2} [!-~]{1,40} [!-~]{2}")


def decode(data: bytes) -> str:
    """Drops a leading byte order mark and replaces bad bytes. The text can take four times the data's memory."""
    return data.decode(json.detect_encoding(data), "replace")


def as_utf8(text: str, data: bytes) -> bytes:
    """Returns the UTF-8 of a text that was decoded from `data`, which is nearly always those very bytes."""
    is_same = json.detect_encoding(data) == "utf-8" and "\ufffd" not in text
    return data if is_same else text.encode(errors="replace")


def both_readings(data: bytes) -> bytes:
    """Returns the data, unless it starts like UTF-16 or UTF-32 and yet holds words in UTF-8.

    Programs then disagree on what it says, so the result is UTF-8 that holds what each of them would read.
    """
    if json.detect_encoding(data).startswith("utf-8") or not _ASCII_WORDS.search(data):
        return data
    plain = data.decode(errors="ignore").replace("\0", "")
    return f"{plain}\n{decode(data)}".encode(errors="replace")


def lines_of(data: bytes) -> Iterator[str]:
    """The lines one at a time, without their endings, in little memory. A very long one comes as several."""
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace")
    while line := text.readline(MAX_LINE_CHARACTERS):
        yield line.removesuffix("\n")


def mentions(data: bytes, word: str) -> bool:
    """Whether the text may hold an ASCII word, found without decoding it. UTF-16 and UTF-32 only add zero bytes."""
    return word.encode() in data.replace(b"\0", b"")
