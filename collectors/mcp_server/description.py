"""All of a server's row that does not depend on where its entry stands. Pure."""

import functools
import hashlib
import re
from collections.abc import Callable, Iterator
from json.encoder import encode_basestring
from typing import NamedTuple

import msgspec

from collectors.analysis.addresses import url_host
from collectors.analysis.advisories import FetchedPackage
from collectors.analysis.launch import (
    Launch,
    carried_launch,
    every_launch,
    is_launcher,
    parse_launch,
    parse_line,
    program_name,
)
from collectors.analysis.secrets import (
    REDACTED,
    has_key_in_path,
    inspect_value,
    literal_part,
    mask_command,
    mask_url,
    mask_value,
    redact_url,
    with_defaults,
)
from collectors.catalog import Catalog
from collectors.catalog.mcp_packages import McpPackage
from collectors.mcp_server.bounds import trim
from collectors.mcp_server.bridges import Relay, relay_of
from collectors.mcp_server.entries import HELPER_KEYS, Server
from collectors.mcp_server.known import known_host, known_server
from collectors.mcp_server.places import Places
from collectors.mcp_server.reach import Reach, narrowed, reach_of
from collectors.mcp_server.review import (
    FieldFinding,
    MaskedEntry,
    RedactedEntry,
    download_findings,
    entry_findings,
    hide_secrets,
    is_cleartext,
    is_local,
)
from collectors.mcp_server.signatures import Signature, launch_signature, port_signature
from collectors.model import DetailValue

# Variables that change which code runs or where it comes from. They hold options, paths or URLs.
_STEERING_VARIABLE = re.compile(
    r"(?:NODE_(?:OPTIONS|PATH)|PYTHON(?:PATH|HOME)|(?:LD|DYLD)_\w+|BASH_ENV|JAVA_TOOL_OPTIONS|\w*_REGISTRY|\w*_INDEX(?:_URL)?)",
    re.IGNORECASE,
)
_STEERING_OPTION = re.compile(
    rf"(?<!\S)(?:--(?:registry|userconfig|node-options|find-links|[a-z-]*index[a-z-]*)\b|{_STEERING_VARIABLE.pattern}=)",
    re.IGNORECASE,
)

Resolved = tuple[tuple[Launch, str], ...]
"""Each launch with the package and version that one home gives it, and its program with the variables filled in."""


class ServerDescription(msgspec.Struct, frozen=True):
    launch: Launch
    product: str
    endpoint: str
    is_remote: bool
    name: str
    """For an entry that has none."""
    purl: str
    detail: dict[str, DetailValue]
    findings: tuple[FieldFinding, ...]
    signatures: tuple[Signature, ...]
    reach: Callable[[], Reach]


class _KnownLaunch(NamedTuple):
    launch: Launch
    known: McpPackage | None


class ReviewedServer:
    """Holds an entry, cut to its limits, with its secrets found and its command parsed. It holds those secrets."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.characters, self.is_trimmed = trim(server)
        self.shown = hide_secrets(server)
        launch = parse_launch(server.command, server.arguments) if server.command else None
        self._started = tuple(filter(None, (launch, launch and carried_launch(launch))))
        """What the command starts, and then what that is told to start."""
        self._helper = parse_line(server.headers_helper) if server.headers_helper else Launch()
        every = [
            each for root in (launch, self._helper.fetches and self._helper) if root for each in every_launch(root)
        ]
        self.is_trimmed |= any(each.is_too_deep for each in every)
        self._runs_several = len(every) > bool(launch)
        self.launches = (*self._started, *(each for each in every if each.package and each not in self._started))
        """Those, and then every other package that the entry fetches."""
        self.folder = server.folder and inspect_value("", server.folder).text
        self.programs = tuple(dict.fromkeys((*every, *every_launch(self._helper))))
        """All that the command and the headers helper start, whether or not it is a package."""
        settings = (*server.environment, *server.headers)
        values = [f"{name}={text}" for _, name, value in settings if (text := _approved_value(name, value))]
        self.has_private_values = not all(
            text.endswith(("=true", "=false")) or _STEERING_VARIABLE.fullmatch(text.partition("=")[0])
            for text in values
        )
        """Whether `approved_settings` holds more than may be kept."""
        values += map(mask_url, server.other_urls)
        self.approved_settings = "\0\0".join(map("\0".join, (self.shown.names, sorted(values), server.approved_tools)))

    def describe(self, catalog: Catalog, resolved: Resolved) -> ServerDescription:
        server, shown, started = self.server, self.shown, resolved[: len(self._started)]
        launches = [_KnownLaunch(launch, known_server(catalog, launch)) for launch, _ in started]
        launch, known = _reported(launches)
        relay = relay_of(launch, known) if known and known.bridge else Relay([], is_all_it_does=False)
        if keyed := [(f"the URL {redact_url(url)}", ("args",)) for url in relay.urls if has_key_in_path(url)]:
            shown = shown._replace(secrets=[*shown.secrets, *keyed])
        urls = list(dict.fromkeys(filter(None, map(redact_url, (*relay.urls, server.url, *server.other_urls)))))
        endpoint = urls[0] if urls and (relay.urls or server.transport != "stdio") else ""
        other_endpoints = [url for url in urls if url != endpoint]
        places = Places(server, launch, (*relay.urls, server.url, *server.other_urls, "")[0] if endpoint else "")
        known = known and narrowed(known, places)
        findings = [*entry_findings(server, shown, launch, known, endpoint), *self._more_findings(other_endpoints)]
        if endpoint:
            hosted = known_host(catalog, url_host(with_defaults(endpoint)))
            known = narrowed(hosted, places) if hosted else known
        signatures = [
            launch_signature(*each, shown, program) for each, (_, program) in zip(launches, started, strict=True)
        ]
        only_relays = relay.urls and relay.is_all_it_does and not _is_steered(server)
        runs_other_code = self._runs_several or (bool(server.command) and not only_relays)
        return ServerDescription(
            launch=launch,
            product=known.product if known else "",
            endpoint=endpoint,
            is_remote=bool(endpoint) and not all(map(is_local, urls)),
            name=launch.package or program_name(shown.command) or url_host(endpoint),
            purl=launch.purl,
            detail={
                **_detail(server, shown, launch, known),
                "other_endpoints": other_endpoints,
                "other_packages": _other_packages(launch, resolved),
                "partly_judged": self.is_trimmed or None,
                "runs_other_code": (endpoint and runs_other_code) or None,
            },
            findings=tuple(findings),
            signatures=tuple(signatures or [port_signature(endpoint)]),
            reach=functools.partial(reach_of, server, shown, places, known),
        )

    def _more_findings(self, other_endpoints: list[str]) -> Iterator[FieldFinding]:
        for url in filter(is_cleartext, other_endpoints):
            yield FieldFinding("cleartext_endpoint", f"{url} is not encrypted", ("url" if self.server.url else "args",))
        if self._helper.fetches:
            for name, evidence, _ in download_findings(self._helper):
                yield FieldFinding(name, f"in the headers helper, {evidence}", HELPER_KEYS[:1])


def _is_steered(server: Server) -> bool:
    """Tells whether the entry loads code into its package, or says where that comes from."""
    has_variable = any(_STEERING_VARIABLE.fullmatch(name) for _, name, _ in server.environment)
    return has_variable or any(map(_STEERING_OPTION.search, (server.command, *server.arguments)))


def _other_packages(reported: Launch, resolved: Resolved) -> list[dict[str, str]]:
    launches = (launch for launch, _ in resolved if launch.package and launch is not reported)
    others = dict.fromkeys(map(FetchedPackage.of, launches))
    return [each.as_detail() for each in others if each != FetchedPackage.of(reported)]


def _reported(launches: list[_KnownLaunch]) -> _KnownLaunch:
    """The row names the server behind a bridge or wrapper, but never in place of a package that we do not know."""
    if len(launches) < 2:
        return launches[0] if launches else _KnownLaunch(Launch(), None)
    (outer, outer_known), (inner, inner_known) = launches
    only_carries = (outer_known and outer_known.bridge) or not outer.package or is_launcher(outer.package)
    launch, known = (inner, inner_known) if only_carries else (outer, outer_known or inner_known)
    pinned = inner.pinned and (outer.pinned or not outer.fetches)
    return _KnownLaunch(launch._replace(fetches=True, pinned=pinned, runner=launch.runner or inner.runner), known)


def _detail(server: Server, shown: RedactedEntry, launch: Launch, known: McpPackage | None) -> dict[str, DetailValue]:
    return {
        "transport": server.transport,
        "command": shown.command,
        "args": shown.arguments,
        "env_keys": shown.names,
        "env_file": server.env_file and inspect_value("", server.env_file).text,
        "headers_helper": shown.headers_helper,
        "enabled": server.enabled,
        "runner": launch.runner,
        "requested_version": launch.requested_version if launch.package and launch.fetches else "",
        "capabilities": ",".join(sorted(known.capabilities)) if known else "",
        "launch_hash": _launch_hash(shown.masked or shown),
    }


def _launch_hash(shown: RedactedEntry | MaskedEntry) -> str:
    """It must equal Fleet's hash, so the arguments are written as Go writes JSON."""
    if not (shown.command or shown.arguments or shown.url):
        return ""
    arguments = f"[{','.join(map(encode_basestring, shown.arguments))}]" if shown.arguments else ""
    arguments = arguments.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026")
    return hashlib.sha256(f"{shown.command}\0{arguments}\0{shown.url}".encode(errors="replace")).hexdigest()


def _approved_value(name: str, value: str) -> str:
    """Returns what the value of a variable or header adds to a fingerprint: all of it but secrets and stand-ins."""
    if _STEERING_VARIABLE.fullmatch(name):
        return mask_command(value)
    if value.lower() in ("true", "false"):
        return value.lower()
    masked = mask_value(name, value)
    return masked if literal_part(masked) not in ("", REDACTED) else ""
