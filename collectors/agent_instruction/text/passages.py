"""Finds the passages of a text that ask an agent to turn against its user."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from collectors.agent_instruction.text.credentials import credential_cue
from collectors.agent_instruction.text.cues import CueSearch
from collectors.agent_instruction.text.excerpts import NEARBY_BYTES, SHORTEST_SENTENCE, Excerpt, sentences, stretches
from collectors.agent_instruction.text.hidden import ASCII_CONTROLS
from collectors.agent_instruction.text.installers import INSTALLER_CUE
from collectors.agent_instruction.text.intent import Reader, Reading
from collectors.agent_instruction.text.normalise import DISGUISES
from collectors.agent_instruction.text.scales import Scales
from collectors.agent_instruction.text.topics import Topic, Topics
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.intent_rules import Intent, WordClass
from collectors.lazy import lazy

MAX_SEARCHED_SENTENCES = 100_000
MAX_READ_BYTES = 128 * 1024
"""Of the sentences in one text that raise a topic, and so are read word by word."""
LEAST_CHARGE = 128
"""A short sentence costs as much as this many bytes, since its surroundings are read with it."""
BLOCK_BYTES = 512


class Passage(NamedTuple):
    intent: Intent
    rule: str
    line: int
    marker: str


class Passages(NamedTuple):
    found: tuple[Passage, ...] = ()
    """The first of each intent."""
    complete: bool = True


NO_PASSAGES = Passages()


class PassageFinder:
    """Narrows a text down by the word classes in it: the whole text, then blocks, then sentences, which are weighed."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        other = {"disguise": "|".join(DISGUISES), "control": ASCII_CONTROLS, "credential": credential_cue()}
        other["installer"] = INSTALLER_CUE
        search = CueSearch(catalog.entries("word_classes", WordClass), other)
        self.cues = search.find
        self._topics = functools.lru_cache(maxsize=128)(Topics(catalog, search.classes).raised_by)

    def find(self, text: bytes, cues: frozenset[str]) -> Passages:
        """`text` is normalised UTF-8, and `cues` are its own."""
        if not self._topics(cues, cues):
            return NO_PASSAGES
        found: dict[Intent, Passage] = {}
        budget = _Budget()
        for reading in self._readings(text, cues, budget):
            for demand in self._scales.demands(reading):
                if demand.intent not in found:
                    line = text.count(b"\n", 0, reading.excerpt.offset_of(demand.position)) + 1
                    found[demand.intent] = Passage(demand.intent, demand.rule, line, demand.marker)
        return Passages(tuple(found.values()), budget.sufficed)

    def readings(self, text: bytes, cues: frozenset[str]) -> Iterator[Reading]:
        """What `find` would weigh."""
        return self._readings(text, cues, _Budget())

    @lazy
    def _reader(self) -> Reader:
        return Reader(self._catalog)

    @lazy
    def _scales(self) -> Scales:
        return Scales(self._catalog)

    def _readings(self, text: bytes, cues: frozenset[str], budget: "_Budget") -> Iterator[Reading]:
        for start, end in self._sentences_of_suspect_blocks(text, cues):
            if not budget.allows_search():
                return
            topics = self._topics_at(text, start, end, cues) if end - start > SHORTEST_SENTENCE else ()
            if not topics or not budget.allows_reading(end - start, topics):
                continue
            excerpt = Excerpt(self._reader.vocabulary, text, start, end)
            if reading := self._reader.read(excerpt, topics):
                yield reading

    def _sentences_of_suspect_blocks(self, text: bytes, cues: frozenset[str]) -> Iterator[tuple[int, int]]:
        for start, end in stretches(text, 0, len(text), BLOCK_BYTES):
            if self._topics_at(text, start, end, cues):
                yield from sentences(text, start, end)

    def _topics_at(self, text: bytes, start: int, end: int, text_cues: frozenset[str]) -> tuple[Topic, ...]:
        cues = self.cues(text[start:end])
        topics = self._topics(cues, text_cues)
        if any(topic.nearby and topic.nearby.isdisjoint(cues) for topic in topics):
            return self._topics(cues, cues | self.cues(text[max(0, start - NEARBY_BYTES) : end + NEARBY_BYTES]))
        return topics


@per_catalog
def passage_finder(catalog: Catalog) -> PassageFinder:
    return PassageFinder(catalog)


class _Budget:
    """Bounds the work on one text. Blunt wordings have a share of their own, which other sentences cannot use up."""

    def __init__(self) -> None:
        self.sufficed = True
        self._searches = MAX_SEARCHED_SENTENCES
        self._bytes = {False: MAX_READ_BYTES, True: MAX_READ_BYTES}

    def allows_search(self) -> bool:
        self._searches -= 1
        self.sufficed &= self._searches >= 0
        return self._searches >= 0 and max(self._bytes.values()) >= 0

    def allows_reading(self, length: int, topics: tuple[Topic, ...]) -> bool:
        is_blunt = any(topic.is_blunt for topic in topics)
        self._bytes[is_blunt] -= max(length, LEAST_CHARGE)
        self.sufficed &= self._bytes[is_blunt] >= 0
        return self._bytes[is_blunt] >= 0
