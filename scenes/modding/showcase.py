"""A row of the Workshop that a game paints, to show one of a mod's things as the table will."""

from collections.abc import Callable

from pygame import FRect

from sprites.canvas import Canvas
from sprites.widgets import Widget


class Showcase(Widget):
    def __init__(self, paint: Callable[[Canvas, FRect], object], tall: float = 0) -> None:
        super().__init__()
        self._paint, self._tall = paint, tall

    def height(self, canvas: Canvas, width: float) -> float:
        return self._tall or min(170, width / 3)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        self._paint(canvas, self.rect)
