"""Installed browsers and their versions."""

import re
from collections.abc import Iterator

from collectors.analysis.versions import version_order
from collectors.browser_extension.manifest import short_text
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.browsers import Browser, browsers
from collectors.catalog.locations import Locations
from collectors.facts.bundles import bundle_info
from collectors.facts.scope import Scope
from collectors.formats.values import dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.model import BrowserProfile

_VERSION_FOLDER = re.compile(r"[0-9]+(?:\.[0-9]+){3}")
_PACKAGINGS = (("/snap/",), ("/flatpak/app/", "/.var/app/"))


@per_catalog
def install_locations(catalog: Catalog) -> Locations[Browser]:
    return Locations((path, browser) for browser in browsers(catalog).values() for path in _templates(browser))


def find_installs(scope: Scope) -> list[BrowserProfile]:
    """The row that each would have if it had no profile."""
    found: dict[str, BrowserProfile] = {}
    for entry, browser, _ in scope.find(install_locations(scope.catalog)):
        version = _version(scope.files, entry, browser)
        install = BrowserProfile(
            browser=browser.key, engine=browser.engine, installed=True, path=entry.path, version=version
        )
        found.setdefault(entry.real, install)
    return list(found.values())


def install_for(browser: str, profile: str, installs: list[BrowserProfile]) -> BrowserProfile | None:
    """A Snap's or Flatpak's profile goes with that install, where there are several."""
    own = [install for install in installs if install.browser == browser]
    return min(own, key=lambda install: _packaging(install.path) != _packaging(profile), default=None)


def _packaging(path: str) -> list[bool]:
    return [any(part in path for part in parts) for parts in _PACKAGINGS]


def _templates(browser: Browser) -> Iterator[str]:
    yield from browser.installs
    if browser.snap:
        yield f"linux:{{,/var/lib/snapd}}/snap/{browser.snap}/current"
    if browser.flatpak:
        yield f"linux:{{/var/lib,~/.local/share}}/flatpak/app/{browser.flatpak}/current"


def _version(files: Files, install: Entry, browser: Browser) -> str:
    """Chromium's Linux packages state theirs in no file of their own."""
    beside = paths.parent(install.path)
    if install.name.endswith(".app"):
        return info.version if (info := bundle_info(files, install)) else ""
    if install.is_folder:
        return _value(files, f"{install.path}/meta/snap.yaml", "version")
    if browser.engine == "gecko":
        return _value(files, f"{beside}/application.ini", "App", "Version")
    folders = filter(_VERSION_FOLDER.fullmatch, files.names(beside)) if files.system == "windows" else ()
    return max(folders, key=version_order, default="")


def _value(files: Files, path: str, *keys: str) -> str:
    return short_text(dig(files.document(path).value, *keys))
