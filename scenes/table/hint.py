"""Advice on the table: a hint with its sentence of why, and the labelled moves of a review."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.moves import Move
from sprites import panels, theme
from sprites.canvas import Canvas

_LABEL = theme.Style(14, theme.INK, display=True, wrap=False)


class Mark(NamedTuple):
    move: Move
    label: str = ""
    colour: theme.Colour = theme.GOLD
    under: bool = False  # Where its label would rather go.


def _around(hole: FRect, area: FRect) -> list[FRect]:
    return [
        FRect(area.x, area.y, area.width, max(0, hole.top - area.y)),
        FRect(area.x, hole.bottom, area.width, max(0, area.bottom - hole.bottom)),
        FRect(area.x, hole.y, max(0, hole.left - area.x), hole.height),
        FRect(hole.right, hole.y, max(0, area.right - hole.right), hole.height),
    ]


def draw_marks(canvas: Canvas, marks: Sequence[tuple[Mark, FRect | None]], area: FRect) -> None:
    """A ring round each place, with a label on the side where it hides least of the others."""
    placed = [(mark, place.inflate(5, 5)) for mark, place in marks if place]
    if placed[1:] and placed[0][1] == placed[1][1]:
        placed[0][1].inflate_ip(11, 11)
    for mark, ring in placed:
        # The last lies on top, as its card does.
        for part in [area] if ring is placed[-1][1] else _around(placed[-1][1], area):
            with canvas.clipped(part):
                canvas.ring(ring.inflate(3, 3), theme.INK, 11, 6)
                canvas.ring(ring, mark.colour, 10, 3)
    tags: list[FRect] = []
    for mark, ring in placed:
        size = FRect(0, 0, canvas.measure(mark.label, _LABEL)[0] + 18, 22)
        sides = [size.move_to(center=(ring.centerx, y)).clamp(area) for y in (ring.top - 6, ring.bottom + 6)]
        sides = sides[::-1] if mark.under else sides
        others = [other for _mark, other in placed if abs(other.centery - ring.centery) > 9]
        tag = min(sides, key=lambda side: (side.collidelist(tags) >= 0, side.collidelist(others) >= 0))
        tags.append(tag)
        canvas.layer()
        canvas.box(tag.inflate(3, 3), theme.INK, 13)
        canvas.box(tag, mark.colour, 11.5)
        canvas.text(mark.label, tag, _LABEL, "center")


class Hint:
    def __init__(self, move: Move, why: str) -> None:
        self.move, self.why = move, why

    def place(self, canvas: Canvas, area: FRect) -> FRect:
        return panels.bubble_place(canvas, self.why, area, "bulb", closable=True)

    def draw(self, canvas: Canvas, area: FRect, mark: FRect | None, held: bool, clock: float) -> None:
        """A move that is `held` stands out already, and a ring would cross its signs."""
        if mark:
            ring = mark.inflate(8, 8)
            if not held:
                canvas.ring(ring.inflate(3, 3), theme.INK, 13, 6.5)
                canvas.ring(ring, theme.GOLD, 12, 3.5)
            badge = FRect(0, 0, 28, 28)
            # A low button has its label where a card has only its corner.
            top = min(ring.top + 2, ring.centery - 29)
            badge.center = ring.left + 4, top + 2 * math.sin(clock * 5)
            badge.clamp_ip(canvas.rect)
            canvas.disc(badge.center, 14, theme.INK)
            canvas.disc(badge.center, 12, theme.GOLD)
            canvas.icon("bulb", badge.center, 17, theme.INK)
        panels.bubble(canvas, self.why, area, theme.GOLD, "bulb", closable=True)
