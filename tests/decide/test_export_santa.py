"""Santa's rules by signing id, and its profile."""

import io

import pytest

from collectors.formats.mach_o import signing_id
from tests.decide.tools import add_claude_code, exported, rule
from tests.support.host import run_cli
from tests.support.logs import run_pack, write_log
from tests.support.mach_o import mach_o

CLAUDE_CODE = "Q6L2SF6YDW:com.anthropic.claude-code"
OLLAMA = "AAAAAAAAAA:com.electron.ollama"
PROGRAM = "/Applications/Ollama.app/Contents/MacOS/Ollama"


@pytest.fixture
def mac(make_host):
    return make_host("macos")


def add_ollama(host, signer=OLLAMA):
    about = {"CFBundleIdentifier": "com.electron.ollama", "CFBundleExecutable": "Ollama"}
    host.plist("/Applications/Ollama.app/Contents/Info.plist", about | {"CFBundleShortVersionString": "0.20.0"})
    host.program(PROGRAM, mach_o(signer, universal=True))


def rules(host, *options):
    return [(each["policy"], each["identifier"]) for each in exported(host, "santa", *options)[0]["rules"]]


@pytest.mark.parametrize("universal", [False, True])
@pytest.mark.parametrize(
    ("written", "read"),
    [(OLLAMA, OLLAMA), (":a.out", "none"), ("", "none"), ("SHORT:a", "none"), (f"{OLLAMA}\n", "none")],
)
def test_reading_a_signer(written, read, universal):
    assert signing_id(io.BytesIO(mach_o(written, universal))) == read


def test_a_cut_or_foreign_file_names_nobody():
    whole = mach_o(OLLAMA)
    assert {signing_id(io.BytesIO(whole[:size])) for size in range(len(whole) - 1)} == {"", "none"}
    assert signing_id(io.BytesIO(b"\x7fELF" + whole[4:])) == ""


def test_a_product_is_blocked_before_any_mac_has_it(mac):
    mac.use_policy(rule("block", product="claude-code"))
    document, unexpressed = exported(mac, "santa")
    assert ([(each["rule_type"], each["identifier"]) for each in document["rules"]], unexpressed) == (
        [("SIGNINGID", CLAUDE_CODE)],
        [],
    )


def test_a_signer_that_was_read_blocks_and_never_allows(mac):
    add_ollama(mac)
    policy = mac.use_policy(rule("block", product="ollama"))
    assert rules(mac) == [("BLOCKLIST", OLLAMA), ("BLOCKLIST", mac.sha256(PROGRAM))]
    log = write_log(mac.folder / "results.log", run_pack(mac, "one"))
    assert run_cli("export", "santa", "--policy", policy, "--logs", log).stdout == mac.cli("export", "santa").stdout
    mac.use_policy(rule("allow", product=["ollama", "claude-code"]))
    assert rules(mac, "--allowlist") == [("ALLOWLIST", mac.sha256(PROGRAM))]


@pytest.mark.parametrize("match", [{"version": "<1"}, {"path": "/Applications/*"}, {"username": ""}])
def test_a_rule_for_some_copies_gets_hashes_alone(mac, match):
    add_ollama(mac)
    mac.use_policy(rule("block", product="ollama", **match))
    assert rules(mac) == [("BLOCKLIST", mac.sha256(PROGRAM))]
    assert [line[:10] for line in exported(mac, "santa")[1]] == ["rule ours:"]


def test_a_reviewed_copy_keeps_its_signer_from_being_blocked(mac):
    program = add_claude_code(mac)
    mac.use_policy(rule("allow", "reviewed", sha256=mac.sha256(program)), rule("block", product="claude-code"))
    assert rules(mac) == []


def test_another_programs_signer_is_not_blocked(mac):
    add_ollama(mac, "EQHXZ8M8AV:com.google.Chrome")
    mac.use_policy(rule("block", product="ollama"))
    assert rules(mac) == [("BLOCKLIST", mac.sha256(PROGRAM))]


def test_a_hash_is_blocked_ahead_unless_it_was_found_on_another_system(host):
    program = add_claude_code(host)
    host.use_policy(rule("block", sha256=[host.sha256(program), "AB" * 32]))
    assert rules(host) == [("BLOCKLIST", "ab" * 32)]


@pytest.mark.parametrize(
    ("system", "content", "count"), [("linux", b"\x7fELF", 0), ("linux", mach_o(), 0), ("macos", mach_o(), 1)]
)
def test_a_folder_that_both_systems_have_does_not_make_a_mac(make_host, system, content, count):
    host = make_host(system)
    host.program("/usr/local/bin/claude", content)
    host.use_policy(default="block")
    assert (host.rows("SELECT verdict FROM ai_tools"), len(rules(host))) == ([("block",)], count)


def test_the_profile_holds_the_same_rules(mac):
    add_ollama(mac)
    mac.use_policy(rule("block", kind=["apps", "agents"]))
    profile = exported(mac, "santa-profile")[0]
    [payload] = profile["PayloadContent"]
    assert (profile["PayloadType"], payload["PayloadType"]) == ("Configuration", "com.northpolesec.santa")
    assert payload["StaticRules"] == exported(mac, "santa")[0]["rules"]
    assert {CLAUDE_CODE, OLLAMA} < {each["identifier"] for each in payload["StaticRules"]}
    assert profile["PayloadUUID"] == exported(mac, "santa-profile")[0]["PayloadUUID"] != payload["PayloadUUID"]


def test_a_control_character_in_a_log_does_not_cost_the_profile(mac):
    add_ollama(mac)
    log = write_log(mac.folder / "results.log", run_pack(mac, "one"))
    log.write_text(log.read_text().replace("MacOS/Ollama", r"MacOS/\\u001b"))
    policy = mac.use_policy(rule("block", product="ollama"))
    status, stdout, _ = run_cli("export", "santa-profile", "--policy", policy, "--logs", log)
    assert (status, "(\ufffd" in stdout, mac.sha256(PROGRAM) in stdout) == (0, True, True)
