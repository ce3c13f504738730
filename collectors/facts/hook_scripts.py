"""Finds the script that a word of a hook's command names."""

import re
from functools import partial

from collectors.analysis.folder_variables import with_folders
from collectors.facts.plugins.plugin import Plugin
from collectors.host import paths
from collectors.host.files import Files
from collectors.host.resolver import Entry

_WORKING_FOLDER = re.compile(r"\$\{?(?:env:)?PWD\}?|\$\((?:pwd|git rev-parse --show-toplevel[^()]{0,80})\)")
_WITH_DEFAULT = re.compile(r"\$\{(\w{1,40}):?-([^{}]{0,200})\}")


def hook_script(files: Files, word: str, project: str, plugin: Plugin | None) -> Entry | None:
    """Fills in the variables that are set when a hook runs, and returns the file if there is one."""
    # The agent always sets the project's variable, so its default never counts.
    filled = partial(with_folders, home="~", project=project or "$", plugin=plugin.folder if plugin else "")

    def value_or_default(found: re.Match[str]) -> str:
        reference = f"${{{found[1]}}}"
        return found[2] if filled(reference) == reference else reference

    written = paths.with_tilde(_WITH_DEFAULT.sub(value_or_default, word))
    written = filled(_WORKING_FOLDER.sub(lambda _: project or "$", written))
    entry = files.entry(files.absolute(written, project))
    return entry if entry and entry.is_file else None
