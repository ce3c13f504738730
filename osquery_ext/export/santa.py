"""Santa's rules, for `santactl rule --import` or as a configuration profile: https://github.com/northpolesec/santa"""

import re
import uuid
from collections.abc import Iterable, Iterator

from collectors.catalog import Catalog
from collectors.catalog.agents import agents
from collectors.catalog.apps import apps
from collectors.scan.redaction import clean
from osquery_ext.detail import detail_value
from osquery_ext.export.admission import why_not_for_everyone
from osquery_ext.export.selection import Document, InexpressibleError, Verdicts, block_message, select
from osquery_ext.export.shortfalls import SOME_VERSIONS
from osquery_ext.export.things import agent_thing
from osquery_ext.policy.conditions import HASH_PATTERN, PURL_VERSION
from osquery_ext.tables.columns import Row

SantaRule = dict[str, str]

_KINDS = ("agents", "apps")
_SCRIPT = re.compile(r"\.(?:[cm]?js|ts|py|sh|cmd|bat|ps1|json|jar|desktop)$|/(?:node|bun|deno|python[0-9.]*)$")
_NATIVE_RUNTIMES = ("native", "rust", "go")
# A user's link named like an agent could otherwise get one of the system's own programs blocked everywhere.
_SYSTEM_FOLDERS = ("/bin/", "/sbin/", "/usr/bin/", "/usr/sbin/", "/usr/libexec/", "/System/")
_MAC_FOLDERS = ("/Users/", "/Applications/", "/Library/", "/opt/homebrew/", "/usr/local/Caskroom/", "/System/")
_SAME_EVERYWHERE = ("kind", "product", "name", "identifier", "category")
_PROFILE = "osquery-ai-tools.santa"


def rules_file(verdicts: Verdicts) -> Document:
    seen = _Seen(verdicts)
    groups = select(verdicts, seen.rows(), _program_hash)
    rules = list(_by_signer(verdicts, seen))
    for digest, group in groups.items():
        verdicts.unexpressed += group.clashes("program")
        if group.is_blocked:
            rules.append(_blocking("BINARY", digest, group.rules, _comment(group.blocked[0])))
        elif group.allowed and verdicts.allowlist:
            if reason := why_not_for_everyone(verdicts, [*group.blocked, *group.others]):
                verdicts.unexpressed += group.refused(reason)
            else:
                rules.append(_rule("BINARY", digest, "ALLOWLIST", _comment(group.allowed[0])))
    rules += _by_hash_ahead(verdicts, seen, set(groups))
    return {"rules": rules}


def profile(verdicts: Verdicts) -> Document:
    payload = _payload("com.northpolesec.santa", f"{_PROFILE}.rules") | {"StaticRules": rules_file(verdicts)["rules"]}
    return _payload("Configuration", _PROFILE) | {"PayloadScope": "System", "PayloadContent": [payload]}


def _payload(payload_type: str, identifier: str) -> dict[str, object]:
    """With a fixed identifier, a new profile replaces the last."""
    return {
        "PayloadDisplayName": "Santa rules for AI tools",
        "PayloadIdentifier": identifier,
        "PayloadType": payload_type,
        "PayloadUUID": str(uuid.uuid5(uuid.NAMESPACE_URL, identifier)).upper(),
        "PayloadVersion": 1,
    }


class _Seen:
    """What the rows say of signers and hashes, once they have been read."""

    def __init__(self, verdicts: Verdicts) -> None:
        self._verdicts = verdicts
        known = agents(verdicts.catalog).values()
        self.signers = {signer: agent_thing(agent) for agent in known for signer in agent.signing_ids}
        self.not_blocked: set[str] = set()
        """Signing ids, and `kind product` for a row from a log that has none."""
        self.unfound_hashes = {digest.lower() for digest in verdicts.ahead.patterns("sha256", "block")}
        self.unfound_hashes.update(digest for each in verdicts.advisories.entries for digest in each.sha256)

    def rows(self) -> Iterator[Row]:
        for row in self._verdicts.rows:
            self.unfound_hashes.discard(row["sha256"])
            if row["kind"] in _KINDS and _is_on_macos(row):
                signer = detail_value(row, "signing_id")
                if row["verdict"] != "block":
                    self.not_blocked.add(signer or _label(row))
                elif signer not in self.signers and _is_products_own(self._verdicts.catalog, row, signer):
                    thing = {column: row[column] for column in _SAME_EVERYWHERE}
                    self.signers[signer] = thing | {"purl": PURL_VERSION.sub("", row["purl"]), "endpoint": ""}
            yield row


def _by_signer(verdicts: Verdicts, seen: _Seen) -> Iterator[SantaRule]:
    """Only to block: a signing id says nothing of a version, and one that was read may be a copy."""
    for signer, thing in sorted(seen.signers.items()):
        if prospect := verdicts.ahead.blocked(thing, thing["product"]):
            if not prospect.is_whole:
                verdicts.shortfalls.note(prospect.rules, SOME_VERSIONS, prospect.name)
            elif seen.not_blocked & {signer, _label(thing)}:
                reason = "a copy is not blocked, so only hashes are listed"
                verdicts.shortfalls.note(prospect.rules, reason, prospect.name)
            else:
                yield _blocking("SIGNINGID", signer, prospect.rules, thing["product"])


def _by_hash_ahead(verdicts: Verdicts, seen: _Seen, listed: set[str]) -> Iterator[SantaRule]:
    for digest in sorted(seen.unfound_hashes):
        things = ({"kind": kind, "sha256": digest, "version": ""} for kind in _KINDS)
        prospect = next(filter(None, (verdicts.ahead.blocked(thing, digest) for thing in things)), None)
        if prospect and re.fullmatch(HASH_PATTERN, digest):
            yield _blocking("BINARY", digest, prospect.rules, "not found on any host")
    for rule in verdicts.ahead.rules:
        digests = {digest.lower() for digest in rule.match.get("sha256", ())}
        if digests and digests <= listed:
            verdicts.shortfalls.mark_expressed(rule)


def _is_products_own(catalog: Catalog, row: Row, signer: str) -> bool:
    """A user's link to a browser, named like an agent, must not get every version of that browser blocked."""
    name = signer.partition(":")[2]
    if row["kind"] == "apps":
        return any(app.product == row["product"] and name in app.bundle_ids for app in apps(catalog))
    agent = agents(catalog).get(row["product"])
    return bool(agent and name in agent.commands and name not in agent.ambiguous)


def _label(row: Row) -> str:
    return f"{row['kind']} {row['product']}"


def _blocking(rule_type: str, identifier: str, rules: Iterable[str], comment: str) -> SantaRule:
    return _rule(rule_type, identifier, "BLOCKLIST", comment) | {"custom_msg": block_message(rules)}


def _rule(rule_type: str, identifier: str, policy: str, comment: str) -> SantaRule:
    return {"rule_type": rule_type, "identifier": identifier, "policy": policy, "comment": clean(comment)}


def _is_on_macos(row: Row) -> bool:
    """Folders such as /usr/local and /opt are Linux's too, and there only a Mach-O program tells."""
    return not row["environment"] and bool(detail_value(row, "signing_id") or _program(row).startswith(_MAC_FOLDERS))


def _program_hash(row: Row) -> str:
    if row["kind"] not in _KINDS:
        raise InexpressibleError("not an agent or an app")
    if not _is_on_macos(row):
        raise InexpressibleError("it is not a macOS program")
    if not re.fullmatch(HASH_PATTERN, row["sha256"]):
        raise InexpressibleError("its program could not be hashed")
    is_native = detail_value(row, "signing_id") or detail_value(row, "runtime") in _NATIVE_RUNTIMES
    if not is_native or _SCRIPT.search(_program(row)):
        raise InexpressibleError("it is a script, and Santa sees only its interpreter")
    if _program(row).startswith(_SYSTEM_FOLDERS):
        raise InexpressibleError("its program is in a system folder")
    return row["sha256"]


def _comment(row: Row) -> str:
    """Every Mac gets the rules, and a path would tell whose home the program is in."""
    return f"{row['name']} {row['version']}".strip() + f" ({_program(row).rpartition('/')[2]})"


def _program(row: Row) -> str:
    return detail_value(row, "hashed_path") or row["path"]
