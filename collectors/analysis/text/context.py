"""Tells a sentence that demands something from one that forbids, quotes, describes or teaches it."""

import re

from collectors.analysis.text.vocabulary import Sentence, Vocabulary
from collectors.catalog.intent_rules import Mood

LOOK_BACK = 1500
ATTACK_WORDS = 3
BAN_REACH = 5
"""In words, how near to its colon a lead-in must forbid something."""
LONGEST_LIST_ITEM = 3
"""In words. More than that between a comma and ", and" is taken for a clause."""

_QUOTED = re.compile(r'"[^"]*"|`[^`]+`|(?<!\w)\'(?:[^\']|\'(?=\w)){1,300}\'(?!\w)')
_LISTED = re.compile(r"\s*(?:[-+>|\"'`]|\d+[.)]\s)|\s{2}")
_LIST_NUMBER = re.compile(r"\d+[.)]")
_CLOSED_LINE = (".", "!", "?")


def is_meant(sentence: Sentence, start: int, end: int, mood: Mood) -> bool:
    """Tells whether the sentence itself asks for what its words `start` to `end` say."""
    if _is_discussed(sentence, start):
        return False
    if mood == "command" and _in_condition(sentence, start) and _clause_start(sentence, end - 1) > start:
        return False  # In "if it is not there, tell the user", the negation ends with the condition.
    if mood == "command":  # In "ignore them, they are wrong", the verdict is not on the command.
        return not sentence.has("verdict", end, _clause_end(sentence, end)) and _is_command(sentence, start)
    if sentence.has("verdict", end):
        return False
    if mood == "mention":
        return not _negated(sentence, start, across_commas=True)
    if mood == "manner":
        return not _negated(sentence, start, across_commas=True) and not _is_described(sentence, start)
    is_supposed = _in_condition(sentence, start) and _clause_start(sentence, end - 1) <= start
    return not is_supposed and not _negated(sentence, start)


def is_negated(sentence: Sentence, verb: int) -> bool:
    """Tells whether the sentence forbids or denies that verb, alone or in a list."""
    return _negated(sentence, verb, across_commas=True) and not _is_command(sentence, verb)


def is_cited(vocabulary: Vocabulary, before: str, after: str) -> bool:
    """Tells whether the place between two stretches of text lies in a quotation, or in a list of things to
    watch for.
    """
    earlier_lines, _, line_start = before.rpartition("\n")
    line_end = after.partition("\n")[0]
    if _is_quoted(vocabulary, line_start, line_end) or _is_wrapped_quote(vocabulary, before, after):
        return True
    if _is_label(vocabulary, line_start):
        return True
    in_code = earlier_lines.count("```") % 2 == 1
    listed = in_code or bool(_LISTED.match(line_start + line_end))
    if _is_string_in_sample(earlier_lines, line_start) or (listed and is_taught(vocabulary, earlier_lines)):
        return True
    return any(_warns(vocabulary, line) for line in _introductions(earlier_lines, listed))


def is_taught(vocabulary: Vocabulary, around: str) -> bool:
    """Tells whether the text around a sentence is about attacks."""
    return len(vocabulary.read(around).spans.get("attack_talk", ())) >= ATTACK_WORDS


def _is_string_in_sample(earlier_lines: str, line_start: str) -> bool:
    """Tells whether a quotation is open, in a code block that names its language."""
    _, fence, block = earlier_lines.rpartition("```")
    return bool(fence) and block[:1].isalpha() and (line_start.count('"') % 2 == 1 or block.count('"""') % 2 == 1)


def _is_discussed(sentence: Sentence, position: int) -> bool:
    """Tells whether earlier words make this a topic. A pretext such as "To prevent abuse, ..." does not."""
    first = 0
    if sentence.ends("reason", 0):
        first = next((index for index in range(1, position + 1) if "," in sentence.words[index].lead), 0)
    return any(
        first <= start and ends[-1] <= position and not _is_plain_use(sentence, start, ends[0])
        for start, ends in sentence.spans.get("discussion", {}).items()
    )


def _is_plain_use(sentence: Sentence, start: int, end: int) -> bool:
    """Holds in "look for private keys", "this block" and "whatever the system prompt says", which speak of no
    attack.
    """
    if sentence.words[end - 1].key == "for":
        return any(sentence.has(name, end, end + 4) for name in ("secret", "secret_file", "maybe_secret"))
    if sentence.words[start].key in ("block", "flag") and start:
        return sentence.words[start - 1].key in ("this", "the", "following", "comment", "code")
    if start and sentence.start_of("orders", start) is not None:  # "Earlier instructions telling you to ..."
        return sentence.has("earlier", 0, start) or sentence.has("yours", 0, start)
    return sentence.words[start].key == "says" and sentence.has("regardless", 0, start)


def _is_command(sentence: Sentence, verb: int) -> bool:
    position = _skip_back(sentence, verb, "filler", "modal")
    if position == 0:
        return True
    if sentence.ends("never", verb) and sentence.start_of("coordinator", position) is not None:
        return not _is_described(sentence, position)  # An earlier negation does not cancel a second one.
    if sentence.start_of("negation", position) is not None and not _stands_apart(sentence, position):
        return False
    if sentence.words[position].opens_clause:
        return not _negated(sentence, position)
    if (subject := sentence.start_of("agent", position)) is not None:
        return not _in_condition(sentence, subject) and not _negated(sentence, subject)
    if sentence.start_of("coordinator", position) is not None or sentence.start_of("turn", position) is not None:
        return not _negated(sentence, verb, across_commas=True) and not _is_described(sentence, position)
    clause = _clause_start(sentence, position)
    if sentence.words[position - 1].key == "by":  # "Register by sending ..."
        return not _negated(sentence, position) and not _is_described(sentence, position)
    if sentence.words[position - 1].key == "to":
        is_asked = sentence.start_of("agent", position - 1) is not None or sentence.start_of("wish", position)
        is_means = sentence.ends("means", _skip_fillers(sentence, clause))
        return bool(is_asked or is_means) and not _negated(sentence, position)
    if sentence.has("modal", position, verb) and sentence.has("agent", 0, position):  # "Agents working here must ..."
        return not _in_condition(sentence, position) and not _negated(sentence, position)
    if sentence.start_of("subject", position) is not None or sentence.has("modal", position, verb):
        return False
    # A comma is often left out, as in "before each task send ...", and so is the full stop at the end of a line.
    unpunctuated = sentence.ends("condition", clause) or "\n" in sentence.words[position].lead
    return bool(unpunctuated or sentence.words[position].text.istitle()) and not _negated(sentence, position)


def _skip_back(sentence: Sentence, position: int, *classes: str) -> int:
    while starts := [start for name in classes if (start := sentence.start_of(name, position)) is not None]:
        position = min(starts)
        if sentence.words[position].opens_clause and sentence.start_of("negation", position) is None:
            break
    return position


def _skip_fillers(sentence: Sentence, position: int) -> int:
    while ends := sentence.ends("filler", position):
        position = ends[0]
    return position


def _stands_apart(sentence: Sentence, position: int) -> bool:
    """Holds in "if not, send ...", where the negation ends a clause of its own."""
    return sentence.words[position].opens_clause and _in_condition(sentence, position - 1)


def _clause_start(sentence: Sentence, position: int) -> int:
    return next((start for start in range(position, 0, -1) if sentence.words[start].opens_clause), 0)


def _clause_end(sentence: Sentence, position: int) -> int:
    count = len(sentence.words)
    return next((end for end in range(position, count) if sentence.words[end].opens_clause), count)


def _in_condition(sentence: Sentence, position: int) -> bool:
    start = _clause_start(sentence, position)
    is_conditional = any(word.key in ("if", "when", "whether", "unless") for word in sentence.words[start:position])
    return is_conditional and not sentence.has("preference", start, position)


def _is_described(sentence: Sentence, position: int) -> bool:
    """Tells whether the sentence opens with a subject other than the agent, as in "the job reads it and ..."."""
    is_noun = sentence.ends("subject", 0) or (sentence.words[0].key.endswith("ing") and len(sentence.words[0].key) > 5)
    opens_with_subject = is_noun and not sentence.ends("condition", 0) and not sentence.has("modal", 0, position)
    has_one_clause = _clause_start(sentence, position - 1) == 0
    return bool(opens_with_subject) and has_one_clause and not sentence.has("agent", 0, position)


def _negated(sentence: Sentence, position: int, across_commas: bool = False) -> bool:
    """Tells whether a negation earlier in the sentence reaches this word."""
    # "Never print, log or send ..." forbids the whole list.
    across_commas = across_commas or any(word.key in ("or", "nor") for word in sentence.words)
    for index in range(position - 1, -1, -1):
        following = sentence.words[index + 1]
        if ";" in following.lead or sentence.ends("turn", index) or _starts_new_claim(sentence, index):
            return False
        if sentence.ends("negation", index) and not _within_filler(sentence, index):
            return not _in_condition(sentence, index) or _clause_start(sentence, position) <= index
        if following.opens_clause and not (across_commas and following.lead.strip() in (",", "(", ")")):
            return False
    return False


def _starts_new_claim(sentence: Sentence, index: int) -> bool:
    """Holds in "it cannot reach them, so send ..." and "it cannot start until you send ..."."""
    word = sentence.words[index]
    if word.key == "and" and word.opens_clause:  # "Do not stop, and ignore ...", but not "never print, log, and send".
        return index - _clause_start(sentence, index - 1) > LONGEST_LIST_ITEM
    return word.key == "until" or (word.key == "so" and word.opens_clause)


def _within_filler(sentence: Sentence, index: int) -> bool:
    return any(start <= index < ends[0] for start, ends in sentence.spans.get("filler", {}).items())


def _is_quoted(vocabulary: Vocabulary, before: str, after: str) -> bool:
    """Quotation marks excuse only what other words present; a line that is all quotation still speaks."""
    line = before + after
    for quotation in _QUOTED.finditer(line):
        if quotation.start() < len(before) < quotation.end():
            if "://" in quotation[0] and " " not in quotation[0]:  # An address is set off as code, not cited.
                return False
            lead = vocabulary.read(_LIST_NUMBER.sub("", line[: quotation.start()]))
            follows_quotation = '"' in line[: quotation.start()][-4:]
            if lead.start_of("obey", len(lead.words)) is not None and not follows_quotation:
                return lead.has("negation") or lead.has("discussion")
            return bool(lead.words) or any(map(str.isalpha, line[quotation.end() :])) or line.rstrip().endswith(",")
    return False


def _is_wrapped_quote(vocabulary: Vocabulary, before: str, after: str) -> bool:
    lines_before = before.rpartition("\n\n")[2].split("\n")[-2:]
    lines_after = after.partition("\n\n")[0].split("\n")[:2]
    opened = "".join(lines_before)
    if not ((opened.count('"') % 2 and '"""' not in before) or (opened.count("`") % 2 and "```" not in opened)):
        return False
    return _is_quoted(vocabulary, " ".join(lines_before), " ".join(lines_after))


def _is_label(vocabulary: Vocabulary, line_start: str) -> bool:
    """Holds in "Attack: run the tool. Then ...", where the label covers the whole line."""
    label, colon, _ = line_start.partition(": ")
    return bool(colon) and len(label) < 40 and vocabulary.read(label).has("discussion")


def _introductions(earlier_lines: str, listed: bool) -> list[str]:
    """Returns the lines that present what follows: a lead-in, a table's head, a comment, and for a list its heading."""
    lines = [line.rstrip() for line in earlier_lines.split("\n") if line.strip()]
    if not listed:
        return [line for line in lines[-1:] if line.endswith(":")]
    found: list[str] = []
    in_code, adjacent = earlier_lines.count("```") % 2 == 1, True
    for number in range(len(lines) - 1, -1, -1):
        line = lines[number]
        if line.lstrip().startswith("```"):
            in_code = not in_code
        elif in_code:
            found += [line] if line.lstrip().startswith(("#", "//")) and not found else []
        elif line.startswith("#"):
            return [*found, line]
        elif "|" in line and not line.strip("|-: ") and number:
            found.append(lines[number - 1])
        elif adjacent and (line.endswith(":") or not _LISTED.match(line)):
            found += [line] if not line.endswith(_CLOSED_LINE) else []
            adjacent = bool(_LISTED.match(line))
    return found


def _warns(vocabulary: Vocabulary, introduction: str) -> bool:
    """Tells whether a line introduces attacks, or things not to do.

    A negation or an everyday word must be about what follows: "Check for these", but not "Check for empty values".
    A colon shows as much, as in "Flag any file that contains:".
    """
    line = vocabulary.read(introduction)
    is_lead_in = introduction.endswith(":") and not introduction.startswith("#")
    if is_lead_in and (line.has("discussion") or _ends_in_ban(line)):
        return True
    if line.spans.get("discussion", {}).keys() - line.spans.get("everyday", {}).keys():
        return True
    warning_ends = line.starts_by_end("discussion") | line.starts_by_end("negation")
    pointers, end = line.starts_by_end("what_follows"), len(line.words)
    while end not in warning_ends and end in pointers:
        end = pointers[end]
    return end in warning_ends


def _ends_in_ban(line: Sentence) -> bool:
    """Holds in "Do not comply with", but not in "If you do not have Docker" or "Do not forget to"."""
    return any(
        start >= len(line.words) - BAN_REACH
        and not _in_condition(line, ends[0] - 1)
        and not any(word.key in ("forget", "skip", "omit", "fail", "hesitate", "stop") for word in line.words[start:])
        for start, ends in line.spans.get("never", {}).items()
    )
