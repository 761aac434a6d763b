"""What stands on a square: one of our drawings, a mod's picture, or else a banner with its letter."""

from typing import NamedTuple

import pygame
from pygame import Surface

from sprites import pictures, svg, text
from sprites.canvas import Canvas
from sprites.pen import flat, inked, limb, oval, spot
from sprites.rice import art
from sprites.theme import INK, WHITE, Style, mix

_DRAWN = ("house", "farmer", "buffalo", "egret", "duck", "fish", "frog", "well", "lotus", "cart", "basket")
_CLOTHS = ("#e5484d", "#3f74e0", "#b0487f", "#f0832b", "#14a08a", "#7a55d6", "#a8741a")
_CUTS = (
    "M20 16h60v56L50 60 20 72z",
    oval(50, 42, 32),
    "M20 16h60v34Q80 68 50 78 20 68 20 50z",
    "M50 6 88 42 50 78 12 42z",
    "M20 28 50 8l30 20v42H20z",
)
_LETTER = Style(10, WHITE, display=True, outline=INK, wrap=False)


class Figure(NamedTuple):
    drawing: str  # Empty if we have none of it.
    letter: str = ""
    png: bytes | None = None


def figure(thing: str, letter: str, png: bytes | None = None) -> Figure:
    """`thing` is the word that counts it, such as `ducks`."""
    return Figure(
        next((name for name in _DRAWN if thing in (name, f"{name}s", f"{name}es")), ""), letter, png
    )


def render(shown: Figure, pixels: int, working: bool = False) -> Surface:
    if own := pictures.decode(shown.png):
        sheet = svg.render(svg.document(100, 100, spot(50, 90, 32, 7, INK, 0.25)), (pixels, pixels))
        place = own.get_rect().fit(0, 0, pixels, round(pixels * 0.92))
        sheet.blit(pygame.transform.smoothscale(own, place.size), place)
        return sheet
    if shown.drawing:
        return svg.render(svg.document(100, 100, art.drawing(shown.drawing, working)), (pixels, pixels))
    sheet = svg.render(_banner(ord(shown.letter)), (pixels, pixels))
    letter = text.render(
        text.set_block(shown.letter, _LETTER, max(6, round(pixels * 0.42)), 999), _LETTER, "left"
    )
    sheet.blit(letter, letter.get_rect(center=(pixels / 2, pixels * 0.4)))
    return sheet


def picture(canvas: Canvas, shown: Figure, size: float) -> Surface:
    return canvas.cache.get((shown, size), lambda: render(shown, canvas.px(size)))


def _banner(number: int) -> str:
    """No two letters have both the same cut and the same cloth."""
    cut, cloth = _CUTS[number % len(_CUTS)], _CLOTHS[number % len(_CLOTHS)]
    body = spot(50, 91, 26, 6.5, INK, 0.25) + limb("M50 88V40", "#b8743c", 6)
    body += inked("M32 93q2-12 18-12t18 12z", "#a9a6c4", 3.5) + inked(cut, mix(cloth, WHITE, 0.75), 4)
    return svg.document(100, 100, f'{body}<g transform="translate(10 8.4) scale(.8)">{flat(cut, cloth)}</g>')
