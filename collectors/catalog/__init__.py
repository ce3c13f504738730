"""Products, paths, rules and advisories, as validated YAML.

A section is a list of entries. Those of the administrator's own files come first, then those of `products/*.yaml`, and
then `rules/<section>.yaml`, which holds what is about no one product.
"""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import yaml

from collectors.catalog import product_files
from collectors.catalog.bundled_yaml import read_bundled
from collectors.catalog.product_files import RawEntry
from collectors.catalog.validation import ValidationError
from collectors.lazy import lazy
from collectors.model import Problem

CATALOG_DATE = "2026-12-31"
PRODUCTS = Path(__file__).parent / "products"
RULES = Path(__file__).parent / "rules"
FORMAT_VERSION = 2

Entry = TypeVar("Entry")


class Catalog:
    """Validates each section on first use. Indexes over it are built by functions under `@per_catalog`."""

    def __init__(self, added_files: Iterable[tuple[str, bytes]] = ()) -> None:
        self.problems: list[Problem] = []
        self._added: dict[str, list[tuple[str, RawEntry]]] = defaultdict(list)
        self._sections: dict[str, tuple[object, ...]] = {}
        for path, content in added_files:
            with self._reporting(path):
                self._add_file(path, parse_yaml(content))

    def entries(self, section: str, shape: type[Entry]) -> tuple[Entry, ...]:
        """Returns the section's entries as frozen structs of that shape."""
        if section not in self._sections:
            in_products = self._product_files if section in product_files.SECTIONS else ()
            holding = [file for file in in_products if section in file.mentioned]
            bundled = [*(raw for file in holding for raw in file.sections[section]), *_rules(section)]
            built = (*self.added_entries(section, shape), *(raw.build(shape) for raw in bundled))
            self._sections.setdefault(section, built)  # Another thread may have come first, and emptied the lists.
            for file in holding:
                file.sections[section] = []
        return self._sections[section]  # type: ignore[return-value]

    def is_extended(self, section: str) -> bool:
        """Tells whether the administrator's files add to a section."""
        return bool(self._added.get(section))

    def added_entries(self, section: str, shape: type[Entry]) -> list[Entry]:
        """Returns the valid entries of the administrator's files alone."""
        entries = []
        for path, raw in self._added.get(section, ()):
            with self._reporting(path):
                entries.append(raw.build(shape))
        return entries

    @lazy
    def _product_files(self) -> list["_ProductFile"]:
        return [*map(_ProductFile, sorted(PRODUCTS.glob("*.yaml"), key=lambda path: path.stem))]

    def _add_file(self, path: str, document: object) -> None:
        if not isinstance(document, dict) or (version := document.pop("version", None)) not in (1, FORMAT_VERSION):
            raise ValidationError(f"a catalog file needs `version: {FORMAT_VERSION}`")
        if version == 1:
            from collectors.catalog.version_1 import migrated

            document = migrated(document)
        for section, entries in document.items():
            with self._reporting(path):
                self._add_section(path, str(section), entries)

    def _add_section(self, path: str, section: str, entries: object) -> None:
        if section == "products":
            self._add_products(path, entries)
        elif section not in (*product_files.SECTIONS, *(file.stem for file in RULES.glob("*.yaml"))):
            raise ValidationError("no such section; a product goes under `products`", section)
        elif not isinstance(entries, list):
            raise ValidationError("expected a list", section)
        else:
            self._added[section] += [(path, RawEntry(entry, (section, n))) for n, entry in enumerate(entries)]

    def _add_products(self, path: str, products: object) -> None:
        if not isinstance(products, dict):
            raise ValidationError("expected each product's key, with its sections below it", "products")
        for product, body in products.items():
            with self._reporting(path):
                for section, raw in product_files.entries_of(str(product), body):
                    self._added[section].append((path, raw))

    @contextmanager
    def _reporting(self, path: str) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            self.problems.append(Problem("parse_error", path, str(error)))


class _ProductFile:
    """It is parsed once one of its sections is wanted. A repository needs nothing about browsers, for one."""

    def __init__(self, path: Path) -> None:
        self._path, content = path, path.read_bytes()
        self.mentioned = [section for section in product_files.SECTIONS if f"{section}:".encode() in content]

    @lazy
    def sections(self) -> dict[str, list[RawEntry]]:
        sections = defaultdict(list)
        for product, body in read_bundled(self._path.read_bytes()).items():
            for section, raw in product_files.entries_of(product, body):
                sections[section].append(raw)
        return sections


def _rules(section: str) -> list[RawEntry]:
    path = RULES / f"{section}.yaml"
    if section in product_files.SECTIONS and not path.is_file():
        return []
    return [RawEntry(entry, (section, position)) for position, entry in enumerate(read_bundled(path.read_bytes()))]


# Bounded, so that a catalog replaced by new settings is let go.
per_catalog = functools.lru_cache(maxsize=2)
bundled_catalog = functools.cache(Catalog)


def parse_yaml(content: bytes) -> object:
    """Parses YAML that an administrator wrote. Users' files go through `collectors.formats`."""
    try:
        return yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        raise ValidationError(f"line {mark.line + 1}: not valid YAML" if mark else "not valid YAML") from None
