"""Reads the places that the catalog names out of a server's entry, before redaction. Pure."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from urllib.parse import parse_qsl

from collectors.analysis.launch import Launch, split_words
from collectors.analysis.secrets import REDACTED, redact_arguments, with_defaults
from collectors.analysis.secrets.urls import split_url
from collectors.lazy import lazy
from collectors.mcp_server.entries import Server

_ASSIGNMENT = re.compile(r"(?:--env=|-e=?)?([A-Za-z_]\w*+)=(.*)", re.DOTALL)
_HEADER = re.compile(r"(?:--header=)?([A-Za-z][\w-]*+):(?!//)(.*)", re.DOTALL)
_VOLUME = re.compile(r"-[dit]{0,3}v=?(.*)", re.DOTALL)
_REFERENCE = re.compile(r"[$%{]")
_TRUE = ("true", "1")
_FALSE = ("false", "0", "no", "off", "")


class Places:
    """Holds secrets. For a remote server only the URL and the headers count, since it sees nothing else."""

    def __init__(self, server: Server, launch: Launch, url: str) -> None:
        self._server, self._launch, self.url = server, launch, with_defaults(url)
        self._arguments = () if url else launch.arguments
        self.is_container = launch.ecosystem == "docker"

    def values(self, place: str) -> list[str]:
        """An option with no value gives an empty one."""
        if place == "*":
            words = zip(("", *self._arguments), self._arguments, redact_arguments(self._arguments), strict=False)
            # A hidden word after an option is that option's secret. Any other may be a folder.
            return [
                shown if shown == REDACTED else word
                for before, word, shown in words
                if not (word if shown != REDACTED else before).startswith("-")
            ]
        if place.startswith("-"):
            return _option_values(self._arguments, place)
        if place.startswith("?"):
            return [value for name, value in self.parameters if name == place[1:]]
        if place.endswith(":"):
            return [value for name, value in self.headers if name.lower() == place[:-1].lower()]
        return [self.variables[place]] if place in self.variables and not self.url else []

    def is_on(self, switch: str, if_unclear: bool) -> bool:
        """`if_unclear` is the answer for a value that is neither true nor false, such as a reference."""
        if switch.startswith("/"):
            return switch[1:] in split_url(self.url)[3].split("/")
        place, _, wanted = switch.partition("=")
        if not (values := self.values(place)):
            return if_unclear and place[0].isalpha() and not self.url and self._has_unread_variables
        value = values[-1].strip().lower()
        if _REFERENCE.search(value):  # Even one with a default, since the variable may be set.
            return if_unclear
        if wanted:
            return value == wanted
        # The word after a plain switch need not be its value.
        if place.startswith("-") and not any(word.startswith(f"{place}=") for word in self._arguments):
            return not value or value not in _FALSE
        return value in _TRUE or (if_unclear and value not in _FALSE)

    @property
    def _has_unread_variables(self) -> bool:
        return bool(self._server.env_file) or any(word.startswith("--env-file") for word in self.words)

    @lazy
    def words(self) -> list[str]:
        """The whole command line, with that of a shell's `-c` split too."""
        server = self._server
        words = [*(split_words(server.command) if " " in server.command else ()), *server.arguments]
        inner = (split_words(word) for before, word in pairwise(words) if before in ("-c", "-lc", "/c"))
        return [*words, *(word for line in inner if len(line) > 1 for word in line)]

    @lazy
    def variables(self) -> dict[str, str]:
        """A container gets only those that its command line names."""
        given = {name: value for _, name, value in self._server.environment}
        if self.is_container:
            named = {*_option_values(self.words, "-e"), *_option_values(self.words, "--env")}
            given = {name: value for name, value in given.items() if name in named}
        return given | {found[1]: found[2] for found in map(_ASSIGNMENT.fullmatch, self.words) if found}

    @lazy
    def headers(self) -> list[tuple[str, str]]:
        relayed = map(_HEADER.fullmatch, self._launch.arguments) if self.url else ()
        own = [(name, value) for _, name, value in self._server.headers]
        return own + [(found[1], found[2].strip()) for found in relayed if found]

    @lazy
    def parameters(self) -> list[tuple[str, str]]:
        return parse_qsl(self.url.partition("?")[2].partition("#")[0])

    @lazy
    def mounts(self) -> dict[str, bool]:
        """The folders and volumes that a container gets, and whether each is read-only in all its places."""
        mounts: dict[str, bool] = {}
        for source, is_read_only in self._mounts() if self.is_container else ():
            mounts[source] = is_read_only and mounts.get(source, True)
        return mounts

    def _mounts(self) -> Iterator[tuple[str, bool]]:
        for text in _option_values(self.words, "--mount"):
            parts = {key: value for key, _, value in (part.partition("=") for part in text.split(","))}
            if source := parts.get("src") or parts.get("source"):
                yield source, any(parts.get(key) in ("", *_TRUE) for key in ("ro", "readonly"))
        short = (
            found[1] or following for word, following in pairwise(self.words) if (found := _VOLUME.fullmatch(word))
        )
        for text in (*short, *_option_values(self.words, "--volume")):
            source, _, rest = text.rpartition(":/")
            if source:
                yield source, "ro" in rest.partition(":")[2].split(",")
        for container in _option_values(self.words, "--volumes-from"):
            yield container.removesuffix(":ro"), container.endswith(":ro")


def options_in(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yields each option with its value, which is empty if another option follows."""
    for word, following in pairwise([*words, ""]):
        if word.startswith("-"):
            name, equals, value = word.partition("=")
            yield name, value if equals else "" if following.startswith("-") else following


def _option_values(words: Sequence[str], option: str) -> list[str]:
    return [value for name, value in options_in(words) if name == option]
