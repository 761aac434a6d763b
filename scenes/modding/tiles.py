"""The rows that present a mod: its banner, and a tile with a picture for each thing in it."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from scenes.games import FRONTS
from sprites import posters, theme
from sprites.cache import Cache, OutOfTime
from sprites.canvas import Canvas
from sprites.theme import Colour, mix
from sprites.widgets import Widget

_PILL = theme.Style(13, wrap=False)
_SHOWCASE_WIDTH = 420
_DRAFT = 0.6  # Of its size in the Workshop, which is still about twice that of a tile's picture.
_SIGNS = {
    "rule": ("book", theme.SKY),
    "twist": ("spark", "#c49bff"),
    "counter": ("diamond", theme.AMBER),
    "challenge": ("trophy", theme.GOLD),
    "setting": ("sliders", theme.GOLD),
    "define": ("bulb", theme.SKY),
}


class Pill(NamedTuple):
    words: str
    colour: Colour = theme.RAISED
    icon: str = ""


class Pills(Widget):
    """Short facts side by side, on as many lines as they need."""

    def __init__(self, pills: Sequence[Pill]) -> None:
        super().__init__()
        self.pills = pills

    def _places(self, canvas: Canvas, width: float) -> list[FRect]:
        places, x, y, tall = [], 0.0, 0.0, canvas.look.size(24)
        for pill in self.pills:
            wide = min(width, canvas.measure(pill.words, _PILL)[0] + 20 + 17 * bool(pill.icon))
            if x + wide > width:
                x, y = 0, y + tall + 5
            places.append(FRect(x, y, wide, tall))
            x += wide + 5
        return places

    def height(self, canvas: Canvas, width: float) -> float:
        return self._places(canvas, width)[-1].bottom + 2

    def draw(self, canvas: Canvas, focused: bool) -> None:
        for pill, place in zip(self.pills, self._places(canvas, self.rect.width), strict=True):
            place = place.move(self.rect.topleft)
            ink = theme.CREAM if pill.colour == theme.RAISED else theme.INK
            canvas.box(place, pill.colour, 12)
            if pill.icon:
                canvas.icon(pill.icon, (place.x + 15, place.centery), 13, ink)
            room = FRect(place.x + 17 * bool(pill.icon) + 8, place.y, 0, place.height)
            room.width = place.right - room.x - 6
            canvas.text(canvas.shortened(pill.words, _PILL, room.width), room, _PILL.coloured(ink), "center")


class Banner(Widget):
    """A title and a line under it, with the poster of its game beside them."""

    def __init__(self, title: str, note: str, game: str | None) -> None:
        super().__init__()
        self.title, self.note, self.game = title, note, game

    def _parts(self, canvas: Canvas, width: float) -> tuple[FRect, FRect, FRect, theme.Style]:
        roomy = width > 450
        poster = FRect((0, 0), ((190, 100) if roomy else (104, 62)) if self.game else (0, 0))
        style = theme.HEADING._replace(size=30 if roomy else 21, wrap=True)
        left = poster.right + 12 * bool(self.game)
        title, note = (
            FRect(left, 0, width - left, canvas.measure(words, each, width - left)[1] + 1)
            for words, each in ((self.title, style), (self.note, theme.SMALL))
        )
        title.y = max(0, (poster.height - title.height - note.height) / 2)
        note.y = title.bottom
        return poster, title, note, style

    def height(self, canvas: Canvas, width: float) -> float:
        poster, _, note, _ = self._parts(canvas, width)
        return max(poster.bottom, note.bottom) + 2

    def draw(self, canvas: Canvas, focused: bool) -> None:
        poster, title, note, style = self._parts(canvas, self.rect.width)
        if self.game:
            posters.poster(canvas, FRONTS[self.game].poster, poster.move(self.rect.topleft))
        canvas.text(self.title, title.move(self.rect.topleft), style)
        canvas.text(self.note, note.move(self.rect.topleft), theme.SMALL)


def sign_of(canvas: Canvas, kind: str, place: FRect) -> None:
    """What stands for a thing that has no picture."""
    icon, colour = _SIGNS.get(kind, ("puzzle", theme.LEAF))
    canvas.box(place, mix(colour, theme.NIGHT, 0.62), 8, mix(colour, theme.NIGHT, 0.8))
    canvas.icon(icon, place.center, place.height * 0.55, colour)


class Tile(Widget):
    """One thing that a mod adds, changes or removes. Its picture is costly, so it waits for `paint`."""

    def __init__(
        self,
        kind: str,
        badge: tuple[str, Colour],
        words: str,
        more: str = "",
        showcase: Callable[[], Sequence[Widget]] | None = None,
    ) -> None:
        super().__init__()
        self.kind, self.badge, self.words, self.more = kind, badge, words, more
        self.showcase = showcase
        self._picture: Surface | None = None
        self._parts_so_far = Cache(sys.maxsize)

    def _parts(self, canvas: Canvas, width: float) -> tuple[FRect, FRect, FRect]:
        frame = FRect((7, 7), (132, 60) if width > 450 else (76, 42))
        room = width - frame.right - 18
        words, more = (
            FRect(frame.right + 10, 0, room, canvas.measure(text, style, room)[1] + 1 if text else 0)
            for text, style in ((self.words, theme.BODY), (self.more, theme.SMALL))
        )
        words.y = max(5, frame.centery - (words.height + more.height) / 2)
        more.y = words.bottom
        return frame, words, more

    def height(self, canvas: Canvas, width: float) -> float:
        frame, _, more = self._parts(canvas, width)
        return max(frame.bottom, more.bottom) + 7

    def paint(self, canvas: Canvas, seconds: float) -> None:
        """Shrink what the Workshop shows of it. If that takes longer, the next call goes on with it."""
        with suppress(OutOfTime), self._parts_so_far.within(seconds):
            for widget in self.showcase()[:1] if self.showcase else ():
                self._shrink(canvas, widget)
            self.showcase = None
            self._parts_so_far.clear()

    def _shrink(self, canvas: Canvas, widget: Widget) -> None:
        widget.rect = FRect(0, 0, _SHOWCASE_WIDTH, widget.height(canvas, _SHOWCASE_WIDTH))
        scale = canvas.scale * _DRAFT
        surface = Surface(Vector2(widget.rect.size) * scale, pygame.SRCALPHA)
        widget.draw(Canvas(surface, scale, canvas.look, self._parts_so_far, None), False)
        if ink := surface.get_bounding_rect():
            room = pygame.Rect((0, 0), canvas.pixels(self._parts(canvas, self.rect.width)[0].size))
            self._picture = pygame.transform.smoothscale(surface.subsurface(ink), ink.fit(room).size)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        frame, words, more = (part.move(self.rect.topleft) for part in self._parts(canvas, self.rect.width))
        canvas.box(self.rect, "#ffffff10", 10)
        if self._picture:
            canvas.blit(self._picture, frame.center)
        elif not self.showcase:
            sign_of(canvas, self.kind, frame)
        icon, colour = self.badge
        corner = frame.left + 4, frame.top + 4
        canvas.disc(corner, 10, theme.INK)
        canvas.disc(corner, 8.5, colour)
        canvas.icon(icon, corner, 11, theme.INK)
        canvas.text(self.words, words, theme.BODY, valign="top")
        if self.more:
            canvas.text(self.more, more, theme.SMALL, valign="top")
