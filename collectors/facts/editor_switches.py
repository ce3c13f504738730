"""What a user's editor settings say of an app or a plugin that may not be their own."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from collectors.analysis.secrets import inspect_value, is_credential
from collectors.catalog.editor_switches import EditorSwitch
from collectors.facts.carried_agents import unread_settings
from collectors.facts.credentials import MAX_SHOWN, secret_findings
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import Layer, Setting, in_layer
from collectors.formats.document import Document
from collectors.formats.lines import Keys
from collectors.formats.values import as_text, dig
from collectors.model import Finding, Record


def switched_on(switch: EditorSwitch, settings: Document, path: str) -> Iterator[Finding]:
    """Yields the findings for the editor's or plugin's own row.

    A terminal's variables are no concern of the editor's.
    """
    if switch.finding:
        for setting in settings_at(switch, settings, path)[:MAX_SHOWN]:
            if as_text(setting.value) == switch.value:
                yield Finding(switch.finding, f"{_shown(setting.name)} is {switch.value}", path, setting.line)
    elif switch.holds == "variables":
        yield from _credentials(variables_in(switch, settings, path), path)


def switched_on_below(switch: EditorSwitch, document: Document, path: str, way: Keys) -> Iterator[Finding]:
    """The same for the settings that `way` leads to, as in a `.code-workspace` file."""
    settings = Document(dig(document.value, *way), locate=lambda keys: document.line_of(*way, *keys))
    return switched_on(switch, settings, path)


def plugin_credentials(identifier: str, settings: Document, path: str) -> list[Finding]:
    """Checks the VS Code settings that are named after a plugin, as `acmeChat.apiKey` is after `acme.acme-chat`."""
    prefix = identifier.partition(".")[2].replace("-", "").lower() + "."
    members = ((each.name, each) for each in in_layer(Layer("user", path, settings), "{any}"))
    return _credentials((pair for pair in members if pair[0].replace("-", "").lower().startswith(prefix)), path)


def settings_at(switch: EditorSwitch, settings: Document, path: str) -> list[Setting]:
    return in_layer(Layer("user", path, settings), "", switch.keys)


def variables_in(switch: EditorSwitch, settings: Document, path: str) -> Iterator[tuple[str, Setting]]:
    """Yields each variable's name, and the setting that holds its value."""
    for layer, keys, value in in_layer(Layer("user", path, settings), "", (*switch.keys, "{any}")):
        if isinstance(keys[-1], str):
            yield keys[-1], Setting(layer, keys, value)
        else:
            yield as_text(dig(value, "name")), Setting(layer, (*keys, "value"), dig(value, "value"))


def _credentials(named: Iterable[tuple[str, Setting]], path: str) -> list[Finding]:
    held = ((name, each) for name, each in named if is_credential(name.rpartition(".")[2], as_text(each.value)))
    return secret_findings(((_shown(name), setting.line) for name, setting in islice(held, MAX_SHOWN)), path)


def _shown(name: str) -> str:
    return inspect_value("", name).text


def users_own_row(scope: Scope, shared: Record, findings: tuple[Finding, ...] = ()) -> Record:
    """Returns a machine-wide record again, for a user whose settings make it risky."""
    return replace(
        shared,
        key=f"shared:{shared.key}",
        detail={**shared.detail, "scope": "user", "unread_settings": unread_settings(scope, findings)},
        findings=findings,
        artifact=shared.artifact and scope.files.artifact(shared.artifact.path),
    )
