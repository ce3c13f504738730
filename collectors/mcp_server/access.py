"""Gives each server its rows of `ai_tools_access`, and finds what runs unasked together in one client and project."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from collectors.analysis.powers import Grant, by_approval, legs_of, unknown_approval, with_powers
from collectors.catalog.mcp_clients import McpClient
from collectors.facts.scope import Scope
from collectors.facts.settings.approvals import Approvals, Prompts
from collectors.facts.settings.toggles import Loadable, Toggles
from collectors.mcp_server.entries import Server
from collectors.mcp_server.reach import Reach
from collectors.mcp_server.trifecta import Unasked, trifecta_findings
from collectors.model import Access, Contribution, Finding


class Use(NamedTuple):
    """One server as one client sees it."""

    key: str
    """The key of its record."""
    name: str
    client: McpClient
    item: Loadable
    reach: Reach
    own_grant: Grant | None
    """What the server's own entry approves."""
    is_sample: bool


class AccessReader:
    def __init__(self, scope: Scope, toggles: Toggles) -> None:
        self._scope, self._toggles, self._approvals = scope, toggles, Approvals(scope, toggles)
        self._uses: dict[tuple[str, str], dict[str, list[Use]]] = defaultdict(lambda: defaultdict(list))
        """By client and profile, and then by project."""

    def add(self, use: Use) -> None:
        for profile in self._profiles(use):
            self._uses[use.client.name, profile][use.item.project].append(use)

    def rows(self, uses: Sequence[Use]) -> tuple[Access, ...]:
        """A server of no project has more rows in each project whose settings change its approval."""
        found = (row for use in uses for profile in self._profiles(use) for row in self._rows_in(use, profile))
        return tuple(dict.fromkeys(found))

    def trifectas(self) -> Iterator[Contribution]:
        """Call it after all servers are added. Each server gets the finding once, for the widest place."""
        found: dict[str, Finding] = {}
        for (_, profile), by_project in self._uses.items():
            uses = [use for listed in by_project.values() for use in listed]
            if not any(use.reach.known and legs_of(use.reach.powers).private_data for use in uses):
                continue
            client, everywhere = uses[0].client, by_project.get("", [])
            for project in dict.fromkeys(("", *by_project, *self._toggles.settings(client.product).real_projects)):
                self._scope.files.reading.heartbeat()
                own = by_project.get(project, []) if project else []
                # A project's server takes the place of the user's one with the same name.
                here = {use.item.name: use for use in (*everywhere, *own)}.values()
                prompts = self._approvals.prompts(client, profile, project)
                unasked = [each for use in here if (each := self._unasked(use, prompts, profile, project))]
                place = self._scope.files.native(project)
                in_sample = {use.key for use in own if use.is_sample}
                for key, finding in trifecta_findings(unasked, prompts, client.product, place):
                    if not in_sample or key in in_sample:
                        found.setdefault(key, finding)
        return (Contribution(key, findings=(finding,)) for key, finding in found.items())

    def _profiles(self, use: Use) -> list[str]:
        return [use.item.profile] if use.item.profile else self._toggles.settings(use.client.product).profiles

    def _rows_in(self, use: Use, profile: str) -> Iterator[Access]:
        client, item = use.client, use.item
        prompts = self._approvals.prompts(client, profile, item.project)
        usual, grant = self._rows(use, prompts), prompts.grant(item.name)
        yield from (row._replace(project=item.project) for row in usual)
        for project in () if item.project else self._toggles.settings(client.product).real_projects:
            there = self._approvals.prompts(client, profile, project)
            if there.grant(item.name) != grant and (own := self._rows(use, there)) != usual:
                yield from (row._replace(project=project) for row in own if self._is_on(use, profile, project))

    def _rows(self, use: Use, prompts: Prompts) -> list[Access]:
        grant = _grant(use, prompts)
        return [] if grant.is_denied else server_rows(self._scope, use.reach, use.client.product, grant)

    def _unasked(self, use: Use, prompts: Prompts, profile: str, project: str) -> Unasked | None:
        if not (known := use.reach.known) or not (grant := _grant(use, prompts)).rule or grant.is_denied:
            return None
        powers = by_approval(self._scope.catalog, known, use.reach.powers, grant).get("auto")
        if not powers or not (use.item.project or self._is_on(use, profile, project)):
            return None
        return Unasked(use.name, powers, grant.rule, grant.path, use.key, use.reach)

    def _is_on(self, use: Use, profile: str, project: str) -> bool:
        return not project or self._toggles.is_on(use.item._replace(profile=profile, project=project))


def server_rows(scope: Scope, reach: Reach, client: str, grant: Grant) -> list[Access]:
    rows: list[Access] = []
    for resource, powers in reach.resources.items():
        row = Access(client, "mcp_server", reach.resource_type, resource, reach.credential)
        if reach.known:
            rows += with_powers(row, by_approval(scope.catalog, reach.known, powers, grant))
        else:
            rows.append(row._replace(approval=unknown_approval(grant)))
    return rows


def own_grant(server: Server, client: McpClient, path: str) -> Grant | None:
    key, tools = server.approval_key, tuple(server.approved_tools)
    if not tools or (client.approves_by is not None and key not in client.approves_by):
        return None
    return Grant("auto", rule=key, path=path) if "*" in tools else Grant("asks", tools, rule=key, path=path)


def _grant(use: Use, prompts: Prompts) -> Grant:
    grant, own = prompts.grant(use.item.name), use.own_grant
    if not own or grant.approval == "auto" or grant.is_denied:
        return grant
    if own.approval == "auto":
        return own
    return grant._replace(allowed=(*grant.allowed, *own.allowed), rule=own.rule, path=own.path)
