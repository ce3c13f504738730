"""Tells what could not be read from what is gone, and keeps its last good reading."""

import dataclasses
import datetime
import re
from collections.abc import Collection, Iterable, Iterator

from collectors.analysis.advisories import ADVISORY_FLAGS
from osquery_ext.changes.snapshot import NO_INDEX, Code, Gap, Item, Snapshot
from osquery_ext.detail import listed
from osquery_ext.groups import grouped
from osquery_ext.tables.tool import Tool

MISSING_HOME_KEPT = datetime.timedelta(days=30)

_OWN_FOLDER_KINDS = ("ide_plugins", "browser_extension")
_OWN_FILE_KINDS = ("mcp_server", "agent_instruction")
_OF_A_CUT_NAME = {"", "unpinned_dependency", "lookalike_package"}
_INSIDE_PROFILE = re.compile(r"(.+)/[Ee]xtensions/")


def carry_forward(old: Snapshot, new: Snapshot) -> Snapshot:
    """`new`, with the readings from `old` of all that it could not read itself."""
    gaps = Gaps(new.gaps, old.gaps, own_places((item.kind, item.path) for item in (*old.items, *new.items)))
    oldest_kept = (datetime.datetime.now(datetime.UTC) - MISSING_HOME_KEPT).date().isoformat()
    items, users = {item.id: item for item in new.items}, set(new.users)
    for before in old.items:
        after = items.get(before.id)
        gap = gaps.hiding(before, after, before.username in users) or lost_index(before, after)
        if not gap and before.read_at >= oldest_kept and (not after or _lost_its_reading(before, after)):
            gap = _absence(before, old, new)
        if gap:
            items[before.id] = dataclasses.replace(before, hidden_by=gap)
        elif after and before.code:
            items[before.id] = dataclasses.replace(after, code=code_kept(before.code, after.code))
    return dataclasses.replace(new, items=tuple(items[key] for key in sorted(items)))


def _absence(item: Item, old: Snapshot, new: Snapshot) -> Gap | None:
    """A container may only be stopped, a home only unmounted, and a browser's profile only elsewhere."""
    if is_stopped(item, new.environments) or is_unmounted(item, new.users):
        return Gap(item.kind, item.username, "not_scanned", "", item.environment)
    gap = Gap(item.kind, item.username, "not_scanned", profile_of(item), item.environment)
    was_listed = gap.path in map(slashed, old.profiles or ()) or gap == item.hidden_by
    is_listed = new.profiles is None or gap.path in map(slashed, new.profiles)
    return gap if gap.path and ((was_listed and not is_listed) or needs_index(item, new.unindexed)) else None


def needs_index(item: Item, unindexed: Iterable[str]) -> bool:
    """Whether an extension was found by an index that its profile now lacks. Nothing else leads to an unpacked one."""
    return profile_of(item) in map(slashed, unindexed) and NO_INDEX not in item.detail.get("uncertain", "")


def code_kept(before: Code, after: Code | None) -> Code:
    """A partial analysis adds what it saw to the last whole one."""
    if not after:
        return before
    if after.sha256 or not before.sha256:
        return after
    return dataclasses.replace(
        before,
        hosts=tuple(dict.fromkeys(before.hosts + after.hosts)),
        findings=tuple({each.finding: each for each in before.findings + after.findings}.values()),
    )


def is_stopped(item: Item, running: Collection[str]) -> bool:
    return bool(item.environment) and item.environment not in running and not _is_process(item)


def is_unmounted(item: Item, users: Collection[str]) -> bool:
    return not item.environment and bool(item.username) and item.username not in users


def own_places(kinds_and_paths: Iterable[tuple[str, str]]) -> set[str]:
    """Returns the folders that belong to one extension each."""
    return {slashed(path) for kind, path in kinds_and_paths if kind in _OWN_FOLDER_KINDS}


def profile_of(item: Item) -> str:
    """Returns a browser extension's profile folder. The released pack logs only the extension's own path."""
    if item.kind != "browser_extension":
        return ""
    inside = _INSIDE_PROFILE.match(slashed(item.path))
    return slashed(item.detail.get("profile_path", inside[1] if inside else ""))


def may_be_unread(before: Item | Tool, after: Item | Tool) -> bool:
    """A quick test that each item passes whose new reading a gap in some other file than its own could explain."""
    lost_a_column = bool(before.sha256 and not after.sha256) or after.version != before.version
    return after.version in ("", before.version) and (lost_a_column or before.kind in ("agents", "browser_extension"))


def _lost_its_reading(before: Item, after: Item) -> bool:
    """The row is there, but its file, version or settings may not have been read. What is new must still show."""
    had, has = ({each.finding for each in item.findings} for item in (before, after))
    if has - had - {"unknown_version", "unread_settings"} or after.version not in ("", before.version):
        return False
    if after.sha256 != before.sha256:
        return not after.sha256
    return after.version != before.version or (before.kind == "agents" and bool(had - has))


def _may_be_cut_short(before: Item, after: Item) -> bool:
    """A torn file still gives the start of a server's entry. Whatever that adds to the entry must show."""
    if before.kind != "mcp_server" or (before.fingerprint, before.enabled, before.risk_flags) == (
        after.fingerprint,
        after.enabled,
        after.risk_flags,
    ):
        return False
    had, has = ({*item.risk_flags.split(","), *listed(item.detail.get("env_keys", ""))} for item in (before, after))
    return " ".join(before.launch).startswith(" ".join(after.launch)) and has - had <= _OF_A_CUT_NAME


def lost_index(before: Item, after: Item | None) -> Gap | None:
    """Preferences that are empty or missing are no gap in coverage, but leave as much to guess as damaged ones."""
    was, is_now = (item and NO_INDEX in item.detail.get("uncertain", "") for item in (before, after))
    if after and is_now and not was and _may_be_guessed(before, after):
        return Gap(before.kind, before.username, NO_INDEX, profile_of(before), before.environment)
    return None


def _may_be_guessed(before: Item, after: Item) -> bool:
    """Without a profile's preferences, an extension's state and access are guessed. Its version and files are not."""
    had, has = ({each.finding for each in item.findings if each.finding in ADVISORY_FLAGS} for item in (before, after))
    return after.version == before.version and after.sha256 in ("", before.sha256) and has <= had


class Gaps:
    """One scan's gaps. `earlier` are those of the scan before it."""

    def __init__(self, gaps: Iterable[Gap], earlier: Iterable[Gap], places: set[str]) -> None:
        self._earlier, self._own_places = set(earlier), places
        self._by_scope = grouped(gaps, lambda gap: (gap.environment, gap.kind, gap.username))

    def hiding(self, item: Item, after: Item | None, is_user_listed: bool) -> Gap | None:
        """Returns the gap that explains why the item is now missing, or reads as `after`."""
        own, machine_wide = (self._by_scope[item.environment, item.kind, user] for user in (item.username, ""))
        if after and (profile := profile_of(item)) and _may_be_guessed(item, after):
            for gap in own:
                if slashed(gap.path).rpartition("/")[0] == profile and self._is_new(gap, item):
                    return gap
        if after and _may_be_cut_short(item, after):
            for gap in (*own, *machine_wide):
                if (gap.reason, gap.path) == ("parse_error", item.path) and self._is_new(gap, item):
                    return gap
        if after and not _lost_its_reading(item, after):
            return None
        places = set(_lineage(item.path))
        for gap in (*own, *machine_wide):
            # Machine-wide gaps are also about the list of homes, and about every user's processes.
            is_unlisted = bool(item.environment) or not is_user_listed
            concerns_user = gap.username == item.username or is_unlisted or _is_process(item)
            if slashed(gap.path) in places or (concerns_user and self._may_hide(gap, item, after is not None)):
                return gap
        return None

    def _is_new(self, gap: Gap, item: Item) -> bool:
        return gap not in self._earlier or gap == item.hidden_by

    def _may_hide(self, gap: Gap, item: Item, is_present: bool) -> bool:
        if not gap.path:
            return gap.reason != "not_scanned" or self._is_new(gap, item)
        places = set(_lineage(gap.path))
        if slashed(item.path) in places:
            return True
        # An index may have led to the item, and any file may have told more of one that is present. A gap that was
        # there when the item was last read did not hide it, and nor does one inside another extension.
        could_lead_to_it = is_present or _is_found_indirectly(item, gap)
        return self._is_new(gap, item) and could_lead_to_it and places.isdisjoint(self._own_places)


def _is_found_indirectly(item: Item, gap: Gap) -> bool:
    """Not so a config or instruction file that the walk of its user's home finds."""
    if item.kind not in _OWN_FILE_KINDS or gap.username != item.username:
        return True
    return item.detail.get("scope") == "plugin" or item.username not in slashed(item.path).split("/")


def _is_process(item: Item) -> bool:
    return item.kind == "sockets" or item.source == "process"


def _lineage(path: str) -> Iterator[str]:
    path = slashed(path)
    while path:
        yield path
        path = path.rpartition("/")[0]


def slashed(path: str) -> str:
    return path.replace("\\", "/").rstrip("/")
