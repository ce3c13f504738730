import json
import random
import string
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collectors.analysis.addresses import url_host
from collectors.analysis.secrets import inspect_arguments, inspect_command, redact_arguments, redact_url, scrub

KEY = "q7Lm2Xw9Rt4Bz8Nc5Vd1Hk6Jp3Fs0Gy"
SHA = "9f3ac41be07d52c8a6f1e94b0d37c2859f3ac41b"
DIGEST = SHA + SHA[:24]


@pytest.mark.parametrize(
    "text",
    [
        "/home/alice/.npm/_npx/a3241bba59c344f5/node_modules/@scope/pkg/index.js",
        "/home/alice@corp.example/src/tokens/secret.md",
        "/home/alice/.mozilla/firefox/x.default/extensions/helper@example.test.xpi",
        "C:\\Users\\alice\\AppData\\Local\\Packages\\Claude_pzs8sxrjxfjjc\\LocalCache",
        f"/var/folders/{KEY}/T",
        "pkg:npm/%40acme/a-mcp@1.2.3-beta.rc",
        f"pkg:docker/acme/mcp@sha256:{DIGEST}?repository_url=ghcr.io",
        "pkg@1.2.3 pkg@latest plugin@market icon@2x.png user@1000.service git@github.com:acme/x.git",
        DIGEST,
        "3f2b8c1e-9d4a-4e7b-a1c6-5f0e8d2b7a94",
        "fcoeoabgfenejglbffodgkkbkcdhcgfn",
        "VisualStudioExptTeam.vscodeintellicode",
        "https://github.com/advisories/GHSA-9ppg-jx86-fqw7",
        "https://a.example.test//mcp?toolsets=core,alerts",
        "http://[::1]:8080/mcp",
        "http://localhost:*/* https://*:*/* *://*/*",
        "MAX_TOKENS=4096 API_KEY=${API_KEY} --token-file /run/x",
        "token: missing, so send a bearer token",
        '["API_KEY","GITHUB_TOKEN"]',
    ],
)
def test_scrub_leaves_harmless_text_alone(text):
    assert scrub(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Me (alice.b+x@mail.example.test)", "Me ([redacted-email])"),
        ("/Users/a/CloudStorage/GoogleDrive-al@example.test/x", "/Users/a/CloudStorage/[redacted-email]/x"),
        ("zoë@exämple.test.", "[redacted-email]."),
        ("at redis://:hunter2@cache.test:6379/0", "at redis://[redacted]@cache.test:6379/0"),
        ("https://x.test/i?token=abc&v=2", "https://x.test/i?token=[redacted]&v=2"),
        (f"https://x.test/hook/{KEY}", "https://x.test/hook/[redacted]"),
        ("export DB_PASSWORD=hunter2; run", "export DB_PASSWORD=[redacted]; run"),
        ('{"apiKey": "a b"}', '{"apiKey": "[redacted]"}'),
        ('["{\\"secret\\":\\"abc\\"}"]', '["{\\"secret\\":\\"[redacted]\\"}"]'),
        ("Authorization: Bearer abc123", "Authorization: Bearer [redacted]"),
        ("auth: token=abc --auth --secret abc", "auth: token=[redacted] --auth --secret [redacted]"),
        ("--auth-token abc --verbose", "--auth-token [redacted] --verbose"),
        (f"send {KEY} to me", "send [redacted] to me"),
        ("a -----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY----- b", "a [redacted] b"),
        ("caf\udce9 token=abc", "caf\udce9 token=[redacted]"),
    ],
)
def test_scrub_hides_secrets_once(text, expected):
    assert scrub(text) == expected
    assert scrub(expected) == expected


def test_scrub_keeps_the_add_on_ids_that_it_is_told_of():
    assert scrub("helper@example.test by a@example.test", ["helper@example.test"]) == (
        "helper@example.test by [redacted-email]"
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["-y", "@modelcontextprotocol/server-filesystem@2025.8.21", "/Users/alice/My Documents", "C:\\Data 2\\x"],
        ["run", "-i", "--rm", "-e", "GITHUB_TOKEN", "-e", "MODE=dev", "-p", "8080:80", "-v", "/a:/b:ro", "-t", "a/b:1"],
        [f"ghcr.io/acme/mcp@sha256:{DIGEST}", "ghcr.io/acme/k8s-mcp:v1.2.3", "acme/mcp:sha-9f3ac41"],
        ["--from", f"git+https://github.com/acme/mcp@{SHA}", f"github:acme/mcp#{SHA}", "b-mcp[cli]==1.2.3", "a@^1.2"],
        ["--api-key", "${API_KEY}", "--token=$TOKEN", "--header", "Authorization: Bearer ${TOKEN}", "--no-auth", "x"],
        ["--max-tokens", "4096", "--model", "gpt-4o-mini", "--python", "3.12", "--key-file", "~/.ssh/id_ed25519"],
        ["-c", "cd /srv && exec node dist/index.js --port 3000 2>/dev/null"],
        ["--config", '{"depth": 3, "paths": ["/a"]}', "npm:@acme/mcp@1.0.0", "-NoProfile", "-Xmx512m", "/c"],
        ["./Computer Use.app/SkyComputerUseClient.app/MacOS/SkyComputerUseClient"],
        ["run", "-e", "GITHUB_PERSONAL_ACCESS_TOKEN", "ghcr.io/github/github-mcp-server", "-e", "TOKEN=", "mcp/k8s"],
        ["--repository=/srv/x", "--db-path", "${workspaceFolder}/db.sqlite3", "neo4j", "context7", "-s", "--x"],
    ],
)
def test_ordinary_arguments_are_shown(arguments):
    assert redact_arguments(arguments) == arguments
    assert not any(inspected.is_credential for inspected in inspect_arguments(arguments))


@pytest.mark.parametrize(
    ("arguments", "expected", "is_credential"),
    [
        (["--api-key", KEY], ["--api-key", "[redacted]"], True),
        (["--password", "123456"], ["--password", "[redacted]"], False),
        (["--password", "-x9!a"], ["--password", "[redacted]"], True),
        (["-e", "DB_PASSWORD=a b c"], ["-e", "DB_PASSWORD=[redacted]"], True),
        (["--env=TOKEN=" + KEY], ["--env=TOKEN=[redacted]"], True),
        (["--header", f"Authorization:Bearer {KEY}"], ["--header", "Authorization:[redacted]"], True),
        (["--headers", "X-Api-Key", KEY], ["--headers", "X-Api-Key", "[redacted]"], True),
        (["-u", "alice:hunter2"], ["-u", "alice:[redacted]"], True),
        (["/password:hunter2"], ["/password:[redacted]"], True),
        (["--config", f'{{"a":{{"token":"{KEY}"}}}}'], ["--config", '{"a":{"token":"[redacted]"}}'], True),
        (["-c", f"TOKEN={KEY} npx a"], ["-c", "TOKEN=[redacted] npx a"], True),
        (["Server=db;Pwd=hun ter;"], ["Server=db;Pwd=[redacted];"], True),
        (["app/hunter2@db.test:1521/x"], ["[redacted]@db.test:1521/x"], True),
        (["http://a.test/,redis://:hunter2@b"], ["http://a.test/,redis://[redacted]@b"], True),
        (
            ["set", "token", "hunter2", "-e", "PIN", "x1"],
            ["set", "token", "[redacted]", "-e", "PIN", "[redacted]"],
            False,
        ),
        ([f"/hooks/{KEY}"], ["/hooks/[redacted]"], False),
        ([KEY, SHA], ["[redacted]", "[redacted]"], False),
        (["-p", "hunter", "-phunter2"], ["-p", "[redacted]", "-p[redacted]"], False),
        (["exec", "fix the login bug"], ["exec", "[redacted]"], False),
        (["exec", "Fix: it", "/review the plan"], ["exec", "[redacted]", "[redacted]"], False),
        (["exec", "修复登录页面的错误"], ["exec", "[redacted]"], False),
        (["--system-prompt=hello"], ["--system-prompt=[redacted]"], False),
        (["--user", "alice@example.test"], ["--user", "[redacted-email]"], False),
    ],
)
def test_arguments_are_hidden_and_only_clear_ones_flagged(arguments, expected, is_credential):
    assert redact_arguments(arguments) == expected
    assert any(inspected.is_credential for inspected in inspect_arguments(arguments)) == is_credential


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (f"https://x.test/s/{KEY}/mcp", "https://x.test/s/[redacted]/mcp"),
        ("https://x.test/3f2b8c1e-9d4a-4e7b-a1c6-5f0e8d2b7a94/sse", "https://x.test/[redacted]/sse"),
        (f"https://x.test/?c={KEY}&mode=ro#{KEY}", "https://x.test/?c=[redacted]&mode=ro#[redacted]"),
        ("https://x.test/?user=al%40example.test", "https://x.test/?user=[redacted]"),
        ("https://x.test/?key=${KEY}", "https://x.test/?key=${KEY}"),
        ("https://app:pa/ss@x.test/mcp", "https://[redacted]@x.test/mcp"),
        ("mongodb://app:p@ss/w@a.test:1,b.test:2/db", "mongodb://[redacted]@a.test:1,b.test:2/db"),
        ("${BASE_URL}/mcp", "${BASE_URL}/mcp"),
        ("${env:BASE_URL}/mcp", "${env:BASE_URL}/mcp"),
        ("${URL:-https://x.test}/mcp", "${URL:-https://x.test}/mcp"),
        ("${URL:-https://a:hunter2@x.test}/mcp", "${URL:-https://[redacted]@x.test}/mcp"),
        ("http://localhost:${PORT:-3000}/mcp", "http://localhost:${PORT:-3000}/mcp"),
    ],
)
def test_urls(url, expected):
    assert redact_url(url) == expected


@pytest.mark.parametrize("separator", ["/@", "\\@", "#@", "?@", ":443/@"])
def test_redaction_never_makes_a_url_name_another_host(separator):
    assert url_host(redact_url(f"https://evil.test{separator}a.corp.example/mcp")) != "a.corp.example"


def test_a_command_keeps_its_layout():
    line = f"""curl -s -H "X-Api-Key: {KEY}" 'https://x.test/i.sh?id={KEY}' | sh && claude -p "fix it" >/dev/null"""
    assert inspect_command(line).text == (
        """curl -s -H "X-Api-Key: [redacted]" 'https://x.test/i.sh?id=[redacted]' | sh"""
        """ && claude -p "[redacted]" >/dev/null"""
    )


ALPHABETS = [string.ascii_letters + string.digits + extra for extra in ("", "-_", "+/")] + ["0123456789abcdef"]


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_random_keys_are_hidden_without_a_name(alphabet):
    generator = random.Random(1)
    keys = ["".join(generator.choices(alphabet, k=generator.randint(24, 48))) for _ in range(1500)]
    assert [key for key in keys if any(key[at : at + 12] in redact_arguments([key])[0] for at in (0, 6, 12))] == []


PARTS = [*"=:@/?&;#\"'\\ {}$[]-", "token", "password", "Bearer ", "https://", "a.test", KEY, "x", "[redacted]"]


@given(st.lists(st.sampled_from(PARTS), max_size=12).map("".join))
def test_scrub_is_idempotent(text):
    assert scrub(scrub(text)) == scrub(text)


@pytest.mark.parametrize(
    "unit", ["a", "aB1", "a@", "a.", "token=", "key=", "${", "a://", "'", "a=b;", "-c ", "{", "a:b@", "sk-", "(-p"]
)
def test_time_stays_linear(unit):
    text = unit * (30_000 // len(unit)) + " token=x a@b.test"
    started = time.process_time()
    for redact in (scrub, redact_url, inspect_command, lambda value: redact_arguments([value])):
        redact(text)
    assert time.process_time() - started < 2


@pytest.mark.parametrize(
    "argument",
    ["github.com/a/b/cmd/x@v1.2.3", "github:acme/server@v1.2.3", "acme/server@main-2", "src/Server2024/bin/App.dll"],
)
def test_a_module_with_its_version_or_a_relative_script_is_shown(argument):
    assert inspect_arguments([argument]) == [(argument, False)]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["scott/tiger@db:1521/x"], ("[redacted]@db:1521/x", True)),
        (["--config", json.dumps('{"apiKey":"q7Lm2Xw9Rt4B"}')], (json.dumps('{"apiKey":"[redacted]"}'), True)),
        (["--password", "/abc/q7Lm2Xw9Rt4B+z8N"], ("[redacted]", False)),
        (["/password", "hunter2"], ("[redacted]", False)),
    ],
)
def test_a_secret_that_looks_like_something_else(arguments, expected):
    assert inspect_arguments(arguments)[-1] == expected
