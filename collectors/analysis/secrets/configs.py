"""Finds what fingerprints mask in a parsed config, so that the hash of its file leaves out the same values."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from collectors.analysis.secrets.arguments import MAX_VALUE_LENGTH, mask_arguments, mask_command, mask_url, mask_value
from collectors.analysis.secrets.values import (
    REDACTED,
    is_guessable,
    is_placeholder,
    last_word,
    literal_part,
    name_kind,
    words,
)
from collectors.analysis.shell import split_words
from collectors.formats.values import as_list, as_map, as_text, as_texts, dig, members

MAX_CHARACTERS = 1 << 20
MAX_VALUES = 500
MAX_MENTIONS = 20_000
"""Of those values in one file, as when a password is a common word."""
_SHORTEST = 3

_MARK = re.compile(r"\[redacted(?:-email)?\]")
# JSON in an argument loses its spaces when it is masked, and a number in it gains quotes.
_COMPARED = re.compile(r"""[^\s"']""")
_RUN = re.compile(r"[A-Za-z0-9]+")
# What a format may put between a name and its value, or between two arguments.
_BETWEEN = frozenset({"value", "args", "quot"})
_ESCAPE = re.compile(r"\\+[nrt]?")
_COMMENT = re.compile(r"(?<!\S)(?:#|//).*\n|/\*.*?\*/")
_NEAR = 128


class Masked(NamedTuple):
    value: str
    before: str
    """The word before it, which tells `-p admin` from `-u admin`. It may be empty."""


def guessable_values(document: object, heartbeat: Callable[[], object] = bool) -> set[Masked] | None:
    """Returns None if the document holds too much to search."""
    found, characters, pending = set[Masked](), 0, [document]
    while pending:
        holder = pending.pop()
        pending += [member for member in members(holder) if isinstance(member, (dict, list))]
        for lead, written, masked in _masked_parts(as_map(holder)):
            heartbeat()
            # In a longer text, a fingerprint masks only what the search of the file's bytes finds too.
            if masked != written and len(written) <= MAX_VALUE_LENGTH:
                found.update(filter(_could_be_guessed, _differences(lead, written, masked)))
            if (characters := characters + len(written)) > MAX_CHARACTERS or len(found) > MAX_VALUES:
                return None
    return found


def without_values(chunks: Iterable[bytes], unseen: set[Masked]) -> Iterator[bytes]:
    """Masks the values in a file's UTF-8 text, and takes each that it meets out of `unseen`."""
    spellings, text = [(spelling, each) for each in unseen for spelling in _spellings(each.value)], b""
    wanted, mentions = set(unseen), 0
    for chunk in chunks:
        text, spans = text + chunk, []
        for spelling, each in spellings:
            start = -1
            while (start := text.find(spelling, start + 1)) >= 0:
                if (mentions := mentions + 1) > MAX_MENTIONS:
                    unseen |= wanted
                    return
                end, before = start + len(spelling), text[max(0, start - _NEAR) : start].decode("latin-1")
                if not text[end : end + 1].isalnum() and _follows(before, each.before):
                    spans.append((start, end))
                    unseen.discard(each)
        pieces, done = [], 0
        for start, end in sorted(spans):
            pieces += [text[done:start], REDACTED.encode()] if start >= done else []
            done = max(done, end)
        # The end of a chunk waits for the next, which may finish a value that starts in it.
        text = b"".join([*pieces, text[done:]])
        yield text[: -4 * _NEAR]
        text = text[-4 * _NEAR :]
    yield text


def _spellings(value: str) -> set[bytes]:
    """As it is, and as JSON, TOML and YAML escape it."""
    escaped = [json.dumps(value, ensure_ascii=is_ascii)[1:-1] for is_ascii in (False, True)]
    return {each.encode(errors="replace") for each in (value, *escaped, value.replace("'", "''"))}


def _masked_parts(entry: dict[str, object]) -> Iterator[tuple[str, str, str]]:
    """Yields each text of a launch or hook: what leads up to it, the text, and its form in a fingerprint."""
    for key, member in entry.items():
        if (role := last_word(key)) in words("command_key"):
            # A dev container may name several commands.
            is_table = key.endswith("Command") and isinstance(member, dict)
            for command in members(member) if is_table else [member]:
                if isinstance(command, str):
                    yield "", command, mask_command(command)
                elif line := as_texts(as_list(command)):
                    yield from _arguments(line[0], line[1:])
        elif key == "args":
            command = " ".join(as_texts(entry.get("command") or entry.get("cmd") or entry.get("path")))
            yield from _arguments(command, split_words(member) if isinstance(member, str) else as_texts(member))
        elif role in words("url_key") and isinstance(member, str):
            yield "", member, mask_url(member)
        elif role in words("values_key"):
            listed = [(as_text(dig(each, "name") or dig(each, "key")), each) for each in as_list(member)]
            for name, value in (*as_map(member).items(), *listed):
                text = as_text(dig(value, "value") or value)
                yield name, text, mask_value(name, text)


def _arguments(command: str, arguments: list[str]) -> Iterator[tuple[str, str, str]]:
    return zip(["", *arguments], arguments, mask_arguments(arguments, command), strict=False)


def _differences(lead: str, written: str, masked: str) -> Iterator[Masked]:
    """Yields what lies between the pieces that were kept. If those cannot be found, it is the whole text."""
    places = [each.start() for each in _COMPARED.finditer(written)]
    text = "".join(_COMPARED.findall(written))
    first, *pieces = _MARK.split("".join(_COMPARED.findall(masked)))
    done = len(first)
    for number, piece in enumerate(pieces, 1):
        end = text.find(piece, done + 1) if number < len(pieces) else len(text) - len(piece)
        if not (text.startswith(first) and end > done and text.startswith(piece, end)):
            yield Masked(written, _last_word(lead))
            return
        start = places[done]
        yield Masked(
            written[start : places[end - 1] + 1], _last_word(f"{lead} {written[max(0, start - _NEAR) : start]}")
        )
        done = end + len(piece)


def _follows(text: str, word: str) -> bool:
    """A comment may stand between two arguments."""
    return word in ("", _last_word(text)) or word == _last_word(_COMMENT.sub(" ", text))


def _last_word(text: str) -> str:
    """It is the same in a parsed value and in the file's own spelling of that."""
    runs = _RUN.findall(_ESCAPE.sub(" ", text[-_NEAR:]))
    return next((run[-20:] for run in reversed(runs) if run not in _BETWEEN), "")


def _could_be_guessed(masked: Masked) -> bool:
    literal = literal_part(masked.value)
    # A poor password such as `changeme` reads like a placeholder, and is the easiest of all to guess.
    is_poor = literal.isalnum() and (name_kind(masked.before) in ("password", "plain") or not literal.isalpha())
    return len(literal) >= _SHORTEST and is_guessable(literal) and (is_poor or not is_placeholder(literal))
