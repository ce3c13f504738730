github-copilot:
  sources: npm:@github/copilot
  evidence: run
  config_folders:
    user: ~/.copilot
    moved_by: {COPILOT_HOME: $user}
    extended_by: {COPILOT_CUSTOM_INSTRUCTIONS_DIRS: $user/instructions}
    lists: COPILOT_CUSTOM_INSTRUCTIONS_DIRS
    project: .github
    walked: false
  agent:
    commands: copilot
    signing_ids: "VEKTX9H2N7:copilot"
    ambiguous: copilot
    runtime: node
    npm: "@github/copilot"
    homebrew: copilot-cli
    winget: GitHub.Copilot
    paths: /copilot/pkg/
    self_copies: /copilot/pkg/
    sources: ["https://github.com/github/copilot-cli", "npm:@github/copilot"]
    traces: $user
  settings:
    files:
      - {path: $project/copilot/settings.local.json, holds: hooks}
      - {path: $project/copilot/settings.json, holds: hooks}
      - {path: $user/settings.json, holds: hooks}
    rules:
      - {key: defaultPermissionMode, values: {allow-all: full, assisted: reviewed}}
      - {key: COPILOT_ALLOW_ALL, values: {"true": full, "1": full}}
    switches: {--yolo: full, --allow-all: full, --allow-all-tools: full}
    variables: [COPILOT_ALLOW_ALL, COPILOT_PROVIDER_BASE_URL]
    endpoints: COPILOT_PROVIDER_BASE_URL
  toggles:
    - {of: hooks, key: disableAllHooks, means: disabled}
    - {of: skills, key: disabledSkills, means: denied}
    - {of: plugins, key: "enabledPlugins.{name}", means: enabled}
    - {of: servers, key: disabledMcpServers, means: denied, only: [/mcp-config.json, /.github/mcp.json]}
  mcp_client:
    client: copilot-cli
    name: Copilot CLI
    asks: always
    approves_by: []
    command_only: true
    user: $user/mcp-config.json
    project: $project/mcp.json
    subagent: [$user/agents/*.md, $project/agents/*.md]
    also_reads: .mcp.json
    file_options: --additional-mcp-config
  instructions:
    - tool: copilot
      folders: [$project, $user]
      sources: ["npm:@github/copilot", "https://github.com/microsoft/vscode"]
      rules: [copilot-instructions.md, instructions/**/*.instructions.md]
      skills: skills
      subagents: [agents/*.md, chatmodes/*.chatmode.md]
      commands: prompts/**/*.prompt.md
      hooks: hooks/*.json
      command_keys: statusLine
    - tool: copilot
      folders: "{plugin}"
      sources: ["npm:@github/copilot", "https://github.com/microsoft/vscode"]
      skills: skills
      subagents: agents/*.md
      commands: commands/**/*.md
      hooks: "{,hooks/}hooks.json"
    - tool: copilot
      folders: "{config}/{Code,Code - Insiders,VSCodium}/User{,/profiles/*}/prompts"
      evidence: reported
      sources: https://github.com/microsoft/vscode
      rules: "*.instructions.md"
      subagents: "*.{agent,chatmode}.md"
      commands: "*.prompt.md"
    - tool: copilot
      evidence: maker
      sources: https://github.com/microsoft/vscode
      lists:
        - key: chat.instructionsFilesLocations
          files: &editor-settings ["{config}/{Code,Code - Insiders,VSCodium}/User{,/profiles/*}/settings.json", .vscode/settings.json]
          below: "**/*.instructions.md"
        - {key: chat.promptFilesLocations, files: *editor-settings, role: commands, below: "*.prompt.md"}
        - {key: chat.agentFilesLocations, files: *editor-settings, role: subagents, below: "*.md"}
        - {key: chat.agentSkillsLocations, files: *editor-settings, role: skills}
        - {key: chat.hookFilesLocations, files: *editor-settings, role: hooks, below: "*.json"}
  plugins:
    folders: $user
    # Older versions keep everything in config.json.
    lists:
      - {files: "{config,settings}.json", entries: [installedPlugins/*, installed_plugins/*], label: [name, marketplace], path: cache_path}
      - files: "{config,settings}.json"
        entries: enabledPlugins/*
        # A plugin from a local marketplace is not copied.
        folders: ["installed-plugins/{marketplace}/{name}", "installed-plugins/_direct/{name}", "{source}"]
        marketplaces:
          settings.json: extraKnownMarketplaces/{marketplace}/source/path
          config.json: extraKnownMarketplaces/{marketplace}/source/path
    manifests: [plugin.json, .plugin/plugin.json, .github/plugin/plugin.json, .claude-plugin/plugin.json]
    folder_options: --plugin-dir
    sources: ["npm:@github/copilot", "https://docs.github.com/en/copilot/reference/cli-plugin-reference"]
  projects:
    - {paths: $user/session-state/*/workspace.yaml, fields: cwd}
    - {paths: "$user/{settings,config}.json", fields: trustedFolders/*, evidence: maker}
  app:
    name: GitHub Copilot for Xcode
    type: editor
    vendor: GitHub
    bundle_ids: com.github.CopilotForXcode
    sources: https://github.com/github/CopilotForXcode
  process:
    role: app
    commands: copilot-language-server
    npm: "@github/copilot-language-server"
    paths: [/github copilot for xcode.app/, /copilot.vim/, /copilot.lua/]
    confirmed: false
  editor_plugin:
    - category: coding-assistant
      ids: {vscode: [github.copilot, github.copilot-chat], jetbrains: com.github.copilot}
      bundled_as: {vscode: [copilot, copilot-chat], visual-studio: Copilot}
      has_shell: true
      off_switch: chat.disableAIFeatures
      sources: https://github.com/fleetdm/fleet/blob/main/orbit/pkg/table/ai_tools/internal/classify/kb.json
    - {category: chat, ids: {vim: CopilotChat.nvim}, sources: "https://github.com/rockerBOO/awesome-neovim"}
    - {category: agent-runtime, ids: {vim: copilot-agent.nvim}, sources: "https://github.com/rockerBOO/awesome-neovim"}
    - {category: coding-assistant, ids: {vim: [copilot.vim, copilot.lua, copilot-cmp]}, confirmed: false}
    - {category: coding-assistant, ids: {emacs: [copilot, copilot-chat]}, sources: "https://github.com/melpa/melpa/tree/master/recipes"}
    - {category: coding-assistant, ids: {sublime: LSP-copilot}, confirmed: false}
  editor_switch:
    - {keys: chat.tools.global.autoApprove, value: "true", finding: bypass_permissions, sources: "conda:code-server"}
    - {keys: [chat.tools.terminal.autoApprove, "/.*/"], value: "true", finding: bypass_permissions, in_workspaces: true, confirmed: false}
    - {keys: [chat.tools.terminal.autoApprove, "/.+/"], value: "true", finding: bypass_permissions, in_workspaces: true, confirmed: false}
    - {keys: [chat.tools.terminal.autoApprove, "/^.*$/"], value: "true", finding: bypass_permissions, in_workspaces: true, confirmed: false}
    - {keys: chat.tools.autoApprove, value: "true", finding: bypass_permissions, confirmed: false}
    - {keys: chat.permissions.default, value: autoApprove, finding: bypass_permissions, in_workspaces: true, confirmed: false}
    - {keys: chat.permissions.default, value: autopilot, finding: bypass_permissions, in_workspaces: true, confirmed: false}
  activity:
    sessions: $user/session-state/*/events.jsonl
    sources: https://github.com/perplexityai/numbat
    confirmed: false
  tool_cache: {client: copilot-cli, layout: files, paths: "{cache}/copilot/mcp-tools/*.json", confirmed: false}

copilot-xcode:
  mcp_client:
    client: copilot-xcode
    name: Copilot for Xcode
    runs_in: github-copilot
    user: macos:~/.config/github-copilot/xcode/mcp.json
    containers: [servers, mcpServers, .]
    installed: macos:{~,}/Applications/GitHub Copilot for Xcode.app
    evidence: maker
    sources: https://github.com/github/CopilotForXcode

copilot-jetbrains:
  mcp_client:
    client: copilot-jetbrains
    name: Copilot for JetBrains
    runs_in: [github-copilot, jetbrains]
    user: [~/.config/github-copilot/intellij/mcp.json, "windows:~/AppData/Local/github-copilot/intellij/mcp.json"]
    evidence: reported
    sources: https://github.com/invokable/laravel-boost-phpstorm-copilot
