"""The files that VS Code keeps about extensions: its index, their manifests and its state database."""

import hashlib
import json
import re
from bisect import bisect_left
from typing import NamedTuple

from collectors import formats
from collectors.facts.editor_state import derive_from_state, state_value
from collectors.facts.packages.imports import local_files
from collectors.formats.json_outline import Outline
from collectors.formats.values import as_list, as_map, as_texts, dig
from collectors.host.files import Files
from collectors.host.masked_hashes import script_hash
from collectors.host.resolver import Entry
from collectors.ide_plugins.plugin import MAX_KEYS, short_text
from collectors.ide_plugins.recognition import EditorManifest

_FOLDER_NAME = re.compile(r"(.{1,200}?)-(\d+\.\d+\.\d+)")
_THEME_KEYS = frozenset({"themes", "iconThemes", "productIconThemes"})
_FIELDS = ("publisher", "name", "displayName", "version", "description", "categories", "main", "browser")
_OUTLINE = Outline(_FIELDS, keys_only=("contributes",))
_METADATA = "__metadata"


class ListedExtension(NamedTuple):
    """Holds an entry of an index."""

    identifier: str = ""
    version: str = ""
    relative: str = ""
    location: str = ""
    origin: str = ""
    """`gallery`, `vsix`, or `resource` for a folder that was added where it lay."""
    pinned: bool = False


class Index(NamedTuple):
    listed: tuple[ListedExtension, ...] = ()
    whole: bool = False
    """Whether it can be trusted to name all that is installed."""


class _ExtensionPackage(NamedTuple):
    manifest: EditorManifest
    scripts: tuple[str, ...]


def read_index(files: Files, entry: Entry) -> Index:
    document = files.document(entry, "json")
    if not isinstance(document.value, list):
        return Index()
    listed = tuple(_listed(item) for item in files.capped(document.value, entry.path) if isinstance(item, dict))
    return Index(listed, whole=not document.problem)


def folder_of(files: Files, root: Entry, listed: ListedExtension) -> Entry | None:
    """An older index has only the full path, which is wrong once the home has moved."""
    if listed.relative:
        return files.entry(f"{root.path}/{listed.relative}") or files.entry(files.absolute(listed.location))
    if folder := files.entry(files.absolute(listed.location)):
        return folder
    # The usual name may go on with a platform.
    usual, names = f"{listed.identifier}-{listed.version}", files.names(root)
    position = bisect_left(names, usual)
    name = names[position] if position < len(names) else ""
    return files.entry(f"{root.path}/{name}") if f"{name}-".startswith(f"{usual}-") else None


def listed_by_name(folder_name: str) -> ListedExtension:
    parts = _FOLDER_NAME.match(folder_name)
    return ListedExtension(parts[1].lower(), parts[2], folder_name) if parts else ListedExtension(relative=folder_name)


def manifest_of(files: Files, folder: Entry, listed: ListedExtension) -> EditorManifest | None:
    """Returns None if there is no package.json. Where it is damaged, the index or the folder's name fills in."""
    package = files.derive(f"{folder.path}/package.json", _read_package) if folder.is_folder else None
    if package is None or not (package.manifest.identifier or listed.identifier):
        return None
    manifest = package.manifest
    if manifest.name.startswith("%") or manifest.description.startswith("%"):
        written = manifest.name, manifest.description
        translated = files.derive(f"{folder.path}/package.nls.json", _translations, written)
        name, description = translated or [_translated(text, {}) for text in written]
        manifest = manifest._replace(name=name, description=description)
    if manifest.identifier and manifest.version:
        return manifest
    return manifest._replace(
        identifier=manifest.identifier or listed.identifier, version=manifest.version or listed.version
    )


def content_of(files: Files, folder: Entry, with_scripts: bool) -> tuple[str, ...]:
    """Hashes of what a reviewer approves. Only a marketplace ties an id and a version to one piece of code."""
    digest = files.derive_hash(f"{folder.path}/package.json", hash_package)
    if not with_scripts or not files.should_hash():
        return (digest,)
    _, scripts = files.derive(f"{folder.path}/package.json", _read_package) or (None, ())
    # Node.js adds the suffix.
    paths = [f"{folder.path}/{script}{suffix}" for script in scripts for suffix in ("", ".js")]
    hashes = []
    for start in (entry for entry in map(files.entry, paths) if entry and entry.is_file):
        code, is_whole = local_files(files, start)
        hashes += [script_hash(files, entry) for entry in code]
        if not is_whole:
            files.report("limit_reached", start.path, "the fingerprint covers only some of the files that it imports")
    return (digest, "side-loaded", *hashes)


def disabled_ids(files: Files, profile_folder: str) -> frozenset[str]:
    return derive_from_state(files, f"{profile_folder}/globalStorage/state.vscdb", _read_disabled) or frozenset()


def _listed(item: dict[str, object]) -> ListedExtension:
    location = item.get("location")
    return ListedExtension(
        short_text(dig(item, "identifier", "id")).lower(),
        short_text(item.get("version")),
        short_text(item.get("relativeLocation")),
        short_text(dig(location, "path") or dig(location, "fsPath") or location).removeprefix("file://"),
        short_text(dig(item, "metadata", "source")),
        dig(item, "metadata", "pinned") is True,
    )


def _read_package(files: Files, entry: Entry) -> _ExtensionPackage:
    content = files.read(entry) or b""
    # Nearly all of a manifest is what it contributes, of which only the kinds matter.
    package = _OUTLINE.read(content) or as_map(files.document(entry, "json").value)
    scripts = tuple(filter(None, (short_text(package.get("main")), short_text(package.get("browser")))))
    return _ExtensionPackage(_manifest(package), scripts)


def hash_package(files: Files, entry: Entry) -> str:
    return hashlib.sha256(_as_published(files.read(entry) or b"")).hexdigest()


def _manifest(package: dict[str, object]) -> EditorManifest:
    publisher, name = short_text(package.get("publisher")), short_text(package.get("name"))
    contributes = as_map(package.get("contributes"))
    categories = tuple(map(short_text, as_texts(package.get("categories"))[:MAX_KEYS]))
    # An assistant may bring icons or colours of its own; a theme says that it is one, or has no code.
    only_looks = not _THEME_KEYS.isdisjoint(contributes) and not (package.get("main") or package.get("browser"))
    return EditorManifest(
        identifier=f"{publisher}.{name}".lower() if publisher and name else "",
        name=short_text(package.get("displayName")) or name,
        version=short_text(package.get("version")),
        publisher=publisher,
        description=short_text(package.get("description")),
        contributes=tuple(map(short_text, list(contributes)[:MAX_KEYS])),
        categories=categories,
        is_theme=only_looks or "Themes" in categories,
    )


def _translations(files: Files, entry: Entry, written: tuple[str, str]) -> list[str]:
    """Looks each `%key%` up in package.nls.json."""
    texts = as_map(files.document(entry, "json").value)
    return [_translated(text, texts) for text in written]


def _translated(text: str, texts: dict[str, object]) -> str:
    if not (text.startswith("%") and text.endswith("%")):
        return text
    found = texts.get(text[1:-1])
    return short_text(dig(found, "message") or found)


def _as_published(content: bytes) -> bytes:
    """Removes the key that the editor appends, which holds the time of the install."""
    if len(content) > formats.MAX_WIDE_BYTES:
        return content  # no real manifest is this large, and writing one anew would take many times its size
    before, key, rest = content.rpartition(f'"{_METADATA}"'.encode())
    if not key:
        return content.rstrip().removesuffix(b"}").rstrip()
    # Cutting is far quicker than writing it all anew, and safe if nothing else follows.
    tail = formats.parse(b"{" + key + rest, "json")
    if not tail.problem and len(as_map(tail.value)) == 1:
        return before.rstrip().removesuffix(b",")
    package = as_map(formats.parse(content, "json").value)
    return json.dumps({key: value for key, value in package.items() if key != _METADATA}).encode()


def _read_disabled(files: Files, database: Entry) -> frozenset[str]:
    listed = as_list(formats.parse(state_value(files, database, "extensionsIdentifiers/disabled"), "json").value)
    return frozenset(short_text(dig(item, "id")).lower() for item in files.capped(listed, database.path))
