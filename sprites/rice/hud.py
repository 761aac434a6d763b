"""The furniture at the sides of the table: players' plates, scoring cards, the tray and the small picture."""

import functools
import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from sprites import panels, svg, theme
from sprites.canvas import Canvas
from sprites.pen import inked, line, placed, spot
from sprites.rice import cards, figures, vignette
from sprites.rice.cards import Scoring
from sprites.rice.figures import Figure
from sprites.theme import INK, Colour, Style, mix

PLATE = 68  # Its height with one row of tallies and no counters.
_ROW = 22
_MOST_TALLIES, _MOST_COUNTERS = 10, 4
_SCORE = Style(31, theme.WHITE, display=True, outline=INK, wrap=False)
_CAPTION = Style(13, display=True, wrap=False)
_WOOD, _DARK_WOOD = "#a8693a", "#5f3823"


class Player(NamedTuple):
    seat: int
    name: str
    level: str  # An opponent's.
    tallies: tuple[tuple[Figure, int], ...]
    counters: tuple[tuple[str, str], ...]  # A name and a value.
    active: bool


def _board(sheet: Canvas, colour: Colour, fade_to: Colour, rim: Colour) -> FRect:
    """An outlined board with a shadow, which fills the sheet. Returns its face."""
    body = FRect(0, 0, sheet.width, sheet.height - 3)
    sheet.box(body.move(0, 3), "#0b091959", 12)
    sheet.box(body, INK, 12)
    sheet.box(body.inflate(-4, -4), rim, 10)
    stark = sheet.look.high_contrast
    sheet.box(body.inflate(-9, -9), INK if stark else colour, 8, None if stark else fade_to)
    return body.inflate(-9, -9)


def _hang(canvas: Canvas, key: Hashable, rect: FRect, paint: Callable[[Canvas], None]) -> None:
    """Draw what `paint` makes of a board."""
    canvas.paste(canvas.baked(key, (rect.width, rect.height + 3), paint), rect.topleft)


def score_place(rect: FRect) -> FRect:
    width = rect.width * 0.29
    return FRect(rect.right - width - 6, rect.y + 3, width, PLATE - 30)


def face_place(rect: FRect) -> FRect:
    """For a portrait."""
    return FRect(rect.x + 4, rect.y + 4, 36, 36)


def _rows(tallies: int, counters: int) -> tuple[int, int]:
    return math.ceil(min(tallies, _MOST_TALLIES) / 5), min(2, counters)


def plate_height(tallies: int, counters: int) -> float:
    return PLATE + _ROW * (sum(_rows(tallies, counters)) - 1)


def _cells(area: FRect, count: int, rows: int) -> list[FRect]:
    across = math.ceil(count / max(1, rows))
    width = area.width / max(1, across)
    return [
        FRect(area.x + n % across * width, area.y + n // across * _ROW, width, _ROW - 1) for n in range(count)
    ]


def counter_places(rect: FRect, tallies: int, counters: int) -> list[FRect]:
    """Those that have no place here are in the log."""
    above, rows = _rows(tallies, counters)
    area = FRect(rect.x + 6.5, rect.y + PLATE - 27.5 + above * _ROW, rect.width - 13, 0)
    return _cells(area, min(counters, _MOST_COUNTERS), rows)


def plate(canvas: Canvas, rect: FRect, player: Player) -> None:
    def paint_name(sheet: Canvas) -> None:
        colour = theme.SEATS[player.seat].colour
        if player.active:
            _board(sheet, mix(colour, theme.WHITE, 0.2), mix(colour, INK, 0.1), theme.WHITE)
        else:
            _board(sheet, theme.PANEL, theme.NIGHT, mix(colour, INK, 0.3))
        ink = INK if player.active and not sheet.look.high_contrast else theme.CREAM
        words = FRect(42, 4, score_place(sheet.rect).x - 40, 37)
        level = Style(12, ink, wrap=False)
        wide, high = sheet.measure(player.level, level)
        if player.level and high < 19 and wide < words.width:
            words.height -= 15
            sheet.text(player.level, FRect(words.x, words.bottom - 2, words.width, high), level)
        name = theme.LABEL.coloured(ink)
        sheet.text(sheet.shortened(player.name, name.sized(9), words.width), words, name)

    def paint_tallies(sheet: Canvas) -> None:
        sheet.box(sheet.rect, cards.PAPER, 6)
        for (shown, count), cell in zip(tallies, _cells(sheet.rect, len(tallies), rows), strict=True):
            size = 19 if cell.width > 30 else 16
            sheet.blit(figures.picture(sheet, shown, size), (cell.centerx + 4 - size / 2, cell.centery))
            digits = FRect(cell.centerx + 4, cell.y, cell.width / 2 + 6, cell.height)
            sheet.text(str(count), digits, _CAPTION._replace(colour=INK, size=14))

    tallies, rows = player.tallies[:_MOST_TALLIES], _rows(len(player.tallies), 0)[0]
    _hang(canvas, ("rice plate", *player[:3], player.active), rect, paint_name)
    strip = canvas.baked(("rice tallies", tallies), (rect.width - 13, rows * _ROW - 1), paint_tallies)
    canvas.paste(strip, (rect.x + 6.5, rect.y + PLATE - 27.5))
    places = counter_places(rect, len(tallies), len(player.counters))
    for (name, value), cell in zip(player.counters, places, strict=False):
        canvas.box(cell.inflate(-1, 0), "#1f6253", 6)
        digits = canvas.text(
            value, cell.inflate(-10, 0), _CAPTION._replace(colour=theme.GOLD, size=15), "right"
        )
        room = FRect(cell.x + 5, cell.y, digits.x - cell.x - 7, cell.height)
        canvas.text(canvas.shortened(name, _CAPTION.sized(9), room.width), room, _CAPTION)


def score(canvas: Canvas, rect: FRect, digits: str, swell: float) -> None:
    """On the plate at `rect`."""
    place = score_place(rect)
    canvas.blit(canvas.lettering(digits, _SCORE, place.size), place.center, zoom=1 + 0.55 * swell)


@functools.cache
def _arrow(heading: int) -> str:
    body = inked("M8 2.5h8v8h6L12 22 2 10.5h6z", theme.GOLD, 2.2)
    return svg.document(24, 24, placed(placed(body, -12, -12), 12, 12, angle=heading))


def arrow(canvas: Canvas, at: Point, heading: int) -> None:
    """It points at something. `heading` is in degrees, clockwise from straight down."""
    canvas.blit(canvas.svg(_arrow(heading), (26, 26)), at)


def signpost(canvas: Canvas, rect: FRect, name: str, words: str, won: bool) -> None:
    """A player's final score, on a board that stands in their fields."""

    def paint(sheet: Canvas) -> None:
        face = _board(sheet, "#7a4a2b", _DARK_WOOD, theme.GOLD if won else _WOOD)
        sheet.box(FRect(face.topleft, (face.width, 30)), "#15122b8c", 8)
        room = FRect(face.x + 34, face.y, face.width - 36, 30)
        sheet.text(sheet.shortened(name, theme.LABEL.sized(9), room.width), room, theme.LABEL)

    for across in (0.22, 0.78):
        post = FRect(rect.x + rect.width * across - 5, rect.bottom - 8, 10, 24)
        canvas.box(post, INK, 3)
        canvas.box(post.inflate(-4, -4), _WOOD, 2, _DARK_WOOD)
    _hang(canvas, ("rice signpost", name, won), rect, paint)
    face = FRect(rect.x + 8, rect.y + 33, rect.width - 16, rect.height - 40)
    style = _SCORE._replace(size=face.height * 0.8, colour=theme.GOLD if won else theme.CREAM)
    canvas.text(words, face, style, "center")
    if won:
        canvas.icon("crown", (rect.centerx, rect.y - 12), 46, INK)
        canvas.icon("crown", (rect.centerx, rect.y - 12), 37, theme.GOLD)


def scoring_card(canvas: Canvas, rect: FRect, card: Scoring, lit: bool) -> None:
    """A kept card: its picture and name, with its text if there is room."""

    def paint(sheet: Canvas) -> None:
        colour = vignette.accent(card.id)
        face = _board(sheet, colour, mix(colour, INK, 0.3), mix(colour, theme.WHITE, 0.3))
        words = cards.WORDS.sized(13)
        least = sheet.measure(card.text, words.sized(9), face.width - 12)[1] + 6
        tall = face.height
        if least + 28 <= face.height:
            wanted = sheet.measure(card.text, words, face.width - 12)[1] + 8
            tall = min(52, max(28, face.height - wanted))
            note = FRect(face.x, face.y + tall, face.width, face.height - tall)
            sheet.box(note, theme.WHITE if sheet.look.high_contrast else cards.PAPER, 7)
            sheet.text(card.text, note.inflate(-10, -4), words, card.align)
            tall -= 2
        frame = FRect(face.x, face.y, min(tall * 1.35, face.width * 0.4 if face.width > 150 else 28), tall)
        sheet.blit(cards.picture(sheet, card, frame.size, 7), frame.center)
        name = FRect(frame.right + 3, face.y - 2, face.right - frame.right - 4, tall + 4)
        sheet.text(card.name, name, cards.NAME.sized(16 if face.width > 150 else 14), "center")

    if lit:
        canvas.box(rect.inflate(7, 7), theme.GOLD, 15)
    _hang(canvas, ("rice kept", card), rect, paint)


def _caption(sheet: Canvas, face: FRect, words: str, indent: float) -> None:
    room = FRect(face.x + indent, face.y, face.width - indent - 2, 22)
    sheet.text(sheet.shortened(words, _CAPTION.sized(9), room.width), room, _CAPTION)


def tray(canvas: Canvas, rect: FRect, title: str, slots: Sequence[FRect]) -> None:
    """The wooden tray where the cards of the dry season gather. Slots are measured from its corner."""

    def paint(sheet: Canvas) -> None:
        face = _board(sheet, "#7a4a2b", _DARK_WOOD, _WOOD)
        sheet.blit(sheet.svg(sign("dry"), (17, 17)), (face.x + 12, face.y + 11))
        _caption(sheet, face, title, 24)
        for slot in slots:
            sheet.box(slot.inflate(-3, -3), "#15122b59", 4)

    _hang(canvas, ("rice tray", title, len(slots)), rect, paint)


def window(canvas: Canvas, rect: FRect, seat: int, title: str, season: str) -> None:
    """The frame of the small, live picture of a landscape."""

    def paint(sheet: Canvas) -> None:
        top, bottom = ("#37805f", "#1f6253") if season == "wet" else ("#a87a3c", "#84502f")
        face = _board(sheet, top, bottom, mix(theme.SEATS[seat].colour, INK, 0.3))
        sheet.box(FRect(face.topleft, (face.width, 21)), "#15122b8c", 8)
        panels.seat_badge(sheet, seat, (face.x + 11, face.y + 10.5), 16)
        sheet.icon("eye", (face.right - 13, face.y + 10.5), 16)
        _caption(sheet, FRect(face.topleft, (face.width - 22, 20)), title, 23)

    _hang(canvas, ("rice window", seat, title, season), rect, paint)


def sign(season: str) -> str:
    """A drop of rain, or the sun."""
    if season == "wet":
        drop = inked("M12 1.500Q20 11 20 15a8 7.5 0 0 1-16 0q0-4 8-13.500z", theme.SKY, 1.6)
        return svg.document(24, 24, drop + line("M8 15q0 3 3 4", theme.WHITE, 1.8))
    rays = "M12 1.500v21M1.5 12h21M4.5 4.500l15 15M19.5 4.500l-15 15"
    disc = spot(12, 12, 7.5, 7.5, INK) + spot(12, 12, 6, 6, theme.GOLD)
    return svg.document(24, 24, line(rays, theme.GOLD, 2.6) + disc)
