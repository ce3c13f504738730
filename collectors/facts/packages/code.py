"""The real program of an installed agent, and a hash of its package's code. Equal installs give equal results."""

import hashlib
import re
from collections.abc import Iterator

from collectors.facts.packages.agent_installs import AgentInstall
from collectors.facts.packages.imports import RELATIVE_IMPORT
from collectors.facts.packages.npm import read_manifest
from collectors.facts.packages.python import entry_module, files_of
from collectors.facts.program_files import is_compiled
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.artifacts import hash_of
from collectors.host.files import Files
from collectors.host.resolver import Entry

MAX_STUB_BYTES = 16 * 1024
MAX_STUBS = 3
_CODE = re.compile(r"(?<!\.d)\.(?:[cm]?[jt]s|node|wasm|py|pyd|so|sh)$")


def real_program(scope: Scope, install: AgentInstall) -> str:
    """Returns the file behind a stub. A Python command is always one, and names its user's own environment."""
    files, package = scope.files, install.package
    program = files.entry(install.program)
    if package and package.ecosystem == "pypi":
        # On Windows every command is a small executable.
        is_whole = program and scope.system != "windows" and is_compiled(files, program)
        program = (None if is_whole else entry_module(scope, package, install.agent.commands)) or program
    elif package and program and (folder := files.entry(package.folder)):
        for _ in range(MAX_STUBS):
            program = max((program, *_imported(files, program, folder.real)), key=lambda entry: entry.size)
    return program.path if program else install.program


def code_hash(scope: Scope, install: AgentInstall, program: str) -> str:
    """Hashes the package's own code besides `program`. It is empty if there is none, or no query needs hashes."""
    files, package = scope.files, install.package
    if not package or not package.folder or not files.should_hash():
        return ""
    if package.ecosystem == "pypi":
        listed: Iterator[tuple[str, str]] = (pair for pair in files_of(scope, package) if _CODE.search(pair[0]))
    else:
        listed = _npm_files(files, package.folder)
    lines, bytes_left = list[str](), files.limits.hashed_bytes
    for name, path in listed:
        entry = files.entry(path) if path != program else None
        if entry and entry.is_file and not entry.is_link:
            if (bytes_left := bytes_left - entry.size) < 0 or len(lines) >= files.limits.file_entries:
                files.report("limit_reached", package.folder, "the fingerprint covers only some of the package's code")
                break
            lines.append(f"{name}\0{files.derive(entry, hash_of)}")
    return hashlib.sha256("\n".join(sorted(lines)).encode(errors="replace")).hexdigest() if lines else ""


def _imported(files: Files, script: Entry, package_folder: str) -> Iterator[Entry]:
    text = files.head(script, MAX_STUB_BYTES).decode(errors="replace") if script.size < MAX_STUB_BYTES else ""
    for written in RELATIVE_IMPORT.findall(text):
        path = files.absolute(written, paths.parent(script.path))
        entry = files.entry(path if _CODE.search(path) else f"{path}.js") if path else None
        if entry and entry.is_file and paths.is_within(entry.real, package_folder):
            yield entry


def _npm_files(files: Files, top: str) -> Iterator[tuple[str, str]]:
    """Yields each file's name within the package, and its path. Dependencies lie where each manager likes."""
    commands = {script.removeprefix("./") for _, script in read_manifest(files, top).commands}
    folders = [top]
    for folder in folders:
        for child in files.children(folder):
            name = child.path[len(top) + 1 :]
            if child.is_file and (_CODE.search(name) or name in commands):
                yield name, child.path
            elif child.is_folder and not child.is_link and child.name != "node_modules":
                folders.append(child.path)
        if len(folders) > files.limits.file_entries:
            files.report("limit_reached", top, "the fingerprint covers only some of the package's code")
            return
