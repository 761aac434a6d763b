"""The three looks of a card: its face, its scoring side, and the back that hides it."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sprites import pictures, shapes, svg, theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.pen import inked, line
from sprites.rice import art, vignette
from sprites.rice.plot import Land, Plot
from sprites.rice.tiles import tiles
from sprites.text import Align
from sprites.theme import INK, Colour, Style, mix

ASPECT = 1.44  # Height to width.
PAPER = "#fff3d6"
NAME = Style(19, theme.WHITE, display=True, outline=INK)
WORDS = Style(15, INK)
_MORE = Style(14, "#b23a3f", display=True, wrap=False)
_PICTURE = (198, 132)


class Scoring(NamedTuple):
    """What is on a card's scoring side."""

    id: str
    name: str
    text: str
    subjects: tuple[str, ...]  # Our drawings of the things that its rule is about.
    png: bytes | None = None

    @property
    def align(self) -> Align:
        return "left" if "\n" in self.text else "center"


def _blank(sheet: Canvas, colour: Colour, fade_to: Colour | None = None) -> FRect:
    """Card stock, with a clear rim so that it turns with smooth edges. Returns its printable part."""
    body = sheet.rect.inflate(-2, -2)
    radius, edge = min(13, body.width / 9), min(2.5, max(1, body.width / 40))
    sheet.box(body, INK, radius)
    sheet.box(body.inflate(-2 * edge, -2 * edge), colour, radius - edge, fade_to)
    return body.inflate(-2 * edge, -2 * edge)


def face(canvas: Canvas, land: Land, width: float) -> Surface:
    def paint(sheet: Canvas) -> None:
        _blank(sheet, PAPER)
        kit = tiles(sheet, width * 0.41)
        field = pygame.Rect(0, 0, 2 * kit.cell, 3 * kit.cell)
        field.center = sheet.surface.get_rect().center
        plot = Plot([land], raised=False)
        sheet.surface.fill("#3f7a40", field.inflate(2, 2))
        plot.draw(sheet.surface, kit, field.topleft)

    return canvas.baked(("rice face", land), (width, width * ASPECT), paint)


def back(canvas: Canvas, width: float) -> Surface:
    def paint(sheet: Canvas) -> None:
        _blank(sheet, PAPER)
        weave = "".join(f"M{x} {y - 9}l9 9-9 9-9-9z" for x in range(23, 80, 18) for y in range(27, 120, 18))
        body = '<rect x="8" y="8" width="84" height="128" rx="6" fill="#b23a3f"/>'
        body += line(weave, "#d9605a", 1.6) + line("M13 13h74v118H13z", theme.GOLD, 1.8)
        body += inked("M50 34 85 72 50 110 15 72z", "#1f6253", 3) + art.standing("sheaf", 50, 91, 42)
        sheet.paste(sheet.svg(svg.document(100, 144, body), sheet.rect.size))

    return canvas.baked("rice back", (width, width * ASPECT), paint)


def picture(canvas: Canvas, card: Scoring, size: tuple[float, float], radius: float) -> Surface:
    """The mod's picture or else a generated one, cropped to fill a size."""

    def whole() -> Surface:
        own = pictures.decode(card.png)
        pixels = canvas.pixels(_PICTURE)
        return (
            pictures.cover(own, pixels)
            if own
            else svg.render(vignette.vignette(card.id, card.subjects), pixels)
        )

    def make() -> Surface:
        pixels = max(1, canvas.px(size[0])), max(1, canvas.px(size[1]))
        return shapes.round_corners(pictures.cover(canvas.cache.get(key, whole), pixels), canvas.px(radius))

    key = "rice picture", card.id, card.subjects, card.png
    return canvas.cache.get((key, size), make)


def scoring(canvas: Canvas, card: Scoring, width: float) -> Surface:
    def paint(sheet: Canvas) -> None:
        colour = vignette.accent(card.id)
        inside = _blank(sheet, mix(colour, theme.WHITE, 0.15), mix(colour, INK, 0.25)).inflate(-12, -12)
        title = FRect(inside.x, inside.y - 2, inside.width, 34)
        # A long text takes its room from the picture.
        needed = sheet.measure(card.text, WORDS.sized(13), inside.width - 12)[1] + 14
        tall = min(inside.width * 0.66, inside.height - title.height - needed - 4)
        top = title.bottom + 1
        if tall > 30:
            frame = FRect(inside.x, top, inside.width, tall)
            sheet.box(frame, INK, 8)
            sheet.blit(picture(sheet, card, frame.inflate(-4, -4).size, 6), frame.center)
            top = frame.bottom + 5
        note = FRect(inside.x, top, inside.width, inside.bottom - top)
        sheet.box(note, INK, 8)
        sheet.box(note.inflate(-3, -3), theme.WHITE if sheet.look.high_contrast else PAPER, 7)
        sheet.text(card.name, title, NAME, "center")
        room = note.inflate(-12, -8)
        if sheet.measure(card.text, WORDS.sized(9), room.width)[1] > room.height + 3:
            room.height -= 24
            sheet.text(_("More in the log"), FRect(room.bottomleft, (room.width, 24)), _MORE, "center")
        sheet.text(card.text, room, WORDS, card.align)

    return canvas.baked(("rice scoring", card, language()), (width, width * ASPECT), paint)
