"""The typed records that collectors produce, and the vocabulary they share."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

import msgspec

System = Literal["linux", "macos", "windows"]
Kind = Literal["mcp_server", "ide_plugins", "agents", "apps", "sockets", "agent_instruction", "browser_extension"]
Severity = Literal["low", "medium", "high", "critical"]
URGENT_LEVELS = ("critical", "high")
Layer = Literal["security", "privacy", "trust"]
Status = Literal["supported", "constrained", "unsupported"]
Reason = Literal[
    "permission_denied",
    "parse_error",
    "too_large",
    "too_deep",
    "not_regular_file",
    "unsafe_link",
    "limit_reached",
    "timeout",
    "offline",
    "not_scanned",
    "disabled",
    "internal_error",
]
PackageGap = Literal["", "not_fetched", "image", "bundled", "not_found", "incomplete"]
ResourceType = Literal[
    "files", "database", "source_control", "cloud", "messages", "browser", "web", "shell", "service", "unknown"
]
AccessLevel = Literal["read", "write", "execute", "unknown"]
Approval = Literal["asks", "auto", "unknown"]

SYSTEMS: tuple[System, ...] = get_args(System)
KINDS: tuple[Kind, ...] = get_args(Kind)
RISK_LEVELS: tuple[str, ...] = ("none", *get_args(Severity))

NOT_SEEN = "are not seen"
"""How the coverage row of a WSL distribution, a virtual machine or a container runtime ends, in old logs too."""

DetailValue = str | int | bool | None | Sequence[str] | Sequence[Mapping[str, str]]


class Account(NamedTuple):
    """Whom a row belongs to. `uid` is the SID on Windows."""

    uid: str
    name: str


MACHINE = Account("", "")


class Artifact(msgspec.Struct, gc=False):  # noqa: PLW1641
    """The file whose hash stands for an item. `digest` is filled in only when a query needs it."""

    path: str
    stamp: int
    digest: str = ""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Artifact) and self.stamp == other.stamp and self.path == other.path


class Finding(NamedTuple):
    """One observation about an item. The catalog's `findings` say what its name means and whether it is a flag."""

    name: str
    evidence: str
    path: str = ""
    """Empty means the record's own path."""
    line: int = 0
    severity: Severity | None = None
    """Replaces the catalog's severity, for findings that are not flags."""
    reference: str = ""
    excerpt: str = ""
    """Text quoted from a user's file. It follows the evidence, unless excerpts are switched off."""
    advisory: str = ""
    """The id of the advisory behind `known_malicious` or `known_vulnerable`."""
    more_advisories: tuple[str, ...] = ()
    """The others that `vulnerable_dependency` sums up."""
    advice: str = ""
    """Replaces the catalog's advice, to name a fixed version."""


class PackageRoot(msgspec.Struct, frozen=True, gc=False):
    """Where a tool's dependency tree starts. It holds no credential, and is never shown."""

    ecosystem: str = ""
    name: str = ""
    version: str = ""
    folder: str = ""
    """An npm package's folder or a Python environment. Where it is empty, the runner's cache is searched."""
    runner: str = ""
    specification: str = ""
    project: str = ""
    """The folder in which the tool starts."""
    program: str = ""
    """The program or script that runs: a path, or a command's name."""
    interpreter: str = ""
    """The path of the Python that runs the script, if the launch gives one."""


class PackageTree(msgspec.Struct, frozen=True, gc=False):
    """The packages that a tool is or depends on, in a form that takes little memory."""

    listing: str = ""
    """The members, as `analysis.dependencies` writes them."""
    paths: bytes = b""
    """Their paths, compressed."""
    gap: PackageGap = ""
    """Why there may be more beneath the tool than is listed."""

    @property
    def size(self) -> int:
        return self.listing.count(" ") + bool(self.listing)


class Legs(NamedTuple):
    """The three things that together let a stranger's text steal data. None is unknown."""

    private_data: bool | None = None
    untrusted_input: bool | None = None
    outbound: bool | None = None


class Access(NamedTuple):
    """Something that a client can reach through a server or an agent."""

    client: str
    via: Literal["mcp_server", "shell", "connector", "browser"]
    resource_type: ResourceType
    resource: str
    credential: str
    access: AccessLevel = "unknown"
    approval: Approval = "unknown"
    legs: Legs = Legs()
    project: str = ""
    """Empty for all projects that have no rows of their own."""
    account: Account | None = None
    """Set where the record is machine-wide, and this holds for one user."""
    is_sure: bool = True
    """False for a browser that counts only if an extension shows that it is paired."""


class Record(msgspec.Struct, kw_only=True, gc=False):
    """One real thing on a host. Records are cached: once a collector has yielded one, it is copied, never changed."""

    key: str
    """Tells the item from others of its kind and user. It holds no version and no secret, since it gives `id`."""
    name: str
    identifier: str
    source: str
    path: str = ""
    line: int = 0
    """Where its entry stands in that file, if the file lists several things."""
    category: str = ""
    product: str = ""
    version: str = ""
    purl: str = ""
    location: Literal["local", "remote"] = "local"
    endpoint: str = ""
    enabled: bool = True
    running: bool | None = None
    """None where the column does not apply to the kind; so too `pid` and `port`."""
    pid: int | None = None
    port: int | None = None
    confidence: int = 100
    evidence: tuple[str, ...] = ("catalog",)
    detail: Mapping[str, DetailValue] = {}
    findings: tuple[Finding, ...] = ()
    artifact: Artifact | None = None
    approves: tuple[str, ...] = ()
    """What a reviewer approves, already redacted and the same on every host. It gives `fingerprint`."""
    approves_artifact: bool = False
    """Whether the artifact's hash is part of the fingerprint: true for programs, false for shared config files."""
    code_path: str = ""
    """The folder or archive that `deep = 1` analyses."""
    package_roots: tuple[PackageRoot, ...] = ()
    """The scanner reads the dependency tree from these, if a query needs it."""
    access: tuple[Access, ...] = ()
    """Filled in only where `files.should_list_access()`."""
    owner: Account | None = None
    """Set only when the item's user is not the one being scanned, as for a process of an account with no home."""


class BrowserProfile(msgspec.Struct, kw_only=True):
    """A browser profile, or an installed browser that has none."""

    browser: str
    engine: str
    installed: bool
    path: str
    version: str = ""
    profile: str = ""
    profile_name: str = ""
    state: Literal["running", "idle", "unknown"] = "unknown"
    ai_extensions: int = 0
    detail: Mapping[str, DetailValue] = {}
    lock: str = ""
    """The file that the browser locks while the profile is open."""


class Contribution(msgspec.Struct):
    """What one user adds to a machine-wide record, such as their models for a shared Ollama. It gives no row.

    Findings may also be for a record of the same home, when they follow from records that came after it.
    """

    key: str
    """The key of the record."""
    detail: Mapping[str, Sequence[Mapping[str, str]]] = {}
    """Each list extends the record's list of the same name."""
    findings: tuple[Finding, ...] = ()
    access: tuple[Access, ...] = ()


Found = Record | BrowserProfile | Contribution


class Used(NamedTuple):
    """What a trace of use is about: a product, or one of its servers or skills."""

    product: str
    name: str = ""
    project: str = ""


class Activity(NamedTuple):
    last_used: str
    """A UTC day, or empty."""
    sessions: int | None
    signed_in: bool = False


class Problem(NamedTuple):
    """Something skipped, cut short or unreadable. `detail` never quotes a file."""

    reason: Reason
    path: str = ""
    detail: str = ""
    status: Status = "constrained"
