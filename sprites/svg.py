"""Vector art, drawn at whatever size the screen needs.

SDL_image's reader knows paths, basic shapes, groups, transforms, gradients, opacity and dashes.
It ignores `text`, `use`, `clipPath`, masks and filters, and a gradient needs
`gradientUnits="userSpaceOnUse"`.
"""

import functools
import io
import re

import pygame

from sprites import heap
from sprites.theme import ASSETS

_ROOT = re.compile(r'<svg[^>]*viewBox="([^"]+)"[^>]*>')
_STRIP = 8  # Rows.


def document(width: float, height: float, body: str) -> str:
    return f'<svg viewBox="0 0 {width} {height}">{body}</svg>'


@functools.cache
def asset(name: str) -> str:
    """The markup of `assets/NAME.svg`."""
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


def render(markup: str, size: tuple[int, int]) -> pygame.Surface:
    """The picture, centred and scaled evenly to cover `size` in pixels."""
    return _rasterised(markup, size).convert_alpha()  # Only pygame's own pixel order takes its fast blitter.


def paint(surface: pygame.Surface, markup: str, size: tuple[int, int], top: int = 0) -> None:
    """Blit what `render` would give, without holding a large picture twice."""
    picture = _rasterised(markup, size)
    for y in range(0, picture.height, _STRIP):
        strip = picture.subsurface(0, y, picture.width, min(_STRIP, picture.height - y))
        surface.blit(strip.convert_alpha(), (0, top + y))
    del picture, strip
    heap.trim()


def _rasterised(markup: str, size: tuple[int, int]) -> pygame.Surface:
    root = _ROOT.search(markup)
    if not root:
        raise ValueError("SVG markup needs a viewBox")
    left, top, width, height = map(float, root[1].split())
    wide, high = max(1, size[0]), max(1, size[1])
    scale = max(wide / width, high / height)
    x, y = (wide - width * scale) / 2 - left * scale, (high - height * scale) / 2 - top * scale
    # Sizing the markup itself works on the old SDL_image of some handhelds, where load_sized_svg does not.
    body = markup[root.end() : markup.rindex("</svg>")]
    sized = (
        f'<svg width="{wide}" height="{high}">'
        f'<g transform="translate({x:.3f} {y:.3f}) scale({scale:.6f})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(sized.encode()), "art.svg")
