"""Reads hooks out of parsed settings. Tools nest them differently, but each ends in a command, a URL or a prompt."""

import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from collectors.formats.lines import Keys
from collectors.formats.values import as_map, as_text, as_texts, dig, values_at

MAX_NESTING = 8

_COMMAND_KEYS = ("command", "bash", "linux", "osx", "powershell", "windows")
_PROGRAM_KEYS = ("command", "path", "script")
_SUBSTITUTION = re.compile(r"!(.+)|[^$]*+\$\((.+)\)", re.DOTALL)
_WRAPPERS = ("hooks", "action", "then")


class Hook(NamedTuple):
    """Holds a hook as it is written, so perhaps with secrets."""

    event: str
    keys: Keys
    """The way to it in its file."""
    matcher: str = ""
    enabled: bool = True
    type: str = "command"
    commands: tuple[str, ...] = ()
    """One, or one for each system."""
    url: str = ""
    prompt: str = ""
    values: tuple[tuple[str, str], ...] = ()
    """Headers and variables."""
    prints_credential: bool = False
    folder: str = ""
    """Where its commands run, if not in the project."""

    @property
    def length(self) -> int:
        return sum(map(len, (*self.commands, self.url, self.prompt, *(value for _, value in self.values))))


def hooks_in(root: object, holds_only_hooks: bool = False) -> Iterator[Hook]:
    if holds_only_hooks:
        return _below(root, Hook("", ()))
    return _below(dig(root, "hooks"), Hook("", ("hooks",)))


def command_settings(root: object, keys: tuple[str, ...], name: str, prints_credential: bool = False) -> Iterator[Hook]:
    """Yields settings such as `statusLine`, whose value is a command, a list of words, or holds a `command`.

    A hook is named after its key. `name` serves for a file that holds nothing but such values.
    """
    for key in keys:
        for way, value in values_at(root, key):
            node = as_map(value)
            if command := _command(next(filter(None, map(node.get, _PROGRAM_KEYS)), value)):
                yield _of_setting(key, way, name)._replace(
                    enabled=node.get("disabled") is not True,
                    commands=(_with_arguments(command, node),),
                    values=_values(node),
                    prints_credential=prints_credential,
                )


def substituted_settings(root: object, keys: tuple[str, ...]) -> Iterator[Hook]:
    """Yields settings that hold a credential, or else a command that prints it."""
    for key in keys:
        for way, value in values_at(root, key):
            if (found := _SUBSTITUTION.match(as_text(value))) and (command := (found[1] or found[2]).strip()):
                yield _of_setting(key, way, "")._replace(commands=(command,), prints_credential=True)


def _of_setting(key: str, way: Keys, name: str) -> Hook:
    """What the key's stars stand for tells its hooks apart."""
    steps = key.split("/")
    chosen = [taken for step, taken in zip(steps, way, strict=False) if step == "*" and isinstance(taken, str)]
    return Hook(".".join(step for step in steps if step != "*") or name, way, ".".join(chosen))


def _below(node: object, outer: Hook) -> Iterator[Hook]:
    """`outer` has what the enclosing levels said."""
    if len(outer.keys) > MAX_NESTING:
        return
    if isinstance(node, list):
        for position, member in enumerate(node):
            yield from _below(member, outer._replace(keys=(*outer.keys, position)))
    if not isinstance(node, dict):
        return
    own_event = as_text(node.get("event") or node.get("trigger") or dig(node, "when", "type"))
    outer = outer._replace(
        event=own_event or outer.event,
        matcher=as_text(node.get("matcher")) or outer.matcher,
        enabled=outer.enabled and node.get("enabled") is not False and node.get("disabled") is not True,
    )
    if hook := outer.event and _action(node, outer):
        yield hook
    for key, member in node.items():
        if isinstance(member, (dict, list)) and (key in _WRAPPERS or not (hook or own_event)):
            event = outer.event if key in _WRAPPERS else key
            yield from _below(member, outer._replace(event=event, keys=(*outer.keys, key)))


def _action(node: dict[str, object], outer: Hook) -> Hook | None:
    written = [command for key in _COMMAND_KEYS if (command := _command(node.get(key)))]
    commands = tuple(_with_arguments(command, node) for command in written)
    url, prompt, tool = as_text(node.get("url")), as_text(node.get("prompt")), as_text(node.get("tool"))
    if not (commands or url or prompt or tool):
        return None
    return outer._replace(
        type="command" if commands else "http" if url else "prompt" if prompt else "mcp_tool",
        commands=commands,
        url=url,
        prompt=prompt or (tool and f"{as_text(node.get('server'))} {tool}"),
        values=_values(node),
        folder=as_text(node.get("cwd")),
    )


def _with_arguments(command: str, node: dict[str, object]) -> str:
    return " ".join([command, *map(shlex.quote, as_texts(node.get("args")))])


def _values(node: dict[str, object]) -> tuple[tuple[str, str], ...]:
    named = as_map(node.get("headers")) | as_map(node.get("env")) | as_map(node.get("environment"))
    return tuple((name, as_text(value)) for name, value in named.items())


def _command(value: object) -> str:
    return shlex.join(as_texts(value)) if isinstance(value, list) else value.strip() if isinstance(value, str) else ""
