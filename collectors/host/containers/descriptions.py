"""A container's name, image and published ports, from its runtime's files. The environment in them is never kept."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from collectors import formats
from collectors.formats.document import FormatError
from collectors.formats.values import as_list, as_map, as_text, dig, values_at
from collectors.host import paths
from collectors.host.containers.discovery import CONTAINERD_TASKS, TASK_FOLDER, Container, Mark
from collectors.host.files import Files
from collectors.host.processes import PublishedPorts
from collectors.lazy import lazy

SHORT_ID = 12
MAX_DATABASE_BYTES = 64 << 20
_MAX_CONFIG_BYTES = 1 << 20
_PODMAN_CONFIG = "SELECT JSON FROM ContainerConfig WHERE ID = ?"
_OUTER_DRIVERS = ("macvlan", "ipvlan")
# Podman's definitions of networks, for netavark and for CNI: the folder, and the keys of the driver and the subnets.
_PODMAN_NETWORKS = (
    ("/etc/containers/networks", "driver", "subnets/*/subnet"),
    ("/etc/cni/net.d", "plugins/*/type", "plugins/*/ipam/ranges/*/*/subnet"),
)
_DEFINING_LABELS = ("devcontainer.local_folder", "devcontainer.config_file", "com.docker.compose.service")
# Each runtime's keys for a Kubernetes container. A pod's name changes whenever it is made again.
_KUBERNETES_NAMES = (
    ("io.kubernetes.cri.sandbox-namespace", "io.kubernetes.cri.container-name"),
    ("io.kubernetes.pod.namespace", "io.kubernetes.container.name"),
)


class Description(NamedTuple):
    name: str
    image: str = ""
    definition: str = ""
    """What a dev container was made from. It outlasts the container's name."""
    ports: tuple[PublishedPorts, ...] | None = None
    """None where the runtime's files do not say."""
    outer_subnets: tuple[str, ...] = ()
    """The macvlan and ipvlan networks that it may be on."""


def undescribed(mark: Mark) -> Description:
    """A long id is shortened as the runtimes show it. LXC and `ctr` let people choose a name as the id."""
    return Description(mark.id[:SHORT_ID] if len(mark.id) == 64 else mark.id)


class RuntimeFiles:
    """Reads for one owner during one scan. `files` has that user's rights on the host, and their home."""

    def __init__(self, files: Files, is_root: bool) -> None:
        self._files, self._is_root = files, is_root
        self._bolt: dict[str, bytes] = {}

    def describe(self, container: Container) -> Description:
        runtime = container.mark.runtime
        if runtime == "lxc":
            return undescribed(container.mark)
        read = {"docker": self._docker, "podman": self._podman, "containerd": self._containerd}[runtime]
        return next((each for each in read(container) if each.name), undescribed(container.mark))

    def _docker(self, container: Container) -> Iterator[Description]:
        """The mounted host name shows where the files are, even if `data-root` has moved them."""
        own = f"/containers/{container.mark.id}"
        usual = "/var/lib/docker" if self._is_root else f"{self._files.home}/.local/share/docker"
        mounted = (paths.parent(bind.source) for bind in container.binds)
        for folder in dict.fromkeys((*(each for each in mounted if each.endswith(own)), usual + own)):
            config = self._files.document(f"{folder}/config.v2.json").value
            ports = [
                PublishedPorts(int(port[1]), 1, as_text(dig(binding, "HostIp")), _number(dig(binding, "HostPort")))
                for written, bindings in as_map(dig(config, "NetworkSettings", "Ports")).items()
                if (port := re.fullmatch(r"([0-9]{1,5})/tcp", written))
                for binding in as_list(bindings)
            ]
            name = as_text(dig(config, "Name")).lstrip("/")
            found = _described(name, dig(config, "Config", "Image"), dig(config, "Config", "Labels"), tuple(ports))
            yield found._replace(outer_subnets=tuple(self._docker_subnets(folder.removesuffix(own), config)))

    def _docker_subnets(self, data_root: str, config: object) -> Iterator[str]:
        """Each driver keeps its networks under a key of its own."""
        for _, network in values_at(config, "NetworkSettings/Networks/*") if self._is_root else ():
            database, network_id = self._bolt_file(f"{data_root}/network/files/local-kv.db"), dig(network, "NetworkID")
            if any(f"{driver}/network/{network_id}/".encode() in database for driver in _OUTER_DRIVERS):
                yield as_text(dig(network, "IPAddress"))

    @lazy
    def _podman_subnets(self) -> tuple[str, ...]:
        found = []
        for folder, driver_key, subnet_key in _PODMAN_NETWORKS if self._is_root else ():
            for name in (name for name in self._files.names(folder) if name.endswith((".json", ".conflist"))):
                network = self._files.document(f"{folder}/{name}", "json").value
                if any(driver in _OUTER_DRIVERS for _, driver in values_at(network, driver_key)):
                    found += [as_text(subnet) for _, subnet in values_at(network, subnet_key)]
        return tuple(found)

    def _podman(self, container: Container) -> Iterator[Description]:
        container_id, files = container.mark.id, self._files
        settings, usual = "/etc/containers/storage.conf", "/var/lib/containers/storage"
        if not self._is_root:
            settings, usual = "~/.config/containers/storage.conf", "~/.local/share/containers/storage"
        moved = as_text(dig(files.document(files.absolute(settings), "toml").value, "storage", "graphroot"))
        for storage in filter(None, map(files.absolute, (moved.replace("$HOME", "~"), usual))):
            config = self._json(self._in_sqlite(storage, container_id) or self._in_bolt(storage, container_id))
            ports = _ports(dig(config, "newPortMappings"), "container_port", "host_ip", "host_port", "protocol")
            name, image = as_text(dig(config, "name")), dig(config, "rootfsImageName")
            yield _described(name, image, dig(config, "labels"), ports)._replace(outer_subnets=self._podman_subnets)
            # CRI-O shares the storage and has no database.
            spec = files.document(f"{storage}/overlay-containers/{container_id}/userdata/config.json").value
            yield _described("", "", dig(spec, "annotations"), None)

    def _containerd(self, container: Container) -> Iterator[Description]:
        for tasks in (f"{state}/{TASK_FOLDER}" for state in CONTAINERD_TASKS):
            for namespace in self._files.names(tasks):
                spec = self._files.document(f"{tasks}/{namespace}/{container.mark.id}/config.json").value
                notes = as_map(dig(spec, "annotations"))
                listed = self._json(as_text(notes.get("nerdctl/ports")).encode())
                ports = None if listed is None else _ports(listed, "ContainerPort", "HostIP", "HostPort", "Protocol")
                image = notes.get("io.kubernetes.cri.image-name")
                yield _described(as_text(notes.get("nerdctl/name")), image, notes, ports)

    def _in_sqlite(self, storage: str, container_id: str) -> bytes:
        """Podman 4.8 and later make this database."""
        with self._files.stream(f"{storage}/db.sql") as stream:
            if not stream:
                return b""
            from collectors.formats import sqlite

            try:
                rows = sqlite.query(stream, _PODMAN_CONFIG, [container_id], None, self._files.reading.heartbeat)
            except FormatError:
                return b""
        config = rows[0][0] if rows else b""
        return config if isinstance(config, bytes) else as_text(config).encode()

    def _in_bolt(self, storage: str, container_id: str) -> bytes:
        """Earlier versions keep each config in BoltDB, as one unbroken JSON text. We need what follows its id."""
        content = self._bolt_file(f"{storage}/libpod/bolt_state.db")
        start = content.find(f',"id":"{container_id}","name":'.encode())
        if start < 0:
            return b""
        return _first_value(b"{" + content[start + 1 : start + _MAX_CONFIG_BYTES])

    def _bolt_file(self, path: str) -> bytes:
        if path not in self._bolt:
            self._bolt[path] = (self._files.is_file(path) and self._files.read(path, MAX_DATABASE_BYTES)) or b""
        return self._bolt[path]

    def _json(self, content: bytes) -> object:
        return formats.parse(content, "json", self._files.limits.parsed_depth).value if content else None


def _first_value(content: bytes) -> bytes:
    """Returns the JSON object that the bytes start with. The database's next key follows it with no gap."""
    depth = 0
    for token in re.finditer(rb'"(?:[^"\\]|\\.)*+"?|[{}]', content):
        depth += {b"{": 1, b"}": -1}.get(token[0], 0)
        if not depth:
            return content[: token.end()]
    return b""


def _described(name: str, image: object, labels: object, ports: tuple[PublishedPorts, ...] | None) -> Description:
    def values(keys: tuple[str, ...]) -> list[str]:
        return [as_text(dig(labels, key)) for key in keys]

    name = next(("/".join(parts) for parts in map(values, _KUBERNETES_NAMES) if all(parts)), name)
    definition = values(_DEFINING_LABELS)
    return Description(name, as_text(image), "\n".join(definition) if definition[0] else "", ports)


def _ports(listed: object, inside: str, address: str, outside: str, protocol: str) -> tuple[PublishedPorts, ...]:
    return tuple(
        PublishedPorts(
            _number(dig(each, inside)),
            _number(dig(each, "range")) or 1,
            as_text(dig(each, address)),
            _number(dig(each, outside)),
        )
        for each in as_list(listed)
        if "tcp" in (as_text(dig(each, protocol)) or "tcp")
    )


def _number(value: object) -> int:
    return int(text) if re.fullmatch("[0-9]{1,5}", text := as_text(value)) else 0
