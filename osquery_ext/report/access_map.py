"""Counts what each client reaches, and through what, as rows stream by."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from osquery_ext.report import wording
from osquery_ext.report.model import Client, Resource, Route
from osquery_ext.tables.columns import Row

_HOME = re.compile(r"(?:/home|/Users|[A-Za-z]:[/\\]Users)[/\\]([^/\\]+)")


class _Path(NamedTuple):
    client: str
    via: str
    name: str
    product: str
    resource_type: str
    resource: str
    access: str
    approval: str


class AccessCensus:
    def __init__(self, max_paths: int, is_fleet: bool) -> None:
        self._max_paths, self._is_fleet = max_paths, is_fleet
        self._rows, self._hosts = Counter[_Path](), Counter[_Path]()
        self._usernames: dict[_Path, set[str]] = defaultdict(set)
        self._credentials: dict[_Path, set[str]] = defaultdict(set)
        self.left_out = 0
        """The rows of paths for which there was no room."""

    def add(self, rows: Iterable[Row], servers: Mapping[str, tuple[str, str]]) -> None:
        """Counts one host's rows. `servers` has the name and the product's key for each id that the report lists."""
        reached = set()
        for row in rows:
            if row["id"] not in servers:
                continue
            name, product = servers[row["id"]] if row["via"] == "mcp_server" else (row["via"], "")
            path = _Path(
                row["client"] or "unknown client", row["via"], name, product, *(row[key] for key in _Path._fields[4:])
            )
            # In a fleet, each user's own home would be a resource apart.
            if self._is_fleet and (home := _HOME.match(path.resource)) and home[1] == row["username"]:
                path = path._replace(resource=f"~{path.resource[home.end() :]}")
            # What runs unasked has as much room again.
            if path not in self._rows and len(self._rows) >= self._max_paths * (1 + (path.approval == "auto")):
                self.left_out += 1
                continue
            reached.add(path)
            self._rows[path] += 1
            self._usernames[path].add(row["username"])
            if row["credential"] and len(self._credentials[path]) < wording.CREDENTIALS_SHOWN:
                self._credentials[path].add(row["credential"])
        self._hosts.update(reached)

    def clients(self) -> list[Client]:
        """Returns the map. At each level, what may do the most without asking comes first."""
        clients = []
        for client, of_client in groupby(sorted(self._rows), lambda path: path.client):
            routes = [
                Route(via=via, name=name, product=product, resources=sorted(map(self._resource, paths), key=_urgency))
                for (_, via, name, product), paths in groupby(of_client, lambda path: path[:4])
            ]
            clients.append(Client(name=client, routes=sorted(routes, key=lambda route: _urgency(route.resources[0]))))
        return sorted(clients, key=lambda client: _urgency(client.routes[0].resources[0]))

    def _resource(self, path: _Path) -> Resource:
        usernames = sorted(self._usernames[path] - {""})
        return Resource(
            count=self._rows[path],
            hosts=self._hosts[path],
            users=len(usernames),
            usernames=usernames[: wording.USERNAMES_LISTED],
            resource_type=path.resource_type,
            resource=path.resource,
            access=path.access,
            approval=path.approval,
            credentials=sorted(self._credentials[path]),
        )


def _urgency(resource: Resource) -> tuple[int, int]:
    return -wording.breadth(resource.access, resource.approval), -resource.hosts
