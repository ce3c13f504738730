"""The findings about credentials that are written in a file."""

from collections.abc import Iterable
from itertools import islice

from collectors.host.files import Files
from collectors.host.openness import world_readable
from collectors.model import Finding

MAX_SHOWN = 20


def secret_findings(places: Iterable[tuple[str, int]], path: str) -> list[Finding]:
    """Each place is the words for what holds a credential, and its line."""
    shown = islice(dict.fromkeys(places), MAX_SHOWN)
    return [Finding("plaintext_secret", f"{words} holds a credential", path, line) for words, line in shown]


def with_exposure(files: Files, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Returns the findings, and one more for each of their files that holds a credential and that everyone may read."""
    found = list(findings)
    for path in dict.fromkeys(each.path for each in found if each.name == "plaintext_secret"):
        # A registry key is no file, and a crontab that is out of its user's reach is no gap in coverage.
        entry = files.resolver.resolve(path) if files.absolute(path) else None
        if entry and entry.exists and world_readable(files, entry):
            evidence = "everyone may read this file, which holds a credential"
            found.append(Finding("world_readable_config", evidence, path))
    return tuple(dict.fromkeys(found))
