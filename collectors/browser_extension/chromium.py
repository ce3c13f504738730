"""Profiles and extensions of Chromium and the browsers built on it."""

from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.versions import version_order
from collectors.browser_extension import built_in, chromium_settings
from collectors.browser_extension.chromium_settings import Setting
from collectors.browser_extension.extension import NO_LIMITS, Extension, Profile, Root
from collectors.browser_extension.manifest import Manifest, short_text
from collectors.browser_extension.packages import is_translated, read_package
from collectors.browser_extension.recognition import as_other, recognise
from collectors.browser_extension.roots import find_roots
from collectors.browser_extension.site_policy import site_limits
from collectors.catalog.browsers import features, stores
from collectors.catalog.locations import Locations
from collectors.facts.scope import Scope
from collectors.formats.text import decode
from collectors.formats.values import as_map, as_text, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry

_EXTENSION_PREFERENCES = tuple(
    f"extensions/{key}" for key in ("settings", "opsettings", "user_permissions", "last_chrome_version")
)
# Opera's profile may be the root itself, or a side profile.
_PROFILE_SIGNS = Locations([("{,*/,_side_profiles/*/}{Preferences,Secure Preferences,Extensions}", None)])
_NOT_PROFILES = ("System Profile", "Guest Profile")
_LOCK = "Local Storage/leveldb/LOCK"
"""Held for as long as the profile is open, unlike the `LOCK` in the profile's own folder."""


class _LocalState(NamedTuple):
    profile_names: dict[str, str]
    language: str


class _Preferences(NamedTuple):
    settings: dict[str, Setting] | None = None
    """None if the file has no index of extensions."""
    whole: bool = True
    restricts_sites: bool = False
    switches: tuple[tuple[str, str], ...] = ()
    engine_version: str = ""

    @property
    def has_index(self) -> bool:
        return self.settings is not None and self.whole


def profile_folders(scope: Scope, root: Root) -> list[Entry]:
    folders = (sign.folder for sign, _, _ in scope.find_below(root.path, _PROFILE_SIGNS))
    return [folder for folder in dict.fromkeys(folders) if folder and folder.name not in _NOT_PROFILES]


def read_profile(scope: Scope, root: Root, folder: Entry) -> Profile:
    files, known = scope.files, features(scope.catalog, "chromium")
    state = files.derive(f"{root.path}/Local State", _local_state) or _LocalState({}, "")
    preferences = _both_preferences(files, folder, built_in.preference_names(known))
    chosen, _ = built_in.chosen_features(known, dict(preferences.switches))
    return Profile(
        path=folder.path,
        folder_name=folder.name,
        name=state.profile_names.get(folder.name, ""),
        browser_version=decode(files.head(f"{root.path}/Last Version", 64)).strip(),
        engine_version=preferences.engine_version,
        lock=f"{folder.path}/{_LOCK}",
        has_index=preferences.has_index,
        built_in_ai=built_in.downloaded_models(scope, root.path) + chosen,
        extensions=list(_ProfileReader(scope, root, folder.path, preferences, state.language).extensions()),
    )


class _ProfileReader:
    def __init__(self, scope: Scope, root: Root, profile: str, preferences: _Preferences, language: str) -> None:
        self._scope, self._files, self._root, self._preferences = scope, scope.files, root, preferences
        self._installed, self._settings = f"{profile}/Extensions", preferences.settings or {}
        embedded = (setting.manifest for setting in self._settings.values() if setting.manifest)
        self._language = next(filter(None, (manifest.current_locale for manifest in embedded)), language)

    def extensions(self) -> Iterator[Extension]:
        for identifier, setting, doubts in self._candidates():
            with self._scope.guard(f"{self._installed}/{identifier}"):
                if extension := self._extension(identifier, setting, doubts):
                    yield extension

    def _candidates(self) -> Iterator[tuple[str, Setting, tuple[str, ...]]]:
        yield from ((key, setting, ()) for key, setting in self._settings.items() if not setting.is_leftover)
        if not self._preferences.has_index and not self._borrows_folder():
            for identifier in self._files.capped(self._files.names(self._installed), self._installed):
                setting = self._settings.get(identifier) or Setting()
                if not setting.path and identifier != "Temp" and (version := self._newest_version(identifier)):
                    yield identifier, setting._replace(path=f"{identifier}/{version}"), ("no_index",)

    def _borrows_folder(self) -> bool:
        """Whether `Extensions` is a link to another profile's, where its contents are counted."""
        folder = self._files.entry(self._installed)
        if not folder or not folder.is_link or paths.base_name(folder.real) != "Extensions":
            return False
        profiles = (each for root in find_roots(self._scope) for each in profile_folders(self._scope, root))
        return any(profile.real == paths.parent(folder.real) for profile in profiles)

    def _extension(self, identifier: str, setting: Setting, doubts: tuple[str, ...]) -> Extension | None:
        scope, files, embedded = self._scope, self._files, setting.manifest or Manifest()
        # Most extensions are no AI tools, and the copy in the preferences is enough to tell.
        says_all = embedded.name and not embedded.default_locale and is_translated(embedded.name)
        is_other = says_all and not setting.is_unpacked and not recognise(scope, identifier, embedded)
        other = as_other(scope, setting.source == "component")
        if is_other and not other:
            return None
        path = files.absolute(setting.path or "", base=self._installed)
        folder = files.entry(path)
        if not folder and self._is_gone(setting, path):
            return None
        on_disk = read_package(files, folder, self._language) if folder and folder.is_folder else None
        manifest = _in_force(setting, on_disk)
        if not (recognition := other if is_other else recognise(scope, identifier, manifest) or other):
            return None
        origin = chromium_settings.origin_of(setting, manifest, self._root.browser.key, stores(scope.catalog))
        reasons, doubts = chromium_settings.disabled_reasons(setting), (*doubts, *chromium_settings.doubts(setting))
        if setting.source == "command_line" and not (folder and folder.real in self._root.loaded_paths):
            reasons += ("not_loaded",)
        if setting.source in ("command_line", "temporary") and not scope.machine.take_processes:
            doubts += ("load_unknown",)
        if self._preferences.restricts_sites:
            doubts += ("restricted_sites",)
        if not on_disk and not setting.manifest:
            doubts += ("no_manifest",)
        return Extension(
            identifier=identifier,
            manifest=manifest._replace(script_hosts=setting.scriptable or manifest.script_hosts),
            recognition=recognition,
            path=f"{path}/manifest.json" if path else "",
            artifact=files.artifact(f"{path}/manifest.json") if folder else None,
            code_path=path if folder or setting.source != "component" else "",
            origin=origin,
            access=chromium_settings.access_of(setting, manifest),
            site_limits=NO_LIMITS if setting.source == "component" else site_limits(scope, self._root, identifier),
            disabled_reasons=reasons,
            incognito=bool(setting.incognito) if setting.location else setting.incognito,
            file_access=bool(setting.file_access) if setting.location else setting.file_access,
            doubts=doubts,
            findings=tuple(chromium_settings.trust_findings(setting, origin, manifest)),
            detail={"from_webstore": setting.from_webstore},
            ends_with_browser=setting.source == "temporary",
        )

    def _is_gone(self, setting: Setting, path: str) -> bool:
        """A crash just after an uninstall leaves the entry. A component's files are inside the browser's own."""
        if not path:
            self._files.report("unsafe_link", self._installed, "an extension is loaded from a network share")
            return False
        return setting.source != "component" and not self._files.resolver.resolve(path).problem

    def _newest_version(self, identifier: str) -> str:
        """Folders are named `<version>_<number>`, and an update leaves the old one for a while."""
        folder = f"{self._installed}/{identifier}"
        names = [name for name in self._files.names(folder) if self._files.entry(f"{folder}/{name}/manifest.json")]
        return max(names, key=lambda name: (version_order(name.partition("_")[0]), name), default="")


def _in_force(setting: Setting, on_disk: Manifest | None) -> Manifest:
    """The browser loads a packed extension by the copy in its preferences, and an unpacked one from its folder."""
    embedded = setting.manifest
    if not embedded or not on_disk:
        return embedded or on_disk or Manifest()
    if setting.is_unpacked or not is_translated(embedded.name):
        return on_disk.over(embedded)
    return embedded.over(on_disk)._replace(other_names=(on_disk.name, *on_disk.other_names))


def _local_state(files: Files, entry: Entry) -> _LocalState:
    """Beside each name lie the owner's address and account, which are never taken."""
    value = files.document(entry, "json", wanted=("profile/info_cache/*/name", "intl/app_locale")).value
    profiles = files.capped(as_map(dig(value, "profile", "info_cache")).items(), entry.path)
    names = {folder: short_text(dig(profile, "name")) for folder, profile in profiles}
    return _LocalState(names, short_text(dig(value, "intl", "app_locale")))


def _both_preferences(files: Files, profile: Entry, switch_names: frozenset[str]) -> _Preferences:
    """Linux and managed Windows keep the index in `Preferences`, and the others in `Secure Preferences`."""
    plain = files.derive(f"{profile.path}/Preferences", _preferences_file, switch_names) or _Preferences()
    secure = files.derive(f"{profile.path}/Secure Preferences", _preferences_file, switch_names) or _Preferences()
    settings = secure.settings if plain.settings is None else dict(plain.settings)
    if plain.settings is not None and settings is not None:
        for identifier, setting in (secure.settings or {}).items():
            other = settings.get(identifier)
            settings[identifier] = chromium_settings.merged(setting, other) if other else setting
    restricts_sites = plain.restricts_sites or secure.restricts_sites
    whole, switches = plain.whole and secure.whole, plain.switches + secure.switches
    return _Preferences(settings, whole, restricts_sites, switches, plain.engine_version or secure.engine_version)


def _preferences_file(files: Files, entry: Entry, switch_names: frozenset[str]) -> _Preferences:
    switches = sorted(name.replace(".", "/") for name in switch_names)
    document = files.document(entry, "json", wanted=(*_EXTENSION_PREFERENCES, *switches))
    extensions = dig(document.value, "extensions")
    indexes = [index for key in ("settings", "opsettings") if isinstance(index := dig(extensions, key), dict)]
    listed = [item for index in indexes for item in index.items() if item[1]]
    kept = files.capped(listed, entry.path)
    return _Preferences(
        {identifier: chromium_settings.parse_setting(value) for identifier, value in kept} if indexes else None,
        whole=not document.problem and len(kept) == len(listed) and (document.value is not None or not entry.size),
        restricts_sites=bool(dig(extensions, "user_permissions", "restricted_sites")),
        engine_version=short_text(dig(extensions, "last_chrome_version")),
        switches=tuple(
            (name, text) for name in switch_names if (text := as_text(dig(document.value, *name.split("."))))
        ),
    )
