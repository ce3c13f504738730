"""Codex's `requirements.toml`: the approval policies, sandbox modes and MCP servers that it may use.

It can list the servers to admit, each by its name with one launch, but not those to refuse.
"""

from collections.abc import Iterable
from typing import NamedTuple

from osquery_ext.detail import detail_value
from osquery_ext.export.prompts import UNATTENDED, UNCONFINED, Locks
from osquery_ext.export.selection import Document, Group, InexpressibleError, Unexpressed, Verdicts, select
from osquery_ext.export.servers import is_inexact, launch_of, require_server, why_not_admitted
from osquery_ext.tables.columns import Row

_PRODUCT = "codex"
_NO_PLUGIN = "none@ai-tools"
"""Codex limits plugins' servers only once some plugin has a list."""


class _Server(NamedTuple):
    plugin: str
    name: str
    launch: tuple[str, ...] | str


def requirements(verdicts: Verdicts) -> Document:
    locks = Locks(verdicts, _PRODUCT, UNATTENDED, UNCONFINED)
    groups = select(verdicts, locks.remaining_rows(), _server)
    document: Document = {}
    if UNATTENDED in locks.forbidden:
        document["allowed_approval_policies"] = ["on-request", "untrusted"]
    if UNCONFINED in locks.forbidden:
        document["allowed_sandbox_modes"] = ["read-only", "workspace-write"]
    if verdicts.allowlist:
        lists = _lists(verdicts, groups)
        document["mcp_servers"] = lists.pop("", {})
        document["plugins"] = {name: {"mcp_servers": each} for name, each in (lists or {_NO_PLUGIN: {}}).items()}
    else:
        blocked = (row for group in groups.values() for row in group.blocked)
        verdicts.unexpressed += [Unexpressed(row, "Codex has no blocklist: see --allowlist") for row in blocked]
    return document


def _lists(verdicts: Verdicts, groups: dict[_Server, Group]) -> dict[str, Document]:
    """By plugin. Codex's own rows come first, so that another client's namesake does not take their place."""
    lists: dict[str, Document] = {}
    for server, group in sorted(groups.items(), key=lambda item: not _has_own(item[1].allowed)):
        foreign = (row for row in group.blocked if row["source"] != _PRODUCT)
        verdicts.unexpressed += [Unexpressed(row, f"{row['source']} does not read Codex's file") for row in foreign]
        if not group.allowed or (server.plugin and not _has_own(group.allowed)):
            continue
        url = server.launch if isinstance(server.launch, str) else ""
        if not server.launch or is_inexact(server.name) or is_inexact(url):
            reason = "its name or launch cannot be written exactly"
        elif server.name in lists.get(server.plugin, ()):
            reason = "Codex admits one launch for each name, and another has this one"
        else:
            reason = why_not_admitted(verdicts, group, _PRODUCT)
        if not reason:
            lists.setdefault(server.plugin, {})[server.name] = {"identity": _identity(server.launch)}
        elif _has_own(group.allowed):
            verdicts.unexpressed += group.refused(reason)
    return lists


def _has_own(rows: Iterable[Row]) -> bool:
    return any(row["source"] == _PRODUCT for row in rows)


def _server(row: Row) -> _Server:
    require_server(row, _PRODUCT)
    if is_inexact(plugin := detail_value(row, "plugin")):
        raise InexpressibleError("its plugin's name cannot be written exactly")
    return _Server(plugin, row["name"], launch_of(row))


def _identity(launch: tuple[str, ...] | str) -> Document:
    if isinstance(launch, str):
        return {"url": launch}
    # A plain `command = "npx"` would admit any arguments.
    return {"command": {"executable": launch[0], "args": [{"match": "exact", "value": word} for word in launch[1:]]}}
