"""What an agent reaches by its own means: its shell, its account's connectors and a paired browser."""

from collections.abc import Iterator, Mapping

from collectors.analysis.powers import Grant, by_approval, unknown_approval, with_powers
from collectors.catalog.agent_settings import AccountFile, settings_of
from collectors.catalog.agents import Agent
from collectors.catalog.locations import locations_of
from collectors.catalog.mcp_clients import mcp_clients
from collectors.catalog.mcp_packages import known_connectors
from collectors.catalog.shell_credentials import ShellCredential
from collectors.facts.scope import Scope
from collectors.facts.settings.approvals import Approvals
from collectors.facts.settings.toggles import Toggles
from collectors.facts.settings.tool_rules import command_prefixes
from collectors.facts.shell_access import credential_files, shell_rows
from collectors.formats.values import as_texts, dig
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.model import Access, Approval, Legs

MAX_CONNECTORS = 100
_APPROVALS: dict[str, Approval] = {"asks": "asks", "edits": "asks", "full": "auto"}


def own_access(scope: Scope, agent: Agent, autonomies: Mapping[str, str]) -> tuple[Access, ...]:
    """`autonomies` is by project, with the empty one for all others."""
    if not agent.has_shell or agent.category == "browser-automation" or not scope.files.should_list_access():
        return ()
    toggles = Toggles(scope)
    by_project = {project: _shell(scope, toggles, agent.product, project, each) for project, each in autonomies.items()}
    rows = [
        row._replace(project=project)
        for project, own in by_project.items()
        if not project or own != by_project[""]
        for row in own
    ]
    return (*rows, *dict.fromkeys(_through_account(scope, toggles, agent.product)))


def _shell(scope: Scope, toggles: Toggles, product: str, project: str, autonomy: str) -> list[Access]:
    approval = _APPROVALS.get(autonomy, "unknown")
    rules = set[tuple[bool, str]]()
    if scope.fact(credential_files) and approval == "asks" and (spec := settings_of(scope.catalog, product)):
        scope.files.reading.heartbeat()
        settings = toggles.settings(product)
        rules = {rule for each in settings.profiles for rule in command_prefixes(spec, settings.layers(each, project))}
    return shell_rows(scope, product, approval, lambda known: _by_rules(known, rules))


def _by_rules(known: ShellCredential, rules: set[tuple[bool, str]]) -> Approval | None:
    """Returns `auto` if the rules allow all of a command that uses the credential, and `unknown` if some of it."""
    found: Approval | None = None
    for command in known.commands:
        whole = {allows for allows, start in rules if f"{command} ".startswith(f"{start} ")}
        partly = {allows for allows, start in rules if start.startswith(f"{command} ")}
        if whole == {True} and False not in partly:
            return "auto"
        if True in whole | partly:
            found = "unknown"
    return found


def _through_account(scope: Scope, toggles: Toggles, product: str) -> Iterator[Access]:
    spec = settings_of(scope.catalog, product)
    client = next((each for each in mcp_clients(scope.catalog) if each.product == product), None)
    if not spec or not client or scope.is_machine:
        return
    approvals = Approvals(scope, toggles)
    for source in (source for source in spec.accounts if source.connectors or source.browser_server):
        for entry, _, profile in scope.find(locations_of(source.path)):
            connectors, is_paired = scope.files.derive(entry, _traces, source) or ((), False)
            prompts = approvals.prompts(client, profile)
            for name in connectors:
                yield from _connector(scope, product, name, source, prompts.grant(name))
            if source.browser_server and not (grant := prompts.grant(source.browser_server)).is_denied:
                browser = Access(product, "browser", "browser", "", "the browser's own sign-ins", "write")
                yield browser._replace(approval=unknown_approval(grant), legs=Legs(True, True, True), is_sure=is_paired)


def _connector(scope: Scope, product: str, name: str, source: AccountFile, grant: Grant) -> Iterator[Access]:
    name = name.removeprefix(source.connector_prefix)
    known = known_connectors(scope.catalog).get(name.lower())
    row = Access(product, "connector", "unknown", name, "sign-in kept with the agent's account")
    if grant.is_denied:
        return
    if known and known.reaches != "nothing":
        row = row._replace(resource_type=known.reaches, resource=known.default_resource or (*known.hosts, name)[0])
        yield from with_powers(row, by_approval(scope.catalog, known, frozenset(known.can), grant))
    else:
        yield row._replace(approval=unknown_approval(grant))


def _traces(files: Files, entry: Entry, source: AccountFile) -> tuple[tuple[str, ...], bool]:
    """Returns the names of the account's connectors, and whether a browser is paired."""
    value = files.document(entry, "json").value
    connectors = as_texts(dig(value, *source.connectors.split(".")))
    names = tuple(name[:200] for name in connectors[:MAX_CONNECTORS])
    return names, bool(dig(value, *source.paired_browser.split(".")))
