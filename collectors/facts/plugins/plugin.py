"""An installed plugin, and what it declares."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from collectors.analysis.folder_variables import with_folders
from collectors.formats.lines import Keys
from collectors.formats.values import as_list, as_map, as_text, as_texts
from collectors.host.files import Files


class PluginManifest(NamedTuple):
    """Holds what a file says about one plugin."""

    path: str
    members: Mapping[str, object]
    keys: Keys = ()
    """The way to it, in a file that describes many plugins."""

    def text(self, key: str) -> str:
        return as_text(self.members.get(key))

    def offers(self, files: Files) -> list["PluginManifest"]:
        """Returns the entries of a marketplace's file, each of which may declare what a manifest does."""
        listed = files.capped(as_list(self.members.get("plugins")), self.path)
        return [PluginManifest(self.path, as_map(each), ("plugins", number)) for number, each in enumerate(listed)]


class Plugin(NamedTuple):
    product: str
    """The agent that loads it."""
    label: str
    """`name@marketplace`, or its name alone."""
    folder: str
    version: str = ""
    enabled: bool = True
    project: str = ""
    """Set when it is installed for one project only."""
    manifests: tuple[PluginManifest, ...] = ()
    """Its own manifest, then its marketplace's entry. It may have neither."""
    profile: str = ""
    """The `base` of the config folder whose index lists it."""

    @property
    def name(self) -> str:
        return self.label.rpartition("@")[0] or self.label

    def text(self, key: str) -> str:
        """Returns what the first manifest that has a value for the key says."""
        return next(filter(None, (each.text(key) for each in self.manifests)), "")

    def declared_paths(self, files: Files, key: str) -> Iterator[str]:
        """Yields the files or folders that a key of the manifests names, such as `mcpServers` or `skills`."""
        for manifest in self.manifests:
            for path in files.capped(as_texts(manifest.members.get(key)), manifest.path):
                yield files.absolute(with_folders(path, plugin=self.folder), self.folder)


def own_manifest(files: Files, folder: str, names: Iterable[str]) -> PluginManifest | None:
    """Returns the first of these files in the folder that exists."""
    path = next((f"{folder}/{name}" for name in names if folder and files.is_file(f"{folder}/{name}")), "")
    return PluginManifest(path, as_map(files.document(path).value)) if path else None
