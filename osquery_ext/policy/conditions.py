"""The keys of a rule's `match`: what each reads from a row, and how it is compared."""

import fnmatch
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple
from urllib.parse import unquote

from collectors.analysis.addresses import url_host
from collectors.analysis.secrets import with_defaults
from collectors.analysis.versions import parse_range, scheme_of
from collectors.lazy import lazy
from osquery_ext.policy.detail import Detail, read_detail, read_scope
from osquery_ext.policy.resources import NOTHING, covers, is_unsure, plain_resources, slashed, touches

Row = Mapping[str, str]
Condition = Callable[["Facts"], bool]


class MatchKey(NamedTuple):
    comparison: Literal["glob", "exact", "range"]
    columns: tuple[str, ...]
    description: str


MATCH_KEYS = {
    "kind": MatchKey("glob", ("kind",), "The row's kind."),
    "category": MatchKey("glob", ("category",), "The row's category."),
    "product": MatchKey("glob", ("product",), "The catalog's key for the product."),
    "name": MatchKey("glob", ("name",), "The row's name, which its user may have chosen."),
    "identifier": MatchKey("glob", ("identifier",), "An extension's id, a command's name or a server's name."),
    "source": MatchKey("glob", ("source",), "The client, editor, browser or install method."),
    "username": MatchKey("glob", ("username",), 'The user; "" for machine-wide rows.'),
    "environment": MatchKey("glob", ("environment",), '`container:NAME`; "" for the host itself.'),
    "host": MatchKey("glob", ("host", "hostname"), "The host's name, with or without its domain, or its id in logs."),
    "team": MatchKey("glob", ("team",), "The host's team, from a log decoration or the settings."),
    "path": MatchKey("glob", ("path",), "The row's path. `*` crosses folders."),
    "purl": MatchKey("glob", ("purl",), "The package URL, with or without its version."),
    "endpoint_host": MatchKey("glob", ("endpoint",), "The host or address in `endpoint`, without its port."),
    "sha256": MatchKey("exact", ("sha256",), "The hash of the row's file."),
    "fingerprint": MatchKey("exact", ("fingerprint",), "The hash of what a reviewer approves."),
    "risk_flag": MatchKey("exact", ("risk_flags",), "One of the row's flags."),
    "finding": MatchKey("exact", ("marks",), "One of its findings that is not accepted."),
    "risk_level": MatchKey("exact", ("risk_level",), "This very level: list each level that is meant."),
    "autonomy": MatchKey("exact", ("detail",), "What an agent does without asking."),
    "account": MatchKey("exact", ("detail",), "Whose account an agent is signed in to."),
    "scope": MatchKey("glob", ("detail",), "Where it is set up: `detail.scope`."),
    "capability": MatchKey("exact", ("detail",), "Something that a known server can do. To allow, list all."),
    "resource": MatchKey("glob", ("detail",), "A folder, host or database that a server reaches. To allow, list all."),
    "version": MatchKey("range", ("version", "purl"), "A range. An unknown version never matches."),
}
"""Cheapest first, which is the order in which a rule's keys are tried."""

MANY_VALUED_KEYS = frozenset({"capability", "resource"})
DOUBTFUL_KEYS = frozenset({"host", "team", "finding", "scope", "capability", "resource"})
"""A row may have a value for these that we do not know."""

HASH_PATTERN = "[0-9a-fA-F]{64}"

_GLOB_CHARACTERS = re.compile(r"[*?[]")
_VARIABLE_IN_AUTHORITY = re.compile(r"(?:[^/$%{]*+//)?[^/?#$%{]*+[$%{]")
_ABSOLUTE = re.compile(r"/|[a-z]:/")
KINDS_WITH_SCOPE = ("mcp_server", "ide_plugins", "apps", "agent_instruction", "browser_extension")
PURL_VERSION = re.compile(r"(?<!/)@[^/?#]*+")


class Facts(dict[str, Sequence[str]]):
    """A row's lower-case values for each match key, worked out when a rule first asks."""

    def __init__(self, row: Row) -> None:
        self.row = row

    @lazy
    def detail(self) -> Detail:
        return read_detail(self.row.get("kind", ""), self.row.get("detail", ""))

    @lazy
    def others(self) -> list["Facts"]:
        """The row as it would read for each of its other packages and endpoints."""
        packages = [{"purl": each.purl, "version": each.version, "endpoint": ""} for each in self.detail.packages]
        endpoints = [{"purl": "", "version": "", "endpoint": url} for url in self.detail.endpoints]
        return [Facts({**self.row, **changed}) for changed in (*packages, *endpoints)]

    def is_unknown(self, key: str) -> bool:
        """Whether the row may have another value for the key than those that it shows."""
        kind = self.row.get("kind")
        match key:
            case "host" | "team":
                return not any(self[key])
            case "finding":
                return "marks" not in self.row
            case "scope":
                return kind in KINDS_WITH_SCOPE and not any(self[key])
            case "capability" if kind == "mcp_server":
                return self.detail.may_do_more or not (self[key] or NOTHING in self.detail.reached)
            case "resource" if kind == "mcp_server":
                return self.detail.may_do_more or not self[key] or any(map(is_unsure, self[key]))
        return False

    def __missing__(self, key: str) -> Sequence[str]:
        value = self.row.get(MATCH_KEYS[key].columns[0], "")
        match key:
            case "risk_flag" | "finding":
                values = [mark.partition(":")[0] for mark in value.split(",") if mark]
            case "capability":
                values = [each for each in self.detail.capabilities.split(",") if each]
            case "resource":
                values = [each for written in self.detail.reached for each in plain_resources(written)]
            case "host":
                names = [name.lower() for name in (value, self.row.get("hostname", "")) if name]
                values = [*names, *(name.partition(".")[0] for name in names)]
            case "team":
                values = [value.lower()] if value else []
            case "path":
                # A repository's paths are relative, and `*/.mcp.json` must hold at its top too.
                path = slashed(value)
                values = [path] if not path or _ABSOLUTE.match(path) else [path, f"./{path}"]
            case "endpoint_host":
                value = with_defaults(value)
                values = [url_host(value if "://" in value else f"tcp://{value}")]
            case "purl":
                # A rule for an extension holds in every registry unless it names one. An image's is part of its name.
                forms = {value, value.partition("?")[0] if value.startswith("pkg:vscode-extension/") else value}
                values = [unquote(purl).lower() for form in forms for purl in (form, PURL_VERSION.sub("", form))]
            case "scope":
                values = [read_scope(value).lower()]
            case "autonomy" | "account":
                values = [getattr(self.detail, key).lower()]
            case _:
                values = [value.lower()]
        self[key] = values
        return values


def condition(key: str, patterns: Sequence[str]) -> Condition:
    """Raises ValueError for a bad version range."""
    if MATCH_KEYS[key].comparison == "range":
        ranges = [parse_range(pattern) for pattern in patterns]
        return lambda facts: any(
            versions.contains(facts.row.get("version", ""), scheme_of(facts.row.get("purl", ""))) for versions in ranges
        )
    exact = frozenset(normal_pattern(key, pattern) for pattern in patterns)
    if key == "resource":
        return lambda facts: any(touches(pattern, resource) for resource in facts[key] for pattern in exact)
    if MATCH_KEYS[key].comparison == "exact":
        # A row whose file could not be hashed must not be approved by an empty hash.
        exact -= {""}
    elif globs := sorted(filter(is_glob, exact)):
        matches = re.compile("|".join(map(fnmatch.translate, globs))).match
        # `*` does not match an empty value: `endpoint_host: "*"` means any host, not none.
        return lambda facts: any(value in exact or (value and matches(value)) for value in facts[key])
    return lambda facts: not exact.isdisjoint(facts[key])


def allowing_condition(key: str, patterns: Sequence[str]) -> Condition:
    """To be allowed by a key with many values, a row must have some, and none that is not listed or not known."""
    if key not in MANY_VALUED_KEYS:
        return condition(key, patterns)
    listed = frozenset(normal_pattern(key, pattern) for pattern in patterns)

    def is_listed(value: str) -> bool:
        return value in listed or (key == "resource" and any(covers(pattern, value) for pattern in listed))

    return lambda facts: bool(facts[key]) and all(map(is_listed, facts[key])) and not facts.is_unknown(key)


def normal_pattern(key: str, pattern: str) -> str:
    if key in ("path", "resource"):
        return slashed(pattern)
    return (unquote(pattern) if key == "purl" else pattern).lower()


def is_glob(pattern: str) -> bool:
    return bool(_GLOB_CHARACTERS.search(pattern))


def literal(value: str) -> str:
    """The pattern that matches this value alone."""
    return _GLOB_CHARACTERS.sub(r"[\g<0>]", value)


def has_variable_host(facts: Facts) -> bool:
    """`https://${H}.corp.example` leads wherever its user's `H` says: that may hold a `/`."""
    return bool(_VARIABLE_IN_AUTHORITY.match(facts.row.get("endpoint", "")))
