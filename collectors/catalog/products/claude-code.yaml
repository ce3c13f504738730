claude-code:
  sources: npm:@anthropic-ai/claude-code
  evidence: run
  config_folders:
    user: ~/.claude
    profiles: [~/.claude-*, ~/.claude_*, ~/.config/claude, "macos:~/Library/Developer/Xcode/CodingAssistant/ClaudeAgentConfig"]
    moved_by: {CLAUDE_CONFIG_DIR: $user}
    project: .claude
    managed: ["linux:/etc/claude-code", "macos:/Library/Application Support/ClaudeCode", "C:/Program Files/ClaudeCode"]
    walked: false
  agent:
    commands: claude
    signing_ids: "Q6L2SF6YDW:com.anthropic.claude-code"
    runtime: node
    npm: "@anthropic-ai/claude-code"
    homebrew: [claude-code, claude-code@latest]
    winget: Anthropic.ClaudeCode
    paths: [/claude/versions/, /claude/claude-code/, /extensions/anthropic.claude-code-, /.claude/local/]
    carrier_versions: /agents/versions/
    carried_by: [anthropic.claude-code, claude-desktop]
    bin_folders: $user/local/node_modules/.bin
    version_folders: ~/.local/share/claude/versions
    sources: ["https://claude.ai/code", "npm:@anthropic-ai/claude-code"]
  settings:
    files:
      - {path: $user/remote-settings.json, managed: true, source: server, holds: [hooks, servers]}
      - {path: "macos:/Library/Managed Preferences/{user}/com.anthropic.claudecode.plist", source: user profile}
      - {path: "macos:/Library/Managed Preferences/com.anthropic.claudecode.plist", source: device profile, holds: [hooks, servers]}
      - {path: $managed/managed-settings.d/*.json, holds: [hooks, servers]}
      - {path: $managed/managed-settings.json, holds: [hooks, servers]}
      - {path: $project/settings.local.json, holds: [hooks, servers]}
      - {path: $project/settings.json, holds: [hooks, servers]}
      - {path: $user/settings.json, holds: [hooks, servers]}
    registry_key: Software\Policies\ClaudeCode
    first_source:
      unless: {managedSourcesBehavior: merge}
      shared_keys: [env, deniedMcpServers, allowManagedMcpServersOnly]
      shared_under: {allowManagedMcpServersOnly: allowedMcpServers}
    rules:
      # `dontAsk` denies instead of asking. 2.1.358 is the first version seen to ignore a project's bypass.
      - key: permissions.defaultMode
        values: {bypasspermissions: full, acceptedits: edits, auto: reviewed, default: asks, manual: asks, plan: asks, dontask: asks}
        ignored_in_projects: {bypasspermissions: ">=2.1.358"}
      - {key: permissions.disableBypassPermissionsMode, values: {disable: forbids-full}}
      # A program prints the managed settings.
      - {key: policyHelper, values: {"{any}": unknown}}
      - {key: policyHelpers, values: {"{any}": unknown}}
    allow_lists:
      key: permissions.allow.{any}
      values:
        "*": full
        bash: full
        bash(*): full
        bash(:*): full
        bash(*:*): full
        powershell: full
        powershell(*): full
        edit: edits
        edit(*): edits
        edit(**): edits
        write: edits
        write(*): edits
        write(**): edits
      # 2.1.358 is the first version seen to allow nothing for these.
      ignored: {"*": &seen ">=2.1.358", "bash(:*)": *seen, "bash(*:*)": *seen, "write(**)": *seen, "mcp__*": *seen}
      takes_back: {"bash(:*)": nothing, "bash(*:*)": nothing, "write(**)": nothing, "edit(**)": every tool}
      unless: ["permissions.ask.{any}", "permissions.deny.{any}"]
      command: '(?:bash|powershell)\((.+?)(?::\*| ?\*)\)'
      locked_by: allowManagedPermissionRulesOnly
      switches: [--allowedTools, --allowed-tools]
    server_rule: 'mcp__((?:(?!__).)+)(?:__\*)?'
    tool_prefixes: mcp__{server}__
    web_tool: WebFetch
    tools: {Bash: full, Edit: edits, Write: edits}
    approving_events: [PreToolUse, PermissionRequest]
    approvals: [permissions.allow, permissions.ask, permissions.deny]
    switches:
      --dangerously-skip-permissions: full
      --permission-mode=bypassPermissions: full
      --permission-mode=acceptEdits: edits
      --permission-mode=auto: reviewed
    settings_switch: --settings
    variables: ANTHROPIC_BASE_URL
    endpoints:
      - env.ANTHROPIC_BASE_URL
      - env.ANTHROPIC_BEDROCK_BASE_URL
      - env.ANTHROPIC_VERTEX_BASE_URL
      - env.ANTHROPIC_FOUNDRY_BASE_URL
      - ANTHROPIC_BASE_URL
    own_hosts: anthropic.com
    credentials: env.{any}
    credential_files: $user/.credentials.json
    accounts:
      path: "{~,$user}/.claude.json"
      email: oauthAccount.emailAddress
      account_id: oauthAccount.accountUuid
      organization_id: oauthAccount.organizationUuid
      connectors: claudeAiMcpEverConnected
      connector_prefix: "claude.ai "
      browser_server: claude-in-chrome
      paired_browser: chromeExtension.pairedDeviceId
  toggles:
    - {of: hooks, key: disableAllHooks, means: disabled, spares: managed}
    - {of: hooks, key: disableAllHooks, means: disabled, managed: true}
    - {of: hooks, key: allowManagedHooksOnly, means: disabled, managed: true, spares: [managed, managed-plugin]}
    - {of: hooks, key: strictPluginOnlyCustomization, value: hooks, means: disabled, managed: true, spares: [managed, plugin]}
    - {of: skills, key: strictPluginOnlyCustomization, value: skills, means: disabled, managed: true, spares: [managed, plugin]}
    - {of: skills, key: "skillOverrides.{name}", value: "off", means: disabled, spares: plugin}
    - {of: plugins, key: "enabledPlugins.{name}", means: enabled}
    - {of: servers, key: strictPluginOnlyCustomization, value: mcp, means: disabled, managed: true, spares: [managed, plugin]}
    - {of: servers, key: mcpServers, means: exclusive, files: $managed/managed-mcp.json, spares: managed}
    - {of: servers, key: deniedMcpServers, means: denied-servers}
    - {of: servers, key: allowedMcpServers, means: allowed-servers, locked_by: allowManagedMcpServersOnly, spares: managed}
    - {of: servers, key: disabledMcpjsonServers, means: denied, only: /.mcp.json}
    - {of: servers, key: "projects.{project}.disabledMcpServers", means: denied, files: "{~,$user}/.claude.json"}
    - {of: servers, key: "projects.{project}.disabledMcpjsonServers", means: denied, files: "{~,$user}/.claude.json", only: /.mcp.json}
  mcp_client:
    client: claude-code
    name: Claude Code
    asks: always
    approves_by: []
    user: [~/.claude.json, ~/.mcp.json, "$user/{.claude.json,settings.local.json}"]
    project: .mcp.json
    managed: $managed/managed-mcp.json
    subagent: [$user/agents/**/*.md, $project/agents/**/*.md]
    file_options: --mcp-config
    in_plugins: .mcp.json
    name_in_plugins: plugin:{plugin}:{name}
    containers: [mcpServers, managedMcpServers, "projects/{project}/mcpServers", servers, .]
  instructions:
    - {tool: claude, rules: ["CLAUDE{,.local}.md", ~/.claude.md, $user/projects/*/memory/MEMORY.md]}
    - tool: claude
      folders: [$project, $user, $managed, $managed/.claude]
      rules: [CLAUDE.md, "{rules,output-styles}/**/*.md"]
      skills: skills
      subagents: agents/**/*.md
      commands: commands/**/*.md
    - tool: claude
      settings: $user/settings.local.json
      command_keys: [statusLine, subagentStatusLine, fileSuggestion, awsAuthRefresh, gcpAuthRefresh, policyHelper, policyHelpers/*, processWrapper]
      credential_keys: [apiKeyHelper, awsCredentialExport, otelHeadersHelper, proxyAuthHelper]
    - tool: claude
      folders: "{plugin}"
      rules: output-styles/**/*.md
      skills: [skills, SKILL.md]
      subagents: agents/**/*.md
      commands: commands/**/*.md
      hooks: hooks/hooks.json
      command_keys: [lspServers/*, monitors/*, experimental/monitors/*]
    - {tool: claude, folders: "{plugin}", settings: [.lsp.json, monitors/monitors.json], command_keys: "*"}
  plugins:
    folders: $user
    lists:
      files: plugins/installed_plugins.json
      entries: plugins/*
      offer: entryDeclarations
      marketplaces: {known_marketplaces.json: "{marketplace}/installLocation"}
    cache: plugins/cache
    manifests: .claude-plugin/plugin.json
    folder_options: --plugin-dir
  projects:
    - {paths: [~/.claude.json, $user/.claude.json], fields: projects/@}
    - {paths: $user/sessions/*.json, fields: cwd}
  state_files:
    name: .claude.json
    keys: [mcpServers, servers, oauthAccount, skillUsage, claudeAiMcpEverConnected, chromeExtension, projects/*/mcpServers, projects/*/disabledMcpServers, projects/*/disabledMcpjsonServers]
  editor_plugin:
    - category: agent-runtime
      ids: {vscode: anthropic.claude-code}
      sources: https://github.com/fleetdm/fleet/blob/main/orbit/pkg/table/ai_tools/internal/classify/kb.json
    - {category: agent-runtime, ids: {jetbrains: com.anthropic.code.plugin}, confirmed: false}
    - {category: agent-runtime, ids: {vim: claudecode.nvim}, confirmed: false}
    - {category: agent-runtime, ids: {emacs: claude-code}, sources: "https://github.com/melpa/melpa/tree/master/recipes"}
  editor_switch:
    - {keys: claudeCode.initialPermissionMode, value: bypassPermissions, finding: bypass_permissions, agent: claude-code, confirmed: false}
    - {keys: claudeCode.initialPermissionMode, value: acceptEdits, finding: auto_accept_edits, agent: claude-code, confirmed: false}
    - {keys: claudeCode.environmentVariables, holds: variables, confirmed: false}
  native_host: {name: com.anthropic.claude_code_browser_extension, confirmed: false}
  install_places:
    - {role: hoisted-node-modules, name: npm, paths: $user/local/node_modules}
    - role: extension
      name: anthropic.claude-code
      agent: claude-code
      programs: ["resources/native-{binary,binaries/*}/claude{,.exe}", resources/claude-code/cli.js]
    - role: versions
      name: xcode
      agent: claude-code
      paths: macos:~/Library/Developer/Xcode/CodingAssistant/Agents
      programs: "{Versions/*,XcodeVersions/*/claude,claude/*}/claude"
    - role: versions
      name: zed
      agent: claude-code
      paths: ["linux:{data}/zed/external_agents", "{macos,windows}:{data}/Zed/external_agents"]
      programs: registry/npx/*/node_modules/@anthropic-ai/claude-agent-sdk-*/claude{,.exe}
  activity:
    sessions: $user/projects/*/*.jsonl
    not_sessions: agent-
    touched: $user/history.jsonl
    sign_in: $user/.credentials.json
    state: "{~,$user}/.claude.json"
    sign_in_key: oauthAccount
    skill_key: skillUsage
    server_logs: ["unix:{cache}/claude-cli-nodejs/{project}/mcp-logs-{name}/*", "windows:{cache}/claude-cli-nodejs/Cache/{project}/mcp-logs-{name}/*"]

claude-code-mcp:
  mcp_server: {npm: "@anthropic-ai/claude-code", commands: claude, argument: serve, capabilities: [fs-read, fs-write, shell-exec], reaches: shell, can: execute}
