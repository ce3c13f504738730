"""What one server reaches, with which powers and which credential, by its entry and the catalog. Pure."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from collectors.analysis.powers import WRITING, Powers
from collectors.analysis.secrets import has_key_in_path, inspect_value, redact_url, with_defaults
from collectors.analysis.secrets.urls import URL_START, split_url
from collectors.analysis.secrets.values import name_kind
from collectors.catalog.mcp_packages import McpPackage
from collectors.mcp_server.entries import Server
from collectors.mcp_server.places import Places, options_in
from collectors.mcp_server.review import shown_name
from collectors.model import ResourceType

_WRITING_CAPABILITIES = ("fs-write", "infra-control", "repo-write", "shell-exec")
_DATABASE_URL = re.compile(r"(?:jdbc:)?(?:postgres|mysql|mariadb|mongodb|redis|sqlserver|mssql)[\w+]*://", re.I)
_PATH = re.compile(r"[.~]$|(?:~|\.{0,2}|[A-Za-z]:|\$\{[\w:]+\}|\$\w+|%\w+%)[/\\]")
_FILE_URL = re.compile(r"(?:sqlite|duckdb|file)://+(/[^?#]*+)")
_HOST = re.compile(r"(?:(?:[\w.-]|\$\{[\w:]+\}|\[[0-9a-fA-F:]+\])++(?::(?:\d{1,5}|\$\{[\w:]+\}))?(?:,|$))++")
_PAIR_KEYS = (("host", "server", "data source"), ("port",), ("dbname", "database", "initial catalog"))
_PASSWORD_PAIR = re.compile(r"\b(?:password|pwd)\s*=\s*[^\s;&]", re.IGNORECASE)
_QUOTED = re.compile(r"'[^']*+'?|\"[^\"]*+\"?|(?<==)\{[^}]*+\}?")
_OTHER_HOST = re.compile(r"^postgres\S*[?&]host(?:addr)?=")
"""In PostgreSQL's URLs, this wins over the host before the path."""


class Reach(NamedTuple):
    resource_type: ResourceType
    resources: dict[str, Powers]
    """By the resource's name, which is empty where the entry does not give it."""
    credential: str
    known: McpPackage | None
    """None where we do not know what its tools do."""
    is_remote: bool = False

    @property
    def read_only_switches(self) -> list[str]:
        """Those that would work for this entry, in words."""
        switches = self.known.read_only if self.known else ()
        fitting = (each for each in switches if (each[0] in "/?" or each[-1] == ":") == self.is_remote)
        return [f"the header {each[:-1]}" if each[-1] == ":" else each for each in fitting]

    @property
    def powers(self) -> Powers:
        return frozenset().union(*self.resources.values())


def powers_of(known: McpPackage, places: Places) -> Powers:
    """A switch whose value cannot be read widens, and does not narrow."""
    powers = set(known.can)
    for switch, added in known.adds.items():
        powers.update(added if places.is_on(switch, if_unclear=True) else ())
    for switch, removed in known.removes.items():
        powers.difference_update(removed if places.is_on(switch, if_unclear=False) else ())
    return frozenset(powers - WRITING if _is_read_only(known, places) else powers)


def narrowed(known: McpPackage, places: Places) -> McpPackage:
    """Returns the catalog's entry without the capabilities that a read-only switch takes away."""
    if not (known.read_only or places.is_container) or not _is_read_only(known, places):
        return known
    return replace(known, capabilities=tuple(each for each in known.capabilities if each not in _WRITING_CAPABILITIES))


def reach_of(server: Server, holds_secret: bool, places: Places, known: McpPackage | None) -> Reach:
    credential = next(_credentials(server, holds_secret, places), "")
    if not known or known.reaches == "unknown":
        values = (*places.variables.values(), *places.words)
        databases = (_address(value, with_path=True) for value in values if _DATABASE_URL.match(value))
        name = _address(places.url, with_path=False) if places.url else next(databases, "")
        return Reach("unknown", {name: frozenset()}, credential, None)
    if known.reaches == "nothing":
        return Reach("unknown", {}, "", known)
    powers = powers_of(known, places)
    if known.reaches in ("files", "source_control") and (mounts := places.mounts):
        resources = {_path(path): powers - WRITING if is_read_only else powers for path, is_read_only in mounts.items()}
    else:
        resources = dict.fromkeys(_resources(known, places), powers)
    # A hosted service gives no private data to a stranger, so the client has signed in by itself.
    usual = "sign-in kept by the client" if places.url and "private" in powers else known.signs_in
    return Reach(known.reaches, resources, credential or usual, known, bool(places.url))


def resource_names(server: Server, reach: Reach) -> list[str]:
    """Returns what it reaches. A sort in brackets stands for what has no name, or may have another."""
    names = [name or f"({reach.resource_type})" for name in reach.resources] or ["(nothing)"]
    values = (server.url, *server.arguments, *(value for _, _, value in server.environment))
    is_default = any((plain := with_defaults(each)) != each and _names_any(plain, reach) for each in values)
    # A program that we do not know may reach more than the database that it is given.
    if is_default or not (reach.known or server.url) or any(map(_OTHER_HOST.search, values)):
        names.append("(unknown)")
    return list(dict.fromkeys(names))


def _names_any(value: str, reach: Reach) -> bool:
    return any(part in value for name in reach.resources for part in re.split("[:,/]", name) if part)


def _is_read_only(known: McpPackage, places: Places) -> bool:
    if known.reaches == "files" and places.mounts:
        return all(places.mounts.values())
    return any(places.is_on(switch, if_unclear=False) for switch in known.read_only)


def _resources(known: McpPackage, places: Places) -> list[str]:
    for place in known.resource:
        if names := [name for value in places.values(place) if (name := _resource(known, place, value))]:
            return names
    host, port, database = [_plain(next(iter(places.values(each)), "")) for each in known.resource_parts] or [""] * 3
    if host:
        return [_joined(_address(host, with_path=False), port, database)]
    is_named = any(places.values(place) for place in known.resource if place != "*")
    default = "" if is_named else known.default_resource
    return [default or _address(places.url, with_path=False)]


def _resource(known: McpPackage, place: str, written: str) -> str:
    value, is_database = with_defaults(written).strip(), known.reaches == "database"
    if found := _FILE_URL.match(value):
        return _path(found[1])
    if URL_START.match(value):
        return _address(value, with_path=is_database)
    if is_database and "=" in value:
        return _from_pairs(value)
    if known.reaches == "files" or _PATH.match(value):
        return _path(value)
    name = "" if place == "*" or "$" in value else _plain(value)
    # An option may name one project of a hosted service.
    return f"{known.default_resource}/{name}" if name and is_database and known.default_resource else name


def _from_pairs(text: str) -> str:
    """Reads a connection string such as `host=h dbname=d` or `Server=h,1433;Database=d`."""
    text = _QUOTED.sub("", text)
    parts = (part.partition("=") for part in reversed(text.split(";" if ";" in text else None)))
    pairs = {key.strip().lower(): value for key, _, value in parts}
    host, port, database = (next((_plain(pairs[key]) for key in keys if key in pairs), "") for keys in _PAIR_KEYS)
    return _joined(host.removeprefix("tcp:").replace(",", ":"), port, database) if host else ""


def _address(url: str, with_path: bool) -> str:
    """Returns `host[:port]`, or `host[:port]/database`. It is taken from the redacted URL."""
    _, _, host, path, _ = split_url(redact_url(url)) if "://" in url else ("", "", _plain(url), "", "")
    if not _HOST.fullmatch(host[:2000]):
        return ""
    return _joined(host, "", _plain(path.strip("/")) if with_path else "")


def _joined(host: str, port: str, database: str) -> str:
    address = f"{host}:{port}" if port.isdecimal() and ":" not in host else host
    return f"{address}/{database}" if host and database else address


def _plain(value: str) -> str:
    """Returns the value if it is one harmless word, and otherwise nothing."""
    value = with_defaults(value).strip()
    text = redact_url(value) if "://" in value else value
    is_word = re.fullmatch(r"[\w.,:/${}\[\]@-]{1,255}", text) and ("://" in text or "@" not in text)
    return text if is_word and ("://" in text or inspect_value("", text).text == text) else ""


def _path(value: str) -> str:
    return inspect_value("", value).text


def _credentials(server: Server, holds_secret: bool, places: Places) -> Iterator[str]:
    """Yields the sort and place of each, whether the entry holds its value or refers to it."""
    if places.url and (_has_password(places.url) or split_url(places.url)[1] or has_key_in_path(places.url)):
        yield f"{'password' if _has_password(places.url) else 'token'} in the URL"
    for where, pairs in (
        ("header", places.headers),
        ("URL parameter", places.parameters),
        ("variable", places.variables.items()),
        ("option", [(name, value) for name, value in options_in(places.words) if name.startswith("--")]),
        ("setting", [(name, value) for _, name, value in server.other_settings]),
    ):
        for name, value in pairs:
            kind = "password" if _has_password(value) else name_kind(name) if value else ""
            if kind in ("password", "token") or (kind == "weak" and inspect_value(name, value).is_credential):
                yield f"{'password' if kind == 'password' else 'token'} in the {where} {shown_name(name)}"
    if any(map(_has_password, places.words)):
        yield "password in an argument"
    if holds_secret:
        yield "token in the entry"
    for name in server.variable_names:
        if (kind := name_kind(name)) in ("password", "token"):
            yield f"{kind} in the variable {shown_name(name)}"
    if server.headers_helper:
        yield "token from the headers helper"


def _has_password(written: str) -> bool:
    value = with_defaults(written)
    is_in_url = "@" in value and URL_START.match(value) and split_url(value)[1][:-1].partition(":")[2]
    return bool(is_in_url or ("=" in value and _PASSWORD_PAIR.search(value)))
