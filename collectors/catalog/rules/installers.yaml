# Well-known makers' install scripts. A skill's script that runs one is a low finding, and no `dangerous_hook`.
# Each of `urls` is a host, or a host and the start of a path, that only the maker can publish at. Only HTTPS counts.
- {name: Homebrew, urls: [raw.githubusercontent.com/Homebrew/install]}
- {name: Rust, urls: [sh.rustup.rs, win.rustup.rs, static.rust-lang.org]}
- {name: Astral, urls: [astral.sh, github.com/astral-sh]}
- {name: Python, urls: [bootstrap.pypa.io, www.python.org/ftp, install.python-poetry.org, pyenv.run, pixi.sh]}
- {name: Conda, urls: [repo.anaconda.com, github.com/conda-forge/miniforge, micro.mamba.pm]}
- name: Node.js
  urls: [nodejs.org/dist, deb.nodesource.com, rpm.nodesource.com, raw.githubusercontent.com/nvm-sh/nvm, fnm.vercel.app,
    get.volta.sh, get.pnpm.io]
- {name: Bun, urls: [bun.sh, bun.com]}
- {name: Deno, urls: [deno.land/install.sh, deno.land/install.ps1, deno.land/x/install]}
- {name: rclone, urls: [rclone.org/install.sh]}
- {name: Trivy, urls: [raw.githubusercontent.com/aquasecurity/trivy]}
- {name: Docker, urls: [get.docker.com]}
- {name: Kubernetes, urls: [dl.k8s.io, raw.githubusercontent.com/helm/helm, get.helm.sh, get.k3s.io]}
- {name: Microsoft, urls: [aka.ms/InstallAzureCLIDeb, aka.ms/install-azd.sh, aka.ms/install-azd.ps1, dot.net/v1,
    aka.ms/dotnet-install.sh, aka.ms/install-powershell.sh, aka.ms/install-powershell.ps1]}
- {name: Google, urls: [sdk.cloud.google.com, dl.google.com, firebase.tools, antigravity.google]}
- {name: Amazon, urls: [awscli.amazonaws.com]}
- {name: Huawei Cloud, urls: [mirrors.huaweicloud.com, hwcloudcli.obs.cn-north-4.myhuaweicloud.com]}
- {name: GitHub, urls: [cli.github.com, gh.io/copilot-install]}
- {name: Anthropic, urls: [claude.ai/install.sh, claude.ai/install.ps1, claude.ai/install.cmd]}
- {name: Cursor, urls: [cursor.com/install]}
- {name: opencode, urls: [opencode.ai/install]}
- {name: Ollama, urls: [ollama.com/install.sh, ollama.com/install.ps1, ollama.ai/install.sh]}
- {name: Hugging Face, urls: [hf.co/cli]}
- {name: Chocolatey, urls: [community.chocolatey.org/install.ps1, chocolatey.org/install.ps1]}
- {name: Scoop, urls: [get.scoop.sh]}
- {name: Nix, urls: [nixos.org/nix/install, install.determinate.systems]}
- {name: mise, urls: [mise.run, mise.jdx.dev]}
- {name: just, urls: [just.systems/install.sh]}
- {name: SDKMAN, urls: [get.sdkman.io]}
- {name: Composer, urls: [getcomposer.org]}
- {name: Nextflow, urls: [get.nextflow.io]}
- {name: Foundry, urls: [foundry.paradigm.xyz]}
- {name: Tailscale, urls: [tailscale.com/install.sh]}
- {name: Fly.io, urls: [fly.io/install.sh]}
- {name: Pulumi, urls: [get.pulumi.com]}
- {name: Sentry, urls: [sentry.io/get-cli, cli.sentry.dev]}
- {name: Starship, urls: [starship.rs/install.sh]}
- {name: Oh My Zsh, urls: [raw.githubusercontent.com/ohmyzsh/ohmyzsh, install.ohmyz.sh]}
