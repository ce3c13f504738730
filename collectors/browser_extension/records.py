"""Turns an extension into its record."""

from collections.abc import Iterable, Iterator
from urllib.parse import quote

from collectors.analysis.match_patterns import uncovered
from collectors.analysis.purl import package_url
from collectors.browser_extension.audit import audit, site_access
from collectors.browser_extension.extension import Extension, Profile, Root
from collectors.browser_extension.native_hosts import Host
from collectors.browser_extension.packages import is_translated
from collectors.catalog.browsers import CHROMIUM_ID, known_extension, powers
from collectors.facts.scope import Scope
from collectors.host.masked_hashes import script_hash
from collectors.model import DetailValue, Record


class ExtensionRecord(Record, kw_only=True):
    lock: str
    """For an extension that lasts only while its profile is open, that profile's lock file."""


def extension_record(scope: Scope, root: Root, profile: Profile, extension: Extension, hosts: Iterable[Host]) -> Record:
    manifest, recognition, identifier = extension.manifest, extension.recognition, extension.identifier
    known = known_extension(scope.catalog, identifier)
    admitted_by = sorted({host.name for host in hosts if identifier in host.admits})
    store = extension.origin.store
    in_web_store = store and store.key == "chrome" and CHROMIUM_ID.fullmatch(identifier)
    return ExtensionRecord(
        key=f"{profile.path}: {identifier}",
        name=manifest.name if manifest.name and is_translated(manifest.name) else known.name if known else identifier,
        identifier=identifier,
        source=root.browser.key,
        path=extension.path,
        category=recognition.category,
        product=recognition.product,
        version=manifest.version,
        purl=package_url("chrome-extension", identifier, manifest.version) if in_web_store else "",
        enabled=not extension.disabled_reasons,
        confidence=recognition.confidence,
        evidence=recognition.evidence,
        detail={
            **_whereabouts(scope, root, profile),
            **_access(extension, root),
            **_provenance(extension),
            **extension.detail,
            "native_hosts": admitted_by,
        },
        findings=audit(extension, powers(scope.catalog), admitted_by),
        artifact=extension.artifact,
        approves=(*_approves(extension, root), *_code_hashes(scope, extension)),
        # A store's version names its content, and Chromium rewrites the manifest as it installs.
        approves_artifact=not store,
        code_path=extension.code_path,
        lock=profile.lock if extension.ends_with_browser else "",
    )


def _code_hashes(scope: Scope, extension: Extension) -> Iterator[str]:
    """Only a store ties an id and a version to one piece of code. An archive's own hash covers all of it."""
    files, folder = scope.files, extension.code_path
    if extension.origin.sideloaded and folder and files.should_hash() and files.is_folder(folder):
        for entry in files.capped(scope.entries_below(folder, "**/*.{js,mjs,cjs,htm,html,wasm}"), folder):
            yield f"{entry.path.removeprefix(folder)} {script_hash(files, entry)}"


def _whereabouts(scope: Scope, root: Root, profile: Profile) -> dict[str, DetailValue]:
    return {
        "browser": root.browser.key,
        "engine": root.browser.engine,
        "profile": profile.folder_name,
        "profile_path": scope.files.native(profile.path),
        "scope": "system" if scope.is_machine else "user",
        "source_type": "process" if root.from_process else "",
    }


def _access(extension: Extension, root: Root) -> dict[str, DetailValue]:
    manifest, access, effective = extension.manifest, extension.access, extension.effective
    return {
        # Fleet mixes API names in on Chromium alone.
        "host_perms": ",".join((manifest.apis if root.browser.engine == "chromium" else ()) + manifest.hosts),
        "requested_hosts": manifest.hosts,
        "requested_apis": manifest.apis,
        "optional_hosts": manifest.optional_hosts,
        "optional_apis": manifest.optional_apis,
        "granted_hosts": access.granted.hosts,
        "granted_apis": access.granted.apis,
        "effective_hosts": effective.hosts,
        "effective_apis": effective.apis,
        "site_access": site_access(effective.hosts),
        "blocked_hosts": extension.site_limits.blocked,
        "hosts_withheld": access.withheld,
        "incognito": extension.incognito,
        "file_access": extension.file_access,
        "overrides": manifest.settings_overrides + manifest.page_overrides,
        "disabled_reasons": extension.disabled_reasons,
        "uncertain": sorted({*extension.doubts, *access.doubts}),
    }


def _provenance(extension: Extension) -> dict[str, DetailValue]:
    store = extension.origin.store
    return {
        "manifest_version": extension.manifest.manifest_version,
        "install_source": extension.origin.source,
        "update_url": extension.manifest.update_url,
        "store": store.key if store else "",
        "store_url": store.page.replace("{id}", quote(extension.identifier, safe="@")) if store else "",
    }


def _approves(extension: Extension, root: Root) -> tuple[str, ...]:
    """Switching it off or withholding sites needs no new review, but granting something optional does."""
    manifest, usable = extension.manifest, extension.access.usable
    # Such an id is made from the folder's path or at random, and so differs from user to user.
    made_up = extension.origin.source in ("unpacked", "command_line", "temporary") and not (
        manifest.has_key if root.browser.engine == "chromium" else manifest.gecko_id or not extension.artifact
    )
    return (
        "" if made_up else extension.identifier,
        manifest.version,
        "sideloaded" if extension.origin.sideloaded else "",
        " ".join(manifest.hosts + manifest.apis),
        " ".join(manifest.optional_hosts + manifest.optional_apis),
        " ".join(uncovered(usable.hosts, manifest.hosts)),
        " ".join(api for api in usable.apis if api not in manifest.apis),
        " ".join(manifest.settings_overrides + manifest.page_overrides),
    )
