"""What a macOS bundle, such as an app or an app's extension, says of itself."""

from typing import NamedTuple

from collectors.formats.values import as_text, dig
from collectors.host.files import Files
from collectors.host.resolver import Entry

MAX_FIELD = 300


class BundleInfo(NamedTuple):
    identifier: str
    name: str
    version: str
    build: str
    executable: str


def bundle_info(files: Files, bundle: Entry) -> BundleInfo | None:
    return files.derive(f"{bundle.path}/Contents/Info.plist", _read_info)


def _read_info(files: Files, entry: Entry) -> BundleInfo:
    info = files.document(entry, "plist").value

    def text(key: str) -> str:
        return as_text(dig(info, f"CFBundle{key}"))[:MAX_FIELD]

    name = text("DisplayName") or text("Name")
    return BundleInfo(text("Identifier"), name, text("ShortVersionString"), text("Version"), text("Executable"))
