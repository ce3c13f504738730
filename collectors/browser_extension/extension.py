"""What each engine's reader gives: profiles and their extensions, in terms that all engines share."""

from typing import Literal, NamedTuple

from msgspec import Struct

from collectors.analysis.match_patterns import ALL_URLS, intersection, uncovered
from collectors.analysis.recognition import Recognition
from collectors.browser_extension.manifest import Grants, Manifest
from collectors.catalog.browsers import Browser, Store
from collectors.model import Artifact, DetailValue, Finding

Source = Literal[
    "store", "policy", "external", "file", "unpacked", "command_line", "temporary", "component", "app", "unknown"
]


class Root(NamedTuple):
    """A folder that holds a browser's profiles, or is one."""

    browser: Browser
    path: str
    from_process: bool = False
    """Known only from a running browser's command line."""
    loaded_paths: frozenset[str] = frozenset()
    """The real folders that a running browser's `--load-extension` names."""


class Access(NamedTuple):
    usable: Grants
    """What it can do whenever it is enabled."""
    granted: Grants = Grants()
    """All that the browser records as granted. In Chromium that includes what was taken back."""
    withheld: bool = False
    doubts: tuple[str, ...] = ()


class SiteLimits(NamedTuple):
    """The sites that a policy keeps an extension from, and the exceptions."""

    blocked: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()

    def applied_to(self, grants: Grants) -> Grants:
        """A pattern that is only partly blocked stays."""
        if not self.blocked:
            return grants
        shut = [each for each in grants.hosts if not uncovered(["*://*/*" if each == ALL_URLS else each], self.blocked)]
        return grants._replace(hosts=tuple(sorted({*grants.hosts} - {*shut} | {*intersection(shut, self.allowed)})))


NO_LIMITS = SiteLimits()


class Origin(NamedTuple):
    source: Source
    store: Store | None = None
    sideloaded: str = ""
    """The evidence, if it is."""


class Extension(Struct, kw_only=True):
    identifier: str
    manifest: Manifest
    recognition: Recognition
    path: str
    origin: Origin
    access: Access
    artifact: Artifact | None = None
    code_path: str = ""
    site_limits: SiteLimits = NO_LIMITS
    disabled_reasons: tuple[str, ...] = ()
    incognito: bool | None = None
    file_access: bool | None = None
    doubts: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Those that only this engine's records can give."""
    detail: dict[str, DetailValue] = {}
    ends_with_browser: bool = False
    """Its traces stay when the browser closes, but it does not."""

    @property
    def effective(self) -> Grants:
        return Grants() if self.disabled_reasons else self.site_limits.applied_to(self.access.usable)


class Profile(Struct, kw_only=True):
    path: str
    folder_name: str
    extensions: list[Extension]
    name: str = ""
    browser_version: str = ""
    engine_version: str = ""
    """A browser that is built on another's engine may number its own versions differently."""
    lock: str = ""
    """The file that the browser holds locked while the profile is open."""
    has_index: bool = True
    """Without a whole one, an extension that is loaded from elsewhere cannot be found."""
    built_in_ai: tuple[str, ...] = ()
    chatbot: str = ""
