"""Reads the commands and assignments of a script in sh, fish, PowerShell or cmd. Nothing is run.

Control flow is not followed: a command counts whether it stands at the top, in a branch, in a function or in an alias.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from collectors.analysis.shell import tokens

Dialect = Literal["sh", "fish", "powershell", "cmd"]
Visibility = Literal["exported", "shell", "command"]

HERE = "__here"
"""The variable that stands for every way in which a script asks for its own folder."""
UNKNOWN = "${__unknown}"
"""What stands for a command's output."""
REFERENCE = re.compile(r"\$\{(?:env:)?[=~]?(\w+)(?:\[[@*]\])?(?::?[-=]([^{}]*))?\}|\$(?:env:)?(\w+)|%(\w+)%")
"""A variable's name is the first, third or fourth group. The second is the value to use if it is not set."""
MAX_STATEMENT = 32_768
MAX_NESTING = 3

# A quote runs over several lines only if it ends as a word does. So a stray one costs one line, and not the file.
_SH_STATEMENT = re.compile(
    r"""(?: [^\n"'\\#<=$]++ | \\. | (?<![^\s;])\#[^\n]*+
          | "(?:[^"\\\n$]++|\\.|\$\([^()\n]{0,500}+\)|\$)*+" | \$'(?:[^'\\\n]|\\.){0,500}+' | '[^'\n]*+'
          | "(?:[^"\\]|\\.){0,8000}+"(?![^\s;)]) | '[^']{0,8000}+'(?![^\s;)])
          | =\((?:[^()]|\([^()\n]{0,200}+\)){0,4000}+\)
          | (?<!<)<<-?[ ]?\\?["']?(?P<end>[A-Za-z_]\w{0,40}+)
          | [^\n] )*+""",
    re.VERBOSE | re.DOTALL,
)
_WINDOWS_STATEMENT = re.compile(
    r"""(?: [^\n<@`^\#"']++ | [`^]\n | <\#.*?(?:\#>|\Z) | \#[^\n]*+ | @(?P<quote>["'])\n.*?(?:\n(?P=quote)@|\Z)
          | "[^"\n]*+" | '[^'\n]*+' | @\([^()]{0,4000}+\) | [^\n] )*+""",
    re.VERBOSE | re.DOTALL,
)
_OWN_FOLDER = re.compile(
    r"""\$\(cd\s[^()\n]{0,20}\$\(dirname\s[^()\n]{0,20}(?:\$\{?0|BASH_SOURCE)[^()\n]{0,20}\)[^()\n]{0,40}pwd(?:\s-P)?\s?\)
      | \$\(dirname\s[^()\n]{0,4}(?:\$\((?:readlink|realpath)\s[^()\n]{0,8})?
        (?:\$\{?0|\$\{?BASH_SOURCE)[^()\n]{0,12}\)(?:"\))?
      | \$\{(?:0|\$\{\(%\):-%[xN]\})(?::[aAP])?:h\} | \$\{(?:0|BASH_SOURCE(?:\[0\])?)%/\*\}
      | \(status\sdirname\) | \(dirname\s\(status\s[\w-]{1,20}\)\) | \$PSScriptRoot\b | %~dp0""",
    re.VERBOSE,
)
_LOOKED_UP = re.compile(
    r"\$?\((?:which|command -[vs]|whence -p|type -[pP]|Get-Command) ([\w.-]{1,60})(?: [^()|]{0,40})?\)(?:\.Source)?"
)
_OUTPUT = re.compile(r"\$\(([^()]*+)\)")
_FISH_OUTPUT = re.compile(r"\$?\(([^()]*+)\)")
_ARRAY = re.compile(r"(?:\b(?:local|export|typeset|declare|readonly) (?:-\w+ )*)?\b(\w++)(\+?)=\(([^()]*+)\)")
_COMMENT = re.compile(r"(?<!\S)#[^\n]*+")
_GLOB_QUALIFIER = re.compile(r"(?<=[\w*}/])\([N.@/on^-]{1,6}\)")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*+)(\+?)=(.*)", re.DOTALL)
# Each pattern with the words of sh that take its place. They are compiled only for a home that has such a script.
_WINDOWS_FORMS = {
    "powershell": [
        (r"""<#.*?(?:#>|\Z)|@(["'])\n.*?(?:\n\1@|\Z)|`\n""", " "),
        (r"""\[(?:System\.)?Environment\]::SetEnvironmentVariable\(\s*["'](\w+)["']\s*,\s*""", r"export \1="),
        (r"\$env:(\w++)\s*+(\+?)=\s*+", r"export \1\2="),
        (r"\$(?:script:|global:)?(\w++)\s*+(\+?)=\s*+@?", r"\1\2="),
        (r"""\(?Join-Path (\S++) (["']?)([^\s"')]++)\2\)?""", r"\1/\3"),
        (r"""(?<=["']),""", " "),
        (r"(?<=\s)@(?=\w)", "$"),
        (r"""(?<![$"'])\{(?!["'])|\}(?=\s*+$)""", " ; "),
    ],
    "cmd": [(r"^\s*+@?(?:rem\b|::).*|^\s*+@|\^\n", " "), (r"\bset\s++(?=\"?\w++=)", "export ")],
}
_FUNCTION = re.compile(r"function\s++(?:global:)?([^\s({;]++)|([\w:.+-]++)\s*+\(\)", re.IGNORECASE)
_NAMELESS_FUNCTION = re.compile(r"\(\)|function\s*+[({]")
_FUNCTION_END = re.compile(r"(?:^\)|(?<![^\s;])(?:\}|end));?\s*+(?:#.*)?$")
_LOCAL_OPTION = re.compile(r"--local|--function|-[a-z]{0,3}[lf][a-z]{0,3}")
_KEYWORDS = frozenset({"if", "then", "else", "elif", "do", "while", "!", "and", "or", "not", "begin", "builtin"})
_DECLARATIONS = frozenset({"export", "declare", "typeset", "local", "readonly"})
_ALIASES = frozenset({"alias", "abbr", "set-alias", "new-alias"})
_ALIAS_VALUE_OPTIONS = ("--position", "-p", "--regex", "-r", "--description", "--wraps", "-w")


class Assignment(NamedTuple):
    line: int
    name: str
    values: tuple[str, ...]
    """One word, or the words of a list or loop. References to variables stay as written."""
    reach: Visibility
    """Who sees it: every later program, only the shell, or only the command that it stands before."""
    function: str = ""
    is_local: bool = False
    """Whether it is declared to end with its function or its file."""


class Command(NamedTuple):
    line: int
    words: Sequence[str]
    variables: Sequence[Assignment] = ()
    """Those set for this command alone."""
    alias: str = ""
    """The name of the alias whose text it is."""
    function: str = ""
    """The name of the function in which it stands."""


def dialect_of(name: str, first_line: str = "") -> Dialect:
    name = name.lower()
    if name.endswith(".fish") or (first_line.startswith("#!") and "fish" in first_line):
        return "fish"
    return "powershell" if name.endswith((".ps1", ".psm1")) else "cmd" if name.endswith((".cmd", ".bat")) else "sh"


def variable_named(word: str) -> str:
    """Returns the variable's name if the whole word refers to one."""
    found = REFERENCE.fullmatch(word)
    return (found[1] or found[3] or found[4]) if found else ""


def read_script(text: str, dialect: Dialect, is_wanted: Callable[[str], object]) -> Iterator[Assignment | Command]:
    """Yields what the wanted statements hold, in order. Comments and here-documents are left out."""
    function, function_indent, nameless_indent = "", 0, None
    for line, indent, statement in _statements(text.replace("\r\n", "\n"), dialect):
        if not function and (header := _FUNCTION.match(statement)):
            function, function_indent = header[1] or header[2], indent
        if nameless_indent is None and _NAMELESS_FUNCTION.match(statement):
            nameless_indent = indent
        if not statement.startswith("#") and is_wanted(statement):
            plain = statement
            for pattern, replacement in _WINDOWS_FORMS.get(dialect, ()):
                plain = re.sub(pattern, replacement, plain, flags=re.IGNORECASE | re.DOTALL)
            for item in _read(plain, line, dialect, "", 0):
                # Outside any function, zsh's `local` declares a global variable.
                if isinstance(item, Assignment) and dialect == "sh" and not function and nameless_indent is None:
                    yield item._replace(is_local=False)
                else:
                    yield item._replace(function=function)
        # Matching braces would need the whole grammar. A function nearly always ends at the indent of its name.
        if function and indent <= function_indent and _FUNCTION_END.search(statement):
            function = ""
        if nameless_indent is not None and indent <= nameless_indent and _FUNCTION_END.search(statement):
            nameless_indent = None


def _statements(text: str, dialect: Dialect) -> Iterator[tuple[int, int, str]]:
    """Yields each statement with its line and its indent."""
    pattern = _WINDOWS_STATEMENT if dialect in _WINDOWS_FORMS else _SH_STATEMENT
    start, line = 0, 1
    while start < len(text) and (found := pattern.match(text, start, start + MAX_STATEMENT)):
        if statement := found[0].strip():
            yield line, len(found[0]) - len(found[0].lstrip()), statement
        end = found.end()
        if pattern is _SH_STATEMENT and found["end"] and "((" not in statement:
            closing = re.compile(rf"\n[ \t]*+{found['end']}\b").search(text, end)
            end = closing.end() if closing else len(text)
        line += text.count("\n", start, end + 1)
        start = end + 1


def _read(statement: str, line: int, dialect: Dialect, alias: str, depth: int) -> Iterator[Assignment | Command]:
    inner: list[str] = []

    def set_aside(output: re.Match[str]) -> str:
        inner.append(output[1])
        return UNKNOWN

    if "(" in statement or "$" in statement or "%~" in statement:
        statement = _OWN_FOLDER.sub(f"${{{HERE}}}", statement)
    if "(" in statement:
        statement = _GLOB_QUALIFIER.sub("", _LOOKED_UP.sub(r"\1", statement))
        for _ in range(MAX_NESTING):
            statement = (_FISH_OUTPUT if dialect == "fish" else _OUTPUT).sub(set_aside, statement)
        statement = _ARRAY.sub(_as_list, statement)
    for text in inner if depth < MAX_NESTING else ():
        yield from _read(text, line, dialect, "", depth + 1)
    for words, lines in _commands(statement):
        if words[0].lower() not in _ALIASES:
            yield from _interpreted(words, [line + each for each in lines], alias)
        elif depth < MAX_NESTING:
            for name, text in _aliases(words):
                yield from _read(text, line + lines[0], dialect, name, depth + 1)


def _as_list(array: re.Match[str]) -> str:
    """Rewrites `a+=(b c)` in the words of fish, which has lists too."""
    options = ("-a " if array[2] else "") + ("-l " if array[0].startswith("local ") else "")
    return f"set {options}{array[1]} {' '.join(_COMMENT.sub('', array[3]).split())}"


def _commands(statement: str) -> Iterator[tuple[list[str], list[int]]]:
    """Yields each command's words, and for each word how many lines it lies below the statement's first."""
    words: list[str] = []
    lines: list[int] = []
    is_target, line, counted = False, 0, 0
    for token in tokens(statement.replace("\\\n", " \r")):
        is_redirection = token.is_operator and ("<" in token.text or ">" in token.text)
        if (token.is_operator and not is_redirection) or token.text in ("{", "}"):
            if words:
                yield words, lines
            words, lines = [], []
        elif not (is_redirection or is_target or statement[token.start] == "#"):
            line, counted = line + statement.count("\n", counted, token.start), token.start
            if words or token.text not in _KEYWORDS:
                words.append(token.text)
                lines.append(line)
        is_target = is_redirection and token.text.endswith(("<", ">"))
    if words:
        yield words, lines


def _aliases(words: Sequence[str]) -> list[tuple[str, str]]:
    """Returns the name and text of each alias that an `alias`, `abbr` or `Set-Alias` command defines."""
    rest = list(words[1:])
    while rest and (rest[0].startswith("-") or rest[0] == "add"):
        del rest[: 2 if rest[0] in _ALIAS_VALUE_OPTIONS else 1]
    if rest and "=" in rest[0]:
        return [(name, text) for name, _, text in (word.partition("=") for word in rest)]
    return [(rest[0], " ".join(word for word in rest[1:] if word not in ("-Value", "--set-cursor")))] if rest else []


def _interpreted(words: list[str], lines: list[int], alias: str) -> Iterator[Assignment | Command]:
    if words[:2] == ["launchctl", "setenv"] or words[0].endswith("/launchctl"):
        words = words[1:]
    first, line = words[0], lines[0]
    options = "".join(word for word in words[1:3] if word.startswith("-"))
    plain = [word for word in words[1:] if not word.startswith("-")]
    if first in _DECLARATIONS:
        reach: Visibility = "exported" if first == "export" or "x" in options else "shell"
        for word, own_line in zip(words[1:], lines[1:], strict=True):
            if "=" in word or (reach == "exported" and word.isidentifier()):
                yield from _assigned(word if "=" in word else f"{word}=${word}", own_line, reach, first == "local")
    elif first in ("set", "setenv", "setx") and plain:
        before = words[: words.index(plain[0], 1)]
        letters = "".join(word.removeprefix("-")[:2] if word[:2] == "--" else word for word in before[1:])
        values = [word for word in words[len(before) + 1 :] if word != "--"]
        is_exported = first != "set" or "x" in letters or "--export" in before
        if values and plain[0].isidentifier() and "q" not in letters:
            kept = [f"${plain[0]}"] if "a" in letters or "p" in letters else []
            reach, is_local = "exported" if is_exported else "shell", any(map(_LOCAL_OPTION.fullmatch, before))
            yield Assignment(line, plain[0], (*kept, *values), reach, is_local=is_local)
    elif first == "fish_add_path":
        yield Assignment(line, "PATH", (*plain, "$PATH"), "exported")
    elif first == "for" and words[2:3] == ["in"]:
        yield Assignment(line, words[1], tuple(words[3:]), "shell")
    elif first != "function":
        yield from _with_variables(words, lines, alias)


def _with_variables(words: list[str], lines: list[int], alias: str) -> Iterator[Assignment | Command]:
    """`A=1 command` and `env A=1 command` set a variable for one command, and `A=1` alone for the shell."""
    start = next((at for at, word in enumerate(words) if not _ASSIGNMENT.match(word)), len(words))
    if start == len(words):
        yield from (each for word, line in zip(words, lines, strict=True) for each in _assigned(word, line, "shell"))
        return
    end = start
    if "env" in words[start : start + 2]:
        given = (at for at in range(start + 1, len(words)) if words[at][:1] != "-" and words[at - 1] != "-u")
        end = next((at for at in given if words[at] != "env" and "=" not in words[at]), len(words))
    variables = [each for at in range(end) for each in _assigned(words[at], lines[at], "command")]
    yield from variables
    yield Command(lines[start], words[start:], variables, alias)


def _assigned(word: str, line: int, reach: Visibility, is_local: bool = False) -> list[Assignment]:
    if not (found := _ASSIGNMENT.match(word)):
        return []
    name, appends, value = found.groups()
    return [Assignment(line, name, (f"${{{name}}}{value}" if appends else value,), reach, is_local=is_local)]
