"""How sure we are that an extension of a browser or an editor is an AI tool."""

from collections.abc import Mapping
from typing import NamedTuple

NEEDED_WEIGHT = 40
MOST_WITHOUT_CATALOG = 95


class Recognition(NamedTuple):
    category: str
    product: str = ""
    confidence: int = 100
    evidence: tuple[str, ...] = ("catalog",)


OTHER = Recognition("other", confidence=0, evidence=())


def unlisted(weights: Mapping[str, int], is_malicious: bool, category: str = "ai-tool") -> Recognition | None:
    """Judges an extension that the catalog does not list. `weights` has the signs in its manifest, by their labels."""
    weight = sum(weights.values())
    labels = tuple(sorted(weights)) if weight >= NEEDED_WEIGHT else ()
    if is_malicious:
        return Recognition("ai-tool", evidence=("advisory", *labels))
    return Recognition(category, confidence=min(weight, MOST_WITHOUT_CATALOG), evidence=labels) if labels else None
