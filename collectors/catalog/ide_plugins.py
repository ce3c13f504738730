"""Editors, the AI plugins that we know for them, and the signs that give an unknown one away."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Literal

from msgspec import Struct

from collectors.catalog import Catalog, per_catalog
from collectors.catalog.validation import Sourced

Family = Literal["vscode", "jetbrains", "zed", "visual-studio", "vim", "emacs", "sublime"]


class Editor(Struct, frozen=True, kw_only=True):
    source: str
    """The `source` column. Empty where a folder's name gives it: JetBrains IDEs and unknown forks of VS Code."""
    family: Family
    name: str
    plugins: tuple[str, ...] = ()
    """Templates of the folder of plugins. For JetBrains they name the folder of each IDE and version."""
    user_data: tuple[str, ...] = ()
    """For the VS Code family its `User` folder, and otherwise a file that pins or disables plugins."""
    installs: tuple[str, ...] = ()
    """The editor's own folder, which holds the plugins that it ships with."""
    sources: tuple[str, ...] = ()
    confirmed: bool = True


class KnownPlugin(Sourced, frozen=True, kw_only=True):
    product: str
    ids: Mapping[Family, tuple[str, ...]] = {}
    """In any case."""
    category: Literal["coding-assistant", "agent-runtime", "completion", "chat", "ai-tool", "ai-integration"]
    bundled_as: Mapping[Family, tuple[str, ...]] = {}
    """The name of its folder where an editor ships with it."""
    has_shell: bool = False
    """Whether it runs commands, though it is no `agent-runtime`."""
    off_switch: str = ""
    """A VS Code setting that switches it off when true."""


class PluginSign(Struct, frozen=True, kw_only=True):
    place: Literal["contributes", "category", "name", "description"]
    words: tuple[str, ...]
    """Keys of a manifest, its categories, or whole lower-case words and phrases."""
    weight: int
    means: Literal["assistant", "integration", "either"] = "either"
    unless: tuple[str, ...] = ()
    """Words in the name or description that show another meaning."""


class ExtensionRegistry(Struct, frozen=True, kw_only=True):
    editors: tuple[str, ...]
    """Globs for the `source` column."""
    url: str = ""
    """The `repository_url` of its extensions' purls. It is empty for Microsoft's marketplace, which is the default."""


def registry_url(catalog: Catalog, source: str) -> str:
    """Returns the address of the registry that an editor of the VS Code family installs from."""
    registries = catalog.entries("extension_registries", ExtensionRegistry)
    return next((each.url for each in registries if any(fnmatchcase(source, glob) for glob in each.editors)), "")


def editors(catalog: Catalog, family: Family | None = None) -> list[Editor]:
    return [editor for editor in catalog.entries("editor", Editor) if family in (None, editor.family)]


def vscode_user_folders(catalog: Catalog) -> list[str]:
    """Returns the templates of the `User` folders of VS Code and its known forks."""
    return list(dict.fromkeys(path for each in editors(catalog, "vscode") if each.source for path in each.user_data))


def known_plugins(catalog: Catalog) -> tuple[KnownPlugin, ...]:
    return catalog.entries("editor_plugin", KnownPlugin)


def plugin_signs(catalog: Catalog) -> tuple[PluginSign, ...]:
    return catalog.entries("plugin_signs", PluginSign)


@per_catalog
def plugins_by_id(catalog: Catalog) -> dict[tuple[Family, str], KnownPlugin]:
    plugins = reversed(known_plugins(catalog))
    return {(family, each.lower()): plugin for plugin in plugins for family, ids in plugin.ids.items() for each in ids}


@per_catalog
def plugins_by_folder(catalog: Catalog) -> dict[tuple[Family, str], KnownPlugin]:
    return {
        (family, folder.lower()): plugin
        for plugin in reversed(known_plugins(catalog))
        for family, folders in plugin.bundled_as.items()
        for folder in folders
    }
