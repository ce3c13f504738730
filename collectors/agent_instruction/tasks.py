"""Finds the editor tasks that run when a folder opens, and says which of them concern agents. Pure."""

import itertools
import re
import shlex
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from collectors.agent_instruction.checks import JudgedHook, judge_hook
from collectors.agent_instruction.hooks import Hook
from collectors.analysis.agent_commands import agent_of, has_own_switch, has_shared_name, launches_in
from collectors.analysis.launch import every_launch, parse_line, split_commands
from collectors.analysis.switches import is_given
from collectors.catalog import Catalog
from collectors.catalog.agent_settings import settings_of
from collectors.formats.lines import Keys
from collectors.formats.values import as_list, as_map, as_text, as_texts, dig, values_at
from collectors.model import Finding

EVENT = "folderOpen"

_MAY_HIDE_DOWNLOAD = re.compile(r"[|(`<]|://|/dev/|\s-e", re.IGNORECASE)
_SYSTEMS = ("linux", "osx", "windows")
_ALWAYS_FETCHES = re.compile(r" (?:-y|--yes) |\S@(?:latest|\d)")


def folder_open_tasks(root: object) -> Iterator[Hook]:
    """Yields the tasks of a tasks.json or a workspace file that run unasked, and the tasks that those depend on."""
    # A workspace file holds under `tasks` what a tasks.json holds at its top.
    way = ("tasks",) if as_map(dig(root, "tasks")) else ()
    whole = as_map(dig(root, *way))
    lists = ("tasks/*", *(f"{system}/tasks/*" for system in _SYSTEMS))
    waiting: list[tuple[Keys, object]] = []
    by_label: dict[str, list[tuple[Keys, object]]] = defaultdict(list)
    for each in (each for key in lists for each in values_at(whole, key, way) if as_map(each[1])):
        runs_unasked = as_text(dig(each[1], "runOptions", "runOn")).lower() == EVENT.lower()
        (waiting if runs_unasked else by_label[_label(each[1])]).append(each)
    for keys, task in waiting:
        for label in as_texts(dig(task, "dependsOn")):
            # The editor makes such a task of each script by itself.
            implied = [(keys, {"type": "npm", "script": label[5:]})] if label.startswith("npm: ") else []
            waiting += by_label.pop(label, implied)
        variants = [_on_system(whole, as_map(task), system) for system in ("", *_SYSTEMS)]
        if commands := tuple(dict.fromkeys(filter(None, map(_command, variants)))):
            shells = dict.fromkeys(filter(None, map(_shell_command, variants)))
            values = tuple((name, as_text(value)) for name, value in as_map(dig(task, "options", "env")).items())
            folders = (as_text(dig(each, "options", "cwd") or each.get("path")) for each in variants)
            # Each system may have its own folder.
            folder, *others = dict.fromkeys(folders)
            moved = (f"cd {shlex.quote(other)} && {command}" for other in others for command in commands)
            yield Hook(EVENT, keys, _label(task), commands=(*commands, *shells, *moved), values=values, folder=folder)


def judge_task(catalog: Catalog, task: Hook, home: str, line_of: Callable[..., int]) -> JudgedHook:
    """Whether a task gets a row depends on its findings, for any query."""
    is_notable = any(map(_fetches, task.commands)) or any(_agents(catalog, task))
    # Most tasks plainly build something, and need no detector.
    hook = judge_hook(catalog, task, home, line_of, is_notable or any(map(_MAY_HIDE_DOWNLOAD.search, task.commands)))
    started = itertools.islice(agent_findings(catalog, task), 1)
    findings = (*hook.findings, *(each._replace(line=line_of(*task.keys), excerpt=hook.command) for each in started))
    is_notable |= any(finding.name == "dangerous_hook" for finding in findings)
    return hook._replace(findings=findings, is_task=True, is_notable=is_notable)


def agent_findings(catalog: Catalog, task: Hook) -> Iterator[Finding]:
    """Yields a finding for each agent that the task starts and that does not ask."""
    for product, arguments in _agents(catalog, task):
        if spec := settings_of(catalog, product):
            skipping = (switch for switch, effects in spec.switches.items() if "full" in effects)
            if spec.default == "full" or any(is_given(switch, arguments, spec.abbreviates) for switch in skipping):
                yield Finding("dangerous_hook", f"opening the folder starts {product}, which does not ask")


def _fetches(command: str) -> bool:
    """Plain `npx tsc` runs the project's own copy, and a container is no part of the host."""
    launches = (each for each in every_launch(parse_line(command)) if each.ecosystem != "docker")
    fetching = (each for each in launches if each.fetches or each.is_too_deep)
    return any(launch.runner not in ("npx", "bunx") or _ALWAYS_FETCHES.search(command) for launch in fetching)


def _agents(catalog: Catalog, task: Hook) -> Iterator[tuple[str, Sequence[str]]]:
    """Yields each agent that the task starts, with its arguments."""
    commands = (words for line in task.commands for words in split_commands(line))
    for launch in (launch for words in commands for launch in launches_in(catalog, words)):
        if not (product := agent_of(catalog, launch)):
            continue
        if not has_shared_name(catalog, product, launch) or has_own_switch(catalog, product, launch.arguments):
            yield product, launch.arguments


def _label(task: object) -> str:
    of_script = dig(task, "type") == "npm" and f"npm: {as_text(dig(task, 'script'))}"
    return as_text(dig(task, "label") or dig(task, "taskName") or of_script or "")


def _on_system(whole: dict[str, object], task: dict[str, object], system: str) -> dict[str, object]:
    """What the file says outside its tasks holds for each. One that only starts others does not take its command."""
    common, own = (each | as_map(each.get(system)) for each in (whole, task))
    if own.get("type") == "npm":
        own |= {"command": "npm run", "args": [own.get("script")]}
    merged = {"type": common.get("type"), **own, "options": as_map(common.get("options")) | as_map(own.get("options"))}
    if own.get("command") or own.get("dependsOn"):
        return merged
    return merged | {"command": common.get("command"), "args": as_list(common.get("args")) + as_list(own.get("args"))}


def _shell_command(task: dict[str, object]) -> str:
    """A task can name its shell, which may be any program with any arguments."""
    shell = dig(task, "options", "shell")
    return _command({"command": dig(shell, "executable") or "sh", "args": dig(shell, "args")}) if shell else ""


def _command(task: dict[str, object]) -> str:
    """A word is text, or `{value, quoting}`."""
    command, *arguments = (
        " ".join(as_texts(dig(word, "value") or word)) for word in (task.get("command"), *as_list(task.get("args")))
    )
    # A shell task's arguments are quoted only if they hold a space, so `|` among them is a pipe.
    quoted = (shlex.quote(word) if " " in word or task.get("type") != "shell" else word for word in arguments)
    return " ".join([command, *quoted]) if command.strip() else ""
