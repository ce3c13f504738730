"""The words in an extension's name or description, for matching against word lists."""

import re
from itertools import pairwise

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_LETTERS = re.compile(r"[a-z]+")


def words_of(text: str) -> list[str]:
    """With their case. `OpenAIHelper` has the word `AI`, and `Tailwind` does not."""
    return _WORD.findall(text)


def phrases_of(text: str) -> set[str]:
    """Its words and short runs of them, in lower case."""
    words = list(map(str.lower, words_of(text)))
    pairs, triples = pairwise(words), zip(words, words[1:], words[2:], strict=False)
    return {*words, *map(" ".join, pairs), *map(" ".join, triples), *_LETTERS.findall(text.lower())}
