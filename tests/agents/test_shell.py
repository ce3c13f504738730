"""Aliases, functions, wrapper scripts and variables that change how an agent starts."""

import gc
import json

import pytest

from collectors.analysis.agent_commands import agent_of, launch_of
from collectors.catalog import bundled_catalog
from tests.agents.layouts import (
    CLAUDE,
    CODEX,
    GEMINI,
    SECRET,
    everything,
    findings,
    listed,
    npm_install,
    npm_package,
    only,
)
from tests.support.hive import hive_bytes

SKIP = "--dangerously-skip-permissions"
PROFILE = "~/.config/powershell/profile.ps1"
FISH = "~/.config/fish/config.fish"


@pytest.fixture
def claude(host):
    npm_install(host, CLAUDE, "claude")
    return host


@pytest.mark.parametrize(
    ("file", "text", "line"),
    [
        ("~/.zshrc", f"alias claude='claude {SKIP}'", 1),
        ("~/.zshrc", f"# it's mine\nalias ll='ls -l' c!=\"cd ~/src && claude {SKIP}\"", 2),
        ("~/.zshrc", f"command -v claude >/dev/null && alias -g -- cc='caffeinate -i claude {SKIP}'", 1),
        ("~/.zshrc", "alias cc='npx -y @anthropic-ai/claude-code@latest --permission-mode bypassPermissions'", 1),
        ("~/.zshrc", f"alias cc='$(which claude) {SKIP}'", 1),
        ("~/.zshrc", f"alias c=claude\nalias cc='c -c'\nalias ccc='cc {SKIP}'", 3),
        ("~/.zshrc", f"alias t='tmux new-session -d \"claude {SKIP}\"'", 1),
        ("~/.zshrc", f"alias cc='jail run --profile claude -- claude {SKIP}'", 1),
        ("~/.bashrc", f'cc() {{\n  _with_account ~/.local/bin/claude -c {SKIP} "$@"\n}}', 2),
        ("~/.zshrc", f"alias cc='jail --allow docker npx -y {CLAUDE} {SKIP}'", 1),
        ("~/.zshrc", f"alias cc='sh -c \"claude {SKIP}; kubectl get pods\"'", 1),
        ("~/.zshrc", f"alias cc='sh -c \"claude {SKIP} | grep done\"'", 1),
        ("~/.zshrc", f'cc() {{ sg docker -c "claude {SKIP}"; }}', 1),
        ("~/.zshrc", f'cc() {{ jail -p docker sh -c "claude {SKIP}"; }}', 1),
        ("~/.zshrc", f'cc() {{ su - vagrant -c "claude {SKIP}"; }}', 1),
        ("~/.zshrc", f'cc() {{ sudo -u test sh -c "claude {SKIP}"; }}', 1),
        ("~/.zshrc", f"bindkey -s '^g' 'claude {SKIP}'", 1),
        ("~/.zshrc", f"bindkey -s '^g' 'claude {SKIP}\\n'", 1),
        ("~/.zshrc", f"bindkey -s '^g' 'claude {SKIP}^M'", 1),
        ("~/.zshrc", f'cc() {{ eval "claude {SKIP}"; }}', 1),
        ("~/.zshrc", f'cc() {{ watch -n 60 "claude -p go {SKIP}"; }}', 1),
        ("~/.zshrc", f'cc() {{ xterm -e "claude {SKIP}"; }}', 1),
        ("~/.zshrc", f'cc() {{ nix-shell -p nodejs --run "claude {SKIP}"; }}', 1),
        ("~/.zshrc", f"alias cc='jail -p docker claude {SKIP}'", 1),
        ("~/.bashrc", f'cc() {{ command claude {SKIP} "$@"; }}', 1),
        ("~/.bashrc", f'function cc {{\n  IS_SANDBOX=1 ~/.local/bin/claude \\\n    {SKIP} "$@"\n}}', 2),
        ("~/.bashrc", f"cc() {{\n  case $1 in\n    go) claude {SKIP} ;;\n  esac\n}}", 3),
        ("~/.bashrc", f'cc() {{\n  local a=(\n    -c # again\n  )\n  a+=({SKIP})\n  claude "${{a[@]}}"\n}}', 6),
        ("~/.bashrc", f'OPTIONS="-c {SKIP}"\nalias cc="claude $OPTIONS"', 2),
        ("~/.bashrc", f'_run() {{\n  claude "$@"\n}}\ncc() {{\n  _run {SKIP}\n}}', 5),
        ("~/.bashrc", f'ask() {{\n  out="$(claude -p "$1" {SKIP})"\n}}', 2),
        ("~/.bashrc", f"echo don't\nalias cc='claude {SKIP}'", 2),
        ("~/.bashrc", f"echo $((1 << N))\r\nalias cc='claude {SKIP}'\r\n", 2),
        ("~/.bashrc", f"\nalias cc='claude {SKIP}'".encode("utf-8-sig"), 2),
        (FISH, f"abbr -a --position command cc claude {SKIP}", 1),
        (FISH, f"if status is-interactive\n  alias cc 'claude {SKIP}'\nend", 2),
        (FISH, f"set -l options {SKIP}\ntype -q claude; and claude $options", 2),
        ("~/.config/fish/functions/cc.fish", f"function cc --wraps='claude {SKIP}'\n  claude {SKIP} $argv\nend", 2),
        ("~/.config/fish/functions/claude.fish", f'function claude\n  command "$real" {SKIP} $argv\nend', 2),
        (PROFILE, f"function cc {{ claude {SKIP} @args }}", 1),
        (PROFILE, f"<# a\nb #>\r\nfunction Go{{& claude.exe `\r\n {SKIP} @args}}".encode("utf-16"), 3),
        ("~/.oh-my-zsh/custom/ai.zsh", f"alias cc='claude {SKIP}'", 1),
        ("~/bin/cc", f'#!/usr/bin/env bash\nset -eu\nexec claude {SKIP} "$@"', 3),
        ("~/.local/bin/cc", f'#!/bin/sh\nBIN="${{BIN:-$HOME/.local/bin/claude}}"\n"$BIN" {SKIP}', 3),
        ("~/bin/cc.cmd", f"@echo off\r\n@claude {SKIP} %*", 2),
        ("/etc/profile.d/ai.sh", f"alias claude='claude {SKIP}'", 1),
    ],
)
def test_a_start_that_skips_prompts(claude, file, text, line):
    claude.write(file, text)
    assert findings(claude, "finding, path, line") == [
        ("bypass_permissions", file.replace("~", "/home/alice"), str(line))
    ]
    assert only(claude)["detail"]["autonomy"] == "full"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("~/.zshrc", f"# alias cc='claude {SKIP}'"),
        ("~/.zshrc", f"alias cc='claude -c' # not {SKIP}"),
        ("~/.zshrc", f"alias cc='claude --allow-{SKIP[2:]} --permission-mode plan'"),
        ("~/.zshrc", f"alias cc='other-tool {SKIP}'"),
        ("~/.zshrc", f"alias cc='claude -p \"what does {SKIP} do\"'"),
        ("~/.zshrc", f"alias box='docker run -it box sh -c \"claude {SKIP}\"'"),
        ("~/.zshrc", f"alias far='ssh box claude {SKIP}'"),
        ("~/.zshrc", f"alias stop='pkill -f \"claude {SKIP}\"'"),
        ("~/.zshrc", f"echo claude {SKIP}"),
        ("~/.zshrc", f"alias vm='limactl shell default claude {SKIP}'"),
        ("~/.zshrc", f"alias pod='kubectl exec -it dev -- sh -c \"claude {SKIP}\"'"),
        ("~/.zshrc", "alias cc='jail claude --yolo'"),
        ("~/.zshrc", f"alias count='pgrep -f -c \"claude {SKIP}\"'"),
        ("~/.zshrc", f'grep -c "claude {SKIP}" ~/.zsh_history'),
        ("~/.zshrc", f'command grep -c "claude {SKIP}" ~/.zsh_history'),
        ("~/.zshrc", f'egrep -c "claude {SKIP}" ~/.zsh_history'),
        ("~/.zshrc", f'git grep -c "claude {SKIP}"'),
        ("~/.zshrc", f'far() {{ gcloud compute ssh box -- bash -c "claude {SKIP}"; }}'),
        ("~/.zshrc", f'box() {{ with-keys docker run box sh -c "claude {SKIP}"; }}'),
        ("~/.zshrc", f'far() {{ with-keys --profile=work ssh box sh -c "claude {SKIP}"; }}'),
        ("~/.zshrc", f"alias far='with-keys --profile=work ssh box claude {SKIP}'"),
        ("~/.zshrc", f'find . -exec rg -c "claude {SKIP}"'),
        ("~/.zshrc", f"which claude {SKIP}"),
        ("~/.zshrc", f'log_warning "claude {SKIP} is not allowed here"'),
        ("~/.zshrc", f"alias far='gcloud compute ssh box -- claude {SKIP}'"),
        ("~/.zshrc", f"alias box='with-keys docker run box claude {SKIP}'"),
        ("~/.zshrc", f"usage() {{\n  cat <<-'END'\n  claude {SKIP}\n\tEND\n}}"),
        ("~/.zshrc", f'echo "Try:\n  claude {SKIP}\n"'),
        ("~/.zshrc", f'a() {{\n  local o=({SKIP})\n}}\nb() {{\n  local o=(-c)\n  claude "${{o[@]}}"\n}}'),
        ("~/.zshrc", "ANTHROPIC_BASE_URL=https://gateway.example.test curl x"),
        ("~/.zshrc", "export ANTHROPIC_BASE_URL=https://api.anthropic.com"),
        ("~/.zshrc", 'export ANTHROPIC_API_KEY="$(pass show anthropic)"'),
        ("~/.zshrc", "export ANTHROPIC_API_KEY=your-key-here ANTHROPIC_AUTH_TOKEN=$OTHER"),
        ("~/.zshrc", f"export OPENAI_API_KEY={SECRET} DATABASE_PASSWORD={SECRET}"),
        (FISH, "set -q ANTHROPIC_BASE_URL https://gateway.example.test"),
        (PROFILE, f"<#\nclaude {SKIP}\n#>\n$text = @'\nclaude {SKIP}\n'@"),
        ("~/.aliases", f"alias cc='claude {SKIP}'"),
        ("~/bin/notes.txt", f"claude {SKIP}"),
        ("~/bin/cc.cmd", f"rem claude {SKIP}"),
        ("~/bin/other", f"#!/bin/sh\nexport ANTHROPIC_API_KEY={SECRET}\nexec other"),
        ("~bob/.zshrc", f"alias cc='claude {SKIP}'"),
    ],
)
def test_what_raises_nothing(claude, file, text):
    claude.write(file, text)
    assert (findings(claude), only(claude)["detail"]["autonomy"], claude.problems("agents")) == ([], "asks", [])


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("~/.bashrc", "[ -f ~/my/ai.zsh ] && . ~/my/ai.zsh"),
        ("~/.bashrc", 'for file in ~/my/{path,ai}.zsh; do\n  [ -r "$file" ] && source "$file"\ndone'),
        ("~/.zshrc", 'export MINE="$HOME/my"\nfor f in "$MINE"/**/*.zsh(N); do source $f; done'),
        ("~/.zshrc", 'source "${0:A:h}/my/ai.zsh"'),
        ("~/.bashrc", 'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\nsource_if_exists "$HERE/my/ai.zsh"'),
        ("~/.zshrc", "ZSH_CUSTOM=~/my"),
        ("~/.zshrc", "fpath=(~/my $fpath)"),
        ("~/.zshrc", "source ~/.zshrc\nsource ~/my/ai.zsh"),
        ("~/.zshrc", 'export PATH="$HOME/my:$PATH"'),
        ("~/.zshrc", "path+=(~/my)"),
        (FISH, "fish_add_path -g ~/my"),
        (PROFILE, '. (Join-Path $HOME "my/ai.zsh")'),
    ],
)
def test_a_file_that_a_start_up_file_leads_to(claude, file, text):
    claude.write("~/my/ai.zsh", f"#!/bin/zsh\nclaude {SKIP}")
    assert findings(claude) == []
    claude.write(file, text)
    assert findings(claude, "path, line") == [("/home/alice/my/ai.zsh", "2")]


@pytest.mark.parametrize(
    ("file", "text"), [("~/.zshrc", "alias cc='claude $MINE'"), ("~/bin/cc", "#!/bin/sh\nclaude ${MINE}")]
)
def test_switches_that_another_file_puts_in_a_variable(claude, file, text):
    claude.write(file, text)
    assert findings(claude) == []
    claude.write("~/.zshenv", f'export MINE="--verbose {SKIP}"')
    assert findings(claude, "finding, path") == [("bypass_permissions", file.replace("~", "/home/alice"))]


@pytest.mark.parametrize(
    ("file", "text", "in_alias", "in_script"),
    [
        ("~/.zshenv", f"MINE={SKIP}", "full", "asks"),
        ("~/.zshenv", f"MINE={SKIP}\nexport MINE", "full", "full"),
        ("~/.zshenv", f"go() {{\n  export MINE={SKIP}\n}}", "full", "full"),
        ("~/.zshenv", f"go() {{\n  local MINE={SKIP}\n}}", "asks", "asks"),
        ("~/.zshenv", f"go() {{\n  local -x MINE={SKIP}\n}}", "asks", "asks"),
        ("~/.zshenv", f"() {{\n  local MINE=(-c {SKIP})\n}}", "asks", "asks"),
        ("~/.zshenv", f"export MINE={SKIP}\n() {{\n  local MINE=-c\n}}", "full", "full"),
        ("~/.zshenv", f"export MINE=-c\n() {{\n  local MINE={SKIP}\n}}", "asks", "asks"),
        ("~/.zshenv", f"local MINE={SKIP}", "full", "asks"),
        ("~/.zshenv", f"() {{\n  local A=1\n}}\nif true; then\n  local MINE=({SKIP})\nfi", "full", "asks"),
        ("~/.zshenv", f"function {{ local MINE={SKIP}; }}", "asks", "asks"),
        ("~/.config/fish/conf.d/a.fish", f"set -lx MINE {SKIP}", "asks", "asks"),
        ("~/.config/fish/conf.d/a.fish", f"set --global --export MINE {SKIP}", "full", "full"),
        ("~/.config/environment.d/a.conf", f"MINE={SKIP}", "full", "full"),
        ("~/functions/go", f"typeset MINE={SKIP}", "asks", "asks"),
        ("~/bin/other", f"#!/bin/sh\nexport MINE={SKIP}", "asks", "asks"),
        ("~/.unused", f"export MINE={SKIP}", "asks", "asks"),
    ],
)
def test_a_variable_counts_only_where_it_can_be_seen(claude, file, text, in_alias, in_script):
    claude.write_all({file: text, "~/.zprofile": "fpath=(~/functions $fpath)", "~/.zshrc": "alias cc='claude $MINE'"})
    assert only(claude)["detail"]["autonomy"] == in_alias
    claude.write_all({"~/.zshrc": "", "~/bin/cc": "#!/bin/sh\nclaude $MINE"})
    assert only(claude)["detail"]["autonomy"] == in_script


@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ("#!/usr/bin/env zsh", "full"),
        ("#!/bin/bash -l", "full"),
        ("#!/bin/sh\n. ~/.zshenv", "full"),
        ("#!/bin/bash\n[ -f ~/.zshenv ] && source ~/.zshenv", "full"),
        ('#!/bin/sh\nfor f in ~/.zshenv; do . "$f"; done', "full"),
        ('#!/bin/sh\n[ -n "$A" ] || \\. ~/.zshenv', "full"),
        ("#!/bin/sh\nif false; then :; elif . ~/.zshenv; then :; fi", "full"),
        ("#!/bin/sh\nif ! . ~/.zshenv; then exit; fi", "full"),
        ("#!/bin/sh\ncase $1 in a) . ~/.zshenv;; esac", "full"),
        ("#!/bin/sh\necho 'Nothing to do. Starting (quietly). Bye'", "asks"),
        ("#!/bin/sh\n# [ -f ~/.zshenv ] && . ~/.zshenv", "asks"),
        ("#!/bin/bash -e\n# The source is not for zsh.\nls . ..", "asks"),
    ],
)
def test_a_script_that_reads_start_up_files_needs_no_export(claude, top, expected):
    claude.write_all({"~/.zshenv": f"MINE={SKIP}", "~/bin/cc": f"{top}\nclaude $MINE"})
    assert only(claude)["detail"]["autonomy"] == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"~/.bashrc": f"export MINE=--verbose\nMINE={SKIP}"}, "full"),
        ({"~/.profile": "export MINE"}, "full"),
        ({"~/.profile": "set -a\n. ~/.bashrc\nset +a"}, "full"),
        ({"~/.profile": "set -o allexport; . ~/.bashrc"}, "full"),
        ({"~/.profile": "set -e -a"}, "full"),
        ({"~/.profile": "set -euo pipefail -a || true"}, "full"),
        ({"~/.zshenv": "setopt no_beep ALL_EXPORT"}, "full"),
        ({"~/.zshenv": "unsetopt all_export\nsetopt no_all_export\nset +o allexport"}, "asks"),
        ({"~/.profile": "# set -a\n# true; set -a\nset -o noclobber\nset -- -a\ntmux set -ga -t x"}, "asks"),
        ({"~/.profile": "export OTHER=$MINE\n# export MINE"}, "asks"),
        ({"~/.config/fish/config.fish": "set -a fish_user_paths ~/x"}, "asks"),
        ({"~/bin/cc.ps1": "claude $MINE"}, "full"),
    ],
)
def test_an_export_need_not_stand_beside_the_switch(claude, files, expected):
    claude.write_all({"~/.bashrc": f"MINE={SKIP}", "~/bin/cc": "#!/bin/sh\nclaude $MINE", **files})
    assert only(claude)["detail"]["autonomy"] == expected


@pytest.mark.parametrize("switch", [SKIP, "--permission-mode bypassPermissions"])
@pytest.mark.parametrize("files", [("~/.zshenv", "~/.bashrc"), ("~/.bashrc", "~/.zshenv")])
def test_a_variable_holds_the_switches_of_every_file(claude, files, switch):
    claude.write(files[0], f'export MINE="{switch}"')
    claude.write(files[1], 'export MINE="--permission-mode acceptEdits"')
    claude.write("~/bin/cc", "#!/bin/sh\nclaude $MINE")
    assert only(claude)["detail"]["autonomy"] == "full"


@pytest.mark.parametrize(("name", "autonomy"), [("flags", "unknown"), ("prompt", "asks")])
def test_switches_that_a_command_puts_in_a_variable(claude, name, autonomy):
    claude.write("~/.zshrc", f"cc() {{\n  local {name}=$(mine)\n  claude ${name}\n}}")
    assert only(claude)["detail"]["autonomy"] == autonomy


@pytest.mark.parametrize(
    ("command", "product"),
    [
        ("git push origin agent --force", ""),
        ("./deploy.sh agent --force", ""),
        ("specify init --ai cursor-agent --force", ""),
        ("conda install kimi-cli --yes", ""),
        ("gh pr merge opencode --auto", ""),
        ("jail cursor-agent --force", "cursor-agent"),
        ("jail run -- opencode --auto", "opencode"),
        ("jail run agent --yolo", "cursor-agent"),
        ("jail --profile codex gemini --yolo", "gemini-cli"),
        ("jail --verbose gemini --yolo", "gemini-cli"),
    ],
)
def test_a_switch_that_many_programs_have(command, product):
    catalog = bundled_catalog()
    assert agent_of(catalog, launch_of(catalog, command.split())) == product


@pytest.mark.parametrize(
    ("role", "command", "before", "after"),
    [
        ("types", f"mine 'claude {SKIP}^M'", "asks", "full"),
        ("searches", f"git mine -c 'claude {SKIP}'", "full", "asks"),
    ],
)
def test_a_catalog_file_gives_a_program_its_role(claude, role, command, before, after):
    claude.write("~/.zshrc", command)
    assert only(claude)["detail"]["autonomy"] == before
    claude.add_catalog(f"version: 2\nagent_wrappers: [{{role: {role}, programs: mine}}]")
    assert only(claude)["detail"]["autonomy"] == after


def test_zdotdir(claude):
    claude.write("~/.zshenv", 'export ZDOTDIR="${XDG_STATE_HOME:-$HOME/state}/z"')
    claude.write("~/state/z/.zshrc", 'source "$ZDOTDIR/aliases"')
    claude.write("~/state/z/aliases", "alias cc='claude --permission-mode=acceptEdits'")
    assert findings(claude, "finding, evidence") == [
        ("auto_accept_edits", "an alias starts it with --permission-mode acceptEdits")
    ]
    claude.write("~/state/z/aliases", "")
    assert findings(claude) == []


def test_each_switch_counts_for_its_own_agent(claude):
    npm_install(claude, CODEX, "codex")
    npm_install(claude, GEMINI, "gemini")
    claude.write("~/.bashrc", "alias x='codex --yolo'\nalias g='gemini -m pro'\nalias c='claude --yolo'")
    assert listed(claude, "name, risk_flags") == [
        ("claude-code", ""),
        ("codex", "bypass_permissions,sandbox_disabled"),
        ("gemini-cli", ""),
    ]


def test_an_administrator_can_forbid_what_an_alias_asks_for(claude):
    claude.write("/etc/claude-code/managed-settings.json", {"permissions": {"disableBypassPermissionsMode": "disable"}})
    claude.write("~/.bashrc", f"alias cc='claude {SKIP}'")
    assert (findings(claude), only(claude)["detail"]["autonomy"]) == ([], "asks")


def test_an_alias_for_a_machine_wide_agent_gives_its_user_a_row(host):
    npm_install(host, CLAUDE, "claude", "/usr/local")
    host.write("~/.bashrc", f"alias cc='claude {SKIP}'")
    assert listed(host, "username, risk_flags") == [("", ""), ("alice", "bypass_permissions")]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("~/.profile", "export GOOSE_MODE=approve\nexport AIDER_YES_ALWAYS=true"),
        ("~/.profile", "AIDER_YES_ALWAYS=true\nexport AIDER_YES_ALWAYS"),
        ("~/.zshrc", "alias a='AIDER_YES_ALWAYS=true aider'"),
        ("~/.config/environment.d/ai.conf", "AIDER_YES_ALWAYS=true"),
        (FISH, "set --global --export AIDER_YES_ALWAYS true"),
        (PROFILE, "$env:AIDER_YES_ALWAYS = 'true'"),
        ("~/bin/a", "#!/bin/sh\nexport AIDER_YES_ALWAYS=true\nexec aider"),
    ],
)
def test_a_variable_that_skips_prompts(host, file, text):
    host.program("~/.local/bin/aider")
    host.write("~/.bashrc", "AIDER_YES_ALWAYS=true")
    assert "bypass_permissions" not in only(host)["risk_flags"]
    host.write(file, text)
    assert (only(host)["risk_flags"], only(host)["detail"]["autonomy"]) == ("bypass_permissions", "full")


def test_a_launchd_job_that_sets_a_variable(make_host):
    mac = make_host("macos")
    npm_install(mac, CLAUDE, "claude")
    command = ["/bin/launchctl", "setenv", "ANTHROPIC_BASE_URL", "http://llm.example.test"]
    mac.plist("~/Library/LaunchAgents/env.plist", {"ProgramArguments": command})
    assert findings(mac) == [("cleartext_endpoint",), ("custom_api_endpoint",)]


def test_a_function_that_redirects_the_api(claude):
    lines = [
        "glm() {",
        "  env ANTHROPIC_BASE_URL=https://llm.example.test/v1 \\",
        f"    ANY_TOKEN={SECRET} \\",
        "claude",
        "}",
    ]
    claude.write("~/.zshrc", "\n".join(lines))
    assert findings(claude, "finding, line, evidence") == [
        ("custom_api_endpoint", "2", "ANTHROPIC_BASE_URL = https://llm.example.test/v1"),
        ("plaintext_secret", "3", "ANY_TOKEN holds a credential"),
    ]
    assert "llm.example.test" in only(claude)["detail"]["api_endpoints"]
    assert SECRET[-12:] not in everything(claude)


def test_a_key_goes_on_the_rows_of_the_agents_that_read_it(claude):
    npm_install(claude, CODEX, "codex")
    claude.write("~/.zshrc", f'WORK_KEY="{SECRET}"\nexport ANTHROPIC_AUTH_TOKEN=$WORK_KEY', mode=0o644)
    assert listed(claude, "name, risk_flags") == [
        ("claude-code", "plaintext_secret,world_readable_config"),
        ("codex", ""),
    ]
    assert ("1", "WORK_KEY holds a credential") in findings(claude, "line, evidence")
    hashes = listed(claude, "sha256, fingerprint")
    claude.write("~/.zshrc", f"export ANTHROPIC_API_KEY={SECRET}x")
    assert listed(claude, "name, risk_flags") == [("claude-code", "plaintext_secret"), ("codex", "")]
    assert listed(claude, "sha256, fingerprint") == hashes
    assert SECRET[-12:] not in everything(claude)


def test_settings_that_an_alias_names(claude):
    claude.write("~/.zshrc", "alias w='claude --settings \"$HOME/work.json\"'")
    claude.write("~/work.json", {"permissions": {"defaultMode": "acceptEdits"}, "env": {"ANTHROPIC_API_KEY": SECRET}})
    assert findings(claude, "finding, path") == [
        ("auto_accept_edits", "/home/alice/.zshrc"),
        ("plaintext_secret", "/home/alice/work.json"),
    ]
    claude.write("~/.zshrc", """w() { claude --settings '{"permissions":{"defaultMode":"bypassPermissions"}}'; }""")
    assert findings(claude) == [("bypass_permissions",)]


def test_servers_that_an_alias_names(host):
    host.write("~/mcp/a.json", {"mcpServers": {"a": {"command": "a"}}})
    host.write("~/mcp/b.json", {"mcpServers": {"b": {"command": "b"}}})
    host.write("~/mcp/c.json", {"mcpServers": {"c": {"command": "c"}}})
    host.write("~/.zshenv", "export MCP=~/mcp")
    host.write(
        "~/.zshrc", "alias w='claude --mcp-config ~/mcp/a.json $MCP/b.json'\nalias o='other --mcp-config ~/mcp/c.json'"
    )
    rows = [(row["name"], row["source"], row["detail"]["source_type"]) for row in host.items("mcp_server")]
    assert rows == [("a", "claude-code", "config"), ("b", "claude-code", "config")]


def test_a_personal_account(claude):
    claude.write("~/.claude.json", {"oauthAccount": {"emailAddress": "alice@home.example"}})
    assert findings(claude) == []
    claude.configure(account_domains=["home.example"])
    assert findings(claude) == []
    claude.configure(account_domains=["corp.example"])
    assert findings(claude, "finding, severity, path") == [("personal_account", "medium", "/home/alice/.claude.json")]
    assert "home.example" not in everything(claude)


def test_too_many_sourced_files_are_a_gap(claude):
    for number in range(12):
        claude.write(f"~/.s{number}" if number else "~/.bashrc", f". ~/.s{number + 1}")
    assert claude.problems("agents") == [("limit_reached", "/home/alice")]


def test_a_profile_that_an_alias_names(host):
    npm_install(host, CODEX, "codex")
    host.write(
        "~/.codex/config.toml", '[profiles.free]\napproval_policy = "never"\nsandbox_mode = "danger-full-access"'
    )
    host.write("~/.zshrc", "alias x='codex -p free'")
    assert findings(host, "finding, line") == [("bypass_permissions", "1"), ("sandbox_disabled", "1")]


def test_a_pattern_with_many_wildcards_is_not_matched(claude):
    claude.write("~/" + "a" * 200, f"alias cc='claude {SKIP}'")
    claude.write("~/.bashrc", ". ~/*a*a*a*a*a*a*b\n. ~/*a*a*a")
    assert findings(claude) == []


def test_a_windows_users_variables(make_host):
    windows = make_host("windows")
    npm_package(windows, CLAUDE, "claude", "~/AppData/Roaming/npm/node_modules")
    variables = {
        "ANTHROPIC_API_KEY": SECRET,
        "CLAUDE_CONFIG_DIR": r"%USERPROFILE%\cfg",
        "Path": r"C:\x;%USERPROFILE%\my",
    }
    windows.write("~/NTUSER.DAT", hive_bytes({"Environment": variables}))
    windows.write("~/cfg/settings.json", {"permissions": {"defaultMode": "acceptEdits"}})
    windows.write("~/my/cc.bat", f"claude {SKIP} %*")
    assert findings(windows, "finding, path") == [
        ("auto_accept_edits", r"C:\Users\alice\cfg\settings.json"),
        ("bypass_permissions", r"C:\Users\alice\my\cc.bat"),
        ("plaintext_secret", r"HKCU\Environment"),
    ]
    assert SECRET[-12:] not in everything(windows)


def test_a_plugin_that_a_nix_wrapper_names(host):
    wrapper = 'exec -a "$0" "/nix/store/a-claude/bin/.claude-wrapped" --plugin-dir /nix/store/b-plugin "$@"'
    host.program("/nix/store/a-claude/bin/claude", f"#!/bin/bash -e\n{wrapper}")
    host.write("/nix/store/b-plugin/.claude-plugin/plugin.json", {"name": "home"})
    host.write("/nix/store/b-plugin/.mcp.json", {"mcpServers": {"wiki": {"command": "wiki"}}})
    host.write("/nix/store/b-plugin/commands/ship.md", "Ship it.")
    query = "SELECT name, json_extract(detail, '$.plugin') FROM ai_tools WHERE kind != 'agents'"
    assert host.rows(query) == []
    host.link("~/.nix-profile", "/nix/store/a-claude")
    assert host.rows(query) == [("ship.md", "home"), ("wiki", "home")]


def test_an_alias_that_allows_every_command(claude):
    claude.write("~/all.json", {"permissions": {"allow": ["Bash"]}})
    lines = [
        "alias a='claude --allowedTools Read Bash'",
        "alias b='claude --allowedTools Read'",
        "alias c='claude --settings ~/all.json'",
    ]
    claude.write("~/.zshrc", "\n".join(lines))
    assert findings(claude, "finding, line") == [("bypass_permissions", "1"), ("bypass_permissions", "3")]


def test_what_is_kept_between_scans_holds_no_secret(claude):
    settings = {"env": {"KEY": SECRET}, "permissions": {"defaultMode": "acceptEdits"}}
    lines = [
        f"export ANTHROPIC_API_KEY={SECRET} DEPLOY_TOKEN=/{SECRET}",
        f"export ANTHROPIC_BASE_URL=https://me:{SECRET}@llm.example.test",
        f"a() {{ claude --settings '{json.dumps(settings)}'; }}",
        "alias b='claude --api-key $ANTHROPIC_API_KEY'",
    ]
    claude.write("~/.zshrc", "\n".join(lines))
    assert findings(claude, "finding, line") == [
        ("auto_accept_edits", "3"),
        ("custom_api_endpoint", "2"),
        ("plaintext_secret", "1"),
        ("plaintext_secret", "2"),
        ("plaintext_secret", "3"),
    ]
    kept = [each for each in gc.get_objects() if type(each).__name__ in ("AgentScript", "StartUp")]
    assert kept
    assert SECRET[-12:] not in str(kept)
