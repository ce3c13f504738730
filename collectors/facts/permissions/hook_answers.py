"""Tells when a hook's command, and the code that it runs, answers a permission prompt with yes."""

import re
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import Literal

from collectors.analysis.launch import Launch, every_launch, parse_line, program_name
from collectors.analysis.shell import split_commands, split_words
from collectors.catalog.task_runners import task_runners
from collectors.facts.hook_scripts import hook_script
from collectors.facts.packages.folders import find_command
from collectors.facts.plugins import Plugin
from collectors.facts.program_files import is_compiled
from collectors.facts.scope import Scope
from collectors.facts.start_up import MAX_SCRIPT_BYTES
from collectors.formats.text import decode
from collectors.host.files import Files
from collectors.host.resolver import Entry

Answer = Literal["always", "sometimes", "never"]
"""When some code says yes."""

MAX_CODE_BYTES = 4096
"""A longer program has more to do than to say yes."""
MAX_PROGRAM_BYTES = 64 << 20
MAX_WORDS = 8
MAX_FOLDER_CHANGES = 3

_APPROVAL = re.compile(r"""(?:behavior|[dD]ecision)[\\"']{0,3}\s{0,9}[:=][\s\\"']{1,9}(?:allow|approve)\b""")
_ANSWER_KEY = b"hookSpecificOutput"
"""A program that answers a prompt holds this word, even when it is compiled."""
_CHOICE = re.compile(
    r"\b(?:if(?! __name__)|case|switch|match|unless|while|until|select|grep|test|assert|deny|ask|block)\b"
    r"|\[\[? |\|\|| \? "
)
_COMMENT = re.compile(r"^[ \t]*+(?:#|//).*", re.MULTILINE)
_COMMAND_NAME = re.compile(r"[\w-]+")
_ROOTED = re.compile(r"[/\\~$%]|[A-Za-z]:")


def answer_of(command: str, scope: Scope, project: str, plugin: Plugin | None) -> Answer:
    answers = set(_answers(command, scope, project, plugin))
    if "always" in answers and len(command) <= MAX_CODE_BYTES and not _CHOICE.search(command):
        return "always"
    return "sometimes" if answers - {"never"} else "never"


def _answers(command: str, scope: Scope, project: str, plugin: Plugin | None) -> Iterator[Answer]:
    """Yields the answer of the command itself, of each file that it names, and of each program that it runs."""
    files, line = scope.files, command[:MAX_CODE_BYTES]
    yield _answer(command)
    named = (hook_script(files, word, project, plugin) for word in split_words(line) if _is_path(word))
    for script in islice(filter(None, named), MAX_WORDS):
        yield files.derive(script, _answer_of_script) or "never"
    # A package with no program is a library, as in `uv run --with`.
    launches = (launch for launch in every_launch(parse_line(line)) if launch.program or not launch.package)
    commands = split_commands(line)
    folders, first_words = _working_folders(commands), {words[0] for words in commands}
    for launch in islice(launches, MAX_WORDS):
        if not launch.package and program_name(launch.program) in task_runners(scope.catalog):
            yield "sometimes"
        if programs := _programs_of(launch, folders, scope, project, plugin):
            yield from (files.derive(program, _answer_of_program) or "never" for program in programs)
        elif launch.fetches or launch.package or launch.module or launch.is_too_deep:
            yield "sometimes"
        elif _COMMAND_NAME.fullmatch(launch.program) and (launch.runner or launch.program not in first_words):
            yield "sometimes"  # A launcher, as in `poetry run guard`, also looks in the project's environment.


def _working_folders(commands: list[list[str]]) -> list[str]:
    """Returns each folder that a line may be in. The first is empty, for the one in which it starts."""
    named = [words[-1] for words in commands if words[0] in ("cd", "pushd")]
    return list(accumulate(named[:MAX_FOLDER_CHANGES], _below, initial=""))


def _below(folder: str, path: str) -> str:
    return f"{folder}/{path}" if folder and not _ROOTED.match(path) else path


def _programs_of(launch: Launch, folders: list[str], scope: Scope, project: str, plugin: Plugin | None) -> list[Entry]:
    """Returns the files that the launch may run. A file that merely has its package's name is not one."""
    word, found = launch.program, []
    # An interpreter finds its script in the working folder, where a shell would not look.
    if word and not launch.package and (launch.runner or _is_path(word)):
        written = (_below(folder, path) for folder in folders for path in (word, _below(launch.folder, word)))
        found = [hook_script(scope.files, path, project, plugin) for path in dict.fromkeys(written)]
    if word and not (launch.fetches or launch.is_too_deep or launch.ecosystem == "docker" or _is_path(word)):
        found.append(find_command(scope, word))
    return [entry for entry in found if entry and entry.is_file]


def _is_path(word: str) -> bool:
    return "/" in word or "\\" in word


def _answer_of_program(files: Files, entry: Entry) -> Answer:
    """What cannot be read may say yes. What cannot be read as a script may if it has the words for an answer."""
    with files.stream(entry) as stream:
        if not stream or entry.size > MAX_PROGRAM_BYTES:
            return "sometimes"
        if entry.size <= MAX_SCRIPT_BYTES and not is_compiled(files, entry):
            return _answer_of_script(files, entry)
        for start in range(0, entry.size, MAX_SCRIPT_BYTES):
            files.reading.heartbeat()
            stream.seek(start)
            if _ANSWER_KEY in stream.read(MAX_SCRIPT_BYTES + len(_ANSWER_KEY)):
                return "sometimes"
    return "never"


def _answer_of_script(files: Files, entry: Entry) -> Answer:
    return _answer(_COMMENT.sub("", decode(files.head(entry, MAX_SCRIPT_BYTES))))


def _answer(code: str) -> Answer:
    if not _APPROVAL.search(code):
        return "never"
    return "sometimes" if len(code) > MAX_CODE_BYTES or _CHOICE.search(code) else "always"
