"""The live disk, below a temporary folder."""

import os
import subprocess
import sys
import time

import pytest

from collectors.host.dependency_log import DependencyLog
from collectors.host.disk import SUPERUSER, Rights
from collectors.host.file_reader import FileContext
from collectors.host.files import Files
from collectors.host.hashing import LargeHashes
from collectors.host.openness import world_readable, world_writable
from collectors.host.resolver import Resolver
from collectors.host.windows import reparse
from collectors.settings import Limits
from osquery_ext.trusted_files import UnusableFileError, read_trusted
from tests.support.windows import junction_data, needs_disposable_windows, needs_ntfs, needs_windows, set_access

if sys.platform == "win32":
    import win32api
    import win32file

    from collectors.host.windows import accounts, native
    from collectors.host.windows.disk import WindowsDisk

pytestmark = needs_windows

STRANGER = Rights(sid="S-1-5-21-1-2-3-1105")


@pytest.fixture
def files_of():
    resolvers = []

    def make(rights=None):
        rights = rights or Rights(sid=accounts.own_sid())
        resolvers.append(Resolver(WindowsDisk(), "windows", rights, lambda _: None, 100_000))
        return Files(resolvers[-1], FileContext(Limits(), LargeHashes(), True, lambda: None), DependencyLog(), "")

    yield make
    for resolver in resolvers:
        resolver.close()


@pytest.fixture
def config(tmp_path):
    (tmp_path / "Long Folder Name").mkdir()
    path = tmp_path / "Long Folder Name" / "Zoë.json"
    path.write_bytes(b"{}\r\n\x1a.")
    return path


def problems(files):
    return [(problem.reason, problem.detail) for problem in files.log.problems]


def pretend(monkeypatch, path, **changes):
    """Wine keeps no reparse points or cloud attributes, so the kernel's answer for that file is altered."""
    facts, file_id = native.facts, path.stat().st_ino
    monkeypatch.setattr(
        native, "facts", lambda handle: (real := facts(handle))._replace(**changes if real.file_id == file_id else {})
    )


def test_bytes_are_read_as_they_are_in_any_case(files_of, config):
    files = files_of()
    assert files.read(files.absolute(str(config).upper())) == b"{}\r\n\x1a."
    assert files.entry(files.absolute(str(config).upper())).name == "Zoë.json"


def test_a_listing_longer_than_one_buffer_is_whole(files_of, tmp_path):
    names = sorted(f"{number}{'x' * 100}" for number in range(200))
    for name in names:
        (tmp_path / name).touch()
    assert files_of().names(tmp_path.as_posix()) == names


@pytest.mark.parametrize(
    "name", ["Zoë.json::$DATA", "Zo*", "..\\Long Folder Name\\Zoë.json", "NUL", "x" * 40_000], ids=len
)
def test_streams_patterns_and_devices_are_no_files(files_of, config, name):
    files = files_of()
    assert files.read(f"{config.parent.as_posix()}/{name}") is None
    assert problems(files) == []


def test_a_short_name_has_the_real_path_of_the_long_one(files_of, config):
    short = os.path.basename(win32api.GetShortPathName(str(config.parent)))
    if "~" not in short:
        pytest.skip("this volume keeps no short names")
    files = files_of()
    entry = files.entry(f"{config.parent.parent.as_posix()}/{short}/Zoë.json")
    assert entry.real == files.entry(config.as_posix()).real


def test_a_file_is_read_only_for_those_whom_its_acl_admits(files_of, config):
    set_access(config)
    stranger = files_of(STRANGER)
    assert (stranger.read(config.as_posix()), problems(stranger)) == (None, [("permission_denied", "")])
    assert files_of().read(config.as_posix())
    assert files_of(SUPERUSER).read(config.as_posix())


def test_a_private_folder_is_passed_through_but_not_listed(files_of, config):
    set_access(config, others="FR")
    set_access(config.parent)
    stranger = files_of(STRANGER)
    assert stranger.read(config.as_posix())
    assert (stranger.names(config.parent.as_posix()), problems(stranger)) == ([], [("permission_denied", "")])


@pytest.mark.parametrize(("others", "expected"), [("", (False, False)), ("FR", (True, False)), ("FA", (True, True))])
def test_the_world_is_judged_by_the_acl(files_of, config, others, expected):
    set_access(config, others)
    files = files_of()
    entry = files.entry(config.as_posix())
    assert (world_readable(files, entry), world_writable(files, entry)) == expected


def test_a_file_being_read_can_be_written_and_deleted(files_of, config):
    with files_of().stream(config.as_posix()) as stream:
        config.write_bytes(b"new")
        config.unlink()
        assert stream.read() == b"new"


def test_a_locked_file_is_a_gap_that_is_tried_again(files_of, config):
    lock = win32file.CreateFile(str(config), win32file.GENERIC_WRITE, 0, None, win32file.OPEN_EXISTING, 0, None)
    files = files_of()
    assert files.read(config.as_posix()) is None
    lock.Close()
    assert problems(files) == [("not_scanned", "another program has locked it")]
    assert not files.log.repeatable


def test_an_edit_that_keeps_size_and_mtime_changes_the_stamp(files_of, config):
    time.sleep(0.1)
    files, before = files_of(), config.stat()
    entry = files.entry(config.as_posix())
    stamps = {entry.real: entry.stamp, entry.folder.real: entry.folder.stamp}
    assert files.resolver.disk.unchanged(stamps)
    config.write_bytes(b"[]\r\n\x1a.")
    os.utime(config, ns=(before.st_atime_ns, before.st_mtime_ns))
    time.sleep(0.1)
    assert not files.resolver.disk.unchanged(stamps)


@pytest.mark.parametrize("attribute", [0x1000, 0x400000])
@pytest.mark.parametrize("is_folder", [False, True])
def test_a_cloud_placeholder_is_left_in_the_cloud(files_of, config, monkeypatch, attribute, is_folder):
    placeholder = config.parent if is_folder else config
    pretend(monkeypatch, placeholder, attributes=attribute | (native.DIRECTORY if is_folder else 0), tag=0x9000601A)
    asked, open_name = set(), native.open_name

    def spy(parent, name, access, **options):
        asked.update([access] if name == placeholder.name else [])
        return open_name(parent, name, access, **options)

    monkeypatch.setattr(native, "open_name", spy)
    files = files_of()
    assert files.read(config.as_posix()) is None
    assert problems(files) == [("not_scanned", "cloud placeholders, not downloaded")]
    assert asked == {0x80}  # FILE_READ_ATTRIBUTES


def test_a_downloaded_cloud_file_is_read(files_of, config, monkeypatch):
    pretend(monkeypatch, config, tag=0x9000601A)
    assert files_of().read(config.as_posix()) == config.read_bytes()


@pytest.fixture(params=["pretended", pytest.param("real", marks=needs_ntfs)])
def junction(request, tmp_path, config, monkeypatch):
    link = tmp_path / "link"
    if request.param == "real":
        subprocess.run(["cmd", "/c", "mklink", "/J", link, config.parent], check=True)
    else:
        link.mkdir()
        pretend(monkeypatch, link, tag=reparse.JUNCTION)
        monkeypatch.setattr(native, "reparse_data", lambda _: junction_data(f"\\??\\{config.parent}"))
    return link


def test_a_junction_is_followed_with_the_users_rights(files_of, config, junction):
    set_access(config)
    files, path = files_of(), f"{junction.as_posix()}/Zoë.json"
    assert files.entry(path).real == files.entry(config.as_posix()).real
    assert files.read(path) == config.read_bytes()
    assert files_of(STRANGER).read(path) is None


def test_a_folder_swapped_for_a_junction_is_not_entered(files_of, junction):
    resolver = files_of().resolver
    with pytest.raises(NotADirectoryError):
        resolver.disk.open_folder(resolver.handle(junction.parent.as_posix()), junction.name)
    assert not resolver.disk.unchanged({f"{junction.as_posix()}/Zoë.json": 1})


def test_a_link_to_a_share_is_refused(files_of, config, monkeypatch):
    pretend(monkeypatch, config.parent, tag=reparse.JUNCTION)
    monkeypatch.setattr(native, "reparse_data", lambda _: junction_data(r"\??\UNC\server.invalid\share"))
    files = files_of()
    assert files.read(config.as_posix()) is None
    assert problems(files) == [("unsafe_link", "leads to a network share")]


def test_a_network_drive_is_not_entered(files_of, config, monkeypatch):
    monkeypatch.setattr(native, "is_network_drive", lambda drive: drive == config.drive)
    files = files_of()
    assert files.read(config.as_posix()) is None
    assert problems(files) == [("not_scanned", "a network drive")]


def test_no_handle_is_left_open(files_of, config, monkeypatch):
    held, open_name, close = set(), native.open_name, native.close
    monkeypatch.setattr(native, "open_name", lambda *how: (held.add(handle := open_name(*how)), handle)[1])
    monkeypatch.setattr(native, "close", lambda handle: (held.remove(handle), close(handle)))
    files = files_of()
    world_writable(files, files.entry(config.as_posix()))
    files.resolver.disk.unchanged(files.log.stamps())
    assert held
    files.resolver.close()
    assert not held


@needs_disposable_windows
@pytest.mark.parametrize("opened", ["file", "folder"])
def test_settings_that_others_can_write_are_refused(config, opened):
    assert read_trusted(str(config)) == config.read_bytes()
    weak = config if opened == "file" else config.parent
    set_access(weak, others="FA")
    with pytest.raises(UnusableFileError) as refused:
        read_trusted(str(config))
    assert refused.value.problem.detail == f"refused, since others can write {weak}"
