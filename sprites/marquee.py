"""The title's picture: both posters, the logo, and the life that moves over them."""

import math
import os
import zlib
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect, Surface

from sprites import shapes, svg, theme, vistas
from sprites.canvas import Canvas

_EGRET = """<path d="M2 {tip}Q9 4 15 11Q21 4 28 {tip}"
fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/>"""
_WING_BEATS = tuple(svg.document(30, 20, _EGRET.format(tip=tip)) for tip in (3, 7, 12, 16, 12, 7))


def _word(canvas: Canvas, word: str, size: float, top: str, bottom: str) -> Surface:
    letters = canvas.lettering(word, theme.Style(size, theme.WHITE, True, theme.INK, wrap=False))
    letters.blit(shapes.gradient(letters.get_size(), top, bottom), (0, 0), None, pygame.BLEND_RGB_MULT)
    return letters


def _logo(sheet: Canvas) -> None:
    sheet, size, middle = sheet.unshared(), sheet.height, sheet.width / 2
    sheet.box(FRect(middle - size * 0.7, size * 0.42, size * 1.4, size * 0.4), theme.INK, 0)
    sheet.blit(_word(sheet, "FIELDS", size * 0.58, "#ffffd0", "#ff8a00"), (middle, size * 0.63))
    sheet.layer()
    sheet.blit(_word(sheet, "TWO", size * 0.38, "#ffffff", "#58e08a"), (middle, size * 0.24), angle=-4)


def _posters(sheet: Canvas) -> None:
    sheet, area = sheet.unshared(), sheet.rect
    half = math.ceil(area.centerx), area.height
    sheet.paste(sheet.svg(vistas.rice(), half))
    sheet.paste(sheet.svg(vistas.cup(), half), area.midtop)
    sheet.box(FRect(0, area.height * 0.55, area.width, area.height * 0.45 + 1), "#15122b00", 0, "#15122bf0")
    sheet.fill(theme.INK, FRect(area.centerx - 5, 0, 10, area.height))
    sheet.fill(theme.GOLD, FRect(area.centerx - 2, 0, 4, area.height))


def remember(canvas: Canvas, area: FRect, folder: Path) -> None:
    """Keep the posters on disk for the next start. Drawing them is the slowest part of the first frame."""
    version = zlib.crc32(b"".join(Path(file).read_bytes() for file in (__file__, vistas.__file__)))
    path = folder / "title-{:x}-{}x{}.bmp".format(version, *canvas.pixels(area.size))

    def paint(sheet: Canvas) -> None:
        try:
            sheet.paste(pygame.image.load(path))
        except (OSError, pygame.error):
            _posters(sheet)
            with suppress(OSError, pygame.error):
                folder.mkdir(parents=True, exist_ok=True)
                for stale in folder.glob("title-*"):
                    stale.unlink()
                draft = folder / f"title-draft-{os.getpid()}.bmp"
                pygame.image.save(sheet.surface, draft)
                draft.replace(path)

    canvas.baked("posters", area.size, paint, opaque=True)


def draw(canvas: Canvas, area: FRect, clock: float, life: float) -> None:
    canvas.paste(canvas.baked("posters", area.size, _posters, opaque=True))
    for bird in range(round(4 * life)):
        across = (clock * 0.022 + 0.2 + bird * 0.045) % 1
        y = area.height * (0.26 - across * 0.12 + bird % 2 * 0.03) + 3 * math.sin(clock + bird)
        wings = _WING_BEATS[int(clock * 7 + bird * 2) % len(_WING_BEATS)]
        canvas.blit(canvas.svg(wings, (24, 16)), (across * (area.centerx + 4) - 20, y))
    for camera in range(round(7 * life)):
        shot, phase = divmod(clock * 0.9 + camera * 0.37, 1)
        if phase < 0.25:
            x = area.width * (0.53 + (shot * 0.618 + camera * 0.31) % 1 * 0.45)
            y = area.height * (0.37 + (shot * 0.41 + camera * 0.23) % 1 * 0.08)
            canvas.icon("spark", (x, y), 18 - 4 * int(phase * 12), theme.WHITE)
    height = min(area.height * 0.265, area.width * 0.22)
    logo = canvas.baked("logo", (height * 2.2, height), _logo)
    canvas.blit(logo, (area.centerx, area.height * 0.025 + height / 2 + 3 * math.sin(clock * 1.4)))


def poster(canvas: Canvas, game: str, rect: FRect) -> None:
    """One poster's subject, in a frame."""

    def paint(sheet: Canvas) -> None:
        markup = vistas.poster(game).replace("0 0 600 640", "40 130 520 270")
        sheet.paste(shapes.round_corners(svg.render(markup, sheet.surface.get_size()), sheet.px(10)))
        sheet.ring(sheet.rect, theme.INK, 10, 2)

    canvas.paste(canvas.baked(("poster", game), rect.size, paint), rect.topleft)
