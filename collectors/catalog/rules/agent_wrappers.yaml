# What it means when an agent's name stands among a program's arguments. Users write wrappers of their own, so a program
# that is not listed is taken to start the agent if one of the agent's long switches follows the name.
# These run a command on this host, after options that we do not know.
- role: starts
  programs: >-
    flock chronic ionice run-one runuser screen systemd-cat systemd-run systemd-inhibit tmux zellij xvfb-run aws-vault
    noglob nocorrect winpty rlwrap proxychains4 xargs eval watch nix-shell xterm konsole x-terminal-emulator
# These type it at the prompt, so it may end with the Enter key, written `\n` or `^M`.
- {role: types, programs: bindkey}
# These run it in a container, a virtual machine or another host.
- role: starts_elsewhere
  programs: >-
    ssh mosh autossh docker docker-compose podman nerdctl container sbx devcontainer devpod kubectl oc lxc incus lima
    limactl orb orbctl multipass vagrant
# These print, compare or remove what they are given.
- role: mentions
  programs: >-
    echo printf print write-host write-output log logger info warn error die : test [ [[ case contains string
    pkill killall complete compdef compadd man tldr which whereis whence type say rm
# These search for it. Their `-c` is not a shell's, even behind another program, as in `git grep -c`.
- {role: searches, programs: grep egrep fgrep pgrep zgrep rg}
