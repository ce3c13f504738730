"""Finds the agents that cron, systemd, launchd or Task Scheduler start, directly or through one script."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from collectors.agents import job_files
from collectors.agents.job_files import ScheduledJob
from collectors.analysis.agent_commands import WORD, agent_of, agent_words, launches_in
from collectors.analysis.launch import Launch
from collectors.analysis.secrets import inspect_value, is_credential
from collectors.analysis.shell import split_commands
from collectors.analysis.switches import switch_names
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.agent_settings import settings_of
from collectors.catalog.locations import expand
from collectors.catalog.places import Place, job_places
from collectors.facts.credentials import secret_findings, with_exposure
from collectors.facts.packages import Package
from collectors.facts.packages.start_scripts import SHELL_SCRIPTS
from collectors.facts.permissions.exposure import has_credential
from collectors.facts.program_files import is_shell_script
from collectors.facts.scope import Scope
from collectors.facts.settings.switches import Switch, switches_from_environment, switches_in
from collectors.formats.text import decode
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.model import SYSTEMS, Finding, System

MAX_BYTES = 1 << 20
MAX_NESTING = 3
MAX_STARTS_IN_SCRIPT = 20
SYSTEM_FOLDERS = ("/usr/bin/", "/usr/sbin/", "/usr/lib", "/bin/", "/sbin/", "/lib", "/System/", "C:/Windows/")


class ScheduledStart(NamedTuple):
    """Describes one start of an agent by a scheduler.

    It holds nothing of the command line but the program and switches.
    """

    product: str
    scheduler: str
    path: str
    line: int
    when: str
    user: str
    program: str
    """Our form of its path, or empty for a bare command or a package."""
    package: Package | None
    """What a launcher such as npx fetches."""
    switches: tuple[str, ...]
    effects: tuple[Switch, ...]
    exposures: tuple[Finding, ...] = ()
    """About the credentials in its job."""


def own_schedules(scope: Scope) -> list[ScheduledStart]:
    """Reads the user's crontab and the job files in their home."""
    reader = _JobReader(scope)
    found = [each for entry, place, _ in scope.find(job_places(scope.catalog)) for each in reader.read(entry, place)]
    if scope.system != "windows" and scope.account.name and "/" not in scope.account.name:
        for folder in _spools(scope.catalog)[scope.system]:
            entry = scope.system_files.resolver.resolve(f"{folder}/{scope.account.name}")
            # An unprivileged scan cannot enter the spool, which the machine-wide scope reports once.
            scope.files.log.seen.add(entry)
            if entry.is_file:
                jobs = job_files.crontab_jobs(_text(scope.system_files, entry), names_user=False)
                found += reader.starts(jobs, "cron", entry.path)
    return found


def system_schedules(scope: Scope) -> list[ScheduledStart]:
    """Reads the machine's job files, for all users."""
    reader = _JobReader(scope)
    matches = scope.find_machine_wide(job_places(scope.catalog))
    return [each for entry, place, _ in matches for each in reader.read(entry, place)]


class _JobReader:
    def __init__(self, scope: Scope) -> None:
        self._scope, self._files = scope, scope.files
        self._scripts: dict[str, list[Launch]] = {}

    def read(self, entry: Entry, place: Place) -> list[ScheduledStart]:
        with self._scope.guard(entry.path):
            if place.role == "task":
                return [each for task in self._tasks(entry) for each in self._read_file(task, place)]
            if place.role == "crontab":
                self._scope.system_files.names(entry.path)
            # systemd masks a unit with a link to /dev/null.
            elif entry.is_file and not entry.real.startswith(SYSTEM_FOLDERS):
                return self._read_file(entry, place)
        return []

    def starts(self, jobs: Iterable[ScheduledJob], scheduler: str, path: str) -> list[ScheduledStart]:
        found: list[ScheduledStart] = []
        for job in self._files.capped(jobs, path):
            if launches := list(self._launches(job.commands, follow_scripts=True)):
                self._files.reading.heartbeat()
                exposures = with_exposure(self._files, _job_findings(job, path))
                found += [self._start(each, job, scheduler, path)._replace(exposures=exposures) for each in launches]
        return list(dict.fromkeys(found))

    def _read_file(self, entry: Entry, place: Place) -> list[ScheduledStart]:
        # Only root may read some of these, and only root can have written them.
        is_users = bool(self._scope.home) and paths.is_within(entry.path, self._scope.home)
        files = self._files if is_users or entry.is_link else self._scope.system_files
        found = self.starts(self._jobs(files, files.entry(entry.path) or entry, place), place.name, entry.path)
        if found and place.role == "systemd":
            when = job_files.timer_schedule(files.document(f"{entry.path.removesuffix('.service')}.timer", "ini"))
            return [start._replace(when=when) for start in found]
        return found

    def _jobs(self, files: Files, entry: Entry, place: Place) -> Iterable[ScheduledJob]:
        match place.role:
            case "system-crontab":
                return job_files.crontab_jobs(_text(files, entry), names_user=True)
            case "cron-script":
                when = paths.parent(entry.path).rpartition(".")[2]
                return [ScheduledJob(self._commands_in(_text(files, entry)), when)]
            case "systemd":
                return job_files.systemd_jobs(files.document(entry, "ini"))
            case "autostart":
                return job_files.autostart_jobs(files.document(entry, "ini"))
            case "launchd":
                return job_files.launchd_jobs(files.document(entry, "plist"))
        return job_files.task_jobs(files.document(entry, "xml"))

    def _tasks(self, folder: Entry) -> Iterator[Entry]:
        """Windows keeps hundreds of its own in `Microsoft`."""
        files = self._scope.system_files
        level = [entry for entry in files.children(folder.path) if entry.name.lower() != "microsoft"]
        for _ in range(MAX_NESTING + 1):
            level = [entry for entry in files.capped(level, folder.path) if not entry.is_link]
            yield from (entry for entry in level if entry.is_file)
            level = [child for entry in level for child in files.children(entry)]

    def _launches(self, commands: Iterable[Sequence[str]], follow_scripts: bool) -> Iterator[Launch]:
        folder = self._scope.home
        for words in filter(None, commands):
            if words[0] == "cd":
                folder = self._path(words[-1], folder)
                continue
            for launch in launches_in(self._scope.catalog, words):
                if agent_of(self._scope.catalog, launch):
                    yield launch
                elif follow_scripts:
                    # A bare name is looked for in PATH, unless it is given to a shell.
                    is_path = "/" in launch.program or launch.program != words[0]
                    yield from self._launches_in_script(self._path(launch.program, folder if is_path else ""))

    def _launches_in_script(self, path: str) -> list[Launch]:
        if path not in self._scripts:
            launches = self._launches(self._commands_in(self._script(path)), follow_scripts=False)
            self._scripts[path] = list(islice(launches, MAX_STARTS_IN_SCRIPT))
        return self._scripts[path]

    def _script(self, path: str) -> str:
        entry = self._files.resolver.resolve(path) if path and not path.startswith(SYSTEM_FOLDERS) else None
        if entry:
            self._files.log.seen.add(entry)
        if not entry or not entry.is_file or entry.size > MAX_BYTES:
            return ""
        is_script = is_shell_script(self._files, entry) or entry.name.lower().endswith(SHELL_SCRIPTS)
        return _text(self._files, entry) if is_script else ""

    def _commands_in(self, script: str) -> list[list[str]]:
        """Parses only the lines that name an agent, which few do."""
        names = agent_words(self._scope.catalog)
        naming = job_files.script_statements(script, lambda line: not names.isdisjoint(WORD.findall(line)))
        return [command for line in self._files.capped(naming, "") for command in split_commands(line)]

    def _start(self, launch: Launch, job: ScheduledJob, scheduler: str, path: str) -> ScheduledStart:
        product = agent_of(self._scope.catalog, launch)
        spec = settings_of(self._scope.catalog, product)
        on_the_line = dict(word.split("=", 1) for words in job.commands for word in words if "=" in word)
        variables = {name: value.strip("\"'") for name, value, _ in job.variables} | on_the_line
        given = switches_from_environment(spec, variables) if spec else []
        return ScheduledStart(
            product,
            scheduler,
            path,
            job.line,
            job.when,
            job.user,
            self._path(launch.program),
            Package(launch.ecosystem, launch.package, launch.version) if launch.package else None,
            (*switch_names(launch.arguments), *(switch.text for switch in given if switch.skips)),
            (*switches_in(spec, launch.arguments), *given) if spec else (),
        )

    def _path(self, written: str, folder: str = "") -> str:
        return self._files.absolute(paths.with_tilde(written), folder)


def _job_findings(job: ScheduledJob, path: str) -> list[Finding]:
    """Checks a scheduler's job that starts an agent."""
    held = ((name, line) for name, value, line in job.variables if is_credential(name, value))
    places = [(f"the job's variable {inspect_value('', name).text}", line) for name, line in held]
    if any(map(has_credential, job.commands)):
        places.append(("the job's command", job.line))
    return secret_findings(places, path)


def _text(files: Files, entry: Entry) -> str:
    return decode(files.read(entry, MAX_BYTES) or b"").replace("\r\n", "\n")


@per_catalog
def _spools(catalog: Catalog) -> dict[System, list[str]]:
    templates = [template for template, place in job_places(catalog).templates if place.role == "crontab"]
    return {system: [path.rstrip("/") for each in templates for path in expand(each, system)] for system in SYSTEMS}
