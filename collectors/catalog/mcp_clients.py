"""Programs that start MCP servers, and the files in which they declare them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from collectors.catalog import Catalog, per_catalog
from collectors.catalog.agent_settings import files_holding
from collectors.catalog.locations import anchor_of
from collectors.catalog.project_lists import Evidence


class McpClient(Struct, frozen=True, kw_only=True):
    """Paths are templates (see locations.py)."""

    client: str
    """The row's `source`."""
    name: str
    product: str
    other_products: tuple[str, ...] = ()
    """Other products that are this client too."""
    sources: tuple[str, ...]
    evidence: Evidence
    runs_in: tuple[str, ...] = ()
    """Other products whose processes start its servers, such as the editors that it is a plugin of."""
    user: tuple[str, ...] = ()
    profile: tuple[str, ...] = ()
    project: tuple[str, ...] = ()
    managed: tuple[str, ...] = ()
    bundle: tuple[str, ...] = ()
    """Folders that hold `Claude Extensions`."""
    subagent: tuple[str, ...] = ()
    """Markdown files whose front matter declares servers."""
    in_editors: tuple[str, ...] = ()
    """Its files below the `User` folder of any editor of the VS Code family."""
    also_reads: tuple[str, ...] = ()
    """Files in a home or a project that it reads, and that belong to another client."""
    file_options: tuple[str, ...] = ()
    """Its command's options that name a file of servers for one run."""
    in_plugins: tuple[str, ...] = (".mcp.json", "mcp.json", "mcp_config.json")
    """The files that it reads in a plugin's folder, besides the manifest. One plugin often serves several clients."""
    name_in_plugins: str = "{name}"
    """What its settings call a plugin's server. `{plugin}` is the plugin's name."""
    containers: tuple[str, ...] = ("mcpServers", "servers")
    """Where the servers are: keys joined by `/`, with `{project}` for each project's path. `.` is the whole file."""
    names_only: bool = False
    """Whether an entry with neither command nor URL is a server that something else supplies."""
    asks: Literal["always", "writes", "never", "unknown"] = "unknown"
    """When it asks before a server's tool, with no rule or mode set. `unknown` if we cannot see its approvals."""
    approves_by: tuple[str, ...] | None = None
    """The keys of an entry with which it approves tools, where we know. People paste other clients' keys in."""
    chat_plugin: str = ""
    """The product of the editor plugin that calls its tools, whose `editor_switch` can turn the prompts off."""
    installed: tuple[str, ...] = ()
    """Paths that show it installed, besides those that the catalog has for its products."""
    command_only: bool = False
    """Whether its product's apps and editor plugins are other clients, so that only the command shows it installed."""

    def __post_init__(self) -> None:
        if not self.sources:
            raise ValueError("a client needs `sources`")

    @property
    def products(self) -> tuple[str, ...]:
        return (self.product, *self.other_products)


@per_catalog
def mcp_clients(catalog: Catalog) -> tuple[McpClient, ...]:
    """A product's last client, which is ours if we have one, also reads its settings files that hold servers."""
    clients = catalog.entries("mcp_client", McpClient)
    last = {client.product: client for client in clients}
    return tuple(_with_settings(catalog, client) if client is last[client.product] else client for client in clients)


def _with_settings(catalog: Catalog, client: McpClient) -> McpClient:
    found = {"home": [*client.user], "relative": [*client.project], "machine": [*client.managed]}
    for template in files_holding(catalog, client.product, "servers"):
        found[anchor_of(template)].append(template)
    return replace(client, user=tuple(found["home"]), project=tuple(found["relative"]), managed=tuple(found["machine"]))
