"""The cabinet's furniture: panels, badges and speech bubbles."""

from functools import partial

from pygame import FRect
from pygame.typing import Point

from sprites import shapes, theme
from sprites.canvas import Canvas
from sprites.theme import Colour, mix

_BUBBLE = theme.BODY.coloured(theme.INK)
_ICON = 26
_NARROW = 40


def panel(canvas: Canvas, rect: FRect, colour: Colour = theme.PANEL, edge: Colour = theme.EDGE) -> None:
    paint = partial(paint_panel, rect=rect, colour=colour, edge=edge)
    canvas.paste(canvas.baked(("panel", colour, edge), (rect.width, rect.height + 4), paint), rect.topleft)


def paint_panel(sheet: Canvas, rect: FRect, colour: Colour, edge: Colour) -> None:
    """On a blank sheet of its size, with room below for its shadow."""
    # Between its corners every column is the same, so a narrow one is painted and then widened.
    narrow = sheet.sheet((min(rect.width, _NARROW), sheet.height))
    body = FRect(0, 0, narrow.width, rect.height)
    fill = sheet.look.colour(colour)
    narrow.box(body.move(0, 4), theme.SHADE, 14)
    narrow.box(body, theme.INK, 14)
    narrow.box(body.inflate(-4, -4), fill, 12, mix(fill, theme.INK, 0.3))
    narrow.ring(body.inflate(-4, -4), edge, 12, 1.5)
    shapes.widen(narrow.surface, sheet.surface)


def well(canvas: Canvas, rect: FRect) -> None:
    """A sunken area inside a panel."""
    canvas.box(rect, "#0b091959", 9)


def seat_badge(canvas: Canvas, seat: int, centre: Point, size: float = 24) -> None:
    def paint(sheet: Canvas) -> None:
        colour, symbol = theme.SEATS[seat]
        sheet.box(sheet.rect, theme.INK, size)
        sheet.box(sheet.rect.inflate(-size / 8, -size / 8), mix(colour, theme.WHITE, 0.25), size, colour)
        sheet.icon(symbol, sheet.rect.center, size * 0.56, theme.INK)

    canvas.blit(canvas.baked(("seat", seat), (size, size), paint), centre)


def bubble_place(
    canvas: Canvas, words: str, area: FRect, icon: str = "", least: float = 0, closable: bool = False
) -> FRect:
    around = 28 + _ICON * (bool(icon) + closable)
    width, height = canvas.measure(words, _BUBBLE, area.width - around)
    rect = FRect(0, area.top, max(width, least) + around, min(area.height, height + 18))
    rect.centerx = area.centerx
    return rect


def bubble(
    canvas: Canvas,
    words: str,
    area: FRect,
    colour: Colour = theme.CREAM,
    icon: str = "",
    least: float = 0,
    closable: bool = False,
) -> FRect:
    """A note that floats at the top centre of an area, as wide as its words or `least`. Returns its place."""
    rect = bubble_place(canvas, words, area, icon, least, closable)

    def paint(sheet: Canvas) -> None:
        body = FRect((0, 0), rect.size)
        sheet.box(body.move(0, 3), theme.SHADE, 13)
        sheet.box(body, theme.INK, 13)
        sheet.box(body.inflate(-4, -4), colour, 11)
        if icon:
            sheet.icon(icon, (23, body.centery), 19, theme.INK)
        if closable:
            sheet.icon("cross", (body.right - 20, body.centery), 14, theme.INK)
        left, right = 14 + _ICON * bool(icon), body.right - 13 - _ICON * closable
        padded = sheet.measure(words, _BUBBLE)[0] < least
        sheet.text(
            words, FRect(left, 6, right - left, body.height - 12), _BUBBLE, "center" if padded else "left"
        )

    canvas.layer()
    key = "bubble", words, colour, icon, closable
    canvas.paste(canvas.baked(key, (rect.width, rect.height + 3), paint), rect.topleft)
    return rect
