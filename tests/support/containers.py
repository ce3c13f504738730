"""A made-up `/proc` with running containers, for a `Host`. Each container's files are a `Host` of their own."""

import dataclasses
import hashlib
import ipaddress
import os
import shutil
import sys

from collectors.host.processes import Process
from tests.support.host import Host

HOST_NAMESPACES = {"mnt": "mnt:[1]", "pid": "pid:[1]", "net": "net:[1]", "user": "user:[1]"}
HOST_MOUNTS = "1 0 8:1 / / rw - ext4 /dev/sda1 rw\n"
SOCKETS_HEADER = "  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode\n"


def lay_out_network(folder, *devices):
    """Each device is its name, its address and perhaps a default gateway."""

    def word(address):
        return f"{int.from_bytes(ipaddress.ip_address(address).packed, sys.byteorder):08X}"

    routes, trie = "Iface\tDestination\tGateway\n", "Main:\n"
    for name, address, *gateways in map(str.split, devices):
        own = ipaddress.ip_interface(address)
        for gateway in gateways:
            routes += f"{name}\t00000000\t{word(gateway)}\t0003\t0\t0\t0\t00000000\t0\t0\t0\n"
        routes += f"{name}\t{word(own.network[0])}\t00000000\t0001\t0\t0\t0\t{word(own.netmask)}\t0\t0\t0\n"
        trie += f"  |-- {own.network[0]}\n     /{own.network.prefixlen} link UNICAST\n"
        trie += f"  |-- {own.ip}\n     /32 host LOCAL\n"
    (folder / "net/route").write_text(routes)
    (folder / "net/fib_trie").write_text(trie)


class ContainerHost(Host):
    def __init__(self, folder):
        super().__init__(folder)
        self.proc, self.processes, self._last_pid = self.folder / "proc", [], 100
        self.lay_out("self", "/", HOST_MOUNTS, HOST_NAMESPACES, self.root)
        lay_out_network(self.proc / "self", "eth0 192.168.7.20/24 192.168.7.1", "docker0 172.17.0.1/16")
        self.set_running()

    def machine(self):
        return dataclasses.replace(super().machine(), proc=str(self.proc))

    def query(self, sql, allow_faults=False):
        self.set_running(self.processes)
        return super().query(sql, allow_faults)

    def new_pid(self):
        self._last_pid += 1
        return self._last_pid

    def lay_out(self, pid, cgroup, mounts, namespaces, root, uid=0, pid_inside=1):
        folder = self.proc / str(pid)
        for name in ("ns", "fd", "net"):
            (folder / name).mkdir(parents=True)
        for name, link in namespaces.items():
            (folder / "ns" / name).symlink_to(link)
        (folder / "root").symlink_to(root)
        (folder / "cgroup").write_text(f"0::{cgroup}\n")
        (folder / "mountinfo").write_text(mounts)
        (folder / "status").write_text(f"Name:\tx\nUid:\t{uid}\t{uid}\t{uid}\t{uid}\nNSpid:\t{pid}\t{pid_inside}\n")
        return folder

    def docker(self, name, image="node:22", labels=None, ports=None, **options):
        container = Container(self, **{"cgroup": "/system.slice/docker-{id}.scope", **options})
        config = {"Image": image, "Labels": labels or {}, "Env": ["API_KEY=opensesame"]}
        described = {"Name": f"/{name}", "Config": config, "NetworkSettings": {"Ports": ports or {}}}
        self.write(f"/var/lib/docker/containers/{container.id}/config.v2.json", described)
        return container


class Container(Host):
    """Its users are root and node. `binds` maps points inside to the host's paths, whose files are copied in."""

    def __init__(self, host, cgroup, binds=None, mounts="", id_map="", owner=0, own_network=True):
        self._host, self.pid = host, host.new_pid()
        self.id = hashlib.sha256(b"%d" % self.pid).hexdigest()
        (folder := host.folder / f"container{self.pid}").mkdir()
        super().__init__(folder)
        shutil.rmtree(self.homes)
        self.write("/etc/passwd", "root:x:0:0::/root:/bin/sh\nnode:x:1000:1000::/home/node:/bin/sh\n")
        self.mkdir("/root")
        self.mkdir("/home/node")
        own = {"mnt", "pid", *["net"] * own_network, *["user"] * bool(id_map)}
        self._namespaces = HOST_NAMESPACES | {name: f"{name}:[{self.pid}]" for name in own}
        self._cgroup = cgroup.format(id=self.id)
        self._mounts = f"2 1 0:{self.pid} / / rw - overlay overlay rw\n3 2 0:5 / /proc rw - proc proc rw\n"
        self._mounts += mounts.format(id=self.id)
        for point, source in (binds or {}).items():
            path, _, mode = source.partition(":")
            self._mounts += f"4 2 8:1 {path} {point} {mode or 'rw'} - ext4 /dev/sda1 rw\n"
            if path != "/" and host.path(path).is_dir():
                shutil.copytree(host.path(path), self.path(point), dirs_exist_ok=True)
        self._folders = [host.lay_out(self.pid, self._cgroup, self._mounts, self._namespaces, self.root, owner)]
        for name in ("uid_map", "gid_map"):
            (self._folders[0] / name).write_text(id_map)
        self._sockets = []
        lay_out_network(self._folders[0], "eth0 172.17.0.2/16 172.17.0.1")

    def run(self, exe, *arguments, uid=1000, sockets=()):
        """`uid` is the host's. Each socket is its local address, remote address and state, as the kernel has them."""
        pid, namespaces = self._host.new_pid(), (self._namespaces["mnt"], self._namespaces["pid"])
        folder = self._host.lay_out(pid, self._cgroup, self._mounts, self._namespaces, self.root, uid, pid)
        self._folders.append(folder)
        for socket in sockets:
            inode = 9000 + len(self._sockets)
            (folder / "fd" / str(inode)).symlink_to(f"socket:[{inode}]")
            self._sockets.append(f"   0: {socket} 00000000:00000000 00:00000000 00000000  {uid}        0 {inode} 1\n")
        for table, width in (("tcp", 8), ("tcp6", 32)):
            lines = [line for line in self._sockets if line.split()[1].index(":") == width]
            (self._folders[0] / "net" / table).write_text(SOCKETS_HEADER + "".join(lines))
        name, argv = os.path.basename(exe), [exe, *arguments]
        self._host.processes.append(
            Process(pid, self.pid, str(uid), name, exe, argv, in_container=True, namespaces=namespaces)
        )
        return pid

    def stop(self):
        for folder in self._folders:
            shutil.rmtree(folder)
        self._host.processes[:] = [each for each in self._host.processes if (self._host.proc / str(each.pid)).exists()]
