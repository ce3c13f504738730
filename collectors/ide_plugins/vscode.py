"""VS Code and its forks: which extensions each profile has, and those that the editor ships with."""

from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.purl import package_url
from collectors.analysis.recognition import Recognition
from collectors.catalog import Catalog
from collectors.catalog.editor_switches import EditorSwitch, editor_switches
from collectors.catalog.ide_plugins import Editor, KnownPlugin, editors, plugins_by_id, registry_url
from collectors.facts.carried_agents import carried_findings
from collectors.facts.credentials import with_exposure
from collectors.facts.editor_switches import (
    plugin_credentials,
    switched_on,
    switched_on_below,
    users_own_row,
)
from collectors.facts.project_lists import workspace_settings
from collectors.facts.scope import Scope
from collectors.formats.document import Document
from collectors.formats.lines import Keys
from collectors.formats.text import mentions
from collectors.formats.values import as_map, dig
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.ide_plugins import vscode_files
from collectors.ide_plugins.plugin import EditorFolder, EditorPlugin, as_record, newest, newest_copies, shipped_folders
from collectors.ide_plugins.recognition import EditorManifest, recognise
from collectors.ide_plugins.vscode_files import ListedExtension
from collectors.lazy import lazy
from collectors.model import Finding, Record

DEFAULT_PROFILE = "default"


class _EditorProfile:
    """Its state is read once, and only if it has an extension that matters."""

    def __init__(self, files: Files, name: str, folder: str) -> None:
        self.name, self._files, self._folder = name, files, folder

    def enables(self, identifier: str, known: KnownPlugin | None) -> bool:
        if not self._folder:  # the editor has never run
            return True
        off_switch = known.off_switch if known else ""
        return identifier not in self._disabled and not (off_switch and dig(self._settings.value, off_switch) is True)

    def risks(self, catalog: Catalog, product: str, identifier: str) -> tuple[Finding, ...]:
        if not self._folder:
            return ()
        path, switches = f"{self._folder}/settings.json", editor_switches(catalog).get(product, ())
        found = [each for switch in switches for each in switched_on(switch, self._settings, path)]
        found += self._in_workspaces(tuple(switch for switch in switches if switch.in_workspaces))
        return with_exposure(self._files, (*found, *plugin_credentials(identifier, self._settings, path)))

    def _in_workspaces(self, switches: tuple[EditorSwitch, ...]) -> Iterator[Finding]:
        """All profiles share the record of opened workspaces."""
        user_folder = self._folder.removesuffix(f"/profiles/{self.name}")
        for entry, way in workspace_settings(self._files, user_folder) if switches else ():
            yield from self._files.derive(entry, _switched_on_in, switches, way) or ()

    @lazy
    def _disabled(self) -> frozenset[str]:
        return vscode_files.disabled_ids(self._files, self._folder)

    @lazy
    def _settings(self) -> Document:
        return self._files.document(f"{self._folder}/settings.json")


def _switched_on_in(files: Files, entry: Entry, switches: tuple[EditorSwitch, ...], way: Keys) -> tuple[Finding, ...]:
    data = files.read(entry) or b""
    present = [switch for switch in switches if mentions(data, switch.keys[0])]
    document = files.document(entry, "json") if present else Document(None)
    return tuple(found for switch in present for found in switched_on_below(switch, document, entry.path, way))


class _ProfiledExtension(NamedTuple):
    folder: Entry
    listed: ListedExtension
    profiles: list[_EditorProfile]
    shipped_as: KnownPlugin | None = None


def collect(scope: Scope, places: list[EditorFolder]) -> Iterator[Record]:
    installed: set[tuple[str, str]] = set()
    done: set[str] = set()
    for place in places:
        # An unknown fork is found by its index.
        root = place.entry.folder if place.template.endswith(".json") else place.entry
        if place.role == "plugins" and root and root.real not in done:
            done.add(root.real)
            with scope.guard(root.path):
                for record in _installed(scope, place, root):
                    installed.add((record.source, record.identifier))
                    yield record
    shipped = [each for place in places if place.role == "install" for each in _shipped(scope, place)]
    for plugin in newest_copies(shipped):
        if (plugin.source, plugin.manifest.identifier) not in installed:
            yield as_record(scope, plugin)
    yield from _shared_with_own_risks(scope, installed | {(one.source, one.manifest.identifier) for one in shipped})


def _shared_with_own_risks(scope: Scope, have: set[tuple[str, str]]) -> Iterator[Record]:
    """Yields what a machine-wide editor ships with, where this user has no copy but has told it not to ask."""
    for record in scope.machine_records:
        if isinstance(record, Record) and (record.source, record.identifier) not in have:
            shipping = [each for each in editors(scope.catalog, "vscode") if each.source == record.source]
            profiles = [each for editor in shipping if editor.installs for each in _default_profiles(scope, editor)]
            known = plugins_by_id(scope.catalog).get(("vscode", record.identifier))
            enabling = [each for each in profiles if known and each.enables(record.identifier, known)]
            if risks := _risks(scope, enabling, record.product, record.identifier):
                yield users_own_row(scope, record, risks)


def _default_profiles(scope: Scope, editor: Editor) -> list[_EditorProfile]:
    return [_EditorProfile(scope.files, DEFAULT_PROFILE, entry.path) for entry in scope.entries(*editor.user_data)]


def _risks(scope: Scope, profiles: list[_EditorProfile], product: str, identifier: str) -> tuple[Finding, ...]:
    return tuple(dict.fromkeys(risk for each in profiles for risk in each.risks(scope.catalog, product, identifier)))


def _installed(scope: Scope, place: EditorFolder, root: Entry) -> Iterator[Record]:
    source = place.editor.source or root.path.split("/")[-2].lstrip(".").lower()
    editors_registry = registry_url(scope.catalog, source)
    seen: set[str] = set()
    for extension in _extensions(scope, root, _user_folders(scope, place, source)):
        with scope.guard(extension.folder.path):
            manifest = vscode_files.manifest_of(scope.files, extension.folder, extension.listed)
            registry = None if extension.listed.origin == "vsix" else editors_registry
            if manifest and (recognition := recognise(scope, "vscode", manifest, registry)):
                # Profiles may hold different versions of one extension.
                home = f"{root.path}:{extension.profiles[0].name}" if manifest.identifier in seen else root.path
                seen.add(manifest.identifier)
                yield as_record(scope, _plugin(scope, source, home, extension, manifest, recognition))


def _user_folders(scope: Scope, place: EditorFolder, source: str) -> list[str]:
    folders = [entry.path for entry in scope.entries(*place.editor.user_data)]
    if place.editor.source:
        return folders
    # A fork that keeps extensions in `~/.my-code` calls its settings folder `My Code`; a server has `data` beside them.
    owners = {folder: folder.removesuffix("/User").removesuffix("/data").rpartition("/")[2] for folder in folders}
    return [folder for folder, owner in owners.items() if owner.lstrip(".").lower().replace(" ", "-") == source]


def _extensions(scope: Scope, root: Entry, user_folders: list[str]) -> list[_ProfiledExtension]:
    files = scope.files
    defaults = [_EditorProfile(files, DEFAULT_PROFILE, folder) for folder in user_folders or [""]]
    lists = [(_in_default_profile(scope, root), defaults)]
    for user_folder in user_folders:
        for profile in files.capped(files.children(f"{user_folder}/profiles"), user_folder):
            if index := files.derive(f"{profile.path}/extensions.json", vscode_files.read_index):
                lists.append((index.listed, [_EditorProfile(files, profile.name, profile.path)]))
    extensions: dict[str, _ProfiledExtension] = {}
    for listed, profiles in lists:
        for item in listed:
            if folder := vscode_files.folder_of(files, root, item):
                extensions.setdefault(folder.real, _ProfiledExtension(folder, item, [])).profiles.extend(profiles)
    return list(extensions.values())


def _in_default_profile(scope: Scope, root: Entry) -> tuple[ListedExtension, ...]:
    """What is left of a damaged index counts, and folders stand in for the rest."""
    index = scope.files.derive(f"{root.path}/extensions.json", vscode_files.read_index) or vscode_files.Index()
    if index.whole:
        return index.listed
    known = {item.identifier for item in index.listed if vscode_files.folder_of(scope.files, root, item)}
    return index.listed + tuple(item for item in _unindexed(scope, root) if item.identifier not in known)


def _unindexed(scope: Scope, root: Entry) -> tuple[ListedExtension, ...]:
    """With no index, the folders count: the newest of each extension, unless it is marked for removal."""
    files = scope.files
    obsolete = {name.lower() for name, gone in as_map(files.document(f"{root.path}/.obsolete").value).items() if gone}
    names = [name for name in files.names(root) if not name.startswith(".") and name.lower() not in obsolete]
    found = []
    for name in files.capped(names, root.path):
        listed, folder = vscode_files.listed_by_name(name), files.entry(f"{root.path}/{name}")
        if folder and (manifest := vscode_files.manifest_of(files, folder, listed)):
            found.append((listed, manifest))
    latest = newest(found, lambda each: each[1].identifier, lambda each: each[1].version)
    return tuple(listed._replace(identifier=manifest.identifier) for listed, manifest in latest)


def _shipped(scope: Scope, place: EditorFolder) -> Iterator[EditorPlugin]:
    # This is the same for each version of one install.
    home = place.template if "*" in place.template else place.entry.path
    for folder, known in shipped_folders(scope, "vscode", f"{place.entry.path}/extensions"):
        if manifest := vscode_files.manifest_of(scope.files, folder, ListedExtension()):
            profiles = _default_profiles(scope, place.editor)
            extension = _ProfiledExtension(folder, ListedExtension(origin="built-in"), profiles, known)
            yield _plugin(
                scope, place.editor.source, home, extension, manifest, Recognition(known.category, known.product)
            )


def _plugin(
    scope: Scope,
    source: str,
    home: str,
    extension: _ProfiledExtension,
    manifest: EditorManifest,
    recognition: Recognition,
) -> EditorPlugin:
    folder, listed, profiles, shipped_as = extension
    known = shipped_as or plugins_by_id(scope.catalog).get(("vscode", manifest.identifier.lower()))
    enabled_in = [profile for profile in profiles if profile.enables(manifest.identifier, known)]
    findings = list(_risks(scope, enabled_in, recognition.product, manifest.identifier))
    if enabled_in:
        findings += carried_findings(scope, manifest.identifier)
    if listed.origin == "vsix":
        findings.append(Finding("sideloaded_unverified", "installed from a local vsix file"))
    named = any(profile.name != DEFAULT_PROFILE for profile in profiles)
    name, registry = manifest.identifier.replace(".", "/", 1), registry_url(scope.catalog, source)
    return EditorPlugin(
        family="vscode",
        source=source,
        home=home,
        path=folder.path,
        manifest=manifest,
        hashed=scope.files.entry(f"{folder.path}/package.json"),
        recognition=recognition,
        enabled=bool(enabled_in or not profiles),
        built_in=listed.origin == "built-in",
        purl=package_url("vscode-extension", name, manifest.version, registry),
        content=vscode_files.content_of(scope.files, folder, with_scripts=listed.origin in ("vsix", "resource")),
        findings=tuple(findings),
        detail={
            "install_source": listed.origin,
            "pinned": listed.pinned or None,
            "profiles": sorted({profile.name for profile in profiles}) if named else (),
            "disabled_in": sorted({p.name for p in profiles} - {p.name for p in enabled_in}) if named else (),
        },
    )
