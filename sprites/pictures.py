"""The pictures that mods bring."""

import io

import pygame
from pygame import Surface


def decode(png: bytes | None) -> Surface | None:
    try:
        return pygame.image.load(io.BytesIO(png), "picture.png").convert_alpha() if png else None
    except pygame.error:
        return None


def cover(image: Surface, size: tuple[int, int]) -> Surface:
    """Cropped and scaled to fill a size."""
    crop = pygame.Rect((0, 0), size).fit(image.get_rect())
    crop.size = max(1, crop.width), max(1, crop.height)
    return pygame.transform.smoothscale(image.subsurface(crop.clamp(image.get_rect())), size)
