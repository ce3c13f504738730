"""What goes into a server's `launch_hash` and `fingerprint`. Pure."""

import hashlib
import re
from collections.abc import Mapping
from json.encoder import encode_basestring

from collectors.analysis.secrets import REDACTED, inspect_value, literal_part, mask_command, mask_url, mask_value
from collectors.host import paths
from collectors.mcp_server.entries import Server
from collectors.mcp_server.review import EntryText, ReviewedServer
from collectors.model import System

# Variables that change which code runs or where it comes from. They hold options, paths or URLs.
_STEERING_VARIABLE = re.compile(
    r"(?:NODE_(?:OPTIONS|PATH)|PYTHON(?:PATH|HOME)|(?:LD|DYLD)_\w+|BASH_ENV|JAVA_TOOL_OPTIONS|\w*_REGISTRY|\w*_INDEX(?:_URL)?)",
    re.IGNORECASE,
)
_STEERING_OPTION = re.compile(
    rf"(?<!\S)(?:--(?:registry|userconfig|node-options|find-links|[a-z-]*index[a-z-]*)\b|{_STEERING_VARIABLE.pattern}=)",
    re.IGNORECASE,
)
_NAME_GOES_ON = re.compile(r"[\w.-]")


def is_steered(server: Server) -> bool:
    """Tells whether the entry loads code into its package, or says where that comes from."""
    has_variable = any(_STEERING_VARIABLE.fullmatch(name) for _, name, _ in server.environment)
    return has_variable or any(map(_STEERING_OPTION.search, (server.command, *server.arguments)))


def launch_hash(text: EntryText) -> str:
    """It must equal Fleet's hash, so the arguments are written as Go writes JSON."""
    if not (text.command or text.arguments or text.url):
        return ""
    arguments = f"[{','.join(map(encode_basestring, text.arguments))}]" if text.arguments else ""
    arguments = arguments.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026")
    return hashlib.sha256(f"{text.command}\0{arguments}\0{text.url}".encode(errors="replace")).hexdigest()


def approved(
    reviewed: ReviewedServer, names: list[str], version: str, folders: Mapping[str, str], system: System
) -> tuple[str, ...]:
    """Returns what a reviewer approves. `folders` differ from host to host, so their keys stand in for them."""
    server, masked = reviewed.server, reviewed.masked
    shown_folder = server.folder and inspect_value("", server.folder).text
    folder = server.folder if shown_folder == server.folder else mask_value("folder", server.folder)
    settings = (*server.environment, *server.headers)
    values = [f"{name}={text}" for _, name, value in settings if (text := _approved_value(name, value))]
    groups = (
        # An entry that only names a server has nothing else to tell it from another.
        [masked.command, *masked.arguments] if masked.command or masked.url else names,
        [masked.url, masked.headers_helper, folder, version],
        reviewed.names,
        sorted([*values, *map(mask_url, server.other_urls)]),
        server.approved_tools,
    )
    text = "\0\0".join(map("\0".join, groups))
    for stand_in, path in folders.items():
        if len(path) > 3 and paths.base_name(path) in text:
            text = _with_stand_in(_with_stand_in(text, path, stand_in), paths.native(path, system), stand_in)
    if masked == reviewed.shown and folder == shown_folder and all(map(_may_be_kept, values)):
        return tuple(text.split("\0"))
    # It holds more than may be shown, so only its hash is kept.
    return (hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest(),)


def _may_be_kept(setting: str) -> bool:
    return setting.endswith(("=true", "=false")) or bool(_STEERING_VARIABLE.fullmatch(setting.partition("=")[0]))


def _approved_value(name: str, value: str) -> str:
    """Returns what the value of a variable or header adds to a fingerprint: all of it but secrets and stand-ins."""
    if _STEERING_VARIABLE.fullmatch(name):
        return mask_command(value)
    if value.lower() in ("true", "false"):
        return value.lower()
    masked = mask_value(name, value)
    return masked if literal_part(masked) not in ("", REDACTED) else ""


def _with_stand_in(text: str, folder: str, stand_in: str) -> str:
    """`/home/al` is not part of `/home/alice`. A pattern for each folder would cost more than all else in a row."""
    first, *rest = text.split(folder)
    return first + "".join((folder if _NAME_GOES_ON.match(part) else stand_in) + part for part in rest)
