"""Credentials in an agent's settings, saved approvals and schedules, and where its API traffic is sent."""

import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import islice

from collectors.analysis.addresses import stays_on_host, url_host
from collectors.analysis.open_commands import open_command
from collectors.analysis.secrets import (
    inspect_command,
    inspect_url,
    inspect_value,
    is_credential,
    is_suspect,
    redact_url,
)
from collectors.catalog.agent_settings import AgentSettings
from collectors.facts.credentials import MAX_SHOWN, secret_findings, with_exposure
from collectors.facts.settings.layers import Layer, Setting, in_layer, look_up, members_of
from collectors.formats.text import lines_of
from collectors.formats.values import as_text, members
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.model import Finding

MAX_RULE_LINES = 200
MAX_RULE_CHARACTERS = 8192

_TOOL_CALL = re.compile(r"^\w++\((.*?)(?::\*)?\)$", re.DOTALL)
_RULE_WORDS = re.compile(r'"((?:[^"\\]|\\.)*+)"')
_PATTERN = re.compile(r"\bpattern\s*+=\s*+\[([^\[\]]{0,200}+)\]")
_DECISION = re.compile(r'\bdecision\s*+=\s*+"(\w++)"')
_COMMENT = re.compile(r"^[ \t]*+#.*", re.MULTILINE)


def credential_findings(spec: AgentSettings, layer: Layer, files: Files) -> Iterator[Finding]:
    if layer.shared:
        return
    held = [each for key in spec.credentials for each in in_layer(layer, key) if _is_credential(each)]
    held += [each for key in spec.endpoints for each in look_up([layer], key) if _has_login(each)]
    places = [(inspect_value("", setting.name).text, setting.line) for setting in held[: 2 * MAX_SHOWN]]
    for key in spec.approvals:
        rules = (rule for listed in in_layer(layer, key) for rule in members_of(listed))
        places += [(f"a rule in {key}", rule.line) for rule in islice(filter(_holds_credential, rules), MAX_SHOWN)]
    yield from with_exposure(files, secret_findings(places, layer.path))


def rule_file_findings(files: Files, entry: Entry) -> Iterator[Finding]:
    """Checks a file of saved approvals for credentials, and for rules that allow a shell or an interpreter."""
    rules = files.capped(_saved_rules(files.read(entry) or b""), entry.path)
    held = (line for line, text in rules if is_suspect(text) and has_credential(_RULE_WORDS.findall(text)))
    places = [("a rule", line) for line in islice(held, MAX_SHOWN)]
    yield from with_exposure(files, secret_findings(places, entry.path))
    opening = ((line, command) for line, text in rules if (command := _opened_by(text)))
    for line, command in islice(opening, MAX_SHOWN):
        yield Finding("blanket_allow_rule", f"a rule allows {command}", entry.path, line, "high")


def _saved_rules(content: bytes) -> Iterator[tuple[int, str]]:
    """Yields each rule with its first line. The agent saves one on a line, and people indent theirs over several."""
    first, parts = 1, list[str]()
    for number, line in enumerate(lines_of(content), 1):
        if line[:1] not in " \t)" or len(parts) > MAX_RULE_LINES:
            yield from [(first, "\n".join(parts))] if parts else ()
            first, parts = number, []
        parts.append(line)
    yield first, "\n".join(parts)


def _opened_by(rule: str) -> str:
    """Returns the shell or interpreter that the rule allows. A rule that states no decision allows."""
    code = _COMMENT.sub("", rule[:MAX_RULE_CHARACTERS])
    pattern, decision = _PATTERN.search(code), _DECISION.search(code)
    is_allowed = not decision or decision[1] == "allow"
    return open_command(" ".join(_RULE_WORDS.findall(pattern[1]))) if pattern and is_allowed else ""


def endpoints_in(spec: AgentSettings, layers: Sequence[Layer]) -> list[Setting]:
    """Returns the winning value of each key, unless it is one of the maker's own addresses."""
    winning: dict[tuple[str | int, ...], Setting] = {}
    for key in spec.endpoints:
        for setting in look_up(layers, key):
            winning.setdefault(setting.keys, setting)
    return [setting for setting in winning.values() if _is_foreign(spec, as_text(setting.value))][:MAX_SHOWN]


def endpoint_findings(setting: Setting) -> Iterator[Finding]:
    url, layer = as_text(setting.value), setting.layer
    if stays_on_host(url_host(url)):
        return
    evidence = f"{inspect_value('', setting.name).text} = {shown_url(setting)}"
    name = "redirected_api" if layer.level == "project" else "custom_api_endpoint"
    yield Finding(name, evidence, layer.path, setting.line)
    if url.strip().lower().startswith(("http://", "ws://")):
        yield Finding("cleartext_endpoint", evidence, layer.path, setting.line)


def shown_url(setting: Setting) -> str:
    return redact_url(as_text(setting.value).strip())


def _holds_credential(rule: Setting) -> bool:
    """A rule's command may be the rule, its key or one of its members, and may stand in `Tool(...)`."""
    inner = [each for member in members(rule.value) for each in (member, *members(member))]
    texts = filter(is_suspect, map(as_text, (rule.keys[-1], rule.value, *inner)))
    return any(inspect_command(_TOOL_CALL.sub(r"\1", text)).is_credential for text in texts)


def has_credential(command: Sequence[str]) -> bool:
    return inspect_command(shlex.join(command)).is_credential


def _is_credential(setting: Setting) -> bool:
    name = next((key for key in reversed(setting.keys) if isinstance(key, str)), "")
    return is_credential(name, as_text(setting.value))


def _has_login(setting: Setting) -> bool:
    url = as_text(setting.value)
    return bool(url_host(url)) and inspect_url(url).is_credential


def _is_foreign(spec: AgentSettings, url: str) -> bool:
    host = url_host(url)
    is_own = url.startswith("https://") and any(f".{host}".endswith(f".{own}") for own in spec.own_hosts)
    return bool(host) and not is_own and host[0] not in "${"
