"""Tables to fill in with a pencil."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from sprites import icons, svg, theme
from sprites.paper.furniture import BODY, HEADING, NOTE, RULED, TINT, square
from sprites.paper.paper import Paper
from sprites.pen import inked, lighter, oval, placed
from sprites.theme import INK

HEAD = 11


class Heading(NamedTuple):
    words: str = ""
    seat: int | None = None  # Its colour and symbol, with room for a name.


class Row(NamedTuple):
    label: str
    note: str = ""
    height: float = 10
    total: bool = False


class Form(NamedTuple):
    headings: Sequence[Heading]
    rows: Sequence[Row]
    corner: str = ""  # Heads the labels.
    labels: float = 44  # Their width.

    @property
    def height(self) -> float:
        return HEAD + sum(row.height for row in self.rows)


def _badge(seat: int) -> str:
    look = theme.SEATS[seat]
    sign = placed(icons.shape(look.symbol, INK), 4.8, 4.8, 0.6)
    return svg.document(24, 24, inked(oval(12, 12, 11), look.colour, 1.4) + sign)


def draw(paper: Paper, form: Form, left: float, top: float, width: float) -> None:
    whole = FRect(left, top, width, form.height)
    wide, y = (width - form.labels) / len(form.headings), top + HEAD
    paper.box(FRect(left, top, form.labels, whole.height), TINT)
    paper.text(form.corner, FRect(left + 2, top, form.labels - 4, HEAD), HEADING.sized(10))
    heads = [FRect(left + form.labels + n * wide, top, wide, HEAD) for n in range(len(form.headings))]
    for (words, seat), head in zip(form.headings, heads, strict=True):
        paper.box(head, TINT if seat is None else lighter(theme.SEATS[seat].colour, 0.7))
        if seat is not None:
            paper.svg(_badge(seat), square((head.x + 4.4, head.centery), 6))
        paper.text(words, head.inflate(-2, -1), HEADING.sized(10), "center")
    for row in form.rows:
        paper.line(
            (left, y), (whole.right, y), *((INK, 0.4) if row.total or y == top + HEAD else (RULED, 0.2))
        )
        label = FRect(left + 2, y + 0.5, form.labels - 4, row.height - 1)
        if row.note:
            label = FRect(label.x, label.centery - 4.6, label.width, 5.4)
        paper.text(row.label, label, HEADING.coloured(INK) if row.total else BODY)
        paper.text(row.note, FRect(label.bottomleft, (label.width, 3.6)), NOTE)
        y += row.height
    for head in heads:
        paper.line(head.topleft, (head.x, whole.bottom), RULED, 0.2)
    paper.box(whole, None, 0, INK, 0.4)
