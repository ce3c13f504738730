"""What came, went and changed between two snapshots, with what deserves review first."""

import dataclasses
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from collectors.analysis.advisories import ADVISORY_FLAGS
from collectors.analysis.match_patterns import uncovered
from collectors.model import RISK_LEVELS, Severity
from osquery_ext.changes.fixes import fixes_definition, fixes_launch, takes_moved_secret
from osquery_ext.changes.snapshot import Code, Item, Observation, Snapshot
from osquery_ext.changes.unread import carry_forward
from osquery_ext.detail import listed
from osquery_ext.groups import grouped

Event = Literal["added", "changed", "removed", "unknown"]

_EVENT_ORDER = ("added", "changed", "removed", "unknown")
_ACCESS_LISTS = ("effective_hosts", "effective_apis", "capabilities", "allowed_tools")
_ACCESS_SWITCHES = ("incognito", "file_access")
_AUTONOMY = ("asks", "edits", "full")
_PROGRAM_KINDS = ("agents", "apps", "ide_plugins", "browser_extension")


class Note(NamedTuple):
    text: str
    urgency: Severity | None = None
    """Set when it deserves review."""


class Change(NamedTuple):
    event: Event
    item: Item
    notes: tuple[Note, ...] = ()

    @property
    def urgency(self) -> str:
        return urgency_of(self.notes)


def compare(old: Snapshot, new: Snapshot) -> list[Change]:
    before = {item.id: item for item in old.items}
    after = {item.id: item for item in carry_forward(old, new).items}
    partly_read = {item.id for item in new.items if item.code and not item.code.sha256}
    changes = [Change("removed", item) for key, item in before.items() if key not in after]
    for key, item in after.items():
        ordered = notes_on(before.get(key), item)
        if gap := item.hidden_by:
            why = f"not read since {item.read_at}: {gap.reason} {gap.path}".strip()
            changes.append(Change("unknown", item, (*ordered, Note(why))))
        elif key in partly_read and item.code and item.code.sha256:
            # One unreadable file must not be a way to change the others unseen.
            changes.append(Change("unknown", item, (*ordered, Note("its code can no longer be read whole", "low"))))
        elif ordered or key not in before:
            changes.append(Change("changed" if key in before else "added", item, ordered))
    return sorted(changes, key=_place)


def notes_on(old: Item | None, new: Item) -> tuple[Note, ...]:
    return worst_first(_differences(*_comparable(old, new)) if old else _arrival(new))


def worst_first(notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple(sorted(dict.fromkeys(notes), key=lambda note: -RISK_LEVELS.index(note.urgency or "none")))


def urgency_of(notes: Iterable[Note]) -> str:
    return max((note.urgency or "none" for note in notes), key=RISK_LEVELS.index, default="none")


def code_notes(old: Code | None, new: Code) -> Iterator[Note]:
    yield from _finding_changes(old.findings if old else (), new.findings)
    if old:
        if hosts := set(new.hosts) - set(old.hosts):
            yield Note(f"new remote hosts: {', '.join(sorted(hosts))}", "medium")
        yield from _replaced_code(old, new)


def _place(change: Change) -> tuple[object, ...]:
    item = change.item
    return (
        -RISK_LEVELS.index(change.urgency),
        _EVENT_ORDER.index(change.event),
        item.kind,
        item.name,
        item.path,
        item.id,
    )


def _arrival(item: Item) -> Iterator[Note]:
    launch = " ".join(item.launch)
    if item.category == "hook":
        # A hook is known by its command, so an edited one arrives as a new one. The pack does not log the command.
        yield Note(f"runs {launch or 'a command'}", "medium")
    elif launch:
        yield Note(f"runs {launch}")
    if item.verdict == "block":
        yield Note("the policy blocks it", "high")
    yield from _finding_changes((), (*item.findings, *(item.code.findings if item.code else ())))


def _comparable(old: Item, new: Item) -> tuple[Item, Item]:
    """The released pack logs no `scope`, nor these keys. What only one of two packs logs has not changed."""
    if ("scope" in old.detail) == ("scope" in new.detail):
        return old, new
    unshared = {*_ACCESS_LISTS, *_ACCESS_SWITCHES, "env_keys"}
    old, new = (
        dataclasses.replace(item, detail={key: value for key, value in item.detail.items() if key not in unshared})
        for item in (old, new)
    )
    return old, new


def _differences(old: Item, new: Item) -> list[Note]:
    ended = {each.finding for each in old.findings} - {each.finding for each in new.findings}
    notes = [
        *_finding_changes(old.findings, new.findings),
        *_access_changes(old, new),
        *_launch_changes(old, new, ended),
        *_tool_changes(old, new),
        *_code_changes(old, new),
        *_plain_changes(old, new),
    ]
    is_explained = any(note.urgency not in (None, "low") for note in notes)
    if old.fingerprint != new.fingerprint and old.version == new.version and not is_explained:
        if new.launch:
            notes.append(Note("its definition changed", None if fixes_definition(ended) else "medium"))
        elif new.kind == "agent_instruction" or not notes:
            notes.append(Note("its content changed"))
    return notes


def _finding_changes(old: Iterable[Observation], new: Iterable[Observation]) -> Iterator[Note]:
    before, after = _by_name(old), _by_name(new)
    for name, findings in after.items():
        if fresh := _fresh(before.get(name, []), findings):
            more = f" (and {len(fresh) - 1} more)" if len(fresh) > 1 else ""
            evidence = f": {fresh[0].evidence}" if fresh[0].evidence else ""
            yield Note(f"new finding {name}{evidence}{more}", fresh[0].severity)
    for name in sorted(before.keys() - after.keys()):
        yield Note(f"no longer {name}")


def _fresh(old: list[Observation], new: list[Observation]) -> list[Observation]:
    """Of findings with one name. Other evidence alone is no news: its wording follows releases and settings."""
    if new[0].finding in ADVISORY_FLAGS:
        known = {finding.advisory for finding in old}
        return [finding for finding in new if finding.advisory not in known]
    if len(new) > len(old) or _rank(new[0]) > _rank(old[0]):
        return [finding for finding in new if finding not in old]
    return []


def _access_changes(old: Item, new: Item) -> Iterator[Note]:
    for key in _ACCESS_LISTS:
        before, after = (set(listed(item.detail.get(key, ""))) for item in (old, new))
        missing_from = uncovered if key == "effective_hosts" else set.difference
        if gained := missing_from(after, before):
            yield Note(f"wider access: {key} gained {', '.join(sorted(gained))}", "medium")
        if lost := missing_from(before, after):
            yield Note(f"{key} lost {', '.join(sorted(lost))}")
    for key in _ACCESS_SWITCHES:
        if new.detail.get(key) == "true" != old.detail.get(key):
            yield Note(f"wider access: {key} is now allowed", "medium")
    was, now = old.detail.get("autonomy"), new.detail.get("autonomy")
    if was != now and was in _AUTONOMY and now in _AUTONOMY:
        wider = _AUTONOMY.index(now) > _AUTONOMY.index(was)
        yield Note(f"{'wider access: ' if wider else ''}autonomy {was} -> {now}", "high" if wider else None)


def _launch_changes(old: Item, new: Item, ended: set[str]) -> Iterator[Note]:
    if (was := old.launch) != (now := new.launch):
        is_fix = fixes_launch(was, now, (old.purl, new.purl), ended)
        yield Note(f"launch changed: {' '.join(was)} -> {' '.join(now)}", None if is_fix else "high")
    if names := set(listed(new.detail.get("env_keys", ""))) - set(listed(old.detail.get("env_keys", ""))):
        is_fix = all(takes_moved_secret(name, ended) for name in names)
        yield Note(f"launch changed: it now sets {', '.join(sorted(names))}", None if is_fix else "medium")


def _tool_changes(old: Item, new: Item) -> Iterator[Note]:
    """A cache that comes or goes says nothing about the server."""
    was, now = (item.detail.get("tools_sha256") for item in (old, new))
    if was and now and was != now:
        yield Note("its tools' descriptions changed", "medium")
        before, after = (set(listed(item.detail.get("tools", ""))) for item in (old, new))
        for verb, names in (("gained", after - before), ("lost", before - after)):
            if names:
                yield Note(f"tools {verb} {', '.join(sorted(names))}")


def _code_changes(old: Item, new: Item) -> Iterator[Note]:
    if old.code and new.code:
        yield from code_notes(old.code, new.code)
    if new.kind in _PROGRAM_KINDS:
        yield from _replaced_code(old, new)


def _replaced_code(old: Item | Code, new: Item | Code) -> Iterator[Note]:
    if new.version and new.version == old.version and old.sha256 and new.sha256 and old.sha256 != new.sha256:
        yield Note(f"code changed under the same version, {new.version}", "high")


def _plain_changes(old: Item, new: Item) -> Iterator[Note]:
    if old.version != new.version:
        yield Note(f"version {old.version or 'unknown'} -> {new.version or 'unknown'}")
    if old.name != new.name:
        yield Note(f"renamed from {old.name}")
    if old.enabled != new.enabled:
        yield Note("switched on", "low") if new.enabled == "1" else Note("switched off")
    if old.verdict and new.verdict and old.verdict != new.verdict:
        yield Note(f"verdict {old.verdict} -> {new.verdict}", "high" if new.verdict == "block" else None)


def _by_name(findings: Iterable[Observation]) -> dict[str, list[Observation]]:
    """The worst first."""
    return grouped(sorted(findings, key=_rank, reverse=True), lambda each: each.finding)


def _rank(finding: Observation) -> int:
    return RISK_LEVELS.index(finding.severity)
