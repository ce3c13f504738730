"""What a shell script goes on to start: local code, and packages that it fetches. No branch is followed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.launch import Launch, every_launch, parse_launch
from collectors.analysis.shell_script import HERE, REFERENCE, UNKNOWN, Command, dialect_of, read_script
from collectors.facts.program_files import is_shell_script
from collectors.facts.start_up import MAX_SCRIPT_BYTES, script_text
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry

JAVASCRIPT = (".js", ".mjs", ".cjs", ".ts", ".mts")
SHELL_SCRIPTS = (".sh", ".bash", ".zsh", ".ps1", ".cmd", ".bat")
SCRIPTS = (*JAVASCRIPT, ".py", *SHELL_SCRIPTS)
MAX_WORD = 4096
MAX_PATH = 512
MAX_STARTED = 100

_ROOTED = re.compile(r"[/~$%]|[A-Za-z]:")


class Started(NamedTuple):
    code: tuple[str, ...] = ()
    """Paths that may be relative, or hold variables that the script does not set."""
    packages: tuple[tuple[Launch, int], ...] = ()
    """Each with its line, and without its arguments."""


def started_by(files: Files, script: Entry) -> Started:
    """Is empty for any file but a shell script."""
    may_be_one = may_be_shell_script(script.name) and script.size <= MAX_SCRIPT_BYTES
    return (may_be_one and files.derive(script, _read)) or Started()


def may_be_shell_script(path: str) -> bool:
    return path.lower().endswith(SHELL_SCRIPTS) or "." not in paths.base_name(path.replace("\\", "/"))


def code_names(launch: Launch) -> Iterator[str]:
    """Yields the words of a launch that may name local code. A runner such as tsx takes it as an argument."""
    if launch.ecosystem == "docker":
        return
    if launch.module:
        yield from module_files(launch.module.replace(".", "/"), "__main__")
    elif not launch.package and (launch.runner or "/" in launch.program or "\\" in launch.program):
        yield launch.program
    yield from (argument for argument in launch.arguments[:3] if argument.endswith(SCRIPTS))


def module_files(path: str, in_package: str) -> tuple[str, ...]:
    return f"{path}.py", f"{path}/{in_package}.py"


def _read(files: Files, script: Entry) -> Started:
    if "." not in script.name and not is_shell_script(files, script):
        return Started()
    here, folder = paths.parent(script.real), ""
    values, code, packages = {HERE: f"{here}/"}, dict[str, None](), dict[Launch, int]()
    for item in files.capped(read_script(script_text(files, script), dialect_of(script.name), bool), script.path):
        if not isinstance(item, Command):
            values[item.name] = _filled(" ".join(item.values), values)
            continue
        program, *arguments = (_filled(word, values) for word in item.words)
        if program in ("cd", "pushd") and arguments:
            folder = below(folder, arguments[-1])[:MAX_PATH]
        elif program in ("source", "."):
            # What lies elsewhere is the user's own set-up, such as nvm or a file of keys.
            own = (each for each in arguments[:1] if each.startswith(here) or not _ROOTED.match(each))
            code |= {below(folder, each): None for each in own if each.endswith(SHELL_SCRIPTS)}
        elif program not in ("echo", "printf"):
            for launch in every_launch(parse_launch(program, arguments)):
                code |= {below(below(folder, launch.folder), name): None for name in code_names(launch) if name}
                if launch.package and launch.fetches:
                    packages.setdefault(_without_secrets(launch), item.line)
    kept = tuple(path for path in code if len(path) <= MAX_PATH)[:MAX_STARTED]
    if len(kept) < len(code) or len(packages) > MAX_STARTED:
        files.report("limit_reached", script.path, "only some of what it starts was followed")
    return Started(kept, tuple(packages.items())[:MAX_STARTED])


def _filled(word: str, values: dict[str, str]) -> str:
    """A path below a command's output is taken as relative, since that command mostly prints the project's folder."""
    for _ in range(2):  # A default may hold a reference.
        word = REFERENCE.sub(lambda found: _value_of(found, values), word[:MAX_WORD])
    return word[:MAX_WORD].replace(f"{UNKNOWN}/", "./")


def _value_of(found: re.Match[str], values: dict[str, str]) -> str:
    name = found[1] or found[3] or found[4]
    return values.get(name) or found[2] or f"${{{name}}}"


def below(folder: str, path: str) -> str:
    return f"{folder}/{path}" if folder and path and not _ROOTED.match(path) else path or folder


def _without_secrets(launch: Launch) -> Launch:
    specification = "" if "://" in launch.specification else launch.specification
    return launch._replace(specification=specification, program="", arguments=(), folder="", others=())
