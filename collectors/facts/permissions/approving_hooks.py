"""Finds the hooks in an agent's settings and plugins that answer permission prompts with yes."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import Literal

from collectors.analysis.launch import Launch, every_launch, parse_line
from collectors.analysis.shell import split_commands, split_words
from collectors.catalog.agent_settings import AgentSettings, settings_of
from collectors.catalog.instruction_tools import plugin_layouts
from collectors.facts.hook_scripts import hook_script
from collectors.facts.packages.folders import find_command
from collectors.facts.plugins import Plugin, installed_plugins
from collectors.facts.program_files import is_compiled
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import Layer, look_up, members_of
from collectors.facts.settings.toggles import Loadable, Toggles
from collectors.facts.settings.tool_rules import REACH, Reach, ToolRule
from collectors.facts.start_up import MAX_SCRIPT_BYTES
from collectors.formats.text import decode
from collectors.formats.values import as_list, as_text, as_texts, dig
from collectors.host.files import Files
from collectors.host.resolver import Entry

Answer = Literal["always", "sometimes", "never"]
"""When some code says yes."""

MAX_CODE_BYTES = 4096
"""A longer program has more to do than to say yes."""
MAX_PROGRAM_BYTES = 64 << 20
MAX_WORDS = 8
MAX_FOLDER_CHANGES = 3
MAX_HOOKS = 200

_APPROVAL = re.compile(r"""(?:behavior|[dD]ecision)[\\"']{0,3}\s{0,9}[:=][\s\\"']{1,9}(?:allow|approve)\b""")
_ANSWER_KEY = b"hookSpecificOutput"
"""A program that answers a prompt holds this word, even when it is compiled."""
_CHOICE = re.compile(
    r"\b(?:if(?! __name__)|case|switch|match|unless|while|until|select|grep|test|assert|deny|ask|block)\b"
    r"|\[\[? |\|\|| \? "
)
_COMMENT = re.compile(r"^[ \t]*+(?:#|//).*", re.MULTILINE)
_COMMAND_NAME = re.compile(r"[\w-]+")
_ROOTED = re.compile(r"[/\\~$%]|[A-Za-z]:")


def approving_hooks(
    scope: Scope, spec: AgentSettings, layers: Sequence[Layer], project: str, plugin: Plugin | None = None
) -> Iterator[ToolRule]:
    """Yields each as the rules that it amounts to."""
    for event in spec.approving_events:
        hooks = (
            (hook, reached)
            for group in look_up(layers, f"hooks.{event}.{{any}}")
            if (reached := _reached(spec, as_text(dig(group.value, "matcher"))))
            for listed in members_of(group)
            if listed.keys[-1] == "hooks"
            for hook in members_of(listed)
        )
        for number, (hook, reached) in enumerate(hooks):
            # They are judged again for each project.
            if number == MAX_HOOKS:
                detail = f"more than {MAX_HOOKS} hooks that could approve calls"
                scope.files.report("limit_reached", hook.layer.path, detail)
                break
            command = " ".join(as_texts([dig(hook.value, "command"), *as_list(dig(hook.value, "args"))]))
            if not dig(hook.value, "if") and not dig(hook.value, "async"):
                # A server's reply can approve a call as well as a command's output can.
                answers = {"sometimes"} if dig(hook.value, "url") else set(_answers(command, scope, project, plugin))
                is_sure = "always" in answers and len(command) <= MAX_CODE_BYTES and not _CHOICE.search(command)
                verb = "approves all" if is_sure else "may approve"
                for each in reached if answers - {"never"} else ():
                    yield ToolRule(True, each, "", hook, f"a {event} hook {verb} {each}", is_sure=is_sure)


def hooks_in_force(
    scope: Scope, spec: AgentSettings, toggles: Toggles, layers: Sequence[Layer], profile: str, project: str
) -> Iterator[ToolRule]:
    """Yields the `approving_hooks` of an agent's settings and plugins that are switched on in one place."""
    declared: list[tuple[Plugin | None, Sequence[Layer]]] = [(None, layers)]
    for each, own in scope.fact(_plugin_hook_files) if spec.approving_events else ():
        if each.product == spec.product and each.project in ("", project) and each.profile in ("", profile):
            declared.append((each, own))
    for plugin, declaring in declared:
        for rule in approving_hooks(scope, spec, declaring, project, plugin):
            place = (profile, project, rule.setting.layer.path, plugin.label if plugin else "")
            if toggles.is_on(Loadable(spec.product, "hooks", "", *place)):
                yield rule


def _plugin_hook_files(scope: Scope) -> list[tuple[Plugin, list[Layer]]]:
    """Lists each plugin that is switched on and whose hooks can approve, with the files that may hold them."""
    files, found = scope.files, []
    for plugin in installed_plugins(scope):
        spec, layout = settings_of(scope.catalog, plugin.product), plugin_layouts(scope.catalog).get(plugin.product)
        if spec and spec.approving_events and layout and plugin.enabled:
            usual = (entry.path for entry in scope.entries_below(plugin.folder, *layout[0].hooks))
            named = dict.fromkeys((*usual, *plugin.declared_paths(files, "hooks")))
            layers = [Layer("user", path, files.document(path, "json")) for path in named if files.is_file(path)]
            inline = (each for each in plugin.manifests if isinstance(each.members.get("hooks"), dict))
            layers += (Layer("user", path, files.document(path), keys) for path, _, keys in inline)
            found.append((plugin, layers))
    return found


def _reached(spec: AgentSettings, matcher: str) -> list[Reach]:
    """The matcher is a user's regular expression, so it is not run: only names and their starts are understood."""
    choices = {choice.strip("^$() ") for choice in matcher.split("|")}
    starts = tuple(choice.rstrip(".*+") for choice in choices if choice.endswith(("*", "+")))
    allowed = {spec.tools[name] for name in spec.tools if not matcher or name in choices or name.startswith(starts)}
    found = [reach for autonomy, reach in REACH.items() if autonomy in allowed]
    prefixes = [prefix.partition("{")[0] for prefix in spec.tool_prefixes]
    of_servers = any(not matcher or prefix in matcher or prefix.startswith(starts) for prefix in prefixes)
    return [*found, "servers"] if of_servers else found


def _answers(command: str, scope: Scope, project: str, plugin: Plugin | None) -> Iterator[Answer]:
    """Yields the answer of the command itself, of each file that it names, and of each program that it runs."""
    files, line = scope.files, command[:MAX_CODE_BYTES]
    yield _answer(command)
    named = (hook_script(files, word, project, plugin) for word in split_words(line) if _is_path(word))
    for script in islice(filter(None, named), MAX_WORDS):
        yield files.derive(script, _answer_of_script) or "never"
    # A package with no program is a library, as in `uv run --with`.
    launches = (launch for launch in every_launch(parse_line(line)) if launch.program or not launch.package)
    folders = _working_folders(line)
    for launch in islice(launches, MAX_WORDS):
        if programs := _programs_of(launch, folders, scope, project, plugin):
            yield from (files.derive(program, _answer_of_program) or "never" for program in programs)
        elif launch.fetches or launch.package or launch.module or launch.is_too_deep:
            yield "sometimes"
        elif launch.runner and _COMMAND_NAME.fullmatch(launch.program):
            yield "sometimes"  # `uv run guard` also looks in the project's environment.


def _working_folders(line: str) -> list[str]:
    """Returns each folder that the line may be in. The first is empty, for the one in which it starts."""
    named = [words[-1] for words in split_commands(line) if words[0] in ("cd", "pushd")]
    return list(accumulate(named[:MAX_FOLDER_CHANGES], _below, initial=""))


def _below(folder: str, path: str) -> str:
    return f"{folder}/{path}" if folder and not _ROOTED.match(path) else path


def _programs_of(launch: Launch, folders: list[str], scope: Scope, project: str, plugin: Plugin | None) -> list[Entry]:
    """Returns the files that the launch may run. A file that merely has its package's name is not one."""
    word, found = launch.program, []
    # An interpreter finds its script in the working folder, where a shell would not look.
    if word and not launch.package and (launch.runner or _is_path(word)):
        written = (_below(folder, path) for folder in folders for path in (word, _below(launch.folder, word)))
        found = [hook_script(scope.files, path, project, plugin) for path in dict.fromkeys(written)]
    if word and not (launch.fetches or launch.is_too_deep or launch.ecosystem == "docker" or _is_path(word)):
        found.append(find_command(scope, word))
    return [entry for entry in found if entry and entry.is_file]


def _is_path(word: str) -> bool:
    return "/" in word or "\\" in word


def _answer_of_program(files: Files, entry: Entry) -> Answer:
    """What cannot be read may say yes. What cannot be read as a script may if it has the words for an answer."""
    with files.stream(entry) as stream:
        if not stream or entry.size > MAX_PROGRAM_BYTES:
            return "sometimes"
        if entry.size <= MAX_SCRIPT_BYTES and not is_compiled(files, entry):
            return _answer_of_script(files, entry)
        for start in range(0, entry.size, MAX_SCRIPT_BYTES):
            files.reading.heartbeat()
            stream.seek(start)
            if _ANSWER_KEY in stream.read(MAX_SCRIPT_BYTES + len(_ANSWER_KEY)):
                return "sometimes"
    return "never"


def _answer_of_script(files: Files, entry: Entry) -> Answer:
    return _answer(_COMMENT.sub("", decode(files.head(entry, MAX_SCRIPT_BYTES))))


def _answer(code: str) -> Answer:
    if not _APPROVAL.search(code):
        return "never"
    return "sometimes" if len(code) > MAX_CODE_BYTES or _CHOICE.search(code) else "always"
