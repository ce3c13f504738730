"""The files that a user's shell or session reads when it starts, and the folders of their own commands."""

import re
from typing import Literal

from msgspec import Struct

from collectors.catalog import Catalog, per_catalog
from collectors.catalog.locations import Locations, any_of, glob_regex

Role = Literal["script", "function", "environment", "launchd", "commands", "not-followed"]


class StartUpFiles(Struct, frozen=True):
    paths: tuple[str, ...]
    role: Role = "script"
    under: str = ""
    """A variable that names the folder to which the paths are relative."""
    sources: tuple[str, ...] = ()
    confirmed: bool = True


class StartUpPlaces:
    def __init__(self, catalog: Catalog) -> None:
        entries = catalog.entries("start_up_files", StartUpFiles)
        read = [entry for entry in entries if entry.role not in ("commands", "not-followed")]
        ranked = list(enumerate((path, entry) for entry in read for path in entry.paths))
        self.by_variable: dict[str, Locations[tuple[int, Role]]] = {
            name: Locations((path, (rank, entry.role)) for rank, (path, entry) in ranked if entry.under == name)
            for name in dict.fromkeys(["", *(entry.under for entry in read)])
        }
        """The files, each with its place in the order of reading. Those under no variable come first."""
        self.commands = Locations((path, None) for entry in entries if entry.role == "commands" for path in entry.paths)
        skipped = (path for entry in entries if entry.role == "not-followed" for path in entry.paths)
        self.not_followed: re.Pattern[str] = any_of(map(glob_regex, skipped))


start_up_places = per_catalog(StartUpPlaces)
