"""Finds the agent that a command starts, behind shells, package runners and programs such as tmux."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from collectors.analysis.launch import Launch, is_launcher, parse_launch, program_name, split_commands
from collectors.analysis.process_identity import AGENT_ROLES, identify
from collectors.analysis.switches import is_given
from collectors.catalog import Catalog, per_catalog
from collectors.catalog.agent_settings import settings_of
from collectors.catalog.agent_wrappers import WrapperRole, wrapper_roles
from collectors.catalog.agents import agent_index, agents

MAX_NESTING = 3
MAX_WRAPPER_WORDS = 40
SHELL_SWITCHES = frozenset({"-c", "-lc", "-ic", "-ec", "-lic", "-ilc", "/c", "/k", "-command"})
COMMON_SWITCHES = frozenset({"--force", "--yes", "--auto", "--auto-approve", "--non-interactive", "--no-confirm"})
"""Installers and other tools have these too. They show an agent only if its name comes first, or after `--`."""
WORD = re.compile(r"[\w-]+")
_RUN_HERE = frozenset({"starts", "types", None})
_ENTER_KEY = re.compile(r"(?:\\[nr]|\^[JMjm])$")


class _CommandLine(NamedTuple):
    argv: Sequence[str]
    exe: str = ""


def launch_of(catalog: Catalog, words: Sequence[str]) -> Launch:
    """Returns what the command runs. Behind a wrapper, it is taken to start at the first word that is an agent."""
    launch = parse_launch(words[0], words[1:])
    role, rest = _role(catalog, launch), launch.arguments
    if role not in _RUN_HERE or agent_of(catalog, launch):
        return launch
    if role is None:
        return _behind_unlisted(catalog, rest) or launch
    if role == "types":
        rest = tuple(_ENTER_KEY.sub("", word) for word in rest)
    wrapped = (parse_launch(word, rest[start + 1 :]) for start, word in enumerate(rest[:MAX_WRAPPER_WORDS]))
    last = parse_launch(rest[-1]) if rest else launch
    return next((each for each in wrapped if agent_of(catalog, each)), last)


def _behind_unlisted(catalog: Catalog, arguments: Sequence[str]) -> Launch | None:
    """Returns the agent that an unknown program starts, if one of the agent's switches shows that it does."""
    after_option = None
    for start, (before, word) in enumerate(pairwise(["--", *arguments[:MAX_WRAPPER_WORDS]])):
        if _runs_elsewhere(catalog, before, word):
            break
        if agent_words(catalog).isdisjoint(WORD.findall(word)) and not is_launcher(word):
            continue
        # A whole command in one word is as often a message, so only the words after it count.
        following = arguments[start + 1 :]
        wrapped = parse_launch(word, following)
        if product := agent_of(catalog, wrapped):
            if before != "--" or has_shared_name(catalog, product, wrapped):
                following = [each for each in following if each not in COMMON_SWITCHES]
            if has_own_switch(catalog, product, following):
                if not _is_value_after(before):
                    return wrapped
                after_option = after_option or wrapped
    return after_option


def has_shared_name(catalog: Catalog, product: str, launch: Launch) -> bool:
    """Tells whether the agent is called by a name that other programs have too, such as `goose`."""
    return not launch.package and program_name(launch.program) in agents(catalog)[product].ambiguous


def has_own_switch(catalog: Catalog, product: str, arguments: Sequence[str]) -> bool:
    """Tells whether the arguments hold one of the long switches that change that agent's autonomy."""
    spec = settings_of(catalog, product)
    return any(each.startswith("--") and is_given(each, arguments, False) for each in (spec.switches if spec else ()))


def agent_of(catalog: Catalog, launch: Launch) -> str:
    """Returns the product that is launched, if it is an agent."""
    index = agent_index(catalog)
    if launch.package:
        agent = {"npm": index.by_npm, "pypi": index.by_pypi}.get(launch.ecosystem, {}).get(launch.package)
        return agent.product if agent else ""
    identity = identify(catalog, _CommandLine(("python", "-m", launch.module) if launch.module else (launch.program,)))
    return identity.product if identity and identity.role in AGENT_ROLES else ""


def launches_in(catalog: Catalog, words: Sequence[str], depth: int = 0) -> Iterator[Launch]:
    """Yields what the command runs or, if it gives a line to a shell, what each command of that line runs."""
    launch = launch_of(catalog, words)
    line = "" if agent_of(catalog, launch) or depth >= MAX_NESTING else _shell_line(catalog, words)
    if not line:
        yield launch
    else:
        for command in split_commands(line):
            yield from launches_in(catalog, command, depth + 1)


def _shell_line(catalog: Catalog, words: Sequence[str]) -> str:
    """Returns the line that the command gives to a shell on this host."""
    for at, (switch, line) in enumerate(pairwise(words)):
        if switch.lower() in SHELL_SWITCHES and " " in line:
            given_to = parse_launch(words[0], words[1:at])
            # A launch leaves out housekeeping, such as `echo`, so the word before the switch is asked too.
            before = _role_of_word(catalog, words[at - 1]) if at else None
            if before == "searches" or (before not in _RUN_HERE and not given_to.program):
                return ""
            roles = {_role(catalog, given_to), _role_of_word(catalog, words[0])}
            return line if roles <= _RUN_HERE and not _passes_elsewhere(catalog, given_to) else ""
    return ""


def _passes_elsewhere(catalog: Catalog, launch: Launch) -> bool:
    """Tells whether an unlisted program runs one such as `ssh`. A last word may be a group, as in `sg docker -c`."""
    pairs = pairwise(["--", *launch.arguments[:-1]])
    return not _role(catalog, launch) and any(_runs_elsewhere(catalog, before, word) for before, word in pairs)


def _runs_elsewhere(catalog: Catalog, before: str, word: str) -> bool:
    return wrapper_roles(catalog).get(word) == "starts_elsewhere" and not _is_value_after(before)


def _is_value_after(before: str) -> bool:
    """Any option of an unknown program may take the next word, unless it is written `--name=value`."""
    return before.startswith("-") and before != "--" and "=" not in before


def _role(catalog: Catalog, launch: Launch) -> WrapperRole | None:
    return "starts_elsewhere" if launch.ecosystem == "docker" else _role_of_word(catalog, launch.program)


def _role_of_word(catalog: Catalog, word: str) -> WrapperRole | None:
    return wrapper_roles(catalog).get(program_name(word))


@per_catalog
def agent_words(catalog: Catalog) -> frozenset[str]:
    """A line that starts an agent has one of these among its `WORD`s."""
    index = agent_index(catalog)
    return frozenset(name.rpartition("/")[2] for name in (*index.by_command, *index.by_npm, *index.by_pypi))
