"""Words that float over the table: the headline, points on their way to a score, and announcements."""

from dataclasses import dataclass

from pygame import FRect, Surface
from pygame.typing import Point

from sprites import portraits, svg, theme
from sprites.canvas import Canvas
from sprites.pen import inked
from sprites.portraits import Character, Mood
from sprites.rice import art, hud
from sprites.theme import INK, Colour, Style, mix

_HEADLINE = Style(22, theme.WHITE, display=True, outline=INK)
_NARROW_HEADLINE = _HEADLINE.sized(19)
_PROGRESS = Style(13, display=True, wrap=False)
_POINTS = Style(24, theme.GOLD, display=True, outline=INK, wrap=False)
_LABEL = Style(15, INK, display=True, wrap=False)
_LINE = Style(13, INK)
_FARMER = svg.document(100, 100, art.drawing("farmer"))


def pill(sheet: Canvas, rect: FRect, colour: Colour, radius: float = 99) -> None:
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


def heading(canvas: Canvas, rect: FRect, words: str) -> Surface:
    style = _HEADLINE if rect.width > 420 else _NARROW_HEADLINE
    return canvas.lettering(words, style, (rect.width, rect.height - 22))


def headline(canvas: Canvas, rect: FRect, season: str, progress: str, words: str) -> None:
    """The season and how far it has got, over what to do now."""
    badge = _progress_pill(canvas, season, progress, rect.width)
    canvas.blit(badge, (rect.centerx, rect.y + 11))
    canvas.blit(heading(canvas, rect, words), (rect.centerx, rect.y + 39))


def tip(canvas: Canvas, rect: FRect, words: str, warns: bool) -> None:
    """One line in place of the headline, while the fields need the room."""
    style, indent = Style(14, INK if warns else theme.CREAM, display=True), 22 * warns
    width, height = canvas.measure(words, style, rect.width - 20 - indent)
    size = width + 20 + indent, max(26, min(rect.height, height + 6))

    def paint(sheet: Canvas) -> None:
        sheet.box(sheet.rect, INK if warns else "#15122bd0", 13)
        if warns:
            sheet.box(sheet.rect.inflate(-4, -4), "#ffd9d2", 11)
            sheet.icon("warning", (18, size[1] / 2 - 1), 16, INK)
        sheet.text(words, FRect(10 + indent, 0, width, size[1]), style, "center")

    canvas.layer()
    canvas.blit(
        canvas.baked(("rice tip", words, warns), size, paint), (rect.centerx, rect.y + size[1] / 2 - 2)
    )


def coach(canvas: Canvas, rect: FRect, words: str) -> None:
    """The farmer who talks a newcomer through the tutorial."""

    def paint(sheet: Canvas) -> None:
        note = FRect(38, 0, rect.width - 38, rect.height)
        pill(sheet, note, theme.CREAM, 13)
        sheet.blit(sheet.svg(_FARMER, (66, 66)), (27, rect.height - 33))
        sheet.text(words, FRect(60, 5, rect.width - 68, rect.height - 10), theme.BODY.sized(16).coloured(INK))

    canvas.paste(canvas.baked(("rice coach", words), (rect.width, rect.height + 2), paint), rect.topleft)


def chip(canvas: Canvas, words: str, colour: Colour = theme.GOLD) -> Surface:
    """One word on a pill, such as what a press would do with a card."""
    width = canvas.measure(words, _LABEL)[0] + 22

    def paint(sheet: Canvas) -> None:
        pill(sheet, FRect(0, 0, width, 25), colour)
        sheet.text(words, FRect(4, 0, width - 8, 25), _LABEL, "center")

    return canvas.baked(("rice chip", words, colour), (width, 27), paint)


def points(canvas: Canvas, amount: str, loss: bool, size: float = _POINTS.size) -> Surface:
    return canvas.lettering(amount, _POINTS._replace(size=size, colour=theme.CORAL if loss else theme.GOLD))


def award(canvas: Canvas, amount: str, rule: str, loss: bool, working: str = "") -> Surface:
    """Points, with the name of the rule that gives them, over its working."""
    left, name = canvas.measure(amount, _POINTS)[0] + 20, _LABEL.sized(17)
    sums = _LINE._replace(size=14, wrap=False)
    width = left + min(330, max(canvas.measure(rule, name)[0], canvas.measure(working, sums)[0])) + 18
    height = 52 if working else 36

    def paint(sheet: Canvas) -> None:
        pill(sheet, FRect(0, 1, width, height), theme.CREAM, 18)
        sheet.box(FRect(2, 3, left - 2, height - 4), "#8f2434" if loss else "#1f6253", 16)
        sheet.blit(points(sheet, amount, loss), (left / 2 + 1, height / 2))
        words = FRect(left + 5, 4 if working else 1, width - left - 16, 23 if working else 36)
        sheet.text(rule, words, name)
        if working:
            sheet.text(working, words.move(0, 22), sums)

    return canvas.baked(("rice award", amount, rule, working, loss), (width, height + 4), paint)


def remark(canvas: Canvas, seat: int, character: Character, mood: Mood, words: str) -> Surface:
    """A face, large enough to read, with what it says."""
    width = canvas.measure(words, _LABEL)[0] + 92

    def paint(sheet: Canvas) -> None:
        note = FRect(0 if seat else 50, 17, width - 50, 32)
        pill(sheet, note, theme.CREAM)
        sheet.text(words, note.inflate(-30, 0).move(-5 if seat else 5, 0), _LABEL, "center")
        portraits.draw(sheet, seat, character, (width - 33 if seat else 33, 33), 66, mood)

    return canvas.baked(("rice remark", seat, character, mood, words), (width, 66), paint)


def ribbon(canvas: Canvas, title: str, note: str, colour: Colour) -> Surface:
    """An announcement for the middle of the screen."""
    heading, small = theme.TITLE.sized(34).coloured(theme.WHITE), theme.BODY
    wide, high = canvas.measure(note, small, 540)
    width, high = min(600, max(canvas.measure(title, heading)[0] + 150, wide + 60, 300)), min(high, 132)

    def paint(sheet: Canvas) -> None:
        tail = inked("M44 18H2l13 23L2 64h42z", mix(colour, INK, 0.35), 3)
        tails = tail + f'<g transform="translate({width} 0) scale(-1 1)">{tail}</g>'
        sheet.paste(sheet.unshared().svg(svg.document(width, 68, tails), (width, 68)))
        band = FRect(26, 0, width - 52, 58)
        if note:
            strip = FRect(0, 48, wide + 30, high + 20)
            strip.centerx = band.centerx
            sheet.box(strip, INK, 10)
            sheet.text(note, FRect(strip.x + 8, 62, strip.width - 16, high), small, "center")
        sheet.box(band, INK, 9)
        sheet.box(band.inflate(-6, -6), mix(colour, theme.WHITE, 0.25), 6, colour)
        for x in (band.left + 26, band.right - 26):
            sheet.blit(sheet.svg(svg.asset("rice/sheaf"), (34, 34)), (x, band.centery))
        sheet.text(title, band.inflate(-92, -8).move(0, -1), heading, "center")

    return canvas.baked(("rice ribbon", title, note, colour), (width, high + 70), paint)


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
