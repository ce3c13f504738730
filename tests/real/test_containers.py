"""Real Podman with crun, as root and rootless, on a root file system that the test makes. No image is pulled."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.real.programs import require
from tests.support.sandbox import FAR, Sandbox, wait_until

# With no cgroups of their own, the containers leave this machine's alone.
SETTINGS = """
[containers]
cgroups = "disabled"
default_ulimits = []
[engine]
cgroup_manager = "cgroupfs"
events_logger = "none"
lock_type = "file"
runtime = "crun"
"""
ACCOUNTS = "root:x:0:0::/root:/bin/sh\nnode:x:1000:1000::/home/node:/bin/sh\n"
SERVERS = {"mcpServers": {"private": {"command": "server"}}}
PLACES = "SELECT kind, environment, username, path FROM ai_tools ORDER BY kind"
ENVIRONMENTS = "SELECT DISTINCT environment FROM ai_tools_coverage WHERE environment != ''"


class Podman:
    """Its containers, their networks and their storage are all inside the sandbox."""

    def __init__(self, sandbox, user):
        self.sandbox, self.user = sandbox, user
        may_tunnel = sandbox.run(user, ["test", "-w", "/dev/net/tun"], check=False).returncode == 0
        self.network = "slirp4netns" if may_tunnel else "host"  # which is the sandbox's
        self.add_program("/bin/busybox", shutil.which("busybox"))
        sandbox.write("/srv/image/etc/passwd", ACCOUNTS)
        sandbox.mkdir("/srv/image/home/node")
        sandbox.mkdir("/srv/image/root")
        sandbox.run("root", ["install", "-d", "-m", "1777", "/srv/image/tmp"])
        for name in ("sh", "sleep", "ln"):
            sandbox.link(f"/srv/image/bin/{name}", "busybox")

    def __call__(self, *arguments):
        variables = {"CONTAINERS_CONF": "/srv/containers.conf", "XDG_RUNTIME_DIR": "/run/user/1000"}
        return self.sandbox.run(self.user, ["podman", *arguments], variables).stdout.strip()

    def add_program(self, inside, program):
        needed = subprocess.run(["ldd", program], capture_output=True, text=True, check=False).stdout
        for path, source in {inside: program, **{each: each for each in re.findall(r"/\S+", needed)}}.items():
            self.sandbox.mkdir(Path(f"/srv/image{path}").parent)
            shutil.copy(source, self.sandbox.path(f"/srv/image{path}"))

    def build(self):
        self.sandbox.run("root", ["chown", "-R", "1000:1000", "/srv/image/home/node"])
        self.sandbox.run("root", ["tar", "-C", "/srv/image", "-cf", "/srv/image.tar", "."])
        self("import", "/srv/image.tar", "dev")

    def start(self, *options, command=("sleep", "600")):
        return self("run", "--detach", "--pull=never", f"--network={self.network}", *options, "dev", *command)

    def remove(self, container):
        self("rm", "--force", "--time=0", container)


@pytest.fixture(params=["root", "alice"])
def podman(request, tmp_path):
    if missing := [
        each for each in ("podman", "crun", "slirp4netns", "newuidmap", "busybox") if not shutil.which(each)
    ]:
        pytest.skip(f"{', '.join(missing)} is not installed")
    (tmp_path / "state").mkdir(mode=0o755)
    with Sandbox(tmp_path, {"/var/lib": tmp_path / "state"}) as sandbox:
        sandbox.write("/srv/containers.conf", SETTINGS)
        for name in ("/etc/subuid", "/etc/subgid"):
            sandbox.path(name).unlink(missing_ok=True)
            sandbox.write(name, "alice:100000:65536\n")
        sandbox.run("root", ["install", "-d", "-o", "alice", "-m", "700", "/run/user/1000"])
        # crun supports no mix of cgroup versions, even when it uses neither. The sandbox shows it version 2 alone.
        sandbox.run("root", ["mount", "--no-mtab", "-t", "cgroup2", "-o", "ro", "none", "/sys/fs/cgroup"])
        yield Podman(sandbox, request.param)


def rows(sandbox, sql):
    return [tuple(row.values()) for row in sandbox.query(sql)]


def test_claude_code_in_a_dev_container_from_start_to_removal(podman):
    sandbox, program = podman.sandbox, require("claude-code")
    podman.add_program("/home/node/.local/bin/claude", program.executable.resolve())
    podman.build()
    sandbox.write("/home/alice/shop/CLAUDE.md", "Be brief.")
    url = sandbox.silent_server(FAR)
    variables = (
        f"ANTHROPIC_BASE_URL={url}",
        "ANTHROPIC_API_KEY=opensesame",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1",
    )
    options = ["--user=node", "--volume=/home/alice/shop:/workspaces/shop", "--workdir=/workspaces/shop"]
    options += [f"--env={each}" for each in variables]
    command = ["/home/node/.local/bin/claude", "--dangerously-skip-permissions", "-p", "summarise the memo"]
    ids = []
    for _ in range(2):
        container = podman.start(*options, command=command)
        environment = f"container:{podman('inspect', '--format={{.Name}}', container)}"
        egress = sandbox.wait_for_rows("SELECT * FROM ai_tools WHERE kind = 'sockets' AND location = 'remote'")
        assert {(row["environment"], row["username"], row["endpoint"], row["category"]) for row in egress} == {
            (environment, "node", url.removeprefix("http://"), "ai-api-egress")
        }
        instructions, agent = sandbox.query("SELECT * FROM ai_tools WHERE kind != 'sockets' ORDER BY kind")
        assert (instructions["environment"], instructions["path"]) == ("", "/home/alice/shop/CLAUDE.md")
        assert (agent["environment"], agent["uid"], agent["username"]) == (environment, "1000", "node")
        assert (agent["pid"], len(agent["sha256"])) == (podman("inspect", "--format={{.State.Pid}}", container), 64)
        assert "skip_permissions_runtime" in agent["risk_flags"]
        assert "opensesame" not in json.dumps([agent, egress])
        mounted = "SELECT resource, access FROM ai_tools_access WHERE resource_type = 'files'"
        assert rows(sandbox, mounted) == [("/home/alice/shop", "write")]
        ids.append((instructions["id"], agent["id"]))
        podman.remove(container)
        assert rows(sandbox, "SELECT kind FROM ai_tools") == [("agent_instruction",)]
    assert ids[0] == ids[1]


def test_a_listener_is_exposed_only_if_its_port_is_published(podman):
    if podman.network == "host":
        pytest.skip(f"{podman.user} may not open /dev/net/tun, so no port can be published")
    # A stand-in: busybox is a web server when it is called httpd.
    podman.add_program("/usr/bin/ollama", shutil.which("busybox"))
    podman.build()
    command = ["sh", "-c", "exec -a httpd /usr/bin/ollama -f -p 0.0.0.0:11434"]
    for name, ports in {"closed": (), "local": ("-p", "127.0.0.1:8081:11434"), "open": ("-p", "8082:11434")}.items():
        podman.start(f"--name={name}", *ports, command=command)
    sql = "SELECT environment, detail ->> 'published', risk_flags FROM ai_tools WHERE kind = 'sockets' ORDER BY 1"
    assert wait_until(lambda: len(found := rows(podman.sandbox, sql)) == 3 and found, "three listeners") == [
        ("container:closed", "", ""),
        ("container:local", "127.0.0.1:8081", ""),
        ("container:open", "0.0.0.0:8082", "exposed_listener"),
    ]
    assert len(podman.sandbox.query("SELECT * FROM ai_tools WHERE kind = 'apps'")) == 3


@pytest.mark.parametrize("podman", ["root"], indirect=True)
def test_a_listener_on_a_macvlan_network_is_exposed(podman):
    podman.add_program("/usr/bin/ollama", shutil.which("busybox"))
    podman.build()
    podman.sandbox.silent_server(FAR)  # It makes the device `near`.
    for name, subnet in {"beside": "198.51.100", "apart": "203.0.113"}.items():
        addresses = (f"--subnet={subnet}.0/24", f"--gateway={subnet}.2")
        podman("network", "create", "--driver=macvlan", "--opt=parent=near", *addresses, name)
        podman.network = name
        command = ["sh", "-c", "exec -a httpd /usr/bin/ollama -f -p 0.0.0.0:11434"]
        podman.start(f"--name={name}", f"--ip={subnet}.50", command=command)
    sql = "SELECT environment, detail ->> 'published', risk_flags FROM ai_tools WHERE kind = 'sockets' ORDER BY 1"
    assert wait_until(lambda: len(found := rows(podman.sandbox, sql)) == 2 and found, "two listeners") == [
        ("container:apart", "203.0.113.50:11434", "exposed_listener"),
        ("container:beside", "198.51.100.50:11434", "exposed_listener"),
    ]


def test_links_and_mounts_give_no_read_of_the_host(podman):
    sandbox = podman.sandbox
    sandbox.write("/srv/servers.json", SERVERS)
    sandbox.write("/srv/roots.json", SERVERS, mode=0o600)
    sandbox.link("/srv/image/home/node/.claude.json", "/srv/servers.json")
    sandbox.link("/srv/image/home/node/.claude/CLAUDE.md", "/etc/passwd")
    podman.build()
    podman.start("--name=dev", "--volume=/srv/roots.json:/root/.claude.json:ro")
    found = sandbox.query("SELECT kind, path, sha256 FROM ai_tools ORDER BY kind")
    assert found[0]["sha256"] == podman("exec", "dev", "busybox", "sha256sum", "/etc/passwd").split()[0]
    servers = [row["path"] for row in found[1:]]
    assert servers == (["/root/.claude.json"] if podman.user == "root" else [])


def test_no_row_for_a_plain_container_and_no_container_for_a_sandboxed_service(podman):
    sandbox = podman.sandbox
    podman.build()
    podman.start("--name=plain")
    # As systemd hardens a service, and as Flatpak gives an app a root of its own.
    sandbox.start("root", ["unshare", "--mount", "sleep", "601"])
    own_root = "mount --bind /srv/image /srv/image && cd /srv/image && pivot_root . root && exec /bin/sleep 602"
    sandbox.start("root", ["unshare", "--mount", "--pid", "--fork", "sh", "-c", own_root])
    count = ["pgrep", "--count", "--full", r"^\S*sleep 60[12]$"]
    wait_until(lambda: sandbox.run("root", count, check=False).stdout == "2\n", "both to start")
    assert rows(sandbox, ENVIRONMENTS) == [("container:plain",)]
    assert rows(sandbox, PLACES) == []
    assert rows(sandbox, "SELECT reason, path FROM ai_tools_coverage WHERE status != 'supported'") == []
