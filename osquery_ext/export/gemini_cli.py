"""Gemini CLI's system `settings.json`: the names of the MCP servers to exclude, and its YOLO switch."""

from osquery_ext.export.prompts import UNATTENDED, Locks
from osquery_ext.export.selection import Document, InexpressibleError, Unexpressed, Verdicts, select
from osquery_ext.export.servers import is_inexact, require_server
from osquery_ext.export.things import server_names
from osquery_ext.tables.columns import Row

NO_ALLOWLIST = "its mcp.allowed admits anything under a listed name, and lets its tools run without asking"

_PRODUCT, _CLIENT = "gemini-cli", "gemini"


def system_settings(verdicts: Verdicts) -> Document:
    locks = Locks(verdicts, _PRODUCT, UNATTENDED)
    groups = select(verdicts, locks.remaining_rows(), _name)
    excluded: set[str] = set()
    in_use: set[str] = set()
    for name, group in groups.items():
        # Another client's server of this name is no concern of Gemini CLI's.
        if any(row["source"] == _CLIENT for row in group.others):
            in_use.add(name)
            verdicts.unexpressed += group.clashes("name")
            continue
        for row in group.blocked:
            if row["source"] == _CLIENT:
                excluded.add(row["name"])
                verdicts.unexpressed.append(Unexpressed(row, "listed only by its name, which its user can change"))
            else:
                verdicts.unexpressed.append(Unexpressed(row, f"{row['source']} does not read Gemini CLI's settings"))
    for name, thing in server_names(verdicts, _CLIENT):
        if prospect := verdicts.ahead.blocked(thing, name):
            if name.lower() in in_use:
                verdicts.note_clash(prospect)
            else:
                excluded.add(name)
    settings: Document = {"mcp": {"excluded": sorted(excluded)}}
    if locks.forbidden:
        settings["security"] = {"disableYoloMode": True}
    return settings


def _name(row: Row) -> str:
    require_server(row, _PRODUCT)
    # Gemini CLI replaces `$NAME` anywhere in its settings.
    if is_inexact(row["name"]) or "$" in row["name"]:
        raise InexpressibleError("its name cannot be written exactly")
    return row["name"].lower()
