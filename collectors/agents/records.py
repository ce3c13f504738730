"""Turns a copy of an agent, its settings and its schedules into a row."""

from collections.abc import Iterator, Sequence
from functools import partial

from collectors.agents.access import own_access
from collectors.agents.schedules import ScheduledStart
from collectors.analysis.purl import package_url
from collectors.facts.carried_agents import unread_settings
from collectors.facts.packages import Package
from collectors.facts.packages.agent_installs import AgentInstall
from collectors.facts.packages.code import code_hash, real_program
from collectors.facts.permissions.configuration import Configuration
from collectors.facts.program_files import is_compiled, signing_id
from collectors.facts.scope import Scope
from collectors.facts.settings.autonomy import JudgedAutonomy, autonomy_of, highest
from collectors.facts.settings.switches import Switch
from collectors.host.files import Files
from collectors.model import Finding, PackageRoot, Record, Severity

MAX_SCHEDULES_SHOWN = 20
AUTONOMY_FLAGS = {"full": "bypass_permissions", "edits": "auto_accept_edits"}


class AgentRecord(Record, kw_only=True):
    """Adds to the record of a copy of an agent what is needed to judge its processes."""

    install: AgentInstall
    autonomy: JudgedAutonomy
    forbids_full: bool
    scheduled_users: frozenset[str] = frozenset()
    """Machine-wide: the users for whom the machine's own jobs start it."""


def agent_record(
    scope: Scope, install: AgentInstall, configuration: Configuration, schedules: Sequence[ScheduledStart]
) -> AgentRecord:
    files, agent, findings = scope.files, install.agent, configuration.findings
    scheduled = switched(configuration, [switch for schedule in schedules for switch in schedule.effects])
    allows_all = any((each.name, each.severity) == ("blanket_allow_rule", "high") for each in findings)
    runtime, program = _runtime(files, install), real_program(scope, install)
    code = code_hash(scope, install, program)
    ecosystem, name, version, folder = install.package or Package("", "")
    return AgentRecord(
        key=install.key,
        name=agent.name or agent.product,
        identifier=agent.commands[0],
        product=agent.product,
        category=agent.category,
        source=install.source,
        path=install.path,
        version=install.version,
        purl=_purl(install),
        running=False,
        pid=0,
        evidence=(*install.evidence, *(["scheduled"] if schedules else [])),
        detail={
            "kind": "catalog",
            "runtime": runtime,
            "signing_id": signing_id(scope, program),
            "binary": agent.commands[0],
            "binary_path": files.native(install.launcher or install.program),
            "manager": install.manager,
            "autonomy": scheduled.autonomy if agent.category != "browser-automation" else None,
            "permission_mode": configuration.mode,
            "unread_settings": unread_settings(scope, findings),
            "allows_every_command": allows_all or None,
            "api_endpoints": configuration.endpoints,
            "credential_files": configuration.credential_files,
            "scheduled": [_described(files, schedule) for schedule in schedules[:MAX_SCHEDULES_SHOWN]],
            **configuration.account,
        },
        findings=(*findings, *(each for schedule in schedules for each in _schedule_findings(schedule))),
        artifact=files.artifact(program),
        approves=(agent.product, install.version, configuration.autonomy, *filter(None, [code])),
        # A Python command is a few lines that name its own environment, so its hash differs from user to user.
        approves_artifact=runtime != "python" or program != install.program,
        package_roots=(PackageRoot(ecosystem, name, version, folder, program=program),),
        access=own_access(scope, agent, scheduled.autonomies),
        install=install,
        autonomy=scheduled.autonomy,
        forbids_full=configuration.forbids_full,
    )


def with_switches(autonomy: JudgedAutonomy, switches: Sequence[Switch], forbids_full: bool) -> JudgedAutonomy:
    effects = {effect for switch in switches for effect in switch.effects if not (forbids_full and effect == "full")}
    return highest((autonomy, autonomy_of(effects), "unknown" if "unknown" in effects else "asks"))


def switched(configuration: Configuration, switches: Sequence[Switch]) -> Configuration:
    """Returns it with the autonomy, overall and in each project, that holds once the switches count."""
    raised = partial(with_switches, switches=switches, forbids_full=configuration.forbids_full)
    autonomies = {project: raised(each) for project, each in configuration.autonomies.items()}
    return configuration._replace(autonomy=raised(configuration.autonomy), autonomies=autonomies)


def _runtime(files: Files, install: AgentInstall) -> str:
    """Only a script is `node`: several npm packages hold a compiled program."""
    runtime, ecosystem = install.agent.runtime, install.package and install.package.ecosystem
    if runtime == "python" and ecosystem == "pypi":
        return runtime
    if is_compiled(files, install.program):
        return runtime if runtime in ("rust", "go") else "native"
    return "node" if ecosystem == "npm" else runtime


def _purl(install: AgentInstall) -> str:
    """A native build has the versions of the maker's package, which is what advisories name."""
    agent = install.agent
    named = [("npm", name) for name in agent.npm] + [("pypi", name) for name in agent.pypi]
    package = install.package[:2] if install.package else next(iter(named), None)
    return package_url(*package, install.version) if package else ""


def _described(files: Files, schedule: ScheduledStart) -> dict[str, str]:
    described = {
        "scheduler": schedule.scheduler,
        "path": files.native(schedule.path),
        "when": schedule.when,
        "user": schedule.user,
        "switches": _switches(schedule),
    }
    return {key: value for key, value in described.items() if value}


def _schedule_findings(schedule: ScheduledStart) -> Iterator[Finding]:
    when = f" ({schedule.when})" if schedule.when else ""
    switches = f" with {_switches(schedule)}" if schedule.switches else ""
    severity: Severity = "high" if any(switch.skips for switch in schedule.effects) else "medium"
    evidence = f"{schedule.scheduler} starts it{when}{switches}"
    yield Finding("scheduled_agent", evidence, schedule.path, schedule.line, severity)
    yield from schedule.exposures
    effects = [effect for switch in schedule.effects if switch.skips for effect in switch.effects]
    if flag := AUTONOMY_FLAGS.get(autonomy_of(effects)):
        yield Finding(flag, evidence, schedule.path, schedule.line)
    if "no-sandbox" in effects:
        yield Finding("sandbox_disabled", evidence, schedule.path, schedule.line)


def _switches(schedule: ScheduledStart) -> str:
    """Those that the catalog knows are shown with their values."""
    known = {switch.text.partition(" ")[0]: switch.text for switch in schedule.effects}
    return " ".join(known.get(name, name) for name in schedule.switches)
