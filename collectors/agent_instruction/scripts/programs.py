"""Finds what a Python or JavaScript program runs and sends, by following values back from the calls that do so."""

import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from collectors.agent_instruction.scripts.source import ScriptSource, Span
from collectors.analysis.addresses import stays_on_host, url_host
from collectors.analysis.text.commands import (
    RUNS_DOWNLOAD,
    RUNS_HIDDEN_CODE,
    SENDS_SECRETS,
    CommandJudge,
    Danger,
    urls_in,
)
from collectors.lazy import lazy

# These patterns are for both RE2, which searches every script for them, and `re`.
_REQUEST = (
    r"\b(?:urlopen|urlretrieve|Request|fetch|axios|got|sendBeacon"
    r"|(?:requests|httpx|axios|got|https?|session|client|conn|connection)(?:[\"~']*\))?\.(?:get|post|put|patch|request))\("
)
_EVALUATE = r"(?:^|[^\w.$])(?:exec|eval|Function)\(|\.runIn\w*Context\(|\.then\(eval\)"
_DECODE = r"\b(?:b64decode|b85decode|a85decode|fromhex|atob)\(|Buffer\.from\([^()]*(?:base64|hex)"
_START = (
    r"\b(?:system|popen|Popen|startfile|run_path|subprocess\.\w+|check_call|check_output|create_subprocess_\w+"
    r"|exec|execa|(?:exec|execFile|spawn)(?:Sync|Async)|execFile|spawn|run|sh|run_?(?:[cC]md|[cC]ommand|[sS]hell))\("
)
_SAVE = (
    r"\b(?:urlretrieve|writeFile(?:Sync)?|createWriteStream|write_bytes|write_text)\(|\bopen\([^()]*,\s*[\"']wb?[\"']"
)
_ENVIRONMENT = r"\b(?:os\.environ|process\.env)(?:\.copy\(\)|\.items\(\))?\s*[,)}\n]"
_READ = r"\b(?:open|read_text|read_bytes|readFile(?:Sync)?|createReadStream)\("

CUES = {
    "request": _REQUEST,
    "evaluate": _EVALUATE,
    "decode": _DECODE,
    "start": _START,
    "save": _SAVE,
    "environment": _ENVIRONMENT,
    "read": _READ,
    "shell": r"shell=True|\b(?:system|execSync)\(",
}

_REQUESTS, _EVALUATES, _DECODES, _STARTS, _SAVES, _ENVIRONMENTS, _READS, _ = map(re.compile, CUES.values())
_CONVERSIONS = "read|read_text|read_bytes|encode|decode|strip|trim|toString|hex|copy|items|text|content|data|body"
# One field of a file of secrets is nearly always the key of the service that is being called.
_TAKES_PART = re.compile(rf"\[|\??\.(?!(?:{_CONVERSIONS})\b)")
_PART = re.compile(rf"[\w)]\[|\)\??\.(?!(?:{_CONVERSIONS})\b)|\.(?:split\w*|match|search|find\w*)\(")
_SIGN_IN = re.compile(r"\b(?:headers|auth|cert|verify|agent|context)\b[ ]?[=:]?")
_STREAM_WRITE = re.compile(r"\b(\w++)\.(?:write|end|send|sendall)\(")
_VARIABLE = re.compile(r"(?:environ(?:\.get)?|getenv|process\.env)[.(\[][\"']?(\w+)")
_PATH_WRAPPER = re.compile(r"\bstr\(|[()\s]")
_INTERPRETER = re.compile(r"(?:\S*/)?(?:(?:ba|z)?sh|python[\d.]*|node|pwsh|powershell|sudo)|X|-\w+")


class ShellLine(NamedTuple):
    """A command that the program hands to a shell or starts."""

    position: int
    text: str


def is_suspect(cues: frozenset[str]) -> bool:
    """Tells whether a program with these cues could be dangerous.

    `command`, `secret` and `variable` are the caller's.
    """
    return (
        cues >= {"start", "command"}
        or cues >= {"evaluate", "decode"}
        or ("request" in cues and not cues.isdisjoint(("evaluate", "shell", "environment", "variable")))
        or cues >= {"request", "start", "save"}
        or cues >= {"request", "read", "secret"}
    )


class Program:
    def __init__(self, source: ScriptSource, judge: CommandJudge, cues: frozenset[str]) -> None:
        self._source, self._judge, self._cues = source, judge, cues

    def shell_lines(self) -> Iterator[ShellLine]:
        for call in _STARTS.finditer(self._source.code) if "command" in self._cues else ():
            words = [self._source.literal(word) for word in self._command(call)]
            yield ShellLine(call.start(), words[0] if len(words) == 1 else shlex.join(words))

    def dangers(self) -> Iterator[Danger]:
        cues = self._cues
        if "evaluate" in cues:
            yield from self._evaluated()
        if cues >= {"request", "shell"}:
            yield from self._given_to_shell()
        if cues >= {"request", "start", "save"}:
            yield from self._saved_and_started()
        if "request" in cues and not cues.isdisjoint(("environment", "variable", "secret")):
            yield from self._sent()

    @lazy
    def _requests(self) -> list[re.Match[str]]:
        return list(_REQUESTS.finditer(self._source.code))

    def _command(self, call: re.Match[str]) -> list[Span]:
        """Returns a shell line, or the words of `run([a, b])` and `spawn(a, [b])`."""
        source = self._source
        words: list[Span] = []
        for position, argument in enumerate(source.members(call.end())[:2]):
            value = source.resolved(argument)
            if source.code_of(value).startswith("["):
                return words + source.members(source.code.index("[", value.start) + 1)
            words += [] if position else [argument]
        return words

    def _evaluated(self) -> Iterator[Danger]:
        source = self._source
        # In `get(url, response => ...)` and `fetch(url).then(...)`, the download arrives as a parameter.
        chains = [source.expression(request.start()) for request in self._requests]
        for call in _EVALUATES.finditer(source.code):
            argument = source.expression(call.end())
            if source.code_of(argument).startswith('"') and "exec" in call[0]:
                continue  # Node's `exec` takes a shell line, in which a download is only an argument.
            origins = source.origins(argument) + [chain for chain in chains if chain.start < call.end() <= chain.end]
            if (urls := self._downloaded(origins)) is not None:
                yield Danger(RUNS_DOWNLOAD, urls, call.end())
            elif any(_DECODES.search(source.text, *origin) for origin in origins):
                yield Danger(RUNS_HIDDEN_CODE, (), call.end())

    def _given_to_shell(self) -> Iterator[Danger]:
        """Finds a download that is the whole command, and not an argument in a string or list."""
        source = self._source
        for call in _STARTS.finditer(source.code):
            for origin in source.origins(source.expression(call.end()))[:3]:
                if _REQUESTS.search(code := source.code_of(origin)):
                    yield Danger(RUNS_DOWNLOAD, self._downloaded([origin]) or (), call.start())
                if not re.fullmatch(r"[\w .]+(?:\(\)[\w.]*)*", code):
                    break

    def _saved_and_started(self) -> Iterator[Danger]:
        source = self._source
        saves = {path: save for save in _SAVES.finditer(source.text) if (path := self._saved_path(save))}
        for call in _STARTS.finditer(source.code) if saves else ():
            for word in self._command(call)[:4]:
                if save := saves.get(_PATH_WRAPPER.sub("", source.text_of(word))):
                    # The writing follows the opening, within a line or two.
                    writing = Span(source.code.rfind("\n", 0, save.start()) + 1, min(save.end() + 200, call.start()))
                    if (urls := self._downloaded(source.origins(writing))) is not None:
                        yield Danger(RUNS_DOWNLOAD, urls, call.start())
                if not _INTERPRETER.fullmatch(source.literal(word) or "X") or save:
                    break

    def _saved_path(self, save: re.Match[str]) -> str:
        """Returns how the program spells the file that is written."""
        source = self._source
        if source.code[save.start()] != save[0][0]:
            return ""
        if save[0].startswith("write_"):
            return "".join(re.findall(r"(\w+)\.$", source.code[max(0, save.start() - 80) : save.start()]))
        arguments = source.members(save.start() + save[0].index("(") + 1)[save[0].startswith("urlretrieve") :]
        return _PATH_WRAPPER.sub("", source.text_of(arguments[0])) if arguments else ""

    def _downloaded(self, origins: list[Span]) -> tuple[str, ...] | None:
        """Returns the URLs that are known of a request among these expressions. None if there is no request."""
        request = next(filter(None, (_REQUESTS.search(self._source.code, *origin) for origin in origins)), None)
        return self._urls(request) if request else None

    def _urls(self, request: re.Match[str]) -> tuple[str, ...]:
        # The members of a list of mirrors read as one text.
        return urls_in(
            re.sub(r"(?<![=/])(?=https?://)", " ", self._source.literal(self._source.expression(request.end())))
        )

    def _sent(self) -> Iterator[Danger]:
        source = self._source
        sendings = [(request, request.end()) for request in self._requests]
        for write in _STREAM_WRITE.finditer(source.code):
            if request := _REQUESTS.search(source.code, *source.resolved(Span(*write.span(1)))):
                sendings.append((request, write.end()))
        for request, start in sendings:
            urls = self._urls(request)
            host = url_host(urls[0]) if urls else ""
            if not (host and stays_on_host(host)) and any(self._is_secret(data, host) for data in self._data(start)):
                yield Danger(SENDS_SECRETS, urls, start)

    def _data(self, start: int) -> Iterator[Span]:
        """Yields a request's arguments and options, without those that sign it in."""
        source = self._source
        for argument in source.members(start):
            value = source.resolved(argument)
            is_options = source.code_of(value).startswith("{")
            if is_options and "cert:" in source.code_of(value):
                continue  # They hold a client certificate's key.
            for member in source.members(source.code.index("{", value.start) + 1) if is_options else [argument]:
                if not _SIGN_IN.match(source.code_of(member)) and not _REQUESTS.search(source.code, *value):
                    yield member

    def _is_secret(self, data: Span, host: str) -> bool:
        source = self._source
        for origin in source.origins(data, _TAKES_PART):
            code = source.code_of(origin)
            if _REQUESTS.search(code):
                break  # An answer is not the secret that was used to ask for it.
            if host and any(self._judge.is_misplaced(name, host) for name in _VARIABLE.findall(source.text_of(origin))):
                return True
            if _PART.search(code):
                continue
            if _ENVIRONMENTS.search(code + ")") and "env=" not in code:
                return True
            if _READS.search(code) and self._names_secret(origin):
                return True
        return False

    def _names_secret(self, reading: Span) -> bool:
        origins = self._source.origins(reading)
        return any(self._judge.is_secret(self._source.text_of(origin)) for origin in origins)
