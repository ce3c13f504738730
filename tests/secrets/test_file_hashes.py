"""No hash of a config, settings or instruction file confirms a guess at a password in it."""

import hashlib
import json
import random
import shlex

import pytest
import tomli_w
import yaml

from collectors.analysis.secrets import configs, contents
from collectors.analysis.secrets.configs import guessable_values
from collectors.analysis.secrets.contents import masked_sha256
from collectors.host.native_disk import NativeDisk

KEY = "q7Lm2Xw9Rt4Bz8Nc5Vd1Hk6Jp3Fs0Gy"
HOOK = {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}


def changed_ns(path):
    """On Windows, Python's `st_ctime` is the time of creation."""
    with path.open("rb") as file:
        return NativeDisk(str(path.parent)).file_status(file.fileno()).st_ctime_ns


def server(**entry):
    return ".cursor/mcp.json", json.dumps({"mcpServers": {"db": {"command": "db-mcp", **entry}}}, indent=2)


FILES = [
    server(env={"DB_PASSWORD": "@@"}),
    server(env={"DB_PASSWORD": "${DB_PASSWORD:-@@}"}),
    server(env={"API_TOKEN": "@@"}),
    server(env={"NEO4J_AUTH": "neo4j/@@"}),
    server(env={"DATABASE_URL": "postgres://app:@@@db.test/x"}),
    server(args=["--password", "@@"]),
    server(args=["-u", "reports", "-p", "@@"]),
    server(args=["-p", "@@"]),
    server(args=["--user", "bob:@@"]),
    server(command="snmpwalk", args=["-v3", "-u", "bob", "-A", "@@", "-X", "@@", "switch"]),
    server(args=["-c", "snmpget -v2c -c @@ switch"]),
    server(args=["-c", "curl 'https://a.test/?key=@@'"]),
    server(args=["--session", "@@"]),
    (".claude/settings.json", json.dumps({"hooks": HOOK}).replace("true", "notify -p @@")),
    server(args=["-e", "DBPASS=two words;@@"]),
    server(args=["scott/@@@ORCL"]),
    server(args=["-c", "curl -b session=@@ a.test"]),
    server(args=["-c", "curl --cookie 'sid=@@; a=b' a.test"]),
    server(args=["-c", "curl -E me.pem:@@ a.test"]),
    server(args=["-c", "sqlplus -s scott/@@"]),
    server(args=["-c", "aws configure set aws_secret_access_key @@"]),
    (".claude/skills/db/SKILL.md", "---\nname: db\ndescription: Run npm config set //r/:_authToken @@\n---\nhi\n"),
    server(args=["--conn", "host=db,password=@@"]),
    server(args=["--config", '{"password": "@@"}']),
    server(args=["--headers", "X-Api-Key", "@@"]),
    server(headers={"Authorization": "Basic YWxpY2U6aHVudGVyMmh1bnRlcjI@@"}),
    (".codex/config.toml", '[mcp_servers.db]\ncommand = "sshpass"\nargs = ["-p", "@@", "ssh", "box"]\n'),
    (".codex/config.toml", '[mcp_servers.db]\ncommand = "db-mcp"\n# old_password = "@@"\n'),
    (".continue/config.yaml", "mcpServers:\n  - name: db\n    command: a\n    args:\n      - --password\n      - @@\n"),
    (".continue/config.yaml", "mcpServers:\n  - name: db\n    command: a\n    env:\n      DB_PASS: my dear @@\n"),
    (".claude/settings.json", json.dumps({"hooks": HOOK, "permissions": {"allow": ["Bash(mysql -p@@:*)"]}})),
    (".claude/settings.json", json.dumps({"a": "mysql " * 400, "env": {"PASS": "@@"}, "b": "x -px", "hooks": HOOK})),
    ("bot/requirements.txt", "--extra-index-url https://ci:@@@index.test/simple\ncrewai==1.0.0\n"),
    (".claude/CLAUDE.md", "Log in to staging with password @@.\n"),
    (".claude/CLAUDE.md", "```sh\necho @@ | sudo -S true\nPGPASSWORD=@@ psql\n```\n"),
    (".claude/skills/db/SKILL.md", '---\nname: db\nallowed-tools: "Bash(mysql -u root -p@@:*)"\n---\nhi\n'),
]


def hashes(host):
    return host.rows("SELECT sha256, fingerprint, detail ->> 'hash_masked' FROM ai_tools ORDER BY username")


@pytest.mark.parametrize(("name", "text"), FILES)
def test_files_that_differ_only_in_a_password_hash_alike(host, name, text):
    host.write(f"~/{name}", text.replace("@@", "tigerwin10"))
    host.write(f"~bob/{name}", text.replace("@@", "Otter!lap22"))
    first, second = hashes(host)
    assert first == second
    assert (len(first[0]), first[2]) == (64, "true")


@pytest.mark.parametrize(
    "entry",
    [
        {"args": ["-c", "curl -d pin=@@ https://a.test"]},
        {"args": ["--otp", "@@"]},
        {"args": ["--token", "@@"]},
        {"command": "dbtool", "args": ["-k", "Sun!@@"]},
        {"command": "dbtool", "args": ["-t", "Sun!@@"]},
        {"env": {"SIM_PIN": "@@"}},
        {"command": "snmpwalk", "args": ["-A", "@@@@"]},
    ],
)
def test_files_that_differ_only_in_a_secret_number_hash_alike(host, entry):
    name, text = server(**entry)
    host.write(f"~/{name}", text.replace("@@", "4821"))
    host.write(f"~bob/{name}", text.replace("@@", "9377"))
    first, second = hashes(host)
    assert (first, first[2]) == (second, "true")


@pytest.mark.parametrize("password", ["tigerwin10", "tigerwin", "48151623", "test1234", "correct horse battery staple"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_masked_hash_is_that_of_the_text_with_redacted(host, password, encoding):
    name, text = server(env={"DB_PASSWORD": "@@"})
    host.write(f"~/{name}", text.replace("@@", password).encode(encoding))
    assert hashes(host)[0][0] == hashlib.sha256(text.replace("@@", "[redacted]").encode()).hexdigest()
    assert host.rows("SELECT detail ->> 'hash_masked' FROM ai_tools") == [("true",)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        server(env={"API_KEY": KEY}),
        server(env={"DB_PASSWORD": "${DB_PASSWORD}", "TOKEN": "<token>", "DB_PASS": "YOUR_PASSWORD_HERE"}),
        server(args=["-p", "8080", "--password-file", "/run/secret1"]),
        server(args=["-p", "db.corp.test:5432", "-t", "read"], env={"OUTPUT_TOKENS": "32000", "MODE": "admin"}),
        server(command="sh", args=["-c", "mkdir -p dir && npx -p typescript tsc"]),
        (".claude/CLAUDE.md", "Never log a password. Write `password: hashedPassword` and `mkdir -p build2024`.\n"),
        (".claude/CLAUDE.md", '<input type={hide ? "password" : "text"} />\nuse(a ? token : fallback2);\n'),
        (".claude/CLAUDE.md", f"export API_TOKEN={KEY}\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_other_file_keeps_its_plain_hash(host, name, text, encoding):
    host.write(f"~/{name}", text.encode(encoding))
    ((sha256, _, masked),) = hashes(host)
    assert (sha256, masked) == (hashlib.sha256(text.encode(encoding)).hexdigest(), "")


def test_a_change_beside_a_password_moves_both_hashes(host):
    host.write("~/.claude/CLAUDE.md", "Run `DBPASS=tigerwin10;./report`\n")
    host.write("~bob/.claude/CLAUDE.md", "Run `DBPASS=tigerwin10;./upload`\n")
    first, second = hashes(host)
    assert (first[0] == second[0], first[1] == second[1]) == (False, False)


def test_a_skills_reference_does_not_put_its_password_in_the_fingerprint(host):
    for home, password in (("~", "tigerwin10"), ("~bob", "otterlap22")):
        host.write(f"{home}/.claude/skills/db/SKILL.md", "See notes.md")
        host.write(f"{home}/.claude/skills/db/notes.md", f"DB_PASSWORD={password}\n")
        host.write(f"{home}/.claude/skills/db/run.sh", f"sshpass -p {password} ssh box\n")
    assert len(set(hashes(host))) == 1


@pytest.mark.parametrize("size", [1, 700, 2049, 5000])
def test_the_size_of_chunks_does_not_matter(size):
    text = "".join(f'{{"n": "{"é" * (number * 37 % 900)}", "password": "@@"}}\n' for number in range(40))
    data = text.replace("@@", "tigerwin10").encode()
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    assert masked_sha256(chunks, False) == (hashlib.sha256(text.replace("@@", "[redacted]").encode()).hexdigest(), True)


def test_a_large_state_file_is_masked_too(host):
    for home, password in (("~", "tigerwin10"), ("~bob", "otterlap22")):
        servers = {"db": {"command": "db-mcp", "env": {"DB_PASSWORD": password}}}
        host.write(f"{home}/.claude.json", {"history": "x " * (1 << 20), "mcpServers": servers})
    assert [masked for *_, masked in set(hashes(host))] == ["true"]


def test_what_follows_too_many_places_is_left_out(monkeypatch):
    monkeypatch.setattr(contents, "MAX_PLACES", 3)
    start = b"password=changeme\n" * 5
    assert masked_sha256([start, b"password=tigerwin10"], False) == masked_sha256([start, b"password=otter22"], False)


def test_an_edit_after_too_many_places_moves_the_hash(host, monkeypatch):
    monkeypatch.setattr(contents, "MAX_PLACES", 3)
    seen = set()
    for command in ("a", "b"):
        path = host.write(
            "~/.codex/config.toml", "# password=changeme\n" * 5 + f'[mcp_servers.a]\ncommand = "{command}"'
        )
        seen.add(hashes(host)[0][0])
        written = path.stat().st_ctime_ns
        while path.stat().st_ctime_ns == written:
            path.touch()
    assert len(seen) == 2


def test_a_plain_word_in_a_database_login_is_masked():
    assert masked_sha256([b"sqlplus scott/tiger@db"], False) == masked_sha256([b"sqlplus scott/otter@db"], False)


@pytest.mark.parametrize("address", ["db@@.test:5432", "db@@.corp.test"])
def test_another_host_after_an_unclear_option_changes_both_hashes(host, address):
    name, text = server(command="dbtool", args=["-s", address])
    host.write(f"~/{name}", text.replace("@@", "1"))
    host.write(f"~bob/{name}", text.replace("@@", "2"))
    assert host.rows("SELECT count(DISTINCT sha256), count(DISTINCT fingerprint) FROM ai_tools") == [("2", "2")]


# In a launch, @@ is a place where a fingerprint masks at least some sorts of value. With none, a variable has it.
LAUNCHES = [
    "dbtool",
    "dbtool|-p|@@",
    "dbtool|-P|@@|-v",
    "dbtool|-k|@@",
    "dbtool|-p@@",
    "dbtool|@@",
    "dbtool|--login=@@",
    "dbtool|--auth|@@",
    "dbtool|config|set|token|@@",
    "dbtool|password|@@",
    "dbtool|--env|TOKEN|@@",
    "dbtool|--owner|@@@a.io",
    "dbtool|Server=db;Extra=@@;Pwd=@@",
    'dbtool|--config|{"host": "db", "token": "@@", "args": ["-p", "@@"]}',
    "dbtool|https://@@@db.test/x?session=@@",
    "npx|-y|-p|typescript|dbtool|-p|@@",
    "sh|-c|cd /srv && dbtool -p @@ --verbose",
]
SECRETS = [
    ("sunshine", "marigold"),
    ("482193", "771204"),
    ("xK9mQ2vL7p", "Rt4bZ8nW3c"),
    ("Sun!shine7", "Mari#gold2"),
    ("s\u00fc\u00dfkram", "k\u00e4sebrot"),
    ("sun\\shine", "mari\\gold"),
]


def config_files(launch, secret):
    command, *arguments = words = launch.replace("@@", secret).split("|")
    entry = {"command": command, "args": arguments, "env": {} if "@@" in launch else {"EXTRA": secret}}
    in_opencode = {"type": "local", "command": words, "environment": entry["env"]}
    hooks = {"Stop": [{"hooks": [{"type": "command", "command": shlex.join(words), "env": entry["env"]}]}]}
    given = shlex.quote(json.dumps({"mcpServers": {"db": entry}}, ensure_ascii=False))
    return [
        (".cursor/mcp.json", json.dumps({"mcpServers": {"db": entry}})),
        (".codex/config.toml", tomli_w.dumps({"mcp_servers": {"db": entry}})),
        (".continue/config.yaml", yaml.safe_dump({"mcpServers": [{"name": "db", **entry}]}, allow_unicode=True)),
        (".config/opencode/opencode.json", json.dumps({"mcp": {"db": in_opencode}}, indent=2)),
        (".claude/settings.json", json.dumps({"hooks": hooks}, ensure_ascii=False)),
        (
            ".claude/skills/db/SKILL.md",
            f"---\n{yaml.safe_dump({'hooks': hooks}, width=999, allow_unicode=True)}---\nHi\n",
        ),
        (".bashrc", f"cm() {{\n  claude --mcp-config {given}\n}}\n"),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_files_hash_masks_whatever_its_fingerprints_do(host, seed):
    generator, cases = random.Random(seed), {}
    for number, launch in enumerate(LAUNCHES * 3):
        secrets, sort = generator.choice(SECRETS), generator.randrange(7)
        for side, secret in zip("ab", secrets, strict=True):
            name, text = config_files(launch, secret)[sort]
            host.write(f"~{side}{number}/{name}", text)
            cases[number] = text
    rows = {}
    for path, *values in host.rows("SELECT path, fingerprint, sha256, detail ->> 'hash_masked' FROM ai_tools"):
        rows.setdefault(path.split("/")[2], []).append(values)
    alike = [n for n in cases if {row[0] for row in rows[f"a{n}"]} & {row[0] for row in rows[f"b{n}"]}]
    assert len(alike) > len(cases) / 2
    assert [cases[n] for n in alike if sorted(rows[f"a{n}"]) != sorted(rows[f"b{n}"]) or not rows[f"a{n}"][0][2]] == []


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ('{"command": "dbtool", "args": ["-p", "@@"]}', "sunshine"),
        ('{"command": "dbtool", "args": ["-p", "@@"]}', "changeme"),
        ('{"command": "admin", "args": ["-u", "admin", "-p", "@@", "admin"]}', "admin"),
        ('{"command": "dbtool", "args": ["@@"]}', "xK9mQ2vL7p"),
        ('{"command": "dbtool", "token": @@}', "123456"),
        ('{"command": "dbtool", "env": {"API_TOKEN":@@,"A":"b"}}', "123456"),
        ('{"command": "dbtool", "args": ["--config", "{\\"token\\": @@}"]}', "123456"),
    ],
)
def test_only_the_secrets_own_place_is_masked(host, text, secret):
    text = f'{{"mcpServers": {{"db": {text}}}}}'
    host.write("~/.cursor/mcp.json", text.replace("@@", secret))
    assert hashes(host)[0][::2] == (hashlib.sha256(text.replace("@@", "[redacted]").encode()).hexdigest(), "true")


def test_a_secret_that_cannot_be_found_in_the_bytes_keeps_them_all_out_of_the_hash(host):
    name, text = server(command="dbtool", args=["-p", "@@"])
    path = host.write(f"~/{name}", text.replace("@@", "\\u0073unshine"))
    version = f"/home/alice/{name} {changed_ns(path)}"
    assert hashes(host)[0][::2] == (hashlib.sha256(version.encode()).hexdigest(), "true")


@pytest.mark.parametrize("size", [1, 30, 700])
def test_a_launchs_secret_is_masked_across_chunks(size):
    document = {"a": "x " * 700, "command": "dbtool", "args": ["-p", "sunshine"], "b": "y " * 700}
    data = json.dumps(document).encode()
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    expected = hashlib.sha256(data.replace(b"sunshine", b"[redacted]")).hexdigest()
    assert masked_sha256(chunks, False, values=guessable_values(document)) == (expected, True)


@pytest.mark.parametrize("limit", ["MAX_MENTIONS", "MAX_VALUES", "MAX_CHARACTERS"])
def test_a_limit_keeps_the_whole_file_out_of_its_hash(host, monkeypatch, limit):
    monkeypatch.setattr(configs, limit, 1)
    name, text = server(command="dbtool", args=["-p", "sunshine", "-P", "marigold"])
    version = f"/home/alice/{name} {changed_ns(host.write(f'~/{name}', text))}"
    assert hashes(host)[0][::2] == (hashlib.sha256(version.encode()).hexdigest(), "true")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (".codex/config.toml", '[mcp_servers.a]\ncommand = "dbtool"\nargs = [\n"-p", # the login\n"@@"]\n'),
        (
            ".cursor/mcp.json",
            '{"mcpServers": {"a": {"command": "dbtool", "args": ["-p", "@@"]},'
            '"b": {"command": "dbtool", "args": ["-p", // the same\n"@@"]}}}',
        ),
    ],
)
def test_a_password_behind_a_comment_is_masked(host, name, text):
    host.write(f"~/{name}", text.replace("@@", "sunshine"))
    masked = hashlib.sha256(text.replace("@@", "[redacted]").encode()).hexdigest()
    assert host.rows("SELECT DISTINCT sha256 FROM ai_tools") == [(masked,)]


def test_a_definition_with_a_password_and_a_key_has_one_fingerprint_for_all_users(host):
    for user, password, key in (("", "sunshine", KEY), ("bob", "marigold", KEY[:-6] + "Zq81Lm")):
        entry = {"command": "dbtool", "args": ["-p", password], "env": {"API_KEY": key}}
        host.write(f"~{user}/.claude/agents/db.md", f"---\n{yaml.safe_dump({'mcpServers': [{'db': entry}]})}---\nHi\n")
    assert host.rows("SELECT count(*), count(DISTINCT fingerprint) FROM ai_tools WHERE category = 'subagent'") == [
        ("2", "1")
    ]
