"""Gives a repository's risky settings files rows of their own, since no agent's row is there to carry the findings."""

from collections.abc import Iterator

from collectors.catalog import Catalog
from collectors.catalog.agent_settings import agent_settings
from collectors.catalog.editor_switches import editor_switches
from collectors.catalog.locations import Locations
from collectors.facts.editor_switches import switched_on_below
from collectors.facts.permissions.project_settings import project_findings
from collectors.facts.samples import mark_sample, sample_sort
from collectors.facts.scope import Scope
from collectors.formats.document import Document
from collectors.formats.lines import Keys
from collectors.host.files import Files
from collectors.host.masked_hashes import masked_artifact
from collectors.host.resolver import Entry
from collectors.model import Finding, Record

WORKSPACE_SETTINGS = Locations[Keys]([(".vscode/settings.json", ()), ("*.code-workspace", ("settings",))])


def settings_records(scope: Scope) -> Iterator[Record]:
    """A file that several agents read gives one row, which is the first agent's."""
    found: dict[str, tuple[Entry, str, str, list[Finding]]] = {}
    for product, spec in agent_settings(scope.catalog).items():
        matches = list(scope.find_in_projects(spec.locations))
        files = {match.entry.path: match for match in reversed(matches)}
        with scope.guard(scope.machine.repository):
            for finding in project_findings(scope, spec) if files else ():
                entry, _, project = files[finding.path]
                found.setdefault(entry.path, (entry, product, project, []))[-1].append(finding)
    for entry, way, project in scope.find_in_projects(WORKSPACE_SETTINGS):
        with scope.guard(entry.path):
            for product, finding in switch_findings(
                scope.catalog, scope.files.document(entry, "json"), entry.path, way
            ):
                found.setdefault(entry.path, (entry, product, project, []))[-1].append(finding)
    for entry, product, project, findings in found.values():
        yield _record(scope, entry, product, project, tuple(dict.fromkeys(findings)))


def switch_findings(catalog: Catalog, document: Document, path: str, way: Keys) -> Iterator[tuple[str, Finding]]:
    """Yields each finding with its plugin's product, for the editor's settings that `way` leads to."""
    for product, switches in editor_switches(catalog).items():
        for switch in (switch for switch in switches if not switch.files):
            yield from ((product, finding) for finding in switched_on_below(switch, document, path, way))


def _record(scope: Scope, entry: Entry, product: str, project: str, findings: tuple[Finding, ...]) -> Record:
    artifact, is_masked = masked_artifact(scope.files, entry, Files.document)
    record = Record(
        key=f"{entry.path} settings",
        name=entry.name,
        identifier=product,
        source=product,
        product=product,
        category="settings",
        path=entry.path,
        detail={"scope": "project", "project": scope.files.native(project), "hash_masked": is_masked or None},
        findings=findings,
        artifact=artifact,
        approves=("settings", product, *sorted(f"{finding.name} {finding.evidence}" for finding in findings)),
    )
    return mark_sample(record, sample_sort(scope, project, entry.path))
