"""The `ExtensionSettings` policy of Chromium browsers and of Firefox."""

import re
from collections.abc import Iterable

from collectors.analysis.versions import Bound, version_order
from osquery_ext.detail import detail_value
from osquery_ext.export.admission import admitted_versions, left_out
from osquery_ext.export.foresight import Prospect
from osquery_ext.export.selection import Document, InexpressibleError, Verdicts, block_message, select
from osquery_ext.export.shortfalls import SOME_VERSIONS
from osquery_ext.export.things import browser_extensions
from osquery_ext.tables.columns import Row

# Keys such as `*`, `id,id` and `update_url:...` have meanings of their own, and must never come from a user's file.
_IDS = {
    "chromium": re.compile(r"[a-p]{32}"),
    "gecko": re.compile(r"\{[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\}|[A-Za-z0-9._-]*@[A-Za-z0-9._-]+"),
}
_CHROMIUM_VERSION = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9}){0,3}")


def firefox_policy(verdicts: Verdicts) -> Document:
    return {"policies": extension_settings(verdicts, "firefox", "gecko")}


def extension_settings(verdicts: Verdicts, browser: str, engine: str = "chromium") -> Document:
    groups = select(verdicts, verdicts.rows, lambda row: _extension_id(row, engine))
    settings = {"*": {"installation_mode": "blocked"}} if verdicts.allowlist else {}
    for extension, group in groups.items():
        if group.is_blocked:
            settings[extension] = _blocked(group.rules)
            continue
        admitted = admitted_versions(verdicts, group, browser)
        floor = _version_floor(admitted) if engine == "chromium" else ""
        if floor and not verdicts.allowlist and any(_is_below(row, floor) for row in group.others):
            floor = ""
        entry = {"minimum_version_required": floor} if floor else {}
        if not floor and not all(admitted.values()):
            verdicts.unexpressed += left_out(verdicts, group, browser, "id")
        elif verdicts.allowlist:
            settings[extension] = {"installation_mode": "allowed", **entry}
        elif entry:
            settings[extension] = entry
        if floor:
            refused = group.refused("a later version is refused, and Chromium knows only a lowest version")
            verdicts.unexpressed += [each for each in refused if _is_below(each.row, floor)]
    for extension, thing in browser_extensions(verdicts, engine, browser):
        if not _IDS[engine].fullmatch(extension):
            continue
        if extension in settings and not (verdicts.allowlist and groups[extension].is_blocked):
            verdicts.ahead.mark_listed(thing)
        elif prospect := verdicts.prospect(thing, extension):
            if extension in groups:
                verdicts.note_clash(prospect)
            elif ahead := _entry_ahead(verdicts, prospect, engine):
                settings[extension] = ahead
    return {"ExtensionSettings": settings}


def _entry_ahead(verdicts: Verdicts, prospect: Prospect, engine: str) -> dict[str, str]:
    allowed = {"installation_mode": "allowed"} if verdicts.allowlist else {}
    if prospect.is_whole:
        return allowed or _blocked(prospect.rules)
    admitted = {version: holds == verdicts.allowlist for version, holds in prospect.versions.items()}
    floor = _version_floor(admitted) if engine == "chromium" else ""
    if not floor or any(is_in and Bound("<", floor).admits(version, "editor") for version, is_in in admitted.items()):
        verdicts.shortfalls.note(prospect.rules, SOME_VERSIONS, prospect.name)
    return allowed | {"minimum_version_required": floor} if floor else {}


def _blocked(rules: Iterable[str]) -> dict[str, str]:
    return {"installation_mode": "blocked", "blocked_install_message": block_message(rules)}


def _extension_id(row: Row, engine: str) -> str:
    if row["kind"] != "browser_extension" or detail_value(row, "engine") != engine:
        raise InexpressibleError(f"not a {'Firefox' if engine == 'gecko' else 'Chromium'} extension")
    if not _IDS[engine].fullmatch(row["identifier"]):
        raise InexpressibleError("its id is not one that the browser's policy accepts")
    return row["identifier"]


def _is_below(row: Row, floor: str) -> bool:
    return bool(Bound("<", floor).admits(row["version"], "editor"))


def _version_floor(admitted: dict[str, bool]) -> str:
    """The version from which on all are admitted, if only lower ones are not. Chromium has no highest version."""
    if not all(map(_CHROMIUM_VERSION.fullmatch, admitted)):
        return ""
    rising = sorted(admitted, key=lambda version: (version_order(version), admitted[version], version))
    first = next((place for place in range(len(rising), 0, -1) if not admitted[rising[place - 1]]), 0)
    # The last stands for all that are yet to come, and is no release.
    return rising[first] if 0 < first < len(rising) - 1 else ""
