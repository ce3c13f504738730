"""The servers that a running client was given for one session, or that an alias or wrapper gives it."""

import hashlib
from collections.abc import Iterator
from functools import partial

from collectors import formats
from collectors.analysis.process_identity import identify
from collectors.analysis.secrets import mask_value
from collectors.analysis.shell_script import Command, dialect_of, read_script
from collectors.analysis.switches import listed_values
from collectors.catalog.agent_settings import settings_of
from collectors.catalog.mcp_clients import McpClient, mcp_clients
from collectors.facts.scope import Scope
from collectors.facts.settings.policies import unfiled
from collectors.facts.shell_starts import given_paths, given_values
from collectors.facts.start_up import script_text
from collectors.formats.document import Document
from collectors.host.files import Files
from collectors.host.matching import Match
from collectors.host.processes import Process
from collectors.host.resolver import Entry
from collectors.mcp_server.configs import Config, ConfigLocation

MAX_FILES = 100


def session_files(scope: Scope) -> Iterator[Match[ConfigLocation]]:
    given, clients = scope.watch(_given_files), mcp_clients(scope.catalog)
    for order, client in enumerate(clients):
        for path in given_paths(scope, client.product, client.file_options):
            if (entry := scope.files.entry(path)) and entry.is_file:
                yield Match(entry, ConfigLocation(order, client, "alias"), path)
    if len(given) > MAX_FILES:
        scope.files.report("limit_reached", scope.home, f"more than {MAX_FILES} files given to running clients")
    for option, path in given[:MAX_FILES]:
        if entry := scope.files.entry(path):
            readers = ((order, client) for order, client in enumerate(clients) if option in client.file_options)
            yield from (Match(entry, ConfigLocation(order, client, "session"), path) for order, client in readers)


def inline_configs(scope: Scope) -> Iterator[tuple[Config, Document]]:
    """Yields the JSON that is given in place of a file. An alias's credentials are the agent's findings."""
    in_aliases = set()
    for client in mcp_clients(scope.catalog):
        for start, text in given_values(scope, client.product, client.file_options):
            if text.lstrip().startswith("{") and (entry := scope.files.entry(start.path)):
                value = scope.files.parse(text.encode(errors="replace"), "json", start.path).value
                in_aliases.add(_digest(text))
                yield (
                    Config(entry, [client], "alias", read=_commands),
                    Document(value, locate=partial(_always, start.line)),
                )
    if scope.watch(_json_digests):
        for digest, (client, text) in scope.files.capped(sorted(_running_json(scope).items()), scope.home):
            if digest not in in_aliases:
                value = formats.parse(text.encode(errors="replace"), "json").value
                yield Config(unfiled(scope.home), [client], "session", digest=digest), Document(value)


def _commands(files: Files, entry: Entry) -> Document:
    """Returns a script's commands that hold JSON, in the shape of launches."""
    items = read_script(script_text(files, entry), dialect_of(entry.name), lambda statement: "{" in statement)
    return Document([{"command": list(item.words)} for item in items if isinstance(item, Command)])


def _digest(text: str) -> str:
    return hashlib.sha256("".join(mask_value("", text).split()).encode(errors="replace")).hexdigest()


def _json_digests(scope: Scope) -> list[str]:
    return sorted(_running_json(scope))


def _running_json(scope: Scope) -> dict[str, tuple[McpClient, str]]:
    """Returns the JSON that running clients were given in an argument or a variable, secrets and all, by its digest."""
    found: dict[str, tuple[McpClient, str]] = {}
    for product, process in scope.fact(_running_agents):
        spec = settings_of(scope.catalog, product)
        variables = [name for name, key in spec.json_variables.items() if not key] if spec else []
        for client in (client for client in mcp_clients(scope.catalog) if client.product == product):
            texts = [value for _, value in listed_values(process.argv, client.file_options)]
            texts += process.environment(variables).values() if variables else ()
            found |= {_digest(text): (client, text) for text in texts if text.lstrip().startswith("{")}
    return found


def _running_agents(scope: Scope) -> list[tuple[str, Process]]:
    own = () if scope.is_machine else scope.own_processes
    known = ((identify(scope.catalog, process), process) for process in own if not process.in_container)
    return [(client.product, process) for client, process in known if client and client.role == "agent"]


def _always(line: int, _: object) -> int:
    return line


def _given_files(scope: Scope) -> list[tuple[str, str]]:
    options, given = {option for client in mcp_clients(scope.catalog) for option in client.file_options}, set()
    for _, process in scope.fact(_running_agents):
        for option, value in listed_values(process.argv, options):
            if value.endswith(".json") and "{" not in value:
                given.add((option, scope.files.absolute(value.removeprefix("@"), process.cwd)))
    return sorted(each for each in given if each[1])
