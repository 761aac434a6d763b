"""A journey's map: a long country with a road through its stops. Each game draws its own."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import FRect

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.kept import kept
from sprites.pen import fading, placed, slab
from sprites.theme import Colour

# A country is drawn in units of its own, and scaled to the height of its place on screen.
HIGH, HORIZON = 300, 96
_STEP, _START, _END = 136, 110, 300
_UPPER, _LOWER = 150, 228
_SLICE = 200  # Points of it that are painted at a time.


class Spot(NamedTuple):
    x: float
    y: float


class Piece(NamedTuple):
    """SVG that stays within `reach` of `x`, to either side."""

    x: float
    reach: float
    markup: str


class Route(NamedTuple):
    width: float
    stops: tuple[Spot, ...]

    @classmethod
    def through(cls, stops: int, least_width: float) -> "Route":
        step = max(_STEP, (least_width - _START - _END) / max(1, stops - 1))
        spots = (
            Spot(_START + n * step, (_LOWER, _UPPER)[n % 2] + 5 * math.sin(n * 2.3)) for n in range(stops)
        )
        return cls(max(least_width, _START + step * (stops - 1) + _END), tuple(spots))

    @property
    def goal(self) -> Spot:
        """Where the road ends, at the foot of what it leads to."""
        return Spot(self.width - 118, 214)

    @property
    def road(self) -> str:
        """As a path."""
        spots = Spot(-40, 190), *self.stops, Spot(self.goal.x - 46, 246)
        path = f"M{spots[0].x} {spots[0].y}"
        for a, b in pairwise(spots):
            pull = (b.x - a.x) * 0.55
            path += f"C{a.x + pull:.1f} {a.y:.1f} {b.x - pull:.1f} {b.y:.1f} {b.x:.1f} {b.y:.1f}"
        return f"{path}q46 0 46-32"

    def sites(self) -> Iterator[Spot]:
        """The ground for a landmark in the bend across from each stop, with 110 by 75 of room."""
        return (Spot(x, 289 if y < (_UPPER + _LOWER) / 2 else 170) for x, y in self.stops)

    def verges(self) -> Iterator[Spot]:
        """The ground for something small, on both sides of the road between the stops."""
        for a, b in pairwise(self.stops):
            yield from (Spot((a.x + b.x) / 2, y) for y in (124, 294))

    def everywhere(self, markup: str) -> Piece:
        return Piece(0, self.width, markup)

    def band(self, top: float, bottom: float, *colours: Colour) -> Piece:
        """Its colour changes from the start of the journey to the end."""
        turned = fading(slab(-bottom, 0, bottom - top, self.width + 9), top / 1000, self.width, *colours)
        return self.everywhere(placed(turned, 0, 0, angle=-90))


class Atlas(NamedTuple):
    country: Callable[[Route], Sequence[Piece]]  # From back to front.
    life: Callable[[Canvas, FRect, float, float], None]  # What moves over it, by the clock and the detail.


def blend(colours: Sequence[Colour], share: float) -> Colour:
    """The colour of a `band` that far along."""
    whole, part = divmod(min(0.999, max(0, share)) * (len(colours) - 1), 1)
    return theme.mix(colours[int(whole)], colours[int(whole) + 1], part)


@lru_cache(maxsize=1)
def _pieces(atlas: Atlas, route: Route) -> Sequence[Piece]:
    return atlas.country(route)


def draw(canvas: Canvas, area: FRect, atlas: Atlas, route: Route, scroll: float) -> None:
    """`scroll` is in points."""
    wide, high, first = canvas.px(_SLICE), canvas.px(area.height), canvas.px(scroll)
    units = wide * HIGH / high

    def paint(left: float, sheet: Canvas) -> None:
        near = (p.markup for p in _pieces(atlas, route) if -p.reach < p.x - left < units + p.reach)
        picture = svg.render(f'<svg viewBox="{left} 0 {units} {HIGH}">{"".join(near)}</svg>', (wide, high))
        if canvas.look.high_contrast:
            picture.fill("#505050", special_flags=pygame.BLEND_RGB_MULT)
        sheet.paste(picture)

    for number in range(first // wide, (first + canvas.px(area.width)) // wide + 1):
        key = atlas.country.__module__, route, number
        picture = kept(canvas, key, (_SLICE, area.height), partial(paint, number * units))
        canvas.surface.blit(picture, (canvas.px(area.x) + number * wide - first, canvas.px(area.y)))
