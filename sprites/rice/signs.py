"""Words that float over the table: the headline, points on their way to a score, and announcements."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Surface
from pygame.typing import Point

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.pen import inked
from sprites.rice import art, cards, hud
from sprites.theme import INK, Colour, Style, mix

_HEADLINE = Style(22, theme.WHITE, display=True, outline=INK)
_NARROW_HEADLINE = _HEADLINE.sized(19)
_PROGRESS = Style(13, display=True, wrap=False)
_POINTS = Style(24, theme.GOLD, display=True, outline=INK, wrap=False)
_LABEL = Style(15, INK, display=True, wrap=False)
_LINE = Style(13, INK)
_FARMER = svg.document(100, 100, art.drawing("farmer"))
_ROW = 19


class Receipt(NamedTuple):
    title: str
    total: str
    lines: tuple[tuple[str, str], ...]  # A rule's name, and its points.


def _pill(sheet: Canvas, rect: FRect, colour: Colour, radius: float = 99) -> None:
    sheet.box(rect.move(0, 2), INK, radius)
    sheet.box(rect, INK, radius)
    sheet.box(rect.inflate(-4, -4), colour, radius - 2)


def _progress_pill(canvas: Canvas, season: str, progress: str, most: float) -> Surface:
    def make() -> Surface:
        sheet = canvas.sheet((min(most, canvas.measure(progress, _PROGRESS)[0] + 42), 22))
        sheet.box(sheet.rect, "#15122bc0", 11)
        sheet.blit(sheet.svg(hud.sign(season), (16, 16)), (15, 11))
        sheet.text(progress, FRect(27, 0, sheet.width - 34, 22), _PROGRESS)
        return sheet.surface

    return canvas.cache.get(("rice progress", season, progress, most), make)


def headline(
    canvas: Canvas, rect: FRect, season: str, progress: str, words: str, backed: bool = False
) -> None:
    """The season and how far it has got, over what to do now. It is `backed` when fields run under it."""
    pill = _progress_pill(canvas, season, progress, rect.width)
    style = _HEADLINE if rect.width > 400 else _NARROW_HEADLINE
    lettering = canvas.lettering(words, style, (rect.width, rect.height - 25))
    top, height = rect.y + 18, lettering.height / canvas.scale
    if backed:
        canvas.layer()
        width = max(pill.width, lettering.width) / canvas.scale + 12
        canvas.box(FRect(rect.centerx - width / 2, -14, width, top + height + 14), "#15122bd8", 14)
    canvas.blit(pill, (rect.centerx, rect.y + 11))
    canvas.blit(lettering, (rect.centerx, top + height / 2))


def coach(canvas: Canvas, rect: FRect, words: str) -> None:
    """The farmer who talks a newcomer through the tutorial."""

    def paint(sheet: Canvas) -> None:
        note = FRect(38, 0, rect.width - 38, rect.height)
        _pill(sheet, note, theme.CREAM, 13)
        sheet.blit(sheet.svg(_FARMER, (66, 66)), (27, rect.height - 33))
        sheet.text(words, FRect(60, 5, rect.width - 68, rect.height - 10), theme.BODY.sized(16).coloured(INK))

    canvas.paste(canvas.baked(("rice coach", words), (rect.width, rect.height + 2), paint), rect.topleft)


def chip(canvas: Canvas, words: str, colour: Colour = theme.GOLD) -> Surface:
    """One word on a pill, such as what a press would do with a card."""
    width = canvas.measure(words, _LABEL)[0] + 22

    def paint(sheet: Canvas) -> None:
        _pill(sheet, FRect(0, 0, width, 25), colour)
        sheet.text(words, FRect(4, 0, width - 8, 25), _LABEL, "center")

    return canvas.baked(("rice chip", words, colour), (width, 27), paint)


def points(canvas: Canvas, amount: str, loss: bool, size: float = _POINTS.size) -> Surface:
    return canvas.lettering(amount, _POINTS._replace(size=size, colour=theme.CORAL if loss else theme.GOLD))


def award(canvas: Canvas, amount: str, rule: str, loss: bool) -> Surface:
    """Points, with the name of the rule that gives them."""
    left = canvas.measure(amount, _POINTS)[0] + 20
    width = left + min(260, canvas.measure(rule, _LABEL.sized(17))[0]) + 18

    def paint(sheet: Canvas) -> None:
        _pill(sheet, FRect(0, 1, width, 36), theme.CREAM)
        sheet.box(FRect(2, 3, left - 2, 32), "#8f2434" if loss else "#1f6253", 16)
        sheet.blit(points(sheet, amount, loss), (left / 2 + 1, 18))
        sheet.text(rule, FRect(left + 5, 1, width - left - 16, 36), _LABEL.sized(17))

    return canvas.baked(("rice award", amount, rule), (width, 40), paint)


def ribbon(canvas: Canvas, title: str, note: str, colour: Colour) -> Surface:
    """An announcement for the middle of the screen."""
    heading, small = theme.TITLE.sized(34).coloured(theme.WHITE), theme.BODY._replace(wrap=False)
    width = min(600, max(canvas.measure(title, heading)[0] + 150, canvas.measure(note, small)[0] + 60, 300))

    def paint(sheet: Canvas) -> None:
        tail = inked("M44 18H2l13 23L2 64h42z", mix(colour, INK, 0.35), 3)
        tails = tail + f'<g transform="translate({width} 0) scale(-1 1)">{tail}</g>'
        sheet.paste(sheet.unshared().svg(svg.document(width, 68, tails), (width, 68)))
        band = FRect(26, 0, width - 52, 58)
        if note:
            strip = FRect(0, 48, min(width, sheet.measure(note, small)[0] + 30), 39)
            strip.centerx = band.centerx
            sheet.box(strip, INK, 10)
            sheet.text(note, FRect(strip.x + 8, 60, strip.width - 16, 25), small, "center")
        sheet.box(band, INK, 9)
        sheet.box(band.inflate(-6, -6), mix(colour, theme.WHITE, 0.25), 6, colour)
        for x in (band.left + 26, band.right - 26):
            sheet.blit(sheet.svg(svg.asset("rice/sheaf"), (34, 34)), (x, band.centery))
        sheet.text(title, band.inflate(-92, -8).move(0, -1), heading, "center")

    return canvas.baked(("rice ribbon", title, note, colour), (width, 88), paint)


def _rows(canvas: Canvas, bill: Receipt, width: float) -> list[FRect]:
    """The room for each rule's name, which wraps if it is long."""
    rows, top = [], 37.0
    for rule, amount in bill.lines:
        room = width - 21 - max(24, canvas.measure(amount, _LABEL)[0])
        rows.append(FRect(9, top, room, max(_ROW, canvas.measure(rule, _LINE.sized(9), room)[1])))
        top = rows[-1].bottom
    return rows


def receipt(canvas: Canvas, room: FRect, bill: Receipt, colour: Colour = "#1f6fb0") -> None:
    """Points rule by rule, at the top of a room, from which it grows upward if it must."""

    def make() -> Surface:
        rows = _rows(canvas, bill, room.width)
        height = rows[-1].bottom + 5 if rows else 36
        sheet = canvas.sheet((room.width, height + 2))
        _pill(sheet, FRect(0, 0, room.width, height), cards.PAPER, 11)
        sheet.box(FRect(2, 2, room.width - 4, 32), colour, 9)
        right = sheet.text(bill.total, FRect(room.width - 68, 2, 60, 30), _POINTS.sized(21), "right")
        sheet.text(bill.title, FRect(9, 2, right.x - 13, 32), Style(14, theme.WHITE, display=True))
        for row, (rule, amount) in zip(rows, bill.lines, strict=True):
            sheet.text(rule, row, _LINE)
            sheet.text(amount, FRect(row.topleft, (room.width - 18, row.height)), _LABEL, "right")
        return sheet.surface

    canvas.layer()
    picture = canvas.cache.get(("rice receipt", bill, room.width), make)
    canvas.paste(picture, (room.x, min(room.top, room.bottom + 2 - picture.height / canvas.scale)))


@dataclass(eq=False)
class Floating:
    """A sign on its way somewhere."""

    picture: Surface
    x: float
    y: float
    zoom: float = 1
    alpha: float = 1

    @classmethod
    def inside(cls, canvas: Canvas, picture: Surface, at: Point, room: FRect) -> "Floating":
        place = FRect((0, 0), (picture.width / canvas.scale, picture.height / canvas.scale))
        place.center = at[0], at[1]
        return cls(picture, *place.clamp(room).center)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer()
        canvas.blit(self.picture, (self.x, self.y), zoom=self.zoom, alpha=self.alpha)
