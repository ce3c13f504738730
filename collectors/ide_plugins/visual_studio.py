"""Visual Studio, whose extensions lie in folders with random names and describe themselves in a vsixmanifest."""

from collections.abc import Iterator

from collectors.analysis.recognition import OTHER, Recognition
from collectors.catalog.ide_plugins import plugins_by_folder
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.ide_plugins.plugin import EditorFolder, EditorPlugin, as_record, newest_copies, short_text
from collectors.ide_plugins.recognition import EditorManifest, recognise
from collectors.model import Record

# `<random>`, `Microsoft/Copilot`, or `<publisher>/<name>/<version>`.
_MANIFESTS = "{*,*/*,*/*/*}/extension.vsixmanifest"


def collect(scope: Scope, places: list[EditorFolder]) -> Iterator[Record]:
    for place in places:
        with scope.guard(place.entry.path):
            found = [_plugin(scope, place, entry) for entry in scope.entries_below(place.entry.path, _MANIFESTS)]
            yield from (as_record(scope, plugin) for plugin in newest_copies(filter(None, found)))


def _plugin(scope: Scope, place: EditorFolder, entry: Entry) -> EditorPlugin | None:
    manifest, folder = scope.files.derive(entry, _read_manifest), paths.parent(entry.path)
    if not manifest:
        return None
    built_in = place.role == "install" and folder.lower().startswith(f"{place.entry.path.lower()}/microsoft/")
    known = plugins_by_folder(scope.catalog).get(("visual-studio", paths.base_name(folder).lower()))
    if built_in and known:
        recognition = Recognition(known.category, known.product)
    elif (guess := recognise(scope, "visual-studio", manifest)) and not (built_in and guess is OTHER):
        recognition = guess
    else:
        return None
    return EditorPlugin(
        family="visual-studio",
        source=place.editor.source,
        home=place.entry.path,
        path=folder,
        manifest=manifest,
        hashed=entry,
        recognition=recognition,
        built_in=built_in,
    )


def _read_manifest(files: Files, entry: Entry) -> EditorManifest | None:
    root = files.xml(entry)
    if root is None:
        return None
    if (identity := root.find("Metadata/Identity")) is not None:
        name, description = root.findtext("Metadata/DisplayName"), root.findtext("Metadata/Description")
        fields = (identity.get("Id"), name, identity.get("Version"), identity.get("Publisher"), description)
    elif (old := root.find("Identifier")) is not None:  # the schema of 2010
        name, description = old.findtext("Name"), old.findtext("Description")
        fields = (old.get("Id"), name, old.findtext("Version"), old.findtext("Author"), description)
    else:
        return None
    identifier, name, version, publisher, description = map(short_text, fields)
    return EditorManifest(identifier, name, version, publisher, description) if identifier else None
