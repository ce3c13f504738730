"""What credentials look like, and the words that names and placeholders are made of."""

import re
from typing import Literal

import re2
from msgspec import Struct

WordRole = Literal[
    "password",
    "token",
    "weak",
    "pin",
    "key_kind",
    "qualifier",
    "prompt",
    "harmless_last",
    "harmless_first",
    "harmless_anywhere",
    "placeholder_mark",
    "placeholder_filler",
    "switch_value",
    "secret_store",
    "auth_scheme",
    "unclear_option",
    "code_option",
    "not_a_domain",
    "not_a_password",
    "not_a_user",
    "revision",
    "login_option",
    "command_option",
    "web_client",
    "database_client",
    "filter_program",
    "ordinary_program",
    "command_key",
    "url_key",
    "values_key",
]


class SecretShape(Struct, frozen=True):
    name: str
    pattern: str
    """In the syntax that RE2 and Python share, with no groups that capture. It matches from the start of a word."""
    sources: tuple[str, ...]

    def __post_init__(self) -> None:
        """All shapes are joined into one pattern, so a bad one would stop every redaction."""
        options = re2.Options()
        options.log_errors = False
        try:
            re2.compile(self.pattern, options)
            matches_nothing = re.compile(f"(?:{self.pattern})").fullmatch("")
        except (re.error, re2.error):
            raise ValueError("pattern is not valid in both RE2 and Python; write (?i) as (?i:...)") from None
        if matches_nothing:
            raise ValueError("pattern matches empty text")


class SecretWords(Struct, frozen=True):
    role: WordRole
    words: str
    """Separated by spaces."""


class SecretOptions(Struct, frozen=True):
    programs: str
    """Programs or their subcommands, separated by spaces."""
    options: str
    """Those of their options that take a password."""
    is_attached: bool = False
    """Whether the password must touch its option, as in `-pX`, so that the next word is something else."""
