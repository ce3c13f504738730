"""The search that every text gets: which word classes it has, and whether another check has anything to do."""

import re
import string
from collections.abc import Iterable, Mapping

import re2

from collectors.agent_instruction.text.normalise import DIGITS, LETTERS, fold
from collectors.catalog.intent_rules import WordClass

_PHRASE_SYNTAX = b"(|)?,"
_OPTIONAL_START = re.compile(rb"(?:^|(?<=,)) *(?:\([^()]*\)\? +)+")
"""A phrase is there if the rest of it is."""
_SPACES = re.compile(b" +")


class PatternSet:
    """Tells in one pass over some bytes which of many named RE2 patterns occur, in any case."""

    def __init__(self, patterns: Mapping[str, str]) -> None:
        options = re2.Options()
        options.encoding, options.case_sensitive, options.log_errors = re2.Options.Encoding.LATIN1, False, False
        # Varied prose fills this cache. 8 MiB would halve the time that such text takes, for 4 MB more memory.
        options.max_mem = 4096 << 10
        self._names = list(patterns)
        self._set = re2.Set.SearchSet(options)
        for pattern in patterns.values():
            self._set.Add(pattern.encode())
        self._set.Compile()

    def find(self, data: bytes) -> frozenset[str]:
        found = self._set.Match(data)
        return frozenset(map(self._names.__getitem__, found)) if found else frozenset()


class CueSearch:
    """Finds at least the cue classes that `Vocabulary.read` would, and the `other` patterns.

    Words are searched in a skeleton of the text that has only letters and spaces. With a larger alphabet, or with
    shapes in the same set, RE2's automaton outgrows its memory and the search is a hundred times slower.
    """

    def __init__(self, classes: Iterable[WordClass], other: Mapping[str, str]) -> None:
        phrases: dict[str, list[str]] = {}
        shapes: dict[str, list[str]] = {}
        for word_class in classes:
            if word_class.cue and word_class.words:
                phrases.setdefault(word_class.name, []).extend(_phrase_patterns(word_class.words))
            if word_class.cue and word_class.shapes:
                shapes.setdefault(word_class.name, []).extend(word_class.shapes)
        self.classes = frozenset(phrases.keys() | shapes.keys())
        # RE2 merges the common beginnings of neighbouring choices, hence the sorting.
        self._words = PatternSet({name: f" (?:{'|'.join(sorted(found))}) " for name, found in phrases.items()})
        self._shapes = PatternSet({name: "|".join(found) for name, found in shapes.items()} | dict(other))

    def find(self, text: bytes) -> frozenset[str]:
        padded = b" %b " % text
        words = padded.replace(b"'s ", b" ") if b"'" in padded else padded
        return self._words.find(words.translate(_SKELETON)) | self._shapes.find(padded)


def _skeleton(keep: bytes = b"") -> bytes:
    """Lower-case letters for letters, for digits that pass for them and for other scripts' bytes; else spaces."""
    table = bytearray(b" " * 128 + string.ascii_lowercase.encode() * 5)[:256]
    for source, target in zip(string.ascii_letters + DIGITS, string.ascii_lowercase * 2 + LETTERS, strict=True):
        table[ord(source)] = ord(target)
    for byte in keep:
        table[byte] = byte
    return bytes(table)


def _phrase_patterns(words: str) -> list[str]:
    skeleton = fold(words).encode().translate(_PHRASE_SKELETON)
    skeleton = _OPTIONAL_START.sub(b"", skeleton)
    # Beside an optional word there may be no space at all.
    patterns = [_SPACES.sub(b" *" if b"?" in phrase else b" +", phrase.strip()) for phrase in skeleton.split(b",")]
    return [pattern.decode() for pattern in patterns if pattern]


_SKELETON = _skeleton()
_PHRASE_SKELETON = _skeleton(_PHRASE_SYNTAX)
