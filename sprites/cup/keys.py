"""The keys that offer a player their actions, or the options of a choice."""

from typing import NamedTuple

from pygame import FRect, Surface

from sprites import theme
from sprites.canvas import Canvas
from sprites.cup import props
from sprites.cup.lettering import abridged, condensed, condenses, fits, line_height, short
from sprites.cup.signs import artwork
from sprites.pen import picture
from sprites.theme import INK, Style
from sprites.widgets import plate

_NAME = Style(15, display=True)
_MARGIN = 3


class Key(NamedTuple):
    name: str
    steps: tuple[str, ...]  # The kind of each.
    stake: int | None  # Its first.
    seat: int
    able: bool
    picture: bytes | None = None  # A mod's PNG.


def face(canvas: Canvas, key: Key, rect: FRect, raised: bool, focused: bool) -> Surface:
    """A key is `raised` while it can be pressed."""

    def paint(sheet: Canvas) -> None:
        body = sheet.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        room = plate(sheet, body, "#5d50b5" if raised else theme.NIGHT, focused, 0 if raised else 1)
        art = sheet.sheet(sheet.rect.size)
        if not key.steps:
            art.text(key.name, room.inflate(-4, 0), _NAME.sized(min(26, room.height * 0.6)), "center")
        else:
            (_paint_tall if room.height > 60 else _paint_low)(art, key, room)
        sheet.blit(art.surface, sheet.rect.center, alpha=1 if raised else 0.62 if key.able else 0.4)
        if not key.able:
            corner = room.right - 8, room.y + 8 if room.height > 60 else room.bottom - 8
            sheet.disc(corner, 8, INK)
            sheet.icon("lock", corner, 12, theme.CORAL)

    return canvas.baked((key, raised, focused), rect.inflate(2 * _MARGIN, 2 * _MARGIN).size, paint)


def _paint_tall(sheet: Canvas, key: Key, room: FRect) -> None:
    signs = FRect(room.x + 2, room.bottom - room.height * 0.25 - 1, room.width - 4, room.height * 0.25)
    lines = 1 if condenses(sheet, key.name, _NAME, room.width - 3) else 2
    high = 1 + max(16, line_height(sheet) * 1.08) * lines
    name = FRect(room.x + 1.5, signs.y - high, room.width - 3, high)
    size = min(room.width - 8, name.y - room.y - 2)
    centre = room.centerx, (room.y + name.y) / 2 + 1
    if art := artwork(sheet, key.picture, size):
        sheet.blit(art, centre)
    elif key.stake is None:
        kind = next((step for step in key.steps if step != "choose"), "choose")
        sheet.blit(picture(sheet, (size * 0.92, size * 0.92), props.step_sign, kind, key.seat), centre)
    else:
        value, style = short(key.stake, 1000), Style(size * 0.34, INK, display=True, wrap=False)
        worded = fits(sheet, value, style, (size * 0.6, size))
        sheet.blit(picture(sheet, (size, size), props.chip, key.seat, worded), centre)
        if worded:
            sheet.blit(
                sheet.lettering(value, style, (size * 0.6, size)), (centre[0], centre[1] - size * 0.02)
            )
    if lines == 1:
        condensed(sheet, key.name, name, _NAME.sized(min(15, room.width / 5)))
    else:
        _paint_name(sheet, key.name, name)
    _paint_signs(sheet, key, signs)


def _paint_low(sheet: Canvas, key: Key, room: FRect) -> None:
    if condenses(sheet, key.name, _NAME, room.width - 2):
        name = FRect(room.x + 1, room.y, room.width - 2, max(room.height / 2, line_height(sheet)))
        signs = FRect(room.x + 2, name.bottom, room.width - 4, room.bottom - name.bottom - 1)
        if art := artwork(sheet, key.picture, signs.height + 4):
            sheet.blit(art, (signs.x + signs.height / 2 + 2, signs.centery))
            signs = FRect(signs.x + signs.height + 5, signs.y, signs.width - signs.height - 5, signs.height)
        _paint_signs(sheet, key, signs)
        condensed(sheet, key.name, name, _NAME)
    else:
        _paint_name(sheet, key.name, room.inflate(-2, 0))


def _paint_name(sheet: Canvas, name: str, room: FRect) -> None:
    """On two lines, or else cut short. The caption has it in full."""
    if fits(sheet, name, _NAME, room.size):
        sheet.text(name, room, _NAME, "center")
    else:
        condensed(sheet, abridged(sheet, name, _NAME, room.width), room, _NAME)


def _paint_signs(sheet: Canvas, key: Key, row: FRect) -> None:
    steps = key.steps[:6]
    size = min(row.height, row.width / max(1, len(steps)) + 2)
    pitch = min(size + 2, (row.width - size) / max(1, len(steps) - 1))
    for place, kind in enumerate(steps):
        sign = picture(sheet, (size, size), props.step_sign, kind, key.seat)
        sheet.blit(sign, (row.centerx + pitch * (place - (len(steps) - 1) / 2), row.centery))
