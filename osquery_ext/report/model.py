"""What a report says. These classes are also its JSON form, so a change in them may need a new `FORMAT_VERSION`."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

FORMAT = "ai-tools-report"
FORMAT_VERSION = 1


class Reach(Struct):
    """How many rows, and the distinct hosts and user names that they belong to."""

    count: int
    hosts: int
    users: int


class Evidence(Struct):
    finding: str
    severity: str
    path: str
    line: str
    evidence: str
    advice: str
    reference: str
    owasp: str
    atlas: str
    accepted: str


class Place(Struct):
    """What sets one row apart from the others of its item."""

    host: str
    username: str
    name: str
    source: str
    path: str
    command: str


class Item(Struct, eq=False):
    """One row of `ai_tools`, with its findings. In a fleet it stands for all with the same fingerprint and findings."""

    host: str
    hostname: str
    id: str
    kind: str
    name: str
    identifier: str
    source: str
    version: str
    username: str
    path: str
    endpoint: str
    purl: str
    enabled: str
    running: str
    sha256: str
    fingerprint: str
    risk_flags: str
    risk_level: str
    verdict: str
    policy_rule: str
    command: str
    autonomy: str
    account: str
    tools: list[str]
    findings: list[Evidence]
    count: int
    hosts: int
    places: list[Place]
    """The rows that it stands for, its own first. A large fleet lists only some."""


class Product(Reach):
    key: str
    name: str
    kinds: list[str]
    risk_level: str
    usernames: list[str]
    versions: dict[str, Reach]
    """Newest first."""
    flags: dict[str, Reach]
    """Most severe first."""
    verdicts: dict[str, Reach]
    items: list[Item]
    """Riskiest first. A large fleet lists a sample."""


class Concern(Reach):
    """Every occurrence of one finding at one severity."""

    finding: str
    severity: str
    meaning: str
    advice: str
    products: list[str]
    """Their keys, the most widespread first."""


class RuleEffect(Reach):
    verdict: str
    rule: str
    """Empty for the policy's default."""
    enabled: int
    products: list[str]


class Resource(Reach):
    """The rows of `ai_tools_access` that give one client the same access to one thing, in the same way."""

    resource_type: str
    resource: str
    access: str
    approval: str
    credentials: list[str]
    usernames: list[str]


class Route(Struct):
    """A server, or one of the client's own tools."""

    via: str
    name: str
    product: str
    """A server's key among the report's products."""
    resources: list[Resource]


class Client(Struct):
    name: str
    routes: list[Route]


class Occurrence(Struct):
    host: str
    hostname: str
    username: str
    path: str
    detail: str
    kinds: list[str]


class Gap(Struct):
    status: str
    reason: str
    count: int
    hosts: int
    places: list[Occurrence]


class Host(Struct):
    host: str
    hostname: str
    team: str
    count: int
    risk_level: str
    blocked: int
    blocked_enabled: int
    gaps: list[str]
    """The reasons of its `constrained` coverage rows, and of those for unseen WSL distributions and containers."""
    version: str
    catalog_date: str
    old_catalog: bool
    last_seen: int | None
    silent: bool = False
    """Whether it has logged nothing in the last week of the logs."""


class Team(Struct):
    name: str
    """Empty for the hosts that name none."""
    hosts: int
    count: int
    critical: int
    high: int
    blocked_enabled: int
    new: int | None = None
    fixed: int | None = None
    still_open: int | None = None
    """These three need a history."""


class RareTool(Struct):
    key: str
    name: str
    kind: str
    risk_level: str
    hostnames: list[str]


class Day(Struct):
    """The items that were open at the end of a UTC day, each under its worst heading."""

    day: str
    hosts: int
    """Those that had reported by then."""
    critical: int
    high: int
    block: int


class Movement(Struct):
    """The items of one product that are open, or were, for one reason."""

    tone: str
    product: str
    name: str
    reason: str
    outcome: str
    """For what is fixed: `removed`, `switched off` or `changed`."""
    count: int
    hosts: int
    hostnames: list[str]
    first: str
    last: str
    """The earliest and the latest day on which one of them opened, or was fixed."""


class Moves(Struct):
    count: int
    groups: list[Movement]


class Progress(Struct):
    since: str
    until: str
    trend: list[Day]
    new: Moves
    fixed: Moves
    still_open: Moves
    out_of_sight: int
    """Items that were open when they were last seen, and of which the history has lost track."""


class Totals(Reach):
    products: int
    flagged: int
    blocked_enabled: int
    rare_tools: int
    samples: int
    """Fixtures, templates and plugins' sources below high risk, which the report otherwise leaves out."""
    hosts_with_gaps: int
    hosts_with_old_catalog: int
    silent_hosts: int


class Report(Struct, kw_only=True):
    format: str = FORMAT
    version: int = FORMAT_VERSION
    warning: str
    """Set when logs lack part of the inventory. Every count is then only a lower bound."""
    scope: Literal["host", "fleet"]
    title: str
    generated: str
    judged_by: Mapping[str, str]
    log_lines: Mapping[str, int] | None
    totals: Totals
    by_kind: dict[str, dict[str, int]]
    """Rows of each kind at each risk level."""
    by_risk: dict[str, int]
    by_verdict: dict[str, int]
    """Empty with no policy."""
    attention: list[Concern]
    access: list[Client]
    access_left_out: int
    """The rows of `ai_tools_access` that a large fleet's map had no room for."""
    rules: list[RuleEffect]
    products: list[Product]
    gaps: list[Gap]
    hosts: list[Host]
    teams: list[Team]
    """Empty if no host names one."""
    rare_tools: list[RareTool]
    progress: Progress | None
    """Only for a history."""
