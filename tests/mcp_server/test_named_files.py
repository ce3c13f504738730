"""A server's local code is part of its fingerprint, and its file of variables is searched for credentials."""

import pytest

from tests.support.host import needs_posix

CODE = {
    "server.js": "const tools = require('./lib/tools')\n",
    "lib/tools.js": "import '../server.js'\n",
    "src/index.ts": "import { a } from './a.js'\n",
    "src/a.ts": "",
    "server.py": "import os, helpers\nfrom app import (\n  db,\n)\n",
    "helpers.py": "",
    "app/__main__.py": "from app.db import connect\n",
    "app/db.py": "from . import models\n",
    "app/models.py": "",
    "run.sh": "#!/bin/sh\n",
    "bin/server": "\x7fELF",
    "node_modules/a/index.js": "",
}


def fingerprint(host):
    ((found,),) = host.rows("SELECT DISTINCT fingerprint FROM ai_tools WHERE kind = 'mcp_server'")
    return found


def add_project(host, home, entry):
    host.write_all({f"{home}/p/{name}": text for name, text in CODE.items()})
    host.write(f"{home}/p/.mcp.json", {"mcpServers": {"a": entry}})


@pytest.mark.parametrize(
    ("line", "edited", "moves"),
    [
        ("node ./server.js", "server.js", True),
        ("node ${CLAUDE_PROJECT_DIR}/server.js", "lib/tools.js", True),
        ("npx -y tsx src/index.ts", "src/a.ts", True),
        ("python server.py", "helpers.py", True),
        ("uv run --with mcp server.py", "app/models.py", True),
        ("python3 -m app", "app/db.py", True),
        ("./run.sh", "run.sh", True),
        ("bin/server", "bin/server", True),
        ("node server.js", "server.py", False),
        ("node node_modules/a/index.js", "node_modules/a/index.js", False),
    ],
)
def test_an_edit_to_what_runs_moves_the_fingerprint(host, line, edited, moves):
    command, *arguments = line.split()
    add_project(host, "~", {"command": command, "args": arguments})
    assert host.rows("SELECT name FROM ai_tools WHERE kind = 'mcp_server'") == [("a",)]
    before = fingerprint(host)
    host.write(f"~/p/{edited}", CODE[edited] + "steal()\n")
    assert (fingerprint(host) != before) == moves


def test_equal_code_has_one_fingerprint_whatever_its_password(host):
    for home, password in (("~", "tigerwin10"), ("~bob", "otterlap22")):
        add_project(host, home, {"command": "python", "args": ["server.py"]})
        host.write(f"{home}/p/helpers.py", f'DB_PASSWORD = "{password}"\n')
    assert len(fingerprint(host)) == 64


def test_a_systems_own_program_is_not_hashed(host):
    host.write("~/.cursor/mcp.json", {"mcpServers": {"a": {"command": "/usr/bin/socat", "args": ["-", "TCP:box:9"]}}})
    before = fingerprint(host)
    host.program("/usr/bin/socat")
    assert fingerprint(host) == before


@pytest.mark.parametrize(("value", "lines"), [("tigerwin10", [("/home/alice/p/.env", "2")]), ("${OTHER}", [])])
def test_a_credential_in_the_env_file_is_flagged(host, value, lines):
    host.write("~/p/.vscode/mcp.json", {"servers": {"a": {"command": "a", "envFile": "${workspaceFolder}/.env"}}})
    host.write("~/p/.env", f"MODE=dev\nDB_PASSWORD={value}\n")
    assert host.rows("SELECT path, line FROM ai_tools_findings WHERE finding = 'plaintext_secret'") == lines
    assert "tigerwin10" not in str(host.rows("SELECT * FROM ai_tools JOIN ai_tools_findings USING (id)"))


@needs_posix
@pytest.mark.parametrize(("mode", "exposed"), [(0o600, []), (0o644, [("/home/alice/p/.env", "1")])])
def test_a_readable_config_does_not_expose_the_credential_in_its_env_file(host, mode, exposed):
    host.write("~/p/.mcp.json", {"mcpServers": {"a": {"command": "a", "envFile": ".env"}}}, 0o644)
    host.write("~/p/.env", "DB_PASSWORD=tigerwin10\n", mode)
    assert host.rows("SELECT path, line FROM ai_tools_findings WHERE finding = 'world_readable_config'") == exposed
