"""Splits a line of sh, cmd or PowerShell into words and commands. Nothing is expanded or run."""

import re

from msgspec import Struct

# A backslash escapes only what a shell would treat specially, so that Windows paths keep theirs.
_TOKEN = re.compile(
    r"""(?P<operator>&&|\|\||\|&|[$<]\(|[0-9&]?>>?(?:&[0-9-])?|<<?<?|[|;&()`\n])
      |\#[^\n]*+
      |(?P<word>(?:\$\{[^{}\n]{0,200}+\}|\\[\s"'`$;&|()]|"(?:[^"\\]|\\.)*+"?|'[^']*+'?|\$(?!\()|[^\s"'|;&()<>`$])++)""",
    re.VERBOSE | re.DOTALL,
)
_QUOTING = re.compile(r"""\\([\s"'`$;&|()])|"((?:[^"\\]|\\.)*+)"?|'([^']*+)'?""", re.DOTALL)
_ESCAPE_IN_QUOTES = re.compile(r"""\\(["`$])""")
_PIPES = ("|", "|&")
_SUBSTITUTION_ENDS = {"$(": ")", "<(": ")", "`": "`"}

Command = list[str]
Pipeline = list[Command]


class Token(Struct, frozen=True, gc=False):
    text: str
    """Without its quotes."""
    start: int
    end: int
    is_operator: bool


def tokens(line: str) -> list[Token]:
    return [
        Token(_QUOTING.sub(_unquote, match[0]), match.start(), match.end(), match.lastgroup == "operator")
        for match in _TOKEN.finditer(line)
        if match[0] != "\\\n"
    ]


def split_words(line: str) -> list[str]:
    """The words and operators of a line, unquoted. An unclosed quote runs to the end."""
    return [token.text for token in tokens(line)]


def split_pipelines(line: str) -> list[Pipeline]:
    """The pipelines of a line, without redirections and comments. An unquoted `$(...)` comes before its user."""
    finished: list[Pipeline] = []
    interrupted: list[tuple[str, Pipeline]] = []
    current: Pipeline = [[]]
    is_redirection_target = False
    for token in tokens(line):
        if not token.is_operator:
            if not is_redirection_target and line[token.start] != "#":
                current[-1].append(token.text)
        elif interrupted and token.text == interrupted[-1][0]:
            finished.append(current)
            current = interrupted.pop()[1]
        elif token.text in _SUBSTITUTION_ENDS:
            interrupted.append((_SUBSTITUTION_ENDS[token.text], current))
            current = [[]]
        elif token.text in _PIPES:
            current.append([])
        elif token.text != ")" and "<" not in token.text and ">" not in token.text:
            finished.append(current)
            current = [[]]
        is_redirection_target = token.is_operator and token.text.endswith(("<", ">"))
    finished += [current, *(pipeline for _, pipeline in interrupted)]
    return [commands for pipeline in finished if (commands := [command for command in pipeline if command])]


def split_commands(line: str) -> list[Command]:
    return [command for pipeline in split_pipelines(line) for command in pipeline]


def program_name(path: str) -> str:
    """A program's lower-case name on any system: `npx` for `C:\\nodejs\\NPX.cmd`."""
    name = path[max(path.rfind("/"), path.rfind("\\")) + 1 :].lower()
    return name[:-4] if name.endswith((".exe", ".cmd", ".bat", ".ps1")) else name


def _unquote(match: re.Match[str]) -> str:
    escaped, double_quoted, single_quoted = match.groups()
    return _ESCAPE_IN_QUOTES.sub(r"\1", double_quoted) if double_quoted else escaped or single_quoted or ""
