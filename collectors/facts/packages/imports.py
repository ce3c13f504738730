"""What a script imports: the local files that are part of it, and the packages that it needs."""

import re
from collections.abc import Callable, Iterator

from collectors.facts.packages.start_scripts import JAVASCRIPT, SCRIPTS, module_files, started_by
from collectors.facts.program_files import is_compiled
from collectors.formats.text import decode
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry

MAX_CODE_FILES = 500
MAX_IMPORTING_BYTES = 1 << 20
"""A larger script is a bundle, which holds what it imports."""

_PYTHON_IMPORT = re.compile(r"^[ \t]*+(?:from (\.*+)([\w.]*+) )?import (?:\(([^()]{1,2000})|([\w., ]++))", re.MULTILINE)
_PYTHON_NAME = re.compile(r"[\w.]++")
# A package manager put these there. Its commands name their user's own folders, and the version stands for the code.
INSTALLED = re.compile(r"/(?:node_modules|site-packages|dist-packages)/")
RELATIVE_IMPORT = re.compile(r"""\b(?:from|import|require)[ (]{0,3}(?:new URL\()?["'](\.{1,2}/[^"'\n]{1,200})["']""")
_PACKAGE_IMPORT = re.compile(r"""\b(?:from|import|require)[ (]{0,3}["']((?:@[\w.-]{1,100}/)?\w[\w.-]{0,200})["'/]""")


def local_files(
    files: Files, first: Entry, find: Callable[[str], Entry | None] = lambda _: None
) -> tuple[list[Entry], bool]:
    """Returns a script with the local files that it imports or starts, and whether those are all.

    `find` gives the file that a word of a shell script names, in the folder and with the variables that it is run with.
    """
    found, seen = [(first, first)], {first.real}
    for entry, start in found:
        written = files.derive(entry, _imports) or ()
        imported = [(each, start) for name in written for each in _imported(files, name, entry, start)]
        started = [(each, each) for each in map(find, started_by(files, entry).code) if each]
        for pair in (*imported, *(pair for pair in started if _is_own_code(files, pair[0], entry))):
            if pair[0].real not in seen and len(found) < MAX_CODE_FILES:
                found.append(pair)
            seen.add(pair[0].real)
    return [entry for entry, _ in found], len(seen) <= MAX_CODE_FILES


def imported_packages(files: Files, start: Entry) -> set[str]:
    """Returns the npm packages or the Python modules that a script and its local files import by name."""
    found, is_whole = local_files(files, start)
    if not is_whole:
        files.report("limit_reached", start.path, "the packages of only some of the files that it imports are listed")
    if start.name.endswith(".py"):
        written = (each for entry in found for each in files.derive(entry, _imports) or ())
        return {each.replace("/", ".") for each in written if not each.startswith(".")}
    texts = (decode(files.head(entry, MAX_IMPORTING_BYTES)) for entry in found)
    return {name for text in texts for name in _PACKAGE_IMPORT.findall(text)}


def _imports(files: Files, entry: Entry) -> tuple[str, ...]:
    """Returns each import as a path with no ending. One without a leading dot is a Python module."""
    if entry.size > MAX_IMPORTING_BYTES or not entry.name.endswith((*JAVASCRIPT, ".py")):
        return ()
    text = decode(files.read(entry) or b"")
    names = _python_imports(text) if entry.name.endswith(".py") else RELATIVE_IMPORT.findall(text)
    return tuple(files.capped(dict.fromkeys(names), entry.path))


def _python_imports(text: str) -> Iterator[str]:
    for dots, module, *members in _PYTHON_IMPORT.findall(text):
        base = ("./" + "../" * (len(dots) - 1) if dots else "") + (module and module.replace(".", "/") + "/")
        if module:
            yield base[:-1]
        yield from (base + name.replace(".", "/") for name in _PYTHON_NAME.findall("".join(members)))


def _imported(files: Files, written: str, importer: Entry, start: Entry) -> Iterator[Entry]:
    if importer.name.endswith(".py"):
        # A module is looked for beside the script that was started, and beside that script's package.
        folder = paths.parent((importer if written.startswith(".") else start).real)
        folders = (folder,) if written.startswith(".") else (folder, paths.parent(folder))
        names = module_files(written, "__init__")
    else:
        folders, stem = (paths.parent(importer.real),), written.removesuffix(".js")
        names = (written, *(f"{stem}{ending}" for ending in (".js", ".ts", "/index.js", "/index.ts")))
    for folder in folders:
        for name in names:
            entry = files.entry(files.absolute(name, folder)) if name.endswith(SCRIPTS) else None
            if entry and entry.is_file and not INSTALLED.search(entry.real):
                yield entry


def _is_own_code(files: Files, target: Entry, script: Entry) -> bool:
    """The system's commands and those of a virtual environment differ from host to host."""
    if not target.is_file or INSTALLED.search(target.real):
        return False
    if target.name.endswith(SCRIPTS):
        return True
    if files.is_file(f"{paths.parent(paths.parent(target.real))}/pyvenv.cfg"):
        return False
    is_in_home = bool(files.home) and paths.is_within(target.real, files.home)
    return is_in_home or (paths.is_within(target.real, paths.parent(script.real)) and not is_compiled(files, target))
