"""Secrets in values with an inner structure: argument lists, command lines, JSON and connection strings.

Each has two redactions. What is *shown* hides all that might be a secret or a prompt. What is *masked* goes into a
hash, and hides only secrets' values, so that any other change still moves the hash.
"""

import json
import re
from collections.abc import Sequence

from collectors.analysis.secrets.programs import Role, roles, starts_programs
from collectors.analysis.secrets.spans import find_spans
from collectors.analysis.secrets.text import hide_keys, hide_spans, mask_text, scrub
from collectors.analysis.secrets.urls import URL_START, has_key_in_path, inspect_url
from collectors.analysis.secrets.values import (
    REDACTED,
    UNSPACED_SENTENCE,
    Inspected,
    has_added_shape,
    has_known_shape,
    is_name_of_code,
    is_path,
    is_plainly_no_password,
    is_store_reference,
    judge,
    judge_for_hash,
    literal_part,
    looks_like_password,
    looks_random,
    name_kind,
    with_defaults,
    words,
)
from collectors.analysis.shell import split_words, tokens
from collectors.formats.values import as_text

MAX_WORDS = 8192
MAX_NESTING = 9
MAX_VALUE_LENGTH = 32_768

# Short lower-case words, as in most options, packages and paths.
_HARMLESS = re.compile(
    r"[-@/.]{0,2}+(?:(?:modelcontextprotocol|[a-z]{1,11}+[0-9]{0,2}+|[0-9]{1,3}+)(?:[-/._]|$)){0,12}+"
)
_OPTION = re.compile(r"--?[A-Za-z][\w.-]{0,80}")
_PAIR = re.compile(r"(-{0,2}[A-Za-z_][\w.:/-]{0,100}?=|/?[A-Za-z][\w-]{0,80}:[ \t]*+)(.*)", re.DOTALL)
_SETTING = re.compile(r"""(?<![^;\s])([A-Za-z][\w.]{0,40}+)=("[^"]*+"|'[^']*+'|\{[^{}]*+\}|[^;]*+)""")
_PINNED = re.compile(r"(.{1,300})(@sha256:[0-9a-f]{64}|[@#][0-9a-f]{7,40}|@v?[0-9]+\.[0-9]+\.[0-9]+-[a-z0-9.-]{1,60})")
_VERSIONED_PACKAGE = re.compile(
    r"(?:@[a-z0-9._-]++/)?[a-z0-9][a-z0-9._-]*+(?:@latest|(?:@|==)[0-9]++(?:\.[0-9]++){1,2})"
)
_HIDDEN_LOGIN = re.compile(r"[\w.-]{0,64}+[:/]\[redacted\](@.*)")
_LOGIN = re.compile(r"[\w.-]{0,64}+:(\S+)(@(?:tcp\(|//)?[\w.-]++[:/)].*)")
_PAIR_OPTIONS = ("--header", "-H", "--headers")
_ANNOUNCERS = (*_PAIR_OPTIONS, "login", "add_user", "change_password")
_PROSE = re.compile(r"(?:^|\0)(?:[^\W\d_]++[,.:]?(?:\0|$)){4}")
_COMMAND_SIGN = re.compile(r"\0(?:--?[A-Za-z]|&&\0|\|\0)")


def is_credential(name: str, value: str) -> bool:
    """Whether the value clearly is or holds a credential: not a reference, placeholder, path, number or guess."""
    return inspect_value(name, value).is_credential


def redact_arguments(arguments: Sequence[str]) -> list[str]:
    """Hide credentials, addresses and prompts. A one-word prompt with no option before it stays."""
    return [inspected.text for inspected in inspect_arguments(arguments)]


def inspect_arguments(arguments: Sequence[str], command: str = "") -> list[Inspected]:
    """Judge each argument. `command` is what they are given to, which decides what an option such as `-p` means."""
    return _SHOWN.arguments(arguments, 0, _words_of(command))


def inspect_command(line: str) -> Inspected:
    """The same for a shell line, keeping its layout."""
    return _SHOWN.command(line, 0)


def inspect_value(name: str, value: str) -> Inspected:
    """Judge the value of a variable, header or option, looking inside it where it has parts."""
    return _SHOWN.value(name, value, 0)


def mask_arguments(arguments: Sequence[str], command: str = "") -> list[str]:
    """The arguments for a hash. They may hold prompts and doubtful values, and so must never be shown."""
    return [inspected.text for inspected in _MASKED.arguments(arguments, 0, _words_of(command))]


def mask_command(line: str) -> str:
    """The same for a shell line."""
    return _MASKED.command(line, 0).text


def mask_url(url: str) -> str:
    return mask_text(inspect_url(url, for_hash=True).text)


def mask_value(name: str, value: str) -> str:
    """The same for the value of a variable, header or option."""
    return _MASKED.value(name, value, 0).text


class _Redaction:
    def __init__(self, for_hash: bool) -> None:
        self._for_hash = for_hash
        self._judge = judge_for_hash if for_hash else judge
        self._last_net = mask_text if for_hash else scrub

    def arguments(self, arguments: Sequence[str], depth: int, before: Sequence[str] = ()) -> list[Inspected]:
        """`before` has the words that lead up to them. With none, the first argument is a program."""
        written = [*before, *arguments]
        if all(map(_is_harmless, arguments)) and not any(map(_announces_a_secret, written)):
            return list(map(Inspected, arguments))
        listed = list(roles(written))
        padded, results = ["", "", *written], []
        for position, (hidden, found) in enumerate(_without_spans(written, listed)[len(before) :], len(before)):
            place = (padded[position], padded[position + 1], listed[position], depth)
            inspected = self._argument(written[position], *place)
            if hidden != written[position]:
                inspected = Inspected(self._argument(hidden, *place).text, found or inspected.is_credential)
            results.append(inspected)
        return results

    def command(self, line: str, depth: int) -> Inspected:
        if _is_harmless(line):
            return Inspected(line)
        if depth > MAX_NESTING or len(line) > MAX_VALUE_LENGTH:
            return self._unread(line)
        parts, shown, position = tokens(line), [], 0
        found = hide_spans(line)[1]
        if len(parts) > MAX_WORDS:
            return Inspected(self._unread(line).text, found)
        for token, inspected in zip(parts, self.arguments([token.text for token in parts], depth + 1), strict=True):
            found |= inspected.is_credential
            if inspected.text != token.text and not token.is_operator:
                quote = line[token.start] if line[token.start] in "\"'" else ""
                shown += [line[position : token.start], quote, inspected.text, quote]
                position = token.end
        return Inspected(self._last_net("".join([*shown, line[position:]])), found)

    def value(self, name: str, value: str, depth: int) -> Inspected:
        if _is_harmless(value) and name_kind(name) == "plain":
            return Inspected(value)
        if depth > MAX_NESTING or len(value) > MAX_VALUE_LENGTH:
            return self._unread(value) if name_kind(name) in ("plain", "prompt") else Inspected(REDACTED)
        inspected = self._structure(name, value, depth + 1) or self._plain(name, value, depth + 1)
        return Inspected(self._last_net(inspected.text), inspected.is_credential)

    def _unread(self, text: str) -> Inspected:
        return Inspected(mask_text(text) if self._for_hash else REDACTED)

    def _argument(self, argument: str, earlier: str, previous: str, role: Role, depth: int) -> Inspected:
        name = previous if _OPTION.fullmatch(previous) or previous.endswith(":") else ""
        if role == "name" or name == "-q":
            name = ""  # As an option, it means quiet more often than query.
        if earlier in _PAIR_OPTIONS and previous.replace("-", "").isidentifier():
            name = previous  # mcp-proxy takes a name and its value as two arguments.
        if previous in ("Bearer", "Basic"):
            name = "token"
        kind = name_kind(name)
        could_be_option = argument.startswith("--") or len(argument) == 2 or kind == "plain"
        if could_be_option and _OPTION.fullmatch(argument) and (_is_harmless(argument) or not looks_random(argument)):
            is_attached_password = role == "unknown" and argument.startswith("-p") and not argument[2:].isdigit()
            return Inspected(f"-p{REDACTED}" if is_attached_password and any(map(str.isdigit, argument)) else argument)
        is_code = role == "code" or (role != "filter" and previous.lower() in words("code_option"))
        if is_code and " " in argument and not _is_one_assignment(previous, argument):
            return self._code(argument, depth + 1)
        if kind in ("plain", "prompt") and self._is_spared(argument, role):
            text = self._last_net(argument) if role == "filter" else argument
            return Inspected(text, text != argument and hide_spans(argument)[1])
        if kind == "plain" and previous not in ("-p", "-P") and _is_command_line(previous, argument):
            return self.command(argument, depth + 1)
        inspected = self.value(name, argument, depth)
        is_doubtful = inspected.text == argument and self._may_be_announced(earlier, previous, argument, role)
        return Inspected(REDACTED) if is_doubtful else inspected

    def _code(self, code: str, depth: int) -> Inspected:
        """Random text in a program is a payload as often as a key, so a hash keeps it."""
        return Inspected(mask_text(code)) if self._for_hash and _is_program_text(code) else self.command(code, depth)

    def _is_spared(self, argument: str, role: Role) -> bool:
        """Whether the word's place says that it is no secret, however random it looks."""
        if role == "filter" and not URL_START.match(argument) and not has_known_shape(argument):
            return self._for_hash or not (argument.replace("-", "").isalnum() and looks_random(argument))
        if "://" in argument or has_known_shape(argument):
            return False
        if self._for_hash and role in ("name", "ordinary") and " " not in argument:
            return role == "name" or not any(mark in argument.rstrip("=") for mark in "=:@{")
        if role == "name" and _VERSIONED_PACKAGE.fullmatch(argument):
            return True
        is_package = role == "name" and ("/" in argument or "mcp" in argument or "." in argument)
        return is_package and is_name_of_code(argument) and "@" not in argument[1:]

    def _may_be_announced(self, earlier: str, previous: str, argument: str, role: Role) -> bool:
        """As in `-p x`, `config set token x` and `--env TOKEN x`."""
        if role == "name" or is_plainly_no_password(argument):
            return False
        if earlier in ("-e", "--env") and previous.isidentifier():
            return name_kind(previous) != "plain" and not ("/" in argument and is_name_of_code(argument))
        if previous in words("unclear_option"):
            if role != "unknown":
                return previous == "-p" and not self._for_hash and role == "ordinary" and argument.isalpha()
            is_likely = looks_like_password(argument) or (previous.lower() == "-p" and " " not in argument)
            return is_likely or not self._for_hash
        return previous.lstrip("/") in words("password") or previous in words("token")

    def _structure(self, name: str, value: str, depth: int) -> Inspected | None:
        """None if the value has no parts."""
        stripped = value.strip()
        if is_store_reference(stripped) and not stripped.startswith("file:"):
            return None
        if URL_START.match(with_defaults(stripped)) and " " not in stripped:
            text, found = inspect_url(stripped, self._for_hash)
            found |= "webhook" in name.lower() and has_key_in_path(stripped)
            return Inspected(REDACTED if name_kind(name) == "password" else text, found)
        # Installers on Windows encode JSON twice, so that its quotes outlast cmd.
        if stripped.startswith(("{", "[", '"{')) and (inspected_json := self._json_text(name, stripped, depth)):
            return inspected_json
        if name_kind(name) != "plain":
            return None
        if len(_SETTING.findall(value)) >= 2:
            return self._settings(value, depth)
        if (pinned := _PINNED.fullmatch(value)) and ("/" in pinned[1] or "." in pinned[2]):
            return _join("", self.value("", pinned[1], depth), pinned[2])
        return _inspect_login(value, self._for_hash) or self._pair(value, depth)

    def _pair(self, value: str, depth: int) -> Inspected | None:
        """`name=value` or `Header: value`, but not `C:\\folder`, `Note: some text` or the padding of base64."""
        pair = _PAIR.fullmatch(value)
        if not pair or not pair[2].strip("=") or looks_random(pair[1]):
            return None
        name = pair[1].removeprefix("-D")
        if not name.endswith("=") and name_kind(name) == "plain" and "-" not in name:
            is_prose_or_path = " " in value or pair[2].startswith(("\\", "/"))
            if is_prose_or_path:
                return None
        if name_kind(name) == "plain" and _is_command_line(name.rstrip("="), pair[2]):
            return _join(pair[1], self.command(pair[2], depth))
        return _join(pair[1], self.value(name, pair[2], depth))

    def _plain(self, name: str, value: str, depth: int) -> Inspected:
        inspected = self._judge("token" if value.startswith("Bearer ") else name, value)
        has_several_words = len(literal_part(value).split()) > 1
        if name_kind(name) not in ("plain", "prompt") or value.startswith("Bearer "):
            return inspected
        if has_several_words and self._for_hash:
            return self.command(value, depth)
        if inspected.is_credential:
            return inspected
        if has_several_words and is_path(value):
            return self.command(value, depth)
        if has_several_words or (UNSPACED_SENTENCE.search(value) and not is_path(value) and not self._for_hash):
            # It may be a prompt, so it is hidden; it may be options, so it is searched.
            return Inspected(REDACTED, has_several_words and self.command(value, depth).is_credential)
        text, found = hide_spans(value)
        if "://" in value and inspected.text != REDACTED and (start := URL_START.search(value)):
            return _join(value[: start.start()], inspect_url(value[start.start() :], self._for_hash))
        if inspected.text != value:
            return Inspected(inspected.text, found)
        return Inspected(text if self._for_hash else hide_keys(text), found)

    def _settings(self, text: str, depth: int) -> Inspected:
        """A connection string such as `Server=db;Password=x` or `host=db password=x`."""
        if ";" not in text:
            return self.command(text, depth)
        parts = []
        for setting in text.split(";"):
            name, equals, value = setting.partition("=")
            if equals and not looks_random(name):
                parts.append(_join(f"{name}=", self.value(name, value, depth)))
            else:
                parts.append(self._unread(setting) if setting else Inspected(""))
        return Inspected(";".join(part.text for part in parts), any(part.is_credential for part in parts))

    def _json_text(self, name: str, text: str, depth: int) -> Inspected | None:
        try:
            document = json.loads(text)
        except (ValueError, RecursionError):
            return None
        found: list[bool] = []
        shown = self._json(name, document, depth, found)
        return Inspected(text if shown == document else json.dumps(shown, separators=(",", ":")), any(found))

    def _json(self, name: str, value: object, depth: int, found: list[bool], command: str = "") -> object:
        if depth > MAX_NESTING:
            return self._unread(json.dumps(value)).text
        if isinstance(value, dict):
            inherited = name if name_kind(name) == "prompt" else ""
            command = as_text(value.get("command"))
            return {
                self.value("", key, depth).text: self._json(inherited or key, member, depth + 1, found, command)
                for key, member in value.items()
            }
        if isinstance(value, list):
            if name_kind(name) == "plain" and all(isinstance(member, str) for member in value):
                arguments = self.arguments(value, depth + 1, _words_of(command if name == "args" else ""))
                found += [argument.is_credential for argument in arguments]
                return [argument.text for argument in arguments]
            return [self._json(name, member, depth + 1, found) for member in value]
        if isinstance(value, str):
            inspected = self.value(name, value, depth)
            found.append(inspected.is_credential)
            return inspected.text
        return REDACTED if type(value) is int and name_kind(name) in ("password", "token") else value


_SHOWN, _MASKED = _Redaction(for_hash=False), _Redaction(for_hash=True)
_UNKNOWN_PROGRAM = ("program",)


def _is_harmless(text: str) -> bool:
    return bool(_HARMLESS.fullmatch(text)) and not has_added_shape(text)


def _words_of(command: str) -> Sequence[str]:
    """A path may hold spaces, and some clients take a whole line as the command."""
    if " " not in command or (is_path(command) and starts_programs(command)):
        return [command] if command else _UNKNOWN_PROGRAM
    return split_words(command[:MAX_VALUE_LENGTH])


def _without_spans(command: Sequence[str], listed: Sequence[Role]) -> list[tuple[str, bool]]:
    """Each word without the secrets that its neighbours give away, and whether one of those is a credential."""
    line = "\0".join(word[:MAX_VALUE_LENGTH] for word in command)
    spans = [span for span in reversed(find_spans(line)) if span.form != "guess"]
    results, start = [], 0
    for word, role in zip(command, listed, strict=True):
        end = start + min(len(word), MAX_VALUE_LENGTH)
        pieces, position, found = [], 0, False
        while spans and spans[-1].start < end:
            span = spans.pop()
            pieces += [word[position : span.start - start], REDACTED]
            position = span.end - start
            found |= span.form != "prose" and judge(span.name, line[span.start : span.end]).is_credential
        is_package = role == "name" and is_name_of_code(word) and pieces[:1] != [""] and "=" not in word
        results.append((word, False) if is_package else ("".join([*pieces, word[position:]]), found))
        start = end + 1
    return results


def _announces_a_secret(argument: str) -> bool:
    return argument[:2] in words("unclear_option") or name_kind(argument) != "plain" or argument in _ANNOUNCERS


def _is_one_assignment(option: str, argument: str) -> bool:
    return option == "-e" and argument.partition("=")[0].isupper() and argument.partition("=")[0].isidentifier()


def _is_program_text(code: str) -> bool:
    """Whether it calls a function, as Python and JavaScript do and a shell line does not."""
    return bool(re.search(r"\w\((?!\))", code))


def _is_command_line(option: str, text: str) -> bool:
    """Tells `npx -y a-mcp` from a prompt."""
    if " " not in text or len(text) > MAX_VALUE_LENGTH or not (command := split_words(text)):
        return False
    if option in words("command_option"):
        return True
    line = "\0".join(command)
    is_program = command[0].islower() and "=" not in command[0] and ":" not in command[0]
    return is_program and (starts_programs(command[0]) or bool(_COMMAND_SIGN.search(line))) and not _PROSE.search(line)


def _inspect_login(value: str, for_hash: bool) -> Inspected | None:
    """`user:password@host` with no scheme, as MySQL drivers and Oracle write it. The user is not shown."""
    if len(value) > 600 or "@" not in value or "=" in value.partition("@")[0] or is_path(value):
        return None
    text, found = hide_spans(value)
    if login := _HIDDEN_LOGIN.fullmatch(text):
        return Inspected(text if for_hash else REDACTED + login[1], found)
    # A password may hold a slash.
    if (login := _LOGIN.fullmatch(value)) and not is_name_of_code(value):
        return Inspected(REDACTED + login[2], judge("password", login[1]).is_credential)
    return None


def _join(before: str, inspected: Inspected, after: str = "") -> Inspected:
    return Inspected(before + inspected.text + after, inspected.is_credential)
