"""Managed settings that no template leads to: in the registry, in one user's macOS profile, or packed in one."""

from collections.abc import Iterator

from collectors.catalog.agent_settings import agent_settings
from collectors.facts.scope import Scope
from collectors.facts.settings.precedence import ProductSettings
from collectors.formats.document import Document
from collectors.formats.values import as_map, dig
from collectors.host.resolver import Entry


def policy_documents(scope: Scope) -> Iterator[tuple[str, Entry, Document]]:
    """Yields each with its product. A user's leave out what the machine has too, which macOS copies into them."""
    for product, spec in agent_settings(scope.catalog).items():
        has_profiles = scope.system == "macos" and any(file.is_policy for file in spec.files)
        if (has_profiles or (scope.system == "windows" and spec.registry_key)) and not scope.machine.repository:
            settings = ProductSettings(scope, spec)
            shared = [] if scope.is_machine else [layer.document.value for layer in settings.machine_wide]
            for layer in settings.policies:
                members = as_map(layer.document.value).items()
                own = {key: value for key, value in members if all(dig(each, key) != value for each in shared)}
                if own:
                    yield product, unfiled(layer.path), Document(own)


def unfiled(path: str, part: str = "") -> Entry:
    """Stands for a place whose content is not that of a file, so nothing of it is read or hashed."""
    return Entry(path, "", path, path + part, None)
