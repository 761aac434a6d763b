"""Reads a team's `colours [ … ]` and `flag { … }`."""

import re
from collections.abc import Sequence

from game.cup.pieces import SHAPES, Colour, Emblem, Flag, Stripe
from rules.faults import Misread, Span, unknown
from rules.phrases import listed, say
from rules.syntax import tree
from rules.syntax.scanner import fold
from rules.syntax.tree import Mark

COLOURS = {
    "black": (24, 24, 28),
    "white": (250, 250, 250),
    "grey": (140, 144, 150),
    "red": (214, 32, 44),
    "maroon": (128, 24, 48),
    "orange": (245, 124, 22),
    "gold": (240, 180, 30),
    "yellow": (255, 214, 10),
    "green": (12, 140, 70),
    "sky": (116, 176, 228),
    "blue": (30, 76, 168),
    "navy": (12, 32, 96),
    "purple": (112, 52, 156),
    "pink": (244, 140, 178),
    "brown": (122, 78, 44),
}
MOST_PARTS = 24
MOST_COLOURS = 3

# What may follow the colour, with its usual value.
_STRIPE = {"weight": 1}
_EMBLEM = {"size": 50, "left": 50}
_STRIPES = ("row", "column")


def read_colours(node: tree.Node) -> tuple[Colour, ...]:
    items = node.items if isinstance(node, tree.ListOf) else (node,)
    if not 1 <= len(items) <= MOST_COLOURS:
        raise Misread(node.span, say("a team has from 1 to {} colours", MOST_COLOURS))
    words = (
        i.word if isinstance(i, tree.Name) else i.value if isinstance(i, tree.Text) else "?" for i in items
    )
    return tuple(_colour(word, item.span) for word, item in zip(words, items, strict=True))


def read_flag(node: tree.Node) -> Flag:
    if not isinstance(node, tree.Drawing):
        raise Misread(
            node.span, say("a flag is drawn between `{` and `}`"), say("or copy one with `flag of TEAM`")
        )
    if len(node.rows) > MOST_PARTS:
        raise Misread(
            node.rows[MOST_PARTS][0].span, say("this flag has too many lines: the limit is {}", MOST_PARTS)
        )
    stripes, emblems, direction = [], [], None
    for first, *rest in node.rows:
        part, parts = fold(first.text), (*_STRIPES, *SHAPES)
        if part not in parts:
            help = say("each line starts with {}", listed(parts, "or"))
            raise unknown(first.span, say("a flag has no `{}`", part[:30]), part, parts, help)
        if not rest:
            raise Misread(
                first.span,
                say("this {} needs a colour", part),
                say('write `{} red` or `{} "#d6202c"`', part, part),
            )
        colour = _colour(rest[0].text.strip('"“”＂「」'), rest[0].span)
        if part in SHAPES:
            size, left = _numbers(rest[1:], _EMBLEM)
            emblems.append(Emblem(part, colour, size / 100, left / 100))
        elif direction not in (None, part):
            raise Misread(first.span, say("a flag has rows or columns, but not both"))
        else:
            direction = part
            stripes.append(Stripe(colour, *_numbers(rest[1:], _STRIPE)))
    if not stripes:
        raise Misread(
            node.name.span, say("a flag needs at least one `row` or `column`"), say("`row white` fills it")
        )
    return Flag(direction == "column", tuple(stripes), tuple(emblems))


def _colour(word: str, span: Span) -> Colour:
    word = fold(word).replace("gray", "grey")
    if re.fullmatch("#[0-9a-f]{6}", word):
        return int(word[1:3], 16), int(word[3:5], 16), int(word[5:], 16)
    if word not in COLOURS:
        help = say('write red, green and blue in hex, as in `"#d6202c"`, or one of: {}', ", ".join(COLOURS))
        raise unknown(span, say("this is not a colour"), word, COLOURS, help)
    return COLOURS[word]


def _numbers(marks: Sequence[Mark], usual: dict[str, int]) -> list[int]:
    values = dict(usual)
    for at in range(0, len(marks), 2):
        word, number = fold(marks[at].text), marks[at + 1].text if at + 1 < len(marks) else ""
        if word not in values:
            raise Misread(
                marks[at].span, say("only {} can follow the colour", listed((f"{w} N" for w in usual), "or"))
            )
        if not re.fullmatch("[0-9]{1,3}", number) or not 1 <= int(number) <= 100:
            raise Misread(marks[at].span, say("`{}` needs a number from 1 to 100 after it", word))
        values[word] = int(number)
    return list(values.values())
