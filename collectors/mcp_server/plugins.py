"""Servers that come with an agent's plugin or a Claude Desktop bundle."""

from collections.abc import Iterator

from collectors.analysis.secrets import is_credential
from collectors.catalog.mcp_clients import mcp_clients
from collectors.facts.plugins import Plugin, installed_plugins
from collectors.facts.scope import Scope
from collectors.formats.document import Document
from collectors.formats.lines import Keys
from collectors.formats.values import as_map, as_text, dig
from collectors.host.files import Files
from collectors.mcp_server.configs import Config, exposure_findings
from collectors.model import Finding, System

_NODE_PLATFORMS: dict[System, str] = {"linux": "linux", "macos": "darwin", "windows": "win32"}


def plugin_configs(scope: Scope) -> Iterator[Config]:
    files = scope.files
    for plugin in installed_plugins(scope):
        client = next((each for each in mcp_clients(scope.catalog) if plugin.product in each.products), None)
        if not client:
            continue
        paths = [f"{plugin.folder}/{name}" for name in client.in_plugins]
        paths += plugin.declared_paths(files, "mcpServers")
        candidates = [*((path, ()) for path in paths), *_inline(plugin)]
        for path, keys in candidates:
            # A manifest may also name a packed bundle, which the agent unpacks elsewhere.
            if path.endswith(".json") and (entry := files.entry(path)):
                yield Config(
                    entry,
                    [client],
                    "plugin",
                    project=plugin.project,
                    plugin=plugin.label,
                    root=plugin.folder,
                    version=plugin.version,
                    is_manifest=any(path == manifest.path for manifest in plugin.manifests),
                    keys=keys,
                    enabled=plugin.enabled,
                    profile=plugin.profile,
                )


def _inline(plugin: Plugin) -> list[tuple[str, Keys]]:
    """Returns the manifest that itself lists the servers. The plugin's own takes the place of its marketplace's."""
    listing = (each for each in plugin.manifests if isinstance(each.members.get("mcpServers"), (dict, list)))
    return [(manifest.path, manifest.keys) for manifest in listing][:1]


def bundles(files: Files, data_folder: Config) -> Iterator[tuple[Config, Document]]:
    """Yields each .mcpb bundle that Claude Desktop has unpacked, as a document with one server."""
    folder = data_folder.entry.path
    index = dig(files.document(f"{folder}/extensions-installations.json").value, "extensions")
    for bundle in files.capped(files.children(f"{folder}/Claude Extensions"), folder):
        entry = files.entry(f"{bundle.path}/manifest.json") if bundle.is_folder else None
        if not entry or (isinstance(index, dict) and bundle.name not in index):
            continue
        settings = f"{folder}/Claude Extensions Settings/{bundle.name}.json"
        manifest = files.document(entry)
        secrets = _first_secret(files, settings, manifest)
        config = Config(
            entry,
            data_folder.clients,
            "bundle",
            plugin=bundle.name,
            root=bundle.path,
            version=as_text(dig(manifest.value, "version")),
            enabled=dig(files.document(settings).value, "isEnabled") is not False,
            findings=secrets + exposure_findings(files, files.entry(settings), secrets),
        )
        yield config, _bundle_server(manifest, bundle.name, files.system)


def _first_secret(files: Files, path: str, manifest: Document) -> tuple[Finding, ...]:
    """Values that the manifest calls sensitive are stored encrypted. Others are not."""
    settings = files.document(path)
    values = files.capped(as_map(dig(settings.value, "userConfig")).items(), path)
    # A setting's own name may say less than that of the variable that it fills.
    filled = {as_text(text): name for name, text in as_map(dig(manifest.value, "server", "mcp_config", "env")).items()}
    for name, value in values:
        if any(is_credential(each, as_text(value)) for each in (name, filled.get(f"${{user_config.{name}}}", name))):
            line = settings.line_of("userConfig", name)
            return (Finding("plaintext_secret", f"a credential is in the setting {name}", path, line),)
    return ()


def _bundle_server(manifest: Document, folder_name: str, system: System) -> Document:
    def locate(keys: Keys) -> int:
        return manifest.line_of("server", "mcp_config", *keys[2:])

    launch = as_map(dig(manifest.value, "server", "mcp_config"))
    if not launch:
        return Document(None)
    server = launch | as_map(dig(launch, "platform_overrides", _NODE_PLATFORMS[system]))
    name = as_text(dig(manifest.value, "name")) or folder_name
    return Document({"mcpServers": {name: server}}, locate=locate)
