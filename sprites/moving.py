"""A card that slides, grows, tilts and flips. Each game says how its sides are painted."""

import math
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect
from pygame.typing import Point

from sprites.canvas import Canvas
from sprites.motion import Ease, ease_out, hump
from sprites.still import Still

Side = TypeVar("Side")
_FLIP = 0.26


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    def rect(self, aspect: float) -> FRect:
        height = self.width * aspect
        return FRect(self.x - self.width / 2, self.y - height / 2, self.width, height)

    def at(self, point: Point) -> "Pose":
        return self._replace(x=point[0], y=point[1])


class MovingCard(Generic[Side]):
    def __init__(self, side: Side, pose: Pose) -> None:
        self.pose = self.goal = self.start = pose
        self.side = self._old_side = side
        self.glowing = self.dimmed = False
        self.flipping = 0.0  # Seconds left.
        self._elapsed = self._seconds = self._arc = 0.0
        self._ease: Ease = ease_out
        self._resting = Still()

    @property
    def busy(self) -> bool:
        return self.flipping > 0 or self._elapsed < self._seconds

    @property
    def showing(self) -> Side:
        """The old side shows until the card is edge on."""
        return self._old_side if self.flipping > _FLIP / 2 else self.side

    @property
    def stretch(self) -> tuple[float, float]:
        """What flipping does to its width and its height."""
        turned = math.pi * self.flipping / _FLIP
        return abs(math.cos(turned)), 1 + 0.08 * math.sin(turned)

    def go(
        self, goal: Pose, seconds: float = 0.3, delay: float = 0, ease: Ease = ease_out, arc: float = 0
    ) -> None:
        if goal != self.goal:
            self.start, self.goal = self.pose, goal
            self._elapsed, self._seconds, self._ease, self._arc = -delay, seconds, ease, arc

    def flip(self, side: Side) -> None:
        if self.flipping == _FLIP:  # It has not yet begun the last flip, which this one replaces.
            self.side, self.flipping = self._old_side, 0
        if side != self.side:
            self._old_side, self.side, self.flipping = self.side, side, _FLIP

    def update(self, dt: float) -> None:
        self.flipping = max(0.0, self.flipping - dt)
        self._elapsed += dt
        if self._elapsed >= self._seconds:
            self.pose, self._elapsed = self.goal, self._seconds
        elif self._elapsed > 0:
            share = self._ease(self._elapsed / self._seconds)
            x, y, width, angle = (a + (b - a) * share for a, b in zip(self.start, self.goal, strict=True))
            self.pose = Pose(x, y - self._arc * hump(share), width, angle)

    def draw(self, canvas: Canvas, *state: object) -> None:
        """`state` is whatever else its picture depends on."""
        if self.busy:
            self.paint(canvas)
        else:
            looks = self.pose, self.side, self.glowing, self.dimmed, state
            self._resting.draw(canvas, lambda canvas, _looks: self.paint(canvas), looks)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError
