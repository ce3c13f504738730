"""The catalog that this process is configured with, for logic that is given only a string.

Redaction and launch parsing run everywhere, even on error messages, so they look their rules up here.
"""

import functools
from collections.abc import Callable
from typing import TypeVar, cast

from collectors.catalog import Catalog, bundled_catalog

Function = TypeVar("Function", bound=Callable[..., object])

_active = bundled_catalog()
_cache_clearers: list[Callable[[], None]] = []


def active_catalog() -> Catalog:
    return _active


def activate(catalog: Catalog) -> None:
    global _active  # noqa: PLW0603
    if catalog is not _active:
        _active = catalog
        for clear in _cache_clearers:
            clear()


def per_active_catalog(function: Function) -> Function:
    """Keeps a constant that is built from the active catalog, until another one is activated."""
    cached = functools.cache(function)
    _cache_clearers.append(cached.cache_clear)
    return cast(Function, cached)
