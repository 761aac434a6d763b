"""The card that hovers over a landscape before it is laid."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from sprites import theme
from sprites.canvas import Canvas
from sprites.motion import approach
from sprites.rice.camera import Camera
from sprites.rice.plot import Land, Plot, Spot
from sprites.rice.tiles import Tiles


def _frame(surface: Surface, kit: Tiles, origin: Spot, land: Land, colour: theme.Colour) -> None:
    left, top, width, height = (each * kit.cell for each in land[:4])
    rect, rim = pygame.Rect(origin[0] + left, origin[1] + top, width, height), max(3, kit.cell // 10)
    for tone, reach in ((theme.INK, rim + max(2, rim // 2)), (colour, rim)):
        pygame.draw.rect(surface, tone, rect.inflate(2 * reach, 2 * reach), reach + 1, 2 * reach)


def _size(kit: Tiles, land: Land) -> tuple[int, int]:
    """With room for the frame, and for figures that stand over the edge."""
    margin = max(5, kit.cell // 4)
    return land.width * kit.cell + 2 * margin, land.height * kit.cell + 2 * margin


def loose(kit: Tiles, land: Land, colour: theme.Colour) -> Surface:
    """A card by itself, as it would lie, in a frame."""
    sheet = Surface(_size(kit, land), pygame.SRCALPHA)
    margin = (sheet.width - land.width * kit.cell) // 2
    inset = margin - land.left * kit.cell, margin - land.top * kit.cell
    _frame(sheet, kit, inset, land, colour)
    Plot([land], raised=False).draw(sheet, kit, inset)
    return sheet


class Ghost:
    def __init__(self, land: Land, start: Point) -> None:
        self._at, self._spin, self._shake = Vector2(start), 0.0, 0.0
        self._colour: theme.Colour = ""
        self.move(land, 0, ())

    @property
    def busy(self) -> bool:
        return bool(self._spin or self._shake or self._at != self._goal)

    @property
    def rect(self) -> FRect:
        """Where it is now, in cells."""
        return self.land.rect.move_to(center=self._at)

    def move(
        self, land: Land, turns: int, promised: Sequence[Spot], refused: bool = False, adrift: bool = False
    ) -> None:
        """One that is `adrift` follows a pointer, and not the grid."""
        self.land, self._plot, self._goal = land, Plot([land], raised=False), Vector2(land.rect.center)
        self.refused, self.adrift, self._plot.promised = refused, adrift, promised
        self._loose: Surface | None = None  # Its picture while it is not joined to the landscape.
        self._spin -= 90 * turns

    def follow(self, at: Point) -> None:
        self._goal = Vector2(at)

    def shake(self) -> None:
        self._shake = 1

    def bump(self, way: Point) -> None:
        """It starts to go that way, and comes back."""
        self._at = self._goal + Vector2(way) * 0.35

    def update(self, dt: float) -> None:
        self._at = Vector2(
            [approach(now, goal, dt, 24) for now, goal in zip(self._at, self._goal, strict=True)]
        )
        self._spin = approach(self._spin, 0, dt, 26) if abs(self._spin) > 2 else 0
        self._shake = max(0.0, self._shake - 3 * dt)

    def draw(self, canvas: Canvas, camera: Camera, beneath: Plot, clock: float | None) -> None:
        """Draw it together with the landscape beneath, so that their paths and fields join up."""
        kit, origin = camera.lens(canvas)
        wobble = Vector2(0.12 * self._shake * math.sin(self._shake * 22), 0)
        gap = (self._at + wobble - self.land.rect.center) * kit.cell
        own = origin[0] + round(gap.x), origin[1] + round(gap.y)
        joined = not (self.refused or self._spin) and gap.length() < kit.cell / 8
        plain = "#00a2ff" if canvas.look.high_contrast else theme.WHITE
        colour = "#ff5a52" if self.refused and (self._shake or not self.adrift) else plain
        beneath.draw_ground(canvas.surface, kit, origin)
        if joined:
            _frame(canvas.surface, kit, own, self.land, colour)
            self._plot.draw_ground(canvas.surface, kit, own)
            self._plot.draw_water(canvas.surface, kit, origin)
        beneath.draw_rest(canvas.surface, kit, origin, clock)
        if joined:
            self._plot.draw_relief(canvas.surface, kit, own)
            return
        sheet = self._picture(kit, colour)
        sheet = pygame.transform.rotate(sheet, -self._spin) if self._spin else sheet
        middle = (Vector2(own) + Vector2(self.land.rect.center) * kit.cell) / canvas.scale
        canvas.blit(sheet, middle, alpha=0.75 if self.refused else 1)

    def _picture(self, kit: Tiles, colour: theme.Colour) -> Surface:
        size = _size(kit, self.land)
        if self._loose is None or (self._loose.size != size and not kit.rough) or colour != self._colour:
            self._loose, self._colour = loose(kit, self.land, colour), colour
        return self._loose if self._loose.size == size else pygame.transform.scale(self._loose, size)
