"""The one boundary that every string crosses before it is kept or shown."""

import re
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, TypeVar

from msgspec.structs import replace

from collectors.analysis.secrets import is_suspect, scrub
from collectors.host import paths
from collectors.model import Account, BrowserProfile, DetailValue, Finding, Found, Problem, Record, System
from collectors.settings import Settings

MAX_TEXT = 4096
MAX_EVIDENCE = 400
MAX_CLEARED = 8192
REDACTED_EMAIL = "[redacted-email]"

# Controls, undecodable bytes, and characters that reorder or hide the text around them.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff\U000e0000-\U000e007f]"
)
_ADDON_FILE = re.compile(r"(?<=/extensions/)[\w.+-]+@[\w.-]+\.xpi$")
_RECORD_TEXTS = ("key", "name", "identifier", "source", "path", "category", "product", "version", "purl", "endpoint")
_EXCERPT_KEYS = ("description", "markers")
_NAME_KEYS = ("device_name",)
_PROFILE_TEXTS = ("browser", "version", "path", "profile", "profile_name")
_excerpt_of = attrgetter("excerpt")

Redacted = TypeVar("Redacted", Record, BrowserProfile)


class Cleared(set[str]):
    """Texts that needed no change. Most recur from row to row."""


def clean(text: str, limit: int = MAX_TEXT) -> str:
    """Safe to show: printable, free of secrets, and short."""
    text = scrub(printable(text[: 4 * MAX_TEXT]))
    return text if len(text) <= limit else text[: limit - 1] + "…"


def printable(text: str) -> str:
    return text if text.isprintable() else _UNPRINTABLE.sub(lambda odd: " " if odd[0] in "\t\r\n" else "\ufffd", text)


def redact(found: Found, settings: Settings, system: System, has_addon_id: bool, cleared: Cleared) -> Found:
    """Takes over a record that a collector has just yielded."""
    if isinstance(found, BrowserProfile):
        name = clean(found.profile_name) if settings.profile_names else ""
        found.profile_name = REDACTED_EMAIL if REDACTED_EMAIL in name else name
        return _scrubbed(found, _PROFILE_TEXTS, clean)
    if not (settings.excerpts and settings.profile_names):
        hidden = (() if settings.excerpts else _EXCERPT_KEYS) + (() if settings.profile_names else _NAME_KEYS)
        found.detail = {key: value for key, value in found.detail.items() if key not in hidden}
    if found.artifact and found.artifact.path != found.path:
        found.detail = {**found.detail, "hashed_path": paths.native(found.artifact.path, system)}
    if found.findings and any(map(_excerpt_of, found.findings)):
        found.findings = tuple(_with_excerpt(finding, settings.excerpts) for finding in found.findings)
    if _is_clean(found, cleared):
        return found
    cleaner = _sparing(found.identifier) if has_addon_id else clean
    found.findings = tuple(
        finding._replace(evidence=cleaner(finding.evidence, MAX_EVIDENCE), path=cleaner(finding.path))
        for finding in found.findings
    )
    found.evidence = tuple(map(cleaner, found.evidence))
    found.approves = tuple(map(scrub, found.approves))
    return _scrubbed(found, _RECORD_TEXTS, cleaner)


def redact_problem(problem: Problem) -> Problem:
    addon = _ADDON_FILE.search(problem.path[-MAX_TEXT:])
    path = (_sparing(addon[0]) if addon else clean)(problem.path)
    return problem._replace(path=path, detail=clean(problem.detail, MAX_EVIDENCE))


def redact_account(account: Account) -> Account:
    """Directory accounts are often named like an address. The part before the @ still says who it is."""
    return Account(clean(account.uid), clean(account.name.partition("@")[0]))


def _is_clean(record: Record, cleared: Cleared) -> bool:
    """Nearly every record is, and one look at all its new text is far cheaper than one at each part."""
    texts = {
        record.key, record.name, record.identifier, record.source, record.path, record.category, record.product,
        record.version, record.purl, record.endpoint, *record.evidence, *record.approves,
    }  # fmt: skip
    for finding in record.findings:
        if len(finding.evidence) > MAX_EVIDENCE:
            return False
        texts.add(finding.evidence)
        texts.add(finding.path)
    _gather(record.detail.values(), texts)
    texts -= cleared
    joined = "\n".join(texts)
    is_plain = len(joined) <= MAX_TEXT and "".join(texts).isprintable() and not is_suspect(joined)
    if not (is_plain or all(clean(text) == text for text in texts)):
        return False
    if len(cleared) > MAX_CLEARED:
        cleared.clear()
    cleared |= texts
    return True


def _gather(values: Iterable[object], texts: set[str]) -> None:
    for value in values:
        if isinstance(value, str):
            texts.add(value)
        elif value and not isinstance(value, int):
            _gather(value.values() if hasattr(value, "values") else value, texts)  # type: ignore[arg-type]


def _scrubbed(found: Redacted, names: tuple[str, ...], cleaner: Callable[[str], str]) -> Redacted:
    changes: dict[str, Any] = {name: cleaner(getattr(found, name)) for name in names}
    detail = {key: _clean_value(value, cleaner) for key, value in found.detail.items()}
    return replace(found, detail=detail, **changes)


def _clean_value(value: DetailValue | Mapping[str, str], cleaner: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return cleaner(value)
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, Mapping):
        return {key: _clean_value(member, cleaner) for key, member in value.items()}
    return [_clean_value(member, cleaner) for member in value]


def _with_excerpt(finding: Finding, shown: bool) -> Finding:
    parts = (finding.evidence, finding.excerpt if shown else "")
    return finding._replace(evidence=": ".join(filter(None, parts)), excerpt="")


def _sparing(addon_id: str) -> Callable[..., str]:
    """A Firefox add-on's id looks like an address, and is not one."""
    local, at, domain = addon_id.partition("@")
    if not at or clean(local) != local or clean(domain) != domain:
        return clean
    return lambda text, limit=MAX_TEXT: addon_id.join([clean(part, limit) for part in text.split(addon_id)])[:limit]
