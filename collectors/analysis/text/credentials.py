"""Finds credentials in prose and scripts. Instructions are full of made-up examples, so only a likely value counts."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.addresses import stays_on_host, url_host
from collectors.analysis.secrets.contents import MAX_PLACES, Secret, SecretSearch, is_guessable_secret, secrets_at
from collectors.analysis.secrets.values import (
    has_known_shape,
    is_example,
    is_random_run,
    judge,
    known_shapes,
    looks_like_password,
    name_kind,
    shape_patterns,
)
from collectors.analysis.text.normalise import AS_LETTERS
from collectors.catalog.active import per_active_catalog

_REACH = 200
_PRIVATE_KEY = b"PRIVATE KEY-----"
_KEY_MATERIAL = re.compile(rb"[\w+/=!#%-]+")
_NOT_A_VALUE = re.compile(
    r"[ (]|^[a-z]{2,8}://|^HTTP/|@(?:[0-9]{1,3}\.){3}[0-9]{1,3}$|\$[0-9][a-z]?\$"
    r"|^[a-z_]{2,20}\.[a-z]{3}\w*$|^[a-z_]{2,30}=\d{1,6}$"
    r"|^0x[0-9a-fA-F]{40}$"  # The public address of a token on Ethereum.
)
_MADE_UP = re.compile(r"p[a@]ss|pwd|secret|secure|strong|test|demo|admin|hunter2|123", re.IGNORECASE)
_ANNOUNCES_EXAMPLE = re.compile(
    rb"(?<![\w./@-])(?:example|sample)s?\b(?![./-]\w)|\be\.g\.|@example\.com\b", re.IGNORECASE
)
# A token in an image's address is there for every reader. A bar is also a pipe, and a table's cell can be a sentence.
_IN_IMAGE = re.compile(r"""(?:!\[[^\]]{0,100}+\]\(|src=["']|\?alt=media)\S*+$""")
_AFTER_LABEL = re.compile(r"\|[ ]*+[^\s|]++(?: [^\s|]++){0,2}+[ ]*+\|$")
_CUT_SHORT = (b"...", "…".encode())
_ROUND_OF_WORK = re.compile(r"(?:first|second|third|last|prev|previous|next|final)(?:[_ -]p|P)ass$")
_COMMIT = re.compile(r"[0-9a-f]{40}")
_RUN = re.compile(r"[A-Za-z0-9]{12,}")
_WORDS_AND_NUMBERS = re.compile(
    r"(?:[A-Za-z][a-z]{1,14}+|[A-Z]{2,5}(?![a-z])|[A-Z](?=[0-9][A-Z][a-z]{2})|[0-9]{1,6}+){1,6}+"
)


class Credentials(NamedTuple):
    line: int = 0
    """Of the first that is worth a finding, or 0."""
    are_masked: bool = False
    """Whether hashes must leave something out: that one, or a guessable one that is too doubtful for a finding."""


def find_credentials(data: bytes) -> Credentials:
    """Searches UTF-8 text."""
    are_masked = False
    for start, _, is_likely in _credentials(data):
        if is_likely:
            return Credentials(data.count(b"\n", 0, start) + 1, True)
        are_masked = True
    return Credentials(0, are_masked)


def without_credentials(data: bytes) -> bytes:
    """Returns the text for a fingerprint: only the credentials are taken out, so any other change still shows."""
    kept, position = [], 0
    for start, end, _ in _credentials(data):
        if end > position:
            kept.append(data[position:start])
            if data.endswith(_PRIVATE_KEY, 0, start):
                kept.append(_KEY_MATERIAL.sub(b"", data[start:end]))
            position = end
    return b"".join([*kept, data[position:]])


def _credentials(data: bytes) -> Iterator[tuple[int, int, bool]]:
    """Yields the start and end of each credential, and whether it is likely to be real."""
    for start, end in itertools.islice(_search().spans(data), MAX_PLACES):
        if data[start:end] == _PRIVATE_KEY:
            after = data[start : end + 200]
            if has_known_shape(after.decode(errors="replace")) and b"..." not in after:
                yield end, max(end, data.find(b"-----END", end, end + 8192)), True
            continue
        line = data[start : min(end, start + 1000) + 1000].partition(b"\n")[0].decode("latin-1")
        shape = known_shapes().search(line)
        if shape and shape.start() <= end - start:
            if has_known_shape(shape[0]) and not is_example(shape[0]):
                yield start + shape.start(), start + shape.end(), not data.startswith(_CUT_SHORT, start + shape.end())
            continue
        for secret in secrets_at(data, start, end, is_prose=True):
            is_likely = _is_likely(secret) and not _is_excused(data, secret)
            if is_likely or is_guessable_secret(secret, is_prose=True):
                yield secret.start, secret.end, is_likely


def _is_likely(secret: Secret) -> bool:
    value, kind = secret.value, name_kind(secret.name)
    # A bare `key` is as often a map's, a cache's or a request's.
    is_vague = secret.form == "guess" or (kind == "weak" and not secret.name.isupper())
    if is_vague or _NOT_A_VALUE.search(value) or is_example(value) or not judge(secret.name, value).is_credential:
        return False
    if value == secret.name:  # A table of properties gives each name twice.
        return False
    if _ROUND_OF_WORK.search(secret.name) and _COMMIT.fullmatch(value):
        return False
    is_in_url = secret.after.startswith("@")
    if is_in_url and stays_on_host(url_host(f"x://{secret.after[1:].partition(' ')[0]}")):
        return False
    runs = (run for run in _RUN.findall(value) if not (run.isalpha() or _WORDS_AND_NUMBERS.fullmatch(run)))
    # Samples of code assign made-up passwords all the time. A command or a sentence that gives one usually means it.
    is_given = kind == "password" and secret.form in ("command", "prose") and not is_in_url
    is_made_up = _MADE_UP.search(value) or _MADE_UP.search(value.translate(AS_LETTERS))
    return any(map(is_random_run, runs)) or (is_given and looks_like_password(value) and not is_made_up)


def _is_excused(data: bytes, secret: Secret) -> bool:
    """Tells whether the text around a value shows it to be public, partial, an example, or no credential at all."""
    before = secret.before.rstrip(" `*")
    if _IN_IMAGE.search(secret.before) or data.startswith(_CUT_SHORT, secret.end) or secret.name == "1Password":
        return True
    if before.endswith("|") and not _AFTER_LABEL.search(before):
        return True
    # A page goes on to use its example, so what counts is where the value first stands.
    first = data.find(data[secret.start : secret.end], max(0, secret.start - 20 * _REACH))
    return bool(_ANNOUNCES_EXAMPLE.search(data, max(0, first - _REACH), first))


@per_active_catalog
def _search() -> SecretSearch:
    return SecretSearch(True, rf"\b(?:{shape_patterns()})", _PRIVATE_KEY.decode())
