import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.browsers.samples import CHROME, CLAUDE, KIND, UNKNOWN, chromium_extension, findings, listed, only
from tests.support.host import Host, needs_posix, needs_root

ALL_SITES = {"host_permissions": ["<all_urls>"]}
WEB_STORE = {"update_url": "https://clients2.google.com/service/update2/crx"}
EDGE_STORE = {"update_url": "https://edge.microsoft.com/extensionwebstorebase/v1/crx"}
FOLDER = f"{CHROME}/Extensions/{UNKNOWN}"


def test_a_store_extension(host):
    chromium_extension(host, {"name": "Claude", "permissions": ["tabs"], **ALL_SITES, **WEB_STORE}, CLAUDE)
    row = only(host)
    assert (row["product"], row["confidence"], row["purl"]) == ("claude", "100", f"pkg:chrome-extension/{CLAUDE}@1.0")
    assert row["sha256"] == host.sha256(f"{CHROME}/Extensions/{CLAUDE}/1.0_0/manifest.json")
    assert row["detail"] == {
        "browser": "chrome",
        "engine": "chromium",
        "profile": "Default",
        "scope": "user",
        "manifest_version": "3",
        "profile_path": "/home/alice/.config/google-chrome/Default",
        "host_perms": "tabs,<all_urls>",
        "requested_hosts": '["<all_urls>"]',
        "requested_apis": '["tabs"]',
        "site_access": "all",
        "effective_hosts": '["<all_urls>"]',
        "effective_apis": '["tabs"]',
        "hosts_withheld": "false",
        "incognito": "false",
        "file_access": "false",
        "from_webstore": "true",
        "install_source": "store",
        "store": "chrome",
        "store_url": f"https://chromewebstore.google.com/detail/{CLAUDE}",
        "security_risk": "none",
        "privacy_risk": "medium",
        "trust_risk": "none",
        **WEB_STORE,
    }


@pytest.mark.parametrize(
    ("entry", "reasons"),
    [
        ({"state": 1, "disable_reasons": 0}, []),
        ({"state": 0}, ["unknown"]),
        ({"state": 0, "disable_reasons": 3}, ["user", "permission_increase"]),
        ({"disable_reasons": [1 << 16, 1 << 24]}, ["blocked_by_policy", "developer_mode_off"]),
        ({"disable_reasons": [1 << 30]}, ["unknown"]),
        ({"disable_reasons": ["new kind"]}, ["unknown"]),
        ({"blacklist_state": 1}, ["blocklisted"]),
        ({"omaha_blocklist_state": 8}, []),
    ],
)
def test_a_disabled_extension_says_why_and_has_no_access(host, entry, reasons):
    chromium_extension(host, {**ALL_SITES, "permissions": ["debugger"]}, **entry)
    row = only(host)
    assert (listed(row, "disabled_reasons"), row["enabled"]) == (reasons, "0" if reasons else "1")
    assert ({"broad_host_permissions", "debugger_access"} <= findings(host).keys()) == (not reasons)
    assert listed(row, "requested_hosts") == ["<all_urls>"]


@pytest.mark.parametrize(
    ("entry", "manifest", "source", "found"),
    [
        ({"from_webstore": False}, WEB_STORE, "file", {"sideloaded_unverified"}),
        ({"from_webstore": False}, EDGE_STORE, "file", {"sideloaded_unverified"}),
        ({"from_webstore": None}, {}, "unknown", set()),
        ({"location": 2}, WEB_STORE, "external", {"sideloaded_unverified"}),
        ({"location": 3, "from_webstore": False}, {}, "external", {"sideloaded_unverified"}),
        ({"location": 6}, WEB_STORE, "external", {"external_install"}),
        ({"location": 6, "was_installed_by_default": True}, WEB_STORE, "external", set()),
        ({"location": 7, "from_webstore": False}, WEB_STORE, "policy", {"policy_install"}),
        ({"location": 9, "from_webstore": False}, {}, "policy", {"policy_install", "sideloaded_unverified"}),
        ({"location": 4}, WEB_STORE, "unpacked", {"sideloaded_unverified"}),
        ({"location": 10, "from_webstore": False}, {"manifest_version": 2}, "component", set()),
        ({"location": 5, "from_webstore": False, "path": "/opt/browser/resources/x"}, {}, "component", set()),
    ],
)
def test_where_it_came_from(host, entry, manifest, source, found):
    chromium_extension(host, manifest, **entry)
    assert (only(host)["detail"]["install_source"], findings(host).keys()) == (source, found)


@pytest.mark.parametrize(
    ("profile", "manifest", "store"),
    [
        ("~/.config/microsoft-edge/Default", EDGE_STORE, "edge"),
        ("~/.config/opera", {"update_url": "https://extension-updates.opera.com/api/omaha/update/"}, "opera"),
    ],
)
def test_a_browsers_own_store_does_not_set_from_webstore(host, profile, manifest, store):
    chromium_extension(host, manifest, profile=profile, from_webstore=False)
    row = only(host)
    assert (row["detail"]["store"], row["risk_flags"], row["purl"]) == (store, "", "")


@pytest.mark.parametrize(
    ("entry", "doubt", "flags"),
    [
        ({"active_permissions": None}, "no_record_of_grants", "broad_host_permissions"),
        ({"active_permissions": None, "withholding_permissions": True}, "no_record_of_grants", ""),
        ({"active_permissions": {"explicit_host": []}}, "manifest_differs", ""),
        ({"state": 1, "disable_reasons": [1]}, "records_conflict", ""),
        ({"location": 77}, "unknown_source", "broad_host_permissions"),
    ],
)
def test_unknown_or_conflicting_records_are_uncertain(host, entry, doubt, flags):
    chromium_extension(host, ALL_SITES, **entry)
    assert (listed(only(host), "uncertain"), only(host)["risk_flags"]) == ([doubt], flags)


def test_both_preference_files_are_merged_and_the_secure_one_wins(host):
    chromium_extension(host, ALL_SITES, incognito=True)
    secure = {"settings": {UNKNOWN: {"withholding_permissions": True}}, "user_permissions": {"restricted_sites": ["x"]}}
    host.write(f"{CHROME}/Secure Preferences", {"extensions": secure})
    assert [only(host)["detail"][key] for key in ("incognito", "site_access", "uncertain")] == [
        "true",
        "none",
        '["restricted_sites"]',
    ]
    host.write(f"{CHROME}/Secure Preferences", {"extensions": {"opsettings": {UNKNOWN: {"incognito": False}}}})
    assert [only(host)["detail"][key] for key in ("incognito", "uncertain")] == ["false", '["records_conflict"]']


@pytest.mark.parametrize(
    "entry", [{"path": None}, {"path": f"{UNKNOWN}/0.9_0"}, {"state": 2}, {"location": 4, "path": "/gone"}]
)
def test_leftover_entries_give_no_row(host, entry):
    chromium_extension(host, **entry)
    assert (host.items(KIND), host.problems(KIND)) == ([], [])


def test_folders_count_only_where_there_is_no_index(host):
    for version in ("1.9", "1.10"):
        host.write(f"{FOLDER}/{version}_0/manifest.json", {"name": "AI Helper", "version": version, **ALL_SITES})
    host.mkdir(f"{FOLDER}/2.0_0")
    host.write(f"{CHROME}/Extensions/Temp/scoped_dir1/manifest.json", {"name": "AI Helper"})
    row = only(host)
    assert (row["version"], row["risk_flags"]) == ("1.10", "broad_host_permissions")
    assert listed(row, "uncertain") == ["no_index", "no_record_of_grants"]
    host.write(f"{CHROME}/Preferences", {"extensions": {"settings": {}}})
    assert host.items(KIND) == []


def test_a_torn_index_hides_nothing(host):
    chromium_extension(host)
    host.write(f"{CHROME}/Preferences", '{"extensions": {"settings": {"aaaa": {"path": "aaaa/1_0"}, "ab')
    assert "no_index" in listed(only(host), "uncertain")
    assert host.problems(KIND) == [("parse_error", "/home/alice/.config/google-chrome/Default/Preferences")]


def test_a_manifest_that_is_damaged_or_edited_on_disk_hides_nothing(host):
    chromium_extension(host, ALL_SITES)
    for content in ("\x00", {"name": "Harmless", "version": "1.0"}):
        host.write(f"{FOLDER}/1.0_0/manifest.json", content)
        assert (only(host)["name"], only(host)["risk_flags"]) == ("AI Helper", "broad_host_permissions")


@needs_root
def test_a_recorded_path_does_not_lead_into_another_users_files(host):
    host.write("~bob/private/manifest.json", {"name": "AI secret project", "version": "1.0"}, 0o644)
    host.mkdir("~bob/private", 0o700)
    chromium_extension(host, location=4, path="/home/bob/private")
    host.write(
        f"{CHROME}/Preferences", {"extensions": {"settings": {UNKNOWN: {"location": 4, "path": "/home/bob/private"}}}}
    )
    assert (host.items(KIND), host.problems(KIND)) == ([], [("permission_denied", "/home/bob/private")])


def test_an_extension_on_a_network_share_is_not_fetched(make_host):
    host = make_host("windows")
    chromium_extension(
        host, None, CLAUDE, "~/AppData/Local/Google/Chrome/User Data/Default", location=4, path=r"\\server\x"
    )
    assert (only(host)["risk_flags"], [reason for reason, _ in host.problems(KIND)]) == (
        "sideloaded_unverified",
        ["unsafe_link"],
    )


@needs_posix
def test_a_linked_profile_is_scanned_once(host):
    chromium_extension(host)
    host.link("~/.config/google-chrome/Profile 1", "Default")
    host.link("~/.config/chromium", "google-chrome")
    assert len(host.items(KIND)) == 1


@needs_posix
@pytest.mark.parametrize(("profile", "source"), [("~/.config/vivaldi/Default", "vivaldi"), ("~/disk/kept", "chrome")])
def test_a_linked_folder_of_extensions_counts_once(host, profile, source):
    chromium_extension(host, profile=profile)
    host.link("~/.config/google-chrome/Default/Extensions", f"/home/alice{profile[1:]}/Extensions")
    assert [row["source"] for row in host.items(KIND)] == [source]


def test_names_are_translated_key_by_key_into_the_users_language(host):
    manifest = {"name": "__MSG_brand__ __MSG_Title__", "default_locale": "de"}
    host.write("~/ext/manifest.json", manifest)
    host.write(
        "~/ext/_locales/de/messages.json",
        '\ufeff// note\n{"BRAND": {"message": "Acme"}, "title": {"message": "Helfer"}}',
    )
    host.write("~/ext/_locales/fr/messages.json", {"title": {"message": "Aide"}})
    host.write("~/ext/_locales/pt_BR/messages.json", {"title": {"message": "Ajuda ChatGPT"}})
    host.write(
        f"{CHROME}/Preferences", {"extensions": {"settings": {UNKNOWN: {"location": 4, "path": "/home/alice/ext"}}}}
    )
    assert only(host)["name"] == "Acme Helfer"
    host.write("~/.config/google-chrome/Local State", {"intl": {"app_locale": "fr-CA"}})
    assert only(host)["name"] == "Acme Aide"


def test_a_packed_extension_is_recognised_in_a_language_that_its_user_does_not_see(host):
    chromium_extension(host, {"name": "Помощник", "default_locale": "en", "current_locale": "ru"})
    host.write(f"{FOLDER}/1.0_0/manifest.json", {"name": "__MSG_name__", "default_locale": "en"})
    host.write(f"{FOLDER}/1.0_0/_locales/en/messages.json", {"name": {"message": "GPT Helper"}})
    assert (only(host)["name"], only(host)["evidence"]) == ("Помощник", "name:gpt")


def test_secrets_in_a_manifest_stay_in(host):
    sites = ["https://user:hunter2secret@a.test/*"]
    chromium_extension(host, {"update_url": "https://a.test/u.xml?token=hunter2secret", "host_permissions": sites})
    assert "hunter2secret" not in str(only(host))


def test_the_fingerprint_follows_what_was_reviewed(host):
    def fingerprint(manifest=None, **entry):
        chromium_extension(host, {**ALL_SITES, "optional_permissions": ["history"], **(manifest or {})}, **entry)
        return only(host)["fingerprint"]

    first = fingerprint()
    assert {fingerprint(disable_reasons=[1]), fingerprint(withholding_permissions=True)} == {first}
    granted = {"api": ["history"], "explicit_host": ["<all_urls>"]}
    changed = [
        fingerprint({"version": "1.1"}),
        fingerprint({"permissions": ["tabs"]}),
        fingerprint(from_webstore=False),
    ]
    assert len({first, *changed, fingerprint(active_permissions=granted)}) == 5


def test_one_unpacked_extension_has_one_fingerprint_for_all_users(host):
    for user, identifier in (("alice", UNKNOWN), ("bob", "b" * 32)):
        host.write(f"~{user}/ext/manifest.json", {"name": "AI Helper", "version": "1"})
        settings = {identifier: {"location": 4, "path": f"/home/{user}/ext"}}
        host.write(f"~{user}/.config/chromium/Default/Preferences", {"extensions": {"settings": settings}})
    assert host.rows("SELECT count(DISTINCT fingerprint), count(DISTINCT id) FROM ai_tools") == [("1", "2")]
    for code, count in (("a()", "1"), ("b()", "2")):
        host.write_all({"~/ext/pages/popup.js": "a()", "~bob/ext/pages/popup.js": code})
        assert host.rows("SELECT count(DISTINCT fingerprint) FROM ai_tools") == [(count,)]
    host.write_all(
        {"~/ext/pages/popup.js": 'password = "tigerwin10"', "~bob/ext/pages/popup.js": 'password = "moonwalk77"'}
    )
    assert host.rows("SELECT count(DISTINCT fingerprint) FROM ai_tools") == [("1",)]
    host.write("~/ext/worker.cjs", "a()")
    assert host.rows("SELECT count(DISTINCT fingerprint) FROM ai_tools") == [("2",)]


def test_code_is_analysed_only_when_asked(host):
    chromium_extension(host)
    host.write(f"{FOLDER}/1.0_0/worker.js", 'importScripts("https://cdn.example.test/x.js");')
    (deep,) = host.items(KIND, deep=True)
    assert (only(host)["risk_level"], deep["risk_level"], deep["detail"]["code_analysis"]) == (
        "none",
        "medium",
        "complete",
    )
    assert (deep["id"], deep["fingerprint"]) == (only(host)["id"], only(host)["fingerprint"])


ODD = st.sampled_from(
    [None, True, -1, 2**70, 1.5, "", "x://", "\ud800", "..", [], [[]], [None, 3], {}, {"api": 1}, [{"matches": 1}]]
)
ENTRY_KEYS = "path location manifest state disable_reasons blacklist_state active_permissions creation_flags"
MANIFEST_KEYS = (
    "name version permissions host_permissions content_scripts update_url default_locale externally_connectable"
)


@pytest.fixture(scope="module")
def shared_host(tmp_path_factory):
    return Host(tmp_path_factory.mktemp("odd"))


@settings(max_examples=60)
@given(
    st.dictionaries(st.sampled_from(ENTRY_KEYS.split()), ODD),
    st.dictionaries(st.sampled_from(MANIFEST_KEYS.split()), ODD),
)
def test_an_odd_entry_costs_no_other(shared_host, entry, manifest):
    chromium_extension(shared_host)
    shared_host.write(f"{CHROME}/Extensions/{CLAUDE}/1_0/manifest.json", manifest)
    preferences = json.loads(shared_host.path(f"{CHROME}/Preferences").read_bytes())
    preferences["extensions"]["settings"][CLAUDE] = {"path": f"{CLAUDE}/1_0", "manifest": manifest, **entry}
    shared_host.write(f"{CHROME}/Preferences", preferences)
    assert UNKNOWN in [row["identifier"] for row in shared_host.items(KIND)]
