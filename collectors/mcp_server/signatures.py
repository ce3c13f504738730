"""How a declared server is known among processes. Pure."""

import re

import msgspec

from collectors.analysis.launch import Launch, program_name
from collectors.analysis.secrets import inspect_value
from collectors.catalog import Catalog
from collectors.mcp_server.known import known_server, launch_names, line_name
from collectors.mcp_server.review import EntryText, is_local

_EXPANDED_BY_CLIENT = re.compile(r"[$%~{]")


class Signature(msgspec.Struct, frozen=True, gc=False):
    names: frozenset[str] = frozenset()
    """As `launch_names` gives them."""
    script: str = ""
    """How the program's path ends, where no package names it."""
    arguments: tuple[str, ...] = ()
    """Those that hold no secret or variable, and so reach the process as they are."""
    other_arguments: int = 0
    """How many more arguments it has."""
    port: int = 0
    """Of a URL on this machine."""


def port_signature(endpoint: str) -> Signature:
    port = re.search(r":([0-9]{1,5})(?:/|$)", endpoint) if endpoint and is_local(endpoint) else None
    return Signature(port=int(port[1]) if port else 0)


def launch_signature(catalog: Catalog, launch: Launch, shown: EntryText, expanded_program: str) -> Signature:
    if not (launch.program or launch.module or launch.package):
        # Inline code has no name, so only the very same command line is it.
        return Signature(frozenset({line_name([shown.command, *shown.arguments])}))
    names, script = set(launch_names(launch)), ""
    if launch.package and (known := known_server(catalog, launch)):
        names.add(f"product:{known.product}")
    if not launch.module and not (launch.fetches and launch.package):
        program = expanded_program.replace("\\", "/")
        script = inspect_value("", program.rpartition("}")[2]).text.removeprefix("./").removeprefix("~")
        names.add(f"command:{program_name(script)}")
    elif launch.ecosystem != "docker" and "mcp" in (command := program_name(launch.package)) and command != "mcp":
        names.add(f"command:{command}")
    if launch.runner == "pipx run":
        names.add(f"command:{program_name(launch.program)}")  # pipx becomes the command, and leaves no launcher.
    elif launch.ecosystem == "npm" and launch.fetches and launch.program != launch.specification:
        names.add(f"npm:{launch.program.lower()}")  # `npx -p a b` takes the title `npm exec b`.
    visible = {*shown.command.split(), *shown.arguments, *" ".join(shown.arguments).split()}
    literal = tuple(each for each in launch.arguments if each in visible and not _EXPANDED_BY_CLIENT.search(each))
    return Signature(frozenset(names), script, literal, len(launch.arguments) - len(literal))
