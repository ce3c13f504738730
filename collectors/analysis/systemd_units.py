"""Reads what a systemd service runs, as whom, and with which variables."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from collectors.analysis.shell import split_words

MAX_LINE = 32_768
MAX_VARIABLES = 200

_COMMAND_KEYS = ("ExecStartPre", "ExecStart", "ExecStartPost")

JobVariable = tuple[str, str, int]
"""A name with its value and its line."""


class UnitCommand(NamedTuple):
    key: str
    words: list[str]
    line: int


class ServiceUnit(NamedTuple):
    """Its commands and variables may hold secrets. `%h` has become `~` in them."""

    user: str
    commands: list[UnitCommand]
    variables: list[JobVariable]


def read_service(texts: Iterable[str]) -> ServiceUnit:
    """Takes a unit and then its drop-ins. Repeated keys add up, and an empty value starts them again."""
    user, commands, variables = "", {key: list[UnitCommand]() for key in _COMMAND_KEYS}, list[JobVariable]()
    for line, key, written in (setting for text in texts for setting in _service_settings(text)):
        value = written.replace("%h", "~")
        if key == "User":
            user = value
        elif key in commands and value:
            commands[key].append(UnitCommand(key, _command_words(value), line))
        elif key in commands:
            commands[key].clear()
        elif key == "Environment" and not value:
            variables.clear()
        elif key == "Environment" and len(variables) < MAX_VARIABLES:
            assignments = (word.partition("=") for word in split_words(value)[:MAX_VARIABLES])
            variables += [(name.strip(), given.strip(), line) for name, _, given in assignments]
    return ServiceUnit(user, [each for listed in commands.values() for each in listed], variables[:MAX_VARIABLES])


def _command_words(value: str) -> list[str]:
    """Signs before the program say how to run it. With `@`, the next word is only the name that it runs under."""
    command = value.lstrip("-@:+!|")
    words = split_words(command)
    return words[:1] + words[2:] if "@" in value.removesuffix(command) else words


def _service_settings(text: str) -> Iterator[tuple[int, str, str]]:
    """Yields the first line, the key and the value of each setting. A backslash continues a line."""
    section = written = ""
    for number, line in enumerate(map(str.strip, f"{text}\n".split("\n")), 1):
        if line.startswith(("#", ";")):
            continue
        if not written:
            first = number
        written += line.removesuffix("\\") + " " if len(written) < MAX_LINE else ""
        if not line.endswith("\\"):
            key, equals, value = written.partition("=")
            if written.startswith("["):
                section = written.strip()
            elif equals and section == "[Service]":
                yield first, key.strip(), value.strip()[:MAX_LINE]
            written = ""
