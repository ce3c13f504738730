"""What a shell reaches with its user's credentials, and the shells of editors' own agents."""

from collections.abc import Callable, Iterable, Iterator

from collectors.analysis.powers import EVERYTHING, legs_of
from collectors.catalog.agents import agents
from collectors.catalog.shell_credentials import ShellCredential, shell_credentials
from collectors.facts.scope import Scope
from collectors.model import Access, Approval, Contribution, Found, Legs, Record


def shell_rows(
    scope: Scope, product: str, approval: Approval, by_rules: Callable[[ShellCredential], Approval | None] | None = None
) -> list[Access]:
    rows = [Access(product, "shell", "shell", "", "", "execute", approval, legs_of(EVERYTHING))]
    for known, credential in scope.fact(credential_files).items():
        # The file is not opened, so the credential's rights are not known.
        row = Access(product, "shell", known.reaches, known.resource, credential, legs=Legs(private_data=True))
        rows.append(row._replace(approval=(by_rules and by_rules(known)) or approval))
    return rows


def credential_files(scope: Scope) -> dict[ShellCredential, str]:
    found: dict[ShellCredential, str] = {}
    for entry, known, _ in () if scope.is_machine else scope.find(shell_credentials(scope.catalog)):
        if entry.is_file and entry.size > len("{}\n"):
            # A cache's files have names that change.
            path = entry.path.rpartition("/")[0] if "/cache/" in entry.path else entry.path
            found.setdefault(known, f"{known.sort} in ~{path.removeprefix(scope.home)}")
    return found


def with_shells(scope: Scope, found: Iterable[Found], has_shell: Callable[[Record], bool]) -> Iterator[Found]:
    """Gives apps or plugins their shells' rows. Those of a machine-wide one differ with each user's credentials."""

    def rows(record: Record) -> tuple[Access, ...]:
        is_listed = record.enabled and has_shell(record) and scope.files.should_list_access()
        if not is_listed or _has_agents_row(scope, record):
            return ()
        # Editors keep most approvals where we do not read.
        skips = any(finding.name == "bypass_permissions" for finding in record.findings)
        return tuple(shell_rows(scope, record.product, "auto" if skips else "unknown"))

    own = set()
    for each in found:
        if isinstance(each, Record):
            each.access = rows(each)
            own.add(each.identifier)
        yield each
    for shared in scope.machine_records:
        if isinstance(shared, Record) and shared.identifier not in own and (listed := rows(shared)) != shared.access:
            yield Contribution(shared.key, access=listed)


def _has_agents_row(scope: Scope, record: Record) -> bool:
    from collectors.facts.packages.agent_search import is_installed

    names = {record.identifier.lower(), record.product}
    carried = (product for product, agent in agents(scope.catalog).items() if not names.isdisjoint(agent.carried_by))
    return any(is_installed(scope, product) for product in carried)
