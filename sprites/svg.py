"""Vector art, drawn at whatever size the screen needs.

SDL_image's reader knows paths, basic shapes, groups, transforms, gradients, opacity and dashes.
It ignores `text`, `use`, `clipPath`, masks and filters, and a gradient needs
`gradientUnits="userSpaceOnUse"`.
"""

import functools
import io
import re

import pygame

from sprites.theme import ASSETS

_ROOT = re.compile(r'<svg[^>]*viewBox="([^"]+)"[^>]*>')


def document(width: float, height: float, body: str) -> str:
    return f'<svg viewBox="0 0 {width} {height}">{body}</svg>'


@functools.cache
def asset(name: str) -> str:
    """The markup of `assets/NAME.svg`."""
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


def render(markup: str, size: tuple[int, int]) -> pygame.Surface:
    """The picture, centred and scaled evenly to cover `size` in pixels."""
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
    # Only pygame's own pixel order takes its fast blitter.
    return pygame.image.load(io.BytesIO(sized.encode()), "art.svg").convert_alpha()
