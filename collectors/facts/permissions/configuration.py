"""Judges one agent's settings for one user, in each of their profiles and projects."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from collectors.catalog.agent_settings import AgentSettings
from collectors.facts.permissions import exposure
from collectors.facts.permissions.approving_hooks import hooks_in_force
from collectors.facts.scope import Scope
from collectors.facts.settings.autonomy import JudgedAutonomy, Permissions, highest, permissions_of
from collectors.facts.settings.precedence import ProductSettings
from collectors.facts.settings.toggles import Toggles
from collectors.host.openness import world_readable
from collectors.model import DetailValue, Finding


class Configuration(NamedTuple):
    """Holds the most that an agent may do anywhere, with the findings of every place."""

    autonomy: JudgedAutonomy = "unknown"
    findings: tuple[Finding, ...] = ()
    forbids_full: bool = False
    mode: str = ""
    endpoints: tuple[str, ...] = ()
    credential_files: tuple[str, ...] = ()
    autonomies: Mapping[str, JudgedAutonomy] = {"": "unknown"}
    """By project, with the empty one for all others. Where a model approves commands, it is `unknown`."""
    account: Mapping[str, DetailValue] = {}
    """What a row's `detail` says of the account."""


class ConfigurationReader:
    """Reads the files once, and judges them for each installed version."""

    def __init__(self, scope: Scope, spec: AgentSettings, with_projects: bool = True) -> None:
        self._scope, self._spec, self._settings = scope, spec, ProductSettings(scope, spec)
        self._toggles = Toggles(scope)
        self._projects = dict.fromkeys(["", *(self._settings.real_projects if with_projects else ())])
        self._samples = (
            [each for each in self._settings.projects() if each not in self._projects] if with_projects else []
        )

    def configuration(self, version: str) -> Configuration:
        spec, settings, files = self._spec, self._settings, self._scope.files
        places = [(profile, project) for profile in settings.profiles for project in self._projects]
        stacks = [settings.layers(*place) for place in places]
        judged = [self._permissions(*place, version) for place in places]
        approvals = self._scope.entries(*spec.approval_files)
        saved = [finding for entry in approvals for finding in exposure.rule_file_findings(files, entry)]
        endpoints = [setting for layers in stacks for setting in exposure.endpoints_in(spec, layers)]
        credential_files = self._scope.entries(*spec.credential_files)
        # Some agents write an empty object before anyone signs in.
        filled = (entry for entry in credential_files if entry.is_file and entry.size > len("{}\n"))
        exposed = (entry for entry in filled if world_readable(files, entry))
        findings = (
            *(finding for each in judged for finding in each.findings),
            *(finding for setting in endpoints for finding in exposure.endpoint_findings(setting)),
            *(finding for layer in settings.files() for finding in exposure.credential_findings(spec, layer, files)),
            *(Finding("exposed_credential_file", "everyone may read it", entry.path) for entry in exposed),
            *saved,
            *(finding for folder in self._samples for finding in self._sample_findings(folder, version)),
        )
        mode = next((each.mode for each in judged if each.mode), "")
        allows_all = any(finding.name == "blanket_allow_rule" for finding in saved)
        autonomy = "full" if allows_all else highest(each.autonomy for each in judged)
        autonomies: dict[str, JudgedAutonomy] = {}
        for (_, project), each in zip(places, judged, strict=True):
            is_reviewed = each.autonomy != "full" and any(found.name == "model_approves" for found in each.findings)
            before = autonomies.get(project, "full" if allows_all else "asks")
            autonomies[project] = highest(("unknown" if is_reviewed else each.autonomy, before))
        return Configuration(
            autonomy,
            tuple(dict.fromkeys(findings)),
            all(each.forbids_full for each in judged),
            mode,
            tuple(sorted(set(map(exposure.shown_url, endpoints)))),
            tuple(files.native(entry.path) for entry in credential_files),
            autonomies,
        )

    def _sample_findings(self, folder: str, version: str) -> Iterator[Finding]:
        """A fixture's or a template's settings say nothing of how the agent runs until someone opens that folder."""
        layers = self._settings.layers(self._settings.profiles[0], folder)
        own = {layer.path for layer in self._settings.of_project(folder)}
        redirects = chain.from_iterable(map(exposure.endpoint_findings, exposure.endpoints_in(self._spec, layers)))
        for finding in (*self._permissions(self._settings.profiles[0], folder, version).findings, *redirects):
            if finding.path in own:
                evidence = f"{finding.name}, once the folder is opened: {finding.evidence}"
                yield Finding("sample_settings", evidence, finding.path, finding.line)

    def _permissions(self, profile: str, project: str, version: str) -> Permissions:
        self._scope.files.reading.heartbeat()
        layers = self._settings.layers(profile, project)
        hooks = hooks_in_force(self._scope, self._spec, self._toggles, layers, profile, project)
        return permissions_of(self._spec, layers, version, hooks)
