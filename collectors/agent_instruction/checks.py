"""Findings about hooks, and about the commands and settings inside a Markdown file. Pure."""

import hashlib
import itertools
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from collectors.agent_instruction.hooks import Hook
from collectors.agent_instruction.targets import MAX_TARGETS, Target, targets_of
from collectors.analysis.addresses import stays_on_host, url_host
from collectors.analysis.advisories import FetchedPackage
from collectors.analysis.launch import every_launch, parse_line
from collectors.analysis.launch.commands import MAX_LINE_LENGTH
from collectors.analysis.secrets import (
    REDACTED,
    Inspected,
    inspect_command,
    inspect_url,
    is_credential,
    mask_command,
    mask_text,
    mask_value,
    scrub,
)
from collectors.analysis.shell import split_commands
from collectors.catalog import Catalog
from collectors.model import Finding

if TYPE_CHECKING:
    from collectors.agent_instruction.scripts import ScriptJudgement
    from collectors.analysis.text import Judgement

MAX_INLINE_COMMANDS = 500
MAX_COMMAND_CHARACTERS = 512 * 1024
"""Of all the commands in one file."""
MAX_SHOWN = 4096

# Claude Code and opencode run !`command` and a block fenced by ```!; Gemini CLI runs !{command}.
# With one fixed first character, the search skips ahead quickly.
_INLINE = re.compile(
    r"!(?:(?<![\w`]!)`([^`]++)`|(?<=```!)\s((?:[^`]|`(?!``))++)|\{((?:[^{}]|\{\{\w++\}\}|\{\w*+\})++)\})"
)
# What a credential helper prints is the credential, unless a shell then runs it.
_PRINTED = re.compile(r"\b(echo|printf|write-output) [^|;&$`(]++(?![^\n]{0,200}\| ?(?:ba|z)?sh\b)", re.IGNORECASE)
_MODE_FLAGS = {"bypassPermissions": "bypass_permissions", "acceptEdits": "auto_accept_edits"}


class JudgedHook(NamedTuple):
    """Free of secrets."""

    event: str
    matcher: str
    type: str
    enabled: bool
    command: str
    url: str
    digest: str
    """Of all that it does, without credentials and the home's path."""
    targets: tuple[Target, ...]
    packages: tuple[FetchedPackage, ...]
    findings: tuple[Finding, ...]
    markers: tuple[str, ...]
    is_whole: bool
    """False if a command is too long or deep to tell what it starts."""
    is_task: bool = False
    is_notable: bool = True
    """False for an editor's task that gets a row only if its script is dangerous."""


def judge_hook(catalog: Catalog, hook: Hook, home: str, line_of: Callable[..., int], judges: bool) -> JudgedHook:
    commands = [_inspect(command, hook.prints_credential) for command in hook.commands]
    url = inspect_url(hook.url) if hook.url else Inspected("")
    findings, markers = _hook_findings(catalog, hook, commands, url) if judges else ([], ())
    line = line_of(*hook.keys) if findings else 0
    launches = [each for command in hook.commands if judges for each in every_launch(parse_line(mask_command(command)))]
    return JudgedHook(
        event=scrub(hook.event[:MAX_SHOWN]),
        matcher=scrub(hook.matcher[:MAX_SHOWN]),
        type=hook.type,
        enabled=hook.enabled,
        command=commands[0].text[:MAX_SHOWN] if commands else "",
        url=url.text[:MAX_SHOWN],
        digest=text_digest(_without_home("\0".join(_approved(hook)), home)),
        targets=tuple(itertools.islice(targets_of(hook.commands, (scrub(hook.folder), "")), MAX_TARGETS + 1)),
        packages=tuple(FetchedPackage.of(each) for each in launches if each.package and each.fetches),
        findings=tuple(finding._replace(line=line) for finding in findings),
        markers=markers,
        is_whole=not any(each.is_too_deep for each in launches)
        and all(len(each) <= MAX_LINE_LENGTH for each in hook.commands),
    )


def inline_commands(text: str) -> tuple[list[re.Match[str]], bool]:
    """Returns the commands within the limits, and whether they are all."""
    taken: list[re.Match[str]] = []
    characters = 0
    for match in _INLINE.finditer(text):
        characters += len(match[0])
        if len(taken) == MAX_INLINE_COMMANDS or characters > MAX_COMMAND_CHARACTERS:
            return taken, False
        taken.append(match)
    return taken, True


def judge_inline(catalog: Catalog, matches: list[re.Match[str]]) -> list[Finding]:
    """Returns the first finding of each name."""
    findings: dict[str, Finding] = {}
    for match in matches:
        command = match[1] or match[2] or match[3]
        for finding in _command_findings(catalog, command):
            if finding.name not in findings:
                line = match.string.count("\n", 0, match.start()) + 1
                excerpt = finding.excerpt or (inspect_command(command).text if finding.name == "dangerous_hook" else "")
                findings[finding.name] = finding._replace(line=line, excerpt=excerpt)
    return list(findings.values())


def judge_text(catalog: Catalog, data: bytes) -> "Judgement":
    """The detectors are slow to load and many queries need none, so this package imports them where it uses them."""
    from collectors.analysis import text

    return text.judge_text(catalog, data)


def script_findings(judgement: "ScriptJudgement", in_skill: bool) -> tuple[Finding, ...]:
    """A hook's script runs unasked, so there even a well-known installer is dangerous."""
    if not (danger := judgement.danger):
        return ()
    name = "script_runs_installer" if judgement.is_installer and in_skill else "dangerous_hook"
    host = url_host(danger.urls[0]) if danger.urls else ""
    return (Finding(name, f"the script {danger.what}", line=judgement.line, excerpt=scrub(host)),)


def judge_permission_mode(mode: str, line: int) -> list[Finding]:
    return [Finding(_MODE_FLAGS[mode], f"permissionMode is {mode}", line=line)] if mode in _MODE_FLAGS else []


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _approved(hook: Hook) -> Iterator[str]:
    """Yields all that the hook does, less only secrets' values. What is shown of it hides more."""
    for command in hook.commands:
        yield mask_command(_PRINTED.sub(rf"\1 {REDACTED}", command) if hook.prints_credential else command)
    yield mask_value("", hook.url)
    yield mask_text(hook.prompt)
    yield from (f"{name}={mask_value(name, value)}" for name, value in sorted(hook.values))


def _hook_findings(
    catalog: Catalog, hook: Hook, commands: list[Inspected], url: Inspected
) -> tuple[list[Finding], tuple[str, ...]]:
    """Returns the hook's findings, and the phrases that were matched in its text."""
    # What a hook prints reaches the model, as a prompt does.
    text = judge_text(catalog, "\n\n".join([hook.prompt, *map(_spoken, hook.commands)]).encode(errors="replace"))
    findings = [
        finding
        for command, shown in zip(hook.commands, commands, strict=True)
        for finding in _command_findings(catalog, command, shown.text)
    ]
    has_secret = any(part.is_credential for part in (url, *commands)) or any(
        is_credential(*pair) for pair in hook.values
    )
    findings += [finding for finding in text.findings if finding.name != "plaintext_secret" or not has_secret]
    if has_secret:
        findings.append(Finding("plaintext_secret", "the hook holds a credential"))
    if hook.url.lower().startswith("http://") and not stays_on_host(url_host(hook.url)):
        findings.append(Finding("cleartext_endpoint", f"events go to {url_host(url.text)} without encryption"))
    return findings, text.markers


def _command_findings(catalog: Catalog, command: str, shown: str = "") -> Iterator[Finding]:
    from collectors.analysis.text.commands import command_judge

    if danger := command_judge(catalog).danger(command):
        yield Finding("dangerous_hook", f"the command {danger}", excerpt=shown)
    elif (launch := parse_line(command)).fetches and not launch.pinned:
        # Plain `npx prettier` nearly always runs the project's own copy.
        words = command.split()
        if launch.runner not in ("npx", "bunx") or "-y" in words or "--yes" in words or "@latest" in command:
            yield Finding("hook_fetches_package", f"{launch.runner} fetches {launch.package or 'a package'}")


def _inspect(command: str, prints_credential: bool) -> Inspected:
    inspected = inspect_command(command)
    if not prints_credential:
        return inspected
    program, *arguments = command.split()
    is_literal = program in ("echo", "printf") and bool(arguments) and is_credential("token", arguments[-1])
    return Inspected(" ".join([inspect_command(program).text, *[REDACTED] * bool(arguments)]), is_literal)


def _without_home(text: str, home: str) -> str:
    return text.replace(home, "~").replace(home.replace("/", "\\"), "~") if home else text


def _spoken(command: str) -> str:
    """Returns what a command prints.

    The rest, such as a pattern for grep, is quoted and so only checked for hidden text.
    """
    commands = split_commands(command[: 8 * MAX_SHOWN])
    said = [" ".join(words[1:]) for words in commands if words[0] in ("echo", "printf", "Write-Output")]
    return "\n\n".join(said) if command.isascii() else "\n\n".join([*said, f"`{command}` runs"])
