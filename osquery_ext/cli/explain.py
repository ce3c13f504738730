"""`ai-tools explain`: everything about one thing, on this host or across a fleet."""

import argparse
import difflib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from collectors.model import RISK_LEVELS, URGENT_LEVELS
from collectors.scan.redaction import printable
from osquery_ext.cli.errors import UsageError
from osquery_ext.cli.sources import add_source_arguments, open_source, require_tables
from osquery_ext.report.explanation import HostTables, Related, explanation
from osquery_ext.report.grouping import package_name
from osquery_ext.report.wording import counted, kind_name
from osquery_ext.tables.call import RowSource, all_rows
from osquery_ext.tables.columns import COVERAGE, TOOLS, Row, Table
from osquery_ext.tables.inventory import Inventory

SHOWN_WHOLE = 5
SHOWN_IN_BRIEF = 20

_NAMING_COLUMNS = ("id", "name", "product", "identifier", "fingerprint", "sha256", "path")
_SAME_ACROSS_HOSTS = ("kind", "name", "source", "fingerprint", "enabled", "risk_flags", "verdict", "policy_rule")

RowsOf = Callable[[Table], list[Row]]
"""Gives one host's rows of a table."""


@dataclass
class _Thing:
    """One row of a host, or the rows that are alike across a fleet. The first of them is the one explained."""

    row: Row
    related: Related
    hosts: dict[str, str] = field(default_factory=dict)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="an id, name, product, package, path or hash")
    parser.add_argument("--all", action="store_true", help=f"explain every match, not only the first {SHOWN_WHOLE}")
    parser.add_argument("--deep", action="store_true", help="also analyse the code of browser and editor extensions")
    add_source_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if not (text := arguments.text.strip().lower()):
        raise UsageError("give an id, a name or a product to explain")
    source = open_source(arguments)
    if isinstance(source, Inventory):
        require_tables(source, [TOOLS], "there is nothing to explain")
        hosts: Iterator[RowsOf] = iter([partial(all_rows, source, deep=arguments.deep)])
    else:
        hosts = (host.rows for host in source.hosts())
    things = _matching(hosts, source, text)
    whole = things if arguments.all else things[:SHOWN_WHOLE]
    in_repository = arguments.project is not None
    blocks = [explanation(thing.row, thing.related, sorted(thing.hosts.values()), in_repository) for thing in whole]
    if rest := things[len(whole) :]:
        blocks.append(_in_brief(rest))
    print("\n\n".join("\n".join(map(printable, block)) for block in blocks))
    return 0


def _matching(hosts: Iterator[RowsOf], source: RowSource, text: str) -> list[_Thing]:
    """Returns what the text names, worst first. Only if it names nothing does a part of a name count."""
    found: dict[bool, dict[tuple[str, ...], _Thing]] = defaultdict(dict)
    names, has_gaps = set(), False
    for read in hosts:
        tables = HostTables(read, source.tables)
        for row in tables.rows(TOOLS):
            names.add(row["name"])
            own = {*(row[column].lower() for column in _NAMING_COLUMNS), package_name(row["purl"]).lower()}
            is_exact = text in own
            if is_exact or (not found[True] and text in f"{row['name']} {row['product']} {row['purl']}".lower()):
                key = tuple(row[column] for column in _SAME_ACROSS_HOSTS) if "host" in row else (row["id"],)
                if key not in found[is_exact]:
                    found[is_exact][key] = _Thing(row, tables.related(row))
                if "host" in row:
                    found[is_exact][key].hosts[row["host"]] = row["hostname"]
        if not any(found.values()):
            has_gaps = has_gaps or any(row["status"] == "constrained" for row in tables.rows(COVERAGE))
    if things := found[True] or found[False]:
        return sorted(things.values(), key=_place)
    close = difflib.get_close_matches(text, sorted(names))
    hint = f"; similar names: {', '.join(close)}" if close else ""
    raise UsageError(
        f"nothing is called {text}{hint}" + "\nSome places were not read: see ai_tools_coverage." * has_gaps
    )


def _place(thing: _Thing) -> tuple[object, ...]:
    """A product's harmless instruction files, of which there may be hundreds, come after the product itself."""
    row = thing.row
    is_minor = row["kind"] == "agent_instruction" and row["risk_level"] not in URGENT_LEVELS
    return is_minor, -RISK_LEVELS.index(row["risk_level"]), -len(thing.hosts), row["kind"], row["username"], row["path"]


def _in_brief(things: list[_Thing]) -> list[str]:
    lines = [
        f"  {row['id']}  {row['risk_level']}  {kind_name(row['kind'])} {row['name']}  {row['path']}"
        for row in (thing.row for thing in things[:SHOWN_IN_BRIEF])
    ]
    return [f"And {counted(len(things), 'more item')}. Give one's id, or --all:", *lines]
