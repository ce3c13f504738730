"""AI plugins of editors. Every place is a known path: nothing here walks a home or looks at a process."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from collectors.catalog import Catalog, per_catalog
from collectors.catalog.editor_switches import editor_switches
from collectors.catalog.ide_plugins import Editor, Family, editors, plugins_by_folder, plugins_by_id
from collectors.catalog.locations import Locations
from collectors.collector import Collector
from collectors.facts.scope import Scope
from collectors.facts.shell_access import with_shells
from collectors.ide_plugins import jetbrains, packages, visual_studio, vscode, vscode_files
from collectors.ide_plugins.plugin import EditorFolder, Role
from collectors.ide_plugins.recognition import sign_index
from collectors.model import Found, Record

_FAMILIES: dict[Family, Callable[[Scope, list[EditorFolder]], Iterator[Record]]] = {
    "vscode": vscode.collect,
    "jetbrains": jetbrains.collect,
    "visual-studio": visual_studio.collect,
}


def collect(scope: Scope) -> Iterator[Found]:
    return with_shells(scope, _plugins(scope), partial(_has_shell, scope.catalog))


def _has_shell(catalog: Catalog, plugin: Record) -> bool:
    known = plugins_by_id(catalog).get((cast("Family", plugin.detail["editor_family"]), plugin.identifier.lower()))
    return bool(known and (known.has_shell or known.category == "agent-runtime"))


def _plugins(scope: Scope) -> Iterator[Record]:
    # A user with no plugins may still have settings for what a machine-wide VS Code ships with.
    places: dict[Family, list[EditorFolder]] = {"vscode": []}
    seen: set[tuple[Family, str, str]] = set()
    # A catalog's own editors come before the probe for unknown forks, and take a folder that both reach.
    matches = sorted(scope.find(_locations(scope.catalog)), key=lambda match: not match.value[0].source)
    for entry, (editor, role, template), _ in matches:
        if (identity := (editor.family, role, entry.real)) not in seen:
            seen.add(identity)
            places.setdefault(editor.family, []).append(EditorFolder(entry, editor, role, template))
    for family, found in places.items():
        with scope.guard(found[0].entry.path if found else scope.home):
            yield from _FAMILIES.get(family, packages.collect)(scope, found)


def deepen(scope: Scope, record: Record) -> Record:
    from collectors.facts import code_scan

    if record.detail["editor_family"] != "vscode":
        return code_scan.deepen(scope, record)
    published = scope.files.derive(f"{record.code_path}/package.json", vscode_files.hash_package)
    return code_scan.deepen(scope, record, {"package.json": published or ""})


def prepare(catalog: Catalog) -> None:
    for build in (_locations, plugins_by_id, plugins_by_folder, sign_index, editor_switches):
        build(catalog)


@per_catalog
def _locations(catalog: Catalog) -> Locations[tuple[Editor, Role, str]]:
    templates: list[tuple[str, tuple[Editor, Role, str]]] = []
    for editor in editors(catalog):
        templates += [(path, (editor, "plugins", path)) for path in editor.plugins]
        templates += [(path, (editor, "install", path)) for path in editor.installs]
    return Locations(templates)


COLLECTOR = Collector(collect=collect, reads_processes=False, deepen=deepen, prepare=prepare)
