"""Judges one value with no inner structure, given the name that it goes by."""

import base64
import re
from typing import Literal, NamedTuple

from collectors.catalog.active import active_catalog, per_active_catalog
from collectors.catalog.secrets import SecretShape, SecretWords, WordRole

REDACTED = "[redacted]"
REDACTED_EMAIL = "[redacted-email]"

NameKind = Literal["password", "token", "weak", "prompt", "plain"]

# The part after `:-` is a default, which can itself be a secret.
_DEFAULT = re.compile(r"\$\{(?:env:)?\w{1,100}+:?[-=]([^{}]*+)\}")
_REFERENCE = re.compile(
    r"""\$?\{\{[^{}]{0,200}+\}\} | \$\{(?!\w{1,100}+:?[-=])[^{}]{0,300}+\} | \{(?:env|file):[^{}]{0,300}+\}
      | \$\([^()]{0,300}+\) | \$env:\w++
      | (?<![A-Za-z0-9])\$(?:[A-Z_][A-Z0-9_]*+|[a-z][A-Za-z_]*+|[0-9])(?![^\s/\\:;@"'.,-])
      | ^`[^`]{1,300}+`$ | %[A-Za-z_]{3}\w{0,80}+%""",
    re.VERBOSE,
)
_PATH_START = re.compile(
    r"""(?:~|\.{1,2}|\$\{[^{}]{1,80}\}|\$[A-Z_]{1,40}|%\w{1,40}%|[A-Za-z]:)[/\\] | \\\\\w | \.[a-z]{2,20}[/\\]
      | /(?:[a-z.][a-z0-9._-]{0,30}|[A-Z][a-z]{2,20})(?:/|$) | [~./]$
      | (?:[\w.-]{1,60}+[/\\]){1,12}+[\w.-]{1,60}\.(?:[cm]?[jt]s|py|sh|jar|dll|exe|csproj)$""",
    re.VERBOSE,
)
_KEY_FILE = re.compile(r"[\w./\\ -]{1,200}\.(?:json|pem|key|p8|p12|pfx|crt|txt|ya?ml|env|toml|ini|conf|pickle)")
_ADDRESS = re.compile(r"[a-z0-9.+_-]++@[a-z0-9-]++(?:\.[a-z]++)++")
_PASSWORD_ENDINGS = ("password", "passwd", "passphrase", "pass", "pwd", "pw")
_TOKEN_ENDINGS = ("token", "secret", "apikey")
_NAME_WORD = re.compile(r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])")
_PIECE = re.compile(r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])|[0-9]++")
_RUN = re.compile(r"[A-Za-z0-9]++")
_HEX = re.compile(r"[0-9a-fA-F]{16,}")
_CONSONANTS = re.compile(r"[b-df-hj-np-tv-xz]{6}", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?[0-9][0-9._]*+[a-zA-Z]{0,2}")
_VARIABLE_NAME = re.compile(r"[A-Z]++[0-9]?(?:_[A-Z]*+[0-9]{0,2})++")
_BLANKED = re.compile(r"xxxx|XXXX|\*\*\*|\.\.\.|\u2026|0{10}|EXAMPLE|^[xX*.?_-]++$|^<.*>$|^\[.*\]$|^\{.*\}$|^__.*__$")
_KEY_LIKE_TURN = re.compile(r"[0-9][A-Za-z]|[a-z][A-Z](?![a-z]{2})")
_NAME_AND_PASSWORD = re.compile(r"[a-z][a-z0-9]{0,30}+[:/]([^\s:/]++)")
# Chinese, Japanese and Thai put no spaces between words.
UNSPACED_SENTENCE = re.compile("[\u0e00-\u0e7f\u3040-\u9fff]{5}")
_PASSWORD_SYMBOL = re.compile(r"[!#$%^&*?+]")
_NAME_OF_CODE = re.compile(r"@?[a-z0-9][a-z0-9._/@:=-]*+")
_TYPED_BY_HAND = re.compile(
    r"abcde|ijklmn|vwxyz|123456|abc-?123|a1b2c3|1a2b3c|xyz789|def456|qwerty|deadbeef|_your|(\w)\1{11}$"
    r"|JBSWY3DP|0xac0974bec39a17e3",  # Published keys: of guides to one-time passwords, and of Ethereum's test chains.
    re.IGNORECASE,
)
_MOCK_SIGNATURE = re.compile(r"[\w-]++\.[\w-]++\.[A-Za-z_-]{1,20}")
_SPEAKS_OF_ITSELF = re.compile(r"pass|secret|token|key|test|example", re.IGNORECASE)
_ONLY_COUNTS = re.compile(r"(?:[a-z]{2,6}[-_]){1,2}(?:0?123(?:456(?:7890?)?)?|abc(?:def)?|def|xyz|456|789){2,}+")
_PASSWORD_FIRST = re.compile(r"(?:[A-Z]++_)*?(?:PASSWORD|PASSWD|PWD)_(?!HASH|ALGO|POLICY|ENCOD)")
_UUID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-")
_SCRIPT = re.compile(
    r"[\w./\\~-]{1,300}\.(?:[cm]?[jt]s|py|rb|pl|php|(?:ba|z)?sh|ps1|bat|cmd|jar|dll|exe|whl|tgz|gz|zip)"
)
_PORTS_OR_PACKAGE = re.compile(
    r"[0-9.:]{1,30}:[0-9]{1,5}(?:/[a-z]++)?|[0-9]{1,5}|stdio|sse|(?:streamable-)?http|.*mcp.*|@?[a-z-]+[/@][a-z0-9./:@^~-]*+"
    r"|(?:[a-z0-9-]++\.)++[a-z]{2,}+:[0-9]{1,5}|(?:[a-z0-9-]++\.){2,}+[a-z]{2,}+"
    r"|[a-z][a-z+]*+://.*|(?:python)?[0-9]\.[0-9.]++"
)
_TECHNICAL_TERM = re.compile(
    r"(?i:(?:sha|md|aes|rsa|base|utf|argon|pbkdf|oauth|fido|v)-?[0-9.]++[a-z]{0,2})|.*[(\[{<].*"
)

_RANDOM_CREDENTIAL_LENGTH = 16
_UNGUESSABLE_LENGTH = 20
_TOKEN_LENGTH = 8
_LONGEST_WORD = 12


class Inspected(NamedTuple):
    text: str
    """Safe to show."""
    is_credential: bool = False


def judge(name: str, value: str) -> Inspected:
    """Hide the value unless it is plainly harmless, and say whether it is clearly a credential."""
    kind = name_kind(name)
    literal = literal_part(value)
    if has_known_shape(literal):
        return Inspected(REDACTED, True)
    if not literal or (kind != "password" and literal.isascii() and not _RUN.search(literal)):
        # $ecret may be a password, and $(echo KEY) may quote a key.
        is_doubtful = (kind == "password" and value[:1] == "$" and value[1:].isalpha() and not value.isupper()) or any(
            len(run) >= _RANDOM_CREDENTIAL_LENGTH and is_random_run(run) for run in _RUN.findall(value)
        )
        return Inspected(REDACTED if is_doubtful else value)
    if literal.lower() in words("switch_value"):
        return Inspected(value)
    if is_path(value):
        # Base64 can begin like a path.
        may_be_a_key = kind != "plain" and any(
            len(run) >= _TOKEN_LENGTH and is_key_like(run) for run in _RUN.findall(value)
        )
        return Inspected(REDACTED if may_be_a_key else value)
    if is_store_reference(value):
        return Inspected(REDACTED if looks_random(value) else value)
    if kind == "plain":
        return Inspected(REDACTED if looks_random(literal) else value)
    if kind == "weak" and _PASSWORD_FIRST.match(name) and looks_like_password(literal):
        kind = "password"
    return Inspected(REDACTED, _is_credential(kind, literal))


def judge_for_hash(name: str, value: str) -> Inspected:
    """Hide only what is probably a secret. A doubtful value stays, since it may be all that tells two servers apart."""
    inspected, kind = judge(name, value), name_kind(name)
    if inspected.text == value or inspected.is_credential or kind in ("password", "token"):
        return inspected
    if kind == "weak":
        is_count = value.isdigit() and last_word(name) == "tokens"
        is_secret = not is_count and (any(map(str.isdigit, value)) or looks_random(value))
    elif kind == "prompt" or is_name_of_code(value) or is_store_reference(value):
        is_secret = False
    else:
        # Random text that nothing calls a secret may be an id. A short one may be a password, which a hash gives away.
        parts = _NAME_WORD.findall(name)
        is_id = not words("harmless_last").isdisjoint(map(str.lower, parts[-1:]))
        is_secret = is_guessable(value) and not is_id
    return inspected if is_secret else Inspected(value)


def name_kind(name: str) -> NameKind:
    """What a variable, header, option or parameter of this name would hold."""
    parts = list(map(str.lower, _NAME_WORD.findall(name[-200:])))
    while len(parts) > 1 and parts[-1] in words("qualifier"):
        parts.pop()
    last = parts[-1] if parts else ""
    if _telling_words().isdisjoint(parts) and not last.endswith(_PASSWORD_ENDINGS + _TOKEN_ENDINGS):
        return "plain"
    if last in words("harmless_last") or parts[0] in words("harmless_first"):
        return "plain"
    if not words("harmless_anywhere").isdisjoint(parts):
        return "plain"
    if last in words("password") or (last.endswith(_PASSWORD_ENDINGS) and last not in words("not_a_password")):
        return "password"
    if last in words("token") or last.endswith(_TOKEN_ENDINGS):
        return "token"
    if last == "key" and len(parts) > 1 and parts[-2] in words("key_kind"):
        return "token"
    if any(part in words("weak") or part in words("token") or part in words("password") for part in parts):
        return "weak"
    return "prompt" if last in words("prompt") else "plain"


def last_word(name: str) -> str:
    return "".join(_NAME_WORD.findall(name[-200:])[-1:]).lower()


def is_pin(name: str, value: str) -> bool:
    return len(value) >= 4 and value.isalnum() and not value.isalpha() and last_word(name) in words("pin")


def with_defaults(value: str) -> str:
    """The value as it reads when no variable is set: `${URL:-x}` gives `x`."""
    return _DEFAULT.sub(r"\1", value) if "${" in value else value


def literal_part(value: str) -> str:
    """What is left of a value without its references, quotes and a leading `Bearer`."""
    if "$" in value or "{" in value or "%" in value or "`" in value:
        # Twice, for a default that is itself a reference.
        for _ in range(2):
            value = _REFERENCE.sub("", with_defaults(value))
    value = value.strip(" \t\r\n\"'")
    scheme, _, rest = value.partition(" ")
    return rest.strip() if scheme.lower() in words("auth_scheme") and (rest or scheme.istitle()) else value


def has_known_shape(text: str) -> bool:
    if len(text) < 15:
        return has_added_shape(text)
    if "PRIVATE KEY-----" in text:
        return any(len(run) >= 30 for run in _RUN.findall(text))
    return any(is_real_token(match[0]) for match in known_shapes().finditer(text))


def has_added_shape(text: str) -> bool:
    """Whether it holds a token of an administrator's, which may be short or read like plain words."""
    return bool(_added_shapes()) and any(is_real_token(match[0]) for match in known_shapes().finditer(text))


def is_real_token(candidate: str) -> bool:
    """Tells a token from documentation's `ghp_xxxx` and from names such as `sk-learn-model-selection`."""
    is_added = any(shape.fullmatch(candidate) for shape in _added_shapes())
    return (is_added or looks_random(candidate)) and not is_placeholder(candidate)


def is_path(value: str) -> bool:
    return bool(_PATH_START.match(value)) and not _DEFAULT.search(value, 1)


def is_store_reference(value: str) -> bool:
    return value[:24].lower().startswith(_store_prefixes())


def is_placeholder(literal: str) -> bool:
    if _BLANKED.search(literal) or (not literal.isascii() and UNSPACED_SENTENCE.search(literal)):
        return True
    if _ONLY_COUNTS.fullmatch(literal):
        return True
    runs = _RUN.findall(literal)
    if any(len(run) >= _RANDOM_CREDENTIAL_LENGTH and is_random_run(run) for run in runs):
        return False
    parts = [piece.lower() for piece in _PIECE.findall(literal)]
    if _VARIABLE_NAME.fullmatch(literal) or not words("placeholder_mark").isdisjoint(parts):
        return True
    if _PASSWORD_SYMBOL.search(literal) or not literal.isascii():
        return False
    describes_itself = (
        len(parts) > 1 and literal.islower() and name_kind(parts[-1]) in ("token", "weak") and not looks_random(literal)
    )
    is_filler = all(part in _filler() or "1234567890".startswith(part) for part in parts)
    return describes_itself or is_filler or literal.lower().startswith("your")


def is_example(value: str) -> bool:
    """Whether a value that looks random was made up for documentation: typed by hand, or an encoded placeholder."""
    if _TYPED_BY_HAND.search(value):
        return True
    is_jwt = value.startswith("eyJ") and "." in value
    if is_jwt and _MOCK_SIGNATURE.fullmatch(value):
        return True
    decoded = _decoded(value.split(".")[1] if is_jwt else value.rpartition("_")[2].rpartition(" ")[2])
    if is_jwt and decoded:
        return "1234567890" in decoded or not any(f'"{claim}"' in decoded for claim in ("exp", "iat", "iss"))
    is_plain = decoded.startswith("password") or not any(map(str.isdigit, decoded))
    return bool((is_plain and _SPEAKS_OF_ITSELF.search(decoded)) or _ONLY_COUNTS.fullmatch(decoded.removesuffix(":")))


def looks_random(text: str) -> bool:
    """Whether some of the text reads like a key or password rather than like words, numbers and versions."""
    runs = _RUN.findall(text)
    if any(len(run) >= _TOKEN_LENGTH and is_random_run(run) for run in runs):
        return True
    # Groups, as in a UUID or a licence key, or a password broken up by symbols.
    mixed = sum(1 for run in runs if len(run) >= 3 and len(_PIECE.findall(run)) >= max(3, len(run) / 3))
    has_groups = mixed >= (3 if text.islower() and max(map(len, runs), default=0) < _TOKEN_LENGTH else 2)
    if has_groups or (len(runs) >= 5 and all(len(run) >= 4 and _HEX.fullmatch(run * 4) for run in runs[-5:])):
        return True
    has_digit_and_letter = any(map(str.isdigit, text)) and any(map(str.isalpha, text))
    return has_digit_and_letter and bool(_PASSWORD_SYMBOL.search(text)) and "@^" not in text


def looks_like_password(text: str) -> bool:
    """Whether one word mixes letters with digits or symbols as passwords do, and as prose and code do not."""
    if len(text) < 6 or " " in text or not text.isascii() or _TECHNICAL_TERM.fullmatch(text):
        return False
    has_more = any(map(str.isdigit, text)) or bool(_PASSWORD_SYMBOL.search(text.rstrip("!?*")))
    return (has_more and any(map(str.isalpha, text))) or (text.isalpha() and looks_random(text))


def is_plainly_no_password(value: str) -> bool:
    """Whether a value after an option such as `-p` is a reference, path, port, package, URL or stage."""
    if not literal_part(value) or is_path(value) or value in words("qualifier"):
        return True
    return bool(_PORTS_OR_PACKAGE.fullmatch(value[:200]) or _SCRIPT.fullmatch(value))


def is_guessable(secret: str) -> bool:
    """Whether someone who holds a hash of the secret could find it by trying. A long random key is safe from that."""
    if len(secret) < _UNGUESSABLE_LENGTH:
        return True
    is_random = any(len(run) >= 28 or is_key_like(run) for run in _RUN.findall(secret))
    return not (is_random or has_known_shape(secret) or (len(_PIECE.findall(secret)) >= 10 and looks_random(secret)))


def is_name_of_code(text: str) -> bool:
    """Whether it is spelt as packages, images and scripts are, with no part long and random enough for a key."""
    if not _SCRIPT.fullmatch(text) and (not _NAME_OF_CODE.fullmatch(text) or _UUID.search(text)):
        return False
    runs = _RUN.findall(text)
    is_key = any(len(run) >= _RANDOM_CREDENTIAL_LENGTH and is_random_run(run) for run in runs)
    return not is_key and not has_known_shape(text) and len(_PIECE.findall(text)) <= 2 * len(runs) + 6


def is_key_like(run: str) -> bool:
    """Random in mixed case, as hashes, UUIDs and most other ids are not."""
    return not (run.islower() or run.isupper()) and len(_KEY_LIKE_TURN.findall(run)) >= 3


def is_random_run(run: str) -> bool:
    """Judge eight or more letters and digits."""
    if len(run) >= 28 or _HEX.fullmatch(run):
        return True
    pieces = _PIECE.findall(run)
    if len(pieces) >= 4 and len(run) < 3.2 * len(pieces):
        return True
    if run.isalpha():
        return len(run) >= _LONGEST_WORD and any(_CONSONANTS.search(piece) for piece in pieces)
    is_mixed_case = not (run.islower() or run.isupper() or run.isdigit())
    return is_mixed_case or len(run) >= _RANDOM_CREDENTIAL_LENGTH or (len(run) >= 10 and len(pieces) >= 3)


@per_active_catalog
def words(role: WordRole) -> frozenset[str]:
    entries = active_catalog().entries("secret_words", SecretWords)
    return frozenset(word for entry in entries if entry.role == role for word in entry.words.split())


@per_active_catalog
def _telling_words() -> frozenset[str]:
    """Most names have none of these, and need no closer look."""
    return words("password") | words("token") | words("weak") | words("prompt") | {"key"}


@per_active_catalog
def known_shapes() -> re.Pattern[str]:
    return re.compile(f"(?<![A-Za-z0-9])(?:{shape_patterns()})")


@per_active_catalog
def _added_shapes() -> list[re.Pattern[str]]:
    """An administrator knows their own tokens, which may be all digits or too short to look random."""
    return [re.compile(shape.pattern) for shape in active_catalog().added_entries("secret_shapes", SecretShape)]


def shape_patterns() -> str:
    return "|".join(shape.pattern for shape in active_catalog().entries("secret_shapes", SecretShape))


def _decoded(encoded: str) -> str:
    """The text that Base64 stands for, or nothing."""
    try:
        return base64.urlsafe_b64decode(encoded + "==").decode()
    except ValueError:
        return ""


def _is_credential(kind: NameKind, literal: str) -> bool:
    if kind == "prompt" or _NUMBER.fullmatch(literal) or _KEY_FILE.fullmatch(literal) or is_placeholder(literal):
        return False
    if _ADDRESS.fullmatch(literal):
        return False
    if kind == "password":
        return len(literal) >= 4 and any(map(str.isalnum, literal))
    if kind == "weak":
        if login := _NAME_AND_PASSWORD.fullmatch(literal):
            return looks_random(login[1])
        return len(literal) >= _RANDOM_CREDENTIAL_LENGTH and " " not in literal and looks_random(literal)
    if looks_random(literal):
        return len(literal) >= _TOKEN_LENGTH
    return not any(mark in literal for mark in " /@") and len(literal) >= (
        _TOKEN_LENGTH if any(map(str.isdigit, literal)) else 16
    )


@per_active_catalog
def _store_prefixes() -> tuple[str, ...]:
    return tuple(words("secret_store"))


@per_active_catalog
def _filler() -> frozenset[str]:
    return words("placeholder_filler") | words("password") | words("token") | words("weak") | words("key_kind")
