# Programs that run commands from a project's own file. We do not read those commands.
- {file: Makefile, programs: [make, gmake]}
- {file: justfile, programs: just}
- {file: Taskfile.yml, programs: task}
- {file: Rakefile, programs: rake}
- {file: package.json, programs: [npm, pnpm, yarn]}
