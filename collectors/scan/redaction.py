"""The one boundary that every string crosses before it is kept or shown."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from collectors.analysis.secrets import REDACTED_EMAIL, scrub
from collectors.host import paths
from collectors.model import (
    Access,
    Account,
    BrowserProfile,
    Contribution,
    DetailValue,
    Finding,
    Found,
    Kind,
    Problem,
    Record,
    System,
)
from collectors.settings import Settings

MAX_TEXT = 4096
MAX_EVIDENCE = 400

# Controls, undecodable bytes, and characters that reorder or hide the text around them.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff\U000e0000-\U000e007f]"
)
_ADDON_FILE = re.compile(r"(?<=/extensions/)[\w.+-]+@[\w.-]+\.xpi$")
_RECORD_TEXTS = ("key", "name", "identifier", "source", "path", "category", "product", "version", "purl", "endpoint")
_EXCERPT_KEYS = ("description", "markers")
_NAME_KEYS = ("device_name",)
_PROFILE_TEXTS = ("browser", "version", "path", "profile", "profile_name")

Redacted = TypeVar("Redacted", Record, BrowserProfile, Contribution)


def clean(text: str, limit: int = MAX_TEXT) -> str:
    """Returns text that is safe to show: printable, free of secrets, and short."""
    text = scrub(printable(text[: 4 * MAX_TEXT]))
    return text if len(text) <= limit else text[: limit - 1] + "…"


def printable(text: str) -> str:
    return text if text.isprintable() else _UNPRINTABLE.sub(lambda odd: " " if odd[0] in "\t\r\n" else "\ufffd", text)


def redact(found: Found, kind: Kind, settings: Settings, system: System) -> Found:
    """Returns the form that may be kept of what a collector has just yielded. The original must not be used again."""
    if isinstance(found, Contribution):
        found.findings = tuple(
            each._replace(evidence=clean(each.evidence, MAX_EVIDENCE), path=clean(each.path), advice=clean(each.advice))
            for each in found.findings
        )
        found.access = tuple(map(_clean_access, found.access))
        return _scrubbed(found, ("key",), clean)
    if isinstance(found, BrowserProfile):
        name = clean(found.profile_name) if settings.profile_names else ""
        found.profile_name = REDACTED_EMAIL if REDACTED_EMAIL in name else name
        return _scrubbed(found, _PROFILE_TEXTS, clean)
    _apply_switches(found, settings, system)
    cleaner = _sparing(found.identifier) if kind == "browser_extension" else clean
    found.findings = found.findings and tuple(
        finding._replace(evidence=cleaner(finding.evidence, MAX_EVIDENCE), path=cleaner(finding.path))
        for finding in found.findings
    )
    if (evidence := tuple(map(cleaner, found.evidence))) != found.evidence:  # Most records share one tuple.
        found.evidence = evidence
    found.access = tuple(map(_clean_access, found.access))
    found.approves = tuple(map(scrub, found.approves))
    return _scrubbed(found, _RECORD_TEXTS, cleaner)


def redact_problem(problem: Problem) -> Problem:
    addon = _ADDON_FILE.search(problem.path[-MAX_TEXT:])
    path = (_sparing(addon[0]) if addon else clean)(problem.path)
    return problem._replace(path=path, detail=clean(problem.detail, MAX_EVIDENCE))


def redact_account(account: Account) -> Account:
    """Directory accounts are often named like an address. The part before the @ still says who it is."""
    return Account(clean(account.uid), clean(account.name.partition("@")[0]))


def _apply_switches(record: Record, settings: Settings, system: System) -> None:
    if not (settings.excerpts and settings.profile_names):
        hidden = (() if settings.excerpts else _EXCERPT_KEYS) + (() if settings.profile_names else _NAME_KEYS)
        record.detail = {key: value for key, value in record.detail.items() if key not in hidden}
    if record.artifact and record.artifact.path != record.path:
        record.detail = {**record.detail, "hashed_path": paths.native(record.artifact.path, system)}
    if any(finding.excerpt for finding in record.findings):
        record.findings = tuple(_with_excerpt(finding, settings.excerpts) for finding in record.findings)


def _scrubbed(found: Redacted, names: tuple[str, ...], cleaner: Callable[[str], str]) -> Redacted:
    texts = {name: text for name in names if (text := getattr(found, name))}
    cleaned = {text: cleaner(text) for text in set(texts.values())}  # A path or a name often fills several fields.
    changes: dict[str, Any] = {name: cleaned[text] for name, text in texts.items() if cleaned[text] is not text}
    # Empty values are never shown, and a dictionary without them takes half the memory.
    detail = {key: _clean_value(value, cleaner) for key, value in found.detail.items() if value or value is False}
    return replace(found, detail=detail, **changes)


def _clean_access(access: Access) -> Access:
    texts = access.resource, access.credential, access.project
    resource, credential, project = cleaned = tuple([text and clean(text) for text in texts])
    return access if cleaned == texts else access._replace(resource=resource, credential=credential, project=project)


def _clean_value(value: DetailValue | Mapping[str, str], cleaner: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return cleaner(value)
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, Mapping):
        return {key: _clean_value(member, cleaner) for key, member in value.items()}
    return tuple([_clean_value(member, cleaner) for member in value])


def _with_excerpt(finding: Finding, shown: bool) -> Finding:
    parts = (finding.evidence, finding.excerpt if shown else "")
    return finding._replace(evidence=": ".join(filter(None, parts)), excerpt="")


def _sparing(addon_id: str) -> Callable[..., str]:
    """A Firefox add-on's id looks like an address, and is not one."""
    local, at, domain = addon_id.partition("@")
    if not at or clean(local) != local or clean(domain) != domain:
        return clean
    return lambda text, limit=MAX_TEXT: addon_id.join([clean(part, limit) for part in text.split(addon_id)])[:limit]
