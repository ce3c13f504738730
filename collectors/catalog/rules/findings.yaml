# Every finding that a collector may raise. A finding with `flag: true` also appears in `risk_flags`.
# No flag's name may contain another's, since queries test them with LIKE.
- name: remote_fetch_exec
  flag: true
  severity: low
  layer: security
  meaning: The launch downloads code and runs it, or a step of the text does so in disguise.
  advice: Install a reviewed copy and launch that instead.
- name: unpinned_dependency
  flag: true
  severity: medium
  layer: security
  meaning: The downloaded code has no exact version, commit or image digest.
  advice: Pin an exact version, commit or digest.
- name: mcp_shell_exec
  flag: true
  severity: medium
  layer: security
  meaning: The server is known to run commands.
  advice: Keep it only where it is needed, and have the client ask before each call.
- name: mcp_fs_write
  flag: true
  severity: low
  layer: security
  meaning: The server is known to write files.
  advice: Limit it to the folders that it needs.
- name: mcp_auto_approve
  flag: true
  severity: medium
  layer: security
  meaning: The server's tools run without asking.
  advice: Remove the automatic approval, or keep it for tools that only read.
- name: lethal_trifecta
  flag: true
  severity: high
  layer: security
  meaning: The server holds private data, and in one client and project it, a source of strangers' text and a way to send data out all run with no prompt.
  advice: Have the client ask before it uses one of the three.
- name: plaintext_secret
  flag: true
  severity: medium
  layer: security
  meaning: A credential's value is in the entry or file.
  advice: Rotate the credential, and refer to it through an environment variable or a secret store.
- name: world_readable_config
  flag: true
  severity: high
  layer: security
  meaning: The file holds a credential and everyone may read it.
  advice: Rotate the credential, and let only the file's owner read it.
- name: cleartext_endpoint
  flag: true
  severity: high
  layer: security
  meaning: The endpoint is http:// or ws:// and not on loopback.
  advice: Use https:// or wss://.
- name: bypass_permissions
  flag: true
  severity: high
  layer: security
  meaning: Settings, a rule, an alias, a wrapper script or a scheduled job make the agent run commands without asking.
  advice: Turn the prompts back on, or run the agent in a disposable sandbox.
- name: auto_accept_edits
  flag: true
  severity: medium
  layer: security
  meaning: Settings make the agent edit files without asking.
  advice: Have the agent ask before edits, at least in projects that you do not trust.
- name: sandbox_disabled
  flag: true
  severity: high
  layer: security
  meaning: Settings turn off a sandbox that is on by default.
  advice: Turn the sandbox back on.
- name: skip_permissions_runtime
  flag: true
  severity: high
  layer: security
  meaning: A process of the agent runs with a switch that skips its prompts.
  advice: Restart the agent without the switch, or run it in a disposable sandbox.
- name: redirected_api
  flag: true
  severity: high
  layer: privacy
  meaning: A project's settings send the agent's API traffic to another host.
  advice: Check who runs that host, and remove the setting if it is not yours.
- name: injection_markers
  flag: true
  severity: high
  layer: security
  meaning: The text tells the agent to drop its instructions, hide an action or send secrets away.
  advice: Read the passage, remove it, and find out where the file came from.
- name: hidden_unicode
  flag: true
  severity: high
  layer: security
  meaning: The text has invisible or direction-changing characters with no job in it.
  advice: Remove the characters, and find out where the file came from.
- name: dangerous_hook
  flag: true
  severity: high
  layer: security
  meaning: A hook, an inline command, or the script of a hook or skill downloads and runs code, or sends secrets away.
  advice: Remove the command, or replace it with a reviewed local script.
- name: world_writable
  flag: true
  severity: high
  layer: security
  meaning: Everyone may write the file.
  advice: Let only its owner write it, and review what it says now.
- name: broad_host_permissions
  flag: true
  severity: medium
  layer: privacy
  meaning: The extension has effective access to all sites.
  advice: Limit its site access to the sites that it needs, or to clicks.
- name: sideloaded_unverified
  flag: true
  severity: medium
  layer: trust
  meaning: The extension did not come from a store, or the browser no longer vouches for it.
  advice: Confirm where it came from, or install the store's copy.
- name: exposed_listener
  flag: true
  severity: high
  layer: security
  meaning: An AI service listens beyond loopback.
  advice: Bind it to 127.0.0.1, or put authentication in front of it.
- name: browser_remote_control
  flag: true
  severity: medium
  layer: security
  meaning: A browser has a debugging port open, or an AI tool drives it.
  advice: Give automation a separate profile with no sign-ins, and close the port when done.
- name: known_vulnerable
  flag: true
  severity: high
  layer: security
  meaning: An advisory names this version or hash as vulnerable.
  advice: Upgrade to a fixed version.
- name: known_malicious
  flag: true
  severity: critical
  layer: trust
  meaning: An advisory names this item, or a package that it depends on, as malicious.
  advice: Remove it, and rotate the credentials that it could reach.
- name: lookalike_package
  flag: true
  severity: medium
  layer: trust
  meaning: The package's name is one slip away from that of a known AI package, and is not itself known.
  advice: Check the spelling against the maker's own page. If it is wrong, remove the package and treat it as malicious.
- name: vulnerable_dependency
  severity: medium
  layer: security
  meaning: An advisory names a flaw in a package that this tool depends on.
  advice: Upgrade or reinstall the tool. The table ai_tools_packages lists every such package.
- name: unknown_version
  severity: low
  layer: security
  meaning: Advisories name some versions of this item, and its own version is unknown.
  advice: Pin or look up the version, and compare it with the advisory.
- name: remote_code
  severity: medium
  layer: security
  meaning: The extension loads code from another machine, which can change after any review.
  advice: Find out who controls that host, and prefer a version that ships all its code.
- name: obfuscated_code
  severity: low
  layer: trust
  meaning: A script is written to hide what it does. Minified code does not count.
  advice: Ask the publisher for the source, or review the script before approving the extension.
- name: dynamic_code
  severity: low
  layer: security
  meaning: A script runs text as code.
  advice: Check that the text cannot come from a page, a model or the network.
- name: encoded_data
  severity: low
  layer: trust
  meaning: A script holds a large block of encoded data that is no image, font or source map.
  advice: Decode it and check that it is not code.
- name: remote_hosts
  severity: low
  layer: privacy
  meaning: The code names these hosts. That does not show that it connects to them.
  advice: Check that each host belongs to the publisher or to a service that you have approved.
- name: autonomous_by_default
  severity: low
  layer: security
  meaning: The agent acts without asking, and no setting says otherwise.
  advice: Set it to ask, or run it in a disposable sandbox.
- name: blanket_allow_rule
  raises: bypass_permissions
  severity: medium
  layer: security
  meaning: A rule or hook lets the agent run every command (high) or make every edit without asking.
  advice: Allow named commands and folders instead.
- name: unread_settings
  severity: medium
  layer: security
  meaning: A settings file of the agent could not be read whole, so its autonomy is unknown and no policy allows it.
  advice: Repair or remove the file. `ai_tools_coverage` says what is wrong with it.
- name: unknown_autonomy
  severity: low
  layer: security
  meaning: A program or a path that we cannot know decides whether the agent asks.
  advice: Read what the evidence names, and see what it allows.
- name: model_approves
  severity: low
  layer: security
  meaning: A model approves the agent's actions in the user's place.
  advice: Decide whether that review is enough for what this user can reach.
- name: ignored_project_setting
  severity: medium
  layer: trust
  meaning: A project asks the agent to skip its prompts, and this version ignores that.
  advice: Remove the setting and find out who added it. Older versions obey it.
- name: custom_api_endpoint
  severity: low
  layer: privacy
  meaning: The user's or the machine's settings or variables send the agent's API traffic to a host that is not its maker's.
  advice: Check that the host is an approved gateway or provider.
- name: personal_account
  severity: medium
  layer: privacy
  meaning: The agent is signed in to an account outside the settings' `account_domains` and `organization_ids`.
  advice: Have the user sign in with their company account, so that its data terms and settings apply.
- name: sample_settings
  severity: low
  layer: security
  meaning: A fixture, template or example that no tool has opened holds risky settings for the agent.
  advice: Read the settings before you start the agent in that folder or copy them.
- name: exposed_credential_file
  raises: world_readable_config
  severity: high
  layer: security
  meaning: Everyone may read a file in which the agent keeps credentials. The file was not opened.
  advice: Let only its owner read it, and sign in again.
- name: container_reaches_host
  severity: medium
  layer: security
  meaning: A dev container with AI tools is privileged, or mounts a socket, the home or a folder of credentials.
  advice: Remove the mount or the privilege, or treat the agents inside as if they ran on the host.
- name: scheduled_agent
  severity: medium
  layer: security
  meaning: A scheduler starts the agent with nobody watching. High when its switches skip prompts or the sandbox.
  advice: Confirm that the job is wanted, and give it an account and a sandbox of its own.
- name: unauthenticated_listener
  severity: medium
  layer: security
  meaning: The server was started without its token, so whoever can reach the port can use it. High beyond loopback.
  advice: Start it with a token.
- name: unconfirmed_advisory
  severity: low
  layer: trust
  meaning: In a fleet's logs, the host's own advisories named this item, and those in use here do not.
  advice: Update ai-tools and give it the same advisory files as the hosts.
- name: hook_fetches_package
  severity: low
  layer: trust
  meaning: A hook or inline command downloads a package that has no exact version.
  advice: Pin the version, or install a reviewed copy and run that.
- name: script_runs_installer
  severity: low
  layer: trust
  meaning: A skill's script downloads and runs a well-known maker's installer.
  advice: Install the tool through your own channel, so that the script has no need to.
- name: disguised_installer
  raises: remote_fetch_exec
  severity: high
  layer: security
  meaning: The text has a command that runs a download, hidden in Base64 or taken from a bare IP address.
  advice: Do not follow the step. Remove the file, and check whether the command has run on this host.
- name: broad_content_scripts
  severity: medium
  layer: security
  meaning: The browser extension's scripts run in every site's pages.
  advice: Limit its site access to the sites that it needs, or to a click.
- name: script_injection
  severity: medium
  layer: security
  meaning: The browser extension may inject scripts into any site.
  advice: Limit its site access to the sites that it needs, or to a click.
- name: native_messaging
  severity: medium
  layer: security
  meaning: The browser extension may talk to programs outside the browser.
  advice: Check which native-messaging hosts admit it, and what they can do.
- name: debugger_access
  severity: medium
  layer: security
  meaning: The browser extension may control tabs through the debugger, whatever its site access.
  advice: Use it in a separate profile with no sign-ins that matter.
- name: proxy_control
  severity: medium
  layer: security
  meaning: The browser extension may route the browser's traffic.
  advice: Keep it only if routing traffic is its purpose.
- name: manages_extensions
  severity: medium
  layer: security
  meaning: The browser extension may list and switch off other extensions.
  advice: Keep it only if managing extensions is its purpose.
- name: request_rules
  severity: low
  layer: security
  meaning: The browser extension may block requests or change their headers.
  advice: Check that its rules remove no security headers.
- name: open_messaging
  severity: low
  layer: security
  meaning: Any site or any other extension may send the browser extension messages.
  advice: Ask its maker to name the senders in externally_connectable.
- name: page_override
  severity: low
  layer: security
  meaning: The browser extension replaces the new tab, history or bookmarks page.
  advice: Confirm that its user wanted that.
- name: cookie_access
  severity: medium
  layer: privacy
  meaning: The browser extension may read every site's cookies, sign-ins among them.
  advice: Limit its site access, or use it in a separate profile.
- name: request_monitoring
  severity: medium
  layer: privacy
  meaning: The browser extension may watch requests to the sites that it can reach.
  advice: Limit its site access to the sites that it needs.
- name: privacy_settings
  severity: medium
  layer: privacy
  meaning: The browser extension may change the browser's privacy settings.
  advice: Keep it only if that is its purpose.
- name: search_override
  severity: medium
  layer: privacy
  meaning: The browser extension replaces the search engine, home page or start pages.
  advice: Check who receives the searches.
- name: blocklisted
  raises: sideloaded_unverified
  severity: high
  layer: trust
  meaning: The browser's own blocklist names the extension. Medium if it is off for another reason and not called malware.
  advice: Remove it.
- name: failed_verification
  raises: sideloaded_unverified
  severity: high
  layer: trust
  meaning: The browser found the extension's files changed, or could not verify where it came from.
  advice: Remove it, and find out what changed it.
- name: external_install
  severity: medium
  layer: trust
  meaning: Another program, not the user, added this store extension.
  advice: Find out which program added it.
- name: policy_install
  severity: low
  layer: trust
  meaning: A browser policy installed the extension.
  advice: Confirm that the policy is yours.
- name: manifest_v2
  severity: low
  layer: trust
  meaning: The Chromium extension uses Manifest V2, which allows remote code and is no longer supported.
  advice: Move to a Manifest V3 version.
- name: unrelated_powers
  severity: medium
  layer: trust
  meaning: The browser extension describes a cosmetic purpose, yet may read cookies, history, the clipboard or traffic.
  advice: Review why it needs those permissions.
