"""One installed copy of an app, and how to tell that two finders have reached the same one."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from collectors.catalog.apps import App
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.resolver import Entry
from collectors.model import Record

MAX_INSTALLS = 500
CONFIDENCE = {"catalog": 100, "name": 80, "desktop_entry": 60}
"""By the evidence. `desktop_entry` is one whose program was not found."""
VERSION = re.compile(r"(?<![\d.])\d{1,9}(?:\.\d{1,9}){1,5}")


class Service(NamedTuple):
    unit: str
    user: str
    address: str
    stores: tuple[str, ...]
    """Folders of models that its environment names."""


class AppInstall(Struct, kw_only=True):
    app: App
    source: str
    path: str
    program: Entry | None
    folder: Entry | None = None
    """Set if all that lies in it is the app's."""
    name: str = ""
    version: str = ""
    bundle_id: str = ""
    package_id: str = ""
    """Its Flatpak id, Snap name or Store family."""
    method: str = ""
    is_launcher: bool = False
    """It only starts the app, which may be found for itself elsewhere."""
    evidence: str = "catalog"
    service: Service | None = None
    purl: str = ""


class InstallPaths(Struct, frozen=True):
    """Holds what a record keeps of its install, to know it again by a path. On macOS and Windows, in lower case."""

    product: str
    programs: tuple[str, ...]
    folder: str
    method: str = ""
    package_id: str = ""
    is_launcher: bool = False
    service: Service | None = None

    def holds(self, path: str) -> bool:
        return bool(path) and (path in self.programs or (bool(self.folder) and paths.is_within(path, self.folder)))


class AppRecord(Record, kw_only=True):
    install_paths: InstallPaths | None
    """None for an app that only a process shows."""


def install_paths_of(scope: Scope, install: AppInstall) -> InstallPaths:
    program, folder = install.program, install.folder
    return InstallPaths(
        install.app.product,
        tuple(comparable(scope, path) for path in ((program.real, program.path) if program else ())),
        comparable(scope, folder.real) if folder else "",
        install.method,
        install.package_id,
        install.is_launcher,
        install.service,
    )


def with_paths(records: Iterable[object]) -> list[tuple[Record, InstallPaths]]:
    return [(each, each.install_paths) for each in records if isinstance(each, AppRecord) and each.install_paths]


def comparable(scope: Scope, path: str) -> str:
    return path if scope.system == "linux" else path.lower()


def distinct(scope: Scope, installs: Iterable[AppInstall]) -> list[AppInstall]:
    """Returns the first sighting of each install, with what later ones add.

    A user's link to a machine-wide one is none.
    """
    shared = [known for _, known in with_paths(scope.machine_records)]
    kept: list[tuple[AppInstall, InstallPaths]] = []
    for install in sorted(installs, key=lambda install: install.is_launcher):
        new = install_paths_of(scope, install)
        first = next((first for first, known in kept if _is_same(known, new)), None)
        if first:
            first.version, first.service = first.version or install.version, first.service or install.service
            if install.source == "desktop-file" and first.source == "folder":
                first.source = install.source
        # A Store package is shared, but each user installs it for themselves.
        elif install.source == "appx" or not any(_is_same(known, new) for known in shared):
            kept.append((install, new))
        if len(kept) > MAX_INSTALLS:
            scope.files.report("limit_reached", scope.home, f"more than {MAX_INSTALLS} apps")
            break
    return [install for install, _ in kept[:MAX_INSTALLS]]


def _is_same(known: InstallPaths, new: InstallPaths) -> bool:
    if known.product != new.product:
        return False
    if new.is_launcher and not (known.is_launcher and new.programs):
        return True
    return known.holds(new.folder) or any(map(known.holds, new.programs))
