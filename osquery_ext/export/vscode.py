"""VS Code's `AllowedExtensions` policy: https://code.visualstudio.com/docs/enterprise/extensions"""

import re

from osquery_ext.detail import detail_value
from osquery_ext.export.admission import admitted_versions, left_out
from osquery_ext.export.selection import Document, InexpressibleError, Unexpressed, Verdicts, select
from osquery_ext.export.shortfalls import SOME_VERSIONS
from osquery_ext.export.things import editor_extensions
from osquery_ext.tables.columns import Row

# A key without a dot would stand for a whole publisher.
_ID = re.compile(r"[a-z0-9][a-z0-9_-]*\.[a-z0-9][a-z0-9._-]*")
_VERSION = re.compile(r"[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?")
_GOVERNED_EDITORS = ("vscode", "vscode-insiders", "vscode-server")


def allowed_extensions(verdicts: Verdicts) -> Document:
    groups = select(verdicts, verdicts.rows, _extension_id)
    # Without `*`, VS Code refuses every extension that is not listed.
    allowed: dict[str, bool | list[str]] = {"*": not verdicts.allowlist}
    for extension, group in groups.items():
        admitted = admitted_versions(verdicts, group, "vscode")
        wanted = group.allowed if verdicts.allowlist else group.others
        # VS Code can list the versions to allow, but not those to refuse, nor a range.
        versions = sorted(
            {row["version"] for row in wanted if admitted[row["version"]] and _VERSION.fullmatch(row["version"])}
        )
        if group.blocked and not wanted:
            allowed[extension] = False
        elif all(admitted.values()):
            allowed |= {extension: True} if verdicts.allowlist else {}
        elif versions and (verdicts.allowlist or all(row["version"] in versions for row in wanted)):
            allowed[extension] = versions
            refused = left_out(verdicts, group, "vscode", "id and version") if verdicts.allowlist else []
            verdicts.unexpressed += [each for each in refused if each.row["version"] not in versions]
        else:
            verdicts.unexpressed += left_out(verdicts, group, "vscode", "id and version")
            continue
        verdicts.unexpressed += [
            Unexpressed(row, f"listed, but {row['source']} does not read VS Code's policy")
            for row in group.blocked
            if row["source"] not in _GOVERNED_EDITORS
        ]
    for extension, thing in editor_extensions(verdicts):
        if not _ID.fullmatch(extension):
            continue
        if extension in allowed and (allowed[extension] or not verdicts.allowlist):
            verdicts.ahead.mark_listed(thing)
        elif prospect := verdicts.prospect(thing, extension):
            if not prospect.is_whole:
                verdicts.shortfalls.note(prospect.rules, SOME_VERSIONS, extension)
            elif extension in groups:
                verdicts.note_clash(prospect)
            else:
                allowed[extension] = verdicts.allowlist
    return {"AllowedExtensions": allowed}


def _extension_id(row: Row) -> str:
    if row["kind"] != "ide_plugins" or detail_value(row, "editor_family") != "vscode":
        raise InexpressibleError("not a VS Code extension")
    if not _ID.fullmatch(row["identifier"]):
        raise InexpressibleError("its id is not publisher.name")
    return row["identifier"]
