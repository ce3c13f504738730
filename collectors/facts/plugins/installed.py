"""The plugins that agents have installed, by each agent's own index. Caches also hold plugins that are not."""

from collectors.catalog.plugin_hosts import PluginHost, plugin_host_locations
from collectors.facts.plugins.indexes import listed_in
from collectors.facts.plugins.plugin import Plugin, own_manifest
from collectors.facts.scope import Scope
from collectors.facts.settings.toggles import Loadable, Toggles
from collectors.facts.shell_starts import given_paths
from collectors.host.files import Files


def plugins_in_indexes(scope: Scope) -> list[Plugin]:
    plugins: dict[tuple[str, str], Plugin] = {}
    locations, toggles = plugin_host_locations(scope.catalog), Toggles(scope)
    for home, host, profile in scope.find(locations):
        with scope.guard(home.path):
            for listed in listed_in(scope, home.path, host) if home.is_folder else ():
                if (folder := scope.files.entry(listed.folder)) and folder.is_folder:
                    key, plugin = (host.product, folder.real), _describe(scope.files, host, listed, folder.path)
                    item = Loadable(host.product, "plugins", listed.label, profile, listed.project)
                    plugin = plugin._replace(enabled=toggles.is_on(item, listed.enabled), profile=profile)
                    plugins[key] = _merged(plugins.get(key, plugin), plugin)
    for host in scope.catalog.entries("plugins", PluginHost):
        for path in given_paths(scope, host.product, host.folder_options):
            if (folder := scope.files.entry(path)) and folder.is_folder:
                plugin = _describe(scope.files, host, Plugin(host.product, "", path), path)
                plugin = plugin._replace(label=plugin.text("name") or folder.name)
                plugins.setdefault((host.product, folder.real), plugin)
    return list(plugins.values())


def _describe(files: Files, host: PluginHost, listed: Plugin, folder: str) -> Plugin:
    own = own_manifest(files, folder, host.manifests)
    version = (own and own.text("version")) or listed.version
    return listed._replace(folder=folder, version=version, manifests=(*filter(None, [own]), *listed.manifests))


def _merged(first: Plugin, second: Plugin) -> Plugin:
    project = first.project if first.project == second.project else ""
    profile = first.profile if first.enabled or not second.enabled else second.profile
    return first._replace(enabled=first.enabled or second.enabled, project=project, profile=profile)
