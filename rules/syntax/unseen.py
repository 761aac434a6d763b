"""Names the characters that make a right-looking line wrong: those with no shape, and look-alike letters."""

import re
import unicodedata

from rules.faults import Fault, Place
from rules.phrases import say
from rules.syntax.scanner import STRING, shadow

_NOT_CODE = re.compile(rf"\#.*|{STRING}", re.VERBOSE)
# Unicode files these as marks and letters, so the scanner takes them into a name.
_BLANKS = re.compile("[\u034f\u115f\u1160\u180b-\u180d\u2800\u3164\ufe00-\ufe0f\uffa0]")
_MOST_SEARCHED = 1_000


def explained(fault: Fault) -> Fault:
    """The fault, or its cause if that is such a character on its line."""
    source, (start, end) = fault.place
    number, column = source.locate(start)
    line, offset = source.line(number)[:_MOST_SEARCHED], start - column + 1
    if line.isascii() or fault.kind == "limit":
        return fault
    code = _NOT_CODE.sub(lambda found: " " * len(found[0]), shadow(line))
    for run in re.finditer(r"[^\x00-\x7f]", line):
        at, character = run.start(), run[0]
        named = f"U+{ord(character):04X} ({unicodedata.name(character, '?').lower()})"
        place = Place(source, (offset + at, offset + at + 1))
        if _splits_a_word(line, code, at) or (_BLANKS.match(character) and code[at] != " "):
            message = say("there is an invisible character here, {}", named)
            return Fault(place, message, say("delete it, or type the word again"), kind="syntax", fix="")
        foreign = unicodedata.name(character, "").startswith(("CYRILLIC", "GREEK"))
        if foreign and start <= offset + at < end and fault.fix and fault.fix.isascii():
            return fault._replace(help=say("this word holds {}, which only looks like ours", named))
    return fault


def _splits_a_word(line: str, code: str, at: int) -> bool:
    after = at
    while after < len(line) and unicodedata.category(line[after]) == "Cf":
        after += 1
    return after > at > 0 and bool(re.fullmatch(r"\w\w|[=!<>]=", code[at - 1] + code[after : after + 1]))
