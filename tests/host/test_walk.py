import sys
import time

import pytest

from collectors.host import machine, mounts
from collectors.host.walk import Walk
from tests.support.host import needs_posix, needs_root


def found(host):
    return [path for (path,) in host.rows("SELECT path FROM ai_tools WHERE kind = 'agent_instruction'")]


@pytest.mark.parametrize(
    "project",
    [
        "a/b/c/d/e/f/g/h",
        "build",
        "src/vendor",
        "src/venv",
        "src/Library",
        "src/acme.app",
        ".dotfiles",
        ".config/nvim",
        "p/.worktrees/x",
    ],
)
def test_projects_are_found_wherever_they_live(host, project):
    host.write(f"~/{project}/AGENTS.md")
    assert found(host) == [f"/home/alice/{project}/AGENTS.md"]


@pytest.mark.parametrize(
    ("folder", "telltale"),
    [
        ("p/node_modules", "x"),
        ("p/.git", "HEAD"),
        ("p/any-name", "pyvenv.cfg"),
        ("p/target", "CACHEDIR.TAG"),
        ("p/vendor", "modules.txt"),
        ("Applications/Tool.app", "Contents"),
        ("go/pkg/mod", "x"),
        (".cargo/registry", "x"),
        (".vscode/extensions", "x"),
        (".local/share/nvim", "x"),
    ],
)
def test_dependencies_and_caches_are_skipped_by_what_they_are(host, folder, telltale):
    host.write_all({f"~/{folder}/{telltale}": "", f"~/{folder}/dep/AGENTS.md": ""})
    assert found(host) == []


def test_a_repository_that_is_also_an_environment_is_walked(host):
    host.write_all({"~/p/pyvenv.cfg": "", "~/p/.git/HEAD": "", "~/p/AGENTS.md": ""})
    assert found(host) == ["/home/alice/p/AGENTS.md"]


def test_a_linked_folder_is_scanned_once_under_its_real_name(host):
    host.write("~/src/p/AGENTS.md")
    host.write("/mnt/data/q/AGENTS.md")
    for name, target in {"a": "src", "src/p/up": "../..", "data": "/mnt/data", "again": "/mnt/data/q"}.items():
        host.link(f"~/{name}", target)
    assert found(host) == ["/home/alice/src/p/AGENTS.md", "/mnt/data/q/AGENTS.md"]
    assert host.problems("agent_instruction") == []


@pytest.mark.parametrize("target", ["/", "/home", "/home/bob", "/usr/share", "/nix/store", ".cache/tool"])
def test_a_link_does_not_lead_the_walk_out_of_bounds(host, target):
    for folder in ("~bob/p", "/usr/share/p", "/nix/store/p", "~/.cache/tool/p"):
        host.write(f"{folder}/AGENTS.md", mode=0o644)
    host.link("~/way", target)
    assert host.rows("SELECT username FROM ai_tools") == [("bob",)]


def test_links_never_leave_the_root_folder(host):
    (host.folder / "outside").mkdir()
    (host.folder / "outside/AGENTS.md").write_text("")
    host.link("~/absolute", str(host.folder / "outside"))
    host.link("~/relative", "../../../outside")
    assert found(host) == []


def test_a_recorded_project_is_found_in_any_case_on_windows(make_host):
    host = make_host("windows")
    host.write("/Work/App/AGENTS.md")
    host.write("~/.claude.json", {"projects": {"c:\\work\\app": {}, "C:/Work/App": {}, "\\\\server\\share": {}}})
    assert found(host) == ["C:\\Work\\App\\AGENTS.md"]


@needs_root
def test_named_roots_are_walked_for_their_owner_or_machine_wide(host):
    host.write("/srv/repos/p/AGENTS.md")
    host.write("~/.local/share/work/AGENTS.md")
    host.configure(project_roots=["/srv/repos", "~/.local/share/work"])
    assert host.rows("SELECT username, path FROM ai_tools") == [
        ("", "/srv/repos/p/AGENTS.md"),
        ("alice", "/home/alice/.local/share/work/AGENTS.md"),
    ]


def test_an_exclusion_is_obeyed_and_shown(host):
    host.write_all({"~/private/p/AGENTS.md": "", "~/open/AGENTS.md": "", "~bob/x/deep/secret/AGENTS.md": ""})
    host.configure(exclude=["~/private", "/home/**/secret"])
    assert found(host) == ["/home/alice/open/AGENTS.md"]
    assert host.rows(
        "SELECT status, path FROM ai_tools_coverage WHERE kind = 'mcp_server' AND reason = 'disabled'"
    ) == [
        ("unsupported", "/home/alice/private"),
        ("unsupported", "/home/bob/x/deep/secret"),
    ]


@needs_posix
def test_a_network_mount_below_a_home_is_not_entered_but_a_mounted_home_is(host, monkeypatch):
    host.write_all({"~/nas/p/AGENTS.md": "", "~bob/p/AGENTS.md": ""})
    host.link("~/way", "nas/p")
    time.sleep(0.05)
    table = [(str(host.path("~/nas")), "fuse.sshfs"), (str(host.path("~bob/")), "nfs4")]
    monkeypatch.setattr(mounts, "_mount_table", lambda: table)
    assert found(host) == ["/home/bob/p/AGENTS.md"]
    gaps = "SELECT DISTINCT path FROM ai_tools_coverage WHERE reason = 'not_scanned'"
    assert host.rows(gaps) == [("/home/alice/nas",)]
    table.pop(0)
    assert found(host) == ["/home/alice/nas/p/AGENTS.md", "/home/bob/p/AGENTS.md"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this table")
def test_a_mount_is_barred_whatever_its_name(tmp_path, monkeypatch):
    """The kernel escapes a space, and leaves a carriage return as it is."""
    table = tmp_path / "mountinfo"
    table.write_bytes(b"1 0 8:1 / / rw - ext4 /dev/sda1 rw\n2 1 0:9 / /home/a/b\\040c\rd\xff rw - fuse.sshfs nas rw\n")
    monkeypatch.setattr(mounts, "OWN_MOUNTS", str(table))
    assert mounts.barred_mounts() == {"/home/a/b c\rd\udcff": mounts.REMOTE}


def test_without_full_disk_access_guarded_folders_are_left_alone(make_host, monkeypatch):
    host = make_host("macos")
    host.write_all({"~/Documents/p/AGENTS.md": "", "~/src/AGENTS.md": ""})
    monkeypatch.setattr(machine, "_would_be_prompted", lambda machine: True)
    assert found(host) == ["/Users/alice/src/AGENTS.md"]
    assert ("permission_denied", "/Users/alice/Documents") in host.problems("agent_instruction")


def test_the_folder_limit_keeps_the_shallowest_and_spares_other_users(host):
    host.write_all({"~/a/b/c/d/AGENTS.md": "", "~/z/AGENTS.md": "", "~bob/p/AGENTS.md": ""})
    host.configure(limits={"home_folders": 4})
    assert found(host) == ["/home/alice/z/AGENTS.md", "/home/bob/p/AGENTS.md"]
    assert host.problems("agent_instruction") == [("limit_reached", "/home/alice")]


def test_depth_is_bounded(host):
    host.write_all({"~/" + "d/" * 110 + "AGENTS.md": "", "~/" + "d/" * 90 + "AGENTS.md": ""})
    assert len(found(host)) == 1
    assert [reason for reason, _ in host.problems("agent_instruction")] == ["too_deep"]


def test_one_walk_serves_all_kinds_and_four_need_none(host, monkeypatch):
    walks, run = [], Walk.run
    monkeypatch.setattr(Walk, "run", lambda self, *arguments: (walks.append(1), run(self, *arguments))[1])
    host.write("~/p/AGENTS.md")
    host.set_running()
    for kind in ("ide_plugins", "apps", "sockets", "browser_extension"):
        host.items(kind)
    assert walks == []
    assert len(host.query("SELECT * FROM ai_tools")) == 1
    assert len(walks) == len(["machine", "alice", "bob"])
