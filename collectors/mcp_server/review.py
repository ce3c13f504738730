"""Finds the secrets and the launches in a server's entry, and what may be shown of it. Pure."""

from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.addresses import stays_on_host, url_host
from collectors.analysis.launch import Launch, carried_launch, every_launch, parse_launch, parse_line
from collectors.analysis.secrets import (
    REDACTED,
    Inspected,
    has_key_in_path,
    inspect_arguments,
    inspect_command,
    inspect_url,
    inspect_value,
    is_credential,
    mask_arguments,
    mask_command,
    mask_url,
    with_defaults,
)
from collectors.mcp_server.bounds import trim
from collectors.mcp_server.entries import HELPER_KEYS, URL_KEYS, Server
from collectors.model import Finding

Field = tuple[str, ...]
"""The keys below an entry."""
Secret = tuple[str, Field]
"""Where a credential stands: in words, and as a field."""

MAX_SECRET_FINDINGS = 20

_NOTHING = Inspected("")


class EntryText(NamedTuple):
    """Holds the parts of an entry that say what it runs or where it connects."""

    command: str
    arguments: list[str]
    url: str
    headers_helper: str


class ReviewedServer:
    """Holds an entry, cut to its limits, with its secrets found and its command parsed. It holds those secrets."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.characters, self.is_trimmed = trim(server)
        self.shown, self.secrets = hide_secrets(server)
        self.masked = _masked(server, self.shown)
        """The text for hashes, which lacks secrets' values alone. It is never shown or kept."""
        names = {*(setting.name for setting in (*server.environment, *server.headers)), *server.variable_names}
        self.names = sorted(map(shown_name, names))
        """The names of its variables and headers."""
        launch = parse_launch(server.command, server.arguments) if server.command else None
        self.started = tuple(filter(None, (launch, launch and carried_launch(launch))))
        """What the command starts, and then what that is told to start."""
        self.helper = parse_line(server.headers_helper) if server.headers_helper else Launch()
        every = [each for root in (launch, self.helper.fetches and self.helper) if root for each in every_launch(root)]
        self.is_trimmed |= any(each.is_too_deep for each in every)
        self.runs_several = len(every) > bool(launch)
        self.launches = (*self.started, *(each for each in every if each.package and each not in self.started))
        """The started ones, and then every other package that the entry fetches."""
        self.programs = tuple(dict.fromkeys((*every, *every_launch(self.helper))))
        """All that the command and the headers helper start, whether or not it is a package."""


def hide_secrets(server: Server) -> tuple[EntryText, list[Secret]]:
    command = inspect_command(server.command)
    arguments = inspect_arguments(server.arguments, server.command)
    url = inspect_url(server.url) if server.url else _NOTHING
    helper = inspect_command(server.headers_helper) if server.headers_helper else _NOTHING
    secrets: list[Secret] = []
    if command.is_credential:
        secrets.append((f"the command, {command.text}", ("command",)))
    if helper.is_credential:
        secrets.append((f"the headers helper, {helper.text}", HELPER_KEYS[:1]))
    if url.is_credential or (url.text != server.url and has_key_in_path(server.url)):
        secrets.append((f"the URL {url.text}", (URL_KEYS[0],)))
    for position, argument in enumerate(arguments):
        if argument.is_credential:
            words = f"after {arguments[position - 1].text}" if position and argument.text == REDACTED else argument.text
            secrets.append((f"argument {position + 1}, {words}", ("args",)))
    for words, settings in (
        ("variable", server.environment),
        ("header", server.headers),
        ("setting", server.other_settings),
    ):
        for field, name, value in settings:
            if is_credential(name, value):
                secrets.append((f"the {words} {shown_name(name)}", (field,) if field == name else (field, name)))
    return EntryText(command.text, [argument.text for argument in arguments], url.text, helper.text), secrets


def is_local(url: str) -> bool:
    """Tells whether data sent there stays on this machine. A host that a variable decides may be anywhere."""
    url = with_defaults(url)
    host = url_host(url)
    return stays_on_host(host) or host == "host.docker.internal" or url.startswith(("unix:", "pipe:", "http+unix:"))


def download_findings(launch: Launch, line: int, path: str = "") -> Iterator[Finding]:
    if launch.pipes_download_to_shell:
        what, action = "the downloaded script", "a script is downloaded and run"
    else:
        what = launch.package or "its code"
        action = f"{launch.runner} downloads {what} and runs it"
    yield Finding("remote_fetch_exec", action, path, line)
    if not launch.pinned:
        yield Finding("unpinned_dependency", f"no exact version, commit or digest is named for {what}", path, line)


def _masked(server: Server, shown: EntryText) -> EntryText:
    """Where more was hidden than secrets' values, a hash of what is shown would not tell servers apart."""
    if shown == (server.command, server.arguments, server.url, server.headers_helper):
        return shown
    arguments = mask_arguments(server.arguments, server.command)
    return EntryText(mask_command(server.command), arguments, mask_url(server.url), mask_command(server.headers_helper))


def shown_name(name: str) -> str:
    """People paste a key where its name belongs."""
    return name if len(name) < 16 and name.isidentifier() else inspect_value("", name).text
