"""Reads a policy file strictly: nothing is recovered, since half a policy could allow what the whole blocks.

It works on YAML's nodes, which know their lines, show repeated keys, and keep `1.10` and all-digit hashes as text.
"""

import datetime
import hashlib
import re
from collections.abc import Collection

import yaml

from collectors.formats.text import decode
from osquery_ext.policy.acceptance import NEVER_ACCEPTED, Acceptance
from osquery_ext.policy.conditions import HASH_PATTERN, MATCH_KEYS, Condition, allowing_condition, condition
from osquery_ext.policy.rules import VERDICTS, Policy, Rule, Verdict

FORMAT_VERSION = 1
POLICY_KEYS = ("version", "default", "rules", "accept")
RULE_KEYS = ("name", "verdict", "match", "owner", "reason", "expires")
ACCEPT_KEYS = ("finding", "fingerprint", "reason", "advisory", "owner", "expires")

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MAX_DEPTH = 20
_MAX_LISTED = 30
_HINTS = {
    "\t\xa0": "; use plain spaces, not tabs or no-break spaces",
    "*>@": "; a value that starts with *, > or @ needs quotes",
}


class PolicyError(ValueError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"line {line}: {message}")
        self.line, self.message = line, message


def parse_policy(content: bytes) -> Policy:
    root = _compose(decode(content))
    members = _mapping(root, POLICY_KEYS, required=("version",))
    if _text(members["version"], "version") != str(FORMAT_VERSION):
        raise _error(members["version"], f"version must be {FORMAT_VERSION}")
    default = members.get("default")
    return Policy(
        _verdict(default, "default") if default else "review",
        tuple(map(_rule, _entries(members, "rules"))),
        hashlib.sha256(content).hexdigest(),
        _line(default or root),
        tuple(map(_acceptance, _entries(members, "accept"))),
    )


def _entries(members: dict[str, yaml.Node], key: str) -> list[yaml.Node]:
    node = members.get(key)
    if node is None or _is_null(node):
        return []
    if not isinstance(node, yaml.SequenceNode):
        raise _error(node, f"{key} must be a list")
    return list(node.value)


def _compose(text: str) -> yaml.Node:
    # The C composer recurses without a limit, so it is given no file that could nest deeply.
    try:
        depth = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_DEPTH:
                raise PolicyError(event.start_mark.line + 1 if event.start_mark else 1, "nested too deeply")
        root: yaml.Node | None = yaml.compose(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else 1
        characters = set(text.split("\n")[line - 1])
        hint = next((hint for signs, hint in _HINTS.items() if characters.intersection(signs)), "")
        raise PolicyError(line, f"not valid YAML{hint}") from None
    except yaml.reader.ReaderError as error:
        raise PolicyError(text.encode().count(b"\n", 0, error.position) + 1, "a control character") from None
    if root is None:
        raise PolicyError(1, f"the file is empty; a policy starts with `version: {FORMAT_VERSION}`")
    return root


def _rule(node: yaml.Node) -> Rule:
    members = _mapping(node, RULE_KEYS, required=("name", "verdict", "match"))
    name = _text(members["name"], "name")
    if not name.strip():
        raise _error(members["name"], "name is empty")
    keys = _mapping(members["match"], MATCH_KEYS)
    match = {key: _texts(keys[key], key) for key in MATCH_KEYS if key in keys}
    verdict = _verdict(members["verdict"], "verdict")
    return Rule(
        name,
        verdict,
        match,
        {key: _condition(key, patterns, verdict, keys[key]) for key, patterns in match.items()},
        _line(node),
        expires=_date(members["expires"]) if "expires" in members else None,
        **{key: _text(members[key], key) for key in ("owner", "reason") if key in members},
    )


def _acceptance(node: yaml.Node) -> Acceptance:
    members = _mapping(node, ACCEPT_KEYS, required=("finding", "fingerprint", "reason"))
    lists = {key: members[key] for key in ("finding", "fingerprint", "advisory") if key in members}
    words = {key: frozenset(word.lower() for word in _texts(value, key)) for key, value in lists.items()}
    if NEVER_ACCEPTED in words["finding"]:
        raise _error(members["finding"], f"{NEVER_ACCEPTED} cannot be accepted")
    if not all(re.fullmatch(HASH_PATTERN, each) for each in words["fingerprint"]):
        raise _error(members["fingerprint"], "fingerprint must be 64 hexadecimal digits")
    if not (reason := " ".join(_text(members["reason"], "reason").split())):
        raise _error(members["reason"], "reason is empty")
    expires = _date(members["expires"]) if "expires" in members else None
    return Acceptance(words["finding"], words["fingerprint"], words.get("advisory"), expires, reason, _line(node))


def _condition(key: str, patterns: tuple[str, ...], verdict: Verdict, node: yaml.Node) -> Condition:
    try:
        return (allowing_condition if verdict == "allow" else condition)(key, patterns)
    except ValueError as error:
        raise _error(node, f"{key}: {error}") from None


def _mapping(node: yaml.Node, known: Collection[str], required: Collection[str] = ()) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise _error(node, f"expected keys and values, such as {', '.join(list(known)[:3])}")
    members = {}
    for key_node, value in node.value:
        key = _text(key_node, "a key")
        if key not in known:
            raise _error(key_node, f"unknown key; {suggestion(key, known)}")
        if key in members:
            raise _error(key_node, f"{key} appears twice")
        members[key] = value
    for key in required:
        if key not in members:
            raise _error(node, f"{key} is missing")
    return members


def suggestion(wrong: str, known: Collection[str]) -> str:
    import difflib

    close = difflib.get_close_matches(wrong.lower(), known, n=1)
    if close:
        return f"did you mean {close[0]}?"
    return f"use one of {', '.join(known)}" if len(known) <= _MAX_LISTED else "the catalog has none like it"


def _verdict(node: yaml.Node, key: str) -> Verdict:
    for verdict in VERDICTS:
        if _text(node, key).lower() == verdict:
            return verdict
    raise _error(node, f"{key} must be one of {', '.join(VERDICTS)}")


def _date(node: yaml.Node) -> datetime.date:
    text = _text(node, "expires")
    try:
        return datetime.datetime.fromisoformat(text).date()
    except ValueError:
        raise _error(node, "expires must be a date, such as 2027-01-31") from None


def _texts(node: yaml.Node, key: str) -> tuple[str, ...]:
    return tuple(_text(member, key) for member in (node.value if isinstance(node, yaml.SequenceNode) else [node]))


def _text(node: yaml.Node, key: str) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise _error(node, f"{key} must be text")
    if _is_null(node):
        raise _error(node, f"{key} has no value")
    # YAML would take the `!=1.2` of `version: !=1.2 <2` for a tag, and leave the rest as the value.
    if not node.tag.startswith("tag:yaml.org,"):
        raise _error(node, f"{key} starts with !, so it needs quotes")
    return str(node.value)


def _is_null(node: yaml.Node) -> bool:
    return node.tag.endswith(":null")


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _error(node: yaml.Node, message: str) -> PolicyError:
    return PolicyError(_line(node), message)
