r"""Finds secrets by the words around them, in any text: a command line, a config file or prose.

A command reads alike as a shell line, as a JSON or YAML list, and as arguments joined by `\0`.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from collectors.analysis.secrets.programs import is_known_program
from collectors.analysis.secrets.values import (
    REDACTED,
    is_path,
    is_pin,
    is_plainly_no_password,
    judge,
    looks_like_password,
    looks_random,
    name_kind,
    words,
)
from collectors.analysis.shell import program_name
from collectors.catalog.active import active_catalog, per_active_catalog
from collectors.catalog.secrets import SecretOptions

COMMAND_REACH = 240
"""How far from an option its program is looked for."""
_LONGEST_SHOWN = 200

# Quotes may carry a backslash, since the text can be JSON inside JSON.
_GAP = r"""(?:\0|\\?["']\s{0,80},\s{0,80}+(?=\\?["'])|,[ ]?(?=[^\s,]{1,80}[,\]])|["']?\r?\n[ ]{0,80}+-[ ]
            |[ \t]{1,8}+(?:\\\r?\n\s{0,80}+)?)"""
_QUOTED = r"""\\"(?P<escaped>(?:[^"\\\n\0]|\\(?!"))*+) | "(?P<double>(?:[^"\\\n\0]|\\[^\n\0])*+)
            | '(?P<single>[^'\n\0]*+) | `(?P<ticked>[^`\s\0]++)`"""
_SCHEME = r"(?:(?i:bearer|basic|token)[ ])?+"
# A comma goes on with the value unless another pair follows, and `:*` ends a permission rule.
_SHELL_VALUE = re.compile(
    rf"""{_SCHEME}(?:(?<=\0)(?P<argument>[^\0]++) | {_QUOTED} | (?P<bare>\$\{{[^{{}}]*+\}}
        | (?:[^\s\0"'`&;|,\\:)<>]|\\(?!["'n])|,(?![\s\0"'\\]|[\w.-]{{1,40}}[=:]|$)|:(?!\*)|[)<>](?=\w))++))""",
    re.VERBOSE,
)
_PROSE_VALUE = re.compile(
    rf"""{_SCHEME}(?:{_QUOTED} | (?P<bare>\$\{{[^{{}}]*+\}}
        | (?:[^\s\0"'`\\,;.)*]|\\(?!["'n])|[,;.)*](?![\s\0"'`\\,;.)*]|\w{{1,40}}[=:]|$))++))""",
    re.VERBOSE,
)
_NAME = re.compile(r"(?<![\w.-])[\w.-]{2,}+")
_ASSIGNS = re.compile(r"""(?:\\?["']|[*`]{1,3})?\]?[ \t]{0,20}+(?::=|=>|[=:\uff1a])(?:\*\*(?=[ ]))?[ \t]{0,20}+""")
_TERNARY = re.compile(r"""\?[ ]["']?$""")
_KEY = re.compile(r"""\b(?:command|cmd|exec)["']?[ ]?[:=]|\btype["']?[ ]?[:=][ ]?["']?command\b""")
_NEXT_WORD = re.compile(_GAP, re.VERBOSE)
# XML, a property list, a table's row, and the pair of `name` and `value` that Kubernetes and others write.
_HOLDS = re.compile(
    r""">(?=[^<\s]{1,200}</) | </key>\s{0,80}<string> | [*`]{0,2}[ ]{1,20}\|[ ]{1,20}
      | ["']?,?\s{1,80}["']?value["']?:[ ]?""",
    re.VERBOSE,
)
_XML_VALUE = re.compile(r"(?P<double>[^<\0]{1,200}+)")
_SPEAKS = re.compile(
    r"""[*`]{0,2}(?:[ ](?:for|of|on|to)(?:[ ][\w.@'-]{1,40}){1,4}?(?=[ ]is[ ]|:[ ]))?
        (?:[ ](?:is|was|to|of|as|set[ ]to|[-\u2013\u2014])(?=[ :]))?:?[ ]\*{0,2}""",
    re.VERBOSE,
)
_TERM = re.compile(r"^[a-z0-9-]*-[a-z]{4,}$|^[a-z0-9]+[/=]|\.(?:md|py|[jt]s)\b|^v[0-9]+\.")
_OPTION = re.compile(r"""(?<![^\s\0"'(\[])(?:--[a-z][a-z0-9-]{2,20}+|-pass(?:in|out)|-[A-Za-z])""")
_CLUSTER = re.compile(r"[A-Za-z]{0,5}u(?![\w-])")
_USER_OPTION = rf"(?<![\w-])(?:-[uU]|--user(?:name)?)(?:=|{_GAP})?+\\?[\"']?(?P<user>[\w@$][\w@${{}}.\\-]{{0,80}}?)"
_OTHER_OPTIONS = rf"""\\?["']?(?:{_GAP}\\?["']?--?\w[\w=.-]*+(?:{_GAP}\\?["']?[^\s\0"',-][^\s\0"',]*+)?){{0,4}}?"""
_USER_BEFORE = re.compile(rf"""{_USER_OPTION}{_OTHER_OPTIONS}{_GAP}\\?["']?$""", re.VERBOSE)
_USER_AFTER = re.compile(rf"""{_OTHER_OPTIONS}{_GAP}\\?["']?{_USER_OPTION}""", re.VERBOSE)
_COMMAND_END = re.compile(r"[;|&]|\$\(|(?<![,\[\\:\r])\r?\n(?![ \t]*+(?:- |args\b))")
_WORD = re.compile(r"""[^\s\0"'`,()\[\]]++""")
_USER_AND_PASSWORD = re.compile(r"[^\s:%]{0,100}+[:%](?!//|(?<=jdbc:)\w++://)(.+)")
_URL_LOGIN = re.compile(r"""://[^\s\0/:@"']{0,100}+:([^\s\0"'<>`]{1,200}?)@(?![^\s\0/"']{0,100}@)""")
_BARE_LOGIN = re.compile(
    r"""(?:(?<![^\s\0"'`(=\[])|(?<=thin:)|(?<=oci:))(?P<user>[\w.$#-]{1,64}+)(?P<mark>[:/])
        (?P<password>[^\s\0"'`/]{1,100})@(?P<host>(?:tcp\(|//|\()?\w[\w.-]*+)(?P<rest>[:/)]?)""",
    re.VERBOSE,
)
_REVISION = re.compile(r"v?[0-9]++(?:\.[0-9x]++){0,2}(?:[-+][\w.-]*+)?|[0-9a-f]{7,40}|sha256")
_IMAGE_TAG = re.compile(r"v?[0-9]++\.[0-9][\w.-]*+|v[0-9]++|latest")
# Each is followed by a password, or by the command that reads one from its input.
_PHRASE = re.compile(
    r"""(?i:identified[ ](?:with[ ]\w{1,40}[ ])?by[ ](?=\\?["'])|ConvertTo-SecureString[ ](?:-String[ ])?(?=\\?["']))
      | (?:sudo[ ]-k?S|--password-stdin)[^\n|;&<]{0,100}<<<[ ]?
      | \bhtpasswd[ ](?:-(?=\w{0,4}n)\w{0,4}b\w{0,4}|-\w{0,4}b\w{0,4}[ ][^\s\0]{1,200}+)[ ][^\s\0]{1,100}+[ ]
      | (?<!:/)/user:[^\s\0]{1,100}+[ ](?![/*]) | (?<=[ ])/p:(?=[^\s\0=]{1,100}+(?![^\s\0]))
      | \blftp[ ]-u[ ]["']?[\w.@-]{1,100}+, | \bredis-cli[ ][^\n|;&]{0,100}?\b(?i:auth)[ ]
      | (?<![\w-])-b[ ]\\?["']?[\w.-]{0,30}?(?i:sess|sid|auth|token)[\w.-]{0,30}+=
      | \bsqlplus[ ](?:-\w[ ]){0,3}\w{1,64}+/(?![^\s\0]{0,100}@)
      | \bcurl[ ][^\n|;&]{0,100}?(?:-E|--cert)[ ][\w./~-]{2,200}+:
      | \bconfig(?:ure)?[ ]set[ ][^\s\0]{0,100}?(?i:token|password|secret|(?:access|api)_?key)[ ]
      | \bvault[ ]login[ ](?!-|\w++=)
      | \b(?:add_user|change_password)[ ][\w.@-]{1,100}+[ ] | assword[:*\\"' ;]{1,12}+\n?[ ]{0,8}send[ ](?:--[ ])?
      | \b(?:echo|printf)[ ](?:-n[ ]|["']%s(?:\\n)?["'][ ])?(?=[^|\n]{1,100}+\|[ ]?
          (?:sudo[ ](?:-\w[ ])?-k?S|(?:sudo[ ])?(?:chpasswd|kinit)
            |[^|\n]{1,100}--(?:password-stdin|stdin|passphrase-fd)))
    """.replace("[ ]", r"[ \0]"),
    re.VERBOSE,
)

PHRASE_CUE = (
    r"(?i:identified (?:with \w+ )?by|SecureString(?: -String)?) [\\\"']|htpasswd -\w*b|sudo -k?S|chpasswd|\| ?kinit"
    r"|--password-stdin|--passphrase-fd|passwd --stdin|/user:\w| /p:\w|lftp -u |vault login \w"
    r"|\s-b [\\\"']*[\w.-]+=|(?:sqlplus|sqlcl|sqlldr|expdp|impdp|rman)(?: [\w-]+){0,3} \w+/|(?:-E|--cert) [\w./~-]+:"
    r"|config(?:ure)? set \S*(?i:token|password|secret|key) "
    r"|redis-cli(?: [\w.:-]+){0,6} (?i:auth) |(?:add_user|change_password) \w|assword[:*\\\"' ;]+\s*send "
)
"""An RE2 pattern that is found near each such phrase."""

Form = Literal["pair", "quoted", "command", "prose", "guess"]
"""How a secret was recognised. A `guess` follows an option such as `-p` in a program that we do not know."""


class Span(NamedTuple):
    start: int
    end: int
    name: str
    """What the text calls the value, or `password` where only its place says so."""
    form: Form


def find_spans(text: str) -> list[Span]:
    """The values that may be secrets, in order and without overlap. A guess gives way to a surer one."""
    found = [*_after_phrases(text), *_named(text), *_after_options(text)]
    if "@" in text:
        found += _logins(text)
    spans: list[Span] = []
    for span in sorted(found, key=lambda span: (span.start, -span.end)):
        overlaps = bool(spans) and span.start < spans[-1].end
        is_surer = overlaps and spans[-1].form == "guess" and span.form != "guess"
        if (is_surer or not overlaps) and _is_a_value(span.name, text[span.start : span.end]):
            if is_surer:
                spans.pop()
            spans.append(span)
    return spans


def span_cues() -> tuple[str, ...]:
    """RE2 patterns, one of which matches wherever `find_spans` could find more than a guess."""
    names = "|".join(sorted(words("password") | words("token") | words("weak")))
    passwords = "|".join(sorted(words("password")))
    return (
        rf"""(?i:(?:{names})[\w.-]*(?:[\\"'*`\]]*[ \t]*(?:[=:>|<]|\xef\xbc\x9a|\x{{ff1a}})|["',\s]+value))""",
        rf"""(?i:--[\w.-]*(?:{names})|bearer[ \t]|(?:{names}) is |(?:{passwords})[*`]*[ :])""",
        r"""(?:^|[\s"'(\[])(?:-[A-Za-z]|--[a-z])""",
        r"[:/][^\s/]+@",
        PHRASE_CUE,
    )


def _is_a_value(name: str, value: str) -> bool:
    """A value that is a command's output is spared, since that command is part of what runs."""
    if value.startswith((REDACTED, "--", "//", "=", "$(", "<", ")")) or not any(map(str.isalnum, value)):
        return False
    if "$(" in value and ")" in value.partition("$(")[2]:
        return False
    return len(value) > _LONGEST_SHOWN or judge(name, value).text == REDACTED


def _span(value: re.Match[str], name: str, form: Form) -> Span:
    return Span(*value.span(value.lastgroup or 0), name, form)


def _named(text: str) -> Iterator[Span]:
    """As in `token=x`, `"token": "x"`, `--token x`, `Bearer x` and "with password x"."""
    position = 0
    for name in _NAME.finditer(text):
        is_named = name.start() >= position and name_kind(name[0]) not in ("plain", "prompt")
        # A long value is not searched for more names, which would take quadratic time.
        if is_named and (span := _value_of(name, text)):
            position = span.end if span.end - span.start > _LONGEST_SHOWN else position
            yield span


def _value_of(match: re.Match[str], text: str) -> Span | None:
    name, end = match[0], match.end()
    if name.lower() == "key" and (earlier := text[max(0, match.start() - 16) : match.start()]).endswith(" "):
        sort = _WORD.findall(f"- {earlier}")[-1].lstrip("*").lower()
        name = f"{sort} key" if sort in words("key_kind") else name  # As in "API key".
    kind = name_kind(name)
    if assigns := _ASSIGNS.match(text, end):
        is_spaced = assigns[0].endswith((" ", "\t"))
        value = (_PROSE_VALUE if is_spaced else _SHELL_VALUE).match(text, assigns.end())
        is_choice = " :" in assigns[0] and _TERNARY.search(text, max(0, match.start() - 3), match.start())
        if not value or is_choice or (assigns[0] == ":" and _is_image(text, match.start(), value[0])):
            return None
        is_loose = value.lastgroup == "bare" and "=" not in assigns[0] and not name.startswith("--")
        form: Form = "pair" if value.lastgroup == "bare" else "quoted"
    elif (
        name.startswith("--")
        or name.lower() == "bearer"
        or (name[0] == "-" and kind == "password")
        or _is_header(match)
    ):
        value = (gap := _NEXT_WORD.match(text, end)) and _SHELL_VALUE.match(text, gap.end())
        is_loose, form = name.lower() == "bearer" or text[end : end + 1] == ",", "command"
    else:
        return _spoken(name, text, end)
    if not value:
        return None
    word = value[value.lastgroup or 0]
    if len(word) > _LONGEST_SHOWN or is_pin(name, word):
        is_secret = True
    elif kind == "weak":
        is_secret = looks_random(word) or (
            (not is_loose or name.lower().endswith("auth")) and looks_like_password(word)
        )
    else:
        # As in "token: missing" and "a bearer token".
        is_plain_word = is_loose and word.rstrip(".)").isalpha() and not looks_random(word)
        is_secret = not is_plain_word or (kind == "password" and form == "pair")
    return _span(value, name, form) if is_secret else None


def _is_header(name: re.Match[str]) -> bool:
    """mcp-proxy takes a header's name and its value as two arguments."""
    return "--headers" in name.string[max(0, name.start() - 40) : name.start()]


def _is_image(text: str, start: int, tag: str) -> bool:
    """As in `acme/1password:v2`."""
    return bool(_IMAGE_TAG.fullmatch(tag)) or (start > 1 and text[start - 1] == "/" and text[start - 2].isalnum())


def _spoken(name: str, text: str, end: int) -> Span | None:
    """With no sign between them, only a value that reads like a password is taken for one."""
    kind = name_kind(name)
    if kind == "weak" or name.lower().rpartition(".")[2] == "pass":
        return None
    if holds := _HOLDS.match(text, end):
        value = (_XML_VALUE if holds[0].endswith(">") else _PROSE_VALUE).match(text, holds.end())
        is_sure = "|" not in holds[0]
    elif kind == "password" and (speaks := _SPEAKS.match(text, end)):
        value = _PROSE_VALUE.match(text, speaks.end())
        is_sure = bool(value and value.lastgroup != "bare" and name.isalpha() and value[0][1:].strip("`").isalnum())
    elif text.startswith(" is ", end):
        value, is_sure = _PROSE_VALUE.match(text, end + len(" is ")), False
    else:
        return None
    if not value:
        return None
    word = value[value.lastgroup or 0]
    is_likely = (word.isdigit() and len(word) >= 5) or (looks_like_password(word) and not _TERM.search(word))
    return _span(value, name, "prose") if is_sure or is_likely else None


def _after_options(text: str) -> Iterator[Span]:
    position = 0
    # No command is so thick with options, and each costs a look at the words before it.
    for option in islice(_OPTION.finditer(text), 32 + len(text) // 32):
        name, end = option[0], option.end()
        if end <= position:
            continue
        if cluster := len(name) == 2 and name not in password_options() and _CLUSTER.match(text, end):
            name, end = "-u", cluster.end()
        may_take_password = name in password_options() or name in words("unclear_option")
        if not may_take_password and name not in words("login_option"):
            continue
        gap = _NEXT_WORD.match(text, end)
        is_attached = not gap and text[end : end + 1] != "="
        start = gap.end() if gap else end + (not is_attached)
        value = _SHELL_VALUE.match(text, start, start + 2 * _LONGEST_SHOWN)
        if not value or (is_attached and len(name) > 2) or value[value.lastgroup or 0].startswith("-"):
            continue
        position = value.end() if value.lastgroup == "bare" else position
        command = _COMMAND_END.split(text[max(0, option.start() - COMMAND_REACH) : option.start()])[-1]
        command = _KEY.sub(" ", command)
        span = _password(name, command, value, is_attached) if may_take_password else None
        if name in words("login_option") and (not span or span.form == "guess"):
            span = _login(name, command, value) or span
        if span:
            yield span


def _password(option: str, command: str, value: re.Match[str], is_attached: bool) -> Span | None:
    """The nearest program that we know says what the option means. Failing that, a user's name beside it does."""
    word, takers = value[value.lastgroup or 0], password_options().get(option, {})
    is_ordinary = False
    for earlier in dict.fromkeys(reversed(_WORD.findall(command))):
        if (program := program_name(earlier)) in takers:
            is_password = is_attached or not takers[program] or looks_random(word)
            # In `sshpass -p x ssh -p 22`, the second is not its own.
            return _span(value, "password", "command") if is_password and not is_ordinary else None
        is_ordinary |= is_known_program(earlier) and not _is_a_user(command, earlier)
        if is_ordinary and earlier in words("ordinary_program"):
            break
    if is_plainly_no_password(word) or (is_attached and not looks_like_password(word)):
        return None
    guess = not is_ordinary and looks_like_password(word) and "=" not in word
    if option.lower() != "-p":
        is_guess = guess and not is_attached and option in words("unclear_option")
        return _span(value, "password", "guess") if is_guess else None
    user = _USER_BEFORE.search(command) or _USER_AFTER.match(value.string, value.end())
    if user and not is_path(user["user"]) and not user["user"].endswith(".py"):
        return _span(value, "password", "command") if not is_ordinary or looks_like_password(word) else None
    return _span(value, "password", "guess") if guess else None


def _is_a_user(command: str, word: str) -> bool:
    """As in `mysql -u test -pX`, where `test` is no program."""
    listed = _WORD.findall(command)
    position = listed.index(word)
    return position > 0 and listed[position - 1] in ("-u", "-U", "-h", "-D", "-d", "--user", "--host")


def _login(option: str, command: str, value: re.Match[str]) -> Span | None:
    """As in `curl -u name:password` and `smbclient -U name%password`."""
    start, end = value.span(value.lastgroup or 0)
    login = _USER_AND_PASSWORD.fullmatch(value.string, start, end)
    if not login or login[0].startswith(("+", "%")) or is_path(login[0]) or _is_an_owner(login[0]):
        return None
    programs = {program_name(word) for word in _WORD.findall(command)}
    is_web_client = not programs.isdisjoint(words("web_client"))
    if not is_web_client and (option == "-a" or any(map(is_known_program, programs))):
        is_secret = option != "-a" and looks_like_password(login[1])
        return Span(*login.span(1), "password", "command") if is_secret else None
    return Span(*login.span(1), "password", "command")


def _is_an_owner(login: str) -> bool:
    """As in `docker run -u 1000:1000`."""
    return login.replace(":", "").isdigit()


def _logins(text: str) -> Iterator[Span]:
    for login in _URL_LOGIN.finditer(text):
        if not login[1].partition("/")[0].isdigit() or "/" not in login[1]:
            yield Span(*login.span(1), "password", "command")
    for login in _BARE_LOGIN.finditer(text):
        if _is_login(login):
            yield Span(*login.span("password"), "password", "command")


def _is_login(login: re.Match[str]) -> bool:
    """Tells `scott/tiger@ORCL` and `app:x@tcp(db)` from `actions/checkout@v4` and `npm:a-mcp@latest`."""
    user, mark, password, host, rest = login.groups()
    if user.lower() in words("not_a_user") or _REVISION.fullmatch(host) or host in words("revision"):
        return False
    if mark == ":":
        return bool(rest) or looks_like_password(password) or ("." in host and not user.istitle())
    before = login.string[max(0, login.start() - 60) : login.start()].lower()
    is_repository = password.islower() and (any(mark in password for mark in "-.") or "mcp" in password)
    has_port = rest == ":" and login.string[login.end() : login.end() + 1].isdigit()
    is_database = (host.isupper() and not is_repository) or has_port or host[0] in "/(" or "oracle:" in before
    is_client = not words("database_client").isdisjoint(_WORD.findall(before))
    return is_database or is_client or (looks_like_password(password) and not is_repository)


def _after_phrases(text: str) -> Iterator[Span]:
    for phrase in _PHRASE.finditer(text):
        if value := _SHELL_VALUE.match(text, phrase.end()):
            yield _span(value, "password", "command")


@per_active_catalog
def password_options() -> dict[str, dict[str, bool]]:
    """For each option, the programs in which it takes a password, and whether that must be attached."""
    found: dict[str, dict[str, bool]] = {}
    for entry in active_catalog().entries("secret_options", SecretOptions):
        for option in entry.options.split():
            found.setdefault(option, {}).update(dict.fromkeys(entry.programs.split(), entry.is_attached))
    return found
