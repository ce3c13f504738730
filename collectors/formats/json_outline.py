"""A few members of a large JSON object, without building the rest: several times quicker than a whole parse."""

import functools
from collections.abc import Callable
from typing import Any, TypedDict

import msgspec

MAX_BYTES = 1 << 20
"""Larger input is left to the parser that counts its values."""


def outline(data: bytes, whole: tuple[str, ...], keys_only: tuple[str, ...]) -> dict[str, object] | None:
    """The named members; of those in `keys_only`, just their own keys. None unless it is plain JSON of that shape."""
    if len(data) > MAX_BYTES:
        return None
    try:
        members = _decoder(whole, keys_only)(data)
    except (ValueError, RecursionError, msgspec.MsgspecError):
        return None
    return members | {key: dict.fromkeys(members[key]) for key in keys_only if key in members}


@functools.cache
def _decoder(whole: tuple[str, ...], keys_only: tuple[str, ...]) -> Callable[[bytes], dict[str, Any]]:
    fields = dict.fromkeys(whole, Any) | dict.fromkeys(keys_only, dict[str, msgspec.Raw])
    return msgspec.json.Decoder(TypedDict("Outline", fields, total=False)).decode  # type: ignore[operator]
