"""Finds private data, strangers' text and a way to send data out that all run with no prompt. Pure."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from collectors.analysis.powers import WRITING, Powers, legs_of
from collectors.facts.settings.approvals import Prompts
from collectors.mcp_server.reach import Reach
from collectors.model import Finding

MAX_NAME = 60


class Unasked(NamedTuple):
    """Holds what a server or a client's own tool does with no prompt, and the rule that spares it the prompt."""

    name: str
    powers: Powers
    rule: str
    path: str
    key: str = ""
    reach: Reach | None = None
    """Only a server has this and the key of a record."""


def trifecta_findings(
    servers: Sequence[Unasked], prompts: Prompts, client: str, project: str
) -> Iterator[tuple[str, Finding]]:
    """Yields a finding for each server that holds private data, with the key of its record."""
    sources = [server._replace(name=server.name[:MAX_NAME]) for server in servers]
    holders = [source for source in sources if legs_of(source.powers).private_data]
    if holders and (own := prompts.own_tool):
        sources.append(Unasked(own.name, frozenset({"untrusted", "fetch"}), own.rule, own.path))
    readers = [source for source in sources if legs_of(source.powers).untrusted_input]
    senders = [source for source in sources if legs_of(source.powers).outbound]
    if not (readers and senders):
        return
    # One prompt breaks it, if that is for all of one leg.
    lone = next((each[0] for each in (senders, readers) if len(each) == 1), None)
    for holder in holders:
        legs = legs_of(holder.powers)
        reader = holder if legs.untrusted_input else readers[0]
        sender = holder if legs.outbound else senders[0]
        resource = next(iter(holder.reach.resources))[:MAX_NAME] if holder.reach else ""
        data = f"{holder.name} ({resource})" if resource else holder.name
        evidence = (
            f"private data: {data}; strangers' text: {reader.name}; way out: {sender.name}; "
            f"no prompt in {client}{f' in {project}' if project else ''}: {holder.rule}"
        )
        advice = _smallest_change(senders, lone or holder)
        yield holder.key, Finding("lethal_trifecta", evidence, holder.path, advice=advice)


def _smallest_change(senders: Sequence[Unasked], leg: Unasked) -> str:
    """Making the only way out read-only comes first, since reading then stays free of prompts."""
    only = senders[0]
    if len(senders) == 1 and only.reach and not legs_of(only.powers - WRITING).outbound:
        if switches := only.reach.read_only_switches:
            return f"Make {only.name} read-only ({' or '.join(switches)})."
        return f"Have the client ask before the tools of {only.name} that write: {_change(only)}."
    return f"Have the client ask before it uses {leg.name}: {_change(leg)}."


def _change(source: Unasked) -> str:
    return f"undo `{source.rule}` in {source.path}" if source.path else "its default is not to ask, so add a rule"
