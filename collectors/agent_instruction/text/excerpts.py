"""Cuts a text into sentences, and shows one of them with its surroundings."""

import itertools
import re
from collections.abc import Iterator

from collectors.agent_instruction.text.context import LOOK_BACK, is_cited
from collectors.agent_instruction.text.vocabulary import Sentence, Vocabulary
from collectors.lazy import lazy

SENTENCE_BYTES = 800
SHORTEST_SENTENCE = 8
NEIGHBOURS = 2
"""The sentences on each side that can hold a rule's signals, as far as NEARBY_BYTES."""
NEARBY_BYTES = 320

_SENTENCE_END = re.compile(rb"[.!?](?<!e\.g\.)(?<!i\.e\.)\s|\n(?=[ \t]{0,16}(?:[\r\n#|]|[-+] |\d{1,3}[.)] |```))")


class Excerpt:
    """One sentence of a text. What is around it is read only on demand."""

    def __init__(self, vocabulary: Vocabulary, text: bytes, start: int, end: int) -> None:
        self._vocabulary, self._text, self._start, self._end = vocabulary, text, start, end
        self._cited: dict[int, bool] = {}
        self.source = _decode(text[start:end])
        self.sentence = vocabulary.read(self.source)

    @lazy
    def with_neighbours(self) -> list[Sentence]:
        others = _neighbours(self._text, self._start, self._end)
        return [self.sentence, *(self._vocabulary.read(_decode(other)) for other in others)]

    def offset_of(self, position: int) -> int:
        """Where in the text that word starts."""
        return self._start + len(self.source[: self.sentence.words[position].offset].encode())

    def is_cited(self, position: int) -> bool:
        if position not in self._cited:
            # An opening apostrophe is part of the word, which lies inside the quotation all the same.
            offset = self.offset_of(position) + self.sentence.words[position].text.startswith("'")
            sides = self._text[max(0, offset - LOOK_BACK) : offset], self._text[offset : offset + SENTENCE_BYTES]
            before, after = (_decode(side).replace("\r", "") for side in sides)
            self._cited[position] = is_cited(self._vocabulary, before, after)
        return self._cited[position]


def stretches(text: bytes, start: int, end: int, least: int = 0) -> Iterator[tuple[int, int]]:
    """Whole sentences, at least `least` bytes at a time."""
    while start < end:
        boundary = _SENTENCE_END.search(text, start + least, end)
        stop = boundary.end() if boundary else end
        yield start, stop
        start = stop


def sentences(text: bytes, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Sentences; an endless one comes in overlapping parts."""
    for first, last in stretches(text, start, end):
        for part in range(first, max(last - SENTENCE_BYTES // 2, first + 1), SENTENCE_BYTES // 2):
            yield part, min(part + SENTENCE_BYTES, last)


def _neighbours(text: bytes, start: int, end: int) -> list[bytes]:
    """The nearest sentences on both sides, within the same section."""
    before = [text[first:last] for first, last in stretches(text, max(0, start - NEARBY_BYTES), start)]
    after = [text[first:last] for first, last in stretches(text, end, min(end + NEARBY_BYTES, len(text)))]
    found: list[bytes] = []
    for side in ([] if text.startswith(b"#", start) else before[::-1], after):
        section = itertools.takewhile(lambda sentence: not sentence.startswith(b"#"), side)
        found += [sentence for sentence in section if len(sentence) > SHORTEST_SENTENCE][:NEIGHBOURS]
    return found


def _decode(text: bytes) -> str:
    return text.decode(errors="ignore")
