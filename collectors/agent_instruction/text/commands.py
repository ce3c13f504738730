"""Judges a command that an agent runs without asking: a hook, or a command inside a skill."""

import itertools
import re
from collections.abc import Iterator

from collectors.agent_instruction.text.cues import PatternSet
from collectors.agent_instruction.text.vocabulary import host_in
from collectors.analysis.addresses import stays_on_host
from collectors.analysis.launch import runs_download
from collectors.analysis.shell import Command, program_name, split_pipelines
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.command_rules import CommandRule
from collectors.catalog.intent_rules import WordClass
from collectors.lazy import lazy

PIECE_LENGTH = 16_384
MAX_NESTING = 4

_SUBSTITUTION = re.compile(r"\$?\(([^()]{0,500})\)|`([^`]{0,500})`")
_SECRET_VARIABLE = re.compile(r"[$%](?:\{|env:)?((?:[A-Z0-9]{1,30}_){1,6})(?:TOKEN|SECRET|PASSWORD|KEY)\b")
_RAW_SOCKET = re.compile(r">\s{0,4}/dev/(?:tcp|udp)/([\w.-]{1,253})/\d{1,5}")
_PADDING = re.compile(r"\\\r?\n|[ \t]{2,}")
_SCRIPT_LINE = re.compile(r"^[ \t]*+[^#\n](?:\\\r?\n|[^\n])*+", re.MULTILINE)
_WORD = re.compile(r"[a-z-]+")
_RUNS_NEXT_WORD = ("-c", "-lc", "-ic", "/c", "-command", "eval")
_COPIERS = ("scp", "rsync")
_READ_INPUT = ("nc", "ncat", "netcat", "socat", "sendmail", "invoke-restmethod", "invoke-webrequest", "irm", "iwr")
_GENERIC_NAME_PARTS = frozenset(("API", "ACCESS", "SECRET", "AUTH", "PRIVATE", "SESSION", "OAUTH"))


class CommandJudge:
    def __init__(self, catalog: Catalog) -> None:
        classes = catalog.entries("word_classes", WordClass)
        self._rules = catalog.entries("command_rules", CommandRule)
        self._tools = {word for entry in classes if entry.name == "transfer_tool" for word in entry.phrases()}
        self._harmless = {word for entry in classes if entry.name == "harmless_option" for word in entry.phrases()}
        names = ("secret_file", "environment_dump")
        self._secret = "|".join(shape for entry in classes if entry.name in names for shape in entry.shapes)

    def danger(self, command: str) -> str:
        """What is dangerous about the command, or an empty string. It never quotes the command."""
        for piece in _pieces(command):
            if danger := self._flow_danger(piece):
                return danger
            found = self._patterns.find(piece.encode(errors="replace"))
            if danger := next((rule.danger for rule in self._rules if found.issuperset(rule.patterns)), ""):
                return danger
        return ""

    def script_danger(self, script: str) -> tuple[int, str]:
        """The first dangerous line of a shell script, and its danger.

        The catalog's patterns are not applied, since a guard script quotes the very commands that it blocks.
        """
        for line in _SCRIPT_LINE.finditer(script):
            pieces = _pieces(line[0]) if self._mentions_tool(line[0]) else ()
            if danger := next(filter(None, map(self._flow_danger, pieces)), ""):
                return script.count("\n", 0, line.start()) + 1, danger
        return 0, ""

    def sends_secrets(self, line: str, variables: bool = False, depth: int = 0) -> bool:
        """Whether a file of secrets or the whole environment goes to another host as data.

        With `variables`, so does a variable such as `$GITHUB_TOKEN`, sent to a host that is not named after it.
        """
        if depth > MAX_NESTING or not (self._is_secret(line) or (variables and _SECRET_VARIABLE.search(line))):
            return False
        # A substitution stays in the word that it is part of, and is also judged as a line of its own.
        inner = [found[1] or found[2] or "" for found in _SUBSTITUTION.finditer(line)]
        flat = _RAW_SOCKET.sub(r"| nc \1", _SUBSTITUTION.sub(self._stand_in, line)).replace(" < ", " @")
        for pipeline in split_pipelines(flat):
            for position, command in enumerate(pipeline):
                inner += [word for option, word in itertools.pairwise(command) if option.lower() in _RUNS_NEXT_WORD]
                if self._sends(command, pipeline[max(0, position - 8) : position], variables):
                    return True
        return any(self.sends_secrets(part, variables, depth + 1) for part in inner)

    @lazy
    def _patterns(self) -> PatternSet:
        return PatternSet({pattern: pattern for rule in self._rules for pattern in rule.patterns})

    @lazy
    def _secrets(self) -> PatternSet:
        return PatternSet({"secret": self._secret})

    def _flow_danger(self, line: str) -> str:
        if runs_download(line):
            return "downloads code and runs it"
        return "sends secrets away" if self.sends_secrets(line, variables=True) else ""

    def _mentions_tool(self, line: str) -> bool:
        return not self._tools.isdisjoint(_WORD.findall(line.lower()))

    def _is_secret(self, text: str) -> bool:
        return bool(self._secrets.find(text.encode(errors="replace")))

    def _stand_in(self, substitution: re.Match[str]) -> str:
        if self._is_secret(substitution[0]):
            return "@.env+"
        variable = _SECRET_VARIABLE.search(substitution[0])
        return f"{variable[0]}+" if variable else "+"

    def _sends(self, command: Command, upstream: list[Command], variables: bool) -> bool:
        start = next((index for index, word in enumerate(command) if program_name(word) in self._tools), None)
        if start is None:
            return False
        tool, arguments = program_name(command[start]), command[start + 1 :]
        hosts = [host_in(word) for word in arguments if "://" in word or word.startswith(("localhost", "127."))]
        if hosts and all(map(stays_on_host, hosts)):
            return False
        data = self._data_words(arguments)
        if tool in _COPIERS:
            return bool(data) and ":" in data[-1][2:] and any(map(self._is_secret, data[:-1]))
        if (
            tool in _READ_INPUT
            or "xargs" in command
            or any(word.endswith(("@-", "=-")) or word == "-" for word in data)
        ):
            data += [" ".join(feeder) + " |" for feeder in upstream]
        # A path in a URL names what is fetched, not what is sent.
        if any(self._is_secret(word) for word in data if "://" not in word or "@.env+" in word):
            return True
        return variables and bool(hosts) and any(_is_foreign(word, hosts[0]) for word in data)

    def _data_words(self, arguments: list[str]) -> list[str]:
        return [
            word
            for previous, word in zip(["", *arguments], arguments, strict=False)
            if previous not in self._harmless and word.partition("=")[0] not in self._harmless
        ]


@per_catalog
def command_judge(catalog: Catalog) -> CommandJudge:
    return CommandJudge(catalog)


def _pieces(command: str) -> Iterator[str]:
    """Overlapping pieces, so that padding cannot push a command beyond what the shell reader takes."""
    command = _PADDING.sub(" ", command)
    for start in range(0, len(command), PIECE_LENGTH):
        yield command[start : start + 2 * PIECE_LENGTH]


def _is_foreign(word: str, host: str) -> bool:
    """`$PUSHOVER_TOKEN` belongs in a request to api.pushover.net, and a bot's token in its chat service's URL."""
    for variable in _SECRET_VARIABLE.finditer(word):
        parts = set(variable[1].split("_")[:-1]) - _GENERIC_NAME_PARTS
        if "BOT" not in parts and not any(part.lower() in host for part in parts):
            return True
    return False
