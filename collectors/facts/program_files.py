"""What the first bytes of a program say about it."""

import re

from collectors.facts.scope import Scope
from collectors.formats import mach_o
from collectors.formats.sections import PROGRAM_MAGICS
from collectors.host.file_reader import Path
from collectors.host.files import Files
from collectors.host.resolver import Entry

_SHELL = re.compile(rb"[/ ](?:a|ba|z|da|k|fi|pw)?sh(?!\S)")


def is_compiled(files: Files, program: Path) -> bool:
    return files.head(program, 4).startswith(PROGRAM_MAGICS)


def shebang(files: Files, program: Path) -> bytes:
    """Returns the line that names a script's interpreter. It is empty for any other file."""
    first_line = files.head(program, 300).partition(b"\n")[0]
    return first_line if first_line.startswith(b"#!") else b""


def is_shell_script(files: Files, program: Path) -> bool:
    return bool(_SHELL.search(shebang(files, program)))


def signing_id(scope: Scope, program: Path) -> str:
    """What a macOS program says of its signer. Anyone can copy a signature, and this does not check it."""
    is_wanted = scope.system == "macos" and scope.files.should_judge()
    return (is_wanted and scope.files.derive(program, _signing_id)) or ""


def _signing_id(files: Files, program: Entry) -> str:
    with files.stream(program) as stream:
        return mach_o.signing_id(stream) if stream else ""
