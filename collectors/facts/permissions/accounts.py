"""Whose account an agent is signed in to. The address decides that, and never leaves this module."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from collectors.catalog.agent_settings import AccountFile, AgentSettings
from collectors.catalog.locations import locations_of
from collectors.facts.permissions.configuration import Configuration
from collectors.facts.scope import Scope
from collectors.formats.values import as_text, dig
from collectors.host.files import Files
from collectors.host.resolver import Entry
from collectors.model import DetailValue, Finding
from collectors.settings import Settings

AccountClass = Literal["corporate", "other", "unknown"]
MAX_ID = 100


class SignIn(NamedTuple):
    domain: str
    account_id: str
    organization_id: str


def with_account(scope: Scope, spec: AgentSettings | None, configuration: Configuration) -> Configuration:
    """Adds the account's `detail`, and a finding for each sign-in that is not the company's.

    The first sign-in gives the ids. With several, `account` is the worst of them and `accounts` lists them.
    """
    findings, described = list(configuration.findings), []
    for path, sign_in in sign_ins(scope, spec.accounts if spec and scope.home else ()).items():
        standing = account_class(sign_in, scope.settings)
        ids = {"account_uuid": sign_in.account_id, "org_uuid": sign_in.organization_id}
        described.append({"path": scope.files.native(path), "account": standing, **ids})
        if standing == "other":
            evidence = "it is signed in to an account outside the company's domains and organisations"
            findings.append(Finding("personal_account", evidence, path))
    worst = min((each["account"] for each in described), key=("other", "unknown", "corporate").index, default="unknown")
    ids = {key: described[0][key] for key in ("account_uuid", "org_uuid")} if described else {}
    detail: dict[str, DetailValue] = {"account": worst, **ids, "accounts": described if len(described) > 1 else None}
    return configuration._replace(findings=tuple(findings), account=detail)


def account_class(sign_in: SignIn, settings: Settings) -> AccountClass:
    domains = [domain.lower().lstrip("@*.") for domain in settings.account_domains] if sign_in.domain else []
    organizations = [each.lower() for each in settings.organization_ids] if sign_in.organization_id else []
    if sign_in.organization_id.lower() in organizations:
        return "corporate"
    if any(f".{sign_in.domain}".endswith(f".{domain}") for domain in domains):
        return "corporate"
    return "other" if domains or organizations else "unknown"


def sign_ins(scope: Scope, sources: Sequence[AccountFile]) -> dict[str, SignIn]:
    """Returns them by the path of their file, the usual profile's first."""
    found = {}
    for source in sources:
        found_here = scope.find(locations_of(source.path))
        for match in sorted(found_here, key=lambda match: (match.base != scope.home, len(match.entry.path))):
            if sign_in := scope.files.derive(match.entry, _sign_in, source):
                found[match.entry.path] = sign_in
    return found


def _sign_in(files: Files, entry: Entry, source: AccountFile) -> SignIn | None:
    value = files.document(entry, "json").value
    keys = source.email, source.account_id, source.organization_id
    email, account, organization = (as_text(dig(value, *key.split("."))) if key else "" for key in keys)
    domain = email.rpartition("@")[2].strip().lower() if "@" in email else ""
    sign_in = SignIn(domain[:255], account[:MAX_ID], organization[:MAX_ID])
    return sign_in if any(sign_in) else None
