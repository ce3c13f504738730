"""Reads a product's settings files, and puts them in order for one profile and one project."""

import base64
from collections.abc import Iterable, Iterator, Sequence

from collectors.catalog.agent_settings import AgentSettings, agent_settings
from collectors.catalog.locations import expand, home_paths
from collectors.facts.registry import machine_keys, own_keys
from collectors.facts.samples import sample_sort
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import MAX_MEMBERS, Layer, Level, in_layer, look_up
from collectors.formats.document import Document
from collectors.formats.values import as_map, as_text, dig
from collectors.host import paths
from collectors.host.file_reader import NO_DOCUMENT
from collectors.host.matching import Match
from collectors.host.registry import Query
from collectors.lazy import lazy

FileMatch = Match[int]
"""Its value is the file's position in the catalog's list."""

_OVERRULED = "overruled"
_NO_POLICY = ("$schema", "Payload")


class ProductSettings:
    """Reads each file once. A profile is named by the `base` of its matches, which for the usual one is the home."""

    def __init__(self, scope: Scope, spec: AgentSettings) -> None:
        self._scope, self._spec, self._locations = scope, spec, spec.locations
        machine_wide = [*scope.find_machine_wide(self._locations), *(for_user := list(self._for_this_user()))]
        managed = self._read("managed", (match for match in machine_wide if not spec.files[match.value].defaults))
        in_machine_hive, in_own_hive = list(self._in_registry("HKLM")), list(self._in_registry("HKCU"))
        self._managed = [*in_machine_hive, *managed, *in_own_hive]
        profiles = self._read("managed", (match for match in machine_wide if spec.files[match.value].is_policy))
        self.policies = [*in_machine_hive, *profiles, *in_own_hive]
        """The layers whose hooks and servers no template leads to."""
        own = {match.entry.path for match in for_user}
        self.machine_wide = [*in_machine_hive, *(layer for layer in managed if layer.path not in own)]
        self._defaults = self._read("defaults", (match for match in machine_wide if spec.files[match.value].defaults))
        self._in_home = () if scope.is_machine else scope.find(self._locations)
        bases = dict.fromkeys([scope.home, *(match.base for match in self._in_home)])
        self._users = {base: self._read("user", (m for m in self._in_home if m.base == base)) for base in bases}
        self._users[scope.home] += self._out_of_reach()
        self._projects: dict[str, list[Layer]] = {"": []}
        self._stacks: dict[tuple[str, str], list[Layer]] = {}

    @lazy
    def profiles(self) -> list[str]:
        """Returns the profiles that have settings. The usual one counts without any, unless a variable moves it."""
        found = [base for base, layers in self._users.items() if layers]
        is_moved = any(folder.path in found and not folder.is_profile for folder in self._scope.other_folders)
        return found if is_moved else list(dict.fromkeys([self._scope.home, *found]))

    def projects(self) -> list[str]:
        """Returns the walked folders that have settings."""
        has_any = self._locations.tree(self._scope.system, "relative").names
        found = self._scope.find_in_projects(self._locations) if has_any else ()
        return [folder for folder in dict.fromkeys(match.base for match in found) if self.of_project(folder)]

    @lazy
    def real_projects(self) -> list[str]:
        """Returns those of `projects` that are no fixtures or templates."""
        return [each for each in self.projects() if not sample_sort(self._scope, each, self.of_project(each)[0].path)]

    def of_project(self, folder: str) -> list[Layer]:
        if folder not in self._projects:
            found = self._scope.find_below(folder, self._locations)
            self._projects[folder] = self._read("project", (m for m in found if m.entry.real not in self._users_files))
        return self._projects[folder]

    def layers(self, profile: str, project: str = "") -> list[Layer]:
        """Returns the layers that the product obeys, highest first."""
        if (profile, project) not in self._stacks:
            extends = any(folder.extends and folder.path == profile for folder in self._scope.other_folders)
            own = [*self._users.get(profile, ()), *(self._users[self._scope.home] if extends else ())]
            below = [*(layer for layer in own if layer.level != "managed"), *self._defaults]
            in_project = self.of_project(project) if project and self._is_trusted(project, below) else ()
            above = [
                *self._ranked([*(layer for layer in own if layer.level == "managed"), *self._managed]),
                *in_project,
            ]
            self._stacks[profile, project] = [*above, *self._chosen_tables([*above, *below]), *below]
        return self._stacks[profile, project]

    def overruled(self, profile: str) -> list[str]:
        """Returns the paths of the managed files that a higher source takes the place of."""
        return [layer.path for layer in self.layers(profile) if layer.source == _OVERRULED]

    def files(self) -> list[Layer]:
        """Returns every file that was read, obeyed or not."""
        groups = (self._managed, *self._projects.values(), *self._users.values(), self._defaults)
        return [layer for layers in groups for layer in layers]

    @lazy
    def _users_files(self) -> set[str]:
        """The home is walked as a project too, but these are no project's. Credential files are never opened."""
        credentials = self._scope.entries(*self._spec.credential_files)
        return {match.entry.real for match in self._in_home} | {entry.real for entry in credentials}

    def _for_this_user(self) -> Iterator[FileMatch]:
        scope = self._scope
        for rank, file in enumerate(self._spec.files):
            for path in expand(file.path, scope.system) if "{user}" in file.path and scope.account.name else ():
                if entry := scope.files.entry(path.replace("{user}", scope.account.name)):
                    yield Match(entry, rank, "")

    def _ranked(self, managed: list[Layer]) -> list[Layer]:
        """Where only one source counts, the others keep just the keys that are read from every source."""
        if not (rule := self._spec.first_source):
            return managed
        first = next((layer.source for layer in managed if _has_policy(layer, rule.unless)), None)
        highest = [layer for layer in managed if layer.source == first]
        if any(each.word == word for key, word in rule.unless.items() for each in look_up(highest, key)):
            return managed
        shared = [*rule.shared_keys]
        for lock, key in rule.shared_under.items():
            is_locked = any(each.value is True for each in look_up(managed, lock))
            shared += [key] if is_locked and not any(look_up(highest, key)) else []
        return [layer if layer.source == first else _overruled(layer, shared) for layer in managed]

    def _is_trusted(self, project: str, layers: Sequence[Layer]) -> bool:
        """Trust in a repository covers the folders in it. One that is scanned on its own is judged as if trusted."""
        for key, wanted in () if self._scope.machine.repository else self._spec.trusted_when.items():
            folders = map(self._scope.files.native, paths.lineage(project))
            if next((each.word for folder in folders for each in look_up(layers, key, folder)), "") != wanted:
                return False
        return True

    def _chosen_tables(self, layers: Sequence[Layer]) -> list[Layer]:
        """One key may choose a table of further settings, as Codex's `profile` does."""
        if not (named := self._spec.profiles):
            return []
        chosen = next((as_text(each.value) for each in look_up(layers, named.key)), "")
        return [layer._replace(table=(named.table, chosen)) for layer in layers if chosen]

    def _read(self, level: Level, matches: Iterable[FileMatch]) -> list[Layer]:
        """Of the files that one wildcard matches, the last in order of name wins."""
        by_name = sorted(matches, key=lambda match: match.entry.path, reverse=True)
        # `.env` is also a common name for a Python environment.
        ranked = (match for match in sorted(by_name, key=lambda match: match.value) if not match.entry.is_folder)
        return [layer for match in ranked if (layer := self._layer(level, match))]

    def _layer(self, level: Level, match: FileMatch) -> Layer | None:
        files, spec, entry, file = self._scope.files, self._spec, match.entry, self._spec.files[match.value]
        document = files.document(entry, file.syntax)
        if file.embedded and not document.problem and document is not NO_DOCUMENT:
            document = files.parse(_decoded(as_text(dig(document.value, file.embedded))), "toml", entry.path)
        is_whole = document is not NO_DOCUMENT and not document.problem
        if is_whole and not isinstance(document.value, dict):
            return None
        if file.under:
            document = Document({file.under: document.value})
        layer = Layer(
            "managed" if file.managed else level, entry.path, document, shared=file.shared, source=file.source
        )
        lists = (*spec.credentials, *spec.endpoints, *(rules.key for rules in spec.allow_lists))
        if entry.size > MAX_MEMBERS and any(len(in_layer(layer, key)) == MAX_MEMBERS for key in lists):
            files.report("limit_reached", entry.path, f"{MAX_MEMBERS} or more entries under one key")
            is_whole = False
        return layer._replace(is_whole=is_whole)

    def _in_registry(self, hive: str) -> Iterator[Layer]:
        path = rf"{hive}\{self._spec.registry_key}"
        if self._scope.system == "windows" and (text := self._scope.watch(_registry_policies).get(path.lower())):
            document = self._scope.files.parse(text.encode(errors="replace"), "json", path)
            yield Layer("managed", path, document, source=hive, is_whole=not document.problem)

    def _out_of_reach(self) -> list[Layer]:
        """Returns the user's files that a refused folder or link may hide."""
        files = self._scope.files
        refused = {each.path for each in files.log.problems if each.reason in ("permission_denied", "unsafe_link")}
        wanted = home_paths((file.path for file in self._spec.files), files.system) if refused else []
        hidden = [path for path in refused if path and any(paths.is_within(f"{files.home}/{w}", path) for w in wanted)]
        return [Layer("user", path, NO_DOCUMENT, is_whole=False) for path in sorted(hidden)]


def _has_policy(layer: Layer, other_keys: Iterable[str]) -> bool:
    keys = as_map(layer.document.value).keys() - other_keys
    return not layer.is_whole or any(not key.startswith(_NO_POLICY) for key in keys)


def _overruled(layer: Layer, shared_keys: Sequence[str]) -> Layer:
    """The user's own hive is no administrator's, so nothing of it is kept."""
    kept = {
        key: value
        for key, value in as_map(layer.document.value).items()
        if key in shared_keys and layer.source != "HKCU"
    }
    return layer._replace(document=layer.document._replace(value=kept), source=_OVERRULED)


def _decoded(text: str) -> bytes:
    """What is not base64 is returned as it is, and then fails to parse."""
    try:
        return base64.b64decode(text)
    except ValueError:
        return text.encode(errors="replace")


def _registry_policies(scope: Scope) -> dict[str, str]:
    """Returns the managed settings in the registry, by the lower-case path of their key."""
    specs = agent_settings(scope.catalog).values()
    queries = [Query(spec.registry_key, ("Settings",)) for spec in specs if spec.registry_key]
    hives = {"HKLM": machine_keys(scope, *queries), "HKCU": [] if scope.is_machine else own_keys(scope, *queries)}
    return {rf"{hive}\{key.path}".lower(): key.values.get("settings", "") for hive in hives for key in hives[hive]}
