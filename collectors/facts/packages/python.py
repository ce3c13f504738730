"""The packages in a Python environment. The names of their metadata folders say both name and version."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from collectors.analysis.purl import normal_name
from collectors.facts.packages import Package
from collectors.facts.scope import Scope
from collectors.formats.text import decode, lines_of
from collectors.formats.values import as_map, as_text, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry

_SITE_PACKAGES = ("unix:lib/{python*,pypy*}/{site,dist}-packages", "windows:{Lib/,}site-packages")
_DIST_INFO = re.compile(r"([\w.-]+)-([0-9][\w.!+]*)\.dist-info")
_HEADER_BYTES = 256 << 10
_SUMMARY = re.compile(r"^Summary: (.{0,300})", re.MULTILINE)
_REQUIRES = re.compile(r"\nRequires-Dist: *+([\w.-]{1,200}+) *+(?:\[([^\]\n]*+)\])?[^;\n]*+(;.*)?")
_EXTRA = re.compile(r"""\bextra *== *["']([\w.-]++)""")
_MODULE = re.compile(r"\w+(?:\.\w+)*")
_SCRIPT_IMPORT = re.compile(rb"^from (\w{1,100})[\w.]* import ", re.MULTILINE)


class Requirement(NamedTuple):
    name: str
    extras: tuple[str, ...]
    """The optional parts of that package which it asks for."""
    for_extras: tuple[str, ...]
    """It holds only if one of these parts of the requiring package is asked for."""
    is_conditional: bool


def distributions(scope: Scope, environment: str) -> dict[str, str]:
    """Returns the versions of the packages in an environment, by name."""
    return {name: version for name, (version, _) in installed_metadata(scope, environment).items()}


def installed_metadata(scope: Scope, environment: str) -> dict[str, tuple[str, str]]:
    """Returns the version and the metadata folder of each package in an environment, by name."""
    return {name: each for site in _sites(scope, environment) for name, each in metadata_in(scope.files, site).items()}


def metadata_in(files: Files, site: str) -> dict[str, tuple[str, str]]:
    """Returns the same for one folder of packages."""
    found = filter(None, map(_DIST_INFO.fullmatch, files.names(site)))
    return {normal_name(each[1]): (each[2], f"{site}/{each[0]}") for each in found}


def metadata_header(files: Files, metadata: str | Entry) -> str:
    """Returns the fields of a `METADATA` file, without the description that follows them."""
    return decode(files.head(metadata, _HEADER_BYTES)).replace("\r\n", "\n").partition("\n\n")[0]


def requirements_in(header: str) -> Iterator[Requirement]:
    for name, extras, marker in _REQUIRES.findall(header):
        for_extras = tuple(map(normal_name, _EXTRA.findall(marker))) if marker else ()
        yield Requirement(normal_name(name), extras_in(extras), for_extras, bool(marker))


def extras_in(listed: str) -> tuple[str, ...]:
    """Returns the names between the brackets of `a[b,c]`."""
    return tuple(normal_name(extra.strip()) for extra in listed.split(",")[:100]) if listed else ()


def python_package(scope: Scope, environment: str, names: Iterable[str]) -> Package | None:
    """Returns the first of the named packages that the environment holds."""
    installed = distributions(scope, environment) if names else {}
    name = next((name for name in map(normal_name, names) if name in installed), "")
    return Package("pypi", name, installed[name], environment) if name else None


def owners_of_module(scope: Scope, environment: str, module: str) -> list[str]:
    """Returns the package that is named after a module, or else all whose lists of files hold it.

    A namespace such as `google` or `azure` has several.
    """
    files, top = scope.files, module.partition(".")[0]
    if package := python_package(scope, environment, (module, top)):
        return [package.name]
    sites = [site for site in _sites(scope, environment) if {top, f"{top}.py"}.intersection(files.names(site))]
    folders = ((name, folder) for site in sites for name, (_, folder) in metadata_in(files, site).items())
    return [name for name, folder in folders if top in (files.derive(f"{folder}/RECORD", _top_modules) or ())]


def package_of_module(scope: Scope, environment: str, module: str) -> Package | None:
    """Returns the package that holds a module, if only one does."""
    owners = owners_of_module(scope, environment, module)
    return python_package(scope, environment, owners) if len(owners) == 1 else None


def package_of_script(scope: Scope, environment: str, script: Entry) -> Package | None:
    """Returns the package whose module a command imports."""
    modules = _SCRIPT_IMPORT.findall(scope.files.head(script, 1000))
    return package_of_module(scope, environment, modules[-1].decode()) if modules else None


def summary_and_dependencies(scope: Scope, package: Package) -> tuple[str, frozenset[str]]:
    """Returns what a package says that it is, and the packages that it needs without any extra."""
    metadata = _metadata_folder(scope, package)
    return (metadata and scope.files.derive(f"{metadata}/METADATA", _declared)) or ("", frozenset())


def entry_module(scope: Scope, package: Package, commands: Sequence[str]) -> Entry | None:
    """Returns the file that one of these commands imports, or else its first command, or else its metadata."""
    files = scope.files
    if not (metadata := _metadata_folder(scope, package)):
        return None
    scripts = as_map(dig(files.document(f"{metadata}/entry_points.txt", "ini").value, "console_scripts"))
    module = _MODULE.match(as_text(next(filter(None, map(scripts.get, (*commands, *scripts))), "")))
    stems = [f"{top}/{module[0].replace('.', '/')}" for top in _source_folders(files, metadata)] if module else []
    candidates = [*(f"{stem}{end}" for stem in stems for end in (".py", "/__init__.py")), f"{metadata}/METADATA"]
    return next((entry for entry in map(files.entry, candidates) if entry and entry.is_file), None)


def files_of(scope: Scope, package: Package) -> Iterator[tuple[str, str]]:
    """Yields the name and the path of each file of a package that is the same in every environment."""
    metadata = _metadata_folder(scope, package)
    for name in _recorded_names(scope.files, f"{metadata}/RECORD") if metadata else ():
        if not name.startswith(("/", "__editable__")) and ".." not in name:
            yield name, f"{paths.parent(metadata)}/{name}"


def _sites(scope: Scope, environment: str) -> list[str]:
    return [site.path for site in scope.entries_below(environment, *_SITE_PACKAGES)]


def _metadata_folder(scope: Scope, package: Package) -> str:
    return installed_metadata(scope, package.folder).get(package.name, ("", ""))[1]


def _declared(files: Files, metadata: Entry) -> tuple[str, frozenset[str]]:
    header = metadata_header(files, metadata)
    needed = frozenset(each.name for each in requirements_in(header) if not each.for_extras)
    return next(iter(_SUMMARY.findall(header)), ""), needed


def _source_folders(files: Files, metadata: str) -> list[str]:
    """An editable install leaves its code in the project's folder."""
    origin = files.document(f"{metadata}/direct_url.json").value
    url = as_text(dig(origin, "url")) if dig(origin, "dir_info", "editable") else ""
    project = files.absolute(url.removeprefix("file://"))
    return [paths.parent(metadata), *([project, f"{project}/src"] if project else [])]


def _recorded_names(files: Files, record: str | Entry) -> list[str]:
    lines = (line[:4096] for line in lines_of(files.read(record) or b""))
    return [row[0] for line in lines for row in csv.reader([line.replace("\r", "")]) if row]


def _top_modules(files: Files, record: Entry) -> frozenset[str]:
    names = (name.partition("/")[0].removesuffix(".py") for name in _recorded_names(files, record))
    return frozenset(sorted({name for name in names if name.isidentifier()})[:100])
