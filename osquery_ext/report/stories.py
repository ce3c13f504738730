"""Follows each of a host's open items through its states, across gaps and moves.

Only what is installed or configured counts, since the end of a process fixes nothing.
"""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from collectors.model import URGENT_LEVELS
from osquery_ext.tables.detail import is_set_aside
from osquery_ext.tables.tool import Tool

_thing_of = attrgetter("kind", "username", "fingerprint")


class Spell(NamedTuple):
    """One open state of an item."""

    state: Tool
    end: int
    """0 while it lasts. A state that went out of sight lasts until the item is seen again."""
    successor: Tool | None


def stories_of(versions: list[Tool]) -> Iterable[list[Spell]]:
    """Returns each item's spells, oldest first. `versions` are in that order for each id."""
    opened = [each for each in versions if each.risk_level in URGENT_LEVELS or each.verdict == "block"]
    opened = sorted(filter(_is_open, opened), key=attrgetter("valid_from"))
    successors = _successors(versions) if any(state.valid_to for state in opened) else {}
    continuing = set(map(id, successors.values()))
    stories: dict[str, list[Spell]] = defaultdict(list)
    left: dict[tuple[object, int], list[str]] = defaultdict(list)
    for state in opened:
        # A renamed project, or another copy of a file that logs fold into one, has a new id.
        if id(state) not in continuing and (movers := left.get((_thing_of(state), state.valid_from))):
            stories[state.id] = stories.pop(movers.pop(), [])
        successor = successors.get(id(state))
        stories[state.id].append(Spell(state, successor.valid_from if successor else state.valid_to, successor))
        if state.valid_to and state.fingerprint and not successor:
            left[_thing_of(state), state.valid_to].append(state.id)
    return stories.values()


def opening(story: list[Spell]) -> Tool:
    """Returns the state since which the item has been open without a break, and with all of today's urgent findings."""
    first, marks = story[-1].state, _urgent_marks(story[-1].state)
    for earlier, end, _ in reversed(story[:-1]):
        if end != first.valid_from or not marks <= _urgent_marks(earlier):
            break
        first = earlier
    return first


def _urgent_marks(state: Tool) -> set[str]:
    return {mark for mark in state.marks.split(",") if mark.rpartition(":")[2] in URGENT_LEVELS}


def _is_open(state: Tool) -> bool:
    """Switching a thing off fixes it, unless it leaves a credential for everyone to read."""
    is_harmful = str(state.enabled) != "0" or "world_readable_config" in state.risk_flags
    return is_harmful and str(state.configured) != "0" and not is_set_aside(state.detail, state.risk_level, "")


def _successors(versions: list[Tool]) -> dict[int, Tool]:
    """By the `id()` of each state that was replaced, and not removed."""
    ended: dict[str, Tool] = {}
    successors = {}
    for state in versions:
        if (earlier := ended.pop(state.id, None)) and (earlier.unread or earlier.valid_to == state.valid_from):
            successors[id(earlier)] = state
        if state.valid_to:
            ended[state.id] = state
    return successors
