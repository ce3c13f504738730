"""Claude Code's `managed-settings.json`: its MCP lists and its switch against skipping permission prompts."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from osquery_ext.detail import detail_value
from osquery_ext.export.claude_code_ahead import Entry, Launch, entries_ahead
from osquery_ext.export.prompts import UNATTENDED, Locks
from osquery_ext.export.selection import Document, Group, Unexpressed, Verdicts, select
from osquery_ext.export.servers import is_inexact, launch_of, require_server, why_not_admitted
from osquery_ext.tables.columns import Row

_PRODUCT = "claude-code"
_NAME = re.compile(r"(?:plugin:[A-Za-z0-9._-]+:)?[A-Za-z0-9_-]+")
_URL = re.compile(r"(?P<host>(?:http|ws)s?://[^/?#\s]++)(?P<path>[^?#\s]*+)(?P<query>[^#\s]*+)(?:#.*)?")


class _Server(NamedTuple):
    """An entry of either list has exactly one of `serverCommand`, `serverUrl` and `serverName`."""

    field: str
    value: str | tuple[str, ...]

    def entry(self) -> Entry:
        return {self.field: self.value if isinstance(self.value, str) else list(self.value)}


def managed_settings(verdicts: Verdicts) -> Document:
    locks = Locks(verdicts, _PRODUCT, UNATTENDED)
    in_use: set[_Server] = set()
    contrary: set[Launch] = set()

    def remaining_rows() -> Iterator[Row]:
        for row in locks.remaining_rows():
            if row["kind"] == "mcp_server":
                if row["verdict"] != "block":
                    in_use.update((_Server("serverName", _name(row)), _family(_server(row))))
                if row["verdict"] != ("allow" if verdicts.allowlist else "block"):
                    contrary.add((_name(row), launch_of(row)))
            yield row

    groups = select(verdicts, remaining_rows(), _server)
    denied: dict[_Server, None] = {}
    allowed = []
    for server, group in groups.items():
        if group.blocked:
            denial, reason = _denial(server, group, in_use)
            denied |= {denial: None} if denial else {}
            # An allowlist stops whatever it does not name.
            if denial or not verdicts.allowlist:
                verdicts.unexpressed += _weakly_stopped(group.blocked, bool(denial), reason)
        if verdicts.allowlist and group.allowed:
            if reason := _why_not_admitted(verdicts, server, group):
                verdicts.unexpressed += group.refused(reason)
            else:
                allowed.append(server.entry())
    denials = [server.entry() for server in denied]
    extended = allowed if verdicts.allowlist else denials
    extended += [entry for entry in entries_ahead(verdicts, contrary) if entry not in extended]
    settings: Document = {"deniedMcpServers": denials}
    if verdicts.allowlist:
        settings |= {"allowedMcpServers": allowed, "allowManagedMcpServersOnly": True}
    if locks.forbidden:
        settings["permissions"] = {"disableBypassPermissionsMode": "disable"}
    return settings


def _server(row: Row) -> _Server:
    """A URL's query may be inexact."""
    require_server(row, _PRODUCT)
    launch = launch_of(row)
    if isinstance(launch, tuple):
        return _Server("serverCommand", launch)
    if (url := _URL.fullmatch(launch)) and not _is_inexact_url(url["host"] + url["path"]):
        # With no path, it would stand for every URL of its host.
        return _Server("serverUrl", url["host"] + (url["path"] or "/") + url["query"])
    return _Server("serverName", _name(row))


def _is_inexact_url(url: str) -> bool:
    return "*" in url or is_inexact(url)  # `*` is a wildcard there.


def _name(row: Row) -> str:
    plugin = detail_value(row, "plugin").partition("@")[0]
    return f"plugin:{plugin}:{row['name']}" if plugin and row["source"] == _PRODUCT else row["name"]


def _family(server: _Server) -> _Server:
    """A denied URL with no query also stands for that URL with any query, and with a slash at its end."""
    if server.field != "serverUrl":
        return server
    return server._replace(value=str(server.value).partition("?")[0].rstrip("/").lower())


def _denial(server: _Server, group: Group, in_use: set[_Server]) -> tuple[_Server | None, str]:
    """The entry that stops a group's blocked rows, if there is one, and how it falls short."""
    text = str(server.value)
    if server.field == "serverName":
        if not _NAME.fullmatch(text) or is_inexact(text):
            return None, "neither its launch nor its name can be written exactly"
        if server in in_use:
            return None, "its launch cannot be written exactly, and a row that is not blocked has its name"
        return server, "listed only by its name, which its user can change"
    if _family(server) not in in_use:
        return server._replace(value=text.partition("?")[0]) if server.field == "serverUrl" else server, ""
    if group.is_blocked and "?" in text and not _is_inexact_url(text):
        return server, "listed only with its query, since a row that is not blocked has the same URL"
    return None, "a row that is not blocked has the same command or URL"


def _why_not_admitted(verdicts: Verdicts, server: _Server, group: Group) -> str:
    if server.field == "serverName":
        return "its launch cannot be written exactly, and its name would admit anything"
    if server.field == "serverUrl" and _is_inexact_url(str(server.value)):
        return "its URL's query cannot be written exactly"
    return why_not_admitted(verdicts, group, _PRODUCT)


def _weakly_stopped(rows: Sequence[Row], is_listed: bool, reason: str) -> Iterator[Unexpressed]:
    for row in rows:
        if is_listed and row["source"] != _PRODUCT:
            yield Unexpressed(row, f"listed, but {row['source']} does not read Claude Code's settings")
        elif reason:
            yield Unexpressed(row, reason)
