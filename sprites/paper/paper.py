"""Pages to draw on. Places are in millimetres, and the size of a style is in a printer's points."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from contextlib import AbstractContextManager
from typing import NamedTuple

from pygame import FRect, Surface
from pygame.typing import Point

from sprites import svg, text
from sprites.canvas import Canvas, VAlign
from sprites.paper.stencil import Label, Stencil, labels_on
from sprites.text import Align
from sprites.theme import INK, Colour, Style

SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
DPI = 400
POINT = 25.4 / 72
SMALLEST = 6.0
_LEADING = 1.28
_BASELINE = 0.99
_EM = 128  # Lines are broken at this many pixels, where a font's hinting no longer shows in its widths.
_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Setting(NamedTuple):
    """Text broken into lines."""

    rows: list[tuple[float, str]]  # Each with its indent.
    style: Style

    @property
    def pitch(self) -> float:
        return self.style.size * POINT * _LEADING

    @property
    def height(self) -> float:
        return len(self.rows) * self.pitch

    @property
    def width(self) -> float:
        return max(indent + self.length(line) for indent, line in self.rows)

    def length(self, line: str) -> float:
        return text.line_width(line, _EM, self.style.display) * self.style.size * POINT / _EM


def set_text(words: str, style: Style, width: float) -> Setting:
    unit = style.size * POINT / _EM
    blocks = [text.set_block(part, style, _EM, math.ceil(width / unit)) for part in words.split("\n")]
    return Setting([(indent * unit, line) for block in blocks for indent, line in block.rows], style)


def fitted(words: str, style: Style, box: Point, least: float = SMALLEST) -> Setting | None:
    """The largest setting that a box holds, if any does. A word is broken only at the smallest size."""
    longest = max(words.split() if words.isascii() else (), key=len, default="")[:400]
    while True:
        setting = set_text(words, style, box[0])
        fits = setting.width <= box[0] + 0.05 and setting.height <= box[1] + setting.pitch * 0.15
        if fits and (style.size <= least or setting.length(longest) <= box[0]):
            return setting
        if style.size <= least:
            return None
        style = style.sized(max(least, style.size * 0.95))


def pixels(size: Point) -> tuple[int, int]:
    return math.ceil(size[0] * DPI / 25.4), math.ceil(size[1] * DPI / 25.4)


class Paper(ABC):
    """A file format fills in the abstract methods."""

    def __init__(self, size: Point) -> None:
        self.rect = FRect((0, 0), size)
        self.pages = 0
        self._labels: dict[Hashable, tuple[int, list[Label]]] = {}

    @abstractmethod
    def new_page(self, bookmark: str = "") -> None: ...

    @abstractmethod
    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        weight: float = 0.3,
    ) -> None: ...

    @abstractmethod
    def line(self, start: Point, end: Point, colour: Colour = INK, weight: float = 0.15) -> None: ...

    @abstractmethod
    def picture(self, key: Hashable, rect: FRect, make: Callable[[], Surface]) -> None:
        """Made and stored once for each key."""

    @abstractmethod
    def letters(self, run: text.Run, baseline: Point, width: float, style: Style) -> None: ...

    @abstractmethod
    def clipped(self, rect: FRect) -> AbstractContextManager[None]: ...

    @abstractmethod
    def turned(self, degrees: float, about: Point) -> AbstractContextManager[None]:
        """Anticlockwise."""

    def svg(self, markup: str, rect: FRect) -> None:
        size = pixels(rect.size)
        self.picture((markup, size), rect, lambda: svg.render(markup, size))

    def art(
        self,
        key: Hashable,
        rect: FRect,
        points: float,
        paint: Callable[[Canvas], object],
        instead: Mapping[str, str] = {},
    ) -> None:
        """What `paint` draws on a screen so many points wide. Words of its own may be swapped for others."""
        size = pixels(rect.size)
        key = key, size

        def make() -> Surface:
            stencil = Stencil.blank(size, size[0] / points)
            paint(stencil)
            self._labels[key] = size[0], labels_on(stencil.surface)
            return stencil.surface

        self.picture(key, rect, make)
        wide, labels = self._labels[key]
        unit = rect.width / wide
        for words, style, align, taken, room in labels:
            x, y, width, height = (unit * each for each in (room if words in instead else taken))
            place, style = (
                FRect(rect.x + x, rect.y + y, width, height),
                style.sized(style.size * unit / POINT),
            )
            if words in instead:
                self.text(instead[words], place.inflate(-2, -3), style._replace(wrap=True), align)
            else:
                self.put(set_text(words, style, width + 1), place, align)

    def put(self, setting: Setting, rect: FRect, align: Align = "left", valign: VAlign = "middle") -> None:
        style, top = setting.style, rect.y + (rect.height - setting.height) * _SHARE[valign]
        em = style.size * POINT
        for row, (indent, line) in enumerate(setting.rows):
            x = rect.x + indent + (rect.width - indent - setting.length(line)) * _SHARE[align]
            for run in text.runs(line, _EM, style.display):
                self.letters(
                    run, (x, top + row * setting.pitch + em * _BASELINE), run.width * em / _EM, style
                )
                x += run.width * em / _EM

    def text(
        self, words: str, rect: FRect, style: Style, align: Align = "left", valign: VAlign = "middle"
    ) -> None:
        """For a name or a heading. One that its box cannot hold at any readable size ends in an ellipsis."""
        least, kept = min(style.size, SMALLEST), min(len(words), 300)
        setting = fitted(words, style, rect.size, least) if kept == len(words) else None
        while not setting and kept:
            kept = min(kept - 1, kept * 9 // 10)
            setting = fitted(f"{words[:kept].rstrip()}…", style.sized(least), rect.size, least)
        if setting:
            self.put(setting, rect, align, valign)
