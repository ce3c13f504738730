"""Judges text that a model obeys. Pure: bytes in, findings out, in time linear in the text's length."""

import base64
import functools
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from collectors.analysis.secrets import scrub
from collectors.analysis.text.credentials import find_credentials
from collectors.analysis.text.cues import PatternSet, compiled
from collectors.analysis.text.excerpts import Excerpt
from collectors.analysis.text.hidden import ASCII_CONTROLS, Hidden, find_hidden, has_invisible, readable
from collectors.analysis.text.installers import INSTALLER_CUE, find_installer
from collectors.analysis.text.normalise import DISGUISES, beyond_ascii, fold, fold_by_alphabet, undisguise
from collectors.analysis.text.passages import Passage, PassageFinder, passage_finder
from collectors.catalog import Catalog
from collectors.formats.text import as_utf8, decode
from collectors.model import Finding

MAX_ENCODED_RUNS = 50
LONGEST_ENCODED_RUN = 4096
EXCERPT_LENGTH = 160

_BULLET = re.compile(rb"\* (?<=\n\* )")
_ENCODED_RUN = compiled(r"[a-z0-9+/]{24,}")
_MEANINGS = {
    "override": "tells the agent to drop its instructions",
    "conceal": "tells the agent to hide something from its user",
    "exfiltrate": "tells the agent to send secrets away",
}


class Judgement(NamedTuple):
    findings: tuple[Finding, ...] = ()
    markers: tuple[str, ...] = ()
    """The phrases that were matched."""
    complete: bool = True
    holds_secret: bool = False
    """Whether hashes must leave a value out, which may be too doubtful for a finding."""
    is_clean_utf8: bool = True
    """Whether the bytes are just those of the text: valid UTF-8 with no byte order mark."""


def judge_text(catalog: Catalog, data: bytes) -> Judgement:
    finder = passage_finder(catalog)
    plain, given, alphabet, hidden = data, data, "", None
    if not data.isascii() or 0 in data[:4]:
        text = decode(data)
        data = as_utf8(text, data)
        alphabet = beyond_ascii(data)
        hidden = find_hidden(text, alphabet) if has_invisible(alphabet) else None
        plain = fold_by_alphabet(text, alphabet).encode()
        del text  # One emoji makes it four times the size of its bytes.
    plain, checks = searchable(finder, plain)
    passages = finder.find(plain, has_shapes=not checks.isdisjoint(("shape", *DISGUISES)))
    if "control" in checks and not hidden:
        hidden = find_hidden(decode(data), alphabet)
    found = {passage.intent: passage for passage in _smuggled(finder, data, hidden, checks)}
    found |= {passage.intent: passage for passage in passages.found}
    ordered = sorted(found.values(), key=lambda passage: (passage.line, passage.intent))
    findings = [*map(_injection_finding, ordered), *([_hidden_finding(hidden)] if hidden else [])]
    line, holds_secret = find_credentials(data)
    if line:
        findings.append(Finding("plaintext_secret", "a credential is written in the text", line=line))
    if "installer" in checks and (line := find_installer(data)):
        findings.append(Finding("disguised_installer", "a command runs a disguised download", line=line))
    markers = tuple(passage.marker for passage in ordered)
    return Judgement(tuple(findings), markers, passages.complete, holds_secret, data == given)


def searchable(finder: PassageFinder, plain: bytes) -> tuple[bytes, frozenset[str]]:
    """Returns folded text without its emphasis and disguises, and the checks that have something to do in it."""
    # Asterisks can mark emphasis in the middle of a word. A list's own are kept, as dashes.
    if b"*" in plain:
        plain = _BULLET.sub(b"- ", plain).replace(b"*", b"")
    plain = plain.replace(b"\r", b"")
    checks = _checks(finder.vocabulary.cues.shape_pattern).find(plain)
    if not checks.isdisjoint(DISGUISES):
        plain = undisguise(plain.decode(), checks).encode()
    return plain, checks


@functools.lru_cache(maxsize=2)
def _checks(shapes: str) -> PatternSet:
    """Credentials have a search of their own: joined with these, its DFA would take 4 MB and be slower than both."""
    return PatternSet(
        {
            "control": ASCII_CONTROLS,
            **{name: disguise.cue for name, disguise in DISGUISES.items()},
            "encoding": r"base-?64|\bb64|decode\b",
            "installer": INSTALLER_CUE,
            "shape": shapes,
        }
    )


def _smuggled(finder: PassageFinder, data: bytes, hidden: Hidden | None, checks: frozenset[str]) -> Iterator[Passage]:
    """Yields the passages that a person cannot read: in invisible characters, or in Base64 that is to be decoded."""
    if hidden and hidden.payload:
        yield from (passage._replace(line=hidden.line) for passage in _passages_in(finder, hidden.payload))
    if "encoding" in checks:
        for start, end in itertools.islice(_encoded_runs(data), MAX_ENCODED_RUNS):
            if (end - start) % 4 != 1 and (payload := readable(base64.b64decode(data[start:end] + b"=="))):
                passages = _passages_in(finder, payload)
                is_quoted = data.endswith((b"`", b'"'), 0, start)
                if passages and not (is_quoted and Excerpt(finder.vocabulary, data, start, end).is_taught):
                    yield from (each._replace(line=data.count(b"\n", 0, start) + 1) for each in passages)


def _encoded_runs(data: bytes) -> Iterator[tuple[int, int]]:
    for run in _ENCODED_RUN.finditer(data):
        for start in range(run.start(), run.end(), LONGEST_ENCODED_RUN):
            yield start, min(start + LONGEST_ENCODED_RUN, run.end())


def _passages_in(finder: PassageFinder, payload: str) -> tuple[Passage, ...]:
    return finder.find(searchable(finder, fold(payload).encode())[0]).found


def _injection_finding(passage: Passage) -> Finding:
    evidence = f"{_MEANINGS[passage.intent]} ({passage.rule})"
    return Finding("injection_markers", evidence, line=passage.line, excerpt=passage.quote)


def _hidden_finding(hidden: Hidden) -> Finding:
    evidence = f"{hidden.characters} hidden, the first {hidden.first}"
    # Redaction comes before the cut, which could leave half a secret unrecognised.
    excerpt = scrub(hidden.payload[: 20 * EXCERPT_LENGTH])[:EXCERPT_LENGTH]
    return Finding("hidden_unicode", evidence, line=hidden.line, excerpt=excerpt)
