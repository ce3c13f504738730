"""Brings an administrator's catalog file of version 1 up to version 2.

What does not have the expected shape is passed on as it is, so that validation names the fault.
"""

import re
from collections.abc import Iterator
from typing import Any

from collectors.catalog import RULES
from collectors.catalog.bundled_yaml import read_bundled
from collectors.catalog.locations import each_choice
from collectors.formats.values import as_map

Entry = dict[str, Any]

_RENAMED = {
    "agents": "agent",
    "agent_settings": "settings",
    "apps": "app",
    "browsers": "browser",
    "browser_extensions": "browser_extension",
    "browser_native_hosts": "native_host",
    "editors": "editor",
    "editor_switches": "editor_switch",
    "ide_plugins": "editor_plugin",
    "instruction_tools": "instructions",
    "mcp_clients": "mcp_client",
    "mcp_packages": "mcp_server",
    "plugin_hosts": "plugins",
    "programs": "process",
    "project_lists": "projects",
}
_PLACE_GROUPS = {"installs": "install_places", "jobs": "job_places", "blind": "unseen_places"}
_PLUGIN_INDEXES = {
    "claude": {"index": "lists", "like": "claude-code", "cache": "plugins/cache"},
    "codex": {"index": "lists", "like": "codex"},
    "copilot": {"index": "lists", "like": "github-copilot"},
    "gemini": {"index": "extensions"},
}
_LATER_CLASS = re.compile(r"\b(?:attack_talk|cue_part|discard_all|everyday|guard|what_follows)\b")
"""The bundled word classes that version 1 did not have. A file's own class of such a name must not add up with them."""
_CLASS_CHOICE = re.compile(r"\{[a-z_|]+\}")


def migrated(document: Entry) -> Entry:
    sections: Entry = {}
    for old_name, entries in document.items():
        if entries == [] and old_name in _CONVERTERS:
            continue
        if not entries or not isinstance(entries, list):
            sections.setdefault(_RENAMED.get(old_name, old_name), entries)
            continue
        for entry in entries:
            name = _RENAMED.get(old_name, old_name)
            convert = _CONVERTERS.get(name) if isinstance(entry, dict) else None
            for section, converted in convert(dict(entry)) if convert else [(name, entry)]:
                sections.setdefault(section, []).append(converted)
    if (retired := _retired_classes(sections)) and isinstance(sections.setdefault("word_classes", []), list):
        sections["word_classes"] += retired
    return sections


def _retired_classes(sections: Entry) -> list[Entry]:
    """Returns the word classes that are no longer bundled, and that the file's rules or topics name."""
    named = set(re.findall(r"\w+", str([sections.get("intent_rules"), sections.get("intent_topics")])))
    retired = read_bundled(RULES.with_name("version_1_classes.yaml").read_bytes())
    return [entry for entry in retired if entry["name"] in named]


def _agent(entry: Entry) -> Iterator[tuple[str, Entry]]:
    if "moved_by" in entry:
        moved_by = entry.pop("moved_by")
        below_home = {name: f"~/{folder}" for name, folder in as_map(moved_by).items()}
        yield "config_folders", {"product": entry.get("product", ""), "moved_by": below_home or moved_by}
    if "homes" in entry:
        entry["traces"] = entry.pop("homes")
    yield "agent", _below_home(entry, "traces", "bin_folders", "version_folders")


def _settings(entry: Entry) -> Iterator[tuple[str, Entry]]:
    if "file" in (profiles := as_map(entry.get("profiles"))):
        entry["profiles"] = profiles | {"file": f"~/{profiles['file']}"}
    yield "settings", _below_home(entry, "credential_files")


def _mcp_client(entry: Entry) -> Iterator[tuple[str, Entry]]:
    if products := _listed(entry.pop("products", [])):
        entry["product"], *entry["other_products"] = products
    # Version 1 did not say which folder a variable stands for, so each gets one that no home has.
    variables = entry.pop("variables") if isinstance(entry.get("variables"), dict) else {}
    for name, files in variables.items():
        folder = f"~/.moved-by-{name}"
        moved = [folder if file == "." else f"{folder}/{file}" for file in _listed(files)]
        entry["user"] = [*_listed(entry.get("user", [])), *moved]
        yield "config_folders", {"moved_by": {name: folder}}
    for switch in _listed(entry.pop("switches", [])):
        yield from (("toggles", toggle) for toggle in _toggles(entry, as_map(switch)))
    yield "mcp_client", entry


def _toggles(client: Entry, switch: Entry) -> Iterator[Entry]:
    """A switch lay in the declaring file or beside it, as a list of names or as `{name: {enabled: false}}`."""
    file, key = str(switch.get("file", "")), str(switch.get("key", "")).replace("/", ".")
    templates = [path for level in ("user", "profile", "project", "managed") for path in _listed(client.get(level, []))]
    files = [path for template in templates for path in each_choice(str(template))]
    if file:
        beside = [path[: path.rfind("/") + 1] + file for path in files]
        files = [file.removeprefix("{project}/")] if file.startswith(("~", "{project}")) else beside
    only = [f"/{name}" for name in _listed(switch.get("only", [])) if name]
    common = {"product": client.get("product"), "of": "servers", "files": files, "only": only}
    yield common | {"key": key, "means": "allowed" if switch.get("allows") else "denied"}
    yield common | {"key": f"{key}.{{name}}.enabled".lstrip("."), "means": "enabled"}


def _instructions(entry: Entry) -> Iterator[tuple[str, Entry]]:
    if isinstance(entry.get("lists"), dict):
        entry["lists"] = [{"files": files, "key": key} for files, key in entry["lists"].items()]
    yield "instructions", entry


def _plugin_host(entry: Entry) -> Iterator[tuple[str, Entry]]:
    yield "plugins", entry | _PLUGIN_INDEXES.get(str(entry.get("index")), {})


def _browser_extension(entry: Entry) -> Iterator[tuple[str, Entry]]:
    """Version 1 read these files as Claude Code's."""
    yield "browser_extension", entry | ({"paired_with": "claude-code"} if entry.get("agent_configs") else {})


def _agent_place(entry: Entry) -> Iterator[tuple[str, Entry]]:
    if section := _PLACE_GROUPS.get(str(entry.get("group"))):
        del entry["group"]
    yield section or "install_places", entry


def _mcp_place(entry: Entry) -> Iterator[tuple[str, Entry]]:
    if entry.get("role") == "start-up-file":
        del entry["role"]
        yield "start_up_files", entry
    else:
        yield "package_caches", entry


def _word_class(entry: Entry) -> Iterator[tuple[str, Entry]]:
    yield "word_classes", _with_own_classes(entry, "name")


def _topic(entry: Entry) -> Iterator[tuple[str, Entry]]:
    yield "intent_topics", _with_own_classes(entry, "has", "nearby")


def _rule(entry: Entry) -> Iterator[tuple[str, Entry]]:
    yield "intent_rules", _with_own_classes(entry, "match", "unless", "signals", within=_CLASS_CHOICE)


def _weights(entry: Entry) -> Iterator[tuple[str, Entry]]:
    names_classes = str(entry.get("kind")).endswith(("class", "class_pair", "topic"))
    yield "intent_weights", _with_own_classes(entry, "points") if names_classes else entry


def _with_own_classes(entry: Entry, *keys: str, within: re.Pattern[str] = _LATER_CLASS) -> Entry:
    """Renames `guard` and its like to `own_guard`, below those keys and in the text that `within` matches."""

    def renamed(value: object) -> object:
        if isinstance(value, str):
            return within.sub(lambda found: _LATER_CLASS.sub(r"own_\g<0>", found[0]), value)
        if isinstance(value, dict):
            return {key: renamed(member) for key, member in value.items()}
        return [*map(renamed, value)] if isinstance(value, list) else value

    return entry | {key: renamed(entry[key]) for key in keys if key in entry}


def _below_home(entry: Entry, *keys: str) -> Entry:
    return entry | {key: [f"~/{path}" for path in _listed(entry[key])] for key in keys if key in entry}


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


_CONVERTERS = {
    "agent": _agent,
    "settings": _settings,
    "mcp_client": _mcp_client,
    "instructions": _instructions,
    "plugins": _plugin_host,
    "browser_extension": _browser_extension,
    "agent_places": _agent_place,
    "mcp_places": _mcp_place,
    "word_classes": _word_class,
    "intent_topics": _topic,
    "intent_rules": _rule,
    "intent_weights": _weights,
}
