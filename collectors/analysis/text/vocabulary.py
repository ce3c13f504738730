"""Splits a sentence into words, and marks the phrases that belong to the catalog's word classes."""

import itertools
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation

from collectors.analysis.addresses import stays_on_host, url_host
from collectors.analysis.text.cues import CueSearch, PatternSet
from collectors.analysis.text.normalise import AS_LETTERS, DIGITS, LETTERS, fold
from collectors.catalog.intent_rules import WordClass

_CHUNK = re.compile(r'[^\s,;<>|"()\[\]{}`]+')
_EDGES = "'_~#=+-.:!?/\\&"
_CLAUSE_BREAK = re.compile(r"[,;:|(){}\[\]<>!?#=]|\.\s|\s-|^-|/[/*]")
_EARLIER_LINES = re.compile(rb".*\n(?=[A-Z>_\[])", re.DOTALL)
_LETTERS = bytes(byte if byte > 127 or chr(byte).isalnum() else 32 for byte in range(256)).lower()
_LETTERS = _LETTERS.translate(bytes.maketrans(DIGITS.encode(), LETTERS.encode()))
_PHRASE_LETTERS = b"\0" + _LETTERS[1:]


class Word(NamedTuple):
    key: str
    """The spelling under which the vocabulary knows it."""
    text: str
    offset: int
    lead: str
    """The spaces and punctuation before it."""

    @property
    def opens_clause(self) -> bool:
        if self.lead == " ":
            return False
        return bool(_CLAUSE_BREAK.search(self.lead)) or ("\n" in self.lead and self.text[0].isupper())


class Sentence:
    """Holds words by position, and for each class the spans `start: [end, ...]` of its phrases, longest first."""

    def __init__(self, words: list[Word], spans: dict[str, dict[int, list[int]]]) -> None:
        self.words, self.spans = words, spans
        self.classes = frozenset(spans)

    def ends(self, word_class: str, start: int) -> list[int]:
        return self.spans.get(word_class, {}).get(start, [])

    def start_of(self, word_class: str, end: int) -> int | None:
        """Returns the start of the longest phrase of that class that ends just before word `end`."""
        return next((start for start, ends in self.spans.get(word_class, {}).items() if end in ends), None)

    def starts_by_end(self, word_class: str) -> dict[int, int]:
        """Returns `start_of` for every end at once."""
        return {end: start for start, ends in reversed(self.spans.get(word_class, {}).items()) for end in ends}

    def has(self, word_class: str, start: int = 0, end: int | None = None) -> bool:
        """Tells whether a phrase of that class lies within those words."""
        end = len(self.words) if end is None else end
        return any(first >= start and ends[-1] <= end for first, ends in self.spans.get(word_class, {}).items())


class Vocabulary:
    """Knows which classes each phrase and shape belongs to. `cues` searches whole texts for some of them."""

    def __init__(self, classes: tuple[WordClass, ...], cues: Mapping[str, bool]) -> None:
        """`cues` names the classes to search for, and says of each whether a decisive rule needs it."""
        self.words: set[bytes] = set()
        """All the words of all phrases."""
        self._names: list[str] = []
        """The class of each phrase in the automaton, where a phrase of two classes stands twice."""
        common, parts = (_phrases_of(name, classes) for name in ("common", "cue_part"))
        part_search = BytesAhoCorasick(parts, implementation=Implementation.ContiguousNFA)
        cue_phrases: dict[bytes, bool] = {}
        shapes: dict[str, list[str]] = {}

        def all_phrases() -> Iterator[bytes]:
            # Decisive classes come last, so that they have the last word on a cue that they share.
            for entry in sorted(classes, key=lambda entry: cues.get(entry.name, False)):
                phrases = [] if entry.name == "cue_part" else _spelled_phrases(entry)
                self._names += [entry.name] * len(phrases)
                self.words.update(b"".join(phrases).split())
                for phrase in set(phrases).difference(common) if entry.name in cues else ():
                    found = part_search.find_matches_as_indexes(phrase)
                    cue_phrases[parts[found[0][0]] if found else phrase] = cues[entry.name]
                if entry.shapes:
                    shapes.setdefault(entry.name, []).extend(entry.shapes)
                yield from phrases

        self._phrases = BytesAhoCorasick(all_phrases(), implementation=Implementation.ContiguousNFA)
        self._shapes = PatternSet({name: "|".join(patterns) for name, patterns in shapes.items()})
        self.cues = CueSearch(cue_phrases, (shape for name in cues for shape in shapes.get(name, ())), _LETTERS)

    def classes_in(self, text: bytes) -> frozenset[str]:
        """Returns at least the classes that `read` would find, in a tenth of the time."""
        hits = self._phrases.find_matches_as_indexes(b" %b " % _spelled(text), overlapping=True)
        return self._shapes.find(text).union([self._names[number] for number, _, _ in hits])

    def read(self, text: str) -> Sentence:
        words = _split(text)
        keys = [word.key.encode() for word in words]
        spelled = [key if key.isalpha() else _spelled(key) or b"-" for key in keys]
        # A phrase counts only if it starts and ends where words do, and so not within a path or an identifier.
        offsets = itertools.accumulate((len(word) + 1 for word in spelled), initial=0)
        positions = dict(zip(offsets, itertools.count()))
        spans: dict[str, dict[int, list[int]]] = {}
        for number, first, last in self._phrases.find_matches_as_indexes(b" %b " % b" ".join(spelled), True):
            if first in positions and last - 1 in positions:
                starts = spans.setdefault(self._names[number], {})
                starts.setdefault(positions[first], []).insert(0, positions[last - 1])
        if self._shapes.find(text.encode()):
            for position, word in enumerate(words):
                for name in () if word.text.isalpha() else self._shapes_of(word.text):
                    spans.setdefault(name, {}).setdefault(position, []).append(position + 1)
        return Sentence(words, spans)

    def _shapes_of(self, word: str) -> frozenset[str]:
        names = self._shapes.find(word.encode())
        if "outside" in names and stays_on_host(host_in(word)):
            return names - {"outside"}
        return names


def key_of(word: str) -> str:
    key = word.lower()
    return key if key.isalpha() else key.strip(_EDGES).removesuffix("'s").translate(AS_LETTERS)


def host_in(word: str) -> str:
    """Returns the host that a URL, mail address or `user@host:path` names."""
    return url_host(word if "://" in word else "x://" + word.rpartition("@")[2].partition(":")[0])


def own_lines(sentence: bytes, offset: int) -> bytes:
    """Returns the part of a sentence that goes with the word at that offset.

    A heading or a line of code has no full stop, so earlier lines are left out if a later one starts like a sentence.
    """
    earlier = _EARLIER_LINES.match(sentence, 0, offset + 1)
    return sentence[earlier.end() :] if earlier else sentence


def words_in(text: bytes) -> set[bytes]:
    """Returns the distinct words, spelled as in `Vocabulary.words`."""
    return set(text.translate(_LETTERS).split())


def _spelled(text: bytes) -> bytes:
    """Returns lower-case words with one space between them, and nothing else."""
    return b" ".join(text.replace(b"'s ", b" ").translate(_LETTERS).split())


def _spelled_phrases(word_class: WordClass) -> list[bytes]:
    """Returns each phrase of the class with a space on both sides."""
    spelled = fold(" \0 ".join(word_class.phrases())).encode().replace(b"'s ", b" ").translate(_PHRASE_LETTERS)
    return (b" %b " % b" ".join(spelled.split())).split(b"\0") if spelled.strip() else []


def _phrases_of(name: str, classes: tuple[WordClass, ...]) -> list[bytes]:
    return [phrase for entry in classes if entry.name == name for phrase in _spelled_phrases(entry)]


def _split(text: str) -> list[Word]:
    words, end = [], 0
    for chunk in _CHUNK.finditer(text):
        core, start = chunk[0].rstrip(_EDGES), chunk.start()
        if key := core.lower() if core.isalpha() else key_of(core):
            words.append(Word(key, core, start, text[end:start]))
            end = start + len(core)
    return words
