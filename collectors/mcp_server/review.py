"""What may be shown of a server, and the findings that follow from its entry. Pure."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from collectors.analysis.addresses import stays_on_host, url_host
from collectors.analysis.launch import Launch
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
from collectors.catalog.mcp_packages import McpPackage
from collectors.mcp_server.entries import HELPER_KEYS, URL_KEYS, Server
from collectors.model import Finding

Field = tuple[str, ...]
"""The keys below an entry."""

MAX_LISTED = 5
MAX_SECRET_FINDINGS = 20

_NOTHING = Inspected("")
_CAPABILITY_FLAGS = {"shell-exec": ("mcp_shell_exec", "runs commands"), "fs-write": ("mcp_fs_write", "writes files")}


class FieldFinding(NamedTuple):
    """Holds a finding whose line is not known yet."""

    name: str
    evidence: str
    field: Field = ("command",)


class RedactedEntry(NamedTuple):
    """Holds a server's entry with its secrets hidden."""

    command: str
    arguments: list[str]
    url: str
    headers_helper: str
    names: list[str]
    """Of its variables and headers."""
    secrets: list[tuple[str, Field]]
    """Where each credential stands: in words, and as a field."""
    masked: "MaskedEntry | None" = None
    """Set where more was hidden than secrets' values, so that a hash of the rest would not tell servers apart."""


class MaskedEntry(NamedTuple):
    """Holds the same parts for a hash, without secrets' values alone. They are never shown or kept."""

    command: str
    arguments: list[str]
    url: str
    headers_helper: str


def hide_secrets(server: Server) -> RedactedEntry:
    command = inspect_command(server.command)
    arguments = inspect_arguments(server.arguments, server.command)
    url = inspect_url(server.url) if server.url else _NOTHING
    helper = inspect_command(server.headers_helper) if server.headers_helper else _NOTHING
    secrets: list[tuple[str, Field]] = []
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
    names = {*(setting.name for setting in (*server.environment, *server.headers)), *server.variable_names}
    shown_arguments = [argument.text for argument in arguments]
    parts = (command.text, shown_arguments, url.text, helper.text)
    return RedactedEntry(*parts, sorted(map(shown_name, names)), secrets, _masked(server, MaskedEntry(*parts)))


def is_local(url: str) -> bool:
    """Tells whether data sent there stays on this machine. A host that a variable decides may be anywhere."""
    url = with_defaults(url)
    host = url_host(url)
    return stays_on_host(host) or host == "host.docker.internal" or url.startswith(("unix:", "pipe:", "http+unix:"))


def entry_findings(
    server: Server, shown: RedactedEntry, launch: Launch, known: McpPackage | None, endpoint: str
) -> Iterator[FieldFinding]:
    if launch.fetches:
        yield from download_findings(launch)
    for capability in known.capabilities if known else ():
        if known and capability in _CAPABILITY_FLAGS:
            flag, action = _CAPABILITY_FLAGS[capability]
            yield FieldFinding(flag, f"{launch.package or known.product} {action}")
    if server.approved_tools:
        evidence = f"`{server.approval_key}` approves {_listed(server.approved_tools)}"
        yield FieldFinding("mcp_auto_approve", evidence, (server.approval_key,))
    for words, field in shown.secrets[:MAX_SECRET_FINDINGS]:
        yield FieldFinding("plaintext_secret", f"a credential is in {words}", field)
    if is_cleartext(endpoint):
        yield FieldFinding("cleartext_endpoint", f"{endpoint} is not encrypted", ("url" if server.url else "args",))


def readable_config(line: int, path: str = "") -> Finding:
    return Finding("world_readable_config", "every user can read the file and its credential", path, line)


def download_findings(launch: Launch) -> Iterator[FieldFinding]:
    if launch.pipes_download_to_shell:
        what, action = "the downloaded script", "a script is downloaded and run"
    else:
        what = launch.package or "its code"
        action = f"{launch.runner} downloads {what} and runs it"
    yield FieldFinding("remote_fetch_exec", action)
    if not launch.pinned:
        yield FieldFinding("unpinned_dependency", f"no exact version, commit or digest is named for {what}")


def is_cleartext(endpoint: str) -> bool:
    url = with_defaults(endpoint)
    if not url.lower().startswith(("http://", "ws://")):
        return False
    return not is_local(url) and not url_host(url).startswith(("$", "{", "%"))


def _listed(tools: Sequence[str]) -> str:
    if "*" in tools:
        return "every tool"
    more = f" and {len(tools) - MAX_LISTED} more" if len(tools) > MAX_LISTED else ""
    return ", ".join(map(shown_name, tools[:MAX_LISTED])) + more


def _masked(server: Server, shown: MaskedEntry) -> MaskedEntry | None:
    if shown == (server.command, list(server.arguments), server.url, server.headers_helper):
        return None
    arguments = mask_arguments(server.arguments, server.command)
    masked = MaskedEntry(
        mask_command(server.command), arguments, mask_url(server.url), mask_command(server.headers_helper)
    )
    return None if masked == shown else masked


def shown_name(name: str) -> str:
    """People paste a key where its name belongs."""
    return name if len(name) < 16 and name.isidentifier() else inspect_value("", name).text
