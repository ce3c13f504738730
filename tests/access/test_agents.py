"""What an agent reaches without a server."""

import pytest

AWS = "[default]\naws_secret_access_key = q7Lm2Xw9Rt4Bz8Nc5Vd1Hk6Jp3Fs0Gy\n"


def lines(host, columns, where):
    return [" | ".join(row.values()) for row in host.query(f"SELECT {columns} FROM ai_tools_access WHERE {where}")]


@pytest.fixture
def claude(host):
    host.program("~/.local/share/claude/versions/2.1.358")
    host.link("~/.local/bin/claude", "../share/claude/versions/2.1.358")
    return host


def test_a_shell_reaches_what_its_user_has_credentials_for(claude):
    claude.write_all({"~/.aws/credentials": AWS, "~/.ssh/id_ed25519": "a key", "~/.docker/config.json": "{}"})
    claude.write_all({"~/.ssh/id_rsa.pub": "a public key", "~bob/.kube/config": "clusters: []"})
    assert sorted(lines(claude, "resource_type, access, credential, approval", "via = 'shell'")) == [
        "cloud | unknown | AWS credentials in ~/.aws/credentials | asks",
        "shell | execute |  | asks",
        "shell | unknown | SSH key in ~/.ssh/id_ed25519 | asks",
    ]


def test_a_project_that_allows_every_command_has_rows_of_its_own(claude):
    claude.write("~/a/.claude/settings.local.json", {"permissions": {"allow": ["Bash"]}})
    assert lines(claude, "project, approval", "via = 'shell'") == [" | asks", "/home/alice/a | auto"]
    claude.write("~/.bashrc", "alias c='claude --dangerously-skip-permissions'")
    assert lines(claude, "project, approval", "via = 'shell'") == [" | auto"]


def test_a_machine_wide_agent_reaches_each_users_credentials(host):
    host.program("/usr/local/bin/claude")
    host.write("~bob/.aws/credentials", AWS)
    sql = "SELECT t.username AS owner, a.username FROM ai_tools t JOIN ai_tools_access a USING (id)"
    assert host.query(f"{sql} WHERE resource_type = 'cloud'") == [{"owner": "", "username": "bob"}]


@pytest.mark.parametrize("padding", [0, 20 << 20])
def test_connectors_and_a_paired_browser(claude, padding):
    state = {"claudeAiMcpEverConnected": ["claude.ai Gmail", "claude.ai Acme"], "history": "x" * padding}
    claude.write("~/.claude.json", state | {"chromeExtension": {"pairedDeviceId": "d1"}})
    claude.write("~/.claude/settings.json", {"permissions": {"allow": ["mcp__claude_ai_Gmail"]}})
    assert lines(claude, "via, resource_type, resource, access, approval", "via != 'shell'") == [
        "connector | messages | mail.google.com | write | auto",
        "connector | unknown | Acme | unknown | asks",
        "browser | browser |  | write | asks",
    ]


def test_no_browser_counts_without_a_sign_of_pairing(claude):
    claude.write("~/.claude.json", {"oauthAccount": {"accountUuid": "a1"}})
    assert lines(claude, "via", "via != 'shell'") == []


def test_access_is_worked_out_only_once_a_query_asks_for_it(claude):
    claude.write("~/.aws/credentials", AWS)
    claude.query("SELECT * FROM ai_tools")
    sections = [section for scan in claude.inventory.scanner.recent.values() for section in scan.sections]
    assert [item.record.access for section in sections for item in section.items] == [()]
    assert lines(claude, "resource", "resource_type = 'cloud'") == ["amazonaws.com"]


@pytest.mark.parametrize(
    ("permissions", "approval"),
    [
        ({"allow": ["Bash(aws:*)"]}, "auto"),
        ({"allow": ["Bash(aws s3 *)"]}, "unknown"),
        ({"allow": ["Bash(aws:*)"], "deny": ["Bash(aws iam:*)"]}, "unknown"),
        ({"allow": ["Bash(awsome:*)", "Bash(git status:*)", "Read"]}, "asks"),
        ({"deny": ["Bash(aws:*)"]}, "asks"),
    ],
)
def test_a_rule_for_the_command_that_uses_a_credential(claude, permissions, approval):
    claude.write_all({"~/.aws/credentials": AWS, "~/.ssh/id_ed25519": "a key"})
    claude.write("~/.claude/settings.json", {"permissions": permissions})
    assert sorted(lines(claude, "resource_type, approval", "via = 'shell'")) == [
        f"cloud | {approval}",
        "shell | asks",
        "shell | asks",
    ]


def test_such_a_rule_in_a_project_holds_only_there(claude):
    claude.write("~/.git-credentials", "https://a:b@git.test")
    claude.write("~/a/.claude/settings.local.json", {"permissions": {"allow": ["Bash(git:*)"]}})
    assert lines(claude, "project, approval", "credential != ''") == [" | asks", "/home/alice/a | auto"]


def test_such_a_rule_of_opencode(host):
    host.program("~/.opencode/bin/opencode")
    host.write("~/.aws/credentials", AWS)
    host.write("~/.config/opencode/opencode.json", {"permission": {"bash": {"*": "ask", "aws *": "allow"}}})
    assert lines(host, "resource_type, approval", "via = 'shell'") == ["shell | asks", "cloud | auto"]


def test_where_a_model_approves_commands_no_person_need_be_asked(claude):
    claude.write("~/.claude/settings.json", {"permissions": {"defaultMode": "auto"}})
    assert lines(claude, "approval", "via = 'shell'") == ["unknown"]


def test_a_machine_wide_editors_shell_reaches_each_users_credentials(make_host):
    host = make_host("macos")
    host.plist("/Applications/Cursor.app/Contents/Info.plist", {"CFBundleIdentifier": "com.todesktop.230313mzl4w4u92"})
    host.plist("/Applications/Ollama.app/Contents/Info.plist", {"CFBundleIdentifier": "com.electron.ollama"})
    host.write("~bob/.aws/credentials", AWS)
    assert len(host.items("apps")) == 2
    assert lines(host, "client, username, resource_type, approval", "via = 'shell'") == [
        "cursor |  | shell | unknown",
        "cursor | bob | shell | unknown",
        "cursor | bob | cloud | unknown",
    ]


def test_a_plugins_shell_has_rows_unless_its_agent_has_them(claude):
    for identifier in ("github.copilot-chat", "anthropic.claude-code", "tabnine.tabnine-vscode"):
        publisher, name = identifier.split(".")
        manifest = {"publisher": publisher, "name": name, "version": "9.0.0"}
        claude.write(f"~/.vscode/extensions/{identifier}-9.0.0/package.json", manifest)
    assert len(claude.items("ide_plugins")) == 3
    assert sorted(lines(claude, "client, approval", "1")) == ["claude-code | asks", "github-copilot | unknown"]
    claude.write("~/.config/Code/User/settings.json", {"chat.tools.global.autoApprove": True})
    assert sorted(lines(claude, "client, approval", "1")) == ["claude-code | asks", "github-copilot | auto"]
