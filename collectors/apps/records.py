"""Turns an install into a record."""

from collections.abc import Iterator

from collectors.apps.index import app_index
from collectors.apps.install import CONFIDENCE, VERSION, AppInstall, AppRecord, install_paths_of, with_paths
from collectors.apps.models import local_models
from collectors.apps.versions import complete_version
from collectors.catalog.editor_switches import editor_switches
from collectors.catalog.locations import Locations
from collectors.facts.carried_agents import carried_findings, unread_settings
from collectors.facts.credentials import with_exposure
from collectors.facts.editor_switches import switched_on, users_own_row
from collectors.facts.program_files import signing_id
from collectors.facts.scope import Scope
from collectors.model import Contribution, Finding, Record


def as_record(scope: Scope, install: AppInstall) -> AppRecord:
    app, program, service, files = install.app, install.program, install.service, scope.files
    complete_version(scope, install)
    hashed = program and (files.entry(program.real) if program.is_link else program)
    start = files.head(hashed, 2) if hashed else b""
    carried = tuple(carried_findings(scope, app.product, install.bundle_id, install.package_id))
    return AppRecord(
        key=f"{app.product}:{install.package_id or VERSION.sub('', install.path)}",
        name=install.name or app.name,
        identifier=install.bundle_id or app.product,
        source=install.source,
        path=install.path,
        product=app.product,
        version=install.version,
        purl=install.purl,
        running=False,
        pid=0,
        port=app.port,
        confidence=CONFIDENCE[install.evidence],
        evidence=(install.evidence,),
        detail={
            "vendor": app.vendor,
            "app_type": app.type,
            "bundle_id": install.bundle_id,
            "package_id": install.package_id,
            "scope": "system" if scope.is_machine else "user",
            "serves_local_api": "1" if app.port else "",
            "install_method": install.method,
            "runtime": "script" if start == b"#!" else "native" if start else "",
            "signing_id": signing_id(scope, hashed) if hashed else "",
            "service": service and service.unit,
            "service_user": service and service.user,
            "listen_address": service and service.address,
            "models": local_models(scope, app, service),
            "unread_settings": unread_settings(scope, carried),
        },
        findings=(*_risky_settings(scope, app.product), *carried),
        artifact=files.artifact(hashed) if hashed else None,
        approves=(app.product, install.version),
        approves_artifact=True,
        install_paths=install_paths_of(scope, install),
    )


def for_machine_wide_apps(scope: Scope, own_products: set[str]) -> Iterator[Record | Contribution]:
    """A user with no copy adds their models to the app's row, and gets a row of their own for risky settings."""
    for record, known in with_paths(scope.machine_records):
        app = app_index(scope.catalog).by_product[known.product]
        if app.product in own_products:
            continue
        if models := local_models(scope, app, known.service):
            # The part of a directory account's name that the `username` column shows.
            owned = [model | {"user": scope.account.name.partition("@")[0]} for model in models]
            yield Contribution(record.key, {"models": owned})
        if findings := (*_risky_settings(scope, app.product), *carried_findings(scope, app.product, record.identifier)):
            yield users_own_row(scope, record, findings)


def _risky_settings(scope: Scope, product: str) -> tuple[Finding, ...]:
    switches = editor_switches(scope.catalog).get(product, ())
    matches = scope.find(Locations((path, switch) for switch in switches for path in switch.files))
    found = (each for file, switch, _ in matches for each in switched_on(switch, scope.files.document(file), file.path))
    return with_exposure(scope.files, found)
