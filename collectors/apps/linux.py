"""Desktop entries, AppImages, Flatpaks and Snaps."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from collectors import formats
from collectors.analysis.shell import split_words
from collectors.apps.index import AppIndex
from collectors.apps.install import VERSION, AppInstall
from collectors.apps.programs import is_named_in, own_folder
from collectors.facts.packages.folders import find_command
from collectors.facts.program_files import is_shell_script
from collectors.facts.scope import Scope
from collectors.formats.values import as_map, as_text, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry

MAX_FIELD = 1000


class _DesktopEntry(NamedTuple):
    name: str
    command: str
    """The program alone: arguments may hold secrets."""
    version: str


def from_desktop_entry(scope: Scope, index: AppIndex, file: Entry) -> Iterator[AppInstall]:
    entry = scope.files.derive(file, _read_desktop_entry)
    if not entry:
        return
    stem, command = file.name.removesuffix(".desktop"), paths.base_name(entry.command)
    app = index.by_linux_id.get(stem.lower()) or index.named(entry.name) or index.named(stem)
    app = app or index.named(_appimage_title(command))
    # A shortcut to a site, a terminal command, a Flatpak or a Snap has the app's name and another's program.
    is_its_program = app and (is_named_in(app, entry.command) or _appimage_title(entry.command))
    if not app or not is_its_program or entry.command.startswith("/snap/"):
        return
    if program := _find_program(scope, entry.command):
        is_image = bool(_appimage_title(paths.base_name(program.real)))
        yield AppInstall(
            app=app,
            source="desktop-file",
            path=program.path,
            program=program,
            folder=None if is_image else own_folder(scope, app, program),
            version=(_version_of(scope, program) if is_image else "") or entry.version,
            method="appimage" if is_image else "",
            is_launcher=is_shell_script(scope.files, program),
        )
    # An entry that names a missing file is a leftover, but a bare command may be on a PATH that we do not know.
    elif "/" not in entry.command:
        yield AppInstall(
            app=app,
            source="desktop-file",
            path=file.path,
            program=None,
            version=entry.version,
            is_launcher=True,
            evidence="desktop_entry",
        )


def in_appimage(scope: Scope, index: AppIndex, image: Entry) -> Iterator[AppInstall]:
    if not image.is_file:
        return
    inner_name, _ = scope.files.derive(image, _read_appimage) or ("", "")
    if app := index.named(inner_name) or index.named(_appimage_title(image.name)):
        version = _version_of(scope, image)
        yield AppInstall(app=app, source="appimage", path=image.path, program=image, version=version, method="appimage")


def flatpaks(scope: Scope, index: AppIndex, folder: Entry) -> Iterator[AppInstall]:
    files = scope.files
    for name in files.names(folder):
        known = index.by_linux_id.get(name.lower())
        app = known or index.named(name.rpartition(".")[2])
        if app and (active := _deployed(scope, f"{folder.path}/{name}")):
            command = as_text(dig(files.document(f"{active.path}/metadata", "ini").value, "Application", "command"))
            described = [f"metainfo/{name}.metainfo.xml", f"metainfo/{name}.appdata.xml", f"appdata/{name}.appdata.xml"]
            versions = (files.derive(f"{active.path}/files/share/{each}", _read_release) for each in described)
            yield AppInstall(
                app=app,
                source="flatpak",
                path=f"{folder.path}/{name}",
                program=_in_flatpak(files, f"{active.path}/files", command),
                folder=active,
                version=next(filter(None, versions), ""),
                package_id=name,
                method="flatpak",
                evidence="catalog" if known else "name",
            )


def snaps(scope: Scope, index: AppIndex, folder: Entry) -> Iterator[AppInstall]:
    files = scope.files
    for name in files.names(folder):
        if (app := index.named(name)) and (current := files.entry(f"{folder.path}/{name}/current")):
            described = files.document(f"{current.path}/meta/snap.yaml").value
            commands = as_map(dig(described, "apps"))
            command = as_text(dig(commands.get(name) or next(iter(commands.values()), None), "command"))
            # The declared command is often a script that starts the program of the Snap's own name.
            candidates = (f"bin/{name}", f"usr/bin/{name}", command.partition(" ")[0].removeprefix("$SNAP/"))
            yield AppInstall(
                app=app,
                source="snap",
                path=f"{folder.path}/{name}",
                program=_first_file(files, [f"{current.path}/{each}" for each in candidates]),
                folder=files.entry(f"{folder.path}/{name}"),
                version=as_text(dig(described, "version"))[:MAX_FIELD].removeprefix("v"),
                package_id=name,
                method="snap",
            )


def command_of(words: Iterable[str]) -> str:
    """Returns the program among the words of an `Exec` or `ExecStart` line."""
    plain = (word for word in words if "=" not in word and not word.startswith("-"))
    return next((word for word in plain if paths.base_name(word) != "env"), "")


def _read_desktop_entry(files: Files, file: Entry) -> _DesktopEntry | None:
    entry = dig(files.document(file, "ini").value, "Desktop Entry")
    name, line, version, hidden = (as_text(dig(entry, key)) for key in ("Name", "Exec", "X-AppImage-Version", "Hidden"))
    # `Hidden` means deleted, and a `Terminal` entry starts a command-line agent of the same name.
    if not line or "true" in (hidden, as_text(dig(entry, "Terminal"))):
        return None
    return _DesktopEntry(name[:MAX_FIELD], command_of(split_words(line[:MAX_FIELD])), version[:MAX_FIELD])


def _find_program(scope: Scope, command: str) -> Entry | None:
    found = scope.files.entry(scope.files.absolute(command)) if "/" in command else find_command(scope, command)
    # Each command of a Snap is a link to snap itself.
    return found if found and found.is_file and paths.base_name(found.real) != "snap" else None


def _first_file(files: Files, candidates: list[str]) -> Entry | None:
    return next((entry for entry in map(files.entry, candidates) if entry and entry.is_file), None)


def _appimage_title(name: str) -> str:
    title, _, suffix = name.rpartition(".")
    return title if suffix.lower() == "appimage" else ""


def _version_of(scope: Scope, image: Entry) -> str:
    """An AppImage that updates itself may keep its old name. Some state a build id, though, and no version."""
    _, stated = scope.files.derive(image, _read_appimage) or ("", "")
    in_name = VERSION.search(paths.base_name(image.real))
    return stated if VERSION.match(stated) else in_name[0] if in_name else ""


def _read_appimage(files: Files, image: Entry) -> tuple[str, str]:
    """Returns the name and version in its own desktop entry."""
    from collectors.formats.appimage import desktop_entry

    with files.stream(image) as stream:
        entry = dig(formats.parse(desktop_entry(stream) if stream else b"", "ini").value, "Desktop Entry")
    return as_text(dig(entry, "Name"))[:MAX_FIELD], as_text(dig(entry, "X-AppImage-Version"))[:MAX_FIELD]


def _deployed(scope: Scope, flatpak: str) -> Entry | None:
    """`current` leads to the default architecture and branch. A collected tree may have lost the link."""
    return scope.files.entry(f"{flatpak}/current/active") or next(
        iter(scope.entries_below(flatpak, "*/*/active")), None
    )


def _in_flatpak(files: Files, top: str, command: str) -> Entry | None:
    """Inside its sandbox, `top` is /app."""
    inside = command.removeprefix("/app/") if command.startswith("/app/") else f"bin/{command}"
    return _first_file(files, [f"{top}/{inside}"])


def _read_release(files: Files, entry: Entry) -> str:
    """AppStream lists releases from the newest on."""
    root = files.xml(entry)
    release = None if root is None else root.find("releases/release")
    return "" if release is None else release.get("version", "")[:MAX_FIELD]
