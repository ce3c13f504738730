"""Finds the tool descriptions that a client has cached for a server, so that it is judged without being started."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from collectors.analysis.words import slug
from collectors.catalog.active import active_catalog
from collectors.catalog.tool_caches import ToolCache, tool_caches
from collectors.facts.editor_state import derive_from_state, state_value
from collectors.facts.scope import Scope
from collectors.formats.text import decode
from collectors.formats.values import as_list, as_text, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.mcp_server.configs import Config
from collectors.mcp_server.records import ServerRecord
from collectors.mcp_server.tool_lists import ToolList, judge_tools

_CONFIGURED_ID = re.compile(r"mcp\.config\.[^.]+\.(.+)", re.DOTALL)

Key = tuple[str, str]
"""What owns a server, and its name. The owner is a project's slug, a plugin's, or empty for the user."""


class ToolCaches:
    """Reads each cache of one home at most once, and only for a client that has a server there."""

    def __init__(self, scope: Scope) -> None:
        self._scope, self._files = scope, scope.files
        self._indexes: dict[str, dict[Key, list[Entry]]] = {}
        self._databases: dict[str, dict[str, ToolList]] = {}

    def describe(self, record: ServerRecord, config: Config) -> None:
        """Adds the tools and their findings to a record that is being built."""
        has_cache = config.level == "bundle" or config.clients[0].client in tool_caches(self._scope.catalog)
        if not has_cache or not self._files.should_judge():
            return
        with self._scope.guard(config.entry.path):
            entry, tools = self._find(record.name, config)
            if entry and tools and tools.sha256:
                record.findings += tuple(finding._replace(path=entry.path) for finding in tools.findings)
                record.detail |= {"tools": tools.names, "tools_sha256": tools.sha256}
                # Only some hosts have a cache, so harmless descriptions leave the fingerprint alone.
                if tools.findings:
                    record.approves += (tools.sha256,)
                if not tools.is_whole:
                    record.detail["partly_judged"] = True
                    self._files.report("limit_reached", entry.path, "a tool's description was not judged whole")

    def _find(self, name: str, config: Config) -> tuple[Entry | None, ToolList | None]:
        if config.level == "bundle":
            return config.entry, self._files.derive(config.entry, _file_tools, "")
        cache, project = tool_caches(self._scope.catalog)[config.clients[0].client], slug(config.project)
        if cache.layout == "folders":
            owner = f"plugin-{slug(config.plugin.partition('@')[0])}" if config.plugin else project
            folder = _newest(self._index(cache, self._folder_key).get((owner, name), []))
            return folder, self._folder_tools(folder) if folder else None
        if cache.layout == "files":
            file = _newest(self._index(cache, self._file_key).get(("", name), []))
            return file, self._files.derive(file, _file_tools, "instructions") if file else None
        if project:
            folders = self._index(cache, self._workspace_key).get((project, ""), [])
            stores = [f"{folder.path}/state.vscdb" for folder in folders]
        else:
            stores = [f"{paths.parent(config.entry.path)}/globalStorage/state.vscdb"]
        database = _newest([entry for path in stores if (entry := self._files.entry(path))])
        return database, self._database(database).get(name) if database else None

    def _index(self, cache: ToolCache, key_of: Callable[[Entry], Key | None]) -> dict[Key, list[Entry]]:
        if cache.client not in self._indexes:
            index = self._indexes[cache.client] = {}
            for entry in self._scope.entries(*cache.paths):
                if key := key_of(entry):
                    index.setdefault(key, []).append(entry)
        return self._indexes[cache.client]

    def _folder_key(self, tools: Entry) -> Key | None:
        """The path is `<project>/mcps/<id>/tools`, and an id is `user-`, `project-` or `plugin-<plugin>-` and more."""
        server = paths.parent(tools.path)
        project, _, server_id = server.split("/")[-3:]
        name = self._files.derive(f"{server}/SERVER_METADATA.json", _server_name) or server_id.partition("-")[2]
        owners = {"user": "", "project": slug(project), "plugin": slug(server_id.removesuffix(name))}
        owner = owners.get(server_id.partition("-")[0])
        return None if owner is None else (owner, name)

    def _file_key(self, file: Entry) -> Key:
        return "", self._files.derive(file, _server_name) or ""

    def _workspace_key(self, folder: Entry) -> Key:
        return self._files.derive(f"{folder.path}/workspace.json", _workspace_project) or "", ""

    def _folder_tools(self, folder: Entry) -> ToolList:
        files = self._files
        listed = [child for child in files.children(folder) if child.name.endswith(".json")]
        tools = (files.document(child).value for child in files.capped(listed, folder.path))
        instructions = decode(files.read(f"{paths.parent(folder.path)}/INSTRUCTIONS.md") or b"")
        judged = judge_tools(self._scope.catalog, tools, instructions)
        return judged._replace(is_whole=judged.is_whole and len(listed) <= files.limits.file_entries)

    def _database(self, database: Entry) -> dict[str, ToolList]:
        if database.path not in self._databases:
            self._databases[database.path] = derive_from_state(self._files, database.path, _database_tools) or {}
        return self._databases[database.path]


def _newest(entries: list[Entry]) -> Entry | None:
    """A client leaves older copies behind, which the model no longer sees."""
    return max(entries, key=lambda entry: (entry.status.st_mtime_ns, entry.path), default=None)


def _server_name(files: Files, entry: Entry) -> str:
    return as_text(dig(files.document(entry).value, "serverName"))[:1024]


def _workspace_project(files: Files, entry: Entry) -> str:
    value = files.document(entry).value
    folder, workspace = as_text(dig(value, "folder")), as_text(dig(value, "workspace"))
    url = folder or workspace.rpartition("/")[0]
    return slug(unquote(url[:4096].removeprefix("file://"))) if url.startswith("file:///") else ""


def _file_tools(files: Files, entry: Entry, instructions_key: str) -> ToolList:
    return _listed_tools(files, entry, files.document(entry).value, instructions_key)


def _listed_tools(files: Files, entry: Entry, server: object, instructions_key: str) -> ToolList:
    listed = as_list(dig(server, "tools"))
    tools = judge_tools(active_catalog(), files.capped(listed, entry.path), as_text(dig(server, instructions_key)))
    return tools._replace(is_whole=tools.is_whole and len(listed) <= files.limits.file_entries)


def _database_tools(files: Files, database: Entry) -> dict[str, ToolList]:
    """The value's `extensionServers` holds tokens, and is passed over."""
    cache = files.parse(state_value(files, database, "mcpToolCache"), "json", database.path).value
    # These are pairs of a server's id and its tools. In its earliest form, the value is just their list.
    pairs = files.capped(as_list(dig(cache, "serverTools") or cache), database.path)
    return {
        found[1]: _listed_tools(files, database, dig(pair, 1), "serverInstructions")
        for pair in pairs
        if (found := _CONFIGURED_ID.fullmatch(as_text(dig(pair, 0))))
    }
