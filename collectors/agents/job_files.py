"""One reader for each scheduler's files. Each gives what a job runs, and as whom."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from collectors.analysis.shell import split_commands, split_words
from collectors.analysis.systemd_units import MAX_LINE, MAX_VARIABLES, JobVariable, read_service
from collectors.formats.document import Document
from collectors.formats.values import as_map, as_text, as_texts, dig

_ASSIGNMENT = re.compile(r"\w++\s*+=")
_CRON_TIME = re.compile(r"@[a-z]{1,10}|(?:[\w*,/~-]{1,100} ){4}[\w*,/~-]{1,100}")
_CRON_INPUT = re.compile(r"(?<!\\)%")
_CAPTURED = re.compile(r'\w++="\$\((.*)\)"', re.DOTALL)
_STATEMENT = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'[^']*+'|\\.|[^\n])*+""", re.DOTALL)
_LAUNCHD_TRIGGERS = ("StartInterval", "StartCalendarInterval", "WatchPaths", "KeepAlive", "RunAtLoad")


class ScheduledJob(NamedTuple):
    """`commands` and `variables` may hold secrets and prompts."""

    commands: list[list[str]]
    when: str = ""
    user: str = ""
    """A name or a SID. Empty when the file names none."""
    line: int = 0
    variables: Sequence[JobVariable] = ()
    """Those that the file sets for the job."""


def script_statements(script: str, is_wanted: Callable[[str], bool]) -> Iterator[str]:
    """Yields the wanted lines, each with the rest of a quoted text that it opens: prompts often fill several lines."""
    script, start, taken = script.replace("\\\n", " "), 0, 0
    for line in script.split("\n"):
        if start >= taken and not line.lstrip().startswith("#") and is_wanted(line[:MAX_LINE]):
            statement = found[0] if (found := _STATEMENT.match(script, start, start + MAX_LINE)) else ""
            taken = start + len(statement)
            yield captured[1] if (captured := _CAPTURED.fullmatch(statement.strip())) else statement
        start += len(line) + 1


def crontab_jobs(text: str, names_user: bool) -> Iterator[ScheduledJob]:
    variables: tuple[JobVariable, ...] = ()
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if _ASSIGNMENT.match(line):
            name, _, value = line.partition("=")
            variables = (*variables[-MAX_VARIABLES:], (name.strip(), value.strip(), number))
            continue
        time_fields = 1 if line.startswith("@") else 5
        *fields, command = line.split(None, time_fields + names_user)
        when = " ".join(fields[:time_fields])
        if len(fields) == time_fields + names_user and _CRON_TIME.fullmatch(when):
            # What follows an unescaped % is the command's input.
            commands = split_commands(_CRON_INPUT.split(command, maxsplit=1)[0])
            yield ScheduledJob(commands, when, fields[-1] if names_user else "", number, variables)


def systemd_jobs(document: Document) -> list[ScheduledJob]:
    unit = read_service([document.text])
    return [ScheduledJob([command.words], "", unit.user, command.line, unit.variables) for command in unit.commands]


def timer_schedule(document: Document) -> str:
    timer = as_map(dig(document.value, "Timer"))
    return " ".join(f"{key}={as_text(value)[:60]}" for key, value in timer.items() if key.startswith("On"))[:200]


def autostart_jobs(document: Document) -> Iterator[ScheduledJob]:
    entry = as_map(dig(document.value, "Desktop Entry"))
    if as_text(entry.get("Hidden")) != "true":
        yield ScheduledJob(
            [split_words(as_text(entry.get("Exec")))], "login", line=document.line_of("Desktop Entry", "Exec")
        )


def launchd_jobs(document: Document) -> Iterator[ScheduledJob]:
    job = as_map(document.value)
    if job.get("Disabled") is not True:
        words = as_texts(job.get("ProgramArguments"))
        words[:1] = as_texts(job.get("Program")) or words[:1]
        named = islice(as_map(job.get("EnvironmentVariables")).items(), MAX_VARIABLES)
        variables = [(name, as_text(value), 0) for name, value in named]
        yield ScheduledJob(
            [words], " ".join(filter(job.get, _LAUNCHD_TRIGGERS)), as_text(job.get("UserName")), 0, variables
        )


def task_jobs(document: Document) -> Iterator[ScheduledJob]:
    from xml.etree.ElementTree import Element

    task = document.value
    if not isinstance(task, Element) or (task.findtext("Settings/Enabled") or "").strip() == "false":
        return
    user = (task.findtext("Principals/Principal/UserId") or "").strip().rpartition("\\")[2]
    when = " ".join(sorted({trigger.tag[:40] for trigger in task.iterfind("Triggers/*")}))[:200]
    for action in task.iterfind("Actions/Exec"):
        program = (action.findtext("Command") or "").strip().strip('"')
        yield ScheduledJob([[program, *split_words(action.findtext("Arguments") or "")]], when, user)
