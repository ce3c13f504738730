"""Reads the `detail` column of a row. Logs may hold anything, so nothing here raises."""

import shlex
from collections.abc import Mapping

import msgspec

from collectors.formats.values import as_map, as_text, as_texts, dig


def parse_detail(text: str) -> dict[str, str]:
    return {key: as_text(value) for key, value in as_map(_decoded(text)).items()}


def detail_value(row: Mapping[str, str], key: str) -> str:
    """Returns one value, and parses nothing for a row that lacks it."""
    text = row.get("detail", "")
    return as_text(dig(_decoded(text), key)) if f'"{key}"' in text else ""


def members_of(value: str) -> list[str]:
    """Returns the members of a JSON list. Any other value is a list of itself."""
    return as_texts(_decoded(value) if value.startswith("[") else value)


def listed(value: str) -> list[str]:
    """Returns the words of a value that is either a JSON list or joined by commas."""
    members = _decoded(value) if value.startswith("[") else None
    parts = as_texts(members) if isinstance(members, list) else value.split(",")
    return [part.strip() for part in parts if part.strip()]


def command_of(detail: Mapping[str, str]) -> str:
    """Returns a server's or a hook's command line, as it was redacted."""
    arguments = [shlex.quote(word) if word.split() != [word] else word for word in members_of(detail.get("args", ""))]
    return " ".join([detail["command"], *arguments]) if detail.get("command") else ""


def _decoded(text: str) -> object:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
