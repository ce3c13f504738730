"""Editors that keep no index, so that each folder is a plugin: Zed, Neovim, Vim, Emacs and Sublime Text."""

import re
from collections.abc import Iterator

from collectors import formats
from collectors.analysis.purl import package_url
from collectors.analysis.recognition import OTHER
from collectors.catalog.locations import Locations
from collectors.facts.scope import Scope
from collectors.formats.values import as_map, as_texts, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.ide_plugins.clones import read_clone
from collectors.ide_plugins.plugin import (
    MAX_KEYS,
    EditorFolder,
    EditorPlugin,
    as_record,
    newest_copies,
    read_zipped,
    short_text,
)
from collectors.ide_plugins.recognition import EditorManifest, recognise
from collectors.model import Record

_ELPA_FOLDER = re.compile(r"(.{1,200})-(\d[\d.]*(?:(?:alpha|beta|pre|snapshot)[\d.]*)?)")
_SUBLIME_SUFFIX = ".sublime-package"
# Vim has no manifest. The script that the editor loads first stands for the plugin.
_VIM_SCRIPTS = Locations(
    (template, rank)
    for rank, template in enumerate(("plugin/*.{lua,vim}", "lua/*/init.lua", "lua/*.lua", "autoload/*.vim"))
)


def collect(scope: Scope, places: list[EditorFolder]) -> Iterator[Record]:
    readers = {"zed": _zed_extension, "vim": _vim_plugin, "emacs": _emacs_package, "sublime": _sublime_package}
    plugins: dict[str, EditorPlugin] = {}
    for place in places:
        for entry in scope.files.capped(scope.files.children(place.entry), place.entry.path):
            with scope.guard(entry.path):
                if entry.real not in plugins and (plugin := readers[place.editor.family](scope, place, entry)):
                    plugins[entry.real] = plugin
    return (as_record(scope, plugin) for plugin in newest_copies(plugins.values()))


def _recognised(scope: Scope, place: EditorFolder, entry: Entry, manifest: EditorManifest) -> EditorPlugin | None:
    recognition = recognise(scope, place.editor.family, manifest)
    return recognition and EditorPlugin(
        family=place.editor.family,
        source=place.editor.source,
        home=place.entry.path,
        path=entry.path,
        manifest=manifest,
        hashed=None,
        recognition=recognition,
    )


def _zed_extension(scope: Scope, place: EditorFolder, folder: Entry) -> EditorPlugin | None:
    files = scope.files
    file = files.entry(f"{folder.path}/extension.toml") or files.entry(f"{folder.path}/extension.json")
    if not file or not (manifest := files.derive(file, _read_zed_manifest)):
        return None
    if plugin := _recognised(scope, place, folder, manifest._replace(identifier=manifest.identifier or folder.name)):
        plugin.hashed = file
        # "Install Dev Extension" links to the user's own folder.
        plugin.detail = {"install_source": "resource" if folder.is_link else ""}
    return plugin


def _read_zed_manifest(files: Files, entry: Entry) -> EditorManifest:
    table = as_map(files.document(entry).value)
    identifier, name, version, description = (
        short_text(table.get(key)) for key in ("id", "name", "version", "description")
    )
    # Zed writes every table into an installed manifest, empty or not.
    filled = tuple(short_text(key) for key, value in table.items() if value and isinstance(value, dict))
    is_theme = bool(table.get("themes") or table.get("icon_themes"))
    return EditorManifest(identifier, name, version, "", description, filled[:MAX_KEYS], is_theme=is_theme)


def _vim_plugin(scope: Scope, place: EditorFolder, folder: Entry) -> EditorPlugin | None:
    files = scope.files
    plugin = _recognised(scope, place, folder, EditorManifest(folder.name))
    names = files.names(folder) if plugin else []
    if not plugin or not names:
        return None
    if "colors" in names and not plugin.recognition.product:
        if not scope.settings.all_extensions:
            return None
        plugin.recognition = OTHER
    scripts = [match for match in scope.find_below(folder.path, _VIM_SCRIPTS) if match.entry.is_file]
    plugin.hashed = min(scripts, key=lambda match: match.value).entry if scripts else None
    _describe_clone(files, folder, plugin)
    if not plugin.manifest.version:
        pins = [
            dig(files.document(lock).value, folder.name, "commit") for lock in scope.entries(*place.editor.user_data)
        ]
        plugin.manifest = plugin.manifest._replace(version=short_text(next(filter(None, pins), "")))
    return plugin


def _emacs_package(scope: Scope, place: EditorFolder, folder: Entry) -> EditorPlugin | None:
    files, versioned = scope.files, _ELPA_FOLDER.fullmatch(folder.name)
    name, version = versioned.groups() if versioned else (folder.name.removesuffix(".el"), "")
    plugin = _recognised(scope, place, folder, EditorManifest(name, version=version)) if folder.is_folder else None
    if not plugin or not (names := files.names(folder)):
        return None
    scripts = [each for each in (f"{name}-pkg.el", f"{name}.el", *names) if each.endswith(".el") and each in names]
    if not scripts and not versioned and plugin.recognition is OTHER and ".git" not in names:
        return None  # package.el keeps its `archives` and `gnupg` among the packages
    plugin.hashed = files.entry(f"{folder.path}/{scripts[0]}") if scripts else None
    if not versioned:
        _describe_clone(files, folder, plugin)
    return plugin


def _describe_clone(files: Files, folder: Entry, plugin: EditorPlugin) -> None:
    commit, repository = read_clone(files, folder.path)
    plugin.manifest = plugin.manifest._replace(version=commit, publisher=repository.partition("/")[0])
    plugin.purl = package_url("github", repository, commit) if repository else ""


def _sublime_package(scope: Scope, place: EditorFolder, entry: Entry) -> EditorPlugin | None:
    files, name = scope.files, entry.name.removesuffix(_SUBLIME_SUFFIX)
    data_folder, is_zip = paths.parent(place.entry.path), entry.name != name
    plugin = _recognised(scope, place, entry, EditorManifest(name)) if is_zip or entry.is_folder else None
    if not plugin:
        return None
    if is_zip:
        plugin.hashed, version = entry, files.derive(entry, _zipped_version) or ""
    # A folder with a zipped package's name only overrides some of its files.
    elif files.is_file(f"{data_folder}/Installed Packages/{name}{_SUBLIME_SUFFIX}") or not files.names(entry):
        return None
    else:
        metadata = files.entry(f"{entry.path}/package-metadata.json")
        script = next((f"{entry.path}/{each}" for each in files.names(entry) if each.endswith(".py")), "")
        plugin.hashed = metadata or files.entry(script)
        if not plugin.hashed and plugin.recognition is OTHER:
            return None  # such as `User`, which holds settings
        version = short_text(dig(files.document(metadata or "").value, "version"))
    settings = [each for each in scope.entries(*place.editor.user_data) if paths.is_within(each.path, data_folder)]
    ignored = [as_texts(dig(files.document(each, "json").value, "ignored_packages")) for each in settings]
    plugin.manifest, plugin.home = plugin.manifest._replace(version=version), data_folder
    plugin.enabled = not any(name in names for names in ignored)
    return plugin


def _zipped_version(files: Files, entry: Entry) -> str:
    metadata = formats.parse(read_zipped(files, entry, "package-metadata.json") or b"", "json")
    return short_text(dig(metadata.value, "version"))
