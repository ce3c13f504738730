"""The rows of what is inside a container."""

import json
import time

import pytest

from collectors.host.processes import Process
from osquery_ext.changes.compare import compare
from osquery_ext.changes.snapshot import parse_snapshot, take_snapshot
from tests.support.containers import Container, lay_out_network

OLLAMA = "/usr/bin/ollama"
ANY_11434, LOOPBACK_11434 = "00000000:2CAA 00000000:0000 0A", "0100007F:2CAA 00000000:0000 0A"
SERVERS = {"mcpServers": {"git": {"command": "/usr/bin/mcp-server-git"}}}
PLACES = "SELECT kind, environment, username, path FROM ai_tools"


def test_each_kind_has_the_containers_own_user(host):
    container = host.docker("dev")
    container.write("/home/node/.claude.json", SERVERS)
    container.write("/home/node/.claude/CLAUDE.md", "Be brief.")
    manifest = {"publisher": "github", "name": "copilot", "version": "1.0.0"}
    container.write("/home/node/.vscode-server/extensions/github.copilot-1.0.0/package.json", manifest)
    container.program(claude := "/home/node/.local/bin/claude")
    to_a_server = "020011AC:9C40 026433C6:01BB 01"
    pid = container.run(claude, "--dangerously-skip-permissions", sockets=[to_a_server])
    assert host.rows("SELECT kind, environment, uid, username FROM ai_tools") == [
        (kind, "container:dev", "1000", "node")
        for kind in ("agent_instruction", "agents", "ide_plugins", "mcp_server", "sockets")
    ]
    (agent,), (socket,) = host.items("agents"), host.items("sockets")
    assert (agent["pid"], agent["risk_flags"]) == (str(pid), "skip_permissions_runtime")
    assert agent["sha256"] == socket["sha256"] == container.sha256(claude)
    assert (socket["endpoint"], socket["category"]) == ("198.51.100.2:443", "ai-api-egress")
    assert "opensesame" not in json.dumps(host.query("SELECT * FROM ai_tools_coverage"))


def test_a_process_is_the_hosts_only_while_its_container_is_not_scanned(host):
    host.docker("models").run(OLLAMA, "serve", uid=0)
    rows = "SELECT environment, detail ->> 'in_container' FROM ai_tools WHERE kind = 'apps'"
    assert host.rows(rows) == [("container:models", "")]
    host.configure(containers=False)
    assert host.rows(rows) == [("", "true")]


def test_a_root_on_fuse_is_a_gap_and_its_processes_still_give_rows(host):
    host.docker("models", mounts="9 1 0:9 / / rw - fuse.fuse-overlayfs a rw\n").run(OLLAMA, "serve", uid=0)
    assert host.rows("SELECT kind, environment FROM ai_tools") == [("apps", "")]
    gaps = "SELECT environment, reason FROM ai_tools_coverage WHERE kind = 'apps' AND reason != ''"
    assert host.rows(gaps) == [("container:models", "not_scanned")]


@pytest.mark.parametrize(
    ("socket", "host_address", "own_network", "expected"),
    [
        (ANY_11434, None, True, ("0.0.0.0", "", "")),
        (ANY_11434, "", True, ("0.0.0.0", "0.0.0.0:8080", "exposed_listener")),
        (ANY_11434, "127.0.0.1", True, ("0.0.0.0", "127.0.0.1:8080", "")),
        (LOOPBACK_11434, "0.0.0.0", True, ("127.0.0.1", "", "")),
        (f"{0:032}:2CAA {0:032}:0000 0A", "::", True, ("::", "[::]:8080", "exposed_listener")),
        (ANY_11434, None, False, ("0.0.0.0", "", "exposed_listener")),
    ],
)
def test_a_listener_is_exposed_only_if_published(host, socket, host_address, own_network, expected):
    bindings = None if host_address is None else [{"HostIp": host_address, "HostPort": "8080"}]
    ports = {"11434/tcp": bindings, "80/tcp": [{"HostIp": "0.0.0.0", "HostPort": "80"}]}
    host.docker("models", ports=ports, own_network=own_network).run(OLLAMA, "serve", sockets=[socket])
    columns = "detail ->> 'local_address', detail ->> 'published', risk_flags"
    assert host.rows(f"SELECT {columns} FROM ai_tools WHERE kind = 'sockets'") == [expected]


@pytest.mark.parametrize(
    ("devices", "expected"),
    [
        (["eth0 192.168.7.50/24 192.168.7.1"], ("192.168.7.50:11434", "exposed_listener")),
        (["eth0 172.17.0.2/16 172.17.0.1", "eth1 192.168.7.50/24"], ("192.168.7.50:11434", "exposed_listener")),
        (["eth0 10.20.0.5/24 10.20.0.1"], ("unknown", "")),
        (["eth0 172.17.0.2/16"], ("", "")),
        (["eth0 172.17.0.2/16 172.17.0.9"], ("unknown", "")),
        (["eth0 192.168.7.20/24 192.168.7.1"], ("", "")),
        (["tap0 10.0.2.100/24 10.0.2.2"], ("", "")),
        ([], ("", "")),
    ],
    ids=["macvlan", "second network", "other VLAN", "internal", "behind a VPN", "pasta", "slirp4netns", "none"],
)
def test_a_listener_on_the_hosts_own_network_needs_no_published_port(host, devices, expected):
    container = host.docker("models")
    container.run(OLLAMA, "serve", sockets=[ANY_11434])
    lay_out_network(host.proc / str(container.pid), *devices)
    assert host.rows("SELECT detail ->> 'published', risk_flags FROM ai_tools WHERE kind = 'sockets'") == [expected]


@pytest.mark.parametrize(("driver", "expected"), [("ipvlan", "10.20.0.5:11434"), ("overlay", "unknown")])
def test_dockers_state_names_the_driver_of_a_network_that_the_host_is_not_on(host, driver, expected):
    container = host.docker("models")
    container.run(OLLAMA, "serve", sockets=[ANY_11434])
    lay_out_network(host.proc / str(container.pid), "eth0 10.20.0.5/24")
    networks = {"Networks": {"lab": {"NetworkID": "4f1c", "IPAddress": "10.20.0.5"}}}
    host.write(f"/var/lib/docker/containers/{container.id}/config.v2.json", {"Name": "/a", "NetworkSettings": networks})
    host.write("/var/lib/docker/network/files/local-kv.db", f"\0docker/network/v1.0/{driver}/network/4f1c/\1\0")
    assert host.rows("SELECT detail ->> 'published' FROM ai_tools WHERE kind = 'sockets'") == [(expected,)]


def test_ports_that_no_file_tells_of_are_unknown(host):
    Container(host, "/lxc.payload.models").run(OLLAMA, "serve", sockets=[ANY_11434])
    assert [row["detail"]["published"] for row in host.items("sockets")] == ["unknown"]


def test_a_mounted_project_of_a_home_is_reported_once_and_its_server_runs(host):
    host.write_all({"~/shop/CLAUDE.md": "Be brief.", "~/shop/.mcp.json": SERVERS})
    container = host.docker("dev", binds={"/workspaces/shop": "/home/alice/shop"})
    container.write("/root/.claude.json", {"projects": {"/workspaces/shop": {}}})
    container.write("/workspaces/own/AGENTS.md", "Be kind.")
    pid = container.run("/usr/bin/mcp-server-git", uid=0)
    assert host.rows(PLACES) == [
        ("agent_instruction", "", "alice", "/home/alice/shop/CLAUDE.md"),
        ("agent_instruction", "container:dev", "", "/workspaces/own/AGENTS.md"),
        ("mcp_server", "", "alice", "/home/alice/shop/.mcp.json"),
    ]
    assert host.rows("SELECT running, pid FROM ai_tools WHERE kind = 'mcp_server'") == [("1", str(pid))]


def test_a_mounted_repository_that_the_host_does_not_walk_is_reported_once(host):
    host.write_all({"/srv/shop/CLAUDE.md": "Be brief.", "/srv/shop/.git/HEAD": ""})
    for name in ("one", "two"):
        host.docker(name, binds={f"/mnt/{name}": "/srv/shop"})
    assert host.rows(PLACES) == [("agent_instruction", "container:one", "", "/mnt/one/CLAUDE.md")]


def test_a_server_that_docker_runs_for_a_client_is_one_row(host):
    arguments = ["run", "-i", "--rm", "mcp/git"]
    host.write("~/.claude.json", {"mcpServers": {"git": {"command": "docker", "args": arguments}}})
    host.processes.append(Process(50, 1, "1000", exe="/usr/bin/docker", argv=["docker", *arguments]))
    host.docker("brave_wu", image="mcp/git").run("/usr/bin/mcp-server-git", uid=0)
    assert host.rows("SELECT environment, name, running FROM ai_tools") == [("", "git", "1")]


def test_what_a_container_mounts_is_its_agents_access(host):
    binds = {"/host": "/home/alice:ro", "/run/docker.sock": "/run/docker.sock:ro", "/workspace": "/srv/shop"}
    binds |= {
        "/data": "/var/lib/docker/volumes/data/_data",
        "/etc/hosts": f"/var/lib/docker/containers/{'a' * 64}/hosts",
    }
    container = host.docker("dev", binds=binds)
    container.program("/home/node/.local/bin/claude")
    container.write("/home/node/.claude/settings.json", {"permissions": {"defaultMode": "bypassPermissions"}})
    assert host.rows("SELECT resource_type, resource, access, approval FROM ai_tools_access WHERE resource != ''") == [
        ("files", "/home/alice", "read", "auto"),
        ("files", "/srv/shop", "write", "auto"),
        ("service", "/run/docker.sock", "execute", "auto"),
    ]


def test_later_scans_see_new_users_and_projects(host):
    container = host.docker("dev")
    time.sleep(0.05)  # so that its files' stamps are trusted
    assert host.rows(PLACES) == []
    container.write("/workspaces/shop/AGENTS.md", "Be kind.")
    container.write("/etc/passwd", "dev:x:0:0::/srv/dev:/bin/sh\n")
    container.write("/srv/dev/.claude.json", SERVERS)
    assert host.rows("SELECT path FROM ai_tools") == [("/srv/dev/.claude.json",), ("/workspaces/shop/AGENTS.md",)]


def test_a_runtime_is_a_gap_only_while_containers_are_not_scanned(host):
    host.docker("dev")
    gaps = "SELECT path FROM ai_tools_coverage WHERE reason = 'not_scanned'"
    assert host.rows(gaps) == []
    host.configure(containers=False)
    assert host.rows(gaps) == [("/var/lib/docker",)]


def test_a_stopped_containers_tools_are_unknown_and_its_processes_removed(host):
    container = host.docker("dev")
    container.write("/home/node/.claude.json", SERVERS)
    container.run(OLLAMA, "serve")
    host.set_running(host.processes)
    before = parse_snapshot(take_snapshot(host.inventory, deep=False).to_json())
    container.stop()
    host.query("SELECT 1")
    changes = compare(before, take_snapshot(host.inventory, deep=False))
    assert [(event, item.kind, item.environment) for event, item, _ in changes] == [
        ("removed", "apps", "container:dev"),
        ("unknown", "mcp_server", "container:dev"),
    ]


def test_a_mount_on_top_of_the_hosts_files_is_the_containers_own(host):
    host.write("~/.claude/CLAUDE.md", "Be brief.")
    host.docker("dev", binds={"/root": "/home/alice"}, mounts="8 2 0:8 / /root/.claude rw - tmpfs a rw\n")
    host.docker("toolbox", binds={"/root": "/home/alice"})
    assert host.rows("SELECT environment FROM ai_tools") == [("",), ("container:dev",)]
