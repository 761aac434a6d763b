"""The card that hovers over a landscape before it is laid, and the marks of where it may go."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from sprites import icons, svg, theme
from sprites.canvas import Canvas
from sprites.motion import approach
from sprites.rice import art
from sprites.rice.camera import Camera
from sprites.rice.plot import Land, Plot, Spot
from sprites.rice.tiles import Tiles

_CROSS = art.line("M8 8l8 8M16 8l-8 8", theme.WHITE, 3)
_FAULT = svg.document(
    24, 24, art.oval(12, 12, 12, 12, theme.INK) + art.oval(12, 12, 10, 10, "#e5383b") + _CROSS
)


class Mark(NamedTuple):
    """The middle of a legal position, in cells."""

    at: tuple[float, float]
    sideways: bool
    closes: bool  # A paddy would close there.
    ready: bool  # The card need not be turned to go there.


@functools.cache
def _sign(sideways: bool, closes: bool) -> str:
    """A star, or a small card that lies the way that the real one would."""
    if closes:
        star = art.put(icons.shape("star", theme.GOLD), 2.9, 3.2, 0.76)
        return svg.document(24, 24, icons.shape("star", theme.INK) + star)
    card = "M7 4h10v16H7z" if not sideways else "M4 7h16v10H4z"
    body = art.line(card, theme.INK, 6) + art.line(card, theme.CREAM, 2) + art.shape(card, theme.CREAM)
    return svg.document(24, 24, body + art.line("M12 8.5v7M8.5 12h7", "#2f8a55", 2.4))


def draw_marks(canvas: Canvas, camera: Camera, marks: Sequence[Mark], clock: float) -> None:
    scale = 1 if camera.cell > 22 else 0.8
    for at, sideways, closes, ready in marks:
        bob = 1.5 * math.sin(clock * 4 + at[0] + at[1]) if ready else 0
        size = (22 if ready else 13) * (1.4 if closes else 1) * scale
        picture = canvas.svg(_sign(sideways, closes), (size, size))
        canvas.blit(picture, camera.to_screen(at) + Vector2(0, bob), alpha=1 if ready or closes else 0.75)


def draw_outline(canvas: Canvas, camera: Camera, land: Land, colour: theme.Colour) -> None:
    """A dashed frame where a card belongs."""
    corners = [camera.to_screen(at) * canvas.scale for at in (land.rect.topleft, land.rect.bottomright)]
    (left, top), (right, bottom) = corners
    thick, step = 3 * canvas.scale, camera.cell * canvas.scale / 2
    dashes = [
        (left + n * step, y - thick / 2, step * 0.6, thick)
        for n in range(2 * land.width)
        for y in (top, bottom)
    ]
    dashes += [
        (x - thick / 2, top + n * step, thick, step * 0.6)
        for n in range(2 * land.height)
        for x in (left, right)
    ]
    for dash in dashes:
        pygame.draw.rect(canvas.surface, theme.INK, pygame.Rect(dash).inflate(thick, thick), 0, round(thick))
    for dash in dashes:
        pygame.draw.rect(canvas.surface, colour, dash, 0, round(thick))


class Ghost:
    def __init__(self, land: Land, start: Point) -> None:
        self.land, self._plot = land, Plot([land], raised=False)
        self.refused = False
        self.faults: Sequence[Point] = ()  # The posts where its paths do not meet the landscape's.
        self.spin = self.shake = 0.0
        self._at = Vector2(start)

    @property
    def busy(self) -> bool:
        return bool(self.spin or self.shake or self._at != Vector2(self.land.rect.center))

    def move(self, land: Land, quarter_turns: int, promised: Sequence[Spot]) -> None:
        self.land, self._plot = land, Plot([land], raised=False)
        self._plot.promised = promised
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
        sheet = Surface(
            ((self.land.width + 1) * kit.cell, (self.land.height + 1) * kit.cell), pygame.SRCALPHA
        )
        inset = kit.cell // 2 - self.land.left * kit.cell, kit.cell // 2 - self.land.top * kit.cell
        self._frame(sheet, kit, inset, frame)
        self._plot.draw_ground(sheet, kit, inset)
        self._plot.draw_relief(sheet, kit, inset)
        sheet = pygame.transform.rotate(sheet, -self.spin) if self.spin else sheet
        middle = (Vector2(own) + Vector2(self.land.rect.center) * kit.cell) / canvas.scale
        canvas.blit(sheet, middle, alpha=0.8 if self.refused else 1)
        if self.refused:
            for at in self.faults or [self.land.rect.topright]:
                canvas.blit(canvas.svg(_FAULT, (22, 22)), camera.to_screen(at) + gap / canvas.scale)

    def _frame(self, surface: Surface, kit: Tiles, origin: Spot, frame: theme.Colour) -> None:
        left, top, width, height = (each * kit.cell for each in self.land[:4])
        rect, rim = pygame.Rect(origin[0] + left, origin[1] + top, width, height), max(3, kit.cell // 8)
        for colour, reach in (
            (theme.INK, rim + max(2, rim // 2)),
            (frame, rim),
        ):
            pygame.draw.rect(surface, colour, rect.inflate(2 * reach, 2 * reach), reach + 1, 2 * reach)
