"""Says whether settings leave a hook, plugin, server or skill switched on, and whether a server runs unasked."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from collectors.catalog.agent_settings import AgentSettings, SettingsFile, settings_of
from collectors.catalog.toggles import Origin, Subject, Toggle, toggles
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import look_up, obeyed_under
from collectors.facts.settings.precedence import ProductSettings
from collectors.facts.settings.server_lists import ServerList, has_identity
from collectors.facts.settings.tool_rules import ToolRule, granted, heeded, tool_rules, void_in
from collectors.formats.text import mentions
from collectors.formats.values import as_list, as_map, as_text, as_texts, dig, members
from collectors.host.files import Files
from collectors.host.resolver import Entry

MAX_APPROVALS = 20

_DISABLES_ALL_HOOKS = "disableAllHooks"
_NOT_IN_TOOL_NAMES = re.compile(r"[^\w-]", re.ASCII)


class Loadable(NamedTuple):
    """Something that a product loads."""

    product: str
    subject: Subject
    name: str = ""
    profile: str = ""
    """The profile that holds it. What is in none, such as a project's file, is on if any profile leaves it on."""
    project: str = ""
    path: str = ""
    """The file that declares it."""
    plugin: str = ""
    """The label of the plugin that brings it."""
    command: Sequence[str] = ()
    url: str = ""


class Toggles:
    """Reads a product's settings when it is first asked about something that they can switch."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._read_settings: dict[tuple[str, tuple[str, ...]], ProductSettings] = {}
        self._tests: dict[tuple[Toggle, str, str], Callable[[Loadable], bool | None]] = {}
        self._rules: dict[tuple[str, str, str], list[list[ToolRule]]] = {}
        self._all_rules: dict[tuple[str, str, str], list[list[ToolRule]]] = {}

    def is_on(self, item: Loadable, default: bool = True) -> bool:
        listed = toggles(self._scope.catalog).get((item.product, item.subject), ())
        relevant = [toggle for toggle in listed if not toggle.only or item.path.endswith(toggle.only)]
        if item.subject == "hooks" and self._stops_own_hooks(item, relevant):
            return False
        if not relevant:
            return default
        for profile in self._profiles(item):
            said = [(each, state) for each in relevant if (state := self._state(each, item, profile)) is not None]
            origins = set(self._origins(item, profile) if said else ())
            states = {state for each, state in said if origins.isdisjoint(each.spares)}
            is_overruled = item.path in self.settings(item.product).overruled(profile)
            if False not in states and (default or True in states) and not is_overruled:
                return True
        return False

    def approvals(self, item: Loadable) -> list[ToolRule]:
        """The rules that let all of a server's tools run without asking, in any project that can use it."""
        spec = settings_of(self._scope.catalog, item.product)
        if not spec or not spec.server_rule:
            return []
        names = ("", *names_in_rules(item.name))
        found: dict[str, ToolRule] = {}
        for profile in self._profiles(item):
            for rules in self._server_rules(spec, profile, item.project):
                about_it = (rule._replace(target="") for rule in rules if rule.target in names)
                found |= {rule.setting.layer.path: rule for rule in granted(about_it)}
        return list(found.values())[:MAX_APPROVALS]

    def rules(self, spec: AgentSettings, profile: str, project: str) -> list[list[ToolRule]]:
        """The product's `tool_rules` in one place, without those that the user's copies of it ignore."""
        if (key := (spec.product, profile, project)) not in self._all_rules:
            lists = tool_rules(spec, self.settings(spec.product).layers(profile, project))
            if any(void_in(spec, rule) for rules in lists for rule in rules):
                # Few homes have such a rule, and the search for copies is costly.
                from collectors.facts.packages.agent_search import installed_versions

                lists = [heeded(spec, rules, installed_versions(self._scope, spec.product)) for rules in lists]
            self._all_rules[key] = lists
        return self._all_rules[key]

    def _stops_own_hooks(self, item: Loadable, relevant: Sequence[Toggle]) -> bool:
        """A file whose place in the product's order we do not know still speaks for its own hooks."""
        if not item.path.endswith(".json") or not self._scope.files.derive(item.path, _disables_all_hooks):
            return False
        settings = self.settings(item.product)
        ordered = {layer.path for profile in self._profiles(item) for layer in settings.layers(profile, item.project)}
        return item.path not in ordered or all(toggle.key != _DISABLES_ALL_HOOKS for toggle in relevant)

    def _server_rules(self, spec: AgentSettings, profile: str, project: str) -> list[list[ToolRule]]:
        """One list for each project that allows any server. A server of no project can be used in all of them."""
        key = (spec.product, profile, project)
        if key not in self._rules:
            folders = [project] if project else ["", *self.settings(spec.product).real_projects]
            lists = (rules for folder in folders for rules in self.rules(spec, profile, folder))
            self._rules[key] = [rules for rules in map(_about_servers, lists) if any(rule.allows for rule in rules)]
        return self._rules[key]

    def _profiles(self, item: Loadable) -> list[str]:
        if item.profile:
            return [item.profile]
        listed = toggles(self._scope.catalog).get((item.product, item.subject), ())
        own_files = (self.settings(item.product, toggle.files) for toggle in listed if toggle.files)
        more = (name for settings in own_files for name in settings.profiles if name != self._scope.home)
        return list(dict.fromkeys([*self.settings(item.product).profiles, *more]))

    def _origins(self, item: Loadable, profile: str) -> Iterator[Origin]:
        managed = [layer for layer in self.settings(item.product).layers(profile) if layer.level == "managed"]
        if (self._scope.is_machine and not item.project) or any(layer.path == item.path for layer in managed):
            yield "managed"
        if item.plugin:
            yield "plugin"
            keys = (toggle.key for toggle in toggles(self._scope.catalog).get((item.product, "plugins"), ()))
            if any(each.value is True for key in keys for each in look_up(managed, key, name=item.plugin)):
                yield "managed-plugin"

    def _state(self, toggle: Toggle, item: Loadable, profile: str) -> bool | None:
        """None if the settings do not say."""
        key = (toggle, profile, item.project)
        if key not in self._tests:
            self._tests[key] = self._test(toggle, profile, item.project)
        return self._tests[key](item)

    def _test(self, toggle: Toggle, profile: str, project: str) -> Callable[[Loadable], bool | None]:
        """Does once what is the same for every item of one profile and project."""
        obeyed = obeyed_under(self.settings(toggle.product, toggle.files).layers(profile, project), toggle.locked_by)
        layers = [each for each in obeyed if each.level == "managed" or not toggle.managed]
        # On Windows, a project's path is written with either slash.
        spellings = dict.fromkeys((project, self._scope.files.native(project)))

        def values(key: str, name: str = "") -> list[object]:
            return [each.value for spelling in spellings for each in look_up(layers, key, spelling, name)]

        if toggle.means in ("enabled", "disabled"):
            table, is_by_name, _ = toggle.key.partition(".{name}")
            if is_by_name and not values(table):
                return lambda _: None
            return lambda item: _switch_state(toggle, values(toggle.key, item.name))
        stops = self._stopper(toggle, values(toggle.key))
        return lambda item: False if stops(item) else None

    def _stopper(self, toggle: Toggle, values: list[object]) -> Callable[[Loadable], bool]:
        """Returns the test of whether these lists, highest first, stop an item."""
        files, lists = self._scope.files, [value for value in values if isinstance(value, list)]
        entries = [entry for listed in lists for entry in listed]
        match toggle.means:
            case "denied":
                names = {name.lower() for name in as_texts(entries)}
                return lambda item: item.name.lower() in names
            case "allowed" | "allowed-by-all":
                highest, *lower = [{name.lower() for name in as_texts(listed)} for listed in lists or [[]]]
                names = highest if toggle.means == "allowed" else highest.intersection(*lower)
                return lambda item: bool(names) and item.name.lower() not in names
            case "denied-servers":
                servers = ServerList(entries, files.native(files.home))
                return lambda item: bool(entries) and servers.denies(item.name, item.command, item.url)
            case "allowed-servers":
                servers = ServerList(entries, files.native(files.home))
                return lambda item: bool(lists) and not servers.admits(item.name, item.command, item.url)
            case "allowed-identities":
                tables = [each for each in values if each == {} or any(dig(one, "identity") for one in members(each))]
                return lambda item: bool(tables) and _lacks_identity(tables[0], item)
            case "allowed-identities-by-plugin":
                by_plugin = {
                    name: dig(each, "mcp_servers") for one in reversed(values) for name, each in as_map(one).items()
                }
                has_lists = any(isinstance(each, dict) for each in by_plugin.values())
                return lambda item: (
                    has_lists and bool(item.plugin) and _lacks_identity(by_plugin.get(item.plugin), item)
                )
            case "entries":
                states = {
                    as_text(dig(entry, "name")) or files.absolute(as_text(dig(entry, "path"))): dig(entry, "enabled")
                    for listed in reversed(lists)
                    for entry in as_list(listed)
                }
                return lambda item: False in map(states.get, (item.name, item.path, item.path.rpartition("/")[0]))
        return lambda _: bool(values)

    def settings(self, product: str, own_files: tuple[str, ...] = ()) -> ProductSettings:
        if (product, own_files) not in self._read_settings:
            spec = settings_of(self._scope.catalog, product)
            if own_files or not spec:
                spec = AgentSettings(
                    product=product, confirmed=False, files=tuple(SettingsFile(path=p) for p in own_files)
                )
            files = tuple(file for file in spec.files if file.syntax != "dotenv")
            self._read_settings[product, own_files] = ProductSettings(self._scope, replace(spec, files=files))
        return self._read_settings[product, own_files]


def names_in_rules(server: str) -> tuple[str, ...]:
    """A rule may spell a server's name as its tools' names do."""
    return tuple(dict.fromkeys((server, _NOT_IN_TOOL_NAMES.sub("_", server))))


def _switch_state(toggle: Toggle, values: list[object]) -> bool | None:
    """The highest file that says anything decides."""
    for value in values:
        if isinstance(value, bool) or toggle.value:
            return (value is True or toggle.value in as_texts(value)) == (toggle.means == "enabled")
    return None


def _disables_all_hooks(files: Files, entry: Entry) -> bool:
    has_key = mentions(files.read(entry) or b"", _DISABLES_ALL_HOOKS)
    return has_key and dig(files.document(entry).value, _DISABLES_ALL_HOOKS) is True


def _about_servers(rules: list[ToolRule]) -> list[ToolRule]:
    """A rule that allows everything is a finding about the agent, and not about each server."""
    broad = {id(rule.setting) for rule in rules if rule.allows and rule.reach == "commands"}
    return [rule for rule in rules if rule.reach == "servers" and id(rule.setting) not in broad]


def _lacks_identity(allowed: object, server: Loadable) -> bool:
    return not has_identity(as_map(dig(allowed, server.name, "identity")), server.command, server.url)
