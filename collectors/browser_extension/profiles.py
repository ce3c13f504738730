"""Reads a browser's profiles, each by its engine, into the rows of their extensions and their own."""

from collections.abc import Iterator

from collectors.analysis.recognition import OTHER
from collectors.browser_extension import chromium, gecko, native_hosts, safari
from collectors.browser_extension.extension import Root
from collectors.browser_extension.installs import install_for
from collectors.browser_extension.records import extension_record
from collectors.browser_extension.storage import add_stored_detail
from collectors.catalog.browsers import is_known_version
from collectors.facts.scope import Scope
from collectors.host.resolver import Entry
from collectors.model import BrowserProfile, Found

_FINDERS = {"chromium": chromium.profile_folders, "gecko": gecko.profile_folders, "webkit": safari.profile_folders}
_READERS = {"chromium": chromium.read_profile, "gecko": gecko.read_profile, "webkit": safari.read_profile}


def profile_folders(scope: Scope, root: Root) -> list[Entry]:
    return scope.files.capped(_FINDERS[root.browser.engine](scope, root), root.path)


def profile_rows(scope: Scope, root: Root, folder: Entry, installs: list[BrowserProfile]) -> Iterator[Found]:
    profile = _READERS[root.browser.engine](scope, root, folder)
    hosts = native_hosts.find_hosts(scope, root)
    version = profile.engine_version or profile.browser_version
    for extension in profile.extensions:
        if version and not is_known_version(scope.catalog, root.browser.engine, version):
            extension.doubts += ("unknown_engine_version",)
        with scope.guard(extension.path):
            add_stored_detail(scope, profile.path, extension)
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
