"""JSON, JSONC and JSON5. Plain JSON takes the standard library's parser, and all else goes to `json_recovery`."""

import json
import re

from collectors.formats.document import MAX_JSON_VALUES, Document
from collectors.formats.lines import Keys, LineCounter
from collectors.lazy import lazy

_DECODER = json.JSONDecoder()
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{},'))
_QUOTED = re.compile(rb'"[^"]*+"')
_MEMBER = re.compile(r'[\s,]*+(?:("(?:[^"\\]++|\\.)*+")\s*+:\s*+)?')

_Span = tuple[int, int, int]
"""Where a member and its value begin, and an offset at or past its end."""


def parse_json(text: str, max_depth: int) -> Document:
    if _surely_within_limits(text, max_depth):
        try:
            return Document(_DECODER.decode(text), text, None, _PlainLines(text))
        except (ValueError, RecursionError):
            pass
    from collectors.formats.json_recovery import recover_json

    return recover_json(text, max_depth)


def _surely_within_limits(text: str, max_depth: int) -> bool:
    """Exact for plain JSON, without a Python step for each value. Other text fails to decode anyway."""
    if len(text) <= MAX_JSON_VALUES and text.count("[") + text.count("{") <= max_depth:
        return True
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(_SQUARE, _NOT_STRUCTURE).replace(b'""', b"")
    if structure.count(b'"') > 2 * MAX_JSON_VALUES:
        return False
    structure = _QUOTED.sub(b"", structure)
    if structure.count(b",") + structure.count(b"[") > MAX_JSON_VALUES or len(structure) > 2 * MAX_JSON_VALUES:
        return False
    brackets = structure.replace(b",", b"")
    for _ in range(max_depth):
        outer = brackets.replace(b"[]", b"")
        if len(outer) in (0, len(brackets)):
            return not outer
        brackets = outer
    return False


class _PlainLines:
    """Lists the members of only those containers that are asked about, skipping their values at the C parser's pace."""

    def __init__(self, text: str) -> None:
        self._text, self._line_at = text, LineCounter(text)
        self._containers: dict[int, dict[str | int, _Span]] = {}
        self._firsts: dict[tuple[int, str | int], _Span | None] = {}

    def __call__(self, keys: Keys) -> int:
        place, start, end = None, self._root, len(self._text)
        for key in keys:
            members = self._containers.get(start)
            span = members.get(key) if members else self._first(start, end, key) or self._members(start).get(key)
            if not span:
                return 0
            place, start, end = span
        return 0 if place is None else self._line_at(place)

    @lazy
    def _root(self) -> int:
        return len(self._text) - len(self._text.lstrip())

    def _first(self, start: int, end: int, key: str | int) -> _Span | None:
        """The usual case, which skips no value: the key opens its object, and no later one can replace it."""
        if (start, key) not in self._firsts:
            text = self._text
            member = _MEMBER.match(text, start + 1) if text[start] == "{" else None
            if not member or member[1] != f'"{key}"' or "\\" in member[1]:
                return None
            is_alone = text.find(member[1], member.end(), end) < 0
            self._firsts[start, key] = (member.start(1), member.end(), end) if is_alone else None
        return self._firsts[start, key]

    def _members(self, start: int) -> dict[str | int, _Span]:
        if start in self._containers:
            return self._containers[start]
        text, offset = self._text, start + 1
        members = self._containers[start] = {}
        while (
            text[start] in "[{" and (member := _MEMBER.match(text, offset)) and text[value := member.end()] not in "]}"
        ):
            offset = _DECODER.scan_once(text, value)[1]  # type: ignore[attr-defined]
            if name := member[1]:
                members[json.loads(name) if "\\" in name else name[1:-1]] = member.start(1), value, offset
            else:
                members[len(members)] = value, value, offset
        return members
