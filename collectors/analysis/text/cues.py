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
# A DFA is twice as fast as an NFA, but its size grows with its alphabet. So the search takes each of these pairs for
# one letter, and its hits are checked afterwards. With these pairs, about one hit in ten is false.
_PAIRS = b"ez tq aj ox ik nv sy rw hu lb dp cg mf".split()
_CODES = {ord(" "): 0} | {letter: code for code, pair in enumerate(_PAIRS, 1) for letter in pair}
_ROUGH = bytes(_CODES.get(byte, 1 + byte % len(_PAIRS)) for byte in range(256))
# If all patterns started with a space, the library would stop its DFA after each word to look for the next one.
# Their second byte is in no text, so they never match.
_OTHER_STARTS = [bytes([code, len(_PAIRS) + 1]) for code in range(1, 5)]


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
        self._phrases, self._letters = phrases, letters
        self._rough_letters = letters.translate(_ROUGH)
        rough = {phrase.translate(_ROUGH) for phrase in phrases}
        self._search = BytesAhoCorasick([*rough, *_OTHER_STARTS], implementation=Implementation.DFA)
        self.shape_pattern = "|".join(shapes)
        self._shapes = compiled(self.shape_pattern)

    def find(self, text: bytes, start: int, end: int, has_shapes: bool) -> list[tuple[int, bool]]:
        """Returns each offset in that part of the text, in order, and whether it is a shape or a decisive phrase."""
        part = b" %b " % text[start:end]
        # Phrases are spelled without a final 's, so each one before a hit moves it by two bytes.
        pieces = _POSSESSIVE.split(part)
        ends = list(itertools.accumulate(len(piece) + 1 for piece in pieces))
        joined, cues = b" ".join(pieces), []
        for _, first, last in self._search.find_matches_as_indexes(joined.translate(self._rough_letters), True):
            if (is_decisive := self._phrases.get(joined[first:last].translate(self._letters))) is not None:
                cues.append((start + first + 2 * bisect.bisect(ends, first + 1), is_decisive))
        if has_shapes:
            cues += [(start + hit.start(), True) for hit in self._shapes.finditer(part)]
        return sorted(cues)


def compiled(pattern: str) -> Any:
    """Returns an RE2 pattern for bytes, in any case."""
    return re2.compile(pattern.encode(), _options(4 << 20))


def _options(max_mem: int) -> re2.Options:
    options = re2.Options()
    options.encoding, options.case_sensitive, options.log_errors = re2.Options.Encoding.LATIN1, False, False
    options.max_mem, options.never_capture = max_mem, True
    return options
