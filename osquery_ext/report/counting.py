"""Counts rows as they stream by. A host's like rows leave two numbers, and a bounded sample."""

import sys
from array import array
from collections import Counter, defaultdict
from operator import attrgetter
from typing import NamedTuple

from collectors.catalog import CATALOG_DATE
from collectors.model import NOT_SEEN, RISK_LEVELS, URGENT_LEVELS
from osquery_ext.detail import command_of, members_of, parse_detail
from osquery_ext.report.access_map import AccessCensus
from osquery_ext.report.grouping import product_of
from osquery_ext.report.inputs import HostRows
from osquery_ext.report.model import Evidence, Gap, Host, Item, Occurrence, Place
from osquery_ext.tables.columns import ACCESS, Row
from osquery_ext.tables.detail import is_set_aside
from osquery_ext.tables.tool import Tool

OTHERS = "others"
NO_USER = 0

_ROUTES_KEPT = 1 << 15
_ITEM_COLUMNS = [name for name in Item.__struct_fields__ if name in Tool.__struct_fields__ and name != "findings"]


class Bounds(NamedTuple):
    variants: int
    """Beyond this, tools that no catalog knows and that are not urgent are counted together as `others`."""
    items: int
    """Listed in all, besides the first of each variant. Urgent ones have as many again."""
    items_of_variant: int
    places: int
    """The rows whose host, user and path are listed under an item. Urgent ones have as many again."""
    places_of_gap: int
    products: int
    access_paths: int


EVERYTHING = Bounds(*[sys.maxsize // 4] * len(Bounds._fields))
FOR_FLEETS = Bounds(
    variants=10_000,
    items=3_000,
    items_of_variant=100,
    places=50_000,
    places_of_gap=200,
    products=1_000,
    access_paths=2_000,
)


class Traits(NamedTuple):
    """What the rows of one variant have in common, besides their product."""

    kind: str
    version: str
    risk_flags: str
    marks: str
    risk_level: str
    verdict: str
    policy_rule: str
    enabled: str | int

    @property
    def is_urgent(self) -> bool:
        return self.risk_level in URGENT_LEVELS or self.verdict == "block"


_route_of = attrgetter(*Traits._fields, "product", "identifier", "purl", "endpoint", "category")
_username_of = attrgetter("username")


class Variant:
    """Rows that every count treats alike."""

    __slots__ = ("cards", "count", "hosts", "is_urgent", "items", "product", "room", "traits", "users")

    def __init__(self, product: str, traits: Traits, room: int) -> None:
        self.product, self.traits, self.room = product, traits, room
        self.hosts, self.users = array("I"), array("I")
        """Their numbers, with repeats."""
        self.count = 0
        self.is_urgent = traits.is_urgent
        self.items: list[Item] = []
        self.cards: dict[str, dict[tuple[str, str], Item]] = {}
        """In a fleet, the item that stands for all rows with one fingerprint and one `_copy_of`."""


class Census:
    def __init__(self, bounds: Bounds, is_fleet: bool) -> None:
        self.bounds, self.is_fleet = bounds, is_fleet
        self.variants: dict[tuple[str, Traits], Variant] = {}
        self.product_names: dict[str, str] = {}
        self.user_numbers = {"": NO_USER}
        self.hosts: list[Host] = []
        self.gaps: dict[tuple[str, str], Gap] = {}
        self.access = AccessCensus(bounds.access_paths, is_fleet)
        self.samples = 0
        """The rows that were set aside, which no other count includes."""
        self._routes: dict[tuple[str, ...], Variant] = {}
        self._items_left = {True: bounds.items, False: bounds.items}
        self._places_left = {True: bounds.places, False: bounds.places}
        self.urgent_by_team: Counter[tuple[str, str]] = Counter()
        """By team and risk level."""
        self.overflowed: set[str] = set()
        """The products in `product_names` of which some rows are counted as `others`."""

    def add(self, host: HostRows) -> None:
        """A host's rows are grouped first, so that only those with a card cost a step of their own."""
        every = host.tools
        maybe_samples = (tool for tool in every if '"sample"' in tool.detail)
        samples = {tool.id for tool in maybe_samples if is_set_aside(tool.detail, tool.risk_level, tool.running)}
        tools = [tool for tool in every if tool.id not in samples] if samples else every
        info, number, users = host.info(), len(self.hosts), self.user_numbers
        self.samples += len(every) - len(tools)
        known = map(self._routes.get, map(_route_of, tools))
        variants = [variant or self._route(tool) for variant, tool in zip(known, tools, strict=True)]
        urgent = []
        for (variant, username), count in Counter(zip(variants, map(_username_of, tools), strict=True)).items():
            variant.count += count
            variant.hosts.append(number)
            variant.users.append(users.get(username) or users.setdefault(username, len(users)))
            if variant.is_urgent:
                urgent += [variant.traits] * count
        cards = {
            self._add_to_card(variant, tool, host)
            for variant, tool in zip(variants, tools, strict=True)
            if variant.room or tool.fingerprint in variant.cards
        }
        for item in filter(None, cards):
            item.hosts += 1
        self.urgent_by_team.update((info.get("team", ""), traits.risk_level) for traits in urgent)
        if access := host.rows(ACCESS):
            reaching = {row["id"] for row in access}
            self.access.add(access, {tool.id: self._named(tool) for tool in tools if tool.id in reaching})
        problems = [row for row in host.coverage() if row["status"] != "supported"]
        self._add_gaps(problems, info)
        self.hosts.append(_host(info, len(tools), set(variants), urgent, problems))

    def _named(self, tool: Tool) -> tuple[str, str]:
        """Returns a name for the map, and the product's key. In a fleet, people's names would split a server."""
        product, name = product_of(tool)
        return (name if self.is_fleet else tool.name), product

    def _route(self, tool: Tool) -> Variant:
        route, (product, name) = _route_of(tool), product_of(tool)
        traits = Traits._make(route[: len(Traits._fields)])
        variant = self.variants.get((product, traits))
        if variant is None:
            allowed = self.bounds.variants * (2 if tool.product or traits.is_urgent else 1)
            if len(self.variants) >= allowed:
                self.overflowed.update(self.product_names.keys() & {product})
                product, name, traits = OTHERS, "Other tools", traits._replace(version="")
            variant = self.variants.get((product, traits))
        if variant is None:
            variant = self.variants[product, traits] = Variant(product, traits, self.bounds.items_of_variant)
            self.product_names.setdefault(product, name)
        if len(self._routes) >= _ROUTES_KEPT:
            self._routes.clear()
        self._routes[route] = variant
        return variant

    def _add_to_card(self, variant: Variant, tool: Tool, host: HostRows) -> Item | None:
        item = variant.cards.get(tool.fingerprint, {}).get(_copy_of(tool))
        if item := item or (self._list(variant, tool, host) if variant.room else None):
            item.count += 1
            if self._places_left[variant.is_urgent] or not item.places:
                self._place(item, tool, variant.is_urgent)
        return item

    def _place(self, item: Item, tool: Tool, is_urgent: bool) -> None:
        """Equal things may differ in their names, and in the home that their commands name."""
        self._places_left[is_urgent] -= bool(item.places)
        command = item.command and command_of(parse_detail(tool.detail))
        item.places.append(Place(tool.host, tool.username, tool.name, tool.source, tool.path, command))

    def _list(self, variant: Variant, tool: Tool, host: HostRows) -> Item | None:
        is_urgent = variant.is_urgent
        if variant.items and not self._items_left[is_urgent]:
            variant.room = 0
            return None
        self._items_left[is_urgent] -= bool(variant.items)
        variant.room -= 1
        findings = [Evidence(*(found[name] for name in Evidence.__struct_fields__)) for found in host.findings(tool)]
        findings.sort(key=lambda found: -RISK_LEVELS.index(found.severity))
        detail = parse_detail(tool.detail)
        item = Item(
            **{name: str(getattr(tool, name)) for name in _ITEM_COLUMNS},
            command=command_of(detail),
            autonomy=detail.get("autonomy", ""),
            account=detail.get("account", ""),
            tools=members_of(detail.get("tools", "")),
            findings=findings,
            count=0,
            hosts=0,
            places=[],
        )
        variant.items.append(item)
        if tool.fingerprint and self.is_fleet:
            variant.cards.setdefault(tool.fingerprint, {})[_copy_of(tool)] = item
        return item

    def _add_gaps(self, problems: list[Row], info: Row) -> None:
        """One unreadable folder is a row for each kind, and one place here."""
        places: dict[tuple[str, str], dict[tuple[str, str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
        for row in problems:
            places[row["status"], row["reason"]][row["username"], row["path"], row["detail"]].append(row["kind"])
        for (status, reason), found in places.items():
            gap = self.gaps.setdefault((status, reason), Gap(status=status, reason=reason, count=0, hosts=0, places=[]))
            gap.count += len(found)
            gap.hosts += 1
            for (username, path, detail), kinds in sorted(found.items())[: self.bounds.places_of_gap - len(gap.places)]:
                names = {"host": info["host"], "hostname": info["hostname"], "username": username}
                gap.places.append(Occurrence(**names, path=path, detail=detail, kinds=sorted(set(kinds) - {""})))


def _copy_of(tool: Tool) -> tuple[str, str]:
    """A card shows these, and a fingerprint may not cover them. A server's or hook's hash is its config file's."""
    return tool.purl, "" if tool.kind == "mcp_server" or tool.category == "hook" else tool.sha256


def _is_gap(row: Row) -> bool:
    """A whole system that is not seen into is a gap too, unlike a folder that is skipped on purpose."""
    is_system = row["detail"].endswith(NOT_SEEN) or (row["environment"] and not row["path"])
    return row["status"] == "constrained" or bool(row["reason"] == "not_scanned" and is_system)


def _host(info: Row, count: int, variants: set[Variant], urgent: list[Traits], problems: list[Row]) -> Host:
    catalog_date, blocked = info.get("catalog_date", ""), [traits for traits in urgent if traits.verdict == "block"]
    return Host(
        host=info["host"],
        hostname=info["hostname"],
        team=info.get("team", ""),
        count=count,
        risk_level=max({variant.traits.risk_level for variant in variants}, key=RISK_LEVELS.index, default="none"),
        blocked=len(blocked),
        blocked_enabled=sum(str(traits.enabled) != "0" for traits in blocked),
        gaps=sorted({row["reason"] for row in problems if _is_gap(row)}),
        version=info.get("version", ""),
        catalog_date=catalog_date,
        old_catalog="" < catalog_date < CATALOG_DATE,
        last_seen=int(info["last_seen"]) if "last_seen" in info else None,
    )
