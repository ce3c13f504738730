"""A product's settings as layers in order of precedence, and the look-up of keys through them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from collectors.formats.document import Document
from collectors.formats.values import as_text

Level = Literal["managed", "runtime", "project", "user", "defaults"]
Step = str | int

MAX_MEMBERS = 5000


class Layer(NamedTuple):
    level: Level
    path: str
    document: Document
    table: tuple[Step, ...] = ()
    """The way to this layer's keys, when they are not the whole file's."""
    shared: bool = False
    source: str = ""
    """The channel by which managed settings came."""
    is_whole: bool = True
    """False if some or all of the file could not be read."""


class Setting(NamedTuple):
    """`value` may be a secret."""

    layer: Layer
    keys: tuple[Step, ...]
    value: object

    @property
    def name(self) -> str:
        return ".".join(key for key in self.keys if isinstance(key, str))

    @property
    def line(self) -> int:
        return self.layer.document.line_of(*self.keys)

    @property
    def word(self) -> str:
        """Returns the value as the catalog's rules spell it."""
        if isinstance(self.value, dict):
            pairs = sorted((key, as_text(value)) for key, value in self.value.items() if key != "priority")
            return ",".join(f"{key}={value}" for key, value in pairs).lower()
        return as_text(self.value).lower()


def look_up(layers: Sequence[Layer], key: str, project: str = "", name: str = "") -> Iterator[Setting]:
    """Yields every value of a catalog key, highest layer first."""
    given = {"{project}": project, "{name}": name}
    steps = [given[step] if step in given else _resolved(step, layers) for step in key.split(".")] if layers else []
    for layer in layers:
        yield from in_layer(layer, key, steps)


def in_layer(layer: Layer, key: str, steps: Sequence[str] | None = None) -> list[Setting]:
    found = [Setting(layer, (), layer.document.value)]
    for step in layer.table:
        found = _below(found, step)
    # Some programs write a dotted key as one name.
    if "." in key and (whole := _below(found, key)):
        return whole
    for step in key.split(".") if steps is None else steps:
        if not (found := _below(found, step)):
            break
    return found


def members_of(setting: Setting) -> list[Setting]:
    return _below([setting], "{any}")


def obeyed_under(layers: Sequence[Layer], lock: str) -> Sequence[Layer]:
    """Returns only the managed layers, if an administrator has set the key `lock`."""
    managed = [layer for layer in layers if layer.level == "managed"] if lock else []
    return managed if any(each.value is True for each in look_up(managed, lock)) else layers


def _resolved(step: str, layers: Sequence[Layer]) -> str:
    if step.startswith("{") and step != "{any}":
        return next((as_text(setting.value) for setting in look_up(layers, step[1:-1])), "")
    return step


def _below(settings: list[Setting], step: Step) -> list[Setting]:
    found = (
        Setting(layer, (*keys, key), member) for layer, keys, value in settings for key, member in _members(value, step)
    )
    return list(islice(found, MAX_MEMBERS))


def _members(value: object, step: Step) -> Iterable[tuple[Step, object]]:
    if isinstance(value, dict):
        return value.items() if step == "{any}" else [(step, value[step])] if step in value else ()
    return enumerate(value) if step == "{any}" and isinstance(value, list) else ()
