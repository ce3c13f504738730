"""MCP servers: those that clients' files declare, and those that are running.

Most repositories declare no server, so what reads and judges one is imported when it is needed.
"""

from collections.abc import Iterator, Sequence

from collectors.catalog import Catalog
from collectors.collector import Collector
from collectors.facts.scope import Scope
from collectors.mcp_server.configs import find_configs, project_locations
from collectors.mcp_server.dialects import read_config
from collectors.mcp_server.entries import Server, declarations
from collectors.mcp_server.plugins import plugin_configs
from collectors.model import Found


def _collect(scope: Scope) -> Iterator[Found]:
    if not scope.machine.repository or _declares_any(scope):
        from collectors.mcp_server.declared import declared_servers

        yield from declared_servers(scope)


def _declares_any(repository: Scope) -> bool:
    for config in find_configs(repository, (), plugin_configs(repository)):
        with repository.guard(config.entry.path):
            if any(declarations(read_config(repository.files, config.entry).value, config.containers, config.keys)):
                return True
    return False


def _observe(scope: Scope, found: Sequence[Found]) -> Iterator[Found]:
    from collectors.mcp_server.running import with_processes

    return with_processes(scope, found)


def _prepare(catalog: Catalog) -> None:
    from collectors.analysis.purl import package_url
    from collectors.mcp_server import declared, running  # noqa: F401
    from collectors.mcp_server.description import Description
    from collectors.mcp_server.review import ReviewedServer

    # A typical entry loads the rules for launchers, secrets and package URLs.
    typical = ReviewedServer(Server(command="npx", arguments=["-y", "@example/server@latest", "--mode=Typical"]))
    Description(catalog, typical, typical.launches).detail()
    package_url("npm", "@example/server")
    project_locations(catalog)


COLLECTOR = Collector(
    collect=_collect,
    observe=_observe,
    project_locations=lambda catalog: [project_locations(catalog)],
    prepare=_prepare,
)
