"""Turns the counts into a report, with what matters most first."""

import dataclasses
import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain
from typing import TYPE_CHECKING

from collectors.analysis.versions import parse_version, scheme_of
from collectors.catalog import CATALOG_DATE
from collectors.catalog.findings import FindingRule, finding_rules
from collectors.model import KINDS, RISK_LEVELS
from osquery_ext import __version__
from osquery_ext.configuration import Configuration
from osquery_ext.groups import grouped
from osquery_ext.report.counting import EVERYTHING, FOR_FLEETS, NO_USER, Census, Traits, Variant
from osquery_ext.report.inputs import HostRows
from osquery_ext.report.model import Concern, Host, Product, Reach, Report, RuleEffect, Totals
from osquery_ext.report.progress import Period, ProgressCensus
from osquery_ext.report.spread import RARE_LISTED, rare_tools, teams
from osquery_ext.report.wording import USERNAMES_LISTED

if TYPE_CHECKING:
    from osquery_ext.history.fleet import Fleet

SILENT_AFTER_SECONDS = 7 * 24 * 3600
VERDICTS = ("block", "review", "allow")
WORST_FIRST = RISK_LEVELS[::-1]


def report_of_host(host: HostRows, configuration: Configuration, title: str) -> Report:
    census = Census(EVERYTHING, is_fleet=False)
    census.add(host)
    return _report(census, None, configuration, title)


def report_of_fleet(fleet: "Fleet", title: str, period: Period | None) -> Report:
    """It counts everything, and of several hosts it lists a sample. Only a history has a period."""
    census = Census(FOR_FLEETS if len(fleet.stored) > 1 else EVERYTHING, is_fleet=True)
    past = period and ProgressCensus(period)
    for host in fleet.hosts():
        census.add(host)
        if past:
            past.add(host)
    report = _report(census, past, fleet.configuration, title)
    report.warning, report.log_lines = fleet.warning, None if period else dataclasses.asdict(fleet.tally)
    return report


def _report(census: Census, past: ProgressCensus | None, configuration: Configuration, title: str) -> Report:
    _mark_silent(census.hosts)
    variants = list(census.variants.values())
    rules = finding_rules(configuration.knowledge.catalog)
    products, rare = _products(census, rules), rare_tools(census)
    return Report(
        warning="",
        scope="fleet" if census.is_fleet else "host",
        title=title,
        generated=datetime.datetime.now(datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        judged_by={
            "version": __version__,
            "catalog_date": CATALOG_DATE,
            "advisories_sha256": configuration.knowledge.advisories.sha256,
            "policy_sha256": configuration.policy.sha256 if configuration.policy else "",
        },
        log_lines=None,
        totals=_totals(census, len(rare)),
        by_kind=_by_kind(variants),
        by_risk=_rows_by(variants, "risk_level", WORST_FIRST),
        by_verdict=_rows_by(variants, "verdict", VERDICTS) if configuration.policy else {},
        attention=_concerns(variants, rules, products),
        access=census.access.clients(),
        access_left_out=census.access.left_out,
        rules=_rule_effects(variants, products),
        products=list(products.values()),
        gaps=[census.gaps[key] for key in sorted(census.gaps)],
        hosts=sorted(census.hosts, key=lambda host: (WORST_FIRST.index(host.risk_level), host.hostname, host.host)),
        teams=teams(census, past),
        rare_tools=rare[:RARE_LISTED],
        progress=past.progress() if past and census.hosts else None,
    )


def _mark_silent(hosts: list[Host]) -> None:
    """Old logs are judged by their own end. One wrong clock must not move that, so it is never later than now."""
    now = datetime.datetime.now(datetime.UTC).timestamp()
    end = max((host.last_seen for host in hosts if host.last_seen and host.last_seen <= now), default=now)
    for host in hosts:
        host.silent = host.last_seen is not None and end - host.last_seen > SILENT_AFTER_SECONDS


def _totals(census: Census, rare: int) -> Totals:
    return Totals(
        count=sum(host.count for host in census.hosts),
        hosts=len(census.hosts),
        users=len(census.user_numbers) - 1,
        products=len(census.product_names),
        flagged=sum(variant.count for variant in census.variants.values() if variant.traits.risk_flags),
        blocked_enabled=sum(host.blocked_enabled for host in census.hosts),
        rare_tools=rare,
        samples=census.samples,
        hosts_with_gaps=sum(bool(host.gaps) for host in census.hosts),
        hosts_with_old_catalog=sum(host.old_catalog for host in census.hosts),
        silent_hosts=sum(host.silent for host in census.hosts),
    )


def _by_kind(variants: list[Variant]) -> dict[str, dict[str, int]]:
    groups = grouped(variants, lambda variant: variant.traits.kind)
    return {kind: _rows_by(groups.get(kind, []), "risk_level", WORST_FIRST) for kind in (*KINDS, *sorted(groups))}


def _rows_by(variants: list[Variant], trait: str, values: Iterable[str]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for variant in variants:
        counts[getattr(variant.traits, trait)] += variant.count
    return {value: counts[value] for value in values}


def _products(census: Census, rules: dict[str, FindingRule]) -> dict[str, Product]:
    by_urgency = sorted(census.variants.values(), key=lambda variant: _urgency(variant.traits))
    groups = grouped(by_urgency, lambda variant: variant.product)

    def rows(key: str) -> int:
        return sum(variant.count for variant in groups[key])

    # What is left out of a long list is rare, and neither risky nor blocked.
    keys = sorted(groups, key=lambda key: (not any(each.traits.is_urgent for each in groups[key]), -rows(key), key))
    usernames = list(census.user_numbers)
    products = [
        _product(key, census.product_names[key], groups[key], usernames, rules)
        for key in keys[: census.bounds.products]
    ]
    products.sort(key=lambda each: (_urgency(groups[each.key][0].traits), -each.hosts, each.name.lower(), each.key))
    return {product.key: product for product in products}


def _product(
    key: str, name: str, variants: list[Variant], usernames: list[str], rules: dict[str, FindingRule]
) -> Product:
    def by_severity(flag: str) -> tuple[int, str]:
        return WORST_FIRST.index(rules[flag].severity if flag in rules else "medium"), flag

    listed = [(_urgency(variant.traits), item) for variant in variants for item in variant.items]
    items = [item for _, item in sorted(listed, key=lambda pair: (pair[0], -pair[1].hosts))]
    versions = _reach_by(variants, lambda traits: filter(None, [traits.version]))
    flags = _reach_by(variants, lambda traits: filter(None, traits.risk_flags.split(",")))
    verdicts = _reach_by(variants, lambda traits: [traits.verdict])
    return Product(
        **_reach(variants),
        key=key,
        name=name,
        kinds=list(dict.fromkeys(variant.traits.kind for variant in variants)),
        risk_level=variants[0].traits.risk_level,
        usernames=sorted(map(usernames.__getitem__, _users(variants)))[:USERNAMES_LISTED],
        versions={version: versions[version] for version in _newest_first(versions, items[0].purl)},
        flags={flag: flags[flag] for flag in sorted(flags, key=by_severity)},
        verdicts={verdict: verdicts[verdict] for verdict in VERDICTS if verdict in verdicts},
        items=items,
    )


def _concerns(variants: list[Variant], rules: dict[str, FindingRule], listed: dict[str, Product]) -> list[Concern]:
    concerns = []
    for mark, group in _under_each(variants, lambda traits: traits.marks.split(",")).items():
        finding, _, severity = mark.rpartition(":")
        if severity in RISK_LEVELS:
            rule = rules.get(finding)
            concerns.append(
                Concern(
                    **_reach(group),
                    finding=finding,
                    severity=severity,
                    meaning=rule.meaning if rule else "A finding that this version of ai-tools does not know.",
                    advice=rule.advice if rule else "Update ai-tools.",
                    products=_product_keys(group, listed),
                )
            )
    return sorted(concerns, key=lambda each: (WORST_FIRST.index(each.severity), -each.hosts, -each.count, each.finding))


def _rule_effects(variants: list[Variant], listed: dict[str, Product]) -> list[RuleEffect]:
    groups = grouped(variants, lambda variant: (variant.traits.verdict, variant.traits.policy_rule))
    effects = [
        RuleEffect(
            **_reach(group),
            verdict=verdict,
            rule=rule,
            enabled=sum(each.count for each in group if str(each.traits.enabled) != "0"),
            products=_product_keys(group, listed),
        )
        for (verdict, rule), group in groups.items()
        if verdict
    ]
    return sorted(effects, key=lambda effect: (VERDICTS.index(effect.verdict), -effect.count, effect.rule))


def _product_keys(variants: list[Variant], listed: dict[str, Product]) -> list[str]:
    counts: Counter[str] = Counter()
    for variant in variants:
        counts[variant.product] += variant.count
    return sorted(counts.keys() & listed.keys(), key=lambda key: (-counts[key], key))


def _under_each(variants: Iterable[Variant], keys_of: Callable[[Traits], Iterable[str]]) -> dict[str, list[Variant]]:
    """Lists a variant under each of its keys."""
    groups = defaultdict(list)
    for variant in variants:
        for key in keys_of(variant.traits):
            groups[key].append(variant)
    return groups


def _reach_by(variants: list[Variant], keys_of: Callable[[Traits], Iterable[str]]) -> dict[str, Reach]:
    return {key: Reach(**_reach(group)) for key, group in _under_each(variants, keys_of).items()}


def _reach(variants: list[Variant]) -> dict[str, int]:
    return {
        "count": sum(variant.count for variant in variants),
        "hosts": len(set(chain.from_iterable(variant.hosts for variant in variants))),
        "users": len(_users(variants)),
    }


def _users(variants: list[Variant]) -> set[int]:
    users = set(chain.from_iterable(variant.users for variant in variants))
    users.discard(NO_USER)
    return users


def _urgency(traits: Traits) -> tuple[int, bool]:
    return WORST_FIRST.index(traits.risk_level), traits.verdict != "block"


def _newest_first(versions: Iterable[str], purl: str) -> list[str]:
    parsed = {text: parse_version(text, scheme_of(purl)) for text in versions}
    known = sorted(((version, text) for text, version in parsed.items() if version), reverse=True)
    return [text for _, text in known] + sorted(text for text, version in parsed.items() if not version)
