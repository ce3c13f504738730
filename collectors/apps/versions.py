"""Versions from whatever metadata lies near a program. No program is ever run to ask it."""

from collections.abc import Iterator
from typing import NamedTuple

from collectors import formats
from collectors.analysis.purl import package_url
from collectors.apps.install import AppInstall
from collectors.catalog.apps import App
from collectors.facts.packages.managers import package_in_path, recorded_package
from collectors.facts.scope import Scope
from collectors.formats.document import FormatError
from collectors.formats.values import as_text, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry

MAX_VERSION = 100


class _FoundVersion(NamedTuple):
    version: str
    method: str = ""
    purl: str = ""


def complete_version(scope: Scope, install: AppInstall) -> None:
    """Fills in what the finder left empty."""
    if install.version or not install.program:
        return
    if first := next((each for each in _versions(scope, install.app, install.program) if each.version), None):
        install.version, install.purl = first.version[:MAX_VERSION], first.purl
        install.method = install.method or first.method


def _versions(scope: Scope, app: App, program: Entry) -> Iterator[_FoundVersion]:
    """Yields what its path says, then Electron's files, a package manager's records and a Windows resource."""
    if package := package_in_path(program):
        yield _FoundVersion(package.version, package.ecosystem)
    files, resources = scope.files, f"{paths.parent(program.real).removesuffix('/bin')}/resources"
    if app.version_key:
        yield _FoundVersion(as_text(dig(files.document(f"{resources}/app/product.json").value, app.version_key)))
    else:
        yield _FoundVersion(as_text(dig(files.document(f"{resources}/app/package.json").value, "version")))
        yield _FoundVersion(files.derive(f"{resources}/app.asar", _read_asar_version) or "")
    if package := recorded_package(scope, program, app.packages):
        ecosystem, name, version, _ = package
        purl = package_url(ecosystem, name, version) if ecosystem in ("conda", "pypi") else ""
        yield _FoundVersion(version, "python" if ecosystem == "pypi" else ecosystem, purl)
    if scope.system == "windows":
        # Ollama's server has no resource, and the tray program beside it has.
        others = [f"{paths.parent(program.path)}/{paths.base_name(each)}" for each in app.windows]
        for path in (program.path, *others):
            yield _FoundVersion(files.derive(path, _read_resource_version) or "")


def _read_asar_version(files: Files, entry: Entry) -> str:
    from collectors.formats.asar import read_member

    try:
        with files.stream(entry) as stream:
            content = stream and read_member(stream, "package.json", files.limits.parsed_bytes)
    except FormatError as error:
        files.report_at(entry.path, error.problem)
        return ""
    return as_text(dig(formats.parse(content or b"", "json").value, "version"))[:MAX_VERSION]


def _read_resource_version(files: Files, entry: Entry) -> str:
    from collectors.formats.pe import product_version

    with files.stream(entry) as stream:
        return product_version(stream) if stream else ""
