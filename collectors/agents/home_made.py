"""Agents that no catalog lists: projects and scripts built on an agent framework."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from collectors.analysis.purl import normal_name
from collectors.catalog import Catalog
from collectors.catalog.frameworks import framework_labels, project_signs
from collectors.catalog.locations import Locations
from collectors.facts.packages.imports import INSTALLED
from collectors.facts.samples import mark_sample, sample_sort
from collectors.facts.scope import Scope
from collectors.formats.text import lines_of
from collectors.formats.values import as_map, as_text, as_texts, dig
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.masked_hashes import masked_artifact
from collectors.host.resolver import Entry
from collectors.model import Record

MANIFESTS = Locations[str](
    [("pyproject.toml", "python"), ("requirements.txt", "python"), ("Pipfile", "python"), ("package.json", "node")]
)
# Fleet's weights. A guess never reaches 100, which means a catalog match.
WEIGHTS = {"framework": 45, "binary": 20, "running": 20, "mcp_config": 15, "instructions": 10}
WEIGHTS |= {"description": 30, "model_and_shell": 30}
MOST_SURE = 95
_ONE_SEPARATOR = bytes.maketrans(b"_.", b"--")
_REQUIREMENT = re.compile(r"\s*+([A-Za-z0-9][\w.-]{0,100}+)")


class HomeMadeRecord(Record, kw_only=True):
    folder: str = ""
    """The real folder whose scripts are its processes."""

    def runs(self, script: str) -> bool:
        """Tools among its dependencies, such as a linter, are not the agent."""
        below = script.removeprefix(self.folder)
        if not paths.is_within(script, self.folder) or INSTALLED.search(below):
            return False
        is_tool_of_environment = below.startswith(("/.venv/", "/venv/", "/env/"))
        return not is_tool_of_environment or normal_name(paths.base_name(script)) == normal_name(
            paths.base_name(self.folder)
        )


class Declared(NamedTuple):
    labels: tuple[str, ...] = ()
    version: str = ""


def project_records(scope: Scope) -> Iterator[Record]:
    """Yields one record for each folder, however many manifests it has."""
    by_folder: dict[str, list[tuple[Entry, str, Declared]]] = {}
    for entry, runtime, folder in scope.find_in_projects(MANIFESTS):
        with scope.guard(entry.path):
            declared = scope.files.derive(entry, _read_declared, scope.catalog) if entry.is_file else None
            if declared and declared.labels:
                by_folder.setdefault(folder, []).append((entry, runtime, declared))
    for folder, manifests in by_folder.items():
        entry, runtime, _ = manifests[0]
        labels = {label for *_, declared in manifests for label in declared.labels}
        signs = sorted({match.value for match in scope.find_below(folder, project_signs(scope.catalog))})
        record = candidate(paths.base_name(folder), folder, runtime, labels, signs)
        record.version = next((declared.version for *_, declared in manifests if declared.version), "")
        record.folder = paths.parent(entry.place)
        record.artifact, is_hash_masked = masked_artifact(scope.files, entry)
        if is_hash_masked:
            record.detail = {**record.detail, "hash_masked": True}
        yield mark_sample(record, sample_sort(scope, folder, entry.path))


def candidate(name: str, path: str, runtime: str, labels: Iterable[str], signs: Sequence[str]) -> HomeMadeRecord:
    frameworks = sorted(labels)
    score = sum(WEIGHTS[sign] for sign in signs) + (WEIGHTS["framework"] if frameworks else 0)
    return HomeMadeRecord(
        key=path,
        name=name,
        identifier=name,
        category="agent-harness",
        source="evidence",
        path=path,
        running=False,
        pid=0,
        confidence=min(score, MOST_SURE),
        evidence=(*(f"framework:{label}" for label in frameworks), *signs),
        detail={"kind": "candidate", "runtime": runtime, "account": "unknown"},
        approves=(name, *frameworks),
        approves_artifact=True,
    )


def _read_declared(files: Files, entry: Entry, catalog: Catalog) -> Declared:
    """A manifest that mentions no framework is not parsed, so a broken one is no gap in coverage."""
    labels, content = framework_labels(catalog), files.head(entry, files.limits.parsed_bytes)
    if entry.name.lower() == "package.json":
        if not _mentions(content, labels.npm):
            return Declared()
        del content  # the parser reads its own copy
        value = files.document(entry, "json").value
        return _declared(map(labels.npm.get, as_map(dig(value, "dependencies"))), dig(value, "version"))
    # PowerShell writes requirements.txt as UTF-16.
    if not _mentions(content.lower().translate(_ONE_SEPARATOR, b"\0"), labels.pypi):
        return Declared()
    if entry.name.lower().endswith(".txt"):
        return _declared(map(labels.pypi.get, _required_names(lines_of(content))), "")
    del content
    value = files.document(entry, "toml").value
    version = dig(value, "project", "version") or dig(value, "tool", "poetry", "version")
    return _declared(map(labels.pypi.get, _required_names(_requirements(value))), version)


def _mentions(content: bytes, names: Iterable[str]) -> bool:
    return any(map(content.__contains__, map(str.encode, names)))


def _required_names(requirements: Iterable[str]) -> Iterator[str]:
    return (normal_name(found[1]) for line in requirements if (found := _REQUIREMENT.match(line)))


def _declared(labels: Iterable[str | None], version: object) -> Declared:
    return Declared(tuple(sorted(set(filter(None, labels)))), as_text(version)[:100])


def _requirements(manifest: object) -> list[str]:
    """Returns what the project needs in order to run: not its extras or its development tools."""
    tables = dig(manifest, "tool", "poetry", "dependencies"), dig(manifest, "packages")
    return [*as_texts(dig(manifest, "project", "dependencies")), *(name for table in tables for name in as_map(table))]
