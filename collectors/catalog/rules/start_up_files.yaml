# In the order in which they are read.
#
# Roles:
#   script        a shell reads it, and the files that it sources
#   function      a function's body, which is read only when the function is called
#   environment   each `NAME=value` in it is exported
#   launchd       a job, which counts if it runs `launchctl setenv`
#   commands      a folder that may hold wrapper scripts, whether or not a start-up file adds it to PATH
#   not-followed  other people's large scripts, which set nothing of the user's
- {role: environment, paths: ["linux:/etc/environment", "linux:{/etc,~/.config}/environment.d/*.conf"], confirmed: false}
- {role: launchd, paths: "macos:~/Library/LaunchAgents/*.plist", confirmed: false}
- paths:
    - /etc/{profile,bashrc,bash.bashrc,zshenv,zprofile,zshrc,zsh/zshenv,zsh/zprofile,zsh/zshrc}
    - /etc/{profile.d/*.sh,fish/config.fish,fish/conf.d/*.fish}
    - ~/.{zshenv,profile}
    - ~/.{bash_profile,bash_login,zprofile,xprofile}
    - ~/.{bashrc,zshrc,zlogin,kshrc}
    - ~/.{bash_aliases,bashrc.d/*}
    # A machine-wide file often sets ZDOTDIR to this folder.
    - ~/.config/zsh/.{zshenv,zprofile,zshrc,zlogin}
    - ~/.oh-my-zsh/custom/*.zsh
    - ~/.bash_it/{custom/*.bash,aliases/custom.aliases.bash}
    - ~/.config/fish/{conf.d/*.fish,config.fish,functions/*.fish}
    - unix:~/.config/powershell/*profile.ps1
    - windows:~/{,OneDrive*/}Documents/{PowerShell,WindowsPowerShell}/*profile.ps1
  confirmed: false
- {under: XDG_CONFIG_HOME, paths: "fish/{conf.d/*.fish,config.fish,functions/*.fish}", confirmed: false}
- {under: ZDOTDIR, paths: [.zshenv, .zprofile, .zshrc, .zlogin], confirmed: false}
- {under: ZSH, paths: custom/*.zsh, confirmed: false}
- {under: ZSH_CUSTOM, paths: "*.zsh", confirmed: false}
- {role: function, under: fpath, paths: "*", confirmed: false}
- {role: commands, paths: ["~/{bin,.bin,.local/bin}", "unix:~/{.nix-profile,.local/state/nix/profile}/bin"], confirmed: false}
- {role: commands, paths: "/{usr/local,run/current-system/sw}/bin", confirmed: false}
- role: not-followed
  paths:
    - "**/nvm.sh"
    - "**/oh-my-zsh.sh"
    - "**/bash_it.sh"
    - "**/sdkman-init.sh"
    - "**/zinit.zsh"
    - "**/*.zsh-theme"
    - "**/*p10k*"
    - "**/*completion*"
    - "**/*completion*/**"
    - "**/*syntax-highlighting*"
    - "**/zsh-autosuggestions*"
    - "**/ble.sh"
    - "**/share/zsh/**"
    - "**/*.zwc"
  confirmed: false
