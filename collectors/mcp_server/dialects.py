"""Turns the configs that are not nested keys into documents of the usual shape."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from collectors.analysis.launch import split_pipelines
from collectors.formats.document import Document
from collectors.formats.lines import Keys
from collectors.formats.text import decode, mentions
from collectors.formats.values import as_list, as_map
from collectors.host.file_reader import NO_DOCUMENT
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.mcp_server.entries import SERVER_KEYS

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_JETBRAINS_COMPONENTS = ("McpApplicationServerCommands", "McpProjectServerCommands")
_JETBRAINS_OPTIONS = {"programPath": "command", "arguments": "args", "workingDirectory": "cwd"}
_MAX_SCRIPT_CHARACTERS = 1 << 20


def read_config(files: Files, entry: Entry) -> Document:
    name = entry.name.lower()
    if name.endswith(".xml"):
        return _jetbrains(files, entry)
    if name.endswith("crushrc"):
        return _crush_script(decode(files.read(entry, _MAX_SCRIPT_CHARACTERS) or b""))
    if name.endswith(".md"):
        return _front_matter(files, entry)
    return files.document(entry)


def _front_matter(files: Files, entry: Entry) -> Document:
    content = files.read(entry) or b""
    if not any(mentions(content, key) for key in SERVER_KEYS):
        return NO_DOCUMENT
    from collectors.formats.front_matter import parse_front_matter

    document = parse_front_matter(content, files.limits.parsed_depth)
    files.report_at(entry.path, document.problem)
    return document


def _jetbrains(files: Files, entry: Entry) -> Document:
    # Every project has a workspace.xml, and few of them hold a server.
    if entry.name == "workspace.xml" and not mentions(files.read(entry) or b"", "McpProjectServerCommands"):
        return NO_DOCUMENT
    from xml.etree.ElementTree import Element

    document = files.document(entry)
    if not isinstance(document.value, Element):
        return NO_DOCUMENT
    servers = {str(server.get("name", "")): server for server in _jetbrains_servers(document.value)}
    return _located({"mcpServers": servers}, document.text, '"name" value="{}"')


def _jetbrains_servers(root: "Element") -> Iterator[dict[str, object]]:
    """Newer versions keep only a name here, and the launch in mcp.json."""
    for component in root.iter("component"):
        if component.get("name") not in _JETBRAINS_COMPONENTS:
            continue
        for command in component.iter("McpServerCommand"):
            options = {option.get("name", ""): option.get("value", "") for option in command.findall("option")}
            variables = {env.get("name", ""): env.get("value", "") for env in command.findall("envs/env")}
            yield {_JETBRAINS_OPTIONS.get(name, name): value for name, value in options.items()} | {"env": variables}


def _crush_script(text: str) -> Document:
    """A crushrc is Bash. Its `mcp add` lines are read as written, and nothing is evaluated."""
    servers: dict[str, dict[str, object]] = {}
    for words in (pipeline[0] for pipeline in split_pipelines(text)):
        if words[0] in ("then", "else", "do"):
            del words[0]
        if len(words) > 2 and words[:2] == ["mcp", "add"]:
            _add_crush_options(servers.setdefault(words[2], {}), iter(words[3:]))
        elif len(words) > 2 and words[0] == "mcp" and words[1] in ("remove", "rm"):
            servers.pop(words[2], None)
    return _located({"mcp": servers}, text, "add {}")


def _add_crush_options(server: dict[str, object], words: Iterator[str]) -> None:
    for word in words:
        option, equals, value = word.removeprefix("--").partition("=")
        value = value if equals else next(words, "")
        if option == "args":
            as_list(server.setdefault("args", [])).append(value)
        elif option in ("env", "header"):
            as_map(server.setdefault("env" if option == "env" else "headers", {}))[value] = next(words, "")
        else:
            server[option] = value


def _located(value: object, text: str, pattern: str) -> Document:
    """Returns a document whose servers stand where their name, written into `pattern`, is first found."""

    def locate(keys: Keys) -> int:
        offset = text.find(pattern.format(keys[1]), 0, _MAX_SCRIPT_CHARACTERS)
        return text.count("\n", 0, offset) + 1 if offset >= 0 else 0

    return Document(value, text, None, locate)
