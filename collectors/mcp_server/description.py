"""Says which package or endpoint a server is, and gives the `detail` and findings that follow from its entry. Pure."""

from collections.abc import Callable, Iterator, Sequence

from collectors.analysis.addresses import url_host
from collectors.analysis.advisories import FetchedPackage
from collectors.analysis.launch import Launch, is_launcher
from collectors.analysis.secrets import REDACTED, has_key_in_path, inspect_value, redact_url, with_defaults
from collectors.catalog import Catalog
from collectors.catalog.mcp_packages import McpPackage
from collectors.mcp_server.bridges import Relay, relay_of
from collectors.mcp_server.entries import HELPER_KEYS
from collectors.mcp_server.hashes import is_steered, launch_hash
from collectors.mcp_server.known import known_host, known_server
from collectors.mcp_server.places import Places
from collectors.mcp_server.reach import Reach, narrowed, reach_of
from collectors.mcp_server.review import (
    MAX_SECRET_FINDINGS,
    Field,
    ReviewedServer,
    download_findings,
    is_local,
    shown_name,
)
from collectors.model import DetailValue, Finding

MAX_LISTED = 5

_CAPABILITY_FLAGS = {"shell-exec": ("mcp_shell_exec", "runs commands"), "fs-write": ("mcp_fs_write", "writes files")}


class Description:
    """Describes one server. `resolved` has its launches, each with the package and version that this home gives it."""

    def __init__(self, catalog: Catalog, reviewed: ReviewedServer, resolved: Sequence[Launch]) -> None:
        server = reviewed.server
        self._reviewed, self._resolved = reviewed, resolved
        self.launch, known = _reported(catalog, resolved[: len(reviewed.started)])
        self._relay = relay = (
            relay_of(self.launch, known) if known and known.bridge else Relay([], is_all_it_does=False)
        )
        keyed = [(f"the URL {redact_url(url)}", ("args",)) for url in relay.urls if has_key_in_path(url)]
        self._secrets = [*reviewed.secrets, *keyed]
        written = (*relay.urls, server.url, *server.other_urls)
        self._urls = list(dict.fromkeys(filter(None, map(redact_url, written))))
        self.endpoint = self._urls[0] if self._urls and (relay.urls or server.transport != "stdio") else ""
        self.is_remote = bool(self.endpoint) and not all(map(is_local, self._urls))
        self._places = Places(server, self.launch, written[0] if self.endpoint else "")
        self._known_package = known and narrowed(known, self._places)
        hosted = known_host(catalog, url_host(with_defaults(self.endpoint))) if self.endpoint else None
        self.known = narrowed(hosted, self._places) if hosted else self._known_package

    def reach(self) -> Reach:
        holds_secret = bool(self._secrets) or REDACTED in self._reviewed.shown.url
        return reach_of(self._reviewed.server, holds_secret, self._places, self.known)

    def detail(self) -> dict[str, DetailValue]:
        reviewed, server, launch = self._reviewed, self._reviewed.server, self.launch
        only_relays = self._relay.urls and self._relay.is_all_it_does and not is_steered(server)
        runs_other_code = reviewed.runs_several or (bool(server.command) and not only_relays)
        return {
            "transport": server.transport,
            "command": reviewed.shown.command,
            "args": reviewed.shown.arguments,
            "env_keys": reviewed.names,
            "env_file": server.env_file and inspect_value("", server.env_file).text,
            "headers_helper": reviewed.shown.headers_helper,
            "enabled": server.enabled,
            "runner": launch.runner,
            "requested_version": launch.requested_version if launch.package and launch.fetches else "",
            "capabilities": ",".join(sorted(self.known.capabilities)) if self.known else "",
            "launch_hash": launch_hash(reviewed.masked),
            "other_endpoints": [url for url in self._urls if url != self.endpoint],
            "other_packages": _other_packages(launch, self._resolved),
            "partly_judged": reviewed.is_trimmed or None,
            "runs_other_code": (self.endpoint and runs_other_code) or None,
        }

    def findings(self, line_of: Callable[[Field], int]) -> Iterator[Finding]:
        server, helper, known = self._reviewed.server, self._reviewed.helper, self._known_package
        if self.launch.fetches:
            yield from download_findings(self.launch, line_of(("command",)))
        for capability in known.capabilities if known else ():
            if known and capability in _CAPABILITY_FLAGS:
                flag, action = _CAPABILITY_FLAGS[capability]
                yield Finding(flag, f"{self.launch.package or known.product} {action}", line=line_of(("command",)))
        if server.approved_tools:
            evidence = f"`{server.approval_key}` approves {_listed(server.approved_tools)}"
            yield Finding("mcp_auto_approve", evidence, line=line_of((server.approval_key,)))
        for words, field in self._secrets[:MAX_SECRET_FINDINGS]:
            yield Finding("plaintext_secret", f"a credential is in {words}", line=line_of(field))
        for url in filter(_is_cleartext, self._urls):
            line = line_of(("url" if server.url else "args",))
            yield Finding("cleartext_endpoint", f"{url} is not encrypted", line=line)
        for finding in download_findings(helper, line_of(HELPER_KEYS[:1])) if helper.fetches else ():
            yield finding._replace(evidence=f"in the headers helper, {finding.evidence}")


def _reported(catalog: Catalog, started: Sequence[Launch]) -> tuple[Launch, McpPackage | None]:
    """The row names the server behind a bridge or wrapper, but never in place of a package that we do not know."""
    launches = [(launch, known_server(catalog, launch)) for launch in started]
    if len(launches) < 2:
        return launches[0] if launches else (Launch(), None)
    (outer, outer_known), (inner, inner_known) = launches
    only_carries = (outer_known and outer_known.bridge) or not outer.package or is_launcher(outer.package)
    launch, known = (inner, inner_known) if only_carries else (outer, outer_known or inner_known)
    pinned = inner.pinned and (outer.pinned or not outer.fetches)
    return launch._replace(fetches=True, pinned=pinned, runner=launch.runner or inner.runner), known


def _other_packages(reported: Launch, resolved: Sequence[Launch]) -> list[dict[str, str]]:
    launches = (launch for launch in resolved if launch.package and launch is not reported)
    others = dict.fromkeys(map(FetchedPackage.of, launches))
    return [each.as_detail() for each in others if each != FetchedPackage.of(reported)]


def _is_cleartext(endpoint: str) -> bool:
    url = with_defaults(endpoint)
    if not url.lower().startswith(("http://", "ws://")):
        return False
    return not is_local(url) and not url_host(url).startswith(("$", "{", "%"))


def _listed(tools: Sequence[str]) -> str:
    if "*" in tools:
        return "every tool"
    more = f" and {len(tools) - MAX_LISTED} more" if len(tools) > MAX_LISTED else ""
    return ", ".join(map(shown_name, tools[:MAX_LISTED])) + more
