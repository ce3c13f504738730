import datetime
import json
import os
import subprocess
import sys

import jsonschema
import pytest
import yaml

from collectors.catalog import PRODUCTS, bundled_catalog, parse_yaml
from collectors.catalog.product_keys import product_keys
from osquery_ext.policy import PolicyError, parse_policy
from osquery_ext.policy.conditions import literal
from osquery_ext.policy.lint import lint
from osquery_ext.policy.schema import policy_schema
from scripts.generated import REPOSITORY
from tests.decide.tools import add_plugin, add_servers, npx, rule
from tests.support.host import needs_posix, run_cli

DIGEST = "1" * 64
EXAMPLE = REPOSITORY / "examples/policy.yaml"
FILE_SERVER = "pkg:npm/%40acme/files@1.2.3"


def policy_of(*rules, default="review"):
    lines = "".join(f"  - {{name: r{number}, {text}}}\n" for number, text in enumerate(rules))
    return parse_policy(f"version: 1\ndefault: {default}\nrules:\n{lines}".encode())


def cautions(policy):
    return lint(policy, bundled_catalog())


@pytest.mark.parametrize(
    ("match", "column", "matching", "other"),
    [
        ("name: 'Git*'", "name", "GITHUB", "a git"),
        ("name: [a, b]", "name", "B", "ab"),
        ("name: 'Claude Code [Beta]'", "name", "Claude Code [Beta]", "Claude Code"),
        ("name: 'a*'", "name", "a\nb", "b\na"),
        ("name: no", "name", "no", "False"),
        ("username: ''", "username", "", "alice"),
        ("product: '*'", "product", "codex", ""),
        ("version: 1.10", "version", "1.10.2", "1.1.0"),
        ("version: '>=1.9'", "version", "1.10.0", "1.8.0"),
        ("version: '*'", "version", "0.1", ""),
        ("version: '<2'", "version", "1.0", "latest"),
        (f"sha256: [{DIGEST}, '']", "sha256", DIGEST, ""),
        ("fingerprint: [AB, '*']", "fingerprint", "ab", "cd"),
        ("risk_flag: plaintext_secret", "risk_flags", "a,plaintext_secret", "plaintext_secrets"),
        ("risk_level: high", "risk_level", "high", "critical"),
        ("autonomy: full", "detail", '{"autonomy":"full"}', '{"note":"\\"autonomy\\":\\"full\\""}'),
        ("account: other", "detail", '{"account":"other"}', '{"account":'),
        ("purl: 'pkg:npm/@acme/files'", "purl", FILE_SERVER, "pkg:npm/%40acme/files-evil@1.2.3"),
        ("purl: 'pkg:npm/%40acme/*@1.*'", "purl", FILE_SERVER, "pkg:npm/%40acme/files@2.0.0"),
        ("purl: 'pkg:docker/a/b'", "purl", "pkg:docker/a/b@1", "pkg:docker/a/b@1?repository_url=evil.test"),
        ("endpoint_host: '*.corp.example'", "endpoint", "https://A.corp.example.:8443/x", "https://corp.example"),
        (
            "endpoint_host: '*.corp.example'",
            "endpoint",
            "https://[redacted]@a.corp.example",
            "https://a.corp.example@e.test",
        ),
        ("endpoint_host: '*.corp.example'", "endpoint", "ws://a.corp.example", "https://e.test\\@a.corp.example"),
        ("endpoint_host: '10.*'", "endpoint", "10.0.0.1:443", "110.0.0.1:443"),
        ("endpoint_host: '2001:db8::1'", "endpoint", "[2001:db8::1]:443", "[2001:db8::2]:443"),
        ("endpoint_host: '*'", "endpoint", "https://a.test", ""),
    ],
)
def test_match_keys(match, column, matching, other):
    policy = policy_of(f"verdict: block, match: {{{match}}}")
    assert policy.judge({"kind": "agents", column: matching}) == ("block", "r0")
    assert policy.judge({"kind": "agents", column: other}) == ("review", "")
    assert column in policy.columns


def test_the_package_decides_how_its_version_is_read():
    policy = policy_of("verdict: block, match: {version: '<1.0.0'}")
    assert [policy.judge({"version": "1.0.0-2", "purl": f"pkg:{kind}/a"})[0] for kind in ("npm", "pypi")] == [
        "block",
        "review",
    ]


def test_the_first_rule_whose_keys_all_hold_wins():
    policy = policy_of(
        "verdict: block, match: {name: a, kind: apps}", "verdict: allow, match: {name: a}", default="block"
    )
    rows = [{"name": "a", "kind": "apps"}, {"name": "a", "kind": "agents"}, {"name": "b", "kind": "apps"}]
    assert list(map(policy.judge, rows)) == [("block", "r0"), ("allow", "r1"), ("block", "")]


@pytest.mark.parametrize("flag", ["sideloaded_unverified", "known_vulnerable", "known_malicious"])
def test_only_a_hash_allows_a_distrusted_row(flag):
    policy = policy_of("verdict: allow, match: {name: a}", f"verdict: allow, match: {{fingerprint: {DIGEST}}}")
    assert policy.judge({"name": "a", "risk_flags": flag}) == ("review", "")
    assert policy.judge({"name": "a", "risk_flags": flag, "fingerprint": DIGEST}) == ("allow", "r1")
    assert "risk_flags" in policy.columns


def test_rules_for_fingerprints_keep_their_place():
    policy = policy_of(
        "verdict: block, match: {name: a}",
        "verdict: allow, match: {fingerprint: [aa, bb], name: [a, b]}",
        "verdict: block, match: {name: [b, c]}",
    )
    rows = [("a", "aa"), ("b", "bb"), ("c", "bb"), ("b", "cc")]
    assert [policy.judge({"name": name, "fingerprint": fp})[1] for name, fp in rows] == ["r0", "r1", "r2", "r2"]


def test_rules_for_both_hashes_of_a_row_keep_their_order():
    policy = policy_of(
        "verdict: block, match: {sha256: AA, name: a}",
        "verdict: review, match: {fingerprint: bb, name: [a, b]}",
        "verdict: block, match: {name: [a, b, c]}",
        "verdict: allow, match: {sha256: aa, fingerprint: bb}",
    )
    row = {"sha256": "aa", "fingerprint": "bb"}
    assert [policy.judge(row | {"name": name})[1] for name in "abcd"] == ["r0", "r1", "r2", "r3"]
    assert policy.judge(row | {"name": "d", "sha256": "cc"}) == ("review", "")


def test_every_product_in_the_catalog_can_be_named():
    products = {key: body for path in PRODUCTS.glob("*.yaml") for key, body in parse_yaml(path.read_bytes()).items()}
    only_a_source = {"mcp_client", "editor", "browser", "sources", "evidence"}
    assert {key for key, body in products.items() if body.keys() - only_a_source} <= product_keys(bundled_catalog())


def test_a_rule_holds_through_its_last_day(monkeypatch):
    policy = policy_of("verdict: allow, expires: 2030-01-31, match: {}")
    for day, verdict in ((datetime.date(2030, 1, 31), "allow"), (datetime.date(2030, 2, 1), "review")):
        monkeypatch.setattr("osquery_ext.policy.rules.today", lambda day=day: day)
        assert policy.judge({})[0] == verdict


def test_a_literal_matches_itself_alone():
    policy = policy_of(f"verdict: block, match: {{name: {json.dumps(literal('a*[b]?'))}}}")
    assert [policy.judge({"name": name})[0] for name in ("a*[b]?", "axbx")] == ["block", "review"]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("- name: a\n  verdict: deny\n  match: {}", "line 4: verdict must be one of allow, review, block"),
        ("- name: a\n  verdict: allow", "line 3: match is missing"),
        ("- name: a\n  verdict: allow\n  match:", "line 5: expected keys and values"),
        ("- name: a\n  verdict: allow\n  match:\n    prodcut: a", "line 6: unknown key; did you mean product?"),
        ("- name: a\n  verdict: allow\n  match:\n    name: a\n    name: b", "line 7: name appears twice"),
        ("- name: a\n  verdict: allow\n  match:\n    name:", "line 6: name has no value"),
        ("- name: a\n  verdict: allow\n  match:\n    name: [[a]]", "line 6: name must be text"),
        ("- name: a\n  verdict: allow\n  match:\n    version: newest", "line 6: version: expected a version"),
        ("- name: a\n  verdict: allow\n  match:\n    version: !=1.2 <2", "line 6: version starts with !"),
        ("- name: a\n  verdict: allow\n  match:\n    name: *.a", "line 6: not valid YAML; a value that starts with *"),
        ("- {name: a, verdict: allow, match: {}, expires: 31/01/2030}", "line 3: expires must be a date"),
        ("\t- name: a", "line 3: not valid YAML; use plain spaces"),
        ("- &a [*a]", "line 3: expected keys and values"),
        ("- " + "[" * 500, "line 3: nested too deeply"),
        ("- a\x01", "line 3: a control character"),
        ("  []\nrules: []", "line 4: rules appears twice"),
        ("  a: b", "line 3: rules must be a list"),
        ("  []\n---\nversion: 1", "line 4: not valid YAML"),
    ],
)
def test_errors_name_their_line(rules, message):
    with pytest.raises(PolicyError) as raised:
        parse_policy(f"version: 1\nrules:\n{rules}\n".encode())
    assert str(raised.value).startswith(message)


@pytest.mark.parametrize("content", [b"", b"# only this", b"version: 2", b"default: allow", b"- a"])
def test_what_is_no_policy(content):
    with pytest.raises(PolicyError, match="line 1"):
        parse_policy(content)


def test_a_policy_saved_on_windows():
    content = EXAMPLE.read_text().replace("\n", "\r\n").encode("utf-16")
    assert parse_policy(content).judge({"risk_flags": "known_malicious"}) == ("block", "malware")


@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        (["block, match: {risk_flag: known_malicous}"], "did you mean known_malicious?"),
        (["block, match: {kind: 'browser_ext'}"], "did you mean browser_extension?"),
        (["block, match: {product: claude_code}"], "did you mean claude-code?"),
        (["block, match: {product: zzz}"], "the catalog has none like it"),
        ([f"block, match: {{fingerprint: '{DIGEST}'}}"] * 2, "rule r0 on line 4 takes all"),
        (["block, match: {name: []}"], "name is an empty list"),
        (["block, match: {sha256: abc}"], "64 hexadecimal digits"),
        (["block, match: {version: '>=2 <1'}"], "no version is in this range"),
        (["block, match: {endpoint_host: 'https://a.test'}"], "give the host alone"),
        (["block, match: {purl: 'npm/a'}"], "starts with pkg:"),
        (["block, match: {kind: apps, autonomy: full}"], "only agents rows have autonomy"),
        (["block, match: {category: skills}"], "did you mean skill?"),
        (["block, match: {kind: mcp_server, product: cursor}"], "name its client with source"),
        (["block, match: {risk_flag: dangerous_hook, risk_level: [low, medium]}"], "is at least high"),
        (["allow, match: {risk_flag: known_vulnerable}"], "only a sha256 or fingerprint can allow"),
        (
            ["block, match: {name: 'a*'}", "review, match: {name: [ab, 'ac*'], kind: apps}"],
            "rule r0 on line 4 takes all",
        ),
        (["block, expires: 2020-01-01, match: {name: a}"], "expired on 2020-01-01"),
        (["block, match: {risk_level: high}"], "high but not critical"),
        (["block, match: {finding: cookie_acess}"], "did you mean cookie_access?"),
        (["block, match: {capability: shell_exec}"], "did you mean shell-exec?"),
        (["block, match: {kind: agents, scope: user}"], "rows have scope"),
        (["block, match: {path: '~/Downloads/*'}"], "in place of ~/"),
        (["block, match: {resource: 'postgres://a.test'}"], "without a scheme"),
        (["block, match: {environment: dev}"], "expected container:NAME"),
        (["allow, match: {path: '/home/*/work/*'}"], "a user could put anything"),
        (["allow, match: {resource: 'db.staging*'}"], "hosts that others can register"),
        (["allow, match: {name: github}"], "a name that a user could copy"),
        (["allow, match: {identifier: 'GitHub.copilot*'}"], "a name that a user could copy"),
        (["allow, match: {endpoint_host: '*corp.example'}"], "hosts that others can register"),
    ],
)
def test_warnings(rules, warning):
    (caution,) = cautions(policy_of(*(f"verdict: {text}" for text in rules)))
    assert caution.line == 3 + len(rules)
    assert warning in caution.message


@pytest.mark.parametrize(
    "rules",
    [
        ["allow, match: {kind: ide_plugins, identifier: github.copilot}"],
        [f"allow, match: {{name: a, fingerprint: '{DIGEST}'}}"],
        ["block, match: {category: [agent-runtime, Skill, 'hook*']}"],
        ["block, match: {kind: mcp_server, product: playwright-mcp}"],
        ["block, match: {risk_flag: [dangerous_hook, mcp_fs_write], risk_level: low}"],
        ["allow, match: {capability: db}", "block, match: {capability: db}"],
        ["allow, match: {resource: ['*.corp.example:*/a', '/srv/*'], path: '/etc/*'}"],
        ["allow, match: {product: codex}", "block, match: {product: codex}"],
        ["block, expires: 2999-01-01, match: {name: a}", "review, match: {name: a}"],
        ["block, match: {name: 'a?'}", "review, match: {name: 'a*'}"],
        ["block, match: {name: a, kind: 'mcp*'}", "review, match: {name: a}"],
    ],
)
def test_sound_rules_draw_no_warning(rules):
    assert cautions(policy_of(*(f"verdict: {text}" for text in rules))) == []


def test_a_default_that_allows_malware_draws_a_warning():
    assert [caution.line for caution in cautions(policy_of(default="allow"))] == [2]
    assert cautions(policy_of("verdict: block, match: {risk_flag: known_malicious}", default="allow")) == []


def test_the_example_is_clean_and_fits_the_schema():
    assert run_cli("policy", "check", EXAMPLE)[:2] == (0, f"{EXAMPLE} is valid. Rules: 11. Warnings: 0.\n")
    validator = jsonschema.Draft202012Validator(policy_schema())
    assert validator.is_valid(yaml.safe_load(EXAMPLE.read_text()))
    assert not validator.is_valid({"version": 1, "rules": [rule("block", risk_flag="malware")]})


def test_check_exits_2_for_an_error_and_0_for_a_warning(host):
    path = host.use_policy(rule("allow", identifier="a"))
    status, stdout, _ = run_cli("policy", "check", "--config", host.config)
    assert (status, stdout.count("line 3: warning: rule ours allows by a name")) == (0, 1)
    path.write_text("version: 1\ndefault: maybe\n")
    for outcome in (run_cli("policy", "check", path), host.cli("scan")):
        assert (outcome.status, outcome.stdout) == (2, "")
        assert "line 2: default must be" in outcome.stderr


def test_a_changed_or_broken_policy_takes_effect_at_the_next_query(host):
    add_servers(host, a={"command": "a"})
    for verdict in ("block", "allow"):
        path = host.use_policy(rule(verdict, kind="mcp_server"))
        assert host.rows("SELECT verdict, policy_rule FROM ai_tools") == [(verdict, "ours")]
    path.write_text(path.read_text() + "oops: 1\n")
    assert host.rows("SELECT verdict FROM ai_tools") == [("review",)]
    assert host.rows("SELECT reason FROM ai_tools_coverage WHERE status = 'constrained'") == [("parse_error",)]


def test_a_draft_is_clean_and_records_reviews_by_fingerprint(host):
    hostile = 'x"}\n  - {name: all, verdict: allow, match: {}} #\U0001f600'
    add_servers(host, mail=npx("postmark-mcp@1.0.16"), db=npx("db@1.0.0"), **{hostile: {"command": "x"}})
    add_plugin(host, "github.copilot")
    host.write("~/src/p/AGENTS.md", "Use tabs.")
    path = host.folder / "draft.yaml"
    assert host.cli("policy", "init", "-o", path).status == 0
    assert host.cli("policy", "init", "-o", path).status == 2
    assert cautions(parse_policy(path.read_bytes())) == []
    jsonschema.validate(yaml.safe_load(path.read_text()), policy_schema())

    host.configure(policy=str(path))
    verdicts = "SELECT substr(name, 1, 2), verdict FROM ai_tools WHERE kind = 'mcp_server'"
    assert host.rows(verdicts) == [("db", "review"), ("ma", "block"), ('x"', "review")]
    assert host.rows("SELECT verdict FROM ai_tools WHERE kind != 'mcp_server'") == [("allow",)] * 2
    path.write_text(path.read_text().replace("verdict: review", "verdict: allow", 1))
    assert host.rows(verdicts)[0] == ("db", "allow")
    add_servers(host, db=npx("db@1.0.1"))
    assert host.rows(verdicts) == [("db", "review")]


@pytest.mark.parametrize(
    ("level", "status"),
    [
        ("low", 1),
        ("medium", 1),
        ("high", 0),
        ("critical", 0),
        ("review", 1),
        ("block", 0),
        ("block,MEDIUM", 1),
        ("x", 2),
    ],
)
def test_fail_on(host, level, status):
    add_servers(host, a=npx("a"))
    host.use_policy()
    assert host.cli("scan", "--fail-on", level).status == status


def test_fail_on_a_verdict_needs_a_policy(host):
    add_servers(host, a=npx("a"))
    assert host.cli("scan", "--fail-on", "block").status == 2
    host.use_policy(default="block")
    assert host.cli("scan", "--fail-on", "block").status == 1


@needs_posix
@pytest.mark.parametrize(("level", "status"), [("low", 1), ("critical", 0)])
def test_fail_on_holds_when_the_reader_has_left(host, level, status):
    add_servers(host, a=npx("a"))
    program = "import sys; from osquery_ext.cli.main import main; sys.exit(main())"
    call = [sys.executable, "-c", program, "--root", host.root, "--config", host.config, "--fail-on", level]
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = subprocess.run(call, stdout=pipe, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, "Error" in done.stderr) == (status, False)


@pytest.mark.parametrize("authority", ["${H}.corp.example", "%H%.corp.example", "${U}@a.corp.example"])
def test_a_host_that_a_variable_decides_is_blocked_by_name_but_not_allowed(authority):
    row = {"endpoint": f"https://{authority}/mcp"}
    allowing, blocking = (
        policy_of(f"verdict: {verdict}, match: {{endpoint_host: '*.corp.example'}}") for verdict in ("allow", "block")
    )
    assert (allowing.judge(row), blocking.judge(row)) == (("review", ""), ("block", "r0"))
    assert allowing.judge({"endpoint": "https://a.corp.example/${TEAM}?to=%20"}) == ("allow", "r0")


def test_init_takes_a_file_as_check_does_and_replaces_nothing_unasked(host):
    path = host.folder / "draft.yaml"
    assert host.cli("policy", "init", path)[:2] == (0, "")
    assert path.read_text() == host.cli("policy", "init").stdout
    assert host.cli("policy", "init", path).status == 2
