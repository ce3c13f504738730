"""Files of `name=value` lines: INI, desktop entries, systemd units and dotenv."""

import re
from collections.abc import Iterator

from collectors.formats.document import MAX_VALUES, Allowance, Document, FormatError, damage, too_many
from collectors.formats.lines import SearchedLines

_LINE = re.compile(r"[^\n]*+\n?")
_LINE_BYTES = 200
_DOTENV_LINE = re.compile(
    r"""
    ^[ \t]*+(?:export[ \t]++)?(?P<name>[\w.-]++)[ \t]*+(?:=|:[ \t])[ \t]*+
    (?:"(?P<double>(?:[^"\\]++|\\.)*+)"|'(?P<single>[^']*+)'|(?P<bare>[^\r\n]*+))
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


def parse_ini(text: str) -> Document:
    """Gives `{section: {key: value}}`. Keys keep their case, and those before any section are under `""`."""
    if text.count("\n") > MAX_VALUES:
        return Document(None, text, too_many())
    sections: dict[str, dict[str, str]] = {}
    section, problem, allowance = "", None, Allowance(text)
    try:
        for number, line in _logical_lines(text):
            allowance.spend(_LINE_BYTES + 2 * len(line))
            key, equals, value = line.partition("=")
            if line.startswith("[") and line.endswith("]"):
                section = line[1:-1].strip()
                sections.setdefault(section, {})
            elif equals:
                sections.setdefault(section, {})[key.rstrip()] = value.lstrip()
            else:
                problem = problem or damage(number, 1)
    except FormatError as error:
        problem = error.problem
    return Document(sections, text, problem, SearchedLines(text))


def parse_dotenv(text: str) -> Document:
    """Other lines are no damage: such files are often shell scripts too. References stay unexpanded."""
    if text.count("\n") > MAX_VALUES:
        return Document(None, text, too_many())
    values, problem, allowance = {}, None, Allowance(text)
    try:
        for line in _DOTENV_LINE.finditer(text):
            allowance.spend(_LINE_BYTES + line.end() - line.start())
            values[line["name"]] = _dotenv_value(line)
    except FormatError as error:
        problem = error.problem
    return Document(values, text, problem, SearchedLines(text))


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    parts = []
    for number, raw in enumerate(_LINE.finditer(text), 1):
        line = raw[0].strip()
        if line.startswith(("#", ";")):
            continue
        # systemd continues a line after a backslash, but a Windows folder may end in one too.
        if line.endswith("\\") and (line.count("\\") == 1 or line.endswith(" \\")) and not line.endswith(":\\"):
            parts.append(line[:-1].rstrip())
        elif line or parts:
            line, parts = " ".join([*parts, line] if line else parts), []
            yield number, line


def _dotenv_value(line: re.Match[str]) -> str:
    if line["double"] is not None:
        return line["double"].replace('\\"', '"')
    if line["single"] is not None:
        return line["single"]
    return "" if line["bare"].startswith("#") else line["bare"].partition(" #")[0].strip()
