"""Reads a browser's profiles, each by its engine, into the rows of their extensions and their own."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from collectors.browser_extension import chromium, gecko, native_hosts, safari
from collectors.browser_extension.extension import Profile, Root
from collectors.browser_extension.installs import install_for
from collectors.browser_extension.recognition import OTHER
from collectors.browser_extension.records import extension_record
from collectors.browser_extension.storage import add_stored_detail
from collectors.catalog.browsers import Engine, is_known_version
from collectors.facts.scope import Scope
from collectors.host.resolver import Entry
from collectors.model import BrowserProfile, Found


class _EngineReader(NamedTuple):
    profile_folders: Callable[[Scope, Root], list[Entry]]
    read_profile: Callable[[Scope, Root, Entry], Profile]


_READERS: dict[Engine, _EngineReader] = {
    "chromium": _EngineReader(chromium.profile_folders, chromium.read_profile),
    "gecko": _EngineReader(gecko.profile_folders, gecko.read_profile),
    "webkit": _EngineReader(safari.profile_folders, safari.read_profile),
}


def profile_folders(scope: Scope, root: Root) -> list[Entry]:
    return scope.files.capped(_READERS[root.browser.engine].profile_folders(scope, root), root.path)


def profile_rows(scope: Scope, root: Root, folder: Entry, installs: list[BrowserProfile]) -> Iterator[Found]:
    profile = _READERS[root.browser.engine].read_profile(scope, root, folder)
    hosts = native_hosts.find_hosts(scope, root)
    version = profile.engine_version or profile.browser_version
    for extension in profile.extensions:
        if version and not is_known_version(scope.catalog, root.browser.engine, version):
            extension.doubts += ("unknown_engine_version",)
        if (known := extension.recognition.known) and known.stored:
            with scope.guard(extension.path):
                add_stored_detail(scope, profile.path, extension, known)
        yield extension_record(scope, root, profile, extension, hosts)
    install = install_for(root.browser.key, profile.path, installs)
    identifiers = [extension.identifier for extension in profile.extensions if extension.recognition is not OTHER]
    yield BrowserProfile(
        browser=root.browser.key,
        engine=root.browser.engine,
        installed=bool(install),
        version=(install and install.version) or profile.browser_version,
        path=profile.path,
        profile=profile.folder_name,
        profile_name=profile.name,
        ai_extensions=len(identifiers),
        detail={
            "install_path": scope.files.native(install.path) if install else "",
            "native_hosts": native_hosts.ai_host_names(scope.catalog, hosts, identifiers),
            "built_in_ai": profile.built_in_ai,
            "chatbot": profile.chatbot,
            "uncertain": () if profile.has_index else ("no_index",),
            "source_type": "process" if root.from_process else "",
        },
        lock=profile.lock,
    )
