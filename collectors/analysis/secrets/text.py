"""The safety net over any output text. It must leave paths, hashes, ids and versions as they are."""

import re
from collections.abc import Callable, Collection

from collectors.analysis.secrets.emails import hide_emails
from collectors.analysis.secrets.spans import find_spans, span_cues
from collectors.analysis.secrets.urls import hide_inner_users, inspect_parameters, inspect_user, split_url
from collectors.analysis.secrets.values import (
    REDACTED,
    is_key_like,
    is_real_token,
    judge,
    known_shapes,
    shape_patterns,
)
from collectors.catalog.active import per_active_catalog

_PRIVATE_KEY = re.compile(r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY.*?(?:-----END [A-Z ]{0,40}-----|\Z)", re.DOTALL)
_URL = re.compile(r"""(?<![A-Za-z0-9+.-])[A-Za-z][A-Za-z0-9+.-]{0,30}+://(?:[^\s"'<>`\\]|\\(?!["']))++""")
_LONG_RUN = re.compile(r"[A-Za-z0-9]{20,}+")
_RUN_MARKS, _SHORTEST_RUN = bytes(bytes([code]).isalnum() for code in range(256)), b"\1" * 20
_LONG_RUN_OUTSIDE_PATHS = re.compile(r"(?<![A-Za-z0-9/\\])[A-Za-z0-9]{20,}+")


def scrub(text: str, keep: Collection[str] = ()) -> str:
    """Hide what is recognisably secret. `keep` lists names that only look like addresses, such as add-on ids."""
    if len(text) < 6 or not is_suspect(text):
        return text
    shown = _URL.sub(_hide_in_url, text) if "://" in text else text
    return _LONG_RUN_OUTSIDE_PATHS.sub(_hide_key_like, mask_text(shown, keep))


def mask_text(text: str, keep: Collection[str] = ()) -> str:
    """The text for a hash. Unlike `scrub`, it keeps random text that nothing marks as a secret."""
    if "PRIVATE KEY" in text:
        text = _PRIVATE_KEY.sub(REDACTED, text)
    text = known_shapes().sub(lambda match: REDACTED if is_real_token(match[0]) else match[0], text)
    return hide_emails(hide_spans(text)[0], keep)


def is_suspect(text: str) -> bool:
    """False only if `scrub` would leave the text, and each of its lines, as it is."""
    data = text.encode("utf-8", "replace")
    if _suspect_search()(data):
        return True
    # Counting a run's letters in RE2 too would multiply the states of its DFA, and `re` is slow to find none.
    return _SHORTEST_RUN in data.translate(_RUN_MARKS) and any(map(is_key_like, _LONG_RUN.findall(text)))


def hide_spans(text: str) -> tuple[str, bool]:
    """Hide the values that the words around them give away, and say whether one was clearly a credential."""
    shown, position, found = [], 0, False
    for start, end, name, form in find_spans(text):
        if form != "guess":
            shown += [text[position:start], REDACTED]
            position, found = end, found or (form != "prose" and judge(name, text[start:end]).is_credential)
    return "".join([*shown, text[position:]]), found


def hide_keys(path: str) -> str:
    return _LONG_RUN.sub(_hide_key_like, path)


def _hide_in_url(match: re.Match[str]) -> str:
    scheme, user, host, path, parameters = split_url(match[0])
    if scheme != "file://":
        path = hide_keys(hide_inner_users(path))
    parameters = inspect_parameters(parameters, is_repository=True).text
    return scheme + inspect_user(user).text + host + path + parameters


def _hide_key_like(match: re.Match[str]) -> str:
    return REDACTED if is_key_like(match[0]) else match[0]


@per_active_catalog
def _suspect_search() -> Callable[[bytes], object]:
    """One pass that clears nearly all text. It matches wherever a rule above could, except at random text."""
    import re2

    options = re2.Options()
    options.max_mem = 3 << 19  # The DFA starts afresh at this size, and most of its states are needed only once.
    patterns = re2.Set.SearchSet(options)
    for pattern in (
        shape_patterns(),
        "PRIVATE KEY",
        r"://\S*[@?#;]|://[^/\s]*:[^0-9]",
        r"[^\s/\\\"]@[^\s/@]+\.[^\s0-9]",
        *span_cues(),
    ):
        patterns.Add(pattern.encode())
    patterns.Compile()
    match: Callable[[bytes], object] = patterns.Match
    return match
