"""Groups things by a key. Unlike `itertools.groupby`, it needs no order and keeps the one that it is given."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

Key = TypeVar("Key")
Member = TypeVar("Member")


def grouped(members: Iterable[Member], key_of: Callable[[Member], Key]) -> defaultdict[Key, list[Member]]:
    groups = defaultdict(list)
    for member in members:
        groups[key_of(member)].append(member)
    return groups
