"""Programs that may have an agent's command among their arguments, and what they do with it."""

from typing import Literal

from msgspec import Struct

from collectors.catalog import Catalog, per_catalog

WrapperRole = Literal["starts", "types", "starts_elsewhere", "mentions", "searches"]


class AgentWrappers(Struct, frozen=True):
    role: WrapperRole
    programs: str
    """Lower-case names, separated by spaces."""


@per_catalog
def wrapper_roles(catalog: Catalog) -> dict[str, WrapperRole]:
    """An administrator's entries come first, and win."""
    entries = reversed(catalog.entries("agent_wrappers", AgentWrappers))
    return {program: entry.role for entry in entries for program in entry.programs.split()}
