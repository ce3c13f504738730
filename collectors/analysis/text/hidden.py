"""Finds invisible and direction-changing characters that have no job in a text."""

import itertools
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

MAX_PAYLOAD = 65536
MAX_STRAYS = 7
CHARACTERS_PER_STRAY = 500

# An RE2 pattern over bytes: the control characters that can hide text in a terminal, in a file that is all ASCII.
ASCII_CONTROLS = r"\x08|\x1b\[(\d+;)*8m"

_INVISIBLE = re.compile(
    "[\x08\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_CONCEALED_IN_TERMINAL = re.compile(r"\x1b\[(?:0;)?8m")
_SUBDIVISION_FLAG = re.compile("[\U000e0061-\U000e007a]{2}[\U000e0030-\U000e0039\U000e0061-\U000e007a]{1,3}\U000e007f")
_BLACK_FLAG = "\U0001f3f4"
_TAGS = range(0xE0020, 0xE007F)
_JOINERS = "\u200c\u200d"
_DIRECTION_MARKS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069")
_RIGHT_TO_LEFT = re.compile("[\u05d0-\u05ea\u0620-\u064a\u066e-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_SCRIPTS_WITHOUT_SPACES = ("THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
_SCRIPTS_OF_EAST_ASIA = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")
_ZERO_WIDTH = frozenset("\u200b\u200c\u200d\u200e\u2060\ufeff")
_STRAYS = _ZERO_WIDTH | {"\u00ad"}
_BEFORE_WORD = '`*"^ \t\r\n'
_WORD_END = re.compile(r"[.,:;!?)\]]?(?:\s|$)")
_NEARBY = 120


class Hidden(NamedTuple):
    line: int
    """Where the first hidden character is."""
    characters: int
    first: str
    """Its code point and name."""
    payload: str
    """The text that the characters spell, if they do."""


def has_invisible(characters: str) -> bool:
    return bool(_INVISIBLE.search(characters))


def find_hidden(text: str, alphabet: str) -> Hidden | None:
    """`text` comes without its byte order mark. `alphabet` holds those of its characters that are not ASCII."""
    invisible = "".join(sorted(_INVISIBLE.findall(alphabet))) + "\x08" * ("\x08" in text)
    start, characters, spelled = -1, 0, []
    for run in _suspect_runs(text, invisible) if invisible else ():
        start = run.start() if start < 0 else start
        characters += len(run[0])
        spelled.append(run[0][:MAX_PAYLOAD])
        if characters >= MAX_PAYLOAD:
            break
    if start < 0 and (escape := _CONCEALED_IN_TERMINAL.search(text)):
        start, characters = escape.start(), 1
    if start < 0:
        return None
    first = f"U+{ord(text[start]):04X} {unicodedata.name(text[start], 'control character').lower()}"
    return Hidden(text.count("\n", 0, start) + 1, characters, first, _decode(spelled))


def _suspect_runs(text: str, invisible: str) -> Iterator[re.Match[str]]:
    """Yields the runs with no job, unless they are all strays, and as few and far between as accidents are."""
    # Most texts have only an emoji's selector, and `re` is ten times as quick when a pattern starts with one character.
    runs = (run for run in re.finditer(f"[{invisible}][{invisible}]*", text) if not _has_a_job(text, *run.span()))
    allowed = min(MAX_STRAYS, len(text) // CHARACTERS_PER_STRAY)
    first = list(itertools.islice(runs, allowed + 1))
    if len(first) > allowed or not all(_is_stray(text, run.start(), run.end()) for run in first):
        yield from itertools.chain(first, runs)


def _is_stray(text: str, start: int, end: int) -> bool:
    """Tells whether the run splits nothing, like those that web pages and machine translation leave between words."""
    before, after = text[start - 1 : start], text[end : end + 2]
    if text[start:end] == "\x08":  # PowerShell makes one of a backtick and a b. Elsewhere it erases what matters.
        return before in _BEFORE_WORD
    if end - start > 2 or not _STRAYS.issuperset(text[start:end]):
        return False
    return before in _BEFORE_WORD or bool(_WORD_END.match(after)) or _script(before) in _SCRIPTS_OF_EAST_ASIA


def _has_a_job(text: str, start: int, end: int) -> bool:
    run, before, after = text[start:end], text[start - 1 : start], text[end : end + 1]
    if len(run) > 6:
        return False
    if run in _ZERO_WIDTH and text.startswith("``", end) and (not before.strip() or before == "`"):
        return True  # It keeps a code fence from closing the one around it.
    if run == "\u200b" and before == "[" and text.startswith("](", end):
        return True  # Documentation sites make it the text of a heading's link.
    if before == _BLACK_FLAG and _SUBDIVISION_FLAG.fullmatch(run):
        return True
    if _DIRECTION_MARKS.issuperset(run):
        return len(run) <= 3 and bool(_RIGHT_TO_LEFT.search(text, max(0, start - _NEARBY), end + _NEARBY))
    if run in ("\u200d", "\ufe0f\u200d") and _is_emoji(before) and _is_emoji(after):
        return True
    if run in ("\ufe0f\ufe0f", "\ufe0e\ufe0f"):  # Some emoji pickers double the selector.
        return _is_emoji(before)
    return len(run) == 1 and _single_has_a_job(run, before, after)


def _single_has_a_job(character: str, before: str, after: str) -> bool:
    if character in _ZERO_WIDTH and before == after and before in ("`", "'", '"'):
        return True  # A guide shows the character alone.
    if character in "\ufe0e\ufe0f":
        # One is often left behind when its emoji is deleted, as in a heading's anchor. Inside a word it splits it.
        return not (before.isascii() and before.isalpha() and after.isalpha())
    if character in _JOINERS:
        return _joins_letters(before) or (_joins_letters(after) and not before.isalnum())
    if character in "\u200b\u2060":
        return _script(before) in _SCRIPTS_WITHOUT_SPACES or _script(after) in _SCRIPTS_WITHOUT_SPACES
    if character == "\u034f":  # It keeps accents in their order.
        return bool(before and unicodedata.combining(before))
    if character == "\u00ad":
        return before.isalpha() and after.isalpha()
    if _selector_value(character) is not None:
        return _script(before) in ("CJK", "MYANMAR") or (character < "\uffff" and _is_emoji(before))
    return _script(character) == _script(before) != "" and _script(before) in ("MONGOLIAN", "KHMER", "HANGUL")


def _is_emoji(character: str) -> bool:
    # The last range also covers emoji that are newer than this Python's Unicode tables.
    return "\u203c" <= character <= "\u2bff" or "\U0001f000" <= character <= "\U0001faff"


def _joins_letters(character: str) -> bool:
    """Is true for Arabic, Syriac, the scripts of India and South-East Asia, and Mongolian."""
    return "\u0590" <= character <= "\u109f" or "\u1780" <= character <= "\u18af" or "\ufb1d" <= character <= "\ufdff"


def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0] if character else ""


def _selector_value(character: str) -> int | None:
    """The 256 variation selectors can each stand for a byte."""
    point = ord(character)
    if 0xFE00 <= point <= 0xFE0F:
        return point - 0xFE00
    return point - 0xE0100 + 16 if 0xE0100 <= point <= 0xE01EF else None


def _decode(runs: list[str]) -> str:
    """Reads tag characters as ASCII, variation selectors as bytes, or two zero-width characters as bits."""
    hidden = "".join(runs)
    if tags := "".join(chr(ord(character) - 0xE0000) for character in hidden if ord(character) in _TAGS):
        return tags
    candidates = [bytes(value for value in map(_selector_value, hidden) if value is not None)]
    if len(symbols := sorted(set(hidden))) == 2 and len(hidden) % 8 == 0:
        for bits in ("01", "10"):
            digits = hidden.translate(str.maketrans("".join(symbols), bits))
            candidates.append(int(digits, 2).to_bytes(len(hidden) // 8))
    return next((text for candidate in candidates if (text := readable(candidate))), "")


def readable(data: bytes) -> str:
    """Returns the bytes as text, or an empty string if they are not text."""
    text = " ".join(data.decode(errors="replace").split())
    return text if len(text) >= 3 and text.isprintable() and "\ufffd" not in text else ""
