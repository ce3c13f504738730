"""A scan's results for people: what needs attention first, and the inventory last."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import itemgetter

from collectors.catalog.findings import FindingRule
from collectors.model import KINDS, RISK_LEVELS, URGENT_LEVELS
from osquery_ext.cli.output import print_table
from osquery_ext.groups import grouped
from osquery_ext.report.wording import counted
from osquery_ext.tables.columns import Row

SHOWN_NAMES = 3
SHOWN_ITEMS = 25
INCOMPLETE = "The true totals are unknown, since the logs are incomplete. In what they hold: "


def print_summary(
    tools: list[Row],
    findings: list[Row],
    coverage: list[Row],
    rules: dict[str, FindingRule],
    in_repository: bool,
    is_partial: bool,
) -> None:
    standing = [row for row in findings if row["accepted"] != "1"]
    accepted = f" The policy accepts {counted(len(findings) - len(standing), 'finding')}." * (standing != findings)
    print(INCOMPLETE * is_partial + _headline(tools, coverage) + accepted, end="\n\n")
    _print_urgent(tools, standing, in_repository)
    _print_findings(standing, rules)
    _print_gaps(coverage, in_repository)
    if tools:
        print()
        _print_tools(tools, in_repository)


def _headline(tools: list[Row], coverage: list[Row]) -> str:
    levels = Counter(row["risk_level"] for row in tools)
    risks = [f"{levels[level]:,} {level}" for level in (*URGENT_LEVELS, "medium") if levels[level]]
    sentences = [f"{counted(len(tools), 'item')}. Risk: {', '.join(risks) or 'none above low'}."]
    if blocked := [row["enabled"] for row in tools if row["verdict"] == "block"]:
        sentences.append(f"The policy blocks {len(blocked):,}; still enabled: {blocked.count('1'):,}.")
    caveat = " Some places could not be read." * any(row["status"] == "constrained" for row in coverage)
    return (" ".join(sentences) if tools else "No AI tools found.") + caveat


def _print_urgent(tools: list[Row], findings: list[Row], in_repository: bool) -> None:
    """Lists each critical, high or blocked item once, with its worst findings. With none, it lists the medium ones."""
    urgent = [row for row in tools if row["risk_level"] in URGENT_LEVELS or row["verdict"] == "block"]
    urgent = urgent or [row for row in tools if row["risk_level"] == "medium"]
    if not urgent:
        return
    urgent.sort(key=lambda row: (-RISK_LEVELS.index(row["risk_level"]), row["verdict"] != "block", row["name"]))
    worst = grouped(findings, itemgetter("id", "severity"))
    lines = []
    for row in urgent[:SHOWN_ITEMS]:
        own = worst[row["id"], row["risk_level"]]
        reasons = ["blocked"] * (row["verdict"] == "block") + [_some(found["finding"] for found in own)]
        where = _place(own[0]) if own else row["path"]
        lines.append((row["risk_level"], row["name"], _user(row), ", ".join(filter(None, reasons)), where))
    _print_rows(["risk", "name", "user", "why", "where"], lines, f"Look at these first ({len(urgent)})", in_repository)
    more = f"And {len(urgent) - SHOWN_ITEMS:,} more, which `ai-tools report` lists. " * (len(urgent) > SHOWN_ITEMS)
    option = " --project DIR" * in_repository
    print(f"\n{more}For the evidence and the fix, run `ai-tools explain NAME{option}`.\n")


def _print_tools(tools: list[Row], in_repository: bool) -> None:
    groups: dict[tuple[int, str], list[Row]] = defaultdict(list)
    for row in tools:
        # A home has hundreds of instruction files, and their names say little.
        name = f"{row['category']} ({row['identifier']})" if row["kind"] == "agent_instruction" else row["name"]
        groups[KINDS.index(row["kind"]), name].append(row)
    judged = any(row["verdict"] for row in tools)
    lines = [
        (
            KINDS[kind],
            name,
            len(rows),
            _some(row["version"] for row in rows),
            _some(map(_user, rows)),
            max((row["risk_level"] for row in rows), key=RISK_LEVELS.index),
            *([_some(row["verdict"] for row in rows)] if judged else []),
        )
        for (kind, name), rows in sorted(groups.items())
    ]
    columns = ["kind", "name", "rows", "version", "users", "risk", *(["verdict"] if judged else [])]
    _print_rows(columns, lines, f"Tools ({len(tools)})", in_repository)


def _print_findings(findings: list[Row], rules: dict[str, FindingRule]) -> None:
    if not findings:
        return
    counts = Counter((row["severity"], row["finding"]) for row in findings)
    worst_first = sorted(counts, key=lambda key: (-RISK_LEVELS.index(key[0]), key[1]))
    lines = [(severity, name, counts[severity, name], rules[name].advice) for severity, name in worst_first]
    print_table(["severity", "finding", "count", "advice"], lines, f"Findings ({len(findings)})")
    print()


def _print_gaps(coverage: list[Row], in_repository: bool) -> None:
    groups = grouped((row for row in coverage if row["status"] != "supported"), itemgetter("reason", "path", "detail"))
    if not groups:
        print("No gaps in coverage.")
        return
    lines = [
        (reason, _some(row["kind"] for row in rows), _some(map(_user, rows)), path, detail)
        for (reason, path, detail), rows in sorted(groups.items())
    ]
    _print_rows(
        ["reason", "kinds", "users", "path", "detail"], lines, f"Gaps in coverage ({len(lines)})", in_repository
    )
    if not in_repository and any(reason == "permission_denied" for reason, _, _ in groups):
        print("\nOther users' homes need root (on Windows, an administrator).")


def _print_rows(columns: list[str], lines: Iterable[Sequence[object]], title: str, in_repository: bool) -> None:
    """Prints a table. A repository has no users, so their column is left out."""
    kept = [not in_repository or name not in ("user", "users") for name in columns]
    print_table([*compress(columns, kept)], ([*compress(line, kept)] for line in lines), title)


def _some(values: Iterable[str]) -> str:
    distinct = sorted(set(filter(None, values)))
    more = len(distinct) - SHOWN_NAMES
    return ", ".join(distinct[:SHOWN_NAMES]) + (f" and {more} more" if more > 0 else "")


def _user(row: Row) -> str:
    return row["username"] or "(machine)"


def _place(row: Row) -> str:
    return f"{row['path']}:{row['line']}" if row["line"] else row["path"]
