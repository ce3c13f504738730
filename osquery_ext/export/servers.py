"""What the agents' files have in common: how an MCP server is written in them, and when it may be admitted."""

import re
from functools import lru_cache

from collectors.analysis.secrets import inspect_arguments
from collectors.scan.redaction import clean
from osquery_ext.detail import detail_value, members_of
from osquery_ext.export.admission import allows_later_versions, why_not_for_everyone
from osquery_ext.export.selection import Group, InexpressibleError, Verdicts
from osquery_ext.tables.columns import Row

_CHANGED = re.compile(r"\[redacted|\$\{|\ufffd|…$")


@lru_cache(maxsize=4096)
def is_inexact(text: str) -> bool:
    """Text that we changed, or that a client would expand, is not what it compares.

    The file goes to every host, so the same holds for what an older version logged and we would redact today.
    """
    return bool(_CHANGED.search(text)) or clean(text) != text


def require_server(row: Row, product: str) -> None:
    if row["kind"] != "mcp_server":
        has_rule = row["product"] == product and detail_value(row, "allows_every_command")
        raise InexpressibleError("its own rule allows every command" if has_rule else "not an MCP server")


def launch_of(row: Row) -> tuple[str, ...] | str:
    """The exact words of a local server, or the URL of a remote one, which may be inexact. Otherwise empty."""
    # Of several URLs, we cannot tell which is this client's.
    if any(detail_value(row, key) for key in ("truncated", "partly_judged", "other_endpoints")):
        return ""
    command = detail_value(row, "command")
    if not command or detail_value(row, "transport") not in ("stdio", ""):
        return row["endpoint"]
    words = (command, *members_of(detail_value(row, "args")))
    return words if _are_exact(words) else ""


@lru_cache(maxsize=4096)
def _are_exact(words: tuple[str, ...]) -> bool:
    """Some passwords are known only by the option or the program before them."""
    shown = tuple(each.text for each in inspect_arguments(words[1:], words[0]))
    return shown == words[1:] and not any(map(is_inexact, words))


def why_not_admitted(verdicts: Verdicts, group: Group, client: str) -> str:
    unpinned = (row for row in group.allowed if "unpinned_dependency" in row["risk_flags"])
    if not all(allows_later_versions(verdicts.policy, row) for row in unpinned):
        return "it is allowed only in some versions, and its launch names none"
    return why_not_for_everyone(verdicts, [*group.blocked, *group.others], client)
