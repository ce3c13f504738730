"""Keeps keys, tokens, passwords, prompts and e-mail addresses out of every output.

Two questions are kept apart. A value is *hidden* unless it is plainly harmless, and it is a *credential* only when
that is clear. `scrub` is the last net for any text; the other functions know what their input is, and hide more.
The `mask_` functions give the text for a hash, which lacks only secrets' values and is never shown.
"""

from collectors.analysis.secrets.arguments import (
    inspect_arguments,
    inspect_command,
    inspect_value,
    is_credential,
    mask_arguments,
    mask_command,
    mask_url,
    mask_value,
    redact_arguments,
)
from collectors.analysis.secrets.text import is_suspect, mask_text, scrub
from collectors.analysis.secrets.urls import has_key_in_path, inspect_url, redact_url
from collectors.analysis.secrets.values import REDACTED, REDACTED_EMAIL, Inspected, literal_part, with_defaults

__all__ = [
    "REDACTED",
    "REDACTED_EMAIL",
    "Inspected",
    "has_key_in_path",
    "inspect_arguments",
    "inspect_command",
    "inspect_url",
    "inspect_value",
    "is_credential",
    "is_suspect",
    "literal_part",
    "mask_arguments",
    "mask_command",
    "mask_text",
    "mask_url",
    "mask_value",
    "redact_arguments",
    "redact_url",
    "scrub",
    "with_defaults",
]
