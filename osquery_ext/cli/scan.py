"""`ai-tools scan`: a summary for people, or the whole scan for programs."""

import argparse
import contextlib

from collectors.catalog.findings import FindingRule, finding_rules
from osquery_ext.cli.errors import UsageError
from osquery_ext.cli.fail_on import add_fail_on, exit_status, require_policy
from osquery_ext.cli.sarif import print_sarif
from osquery_ext.cli.scan_json import print_scan_json
from osquery_ext.cli.sources import add_source_arguments, open_source, require_tables
from osquery_ext.cli.summary import print_summary
from osquery_ext.tables.call import all_rows
from osquery_ext.tables.columns import COVERAGE, FINDINGS, TOOLS
from osquery_ext.tables.inventory import Inventory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", nargs="?", help="short for --project DIR")
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="the rows, findings and coverage as one JSON object")
    forms.add_argument("--sarif", action="store_true", help="the findings as SARIF 2.1.0")
    add_source_arguments(parser)
    parser.add_argument("--deep", action="store_true", help="also analyse the code of browser and editor extensions")
    add_fail_on(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.folder is not None:
        if arguments.project is not None:
            raise UsageError("give the repository once: as DIR or with --project")
        arguments.project = arguments.folder
    source, is_partial = open_source(arguments), False
    require_policy(arguments.fail_on, source.configuration.policy is not None)
    if isinstance(source, Inventory):
        if arguments.fail_on:
            require_tables(source, (TOOLS, COVERAGE), "--fail-on would always pass")
        if arguments.sarif:
            require_tables(source, (FINDINGS, COVERAGE), "--sarif would look clean")
    elif len(source.stored) == 1:
        is_partial = bool(source.warning)
    else:
        from osquery_ext.cli.scan_fleet import run_on_fleet

        return run_on_fleet(source, arguments)
    tools, coverage = (all_rows(source, table, arguments.deep) for table in (TOOLS, COVERAGE))
    with contextlib.suppress(BrokenPipeError):  # a reader that leaves early must not open the gate
        findings = all_rows(source, FINDINGS, arguments.deep)
        # A newer host may have logged findings that we do not know.
        rules = {name: FindingRule(name, "medium", "security", "", "") for name in {row["finding"] for row in findings}}
        rules |= finding_rules(source.configuration.knowledge.catalog)
        if arguments.json:
            print_scan_json(source.tables, tools, findings, coverage)
        elif arguments.sarif:
            print_sarif(tools, findings, coverage, rules)
        else:
            print_summary(tools, findings, coverage, rules, arguments.project is not None, is_partial)
    return exit_status(arguments.fail_on, tools, coverage)
