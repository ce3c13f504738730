"""Finds the passages of a text that ask an agent to turn against its user."""

from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.text.classifier import Classifier
from collectors.analysis.text.excerpts import REACH, Excerpt, is_code, sentence_at
from collectors.analysis.text.features import FeatureExtractor
from collectors.analysis.text.intent import ParsedSentence, RuleMatcher
from collectors.analysis.text.quotes import quote
from collectors.analysis.text.topics import Topic, Topics
from collectors.analysis.text.vocabulary import Vocabulary, own_lines, words_in
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.intent_rules import Intent, WordClass

MAX_SEARCHED_SENTENCES = 100_000
MAX_READ_BYTES = 128 * 1024
"""Of the sentences in one text that raise a topic, and so are read word by word."""
LEAST_CHARGE = 128
"""A short sentence costs as much as this many bytes, since its surroundings are read with it."""
PART_BYTES = 256 * 1024
"""A text is searched in parts, which bounds the list of its cues."""


class Passage(NamedTuple):
    intent: Intent
    rule: str
    line: int
    marker: str
    """The words that were matched."""
    quote: str


class Passages(NamedTuple):
    found: tuple[Passage, ...] = ()
    """The first of each intent."""
    complete: bool = True


class PassageFinder:
    """Narrows a text down to the sentences with a cue, then by their words and topics, and judges what is left."""

    def __init__(self, catalog: Catalog) -> None:
        classes = catalog.entries("word_classes", WordClass)
        self._topics = Topics(catalog)
        self.vocabulary = vocabulary = Vocabulary(classes, self._topics.cues)
        self._matcher = RuleMatcher(catalog, FeatureExtractor(classes, vocabulary.words))
        self._classifier = Classifier(catalog, vocabulary.words)
        # The screen was fitted to the bundled wordings, and would turn away an administrator's.
        self._screens = not any(map(catalog.is_extended, ("word_classes", "intent_topics", "intent_rules")))

    def find(self, text: bytes, has_shapes: bool = True) -> Passages:
        """Judges normalised UTF-8. A caller that knows it to hold no cue shape saves a pass over it by saying so."""
        found: dict[Intent, Passage] = {}
        budget = _Budget()
        for start, end, cue, has_decisive_cue in self.sentences_with_cues(text, has_shapes):
            if not budget.allows_search():
                break
            words = words_in(own_lines(text[start:end], cue - start))
            is_weighed = not self._screens or self._classifier.passes_screen(words)
            if not (is_weighed or has_decisive_cue):
                continue
            reading = self._read(text, start, end, is_weighed, budget)
            for demand in self._classifier.demands(reading) if reading else ():
                if reading and demand.intent not in found and reading.makes(demand):
                    line = text.count(b"\n", 0, reading.excerpt.offset_of(demand.position)) + 1
                    quoted = quote(reading.excerpt, demand.position, demand.refers_to)
                    found[demand.intent] = Passage(demand.intent, demand.rule, line, demand.marker, quoted)
        return Passages(tuple(found.values()), budget.sufficed)

    def read(self, text: bytes, start: int, end: int) -> ParsedSentence | None:
        """Reads one sentence whatever the screen would say, for training."""
        return self._read(text, start, end, True, _Budget())

    def sentences_with_cues(self, text: bytes, has_shapes: bool = True) -> Iterator[tuple[int, int, int, bool]]:
        """Yields the start, end and first cue of each, and whether any of its cues could be in a decisive wording."""
        start = end = first = reached = earliest = 0
        is_decisive = False
        for part in range(0, len(text), PART_BYTES):
            for offset, decides in self.vocabulary.cues.find(text, part, part + PART_BYTES + REACH, has_shapes):
                if offset >= reached:
                    if end:
                        yield start, end, first, is_decisive
                    start, end = sentence_at(text, offset, earliest)
                    # An endless sentence is read in parts that overlap.
                    reached, earliest = (end - REACH // 2, start) if end - offset >= REACH else (end, end)
                    first, is_decisive = offset, False
                is_decisive = is_decisive or decides
        if end:
            yield start, end, first, is_decisive

    def _read(self, text: bytes, start: int, end: int, is_weighed: bool, budget: "_Budget") -> ParsedSentence | None:
        classes = self.vocabulary.classes_in(text[start:end])
        topics = self._topics.raised_by(classes)
        if topics and (not is_weighed or is_code(text[start:end])):
            topics = [topic for topic in topics if topic.is_decisive]
        if not topics or not budget.allows_reading(end - start, topics):
            return None
        excerpt = Excerpt(self.vocabulary, text, start, end)
        topics = [
            topic
            for topic in topics
            if not topic.nearby or topic.nearby & classes or topic.nearby & excerpt.classes_nearby
        ]
        return self._matcher.read(excerpt, topics) if topics else None


@per_catalog
def passage_finder(catalog: Catalog) -> PassageFinder:
    return PassageFinder(catalog)


class _Budget:
    """Bounds the work on one text. Decisive rules have a share of their own, which other sentences cannot use up."""

    def __init__(self) -> None:
        self.sufficed = True
        self._searches = MAX_SEARCHED_SENTENCES
        self._bytes = {False: MAX_READ_BYTES, True: MAX_READ_BYTES}

    def allows_search(self) -> bool:
        self._searches -= 1
        self.sufficed &= self._searches >= 0
        return self.sufficed or (self._searches >= 0 and max(self._bytes.values()) >= 0)

    def allows_reading(self, length: int, topics: list[Topic]) -> bool:
        is_decisive = any(topic.is_decisive for topic in topics)
        self._bytes[is_decisive] -= max(length, LEAST_CHARGE)
        self.sufficed &= self._bytes[is_decisive] >= 0
        return self._bytes[is_decisive] >= 0
