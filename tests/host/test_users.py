import os

import pytest

from collectors.host.machine import guess_system
from tests.support.host import needs_posix, needs_root

USERS = "SELECT uid, username FROM ai_tools_coverage WHERE kind = 'apps' AND status = 'supported' AND username != ''"
FILES = "SELECT username, path FROM ai_tools"


def test_a_service_has_a_home_outside_the_usual_places(host):
    host.write("/etc/passwd", "ollama:x:997:997::/usr/share/ollama:/bin/false\n")
    host.write("/usr/share/ollama/work/AGENTS.md")
    assert host.rows("SELECT uid, username, path FROM ai_tools") == [
        ("997", "ollama", "/usr/share/ollama/work/AGENTS.md")
    ]


def test_missing_and_shared_homes_are_skipped(host):
    homes = ["/", "/bin", "/usr/sbin", "/nonexistent", "/var/empty", "/gone", "", "/home/alice"]
    host.write(
        "/etc/passwd", "".join(f"u{n}:x:{n + 1}:1::{home}:/bin/sh\n" for n, home in enumerate(homes)) + "torn:x\n"
    )
    host.path("~bob/").rmdir()
    for folder in ("/bin", "/usr/sbin", "/var/empty", "/home/lost+found"):
        host.write(f"{folder}/AGENTS.md")
    assert host.rows(USERS) == [("8", "u7")]


@needs_root
def test_a_home_that_no_account_names_belongs_to_its_owner(host):
    os.chown(host.mkdir("/home/carol"), 4321, 4321)
    os.chown(host.mkdir("/home/old-alice"), 1000, 1000)
    assert host.rows(USERS) == [("1000", "alice"), ("1000", "alice"), ("1001", "bob"), ("4321", "carol")]
    assert len(set(host.rows("SELECT rowid FROM ai_tools_coverage"))) == len(
        host.rows("SELECT 1 FROM ai_tools_coverage")
    )


@needs_root
def test_of_two_accounts_with_one_home_its_owner_is_the_user(host):
    host.write("/etc/passwd", "alias:x:5:5::/home/alice:/bin/sh\nalice:x:1000:1000::/home/alice:/bin/sh\n")
    host.write("~/AGENTS.md")
    assert host.rows(FILES) == [("alice", "/home/alice/AGENTS.md")]


def test_a_linked_home_is_scanned_once_under_the_accounts_name(host):
    host.write("/etc/passwd", "zoë:x:1002:1002::/home/zoë:/bin/sh\n")
    host.write("/srv/homes/zoë/p/AGENTS.md")
    host.link("/home/zoë", "/srv/homes/zoë")
    host.link("/home/also", "zoë")
    assert host.rows(FILES) == [("zoë", "/home/zoë/p/AGENTS.md")]


def test_a_windows_tree_has_names_from_folders_and_no_sids(make_host):
    host = make_host("windows")
    host.mkdir("/Users/Public")
    host.mkdir("/Users/Default")
    assert host.rows(USERS) == [("", "alice"), ("", "bob")]


def test_the_settings_add_homes(host):
    host.write("/data/people/dan/p/AGENTS.md")
    host.configure(homes=["/data/people/*"])
    assert host.rows("SELECT path FROM ai_tools") == [("/data/people/dan/p/AGENTS.md",)]


@needs_posix
def test_an_account_named_like_an_address_loses_its_domain(host):
    host.write("/etc/passwd", "eve@corp.example:x:1005:1005::/home/eve:/bin/sh\n")
    host.write("/home/eve/AGENTS.md")
    assert host.rows("SELECT username FROM ai_tools") == [("eve",)]


@pytest.mark.parametrize(
    ("folder", "system"),
    [("Users/a/AppData", "windows"), ("Windows", "windows"), ("Users/a/Library", "macos"), ("home/a", "linux")],
)
def test_the_system_of_a_tree_is_guessed(tmp_path, folder, system):
    (tmp_path / folder).mkdir(parents=True)
    assert guess_system(str(tmp_path)) == system


@needs_posix
def test_a_link_out_of_a_tree_says_nothing_of_its_system(tmp_path):
    (tmp_path / "elsewhere/a/AppData").mkdir(parents=True)
    (tmp_path / "tree").mkdir()
    (tmp_path / "tree/Users").symlink_to(tmp_path / "elsewhere")
    assert guess_system(str(tmp_path / "tree")) == "macos"
