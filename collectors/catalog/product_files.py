"""Takes the entries of each section out of a mapping of products, as a file in `products/` holds it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from collectors.catalog.validation import ValidationError, build

SECTIONS = (
    "config_folders",
    "agent",
    "settings",
    "toggles",
    "mcp_client",
    "instructions",
    "plugins",
    "projects",
    "state_files",
    "activity",
    "tool_cache",
    "install_places",
    "app",
    "process",
    "editor",
    "editor_plugin",
    "editor_switch",
    "browser",
    "browser_extension",
    "native_host",
    "mcp_server",
)
_SHARED_KEYS = ("sources", "evidence")
"""Written once for a product, these hold for each of its entries that does not give its own."""
_FOLDER = re.compile(r"\$(user|project|managed)\b")


class RawEntry(NamedTuple):
    """Holds an entry that has not been validated yet."""

    value: object
    where: tuple[str | int, ...]
    defaults: Mapping[str, object] = {}
    folders: Mapping[str, Any] = {}

    def build(self, shape: Any) -> Any:
        if not isinstance(self.value, dict):
            return build(shape, self.value, *self.where)
        defaults = {key: value for key, value in self.defaults.items() if key in shape.__struct_fields__}
        return build(shape, defaults | self.written_out(), *self.where)

    def written_out(self) -> Any:
        """Returns the value with the product's folders in place of `$user`, `$project` and `$managed`."""
        return self._with_folders(self.value) if self.defaults and "$" in str(self.value) else self.value

    def _with_folders(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self._with_folders(key): self._with_folders(member) for key, member in value.items()}
        if isinstance(value, list):
            return [self._with_folders(member) for member in value]
        return _FOLDER.sub(self._folder, value) if isinstance(value, str) and "$" in value else value

    def _folder(self, found: re.Match[str]) -> str:
        templates = build(tuple[str, ...], self.folders.get(found[1], []), *self.where)
        if not templates:
            raise ValidationError(f"{found[0]} needs `{found[1]}` in the product's config_folders", *self.where)
        return f"{{{','.join(templates)}}}" if len(templates) > 1 else str(templates[0])


def entries_of(product: str, body: object) -> Iterator[tuple[str, RawEntry]]:
    """Yields each entry of one product with the name of its section. An unknown section raises after the rest."""
    if not isinstance(body, dict):
        raise ValidationError("expected keys and values", product)
    defaults = {"product": product} | {key: body[key] for key in _SHARED_KEYS if key in body}
    folders = body["config_folders"] if isinstance(body.get("config_folders"), dict) else {}
    for section in filter(body.__contains__, SECTIONS):
        if isinstance(body[section], list):
            for position, value in enumerate(body[section]):
                yield section, RawEntry(value, (product, section, position), defaults, folders)
        else:
            yield section, RawEntry(body[section], (product, section), defaults, folders)
    if unknown := body.keys() - {*SECTIONS, *_SHARED_KEYS}:
        raise ValidationError(f"unknown section; use {', '.join(SECTIONS)}", product, min(map(str, unknown)))
