"""An extension's flags and findings. Powers count only while it has them; where it came from always does."""

import re
from collections.abc import Iterable, Iterator, Sequence

from collectors.analysis.match_patterns import intersection, is_broad, is_web
from collectors.browser_extension.extension import Extension
from collectors.catalog.browsers import Power
from collectors.model import Finding

_ASIDE = re.compile(r"[,.;:!]\s(?:with|plus|also|supports?|includes?|including)\b")


def audit(extension: Extension, powers: Iterable[Power], native_hosts: Sequence[str]) -> tuple[Finding, ...]:
    findings = [*extension.findings, *_provenance(extension)]
    if not extension.disabled_reasons:
        findings += (*_sites(extension), *_powers(extension, powers, native_hosts), *_overrides(extension))
    return tuple(findings)


def site_access(hosts: Sequence[str]) -> str:
    return "all" if any(map(is_broad, hosts)) else "some" if any(map(is_web, hosts)) else "none"


def _provenance(extension: Extension) -> Iterator[Finding]:
    if extension.origin.sideloaded:
        yield Finding("sideloaded_unverified", extension.origin.sideloaded)
    if extension.origin.source == "policy":
        yield Finding("policy_install", "installed by a policy")


def _sites(extension: Extension) -> Iterator[Finding]:
    broad = list(filter(is_broad, extension.effective.hosts))
    if not broad:
        return
    basis = "its manifest asks for" if "no_record_of_grants" in extension.access.doubts else "it has access to"
    yield Finding("broad_host_permissions", f"{basis} {', '.join(broad)}")
    if scripted := intersection(list(filter(is_broad, extension.manifest.script_hosts)), broad):
        yield Finding("broad_content_scripts", f"content scripts match {', '.join(scripted)}")


def _powers(extension: Extension, powers: Iterable[Power], native_hosts: Sequence[str]) -> Iterator[Finding]:
    effective = extension.effective
    sites = site_access(effective.hosts)
    for power in powers:
        apis = [api for api in power.apis if api in effective.apis]
        if not apis or (power.sites and sites not in (power.sites, "all")):
            continue
        evidence = f"it may use {', '.join(apis)}" + (f" on {sites} sites" if power.sites else "")
        if "nativeMessaging" in apis and native_hosts:
            evidence += f"; admitted by {', '.join(native_hosts)}"
        if not power.purposes:
            yield Finding(power.finding, evidence)
        elif purpose := _stated_purpose(extension, power.purposes):
            yield Finding(power.finding, f'it speaks of "{purpose}", and {evidence}')


def _stated_purpose(extension: Extension, purposes: Iterable[str]) -> str:
    """A known product's purpose is known, whatever its description mentions."""
    if extension.recognition.product:
        return ""
    # "Sums up pages, with dark mode" states another purpose.
    description = _ASIDE.split(extension.manifest.description.lower(), maxsplit=1)[0]
    words = " ".join(re.findall(r"\w+", f"{extension.manifest.name.lower()} {description}"))
    return next((word for word in purposes if f" {word} " in f" {words} " or f" {word}s " in f" {words} "), "")


def _overrides(extension: Extension) -> Iterator[Finding]:
    manifest = extension.manifest
    if manifest.settings_overrides:
        yield Finding("search_override", f"it replaces {', '.join(manifest.settings_overrides)}")
    if manifest.page_overrides:
        yield Finding("page_override", f"it replaces {', '.join(manifest.page_overrides)}")
    if manifest.open_to:
        yield Finding("open_messaging", f"{' and '.join(manifest.open_to)} may send it messages")
