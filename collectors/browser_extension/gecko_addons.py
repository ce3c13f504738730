"""An add-on's entry in Firefox's `extensions.json`, and what it means. Nothing here reads a file."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from collectors.analysis.addresses import url_host
from collectors.analysis.secrets import redact_url
from collectors.browser_extension.extension import Origin
from collectors.browser_extension.manifest import Grants, Manifest, short_text
from collectors.catalog.browsers import Store
from collectors.formats.values import as_list, as_map, as_text, as_texts, dig
from collectors.model import Finding

PRIVATE_WINDOWS = "internal:privateBrowsingAllowed"

_SIGNED_STATES = {
    "-2": "broken",
    "-1": "unknown",
    "0": "missing",
    "1": "preliminary",
    "2": "signed",
    "3": "system",
    "4": "privileged",
}
_SHIPPED = ("app-builtin", "app-builtin-addons", "app-system-addons", "app-system-defaults", "app-system-profile")
_DISABLED_BY = {
    "userDisabled": "user",
    "appDisabled": "browser",
    "softDisabled": "greylist",
    "embedderDisabled": "embedder",
}
_SOFT_BLOCKED, _BLOCKED = "1", "2"


class Addon(NamedTuple):
    identifier: str
    path: str = ""
    location: str = ""
    summary: Manifest = Manifest()
    """As much of the manifest as the index repeats, in the add-on's default language."""
    names: tuple[tuple[str, str], ...] = ()
    """Locales with their names."""
    is_installed_extension: bool = True
    disabled_reasons: tuple[str, ...] = ()
    required: Grants | None = None
    """Granted at install. Manifest V3 sites are not among them."""
    signed_state: str = ""
    blocklist_state: str = ""
    is_foreign: bool = False
    installer: str = ""
    download_host: str | None = None
    """Empty for a local file, and None if it is not recorded."""

    @property
    def is_component(self) -> bool:
        return self.location in _SHIPPED


def parse_addon(value: object) -> Addon:
    raw = as_map(value)
    required, download, update_url = raw.get("userPermissions"), as_text(raw.get("sourceURI")), raw.get("updateURL")
    names = [
        (locale, short_text(dig(translation, "name")))
        for translation in as_list(raw.get("locales"))
        for locale in as_texts(dig(translation, "locales"))
    ]
    summary = Manifest(
        name=short_text(dig(raw, "defaultLocale", "name")),
        version=short_text(raw.get("version")),
        description=short_text(dig(raw, "defaultLocale", "description")),
        manifest_version=short_text(raw.get("manifestVersion")),
        hosts=parse_grants(required).joined(parse_grants(raw.get("requestedPermissions"))).hosts,
        apis=parse_grants(required).apis,
        update_url=redact_url(short_text(update_url)) if update_url else "",
    )
    return Addon(
        identifier=short_text(raw.get("id")),
        path=as_text(raw.get("path")),
        location=short_text(raw.get("location")),
        summary=summary,
        names=tuple(pair for pair in names if pair[1]),
        # A removal that can still be undone keeps the entry, and a copy that another location overrides is not visible.
        is_installed_extension=raw.get("type", "extension") == "extension"
        and raw.get("pendingUninstall") is not True
        and raw.get("visible") is not False,
        disabled_reasons=_disabled_reasons(raw),
        required=parse_grants(required) if isinstance(required, dict) else None,
        signed_state=_SIGNED_STATES.get(state, "unknown") if (state := as_text(raw.get("signedState"))) else "",
        blocklist_state=short_text(raw.get("blocklistState")),
        is_foreign=raw.get("foreignInstall") is True,
        installer=short_text(dig(raw, "installTelemetryInfo", "source")),
        download_host=("" if download.startswith("file:") else url_host(download)) if download else None,
    )


def parse_grants(value: object) -> Grants:
    """Firefox repeats `<all_urls>` among the API names, where it opens no site."""
    apis = Grants.of(as_texts(dig(value, "permissions"))).apis
    return Grants(Grants.of(as_texts(dig(value, "origins"))).hosts, apis)


def origin_of(addon: Addon, stores: Iterable[Store]) -> Origin:
    if addon.is_component:
        return Origin("component")
    if addon.location == "app-temporary":
        return Origin("temporary", sideloaded="loaded as a temporary add-on")
    store = next((store for store in stores if addon.download_host in store.hosts), None)
    if addon.installer == "enterprise-policy":
        origin = Origin("policy", store, "" if store else "a policy installed it from outside the store")
    elif addon.is_foreign or addon.location not in ("", "app-profile"):
        origin = Origin("external", sideloaded="another program put it in place")
    elif store or addon.download_host is None:
        origin = Origin("store" if store else "unknown", store)
    else:
        origin = Origin("file", sideloaded=f"installed from {addon.download_host or 'a local file'}")
    if addon.signed_state in ("broken", "unknown", "missing"):
        return origin._replace(store=None, sideloaded=f"its signature is {addon.signed_state}")
    return origin


def trust_findings(addon: Addon) -> Iterator[Finding]:
    if addon.blocklist_state in (_SOFT_BLOCKED, _BLOCKED):
        blocked = addon.blocklist_state == _BLOCKED
        grave = blocked or not addon.disabled_reasons or "greylist" in addon.disabled_reasons
        evidence = f"the browser lists it: {'blocked' if blocked else 'restricted'}"
        yield Finding("blocklisted", evidence, severity="high" if grave else "medium")
    if addon.signed_state == "broken":
        yield Finding("failed_verification", "its signature does not match its files")


def _disabled_reasons(raw: dict[str, object]) -> tuple[str, ...]:
    reasons = [reason for key, reason in _DISABLED_BY.items() if raw.get(key) is True]
    if raw.get("active", not reasons):
        return ()
    if raw.get("seen") is False:
        reasons = ["awaiting_consent" if reason == "user" else reason for reason in reasons]
    if as_text(raw.get("blocklistState")) == _BLOCKED:
        reasons.append("blocklisted")
    return tuple(reasons) or ("unknown",)
