"""An extension's entry in Chromium's preferences, and what it means. Nothing here reads a file.

https://github.com/chromium/chromium/blob/main/extensions/browser/extension_prefs.cc
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from collectors.analysis.addresses import url_host
from collectors.analysis.match_patterns import intersection, is_web, uncovered
from collectors.browser_extension.extension import Access, Origin, Source
from collectors.browser_extension.manifest import Grants, Manifest, parse_manifest, permission_names
from collectors.catalog.browsers import Store
from collectors.formats.values import as_list, as_map, as_text, as_texts, dig
from collectors.model import Finding

_SOURCES: dict[int, Source] = {
    1: "store",
    2: "external",
    3: "external",
    4: "unpacked",
    5: "component",
    6: "external",
    7: "policy",
    8: "command_line",
    9: "policy",
    10: "component",
}
_EXTERNAL_FILE = 2
_LOADED_OVER_DEVTOOLS = 1 << 15
_STATE_DISABLED, _STATE_UNINSTALLED = 0, 2
_DISABLE_BITS = {
    0: "user",
    1: "permission_increase",
    2: "reload",
    3: "unsupported_requirement",
    4: "sideload_wipeout",
    8: "not_verified",
    9: "greylist",
    10: "corrupted",
    11: "remote_install",
    13: "awaiting_consent",
    14: "update_required_by_policy",
    15: "custodian_approval",
    16: "blocked_by_policy",
    19: "reinstall",
    20: "not_allowlisted",
    22: "unpublished",
    23: "unsupported_manifest_version",
    24: "developer_mode_off",
}
_BLOCKLIST_STATES = ("malware", "vulnerability", "policy violation", "unwanted")


class Setting(NamedTuple):
    """None stands for a key that is not there."""

    path: str | None = None
    location: int | None = None
    manifest: Manifest | None = None
    from_webstore: bool | None = None
    state: int | None = None
    disable_bits: int | None = None
    blocklist: tuple[str, ...] | None = None
    active: Grants | None = None
    scriptable: tuple[str, ...] | None = None
    granted: Grants | None = None
    runtime: Grants | None = None
    withholding: bool | None = None
    incognito: bool | None = None
    file_access: bool | None = None
    creation_flags: int | None = None
    by_default: bool | None = None
    conflicting: bool | None = None

    @property
    def source(self) -> Source:
        if (self.creation_flags or 0) & _LOADED_OVER_DEVTOOLS:
            return "temporary"
        return _SOURCES.get(self.location or 0, "unknown")

    @property
    def is_unpacked(self) -> bool:
        return self.source in ("unpacked", "command_line", "temporary")

    @property
    def is_leftover(self) -> bool:
        return not self.path or self.state == _STATE_UNINSTALLED


def parse_setting(value: object) -> Setting:
    raw = as_map(value)
    active = raw.get("active_permissions")
    return Setting(
        path=as_text(raw.get("path")) or None,
        location=_number(raw.get("location")),
        manifest=parse_manifest(manifest) if (manifest := as_map(raw.get("manifest"))) else None,
        from_webstore=_truth(raw.get("from_webstore")),
        state=_number(raw.get("state")),
        disable_bits=_disable_bits(raw.get("disable_reasons")),
        blocklist=tuple(dict.fromkeys(_blocklist_states(raw))) or None,
        active=_grants(active),
        scriptable=tuple(as_texts(dig(active, "scriptable_host"))) if active else None,
        granted=_grants(raw.get("granted_permissions")),
        runtime=_grants(raw.get("runtime_granted_permissions")),
        withholding=_truth(raw.get("withholding_permissions")),
        incognito=_truth(raw.get("incognito")),
        file_access=_truth(raw.get("newAllowFileAccess")),
        creation_flags=_number(raw.get("creation_flags")),
        by_default=_truth(raw.get("was_installed_by_default")),
    )


def merged(secure: Setting, plain: Setting) -> Setting:
    """`Secure Preferences` wins, since the browser guards it against edits."""
    pairs = list(zip(secure, plain, strict=True))
    setting = Setting._make(theirs if own is None else own for own, theirs in pairs)
    return setting._replace(conflicting=any(None not in pair and pair[0] != pair[1] for pair in pairs))


def disabled_reasons(setting: Setting) -> tuple[str, ...]:
    """An enabled extension may have neither `state` nor `disable_reasons`."""
    bits = setting.disable_bits or 0
    reasons = [_DISABLE_BITS.get(bit, "unknown") for bit in range(bits.bit_length()) if bits >> bit & 1]
    if "malware" in (setting.blocklist or ()):
        reasons.append("blocklisted")
    return tuple(dict.fromkeys(reasons)) or (("unknown",) if setting.state == _STATE_DISABLED else ())


def doubts(setting: Setting) -> Iterator[str]:
    if setting.conflicting or (setting.state and setting.disable_bits):
        yield "records_conflict"
    if setting.location and setting.source == "unknown":
        yield "unknown_source"


def access_of(setting: Setting, manifest: Manifest) -> Access:
    """Only the active set is access. The granted and runtime sets keep what was taken back."""
    runtime = setting.runtime or Grants()
    granted = runtime.joined(setting.granted or Grants())
    usable = manifest.asked if setting.active is None else setting.active
    unsure = ("no_record_of_grants",) if setting.active is None else _differences(setting.active, manifest)
    if setting.withholding:
        # "On click" and "on specific sites" leave every site in the active set.
        usable = usable._replace(hosts=tuple(intersection(usable.hosts, runtime.hosts)))
    return Access(usable, granted, bool(setting.withholding), unsure)


def origin_of(setting: Setting, manifest: Manifest, browser: str, stores: Iterable[Store]) -> Origin:
    source = setting.source
    if setting.is_unpacked:
        return Origin(source, sideloaded="loaded unpacked from a folder")
    if source == "component":
        return Origin(source)
    if setting.location == _EXTERNAL_FILE:
        return Origin(source, sideloaded="another program added it from a local file")
    if store := _store_of(setting, manifest, browser, stores):
        return Origin(source, store)
    if source in ("store", "unknown") and setting.from_webstore is None:
        return Origin("unknown")
    by_whom = {"policy": "a policy", "external": "another program"}.get(source, "the user")
    return Origin("file" if source == "store" else source, sideloaded=f"{by_whom} installed it from outside a store")


def trust_findings(setting: Setting, origin: Origin, manifest: Manifest) -> Iterator[Finding]:
    reasons = disabled_reasons(setting)
    if setting.blocklist or "greylist" in reasons:
        grave = not reasons or "blocklisted" in reasons or "greylist" in reasons
        evidence = f"the browser lists it: {', '.join(setting.blocklist or ('greylist',))}"
        yield Finding("blocklisted", evidence, severity="high" if grave else "medium")
    if failures := [reason for reason in reasons if reason in ("not_verified", "corrupted")]:
        yield Finding("failed_verification", f"the browser disabled it: {', '.join(failures)}")
    if origin.source == "external" and origin.store and not setting.by_default:
        yield Finding("external_install", "a file or registry key of another program asked for it")
    if manifest.manifest_version == "2" and origin.source != "component":
        yield Finding("manifest_v2", "manifest_version is 2")


def _store_of(setting: Setting, manifest: Manifest, browser: str, stores: Iterable[Store]) -> Store | None:
    """Anyone can write a store's address into a file of their own, so it counts only where the browser fetched it."""
    host = url_host(manifest.update_url) if manifest.update_url else ""
    named = next((store for store in stores if host in store.hosts), None)
    if setting.from_webstore:
        return named or next(store for store in stores if store.key == "chrome")
    return named if named and (browser in named.browsers or setting.source in ("policy", "external")) else None


def _differences(active: Grants, manifest: Manifest) -> tuple[str, ...]:
    """The browser fits the active set to the manifest when it next loads the extension."""
    undeclared = uncovered(filter(is_web, active.hosts), manifest.hosts + manifest.optional_hosts)
    inactive = uncovered(filter(is_web, manifest.hosts), active.hosts)
    return ("manifest_differs",) if undeclared or inactive else ()


def _grants(value: object) -> Grants | None:
    if not isinstance(value, dict):
        return None
    hosts = {*as_texts(value.get("explicit_host")), *as_texts(value.get("scriptable_host"))}
    return Grants(tuple(sorted(hosts)), tuple(sorted(set(permission_names(value.get("api"))))))


def _disable_bits(value: object) -> int | None:
    """Older versions write one bit mask, and newer ones a list of its bits. What is not understood still disables."""
    if value is None:
        return None
    bits = 0
    for reason in as_list(value) if isinstance(value, list) else [value]:
        number = _number(reason)
        bits |= number if number is not None and 0 <= number < 1 << 32 else 1 << 32
    return bits


def _blocklist_states(raw: dict[str, object]) -> Iterator[str]:
    for key in ("blacklist_state", "extension_telemetry_service_blocklist_state"):
        if state := _number(raw.get(key)):
            yield _BLOCKLIST_STATES[state - 1] if 0 < state <= len(_BLOCKLIST_STATES) else "unknown"
    if mask := _number(raw.get("omaha_blocklist_state")):
        yield from (state for bit, state in enumerate(_BLOCKLIST_STATES) if mask >> bit & 1)
    if raw.get("blacklist") is True:
        yield "malware"


def _number(value: object) -> int | None:
    return value if type(value) is int else None


def _truth(value: object) -> bool | None:
    return value if isinstance(value, bool) else None
