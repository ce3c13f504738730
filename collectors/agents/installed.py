"""The rows of the catalog's agents in one scope, from files alone."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from collectors.agents.access import own_access
from collectors.agents.records import AgentRecord, agent_record
from collectors.agents.schedules import ScheduledStart, own_schedules, system_schedules
from collectors.agents.starts import with_shell
from collectors.catalog.agent_settings import settings_of
from collectors.catalog.agents import agent_index
from collectors.catalog.findings import is_risk
from collectors.facts.packages.agent_installs import AgentInstall, install_behind
from collectors.facts.permissions.accounts import with_account
from collectors.facts.permissions.configuration import Configuration, ConfigurationReader
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.model import Contribution, Found, Record

ADMINISTRATORS = ("", "root", "system", "s-1-5-18")


def agents_among(found: Sequence[Found]) -> list[AgentRecord]:
    return [record for record in found if isinstance(record, AgentRecord)]


def installed_records(scope: Scope, installs: Sequence[AgentInstall]) -> Iterator[Record | Contribution]:
    shared = agents_among(scope.machine_records)
    copies = [*installs, *(record.install for record in shared)]
    everyones = system_schedules(scope) if _needs_system_jobs(scope, installs, shared) else []
    own = [] if scope.is_machine else own_schedules(scope)
    schedules = _by_copy(scope, [*own, *(each for each in everyones if _is_for(scope, each))], copies)
    if scope.is_machine:
        # Whoever runs it, a program outside the homes is a machine-wide copy.
        outside = [each for each in everyones if each.program and not _home_holding(scope, each)]
        schedules = {install: [] for install in _by_copy(scope, outside, copies)} | schedules
    rows = Rows(scope)
    for install in (*installs, *(install for install in schedules if install not in copies)):
        with scope.guard(install.path):
            record = rows.record(install, schedules.get(install, []))
            if scope.is_machine:
                users = {each.user.lower() for each in everyones if each.product == record.product}
                record.scheduled_users = frozenset(users.difference(ADMINISTRATORS))
            yield record
    for record in shared:
        with scope.guard(record.path):
            if own_row := rows.own_row(record, installs, schedules.get(record.install, [])):
                yield own_row


class Rows:
    """Makes rows, and reads each product's settings once however many copies there are."""

    def __init__(self, scope: Scope, with_projects: bool = True) -> None:
        self._scope, self._with_projects = scope, with_projects
        self._readers: dict[str, ConfigurationReader] = {}

    def record(self, install: AgentInstall, schedules: Sequence[ScheduledStart] = ()) -> AgentRecord:
        return agent_record(self._scope, install, self._configuration(install), schedules)

    def own_row(
        self, shared: AgentRecord, own_copies: Sequence[AgentInstall], schedules: Sequence[ScheduledStart]
    ) -> Record | Contribution | None:
        """Returns a user's row for a machine-wide copy, if they add a risk or an account to it that no other row shows.

        Otherwise it returns what the copy reaches for this user alone.
        """
        scope, install = self._scope, shared.install
        if not schedules and any(own.agent is install.agent for own in own_copies):
            return None
        configuration = self._configuration(install)
        known = {(each.name, each.path) for each in shared.findings}
        added = (each for each in configuration.findings if (each.name, each.path) not in known)
        is_risky = any(is_risk(scope.catalog, finding) for finding in added)
        is_signed_in = configuration.account.get("account_uuid") or configuration.account["account"] == "other"
        if is_risky or is_signed_in or schedules:
            return agent_record(scope, install, configuration, schedules)
        access = own_access(scope, install.agent, configuration.autonomies)
        return Contribution(shared.key, access=access) if access != shared.access else None

    def _configuration(self, install: AgentInstall) -> Configuration:
        product = install.agent.product
        configuration = Configuration()
        if spec := settings_of(self._scope.catalog, product):
            if product not in self._readers:
                self._readers[product] = ConfigurationReader(self._scope, spec, self._with_projects)
            configuration = self._readers[product].configuration(install.version)
        return with_account(self._scope, spec, with_shell(self._scope, install, configuration))


def _needs_system_jobs(scope: Scope, installs: Sequence[AgentInstall], shared: list[AgentRecord]) -> bool:
    """On a server with many users, most are spared reading them."""
    names = {scope.account.name.lower(), scope.account.uid.lower()} - {""}
    return scope.is_machine or bool(installs) or any(not names.isdisjoint(each.scheduled_users) for each in shared)


def _is_for(scope: Scope, schedule: ScheduledStart) -> bool:
    """Tells whether one of the machine's jobs belongs to this scope: by its user, or else by whose copy it starts."""
    user = schedule.user.lower()
    named = (home.path for home in scope.homes if user in (home.account.name.lower(), home.account.uid.lower()))
    home = _home_holding(scope, schedule) if user in ADMINISTRATORS else next(named, "")
    # The machine-wide scope alone is sure to read the job, so a package that it fetches is its row.
    return ("" if schedule.package else home) == scope.home


def _home_holding(scope: Scope, schedule: ScheduledStart) -> str:
    return next((home.path for home in scope.homes if paths.is_within(schedule.program, home.path)), "")


def _by_copy(
    scope: Scope, schedules: Sequence[ScheduledStart], copies: Sequence[AgentInstall]
) -> dict[AgentInstall, list[ScheduledStart]]:
    found: dict[AgentInstall, list[ScheduledStart]] = {}
    for schedule in schedules:
        if install := _started_copy(scope, schedule, copies):
            found.setdefault(install, []).append(schedule)
    return found


def _started_copy(scope: Scope, schedule: ScheduledStart, copies: Sequence[AgentInstall]) -> AgentInstall | None:
    """Returns None for a job whose agent is gone."""
    agent = agent_index(scope.catalog).by_product[schedule.product]
    if schedule.package:
        return AgentInstall(
            agent=agent,
            source="scheduled",
            key=":".join(schedule.package[:2]),
            path=schedule.path,
            root="",
            program="",
            version=schedule.package.version,
            package=schedule.package._replace(version=""),
            evidence=("catalog",),
        )
    candidates = [install for install in copies if install.agent is agent]
    if not schedule.program:
        return next(iter(candidates), None)
    program = scope.files.entry(schedule.program)
    if not program or not program.is_file:
        # An update takes the launcher away for a while, and leaves the package under the same prefix.
        prefix = paths.parent(schedule.program).removesuffix("/bin")
        beside = (install for install in candidates if install.package and paths.is_within(install.path, prefix))
        return next(beside, None) if prefix not in ("", "/", scope.home) else None
    for install in candidates:
        if program.path == install.launcher or paths.is_within(program.real, install.root):
            return install
    elsewhere = install_behind(scope, program)
    return replace(elsewhere, launcher=program.path) if elsewhere else next(iter(candidates), None)
