claude-desktop:
  config_folders:
    user:
      - "{config}/{Claude,Claude-3p}"
      - windows:~/AppData/Local/{Claude-3p,Claude-Data/claude_*,Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude}
  mcp_client:
    client: claude-desktop
    name: Claude Desktop
    user: [$user/claude_desktop_config.json, "linux:~/.config/{claude,claude-desktop}/claude_desktop_config.json"]
    bundle: $user
    evidence: reported
    sources: ["https://github.com/snyk/agent-scan", "https://github.com/stacklok/toolhive/blob/main/pkg/client/config.go"]
  toggles:
    of: plugins
    key: "enabledPlugins.{name}"
    means: enabled
    files: $user/local-agent-mode-sessions/*/*/cowork_settings.json
  # Cowork keeps a folder for each account and organisation.
  instructions:
    - &cowork
      tool: claude-desktop
      evidence: reported
      sources: https://github.com/anthropics/claude-code/issues/80407
      skills: $user/local-agent-mode-sessions/skills-plugin/*/*/skills
    - <<: *cowork
      folders: "{plugin}"
      skills: skills
      subagents: agents/**/*.md
      commands: commands/**/*.md
      hooks: hooks/hooks.json
  plugins:
    folders: $user/local-agent-mode-sessions/*/*
    lists:
      - {files: rpm/manifest.json, entries: plugins/*, label: [name, marketplaceName], path: id}
      # The recorded path may be that of its virtual machine.
      - {files: cowork_plugins/installed_plugins.json, entries: plugins/*, folders: "cache/{marketplace}/{name}/*"}
    manifests: .claude-plugin/plugin.json
    evidence: reported
    sources: https://github.com/garrytan/gstack/issues/1345
  app:
    name: Claude
    type: chat
    vendor: Anthropic
    other_names: Claude Desktop
    bundle_ids: com.anthropic.claudefordesktop
    store_families: Claude_pzs8sxrjxfjjc
    linux: claude-desktop/claude-desktop
    paths: ["windows:{data}/AnthropicClaude/app-*/claude.exe", "windows:{data}/AnthropicClaude/claude.exe"]
    commands: claude-desktop
    packages: claude-desktop
    confirmed: false
  process:
    role: app
    commands: claude-desktop
    paths: [/claude.app/, /anthropicclaude/, /windowsapps/claude_, /lib/claude-desktop/, /opt/claude-desktop/]
    confirmed: false
  native_host: {name: com.anthropic.claude_browser_extension, confirmed: false}
  install_places:
    role: versions
    name: claude-desktop
    agent: claude-code
    paths:
      - "{config}/{Claude,Claude-3p}/claude-code"
      - windows:~/AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude/claude-code
    programs: ["*/claude{,.exe}", "macos:*/{,*/}claude.app/Contents/MacOS/claude"]
  activity:
    kinds: apps
    sessions: $user/local-agent-mode-sessions/*/*/*/audit.jsonl
    sources: https://github.com/perplexityai/numbat
    confirmed: false

claude:
  browser_extension:
    name: Claude
    category: agent-runtime
    chromium: [fcoeoabgfenejglbffodgkkbkcdhcgfn, dihbgbndebgnbjfmelmegjepbnkhlgni, dngcpimnedloihjnnfngkgjoidhnaolf]
    stored:
      device_id: bridgeDeviceId
      device_name: bridgeDisplayName
      mcp_connected: mcpConnected
      account_uuid: accountUuid
      org_uuid: tokenOrg.uuid
    paired_with: claude-code
    agent_configs: ~/.claude*/.claude.json
    sources: https://github.com/khanakia/browserctrl
