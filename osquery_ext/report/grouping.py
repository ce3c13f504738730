"""Says under which product a report counts a row."""

import functools

from collectors.analysis.addresses import url_host
from osquery_ext.tables.tool import Tool

_INSTRUCTION_NAMES = {"agent-instruction": "instruction files"}


def product_of(tool: Tool) -> tuple[str, str]:
    """The key that groups a row, and a name for the group. A CLAUDE.md does not show that anyone has Claude Code."""
    kind = tool.kind
    if kind == "agent_instruction":
        what = _INSTRUCTION_NAMES.get(tool.category, f"{tool.category}s")
        return f"{kind}/{tool.identifier}/{tool.category}", f"{tool.identifier} {what}"
    if tool.product:
        return tool.product, tool.product
    if kind == "mcp_server":
        # People name one server in many ways, so it goes by what it runs or reaches.
        name = package_name(tool.purl) or (tool.endpoint and url_host(tool.endpoint)) or tool.identifier
        return f"{kind}/{name}", name
    return f"{kind}/{tool.identifier}", tool.name


@functools.lru_cache(maxsize=1024)
def package_name(purl: str) -> str:
    name = purl.partition("/")[2].partition("?")[0]
    return (name[:1] + name[1:].partition("@")[0]).replace("%40", "@")
