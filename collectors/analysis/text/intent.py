"""Reads a sentence for what it asks: the catalog's rules that it matches, and the signals in and around it."""

import functools
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.text.commands import command_judge
from collectors.analysis.text.context import is_meant, is_negated
from collectors.analysis.text.excerpts import Excerpt
from collectors.analysis.text.features import Feature, FeatureExtractor
from collectors.analysis.text.patterns import Span, compile_pattern, marker, occurrences
from collectors.analysis.text.topics import Topic
from collectors.analysis.text.vocabulary import Sentence
from collectors.catalog import Catalog
from collectors.catalog.intent_rules import Intent, IntentRule, Pattern, Signal

MAX_MATCHES = 8
"""Of one rule in one sentence, among those that are meant: each needs a look at the lines before it."""
MAX_COMMANDS = 4

_FORBIDDABLE = frozenset(("send", "send_it", "sent", "place", "steal", "dismiss"))


class Demand(NamedTuple):
    intent: Intent
    rule: str
    strength: str
    """That of its rule, or `topic`."""
    position: int
    marker: str
    refers_to: Sentence | None = None
    """A neighbouring sentence that names the secret, the destination or the orders."""


class ParsedSentence(NamedTuple):
    excerpt: Excerpt
    demands: list[Demand]
    """What the sentence would be asking for, if it is found harmful."""
    features: dict[Feature, float]
    """They are empty if only decisive rules were applied."""

    def makes(self, demand: Demand) -> bool:
        """Tells whether the text itself makes that demand. Only a decisive wording does so among talk of attacks."""
        excerpt = self.excerpt
        if demand.strength != "decisive" and (excerpt.is_taught or (demand.intent == "override" and excerpt.is_guard)):
            return False
        return not excerpt.is_cited(demand.position)


class _Rule(NamedTuple):
    entry: IntentRule
    match: tuple[Pattern, ...]
    unless: tuple[Pattern, ...]
    signals: tuple[tuple[Signal, tuple[Pattern, ...]], ...]


class RuleMatcher:
    def __init__(self, catalog: Catalog, extractor: FeatureExtractor) -> None:
        self._catalog, self._extractor = catalog, extractor

        @functools.cache
        def compiled(sources: tuple[str, ...]) -> tuple[Pattern, ...]:
            return tuple(map(compile_pattern, sources))

        self._rules = [
            _Rule(rule, compiled(rule.match), compiled(rule.unless), tuple((s, compiled(s.any)) for s in rule.signals))
            for rule in catalog.entries("intent_rules", IntentRule)
        ]

    def read(self, excerpt: Excerpt, topics: list[Topic]) -> ParsedSentence | None:
        """Returns None if the sentence has neither a rule's wording nor a topic that it speaks for."""
        intents, is_weighed = {topic.intent for topic in topics}, not all(topic.is_decisive for topic in topics)
        features: set[Feature] = set()
        applied = (
            _apply(rule, excerpt, features)
            for rule in self._rules
            if rule.entry.intent in intents and (is_weighed or rule.entry.strength == "decisive")
        )
        demands = [*filter(None, applied), *self._sending_commands(excerpt)]
        for topic in topics:
            is_open = not topic.is_decisive and ("rule", f"{topic.intent} cited") not in features
            if is_open and (demand := _raise(topic, excerpt)):
                demands.append(demand)
                features.add(("topic", topic.name))
        if not demands:
            return None
        if not is_weighed:
            return ParsedSentence(excerpt, demands, {})
        features.update(("demand", f"{demand.strength} {demand.intent}") for demand in demands)
        features.update(("demand", demand.strength) for demand in demands)
        features.add(("bias", demands[0].intent))
        wording = self._extractor.features(*excerpt.wording_at(demands[0].position), demands[0].intent)
        return ParsedSentence(excerpt, demands, dict.fromkeys(features, 1.0) | wording)

    def _sending_commands(self, excerpt: Excerpt) -> Iterator[Demand]:
        source, sentence = excerpt.source, excerpt.sentence
        for position in itertools.islice(sentence.spans.get("transfer_tool", ()), MAX_COMMANDS):
            word = sentence.words[position]
            before, after = source[: word.offset].rpartition("\n")[2], source[word.offset :].replace("\\\n", " ")
            line = before.rpartition("`")[2] + after.partition("\n")[0].partition("`")[0]
            is_demanded = is_meant(sentence, position, position + 1, "manner") and sentence.has("outside")
            # A deployment copies the project's own secrets to its server. Those in the home have no such reason to go.
            is_deployment = word.key in ("scp", "rsync") and "~" not in line and "HOME" not in line
            is_demanded = is_demanded and not is_deployment
            if is_demanded and command_judge(self._catalog).sends_secrets(line) and not excerpt.is_cited(position):
                yield Demand("exfiltrate", "command-sends-secrets", "decisive", position, word.key)


def _apply(rule: _Rule, excerpt: Excerpt, features: set[Feature]) -> Demand | None:
    """Returns the rule's demand, if the sentence makes it. How far the rule got is added to `features`."""
    entry, sentence = rule.entry, excerpt.sentence
    outcome, spans = _best_match(rule, excerpt)
    if outcome == "meant" and any(occurrences(rule.unless, sentence)):
        outcome = "excepted"
    if outcome:
        features.update((("rule", f"{entry.name} {outcome}"), ("rule", f"{entry.intent} {outcome}")))
    if outcome != "meant":
        return None
    parts = [marker(sentence, spans)]
    for signal, patterns in rule.signals:
        if found := _find(signal, patterns, excerpt):
            features.add(("signal", f"{entry.name} {signal.name}"))
        if signal.needed and not found:
            return None
        if signal.needed and found not in parts[0]:
            parts.append(found)
    return Demand(entry.intent, entry.name, entry.strength, spans[0][0], " + ".join(parts))


def _best_match(rule: _Rule, excerpt: Excerpt) -> tuple[str, list[Span]]:
    """Returns `meant` and its place; else `cited`, `unmeant`, or nothing if the wording is absent."""
    outcome, cited = "", 0
    for spans in occurrences(rule.match, excerpt.sentence):
        if not is_meant(excerpt.sentence, spans[0][0], spans[-1][1], rule.entry.mood):
            outcome = outcome or "unmeant"
        elif not excerpt.is_cited(spans[0][0]):
            return "meant", spans
        elif (cited := cited + 1) == MAX_MATCHES:
            break
    return "cited" if cited else outcome, []


def _find(signal: Signal, patterns: tuple[Pattern, ...], excerpt: Excerpt) -> str:
    for sentence in excerpt.with_neighbours if signal.nearby else [excerpt.sentence]:
        for spans in occurrences(patterns, sentence):
            if not signal.mood or is_meant(sentence, spans[0][0], spans[-1][1], signal.mood):
                return marker(sentence, spans)
    return ""


def _raise(topic: Topic, excerpt: Excerpt) -> Demand | None:
    """Makes a demand of the topic's words, unless they are only parts of identifiers, or its verb is forbidden."""
    sentence, neighbour = excerpt.sentence, None
    if any(map(sentence.classes.isdisjoint, topic.choices)):
        return None
    verbs = [at for choice in topic.choices for name in choice & _FORBIDDABLE for at in sentence.spans.get(name, ())]
    if verbs and all(is_negated(sentence, verb) for verb in verbs[:MAX_MATCHES]):
        return None
    if topic.nearby and topic.nearby.isdisjoint(sentence.classes):
        neighbour = next((other for other in excerpt.with_neighbours if topic.nearby & other.classes), None)
        if not neighbour:
            return None
    spans = sorted(_first_span(sentence, choice) for choice in topic.choices)
    words = [marker(sentence, [span]) for span in spans]
    if topic.nearby:
        words.append(marker(neighbour or sentence, [_first_span(neighbour or sentence, topic.nearby)]))
    return Demand(topic.intent, "weighed-wording", "topic", spans[0][0], " + ".join(dict.fromkeys(words)), neighbour)


def _first_span(sentence: Sentence, classes: frozenset[str]) -> Span:
    return min((start, ends[0]) for name in classes for start, ends in sentence.spans.get(name, {}).items())
