"""Short messages that float over any scene."""

from collections import deque
from typing import NamedTuple

from pygame import FRect

from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.motion import back

_OVER_A_TITLE = 200  # Wide enough to hide one, and not just its middle.


class _Toast(NamedTuple):
    words: str
    warning: bool

    @property
    def seconds(self) -> float:
        return 2.2 + len(self.words) / 25


class Toasts:
    def __init__(self) -> None:
        self._queue: deque[_Toast] = deque()
        self._age = 0.0

    def tell(self, words: str, warning: bool = False) -> None:
        if self._queue and not self._queue[0].warning:
            self._queue.popleft()
            self._age = 0
        if (words, warning) not in self._queue:
            self._queue.append(_Toast(words, warning))

    def update(self, dt: float) -> bool:
        """Returns whether the picture changes."""
        if not self._queue:
            return False
        self._age += dt
        if self._age > self._queue[0].seconds:
            self._queue.popleft()
            self._age = 0
        return self._age < 0.4

    def draw(self, canvas: Canvas, calm: bool) -> None:
        if self._queue:
            words, warning = self._queue[0]
            arrived = 1 if calm else back(min(1, self._age / 0.25))
            area = FRect(0, 2 + 10 * arrived, min(canvas.width - 30, 620), 150)
            area.centerx = canvas.width / 2
            colour = theme.GOLD if warning else theme.CREAM
            panels.bubble(canvas, words, area, colour, "warning" * warning, _OVER_A_TITLE)
