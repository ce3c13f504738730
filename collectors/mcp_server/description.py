"""All of a server's row that does not depend on where its entry stands. Pure."""

import hashlib
import marshal
import re
from json.encoder import encode_basestring
from typing import NamedTuple

import msgspec

from collectors.analysis.addresses import url_host
from collectors.analysis.launch import Launch, carried_launch, is_launcher, parse_launch, program_name
from collectors.analysis.secrets import has_key_in_path, inspect_value, redact_command, redact_url, with_defaults
from collectors.catalog import Catalog
from collectors.catalog.mcp_packages import McpPackage
from collectors.mcp_server.bounds import trim
from collectors.mcp_server.clues import Clue, launch_clue, port_clue
from collectors.mcp_server.entries import Server, read_server
from collectors.mcp_server.known import bridged_url, known_host, known_server
from collectors.mcp_server.review import Remark, Shown, entry_remarks, hide_secrets, is_local
from collectors.model import DetailValue

MAX_SHARED_ENTRIES = 256
MAX_SHARED_ENTRY_BYTES = 2048
MAX_DESCRIPTIONS = 8
_MARSHAL_VERSION = 2
"""Later ones write equal values in several ways."""

# Variables that change which code runs or where it comes from.
_STEERING_VARIABLE = re.compile(
    r"(?:NODE_(?:OPTIONS|PATH)|PYTHON(?:PATH|HOME)|(?:LD|DYLD)_\w+|BASH_ENV|JAVA_TOOL_OPTIONS|\w*_REGISTRY|\w*_INDEX(?:_URL)?)",
    re.IGNORECASE,
)

Resolved = tuple[tuple[Launch, str], ...]
"""Each launch with the package and version that one home gives it, and its program with the variables filled in."""


class Description(msgspec.Struct, frozen=True):
    launch: Launch
    product: str
    endpoint: str
    is_remote: bool
    name: str
    """For an entry that has none."""
    purl: str
    detail: dict[str, DetailValue]
    remarks: tuple[Remark, ...]
    clues: tuple[Clue, ...]


class _Started(NamedTuple):
    launch: Launch
    known: McpPackage | None


class ReviewedServer:
    """An entry, cut to its limits, with its secrets found and its command parsed. It holds those secrets."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.characters, self.is_trimmed = trim(server)
        self.shown = hide_secrets(server)
        launch = parse_launch(server.command, server.arguments) if server.command else None
        self.launches = tuple(filter(None, (launch, launch and carried_launch(launch))))
        """What the command starts, and then what that is told to start."""
        self.folder = server.folder and inspect_value("", server.folder).text
        steering = [f"{name}={text}" for _, name, value in server.environment if (text := _steering(name, value))]
        self.approved_settings = "\0\0".join(
            map("\0".join, (self.shown.names, sorted(steering), server.approved_tools))
        )
        self._descriptions: dict[Resolved, Description] = {}

    def describe(self, catalog: Catalog, resolved: Resolved) -> Description:
        description = self._descriptions.get(resolved)
        if not description:
            description = _describe(catalog, self.server, self.shown, resolved)
            if len(self._descriptions) < MAX_DESCRIPTIONS:
                self._descriptions[resolved] = description
        return description


class Reviews:
    """One entry recurs across clients, projects and users. Since entries hold secrets, this lives for one scan only."""

    def __init__(self) -> None:
        self._by_content: dict[bytes, ReviewedServer] = {}

    def of(self, entry: object, name_suffices: bool) -> ReviewedServer | None:
        """None if the entry gives no row. It is then not judged, since no file's limit would count that work."""
        try:
            content = marshal.dumps(entry, _MARSHAL_VERSION)  # type: ignore[arg-type]
        except ValueError:
            content = b""  # TOML and YAML have dates.
        known = self._by_content.get(content)
        server = known.server if known else read_server(entry)
        if not server or not (server.command or server.url or name_suffices):
            return None
        if known:
            return known
        reviewed = ReviewedServer(server)
        if 0 < len(content) <= MAX_SHARED_ENTRY_BYTES and len(self._by_content) < MAX_SHARED_ENTRIES:
            self._by_content[content] = reviewed
        return reviewed


def _describe(catalog: Catalog, server: Server, shown: Shown, resolved: Resolved) -> Description:
    endpoint = shown.url if server.transport != "stdio" else ""
    launches = [_Started(launch, known_server(catalog, launch)) for launch, _ in resolved]
    clues = [launch_clue(*started, shown, program) for started, (_, program) in zip(launches, resolved, strict=True)]
    clues = clues or [port_clue(endpoint)]
    launch, known = _reported(launches)
    if known and known.bridge:
        url = bridged_url(launch)
        endpoint = redact_url(url)
        if has_key_in_path(url):
            shown = shown._replace(secrets=[*shown.secrets, (f"the URL {endpoint}", ("args",))])
    remarks = tuple(entry_remarks(server, shown, launch, known, endpoint))
    if endpoint:
        known = known_host(catalog, url_host(with_defaults(endpoint))) or known
    return Description(
        launch=launch,
        product=known.product if known else "",
        endpoint=endpoint,
        is_remote=bool(endpoint) and not is_local(endpoint),
        name=launch.package or program_name(shown.command) or url_host(endpoint),
        purl=launch.purl,
        detail=_detail(server, shown, launch, known),
        remarks=remarks,
        clues=tuple(clues),
    )


def _reported(launches: list[_Started]) -> _Started:
    """The row names the server behind a bridge or wrapper, but never in place of a package that we do not know."""
    if len(launches) < 2:
        return launches[0] if launches else _Started(Launch(), None)
    (outer, outer_known), (inner, inner_known) = launches
    only_carries = (outer_known and outer_known.bridge) or not outer.package or is_launcher(outer.package)
    launch, known = (inner, inner_known) if only_carries else (outer, outer_known or inner_known)
    pinned = inner.pinned and (outer.pinned or not outer.fetches)
    return _Started(launch._replace(fetches=True, pinned=pinned, runner=launch.runner or inner.runner), known)


def _detail(server: Server, shown: Shown, launch: Launch, known: McpPackage | None) -> dict[str, DetailValue]:
    return {
        "transport": server.transport,
        "command": shown.command,
        "args": shown.arguments,
        "env_keys": shown.names,
        "env_file": server.env_file and inspect_value("", server.env_file).text,
        "headers_helper": shown.headers_helper,
        "enabled": server.enabled,
        "runner": launch.runner,
        "capabilities": ",".join(sorted(known.capabilities)) if known else "",
        "launch_hash": _launch_hash(shown),
    }


def _launch_hash(shown: Shown) -> str:
    """As Fleet's, so the arguments are written as Go writes JSON."""
    if not (shown.command or shown.arguments or shown.url):
        return ""
    arguments = f"[{','.join(map(encode_basestring, shown.arguments))}]" if shown.arguments else ""
    arguments = arguments.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026")
    return hashlib.sha256(f"{shown.command}\0{arguments}\0{shown.url}".encode(errors="replace")).hexdigest()


def _steering(name: str, value: str) -> str:
    """The part of a variable's value that decides what runs, what it may do or where it connects. Never a secret."""
    if _STEERING_VARIABLE.fullmatch(name):
        return redact_command(value)
    if "://" in value:
        return url_host(redact_url(with_defaults(value)))
    return value.lower() if value.lower() in ("true", "false") else ""
