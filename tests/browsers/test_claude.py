import json

import pytest

from tests.browsers.samples import CHROME, CLAUDE, KIND, UNKNOWN, chromium_extension, listed, only
from tests.support import leveldb

STORE = f"{CHROME}/Local Extension Settings/{CLAUDE}"
WORK, HOME = "22222222-2222-4222-8222-222222222222", "44444444-4444-4444-8444-444444444444"


def store(host, folder=STORE, cut=0, **values):
    log = leveldb.log((key.encode(), n, json.dumps(value).encode()) for n, (key, value) in enumerate(values.items(), 1))
    files = {**leveldb.manifest(3, []), "000003.log": log[: len(log) - cut]}
    host.write_all({f"{folder}/{name}": content for name, content in files.items()})


def signed_in(account):
    return {"oauthAccount": {"accountUuid": account, "emailAddress": "alice@example.test"}}


@pytest.fixture(autouse=True)
def _claude(host):
    chromium_extension(host, {"name": "Claude"}, CLAUDE)


@pytest.mark.parametrize(
    ("configs", "pairing", "paired"),
    [
        ({}, "no_agent", []),
        ({"~/.claude.json": HOME, "~bob/.claude.json": WORK}, "other_account", []),
        ({"~/.claude.json": WORK}, "same_account", ["/home/alice/.claude.json"]),
        (
            {"~/.claude.json": HOME, "~/.claude-work/.claude.json": WORK},
            "same_account",
            ["/home/alice/.claude-work/.claude.json"],
        ),
    ],
)
def test_pairing_with_claude_codes_accounts(host, configs, pairing, paired):
    store(host, accountUuid=WORK)
    host.write_all({path: signed_in(account) for path, account in configs.items()})
    row = only(host)
    assert (row["detail"]["pairing"], listed(row, "claude_code_configs")) == (pairing, paired)
    assert "example.test" not in str(row)


def test_pairing_follows_a_moved_config_folder(host):
    store(host, accountUuid=WORK)
    host.write_all({"~/.bashrc": "export CLAUDE_CONFIG_DIR=~/work/ai\n", "~/work/ai/.claude.json": signed_in(WORK)})
    assert listed(only(host), "claude_code_configs") == ["/home/alice/work/ai/.claude.json"]


def test_a_sign_out_shows_at_the_next_scan(host):
    store(host, accountUuid=WORK)
    assert only(host)["detail"]["account_uuid"] == WORK
    store(host, bridgeDeviceId="d")
    assert (only(host)["detail"]["pairing"], only(host)["detail"].get("account_uuid")) == ("signed_out", None)


def test_a_torn_store_is_a_coverage_row_and_pairs_with_nothing_that_it_lost(host):
    store(host, cut=3, bridgeDisplayName="desk", accountUuid=WORK)
    detail = only(host)["detail"]
    assert (detail["device_name"], detail["uncertain"], detail.get("pairing")) == ("desk", '["damaged_storage"]', None)
    assert host.problems(KIND) == [("parse_error", STORE.replace("~", "/home/alice"))]


def test_only_plain_values_of_listed_keys_are_shown(host):
    store(host, accessToken="CANARY", bridgeDeviceId={"token": "CANARY"}, tokenOrg={"uuid": WORK, "token": "CANARY"})
    assert (only(host)["detail"]["org_uuid"], "CANARY" in str(only(host))) == (WORK, False)


def test_device_names_can_hold_an_address_or_be_switched_off(host):
    store(host, bridgeDisplayName="alice@example.test")
    assert only(host)["detail"]["device_name"] == "[redacted-email]"
    host.configure(profile_names=False)
    assert "device_name" not in only(host)["detail"]


def test_another_extensions_store_is_not_read(host):
    chromium_extension(host, {"name": "Claude"})
    store(host, f"{CHROME}/Local Extension Settings/{UNKNOWN}", cut=3, bridgeDeviceId="d", accountUuid=WORK)
    assert ("device_id" in only(host)["detail"], host.problems(KIND)) == (False, [])


@pytest.mark.parametrize(
    ("account", "reached"), [(WORK, [("claude-code", "/home/alice/.config/google-chrome/Default")]), (HOME, [])]
)
def test_the_agent_reaches_the_browser_that_is_signed_in_to_its_account(host, account, reached):
    store(host, accountUuid=WORK)
    host.program("/usr/local/bin/claude")
    host.write("~/.claude.json", signed_in(account))
    assert host.rows("SELECT client, resource FROM ai_tools_access WHERE via = 'browser'") == reached
