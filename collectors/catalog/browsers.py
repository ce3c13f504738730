"""Browsers, their stores and built-in AI, and what is known of their extensions."""

import re
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from collectors.catalog import Catalog, per_catalog
from collectors.catalog.validation import Sourced

Engine = Literal["chromium", "gecko", "webkit"]

CHROMIUM_ID = re.compile(r"[a-p]{32}")


class Browser(Sourced, frozen=True, kw_only=True):
    key: str
    name: str
    engine: Engine
    roots: tuple[str, ...] = ()
    """Folders that hold profiles."""
    installs: tuple[str, ...] = ()
    """The program, or its bundle."""
    snap: str = ""
    flatpak: str = ""
    native_hosts: tuple[str, ...] = ()
    """Folders of native-messaging manifests, beside the one in each Chromium root."""
    registry: tuple[str, ...] = ()
    """Keys below `Software` that have a `NativeMessagingHosts` key."""
    policies: tuple[str, ...] = ()
    """The files of a Chromium browser's mandatory policies."""
    policy_key: str = ""
    """Where HKEY_LOCAL_MACHINE has them."""


class EngineVersions(Sourced, frozen=True, kw_only=True):
    """Describes a run of major versions whose records of access we know."""

    engine: Engine
    oldest: int
    newest: int


class KnownExtension(Sourced, frozen=True, kw_only=True):
    product: str
    name: str
    category: Literal["chat", "ai-assistant", "agent-runtime", "browser-automation"]
    chromium: tuple[str, ...] = ()
    gecko: tuple[str, ...] = ()
    webkit: tuple[str, ...] = ()
    """Bundle ids of the extension, or of the app that holds it."""
    stored: Mapping[str, str] = {}
    """From a `detail` key to the key of `chrome.storage.local` that gives it. No other key is decoded."""
    paired_with: str = ""
    """The product that can drive this extension when both are signed in to one account."""
    agent_configs: tuple[str, ...] = ()
    """Further files that have the keys of that product's `accounts`."""

    def __post_init__(self) -> None:
        Sourced.__post_init__(self)
        if not all(map(CHROMIUM_ID.fullmatch, self.chromium)):
            raise ValueError("a Chromium id is 32 letters from a to p")


class Store(Sourced, frozen=True, kw_only=True):
    key: str
    hosts: tuple[str, ...]
    """Where its downloads and updates come from."""
    page: str = ""
    browsers: tuple[str, ...] = ()
    """Those that install from it without setting `from_webstore`."""


class NativeHost(Sourced, frozen=True, kw_only=True):
    name: str
    product: str


class Feature(Sourced, frozen=True, kw_only=True):
    """Describes built-in AI, shown by a file in the browser's root or by a profile's preference."""

    name: str
    engine: Engine
    file: str = ""
    preference: str = ""
    value: str = ""
    """As JSON writes it. Empty means any text, and that the text is a chatbot's URL."""
    unless: Mapping[str, str] = {}


class Power(Struct, frozen=True, kw_only=True):
    """Describes a finding that follows from what an extension can do now."""

    finding: str
    apis: tuple[str, ...]
    """Any one of them."""
    sites: Literal["", "some", "all"] = ""
    purposes: tuple[str, ...] = ()
    """If given, one of them must be in its name or description."""


class Sign(Struct, frozen=True, kw_only=True):
    """Describes something in an unknown extension's name or description that speaks for an AI tool."""

    place: Literal["name", "description"]
    weight: int
    words: tuple[str, ...] = ()
    """Whole words and phrases, in lower case. They match in any case."""
    capitals: tuple[str, ...] = ()
    """Whole words that count only in capitals."""
    fragments: tuple[str, ...] = ()
    """For text that has no Latin words."""
    unless: tuple[str, ...] = ()
    """Words in the name or description that show another meaning."""


class AiSite(Struct, frozen=True, kw_only=True):
    host: str
    role: Literal["api", "chat"]


@per_catalog
def browsers(catalog: Catalog) -> dict[str, Browser]:
    # An administrator's entries come first in a section, and win.
    return {browser.key: browser for browser in reversed(catalog.entries("browser", Browser))}


@per_catalog
def known_extensions(catalog: Catalog) -> dict[str, KnownExtension]:
    """Returns the extensions by lower-case id."""
    entries = reversed(catalog.entries("browser_extension", KnownExtension))
    return {key.lower(): entry for entry in entries for key in (*entry.chromium, *entry.gecko, *entry.webkit)}


def known_extension(catalog: Catalog, identifier: str) -> KnownExtension | None:
    """A Safari extension's bundle id is its app's and one more part. An add-on's id that goes on is someone else's."""
    by_id, app_id = known_extensions(catalog), "" if "@" in identifier else identifier.rpartition(".")[0]
    return by_id.get(identifier.lower()) or by_id.get(app_id.lower())


def is_known_version(catalog: Catalog, engine: Engine, version: str) -> bool:
    major = re.match(r"[0-9]{1,9}", version)
    known = catalog.entries("browser_engines", EngineVersions)
    return any(major and each.engine == engine and each.oldest <= int(major[0]) <= each.newest for each in known)


def stores(catalog: Catalog) -> tuple[Store, ...]:
    return catalog.entries("browser_stores", Store)


def native_hosts(catalog: Catalog) -> tuple[NativeHost, ...]:
    return catalog.entries("native_host", NativeHost)


def features(catalog: Catalog, engine: Engine) -> list[Feature]:
    return [feature for feature in catalog.entries("browser_features", Feature) if feature.engine == engine]


def powers(catalog: Catalog) -> tuple[Power, ...]:
    return catalog.entries("browser_powers", Power)


def signs(catalog: Catalog) -> tuple[Sign, ...]:
    return catalog.entries("browser_signs", Sign)


@per_catalog
def ai_sites(catalog: Catalog) -> dict[str, str]:
    """Maps each host to its role."""
    return {site.host: site.role for site in reversed(catalog.entries("browser_ai_sites", AiSite))}
