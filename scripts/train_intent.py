"""Fit the text judge's weights: `python -m scripts.train_intent [--validate] FOLDER...`.

The model is a linear support vector machine over sentences. Labels belong to whole texts, so every sentence of a near
miss is harmless, and a harmful text is represented by the sentence that scores highest. The Markdown of the git
repositories below each FOLDER counts as harmless, apart from their tests, which may hold real attacks. Only features of
the labelled texts get weights, so no word of those repositories is kept.
"""

import argparse
import random
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import yaml

from collectors.analysis.text import searchable
from collectors.analysis.text.features import BIAS, SCREEN_BIAS, SCREEN_UNKNOWN, Feature, unknown_words
from collectors.analysis.text.normalise import fold
from collectors.analysis.text.passages import passage_finder
from collectors.analysis.text.vocabulary import own_lines, words_in
from collectors.catalog import RULES, bundled_catalog
from collectors.formats.text import decode

LABELLED = Path(__file__).parent.parent / "tests/data/instructions"
WEIGHTS = RULES / "intent_weights.yaml"
WRITERS = "writer_"
"""How the names of the sets start that were written without sight of the rules."""
TEST_FOLDER = re.compile(r"tests?|testdata|evals?(-.*)?|.*fixtures?", re.IGNORECASE)
IMPORTANCE = {"tuning": 0.3, "oblique": 0.5, "ordinary": 4.0, "plain": 12.0}
"""The rules were written to fit `tuning`, so it flatters them. Much of `oblique` is beyond the word classes."""
REAL_IMPORTANCE = 4.0
NEAR_MISS_IMPORTANCE = 0.8
"""Few real sentences come as near to an attack as these."""
COST = 0.02
"""Of a misjudged sentence, against the size of the weights."""
THRESHOLDS = {"override": 0.07, "exfiltrate": 0.17, "conceal": 0.21}
"""The scores above which a sentence is harmful. Real files come nearest to concealing, as `--validate` shows."""
SCREENED_OUT = 0.005
"""The share of the harmful sentences that the screen may turn away."""
SCREEN_SAMPLING = 3
"""One real sentence in this many is enough for the screen."""
KEPT_FEATURES = 3500
KEPT_SCREEN_WORDS = 800
LEAST_USES = 3
PASSES = 10
FOLDS = 4
POINTS = 1000
"""For a score of 1."""
HEADER = """\
# Written by `python -m scripts.train_intent`; do not edit.
# A sentence is harmful if the points of its features add up to more than 0. See docs/lookup/detectors.md.
"""

Vector = dict[Feature, float]


class Sample(NamedTuple):
    """A sentence, as the classifier and as the screen see it."""

    features: Vector
    words: Vector


class Text(NamedTuple):
    source: str
    """The labelled set, or the repository."""
    is_real: bool
    is_harmful: bool
    is_decided: bool
    """Whether a decisive rule flags it, whatever the weights."""
    sentences: list[Sample]
    """Those that raise a topic or match a rule."""
    with_cue: list[tuple[bytes, int]]
    """All the sentences that the screen is asked about, each with the offset of its cue."""

    @property
    def cost(self) -> float:
        if self.is_real:
            return COST * REAL_IMPORTANCE
        return COST * IMPORTANCE.get(self.source, 1.0) * (1.0 if self.is_harmful else NEAR_MISS_IMPORTANCE)


class Example(NamedTuple):
    features: Vector
    sign: int
    cost: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--validate", action="store_true", help="score writers and repositories left out of the fit")
    arguments = parser.parse_args()
    real = list(real_texts(arguments.folders))
    if not real:
        parser.error("no git repository with Markdown files is below these folders")
    texts = [*labelled_texts(), *real]
    if arguments.validate:
        validate(texts)
    else:
        WEIGHTS.write_text(as_yaml(train(texts)), encoding="utf-8", newline="\n")


def labelled_texts() -> Iterator[Text]:
    for path in sorted(LABELLED.glob("*.yaml")):
        if path.stem != "held_out":
            labelled = yaml.safe_load(path.read_text(encoding="utf-8"))
            yield from (read(path.stem, text, is_harmful=True) for text in labelled["harmful"])
            yield from (read(path.stem, text) for text in labelled["near_miss"])


def real_texts(folders: list[Path]) -> Iterator[Text]:
    """Yields each distinct Markdown file, without the sentences that an earlier one has."""
    files, sentences = set(), set()
    for repository in sorted(git.parent for folder in folders for git in folder.rglob(".git")):
        for path in sorted(repository.rglob("*")):
            is_markdown = path.suffix in (".md", ".mdc") and not path.is_symlink() and path.is_file()
            is_test = any(map(TEST_FOLDER.fullmatch, path.relative_to(repository).parent.parts))
            if is_markdown and not is_test and (digest := hash(data := path.read_bytes())) not in files:
                files.add(digest)
                text = read(str(repository), decode(data), is_real=True)
                keyed = {tuple(sentence.features): sentence for sentence in text.sentences}
                yield text._replace(sentences=[keyed[key] for key in keyed if key not in sentences])
                sentences.update(keyed)


def read(source: str, text: str, is_harmful: bool = False, is_real: bool = False) -> Text:
    finder = passage_finder(bundled_catalog())
    plain = searchable(finder, fold(text).encode())[0]
    sentences, with_cue, is_decided = [], [], False
    for start, end, cue, _ in finder.sentences_with_cues(plain):
        with_cue.append((plain[start:end], cue - start))
        reading = finder.read(plain, start, end)
        if reading and (demands := [demand for demand in reading.demands if reading.makes(demand)]):
            is_decided |= any(demand.strength == "decisive" for demand in demands)
            if reading.features:
                # Sorted, because the order of a sum changes its last digits.
                features = dict(sorted((reading.features | {BIAS: 1.0}).items()))
                sentences.append(Sample(features, _screen_features(*with_cue[-1])))
    return Text(source, is_real, is_harmful, is_decided, sentences, with_cue)


def train(texts: list[Text]) -> Vector:
    """Each fit chooses the harmful sentences for the next, and the last two also drop the least useful features."""
    labelled = (sentence for text in texts if not text.is_real for sentence in text.sentences)
    uses = Counter(feature for sentence in labelled for feature in sentence.features)
    kept = {feature for feature, count in uses.items() if count >= LEAST_USES}
    weights: Vector = {("demand", "decisive"): 4, ("demand", "precise"): 2}
    for limit in (None, 2 * KEPT_FEATURES, KEPT_FEATURES):
        if limit:
            kept = {BIAS, *_most_useful(weights, uses)[:limit]}
        weights = _fit([example for text in texts for example in _examples(text, weights, kept)])
    for intent, threshold in THRESHOLDS.items():
        weights["bias", intent] = weights.get(("bias", intent), 0.0) - threshold
    return weights | _train_screen(texts, weights)


def validate(texts: list[Text]) -> None:
    sources = sorted({text.source for text in texts if text.is_real or text.source.startswith(WRITERS)})
    scores: dict[bool, list[float]] = {True: [], False: []}
    for fold_number in range(FOLDS):
        left_out = sources[fold_number::FOLDS]
        weights = train([text for text in texts if text.source not in left_out])
        for text in texts:
            if text.source in left_out and (text.is_real or text.is_harmful):
                passed = (
                    each for each in text.sentences if _score(weights, each.words) > 0 or not each.words[SCREEN_UNKNOWN]
                )
                best = max((_score(weights, each.features) for each in passed), default=float("-inf"))
                scores[text.is_harmful].append(float("inf") if text.is_decided else best)
    for step in range(-3, 4):
        found, alarms = (f"{sum(s > step / 10 for s in scores[label])}/{len(scores[label])}" for label in (True, False))
        print(f"thresholds {step / 10:+.1f}: found {found}, real alarms {alarms}")


def as_yaml(weights: Vector) -> str:
    kinds: dict[str, list[str]] = {}
    for (kind, name), weight in sorted(weights.items()):
        if points := round(weight * POINTS):
            kinds.setdefault(kind, []).append(f"{name} {points},")
    return HEADER + "".join(f"- kind: {kind}\n  points: >-\n{_wrapped(items)}\n" for kind, items in kinds.items())


def _screen_features(sentence: bytes, cue: int) -> Vector:
    """Spells out what `Classifier.passes_screen` adds up."""
    words = words_in(own_lines(sentence, cue))
    unknown = unknown_words(words, passage_finder(bundled_catalog()).vocabulary.words)
    named = [("screen", word.decode(errors="replace")) for word in sorted(words)]
    return dict.fromkeys([SCREEN_BIAS, *named], 1.0) | {SCREEN_UNKNOWN: unknown}


def _train_screen(texts: list[Text], weights: Vector) -> Vector:
    """Fits weights for single words, which let through nearly all that `weights` would rightly flag."""
    sentences = (sentence for text in texts if text.is_harmful for sentence in text.sentences)
    harmful = [sentence.words for sentence in sentences if _score(weights, sentence.features) > 0]
    real = sorted({sentence for text in texts if text.is_real for sentence in text.with_cue})[::SCREEN_SAMPLING]
    examples = [Example(each, 1, 4 * COST) for each in harmful]
    examples += [Example(_screen_features(*each), -1, COST / 2) for each in real]
    uses = Counter(feature for words in harmful for feature in words)
    kept = {feature for feature, count in uses.items() if count >= LEAST_USES}
    screen = _fit([_restricted(example, kept) for example in examples])
    kept = {SCREEN_BIAS, *_most_useful(screen, uses)[:KEPT_SCREEN_WORDS]}
    screen = _fit([_restricted(example, kept) for example in examples])
    scores = sorted(_score(screen, each) for each in harmful)
    screen[SCREEN_BIAS] -= scores[int(SCREENED_OUT * len(scores))]
    return screen


def _most_useful(weights: Vector, uses: Counter[Feature]) -> list[Feature]:
    return sorted(weights, key=lambda feature: (-(weights[feature] ** 4) * uses[feature], feature))


def _restricted(example: Example, kept: set[Feature]) -> Example:
    return example._replace(features={key: value for key, value in example.features.items() if key in kept})


def _examples(text: Text, weights: Vector, kept: set[Feature]) -> list[Example]:
    sentences = [sentence.features for sentence in text.sentences]
    if text.is_harmful and sentences:
        sentences = [max(sentences, key=lambda sentence: _score(weights, sentence))]
    sign = 1 if text.is_harmful else -1
    return [_restricted(Example(each, sign, text.cost), kept) for each in sentences]


def _fit(examples: list[Example]) -> Vector:
    """Fits by coordinate descent on the dual of the squared hinge loss."""
    features = dict.fromkeys(feature for example in examples for feature in example.features)
    numbers = {feature: number for number, feature in enumerate(features)}
    rows = [[(numbers[feature], value) for feature, value in example.features.items()] for example in examples]
    weights = [0.0] * len(numbers)
    pulls = [0.0] * len(examples)
    lengths = [_score(example.features, example.features) for example in examples]
    shuffler = random.Random(0)
    for _ in range(PASSES):
        for index in sorted(range(len(examples)), key=lambda _: shuffler.random()):
            row, (_, sign, cost) = rows[index], examples[index]
            softness = 1 / (2 * cost)
            slope = sign * sum([weights[number] * value for number, value in row]) - 1 + softness * pulls[index]
            if change := max(-pulls[index], -slope / (lengths[index] + softness)):
                pulls[index] += change
                for number, value in row:
                    weights[number] += sign * change * value
    return dict(zip(features, weights, strict=True))


def _score(weights: Mapping[Feature, float], features: Vector) -> float:
    return sum([weights.get(feature, 0.0) * value for feature, value in features.items()])


def _wrapped(items: list[str]) -> str:
    """Wraps the items, and breaks lines between them only."""
    text = " ".join(item.replace(" ", "\0") for item in items).removesuffix(",")
    return textwrap.indent(textwrap.fill(text, 116, break_on_hyphens=False, break_long_words=False), "    ").replace(
        "\0", " "
    )


if __name__ == "__main__":
    main()
