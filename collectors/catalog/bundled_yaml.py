"""Reads the YAML files that we ship, in under half the time of PyYAML's loader. Every scan starts with this.

It knows anchors and `<<`, and of plain values only whole numbers, `true`, `false` and `null`. A test holds each
bundled file to what PyYAML reads from it.
"""

from typing import Any

import yaml

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONSTANTS = {"true": True, "false": False, "null": None, "": None}


def read_bundled(content: bytes) -> Any:
    parser = _PARSER(content)
    anchors: dict[str | None, Any] = {}
    texts: dict[str, str] = {}  # `sys.intern` would make Python double its own table, by a megabyte.
    containers: list[tuple[list[Any], str | None]] = []
    members: list[Any] = []
    value: Any
    while event := parser.get_event():
        kind = type(event)
        if kind is yaml.ScalarEvent:
            value, anchor = texts.setdefault(event.value, event.value), event.anchor
            if event.implicit[0]:
                value = int(value) if value.removeprefix("-").isdecimal() else _CONSTANTS.get(value, value)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            containers.append((members, event.anchor))
            members = []
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value = members if kind is yaml.SequenceEndEvent else _mapping(members)
            members, anchor = containers.pop()
        elif kind is yaml.AliasEvent:
            value, anchor = anchors[event.anchor], None
        else:
            continue
        anchors[anchor] = value
        members.append(value)
    return members[0]


def _mapping(members: list[Any]) -> dict[Any, Any]:
    mapping = dict(zip(members[::2], members[1::2], strict=True))
    return mapping.pop("<<") | mapping if "<<" in mapping else mapping
