"""Application bundles. They are known by their id, since makers rename them and names are shared."""

from collections.abc import Iterator

from collectors.apps.index import AppIndex
from collectors.apps.install import AppInstall
from collectors.facts.bundles import bundle_info
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.resolver import Entry


def in_bundle(scope: Scope, index: AppIndex, bundle: Entry) -> Iterator[AppInstall]:
    info = bundle_info(scope.files, bundle)
    if not info:
        return
    title = bundle.name[: -len(".app")]
    known = index.by_bundle_id.get(info.identifier.lower())
    named = None if known else index.named(info.name) or index.named(title)
    # With another id than the catalog's it is something else, such as a browser's shortcut to a site.
    if app := known or (named if named and not (named.bundle_ids and info.identifier) else None):
        program = scope.files.entry(f"{bundle.path}/Contents/MacOS/{paths.base_name(info.executable) or title}")
        yield AppInstall(
            app=app,
            source="applications",
            path=bundle.path,
            program=program if program and program.is_file else None,
            folder=bundle,
            name=info.name or title,
            version=info.version or info.build,
            bundle_id=info.identifier,
            evidence="catalog" if known else "name",
        )
