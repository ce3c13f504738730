"""How a fleet's rows are spread: over its teams, and where few hosts have a tool."""

from collections import Counter, defaultdict

from collectors.model import RISK_LEVELS
from osquery_ext.groups import grouped
from osquery_ext.report.counting import OTHERS, Census
from osquery_ext.report.model import RareTool, Team
from osquery_ext.report.progress import ProgressCensus
from osquery_ext.report.wording import MOVES, few_hosts

RARE_LISTED = 200


def teams(census: Census, past: ProgressCensus | None) -> list[Team]:
    """The worst off come first."""
    if not any(host.team for host in census.hosts):
        return []
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for host in census.hosts:
        counts[host.team].update(hosts=1, count=host.count, blocked_enabled=host.blocked_enabled)
    for (name, level), count in census.urgent_by_team.items():
        counts[name][level] = count
    for name, moves in past.by_team.items() if past else ():
        counts[name].update(moves)
    columns = ("hosts", "count", "critical", "high", "blocked_enabled", *(MOVES if past else ()))
    found = [Team(name=name, **{key: own[key] for key in columns}) for name, own in counts.items()]
    return sorted(found, key=lambda team: (-team.critical, -team.high, -team.blocked_enabled, team.name))


def rare_tools(census: Census) -> list[RareTool]:
    """The riskiest come first. Instruction files are left out, since each project has its own."""
    most = few_hosts(len(census.hosts))
    tools = (variant for variant in census.variants.values() if variant.traits.kind != "agent_instruction")
    found = [
        RareTool(
            key=key,
            name=census.product_names[key],
            kind=variants[0].traits.kind,
            risk_level=max((variant.traits.risk_level for variant in variants), key=RISK_LEVELS.index),
            hostnames=sorted(census.hosts[number].hostname for number in hosts),
        )
        for key, variants in grouped(tools, lambda variant: variant.product).items()
        if key != OTHERS
        if key not in census.overflowed and len(hosts := set[int]().union(*(each.hosts for each in variants))) <= most
    ]
    return sorted(found, key=lambda tool: (-RISK_LEVELS.index(tool.risk_level), len(tool.hostnames), tool.key))
