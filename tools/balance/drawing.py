"""Boxes and labels, written as SVG or PNG. SDL's SVG reader drops text, so each format is drawn by itself."""

from collections.abc import Sequence
from html import escape
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame

from sprites import fonts
from tools.terminal import write_out

_FINE = 3  # A PNG is drawn this large and then halved, which smooths its curves.


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0


class Label(NamedTuple):
    x: float
    y: float  # Half-way up the letters.
    text: str
    size: int
    colour: str
    anchor: float = 0  # Which part of the text lies at `x`: 0, 0.5 or 1.
    display: bool = False

    @property
    def baseline(self) -> float:
        return self.y + self.size * 0.35


Mark = Box | Label


def save(marks: Sequence[Mark], size: tuple[int, int], path: Path) -> None:
    data = _svg(marks, size).encode() if path.suffix.lower() == ".svg" else _png(marks, size)
    write_out(path, data, "the chart")


def _svg(marks: Sequence[Mark], size: tuple[int, int]) -> str:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
        f' viewBox="0 0 {size[0]} {size[1]}" font-family="Nunito, Segoe UI, Helvetica, Arial, sans-serif">'
    ]
    for mark in marks:
        if isinstance(mark, Box):
            lines.append(
                f'<rect x="{mark.x:.1f}" y="{mark.y:.1f}" width="{mark.width:.1f}" height="{mark.height:.1f}"'
                f' rx="{mark.radius}" fill="{mark.colour}"/>'
            )
        else:
            lines.append(
                f'<text x="{mark.x:.1f}" y="{mark.baseline:.1f}" font-size="{mark.size}" fill="{mark.colour}"'
                f' text-anchor="{("start", "middle", "end")[int(mark.anchor * 2)]}"'
                f' font-weight="{800 if mark.display else 500}">{escape(mark.text)}</text>'
            )
    return "\n".join([*lines, "</svg>\n"])


def _png(marks: Sequence[Mark], size: tuple[int, int]) -> bytes:
    surface = pygame.Surface((size[0] * _FINE, size[1] * _FINE), depth=24)
    for mark in marks:
        if isinstance(mark, Box):
            place = [round(value * _FINE) for value in (mark.x, mark.y, mark.width, mark.height)]
            pygame.draw.rect(surface, mark.colour, place, border_radius=round(mark.radius * _FINE))
        else:
            _write(surface, mark)
    file = BytesIO()
    pygame.image.save(pygame.transform.smoothscale_by(surface, 0.5), file, "chart.png")
    return file.getvalue()


def _write(surface: pygame.Surface, label: Label) -> None:
    runs = [
        (fonts.font(path, label.size * _FINE), text) for path, text in fonts.runs(label.text, label.display)
    ]
    x = label.x * _FINE - label.anchor * sum(font.size(text)[0] for font, text in runs)
    for font, text in runs:
        if length := font.size(text)[0]:
            surface.blit(
                font.render(text, True, label.colour), (x, label.baseline * _FINE - font.get_ascent())
            )
            x += length
