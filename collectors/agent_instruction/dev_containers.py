"""Gives a row to each dev container that brings an AI tool, or that runs something dangerous on the host.

The format is at https://containers.dev/implementors/json_reference/.
"""

import itertools
import re
import shlex
from collections.abc import Iterator

from collectors.agent_instruction import checks, tasks
from collectors.agent_instruction.container_contents import (
    Mount,
    agents_in_features,
    agents_in_text,
    mounts_of,
    reaches_host,
)
from collectors.agent_instruction.content import content_reader
from collectors.agent_instruction.hook_code import hook_code
from collectors.agent_instruction.hooks import Hook
from collectors.agent_instruction.settings_files import switch_findings
from collectors.analysis.addresses import url_host
from collectors.analysis.advisories import Subject
from collectors.analysis.secrets import inspect_value, is_credential
from collectors.catalog.agent_settings import agent_settings
from collectors.catalog.ide_plugins import plugins_by_id
from collectors.catalog.locations import Locations
from collectors.facts.credentials import with_exposure
from collectors.facts.hook_scripts import hook_script
from collectors.facts.permissions.exposure import endpoint_findings, endpoints_in
from collectors.facts.samples import mark_sample, sample_sort
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import Layer
from collectors.formats.document import Document
from collectors.formats.text import decode
from collectors.formats.values import as_map, as_text, as_texts, dig, values_at
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.masked_hashes import masked_artifact
from collectors.host.resolver import Entry
from collectors.lazy import lazy
from collectors.model import Finding, Record

DEFINITIONS = Locations([(".devcontainer.json", None), (".devcontainer/{,*/}devcontainer.json", None)])
MAX_SCRIPTS = 8
MAX_SHOWN = 20

_ON_HOST = "initializeCommand"
_INSIDE = ("onCreateCommand", "updateContentCommand", "postCreateCommand", "postStartCommand", "postAttachCommand")
_VARIABLES = ("containerEnv", "remoteEnv")
# How a container names the host, or another service of its Compose file.
_NEARBY = re.compile(r"host\.(?:docker|containers)\.internal|[a-z][\w-]*")
_SCRIPT = re.compile(r"(?<![\w./-])[\w./-]{1,200}\.(?:sh|bash|zsh)\b")
_WORKSPACE = re.compile(r"\$\{(?:local|container)WorkspaceFolder\}")


def container_records(scope: Scope) -> Iterator[Record]:
    for entry, _, project in scope.find_in_projects(DEFINITIONS):
        record = None
        with scope.guard(entry.path):
            record = _Definition(scope, entry, project).record() if entry.is_file else None
        if record:
            yield mark_sample(record, sample_sort(scope, project, entry.path))


class _Definition:
    def __init__(self, scope: Scope, entry: Entry, project: str) -> None:
        self._scope, self._files, self._entry, self._project = scope, scope.files, entry, project
        self._document = scope.files.document(entry, "json")
        self._root, self._folder = as_map(self._document.value), paths.parent(entry.path)
        self._service = ("services", as_text(self._root.get("service")))

    def record(self) -> Record | None:
        scope, files, entry = self._scope, self._files, self._entry
        agents, extensions = self._agents(), dict(self._extensions())
        switches = switch_findings(scope.catalog, self._document, entry.path, ("customizations", "vscode", "settings"))
        findings = [*self._on_host(), *itertools.chain(*extensions.values()), *(each for _, each in switches)]
        findings += dict.fromkeys(self._redirections())
        if not (agents or extensions or findings):
            return None
        mounts = list(itertools.islice(self._mounts(), files.limits.file_entries))
        reaching = [mount for mount in mounts if reaches_host(mount.source)][:MAX_SHOWN]
        findings += [
            Finding("container_reaches_host", f"it has {_shown(each)}", each.path, each.line) for each in reaching
        ]
        artifact, is_masked = masked_artifact(files, entry, Files.document)
        shown_mounts = list(dict.fromkeys(map(_shown, mounts)))
        return Record(
            key=f"{entry.path} container",
            name=as_text(self._root.get("name")) or entry.name,
            identifier="devcontainer",
            source="devcontainer",
            category="dev-container",
            path=entry.path,
            detail={
                "scope": "project",
                "project": files.native(self._project),
                "agents": agents,
                "extensions": sorted(extensions),
                "mounts": shown_mounts,
                "hash_masked": is_masked or None,
            },
            findings=with_exposure(files, [*findings, *self._credentials()]),
            artifact=artifact,
            approves=("dev-container", *agents, *sorted(extensions), *shown_mounts, *self._host_digests()),
        )

    def _agents(self) -> list[str]:
        """Those that its features, its Dockerfile, its commands or their scripts install."""
        files, catalog = self._files, self._scope.catalog
        commands = [command for key in _INSIDE for hook in self._commands(key) for command in hook.commands]
        named = (found[0] for command in commands for found in _SCRIPT.finditer(_WORKSPACE.sub(".", command)))
        # An absolute path is one in the container.
        scripts = [files.absolute(name, self._project) for name in itertools.islice(named, MAX_SCRIPTS)]
        scripts += self._build_files()
        own = [path for path in scripts if paths.is_within(path, self._project)]
        texts = [*commands, *(decode(files.read(path) or b"") for path in own if files.is_file(path))]
        found = {product for text in texts for product in agents_in_text(catalog, text)}
        return sorted(found.union(agents_in_features(catalog, as_map(self._root.get("features")))))

    def _build_files(self) -> Iterator[str]:
        """Its Dockerfile, that of its Compose service, and the scripts of the features that lie beside it."""
        files, root = self._files, self._root
        yield files.absolute(as_text(dig(root, "build", "dockerfile") or root.get("dockerFile")), self._folder)
        own_features = (name for name in as_map(root.get("features")) if name.startswith("./"))
        for name in itertools.islice(own_features, MAX_SCRIPTS):
            yield files.absolute(f"{name}/install.sh", self._folder)
        for path, document in self._compose_files:
            if build := dig(document.value, *self._service, "build"):
                context = files.absolute(as_text(dig(build, "context") or build) or ".", paths.parent(path))
                yield files.absolute(as_text(dig(build, "dockerfile")) or "Dockerfile", context)

    @lazy
    def _compose_files(self) -> list[tuple[str, Document]]:
        files, names = self._files, as_texts(self._root.get("dockerComposeFile"))[:MAX_SCRIPTS]
        entries = (files.entry(files.absolute(name, self._folder)) for name in names)
        return [(entry.path, files.document(entry, "yaml")) for entry in entries if entry]

    def _extensions(self) -> Iterator[tuple[str, list[Finding]]]:
        """Each AI or malicious extension, with what advisories say of it."""
        listed = [*values_at(self._root, "customizations/vscode/extensions/*"), *values_at(self._root, "extensions/*")]
        for keys, written in self._files.capped(listed, self._entry.path):
            identifier, _, version = as_text(written).lower().partition("@")
            version = version if version[:1].isdigit() else ""
            advised = self._scope.advisories.findings(Subject("ide_plugins", "", identifier, "", version))
            # With no version it gets the latest, which advisories about older ones do not concern.
            findings = [each for each in advised if version or each.name == "known_malicious"]
            if findings or ("vscode", identifier) in plugins_by_id(self._scope.catalog):
                yield identifier, [each._replace(line=self._document.line_of(*keys)) for each in findings]

    def _commands(self, key: str) -> Iterator[Hook]:
        """A command is a line or a list of words. An object holds several of those."""
        several = isinstance(self._root.get(key), dict)
        for keys, value in self._files.capped(
            list(values_at(self._root, f"{key}/*" if several else key)), self._entry.path
        ):
            if command := shlex.join(as_texts(value)) if isinstance(value, list) else as_text(value):
                yield Hook(key, keys, commands=(command,))

    def _on_host(self) -> Iterator[Finding]:
        """Only this command runs outside the container, so only it is judged as a hook."""
        files, catalog, room = self._files, self._scope.catalog, checks.MAX_COMMAND_CHARACTERS
        for hook in self._commands(_ON_HOST):
            if (room := room - hook.length) < 0:
                files.report("limit_reached", self._entry.path, "commands too long to judge were left out")
                return
            judged = checks.judge_hook(catalog, hook, files.home, self._document.line_of, judges=True)
            line = self._document.line_of(*hook.keys)
            found = [*judged.findings, *(each._replace(line=line) for each in tasks.agent_findings(catalog, hook))]
            for script, content in hook_code(
                files, content_reader(catalog, True), judged, self._entry.path, self._find
            ):
                found += [each._replace(path=script.path) for each in content.findings]
            yield from (each for each in found if each.name == "dangerous_hook")

    def _find(self, word: str) -> Entry | None:
        return hook_script(self._files, _WORKSPACE.sub(".", word), self._project, None)

    def _host_digests(self) -> Iterator[str]:
        for hook in itertools.islice(self._commands(_ON_HOST), MAX_SHOWN):
            if hook.length <= checks.MAX_COMMAND_CHARACTERS:
                yield checks.judge_hook(
                    self._scope.catalog, hook, self._files.home, self._document.line_of, False
                ).digest

    def _mounts(self) -> Iterator[Mount]:
        yield from mounts_of(self._document, self._entry.path)
        for path, document in self._compose_files:
            yield from mounts_of(document, path, self._service)

    def _redirections(self) -> Iterator[Finding]:
        """Its variables reach any agent inside, even one that came with the image."""
        layers = [Layer("project", self._entry.path, self._document, (key,)) for key in _VARIABLES if key in self._root]
        for spec in agent_settings(self._scope.catalog).values() if layers else ():
            for setting in endpoints_in(spec, layers):
                if setting.keys[-1] in spec.variables and not _NEARBY.fullmatch(url_host(as_text(setting.value))):
                    yield from endpoint_findings(setting)

    def _credentials(self) -> Iterator[Finding]:
        variables = (each for key in _VARIABLES for each in values_at(self._root, f"{key}/*"))
        held = (keys for keys, value in variables if is_credential(str(keys[-1]), as_text(value)))
        for keys in itertools.islice(held, MAX_SHOWN):
            evidence = f"{inspect_value('', str(keys[-1])).text} holds a credential"
            yield Finding("plaintext_secret", evidence, self._entry.path, self._document.line_of(*keys))


def _shown(mount: Mount) -> str:
    return inspect_value("", mount.source).text
