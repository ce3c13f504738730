"""The block between two `---` lines that opens a Markdown file. It is meant to be YAML, and often is not."""

import functools
import re
import textwrap

from collectors.formats import parse
from collectors.formats.document import Document
from collectors.formats.lines import Keys
from collectors.formats.text import decode
from collectors.formats.values import as_map
from collectors.model import Problem

MAX_CHARACTERS = 256 * 1024
MAX_FIELDS = 500

_OPENING = re.compile(r"\s{0,64}---[ \t]{0,64}\n")
_CLOSING = re.compile(r"\n(?:---|\.\.\.)[ \t]{0,64}(?:\n|\Z)")
_FIELD = re.compile(r"^([A-Za-z_][\w.-]{0,100}+)[ \t]{0,8}:(?!//)", re.MULTILINE)
_PLAIN_FIELD = re.compile(
    r"""( ++)?([^\W\d][\w-]*+):(?: ++(?:([^\W\d_].*)|("[^"\\]*+"|'[^']*+')"""
    r"|\[([A-Za-z][\w-]*+(?:, [A-Za-z][\w-]*+)*+)\]))?"
)
_WORDS_FOR_CONSTANTS = frozenset(("true", "false", "null"))


def parse_front_matter(data: bytes, max_depth: int = 200) -> Document:
    """A mapping, empty if there is no front matter. Invalid YAML is no problem: such a field stays text.

    Clients do the same with `description: Use when: ...` and `globs: **/*`. Lines count from the top of the file.
    """
    if b"-" not in data[:80]:
        return Document({})
    if (end := data.find(b"\n---\n", 80)) > 0:  # The text below the block need not be decoded.
        data = data[: end + 5]
    text = decode(data[: 4 * MAX_CHARACTERS]).replace("\r\n", "\n").replace("\r", "\n")
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end() - 1, MAX_CHARACTERS)
    if not opening or not closing:
        is_cut = opening and len(text) > MAX_CHARACTERS
        return Document({}, problem=Problem("too_large", detail="its front matter does not end") if is_cut else None)
    block = "\n" * opening[0].count("\n") + text[opening.end() : closing.start()]
    if (fields := _plain_fields(block)) is not None:
        return Document(fields, block, None, functools.partial(_line_of, block))
    document = parse(block.encode(), "yaml", max_depth)
    if document.problem is None and isinstance(document.value, dict):
        return document
    if document.problem and document.problem.reason != "parse_error":
        return document._replace(value=as_map(document.value))
    return Document(_separate_fields(block, max_depth), block, None, functools.partial(_line_of, block))


def _plain_fields(block: str) -> dict[str, object] | None:
    """Reads the common case without a YAML parser: lines of `key: value`, at most one level deep."""
    fields: dict[str, object] = {}
    parent, nested, margin = "", fields, ""
    for line in filter(None, block.split("\n")):
        if not (line.isprintable() and (field := _PLAIN_FIELD.fullmatch(line.rstrip(" ")))):
            return None
        indent, key, words, quoted, listed = field.groups()
        members = listed.split(", ") if listed else [words or ""]
        if (indent and not parent) or " #" in line or not _WORDS_FOR_CONSTANTS.isdisjoint(map(str.lower, members)):
            return None
        value = members if listed else words or (quoted and quoted[1:-1])
        if not indent:
            fields[key], parent, nested, margin = value, key if value is None else "", {}, ""
        elif indent != (margin := margin or indent) or ": " in members[0] or members[0].endswith(":"):
            return None
        else:
            fields[parent], nested[key] = nested, value
    return fields


def _separate_fields(block: str, max_depth: int) -> dict[str, object]:
    """Read each top-level field alone, so that a bad one costs only its own structure."""
    pieces = _FIELD.split(block, MAX_FIELDS)
    fields: dict[str, object] = {}
    for key, source in zip(pieces[1::2], pieces[2::2], strict=True):
        first, _, rest = source.partition("\n")
        document = parse(f"field: {source}".encode(), "yaml", max_depth)
        if document.problem and first.strip():
            fields[key] = _unquoted(f"{first.strip()}\n{textwrap.dedent(rest)}".strip())
        else:
            fields[key] = as_map(document.value).get("field")
    return fields


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text


def _line_of(block: str, keys: Keys) -> int:
    field = next((field for field in _FIELD.finditer(block) if keys and field[1] == keys[0]), None)
    return block.count("\n", 0, field.start()) + 1 if field else 0
