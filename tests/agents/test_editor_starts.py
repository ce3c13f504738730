"""Editors whose settings start an agent with a mode, switches or variables."""

from tests.agents.layouts import CLAUDE, CODEX, GEMINI, SECRET, everything, findings, listed, npm_install, only
from tests.support.host import needs_posix

ZED, CODE = "~/.config/zed/settings.json", "~/.config/Code/User/settings.json"
EXTENSION = "~/.vscode/extensions/anthropic.claude-code-9.0.0"
MANIFEST = {"publisher": "anthropic", "name": "claude-code", "version": "9.0.0"}


def test_zed_starts_each_agent_in_its_own_way(host):
    for package, command in ((CLAUDE, "claude"), (CODEX, "codex"), (GEMINI, "gemini")):
        npm_install(host, package, command)
    servers = {
        "claude": {"default_mode": "plan", "env": {"ANTHROPIC_BASE_URL": "http://llm.example.test"}},
        "codex-acp": {"default_config_options": {"mode": "full-access"}},
        "mine": {"command": "gemini", "args": ["--experimental-acp", "--yolo"]},
        "odd": [1],
    }
    host.write(ZED, {"agent_servers": servers})
    assert listed(host, "name, json_extract(detail, '$.autonomy'), risk_flags") == [
        ("claude-code", "asks", "cleartext_endpoint"),
        ("codex", "full", "bypass_permissions,sandbox_disabled"),
        ("gemini-cli", "full", "bypass_permissions"),
    ]


def test_a_plugins_mode_does_not_reach_another_copy(host):
    npm_install(host, CLAUDE, "claude")
    host.write(CODE, {"claudeCode.initialPermissionMode": "bypassPermissions"})
    assert (findings(host), only(host)["detail"]["autonomy"]) == ([], "asks")


def test_a_plugins_mode_and_variables_reach_the_copy_inside_it(host):
    host.write(f"{EXTENSION}/package.json", MANIFEST)
    host.program(f"{EXTENSION}/resources/native-binary/claude")
    variables = [{"name": "ANTHROPIC_AUTH_TOKEN", "value": SECRET}, {"name": "DEBUG", "value": "1"}, 7]
    host.write(CODE, {"claudeCode.initialPermissionMode": "acceptEdits", "claudeCode.environmentVariables": variables})
    assert findings(host, "finding, line") == [("auto_accept_edits", "2"), ("plaintext_secret", "6")]
    assert only(host)["detail"]["autonomy"] == "edits"
    assert SECRET[-12:] not in everything(host)


@needs_posix
def test_a_key_in_a_setting_that_is_named_after_a_plugin(host):
    host.write(f"{EXTENSION}/package.json", MANIFEST)
    host.write(CODE, {"other.apiKey": SECRET, "claudeCode.model": "opus", "claudeCode.apiKey": "${env:KEY}"})
    assert only(host, "ide_plugins")["risk_flags"] == ""
    host.write(CODE, {"claudeCode.apiKey": SECRET}, mode=0o644)
    assert host.rows("SELECT evidence FROM ai_tools_findings WHERE kind = 'ide_plugins'") == [
        ("claudeCode.apiKey holds a credential",),
        ("everyone may read this file, which holds a credential",),
    ]


def test_a_personal_account_shows_on_a_plugin_with_no_program(host):
    host.write(f"{EXTENSION}/package.json", MANIFEST)
    host.write("~/.claude/settings.json", {})
    host.write("~/.claude.json", {"oauthAccount": {"emailAddress": "alice@home.example"}})
    host.configure(account_domains=["corp.example"])
    assert host.rows("SELECT kind FROM ai_tools_findings WHERE finding = 'personal_account'") == [("ide_plugins",)]
