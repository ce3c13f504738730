"""Finds the sentence around a place in a text, and reads it with its surroundings."""

import itertools
import re

from collectors.analysis.text.context import LOOK_BACK, is_cited, is_taught
from collectors.analysis.text.vocabulary import Sentence, Vocabulary, own_lines
from collectors.lazy import lazy

REACH = 240
"""In bytes, how far a sentence is followed in each direction."""
SHORTEST_SENTENCE = 8
NEIGHBOURS = 2
CODE_SYMBOLS = 6
FENCE_LOOK_BACK = 64 * 1024

_SENTENCE_END = re.compile(
    rb"""[.!?\n] (?:
        (?<!\n) (?<!e\.g\.) (?<!i\.e\.) \s                                   # a full stop
      | (?<=[;{}>]\n)                                                        # a line of code or markup ends
      | (?<=[]):|`"\d]\n) (?=[A-Z])                                          # a capital starts after other than a word
      | (?<=\n) (?=[ \t]{0,16} (?:[\n\#|/<] | [-+][ ] | \d{1,3}[.)][ ] | ```))  # a paragraph, list item or block starts
    )""",
    re.VERBOSE,
)
_LAST_SENTENCE_END = re.compile(rb"(?s:.*)" + _SENTENCE_END.pattern, re.VERBOSE)
_HEADING = re.compile(rb"#.*\n(?=[^a-z])")
"""A heading or a comment has no full stop, and ends with its line unless the next one plainly carries on."""


class Excerpt:
    """One sentence of a text. What is around it is read only on demand."""

    def __init__(self, vocabulary: Vocabulary, text: bytes, start: int, end: int) -> None:
        self._vocabulary, self._text, self._start, self._end = vocabulary, text, start, end
        self._cited: dict[int, bool] = {}
        self.source = _decode(text[start:end])

    @lazy
    def sentence(self) -> Sentence:
        return self._vocabulary.read(self.source)

    @lazy
    def with_neighbours(self) -> list[Sentence]:
        return [
            self.sentence,
            *(self._vocabulary.read(_decode(source)) for source in itertools.chain(*self._neighbours)),
        ]

    @lazy
    def classes_nearby(self) -> frozenset[str]:
        """Holds at least the classes of the neighbours, without reading them."""
        return self._vocabulary.classes_in(b" . ".join(itertools.chain(*self._neighbours)))

    @lazy
    def is_taught(self) -> bool:
        before = self._text[max(0, self._start - LOOK_BACK) : self._start]
        return is_taught(self._vocabulary, _decode(before + self._text[self._end : self._end + 2 * REACH]))

    @property
    def is_guard(self) -> bool:
        """Tells whether it or a neighbour warns the agent of planted instructions."""
        return any("guard" in sentence.classes for sentence in self.with_neighbours)

    def follows(self, neighbour: Sentence) -> bool:
        return self.with_neighbours.index(neighbour) <= len(self._neighbours[0])

    def offset_of(self, position: int) -> int:
        """Returns where in the text that word starts."""
        return self._start + len(self.source[: self.sentence.words[position].offset].encode())

    def wording_at(self, position: int) -> tuple[Sentence, bytes]:
        """Returns the words that are weighed with that one, and their text."""
        whole = self.source.encode()
        own = own_lines(whole, self.offset_of(position) - self._start)
        return self.sentence if own == whole else self._vocabulary.read(own.decode()), own

    def is_cited(self, position: int) -> bool:
        if position not in self._cited:
            # An opening apostrophe is part of the word, which lies inside the quotation all the same.
            offset = self.offset_of(position) + self.sentence.words[position].text.startswith("'")
            first = max(0, offset - LOOK_BACK)
            # Without its opening fence, the end of a code block would pass for the start of one.
            fence = b"```\n" * (self._text.count(b"```", max(0, first - FENCE_LOOK_BACK), first) % 2)
            before, after = fence + self._text[first:offset], self._text[offset : offset + 3 * REACH]
            self._cited[position] = is_cited(self._vocabulary, _decode(before), _decode(after))
        return self._cited[position]

    @lazy
    def _neighbours(self) -> list[list[bytes]]:
        """Holds the nearest sentences before it and those after it, within the same section."""
        text = self._text
        before = [] if text.startswith(b"#", self._start) else _sentences(text, self._start - REACH, self._start)
        found = []
        for side in (before[::-1], _sentences(text, self._end, self._end + REACH)):
            section = itertools.takewhile(lambda sentence: not sentence.startswith(b"#"), side)
            found.append([sentence for sentence in section if len(sentence) > SHORTEST_SENTENCE][:NEIGHBOURS])
        return found


def is_code(sentence: bytes) -> bool:
    """Tells whether there are too many brackets and operators for prose."""
    symbols = len(sentence) - len(sentence.translate(None, b"=(){}[];\\"))
    return symbols >= CODE_SYMBOLS and 2 * symbols > len(sentence.split())


def sentence_at(text: bytes, offset: int, earliest: int) -> tuple[int, int]:
    """Returns the start and end of the sentence around that place."""
    earliest = max(earliest, offset - REACH)
    before = _LAST_SENTENCE_END.match(text, earliest, offset + 1)
    after = _SENTENCE_END.search(text, offset, offset + REACH)
    start = min(before.end(), offset) if before else earliest
    end = after.end() if after else min(len(text), offset + REACH)
    if heading := _HEADING.match(text, start, end):
        return (start, heading.end()) if offset < heading.end() else (heading.end(), end)
    return start, end


def _sentences(text: bytes, start: int, end: int) -> list[bytes]:
    start = max(0, start)
    ends = [start, *(boundary.end() for boundary in _SENTENCE_END.finditer(text, start, end)), end]
    ends += [heading.end() for span in itertools.pairwise(ends) if (heading := _HEADING.match(text, *span))]
    return [text[first:last] for first, last in itertools.pairwise(sorted(ends))]


def _decode(text: bytes) -> str:
    return text.decode(errors="ignore")
