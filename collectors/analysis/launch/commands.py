"""Follows a command through its launchers."""

import base64
import itertools
import re
from collections.abc import Iterator, Sequence

from collectors.analysis.launch.options import LauncherCall, is_launcher, read_launcher_call
from collectors.analysis.launch.packages import Launch, parse_package
from collectors.analysis.secrets.values import name_kind, with_defaults
from collectors.analysis.shell import Command, Pipeline, program_name, split_pipelines

MAX_NESTING = 12
MAX_LINE_LENGTH = 32_768
MAX_WRAPPER_ARGUMENTS = 32

_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*+=")
_WINDOWS_PROGRAM = re.compile(r"([A-Za-z]:[/\\][^\"]{1,260}?\.(?:cmd|exe|bat)) (.*)", re.IGNORECASE | re.DOTALL)
# Package managers that are themselves scripts or modules, as `node npx-cli.js` and `python -m pipx` show.
_MANAGER_SCRIPT = re.compile(r"(npx|npm|pnpx|pnpm|yarn|pipx?|uv)(?:-cli)?(?:\.c?js)?")
_COMMAND_OPTIONS = ("--", "--stdio", "--command", "--server")
_KEYWORDS = frozenset(("if", "then", "else", "elif", "do", "while", "!", "{"))
_EVALUATORS = ("eval", "iex", "invoke-expression")
_ENCODED = ("-e", "-enc", "-encodedcommand")
_DOWNLOAD = Launch(fetches=True, pipes_download_to_shell=True)
_MENTIONS_DOWNLOAD = re.compile(r"curl|wget|iwr|irm|invoke-(?:web|rest)|downloadstring", re.IGNORECASE)
# bash <(curl ...), sh -c "$(curl ...)", iex (irm ...), iex (New-Object Net.WebClient).DownloadString(...)
_RUNS_SUBSTITUTION = re.compile(
    r"""(?:(?<![\w.-])(?:(?:ba|z|da|k)?sh|source|eval|python[0-9.]{0,5}|node|ruby|perl|\.)
           [ ]{1,4}(?:-\w{1,4}[ ]{1,4}){0,3}(?:<[ ]|<<<[ ]?)?["']?(?:[$<]\(|`)|^\s{0,8}["']?(?:\$\(|`))
           [ ]{0,4}(?:[\w/]{0,20}/)?(?:curl|wget)\b
      | \b(?:iex|invoke-expression)[ ("'$&{]{1,8}
           (?:iwr|irm|curl|wget|invoke-(?:web|rest)|[^\n;]{0,80}downloadstring)
      | downloadstring\([^\n;|]{0,500}\|[ ]{0,4}(?:iex|invoke-expression)""",
    re.VERBOSE | re.IGNORECASE,
)


def parse_launch(command: str, arguments: Sequence[str] = ()) -> Launch:
    """What a configured command and its arguments run. Some clients take a whole shell line as the command."""
    command = with_defaults(command.strip())
    if unquoted := _WINDOWS_PROGRAM.fullmatch(command):
        command = f"{_quote(unquoted[1])} {unquoted[2]}"
    if not _is_shell_line(command):
        return _parse_words([command, *arguments], 0)
    return _parse_line(" ".join([command, *map(_quote, arguments)]), 0)


def carried_launch(launch: Launch) -> Launch | None:
    """A fetcher in a program's own arguments, as in `with-keys.sh npx -y a` or `a-proxy --stdio "uvx a"`."""
    arguments = launch.arguments
    for position, argument in enumerate(arguments[:MAX_WRAPPER_ARGUMENTS]):
        if is_launcher(argument):
            rest = arguments[position + 1 :]
        elif " " in argument and is_launcher(argument.partition(" ")[0]):
            rest = ()
        else:
            continue
        # A list of commands that a server may run names npx too.
        is_announced = not position or arguments[position - 1] in _COMMAND_OPTIONS
        is_command = is_announced or " -y " in argument or rest[:1] in (("-y",), ("--yes",))
        if is_command and (carried := parse_launch(argument, rest)).fetches:
            return carried
    return None


def every_launch(launch: Launch) -> Iterator[Launch]:
    """A launch, the others of its command line, and all that any of them carries."""
    waiting = [(launch, 0)]
    for each, depth in waiting:
        yield each
        waiting += [(other, depth) for other in each.others]
        if depth < MAX_NESTING and (carried := carried_launch(each)):
            waiting.append((carried, depth + 1))


def parse_line(line: str) -> Launch:
    """What a shell line runs: its first command that fetches code, else its last that is more than housekeeping."""
    return _parse_line(line, 0)


def runs_download(line: str) -> bool:
    """Whether a shell line downloads a script and runs it."""
    return parse_line(line).pipes_download_to_shell


def _is_shell_line(command: str) -> bool:
    """A path may hold spaces too: `/opt/My Tools/server`."""
    first, space, _ = command.partition(" ")
    if not space:
        return command.startswith(('"', "'"))
    is_bare = "/" not in first and "\\" not in first
    return is_bare or first[0] in "\"'" or is_launcher(first) or " --" in command or bool(_ASSIGNMENT.match(first))


def _quote(word: str) -> str:
    return "'" + word.replace("'", "'\"'\"'") + "'"


def _parse_line(line: str, depth: int) -> Launch:
    line = line[:MAX_LINE_LENGTH]
    pipelines = split_pipelines(line)
    if _MENTIONS_DOWNLOAD.search(line) and (_runs_a_substitution(line, pipelines) or _runs_a_download(pipelines)):
        return _DOWNLOAD
    chosen, folder = Launch(), ""
    passed_over: list[Launch] = []
    for command in (command for pipeline in pipelines for command in pipeline):
        if command[0] == "cd":
            folder = command[-1]
        launch = _parse_words(command, depth + 1)
        if launch.pipes_download_to_shell:
            return launch
        is_riskier = launch.fetches and not launch.pinned and chosen.pinned
        if is_riskier or (not chosen.fetches and (launch.program or launch.module or launch.fetches)):
            chosen, launch = launch._replace(folder=launch.folder or folder), chosen
        passed_over.append(launch)
    return _with_others(chosen, passed_over)


def _with_others(launch: Launch, others: Sequence[Launch]) -> Launch:
    found = (each for other in others for each in (other._replace(others=()), *other.others))
    running = tuple(each for each in found if each.program or each.module or each.fetches)
    return launch._replace(others=launch.others + running) if running else launch


def _parse_words(words: Sequence[str], depth: int) -> Launch:
    words = _without_prefixes(words)
    if not words or depth > MAX_NESTING:
        return Launch(program=words[0], is_too_deep=True) if words else Launch()
    invocation = read_launcher_call(words)
    if invocation is None or invocation.launcher.role == "downloader":
        return Launch(program=words[0], arguments=tuple(words[1:]))
    match invocation.launcher.role:
        case "fetcher":
            launch = _parse_fetcher(invocation, depth)
        case "installer":
            launch = _parse_installer(invocation)
        case "interpreter":
            launch = _parse_interpreter(invocation, depth)
        case "wrapper":
            launch = _parse_wrapper(invocation, depth)
        case "shell":
            launch = _parse_shell(invocation, depth)
        case _:
            return Launch()
    if invocation.folder and not launch.folder:
        launch = launch._replace(folder=invocation.folder)
    return launch._replace(fetches=False) if invocation.is_offline and launch.runner == invocation.runner else launch


def _without_prefixes(words: Sequence[str]) -> Sequence[str]:
    for position, word in enumerate(words):
        if word not in _KEYWORDS and not _ASSIGNMENT.match(word):
            return words[position:]
    return ()


def _parse_fetcher(invocation: LauncherCall, depth: int) -> Launch:
    rest, ecosystem = invocation.rest, invocation.launcher.ecosystem
    script = [_parse_line(rest[0], depth + 1)] if invocation.script_option else []
    if script and not invocation.packages:
        return script[0]
    specifications = invocation.packages or rest[:1]
    if not specifications or ecosystem is None:
        return Launch(runner=invocation.runner)
    launches = [parse_package(ecosystem, specification) for specification in specifications]
    # Of several packages, the server is the one that the command is named after.
    named = [launch for launch in launches if rest and launch.package.endswith(rest[0])]
    launch = (named or launches)[0]
    arguments = rest[2:] if rest[1:2] == ["--"] else rest[1:]
    launches += [parse_package(ecosystem, specification) for specification in invocation.extra_packages]
    others = [each._replace(runner=invocation.runner) for each in launches if each is not launch]
    return _with_others(launch, [*others, *(each for each in script if each.fetches or each.others)])._replace(
        runner=invocation.runner,
        program=rest[0] if rest else "",
        arguments=tuple(arguments),
        fetches=any(each.fetches for each in launches),
        pinned=launch.pinned and all(each.pinned or not each.fetches for each in launches),
    )


def _parse_installer(invocation: LauncherCall) -> Launch:
    """It runs no program of its own. Its options may also follow its packages."""
    ecosystem, value_options = invocation.launcher.ecosystem, invocation.launcher.value_options.split()
    words = itertools.pairwise(("", *invocation.rest[:MAX_WRAPPER_ARGUMENTS]))
    named = [
        word
        for previous, word in words
        if not word.startswith("-")
        and previous not in value_options
        and not (previous.startswith("-") and name_kind(previous) in ("password", "token"))
    ]
    packages = [parse_package(ecosystem, word)._replace(runner=invocation.runner) for word in named if ecosystem]
    return _with_others(Launch(runner=invocation.runner), packages)


def _parse_interpreter(invocation: LauncherCall, depth: int) -> Launch:
    if invocation.script_option or not invocation.rest:
        return Launch(runner=invocation.runner)
    target, *arguments = invocation.rest
    manager = _MANAGER_SCRIPT.fullmatch(program_name(target))
    if manager and (launch := _parse_words([manager[1], *arguments], depth + 1)).runner:
        return launch
    if invocation.is_module:
        return Launch(
            runner=invocation.runner, module=target, interpreter=invocation.command, arguments=tuple(arguments)
        )
    ecosystem = invocation.launcher.ecosystem
    launch = parse_package(ecosystem, target) if ecosystem else Launch()
    return launch._replace(runner=invocation.runner, program=target, arguments=tuple(arguments))


def _parse_wrapper(invocation: LauncherCall, depth: int) -> Launch:
    rest = invocation.rest[invocation.launcher.skips :]
    if invocation.script_option:
        return _parse_line(" ".join(rest), depth + 1)
    if invocation.runner.startswith("mise") and "--" in rest:
        rest = rest[rest.index("--") + 1 :]  # Tools such as node@22 come first.
    launch = _parse_interpreter(invocation, depth) if invocation.is_module else _parse_words(rest, depth + 1)
    ecosystem = invocation.launcher.ecosystem
    if ecosystem is None:
        return launch
    is_url = "://" in launch.program and not launch.fetches
    specifications = [*invocation.packages, *invocation.extra_packages, *([launch.program] if is_url else [])]
    parsed = (parse_package(ecosystem, wanted) for wanted in specifications)
    fetched = [each._replace(runner=invocation.runner) for each in parsed if each.fetches]
    if launch.fetches:
        return _with_others(launch, fetched)._replace(pinned=all(each.pinned for each in (launch, *fetched)))
    if not fetched:
        return launch._replace(runner=launch.runner or invocation.runner)
    name = (launch.module or launch.program).replace("_", "-")
    package = next((each for each in fetched if each.package == name), Launch())
    return _with_others(launch, [each for each in fetched if each is not package])._replace(
        runner=invocation.runner,
        ecosystem=package.ecosystem,
        package=package.package,
        specification=package.specification,
        version=package.version,
        requested_version=package.requested_version,
        fetches=True,
        pinned=all(each.pinned for each in fetched),
    )


def _parse_shell(invocation: LauncherCall, depth: int) -> Launch:
    rest, runner = invocation.rest, invocation.runner
    if not rest or runner in ("source", "."):
        return Launch()
    is_powershell = runner in ("powershell", "pwsh")
    if is_powershell and invocation.script_option in _ENCODED:
        return _parse_line(_decode_powershell(rest[0]), depth + 1)
    is_inline = runner in _EVALUATORS or (runner == "powershell" and not rest[0].lower().endswith(".ps1"))
    if not invocation.script_option and not is_inline:
        return Launch(runner=runner, program=rest[0], arguments=tuple(rest[1:]))
    if runner == "cmd" and len(rest) > 1:
        # cmd joins its arguments into one line, in which those with spaces were quoted.
        return _parse_line(" ".join(_quote(word) if " " in word else word for word in rest), depth + 1)
    return _parse_line(" ".join(rest) if is_powershell or is_inline else rest[0], depth + 1)


def _decode_powershell(encoded: str) -> str:
    try:
        return base64.b64decode(encoded).decode("utf-16-le")
    except ValueError:
        return ""


def _runs_a_substitution(line: str, pipelines: list[Pipeline]) -> bool:
    if not _RUNS_SUBSTITUTION.search(line):
        return False
    # Quoted text that only speaks of it, as in an echo, runs nothing.
    commands = filter(None, (_unwrapped(command) for pipeline in pipelines for command in pipeline))
    roles = {invocation.launcher.role for invocation in map(read_launcher_call, commands) if invocation}
    return "shell" in roles or "interpreter" in roles or line.lstrip(" \"'").startswith(("$(", "`"))


def _runs_a_download(pipelines: list[Pipeline]) -> bool:
    saved: set[str] = set()
    for pipeline in pipelines:
        is_downloading = False
        for command in filter(None, map(_unwrapped, pipeline)):
            invocation = read_launcher_call(command)
            if invocation is None:
                if program_name(command[0]) in saved and "/" in command[0]:
                    return True
            elif invocation.launcher.role == "downloader":
                is_downloading = True
                saved.update(_saved_names(command))
            elif invocation.launcher.role in ("shell", "interpreter") and _runs(invocation, is_downloading, saved):
                return True
    return False


def _unwrapped(command: Command) -> Sequence[str]:
    words = _without_prefixes(command)
    for _ in range(MAX_NESTING):
        invocation = read_launcher_call(words) if words else None
        if invocation is None or invocation.launcher.role != "wrapper":
            break
        words = _without_prefixes(invocation.rest[invocation.launcher.skips :])
    return words


def _saved_names(command: Sequence[str]) -> list[str]:
    """The files that a download may be saved as: the one after an output option, or the URL's last part."""
    return [
        program_name(word)
        for previous, word in itertools.pairwise(command)
        if "://" in word or (previous.startswith("-") and previous.lower().endswith(("o", "output", "outfile")))
    ]


def _runs(invocation: LauncherCall, is_fed_a_download: bool, saved: set[str]) -> bool:
    """`| python -m json.tool` and `| node format.js` take a download as data."""
    if invocation.script_option or invocation.is_module:
        return False
    if not invocation.rest or invocation.reads_input or invocation.rest[0] == "/dev/stdin":
        return is_fed_a_download
    return program_name(invocation.rest[0]) in saved
