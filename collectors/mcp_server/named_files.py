"""The local files that a server's entry names: its code, for the fingerprint, and its file of variables."""

from collections.abc import Callable, Iterable, Iterator

from collectors.analysis.launch import Launch
from collectors.analysis.secrets import is_credential
from collectors.facts.packages.imports import INSTALLED, local_files
from collectors.facts.packages.start_scripts import (
    MAX_STARTED,
    SCRIPTS,
    Started,
    code_names,
    may_be_shell_script,
    started_by,
)
from collectors.facts.program_files import is_compiled
from collectors.formats.values import as_map, as_text
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.masked_hashes import script_hash
from collectors.host.resolver import Entry
from collectors.mcp_server.configs import exposure_findings
from collectors.mcp_server.review import MAX_SECRET_FINDINGS, download_findings, shown_name
from collectors.model import Finding

Find = Callable[[str], Entry | None]
"""Gives the file that a word names, with an entry's variables and working folder."""


def code_hashes(files: Files, launch: Launch, find: Find) -> Iterator[str]:
    """Yields a hash of each script, and of each local file that it imports or starts, if a query needs hashes."""
    names = list(code_names(launch))
    for start in _own_code(files, launch, map(find, names)) if names and files.should_hash() else ():
        found, is_whole = local_files(files, start, find)
        yield from (script_hash(files, entry) for entry in found)
        if not is_whole:
            files.report("limit_reached", start.path, "the fingerprint covers only some of the files that it imports")


def fetched_by_scripts(files: Files, launch: Launch, find: Find) -> Iterator[tuple[Launch, tuple[Finding, ...]]]:
    """Yields each package that a start script fetches, with the flags that it would raise in the entry."""
    names = [name for name in code_names(launch) if may_be_shell_script(name)]
    for start in _own_code(files, launch, map(find, names)) if names and files.should_judge() else ():
        scripts = local_files(files, start, find)[0] if started_by(files, start) != Started() else []
        found = [(*each, script.path) for script in scripts for each in started_by(files, script).packages]
        if len(found) > MAX_STARTED:
            files.report("limit_reached", start.path, "only some of what it starts was followed")
        for fetched, line, path in found[:MAX_STARTED]:
            yield fetched, tuple(download_findings(fetched, line, path))


def env_file_findings(files: Files, path: str) -> tuple[Finding, ...]:
    secrets = files.derive(path, _credentials) or ()
    return secrets + exposure_findings(files, files.entry(path), secrets)


def _own_code(files: Files, launch: Launch, entries: Iterable[Entry | None]) -> Iterator[Entry]:
    return (entry for entry in entries if entry and entry.is_file and not _is_installed(files, entry, launch))


def _is_installed(files: Files, program: Entry, launch: Launch) -> bool:
    """A system's own programs, such as ssh, differ from host to host whatever the server is."""
    if INSTALLED.search(program.real):
        return True
    if launch.runner or program.name.endswith(SCRIPTS):
        return False
    is_in_environment = files.is_file(f"{paths.parent(paths.parent(program.real))}/pyvenv.cfg")
    is_in_home = bool(files.home) and paths.is_within(program.path, files.home)
    return is_in_environment or (not is_in_home and is_compiled(files, program))


def _credentials(files: Files, entry: Entry) -> tuple[Finding, ...]:
    document = files.document(entry, "dotenv")
    names = [name for name, value in as_map(document.value).items() if is_credential(name, as_text(value))]
    return tuple(
        Finding(
            "plaintext_secret",
            f"a credential is in the variable {shown_name(name)}",
            entry.path,
            document.line_of(name),
        )
        for name in names[:MAX_SECRET_FINDINGS]
    )
