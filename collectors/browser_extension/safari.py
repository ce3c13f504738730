"""Safari's profiles and extensions. Its property lists hold the grants, and the code lies inside an app."""

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from collectors.analysis.match_patterns import is_broad, uncovered
from collectors.browser_extension.extension import Access, Extension, Origin, Profile, Root
from collectors.browser_extension.manifest import Grants, Manifest
from collectors.browser_extension.packages import read_package
from collectors.browser_extension.recognition import as_other, recognise
from collectors.catalog.locations import Locations
from collectors.facts.bundles import bundle_info
from collectors.facts.scope import Scope
from collectors.formats.values import as_map, as_texts, dig
from collectors.host.files import Files
from collectors.host.resolver import Entry

_INDEXES = ("WebExtensions/Extensions.plist", "AppExtensions/Extensions.plist")
_PLUGINS = Locations([("macos:{,~}/Applications/*.app/Contents/PlugIns/*.appex", None)])


class _Setting(NamedTuple):
    enabled: bool
    private: bool
    unsigned: bool
    asked: Grants
    access: Access


def profile_folders(scope: Scope, root: Root) -> list[Entry]:
    found = [scope.files.entry(root.path), *scope.files.children(f"{root.path}/Profiles")]
    return [folder for folder in found if folder and folder.is_folder]


def read_profile(scope: Scope, root: Root, folder: Entry) -> Profile:
    settings: dict[str, _Setting] = {}
    for index in _INDEXES:
        settings |= scope.files.derive(f"{folder.path}/{index}", _index_file) or {}
    return Profile(
        path=folder.path,
        folder_name="Default" if folder.path == root.path else folder.name,
        extensions=list(_extensions(scope, folder, settings)) if settings else [],
    )


def _extensions(scope: Scope, profile: Entry, settings: dict[str, _Setting]) -> Iterator[Extension]:
    files, bundles = scope.files, {}
    for bundle, _, _ in (*scope.find_machine_wide(_PLUGINS), *scope.find(_PLUGINS)):
        if info := bundle_info(files, bundle):
            bundles[info.identifier] = (bundle.path, Manifest(info.name, info.version))
    for identifier, setting in settings.items():
        path, summary = bundles.get(identifier, ("", Manifest()))
        resources = files.entry(f"{path}/Contents/Resources") if path else None
        packed = read_package(files, resources, "") if resources and resources.is_folder else None
        manifest = (packed or Manifest()).over(summary._replace(hosts=setting.asked.hosts, apis=setting.asked.apis))
        if recognition := recognise(scope, identifier, manifest) or as_other(scope):
            own_file = f"{path}/Contents/{'Resources/manifest.json' if packed else 'Info.plist'}"
            yield Extension(
                identifier=identifier,
                manifest=manifest,
                recognition=recognition,
                path=own_file if path else profile.path,
                artifact=files.artifact(own_file) if path else None,
                code_path=resources.path if resources else "",
                origin=Origin("app", sideloaded="its app is unsigned" if setting.unsigned else ""),
                access=setting.access,
                disabled_reasons=() if setting.enabled else ("user",),
                incognito=setting.private,
                doubts=() if path else ("no_manifest",),
            )


def _index_file(files: Files, entry: Entry) -> dict[str, _Setting]:
    settings = {}
    for key, raw in files.capped(as_map(files.document(entry, "plist").value).items(), entry.path):
        if isinstance(raw, dict) and "RemovedDate" not in raw:
            identifier, _, team = key.partition(" (")
            settings[identifier] = _setting(raw, unsigned=team in ("UNSIGNED)", "None)"))
    return settings


def _setting(raw: dict[str, object], unsigned: bool) -> _Setting:
    # An app extension, the older kind, has its sites from the start.
    legacy = raw.get("WebsiteAccess")
    domains = [f"*://{domain}/*" for domain in as_texts(dig(legacy, "Allowed Domains"))]
    legacy_sites = ["*://*/*"] if dig(legacy, "Level") == "All" else domains
    asked = Grants.of(as_texts(raw.get("AccessibleOrigins")) + as_texts(raw.get("Permissions")) + legacy_sites)
    granted = Grants.of(
        [*as_map(raw.get("GrantedPermissionOrigins")), *as_map(raw.get("GrantedPermissions")), *legacy_sites]
    )
    revoked_sites, revoked_apis = as_map(raw.get("RevokedPermissionOrigins")), as_map(raw.get("RevokedPermissions"))
    apis = tuple(name for name in granted.apis if name not in revoked_apis)
    usable = Grants(_still_granted(granted.hosts, list(revoked_sites)), apis)
    doubts = ("restricted_sites",) if revoked_sites and usable.hosts else ()
    access = Access(usable, granted, bool(uncovered(asked.hosts, usable.hosts)), doubts)
    return _Setting(raw.get("Enabled") is True, raw.get("AllowInPrivateBrowsing") is True, unsigned, asked, access)


def _still_granted(granted: tuple[str, ...], revoked: list[str]) -> tuple[str, ...]:
    """A choice for some sites overrides the one for all of them."""
    everywhere = [] if any(map(is_broad, revoked)) else list(filter(is_broad, granted))
    return (*everywhere, *uncovered(filterfalse(is_broad, granted), list(filterfalse(is_broad, revoked))))
