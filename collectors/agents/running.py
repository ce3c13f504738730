"""Adds what the processes say: which copies run, with which switches, and the agents that only a process shows."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from collectors.agents.home_made import HomeMadeRecord, candidate
from collectors.agents.installed import Rows, agents_among
from collectors.agents.processes import AgentProcess, AgentProcesses
from collectors.agents.records import AgentRecord, with_switches
from collectors.analysis.invocation import interpreter_of
from collectors.catalog.agent_settings import settings_of
from collectors.facts.agent_signs import imported_frameworks, script_of
from collectors.facts.config_folders import profile_of
from collectors.facts.permissions.exposure import endpoints_in, shown_url
from collectors.facts.scope import Scope
from collectors.facts.settings.switches import (
    Switch,
    runtime_layer,
    settings_file,
    switches_from_environment,
    switches_from_profile,
    switches_in,
)
from collectors.host.processes import Process
from collectors.model import Contribution, DetailValue, Finding, Found, Record


class RuntimeUse(NamedTuple):
    """Holds how one user runs one copy, over all their processes of it."""

    switches: tuple[Switch, ...]
    endpoints: tuple[str, ...]
    findings: tuple[Finding, ...]


def observe(scope: Scope, found: Sequence[Found]) -> Iterator[Found]:
    if not scope.own_processes and not (scope.is_machine and found):
        yield from found
        return
    own = agents_among(found)
    known = {each.install.key: each.install for each in (*own, *agents_among(scope.machine_records))}
    runs = AgentProcesses(scope, [install for install in known.values() if install.root])
    for record in own:
        if not scope.is_machine:
            yield _with_runs(scope, record, runs.by_copy.pop(record.install.key, []))
        elif anyones := runs.by_copy.get(record.install.key):
            # How a user runs it goes on a row of their own.
            yield _running(record, anyones[0].process)
        else:
            yield record
    for key, of_copy in runs.by_copy.items():
        with scope.guard(of_copy[0].install.path):
            yield from _seen_only_running(scope, of_copy, is_shared=key in known)
    yield from (each for each in found if isinstance(each, Contribution))
    yield from _home_made(scope, [record for record in found if isinstance(record, Record)], runs.others)


def _with_runs(scope: Scope, record: AgentRecord, runs: Sequence[AgentProcess]) -> Record:
    if not runs:
        return record
    use = _runtime_use(scope, runs)
    profiles = {control.profile for run in runs for control in run.browsers if control.profile}
    detail: dict[str, DetailValue] = {"runtime_api_endpoints": use.endpoints}
    detail["browser_profiles"] = sorted(map(scope.files.native, profiles))
    autonomy = with_switches(record.autonomy, use.switches, record.forbids_full)
    if autonomy != record.autonomy:
        detail |= {"autonomy": autonomy, "configured_autonomy": record.autonomy}
    running = _running(record, runs[0].process)
    return replace(running, detail={**record.detail, **detail}, findings=record.findings + use.findings)


def _seen_only_running(scope: Scope, runs: Sequence[AgentProcess], is_shared: bool) -> Iterator[Record]:
    """Yields a copy that lies nowhere we look, or a machine-wide one that this user runs riskily."""
    for uid in sorted({run.process.uid for run in runs if run.is_own}):
        theirs = [run for run in runs if run.process.uid == uid]
        if is_shared and not _runtime_use(scope, theirs).findings:
            continue
        record = Rows(scope, with_projects=False).record(theirs[0].install)
        record.detail = {**record.detail, "source_type": "process", "container": theirs[0].process.in_container or None}
        if scope.is_machine:
            record.key, record.owner = f"{uid}:{record.key}", scope.account_of(uid)
        yield _with_runs(scope, record, theirs)


def _runtime_use(scope: Scope, runs: Sequence[AgentProcess]) -> RuntimeUse:
    files, switches = scope.files, list[Switch]()
    endpoints: set[str] = set()
    for process, identity, *_ in runs:
        if spec := settings_of(scope.catalog, identity.product):
            variables = process.environment([*spec.variables, *spec.json_variables])
            written = "" if process.in_container else settings_file(spec, identity.arguments)
            named = files.document(files.absolute(written, process.cwd), "json").value if written else None
            switches += switches_in(spec, identity.arguments, named)
            if interpreter_of(process.exe) and len(process.argv) == 1:
                switches.append(Switch("a title in place of its command line", ("unknown",)))
            switches += switches_from_environment(spec, variables)
            if spec.profiles:
                base = profile_of(files, scope.catalog, spec.product, process)
                switches += switches_from_profile(scope, spec, identity.arguments, base)
            endpoints.update(map(shown_url, endpoints_in(spec, [runtime_layer(variables)])))
    findings = [Finding("skip_permissions_runtime", f"runs with {each.text}") for each in switches if each.skips]
    driven = (control.switches[0] for run in runs for control in run.browsers)
    findings += [Finding("browser_remote_control", f"drives a browser that runs with {switch}") for switch in driven]
    return RuntimeUse(tuple(switches), tuple(sorted(endpoints)), tuple(sorted(set(findings))))


def _home_made(scope: Scope, records: Sequence[Record], processes: Sequence[Process]) -> Iterator[Record]:
    scripts = {
        script.real: (process, script) for process in reversed(processes) if (script := script_of(scope, process))
    }
    claimed = set()
    for record in records:
        if isinstance(record, HomeMadeRecord):
            inside = [path for path in scripts if record.runs(path)]
            claimed.update(inside)
            first = min((scripts[path][0] for path in inside), key=attrgetter("pid"), default=None)
            yield _running(record, first) if first else record
    for path in sorted(scripts.keys() - claimed):
        process, script = scripts[path]
        if labels := imported_frameworks(scope, script):
            runtime = "python" if interpreter_of(process.exe) == "python" else "node"
            record = candidate(script.name, script.path, runtime, labels, ["running"])
            record.running, record.pid, record.artifact = True, process.pid, scope.files.artifact(script)
            record.detail = {**record.detail, "source_type": "process"}
            record.owner = scope.account_of(process.uid) if scope.is_machine else None
            yield record


def _running(record: Record, process: Process) -> Record:
    return replace(record, running=True, pid=process.pid, evidence=(*record.evidence, "running"))
