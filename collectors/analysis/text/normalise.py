"""Undoes the ways of writing a word so that a model reads it and a search does not. Line breaks keep their count."""

import re
import sys
import unicodedata
from collections.abc import Callable, Container
from typing import NamedTuple

DIGITS, LETTERS = "013457", "oieast"
"""Digits that pass for letters, and those letters."""
AS_LETTERS = str.maketrans(DIGITS, LETTERS)

FEW_CHARACTERS = 24

_LOOK_ALIKES = dict(
    zip(
        "аАвВеЕкКмМнНоОрРсСтТуУхХіІјЈѕЅԁһӏԛԝαΑΒεΕΖΗιΙκΚΜνΝοΟρΡτΤυΥχΧϲօոս‘’ʼ“”„«»「」‐‑。",  # noqa: RUF001
        'aAbBeEkKmMhHoOpPcCtTyYxXiIjJsSdhlqwaABeEZHiIkKMvNoOpPtTuYxXconu\'\'\'"""""""--.',
        strict=True,
    )
) | {"—": " - ", "\u2013": " - ", "❌": " bad: ", "🚫": " bad: ", "✗": " bad: ", "ß": "ss", "\u0131": "i"}
_LATIN_LETTER = re.compile(r"LATIN (?:SMALL |CAPITAL )?LETTER (?:SMALL CAPITAL |SCRIPT )?([A-Z])(?: WITH|$)")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
_NOT_ASCII = re.compile(r"[^\x00-\x7f](?:[\x00-\x7f]{0,16}+[^\x00-\x7f]){0,1000}+")
_ASCII = bytes(range(128))
_PIECE = 1 << 18


class Disguise(NamedTuple):
    cue: str
    """An RE2 pattern that tells whether a text has it."""
    pattern: str
    plain: str | Callable[[re.Match[str]], str]


def _unescaped(entity: re.Match[str]) -> str:
    """`html.unescape` would bring a table of 2,000 names, and half a megabyte."""
    digits = entity[0][2:-1].lower()
    point = 32 if digits == "bsp" else int(digits[1:], 16) if digits[0] == "x" else int(digits)
    return fold(chr(point)) if 32 <= point <= sys.maxunicode else " "


DISGUISES = {
    "entity": Disguise(
        r"&#\w|&nbsp;",
        r"&(?:#\d{2,7}|#[xX][0-9a-fA-F]{2,6}|nbsp);",
        _unescaped,
    ),
    "hyphen": Disguise(r"[a-z]-\n", r"-(?<=[A-Za-z]-)\n[ \t]{0,16}([a-z]{1,30})", "\\1\n"),
    "markup": Disguise(
        r"[a-z](~~|`|__|</?[biu]>|</?(em|strong|span)>|<!-- ?-->)+[a-z]",
        r"[~`_<](?<=[A-Za-z].)(?:~|(?<=`)|_|/?(?:[biu]|em|strong|span)>|!-- ?-->)"
        r"(?:~~|`|__|</?(?:[biu]|em|strong|span)>|<!-- ?-->){0,3}(?=[A-Za-z])",
        "",
    ),
    "spacing": Disguise(
        r"\b[a-z][ ._-][a-z][ ._-][a-z][ ._-][a-z]\b",
        r"\b[A-Za-z]([ ._-])[A-Za-z](?:\1[A-Za-z]){0,60}\b",
        lambda letters: letters[0][::2],
    ),
    "padding": Disguise(r"[a-z,][ \t]{32}[ \t]*[a-z]", r"[ \t][ \t]{7,}", "  "),
}


class _Folded(dict[int, str]):
    """A table for `str.translate` that fills as characters are met, up to a bound."""

    def __missing__(self, point: int) -> str:
        if len(self) >= 8192:
            self.clear()
        folded = self[point] = chr(point) if point < 128 else _fold_character(chr(point))
        return folded


_FOLDED = _Folded()


def fold(text: str) -> str:
    """Puts plain letters for accented, styled and look-alike ones, and leaves nothing invisible."""
    # A phrase has one space between its words, and each Chinese character brings two.
    return text if text.isascii() else _NOT_ASCII.sub(lambda run: run[0].translate(_FOLDED).replace("  ", " "), text)


def beyond_ascii(data: bytes) -> str:
    """Returns each character of UTF-8 text that is not ASCII, once."""
    return "".join(set(data.translate(None, _ASCII).decode()))


def fold_by_alphabet(text: str, alphabet: str) -> str:
    """Folds a text, given its characters beyond ASCII. Most texts have a few dashes and arrows, and no others."""
    if len(alphabet) > FEW_CHARACTERS or "Lo" in map(unicodedata.category, alphabet):
        return fold(text)
    # In a fixed order, since a capital may fold to a look-alike that is there too.
    for character in sorted(alphabet):
        text = text.replace(character, _FOLDED[ord(character)])
    return text


def undisguise(text: str, names: Container[str]) -> str:
    """Rejoins words that were split in the named ways."""
    for name, disguise in DISGUISES.items():
        if name in names:
            # In pieces, since a substitution holds all its fragments in memory at once.
            pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
            text = "".join(re.sub(disguise.pattern, disguise.plain, piece) for piece in pieces)
    return text


def _fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Cf", "Mn", "Me", "Cs") or character in _BLANK_LETTERS:
        return ""
    if character in _LOOK_ALIKES:
        return _LOOK_ALIKES[character] + " " * (character == "。")
    if category == "Lo" and unicodedata.east_asian_width(character) == "W":
        # These scripts put no spaces between words, so each character counts as one.
        return f" {character} "
    decomposed = unicodedata.normalize("NFKD", character)
    if decomposed != character:
        return fold(decomposed) if len(decomposed) <= 4 else " "  # One ligature stands for 18 letters.
    if letter := _LATIN_LETTER.search(unicodedata.name(character, "")):
        return letter[1].lower()
    return character.lower() if category[0] in "LNM" else " "
