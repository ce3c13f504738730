"""When agents, servers and skills were last used, from names, sizes, times and counters alone."""

import datetime
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator

from collectors.analysis.words import slug
from collectors.catalog.activity import Role, TraceFiles, trace_locations
from collectors.facts.scope import Scope
from collectors.formats.values import as_map, dig
from collectors.host.resolver import Entry
from collectors.model import Activity, Kind, Used

EMPTY_STORE_BYTES = len("{}\r\n")
"""Signing out can leave a file this small."""
CLOCK_SLACK_SECONDS = 24 * 3600
MAX_COUNT = 2**31 - 1


def read_activity(scope: Scope, kind: Kind) -> dict[Used, Activity]:
    """Returns what the home shows of the use of each thing of that kind, whether or not it is still there."""
    traces: dict[Used, list[Activity]] = defaultdict(list)
    seen = set()
    locations = trace_locations(scope.catalog).get(kind)
    for entry, (product, role, template), _ in scope.find(locations) if locations else ():
        # Profiles often share their sessions through a link.
        if (key := (product.product, role, entry.real)) not in seen:
            seen.add(key)
            for used, activity in _shown_by(scope, kind, entry, product, role, template):
                traces[used].append(activity)
    return {used: total(each) for used, each in traces.items()}


def total(activities: Iterable[Activity]) -> Activity:
    days, counts, sign_ins = zip(*activities, strict=True)
    counted = [count for count in counts if count is not None]
    return Activity(max(days), min(sum(counted), MAX_COUNT) if counted else None, any(sign_ins))


def _shown_by(
    scope: Scope, kind: Kind, entry: Entry, traces: TraceFiles, role: Role, template: str
) -> Iterator[tuple[Used, Activity]]:
    agent, day, no_session = Used(traces.product), _day(entry.status.st_mtime_ns / 1e9), 0 if traces.sessions else None
    match role:
        case "sessions":
            yield agent, Activity(day, int(not entry.name.startswith(traces.not_sessions)))
        case "touched" if entry.size:
            yield agent, Activity(day, no_session)
        case "sign_in" if entry.is_file and entry.size > EMPTY_STORE_BYTES:
            yield agent, Activity("", no_session, signed_in=True)
        case "server_logs":
            name, project = (slug(_part(entry.path, template, each)) for each in ("{name}", "{project}"))
            yield Used(traces.product, name, project), Activity(day, 1)
        case "state" if kind == "agent_instruction":
            yield from _skill_counters(scope, entry, traces)
        case "state" if dig(scope.files.document(entry, "json").value, traces.sign_in_key):
            yield agent, Activity("", no_session, signed_in=True)


def _skill_counters(scope: Scope, entry: Entry, traces: TraceFiles) -> Iterator[tuple[Used, Activity]]:
    counters = as_map(dig(scope.files.document(entry, "json").value, traces.skill_key))
    for name, counter in scope.files.capped(counters.items(), entry.path):
        count, milliseconds = dig(counter, "usageCount"), dig(counter, "lastUsedAt")
        if type(count) is int and count > 0:
            day = _day(milliseconds // 1000) if type(milliseconds) is int else ""
            yield Used(traces.product, name), Activity(day, count)


def _part(path: str, template: str, placeholder: str) -> str:
    """Returns what a path has where the template has the placeholder."""
    parts = zip(reversed(template.split("/")), reversed(path.split("/")), strict=False)
    return next(part[written.index(placeholder) :] for written, part in parts if placeholder in written)


def _day(seconds: float) -> str:
    """Returns the UTC day, or nothing for a time that cannot be true. One from the future would hide all real use."""
    is_plausible = 0 < seconds < time.time() + CLOCK_SLACK_SECONDS
    return datetime.datetime.fromtimestamp(seconds, datetime.UTC).date().isoformat() if is_plausible else ""
