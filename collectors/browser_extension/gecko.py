"""Profiles and add-ons of Firefox and the browsers built on it."""

from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.match_patterns import is_web, uncovered
from collectors.browser_extension import built_in, gecko_addons, gecko_temporary
from collectors.browser_extension.extension import Access, Extension, Profile, Root
from collectors.browser_extension.gecko_addons import PRIVATE_WINDOWS, Addon
from collectors.browser_extension.manifest import Grants, Manifest, short_text
from collectors.browser_extension.packages import is_translated, manifest_path, preferred_locales, read_package
from collectors.browser_extension.recognition import as_other, recognise
from collectors.catalog.browsers import features, stores
from collectors.catalog.locations import Locations
from collectors.facts.scope import Scope
from collectors.formats.mozilla_prefs import parse_prefs
from collectors.formats.values import as_map, as_text, dig
from collectors.host.files import Files
from collectors.host.resolver import Entry

# Profiles made by the newer profile manager are not in profiles.ini.
_PROFILE_SIGNS = Locations([("{,*/,Profiles/*/}{extensions.json,prefs.js}", None)])
_LANGUAGE = "intl.locale.requested"
_ENGINE_VERSION = "extensions.lastPlatformVersion"


class _Index(NamedTuple):
    addons: tuple[Addon, ...] = ()
    whole: bool = False


def profile_folders(scope: Scope, root: Root) -> list[Entry]:
    files = scope.files
    listed = [files.entry(path) for path in _listed_profiles(files, root)]
    found = [sign.folder for sign, _, _ in scope.find_below(root.path, _PROFILE_SIGNS)]
    return [folder for folder in listed + found if folder and folder.is_folder]


def read_profile(scope: Scope, root: Root, folder: Entry) -> Profile:
    files, known = scope.files, features(scope.catalog, "gecko")
    wanted = built_in.preference_names(known) | gecko_temporary.PREFERENCES | {_LANGUAGE, _ENGINE_VERSION}
    preferences = files.derive(f"{folder.path}/prefs.js", _prefs_file, wanted) or {}
    chosen, chatbot = built_in.chosen_features(known, preferences)
    last_run = dig(files.document(f"{folder.path}/compatibility.ini").value, "Compatibility", "LastVersion")
    index = files.derive(f"{folder.path}/extensions.json", _index_file) or _Index()
    return Profile(
        path=folder.path,
        folder_name=folder.name,
        name=_listed_profiles(files, root).get(folder.path, ""),
        browser_version=short_text(last_run).partition("_")[0],
        engine_version=short_text(preferences.get(_ENGINE_VERSION)),
        lock=f"{folder.path}/.parentlock",
        has_index=index.whole,
        built_in_ai=chosen,
        chatbot=chatbot,
        extensions=list(_ProfileReader(scope, folder.path, preferences).extensions(index)),
    )


class _ProfileReader:
    def __init__(self, scope: Scope, profile: str, preferences: dict[str, str]) -> None:
        self._scope, self._files, self._profile, self._preferences = scope, scope.files, profile, preferences
        self._language = preferences.get(_LANGUAGE, "").partition(",")[0]

    def extensions(self, index: _Index) -> Iterator[Extension]:
        indexed = {addon.identifier for addon in index.addons}
        if index.whole:
            others = gecko_temporary.traced_addons(self._scope, self._profile, self._preferences, indexed)
        else:
            others = [addon for addon in self._addons_in_folder() if addon.identifier not in indexed]
        for addon in (*index.addons, *others):
            with self._scope.guard(self._profile):
                if addon.is_installed_extension and (extension := self._extension(addon)):
                    if addon.identifier not in indexed:
                        extension.doubts += ("load_unknown" if index.whole else "no_index",)
                    yield extension

    def _addons_in_folder(self) -> list[Addon]:
        folder = f"{self._profile}/extensions"
        packages = self._files.capped(self._files.children(folder), folder)
        return [
            Addon(package.name.removesuffix(".xpi"), self._files.native(package.path))
            for package in packages
            if package.name.endswith(".xpi") or self._files.is_file(f"{package.path}/manifest.json")
        ]

    def _extension(self, addon: Addon) -> Extension | None:
        scope, files, summary = self._scope, self._files, self._in_own_language(addon)
        # Most add-ons are no AI tools, and the index is enough to tell.
        is_other = summary.name and is_translated(summary.name) and not recognise(scope, addon.identifier, summary)
        other = as_other(scope, addon.is_component)
        if is_other and not other:
            return None
        path = self._package_path(addon)
        package = files.entry(path)
        packed = package and read_package(files, package, self._language)
        manifest = _combined(summary, packed) if packed else summary
        if not (recognition := other if is_other else recognise(scope, addon.identifier, manifest) or other):
            return None
        access = self._access(addon, manifest)
        usable, granted = _without_internals(access.usable), _without_internals(access.granted)
        return Extension(
            identifier=addon.identifier,
            manifest=manifest,
            recognition=recognition,
            path=manifest_path(package) if package else path or self._profile,
            artifact=files.artifact(manifest_path(package)) if package else None,
            code_path=path,
            origin=gecko_addons.origin_of(addon, stores(scope.catalog)),
            access=access._replace(usable=usable, granted=granted),
            disabled_reasons=addon.disabled_reasons,
            incognito=PRIVATE_WINDOWS in access.granted.apis,
            doubts=() if packed else ("no_manifest",),
            findings=tuple(gecko_addons.trust_findings(addon)),
            detail={"signed_state": addon.signed_state},
            ends_with_browser=addon.location == "app-temporary",
        )

    def _in_own_language(self, addon: Addon) -> Manifest:
        if not addon.names:
            return addon.summary
        names = dict(addon.names)
        # The index does not say which locale is the default, but its name gives it away.
        default = next((locale for locale, name in addon.names if name == addon.summary.name), "")
        best = preferred_locales(names, self._language, default)[0]
        others = tuple(dict.fromkeys((addon.summary.name, *names.values())))
        return addon.summary._replace(name=names[best], other_names=others)

    def _package_path(self, addon: Addon) -> str:
        """The recorded path is wrong in a moved profile, and in Flatpak's it is the one inside the sandbox."""
        own = f"{self._profile}/extensions/{addon.identifier}.xpi"
        if addon.location in ("", "app-profile") and (self._files.entry(own) or not addon.path):
            return own
        return self._files.absolute(addon.path, base=self._profile)

    def _access(self, addon: Addon, manifest: Manifest) -> Access:
        asked, later = manifest.asked, self._later_grants(addon.identifier)
        if later is None:
            required = addon.required or Grants()
            return Access(asked.joined(required), required, doubts=("no_record_of_grants",))
        if addon.required is not None:
            granted = addon.required.joined(later)
            return Access(granted, granted, bool(uncovered(filter(is_web, asked.hosts), granted.hosts)))
        # Manifest V3 sites are always among the later grants, so those of a temporary add-on are on record.
        is_temporary = addon.location == "app-temporary"
        asked = asked._replace(hosts=()) if is_temporary and manifest.manifest_version == "3" else asked
        return Access(asked.joined(later), later, doubts=() if is_temporary else ("no_record_of_grants",))

    def _later_grants(self, identifier: str) -> Grants | None:
        """Optional permissions, Manifest V3 sites and private windows. None if they cannot be read."""
        files, path = self._files, f"{self._profile}/extension-preferences.json"
        if files.entry(path):
            index = files.derive(path, _grants_file)
            return None if index is None else index.get(identifier, Grants())
        # Nightly keeps them in a binary store.
        return None if files.names(f"{self._profile}/extension-store-permissions") else Grants()


def _combined(summary: Manifest, packed: Manifest) -> Manifest:
    names = (packed.name, *packed.other_names, *summary.other_names)
    name = summary.name if is_translated(summary.name) else ""
    return packed.over(summary)._replace(
        name=name or packed.name, version=summary.version or packed.version, other_names=names
    )


def _without_internals(grants: Grants) -> Grants:
    return grants._replace(apis=tuple(name for name in grants.apis if not name.startswith("internal:")))


def _listed_profiles(files: Files, root: Root) -> dict[str, str]:
    """From a profile's path to its name."""
    return files.derive(f"{root.path}/profiles.ini", _profiles_file) or {}


def _profiles_file(files: Files, entry: Entry) -> dict[str, str]:
    base = entry.path.removesuffix(f"/{entry.name}")
    sections = files.capped(as_map(files.document(entry).value).items(), entry.path)
    profiles = (section for name, section in sections if name.startswith("Profile"))
    return {
        files.absolute(as_text(dig(profile, "Path")), base): short_text(dig(profile, "Name")) for profile in profiles
    }


def _index_file(files: Files, entry: Entry) -> _Index:
    document = files.document(entry)
    listed = dig(document.value, "addons")
    if not isinstance(listed, list):
        return _Index()
    kept = files.capped(listed, entry.path)
    addons = tuple(addon for addon in map(gecko_addons.parse_addon, kept) if addon.identifier)
    return _Index(addons, whole=not document.problem and len(kept) == len(listed))


def _grants_file(files: Files, entry: Entry) -> dict[str, Grants] | None:
    document = files.document(entry)
    if document.problem or (document.value is None and entry.size):
        return None
    listed = files.capped(as_map(document.value).items(), entry.path)
    return {identifier: gecko_addons.parse_grants(grants) for identifier, grants in listed}


def _prefs_file(files: Files, entry: Entry, names: frozenset[str]) -> dict[str, str]:
    document = parse_prefs(files.read(entry) or b"", sorted(names))
    files.report_at(entry.path, document.problem)
    return {name: as_text(value) for name, value in as_map(document.value).items()}
