"""Desktop apps, AI browsers and model servers. Every place is a known path: nothing here walks a home."""

from collections.abc import Callable, Iterable, Iterator

from collectors.apps import linux, macos, programs, running, services, windows
from collectors.apps.index import AppIndex, AppLocation, app_index
from collectors.apps.install import AppInstall, distinct
from collectors.apps.records import as_record, for_machine_wide_apps
from collectors.catalog.apps import Role
from collectors.collector import Collector
from collectors.facts.packages.folders import path_folders
from collectors.facts.scope import Scope
from collectors.facts.shell_access import with_shells
from collectors.host.resolver import Entry
from collectors.model import Found

Finder = Callable[[Scope, AppIndex, Entry], Iterable[AppInstall]]

# Where several finders reach one install, the first gives its `source` and `path`.
_BEFORE_PROGRAMS: dict[Role, Finder] = {
    "bundle": macos.in_bundle,
    "store": windows.from_store,
    "flatpak": linux.flatpaks,
    "snap": linux.snaps,
}
_AFTER_PROGRAMS: dict[Role, Finder] = {
    "desktop": linux.from_desktop_entry,
    "appimage": linux.in_appimage,
    "bin": programs.commands,
    "service": services.from_units,
}


def collect(scope: Scope) -> Iterator[Found]:
    return with_shells(scope, _apps(scope), lambda app: app.detail["app_type"] in ("editor", "terminal", "agent"))


def _apps(scope: Scope) -> Iterator[Found]:
    index = app_index(scope.catalog)
    matches = [(match.entry, match.value) for match in scope.find(index.locations)]
    matches += [(folder, AppLocation("bin")) for folder, place in path_folders(scope) if place.role == "bin"]
    found = [
        *windows.from_registry(scope, index),
        *_found_by(_BEFORE_PROGRAMS, scope, matches),
        *programs.at_known_paths(scope, [match for match in matches if match[1].app]),
        *_found_by(_AFTER_PROGRAMS, scope, matches),
    ]
    installs = distinct(scope, found)
    for install in installs:
        with scope.guard(install.path):
            yield as_record(scope, install)
    yield from for_machine_wide_apps(scope, {install.app.product for install in installs})


def _found_by(finders: dict[Role, Finder], scope: Scope, matches: list[tuple[Entry, AppLocation]]) -> list[AppInstall]:
    found: list[AppInstall] = []
    for role, finder in finders.items():
        for entry in (entry for entry, location in matches if location.role == role and not location.app):
            with scope.guard(entry.path):
                found.extend(finder(scope, app_index(scope.catalog), entry))
    return found


COLLECTOR = Collector(collect=collect, observe=running.observe, prepare=app_index)
