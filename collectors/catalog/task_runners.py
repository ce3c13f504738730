"""Programs that run commands from a project's own file."""

from msgspec import Struct

from collectors.catalog import Catalog, per_catalog


class TaskRunner(Struct, frozen=True):
    file: str
    programs: tuple[str, ...]
    """Lower-case names."""


@per_catalog
def task_runners(catalog: Catalog) -> frozenset[str]:
    return frozenset(program for entry in catalog.entries("task_runners", TaskRunner) for program in entry.programs)
