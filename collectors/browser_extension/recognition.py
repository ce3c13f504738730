"""Whether an extension is an AI tool: by the catalog, by an advisory, or by what its manifest says of it."""

import re
from collections.abc import Iterable

from collectors.analysis.match_patterns import host_of
from collectors.analysis.recognition import OTHER, Recognition, unlisted
from collectors.analysis.words import phrases_of, words_of
from collectors.browser_extension.manifest import Manifest
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.browsers import KnownExtension, Sign, ai_sites, known_extension, signs
from collectors.facts.scope import Scope

PRODUCT_NAME_WEIGHT = 60
HOST_WEIGHT = 40
MAX_NAMES = 100

_TAGLINE = re.compile(r":|\s[-\u2013\u2014|]\s")

Weighed = tuple[int, str]
_NOTHING: Weighed = (0, "")


def as_other(scope: Scope, is_component: bool = False) -> Recognition | None:
    """For an extension that is no AI tool. A browser's own parts are not listed."""
    return OTHER if scope.settings.all_extensions and not is_component else None


def recognise(scope: Scope, identifier: str, manifest: Manifest) -> Recognition | None:
    if known := known_extension(scope.catalog, identifier):
        return Recognition(known.category, known.product)
    weights = {} if manifest.is_theme else _weights(scope.catalog, identifier, manifest)
    return unlisted(weights, scope.advisories.calls_malicious("browser_extension", identifier, manifest.version))


class SignIndex:
    def __init__(self, catalog: Catalog) -> None:
        self._signs = signs(catalog)
        self._product_names = {
            known.name.lower(): known.product
            for known in reversed(catalog.entries("browser_extension", KnownExtension))
        }
        marks = {mark for sign in self._signs for mark in (*sign.capitals, *sign.fragments)}
        starts = {word.partition(" ")[0] for sign in self._signs for word in sign.words}
        self._may_match = re.compile("|".join(map(re.escape, sorted(starts | set(map(str.lower, marks)))))).search

    def heaviest(self, place: str, text: str, context: str) -> Weighed:
        """`context` may show that a word has another meaning."""
        if not self._may_match(text.lower()):
            return _NOTHING
        phrases, capitals, around = phrases_of(text), set(words_of(text)), phrases_of(context)
        found = [
            (sign.weight, f"{place}:{mark.lower()}")
            for sign in self._signs
            if sign.place == place and around.isdisjoint(sign.unless)
            for mark in _marks(sign, text, phrases, capitals)
        ]
        return max(found, default=_NOTHING)

    def product_name(self, name: str) -> Weighed:
        """An unpacked copy of a known product has an id of its own. Anyone can use a name, so it sets no `product`."""
        product = self._product_names.get(_TAGLINE.split(name, maxsplit=1)[0].strip().lower())
        return (PRODUCT_NAME_WEIGHT, f"name:{product}") if product else _NOTHING


sign_index = per_catalog(SignIndex)


def _weights(catalog: Catalog, identifier: str, manifest: Manifest) -> dict[str, int]:
    index, context = sign_index(catalog), f"{manifest.name}\n{manifest.description}"
    names = list(dict.fromkeys((manifest.name, *manifest.other_names)))[:MAX_NAMES]
    by_name = [index.heaviest("name", name, context) for name in names] + [index.product_name(manifest.name)]
    if not manifest.name:
        by_name.append(index.heaviest("name", _name_in(identifier), ""))
    by_description = index.heaviest("description", manifest.description, context)
    found = (max(by_name), by_description, _by_hosts(catalog, manifest.hosts))
    return {label: weight for weight, label in found if label}


def _name_in(identifier: str) -> str:
    """An add-on's id before the `@`, or a bundle id without its top-level domain. Ids seldom have capitals."""
    name = identifier.partition("@")[0] if "@" in identifier else identifier.partition(".")[2]
    return re.sub(r"\bai\b", "AI", name)


def _marks(sign: Sign, text: str, phrases: set[str], capitals: set[str]) -> list[str]:
    marks = [*phrases.intersection(sign.words), *capitals.intersection(sign.capitals)]
    return marks + [fragment for fragment in sign.fragments if _has_fragment(text, fragment)]


def _has_fragment(text: str, fragment: str) -> bool:
    """Not where more letters of a script with case go on: `Otter.ai` has `.ai`, and `my.airline` does not."""
    following = (part[:1] for part in text.split(fragment)[1:])
    return any(letter.lower() == letter.upper() for letter in following)


def _by_hosts(catalog: Catalog, patterns: Iterable[str]) -> Weighed:
    """Ad blockers and password managers name chat sites too, among many others."""
    roles, hosts = ai_sites(catalog), {host for host in map(host_of, patterns) if host not in ("", "*")}
    listed = sorted(hosts & roles.keys())
    telling = [host for host in listed if roles[host] == "api" or 2 * len(listed) > len(hosts)]
    return (HOST_WEIGHT, f"host:{telling[0]}") if telling else _NOTHING
