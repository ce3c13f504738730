"""The servers that files declare."""

import functools
from collections.abc import Iterator

from collectors.catalog.mcp_clients import McpClient, mcp_clients
from collectors.facts.samples import mark_sample
from collectors.facts.scope import Scope
from collectors.facts.settings.policies import policy_documents
from collectors.facts.settings.toggles import Loadable, Toggles
from collectors.formats.document import Document
from collectors.host.masked_hashes import masked_artifact
from collectors.host.openness import world_writable
from collectors.mcp_server.access import AccessReader, Use, own_grant
from collectors.mcp_server.bounds import MAX_FILE_CHARACTERS
from collectors.mcp_server.client_states import ClientStates
from collectors.mcp_server.configs import Config, exposure_findings, find_configs
from collectors.mcp_server.dialects import read_config
from collectors.mcp_server.entries import Declaration, Server, declarations, is_damaged, read_server, spelling
from collectors.mcp_server.plugins import bundles, plugin_configs
from collectors.mcp_server.reach import Reach, resource_names
from collectors.mcp_server.records import Origin, ServerRecord, build_record
from collectors.mcp_server.review import Field, ReviewedServer
from collectors.mcp_server.sessions import inline_configs, session_files
from collectors.mcp_server.tool_caches import ToolCaches
from collectors.model import Contribution, Finding, Record

_Loaded = list[tuple[McpClient, Loadable]]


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
        is_world_writable = world_writable(files, config.entry)
        may_repeat, characters = config.root or len({each.name for each in listed}) < len(listed), 0
        for declaration in listed:
            if characters > MAX_FILE_CHARACTERS:
                files.report("limit_reached", path, f"its entries hold more than {MAX_FILE_CHARACTERS} characters")
                return
            files.reading.heartbeat()
            with self._scope.guard(path):
                if not (reviewed := self._review(config, document, declaration)):
                    continue
                characters += reviewed.characters
                record, reach = build_record(self._scope, reviewed, self._origin(config, document, declaration))
                record.artifact, record.detail["hash_masked"] = artifact, is_hash_masked or None
                loaded = self._apply_settings(record, config, reviewed.server)
                record.findings += self._file_findings(record, config, is_world_writable)
                self._tool_caches.describe(record, config)
                if not (may_repeat and self._is_repeated(config, record)):
                    if files.should_judge():
                        self._add_access(record, config, reviewed.server, reach(), loaded)
                    yield mark_sample(record, config.sample)

    def _review(self, config: Config, document: Document, declaration: Declaration) -> ReviewedServer | None:
        """Returns None for an entry that declares no server."""
        files, path, server = self._files, config.entry.path, read_server(declaration.value)
        if server and (server.command or server.url or config.clients[0].names_only):
            reviewed = ReviewedServer(server)
            if reviewed.is_trimmed:
                files.report("limit_reached", path, "an entry is too long or deep, and only its start was judged")
            return reviewed
        if is_damaged(declaration.value) and not document.problem:
            line = document.line_of(*declaration.keys)
            files.report("parse_error", path, f"line {line}: an entry has no command or URL")
        return None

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

    def _file_findings(self, record: Record, config: Config, is_world_writable: bool) -> tuple[Finding, ...]:
        # A finding with a path is about another file, such as the entry's `envFile`.
        secrets = [each for each in record.findings if each.name == "plaintext_secret" and not each.path]
        findings = exposure_findings(self._files, config.entry, secrets)
        if is_world_writable:
            findings += (Finding("world_writable", "every user can change what this server runs", line=record.line),)
        return findings + config.findings

    def _apply_settings(self, record: ServerRecord, config: Config, server: Server) -> _Loaded:
        """Adds what its clients' settings say of the server, and returns those that leave it on.

        Other clients than the file's own count where they are installed.
        """
        own, *others = config.clients
        clients = (own, *(client for client in others if self._clients.state([client]) == "true"))
        items = [(client, self._item(config, client, record, server)) for client in clients]
        for rule in self._toggles.approvals(items[0][1]):
            record.findings += (Finding("mcp_auto_approve", rule.text, rule.setting.layer.path, rule.setting.line),)
        loaded = [(client, item) for client, item in items if config.enabled and self._toggles.is_on(item)]
        if not loaded:
            record.enabled = record.detail["enabled"] = False
        return loaded if record.enabled else []

    def _add_access(self, record: ServerRecord, config: Config, server: Server, reach: Reach, loaded: _Loaded) -> None:
        record.detail["resources"], path = resource_names(server, reach), config.entry.path
        uses = [
            Use(record.key, record.name, client, item, reach, own_grant(server, client, path), bool(config.sample))
            for client, item in loaded
        ]
        with self._scope.guard(path):
            for use in uses:
                self.access.add(use)
            record.access = self.access.rows(uses) if uses and self._files.should_list_access() else ()
        if self._scope.is_machine:
            record.uses = tuple(use._replace(item=use.item._replace(profile="", command=(), url="")) for use in uses)

    def _item(self, config: Config, client: McpClient, record: ServerRecord, server: Server) -> Loadable:
        """The server as its client's settings know it."""
        name, project = record.name, record.project
        words = [server.command, *server.arguments] if server.transport == "stdio" else []
        if config.level == "plugin":
            name = client.name_in_plugins.replace("{plugin}", config.plugin.partition("@")[0]).replace("{name}", name)
            words = [word.replace("${CLAUDE_PLUGIN_ROOT}", self._files.native(config.root)) for word in words]
        url = "" if words else server.url
        return Loadable(
            client.product, "servers", name, config.profile, project, config.entry.path, config.plugin, words, url
        )

    def _origin(self, config: Config, document: Document, declaration: Declaration) -> Origin:
        clients, entry, written_project = config.clients, config.entry, declaration.project
        project = (self._files.absolute(written_project) or written_project) if written_project else config.project
        # A plugin's path holds its version, and an id must outlast an update.
        place = f"{config.plugin}/{entry.name}" if config.plugin else config.digest or entry.path
        # Finding a line searches the file's text, and several findings share one.
        line_of = functools.cache(functools.partial(_line_of, document, declaration))
        return Origin(
            key=f"{clients[0].client}|{place}|{project}|",
            name=declaration.name,
            source=clients[0].client,
            path=entry.path,
            line_of=line_of if self._files.should_judge() else lambda _: 0,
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
                "also_read_by": ",".join(client.client for client in clients[1:]),
                "client_installed": self._clients.state(clients),
            },
        )


def _line_of(document: Document, declaration: Declaration, field: Field) -> int:
    """A field's line, or that of the nearest thing above it that can be found."""
    entry = declaration.keys
    if not (key := field and spelling(declaration.value, field[0])):
        return document.line_of(*entry)
    return document.line_of(*entry, key, *field[1:]) or document.line_of(*entry, key) or document.line_of(*entry)
