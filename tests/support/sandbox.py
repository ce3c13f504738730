"""A pretend Linux host for tests that need running processes.

It has its own mounts, pids and network (loopback alone), the users alice and bob, and scratch folders in place of
this machine's homes, accounts and install folders. /tmp and the system's programs are shared with this machine.
"""

import functools
import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

USERS = {"root": 0, "alice": 1000, "bob": 1001}
SYSTEM_PATH = "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
PROJECT = Path(__file__).parents[2]
AI_TOOLS = [sys.executable, "-c", "import sys; from osquery_ext.cli.main import main; sys.exit(main())"]

# Documentation addresses, on a cable whose other end is a second namespace of ours.
NEAR, FAR = "198.51.100.1", "198.51.100.2"
NEAR6, FAR6 = "2001:db8::1", "2001:db8::2"

REPLACED = (
    *("/home", "/root", "/opt", "/srv", "/snap", "/run", "/var/spool", "/var/lib/flatpak", "/var/lib/docker"),
    *("/usr/local", "/usr/lib/node_modules", "/usr/share/applications", "/mnt", "/etc"),
)
# The sandbox's /etc links to this machine's entries, except these, which a test may write itself.
OWN_ETC = (
    *("passwd", "group", "shadow", "gshadow", "cron", "systemd", "osquery", "docker", "containerd", "opt"),
    *("claude-code", "codex", "gemini-cli", "opencode", "chromium", "firefox", "resolv.conf", "cni"),
)
SILENT_SERVER = """
import socket, sys
family = socket.AF_INET6 if ":" in sys.argv[1] else socket.AF_INET
server, held = socket.create_server((sys.argv[1], int(sys.argv[2])), family=family), []
print(server.getsockname()[1], flush=True)
while True:
    held.append(server.accept())
"""


class Sandbox:
    """Use it as a context manager. Every path that its methods take is a path inside the sandbox."""

    def __init__(self, folder, binds=None):
        """`binds` maps a path inside the sandbox to the file or folder of this machine that appears there."""
        if reason := _why_unavailable():
            pytest.skip(reason)
        self.root = Path(folder) / "sandbox"
        self._binds = {path: path for path in _needed_folders() if _is_replaced(path)} | dict(binds or {})
        self._started = []
        self._far = None

    def __enter__(self):
        self._lay_out()
        command = ["unshare", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
        # The first process waits on its input, so the sandbox ends with this test run, however that ends.
        self._holder = _spawn_and_wait([*command, "bash", "-ec", self._mount_script()])
        self._init = psutil.Process(self._holder.pid).children()[0].pid
        return self

    def __exit__(self, *error):
        for started in self._started:
            started.stop()
        for holder in filter(None, (self._far, self._holder)):
            holder.communicate(timeout=30)

    def path(self, inside):
        """Where a path of a scratch folder lies on this machine."""
        assert _is_replaced(inside), f"{inside} is not in one of the sandbox's scratch folders"
        return self.root / str(inside).lstrip("/")

    def mkdir(self, inside):
        """Create the folder and its parents. Like all files that we make, they belong to their home's user."""
        for folder in (*reversed(Path(inside).parents), Path(inside)):
            if _is_replaced(folder) and not self.path(folder).exists():
                self.path(folder).mkdir(mode=0o755, parents=True)
                self._give(folder)

    def write(self, inside, content, mode=0o644):
        """Write text, bytes, or anything else as JSON."""
        self.mkdir(Path(inside).parent)
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        self.path(inside).write_bytes(content.encode() if isinstance(content, str) else content)
        self._give(inside)
        self.path(inside).chmod(mode)

    def link(self, inside, target):
        self.mkdir(Path(inside).parent)
        self.path(inside).symlink_to(target)
        self._give(inside)

    def own(self, inside):
        """Hand a tree that was copied in to its home's user."""
        for path in (self.path(inside), *self.path(inside).rglob("*")):
            self._give("/" / path.relative_to(self.root))

    def command(self, user, argv, env=None, cwd=None):
        """The command line that runs `argv` in the sandbox, for callers that need their own `Popen`."""
        home = "/root" if user == "root" else f"/home/{user}"
        search = f"{home}/.local/bin:{home}/.npm-global/bin:{SYSTEM_PATH}:{Path(shutil.which('node') or '/').parent}"
        variables = {"HOME": home, "USER": user, "LANG": "C.UTF-8", "PATH": search, **(env or {})}
        return [
            *("nsenter", f"--target={self._init}", "--mount", "--pid", "--net"),
            *("setpriv", f"--reuid={USERS[user]}", f"--regid={USERS[user]}", "--clear-groups"),
            *("env", "-i", f"--chdir={cwd or home}", *(f"{name}={value}" for name, value in variables.items())),
            *map(str, argv),
        ]

    def run(self, user, argv, env=None, cwd=None, *, stdin="", check=True, timeout=120):
        command = self.command(user, argv, env, cwd)
        result = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=timeout, check=False)
        assert not check or result.returncode == 0, f"{argv} failed:\n{result.stdout}\n{result.stderr}"
        return result

    def start(self, user, argv, env=None, cwd=None, *, stdin=subprocess.DEVNULL):
        """Start a program and leave it running. Give `stdin=subprocess.PIPE` to one that ends with its input."""
        return self._start(self.command(user, argv, env, cwd), stdin)

    def query(self, sql, *options, user="root", env=None):
        """The rows of `ai-tools query`, run inside the sandbox, as dictionaries of strings."""
        variables = {"PYTHONPATH": PROJECT, **(env or {})}
        return json.loads(self.run(user, [*AI_TOOLS, "query", "--json", *options, sql], variables).stdout)

    def wait_for_rows(self, sql, timeout=60):
        return wait_until(lambda: self.query(sql), f"rows from: {sql}", timeout, pause=0.5)

    def wait_for_port(self, port, timeout=60):
        """Wait until something listens on the TCP port."""
        wait_until(lambda: self._has_socket("listening", f"sport = :{port}"), f"a listener on {port}", timeout)

    def wait_for_connection(self, url, timeout=120):
        """Wait until something is connected to one of our silent servers."""
        port = url.rpartition(":")[2]
        wait_until(lambda: self._has_socket("established", f"dport = :{port}"), f"a connection to {url}", timeout)

    def silent_server(self, address="127.0.0.1", port=0):
        """The URL of a server that accepts and never answers. At `FAR` or `FAR6` it is beyond the sandbox's network."""
        namespace = self._far_namespace() if address in (FAR, FAR6) else self._init
        server = [sys.executable, "-c", SILENT_SERVER, address, str(port)]
        started = self._start(["nsenter", f"--target={namespace}", "--net", *server], subprocess.DEVNULL)
        port = int(wait_until(started.output, "the server's port"))
        return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"

    def _start(self, command, stdin):
        self._started.append(Started(command, stdin, self.root.parent / f"output-{len(self._started)}.log"))
        return self._started[-1]

    def _has_socket(self, state, condition):
        return bool(self.run("root", ["ss", "--no-header", "--numeric", "--tcp", "state", state, condition]).stdout)

    def _far_namespace(self):
        if self._far is None:
            self._far = _spawn_and_wait(["unshare", "--net", "bash", "-c", "echo ready; read -r"])
            _ip(self._init, f"link add near type veth peer name far netns {self._far.pid}")
            for pid, device, v4, v6 in ((self._init, "near", NEAR, NEAR6), (self._far.pid, "far", FAR, FAR6)):
                _ip(pid, f"address add {v4}/24 dev {device}")
                _ip(pid, f"link set {device} up")
                if Path("/proc/net/if_inet6").exists():
                    _ip(pid, f"address add {v6}/64 dev {device} nodad")
        return self._far.pid

    def _give(self, inside):
        parts = Path(inside).parts
        uid = USERS.get(parts[2], 0) if len(parts) > 2 and parts[1] == "home" else 0
        os.lchown(self.path(inside), uid, uid)

    def _lay_out(self):
        for folder in (*REPLACED, "/mnt/etc", "/home/alice", "/home/bob"):
            self.mkdir(folder)
        for entry in Path("/etc").iterdir():
            if entry.name not in OWN_ETC and not entry.name.startswith("cron"):
                self.link(entry, entry.readlink() if entry.is_symlink() else f"/mnt{entry}")
        homes = {name: f"/home/{name}" for name in USERS} | {"root": "/root"}
        self.write("/etc/passwd", "".join(f"{n}:x:{uid}:{uid}::{homes[n]}:/bin/sh\n" for n, uid in USERS.items()))
        self.write("/etc/group", "".join(f"{name}:x:{uid}:\n" for name, uid in USERS.items()))

    def _mount_script(self):
        mounts = [("/etc", self.path("/mnt/etc"))]
        for inside, source in self._binds.items():
            if _is_replaced(inside) and Path(source).is_dir():
                self.mkdir(inside)
            elif _is_replaced(inside):
                self.write(inside, "")
            mounts.append((source, self.path(inside) if _is_replaced(inside) else inside))
        mounts += [(self.path(folder), folder) for folder in REPLACED if Path(folder).is_dir()]
        commands = [["mount", "--no-mtab", "--rbind", source, target] for source, target in mounts]
        if sys.prefix != sys.base_prefix:
            # What is installed for this machine's interpreter is not test data.
            packages = Path(sys.base_prefix).glob("lib/python*/site-packages")
            commands += [["mount", "--no-mtab", "-t", "tmpfs", "-o", "mode=755", "none", path] for path in packages]
        lines = [shlex.join(map(str, command)) for command in commands]
        return "\n".join([*lines, "ip link set lo up", "echo ready", "read -r || true"])


class Started:
    """A running program and its descendants."""

    def __init__(self, command, stdin, log):
        self._log = log
        with log.open("wb") as output:
            self.popen = subprocess.Popen(command, stdin=stdin, stdout=output, stderr=output, start_new_session=True)

    @functools.cached_property
    def pid(self):
        """As the sandbox sees it."""
        child = wait_until(psutil.Process(self.popen.pid).children, "the program to start")[0]
        status = Path(f"/proc/{child.pid}/status").read_text()
        return int(next(line for line in status.splitlines() if line.startswith("NSpid:")).split()[-1])

    def output(self):
        return self._log.read_text(errors="replace")

    def stop(self, grace=2):
        """Ask the program and its descendants to end, and kill those that have not after `grace` seconds."""
        if self.popen.poll() is None:
            family = psutil.Process(self.popen.pid).children(recursive=True) or [psutil.Process(self.popen.pid)]
            for end, patience in ((psutil.Process.terminate, grace), (psutil.Process.kill, 10)):
                for process in family:
                    with suppress(psutil.NoSuchProcess):
                        end(process)
                _, family = psutil.wait_procs(family, timeout=patience)
        self.popen.communicate(timeout=30)


def wait_until(condition, what, timeout=30, pause=0.05):
    """The condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {timeout} s for {what}"
        time.sleep(pause)
    return value


@functools.cache
def _why_unavailable():
    if sys.platform != "linux" or os.geteuid() != 0:
        return "the sandbox needs Linux and root"
    if missing := [tool for tool in ("unshare", "nsenter", "setpriv", "ip", "ss") if not shutil.which(tool)]:
        return f"the sandbox needs {', '.join(missing)} (util-linux and iproute2)"
    trial = ["unshare", "--net", "--mount", "--pid", "--fork", "--mount-proc", "true"]
    return (
        "namespaces are not allowed here" if subprocess.run(trial, capture_output=True, check=False).returncode else ""
    )


def _needed_folders():
    """The project, the interpreter and Node.js, any of which may live in a folder that we replace."""
    folders = [PROJECT, sys.base_prefix, sys.prefix]
    folders += [Path(found).resolve().parents[1] for found in map(shutil.which, ("node", "npm")) if found]
    return sorted(map(str, folders))


def _is_replaced(path):
    return any(Path(path).is_relative_to(folder) for folder in REPLACED)


def _spawn_and_wait(command):
    holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert holder.stdout.readline() == "ready\n", "the namespaces could not be set up"
    return holder


def _ip(pid, arguments):
    subprocess.run(["nsenter", f"--target={pid}", "--net", "ip", *arguments.split()], check=True)
