"""The risks of an agent that an app or an editor extension runs, where no copy of that agent has a row to show them."""

from collections.abc import Iterable, Iterator

from collectors.catalog.agent_settings import settings_of
from collectors.catalog.agents import agents
from collectors.catalog.config_folders import config_folders
from collectors.catalog.findings import is_risk
from collectors.facts.scope import Scope
from collectors.model import Finding


def carried_findings(scope: Scope, *identifiers: str) -> Iterator[Finding]:
    """Yields the risks of the agents that are run by the app or extension with these identifiers."""
    names = set(map(str.lower, identifiers))
    for product, agent in () if scope.is_machine else agents(scope.catalog).items():
        if not names.isdisjoint(agent.carried_by) and _has_config_folder(scope, product):
            yield from _unshown_findings(scope, product)


def unread_settings(scope: Scope, findings: Iterable[Finding]) -> list[str]:
    """Returns `detail.unread_settings`, which keeps a policy from allowing the row."""
    return sorted({scope.files.native(each.path) for each in findings if each.name == "unread_settings"})


def _unshown_findings(scope: Scope, product: str) -> list[Finding]:
    # Few homes get this far, so a query for apps or plugins does not load these.
    from collectors.facts.packages.agent_search import is_installed
    from collectors.facts.permissions.accounts import with_account
    from collectors.facts.permissions.configuration import ConfigurationReader

    spec = settings_of(scope.catalog, product)
    if not spec or is_installed(scope, product):
        return []
    findings = with_account(scope, spec, ConfigurationReader(scope, spec).configuration("")).findings
    return [finding for finding in findings if is_risk(scope.catalog, finding)]


def _has_config_folder(scope: Scope, product: str) -> bool:
    """This spares a home that has never used the agent the search for a copy."""
    usual = (path for folders in config_folders(scope.catalog) if folders.product == product for path in folders.user)
    return bool(scope.entries(*usual))
