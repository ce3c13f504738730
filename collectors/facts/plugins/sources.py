"""The plugins whose source a repository holds, described as if they were installed."""

from collections.abc import Iterator

from collectors.catalog.instruction_tools import plugin_layouts
from collectors.catalog.plugin_hosts import PluginHost
from collectors.facts.plugins.plugin import Plugin, PluginManifest, own_manifest
from collectors.facts.repository import manifest_locations, marketplace_locations
from collectors.facts.scope import Scope
from collectors.formats.values import as_map, as_text, dig
from collectors.host import paths
from collectors.host.resolver import Entry


def plugins_in_repository(scope: Scope) -> list[Plugin]:
    """Returns those that a marketplace offers, those with a manifest, and the repository itself if it has hooks."""
    plugins = [*_offered(scope)]
    known, manifests = {(plugin.product, plugin.folder) for plugin in plugins}, dict[str, str]()
    for entry, host, folder in scope.find_in_projects(manifest_locations(scope.catalog)):
        # p/.claude-plugin/plugin.json is not also the plugin.json of a plugin called .claude-plugin.
        if manifests.setdefault(entry.path, folder) == folder and (host.product, folder) not in known:
            known.add((host.product, folder))
            plugins.append(_describe(scope, host, folder))
    top = scope.machine.repository
    if all(plugin.folder != top for plugin in plugins):
        # A plugin needs no manifest. Other repositories have `agents` and `commands` too, but not its file of hooks.
        for host in scope.catalog.entries("plugins", PluginHost):
            layout = plugin_layouts(scope.catalog).get(host.product)
            if layout and any(scope.files.is_file(f"{top}/{name}") for name in layout[0].hooks if "/" in name):
                return [*plugins, _describe(scope, host, top)]
    return plugins


def _offered(scope: Scope) -> Iterator[Plugin]:
    for entry, _, folder in scope.find_in_projects(marketplace_locations(scope.catalog)):
        if not (host := _host_of(scope, entry, folder)):
            continue
        files, market = scope.files, PluginManifest(entry.path, as_map(scope.files.document(entry).value))
        bases = [folder, files.absolute(as_text(dig(market.members, "metadata", "pluginRoot")), folder)]
        for offer in market.offers(files):
            sources = (files.entry(files.absolute(offer.text("source"), base)) for base in bases)
            source = next((each.real for each in sources if each and each.is_folder), "")
            # A plugin that is fetched from elsewhere still gets the hooks and servers that its entry declares.
            if source or offer.members.get("hooks") or offer.members.get("mcpServers"):
                yield _describe(scope, host, source or paths.parent(entry.path), offer)


def _host_of(scope: Scope, marketplace: Entry, folder: str) -> PluginHost | None:
    """A marketplace's file lies where its agent looks for a manifest."""
    beside = paths.parent(marketplace.path.removeprefix(f"{folder}/")).lower()
    hosts = scope.catalog.entries("plugins", PluginHost)
    return next((host for host in hosts if beside in map(paths.parent, host.manifests)), None)


def _describe(scope: Scope, host: PluginHost, folder: str, offer: PluginManifest | None = None) -> Plugin:
    top = scope.machine.repository
    manifests = tuple(filter(None, (own_manifest(scope.files, folder, host.manifests), offer)))
    plugin = Plugin(host.product, "", folder, project=top, manifests=manifests)
    # The top folder's name differs from clone to clone, and the label is part of each id.
    label = plugin.text("name") or ("plugin" if folder == top else paths.base_name(folder))
    return plugin._replace(label=label, version=plugin.text("version"))
