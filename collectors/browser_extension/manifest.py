"""The parts of `manifest.json` that matter to us."""

from collections.abc import Collection
from typing import NamedTuple

from collectors.analysis.match_patterns import is_broad, is_pattern
from collectors.analysis.secrets import redact_url
from collectors.formats.values import as_list, as_map, as_text, as_texts, dig

MAX_TEXT = 1000


class Grants(NamedTuple):
    hosts: tuple[str, ...] = ()
    apis: tuple[str, ...] = ()

    @classmethod
    def of(cls, permissions: Collection[str]) -> "Grants":
        """From patterns and API names in any order."""
        return cls(_hosts(permissions), _apis(permissions))

    def joined(self, other: "Grants") -> "Grants":
        return Grants.of((*self.hosts, *self.apis, *other.hosts, *other.apis))


class Manifest(NamedTuple):
    name: str = ""
    version: str = ""
    description: str = ""
    other_names: tuple[str, ...] = ()
    """In other languages, and the short one."""
    default_locale: str = ""
    current_locale: str = ""
    """The language into which Chromium translated the copy in its preferences."""
    manifest_version: str = ""
    is_theme: bool = False
    hosts: tuple[str, ...] = ()
    """With those of the content scripts."""
    script_hosts: tuple[str, ...] = ()
    apis: tuple[str, ...] = ()
    optional_hosts: tuple[str, ...] = ()
    optional_apis: tuple[str, ...] = ()
    settings_overrides: tuple[str, ...] = ()
    page_overrides: tuple[str, ...] = ()
    open_to: tuple[str, ...] = ()
    """Wildcards among those who may send it messages."""
    update_url: str = ""
    has_key: bool = False
    gecko_id: str = ""

    @property
    def asked(self) -> Grants:
        return Grants(self.hosts, self.apis)

    def over(self, other: "Manifest") -> "Manifest":
        """With gaps filled from the other."""
        return Manifest._make(own or theirs for own, theirs in zip(self, other, strict=True))


def parse_manifest(value: object) -> Manifest:
    raw = as_map(value)
    required = permission_names(raw.get("permissions")) + as_texts(raw.get("host_permissions"))
    optional = permission_names(raw.get("optional_permissions")) + as_texts(raw.get("optional_host_permissions"))
    scripted = [host for script in as_list(raw.get("content_scripts")) for host in as_texts(dig(script, "matches"))]
    gecko = dig(raw, "browser_specific_settings", "gecko") or dig(raw, "applications", "gecko")
    update_url = short_text(raw.get("update_url") or dig(gecko, "update_url"))
    return Manifest(
        name=short_text(raw.get("name")),
        version=short_text(raw.get("version")),
        description=short_text(raw.get("description")),
        other_names=(short_name,) if (short_name := short_text(raw.get("short_name"))) else (),
        default_locale=short_text(raw.get("default_locale")),
        current_locale=short_text(raw.get("current_locale")),
        manifest_version=short_text(raw.get("manifest_version")),
        # A theme has no code, so a manifest with both is judged as an extension.
        is_theme="theme" in raw and not (required or scripted or "background" in raw),
        hosts=_hosts(required + scripted),
        script_hosts=_hosts(scripted),
        apis=_apis(required),
        optional_hosts=_hosts(optional),
        optional_apis=_apis(optional),
        settings_overrides=_present(
            raw.get("chrome_settings_overrides"), "homepage", "search_provider", "startup_pages"
        ),
        page_overrides=_present(raw.get("chrome_url_overrides"), "bookmarks", "history", "newtab"),
        open_to=_open_to(raw.get("externally_connectable")),
        update_url=update_url and redact_url(update_url),
        has_key="key" in raw,
        gecko_id=short_text(dig(gecko, "id")),
    )


def permission_names(value: object) -> list[str]:
    """A permission with parameters is written `{"fileSystem": ["write"]}`."""
    return [name for item in as_list(value) for name in ([item] if isinstance(item, str) else as_map(item))]


def short_text(value: object) -> str:
    return as_text(value)[:MAX_TEXT]


def _hosts(permissions: Collection[str]) -> tuple[str, ...]:
    return tuple(sorted(set(filter(is_pattern, permissions)))) if permissions else ()


def _apis(permissions: Collection[str]) -> tuple[str, ...]:
    return tuple(sorted({name for name in permissions if not is_pattern(name)})) if permissions else ()


def _present(value: object, *keys: str) -> tuple[str, ...]:
    return tuple(key for key in keys if dig(value, key)) if value else ()


def _open_to(senders: object) -> tuple[str, ...]:
    if not senders:
        return ()
    sites = ("any site",) if any(map(is_broad, as_texts(dig(senders, "matches")))) else ()
    return sites + (("any extension",) if "*" in as_texts(dig(senders, "ids")) else ())
