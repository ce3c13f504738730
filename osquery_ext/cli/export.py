"""`ai-tools export`: prints a file for another program, or writes a folder for a warehouse. It applies nothing."""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence

from collectors.scan.redaction import printable
from osquery_ext.cli.blind_spots import blind_spots, open_to_decide
from osquery_ext.cli.errors import UsageError
from osquery_ext.cli.saving import creating_folder
from osquery_ext.cli.sources import add_source_arguments, is_fleet
from osquery_ext.export import TARGETS
from osquery_ext.export.cyclonedx import write_bill_of_materials
from osquery_ext.export.outcomes import for_team
from osquery_ext.export.selection import Verdicts
from osquery_ext.report.wording import counted
from osquery_ext.tables.call import each_row
from osquery_ext.tables.columns import COVERAGE, FINDINGS, PACKAGES, TOOLS, Row
from osquery_ext.tables.inventory import Inventory

CYCLONEDX = "cyclonedx"
PARQUET = "parquet"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target", type=str.lower, choices=[*TARGETS, CYCLONEDX, PARQUET], help="what to write a file for"
    )
    parser.add_argument(
        "--allowlist", action="store_true", help="also refuse all that is not allowed, whether it is an AI tool or not"
    )
    parser.add_argument("-o", "--output", metavar="DIR", help="for parquet: the new folder to write")
    parser.add_argument("--team", metavar="NAME", help="write the file for this team's hosts, by its rules and rows")
    add_source_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.allowlist and arguments.target in TARGETS and (reason := TARGETS[arguments.target].why_no_allowlist):
        raise UsageError(f"{arguments.target} has no safe allowlist: {reason}")
    if arguments.team is not None and (not arguments.team or arguments.target not in TARGETS):
        raise UsageError("--team needs a name, and a target that enforces the policy")
    if arguments.target == PARQUET or arguments.output is not None:
        return _export_parquet(arguments)
    source = open_to_decide(arguments)
    if arguments.target == CYCLONEDX:
        tables = (TOOLS, FINDINGS, COVERAGE, PACKAGES)
        write_bill_of_materials(sys.stdout, *(each_row(source, table) for table in tables))
        return 0
    target = TARGETS[arguments.target]
    policy = source.configuration.policy
    if policy is None:
        raise UsageError(f"export {arguments.target} needs verdicts: give --policy FILE (`policy init` drafts one)")
    _, catalog, advisories = source.configuration.knowledge
    rows = each_row(source, TOOLS)
    if arguments.team is not None:
        policy, rows = for_team(policy, arguments.team), _rows_of_team(rows, arguments.team)
    verdicts = Verdicts(rows, policy, arguments.allowlist, advisories, catalog)
    document = target.export(verdicts)
    for line in blind_spots(source, target.kinds):
        print(line, file=sys.stderr)
    sys.stdout.write(target.text(document))
    shortfalls = verdicts.shortfalls.listed(target.kinds, target.keys, arguments.allowlist)
    _print_list("Rules that this file does not express in full:", shortfalls)
    _print_list(f"Blocked, but beyond what {arguments.target} can express:", _unexpressed(verdicts, "block"))
    _print_list("Allowed, but refused by this file:", _unexpressed(verdicts, "allow"))
    if policy.default == "block" and not arguments.allowlist:
        hint = "" if target.why_no_allowlist else ": see --allowlist"
        print(f"The policy blocks by default, but this file admits all that it does not name{hint}.", file=sys.stderr)
    return 0


def _export_parquet(arguments: argparse.Namespace) -> int:
    if arguments.target != PARQUET:
        raise UsageError(f"--output is for parquet; export {arguments.target} prints its file")
    if arguments.allowlist or not arguments.output or not is_fleet(arguments):
        raise UsageError("export parquet takes --output DIR and either --history or --logs, and no --allowlist")
    try:
        from osquery_ext.export.parquet import write_tables
    except ImportError as error:
        raise UsageError(
            f"export parquet needs pyarrow ({error}), which the installers leave out."
            " In a clone of osquery-ai-tools, run: pip install '.[parquet]'"
        ) from None
    with creating_folder(arguments.output) as draft:
        fleet = open_to_decide(arguments)
        assert not isinstance(fleet, Inventory)
        counts = write_tables(fleet, draft)
    written = f"{counted(sum(counts.values()), 'row')} of {counted(len(fleet.stored), 'host')}"
    print(printable(f"ai-tools: wrote {written} to {arguments.output}"), file=sys.stderr)
    return 0


def _rows_of_team(rows: Iterable[Row], team: str) -> Iterator[Row]:
    """A misspelt name must not give an allowlist that refuses everything."""
    is_found = False
    for row in rows:
        if row.get("team", "").lower() == team.lower():
            is_found = True
            yield row
    if not is_found:
        raise UsageError(f"--team: no row is from a host of the team {printable(team)}, so nothing was written")


def _unexpressed(verdicts: Verdicts, verdict: str) -> list[str]:
    found = {(reason, row["kind"], row["name"]) for row, reason in verdicts.unexpressed if row["verdict"] == verdict}
    return [f"{kind} {name}: {reason}" for reason, kind, name in sorted(found)]


def _print_list(title: str, lines: Sequence[str]) -> None:
    if lines:
        print(title, *(printable(f"  {line}") for line in lines), sep="\n", file=sys.stderr)
