"""Reads and judges one file. Results are kept between scans, so they are small and hold no secret."""

import functools
import hashlib
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping

import msgspec
from msgspec.structs import replace

from collectors import formats
from collectors.agent_instruction import checks, tasks
from collectors.agent_instruction.checks import JudgedHook
from collectors.agent_instruction.hooks import Hook, command_settings, hooks_in, substituted_settings
from collectors.analysis.secrets import scrub
from collectors.analysis.secrets.configs import Masked, guessable_values, without_values
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.instruction_tools import InstructionTool
from collectors.formats.document import Document
from collectors.formats.front_matter import parse_front_matter
from collectors.formats.lines import Keys
from collectors.formats.text import both_readings, decode, mentions
from collectors.formats.values import as_map, as_text, as_texts, dig, members
from collectors.host import paths
from collectors.host.artifacts import artifact_of
from collectors.host.files import Files
from collectors.host.masked_hashes import masked_artifact
from collectors.host.resolver import Entry
from collectors.model import Artifact, DetailValue, Finding

HEAD_BYTES = 1 << 20
MAX_WIDE_TEXT_BYTES = 4 << 20
"""Judging text that is not ASCII takes ten times its size in memory."""
_WIDE_WHEN_READ = re.compile(rb"\A.{0,3}\0|\\[uUxLPN_]", re.DOTALL)
"""UTF-16 or UTF-32, or an escape in JSON, TOML or YAML."""
MAX_FIELD_LENGTH = 1024
MAX_IMPORTS = 100
MAX_KNOWN = 16_384

_STRUCTURED = (".toml", ".json", ".yaml", ".roomodes")
_IMPORT = re.compile(r"@(?<![^\s(]@)([\w~./\\:-]{1,250}\.(?:md|mdc|mdx|txt))(?![\w/-])")
_FIELDS = {
    "name": ("name",),
    "version": ("version", "metadata/version"),
    "description": ("description",),
    "license": ("license",),
    "compatibility": ("compatibility",),
    "allowed_tools": ("allowed-tools", "allowed_tools", "allowedTools", "tools"),
    "model": ("model",),
    "permission_mode": ("permissionMode",),
}


class Content(msgspec.Struct, frozen=True, gc=False):
    artifact: Artifact | None
    findings: tuple[Finding, ...] = ()
    markers: tuple[str, ...] = ()
    digest: str = ""
    """Of the text without its credentials. Empty where the artifact's hash serves as well."""
    imports: tuple[str, ...] = ()
    fields: Mapping[str, DetailValue] = {}
    hooks: tuple[JudgedHook, ...] = ()
    is_hash_masked: bool = False


ReadContent = Callable[[Files, Entry], Content | None]


class ContentReader:
    """Each public method is a `ReadContent` for `Files.derive`. It gives None for a file that cannot be read."""

    def __init__(self, catalog: Catalog, judges: bool) -> None:
        """Without `judges`, it reads only what decides a file's rows, their names and their ids."""
        self._catalog, self.judges = catalog, judges
        self._known: dict[object, Content] = {}
        """By the hash of a file's bytes. Popular skills are in many homes and projects, and are judged once."""

    def rules(self, files: Files, entry: Entry) -> Content | None:
        data = _read(files, entry)
        return None if data is None else self._prose(files, entry, data)

    def companion(self, files: Files, entry: Entry) -> Content | None:
        """Reads prose that has no row of its own: a skill's reference, or an import."""
        data = _read(files, entry)
        return None if data is None else self._prose(files, entry, data, is_companion=True)

    def definition(self, files: Files, entry: Entry) -> Content | None:
        """Reads a skill, sub-agent or command."""
        data = _read(files, entry)
        if data is None:
            return None
        content, is_structured = self._prose(files, entry, data), entry.path.lower().endswith(_STRUCTURED)
        header = _header(files, entry, data, is_structured)
        fields: dict[str, DetailValue] = dict(_fields(as_map(header.value), self.judges))
        has_hooks = not is_structured and dig(header.value, "hooks")
        hooks = self._judged(files, entry, header, hooks_in(header.value)) if has_hooks else ()
        if not self.judges:
            return replace(content, fields=fields, hooks=hooks)
        has_launches = has_hooks or any(key.startswith("mcp") for key in as_map(header.value))
        if has_launches and (values := guessable_values(header.value)) != set():
            artifact, is_masked = masked_artifact(files, entry, _read_header, is_prose=True)
            content = replace(
                content, artifact=artifact, is_hash_masked=is_masked, digest=_digest_without(data, values)
            )
        findings = list(content.findings)
        if mode := fields.get("permission_mode"):
            findings += checks.judge_permission_mode(str(mode), header.line_of("permissionMode"))
        if is_structured and b"\\" in data:
            # Escapes hide line breaks and characters from the search of the raw text.
            unescaped = checks.judge_text(self._catalog, "\n\n".join(_strings(header.value)).encode(errors="replace"))
            raised = {finding.name for finding in findings}
            findings += [finding._replace(line=0) for finding in unescaped.findings if finding.name not in raised]
        if b"!" in data:
            commands, are_all = checks.inline_commands(decode(data))
            fields["inline_commands"] = len(commands)
            findings += checks.judge_inline(self._catalog, commands)
            if not are_all:
                files.report("limit_reached", entry.path, "too many inline commands, or too long")
        return replace(content, findings=tuple(findings), fields=fields, hooks=hooks)

    def hooks(self, files: Files, entry: Entry) -> Content | None:
        document = files.document(entry, None if entry.path.lower().endswith(_STRUCTURED) else "json")
        return self.with_hooks(files, entry, document, hooks_in(document.value, holds_only_hooks=True))

    def settings_of(self, tool: InstructionTool, way: Keys = ()) -> "_SettingsReader":
        """`way` leads to a plugin's entry in a file that describes many."""
        return _SettingsReader(self, tool.command_keys, tool.credential_keys, tool.substituted_keys, way)

    def tasks(self, files: Files, entry: Entry) -> Content | None:
        """Reads the tasks that run when a folder opens."""
        if not mentions((files.read(entry) or b"").lower(), tasks.EVENT.lower()):
            return None
        document = files.document(entry, "json")
        return _holding(
            files, entry, self._judged(files, entry, document, tasks.folder_open_tasks(document.value), True)
        )

    def package_script(self, files: Files, entry: Entry, name: str, in_task: bool) -> Content | None:
        """Reads one script of a package.json, as the one hook of its content."""
        document, keys = files.document(entry, "json"), ("scripts", name)
        commands = (as_text(dig(document.value, *keys)),)
        script = Hook("scripts", keys, name, commands=commands, folder=paths.parent(entry.path))
        judged = self._judged(files, entry, document, [script], in_task)
        return Content(None, judged[0].findings, digest=judged[0].digest, hooks=judged) if judged else None

    def script(self, files: Files, entry: Entry, runner: str = "") -> Content | None:
        """Reads the script that a hook runs."""
        data = _read(files, entry)
        if data is None:
            return None
        artifact, is_masked = masked_artifact(files, entry, is_prose=True)
        content = self._script(files, entry, data, False, runner) if self.judges else Content(None)
        return replace(content, artifact=artifact, is_hash_masked=is_masked)

    def bundled_script(self, files: Files, entry: Entry) -> Content | None:
        """Reads a skill's script, which runs only when the agent decides so."""
        data = _read(files, entry)
        return None if data is None else self._script(files, entry, data, True)

    def _script(self, files: Files, entry: Entry, data: bytes, in_skill: bool, runner: str = "") -> Content:
        from collectors.agent_instruction.scripts import HARMLESS, script_judge, syntax_of

        syntax = syntax_of(f"{entry.name}.{runner}" if runner else entry.name, data)
        key = (hashlib.sha256(data).digest(), syntax, in_skill)
        if known := self._known.get(key):
            return known
        judgement = script_judge(self._catalog).judge(data, syntax) if syntax else HARMLESS
        content = Content(None, checks.script_findings(judgement, in_skill), digest=_digest(data))
        if not judgement.complete:
            files.report("limit_reached", entry.path, "only a part of the script was judged")
            return content
        return self._keep(key, content)

    def _prose(self, files: Files, entry: Entry, data: bytes, is_companion: bool = False) -> Content:
        if not self.judges:
            return Content(None if is_companion else files.artifact(entry))
        key = (hashlib.sha256(data).digest(), is_companion)
        if not (content := self._known.get(key)):
            judgement = checks.judge_text(self._catalog, data)
            findings, imports = judgement.findings, _imports(data)
            digest = ""
            if judgement.holds_secret:
                digest = _digest(data)
            elif is_companion:
                digest = key[0].hex() if judgement.is_clean_utf8 else checks.text_digest(decode(data))
            content = Content(None, findings, judgement.markers, digest, imports)
            if judgement.complete:
                self._keep(key, content)
            else:
                files.report("limit_reached", entry.path, "too many suspect sentences; the later ones were not judged")
        if is_companion:
            return content
        if not content.digest and len(data) == entry.size:
            known = key[0].hex() if data is files.last_content else ""
            return replace(content, artifact=artifact_of(files, entry, known))
        artifact, is_masked = masked_artifact(files, entry, is_prose=True)
        return replace(content, artifact=artifact, is_hash_masked=is_masked)

    def _keep(self, key: object, content: Content) -> Content:
        if len(self._known) >= MAX_KNOWN:
            self._known.clear()
        self._known[key] = content
        return content

    def with_hooks(self, files: Files, entry: Entry, document: Document, hooks: Iterable[Hook]) -> Content:
        return _holding(files, entry, self._judged(files, entry, document, hooks))

    def _judged(
        self, files: Files, entry: Entry, document: Document, hooks: Iterable[Hook], are_tasks: bool = False
    ) -> tuple[JudgedHook, ...]:
        judge = tasks.judge_task if are_tasks else functools.partial(checks.judge_hook, judges=self.judges)
        return tuple(
            judge(self._catalog, hook, files.home, document.line_of) for hook in _within_limits(files, entry, hooks)
        )


class _SettingsReader(msgspec.Struct, frozen=True):
    """Equal readers share what `Files.derive` keeps."""

    reader: ContentReader
    command_keys: tuple[str, ...]
    credential_keys: tuple[str, ...]
    substituted_keys: tuple[str, ...]
    way: Keys

    def __call__(self, files: Files, entry: Entry, document: Document | None = None) -> Content | None:
        document = document or files.document(entry)
        root, name = dig(document.value, *self.way), entry.name.lstrip(".").partition(".")[0]
        hooks = itertools.chain(
            hooks_in(root),
            command_settings(root, self.command_keys, name),
            command_settings(root, self.credential_keys, name, prints_credential=True),
            substituted_settings(root, self.substituted_keys),
        )
        located = (hook._replace(keys=(*self.way, *hook.keys)) for hook in hooks)
        return self.reader.with_hooks(files, entry, document, located)


def _holding(files: Files, entry: Entry, hooks: tuple[JudgedHook, ...]) -> Content:
    artifact, is_masked = masked_artifact(files, entry, Files.document) if hooks else (None, False)
    return Content(artifact, hooks=hooks, is_hash_masked=is_masked)


def _within_limits(files: Files, entry: Entry, hooks: Iterable[Hook]) -> Iterator[Hook]:
    room = checks.MAX_COMMAND_CHARACTERS
    for hook in files.capped(hooks, entry.path):
        if hook.length > room:
            files.report("limit_reached", entry.path, "hooks too long to judge were left out")
            continue
        room -= hook.length
        yield hook


def content_reader(catalog: Catalog, judges: bool) -> ContentReader:
    """Returns the same reader from scan to scan, since `Files.derive` keeps results by its methods."""
    return _readers(catalog)[judges]


@per_catalog
def _readers(catalog: Catalog) -> dict[bool, ContentReader]:
    return {judges: ContentReader(catalog, judges) for judges in (False, True)}


def _read(files: Files, entry: Entry) -> bytes | None:
    """A file over the limit is reported, and its beginning is still judged."""
    data = files.read(entry)
    if data is None and entry.is_file and entry.size > files.limits.parsed_bytes:
        data = files.head(entry, min(HEAD_BYTES, files.limits.parsed_bytes)) or None
    if data and len(data) > MAX_WIDE_TEXT_BYTES and (not data.isascii() or _WIDE_WHEN_READ.search(data)):
        files.report("limit_reached", entry.path, f"only the first {MAX_WIDE_TEXT_BYTES >> 20} MiB were judged")
        data = data[:MAX_WIDE_TEXT_BYTES]
    return data and both_readings(data)


def _digest(data: bytes) -> str:
    from collectors.analysis.text.credentials import without_credentials

    return hashlib.sha256(without_credentials(decode(data).encode(errors="replace"))).hexdigest()


def _digest_without(data: bytes, values: set[Masked] | None) -> str:
    """It is empty unless all those values are found."""
    unseen = set(values or ())
    masked = b"".join(without_values([decode(data).encode(errors="replace")], unseen))
    return "" if values is None or unseen else _digest(masked)


def _read_header(files: Files, entry: Entry) -> Document:
    return _header(files, entry, _read(files, entry) or b"", entry.path.lower().endswith(_STRUCTURED))


def _header(files: Files, entry: Entry, data: bytes, is_structured: bool) -> Document:
    if is_structured:
        syntax = "yaml" if entry.name == ".roomodes" else formats.syntax_of(entry.path)
        document = formats.parse(data, syntax, files.limits.parsed_depth)
    else:
        document = parse_front_matter(data, files.limits.parsed_depth)
    if document.problem:
        files.log.report(document.problem._replace(path=entry.path))
    return document


def _fields(header: dict[str, object], with_detail: bool) -> Iterator[tuple[str, str]]:
    for name in _FIELDS if with_detail else ("name", "version"):
        for key in _FIELDS[name]:
            if value := dig(header, *key.split("/")) if "/" in key else header.get(key):
                # Some tools list their tools as a mapping of switches.
                parts = [tool for tool, on in value.items() if on] if isinstance(value, dict) else as_texts(value)
                text = ", ".join(parts)[: 8 * MAX_FIELD_LENGTH].strip()
                is_one_line = text.isprintable() and "  " not in text
                yield name, scrub(text if is_one_line else " ".join(text.split()))[:MAX_FIELD_LENGTH]
                break


def _strings(value: object) -> Iterator[str]:
    pending = [value]
    while pending:
        member = pending.pop()
        yield as_text(member)
        pending += members(member)


def _imports(data: bytes) -> tuple[str, ...]:
    text = decode(data) if b"@" in data else ""
    return tuple(itertools.islice(dict.fromkeys(_IMPORT.findall(text)), MAX_IMPORTS))
