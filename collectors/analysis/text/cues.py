"""The searches that every text gets: where its cue phrases are, and which of some patterns occur at all."""

import bisect
import itertools
import re
from collections.abc import Iterable, Mapping
from typing import Any

import re2
from ahocorasick_rs import BytesAhoCorasick, Implementation

SET_BYTES = 3 << 19
"""A set's DFA starts afresh when it reaches this size. Most of its states are needed once, so that costs little."""

_POSSESSIVE = re.compile(b"'s ")  # It splits twice as fast as `bytes.split`.


class PatternSet:
    """Tells in one pass over some bytes which of many named RE2 patterns occur, in any case."""

    def __init__(self, patterns: Mapping[str, str]) -> None:
        self._names = list(patterns)
        self._set = re2.Set.SearchSet(_options(SET_BYTES))
        for pattern in patterns.values():
            self._set.Add(pattern.encode())
        self._set.Compile()

    def find(self, data: bytes) -> frozenset[str]:
        found = self._set.Match(data)
        return frozenset(map(self._names.__getitem__, found)) if found else frozenset()


class CueSearch:
    """Finds the places of some phrases and RE2 shapes, and tells those that decisive rules need from the others."""

    def __init__(self, phrases: Mapping[bytes, bool], shapes: Iterable[str], letters: bytes) -> None:
        """`phrases` says of each whether it is decisive, and `letters` is the table that spelled them."""
        self._letters, self._is_decisive = letters, bytes(phrases.values())
        # A DFA would save a twentieth of a scan's time, and take 5 MB more.
        self._phrases = BytesAhoCorasick(phrases, implementation=Implementation.ContiguousNFA)
        self.shape_pattern = "|".join(shapes)
        self._shapes = compiled(self.shape_pattern)

    def find(self, text: bytes, start: int, end: int, has_shapes: bool) -> list[tuple[int, int]]:
        """Returns each offset in that part of the text, in order, with 1 for a shape or a decisive phrase."""
        part = b" %b " % text[start:end]
        # Phrases are spelled without a final 's, so each one before a hit moves it by two bytes.
        pieces = _POSSESSIVE.split(part)
        ends = list(itertools.accumulate(len(piece) + 1 for piece in pieces))
        hits = self._phrases.find_matches_as_indexes(b" ".join(pieces).translate(self._letters), overlapping=True)
        cues = [(start + at + 2 * bisect.bisect(ends, at + 1), self._is_decisive[number]) for number, at, _ in hits]
        if has_shapes:
            cues += [(start + hit.start(), 1) for hit in self._shapes.finditer(part)]
        return sorted(cues)


def compiled(pattern: str) -> Any:
    """Returns an RE2 pattern for bytes, in any case."""
    return re2.compile(pattern.encode(), _options(4 << 20))


def _options(max_mem: int) -> re2.Options:
    options = re2.Options()
    options.encoding, options.case_sensitive, options.log_errors = re2.Options.Encoding.LATIN1, False, False
    options.max_mem, options.never_capture = max_mem, True
    return options
