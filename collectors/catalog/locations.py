"""Path templates, and trees of them that are matched against a host in one pass.

    [linux:|macos:|windows:|unix:] START / PART / PART ...

START is `~`, one of the `FOLDERS` below, `/` (Linux and macOS), `C:` (Windows), or nothing for a relative path.
In a product's file it may also be `$user`, `$project` or `$managed`, which stand for its config folders.
A PART may hold `*` and `{a,b}`; `**` stands for any number of folders.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, Literal, TypeVar

from collectors.lazy import lazy
from collectors.model import SYSTEMS, System

Value = TypeVar("Value")
Anchor = Literal["home", "machine", "relative"]

FOLDERS: dict[str, dict[System, str]] = {
    "{config}": {"linux": "~/.config", "macos": "~/Library/Application Support", "windows": "~/AppData/Roaming"},
    "{data}": {"linux": "~/.local/share", "macos": "~/Library/Application Support", "windows": "~/AppData/Local"},
    "{cache}": {"linux": "~/.cache", "macos": "~/Library/Caches", "windows": "~/AppData/Local"},
}
SYSTEM_PREFIXES = {"linux": ("linux",), "macos": ("macos",), "windows": ("windows",), "unix": ("linux", "macos")}
CHOICES = re.compile(r"\{([^{}]*,[^{}]*)\}")


class Branch(Generic[Value]):
    """Holds one part of a path, with the values of the templates that end there.

    A host has few of the catalog's folders, so what lies below a branch is worked out when it is first asked for.
    """

    def __init__(self) -> None:
        self.values: list[Value] = []
        self._longer: list[tuple[str, Value]] = []

    def add(self, path: str, value: Value) -> None:
        """Adds a template by its path from here. It must come before any look below this branch."""
        if path := path.lstrip("/"):
            self._longer.append((path, value))
        else:
            self.values.append(value)

    @lazy
    def names(self) -> "dict[str, Branch[Value]]":
        return {part: below for part, below in self._parts.items() if "*" not in part}

    @lazy
    def patterns(self) -> "dict[re.Pattern[str], Branch[Value]]":
        globs = (part for part in self._parts if "*" in part and part != "**")
        return {re.compile(glob_regex(glob), re.DOTALL): self._parts[glob] for glob in globs}

    @lazy
    def endings(self) -> list[str]:
        """Returns what follows the star in parts such as `*.md`."""
        return [part[1:] for part in self._parts if part.startswith("*.")]

    @lazy
    def any_pattern(self) -> re.Pattern[str] | None:
        return any_of(pattern.pattern for pattern in self.patterns) if self.patterns else None

    @lazy
    def any_depth(self) -> "Branch[Value] | None":
        return self._parts.get("**")

    @lazy
    def _parts(self) -> "dict[str, Branch[Value]]":
        parts: dict[str, Branch[Value]] = defaultdict(Branch)
        for path, value in self._longer:
            part, _, rest = path.partition("/")
            parts[part].add(rest, value)
        return parts

    def at(self, path: str) -> "Branch[Value] | None":
        """Returns the branch at a path of plain names from here."""
        name, _, rest = path.partition("/")
        below = self.names.get(name)
        return below.at(rest) if below and rest else below

    def below(self, key: str) -> "list[Branch[Value]]":
        """Returns where a name leads, by itself and by patterns."""
        branches = [below for pattern, below in self.patterns.items() if pattern.fullmatch(key)]
        return [self.names[key], *branches] if key in self.names else branches


class Locations(Generic[Value]):
    """Holds templates, each with the value that a match reports. Build once for a catalog, and match for every user."""

    def __init__(self, templates: Iterable[tuple[str, Value]]) -> None:
        self.templates = list(templates)
        self._trees: dict[System, dict[Anchor, Branch[Value]]] = {}

    def tree(self, system: System, anchor: Anchor) -> Branch[Value]:
        """Names are in lower case on the systems that ignore case."""
        if system not in self._trees:
            trees: dict[Anchor, Branch[Value]] = {"home": Branch(), "machine": Branch(), "relative": Branch()}
            for template, value in self.templates:
                paths = map(_split_anchor, expand(template, system))
                # Where case is ignored, a template's spellings are one path.
                for start, rest in paths if system == "linux" else dict.fromkeys((a, b.lower()) for a, b in paths):
                    trees[start].add(rest, value)
            self._trees[system] = trees
        return self._trees[system][anchor]


def locations_of(*templates: str) -> Locations[int]:
    """Returns a tree whose matches give their template's position."""
    return Locations((template, position) for position, template in enumerate(templates))


def expand(template: str, system: System) -> list[str]:
    """Returns the template's paths on that system, with `~` and `*` left in. It is empty if it is another system's."""
    for name, folders in FOLDERS.items() if "{" in template else ():
        template = template.replace(name, folders[system])
    foreign_start, paths = "/" if system == "windows" else "C:", dict[str, None]()
    for choice in each_choice(template):
        prefix, colon, rest = choice.partition(":")
        systems, path = (
            (SYSTEM_PREFIXES[prefix], rest.lstrip()) if colon and prefix in SYSTEM_PREFIXES else (SYSTEMS, choice)
        )
        if system in systems and not path.startswith(foreign_start):
            paths[path] = None
    return list(paths)


def anchor_of(template: str) -> Anchor:
    return next(_split_anchor(path)[0] for system in SYSTEMS for path in expand(template, system))


def home_paths(templates: Iterable[str], system: System) -> list[str]:
    """Returns the templates' paths below a home, without the `~/`."""
    return [path[2:] for template in templates for path in expand(template, system) if path.startswith("~/")]


def glob_regex(glob: str) -> str:
    """`*` stays within one part of a path, and `**` crosses parts."""
    wildcards = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*"}
    return "".join(wildcards.get(piece) or re.escape(piece) for piece in re.split(r"(\*\*/|\*\*|\*)", glob))


def any_of(regexes: Iterable[str], ignore_case: bool = False) -> re.Pattern[str]:
    return re.compile("|".join(regexes) or "(?!)", re.DOTALL | (re.IGNORECASE if ignore_case else 0))


def each_choice(template: str) -> Iterator[str]:
    """Yields the template with each `{a,b}` written out."""
    if choices := CHOICES.search(template):
        for choice in choices[1].split(","):
            yield from each_choice(template[: choices.start()] + choice + template[choices.end() :])
    else:
        yield template


def _split_anchor(path: str) -> tuple[Anchor, str]:
    if path == "~" or path.startswith("~/"):
        return "home", path[1:]
    if path.startswith(("/", "C:")):
        return "machine", path.removeprefix("C:")
    return "relative", path
