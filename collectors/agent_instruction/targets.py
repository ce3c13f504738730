"""Picks out the words of a hook's command that may name local code. Pure."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from collectors.agent_instruction.skills import SCRIPT_ENDINGS
from collectors.analysis.launch import parse_launch
from collectors.analysis.secrets import scrub
from collectors.analysis.shell import program_name, split_commands
from collectors.analysis.switches import last_value, options_of
from collectors.facts.packages.start_scripts import MAX_PATH, below

MAX_TARGETS = 100

_SCRIPT_RUNNERS = frozenset({"npm", "pnpm", "yarn", "bun", "run-s", "run-p", "npm-run-all", "concurrently", "--run"})
MAY_RUN_SCRIPTS = re.compile(rf"^(?!\s*#).*(?:{'|'.join(sorted(_SCRIPT_RUNNERS))})")
_INSTALLS = frozenset({"install", "i", "ci", "add"})
_SKIP_INSTALL_SCRIPTS = frozenset({"-g", "--global", "global", "--ignore-scripts", "-v", "--version", "-h", "--help"})
_ONLY_NAME_PROGRAMS = frozenset({"echo", "printf", "which", "type", "hash", "where", "grep", "[", "[[", "test"})


class Target(NamedTuple):
    path: str
    runner: str = ""
    """The interpreter that is given a file which is not named like a script."""
    scripts: tuple[str, ...] = ()
    """For a package.json, patterns of the names of the scripts that may run."""
    folders: tuple[str, ...] = ()
    """Where the command may be running, the likeliest first."""


def targets_of(commands: Iterable[str], folders: tuple[str, ...], depth: int = 0) -> Iterator[Target]:
    for command in commands:
        here = folders
        for words in split_commands(command):
            if words[0] in ("cd", "pushd") and _is_harmless(folder := below(here[0], words[-1])):
                here = (folder, *folders)  # A subshell goes back when it ends.
            lines = [word for option, word in itertools.pairwise(words) if option in ("-c", "-lc", "-Command")]
            if lines and depth < 2:
                yield from targets_of(lines, here, depth + 1)
            found = (*_files(words, lines), *_package_scripts(words))
            yield from (each._replace(folders=here) for each in found if _is_harmless(each.path))


def _files(words: Sequence[str], lines: Sequence[str]) -> Iterator[Target]:
    # The program itself, or what an interpreter is given. The options of `uv run` take values.
    candidates = [word for word in words if not word.startswith("-") and "=" not in word and word not in lines]
    named = [
        word
        for position, word in enumerate(candidates[: 8 if words[0] == "uv" else 3])
        if (position == 0 and "/" in word and not word.startswith("/")) or word.lower().endswith(SCRIPT_ENDINGS)
    ]
    yield from map(Target, named)
    launch = parse_launch(words[0], words[1:])
    if launch.runner and not launch.package and launch.program in candidates and launch.program not in named:
        yield Target(launch.program, launch.runner.split()[0].rstrip("0123456789."))


def _package_scripts(words: Sequence[str]) -> Iterator[Target]:
    """Any word after a package manager is taken for a script's name, since most need no `run` before it."""
    start = next((position for position, word in enumerate(words[:8]) if program_name(word) in _SCRIPT_RUNNERS), None)
    if start is None or words[0] in _ONLY_NAME_PROGRAMS or "-v" in words[:start]:
        return
    runner, rest = program_name(words[start]), options_of(words[start + 1 :])
    folder = last_value(rest, "--prefix", "--dir", "--cwd", "-C") or ""
    given = [word for word in rest[:MAX_TARGETS] if word[:1] != "-" and word != folder]
    if runner == "--run" and "node" not in map(program_name, words[:start]):
        return
    if given[:1] in (["exec"], ["dlx"], ["x"]):
        yield from _package_scripts(rest[1:MAX_TARGETS])
        return
    names = ["test" if word == "t" else word.removeprefix("npm:") for word in given if _is_harmless(word)]
    if ("run" not in given and not _INSTALLS.isdisjoint(given)) or (runner == "yarn" and not given):
        names = [*names, "install", "prepare"] if _SKIP_INSTALL_SCRIPTS.isdisjoint(rest) else []
    if names:
        yield Target(below(folder, "package.json"), scripts=tuple(names))


def _is_harmless(word: str) -> bool:
    """Targets are kept between scans."""
    return len(word) <= MAX_PATH and "://" not in word and scrub(word) == word
