"""`ai-tools scan` on a history or logs of many hosts, which are summed up in bounded memory."""

import argparse
import contextlib
from collections import Counter, defaultdict
from operator import attrgetter

from collectors.model import RISK_LEVELS, URGENT_LEVELS
from osquery_ext.cli.errors import UsageError
from osquery_ext.cli.fail_on import exit_status
from osquery_ext.cli.output import print_table
from osquery_ext.cli.scan_json import print_scan_json
from osquery_ext.cli.summary import INCOMPLETE
from osquery_ext.history.fleet import Fleet
from osquery_ext.report.wording import counted
from osquery_ext.tables.call import each_row
from osquery_ext.tables.columns import COVERAGE, FINDINGS, TOOLS

SHOWN_TOOLS = 50
SHOWN_HOSTS = 3
MOST_COUNTED = 50_000
"""Beyond this many distinct tools, further ones that are not urgent are counted only in the total."""

_traits = attrgetter("risk_level", "verdict", "kind", "name", "risk_flags")


def run_on_fleet(fleet: Fleet, arguments: argparse.Namespace) -> int:
    if not fleet.stored:
        raise UsageError("there is no host to sum up")
    if arguments.sarif:
        raise UsageError("--sarif is about one host; choose it with --host NAME")
    with contextlib.suppress(BrokenPipeError):  # a reader that leaves early must not open the gate
        if arguments.json:
            print_scan_json(fleet.tables, *(each_row(fleet, table) for table in (TOOLS, FINDINGS, COVERAGE)))
        else:
            _print_fleet(fleet)
    return exit_status(arguments.fail_on, each_row(fleet, TOOLS), each_row(fleet, COVERAGE))


def _print_fleet(fleet: Fleet) -> None:
    levels, hosts, with_gaps = Counter[str](), Counter[tuple[str, ...]](), 0
    examples: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for host in fleet.hosts():
        levels.update(tool.risk_level for tool in host.tools)
        with_gaps += any(row["status"] == "constrained" for row in host.coverage())
        for traits in set(map(_traits, host.tools)):
            if traits in hosts or len(hosts) < MOST_COUNTED or traits[0] in URGENT_LEVELS or traits[1] == "block":
                hosts[traits] += 1
                examples[traits] += [host.hostname] * (hosts[traits] <= SHOWN_HOSTS)
    risks = ", ".join(f"{levels[level]:,} {level}" for level in RISK_LEVELS[:1:-1] if levels[level])
    gaps = f" Some places could not be read on {counted(with_gaps, 'host')}." * bool(with_gaps)
    total = f"{counted(levels.total(), 'item')} on {counted(len(fleet.stored), 'host')}"
    print(f"{INCOMPLETE * bool(fleet.warning)}{total}. Risk: {risks or 'none above low'}.{gaps}\n")
    ordered = sorted(hosts, key=lambda key: (-RISK_LEVELS.index(key[0]), key[1] != "block", -hosts[key], key))
    lines = [(*traits, hosts[traits], ", ".join(examples[traits])) for traits in ordered[:SHOWN_TOOLS]]
    print_table(["risk", "verdict", "kind", "name", "flags", "hosts", "such as"], lines, "Tools, worst first")
    more = "There are more, which `ai-tools report` lists. " * (len(ordered) > SHOWN_TOOLS)
    print(f"\n{more}For one host's summary, add --host NAME.")
