"""Judges the settings files of a repository that is scanned on its own."""

from collections.abc import Iterator

from collectors.catalog.agent_settings import AgentSettings
from collectors.facts.permissions import exposure
from collectors.facts.permissions.approving_hooks import approving_hooks
from collectors.facts.scope import Scope
from collectors.facts.settings.autonomy import permissions_of
from collectors.facts.settings.precedence import ProductSettings
from collectors.model import Finding


def project_findings(scope: Scope, spec: AgentSettings) -> Iterator[Finding]:
    """Each file is judged alone, since one that overrides it here may be missing from another clone."""
    settings = ProductSettings(scope, spec)
    for folder in settings.projects():
        for file in settings.of_project(folder):
            # One key may choose a table of further settings.
            tables = [layer for layer in settings.layers("", folder) if layer.path == file.path and layer.table]
            for layers in ([file], [*tables, file]) if tables else ([file],):
                hooks = approving_hooks(scope, spec, layers, folder)
                yield from (each for each in permissions_of(spec, layers, "", hooks).findings if each.path)
                for setting in exposure.endpoints_in(spec, layers):
                    yield from exposure.endpoint_findings(setting)
            yield from exposure.credential_findings(spec, file, scope.files)
