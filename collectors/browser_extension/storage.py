"""The few listed keys of an extension's own storage, and the agent accounts that they pair it with."""

from msgspec.structs import replace

from collectors import formats
from collectors.browser_extension.extension import Extension
from collectors.catalog.agent_settings import settings_of
from collectors.catalog.browsers import KnownExtension, known_extension
from collectors.facts.scope import Scope
from collectors.formats.values import dig
from collectors.model import DetailValue

MAX_VALUE = 200
MAX_JSON_BYTES = 1 << 16


def add_stored_detail(scope: Scope, profile: str, extension: Extension) -> None:
    """The store appears when the extension first uses it."""
    files, folder = scope.files, f"{profile}/Local Extension Settings/{extension.identifier}"
    known = known_extension(scope.catalog, extension.identifier)
    if not known or not known.stored or not (names := files.names(folder)):
        return
    from collectors.formats.leveldb import read_store

    wanted = {name: path.split(".") for name, path in known.stored.items()}
    keys = {path[0].encode() for path in wanted.values()}
    store = read_store(set(names), lambda name: files.read(f"{folder}/{name}"), keys)
    if store.problem:
        files.log.report(store.problem._replace(path=folder))
        extension.doubts += ("damaged_storage",)
    for name, (key, *below) in wanted.items():
        value = formats.parse(store.values.get(key.encode(), b"")[:MAX_JSON_BYTES], "json").value
        extension.detail[name] = _shown(dig(value, *below))
    account = extension.detail.get("account_uuid")
    if known.paired_with and (account or not store.problem):
        extension.detail |= _pairing(scope, known, account)


def _shown(value: object) -> DetailValue:
    """An object in a name's place could hold anything, tokens too."""
    return value[:MAX_VALUE] if isinstance(value, str) else value if isinstance(value, bool) else None


def _pairing(scope: Scope, known: KnownExtension, account: DetailValue) -> dict[str, DetailValue]:
    """An agent reaches the browsers that are signed in to its own account."""
    if not account:
        return {"pairing": "signed_out"}
    from collectors.facts.permissions.accounts import sign_ins

    spec = settings_of(scope.catalog, known.paired_with)
    usual = spec.accounts if spec else ()
    found = sign_ins(scope, [*usual, *(replace(each, path=path) for each in usual for path in known.agent_configs)])
    same = sorted(scope.files.native(path) for path, sign_in in found.items() if sign_in.account_id == account)
    signed_in = any(sign_in.account_id for sign_in in found.values())
    return {
        "pairing": "same_account" if same else "other_account" if signed_in else "no_agent",
        "claude_code_configs": same,
    }
