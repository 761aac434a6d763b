"""Drawing in points, which come out sharp at any size of screen.

A screen is always at least 640×480 points. Whatever is costly is made once and cached, so a scene
simply draws everything on each frame. `baked` turns many calls into one blit.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from sprites import icons, shapes, svg, text
from sprites.cache import Cache, OutOfTime
from sprites.proof import Lettering, Proof
from sprites.text import Align
from sprites.theme import CREAM, Colour, Look, Style

VAlign = Literal["top", "middle", "bottom"]
_CACHED_SCREENS, _ROOMY = 3.7, 7
_STEP, _MOST_STEPS = 0.001, 60  # Of a rehearsal. Pictures that oust each other would never all be ready.
_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


def scale_for(width: int, height: int) -> float:
    """Pixels to a point. A large screen gets more room as well as larger things."""
    tight = min(width / 640, height / 480)
    return tight if tight <= 1 else max(1.0, min(width / 640, height / 600))


class Canvas:
    def __init__(self, surface: Surface, scale: float, look: Look, cache: Cache, proof: Proof | None) -> None:
        self.surface = surface
        self.scale = scale
        self.look = look
        self.cache = cache
        self.proof = proof
        self.is_sheet = False
        self.width = surface.width / scale
        self.height = surface.height / scale

    @classmethod
    def of_screen(cls, surface: Surface, look: Look, proof: Proof | None = None) -> "Canvas":
        budget = max(13 << 20, round(_CACHED_SCREENS * 4 * surface.width * surface.height))
        return cls(surface, scale_for(*surface.get_size()), look, Cache(budget), proof)

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    @property
    def wide(self) -> bool:
        """Whether there is room for a column at the side."""
        return self.width >= 800

    @property
    def roomy(self) -> bool:
        """Whether the cache holds many screens, as it does if they are small."""
        return self.cache.budget > _ROOMY * 4 * self.width * self.height * self.scale**2

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def pixels(self, pair: Point) -> tuple[int, int]:
        return round(pair[0] * self.scale), round(pair[1] * self.scale)

    def onto(self, surface: Surface) -> "Canvas":
        """A canvas like this one that draws on another surface."""
        return Canvas(surface, self.scale, self.look, self.cache, self.proof)

    def unshared(self) -> "Canvas":
        """This canvas with a cache of its own, for the large parts of a picture that is being baked."""
        return Canvas(self.surface, self.scale, self.look, Cache(0), self.proof)

    def unseen(self) -> "Canvas":
        """This canvas with next to no surface, so that drawing only fills the cache."""
        unseen = self.onto(Surface((1, self.surface.height)))
        unseen.width = self.width
        return unseen

    def rehearse(self, draw: Callable[["Canvas"], object]) -> Iterator[None]:
        """Make the pictures that `draw` needs, in short steps, and show nothing."""
        unseen = self.unseen()
        for _ in range(_MOST_STEPS):
            drawn = False
            with suppress(OutOfTime), self.cache.within(_STEP):
                draw(unseen)
                drawn = True
            yield
            if drawn:
                return

    def sheet(self, size: Point, opaque: bool = False) -> "Canvas":
        """A new blank canvas. An opaque one is much quicker to blit."""
        pixels = max(1, self.px(size[0])), max(1, self.px(size[1]))
        sheet = self.onto(Surface(pixels, 0, 32) if opaque else Surface(pixels, pygame.SRCALPHA))
        sheet.is_sheet = True
        return sheet

    def baked(
        self, key: Hashable, size: Point, paint: Callable[["Canvas"], object], opaque: bool = False
    ) -> Surface:
        """What `paint` draws, painted once. The key must hold all that the picture depends on."""

        def make() -> Surface:
            sheet = self.sheet(size, opaque)
            paint(sheet)
            return sheet.surface

        return self.cache.get((key, size[0], size[1]), make, size[0] * size[1] * self.scale**2)

    def svg(self, markup: str, size: Point) -> Surface:
        pixels = self.pixels(size)
        return self.cache.get((markup, pixels), lambda: svg.render(markup, pixels))

    def paste(self, image: Surface, topleft: Point = (0, 0)) -> None:
        self._put(image, self.pixels(topleft))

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
        """Draw a picture about its centre. `angle` is in degrees, clockwise.

        Zoom, angle and stretch resample it on every call, so bake what stays still.
        """
        if alpha <= 0 or zoom <= 0:
            return
        if stretch != (1, 1) or (zoom != 1 and not angle):
            size = (abs(image.width * stretch[0] * zoom), abs(image.height * stretch[1] * zoom))
            image, zoom = pygame.transform.smoothscale(image, size), 1
        if angle:
            image = pygame.transform.rotozoom(image, -angle, zoom)
        at = round(centre[0] * self.scale - image.width / 2), round(centre[1] * self.scale - image.height / 2)
        if alpha < 1:
            image.set_alpha(round(255 * alpha))
        self._put(image, at)
        if alpha < 1:
            image.set_alpha(255)

    def _put(self, image: Surface, at: tuple[int, int]) -> None:
        self.surface.blit(image, at)
        if self.proof:
            self.proof.carry(image, self.surface, at)

    def fill(self, colour: Colour, rect: FRect | None = None) -> None:
        """Paint a sharp-cornered area, which may be translucent."""
        area = self._area(rect or self.rect)
        colour = self.look.colour(colour)
        if len(colour) == len("#rrggbb"):
            self.surface.fill(colour, area.clip(self.surface.get_rect()))
        else:
            self.surface.blit(shapes.rounded(area.size, 0, colour), area)

    def box(self, rect: FRect, colour: Colour, radius: float = 8, fade_to: Colour | None = None) -> None:
        area = self._area(rect)
        shape = area.size, self.px(radius), self.look.colour(colour), fade_to and self.look.colour(fade_to)
        self._put(self._shape(shape, lambda: shapes.rounded(*shape)), area.topleft)

    def ring(self, rect: FRect, colour: Colour, radius: float = 8, width: float = 2) -> None:
        area = self._area(rect)
        shape = area.size, self.px(radius), max(1, self.px(width)), self.look.colour(colour)
        self._put(self._shape(shape, lambda: shapes.ring(*shape)), area.topleft)

    def _shape(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """A sheet is painted once, so its shapes would only push better pictures out of the cache."""
        return make() if self.is_sheet else self.cache.get(key, make)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        shape = (self.px(2 * radius),) * 2, self.px(radius), self.look.colour(colour)
        self.blit(self.cache.get(shape, lambda: shapes.rounded(*shape)), centre)

    def icon(self, name: str, centre: Point, size: float = 18, colour: Colour = CREAM) -> None:
        self.blit(self.svg(icons.markup(name, self.look.colour(colour)), (size, size)), centre)

    def _area(self, rect: FRect) -> pygame.Rect:
        return pygame.Rect(self.pixels(rect.topleft), self.pixels(rect.size))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self._area(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def layer(self) -> None:
        """Say that what follows floats over what is drawn, so its text may cover other text."""
        if self.proof:
            self.proof.layer += 1

    def _sizes(self, words: str, style: Style) -> tuple[int, int]:
        """The wanted size and the smallest, in pixels."""
        smallest = text.smallest(words, self.scale)
        return max(smallest, text.floor(words) - 3, self.px(self.look.size(style.size))), smallest

    def measure(self, words: str, style: Style, width: float = 10_000) -> tuple[float, float]:
        """The room that text takes at its full size, wrapped to a width."""
        block = text.set_block(words, style, self._sizes(words, style)[0], self.px(width))
        return (block.width + 1) / self.scale, block.height / self.scale

    def shortened(self, words: str, style: Style, width: float) -> str:
        """On one line of this width, cut short if its smallest size is too wide. For a modder's words."""
        words = " ".join(words[:200].split())
        smallest, room = self._sizes(words, style)[1], (self.px(width) - 1, 10_000)
        return text.fit(words, style._replace(wrap=False), smallest, smallest, room).lines[0]

    def lettering(
        self, words: str, style: Style, box: Point = (10_000, 10_000), align: Align = "center"
    ) -> Surface:
        """Text as a picture to `blit`, fitted to a box."""
        room = self.pixels(box)

        def make() -> Surface:
            block = text.fit(words, style, *self._sizes(words, style), room)
            outline = style.outline and self.look.colour(style.outline)
            tinted = style._replace(colour=self.look.colour(style.colour), outline=outline)
            image = text.render(block, tinted, align)
            if self.proof and words.strip():
                ink = image.get_bounding_rect(128)
                self.proof.on(image).append(Lettering(words, ink, block.pixels, block.clipped))
            return image

        return self.cache.get((words, style, room, align), make)

    def text(
        self, words: str, rect: FRect, style: Style, align: Align = "left", valign: VAlign = "middle"
    ) -> FRect:
        """Draw text inside a box, and return the part of the box that it takes."""
        image = self.lettering(words, style, rect.size, align)
        block = text.fit(words, style, *self._sizes(words, style), self.pixels(rect.size))
        width, height = block.width / self.scale, block.height / self.scale
        x = rect.x + (rect.width - width) * _SHARE[align]
        y = rect.y + (rect.height - height) * _SHARE[valign]
        self.blit(image, (x + width / 2, y + height / 2))
        return FRect(x, y, width, height)
