"""One row of `ai_tools` in words, with all that the other tables say about it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from collectors.model import RISK_LEVELS
from osquery_ext.detail import command_of, members_of, parse_detail
from osquery_ext.groups import grouped
from osquery_ext.report import wording
from osquery_ext.tables.columns import ACCESS, ACTIVITY, COVERAGE, FINDINGS, PACKAGES, TOOLS, Row, Table

LABEL_WIDTH = 12
NAMES_SHOWN = 12
LINES_SHOWN = 30

_AUTONOMY = {
    "asks": "asks before commands and edits",
    "edits": "edits files without asking",
    "full": "runs commands without asking",
}
_DETAILS = {"Project": "project", "Plugin": "plugin", "Account": "account", "Sites": "effective_hosts"}


class Related(NamedTuple):
    findings: list[Row]
    access: list[Row]
    """Each has `server`, the name of the server that it goes through, if that is another row."""
    packages: list[Row]
    activity: list[Row]
    gaps: list[Row]


class HostTables:
    """One host's tables. Each is read and grouped once, since thousands of rows may match one name."""

    def __init__(self, read: Callable[[Table], list[Row]], tables: Sequence[Table]) -> None:
        names = {table.name for table in tables}  # Logs hold no activity.
        self.rows = rows = cache(lambda table: read(table) if table.name in names else [])
        self._groups = cache(lambda table, column: grouped(rows(table), itemgetter(column)))

    def related(self, row: Row) -> Related:
        """Returns the rows that are about this one. A client also reaches what its servers do."""
        findings, own, packages, activity = (
            self._groups(table, "id")[row["id"]] for table in (FINDINGS, ACCESS, PACKAGES, ACTIVITY)
        )
        access = [each | {"server": ""} for each in own]
        if row["product"] and row["kind"] in ("agents", "apps", "ide_plugins"):
            access += self._through_servers(row)
        gaps = [each for each in self._groups(COVERAGE, "path")[row["path"]] if each["status"] == "constrained"]
        return Related(findings, access, packages, activity, gaps if row["path"] else [])

    def _through_servers(self, client: Row) -> list[Row]:
        user = client["username"]
        rows = [
            each | {"server": server["name"]}
            for each in self._groups(ACCESS, "client")[client["product"]]
            if not user or each["username"] in ("", user)
            for server in self._groups(TOOLS, "id")[each["id"]]
            if server["kind"] == "mcp_server" and server["environment"] == client["environment"]
        ]
        # A user's own rows for a machine-wide server take the place of the common ones.
        own = {each["id"] for each in rows if user and each["username"] and not each["project"]}
        return [each for each in rows if each["username"] or each["id"] not in own]


def explanation(row: Row, related: Related, hostnames: Sequence[str], in_repository: bool) -> list[str]:
    """Returns the lines. They hold names from users' files, so make them printable."""
    detail = parse_detail(row["detail"])
    states = ["running"] * (row["running"] == "1") + ["switched off"] * (row["enabled"] == "0")
    about = [
        wording.kind_name(row["kind"]),
        row["source"],
        row["username"] or "machine-wide" * (not in_repository),
        row["environment"],
        *states,
    ]
    sections = {
        "Hosts": _hosts(row, hostnames),
        "Runs": [command_of(detail)],
        "Endpoint": [row["endpoint"]],
        "From": [f"{row['path']}:{row['entry_line']}" if row["entry_line"] else row["path"]],
        **{label: [wording.some(members_of(detail.get(key, "")), NAMES_SHOWN)] for label, key in _DETAILS.items()},
        "Autonomy": [_AUTONOMY.get(detail.get("autonomy", ""), detail.get("autonomy", ""))],
        "Variables": [wording.some(members_of(detail.get("env_keys", "")), NAMES_SHOWN)],
        "Tools": [wording.some(members_of(detail.get("tools", "")), NAMES_SHOWN)],
        "Reaches": _first_lines((_reach(each, row) for each in _widest_first(related.access)), ACCESS),
        "Packages": _packages(row, detail, related.packages),
        "Use": [_use(each, row) for each in related.activity],
        "Findings": list(_findings(row, related.findings)) or ["none"],
        "Not read": list(dict.fromkeys(f"{gap['reason']} {gap['detail']}".strip() for gap in related.gaps)),
        "Verdict": _verdict(row),
        "Id": [row["id"]],
        "Fingerprint": [row["fingerprint"]],
        "SHA-256": [row["sha256"]],
    }
    title = f"{row['name']} {row['version']}".strip()
    lines = [f"{title} ({', '.join(filter(None, about))}): risk {row['risk_level']}"]
    for label, texts in sections.items():
        lines += [f"  {'' if n else label:<{LABEL_WIDTH}} {text}" for n, text in enumerate(filter(None, texts))]
    return lines


def _hosts(row: Row, hostnames: Sequence[str]) -> list[str]:
    if len(hostnames) < 2:
        return list(hostnames)
    return [f"{len(hostnames):,}: {wording.some(hostnames, NAMES_SHOWN)}", f"What follows is from {row['hostname']}."]


def _widest_first(access: Iterable[Row]) -> list[Row]:
    return sorted(access, key=lambda each: (-wording.breadth(each["access"], each["approval"]), each["server"]))


def _reach(access: Row, row: Row) -> str:
    through = access["server"] or (
        access["via"] if access["via"] not in ("mcp_server", access["resource_type"]) else ""
    )
    notes = [
        wording.APPROVALS.get(access["approval"], access["approval"]),
        through and f"through {through}",
        access["credential"] and f"credential: {access['credential']}",
        access["project"] and f"in {access['project']}",
        f"in {access['client']}" if row["kind"] == "mcp_server" and access["client"] != row["source"] else "",
        f"for {access['username'] or 'every user'}" if access["username"] != row["username"] else "",
    ]
    what = f"{wording.resource_type(access['resource_type'])} {access['resource']}".strip()
    return f"{access['access']}: {what} ({'; '.join(filter(None, notes))})"


def _packages(row: Row, detail: Mapping[str, str], packages: list[Row]) -> list[str]:
    lines = [row["purl"]]
    if dependencies := sum(package["direct"] != "1" for package in packages):
        lines.append(f"with {wording.counted(dependencies, 'package')} beneath it")
    if gap := detail.get("packages_unknown"):
        lines.append(f"dependencies unknown: {gap.replace('_', ' ')}")
    advised = sorted(packages, key=lambda package: -RISK_LEVELS.index(package["risk_level"]))
    named = (
        f"{each['risk_level']}: {each['name']} {each['version']} ({each['advisories']})"
        for each in advised
        if each["advisories"]
    )
    return lines + _first_lines(named, PACKAGES)


def _use(activity: Row, row: Row) -> str:
    noun = {"mcp_server": "start", "agent_instruction": "use"}.get(row["kind"], "session")
    parts = [
        f"last on {activity['last_used']}" if activity["last_used"] else "no trace of use",
        activity["sessions"] not in ("", "0") and wording.counted(int(activity["sessions"]), noun),
        activity["signed_in"] == "yes" and "has signed in",
    ]
    return ("" if row["username"] else f"{activity['username']}: ") + ", ".join(part for part in parts if part)


def _findings(row: Row, findings: list[Row]) -> Iterator[str]:
    """Findings of one name share their fix and their ids."""
    ordered = sorted(findings, key=lambda found: -RISK_LEVELS.index(found["severity"]))
    groups = grouped(ordered, lambda row: ("accepted" if row["accepted"] == "1" else row["severity"], row["finding"]))
    for (severity, name), group in groups.items():
        yield f"{severity}: {name}"
        for found in group:
            place = f"{found['path']}:{found['line']}" if found["line"] else found["path"]
            yield from (f"  {text}" for text in (found["evidence"], found["reference"]) if text)
            yield f"  at {place}" if found["line"] or place != row["path"] else ""
        label = "" if severity == "accepted" else "fix: "
        yield from dict.fromkeys(f"  {label}{found['advice']}" for found in group if found["advice"])
        if ids := wording.threat_ids(group[0]["owasp"], group[0]["atlas"]):
            yield f"  ids: {ids}"


def _verdict(row: Row) -> list[str]:
    if not row["verdict"]:
        return ["none, since no policy was given"]
    rule = f"the rule {row['policy_rule']}" if row["policy_rule"] else "the policy's default"
    approval = "To approve it as it is, add a rule that allows its fingerprint." if row["verdict"] == "review" else ""
    return [f"{row['verdict']}, by {rule}", approval]


def _first_lines(lines: Iterable[str], table: Table) -> list[str]:
    distinct = list(dict.fromkeys(lines))
    more = len(distinct) - LINES_SHOWN
    return distinct[:LINES_SHOWN] + [f"and {more:,} more in {table.name}"] * (more > 0)
