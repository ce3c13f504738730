"""Turns a scan into the entries that a history keeps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import msgspec

from osquery_ext.changes.snapshot import CODE_FINDINGS, profiles_in
from osquery_ext.detail import parse_detail
from osquery_ext.history.intake import Intake
from osquery_ext.logs.feeds import (
    ACCESS_FEED,
    BROWSERS_FEED,
    CONTACT_FEED,
    COVERAGE_FEED,
    INFO_FEED,
    SCAN_CODE_FEED,
    SCAN_FEED,
    TREES_FEED,
    Feed,
)
from osquery_ext.logs.replay import SNAPSHOT
from osquery_ext.tables.call import RowSource, all_rows, each_row
from osquery_ext.tables.columns import ACCESS, COVERAGE, FINDINGS, INFO, PACKAGES, TOOLS, Row

Scan = dict[Feed, list[Row]]


def take_scan(source: RowSource, deep: bool) -> Scan:
    findings = _findings_by_id(each_row(source, FINDINGS))
    # Connections come and go by the second. Listeners stay.
    tools = [row for row in each_row(source, TOOLS) if (row["kind"], row["source"]) != ("sockets", "established")]
    scan = {
        SCAN_FEED: [row | {"findings": findings.get(row["id"], "")} for row in tools],
        COVERAGE_FEED: all_rows(source, COVERAGE),
        BROWSERS_FEED: profiles_in(source),
        INFO_FEED: [row | {"items": str(len(tools))} for row in each_row(source, INFO)],
        TREES_FEED: _trees(each_row(source, PACKAGES)),
        ACCESS_FEED: all_rows(source, ACCESS),
    }
    return scan | {SCAN_CODE_FEED: list(_code(source))} if deep else scan


def intake_of(scan: Scan, host: str, team: str, time: int) -> Intake:
    intake = Intake(is_scan=True)
    for feed, rows in (scan | {CONTACT_FEED: [{"decoration": "team", "value": team}]}).items():
        cells = [[row.get(column, "") for column in feed.columns] for row in rows]
        intake.add(host, feed.query, (time, 0, -1, SNAPSHOT, cells))
    return intake


def _findings_by_id(rows: Iterable[Row]) -> dict[str, str]:
    """As `Logged` reads them, with lines. Advice is left to the release that reads it."""
    found = defaultdict(list)
    for row in rows:
        said = (row[key] for key in ("finding", "severity", "path", "evidence", "reference", "advisory"))
        found[row["id"]].append((*said, "", row["line"]))
    return {key: msgspec.json.encode(each).decode() for key, each in found.items()}


def _trees(packages: Iterable[Row]) -> list[Row]:
    trees: dict[str, dict[int, str]] = defaultdict(dict)
    for row in packages:
        trees[row["tree"]][int(row["number"])] = row["member"]
    return [
        {"tree": tree, "members": " ".join(map(members.__getitem__, sorted(members)))}
        for tree, members in trees.items()
    ]


def _code(source: RowSource) -> Iterator[Row]:
    findings = _findings_by_id(row for row in each_row(source, FINDINGS, deep=True) if row["finding"] in CODE_FINDINGS)
    for row in each_row(source, TOOLS, deep=True):
        if "code_analysis" in (detail := parse_detail(row["detail"])):
            read = {"code_sha256": detail.get("stable_code_sha256", ""), "remote_hosts": detail.get("remote_hosts", "")}
            read["plain_sha256"] = detail.get("code_sha256", "") if detail["code_analysis"] == "complete" else ""
            yield row | read | {"findings": findings.get(row["id"], "")}
