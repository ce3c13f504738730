"""Drafts a policy from an inventory. It allows only what the catalog vouches for, and lists the rest for review."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator

import yaml

from collectors.model import RISK_LEVELS
from osquery_ext.detail import command_of, members_of, parse_detail
from osquery_ext.policy.conditions import Row, literal
from osquery_ext.policy.reading import FORMAT_VERSION
from osquery_ext.policy.rules import DISTRUSTED_FLAGS
from osquery_ext.report.wording import counted, some
from osquery_ext.tables.detail import is_set_aside

Draft = dict[str, object]

_HEADER = f"""\
# A draft from `ai-tools policy init`. The first rule that matches wins.
# After editing it, run `ai-tools policy check` on it.
version: {FORMAT_VERSION}
default: review
rules:
"""
_MALWARE: Draft = {"name": "malware", "verdict": "block", "match": {"risk_flag": "known_malicious"}}
_HIGH_RISK: Draft = {"name": "high-risk", "verdict": "review", "match": {"risk_level": ["high", "critical"]}}
_PLAIN_INSTRUCTIONS: Draft = {
    "name": "plain-instructions",
    "verdict": "allow",
    "match": {"kind": "agent_instruction", "category": "agent-instruction", "risk_level": ["none", "low"]},
}
_NAME_LENGTH = 60
_SHOWN = 10
_DESCRIBED = ("kind", "category", "name", "version", "purl", "endpoint", "path", "detail")


class _Thing:
    """The rows of one fingerprint or product. A fleet's come host by host."""

    __slots__ = ("_last_host", "flags", "hostname", "hosts", "kinds", "level", "row")

    def __init__(self, row: Row) -> None:
        self.row = {column: row[column] for column in _DESCRIBED}
        self.hostname = row.get("hostname", "") if "host" in row else ""
        self.hosts = self.level = 0
        self.flags: set[str] = set()
        self.kinds: set[str] = set()
        self._last_host: str | None = None

    def add(self, row: Row) -> None:
        self.hosts += row.get("host", "") != self._last_host
        self._last_host = row.get("host", "")
        self.level = max(self.level, RISK_LEVELS.index(row["risk_level"]))
        self.flags.update(row["risk_flags"].split(","))
        self.kinds.add(row["kind"])


def draft_policy(rows: Iterable[Row]) -> str:
    to_review: dict[str, _Thing] = {}
    products: dict[str, _Thing] = {}
    samples = 0
    for row in rows:
        if is_set_aside(row["detail"], row["risk_level"], row["running"]):
            samples += 1
        elif "known_malicious" in row["risk_flags"] or _is_plain_instruction(row):
            continue
        elif _is_vouched_for(row):
            _count(products, row["product"], row)
        elif row["fingerprint"] and row["kind"] != "sockets":
            _count(to_review, row["fingerprint"], row)
    sections: dict[str, list[Draft]] = {
        "Never wanted.": [_MALWARE],
        "Review each, then set its verdict. When the thing changes, so does its fingerprint.": list(
            _fingerprint_rules(to_review)
        ),
        "Dangerous settings and content need a person, whatever the product.": [_HIGH_RISK],
        "Known products that were found. Block those that you do not want.": [
            {
                "name": f"product-{name}",
                "verdict": "allow",
                "reason": f"found on {counted(thing.hosts, 'host')}",
                "match": {"product": literal(name), "kind": sorted(thing.kinds)},
            }
            for name, thing in sorted(products.items())
        ],
        "Instruction files such as AGENTS.md, with nothing odd in them.": [_PLAIN_INSTRUCTIONS],
    }
    body = [f"  # {comment}\n" + "".join(map(_as_yaml, rules)) for comment, rules in sections.items() if rules]
    if samples:
        body.append(f"# Fixtures, templates and plugins' sources that got no rule of their own: {samples}.\n")
    return _HEADER + "\n".join(body)


def _count(things: dict[str, _Thing], key: str, row: Row) -> None:
    (things.get(key) or things.setdefault(key, _Thing(row))).add(row)


def _is_plain_instruction(row: Row) -> bool:
    return row["category"] == "agent-instruction" and row["risk_level"] in ("none", "low")


def _is_vouched_for(row: Row) -> bool:
    """A server's or an instruction's product does not say what it runs."""
    return (
        bool(row["product"])
        and row["kind"] not in ("mcp_server", "agent_instruction")
        and DISTRUSTED_FLAGS.isdisjoint(row["risk_flags"].split(","))
    )


def _fingerprint_rules(things: dict[str, _Thing]) -> Iterator[Draft]:
    """The riskiest first, and then the most widespread. The start of its fingerprint tells namesakes apart."""
    slugs = {fingerprint: _slug(thing.row) for fingerprint, thing in things.items()}
    namesakes = Counter(slugs.values())
    for key, thing in sorted(
        things.items(), key=lambda pair: (-pair[1].level, -pair[1].hosts, slugs[pair[0]], pair[0])
    ):
        yield {
            "name": slugs[key] if namesakes[slugs[key]] == 1 else f"{slugs[key]}.{key[:8]}",
            "verdict": "review",
            "reason": _description(thing),
            "match": {"fingerprint": key},
        }


def _slug(row: Row) -> str:
    what = row["category"] if row["kind"] == "agent_instruction" else row["kind"]
    return re.sub(r"[^a-z0-9]+", "-", f"{what} {row['name']}".lower())[:_NAME_LENGTH].strip("-")


def _description(thing: _Thing) -> str:
    row, detail = thing.row, parse_detail(thing.row["detail"])
    runs = command_of(detail) or row["endpoint"] or row["purl"]
    reached = [each for key in ("resources", "effective_hosts") for each in members_of(detail.get(key, ""))]
    lines = {
        "name": f"{row['name']} {row['version']}",
        "runs": runs,
        "at": "" if runs else row["path"],
        "reaches": some(reached, _SHOWN),
        "can": (detail.get("capabilities") or detail.get("allowed_tools", "")).replace(",", ", "),
        "autonomy": detail.get("autonomy", ""),
        "flags": ", ".join(sorted(thing.flags - {""})),
        "found on": counted(thing.hosts, "host") + f", such as {thing.hostname}" * bool(thing.hostname and not runs),
    }
    return "".join(f"{label}: {' '.join(text.split())}\n" for label, text in lines.items() if text)


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def _as_yaml(rule: Draft) -> str:
    """Users' names go only into values, which the YAML library quotes, and never into comments."""
    text = yaml.dump([rule], Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=sys.maxsize)
    return "".join(f"  {line}\n" for line in text.splitlines())
