"""Paper as a PDF, with subsets of the screen's own fonts."""

import logging
import unicodedata
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex, TextMode
from fpdf.fonts import TTFFont
from fpdf.image_parsing import preload_image
from PIL import Image
from pygame import FRect, Surface
from pygame.typing import Point

from sprites import fonts
from sprites.paper.paper import POINT, Paper
from sprites.text import Run
from sprites.theme import INK, Colour, Style

_MISSING = "□"

# The font cutter reports each table that it drops.
logging.getLogger("fontTools").setLevel(logging.ERROR)


def _points(*lengths: float) -> list[float]:
    return [length / POINT for length in lengths]


class Pdf(Paper):
    def __init__(self, size: tuple[float, float], title: str, language: str) -> None:
        super().__init__(size)
        self.missing: dict[str, None] = {}  # The characters that no font could give, in order.
        self.unjoined = False  # Whether it has a script that runs right to left.
        self._pictures: dict[Hashable, str] = {}
        self._fonts: dict[str, TTFFont | None] = {}
        self._pdf = pdf = FPDF(unit="pt", format=(size[0] / POINT, size[1] / POINT))
        pdf.set_auto_page_break(False)
        pdf.set_title(title)
        pdf.set_creator("Two Fields")
        pdf.set_lang({"zh": "zh-TW"}.get(language, language))
        pdf.viewer_preferences = ViewerPreferences(
            display_doc_title=True, duplex=Duplex.DUPLEX_FLIP_LONG_EDGE, print_scaling="None"
        )

    def save(self, path: Path) -> None:
        path.write_bytes(self._pdf.output())

    def new_page(self, bookmark: str = "") -> None:
        self._pdf.add_page()
        self.pages += 1
        if bookmark:
            self._pdf.start_section(bookmark)

    def box(
        self,
        rect: FRect,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        weight: float = 0.3,
    ) -> None:
        x, y, width, height, corner = _points(*rect, radius)
        if fill:
            self._pdf.set_fill_color(fill)
        if edge:
            self._pen(edge, weight)
        self._pdf.rect(x, y, width, height, "D" * bool(edge) + "F" * bool(fill), bool(radius), corner)

    def line(self, start: Point, end: Point, colour: Colour = INK, weight: float = 0.15) -> None:
        self._pen(colour, weight)
        self._pdf.line(*_points(start[0], start[1], end[0], end[1]))

    def _pen(self, colour: Colour, weight: float) -> None:
        self._pdf.set_draw_color(colour)
        self._pdf.set_line_width(weight / POINT)

    def picture(self, key: Hashable, rect: FRect, make: Callable[[], Surface]) -> None:
        if key not in self._pictures:
            surface = make()
            image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
            self._pictures[key] = preload_image(self._pdf.image_cache, image)[0]
        x, y, width, height = _points(*rect)
        self._pdf.image(self._pictures[key], x, y, width, height)

    def letters(self, run: Run, baseline: Point, width: float, style: Style) -> None:
        if not width:
            return
        font = self._font(run.path)
        lacking = [each for each in run.text if not (font and ord(each) in font.cmap)]
        if not lacking:
            self.unjoined |= bool(run.script)
            self._strike(run.path, run.text[:: -1 if run.script else 1], baseline, width, style)
            return
        step = width / len(run.text)
        for index, character in enumerate(run.text):
            path, at = run.path, (baseline[0] + index * step, baseline[1])
            if character in lacking:
                if unicodedata.category(character) in ("Zs", "Mn"):
                    continue
                self.missing[character] = None
                path, character = fonts.runs(_MISSING, False)[0]
            self._strike(path, character, at, step, style)

    def _font(self, path: str) -> TTFFont | None:
        """None for a system font of a kind that cannot be embedded."""
        if path not in self._fonts:
            name = f"font{len(self._fonts)}"
            try:
                self._pdf.add_font(name, fname=path)
            except Exception:  # Each reader of each format has errors of its own.
                self._fonts[path] = None
            else:
                font = self._pdf.fonts[name]
                self._fonts[path] = font if isinstance(font, TTFFont) else None
        return self._fonts[path]

    def _strike(self, path: str, words: str, baseline: Point, width: float, style: Style) -> None:
        pdf, font = self._pdf, self._font(path)
        assert font
        pdf.set_font(font.fontkey, size=style.size)
        pdf.set_text_color(style.colour[:7])
        # The line was measured with kerning, which a PDF does not apply. This keeps it in its box.
        natural = pdf.get_string_width(words) * POINT
        strokes = [(style.outline, TextMode.STROKE, style.size / 6)] if style.outline else []
        # As on screen, the lighter fallback font is thickened to match the display face.
        bold = style.display and not fonts.is_display(path)
        strokes.append((style.colour, TextMode.FILL_STROKE if bold else TextMode.FILL, style.size / 40))
        x, y = _points(baseline[0], baseline[1])
        for colour, mode, weight in strokes:
            with pdf.local_context(
                text_mode=mode, line_width=weight, draw_color=colour[:7], stroke_join_style="ROUND"
            ):
                pdf.set_stretching(min(100, 100 * width / (natural or 1)))
                pdf.text(x, y, words)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        with self._pdf.local_context(), self._pdf.rect_clip(*_points(*rect)):
            yield

    @contextmanager
    def turned(self, degrees: float, about: Point) -> Iterator[None]:
        with self._pdf.rotation(degrees, *_points(about[0], about[1])):
            yield
