"""Turns the files that were found into records: one for each text, and one for each hook."""

import functools
from collections.abc import Iterable, Iterator

from collectors.agent_instruction.checks import JudgedHook, text_digest
from collectors.agent_instruction.content import Content, ContentReader, content_reader
from collectors.agent_instruction.hook_code import Companion, hook_code
from collectors.agent_instruction.skills import PROSE_ENDINGS, bundled_files, is_script
from collectors.agent_instruction.sources import Source
from collectors.analysis.addresses import stays_on_host, url_host
from collectors.analysis.advisories import FetchedPackage
from collectors.catalog.toggles import Subject
from collectors.facts.hook_scripts import hook_script
from collectors.facts.packages.start_scripts import started_by
from collectors.facts.plugins.packages import PluginPackage
from collectors.facts.scope import Scope
from collectors.facts.settings.toggles import Loadable, Toggles
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.masked_hashes import masked_artifact
from collectors.host.openness import world_readable, world_writable
from collectors.host.resolver import Entry
from collectors.model import DetailValue, Finding, PackageRoot, Record

IMPORT_DEPTH = 4
MAX_COMPANIONS = 500

_LIMITS = ("too_large", "too_deep", "limit_reached")
_CATEGORIES = {"rules": "agent-instruction", "skills": "skill", "subagents": "subagent", "commands": "command"}


class RecordMaker:
    def __init__(self, scope: Scope, reader: ContentReader, listed: set[str]) -> None:
        """`listed` has the real paths of the files that get rows."""
        self._scope, self._files, self._reader, self._listed = scope, scope.files, reader, listed
        self._may_quote, self._toggles = scope.settings.excerpts, Toggles(scope)

    def records(self, source: Source) -> list[Record]:
        if source.package:
            return [self._package(source, *source.package)]
        with self._files.log.apart():
            return self._of_file(source)

    def _of_file(self, source: Source) -> list[Record]:
        content = self._content(source)
        if content is None:
            return []
        records = [self._hook(source, content, hook) for hook in content.hooks if self._is_notable(source, hook)]
        if source.role in _CATEGORIES:
            records.append(self._text(source, content))
        elif source.role == "hook_programs" and not source.entry.name.endswith((".json", ".md")):
            records.append(self._program(source, content))
        return records

    def _content(self, source: Source) -> Content | None:
        match source.role:
            case "rules":
                return self._files.derive(source.entry, self._reader.rules)
            case "settings" if source.document:
                return self._reader.settings_of(source.tool)(self._files, source.entry, source.document)
            case "settings":
                return self._files.derive(source.entry, self._reader.settings_of(source.tool, source.keys))
            case "tasks":
                return self._files.derive(source.entry, self._reader.tasks)
            case "hooks":
                return self._files.derive(source.entry, self._reader.hooks)
            case "hook_programs":
                return self._files.derive(source.entry, self._reader.script)
        return self._files.derive(source.entry, self._reader.definition)

    def _text(self, source: Source, content: Content) -> Record:
        entry, detail = source.entry, dict(content.fields)
        name, title, version = entry.name, detail.pop("name", ""), detail.pop("version", "")
        companions, approved = self._imported(entry, content) if content.imports else [], []
        if companions:
            approved = [imported.digest for _, imported in companions]
            detail["imports"] = [self._files.native(imported.path) for imported, _ in companions]
        if source.role == "skills":
            folder, plugin = paths.parent(entry.path), source.plugin
            # A plugin's own folder is named after its version.
            name = str(title) or (plugin.name if plugin and folder == plugin.folder else paths.base_name(folder))
            if self._reader.judges:
                self._add_bundle(source, detail, companions, approved)
        elif title:
            detail["title"] = title
        if content.markers or companions:
            markers = [*content.markers, *(marker for _, other in companions for marker in other.markers)]
            detail["markers"] = self._markers(markers)
        record = self._record(source, content, _CATEGORIES[source.role], name, detail, content.findings, companions)
        record.version = str(version) or record.version
        record.enabled &= source.role != "skills" or self._is_on(source, "skills", name)
        record.approves = (record.category, content.digest, text_digest("\0".join(approved)) if approved else "")
        record.approves_artifact = not content.digest
        return record

    def _add_bundle(
        self, source: Source, detail: dict[str, DetailValue], companions: list[Companion], approved: list[str]
    ) -> None:
        """A skill's references and scripts are judged with it, and are part of its fingerprint."""
        folder = paths.parent(source.entry.path)
        bundled = {entry.path[len(folder) + 1 :]: entry for entry in bundled_files(self._files, source.entry)}
        imported = {entry.real for entry, _ in companions}
        for relative, entry in bundled.items():
            is_prose, content = relative.lower().endswith(PROSE_ENDINGS), None
            if is_prose or is_script(relative):
                content = self._files.derive(entry, self._reader.companion if is_prose else self._reader.bundled_script)
            if content and (not is_prose or (entry.real not in imported and entry.real not in self._listed)):
                companions.append((entry, content))
            approved.append(f"{relative} {content.digest if content else ''}")
        detail |= {
            "agent": source.tool.product or source.tool.tool,
            "directory": self._files.native(folder),
            "resource_count": len(bundled),
            "script_count": sum(map(is_script, bundled)),
        }

    def _hook(self, source: Source, content: Content, hook: JudgedHook) -> Record:
        scripts = list(self._code(source, hook, self._reader)) if self._reader.judges else []
        started = (launch for entry, _ in scripts for launch, _ in started_by(self._files, entry).packages)
        hooks = (hook, *(inner for _, script in scripts for inner in script.hooks))
        packages = dict.fromkeys(
            [*(package for each in hooks for package in each.packages), *map(FetchedPackage.of, started)]
        )
        detail: dict[str, DetailValue] = {
            "type": hook.type,
            "other_packages": [package.as_detail() for package in packages],
            "matcher": hook.matcher,
            "command": hook.command,
            "scripts": list(dict.fromkeys(self._files.native(entry.path) for entry, _ in scripts)),
            "markers": self._markers(hook.markers),
        }
        record = self._record(source, content, "hook", hook.event, detail, hook.findings, scripts)
        record.key += f" {hook.event} {hook.matcher} {hook.digest[:16]}"
        record.enabled &= hook.enabled and self._is_on(source, "hooks")
        record.endpoint = hook.url
        if hook.url and not stays_on_host(url_host(hook.url)):
            record.location = "remote"
        record.approves = ("hook", hook.event, hook.matcher, hook.digest, *(script.digest for _, script in scripts))
        return record

    def _is_notable(self, source: Source, hook: JudgedHook) -> bool:
        if hook.is_notable:
            return True
        code = self._code(source, hook, content_reader(self._scope.catalog, judges=True))
        return any(each.hooks[0].is_notable if each.hooks else each.findings for _, each in code)

    def _package(self, source: Source, package: PluginPackage, line: int) -> Record:
        launch, (artifact, is_masked) = package.launch, masked_artifact(self._files, source.entry, Files.document)
        findings = [Finding("remote_fetch_exec", f"the agent fetches and runs {package.name}", line=line)]
        if not launch.pinned:
            findings.append(Finding("unpinned_dependency", f"{package.name} has no exact version or commit", line=line))
        if package.holds_credential:
            findings.append(Finding("plaintext_secret", "the plugin's address holds a credential", line=line))
        detail: dict[str, DetailValue] = {
            "type": "package",
            "requested_version": launch.requested_version,
            "directory": self._files.native(package.folder),
        }
        content = Content(artifact, is_hash_masked=is_masked)
        record = self._record(source, content, "hook", package.name, detail, tuple(findings), [])
        record.key += f" package {package.name}"
        record.version, record.purl = launch.version, launch.purl
        record.package_roots = (PackageRoot("npm", launch.package, launch.version, package.folder),)
        record.approves = ("package", package.name, launch.version, launch.requested_version)
        return record

    def _program(self, source: Source, content: Content) -> Record:
        name = source.entry.name.removesuffix(".ps1")
        if name.startswith("index."):
            name = f"{paths.base_name(paths.parent(source.entry.path))}/{name}"
        record = self._record(source, content, "hook", name, {"type": "program"}, content.findings, [])
        record.approves = ("hook", name, content.digest)
        record.package_roots = record.package_roots or (PackageRoot(program=source.entry.path),)
        return record

    def _record(
        self,
        source: Source,
        content: Content,
        category: str,
        name: str,
        detail: dict[str, DetailValue],
        findings: tuple[Finding, ...],
        companions: list[Companion],
    ) -> Record:
        entry, plugin = source.entry, source.plugin
        findings += self._exposure(entry, findings)
        for other, other_content in companions:
            found = other_content.findings + self._exposure(other, other_content.findings)
            findings += tuple(finding._replace(path=other.path) for finding in found)
        detail["scope"], detail["size"] = source.reach, entry.size
        if content.is_hash_masked:
            detail["hash_masked"] = True
        if self._is_cut_short(entry, companions):
            detail["partly_judged"] = True
        if source.project:
            detail["project"] = self._files.native(source.project)
        if plugin:
            detail["plugin"] = plugin.label
        runs_packages = (
            plugin and category in ("hook", "skill") and self._files.is_folder(f"{plugin.folder}/node_modules")
        )
        return Record(
            # A plugin's folder is named after its version, which an id must outlive.
            key=f"{plugin.product} {plugin.label} {entry.path.removeprefix(plugin.folder)}" if plugin else entry.path,
            name=name,
            identifier=source.tool.tool,
            source=source.tool.tool,
            product=source.tool.product,
            category=category,
            path=entry.path,
            version=plugin.version if plugin else "",
            enabled=plugin.enabled if plugin else True,
            detail=detail,
            findings=findings,
            artifact=content.artifact,
            package_roots=(PackageRoot("npm", folder=plugin.folder),) if plugin and runs_packages else (),
        )

    def _is_cut_short(self, entry: Entry, companions: list[Companion]) -> bool:
        """Tells whether a limit stopped the reading of the file, of what belongs to it, or of a skill's folder."""
        cut = {problem.path for problem in self._files.log.problems if problem.reason in _LIMITS}
        return bool(cut) and not cut.isdisjoint(
            (entry.path, paths.parent(entry.path), *(other.path for other, _ in companions))
        )

    def _markers(self, markers: Iterable[str]) -> str:
        return ",".join(dict.fromkeys(markers)) if self._may_quote else ""

    def _exposure(self, entry: Entry, findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
        exposure: tuple[Finding, ...] = ()
        if world_writable(self._files, entry):
            exposure += (Finding("world_writable", "everyone may write the file"),)
        if (
            findings
            and any(found.name == "plaintext_secret" for found in findings)
            and world_readable(self._files, entry)
        ):
            exposure += (Finding("world_readable_config", "everyone may read the file"),)
        return exposure

    def _imported(self, entry: Entry, content: Content) -> list[Companion]:
        """Returns what `@path` pulls in, except files that have rows of their own."""
        found: dict[str, Companion] = {}
        level = [(entry, content)]
        for _ in range(IMPORT_DEPTH):
            written = [(importer, path) for importer, text in level for path in text.imports]
            level = []
            for importer, path in written:
                target = self._files.entry(self._files.absolute(path, paths.parent(importer.path)))
                if not target or target.is_folder or target.real in self._listed or target.real in found:
                    continue
                if len(found) == MAX_COMPANIONS:
                    self._files.report("limit_reached", entry.path, f"more than {MAX_COMPANIONS} imports")
                    return list(found.values())
                if imported := self._files.derive(target, self._reader.companion):
                    found[target.real] = (target, imported)
                    level.append((target, imported))
        return list(found.values())

    def _code(self, source: Source, hook: JudgedHook, reader: ContentReader) -> Iterator[Companion]:
        find = functools.partial(hook_script, self._files, project=source.project, plugin=source.plugin)
        return hook_code(self._files, reader, hook, source.entry.path, find)

    def _is_on(self, source: Source, subject: Subject, name: str = "") -> bool:
        plugin, path = source.plugin.label if source.plugin else "", source.entry.path
        return self._toggles.is_on(
            Loadable(source.tool.product, subject, name, source.profile, source.project, path, plugin)
        )
