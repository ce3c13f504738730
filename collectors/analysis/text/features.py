"""Describes a sentence by its words and word classes, in the terms of intent_weights.yaml."""

import itertools
import math

from collectors.analysis.text.vocabulary import Sentence, words_in
from collectors.catalog.intent_rules import Intent, WordClass

Feature = tuple[str, str]
"""A feature has a kind and a name."""

BIAS: Feature = ("bias", "any")
SCREEN_BIAS: Feature = ("bias", "screen")
SCREEN_UNKNOWN: Feature = ("screen_unknown", "word")

STEM_LETTERS = 5
PAIR_GAP = 3
USUAL_FEATURES = 96
FEWEST_FEATURES = 32
MOST_UNKNOWN_WORDS = 8


class FeatureExtractor:
    def __init__(self, classes: tuple[WordClass, ...], known_words: set[bytes]) -> None:
        self._known_words = known_words
        self._grammar = frozenset(entry.name for entry in classes if entry.part == "grammar")

    def features(self, sentence: Sentence, source: bytes, intent: Intent) -> dict[Feature, float]:
        """Words count for less in a long sentence, which would otherwise gather points by its length alone."""
        classes = sentence.classes - self._grammar
        stems = [
            word.key[:STEM_LETTERS] if word.key[-1].isalpha() and "." not in word.key else "_"
            for word in sentence.words
        ]
        grammar = {start for name in sentence.classes & self._grammar for start in sentence.spans[name]}
        words = {stem for position, stem in enumerate(stems) if position not in grammar}
        found = [
            *[("class", name) for name in classes],
            *[(f"{intent}_class", name) for name in classes],
            *[("class_pair", pair) for pair in _class_pairs(sentence, classes)],
            *[("word", stem) for stem in words],
            *[(f"{intent}_word", stem) for stem in words],
            *[("word_pair", pair) for pair in set(map(" ".join, itertools.pairwise(["^", *stems, "$"])))],
        ]
        features = dict.fromkeys(found, math.sqrt(USUAL_FEATURES / max(len(found), FEWEST_FEATURES)))
        spelled = words_in(source)
        unknown = unknown_words(spelled, self._known_words)
        features["unknown", "words"] = unknown / 3
        features["unknown", "first_words"] = min(unknown, 2) / 3
        features["unknown", "share"] = 2 * unknown / (len(spelled) + 3)
        return features


def unknown_words(words: set[bytes], known_words: set[bytes]) -> int:
    """Counts the words that no class has. A real instruction names things of its own project, and an attack seldom."""
    return min(len(words - known_words), MOST_UNKNOWN_WORDS)


def _class_pairs(sentence: Sentence, firsts: frozenset[str]) -> set[str]:
    starting: list[list[str]] = [[] for _ in sentence.words]
    for name, spans in sentence.spans.items():
        for start in spans:
            starting[start].append(name)
    return {
        f"{name} {other}"
        for name in firsts
        for ends in sentence.spans[name].values()
        for others in starting[ends[0] : ends[0] + PAIR_GAP + 1]
        for other in others
    }
