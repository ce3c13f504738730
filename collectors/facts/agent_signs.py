"""What the disk adds about a process or command that its name leaves open. Agents and sockets both ask."""

import re

from collectors.analysis.invocation import invocation, npm_packages
from collectors.analysis.process_identity import Identity, identify
from collectors.catalog.agents import Agent, agents
from collectors.catalog.frameworks import framework_labels
from collectors.catalog.locations import home_paths
from collectors.facts.packages.imports import INSTALLED
from collectors.facts.packages.start_scripts import module_files
from collectors.facts.scope import Scope
from collectors.host.processes import Process
from collectors.host.resolver import Entry

SCRIPT_BYTES = 64 * 1024
_PYTHON_IMPORT = re.compile(r"^[ \t]*+(?:from|import)[ \t]++(\w++)(\.\w++)?", re.MULTILINE)
_NODE_IMPORT = re.compile(r"""\b(?:from|import|require)[ (]{1,3}["']((?:@[\w.-]{1,100}+/)?[\w.-]{1,100}+)""")


def has_settings(scope: Scope, agent: Agent) -> bool:
    """Tells whether the user has the agent's settings; machine-wide, whether any user has. Nothing is opened."""
    if not scope.is_machine:
        return bool(scope.entries(*agent.traces))
    files, names = scope.system_files, home_paths(agent.traces, scope.system)
    looked_up = [files.resolver.resolve(f"{home.path}/{name}") for home in scope.homes for name in names]
    # A home that is out of reach is its own scope's problem, and not this one's.
    files.log.seen.update(looked_up)
    return any(entry.exists for entry in looked_up)


def confirmed_identity(scope: Scope, process: Process) -> Identity | None:
    """Works like `identify`, but a short name needs the agent's package or its settings behind it."""
    identity = identify(scope.catalog, process)
    if not identity or identity.certain:
        return identity
    program = program_of(scope, process, identity.program)
    packages = npm_packages(program.real) if program else []
    command = identity.program.rpartition("/")[2].lower().removesuffix(".exe")
    namesakes = [agent for agent in agents(scope.catalog).values() if command in agent.commands]
    for agent in namesakes or [agents(scope.catalog)[identity.product]]:
        is_packaged = not set(packages).isdisjoint(agent.npm)
        if is_packaged or (not packages and "/go/bin/" not in process.exe and has_settings(scope, agent)):
            return identity._replace(product=agent.product, certain=True)
    return None


def program_of(scope: Scope, process: Process, written: str) -> Entry | None:
    """Returns the file that a process names. One that is out of this scope's reach is no gap in coverage."""
    if process.in_container or not written:
        return None
    path = scope.files.absolute(written) or scope.files.absolute(written, process.cwd)
    entry = scope.files.resolver.resolve(path) if path else None
    return entry if entry and entry.is_file else None


def script_of(scope: Scope, process: Process) -> Entry | None:
    """Returns the script that Python or Node.js runs."""
    started = invocation(process.exe, process.argv)
    if started.interpreter not in ("python", "node", "nodejs", "bun", "deno", "tsx"):
        return None
    written = started.program
    if started.module:
        path = started.module.replace(".", "/")
        names = (name for top in ("", "src/") for name in module_files(top + path, "__main__"))
        written = next((name for name in names if program_of(scope, process, name)), "")
    return program_of(scope, process, written)


def imported_frameworks(scope: Scope, script: Entry) -> list[str]:
    """Returns nothing for an installed package's script, which is not its user's own work."""
    if INSTALLED.search(script.real):
        return []
    labels = framework_labels(scope.catalog)
    text = scope.files.head(script, SCRIPT_BYTES).decode(errors="replace")
    found = {labels.modules.get(top) or labels.modules.get(top + inner) for top, inner in _PYTHON_IMPORT.findall(text)}
    if not script.name.endswith(".py"):
        found |= {labels.npm.get(package) for package in _NODE_IMPORT.findall(text)}
    return sorted(filter(None, found))
