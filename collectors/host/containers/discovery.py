"""Finds the running containers in `/proc`.

A mount namespace alone makes none: Flatpak, Snap, hardened services and agents' sandboxes have one too. A container
also has a root of its own, and a runtime's mark in its cgroup or its mounts. A user can forge those marks, so they
give a name and never a right.
"""

import os
import re
import struct
import sys
from collections import defaultdict
from contextlib import suppress
from typing import Literal, NamedTuple

from collectors.host import paths
from collectors.host.containers.id_maps import SAME_IDS, IdMap
from collectors.host.mounts import REMOTE, Mount, barrier_of, parse_mounts
from collectors.host.procfs import link_at, text_at
from collectors.model import Problem

Runtime = Literal["docker", "podman", "containerd", "lxc"]

CONTAINERD_TASKS = ("/run/containerd", "/run/k3s/containerd")
TASK_FOLDER = "io.containerd.runtime.v2.task"

_ID = "[0-9a-f]{64}"
# The innermost mark counts. `libpod-conmon-<id>` and `lxc.monitor.<name>` are monitors outside the container.
_CGROUP_MARK = re.compile(
    rf".*/(?:docker[-/](?P<docker>{_ID})|(?:libpod-(?:payload-)?|crio-)(?P<podman>{_ID})"
    rf"|(?:(?:[^/]*:)?(?:cri-containerd|nerdctl)[-:]|(?<!/docker/))(?P<containerd>{_ID})"
    r"|lxc(?:\.payload[./]|/)(?P<lxc>[^/]+))(?:\.scope)?(?=/|$)"
)
# With no cgroup of its own, as under rootless cgroups v1, a container still mounts files that its runtime made.
_MOUNT_MARK = re.compile(rf"/\w+-containers/(?P<podman>{_ID})/userdata/[^/]+$|/containers/(?P<docker>{_ID})/hostname$")
_MARKED_POINTS = ("/run/.containerenv", "/etc/hostname")
_ONLY_ROOTS = ("/run/containers/", "/var/lib/containers/", "/var/lib/docker/", "/var/snap/docker/")
_OF_RUNTIME = re.compile(
    rf"^/dev/|/{_ID}/|/volumes/[^/]+/_data$|^/var/lib/(?:kubelet/pods|nerdctl)/|/(?:docker-init|catatonit)$"
)
_DELEGATED = re.compile(r"/user@(\d+)\.service/")
_STATUS = re.compile(r"^Uid:\s(\d+).*^NSpid:([^\n]*)", re.MULTILINE | re.DOTALL)
_NS_GET_OWNER_UID = 0xB704


class Mark(NamedTuple):
    runtime: Runtime
    id: str
    place: str
    """The cgroup or the mounted file that bears it. Two containers may claim one id, but cannot share this."""
    is_cgroup: bool = True


class Bind(NamedTuple):
    """A file or folder of the host that a container has mounted."""

    point: str
    source: str
    is_writable: bool


class Container(NamedTuple):
    mark: Mark
    folder: str
    """The folder in `/proc` of its first process."""
    namespace: str
    """That process's mount namespace."""
    namespaces: frozenset[str] = frozenset()
    """The mount namespaces of all its processes."""
    owner: int = 0
    """The host's user who controls it."""
    uids: IdMap = SAME_IDS
    gids: IdMap = SAME_IDS
    network: str = ""
    """Its network namespace. Empty if it shares the host's."""
    barred: tuple[tuple[str, Problem], ...] = ()
    binds: tuple[Bind, ...] = ()
    covers: tuple[str, ...] = ()
    """Its own mounts that lie on top of the host's files."""
    problem: Problem | None = None
    """Why its files cannot be read."""

    def on_host(self, path: str) -> str:
        """Returns the host's path for one inside, or nothing if it is not mounted from the host."""
        around = (bind for bind in self.binds if paths.is_within(path, bind.point))
        bind = max(around, key=lambda bind: len(bind.point), default=None)
        if not bind or any(paths.is_within(path, point) and len(point) > len(bind.point) for point in self.covers):
            return ""
        return bind.source + path[len(bind.point) :]

    def chosen_binds(self) -> list[Bind]:
        """Returns the mounts that a person chose, without volumes, devices and the runtime's own files."""
        return [bind for bind in self.binds if not _OF_RUNTIME.search(bind.source)]

    def is_running(self) -> bool:
        """Whether the same first process is still there. Its pid may have gone to another."""
        return link_at(f"{self.folder}/ns/mnt") == self.namespace


def find_containers(proc: str) -> list[Container]:
    """Reads no command line, and touches no file of a container. A host with none costs one call for each process."""
    own, by_namespace = link_at(f"{proc}/self/ns/mnt"), defaultdict(list)
    for pid in sorted(map(int, filter(str.isdecimal, os.listdir(proc)))):
        try:
            by_namespace[os.readlink(f"{proc}/{pid}/ns/mnt")].append(f"{proc}/{pid}")
        except PermissionError:
            by_namespace[""].append(f"{proc}/{pid}")
        except OSError:
            continue
    by_namespace.pop(own, None)
    return _Finder(proc).containers(by_namespace) if by_namespace else []


class _Finder:
    def __init__(self, proc: str) -> None:
        self._own = f"{proc}/self"
        mounts = parse_mounts(text_at(f"{self._own}/mountinfo"))
        self._root = mounts.get("")
        self._by_device: dict[str, list[Mount]] = defaultdict(list)
        for mount in mounts.values():
            self._by_device[mount.device].append(mount)
        self._own_mark = _cgroup_mark(self._own) or _mount_mark(mounts)
        self._own_users, self._own_network = link_at(f"{self._own}/ns/user"), link_at(f"{self._own}/ns/net")

    def containers(self, by_namespace: dict[str, list[str]]) -> list[Container]:
        hidden = {mark: folder for folder in by_namespace.pop("", ()) if (mark := _cgroup_mark(folder))}
        members: dict[Mark, dict[str, str]] = defaultdict(dict)
        for namespace, folders in by_namespace.items():
            # The first of them may have ended, or be an administrator's `nsenter` from outside the cgroup.
            marks = map(_cgroup_mark, dict.fromkeys((folders[0], folders[-1])))
            if mark := next(filter(None, marks), None) or _mount_mark(self._mounts_if_marked(folders[0])):
                members[mark] |= dict.fromkeys(folders, namespace)
        found = [self._container(mark, folders) for mark, folders in members.items()]
        denied = Problem("permission_denied", detail="another user's container")
        found += [Container(mark, folder, "", problem=denied) for mark, folder in hidden.items() if mark not in members]
        return [each for each in found if each and each.mark != self._own_mark]

    def _mounts_if_marked(self, folder: str) -> dict[str, Mount]:
        text = text_at(f"{folder}/mountinfo")
        return parse_mounts(text) if any(f" {point} " in text for point in _MARKED_POINTS) else {}

    def _container(self, mark: Mark, namespaces: dict[str, str]) -> Container | None:
        folder, uid = _first_process(list(namespaces))
        mounts = parse_mounts(text_at(f"{folder}/mountinfo")) if folder else {}
        root = mounts.get("")
        if not root or (self._root and root[:2] == self._root[:2]):
            return None
        barred = {point: problem for point, mount in mounts.items() if (problem := barrier_of(mount.kind))}
        binds = tuple(
            Bind(point, source, mount.is_writable)
            for point, mount in mounts.items()
            if point and point not in barred and mount.device in self._by_device
            if (source := _host_path(mount, self._by_device[mount.device])) is not None
        )
        network, below_binds = link_at(f"{folder}/ns/net"), tuple(bind.point + "/" for bind in binds)
        found = Container(
            mark,
            folder,
            namespaces[folder],
            frozenset(namespaces.values()),
            network="" if network == self._own_network else network,
            barred=tuple((point, each) for point, each in barred.items() if point.rpartition("/")[0] not in barred),
            binds=binds,
            covers=tuple(point for point in mounts if point.startswith(below_binds) and point + "/" not in below_binds),
            problem=REMOTE._replace(detail="its root is a network or FUSE mount") if "" in barred else None,
        )
        if link_at(f"{folder}/ns/user") == self._own_users:
            found = found._replace(owner=_starter(mark, binds, uid))
        else:
            uids, gids = (IdMap.parse(text_at(f"{folder}/{name}_map")) for name in ("uid", "gid"))
            found = found._replace(owner=_namespace_owner(folder, uid), uids=uids, gids=gids)
        return found if found.is_running() else None


def _host_path(mount: Mount, host_mounts: list[Mount]) -> str | None:
    """Returns where the host has what is mounted, or None if it does not. The closest of the host's mounts decides."""
    holding = [each for each in host_mounts if paths.is_within(mount.source, each.source)]
    closest = max(holding, key=lambda each: (len(each.source), -len(each.point)), default=None)
    return closest.point + mount.source.removeprefix(closest.source) if closest else None


def _cgroup_mark(folder: str) -> Mark | None:
    cgroups = [line.split(":", 2)[-1] for line in reversed(text_at(f"{folder}/cgroup").splitlines())]
    for cgroup in cgroups:
        if (found := _CGROUP_MARK.match(cgroup)) and found.lastgroup:
            return Mark(found.lastgroup, found[found.lastgroup], found[0])  # type: ignore[arg-type]
    # `ctr` lets people choose a container's id, and puts it in /<namespace>/<id>.
    for cgroup in {each for each in cgroups if each.count("/") == 2 and ".slice" not in each}:
        if any(os.path.exists(f"{state}/{TASK_FOLDER}{cgroup}/config.json") for state in CONTAINERD_TASKS):
            return Mark("containerd", cgroup.rpartition("/")[2], cgroup)
    return None


def _mount_mark(mounts: dict[str, Mount]) -> Mark | None:
    for mount in filter(None, map(mounts.get, _MARKED_POINTS)):
        if (found := _MOUNT_MARK.search(mount.source)) and found.lastgroup:
            place = f"{mount.device}{mount.source.rpartition('/')[0]}"
            return Mark(found.lastgroup, found[found.lastgroup], place, is_cgroup=False)  # type: ignore[arg-type]
    return None


def _first_process(folders: list[str]) -> tuple[str, int]:
    """Returns the folder and the real uid of the lowest pid in the outermost pid namespace that is not the host's."""
    ranked = []
    for folder in folders:
        if status := _STATUS.search(text_at(f"{folder}/status")):
            pids = status[2].split()
            ranked.append((len(pids) == 1, len(pids), int(pids[-1]), folder, int(status[1])))
            if len(pids) == 2 and pids[-1] == "1":
                break
    return min(ranked)[3:] if ranked else ("", 0)


def _starter(mark: Mark, binds: tuple[Bind, ...], uid: int) -> int:
    """Returns who made a container that has the host's ids. A set-uid sandbox lets any user make a look-alike."""
    if mark.is_cgroup:
        return int(delegated[1]) if (delegated := _DELEGATED.search(mark.place)) else 0
    sources = [bind.source for bind in binds if bind.point in _MARKED_POINTS and mark.id in bind.source]
    return 0 if sources and all(source.startswith(_ONLY_ROOTS) for source in sources) else uid


def _namespace_owner(folder: str, otherwise: int) -> int:
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError), open(f"{folder}/ns/user", "rb", buffering=0) as namespace:
            return int(struct.unpack("I", fcntl.ioctl(namespace, _NS_GET_OWNER_UID, bytes(4)))[0])
    return otherwise
