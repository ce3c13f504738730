"""Reads a product's fixtures, builds their hosts, and lists the rows that these give.

`<name>/<system>.yaml` holds one YAML document for each host, with these keys:

    files       From a path to its content; `~` is alice's home. A mapping or list is written as JSON. The tags are
                `!program`, `!folder`, `!link TARGET`, `!mode ["644", CONTENT]`, `!plist {...}`, `!zip {NAME: CONTENT}`,
                `!registry {KEY: {NAME: VALUE}}` for a hive, `!sqlite STATEMENTS`, and `!large {...}` for JSON that is
                too large to be parsed whole.
    processes   Each is a program's path, or has `exe` and any of `arguments`, `environment` and `listens`.
    rows        For each kind, every row, as its `COLUMNS` joined by ` | `. A kind that is left out has no rows,
                and a row that is switched off ends in ` | off`.
    queries     From further SQL to its rows.
"""

import contextlib
import json
import sqlite3
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from collectors.analysis.process_identity import identify
from collectors.catalog import bundled_catalog
from collectors.host.processes import Connection, Process
from osquery_ext.embedded_sql import run_sql
from tests.support.hive import hive_bytes

FOLDER = Path(__file__).parent
COLUMNS = {
    "agents": ("product", "identifier", "source", "autonomy", "risk_flags", "path"),
    "apps": ("product", "identifier", "models", "risk_flags", "path"),
    "ide_plugins": ("product", "identifier", "category", "source", "risk_flags", "path"),
    "mcp_server": ("name", "product", "source", "capabilities", "path"),
    "agent_instruction": ("source", "category", "scope", "path"),
    "browser_extension": ("product", "identifier", "category", "source"),
    "sockets": ("product", "category", "port", "risk_flags"),
    # These three are no kinds: ai_tools_browsers, what each process is taken for, and the gaps in coverage.
    "browsers": ("browser", "engine", "native_hosts", "path"),
    "processes": ("product", "role", "exe"),
    "unreadable": ("kind", "reason", "path"),
}


class Tagged(NamedTuple):
    tag: str
    value: object


@dataclass
class Fixture:
    name: str
    system: str
    number: int
    files: dict = field(default_factory=dict)
    processes: list = field(default_factory=list)
    rows: dict = field(default_factory=dict)
    queries: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.name}/{self.system}-{self.number}"


class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    def tagged(self, tag, node):
        if isinstance(node, yaml.ScalarNode):
            return Tagged(tag, node.value)
        construct = self.construct_mapping if isinstance(node, yaml.MappingNode) else self.construct_sequence
        return Tagged(tag, construct(node, deep=True))


Loader.add_multi_constructor("!", Loader.tagged)


def fixtures_of(name):
    return [
        Fixture(name, path.stem, number, **document)
        for path in sorted((FOLDER / name).glob("*.yaml"))
        for number, document in enumerate(yaml.load_all(path.read_bytes(), Loader), 1)
    ]


def set_up(host, fixture):
    """Writes the files, starts the made-up processes, and returns these."""
    for path, content in fixture.files.items():
        if isinstance(content, Tagged):
            _WRITERS[content.tag](host, path, content.value)
        else:
            host.write(path, content)
    processes, connections = [], []
    for pid, written in enumerate(fixture.processes, 100):
        said = {"exe": written} if isinstance(written, str) else written
        argv = [said["exe"], *said.get("arguments", [])]
        name = said["exe"].rpartition("/")[2]
        processes.append(Process(pid, 1, host.uid(), name, said["exe"], argv, environment=said.get("environment")))
        if "listens" in said:
            address, _, port = said["listens"].rpartition(":")
            connections.append(Connection(pid, "listen", address, int(port)))
    if processes:
        host.set_running(processes, connections)
    return processes


def rows_of(host, processes):
    """Returns all that the host gives, in the form of a fixture's `rows`."""
    found = [(row["kind"], json.loads(row["detail"]) | row) for row in host.query("SELECT * FROM ai_tools")]
    found += [("browsers", json.loads(row["detail"]) | row) for row in _again(host, "SELECT * FROM ai_tools_browsers")]
    gaps = "SELECT * FROM ai_tools_coverage WHERE reason IN ('parse_error', 'not_regular_file', 'permission_denied')"
    found += [("unreadable", row) for row in _again(host, gaps)]
    for process in processes:
        identity = identify(bundled_catalog(), process)
        found.append(("processes", {"exe": process.exe, **(identity._asdict() if identity else {})}))
    rows = {}
    for kind, row in found:
        state = " | off" if row.get("enabled") == "0" else ""
        rows.setdefault(kind, []).append(line(row.get(column, "") for column in COLUMNS[kind]) + state)
    return {kind: sorted(rows[kind]) for kind in COLUMNS if kind in rows}


def line(values):
    """Joins values as a fixture writes them: `-` for an empty one, `~` for the home, and slashes on every system."""
    text = " | ".join(str(value) or "-" for value in values).replace("\\", "/")
    for home in ("/home/alice/", "C:/Users/alice/", "/Users/alice/"):
        text = text.replace(home, "~/")
    return text


def _again(host, sql):
    """Answers from the scan in hand, which is quicker than `host.query`."""
    result = run_sql(host.inventory, sql)
    return [dict(zip(result.columns, row, strict=True)) for row in result.rows]


def _write_sqlite(host, path, statements):
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        database.executescript(statements)
        host.write(path, database.serialize())


def _write_with_mode(host, path, pair):
    if sys.platform == "win32":
        pytest.skip("needs file modes")
    host.write(path, pair[1], int(pair[0], 8))


_WRITERS = {
    "program": lambda host, path, text: host.program(path, text or "\x7fELF"),
    "folder": lambda host, path, _: host.mkdir(path),
    "link": lambda host, path, target: host.link(path, target),
    "mode": _write_with_mode,
    "plist": lambda host, path, value: host.plist(path, value),
    "zip": lambda host, path, members: host.zip(path, members),
    "registry": lambda host, path, keys: host.write(path, hive_bytes(keys)),
    "large": lambda host, path, value: host.write(path, json.dumps(value) + " " * (16 << 20)),
    "sqlite": _write_sqlite,
}
