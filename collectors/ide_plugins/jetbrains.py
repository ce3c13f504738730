"""JetBrains IDEs and Android Studio, whose plugins describe themselves in a jar."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, cast

from collectors.catalog.locations import locations_of
from collectors.facts.editor_switches import users_own_row
from collectors.facts.scope import Scope
from collectors.formats.text import lines_of
from collectors.formats.values import dig
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.ide_plugins.plugin import (
    EditorFolder,
    EditorPlugin,
    as_record,
    newest,
    newest_copies,
    read_zipped,
    shipped_folders,
    short_text,
)
from collectors.ide_plugins.recognition import EditorManifest, recognise
from collectors.model import Finding, Record

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MAX_JARS = 300
MCP_SERVER = "jetbrains-mcp-server"

_DESCRIPTOR = "META-INF/plugin.xml"
_DATA_FOLDER = re.compile(r"([A-Za-z]+)(\d{4}\.\d+(?:\.\d+)?)")
_MARKUP = re.compile(r"<[^<>]*>")


class _Ide(NamedTuple):
    """Describes one version of one IDE, such as PyCharm2026.1."""

    name: str
    source: str
    version: str
    home: str
    """It tells its plugins from other copies. Only an older version's has the number, so ids outlast an upgrade."""
    folders: list[Entry]
    """Its settings and its plugins: one folder on macOS and Windows, and two on Linux."""


def collect(scope: Scope, places: list[EditorFolder]) -> Iterator[Record]:
    installs = {
        place.entry: ide for place in places if place.role == "install" and (ide := _ide_at(scope, place.entry))
    }
    ides = _in_use(scope, places, {ide.name for ide in installs.values()})
    records: list[Record] = []
    for ide in ides:
        with scope.guard(ide.folders[0].path):
            records += _with_settings(scope, ide, installs)
    for install, ide in installs.items():
        if not any(ide.name == used.name for used in ides):
            with scope.guard(install.path):
                records += _shipped(scope, ide, install)
    return iter(records)


def _ide_named(name: str) -> _Ide | None:
    parts = _DATA_FOLDER.fullmatch(name)
    return _Ide(name, parts[1].lower(), parts[2], parts[1].lower(), []) if parts else None


def _ide_at(scope: Scope, install: Entry) -> _Ide | None:
    path = f"{install.path}/{'Resources/' if scope.system == 'macos' else ''}product-info.json"
    return _ide_named(scope.files.derive(path, _data_folder_name) or "")


def _data_folder_name(files: Files, entry: Entry) -> str:
    return short_text(dig(files.document(entry).value, "dataDirectoryName"))


def _in_use(scope: Scope, places: list[EditorFolder], installed: set[str]) -> list[_Ide]:
    """An upgrade copies plugins and leaves the old folder behind. It counts only while that version is installed."""
    ides: dict[str, _Ide] = {}
    for place in places:
        if place.role == "plugins" and place.entry.is_folder and (ide := _ide_named(place.entry.name)):
            ides.setdefault(ide.name, ide).folders.append(place.entry)
    latest = newest(ides.values(), lambda ide: ide.source, lambda ide: ide.version)
    if older := [ide for ide in ides.values() if ide not in latest]:
        templates = locations_of(*places[0].editor.installs)
        installed |= {ide.name for match in scope.find_machine_wide(templates) if (ide := _ide_at(scope, match.entry))}
    return latest + [ide._replace(home=ide.name) for ide in older if ide.name in installed]


def _installed(scope: Scope, ide: _Ide) -> Iterator[Record]:
    files = scope.files
    # Linux has no `plugins` level.
    holders = [f"{folder.path}/plugins" for folder in ide.folders]
    holders += [folder.path for folder in ide.folders if scope.system == "linux"]
    found = [
        plugin
        for holder in holders
        for entry in files.capped(files.children(holder), holder)
        if (plugin := _plugin(scope, ide, entry))
    ]
    for plugin in newest_copies(found):
        yield as_record(scope, plugin)


def _shipped(scope: Scope, ide: _Ide, install: Entry) -> Iterator[Record]:
    for folder, _ in shipped_folders(scope, "jetbrains", f"{install.path}/plugins"):
        if plugin := _plugin(scope, ide, folder):
            plugin.built_in = True
            yield as_record(scope, plugin)


def _plugin(scope: Scope, ide: _Ide, entry: Entry) -> EditorPlugin | None:
    for jar in _descriptor_holders(scope.files, entry):
        if manifest := scope.files.derive(jar, _read_descriptor):
            recognition = recognise(scope, "jetbrains", manifest)
            return recognition and EditorPlugin(
                family="jetbrains",
                source=ide.source,
                home=ide.home,
                path=entry.path,
                manifest=manifest,
                hashed=scope.files.entry(jar),
                recognition=recognition,
                detail={"editor_version": ide.version},
            )
    return None


def _descriptor_holders(files: Files, plugin: Entry) -> list[str]:
    """Lists the likeliest jar first: a large plugin has a hundred libraries, and some have descriptors too."""
    if not plugin.is_folder:
        return [plugin.path] if plugin.name.endswith(".jar") else []
    if files.is_file(f"{plugin.path}/{_DESCRIPTOR}"):
        return [f"{plugin.path}/{_DESCRIPTOR}"]
    stem = plugin.name.lower()
    names = [name for name in files.names(f"{plugin.path}/lib") if name.endswith(".jar")]
    names.sort(key=lambda name: (stem not in name.lower(), not name.startswith(("core", "plugin")), len(name)))
    if len(names) > MAX_JARS:
        files.report("limit_reached", plugin.path, f"more than {MAX_JARS} jars")
    return [f"{plugin.path}/lib/{name}" for name in names[:MAX_JARS]]


def _read_descriptor(files: Files, jar: Entry) -> EditorManifest | None:
    content = read_zipped(files, jar, _DESCRIPTOR) if jar.name.endswith(".jar") else files.read(jar)
    document = files.parse(content or b"", "xml", jar.path)
    if document.value is None:
        return None
    root = cast("Element", document.value)
    identifier, name, version, vendor = (short_text(root.findtext(tag)) for tag in ("id", "name", "version", "vendor"))
    is_theme = root.find("extensions/themeProvider") is not None and root.find("actions") is None
    description = _MARKUP.sub(" ", short_text(root.findtext("description")))
    manifest = EditorManifest(identifier or name, name, version, vendor, description, is_theme=is_theme)
    return manifest if manifest.identifier else None


def _with_settings(scope: Scope, ide: _Ide, installs: dict[Entry, _Ide]) -> list[Record]:
    """Returns the user's plugins and those that their own install ships with, with what their settings say."""
    records = {record.identifier: record for record in _installed(scope, ide)}
    for install in (install for install, its in installs.items() if its.name == ide.name):
        records = {record.identifier: record for record in _shipped(scope, ide, install)} | records
    serving = _mcp_server_findings(scope.files, ide)
    if serving is not None and not any(record.product == MCP_SERVER for record in records.values()):
        records |= {record.identifier: record for record in _machine_wide_server(scope, ide)}
    listed = (scope.files.read(f"{folder.path}/disabled_plugins.txt") for folder in ide.folders if records)
    disabled = {name for content in listed for name in map(str.strip, lines_of(content or b"")) if name in records}
    for record in records.values():
        record.enabled = record.identifier not in disabled
        if serving is not None and record.product == MCP_SERVER:
            record.detail = {**record.detail, "serves_mcp": True}
            record.findings = serving
    return list(records.values())


def _mcp_server_findings(files: Files, ide: _Ide) -> tuple[Finding, ...] | None:
    """Returns None unless the user has made the IDE an MCP server."""
    for folder in ide.folders:
        path = f"{folder.path}/options/mcpServer.xml"
        root = files.xml(path)
        on = {
            option.get("name")
            for option in (() if root is None else root.iter("option"))
            if option.get("value") == "true"
        }
        if "enableMcpServer" in on:
            brave = Finding("mcp_auto_approve", "enableBraveMode: clients run commands in the IDE without asking", path)
            return (brave,) if "enableBraveMode" in on else ()
    return None


def _machine_wide_server(scope: Scope, ide: _Ide) -> Iterator[Record]:
    for record in scope.machine_records:
        if isinstance(record, Record) and record.product == MCP_SERVER and record.source == ide.source:
            yield users_own_row(scope, record)
