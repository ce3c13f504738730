"""The pack's queries that a history keeps."""

from typing import NamedTuple

from osquery_ext.tables.columns import ACCESS, TABLES
from osquery_ext.tables.tool import Tool


class Feed(NamedTuple):
    query: str
    """How a result's name ends. osquery and Fleet put the pack's name or the team's before it."""
    columns: tuple[str, ...]
    required: tuple[str, ...]
    """A row without these is not ours. Others may be missing, as from an older pack."""


ITEM_COLUMNS = Tool.__struct_fields__[: Tool.__struct_fields__.index("findings")]
INVENTORY_FEED = Feed("ai_tools_inventory", (*ITEM_COLUMNS, "findings"), ("id", "kind"))
RUNNING_FEED = Feed("ai_tools_running", (*ITEM_COLUMNS, "findings", "configured"), ("id", "kind"))
COVERAGE_FEED = Feed(
    "ai_tools_gaps", ("kind", "uid", "username", "status", "reason", "path", "detail", "environment"), ("status",)
)
BROWSERS_FEED = Feed(
    "ai_tools_profiles",
    (
        *("browser", "engine", "installed", "version", "uid", "username", "path", "profile", "ai_extensions"),
        *("environment", "uncertain"),
    ),
    ("browser",),
)
_OF_ADVISORIES = ("advisories_date", "advisory_ecosystems")
INFO_FEED = Feed(
    "ai_tools_status",
    ("version", "catalog_date", "advisories_sha256", "policy_sha256", "config_path", *_OF_ADVISORIES, "items"),
    ("version",),
)
TREES_FEED = Feed("ai_tools_trees", ("tree", "members"), ("tree", "members"))
ACCESS_FEED = Feed("ai_tools_reach", tuple(column.name for column in ACCESS.columns), ("id", "via"))
CODE_FEED = Feed("ai_tools_code", ("id", "identifier", "version", "code_sha256"), ("id", "code_sha256"))
FEEDS = (INVENTORY_FEED, RUNNING_FEED, COVERAGE_FEED, BROWSERS_FEED, INFO_FEED, TREES_FEED, ACCESS_FEED, CODE_FEED)

CONTACT_FEED = Feed("contact", ("decoration", "value"), ())
"""No query. It has a run for each time at which a host logged, with that line's decorations."""
SCAN_FEED = Feed("scan", Tool.__struct_fields__[: Tool.__struct_fields__.index("risk_level")], ())
"""A recorded scan's rows, which hold more than the pack logs."""
SCAN_CODE_FEED = Feed("scan_code", ("id", "version", "code_sha256", "remote_hosts", "findings", "plain_sha256"), ())
"""`code_sha256` is the stable hash, as in the pack. `plain_sha256` is the one that snapshots hold."""

_DECLARED_NUMBERS = {column.name for table in TABLES for column in table.columns if column.type == "INTEGER"}
NUMERIC_COLUMNS = frozenset({*_DECLARED_NUMBERS, "configured", "items"})
"""JSON numbers under `--logger_numerics`."""
