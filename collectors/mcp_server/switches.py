"""Whether a server is turned off somewhere other than its own entry."""

from collections.abc import Iterator

from collectors.catalog.mcp_clients import Switch
from collectors.formats.values import as_map, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.mcp_server.configs import Config


class Switches:
    """Parses each file once, since one large `.claude.json` speaks for every project."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._values: dict[str, object] = {}
        self._lists: dict[tuple[str, str], list[tuple[frozenset[str], bool]]] = {}
        self._names: dict[tuple[str, Switch, str], frozenset[str] | None] = {}

    def turn_off(self, config: Config, document: object, name: str, project: str) -> bool:
        key = (config.entry.path, project)
        if key not in self._lists:
            self._lists[key] = list(self._lists_for(config, document, project))
        lists = self._lists[key]
        return bool(lists) and any((name.lower() in names) != allows for names, allows in lists)

    def _lists_for(self, config: Config, document: object, project: str) -> Iterator[tuple[frozenset[str], bool]]:
        """Each list of names, and whether those are the ones that stay on."""
        for switch in config.clients[0].switches:
            if (switch.only and switch.only != config.entry.name) or ("{project}" in switch.key and not project):
                continue
            path = self._files.absolute(switch.file, paths.parent(config.entry.path)) or config.entry.path
            key = (path, switch, project)
            if key not in self._names:
                self._names[key] = self._listed(self._value(path) if switch.file else document, switch, project)
            if (names := self._names[key]) is not None:
                yield names, switch.allows

    def _value(self, path: str) -> object:
        if path not in self._values:
            self._values[path] = self._files.document(path).value
        return self._values[path]

    def _listed(self, value: object, switch: Switch, project: str) -> frozenset[str] | None:
        for key in filter(None, switch.key.split("/")):
            # On Windows, a project's path is written with either slash.
            value = (
                dig(value, project) or dig(value, self._files.native(project))
                if key == "{project}"
                else dig(value, key)
            )
        if isinstance(value, list) and value:
            return frozenset(name.lower() for name in value if isinstance(name, str))
        off = [name.lower() for name, state in as_map(value).items() if dig(state, "enabled") is False]
        return frozenset(off) if off else None
