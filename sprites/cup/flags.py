"""Flags, lying flat and flying from a pole."""

import math

import pygame
from pygame import Surface

from sprites import pictures, shapes, svg, theme
from sprites.canvas import Canvas
from sprites.cup.kit import Badge, Cloth, Kit
from sprites.pen import darker, flat, line, oval, polygon, slab

FRAMES = 8
_WIDE, _HIGH = 90, 60


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    turns = ((n * math.pi / points, inner if n % 2 else outer) for n in range(2 * points))
    return polygon([(x + reach * math.sin(turn), y - reach * math.cos(turn)) for turn, reach in turns])


def _badge(badge: Badge) -> str:
    x, y, r = badge.x * _WIDE, _HIGH / 2, badge.size * _HIGH / 2
    path = {
        "diamond": polygon([(x - 1.5 * r, y), (x, y - r), (x + 1.5 * r, y), (x, y + r)]),
        "sun": star(x, y, r, r * 0.6, 12),
        "star": star(x, y + r * 0.1, r * 1.1, r * 0.44, 5),
        "shield": f"M{x - 0.8 * r} {y - r}h{1.6 * r}v{1.2 * r}a{0.8 * r} {0.8 * r} 0 0 1 {-1.6 * r} 0z",
        "cross": polygon([(0, y - r), (x - r, y - r), (x - r, 0), (x + r, 0), (x + r, y - r), (_WIDE, y - r)])
        + polygon(
            [(_WIDE, y + r), (x + r, y + r), (x + r, _HIGH), (x - r, _HIGH), (x - r, y + r), (0, y + r)]
        )
        + slab(0, y - r, _WIDE, 2 * r),
    }.get(badge.shape, oval(x, y, r))
    edge = "" if badge.shape == "cross" else line(path, darker(badge.colour, 0.2), 1)
    return flat(path, badge.colour) + edge


def _markup(cloth: Cloth) -> str:
    whole, done, body = sum(weight for _, weight in cloth.stripes) or 1, 0.0, ""
    for colour, weight in cloth.stripes:
        # Each runs on to the far edge, under the next, so that no seam shows between them.
        x, y = (done * _WIDE, 0) if cloth.upright else (0, done * _HIGH)
        body += flat(slab(x, y, _WIDE, _HIGH), colour)
        done += weight / whole
    return svg.document(_WIDE, _HIGH, body + "".join(map(_badge, cloth.badges)))


def photograph(kit: Kit, size: tuple[int, int]) -> Surface | None:
    """A mod's picture, cropped to fill a size in pixels. None if it has none that can be read."""
    if not (whole := pictures.decode(kit.picture)):
        return None
    fitted = shapes.rounded(size, 0, kit.shirt)
    fitted.blit(pictures.cover(whole, size), (0, 0))
    return fitted


def _hemmed(kit: Kit, width: int, hem: int) -> Surface:
    size = max(3, width - 2 * hem), max(2, round((width - 2 * hem) * _HIGH / _WIDE))
    face = svg.render(_markup(kit.cloth), size) if kit.cloth else photograph(kit, size)
    flag = shapes.rounded((size[0] + 2 * hem, size[1] + 2 * hem), 2 * hem, theme.INK)
    flag.blit(shapes.round_corners(face or shapes.rounded(size, 0, kit.shirt), hem), (hem, hem))
    return flag


def lying(canvas: Canvas, kit: Kit, width: float) -> Surface:
    hem = max(1, canvas.px(1.3))
    return canvas.cache.get(("flag", kit, width), lambda: _hemmed(kit, canvas.px(width), hem))


def flying(canvas: Canvas, kit: Kit, width: float, frame: int) -> Surface:
    """One frame of the wind, hoisted at the left. It has room above and below to flutter in."""

    def make() -> Surface:
        # Shifting columns leaves steps, which drawing at twice the size smooths away.
        key, twice = ("twice", kit, width), 2 * canvas.px(width)
        still = canvas.cache.get(key, lambda: _hemmed(kit, twice, canvas.px(3.2))).copy()
        sway, step = still.height // 9, max(2, still.width // 48)
        waved = Surface((still.width, still.height + 2 * sway), pygame.SRCALPHA)
        waved.fill(theme.INK + "00")
        for x in range(0, still.width, step):
            along = x / still.width
            turn = 2 * math.pi * (1.15 * along - frame / FRAMES)
            column = pygame.Rect(x, 0, step, still.height)
            light = round(228 + 27 * math.cos(turn))
            still.fill((light, light, min(255, light + 8)), column, pygame.BLEND_RGB_MULT)
            waved.blit(still, (x, sway + sway * math.sin(turn) * min(1, 0.1 + 1.6 * along)), column)
        return pygame.transform.smoothscale_by(waved, 0.5)

    return canvas.cache.get(("flying", kit, width, frame), make)
