"""A card that slides, grows, tilts and flips."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from sprites import theme
from sprites.canvas import Canvas
from sprites.motion import Ease, ease_out, hump
from sprites.rice import cards
from sprites.rice.cards import ASPECT, Scoring
from sprites.rice.plot import Land
from sprites.still import Still

Side = Land | Scoring | None  # None is the back.
_FLIP = 0.26


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def rect(self) -> FRect:
        height = self.width * ASPECT
        return FRect(self.x - self.width / 2, self.y - height / 2, self.width, height)

    def at(self, point: Point) -> "Pose":
        return self._replace(x=point[0], y=point[1])


def _picture(canvas: Canvas, side: Side, width: float) -> Surface:
    if isinstance(side, Scoring):
        return cards.scoring(canvas, side, width)
    return cards.back(canvas, width) if side is None else cards.face(canvas, side, width)


class MovingCard:
    def __init__(self, card: str | None, side: Side, pose: Pose) -> None:
        self.card = card  # None while it is hidden.
        self.pose = self.goal = self._start = pose
        self.glowing = self.dimmed = False
        self.side = self._old_side = side
        self._flipping = 0.0
        self._elapsed = self._seconds = self._arc = 0.0
        self._ease: Ease = ease_out
        # The width at which each side was last drawn sharp. On the move, that picture is stretched.
        self._width = self._old_width = pose.width
        self._resting = Still()

    @property
    def busy(self) -> bool:
        return self._flipping > 0 or self._elapsed < self._seconds

    def go(self, goal: Pose, seconds: float, delay: float = 0, ease: Ease = ease_out, arc: float = 0) -> None:
        if goal != self.goal:
            self._start, self.goal = self.pose, goal
            self._elapsed, self._seconds, self._ease, self._arc = -delay, seconds, ease, arc
            if goal.width > 1.4 * self._width:
                self._width = round(goal.width)

    def flip(self, side: Side) -> None:
        """Call this before `go`, so that the old side keeps its size."""
        if self._flipping == _FLIP:  # It has not yet begun the last flip, which this one replaces.
            self.side, self._flipping = self._old_side, 0
        if side != self.side:
            self._old_side, self._old_width = self.side, self._width
            self.side, self._flipping = side, _FLIP

    def update(self, dt: float) -> None:
        if self.pose is self.goal and not self.busy:
            return
        self._flipping = max(0.0, self._flipping - dt)
        self._elapsed += dt
        if self._elapsed >= self._seconds:
            self.pose, self._elapsed = self.goal, self._seconds
            # A scoring side is costly to set, and is only ever small on its way out of sight.
            if not self._flipping and not (
                isinstance(self.side, Scoring) and self.goal.width < self._width / 2
            ):
                self._width = self.goal.width
        elif self._elapsed > 0:
            share = self._ease(self._elapsed / self._seconds)
            x, y, width, angle = (a + (b - a) * share for a, b in zip(self._start, self.goal, strict=True))
            self.pose = Pose(x, y - self._arc * hump(share), width, angle)

    def draw(self, canvas: Canvas) -> None:
        if self.busy:
            self._paint(canvas)
        else:
            self._resting.draw(
                canvas, self._paint, self.pose, self.side, self._width, self.glowing, self.dimmed
            )

    def _paint(self, canvas: Canvas, *_shown: object) -> None:
        x, y, width, angle = self.pose
        early = self._flipping > _FLIP / 2
        side, sharp = (self._old_side, self._old_width) if early else (self.side, self._width)
        image = _picture(canvas, side, sharp)
        if self.glowing and not self._flipping and abs(width - self.goal.width) < 6:
            rim = self.goal.at((x, y - 1)).rect.inflate(7, 5)
            canvas.box(rim.inflate(4, 4), theme.INK, min(19, width / 9 + 6))
            canvas.box(rim, theme.GOLD, min(17, width / 9 + 4))
        if self._flipping or width != sharp or angle not in (self.goal.angle, self._start.angle):
            image = self._stretched(image, width / sharp, isinstance(side, Scoring) and canvas.scale > 1)
        elif angle or self.dimmed:
            flat = image
            image = canvas.cache.get(
                ("rice tilt", side, sharp, angle, self.dimmed), lambda: self._tilted(flat)
            )
        canvas.blit(image, (x, y))

    def _tilted(self, image: Surface) -> Surface:
        tilted = pygame.transform.rotozoom(image, -self.pose.angle, 1)
        if self.dimmed:
            tilted.fill((135, 135, 155, 255), special_flags=pygame.BLEND_RGBA_MULT)
        return tilted

    def _stretched(self, image: Surface, zoom: float, filtered: bool) -> Surface:
        """Filtering takes many times longer, so it is kept for lettering, which shimmers without it."""
        turned = math.pi * self._flipping / _FLIP
        size = image.width * zoom * abs(math.cos(turned)), image.height * zoom * (1 + 0.08 * math.sin(turned))
        scale = pygame.transform.smoothscale if filtered else pygame.transform.scale
        image = scale(image, (max(1, size[0]), max(1, size[1])))
        return pygame.transform.rotate(image, -self.pose.angle) if abs(self.pose.angle) > 0.5 else image
