"""What every editor family has in common: where plugins were found, what one is, and the record that it becomes."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple, TypeVar

import msgspec

from collectors.analysis.recognition import Recognition
from collectors.analysis.versions import version_order
from collectors.catalog.ide_plugins import Editor, Family, KnownPlugin, plugins_by_folder
from collectors.facts.carried_agents import unread_settings
from collectors.facts.scope import Scope
from collectors.formats.document import FormatError
from collectors.formats.values import as_text
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.ide_plugins.recognition import EditorManifest
from collectors.model import DetailValue, Finding, Record

Item = TypeVar("Item")
Role = Literal["plugins", "install"]

MAX_FIELD = 500
MAX_KEYS = 100


class EditorFolder(NamedTuple):
    entry: Entry
    editor: Editor
    role: Role
    template: str


class EditorPlugin(msgspec.Struct, kw_only=True):
    """Describes one installed copy."""

    family: Family
    source: str
    home: str
    """Tells it from other copies of the same id, and holds no version."""
    path: str
    manifest: EditorManifest
    hashed: Entry | None
    recognition: Recognition
    enabled: bool = True
    built_in: bool = False
    purl: str = ""
    content: tuple[str, ...] = ()
    """What a reviewer approves beside id and version. With none, it is the hashed file."""
    findings: tuple[Finding, ...] = ()
    detail: dict[str, DetailValue] = {}


def as_record(scope: Scope, plugin: EditorPlugin) -> Record:
    manifest, recognition = plugin.manifest, plugin.recognition
    return Record(
        key=f"{plugin.home}:{manifest.identifier}",
        name=manifest.name or manifest.identifier,
        identifier=manifest.identifier,
        source=plugin.source,
        path=plugin.path,
        category=recognition.category,
        product=recognition.product,
        version=manifest.version,
        purl=plugin.purl,
        enabled=plugin.enabled,
        confidence=recognition.confidence,
        evidence=recognition.evidence,
        detail={
            "editor_family": plugin.family,
            "publisher": manifest.publisher,
            "manifest_path": scope.files.native(plugin.hashed.path) if plugin.hashed else "",
            "scope": "system" if scope.is_machine else "user",
            "built_in": plugin.built_in or None,
            "unread_settings": unread_settings(scope, plugin.findings),
            **plugin.detail,
        },
        findings=plugin.findings,
        artifact=scope.files.artifact(plugin.hashed) if plugin.hashed else None,
        approves=(plugin.family, manifest.identifier, manifest.version, *plugin.content),
        approves_artifact=not plugin.content,
        code_path=plugin.path,
    )


def newest_copies(plugins: Iterable[EditorPlugin]) -> list[EditorPlugin]:
    """Updates leave the former version's folder beside the new one."""
    return newest(plugins, lambda one: (one.home, one.manifest.identifier), lambda one: one.manifest.version)


def newest(items: Iterable[Item], name: Callable[[Item], object], version: Callable[[Item], str]) -> list[Item]:
    """Keeps the item with the highest version for each name, and among equals the first."""
    best: dict[object, Item] = {}
    for item in items:
        rival = best.setdefault(name(item), item)
        if rival is not item and version_order(version(item)) > version_order(version(rival)):
            best[name(item)] = item
    return list(best.values())


def shipped_folders(scope: Scope, family: Family, holder: str) -> Iterator[tuple[Entry, KnownPlugin]]:
    """Yields only the folders that the catalog names, since an editor ships with hundreds."""
    for name in scope.files.names(holder):
        known = plugins_by_folder(scope.catalog).get((family, name.lower()))
        if known and (folder := scope.files.entry(f"{holder}/{name}")):
            yield folder, known


def read_zipped(files: Files, archive: Entry, member: str) -> bytes | None:
    from collectors.formats.archive import Archive

    if archive.is_file and not archive.size:
        return None
    try:
        with files.stream(archive) as stream:
            return Archive(stream, files.limits.parsed_bytes).read(member) if stream else None
    except FormatError as error:
        files.report_at(archive.path, error.problem)
        return None


def short_text(value: object) -> str:
    """Manifests are kept in memory from scan to scan, so no field may be large."""
    return as_text(value)[:MAX_FIELD].strip()
