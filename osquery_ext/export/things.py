"""What a target's file could name before any host has it: all that the rules, the advisories and the catalog name."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from collectors.analysis.purl import normal_name, package_url
from collectors.catalog.agents import Agent
from collectors.catalog.browsers import known_extensions
from collectors.catalog.ide_plugins import KnownPlugin
from collectors.catalog.mcp_packages import McpPackage
from collectors.mcp_server.known import known_host, package_index
from osquery_ext.export.selection import Verdicts
from osquery_ext.policy.conditions import PURL_VERSION, Facts, condition, is_glob
from osquery_ext.tables.columns import Row

Things = Iterator[tuple[str, Row]]

_PACKAGE_NAME = re.compile(r"(?:@[\w.-]+/)?\w[\w.-]*", re.ASCII)
_SERVER_NAME = re.compile(r"[\w-]+", re.ASCII)
_HOST = re.compile(r"(?:\*\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*|\*")


def browser_extensions(verdicts: Verdicts, engine: str, browser: str) -> Things:
    known = known_extensions(verdicts.catalog)
    named = {*verdicts.advisories.names_in("browser"), *_literals(verdicts, "identifier")}
    named.update(_purl_names(verdicts, "chrome-extension"))
    if engine == "chromium":
        names = {name.lower() for name in named}.union(*(each.chromium for each in known.values()))
    else:
        names = named.union(*(each.gecko for each in known.values()))
    for name in sorted(names):
        entry = known.get(name.lower())
        thing = _extension("browser_extension", name, browser, entry.product if entry else "")
        thing["purl"] = f"pkg:chrome-extension/{name}" if engine == "chromium" else ""
        yield name, thing | {"category": entry.category if entry else "ai-tool"}


def editor_extensions(verdicts: Verdicts) -> Things:
    """Malware on Open VSX often has the id of a sound extension in Microsoft's marketplace, and is not named."""
    plugins = reversed(verdicts.catalog.entries("editor_plugin", KnownPlugin))
    known = {name.lower(): plugin for plugin in plugins for name in plugin.ids.get("vscode", ())}
    named = {*known, *verdicts.advisories.names_in("editor"), *verdicts.advisories.names_in("vsmarketplace")}
    named.update(_literals(verdicts, "identifier"))
    named.update(name.replace("/", ".") for name in _purl_names(verdicts, "vscode-extension"))
    for name in sorted({name.lower() for name in named}):
        thing = _extension("ide_plugins", name, "vscode", known[name].product if name in known else "")
        thing["purl"] = f"pkg:vscode-extension/{name.replace('.', '/', 1)}"
        yield name, thing | ({"category": known[name].category} if name in known else {})


def agent_thing(agent: Agent) -> Row:
    thing = {"kind": "agents", "product": agent.product, "category": agent.category, "endpoint": ""}
    thing |= {"name": agent.name or agent.product, "identifier": agent.commands[0]}
    return thing | ({"purl": package_url("npm", agent.npm[0])} if agent.npm else {})


def server_names(verdicts: Verdicts, client: str) -> Things:
    for name in sorted({*_literals(verdicts, "name"), *_literals(verdicts, "identifier")}):
        if _SERVER_NAME.fullmatch(name):
            yield name, _server(client) | {"name": name, "identifier": name, "version": ""}


def server_hosts(verdicts: Verdicts, client: str) -> Things:
    """A host may be `*`, or start with `*.`."""
    named = {*verdicts.ahead.patterns("endpoint_host")}.union(*(each.hosts for each in _named_servers(verdicts)))
    for host in sorted(filter(_HOST.fullmatch, {host.lower() for host in named})):
        known = known_host(verdicts.catalog, host)
        thing = _server(client) | {"endpoint": f"https://{host}/", "purl": "", "version": ""}
        yield host, thing | ({} if is_glob(host) else {"product": known.product if known else ""})


def server_packages(verdicts: Verdicts, client: str, ecosystem: str) -> Things:
    named = {*verdicts.advisories.names_in(ecosystem, with_indexes=False), *_purl_names(verdicts, ecosystem)}
    named.update(name for each in _named_servers(verdicts) if not each.argument for name in getattr(each, ecosystem))
    for name in sorted({normal_name(name) if ecosystem == "pypi" else name for name in named}):
        known = package_index(verdicts.catalog).get(f"{ecosystem}:{name}")
        if _PACKAGE_NAME.fullmatch(name):
            product = known.product if known and not known.argument else ""
            yield name, _server(client) | {"purl": package_url(ecosystem, name), "endpoint": "", "product": product}


def _extension(kind: str, identifier: str, source: str, product: str) -> dict[str, str]:
    return {"kind": kind, "identifier": identifier, "source": source, "product": product, "endpoint": "", "detail": ""}


def _server(client: str) -> dict[str, str]:
    return {"kind": "mcp_server", "category": "mcp-server", "source": client, "detail": ""}


def _named_servers(verdicts: Verdicts) -> list[McpPackage]:
    is_named = condition("product", verdicts.ahead.patterns("product"))
    servers = verdicts.catalog.entries("mcp_server", McpPackage)
    return [each for each in servers if is_named(Facts({"product": each.product}))]


def _literals(verdicts: Verdicts, key: str) -> list[str]:
    return [pattern for pattern in verdicts.ahead.patterns(key) if not is_glob(pattern)]


def _purl_names(verdicts: Verdicts, purl_type: str) -> Iterator[str]:
    for purl in verdicts.ahead.patterns("purl"):
        prefix, _, name = PURL_VERSION.sub("", unquote(purl)).partition("/")
        if prefix.lower() == f"pkg:{purl_type}" and not is_glob(name):
            yield name
