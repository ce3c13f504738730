"""The options that say what to scan, and the rows that they lead to."""

import argparse
import datetime
import math
import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from collectors.host.machine import Machine, NoSystemError, live_machine, system_in
from collectors.host.repository import repository_in
from collectors.model import SYSTEMS
from collectors.settings import Settings
from osquery_ext.cli.errors import UsageError
from osquery_ext.configuration import Configuration, ConfigurationLoader
from osquery_ext.tables.columns import Table
from osquery_ext.tables.inventory import Inventory

if TYPE_CHECKING:
    from osquery_ext.history.fleet import Fleet
    from osquery_ext.history.intake import Intake
    from osquery_ext.logs.reading import Tally

PROGRESS_AFTER_SECONDS = 1.0


def add_host_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--root", metavar="DIR", help="scan a mounted disk or collected tree instead of this host")
    add_project_argument(parser)
    parser.add_argument("--os", choices=SYSTEMS, help="the system that DIR came from (default: guessed)")
    parser.add_argument("--policy", metavar="FILE", help="the policy that gives verdicts")
    parser.add_argument("--config", metavar="FILE", help="the settings file")


def add_project_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--project", metavar="DIR", help="scan one repository instead of this host")


def add_source_arguments(parser: argparse.ArgumentParser) -> None:
    """For commands that serve one host or a whole fleet."""
    add_host_arguments(parser)
    add_logs_argument(parser)
    parser.add_argument("--history", metavar="FILE", help="read what `ai-tools record` has kept instead of scanning")
    parser.add_argument(
        "--at", metavar="DAY", type=end_of_day, help="as at the end of this UTC day, such as 2026-12-01"
    )
    add_chosen_host_argument(parser)


def add_logs_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--logs",
        metavar="FILE",
        nargs="+",
        action="extend",
        help="read a fleet from the query pack's result logs instead of scanning (gzip too; - is standard input)",
    )


def add_chosen_host_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", metavar="NAME", help="only the host with this identifier or hostname")


def end_of_day(text: str) -> int:
    try:
        day = datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text} is not a day such as 2026-12-01") from None
    return int(datetime.datetime.combine(day, datetime.time(23, 59, 59), datetime.UTC).timestamp())


def day_of(seconds: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(seconds))


def is_fleet(arguments: argparse.Namespace) -> bool:
    if arguments.logs or arguments.history is not None:
        return True
    if arguments.at is not None or arguments.host is not None:
        raise UsageError("--at and --host need --history or --logs")
    return False


def open_source(arguments: argparse.Namespace) -> "Inventory | Fleet":
    return open_fleet(arguments) if is_fleet(arguments) else open_inventory(arguments)


def open_fleet(arguments: argparse.Namespace) -> "Fleet":
    refuse_scanning(arguments)
    if getattr(arguments, "deep", False):
        raise UsageError("--deep reads extensions' code, which histories and logs do not hold")
    return read_fleet(arguments)


def refuse_scanning(arguments: argparse.Namespace) -> None:
    if arguments.root or arguments.os or arguments.project is not None:
        raise UsageError(f"{'--logs' if arguments.logs else '--history'} takes the place of --root, --project and --os")


def read_fleet(arguments: argparse.Namespace) -> "Fleet":
    from osquery_ext.history.fleet import Fleet
    from osquery_ext.history.store import Store

    configuration, tally = load_configuration(arguments), None
    if not arguments.logs:
        store = Store(arguments.history or ".")
        store.begin_reading()
    elif arguments.history is None:
        intake, tally = read_logs(arguments.logs, configuration)
        with (store := Store()).writing():
            intake.pour_into(store)
    else:
        raise UsageError("give --logs or --history, not both; `ai-tools record FILE --logs ...` adds logs to a history")
    fleet = Fleet(store, configuration, arguments.at, tally)
    refuse_erased(fleet, fleet.view.until)
    narrow(fleet, arguments.host)
    if fleet.warning:
        print(f"ai-tools: {fleet.warning}", file=sys.stderr, flush=True)
    if tally:
        print_tally(tally)
    if not fleet.stored and (not tally or tally.used):
        print("ai-tools: nothing was recorded" + " by that day" * (arguments.at is not None), file=sys.stderr)
    return fleet


def refuse_erased(fleet: "Fleet", at: int) -> None:
    if 0 < (erased_until := fleet.store.erased_until()) > at:
        raise UsageError(f"--at: the history has erased some of what came before {day_of(erased_until)}")


def narrow(fleet: "Fleet", host: str | None) -> None:
    if host is not None:
        fleet.narrow(host)
        if not fleet.stored:
            raise UsageError(f"--host: no host is called {host}")


def read_logs(paths: Iterable[str], configuration: Configuration) -> "tuple[Intake, Tally]":
    from osquery_ext.history.intake import Intake
    from osquery_ext.logs.reading import LogReader

    intake = Intake()
    reader = LogReader(intake.add, configuration.knowledge.settings.team_decoration)
    for path in paths:
        try:
            reader.read(path)
        except OSError as error:
            raise UsageError(f"--logs {error.filename or path}: {error.strerror}") from None
    return intake, reader.tally


def print_tally(tally: "Tally") -> None:
    counts = f"{tally.used} used, {tally.ignored} of other queries ignored, {tally.skipped} torn or foreign skipped"
    if tally.skipped or not tally.used:
        warning = "" if tally.used else "; the logs hold no results of the ai_tools pack"
        print(f"ai-tools: lines of the logs: {counts}{warning}", file=sys.stderr)


def load_configuration(arguments: argparse.Namespace, long_lived: bool = False) -> Configuration:
    project = getattr(arguments, "project", None)
    _refuse_files_of(project, [arguments.config or os.environ.get("AI_TOOLS_CONFIG", ""), arguments.policy])
    configuration = ConfigurationLoader(arguments.config or "", arguments.policy or "", long_lived).load()
    settings = configuration.knowledge.settings
    named = [arguments.policy or settings.policy, *settings.catalog_files, *settings.advisory_files]
    _refuse_files_of(project, named)
    if configuration.problems:
        raise UsageError("\n".join(f"{problem.path}: {problem.detail}" for problem in configuration.problems))
    return configuration


def _refuse_files_of(project: str | None, paths: Iterable[str | None]) -> None:
    """A repository must not say how it is judged. It also chooses where its links lead, so each step is checked."""
    for path in filter(None, paths) if project else ():
        if any(_is_within(step, project or "") for step in _steps_to(path)):
            raise UsageError(f"{path}: the scanned repository cannot supply its own policy or settings; move it out")


def _steps_to(path: str) -> list[Path]:
    """The real file, and each link on the way to it, in its real folder."""
    whole = Path(path).absolute()
    links = (step for step in (whole, *whole.parents) if os.path.islink(step))
    return [Path(os.path.realpath(whole)), *(Path(os.path.realpath(link.parent), link.name) for link in links)]


def _is_within(path: Path, folder: str) -> bool:
    """By identity, since a disk may ignore case."""
    return os.path.isdir(folder) and any(os.path.isdir(each) and each.samefile(folder) for each in path.parents)


def chosen_machine(arguments: argparse.Namespace, settings: Settings) -> Machine:
    if arguments.project is not None:
        if arguments.root is not None:
            raise UsageError("give a repository or --root, not both")
        try:
            return repository_in(arguments.project, arguments.os)
        except NoSystemError as error:
            raise UsageError(str(error)) from None
    if arguments.root is None:
        if arguments.os:
            raise UsageError("--os describes a tree given with --root, or a repository")
        return live_machine()
    try:
        return system_in(arguments.root, arguments.os, settings)
    except NoSystemError as error:
        raise UsageError(f"--root {error}") from None


def open_inventory(arguments: argparse.Namespace) -> Inventory:
    configuration = load_configuration(arguments)
    inventory = Inventory(chosen_machine(arguments, configuration.knowledge.settings), configuration)
    inventory.scanner.reuse_seconds = math.inf  # one command, one view of the host
    if sys.stderr.isatty():
        inventory.scanner.on_progress = _Progress()
    return inventory


def require_tables(inventory: Inventory, tables: Iterable[Table], otherwise: str) -> None:
    switched_off = {name for name, on in inventory.scanner.settings.tables.items() if not on}
    for table in tables:
        if table.name in switched_off:
            raise UsageError(f"the settings switch off {table.name}, without which {otherwise}")


class _Progress:
    """One line on the terminal, shown once a scan has lasted long enough to wonder."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._shown = ""

    def __call__(self, done: int, total: int) -> None:
        seconds = time.monotonic() - self._started
        if done == total:
            line = ""
        elif seconds > PROGRESS_AFTER_SECONDS:
            line = f"Scanning: {done} of {total} done, {seconds:.0f} s"
        else:
            return
        if line != self._shown:
            print(f"\r{line:<{len(self._shown)}}\r", end="", file=sys.stderr, flush=True)
            self._shown = line
