"""Reads a server out of its entry, in every client's spelling."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from collectors.analysis.launch import split_words
from collectors.formats.lines import Keys
from collectors.formats.values import as_list, as_map, as_text, as_texts, dig

SERVER_KEYS = ("mcpServers", "mcp_servers", "mcp-servers")
"""Where a plugin or an agent's definition lists its servers."""
COMMAND_KEYS = ("command", "cmd")
URL_KEYS = ("url", "httpUrl", "http_url", "serverUrl", "uri", "baseUrl")
ENV_KEYS = ("env", "environment", "envs")
HEADER_KEYS = ("headers", "http_headers")
TRANSPORT_KEYS = ("type", "transport", "transportType")
HELPER_KEYS = ("headersHelper", "http_headers_helper")
# These hold the names of variables, whose values the client takes from its own environment.
NAME_KEYS = ("env_vars", "env_keys", "bearer_token_env_var", "bearerTokenEnvVar", "api_key_env")
APPROVAL_KEYS = ("autoApprove", "alwaysAllow")

# goose lists its own extensions beside the servers.
_NOT_SERVERS = ("builtin", "platform", "frontend", "inline_python")
_TRANSPORTS = {
    "stdio": "stdio",
    "local": "stdio",
    "http": "http",
    "remote": "http",
    "sse": "sse",
    "streamable": "streamable-http",
    "streamablehttp": "streamable-http",
    "ws": "ws",
    "websocket": "ws",
}
_READ_KEYS = frozenset(
    (*COMMAND_KEYS, *URL_KEYS, *ENV_KEYS, *HEADER_KEYS, *HELPER_KEYS, *APPROVAL_KEYS, "args", "type", "description")
)
_SPELLINGS = {keys[0]: keys for keys in (COMMAND_KEYS, URL_KEYS, HELPER_KEYS)}
_MAX_DEPTH = 4


class Declaration(msgspec.Struct, frozen=True):
    name: str
    value: object
    keys: Keys
    """The way to it from the top of its file."""
    project: str = ""
    """As written, where the file lists servers by project."""


class NamedValue(NamedTuple):
    field: str
    """The entry's own key that holds it."""
    name: str
    value: str


class Server(Struct, kw_only=True):
    """Holds an entry as written, secrets and all."""

    command: str = ""
    arguments: list[str] = []
    url: str = ""
    other_urls: list[str] = []
    """Under other clients' keys. Which one counts depends on the client that reads the entry."""
    transport: str = "stdio"
    environment: list[NamedValue] = []
    headers: list[NamedValue] = []
    other_settings: list[NamedValue] = []
    variable_names: list[str] = []
    headers_helper: str = ""
    env_file: str = ""
    folder: str = ""
    enabled: bool | None = None
    approval_key: str = ""
    approved_tools: Sequence[str] = ()
    """`*` stands for all."""


def declarations(document: object, containers: Sequence[str], way: Keys = ()) -> Iterator[Declaration]:
    """Yields the entries of every container. `.`, a file with no wrapper, counts only when there is no other."""
    top = as_map(dig(document, *way))
    has_container = False
    for container in containers:
        keys = container.split("/")
        if keys[0] in top:
            has_container = True
            yield from _declared_below(top, keys, way, "")
    if "." in containers and not has_container:
        yield from (Declaration(name, entry, (name,)) for name, entry in top.items() if _has_target(as_map(entry)))


def read_server(value: object) -> Server | None:
    """Returns None if the entry is no server. One that only names a server has neither command nor URL."""
    entry = _flattened(as_map(value))
    if not isinstance(value, dict) or entry.get("type") in _NOT_SERVERS:
        return None
    # Gemini CLI takes `httpUrl` before `url`.
    written = (holder.get(key) for holder in (entry, value) for key in ("httpUrl", *URL_KEYS))
    url, *other_urls = dict.fromkeys(each.strip() for each in written if each and isinstance(each, str)) or [""]
    server = Server(url=url, other_urls=other_urls, enabled=_stated_enabled(entry))
    server.command, server.arguments = _command_line(entry)
    server.transport = _transport(entry, server)
    server.approval_key, server.approved_tools = _approvals(entry)
    for key, member in entry.items():
        if key in ENV_KEYS:
            server.environment += _pairs(key, member)
        elif key in HEADER_KEYS:
            server.headers += _pairs(key, member)
        elif key in HELPER_KEYS:
            server.headers_helper = as_text(member)
        elif key == "env_http_headers":
            server.variable_names += as_map(member)
        elif key not in _READ_KEYS or (key in URL_KEYS and member != server.url):
            server.other_settings += _texts_below(key, key, member, _MAX_DEPTH)
            if key in NAME_KEYS:
                server.variable_names += as_texts(member)
    server.headers += _pairs("requestOptions", dig(entry, "requestOptions", "headers"))
    server.env_file, server.folder = as_text(entry.get("envFile")), as_text(entry.get("cwd"))
    return server


def spelling(value: object, key: str) -> str:
    """Returns the entry's own key for `command`, `url` and so on. It is empty if it has none at its top level."""
    entry = as_map(value)
    return key if entry.get(key) else next((each for each in _SPELLINGS.get(key, ()) if entry.get(each)), "")


def is_damaged(value: object) -> bool:
    """Judges an entry that gave no server. Comments, and entries that only adjust one declared elsewhere, are sound."""
    if isinstance(value, dict):
        return value.get("type") not in _NOT_SERVERS and any(key in value for key in ("command", "args"))
    return not isinstance(value, (str, bool, int))


def _declared_below(value: object, keys: Sequence[str], way: Keys, project: str) -> Iterator[Declaration]:
    if keys and keys[0] == "{project}":
        for path, member in as_map(value).items():
            if dig(member, keys[1]):
                yield from _declared_below(member, keys[1:], (*way, path), path)
    elif keys:
        yield from _declared_below(dig(value, keys[0]), keys[1:], (*way, keys[0]), project)
    elif isinstance(value, dict):
        yield from (Declaration(name, entry, (*way, name), project) for name, entry in value.items())
    else:
        for position, entry in enumerate(as_list(value)):
            yield _listed(entry, (*way, position), project)


def _listed(entry: object, way: Keys, project: str) -> Declaration:
    members = as_map(entry)
    # A sub-agent's front matter lists servers as `- name: {...}`.
    if len(members) == 1 and "transport" not in members:
        name, inner = next(iter(members.items()))
        if _has_target(as_map(inner)):
            return Declaration(name, inner, (*way, name), project)
    return Declaration(_first_text(members, ("name", "key", "id")), entry, way, project)


def _has_target(entry: dict[str, object]) -> bool:
    return any(key in entry for key in (*COMMAND_KEYS, *URL_KEYS))


def _flattened(entry: dict[str, object]) -> dict[str, object]:
    """Cline and Continue nest the launch under `transport`, and older Zed under `command`."""
    if isinstance(transport := entry.get("transport"), dict):
        entry = {key: member for key, member in entry.items() if key != "transport"} | transport
    if isinstance(command := entry.get("command"), dict):
        entry = {**entry, **command, "command": command.get("path")}
    return entry


def _first_text(entry: dict[str, object], keys: Sequence[str]) -> str:
    for key in keys:
        if isinstance(member := entry.get(key), str) and member:
            return member
    return ""


def _command_line(entry: dict[str, object]) -> tuple[str, list[str]]:
    written = entry.get("args")
    arguments = split_words(written) if isinstance(written, str) else as_texts(written)
    if isinstance(entry.get("command"), list) and (words := as_texts(entry["command"])):
        return words[0].strip(), words[1:] + arguments
    return _first_text(entry, COMMAND_KEYS).strip(), arguments


def _transport(entry: dict[str, object], server: Server) -> str:
    if not server.url:
        return "stdio"
    stated = _TRANSPORTS.get(_first_text(entry, TRANSPORT_KEYS).lower().replace("-", "").replace("_", ""))
    if stated and (stated != "stdio" or server.command):
        return stated
    if server.command:
        return "stdio"
    return "ws" if server.url.lower().startswith(("ws:", "wss:")) else "http"


def _stated_enabled(entry: dict[str, object]) -> bool | None:
    votes = [_truth(entry.get(key)) for key in ("enabled", "active", "isActive")]
    if (disabled := _truth(entry.get("disabled"))) is not None:
        votes.append(not disabled)
    votes.append(_truth(dig(entry, "anythingllm", "autoStart")))
    return False if False in votes else True if True in votes else None


def _truth(value: object) -> bool | None:
    if isinstance(value, str):
        return {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}.get(value.lower())
    return value if isinstance(value, bool) else None


def _approvals(entry: dict[str, object]) -> tuple[str, list[str]]:
    if _truth(entry.get("trust")):
        return "trust", ["*"]
    if entry.get("default_tools_approval_mode") == "approve":
        return "default_tools_approval_mode", ["*"]
    for key in APPROVAL_KEYS:
        if tools := ["*"] if entry.get(key) is True else as_texts(as_list(entry.get(key))):
            return key, sorted(tools)
    tools = [name for name, tool in as_map(entry.get("tools")).items() if dig(tool, "approval_mode") == "approve"]
    return ("tools" if tools else ""), sorted(tools)


def _pairs(key: str, value: object) -> list[NamedValue]:
    """Reads a mapping, or a list of `NAME=value`, `Name: value` or `{name, value}`."""
    if isinstance(value, dict):
        return [NamedValue(key, name, as_text(member)) for name, member in value.items()]
    pairs = []
    for member in as_list(value):
        if isinstance(member, str):
            name, _, text = member.partition("=" if key in ENV_KEYS else ":")
            pairs.append(NamedValue(key, name.strip(), text.strip()))
        elif name := _first_text(as_map(member), ("name", "key")):
            pairs.append(NamedValue(key, name, as_text(dig(member, "value"))))
    return pairs


def _texts_below(key: str, name: str, value: object, depth: int) -> Iterator[NamedValue]:
    if isinstance(value, str):
        yield NamedValue(key, name, value)
    elif depth:
        for inner, member in as_map(value).items():
            if (key, inner) != ("requestOptions", "headers"):
                yield from _texts_below(key, inner, member, depth - 1)
