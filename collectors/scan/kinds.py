"""The one list of collectors. Each is imported when a query first needs it."""

import functools
from typing import Any

from collectors.catalog import Catalog
from collectors.catalog.locations import Locations
from collectors.collector import Collector
from collectors.model import Kind

SCAN_ORDER: tuple[Kind, ...] = (
    # The kinds with only fixed places come before the walk. Apps and agents start large hashes, which overlap with it.
    "apps",
    "ide_plugins",
    "browser_extension",
    "agents",
    "mcp_server",
    "agent_instruction",
    "sockets",
)
WALKING_KINDS: tuple[Kind, ...] = ("agents", "mcp_server", "agent_instruction")


@functools.cache
def collector_of(kind: Kind) -> Collector:
    match kind:
        case "mcp_server":
            from collectors.mcp_server import COLLECTOR
        case "ide_plugins":
            from collectors.ide_plugins import COLLECTOR
        case "agents":
            from collectors.agents import COLLECTOR
        case "apps":
            from collectors.apps import COLLECTOR
        case "sockets":
            from collectors.sockets import COLLECTOR
        case "agent_instruction":
            from collectors.agent_instruction import COLLECTOR
        case "browser_extension":
            from collectors.browser_extension import COLLECTOR
    return COLLECTOR


def project_locations(catalog: Catalog) -> list[Locations[Any]]:
    """Returns all that the walk must look for."""
    wanted = (collector_of(kind).project_locations for kind in WALKING_KINDS)
    return [each for listed in wanted if listed for each in listed(catalog)]
