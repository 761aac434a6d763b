"""A canvas that leaves its words out of the picture, and notes where they belong."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from sprites import text
from sprites.cache import Cache
from sprites.canvas import Canvas
from sprites.text import Align
from sprites.theme import Look, Style


class Label(NamedTuple):
    """Its places, and the size of its style, are in pixels."""

    words: str
    style: Style
    align: Align
    taken: FRect
    room: FRect  # What other words could take in its place.

    def moved(self, by: Point) -> "Label":
        return self._replace(taken=self.taken.move(by), room=self.room.move(by))


_labels: WeakKeyDictionary[Surface, list[Label]] = WeakKeyDictionary()


def labels_on(picture: Surface) -> list[Label]:
    return _labels.setdefault(picture, [])


class Stencil(Canvas):
    @classmethod
    def blank(cls, pixels: Point, scale: float) -> "Stencil":
        return cls(Surface(pixels, pygame.SRCALPHA), scale, Look(), Cache(64 << 20), None)

    def onto(self, surface: Surface) -> "Stencil":
        return Stencil(surface, self.scale, self.look, self.cache, None)

    def unshared(self) -> "Stencil":
        return self

    def lettering(
        self, words: str, style: Style, box: Point = (10_000, 10_000), align: Align = "center"
    ) -> Surface:
        block = text.fit(words, style, *self._sizes(words, style), self.pixels(box))
        blank = Surface(super().lettering(words, style, box, align).size, pygame.SRCALPHA)
        taken, room = FRect(0, 0, block.width, block.height), FRect((0, 0), self.pixels(box))
        taken.center = room.center = blank.get_frect().center
        labels_on(blank).append(Label(words, style.sized(block.pixels), align, taken, room))
        return blank

    def blit(
        self,
        image: Surface,
        centre: Point,
        *,
        zoom: float = 1,
        angle: float = 0,
        stretch: tuple[float, float] = (1, 1),
        alpha: float = 1,
    ) -> None:
        """Words stay level and keep their size, however their picture is turned or stretched."""
        super().blit(image.copy(), centre, zoom=zoom, angle=angle, stretch=stretch, alpha=alpha)
        self._carry(image, image.get_frect(center=self.pixels(centre)).topleft)

    def paste(self, image: Surface, topleft: Point = (0, 0)) -> None:
        super().paste(image, topleft)
        self._carry(image, self.pixels(topleft))

    def _carry(self, image: Surface, at: Point) -> None:
        labels_on(self.surface).extend(label.moved(at) for label in labels_on(image))
