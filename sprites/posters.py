"""The title's picture: a poster for each game, the logo, and the life that moves over them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sprites import shapes, svg, theme
from sprites.canvas import Canvas
from sprites.kept import kept


class Poster(NamedTuple):
    markup: Callable[[], str]  # 600×640.
    life: Callable[[Canvas, FRect, float, float], None]  # What moves over it, by the clock and the detail.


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


def _panels(area: FRect, count: int) -> list[FRect]:
    return [FRect(area.width * n / count, 0, area.width / count, area.height) for n in range(count)]


def _paint(sheet: Canvas, posters: Sequence[Poster]) -> None:
    sheet, area = sheet.unshared(), sheet.rect
    panels = _panels(area, len(posters))
    for each, panel in zip(posters, panels, strict=True):
        sheet.paste(sheet.svg(each.markup(), (math.ceil(panel.width), area.height)), panel.topleft)
    sheet.box(FRect(0, area.height * 0.55, area.width, area.height * 0.45 + 1), "#15122b00", 0, "#15122bf0")
    for panel in panels[1:]:
        sheet.fill(theme.INK, FRect(panel.x - 5, 0, 10, area.height))
        sheet.fill(theme.GOLD, FRect(panel.x - 2, 0, 4, area.height))


def draw(canvas: Canvas, area: FRect, posters: Sequence[Poster], clock: float, life: float) -> None:
    key = "posters", *(each.life.__module__ for each in posters)
    canvas.paste(kept(canvas, key, area.size, lambda sheet: _paint(sheet, posters)))
    for each, panel in zip(posters, _panels(area, len(posters)), strict=True):
        each.life(canvas, panel, clock, life)
    height = min(area.height * 0.265, area.width * 0.22)
    logo = canvas.baked("logo", (height * 2.2, height), _logo)
    canvas.blit(logo, (area.centerx, area.height * 0.025 + height / 2 + 3 * math.sin(clock * 1.4)))


def poster(canvas: Canvas, shown: Poster, rect: FRect) -> None:
    """One poster's subject, in a frame."""

    def subject(sheet: Canvas) -> None:
        markup = shown.markup().replace("0 0 600 640", "40 130 520 270")
        sheet.paste(svg.render(markup, sheet.surface.get_size()))

    def paint(sheet: Canvas) -> None:
        sheet.paste(kept(sheet, ("subject", shown.life.__module__), rect.size, subject))
        shapes.round_corners(sheet.surface, sheet.px(10))
        sheet.ring(sheet.rect, theme.INK, 10, 2)

    canvas.paste(canvas.baked(("poster", shown), rect.size, paint), rect.topleft)
