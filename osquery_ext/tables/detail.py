"""The `detail` column, in Fleet's form: one compact JSON object whose values are all strings."""

from collections.abc import Mapping

import msgspec

from collectors.formats.values import dig
from collectors.model import URGENT_LEVELS, DetailValue

SHORTENED_KEY = "truncated"

_to_json = msgspec.json.Encoder(order="sorted").encode


def detail_json(detail: Mapping[str, DetailValue], max_bytes: int) -> str:
    """Empty values are left out. If it is too long, its longest values are shortened and `truncated` names them."""
    text = _encode(detail)
    if len(text) * 4 <= max_bytes:
        return text
    values, shortened = dict(detail), set()
    while len(text.encode()) > max_bytes and (keys := values.keys() - {SHORTENED_KEY}):
        key = max(sorted(keys), key=lambda key: len(_as_string(values[key])))
        value = values.pop(key)
        if not isinstance(value, int) and value and len(value) > 1:
            values[key] = value[: len(value) * 3 // 4]
        shortened.add(key)
        values[SHORTENED_KEY] = ",".join(sorted(shortened))
        text = _encode(values)
    return text if len(text.encode()) <= max_bytes else "{}"


def is_set_aside(detail: str, risk_level: str, running: str) -> bool:
    """Whether drafts and reports pass over a row: a sample, unless it is high, critical or running."""
    if '"sample"' not in detail or risk_level in URGENT_LEVELS or running == "1":
        return False
    try:
        return dig(msgspec.json.decode(detail), "sample") == "true"
    except (msgspec.DecodeError, RecursionError):  # Logs may hold anything.
        return False


def _encode(detail: Mapping[str, DetailValue]) -> str:
    shown = {
        key: value if type(value) is str else _as_string(value)
        for key, value in detail.items()
        if value or value is False
    }
    return _to_json(shown).decode()


def _as_string(value: DetailValue) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if not value:
        return ""
    return str(value) if isinstance(value, int) else _to_json(value).decode()
