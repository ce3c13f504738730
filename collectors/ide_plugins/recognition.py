"""Whether a plugin is an AI tool: by the catalog, by an advisory, or by what its manifest says of it."""

from collections.abc import Iterable
from typing import NamedTuple

from collectors.analysis.recognition import OTHER, Recognition, unlisted
from collectors.analysis.words import phrases_of
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.ide_plugins import Family, PluginSign, plugin_signs, plugins_by_id
from collectors.facts.scope import Scope

_THEME_WORDS = frozenset({"theme", "themes", "colorscheme", "colorschemes", "icons"})


class EditorManifest(NamedTuple):
    identifier: str
    name: str = ""
    version: str = ""
    publisher: str = ""
    description: str = ""
    contributes: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    is_theme: bool = False


def recognise(
    scope: Scope, family: Family, manifest: EditorManifest, registry: str | None = None
) -> Recognition | None:
    """`registry` is the address of a VS Code extension's registry, if that is known."""
    if known := plugins_by_id(scope.catalog).get((family, manifest.identifier.lower())):
        return Recognition(known.category, known.product)
    signs = _signs_in(scope.catalog, family, manifest)
    meanings = {sign.means for sign in signs.values()}
    category = "ai-integration" if "integration" in meanings and "assistant" not in meanings else "ai-tool"
    is_malicious = scope.advisories.calls_malicious("ide_plugins", manifest.identifier, manifest.version, registry)
    guess = unlisted({label: sign.weight for label, sign in signs.items()}, is_malicious, category)
    return guess or (OTHER if scope.settings.all_extensions else None)


@per_catalog
def sign_index(catalog: Catalog) -> dict[str, dict[str, PluginSign]]:
    """Returns the signs by place, and then by lower-case word."""
    index: dict[str, dict[str, PluginSign]] = {"contributes": {}, "category": {}, "name": {}, "description": {}}
    for sign in reversed(plugin_signs(catalog)):
        index[sign.place] |= dict.fromkeys(map(str.lower, sign.words), sign)
    return index


def _signs_in(catalog: Catalog, family: Family, manifest: EditorManifest) -> dict[str, PluginSign]:
    index = sign_index(catalog)
    found = _signs(index, "contributes", manifest.contributes)
    # In these families an id starts with its publisher, whose name says nothing of the plugin.
    own_name = manifest.identifier.rpartition(".")[2] if family in ("vscode", "jetbrains") else manifest.identifier
    name, description = phrases_of(manifest.name), phrases_of(manifest.description)
    if own_name != manifest.name:
        name |= phrases_of(own_name)
    if not manifest.is_theme and name.isdisjoint(_THEME_WORDS):
        found |= _signs(index, "category", manifest.categories)
        for place, phrases in (("name", name), ("description", description)):
            if not (signs := _signs(index, place, sorted(index[place].keys() & phrases))):
                continue
            meant = [label for label, sign in signs.items() if (name | description).isdisjoint(sign.unless)]
            if label := max(meant, key=lambda label: signs[label].weight, default=""):
                found[label] = signs[label]
    return found


def _signs(index: dict[str, dict[str, PluginSign]], place: str, words: Iterable[str]) -> dict[str, PluginSign]:
    signs = index[place]
    return {f"{place}:{word}": signs[word.lower()] for word in words if word.lower() in signs}
