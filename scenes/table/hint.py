"""A hint on the table: a mark on the move, and a sentence of why."""

import math

from pygame import FRect

from game.moves import Move
from sprites import panels, theme
from sprites.canvas import Canvas


class Hint:
    def __init__(self, move: Move, why: str) -> None:
        self.move, self.why = move, why

    def place(self, canvas: Canvas, area: FRect) -> FRect:
        return panels.bubble_place(canvas, self.why, area, "bulb", closable=True)

    def draw(self, canvas: Canvas, area: FRect, mark: FRect | None, clock: float) -> None:
        if mark:
            ring = mark.inflate(8, 8)
            canvas.ring(ring.inflate(3, 3), theme.INK, 13, 6.5)
            canvas.ring(ring, theme.GOLD, 12, 3.5)
            badge = FRect(0, 0, 28, 28)
            badge.center = ring.left + 4, ring.top + 2 + 2 * math.sin(clock * 5)
            badge.clamp_ip(canvas.rect)
            canvas.disc(badge.center, 14, theme.INK)
            canvas.disc(badge.center, 12, theme.GOLD)
            canvas.icon("bulb", badge.center, 17, theme.INK)
        panels.bubble(canvas, self.why, area, theme.GOLD, "bulb", closable=True)
