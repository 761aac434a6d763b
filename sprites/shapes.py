"""Smooth-edged boxes and gradients, in pixels."""

import functools

import pygame

from sprites import svg
from sprites.theme import Colour


def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> pygame.Surface:
    strip = pygame.Surface((1, max(1, size[1])), pygame.SRCALPHA)
    first, last = pygame.Color(top), pygame.Color(bottom)
    for y in range(size[1]):
        strip.set_at((0, y), first.lerp(last, y / size[1]))
    return pygame.transform.scale(strip, size)


@functools.lru_cache(maxsize=32)
def _disc(radius: int) -> pygame.Surface:
    disc = svg.render(svg.document(2, 2, '<circle cx="1" cy="1" r="1" fill="#fff"/>'), (2 * radius,) * 2)
    disc.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return disc


def round_corners(surface: pygame.Surface, radius: int) -> pygame.Surface:
    """Cut the corners off a surface that has alpha, in place."""
    width, height = surface.get_size()
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = (right * (width - radius), low * (height - radius))
            quarter = (right * radius, low * radius, radius, radius)
            surface.blit(_disc(radius), corner, quarter, pygame.BLEND_RGBA_MULT)
    return surface


def rounded(size: tuple[int, int], radius: int, top: Colour, bottom: Colour | None = None) -> pygame.Surface:
    size = max(1, size[0]), max(1, size[1])
    if bottom:
        return round_corners(gradient(size, top, bottom), radius)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(top)
    return round_corners(surface, radius)


def widen(narrow: pygame.Surface, onto: pygame.Surface) -> None:
    """Fill a clear surface with a picture as high, by repeating its middle column."""
    half, height, more = narrow.width // 2, narrow.height, onto.width - narrow.width
    onto.blit(narrow, (0, 0), (0, 0, half, height))
    onto.blit(narrow, (half + more, 0), (half, 0, narrow.width - half, height))
    column, gap = narrow.subsurface(half, 0, 1, height), onto.subsurface(half, 0, more, height)
    pygame.transform.scale(column, gap.size, gap)


def ring(size: tuple[int, int], radius: int, width: int, colour: Colour) -> pygame.Surface:
    """The border of a rounded box."""
    surface = rounded(size, radius, colour)
    hole = rounded((size[0] - 2 * width, size[1] - 2 * width), radius - width, "#000000")
    surface.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return surface
