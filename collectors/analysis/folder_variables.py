"""The variables by which a server's entry, a hook or a setting names its home, its project or its plugin's folder."""

import re

_NAMES = {
    "home": "HOME|USERPROFILE|userHome",
    "project": "[A-Z]{1,12}_PROJECT_DIR|workspaceFolder|workspaceRoot",
    "plugin": "(?:[A-Z]{1,12}_)?PLUGIN_ROOT|extensionPath|__dirname",
    "slash": "/|pathSeparator",
}
_NAME = re.compile("|".join(f"(?P<{folder}>{names})" for folder, names in _NAMES.items()))
_REFERENCE = re.compile(r"\$\{(?:env:)?(\w++|/)\}|\$(?:env:)?(\w++)|%([A-Z_]++)%")


def with_folders(text: str, *, home: str = "", project: str = "", plugin: str = "") -> str:
    """Fills in the folders that are given, in the spelling of any shell or editor. Other variables stay."""
    if "$" not in text and "%" not in text:
        return text
    folders = {"home": home, "project": project, "plugin": plugin, "slash": "/"}

    def filled(reference: re.Match[str]) -> str:
        known = _NAME.fullmatch(reference[reference.lastindex or 0])
        return (known and folders[known.lastgroup or ""]) or reference[0]

    return _REFERENCE.sub(filled, text)
