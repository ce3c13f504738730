"""Chooses the command. Each is a module with `add_arguments(parser)` and `run(arguments) -> exit status`."""

import argparse
import contextlib
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from osquery_ext import __version__
from osquery_ext.cli.errors import USAGE_STATUS, UsageError
from osquery_ext.heap import share_one_heap
from osquery_ext.leaving import leave_if_scanning

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

INTERRUPTED_STATUS = 130
COMMANDS = {
    "scan": "summarise the tools, findings and gaps of this host (the default) or of a repository",
    "query": "run SQL over the tables, without osquery",
    "explain": "print everything about the items with that id, name or product",
    "shell": "start osqueryi with the extension loaded",
    "report": "write a report as HTML, Markdown or JSON",
    "policy": "draft a policy from what is found, or check one",
    "export": "give the policy as a file for another tool, the inventory as CycloneDX, or a history as Parquet",
    "advisories": "build an index of advisories from OSV's exports",
    "record": "add a scan, or a fleet's logs, to a history",
    "review": "list the changes in a history that nobody has looked at, and mark them",
    "snapshot": "save the inventory to a file",
    "diff": "list what came, went and changed since a snapshot, or in a history",
}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    gc.set_threshold(200_000)  # a scan makes many objects that last, and almost no cycles
    share_one_heap()
    status = _run(list(sys.argv[1:] if argv is None else argv), is_whole_process=argv is None)
    _discard_unwritable_output()
    if argv is None:
        leave_if_scanning(status)
        gc.freeze()  # or Python spends a tenth of the command's time freeing what the system is about to take back
    return status


def _run(words: list[str], is_whole_process: bool) -> int:
    status = 0
    try:
        if sys.stdout is None:
            raise UsageError("standard output is closed")
        status = _run_command(words, is_whole_process)
        sys.stdout.flush()
    except UsageError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED_STATUS
    except BrokenPipeError:  # the reader has what it wanted
        pass
    except OSError as error:  # commands report what they cannot read, so this was a write
        return _fail(f"{error.filename or 'the output could not be written'}: {error.strerror or error}")
    return status


def _run_command(words: list[str], is_whole_process: bool) -> int:
    try:
        arguments = _parse(words)
    except SystemExit as stop:  # its help must be flushed like any other output
        # A hook's own configuration can append `--help`, which must not count as a passed gate.
        return USAGE_STATUS if any(word.startswith("--fail-on") for word in words) else int(stop.code or 0)
    if is_whole_process:
        gc.freeze()  # what the command has imported stays, so no collection need look through it
    return int(arguments.run(arguments))


def _fail(message: str) -> int:
    from collectors.scan.redaction import printable

    with contextlib.suppress(OSError):
        print("ai-tools:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    return USAGE_STATUS


def _discard_unwritable_output() -> None:
    """Python flushes again at exit, and a failure there would change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _Parser(argparse.ArgumentParser):
    def _get_formatter(self) -> argparse.HelpFormatter:
        """argparse's own asks `shutil` for the width at each start, which loads two compression libraries."""
        columns = 0
        with contextlib.suppress(OSError):
            columns = os.get_terminal_size(1).columns
        return self.formatter_class(prog=self.prog, width=(columns or 80) - 2)  # type: ignore[call-arg]

    def _print_message(self, message: str, file: "SupportsWrite[str] | None" = None) -> None:
        """argparse's own ignores a failed write."""
        print(message, end="", file=file or sys.stderr)


def _parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "scan")
    parser = _Parser(prog="ai-tools", description="List the AI tools on a host, and their risks.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == words[0]:
            module = importlib.import_module(f"osquery_ext.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)
