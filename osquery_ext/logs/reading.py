"""Reads results in each of osquery's forms.

The forms are set out in https://github.com/osquery/osquery/blob/master/osquery/core/query.cpp
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from msgspec.structs import astuple

from osquery_ext.logs.feeds import CONTACT_FEED, FEEDS, NUMERIC_COLUMNS, Feed
from osquery_ext.logs.files import documents_in
from osquery_ext.logs.replay import ADDED, REMOVED, SNAPSHOT, Entry

Sink = Callable[[str, str, Entry[Any]], None]
"""Takes a host, a feed's query and an entry whose rows hold the feed's columns in order."""

_ACTIONS = {"removed": REMOVED, "added": ADDED, "snapshot": SNAPSHOT}
_NOTHING = msgspec.Raw()
_UNREADABLE = (ValueError, OverflowError, msgspec.DecodeError, RecursionError)
_Count = Annotated[int, msgspec.Meta(ge=0, lt=1 << 62)]
_Time = Annotated[int, msgspec.Meta(ge=0, lt=1 << 37)]


@dataclass(slots=True)
class Tally:
    """How many lines went which way."""

    used: int = 0
    ignored: int = 0
    """Results of other queries."""
    skipped: int = 0
    """Torn lines, and those that are no osquery result."""


class _Changes(msgspec.Struct, gc=False):
    added: msgspec.Raw = _NOTHING
    removed: msgspec.Raw = _NOTHING


class _Result(msgspec.Struct, gc=False, rename="camel"):
    """One line. Its rows stay unparsed until its name shows that they are ours."""

    name: str
    host_identifier: str
    unix_time: _Time
    epoch: int = 0
    counter: _Count | None = None
    action: str = ""
    columns: msgspec.Raw = _NOTHING
    snapshot: msgspec.Raw = _NOTHING
    diff_results: _Changes | None = None
    decorations: dict[str, Any] | None = None


class _RowDecoder:
    def __init__(self, feed: Feed) -> None:
        fields = [
            (name, str | _Count if name in NUMERIC_COLUMNS else str, msgspec.NODEFAULT if name in feed.required else "")
            for name in feed.columns
        ]
        shape: Any = msgspec.defstruct("Row", fields, kw_only=True, gc=False)
        self.query = feed.query
        self.one = msgspec.json.Decoder(shape).decode
        self.many = msgspec.json.Decoder(list[shape]).decode


_DECODERS = {feed.query: _RowDecoder(feed) for feed in FEEDS}
_decode_array = msgspec.json.Decoder(list[msgspec.Raw]).decode


class LogReader:
    def __init__(self, sink: Sink, team_decoration: str) -> None:
        self.tally, self._sink = Tally(), sink
        # `--decorations_top_level` puts them beside the line's own keys.
        own = {field.encode_name for field in msgspec.structs.fields(_Result)}
        self._top_level = {f"top_{number}": key for number, key in enumerate({"hostname", team_decoration} - own)}
        fields = [(name, Any, msgspec.field(default=None, name=key)) for name, key in self._top_level.items()]
        shape: Any = msgspec.defstruct("Result", fields, bases=(_Result,))
        # Not strict, since some log shippers turn numbers into strings.
        self._decode = msgspec.json.Decoder(shape, strict=False).decode
        self._last_contact: object = None

    def read(self, path: str) -> None:
        """Raises OSError for a log that cannot be read."""
        for document in documents_in(path):
            try:
                self._take(self._decode(document))
            except _UNREADABLE:
                self._take_array(document)

    def _take_array(self, line: bytes) -> None:
        """Some log shippers write a batch of results on each line."""
        try:
            members = _decode_array(line)
        except _UNREADABLE:
            self.tally.skipped += not line.isspace()
            return
        is_damaged = False
        for member in members:
            try:
                self._take(self._decode(member))
            except _UNREADABLE:
                is_damaged = True
        self.tally.skipped += is_damaged

    def _take(self, result: _Result) -> None:
        """Raises before it keeps anything, so that a line counts whole or not at all."""
        decoder = _decoder_for(result.name)
        if decoder is None:
            self.tally.ignored += 1
            return
        if result.columns and result.action in _ACTIONS:
            parts = [(_ACTIONS[result.action], [astuple(decoder.one(result.columns))])]
        elif changes := result.diff_results:
            lists = (changes.removed, changes.added)
            removed, added = (list(map(astuple, decoder.many(rows or b"[]"))) for rows in lists)
            parts = [(REMOVED, removed), (ADDED, added)] if removed else [(ADDED, added)]
        else:
            parts = [(SNAPSHOT, list(map(astuple, decoder.many(result.snapshot))))]
        host, time, counter = result.host_identifier, result.unix_time, result.counter
        for action, rows in parts:
            self._sink(host, decoder.query, (time, result.epoch, -1 if counter is None else counter, action, rows))
        if (host, time, result.decorations) != self._last_contact:
            self._last_contact = (host, time, result.decorations)
            self._sink(host, CONTACT_FEED.query, (time, 0, -1, SNAPSHOT, self._decorations(result)))
        self.tally.used += 1

    def _decorations(self, result: _Result) -> list[tuple[str, str]]:
        found = result.decorations or {key: getattr(result, name) for name, key in self._top_level.items()}
        return [(key, str(value)) for key, value in found.items() if value != "" and type(value) in (str, int)]


@functools.lru_cache(maxsize=4096)
def _decoder_for(name: str) -> _RowDecoder | None:
    return next((decoder for query, decoder in _DECODERS.items() if name.endswith(query)), None)
