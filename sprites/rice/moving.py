"""A card of rice on the move."""

import pygame
from pygame import Surface

from sprites import theme
from sprites.canvas import Canvas
from sprites.moving import MovingCard, Pose
from sprites.rice import cards
from sprites.rice.cards import ASPECT, Scoring
from sprites.rice.plot import Land

Side = Land | Scoring | None  # None is the back.


def _picture(canvas: Canvas, side: Side, width: float) -> Surface:
    if isinstance(side, Scoring):
        return cards.scoring(canvas, side, width)
    return cards.back(canvas, width) if side is None else cards.face(canvas, side, width)


class RiceCard(MovingCard[Side]):
    def __init__(self, card: str | None, side: Side, pose: Pose) -> None:
        super().__init__(side, pose)
        self.card = card  # None while it is hidden.
        # The width at which each side was last drawn sharp. On the move, that picture is stretched.
        self._width = self._old_width = pose.width

    def flip(self, side: Side) -> None:
        self._old_width = self._width if side != self.side else self._old_width
        super().flip(side)

    def update(self, dt: float) -> None:
        if self.pose is self.goal and not self.busy:
            return
        super().update(dt)
        # A scoring side is costly to set, and is only ever small on its way out of sight.
        leaving = isinstance(self.side, Scoring) and self.goal.width < self._width / 2
        if not (self.busy or leaving) or self.goal.width > 1.4 * self._width:
            self._width = self.goal.width

    def paint(self, canvas: Canvas) -> None:
        x, y, width, angle = self.pose
        side = self.showing
        sharp = self._width if side is self.side else self._old_width
        image = _picture(canvas, side, sharp)
        if self.glowing and not self.flipping and abs(width - self.goal.width) < 6:
            rim = self.goal.at((x, y - 1)).rect(ASPECT).inflate(7, 5)
            canvas.box(rim.inflate(4, 4), theme.INK, min(19, width / 9 + 6))
            canvas.box(rim, theme.GOLD, min(17, width / 9 + 4))
        if self.flipping or width != sharp or angle not in (self.goal.angle, self.start.angle):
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
        size = image.width * zoom * self.stretch[0], image.height * zoom * self.stretch[1]
        scale = pygame.transform.smoothscale if filtered else pygame.transform.scale
        image = scale(image, (max(1, size[0]), max(1, size[1])))
        return pygame.transform.rotate(image, -self.pose.angle) if abs(self.pose.angle) > 0.5 else image
