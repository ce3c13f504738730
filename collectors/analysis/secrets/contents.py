"""Finds the secrets in a file's bytes, and hashes the file without those that could be guessed.

RE2 finds the few places worth a look, and only the text around each is read in Python.
"""

import codecs
import hashlib
import heapq
import itertools
import json
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from collectors.analysis.secrets.configs import Masked, without_values
from collectors.analysis.secrets.spans import COMMAND_REACH, PHRASE_CUE, Form, find_spans, password_options
from collectors.analysis.secrets.values import (
    REDACTED,
    is_example,
    is_guessable,
    is_pin,
    is_placeholder,
    judge,
    last_word,
    literal_part,
    looks_like_password,
    name_kind,
    words,
)
from collectors.catalog.active import per_active_catalog

MAX_PLACES = 2000
"""Of one file. What follows them is not searched."""
_COVERED = 128
"""How many bytes on each side of a cue are searched with it."""
_REACH = 512
_LONGEST_PROSE_PASSWORD = 64

_CODE = re.compile(r"[A-Za-z_]++(?:[0-9]{1,4}(?:[A-Z_][A-Za-z_]++|[a-z]{3,}+)?)?[!?]?(?:\.\w++[!?]?)++|.*[(\[{<].*")
# A YAML line's value, and a variable after -e, may hold spaces and whatever would end a word of a shell.
_WHOLE_VALUE = re.compile(r"""(?:\n[ -]*+[\w.-]++:[ ]++|"(?:-e|--env)",\s*+"\w++=)$""")
_LAST_NUMBER = re.compile(r"([0-9]++)[}\]].*")
_NAMES_A_TOKEN = re.compile(r"(?i:auth)$|^(?:TOKEN|SECRET)_")
_REST_OF_VALUE = re.compile(r"""(?:[^"\r\n\\]|\\.)*+""")
_LOGIN_CUE = (
    r"""\w:[^\s/"'@]+@[\w(/]|\w/[^\s/"'@]+@(?:[A-Z/(]|[\w.-]+:[0-9])|\w/\w*[0-9!#][\w!#]*@[a-z]|://:[^\s/"'@]+@"""
)


class Secret(NamedTuple):
    """A value that may still be a placeholder. `start` and `end` count bytes."""

    start: int
    end: int
    value: str
    name: str
    form: Form
    before: str
    after: str
    """The text on each side of it."""


class SecretSearch:
    """Finds the places worth a look, in text that need not be valid UTF-8."""

    def __init__(self, is_prose: bool, *more: str) -> None:
        """`more` has further RE2 patterns to look for."""
        self._words = _compiled("|".join([*more, _secret_cue(is_prose)]))
        # A login may start in any word. Joined with the others, its pattern would treble the states of RE2's DFA.
        self._logins = _compiled(_LOGIN_CUE)

    def spans(self, data: bytes, start: int = 0) -> Iterator[tuple[int, int]]:
        """Yields the start and end of each place, in order."""
        spans = (hit.span() for hit in self._words.finditer(data, start))
        if b"@" not in data:
            return spans
        return heapq.merge(spans, (hit.span() for hit in self._logins.finditer(data, start)))


def _secret_cue(is_prose: bool) -> str:
    """An RE2 pattern that reaches into each value that a name or an option marks as secret.

    Prose is plentiful and full of samples, so there the value must already look like more than a variable.
    """
    weak = {"key", "auth"} if is_prose else words("weak") | words("pin")
    passwords, tokens = "|".join(sorted(words("password"))), "|".join(sorted(words("token") | weak))
    qualifier = r"(?:[_-]?[0-9]+|[_-][a-z]+)?"
    quote, gap = r"""[\\"'`*]*""", r"""(?:[ \t]+|\\?["']?(?:,\s*|\r?\n *- | \\\r?\n\s*))"""
    sign = rf"""{qualifier}{quote}\]?[ \t]*(?:[=:>|][=>]?|\xef\xbc\x9a|</key>\s*<string>|,?\s+{quote}value{quote}:)"""
    lead = rf"[ \t*]*{quote}(?:(?:bearer|basic|token) )?(?:\$\{{\w+:-)?"
    value = r"""(?:[^\s\\"'`*$<{(\[]|\$[a-z0-9])"""
    mixed = r"""(?:[0-9]|[\w!#@%^&+][\w!#@%^&+$*/.=-]*[0-9!#@%^&+])"""
    password = rf"""(?:{mixed}|["']\w|[a-z]{{20}})""" if is_prose else value
    token = r"(?:[a-z][\w!#@%^&+/:-]*[0-9]|[0-9]+[a-z])" if is_prose else value
    options = "|".join(sorted({*password_options(), *(() if is_prose else words("unclear_option"))}))
    number = "[0-9]+[A-Za-z!#@]" + ("" if is_prose else "|[0-9]{6}")
    start = r"""[\s"'(\[]"""
    named = (
        rf"(?:(?:{passwords}){sign}|-[a-z-]*(?:{passwords}){gap}){lead}{password}",
        rf"""(?:{passwords})=[a-z]|-password [a-z]|password \\?["']\w""",
        rf"pass(?:word|wd|phrase|code){quote}(?:(?: \w+){{0,5}}(?: is|:)| was| to| of| as| set to| -)? {quote}{mixed}",
        rf"(?:(?:{tokens}){sign}|-[a-z-]*(?:{tokens}){gap}|bearer |(?:key|token|secret) is ){lead}{token}",
    )
    placed = (
        rf"{start}(?:{options})(?:{gap})?{quote}[A-Za-z]{mixed if is_prose else ''}",
        rf"{start}(?:{options})(?:{gap})?{quote}(?:{number})",
        rf"(?:sshpass -p ?|(?:mysql|mariadb)[\w-]*(?: [\w.:=$-]+){{0,8}} -p){quote}\w",
        rf"{start}(?:-[A-Za-z]*u|-[Ua]|--[a-z-]*(?:user|username|login|basic))(?:{gap}|=)?{quote}[\w@.$-]*[:%]{value}",
        PHRASE_CUE,
    )
    return f"(?i:{'|'.join(named)})|{'|'.join(placed)}"


def _compiled(pattern: str) -> Any:
    import re2

    options = re2.Options()
    options.encoding, options.never_capture = re2.Options.Encoding.LATIN1, True
    return re2.compile(pattern.encode(), options)


def secrets_at(data: bytes, start: int, end: int, is_prose: bool) -> Iterator[Secret]:
    """Those at and near a place that `SecretSearch` found. In prose, only its own lines are read."""
    first, last = max(0, start - COMMAND_REACH), min(end, start + _REACH) + _REACH
    if is_prose:
        first = max(first, data.rfind(b"\n", first, start + 1) + 1)
        last = line_end if (line_end := data.find(b"\n", end, last)) > 0 else last
    text = data[first:last].decode(errors="surrogateescape")
    for span in find_spans(text):
        before, span_end = text[: span.start], span.end
        if not is_prose and span.form == "pair" and _WHOLE_VALUE.search(before[-100:]):
            span_end = rest.end() if (rest := _REST_OF_VALUE.match(text, span.start)) else span_end
        elif not is_prose and (number := _LAST_NUMBER.fullmatch(text, span.start, span.end)):
            span_end = number.end(1)
        value = text[span.start : span_end]
        value_start = first + len(before.encode(errors="surrogateescape"))
        value_end = value_start + len(value.encode(errors="surrogateescape"))
        if value_start <= end + _COVERED and value_end > start - _COVERED:
            yield Secret(value_start, value_end, value, span.name, span.form, before, text[span_end:])


def is_guessable_secret(secret: Secret, is_prose: bool) -> bool:
    """Whether a hash of its file would let someone try out values for it."""
    literal, kind = literal_part(secret.value), name_kind(secret.name)
    is_encoded_login = "basic " in (secret.before[-6:] + secret.value[:6]).lower()
    if not literal or not (is_encoded_login or is_guessable(literal)):
        return False
    is_credential = judge(secret.name, secret.value).is_credential
    if is_prose:
        return is_credential and _is_written_out(secret, kind == "password")
    # A poor password such as test1234 reads like a placeholder, and is the easiest of all to guess.
    if kind == "password":
        return is_credential or (literal.isalnum() and not literal.isalpha() and len(literal) >= 4)
    if is_pin(secret.name, literal) or (kind == "token" and literal.isdigit() and len(literal) >= 4):
        return True
    is_token = kind == "token" or bool(_NAMES_A_TOKEN.search(secret.name))
    is_token |= last_word(secret.name) in words("weak") and looks_like_password(literal)
    is_word = (
        len(literal) >= 6 and " " not in literal.replace("; ", ";") and not literal.isdigit() and "." not in literal
    )
    return is_credential or (is_token and is_word and not is_placeholder(literal))


def masked_sha256(
    chunks: Iterable[bytes], is_prose: bool, version: bytes = b"", values: Collection[Masked] | None = ()
) -> tuple[str, bool]:
    """A file's hash and whether it is masked: taken with `[redacted]` in place of each guessable secret.

    Those are what the words around them give away, and the `values` that fingerprints mask, or None for too many.
    `version` differs after every edit. It stands for any part that is not hashed, so that no edit there goes unseen.
    """
    chunks = iter(chunks)
    first, masked = next(chunks, b""), hashlib.sha256()
    chunks, plain = itertools.chain([first], chunks), masked
    if not (encoding := json.detect_encoding(first)).startswith("utf-8"):
        plain = hashlib.sha256()
        chunks = map(str.encode, codecs.iterdecode(_hashed(chunks, plain), encoding, "replace"))
    if unseen := set(values or ()):
        chunks = without_values(chunks, unseen)
    text, searched, done, places, is_masked = b"", 0, 0, 0, bool(unseen)
    for chunk in itertools.chain(filter(None, chunks), [b""]):
        if places > MAX_PLACES:
            break
        # The end of a chunk waits for the next, which may finish a secret that starts in it.
        text += chunk
        settled = len(text) - 4 * _REACH if chunk else len(text)
        for start, end in _search(is_prose).spans(text, searched) if settled > searched else ():
            if start >= settled:
                break
            if (places := places + 1) > MAX_PLACES:
                settled, is_masked = start, True
                break
            searched = max(searched, end)
            for secret in secrets_at(text, start, end, is_prose):
                if secret.start >= done and is_guessable_secret(secret, is_prose):
                    masked.update(text[done : secret.start] + REDACTED.encode())
                    done, is_masked = secret.end, True
        # A secret may stand before its cue, as in `echo x | sudo -S`.
        if (reached := settled - COMMAND_REACH if chunk else settled) > done:
            masked.update(memoryview(text)[done:reached])
            done = reached
        dropped = max(0, done - 2 * _REACH)
        text, searched, done = text[dropped:], max(searched, settled) - dropped, done - dropped
    if places > MAX_PLACES:
        masked.update(version)
    elif values is None or unseen:
        # A secret is spelt in a way that we cannot find in the bytes, so none of them may be hashed.
        masked, is_masked = hashlib.sha256(version), True
    return (masked if is_masked else plain).hexdigest(), is_masked


def _hashed(chunks: Iterable[bytes], digest: "hashlib._Hash") -> Iterator[bytes]:
    for chunk in chunks:
        digest.update(chunk)
        yield chunk


def _is_written_out(secret: Secret, is_password: bool) -> bool:
    """Tells a value from the variables and types in a sample of code, and from a sentence."""
    value = secret.value
    if secret.form == "guess" or " " in value or len(value) > _LONGEST_PROSE_PASSWORD or not value.isascii():
        return False
    if not is_password:
        return looks_like_password(value) and not (is_example(value) or _CODE.fullmatch(value) or "_" in value)
    if (secret.name.lower() == "pass" or "pass" in value.lower()) and not looks_like_password(value):
        return False  # As in "Pass: blind" and `password: "my-password"`.
    if secret.form in ("quoted", "command") or (secret.name.isupper() and secret.before.endswith("=")):
        return True
    return looks_like_password(value) and not _CODE.fullmatch(value)


@per_active_catalog
def _search(is_prose: bool) -> SecretSearch:
    return SecretSearch(is_prose)
