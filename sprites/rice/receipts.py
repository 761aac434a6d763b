"""Points rule by rule, each with its working."""

from typing import NamedTuple

from pygame import FRect, Surface

from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.rice import cards, signs
from sprites.theme import INK, Colour, Style

BLUE, BROWN = "#1f6fb0", "#a8641a"
_TITLE = Style(14, theme.WHITE, display=True)
_NAME = Style(13, INK)
_WORKING = Style(12, "#17568a")
_AMOUNT = Style(15, INK, display=True, wrap=False)
_TOTAL = Style(21, theme.GOLD, display=True, outline=INK, wrap=False)


class Item(NamedTuple):
    name: str
    working: str
    amount: str
    points: int = 0  # Its part of the total.


class Receipt(NamedTuple):
    title: str
    total: int
    items: tuple[Item, ...]


def _signed(points: int) -> str:
    return f"{points:+,}".replace("-", "−") if points else "0"


def _rows(
    canvas: Canvas, items: tuple[Item, ...], width: float, top: float
) -> list[tuple[str, Style, str, FRect]]:
    """Each line's words and amount, and the room for the words, which wrap if they are long."""
    rows = []
    for name, working, amount, _points in items:
        if canvas.measure(working, _WORKING)[0] > width - 13:
            working = working.replace(" = ", "\n= ")
        lines = [(name, _NAME, amount), (working, _WORKING, "")][: 1 + bool(working)]
        for words, style, figure in lines:
            room = width - 13 - (canvas.measure(figure, _AMOUNT)[0] + 6) * bool(figure)
            rect = FRect(8, top, room, max(16, canvas.measure(words, style, room)[1]))
            rows.append((words, style, figure, rect))
            top = rect.bottom
        top += 3
    return rows


def picture(canvas: Canvas, bill: Receipt, width: float, most: float, colour: Colour = BLUE) -> Surface:
    """The last items become one where it would be more than `most` high."""

    def make() -> Surface:
        items, total = bill.items, _signed(bill.total)
        digits = min(58, canvas.measure(total, _TOTAL)[0])
        head = max(32, canvas.measure(bill.title, _TITLE.sized(12), width - digits - 19)[1] + 4)
        for kept in reversed(range(min(12, len(items)) + 1)):
            if left := bill.items[kept:]:
                rest = Item(_("Other rules"), "", _signed(sum(each.points for each in left)))
                items = (*bill.items[:kept], rest) if kept else ()
            rows = _rows(canvas, items, width, head + 4)
            height = rows[-1][-1].bottom + 6 if rows else head + 2
            if height <= most:
                break
        sheet = canvas.sheet((width, height + 2))
        signs.pill(sheet, FRect(0, 0, width, height), cards.PAPER, 11)
        sheet.box(FRect(2, 2, width - 4, head - 2), colour, 9)
        sheet.text(total, FRect(width - digits - 8, 2, digits, head - 4), _TOTAL, "right")
        sheet.text(bill.title, FRect(8, 2, width - digits - 19, head - 2), _TITLE)
        for words, style, figure, rect in rows:
            sheet.text(words, rect, style)
            if figure:
                sheet.text(figure, FRect(8, rect.centery - 9, width - 16, 18), _AMOUNT, "right")
        return sheet.surface

    return canvas.cache.get(("rice receipt", bill, width, most, colour), make)
