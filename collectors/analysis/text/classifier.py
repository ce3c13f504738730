"""Decides whether a sentence is harmful, by adding up the catalog's weights for its features."""

from itertools import repeat

from collectors.analysis.text.features import BIAS, SCREEN_BIAS, SCREEN_UNKNOWN, Feature, unknown_words
from collectors.analysis.text.intent import Demand, ParsedSentence
from collectors.catalog import Catalog
from collectors.catalog.intent_rules import IntentWeights

_RANKS = {"decisive": 0, "precise": 0, "loose": 1, "topic": 2}


class Classifier:
    def __init__(self, catalog: Catalog, known_words: set[bytes]) -> None:
        self._known_words = known_words
        self._points: dict[str, dict[str, int]] = {}
        for entry in catalog.entries("intent_weights", IntentWeights):
            own = self._points.setdefault(entry.kind, {})
            for name, points in entry.by_name().items():
                own[name] = own.get(name, 0) + points
        self._screen = {word.encode(): points for word, points in self._points.pop("screen", {}).items()}
        self._screen_bias = self._score({SCREEN_BIAS: 1.0})
        self._screen_unknown = self._score({SCREEN_UNKNOWN: 1.0})

    def passes_screen(self, words: set[bytes]) -> bool:
        """Tells from a sentence's words alone whether it is worth weighing, which costs fifty times as much."""
        # The classes have words of other languages, which are too rare in training to earn points.
        if words <= self._known_words:
            return True
        points = self._screen_bias + sum(map(self._screen.get, words, repeat(0)))
        # Most sentences fail with their first unknown word, and need no count.
        may_pass = points + self._screen_unknown >= 0
        return may_pass and points + unknown_words(words, self._known_words) * self._screen_unknown >= 0

    def demands(self, reading: ParsedSentence) -> list[Demand]:
        """Returns what a harmful sentence asks for, by its surest wordings."""
        if not reading.features or self._score(reading.features | {BIAS: 1.0}) <= 0:
            return [demand for demand in reading.demands if demand.strength == "decisive"]
        best = min(_RANKS[demand.strength] for demand in reading.demands)
        surest = [demand for demand in reading.demands if _RANKS[demand.strength] == best]
        return surest if best < _RANKS["topic"] else surest[:1]

    def _score(self, features: dict[Feature, float]) -> float:
        return sum([self._points.get(kind, {}).get(name, 0) * value for (kind, name), value in features.items()])
