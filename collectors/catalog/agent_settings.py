"""What an agent's settings, switches and environment say about its autonomy, credentials and endpoints.

A key is a dotted way into a file. The step `{any}` is every member, `{project}` is the project's path, and any other
`{name}` is the value of that top-level key.
"""

import re
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from collectors.catalog import Catalog, per_catalog
from collectors.catalog.locations import Locations, locations_of
from collectors.catalog.validation import Sourced
from collectors.formats import Syntax

Autonomy = Literal["asks", "edits", "full"]
Effect = Literal[
    "asks",
    "edits",
    "full",
    "reviewed",
    "model-answers",
    "user-answers",
    "asks-commands",
    "asks-edits",
    "free-commands",
    "free-edits",
    "sandbox",
    "no-sandbox",
    "forbids-full",
    "unknown",
]
"""`reviewed`: a model approves in the user's place. `model-answers` says so only of whatever prompts there are.
`asks-*` and `free-*` leave the other half as it is."""


class SettingsFile(Struct, frozen=True, kw_only=True):
    path: str
    """A template. Machine-wide is managed, `~` the user's and relative a project's. `{user}` is the user's name."""
    syntax: Syntax | None = None
    defaults: bool = False
    """A machine-wide file that users may override."""
    managed: bool = False
    """A file in the home that holds a copy of the organisation's settings."""
    source: str = ""
    """The name of the channel that brings a managed file, where the product obeys only one."""
    embedded: str = ""
    """The key that holds the settings as TOML in base64, as in a configuration profile."""
    under: str = ""
    """The key under which rules find this file's keys, if they mean something else in other files."""
    shared: bool = False
    """Other programs keep their secrets in it too, so none is held against the agent."""
    holds: tuple[Literal["hooks", "servers"], ...] = ()
    """What it declares. The product's `instructions` and `mcp_client` read it too, and do not list it again."""

    @property
    def is_policy(self) -> bool:
        """Whether its hooks and servers can be found only by reading it as settings."""
        return not self.under and (bool(self.embedded) or "{user}" in self.path)


class Rule(Struct, frozen=True, kw_only=True):
    key: str
    values: Mapping[str, Effect] = {}
    """By lower-case value. A table is written `key=value,key=value` in order of key, without its `priority`.
    `{any}` stands for every other value."""
    ignored_in_projects: Mapping[str, str] = {}
    """By value, the versions that do not take it from a project."""
    without: Mapping[str, Effect] = {}
    """For an administrator's list of the values that may be chosen: by value, the effect of leaving it out."""


class AllowList(Struct, frozen=True, kw_only=True):
    """Rules that allow tools. Only those that allow every command or every edit are listed."""

    key: str
    values: Mapping[str, Autonomy] = {}
    adds_up: bool = True
    """False if a higher file's list takes the place of a lower one's."""
    ignored: Mapping[str, str] = {}
    """By value, the versions in which it allows nothing."""
    unless: tuple[str, ...] = ()
    """Keys under which such a rule takes the permission back."""
    takes_back: Mapping[str, Literal["nothing", "every tool"]] = {}
    """By value, what it takes back under those keys, where that is not just the tool that it names."""
    command: str = ""
    """A regular expression for a lower-case rule that allows a command with any arguments. Its group is the command."""
    locked_by: str = ""
    """A key with which an administrator has only the managed rules count."""
    switches: tuple[str, ...] = ()
    """Switches that add to the list."""
    names_servers: bool = False
    """True if each value is the name of an MCP server, or `*`, and allows all of its tools."""

    def __post_init__(self) -> None:
        _check_pattern(self.command)


class FirstSource(Struct, frozen=True, kw_only=True):
    """The product obeys only the highest source of managed settings that has any."""

    unless: Mapping[str, str] = {}
    """The key and value with which that source lets the others count too."""
    shared_keys: tuple[str, ...] = ()
    """The keys that are read from every source."""
    shared_under: Mapping[str, str] = {}
    """Further such keys, each by the key that must be true for that."""


class Profiles(Struct, frozen=True, kw_only=True):
    switches: tuple[str, ...]
    file: str
    """A template, with `{profile}` for its name."""
    key: str
    table: str
    """The key that names a profile, and the table that holds them, within one file."""


class AccountFile(Struct, frozen=True, kw_only=True):
    path: str
    email: str
    account_id: str = ""
    organization_id: str = ""
    connectors: str = ""
    """The key of the list of the account's connectors, by the names that rules know them by."""
    connector_prefix: str = ""
    """What those names have before the service's own."""
    browser_server: str = ""
    """The name that rules know the tools for a paired browser by."""
    paired_browser: str = ""
    """The key that is set once a browser is paired."""


class AgentSettings(Sourced, frozen=True, kw_only=True):
    product: str
    default: Autonomy = "asks"
    files: tuple[SettingsFile, ...] = ()
    """Within a scope, the first wins."""
    registry_key: str = ""
    """Managed settings, as JSON in this key's value `Settings`: in HKLM, then in the user's hive."""
    first_source: FirstSource | None = None
    trusted_when: Mapping[str, str] = {}
    """The key and value, in the user's settings, without which a project's files are ignored."""
    profiles: Profiles | None = None
    rules: tuple[Rule, ...] = ()
    """Within a file, the first wins. The first one's value is `detail.permission_mode`."""
    allow_lists: tuple[AllowList, ...] = ()
    tools: Mapping[str, Autonomy] = {}
    """The tools that run commands (`full`) and edit files (`edits`), for the next three keys and `allow_lists`."""
    policies: str = ""
    """The key of rules in Gemini CLI's form, each with a `toolName`, a `decision` and a `priority`."""
    last_wins: str = ""
    """The key of rules in opencode's form, by tool and then by pattern."""
    approving_events: tuple[str, ...] = ()
    """The events whose hooks can approve a call."""
    server_rule: str = ""
    """A regular expression for a rule about all tools of an MCP server. Its group is the server's name."""
    tool_prefixes: tuple[str, ...] = ()
    """What a rule writes before the name of one of a server's tools. `{server}` is the server's name."""
    web_tool: str = ""
    """The tool that fetches any URL, as an allow list names it."""
    switches: Mapping[str, tuple[Effect, ...]] = {}
    """`--name`, or `--name=value` for one that takes a value."""
    abbreviates: bool = False
    """Whether it takes the start of a long switch for the whole."""
    setting_switches: tuple[str, ...] = ()
    """Switches that take `key=value`."""
    settings_switch: str = ""
    """A switch that takes a settings file, or its JSON."""
    variables: tuple[str, ...] = ()
    """Environment variables that are read as keys."""
    json_variables: Mapping[str, str] = {}
    """Variables that hold JSON, each with the key whose value that is; empty for whole settings."""
    endpoints: tuple[str, ...] = ()
    own_hosts: tuple[str, ...] = ()
    """The maker's API domains, to which an endpoint is no redirection."""
    credentials: tuple[str, ...] = ()
    approvals: tuple[str, ...] = ()
    """Lists and tables of permission rules. Approving a command saves it there whole, with any credential in it."""
    approval_files: tuple[str, ...] = ()
    """Templates of files with one such rule on each line."""
    credential_files: tuple[str, ...] = ()
    """Templates of files that are never opened."""
    accounts: tuple[AccountFile, ...] = ()

    def __post_init__(self) -> None:
        Sourced.__post_init__(self)
        _check_pattern(self.server_rule)
        if self.policies and not self.rules:
            raise ValueError("`policies` needs `rules`, whose first is the mode")

    @property
    def locations(self) -> Locations[int]:
        """A match gives the position in `files`."""
        return locations_of(*[file.path for file in self.files])


def _check_pattern(pattern: str) -> None:
    try:
        re.compile(pattern)
    except re.error:
        raise ValueError("not a regular expression") from None


def files_holding(catalog: Catalog, product: str, what: str) -> list[str]:
    """The templates of the product's settings files that declare hooks, or servers."""
    specs = (spec for spec in catalog.entries("settings", AgentSettings) if spec.product == product)
    return [file.path for spec in specs for file in spec.files if what in file.holds]


def settings_of(catalog: Catalog, product: str) -> AgentSettings | None:
    return agent_settings(catalog).get(product)


@per_catalog
def agent_settings(catalog: Catalog) -> dict[str, AgentSettings]:
    return {entry.product: entry for entry in reversed(catalog.entries("settings", AgentSettings))}
