"""Which packages lie beneath a tool, in each manager's layout."""

import time

import pytest

from collectors.host.files import Files
from tests.support.packages import add_server, fill_npx_cache, install_npm, install_python, use_advisories

TREE = {"notes-mcp@1.0.0": ["logger"], "logger@2.1.0": ["colour"], "colour@4.4.2": []}
ALL = ["colour@4.4.2", "logger@2.1.0", "notes-mcp@1.0.0"]


def listed(host):
    return [text for (text,) in host.rows("SELECT name || '@' || version FROM ai_tools_packages")]


def gap(host):
    [(reason,)] = host.rows("SELECT detail ->> 'packages_unknown' FROM ai_tools WHERE kind = 'mcp_server'")
    return reason


@pytest.mark.parametrize("request_", ["notes-mcp", "notes-mcp@latest", "notes-mcp@1.0.0", "notes-mcp@^1"])
def test_npx_leads_to_the_tree_of_its_request(host, request_):
    fill_npx_cache(host, "notes-mcp@0.9.0", {"notes-mcp@0.9.0": ["old"], "old@1.0.0": []})
    fill_npx_cache(host, request_, TREE)
    add_server(host, "npx", "-y", request_)
    assert (listed(host), gap(host)) == (ALL, "")


def test_each_copy_is_a_row_and_the_nearest_is_the_one_needed(host):
    modules = fill_npx_cache(host, "notes-mcp", TREE | {"notes-mcp@1.0.0": ["logger", "colour"]})
    install_npm(host, f"{modules}/logger/node_modules", {"colour@3.0.0": ["logger"]})
    add_server(host, "npx", "notes-mcp")
    rows = host.rows("SELECT member, substr(path, instr(path, 'node_m')) FROM ai_tools_packages")
    assert rows == [
        ("*npm:notes-mcp@1.0.0>1,2", "node_modules/notes-mcp"),
        ("npm:colour@3.0.0>2", "node_modules/logger/node_modules/colour"),
        ("npm:colour@4.4.2", "node_modules/colour"),
        ("npm:logger@2.1.0>3", "node_modules/logger"),
    ]


def test_what_nobody_declares_in_a_tools_own_folders_is_listed(host):
    modules = fill_npx_cache(host, "notes-mcp", TREE | {"@odd/planted@1.0.0": []})
    install_npm(host, f"{modules}/colour/node_modules", {"hidden@1.0.0": []})
    add_server(host, "npx", "notes-mcp")
    assert listed(host) == sorted([*ALL, "@odd/planted@1.0.0", "hidden@1.0.0"])


def test_an_alias_has_its_true_name_and_a_manifest_may_be_odd(host):
    modules = fill_npx_cache(host, "notes-mcp", {"notes-mcp@1.0.0": ["alias", "wide", "../../../other"]})
    host.write(f"{modules}/alias/package.json", {"name": "colour", "version": "4.4.2", "dependencies": []})
    host.write(f"{modules}/wide/package.json", '{"name": "wide",\r\n"version": "1.0.0"}'.encode("utf-16"))
    install_npm(host, "~/.npm", {"other@1.0.0": []})
    add_server(host, "npx", "notes-mcp")
    assert listed(host) == ["colour@4.4.2", "notes-mcp@1.0.0", "wide@1.0.0"]


def test_pnpm_dlx(host):
    folder = "/home/alice/.cache/pnpm/dlx/1a2b"
    store = "~/.cache/pnpm/dlx/1a2b/19c-4f/node_modules/.pnpm"
    for package, needs in TREE.items():
        install_npm(host, f"{store}/{package}/node_modules", {package: needs})
        for name in needs:
            [target] = [each for each in TREE if each.startswith(name)]
            host.link(f"{store}/{package}/node_modules/{name}", f"../../{target}/node_modules/{name}")
    host.link(f"{store.removesuffix('/.pnpm')}/notes-mcp", ".pnpm/notes-mcp@1.0.0/node_modules/notes-mcp")
    host.link("~/.cache/pnpm/dlx/1a2b/pkg", f"{folder}/19c-4f")
    add_server(host, "pnpm", "dlx", "notes-mcp")
    assert listed(host) == ALL


@pytest.mark.parametrize(
    "tree", ["~/.bun/install/cache/.bunx-1000/notes-mcp@latest", "/tmp/bunx-1000-notes-mcp@latest"]
)
def test_bunx(host, tree):
    install_npm(host, f"{tree}/node_modules", TREE)
    add_server(host, "bunx", "notes-mcp")
    assert listed(host) == ALL


def test_a_script_has_what_it_imports_and_not_the_projects_other_packages(host):
    install_npm(host, "~/shop/node_modules", TREE | {"web-ui@3.0.0": []})
    host.write("~/shop/tools/server.js", 'import fs from "fs"; import "./log.js";')
    host.write("~/shop/tools/log.js", "const log = require('logger/quiet');")
    add_server(host, "node", "/home/alice/shop/tools/server.js")
    assert listed(host) == ALL[:2]


@pytest.mark.parametrize(
    "launch",
    [
        ("/home/alice/shop/.venv/bin/python", "/home/alice/shop/server.py"),
        ("uv", "--directory", "/home/alice/shop", "run", "server.py"),
    ],
)
def test_a_python_script_has_what_it_imports(host, launch):
    install_python(host, "~/shop/.venv", TREE | {"django@5.0": []})
    host.write("~/shop/server.py", "import os\nfrom logger.quiet import log\n")
    add_server(host, *launch)
    assert listed(host) == ALL[:2]


def test_a_shared_environment_gives_the_closure_with_the_extras_asked_for(host):
    packages = {
        "notes-mcp@1.0.0": ["Logger[fancy] (>=2)", 'pytest; extra == "dev"', 'pywin32; os_name == "nt"'],
        "logger@2.1.0": ["colour>=4 ; extra == 'fancy'", 'django; extra == "web"'],
    }
    install_python(host, "~/shop/.venv", packages | {"colour@4.4.2": [], "pytest@8.0": [], "django@5.0": []})
    add_server(host, "/home/alice/shop/.venv/bin/python", "-m", "notes_mcp")
    assert (listed(host), gap(host)) == (ALL, "")


@pytest.mark.parametrize("system", ["linux", "windows"])
@pytest.mark.parametrize("request_", ["notes-mcp", "notes-mcp==1.0.0"])
def test_uvx_takes_the_tools_own_environment_whole(make_host, system, request_):
    host = make_host(system)
    cache = "~/.cache/uv" if system == "linux" else "~/AppData/Local/uv/cache"
    install_python(host, f"{cache}/archive-v0/own", TREE | {"added@1.0": []})
    install_python(host, f"{cache}/archive-v0/another", TREE | {"big-tool@1.0": ["notes-mcp"]})
    add_server(host, "uvx", request_)
    assert listed(host) == ["added@1.0", *ALL]


def test_pipx_run(host):
    install_python(host, "~/.cache/pipx/0a1b2c", TREE)
    add_server(host, "pipx", "run", "notes-mcp")
    assert listed(host) == ALL


def test_a_plugins_hook_has_the_plugins_packages(host):
    folder = ".claude/plugins/cache/m/tools/1"
    index = {"plugins": {"tools@m": [{"installPath": f"/home/alice/{folder}"}]}}
    host.write("~/.claude/plugins/installed_plugins.json", index)
    host.write(f"~/{folder}/hooks/hooks.json", {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "x"}]}]}})
    host.write(f"~/{folder}/package.json", {"name": "tools", "version": "1.0.0", "dependencies": {"logger": "2"}})
    install_npm(host, f"~/{folder}/node_modules", TREE)
    assert listed(host) == [*ALL[:2], "tools@1.0.0"]


@pytest.mark.parametrize(
    ("launch", "packages", "reason"),
    [
        (("npx", "notes-mcp"), {}, "not_fetched"),
        (("uvx", "notes-mcp"), {}, "not_fetched"),
        (("docker", "run", "-i", "mcp/notes"), {}, "image"),
        (("notes",), {}, "not_found"),
        (("npx", "notes-mcp"), {"notes-mcp@1.0.0": []}, "bundled"),
        (("npx", "notes-mcp"), {"notes-mcp@1.0.0": ["logger"]}, "incomplete"),
    ],
)
def test_a_tree_that_cannot_be_known_says_so(host, launch, packages, reason):
    fill_npx_cache(host, "notes-mcp", packages)
    add_server(host, *launch)
    assert gap(host) == reason


@pytest.mark.parametrize("limit", ["tree_packages", "home_packages"])
def test_a_limit_is_a_gap(host, limit):
    host.configure(limits={limit: 2})
    for name in ("notes-mcp", "notes-mcp@latest"):
        fill_npx_cache(host, name, TREE)
        add_server(host, "npx", name, name=name)
    assert {reason for reason, _ in host.problems("mcp_server")} == {"limit_reached"}
    assert ("incomplete",) in host.rows("SELECT detail ->> 'packages_unknown' FROM ai_tools")


def test_many_tools_with_one_tree_give_a_bounded_number_of_rows(host):
    host.configure(limits={"home_packages": 3})
    fill_npx_cache(host, "notes-mcp", TREE)
    for number in range(12):
        add_server(host, "npx", "notes-mcp", name=f"n{number}")
    assert len(listed(host)) == 30
    assert host.problems("mcp_server") == [("limit_reached", "/home/alice")]


def test_a_secret_in_a_manifest_is_not_shown(host):
    token = "ghp_" + "R7kq2Lm9Xw4Tb8Nc1Vd6Zs3Hy5Jf0PaGeUo2"
    fill_npx_cache(host, "notes-mcp", {"notes-mcp@1.0.0": [token, "b"], f"{token}@1.0.0": [], f"b@{token}": []})
    add_server(host, "npx", "notes-mcp")
    rows = host.query("SELECT *, member FROM ai_tools_packages")
    assert len(rows) == 3
    assert token not in str(rows)


@pytest.fixture
def manifests_read(monkeypatch):
    names, read = [], Files.read_fresh

    def noting(self, entry, *arguments, **options):
        names.extend(name for name in ("logger", "colour") if entry.path.endswith(f"/{name}/package.json"))
        return read(self, entry, *arguments, **options)

    monkeypatch.setattr(Files, "read_fresh", noting)
    return names


def test_manifests_are_read_only_when_needed_and_only_once(host, manifests_read):
    modules = fill_npx_cache(host, "notes-mcp", TREE)
    add_server(host, "npx", "notes-mcp")
    time.sleep(0.05)  # A file that has only just changed is never trusted to stay.
    host.rows("SELECT name, version, purl, sha256, fingerprint FROM ai_tools")
    host.rows("SELECT name FROM ai_tools_packages WHERE kind = 'agents'")
    assert manifests_read == []
    assert listed(host) == ALL
    add_server(host, "npx", "notes-mcp", "--verbose")
    host.rows("SELECT risk_flags FROM ai_tools")
    assert manifests_read == ["logger", "colour"]
    install_npm(host, modules, {"colour@4.4.3": []})
    assert listed(host) == ["colour@4.4.3", *ALL[1:]]


def test_a_join_that_takes_turns_scans_no_more_than_twice(host, monkeypatch):
    fill_npx_cache(host, "notes-mcp", TREE)
    for number in range(5):
        add_server(host, "npx", "notes-mcp", name=f"n{number}")
    target, scans = host.inventory.scanner._target, []
    monkeypatch.setattr(target, "scan", lambda *given, scan=target.scan: scans.append(1) or scan(*given))
    sql = "SELECT t.sha256 FROM ai_tools_packages p CROSS JOIN ai_tools t USING (id) WHERE p.name = 'colour'"
    assert (len(host.rows(sql)), len(scans)) == (5, 2)


def test_a_malicious_dependency_flags_its_tool_with_the_chain(host):
    use_advisories(host, MAL1=("malicious", "npm:colour", "4.4.2"))
    host.use_policy({"name": "malware", "verdict": "block", "match": {"risk_flag": "known_malicious"}}, default="allow")
    fill_npx_cache(host, "notes-mcp", TREE)
    add_server(host, "npx", "notes-mcp")
    assert host.rows("SELECT name FROM ai_tools") == [("notes",)]
    assert host.rows("SELECT verdict FROM ai_tools") == [("block",)]
    assert host.rows("SELECT evidence FROM ai_tools_findings WHERE finding = 'known_malicious'") == [
        ("MAL1 names colour 4.4.2. It comes in through notes-mcp > logger > colour. A test.",)
    ]


def test_vulnerable_dependencies_are_one_finding_that_names_the_fixes(host):
    use_advisories(
        host,
        A=("vulnerable", "npm:colour", "<4.10.0"),
        B=("vulnerable", "npm:colour", "<4.5.0"),
        C=("vulnerable", "npm:logger", "<3.0.0"),
        D=("vulnerable", "npm:notes-mcp", "<2.0.0"),
    )
    fill_npx_cache(host, "notes-mcp", TREE)
    add_server(host, "npx", "notes-mcp")
    assert host.rows("SELECT severity, evidence, advice FROM ai_tools_findings WHERE finding LIKE 'vulnerable%'") == [
        (
            "medium",
            "colour 4.4.2 (A, high, and 1 more); logger 2.1.0 (C, high)",
            "Upgrade or reinstall the tool, so that it gets at least colour 4.10.0, logger 3.0.0.",
        )
    ]
    assert host.rows("SELECT name, advisories, risk_level FROM ai_tools_packages") == [
        ("colour", "A,B", "medium"),
        ("logger", "C", "medium"),
        ("notes-mcp", "D", "high"),
    ]


def test_a_package_from_a_folder_is_not_its_namesake_in_the_registry(host):
    use_advisories(host, MAL1=("malicious", "pypi:colour", "*"))
    site = install_python(host, "~/.local/share/uv/tools/notes-mcp", TREE)
    add_server(host, "uvx", "notes-mcp")
    assert host.rows("SELECT risk_level FROM ai_tools") == [("critical",)]
    host.write(f"{site}/colour-4.4.2.dist-info/direct_url.json", {"url": "file:///src/colour", "dir_info": {}})
    assert host.rows("SELECT risk_level FROM ai_tools") == [("medium",)]


@pytest.mark.parametrize("manifest", ['{"name": "logger", "version": "2.1.0", "dependen', '{"name": "logger"}', ""])
def test_a_damaged_manifest_does_not_end_the_tree_in_silence(host, manifest):
    modules = fill_npx_cache(host, "notes-mcp", TREE)
    host.write(f"{modules}/logger/package.json", manifest)
    add_server(host, "npx", "notes-mcp")
    assert gap(host) == "incomplete"


def test_an_optional_package_that_is_too_large_to_read_is_a_gap(host):
    modules = fill_npx_cache(host, "notes-mcp", TREE)
    install_npm(host, modules, {"colour@4.4.2": []}, optionalDependencies={"extra": "*"})
    install_npm(host, modules, {"extra@1.0.0": []}, description="x" * 20_000)
    add_server(host, "npx", "notes-mcp")
    host.configure(limits={"parsed_bytes": 10_000})
    assert (listed(host), gap(host)) == (ALL, "incomplete")


@pytest.mark.parametrize("runner", ["npx", "uvx"])
def test_the_links_of_a_tree_are_bounded(host, runner):
    names = [f"p{number}" for number in range(39)]
    packages = {f"{name}@1.0.0": names for name in ("notes-mcp", *names)}
    fill_npx_cache(host, "notes-mcp", packages)
    install_python(host, "~/.local/share/uv/tools/notes-mcp", packages)
    add_server(host, runner, "notes-mcp")
    host.configure(limits={"tree_packages": 40})
    members = [member for (member,) in host.rows("SELECT member FROM ai_tools_packages")]
    assert (len(members), gap(host)) == (40, "incomplete")
    assert "".join(members).count(",") <= 800


def test_thousands_of_extras_end_at_a_limit(host):
    needs = [f"notes-mcp[{','.join(f'e{row}x{each}' for each in range(10))}]" for row in range(900)]
    install_python(host, "~/.local/share/uv/tools/notes-mcp", {"notes-mcp@1.0.0": ["colour", *needs], "colour@1": []})
    add_server(host, "uvx", "notes-mcp")
    assert (listed(host), gap(host)) == (["colour@1", "notes-mcp@1.0.0"], "incomplete")


def test_a_script_gets_every_package_of_a_namespace_that_it_imports(host):
    site = install_python(host, "~/notes/.venv", {"azure-core@1.0": [], "azure-identity@2.0": [], "mcp@1.0": []})
    for part, version in (("core", "1.0"), ("identity", "2.0")):
        host.write(f"{site}/azure/{part}/__init__.py", "")
        host.write(f"{site}/azure_{part}-{version}.dist-info/RECORD", f"azure/{part}/__init__.py,,\n")
    host.write("~/notes/server.py", "import mcp\nfrom azure.identity import DefaultAzureCredential\n")
    add_server(host, "uv", "run", "/home/alice/notes/server.py")
    assert listed(host) == ["azure-core@1.0", "azure-identity@2.0", "mcp@1.0"]


def test_a_tool_has_at_most_a_hundred_findings_for_malicious_packages(host):
    use_advisories(host, MAL1=("malicious", "npm:colour", "*"))
    modules = fill_npx_cache(host, "notes-mcp", {"notes-mcp@1.0.0": []})
    for number in range(120):
        host.write(f"{modules}/alias{number}/package.json", {"name": "colour", "version": f"1.0.{number}"})
    add_server(host, "npx", "notes-mcp")
    assert host.rows("SELECT count(*) FROM ai_tools_findings WHERE finding = 'known_malicious'") == [("100",)]
    assert host.rows("SELECT count(*) FROM ai_tools_packages WHERE advisories = 'MAL1'") == [("120",)]
