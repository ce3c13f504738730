"""AI extensions in browsers' profiles, with the access that they really have, and the profiles themselves."""

from collections.abc import Iterator

from collectors.browser_extension.built_in import model_files
from collectors.browser_extension.installs import find_installs, install_locations
from collectors.browser_extension.roots import find_roots, root_locations
from collectors.browser_extension.running import observe
from collectors.catalog import Catalog
from collectors.catalog.browsers import ai_sites, known_extensions, powers, stores
from collectors.collector import Collector
from collectors.facts.scope import Scope
from collectors.model import BrowserProfile, Found, Record


def collect(scope: Scope) -> Iterator[Found]:
    own_installs = find_installs(scope)
    machine_installs = [
        found for found in scope.machine_records if isinstance(found, BrowserProfile) and not found.profile
    ]
    installs, seen, with_profile = own_installs + machine_installs, set(), set()
    for root in find_roots(scope):
        # Servers and repositories have no browser, and so never load the engines' readers.
        from collectors.browser_extension.profiles import profile_folders, profile_rows

        for folder in profile_folders(scope, root):
            if folder.real not in seen:
                seen.add(folder.real)
                with_profile.add(root.browser.key)
                with scope.guard(folder.path):
                    yield from profile_rows(scope, root, folder, installs)
    yield from (install for install in own_installs if install.browser not in with_profile)


def deepen(scope: Scope, record: Record) -> Record:
    from collectors.facts import code_scan

    return code_scan.deepen(scope, record)


def prepare(catalog: Catalog) -> None:
    from collectors.browser_extension.recognition import sign_index

    for index in (
        root_locations,
        install_locations,
        model_files,
        known_extensions,
        sign_index,
        ai_sites,
        stores,
        powers,
    ):
        index(catalog)


COLLECTOR = Collector(collect=collect, observe=observe, deepen=deepen, prepare=prepare)
