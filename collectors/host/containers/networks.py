"""Tells from the kernel's routes whether a container lies behind the host, or beside it on the host's own network."""

import re
from collections.abc import Collection
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from collectors.host.containers.discovery import Container
from collectors.host.processes import Attachment
from collectors.host.procfs import packed_address, text_at

_OWN_ADDRESS = re.compile(r"\|-- ([\d.]+)\n(?: +/.*\n)*? +/32 host LOCAL")
_SLIRP_DEVICE = "tap0"


class _Route(NamedTuple):
    device: str
    destination: IPv4Network
    gateway: IPv4Address | None


def attachment_of(container: Container, outer_subnets: Collection[str], proc: str) -> Attachment:
    """Only root can attach a container to one of the host's devices, as macvlan, ipvlan and an outer bridge do."""
    if container.owner:
        return Attachment()
    routes, host_routes = _routes(container.folder), _routes(f"{proc}/self")
    if routes is None or host_routes is None:
        return Attachment(is_known=False)
    of_host, shared = _addresses(f"{proc}/self"), []
    in_ipv6 = {line.split()[-1] for line in text_at(f"{container.folder}/net/if_inet6").splitlines()}
    is_known = in_ipv6 <= {"lo", *(route.device for route in routes)}
    # pasta gives a container the host's own address.
    for address in sorted(_addresses(container.folder) - of_host):
        link = next((route for route in routes if not route.gateway and address in route.destination), None)
        if not link or not link.destination.prefixlen:
            is_known = False
            continue
        subnet = link.destination
        gateways, neighbours = _gateways(routes, subnet), {each for each in of_host if each in subnet}
        if link.device == _SLIRP_DEVICE or neighbours & gateways:
            continue
        if any(_is_within(address, each) for each in outer_subnets):
            shared.append(str(address))
        elif subnet.network_address + 1 in neighbours:
            # A runtime's bridge has the first address, even if it is not the container's way out.
            is_known &= not gateways
        elif neighbours and (gateways or _gateways(host_routes, subnet)):
            shared.append(str(address))
        else:
            is_known = False
    return Attachment(tuple(shared), is_known)


def _is_within(address: IPv4Address, subnet: str) -> bool:
    with suppress(ValueError):
        return address in IPv4Network(subnet, strict=False)
    return False


def _gateways(routes: list[_Route], subnet: IPv4Network) -> set[IPv4Address]:
    return {route.gateway for route in routes if route.gateway and route.gateway in subnet}


def _routes(folder: str) -> list[_Route] | None:
    """Returns the narrowest first, or None if the table cannot be read."""
    lines, found = text_at(f"{folder}/net/route").splitlines(), []
    for device, destination, gateway, _, _, _, _, mask, *_ in map(str.split, lines[1:]):
        subnet = IPv4Network((packed_address(destination), int(mask, 16).bit_count()))
        found.append(_Route(device, subnet, IPv4Address(packed_address(gateway)) if int(gateway, 16) else None))
    return sorted(found, key=lambda route: -route.destination.prefixlen) if lines else None


def _addresses(folder: str) -> set[IPv4Address]:
    own = map(IPv4Address, _OWN_ADDRESS.findall(text_at(f"{folder}/net/fib_trie")))
    return {address for address in own if not address.is_loopback}
