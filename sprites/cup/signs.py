"""Where the stadium speaks: the hoarding, the caption, banners, and points on the wing."""

import math
from bisect import bisect_left
from typing import NamedTuple

from pygame import FRect, Surface
from pygame.typing import Point

from sprites import panels, pictures, svg, theme
from sprites.canvas import Canvas
from sprites.cup import flags, props
from sprites.cup.kit import Kit
from sprites.cup.lettering import abridged, change, condensed, fits
from sprites.pen import darker, fading, flat, inked, lighter, line, picture, polygon
from sprites.theme import CREAM, GOLD, INK, WHITE, Colour, Style

KICK_OFF, WINNING, UPSET, TWIST = "#1f8a4c", "#2568dd", "#d0263f", "#8a3fc9"
_HEADLINE = Style(19, display=True, wrap=False)
_CAPTION = Style(14)
_STEP = Style(13, wrap=False)
_SIGN, _ARROW = 21, 16


class Headline(NamedTuple):
    words: str = ""
    seat: int | None = None  # Whom it is about.
    urgent: bool = False  # It asks the viewer to act.


class Caption(NamedTuple):
    words: str = ""
    steps: tuple[tuple[str, str], ...] = ()  # The kind and the wording of each step of an action.
    seat: int = 0
    refusal: bool = False
    aside: bool = False  # A reminder of the rules, which asks for no attention.


class Banner(NamedTuple):
    title: str
    note: str = ""
    colour: Colour = theme.RAISED
    kit: Kit | None = None
    picture: bytes | None = None  # In place of a team's flag.


def artwork(canvas: Canvas, png: bytes | None, size: float) -> Surface | None:
    """A mod's picture of an action or a twist, if it has one that can be read."""
    whole = pictures.decode(png)
    return whole and pictures.cover(whole, canvas.pixels((size, size)))


def hoarding(canvas: Canvas, rect: FRect) -> None:
    """The board along the touchline."""

    def paint_board(sheet: Canvas) -> None:
        sheet.fill(INK)
        sheet.box(FRect(0, 2, sheet.width, sheet.height - 4), theme.RAISED, 0, theme.NIGHT)
        sheet.fill(theme.EDGE, FRect(0, 1.5, sheet.width, 1.5))

    canvas.paste(canvas.baked("hoarding", rect.size, paint_board, opaque=True), rect.topleft)


def screen(canvas: Canvas, window: FRect, headline: Headline) -> None:
    """The lit part of the hoarding."""
    lit = headline.urgent and headline.seat is not None
    colour = CREAM if headline.seat is None else theme.SEATS[headline.seat].colour
    glass = canvas.baked(("screen", lit and colour), window.size, lambda s: _glass(s, colour, lit), True)
    canvas.paste(glass, window.topleft)
    badge = 28 * (headline.seat is not None)
    room = FRect(window.x + badge + 6, window.y + 1, window.width - badge - 12, window.height - 2)
    style, said = _HEADLINE.coloured(INK if lit else lighter(colour)), headline.words
    words = canvas.text(_beginning(canvas, said, style, room), room, style, "center")
    if headline.seat is not None:
        panels.seat_badge(canvas, headline.seat, (words.x - 16, room.centery), 20)


def _glass(sheet: Canvas, colour: Colour, lit: bool) -> None:
    sheet = sheet.unshared()
    sheet.fill(INK)
    glass = sheet.rect.inflate(-4, -2)
    sheet.box(glass, lighter(colour, 0.35) if lit else "#0a0820", 4, colour if lit else "#171240")
    if sheet.look.high_contrast:
        return
    dots = "".join(f"M{x} 0v{sheet.height}" for x in range(0, round(sheet.width), 3))
    chevrons = "".join(
        f"M{edge + 12 * way * place} {sheet.height / 2 - 7}"
        f"h{6 * way}l{7 * way} 7l{-7 * way} 7h{-6 * way}l{7 * way} -7z"
        for edge, way in ((8, 1), (sheet.width - 8, -1))
        for place in range(2 * (sheet.width > 400))
    )
    body = line(dots, INK if lit else theme.EDGE, 0.8, 0.09) + flat(chevrons, INK if lit else theme.EDGE, 0.2)
    sheet.paste(sheet.svg(svg.document(sheet.width, sheet.height, body), sheet.rect.size))


def caption(canvas: Canvas, rect: FRect, said: Caption) -> None:
    """A strip as wide as its words need."""
    if not (said.words or said.steps):
        return
    fill, ink = (
        (theme.NIGHT, CREAM) if said.aside else ("#ffd9d2", "#9c1730") if said.refusal else (CREAM, INK)
    )
    width = rect.width
    if not said.steps:
        width = min(width, 80 * math.ceil(canvas.measure(said.words, _CAPTION)[0] / 80 + 0.4))

    def paint_strip(sheet: Canvas) -> None:
        sheet.box(sheet.rect, INK, 12)
        sheet.box(sheet.rect.inflate(-4, -4), fill, 10)
        if said.aside:
            sheet.ring(sheet.rect.inflate(-3, -3), theme.RAISED, 10.5, 1.2)

    # Only reminders come again, and the rest would push the stadium's art out of a tight cache.
    maker = canvas if said.aside or canvas.roomy else canvas.unshared()
    canvas.blit(maker.baked(("strip", fill), (width, rect.height), paint_strip), rect.center)
    room = rect.inflate(width - rect.width - 16, -5)
    if said.steps:
        row = FRect(room.topleft, (room.width, room.height / 2 + 1 if said.words else room.height))
        _paint_steps(canvas, said, row)
        room = FRect(room.x, row.bottom - 1, room.width, room.height / 2)
    style = _CAPTION.coloured(ink)
    one_line = style._replace(wrap=False)
    words = said.words
    if fits(canvas, words, one_line, room.size):
        style = one_line
    elif not fits(canvas, words, style, room.size):
        words = _beginning(canvas, words, style, room)
    canvas.blit(maker.lettering(words, style, room.size), room.center)


def _beginning(canvas: Canvas, words: str, style: Style, room: FRect) -> str:
    """As much as fits. Details and the Log have the whole."""
    words = " ".join(words[:400].split())
    if fits(canvas, words, style, room.size):
        return words
    ends = range(1, len(words) + 1)
    too_long = bisect_left(ends, True, key=lambda end: not fits(canvas, f"{words[:end]}…", style, room.size))
    return f"{words[:too_long].rstrip()}…"


def _paint_steps(sheet: Canvas, said: Caption, row: FRect) -> None:
    """Each step's sign and words. The longest give up their words, and then the last their places, to fit."""
    steps = list(said.steps[: int(row.width // (_SIGN + _ARROW))])
    style = _STEP.coloured("#3b2f96")
    widths = [sheet.measure(words, style)[0] + 2 for _, words in steps]
    squeeze = 1.0
    while (total := sum(widths) * squeeze + len(steps) * (_SIGN + _ARROW) - _ARROW) > row.width:
        spare = (row.width - total) / sum(widths) + squeeze - 0.001
        pairs = zip(steps, widths, strict=True)
        if spare > 0 and all(
            fits(sheet, words, style, (wide * spare, row.height)) for (_, words), wide in pairs if wide
        ):
            squeeze = spare
        else:
            widths[widths.index(max(widths))] = 0
    x = row.centerx - total / 2
    for place, ((kind, words), wide) in enumerate(zip(steps, widths, strict=True)):
        if place:
            sheet.icon("right", (x - _ARROW / 2, row.centery), 10, "#8d86b8")
        sheet.blit(picture(sheet, (18, 18), props.step_sign, kind, said.seat), (x + 9, row.centery))
        if wide:
            sheet.text(words, FRect(x + _SIGN, row.y, wide * squeeze, row.height), style)
        x += _SIGN + wide * squeeze + _ARROW


def _ribbon(width: float, height: float, colour: Colour) -> str:
    low, right = height - 12, width - 30
    tail = polygon([(2, 14), (44, 14), (44, height - 2), (2, height - 2), (16, height / 2 + 6)])
    tail = inked(tail, darker(colour, 0.35)) + inked(polygon([(30, low), (44, low), (44, height - 2)]), INK)
    front = polygon([(30, 2), (right, 2), (right, low), (30, low)])
    body = f'{tail}<g transform="translate({width} 0) scale(-1 1)">{tail}</g>'
    body += fading(front, 2, low, lighter(colour, 0.14), darker(colour, 0.22)) + line(front)
    return svg.document(width, height, body + line(f"M34 7H{right - 4}M34 {low - 5}H{right - 4}", GOLD, 1.6))


def emblem(canvas: Canvas, said: Banner, centre: Point, wide: float) -> None:
    def paint(sheet: Canvas) -> None:
        if art := flags.lying(sheet, said.kit, wide) if said.kit else artwork(sheet, said.picture, wide):
            sheet.blit(art, sheet.rect.center)

    canvas.blit(canvas.baked(("emblem", said.kit, said.picture), (wide, wide), paint), centre)


def banner(canvas: Canvas, said: Banner, rect: FRect) -> None:
    """Drawn in pieces, so that every team's can share one ribbon."""
    canvas.paste(picture(canvas, rect.size, _ribbon, *rect.size, said.colour), rect.topleft)
    room = FRect(rect.x + 42, rect.y + 8, rect.width - 84, rect.height - 26)
    if said.kit or said.picture:
        wide = round(room.height * 0.95)
        for x in (room.x + wide / 2, room.right - wide / 2):
            emblem(canvas, said, (x, room.centery), wide)
        room.inflate_ip(-2 * wide - 12, 0)
    if said.note:
        note = FRect(room.x, room.bottom - 20, room.width, 19)
        canvas.text(said.note, note, Style(16, GOLD, display=True, outline=INK, wrap=False), "center")
        room.height -= 22
    canvas.text(said.title, room, theme.TITLE.sized(min(40, room.height * 0.74)).coloured(WHITE), "center")


def points(canvas: Canvas, amount: int, source: str) -> Surface:
    """A change of score, over the name of what gave it."""
    return news(canvas, change(amount), source, *(("#b6ff8a", 32) if amount > 0 else (theme.CORAL, 24)))


def news(canvas: Canvas, words: str, source: str, colour: Colour = GOLD, size: float = 22) -> Surface:
    name, figure = Style(13, INK, display=True, wrap=False), Style(size, colour, True, INK, wrap=False)
    source = abridged(canvas, source, name, 150)
    tag = FRect(0, 37, min(176, canvas.measure(source, name)[0] + 16), 20)
    width = max(tag.width, canvas.measure(words, figure)[0] + 10)
    tag.centerx = width / 2

    def paint(sheet: Canvas) -> None:
        sheet.box(tag, INK, 10)
        sheet.box(tag.inflate(-3, -3), CREAM, 9)
        condensed(sheet, source, tag.inflate(-10, 0), name)
        sheet.blit(sheet.lettering(words, figure), (width / 2, 34 - size / 2))

    return canvas.baked(("news", words, source, colour), (width, 58), paint)
