"""The card that hovers over a landscape before it is laid, and the marks of where it may go."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.motion import approach
from sprites.pen import flat, line, slab, spot
from sprites.rice.camera import Camera
from sprites.rice.plot import Land, Plot, Spot
from sprites.rice.tiles import Tiles

_CROSS = line("M8 8l8 8M16 8l-8 8", theme.WHITE, 3)
_FAULT = svg.document(24, 24, spot(12, 12, 12, 12, theme.INK) + spot(12, 12, 10, 10, "#e5383b") + _CROSS)
_POINTS = theme.Style(14, theme.INK, display=True, wrap=False)
_STAR = "M12 1.5l3.7 5.7 6.6 1.8-4.3 5.3.4 6.8-6.4-2.4-6.4 2.4.4-6.8L1.7 9l6.6-1.8z"


class Mark(NamedTuple):
    """The middle of a legal position, in cells."""

    at: Vector2
    sideways: bool
    points: str  # What it would score, if a paddy would close there.
    ready: bool  # The card need not be turned to go there.


@functools.cache
def _sign(sideways: bool, scores: bool, ready: bool) -> str:
    """A star, or a small card that lies the way that the real one would."""
    if scores:
        outline = line(_STAR, theme.INK, 3) + line(_STAR, theme.CREAM, 0.8)
        return svg.document(24, 24, outline + flat(_STAR, theme.GOLD))
    card = "M3 6h18v12H3z" if sideways else "M6 3h12v18H6z"
    paper = theme.CREAM if ready else "#c4dcc0"
    body = line(card, theme.INK, 5.5) + line(card, paper, 2.2) + flat(card, paper)
    sign = "M12 7.5v9M7.5 12h9" if ready else "M15.5 9.5A4.2 4.2 0 1 0 16 13.5M16.2 7v3.2H13"
    return svg.document(24, 24, body + line(sign, "#1f6253", 2.6 if ready else 1.9))


def draw_marks(canvas: Canvas, camera: Camera, marks: Sequence[Mark], clock: float) -> None:
    """Of two marks that would overlap, only the earlier is drawn."""
    size = 28 if camera.cell > 36 else 23 if camera.cell > 22 else 18
    room, spaced = (size / camera.cell) ** 2, dict[tuple[float, float], Mark]()
    for mark in marks:
        if min(map(mark.at.distance_squared_to, spaced), default=room) >= room:
            spaced[mark.at.x, mark.at.y] = mark
    for at, sideways, points, ready in reversed(spaced.values()):
        middle = camera.to_screen(at)
        middle.y += 1.5 * math.sin(clock * 4 + at.x + at.y) if ready else 0
        side = max(32, size * 1.4) if points else size if ready else size * 0.8
        canvas.blit(canvas.svg(_sign(sideways, bool(points), ready), (side, side)), middle)
        if points:
            canvas.layer()
            canvas.blit(canvas.lettering(points, _POINTS), (middle.x, middle.y + 1))


def draw_outline(canvas: Canvas, camera: Camera, land: Land, colour: theme.Colour) -> None:
    """A dashed frame where a card belongs."""
    width, height = land.width * round(camera.cell), land.height * round(camera.cell)
    frame, dashes = slab(4, 4, width, height), f"{width / land.width * 0.3} {width / land.width * 0.2}"
    body = line(frame, theme.INK, 6, dashes=dashes) + line(frame, colour, 3, dashes=dashes)
    size = width + 8, height + 8
    canvas.blit(canvas.svg(svg.document(*size, body), size), camera.to_screen(land.rect.center))


class Ghost:
    def __init__(self, land: Land, start: Point) -> None:
        self.land, self._plot = land, Plot([land], raised=False)
        self.refused = False
        self.faults: Sequence[Point] = ()  # The posts where its paths do not meet the landscape's.
        self.spin = self.shake = 0.0
        self._at = Vector2(start)
        self._loose: Surface | None = None  # Its picture while it is not joined to the landscape.

    @property
    def busy(self) -> bool:
        return bool(self.spin or self.shake or self._at != Vector2(self.land.rect.center))

    def move(self, land: Land, quarter_turns: int, promised: Sequence[Spot]) -> None:
        self.land, self._plot = land, Plot([land], raised=False)
        self._plot.promised, self._loose = promised, None
        self.spin -= 90 * quarter_turns

    def update(self, dt: float) -> None:
        x, y = self.land.rect.center
        self._at = Vector2(approach(self._at.x, x, dt, 24), approach(self._at.y, y, dt, 24))
        self.spin = approach(self.spin, 0, dt, 26) if abs(self.spin) > 2 else 0
        self.shake = max(0.0, self.shake - 3 * dt)

    def draw(self, canvas: Canvas, camera: Camera, beneath: Plot, clock: float | None) -> None:
        """Draw it together with the landscape beneath, so that their paths and fields join up."""
        kit, origin = camera.lens(canvas)
        gap = (
            self._at - self.land.rect.center + Vector2(0.12 * self.shake * math.sin(self.shake * 22), 0)
        ) * kit.cell
        own = origin[0] + round(gap.x), origin[1] + round(gap.y)
        joined = not (self.refused or self.spin) and gap.length() < kit.cell / 8
        frame = "#ff5a52" if self.refused else "#00a2ff" if canvas.look.high_contrast else theme.WHITE
        beneath.draw_ground(canvas.surface, kit, origin)
        if joined:
            self._frame(canvas.surface, kit, own, frame)
            self._plot.draw_ground(canvas.surface, kit, own)
            self._plot.draw_water(canvas.surface, kit, origin)
        beneath.draw_rest(canvas.surface, kit, origin, clock)
        if joined:
            self._plot.draw_relief(canvas.surface, kit, own)
            return
        sheet = self._picture(kit, frame)
        sheet = pygame.transform.rotate(sheet, -self.spin) if self.spin else sheet
        middle = (Vector2(own) + Vector2(self.land.rect.center) * kit.cell) / canvas.scale
        canvas.blit(sheet, middle, alpha=0.8 if self.refused else 1)
        if self.refused:
            for at in self.faults or [self.land.rect.topright]:
                canvas.blit(canvas.svg(_FAULT, (22, 22)), camera.to_screen(at) + gap / canvas.scale)

    def _picture(self, kit: Tiles, frame: theme.Colour) -> Surface:
        size = (self.land.width + 1) * kit.cell, (self.land.height + 1) * kit.cell
        if self._loose is None or (self._loose.size != size and not kit.rough):
            self._loose = Surface(size, pygame.SRCALPHA)
            inset = kit.cell // 2 - self.land.left * kit.cell, kit.cell // 2 - self.land.top * kit.cell
            self._frame(self._loose, kit, inset, frame)
            self._plot.draw_ground(self._loose, kit, inset)
            self._plot.draw_relief(self._loose, kit, inset)
        return self._loose if self._loose.size == size else pygame.transform.scale(self._loose, size)

    def _frame(self, surface: Surface, kit: Tiles, origin: Spot, frame: theme.Colour) -> None:
        left, top, width, height = (each * kit.cell for each in self.land[:4])
        rect, rim = pygame.Rect(origin[0] + left, origin[1] + top, width, height), max(3, kit.cell // 8)
        for colour, reach in ((theme.INK, rim + max(2, rim // 2)), (frame, rim)):
            pygame.draw.rect(surface, colour, rect.inflate(2 * reach, 2 * reach), reach + 1, 2 * reach)
