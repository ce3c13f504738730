"""Turns a policy and its verdicts into the files of the programs that can enforce them."""

import json
import plistlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import tomli_w

from osquery_ext.export import browsers, claude_code, codex, gemini_cli, santa, vscode
from osquery_ext.export.selection import Document, Verdicts


def _json(document: Document) -> str:
    return json.dumps(document, indent=2) + "\n"


def _plist(document: Document) -> str:
    return plistlib.dumps(document).decode()


class Target(NamedTuple):
    export: Callable[[Verdicts], Document]
    kinds: tuple[str, ...]
    """Those that it controls."""
    keys: tuple[str, ...]
    """The match keys by which it can name a thing that was not found."""
    text: Callable[[Document], str] = _json
    why_no_allowlist: str = ""


_EXTENSION_KEYS = ("category", "identifier", "product", "purl", "version")
_SERVER_KEYS = ("category", "identifier", "name")
_SANTA_KEYS = (*_EXTENSION_KEYS, "name", "sha256")
_BROWSERS, _AGENTS, _PROGRAMS = ("browser_extension",), ("mcp_server", "agents"), ("agents", "apps")

TARGETS = {
    "chrome": Target(partial(browsers.extension_settings, browser="chrome"), _BROWSERS, _EXTENSION_KEYS),
    "edge": Target(partial(browsers.extension_settings, browser="edge"), _BROWSERS, _EXTENSION_KEYS),
    "firefox": Target(browsers.firefox_policy, _BROWSERS, _EXTENSION_KEYS),
    "vscode": Target(vscode.allowed_extensions, ("ide_plugins",), _EXTENSION_KEYS),
    "claude-code": Target(claude_code.managed_settings, _AGENTS, (*_EXTENSION_KEYS, "name", "endpoint_host")),
    "codex": Target(codex.requirements, _AGENTS, (), tomli_w.dumps),
    "gemini-cli": Target(gemini_cli.system_settings, _AGENTS, _SERVER_KEYS, why_no_allowlist=gemini_cli.NO_ALLOWLIST),
    "santa": Target(santa.rules_file, _PROGRAMS, _SANTA_KEYS),
    "santa-profile": Target(santa.profile, _PROGRAMS, _SANTA_KEYS, _plist),
}
