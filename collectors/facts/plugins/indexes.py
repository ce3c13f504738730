"""Reads the ways in which agents record their installed plugins."""

import functools
import re
from collections.abc import Iterator

from collectors.catalog.plugin_hosts import PluginHost, PluginList, list_locations
from collectors.facts.plugins.plugin import Plugin, PluginManifest, own_manifest
from collectors.facts.scope import Scope
from collectors.formats.lines import Keys
from collectors.formats.values import as_map, as_text, as_texts, dig, values_at
from collectors.host import paths
from collectors.host.files import Files


def listed_in(scope: Scope, folder: str, host: PluginHost) -> list[Plugin]:
    """Returns the plugins that one of the host's folders holds or lists, as yet without their own manifests."""
    files, name = scope.files, paths.base_name(folder)
    match host.index:
        case "extensions":
            return list(_extensions(files, folder, host))
        case "plugin":
            return [Plugin(host.product, name, folder)]
        case "versions":
            return [_with_versions(files, host, folder)]
    indexes, reader = scope.find_below(folder, list_locations(scope.catalog, host)), _ListReader(files, host)
    found = (listed for entry, shape, _ in indexes for listed in reader.read(entry.path, shape))
    if host.cache and not indexes:
        markets = files.children(f"{folder}/{host.cache}")
        found = (_with_versions(files, host, each.path) for market in markets for each in files.children(market))
    plugins = files.capped(found, folder)
    off = {listed.label for listed in plugins if not listed.enabled}
    return [listed._replace(enabled=listed.label not in off) for listed in plugins]


class _ListReader:
    """Parses each file once, since one marketplace offers many plugins."""

    def __init__(self, files: Files, host: PluginHost) -> None:
        self._files, self._host = files, host
        self._value = functools.cache(lambda path: files.document(path).value)
        self._offers: dict[str, dict[str, PluginManifest]] = {}

    def read(self, index: str, shape: PluginList) -> Iterator[Plugin]:
        for key in shape.entries:
            for keys, value in values_at(self._value(index), key):
                # A plugin may be installed for the user and for several projects.
                if isinstance(value, list):
                    yield from (self._listed(index, shape, keys, (*keys, n), each) for n, each in enumerate(value))
                else:
                    yield self._listed(index, shape, keys, keys, value)

    def _listed(self, index: str, shape: PluginList, named_by: Keys, keys: Keys, entry: object) -> Plugin:
        def text(key: str) -> str:
            return as_text(dig(entry, *key.split("/")))

        files, base = self._files, paths.parent(index)
        label = "@".join(filter(None, map(text, shape.label))) if shape.label else str(named_by[-1])
        name, marketplace = _split_label(label)
        if shape.offer and (copy := as_map(dig(entry, shape.offer))):
            market, offer = "", PluginManifest(index, copy, (*keys, shape.offer))
        else:
            market = self._marketplace(base, shape, marketplace)
            if market not in self._offers:
                self._offers[market] = self._read_offers(market)
            offer = self._offers[market].get(name) or PluginManifest("", {})
        source = files.absolute(offer.text("source"), market)
        folder, version = files.absolute(text(shape.path), base), text(shape.version)
        for template in shape.folders:
            if not files.is_folder(folder):
                written = template.format(name=name, marketplace=marketplace, source=source)
                folder = files.absolute(written.removesuffix("/*"), base)
                if template.endswith("/*"):
                    folder = _current_version(files, folder)
                    version = version or paths.base_name(folder)
        enabled = entry is not False and dig(entry, "enabled") is not False
        project = files.absolute(text(shape.project))
        return Plugin(self._host.product, label, folder, version, enabled, project, (offer,) if offer.path else ())

    def _marketplace(self, base: str, shape: PluginList, name: str) -> str:
        """Returns the folder of the marketplace with that name."""
        for file, key in shape.marketplaces.items():
            keys = (name if step == "{marketplace}" else step for step in key.split("/"))
            if folder := self._files.absolute(as_text(dig(self._value(f"{base}/{file}"), *keys))):
                return folder
        return ""

    def _read_offers(self, marketplace: str) -> dict[str, PluginManifest]:
        manifest = own_manifest(self._files, marketplace, self._host.marketplace_files)
        return {offer.text("name"): offer for offer in manifest.offers(self._files)} if manifest else {}


def _with_versions(files: Files, host: PluginHost, folder: str) -> Plugin:
    """Describes a folder `marketplace/name` that holds one folder for each version."""
    label = f"{paths.base_name(folder)}@{paths.base_name(paths.parent(folder))}"
    return Plugin(host.product, label, _current_version(files, folder))


def _extensions(files: Files, home: str, host: PluginHost) -> Iterator[Plugin]:
    """Every folder with a manifest is installed. The index only switches them on and off, by folder."""
    extensions = [child for child in files.children(f"{home}/extensions") if child.is_folder]
    switches = files.document(f"{home}/extensions/extension-enablement.json").value
    for extension in files.capped(extensions, f"{home}/extensions"):
        install = files.document(f"{extension.path}/{paths.base_name(home)}-extension-install.json").value
        folder = files.absolute(as_text(dig(install, "source"))) if dig(install, "type") == "link" else extension.path
        if manifest := own_manifest(files, folder, host.manifests):
            name = manifest.text("name") or extension.name
            enabled = _is_on_somewhere(files, as_texts(dig(switches, name, "overrides")))
            yield Plugin(host.product, name, folder, enabled=enabled)


def _is_on_somewhere(files: Files, rules: list[str]) -> bool:
    """The last rule that matches a folder decides, and `!` disables. Off means off throughout the home."""
    enabled = True
    for rule in rules:
        folder = files.absolute(rule.removeprefix("!").rstrip("*")).rstrip("/")
        if not rule.startswith("!"):
            enabled = True
        elif rule.endswith("*") and paths.is_within(files.home, folder):
            enabled = False
    return enabled


def _current_version(files: Files, folder: str) -> str:
    """Picks `local`, else the highest number, else the newest of the versions that are named by a commit."""

    def rank(version: tuple[str, int]) -> tuple[bool, list[int], int]:
        name, changed = version
        numbers = re.findall(r"\d{1,9}", name.partition("-")[0]) if "." in name else []
        return name == "local", list(map(int, numbers)), changed

    versions = [(child.name, child.status.st_mtime_ns) for child in files.children(folder) if child.is_folder]
    return f"{folder}/{max(versions, key=rank)[0]}" if versions else ""


def _split_label(label: str) -> tuple[str, str]:
    name, _, marketplace = label.rpartition("@")
    return (name, marketplace) if name else (label, "")
