"""Adds to a machine-wide row what only users' scopes may read, such as the models that an app keeps in each home."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from collectors.model import DetailValue, Record
from collectors.scan.results import Item, Section


def with_additions(machine: Section, users: Sequence[Section]) -> Section:
    """The same object from scan to scan, while neither the section nor any addition changes."""
    additions = [record for section in users for record in section.additions]
    if not additions:
        return machine
    kept = cast("tuple[list[Record], Section] | None", machine.views.get(with_additions))
    if not kept or kept[0] != additions:
        items = tuple(_extended(item, additions) for item in machine.items)
        kept = machine.views[with_additions] = (additions, replace(machine, items=items, views={}))
    return kept[1]


def _extended(item: Item, additions: Sequence[Record]) -> Item:
    detail = dict(item.record.detail)
    for addition in (each for each in additions if each.key == item.record.key):
        for key, members in addition.detail.items():
            detail[key] = cast(DetailValue, [*_members(detail.get(key)), *_members(members)])
    return replace(item, record=replace(item.record, detail=detail))


def _members(value: DetailValue) -> Sequence[object]:
    return value if isinstance(value, (list, tuple)) else ()
