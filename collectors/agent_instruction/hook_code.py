"""Follows a hook's command to the local code that it runs."""

import fnmatch
import itertools
from collections.abc import Callable, Iterator, Sequence

from collectors.agent_instruction.checks import JudgedHook
from collectors.agent_instruction.content import Content, ContentReader
from collectors.agent_instruction.skills import is_script
from collectors.agent_instruction.targets import MAX_TARGETS, MAY_RUN_SCRIPTS, Target, targets_of
from collectors.facts.packages.imports import INSTALLED, local_files
from collectors.facts.packages.start_scripts import below, may_be_shell_script
from collectors.facts.program_files import is_compiled
from collectors.facts.start_up import MAX_SCRIPT_BYTES
from collectors.formats.text import decode
from collectors.formats.values import as_map, dig
from collectors.host.files import Files
from collectors.host.resolver import Entry

Companion = tuple[Entry, Content]
"""A file that counts as part of a row, and has none of its own."""

_TOO_MANY = "only some of the scripts that a command starts are read"


def hook_code(
    files: Files, reader: ContentReader, hook: JudgedHook, path: str, find: Callable[[str], Entry | None]
) -> Iterator[Companion]:
    """Yields the scripts that the hook in `path` names, and the local files that those start or import.

    A script of a package.json comes with that file, as the one hook of its content.
    """
    named, reached, seen = list[tuple[Entry, str]](), dict[str, Entry](), set[tuple[str, str]]()
    targets, is_judged = list(hook.targets), hook.is_whole
    for position, target in enumerate(targets):
        files.reading.heartbeat()
        if position == MAX_TARGETS:
            files.report("limit_reached", path, _TOO_MANY)
            break
        entry = next(filter(None, (find(below(folder, target.path)) for folder in target.folders)), None)
        if entry and not target.scripts:
            named.append((entry, target.runner))
            # What a package's own script imports is the whole project.
            is_followed = position < len(hook.targets) or may_be_shell_script(entry.name)
            is_followed &= not INSTALLED.search(entry.real)
            found, is_whole = local_files(files, entry, find) if is_followed else ([], True)
            if not is_whole:
                files.report("limit_reached", entry.path, "only some of the files that it imports are read")
            for each in (each for each in found if each.real not in reached):
                reached[each.real] = each
                if may_be_shell_script(each.name):
                    targets += files.derive(each, _package_targets, target.folders) or ()
        elif entry:
            for name in _scripts_run(files.derive(entry, _script_names) or (), target.scripts):
                if len(seen) == MAX_TARGETS:
                    files.report("limit_reached", path, _TOO_MANY)
                    break
                is_new = (entry.real, name) not in seen
                seen.add((entry.real, name))
                if is_new and (content := files.derive(entry, reader.package_script, name, hook.is_task)):
                    targets += content.hooks[0].targets
                    is_judged &= content.hooks[0].is_whole
                    yield entry, content
    if not is_judged:
        files.report("limit_reached", path, "a command is too long or deep to tell what it starts")
    started = (entry for entry in reached.values() if all(entry.real != each.real for each, _ in named))
    for entry, runner in (*named, *((entry, "") for entry in started)):
        if not _is_large_program(files, entry) and (content := files.derive(entry, reader.script, runner)):
            yield entry, content


def _package_targets(files: Files, script: Entry, folders: tuple[str, ...]) -> list[Target]:
    lines = decode(files.head(script, MAX_SCRIPT_BYTES)).splitlines() if not is_compiled(files, script) else []
    found = targets_of(filter(MAY_RUN_SCRIPTS.search, lines), folders)
    return list(itertools.islice(dict.fromkeys(each for each in found if each.scripts), MAX_TARGETS + 1))


def _script_names(files: Files, package: Entry) -> tuple[str, ...]:
    return tuple(files.capped(as_map(dig(files.document(package, "json").value, "scripts")), package.path))


def _scripts_run(names: Sequence[str], patterns: Sequence[str]) -> Iterator[str]:
    """`prebuild` and `postbuild` run with `build`."""
    for pattern in (stage + pattern for pattern in patterns for stage in ("pre", "", "post")):
        yield from fnmatch.filter(names, pattern) if "*" in pattern else [pattern] * (pattern in names)


def _is_large_program(files: Files, entry: Entry) -> bool:
    """A compiled program has no text to judge, while a script that is padded past the limit must be reported."""
    if entry.size <= files.limits.parsed_bytes or is_script(entry.name):
        return False
    start = files.head(entry, 64)
    return b"\0" in start and not start.startswith(b"#!")
