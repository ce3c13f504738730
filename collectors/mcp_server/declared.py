"""The servers that files declare."""

import functools
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from collectors.catalog.mcp_clients import McpClient, mcp_clients
from collectors.facts.samples import mark_sample
from collectors.facts.scope import Scope
from collectors.facts.settings.policies import policy_documents
from collectors.facts.settings.toggles import Loadable, Toggles
from collectors.formats.document import Document
from collectors.host.masked_hashes import masked_artifact
from collectors.host.openness import world_readable, world_writable
from collectors.mcp_server.access import AccessReader, Use, own_grant
from collectors.mcp_server.bounds import MAX_FILE_CHARACTERS
from collectors.mcp_server.client_states import ClientStates
from collectors.mcp_server.configs import Config, find_configs
from collectors.mcp_server.description import ReviewedServer
from collectors.mcp_server.dialects import read_config
from collectors.mcp_server.entries import Declaration, Server, declarations, is_damaged, read_server, spelling
from collectors.mcp_server.plugins import bundles, plugin_configs
from collectors.mcp_server.reach import Reach
from collectors.mcp_server.records import Origin, ServerRecord, build_record, resource_names
from collectors.mcp_server.review import Field, readable_config
from collectors.mcp_server.sessions import inline_configs, session_files
from collectors.mcp_server.tool_caches import ToolCaches
from collectors.model import Contribution, Finding, Record


def declared_servers(scope: Scope) -> Iterator[Record | Contribution]:
    reader = _ServerReader(scope)
    for config in find_configs(scope, session_files(scope), plugin_configs(scope)):
        with scope.guard(config.entry.path):
            if config.level == "bundle":
                for bundle, document in bundles(scope.files, config):
                    yield from reader.records(bundle, document)
            else:
                yield from reader.records(config, read_config(scope.files, config.entry))
    with scope.guard(scope.home):
        for config, document in inline_configs(scope):
            yield from reader.records(config, document)
        for product, entry, document in policy_documents(scope):
            if clients := [client for client in mcp_clients(scope.catalog) if client.product == product]:
                yield from reader.records(Config(entry, clients[:1], "managed"), document)
        for shared in scope.machine_records:
            if isinstance(shared, ServerRecord) and shared.uses:
                for use in shared.uses:
                    reader.access.add(use)
                if scope.files.should_list_access() and (rows := reader.access.rows(shared.uses)) != shared.access:
                    yield Contribution(shared.key, access=rows)
        yield from reader.access.trifectas()


class _ServerReader:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._files = scope, scope.files
        self._clients, self._toggles = ClientStates(scope), Toggles(scope)
        self.access = AccessReader(scope, self._toggles)
        self._tool_caches = ToolCaches(scope)
        self._seen: set[tuple[str, str, tuple[str, ...]]] = set()

    def records(self, config: Config, document: Document) -> Iterator[Record]:
        files, path = self._files, config.entry.path
        listed = files.capped(declarations(document.value, config.containers, config.keys), path)
        if not listed:
            return
        artifact, is_hash_masked = masked_artifact(files, config.entry, config.read)
        characters, is_world_writable = 0, world_writable(files, config.entry)
        may_repeat = config.root or len({each.name for each in listed}) < len(listed)
        origins: dict[str, Origin] = {}
        for declaration in listed:
            if characters > MAX_FILE_CHARACTERS:
                files.report("limit_reached", path, f"its entries hold more than {MAX_FILE_CHARACTERS} characters")
                return
            files.reading.heartbeat()
            with self._scope.guard(path):
                server = read_server(declaration.value)
                if server and (server.command or server.url or config.clients[0].names_only):
                    reviewed = ReviewedServer(server)
                    characters += reviewed.characters
                    if reviewed.is_trimmed:
                        files.report(
                            "limit_reached", path, "an entry is too long or deep, and only its start was judged"
                        )
                    if declaration.project not in origins:
                        origins[declaration.project] = self._common_origin(config, declaration.project)
                    origin = origins[declaration.project]
                    record, reach = self._record(config, document, declaration, reviewed, origin)
                    if is_world_writable:
                        record.findings += (_world_writable(document.line_of(*declaration.keys)),)
                    record.findings += config.findings
                    self._tool_caches.describe(record, config)
                    record.line = document.line_of(*declaration.keys) if files.should_judge() else 0
                    record.artifact = artifact
                    if is_hash_masked:
                        record.detail = {**record.detail, "hash_masked": True}
                    if not (may_repeat and self._is_repeated(config, record)):
                        if files.should_judge():
                            record.detail = {**record.detail, "resources": resource_names(server, found := reach())}
                            if server.enabled is not False and config.enabled:
                                self._add_access(record, config, reviewed.server, found, origin.project)
                        yield mark_sample(record, config.sample)
                elif is_damaged(declaration.value) and not document.problem:
                    line = document.line_of(*declaration.keys)
                    files.report("parse_error", path, f"line {line}: an entry has no command or URL")

    def _is_repeated(self, config: Config, record: Record) -> bool:
        """To suit several clients, a file may list a server under two keys, and a plugin in two files."""
        key = (
            config.root or record.key,
            record.name,
            (*record.approves, *(finding.name for finding in record.findings)),
        )
        is_repeated = key in self._seen
        self._seen.add(key)
        return is_repeated

    def _record(
        self, config: Config, document: Document, declaration: Declaration, reviewed: ReviewedServer, common: Origin
    ) -> tuple[ServerRecord, Callable[[], Reach]]:
        name = declaration.name
        item = self._item(config, config.clients[0], name, reviewed.server, common.project)
        origin = replace(
            common,
            key=common.key + name,
            name=name,
            line_of=functools.partial(_line_of, document, declaration),
            is_turned_off=not (config.enabled and any(self._loaded_by(config, name, reviewed.server, common.project))),
        )
        record, reach = build_record(self._scope, reviewed, origin)
        for rule in self._toggles.approvals(item):
            record.findings += (Finding("mcp_auto_approve", rule.text, rule.setting.layer.path, rule.setting.line),)
        for finding in record.findings:
            if finding.name == "plaintext_secret" and not finding.path:
                if world_readable(self._files, config.entry):
                    record.findings += (readable_config(finding.line),)
                break
        return record, reach

    def _add_access(self, record: ServerRecord, config: Config, server: Server, reach: Reach, project: str) -> None:
        uses = []
        for client, item in self._loaded_by(config, record.name, server, project):
            own = own_grant(server, client, config.entry.path)
            uses.append(Use(record.key, record.name, client, item, reach, own, bool(config.sample)))
        with self._scope.guard(config.entry.path):
            for use in uses:
                self.access.add(use)
            record.access = self.access.rows(uses) if self._files.should_list_access() else ()
        if self._scope.is_machine:
            record.uses = tuple(use._replace(item=use.item._replace(profile="", command=(), url="")) for use in uses)

    def _loaded_by(
        self, config: Config, name: str, server: Server, project: str
    ) -> Iterator[tuple[McpClient, Loadable]]:
        """Yields the clients that leave the server on. Others than the file's own count where they are installed."""
        for client in config.clients:
            if client is config.clients[0] or self._clients.state([client]) == "true":
                item = self._item(config, client, name, server, project)
                if self._toggles.is_on(item):
                    yield client, item

    def _item(self, config: Config, client: McpClient, name: str, server: Server, project: str) -> Loadable:
        """The server as its client's settings know it."""
        words = [server.command, *server.arguments] if server.transport == "stdio" else []
        if config.level == "plugin":
            name = client.name_in_plugins.replace("{plugin}", config.plugin.partition("@")[0]).replace("{name}", name)
            words = [word.replace("${CLAUDE_PLUGIN_ROOT}", self._files.native(config.root)) for word in words]
        url = "" if words else server.url
        return Loadable(
            client.product, "servers", name, config.profile, project, config.entry.path, config.plugin, words, url
        )

    def _common_origin(self, config: Config, written_project: str) -> Origin:
        """Of all the servers that a file lists for one project."""
        clients, entry = config.clients, config.entry
        project = (self._files.absolute(written_project) or written_project) if written_project else config.project
        # A plugin's path holds its version, and an id must outlast an update.
        place = f"{config.plugin}/{entry.name}" if config.plugin else config.digest or entry.path
        return Origin(
            key=f"{clients[0].client}|{place}|{project}|",
            source=clients[0].client,
            path=entry.path,
            clients=config.starters,
            project=project,
            root=config.root,
            version=config.version,
            detail={
                "source_type": "process" if config.level == "session" else "config",
                "scope": "project" if written_project else config.level,
                "project": self._files.native(project),
                "plugin": config.plugin,
                "client": clients[0].product,
                "also_read_by": config.other_clients,
                "client_installed": self._clients.state(clients),
            },
        )


def _world_writable(line: int) -> Finding:
    return Finding("world_writable", "every user can change what this server runs", line=line)


def _line_of(document: Document, declaration: Declaration, field: Field) -> int:
    """A field's line, or that of the nearest thing above it that can be found."""
    entry = declaration.keys
    if not (key := field and spelling(declaration.value, field[0])):
        return document.line_of(*entry)
    return document.line_of(*entry, key, *field[1:]) or document.line_of(*entry, key) or document.line_of(*entry)
