"""The small pictures that a landscape is built from, at any size of cell.

Each is drawn from SVG once, on a grid where a cell is 100 wide, and then scaled as the camera zooms.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites import icons, svg
from sprites.canvas import Canvas
from sprites.rice import art
from sprites.rice.art import line, oval, put, shape
from sprites.theme import CREAM, GOLD, INK, WHITE

LARGEST_CELL = 72
FIGURE_SIZES = (62, 84, 92, 112)
FLOOD_STEPS = 4
_DIAMOND = "M0 -101 101 0 0 101-101 0z"
_KEPT_SIZES = 8

Name = tuple[str | int, ...]
Box = tuple[int, int, int, int]


class Tile(NamedTuple):
    picture: Surface
    dx: int  # From the point where it is put to its top left, in pixels.
    dy: int


def _ground(column: int, row: int, stark: bool) -> str:
    """A cell: two quarters of squares in two shades, with the furrow between them."""
    shades = ("#f1ffd6", "#d3f0a8") if stark else ("#b4e274", "#9bd565")
    falling = (column + row) % 2 == 0
    upper, furrow = ("M-1-1H101V101z", "M0 0 100 100") if falling else ("M-1-1H101L-1 101z", "M100 0 0 100")
    body = shape("M-2-2h104v104H-2z", shades[row]) + shape(upper, shades[1 - row])
    body += line(furrow, "#3d6b2c" if stark else "#69ad4e", 3.5, 'stroke-dasharray="9 8.7"')
    for x, y in ((52, 24), (84, 56), (82, 24), (17, 58), (48, 90), (18, 90)):
        x = x if falling else 100 - x
        body += oval(x, y, 8, 2.6, "#7fd0b8", 0.75) + line(
            f"M{x - 5} {y - 8}l5 8 5-8M{x} {y}v-11", "#55a648", 2.4
        )
    return body


def _path(layer: int, falling: int, stark: bool) -> str:
    """A raised path comes in three layers, so that paths merge where they meet."""
    run = "M0 0 100 100" if falling else "M100 0 0 100"
    if layer == 0:
        return put(line(run, INK, 26, 'opacity=".22"'), 2, 9) + "".join(
            put(line(run, INK, 25), 0, y) for y in (-3, 3)
        )
    if layer == 1:
        return put(line(run, "#2a160c" if stark else "#84482a", 18), 0, 3)
    body = line(run, "#6b3414" if stark else "#cf8a48", 17.5)
    along = [(n if falling else 100 - n, n) for n in (16, 44, 56, 84, 30, 70)]
    light = "M{} {} {} {}M{} {} {} {}".format(*(value for point in along[:4] for value in point))
    body += put(line(light, "#a8622e" if stark else "#f2bd77", 5), 0, -3.5)
    return put(body + "".join(oval(x, y + 5, 2.6, 1.8, "#9c5c30") for x, y in along[4:]), 0, -3)


def _water(stark: bool) -> str:
    top, bottom = ("#0b4fc4", "#0b4fc4") if stark else ("#2f9fe0", "#62d0f2")
    body = art.fade("w", -100, 100, top, bottom) + shape(_DIAMOND, "url(#w)")
    body += line("M0 -99 99 0 0 99-99 0z", "#c9f4ff", 2.5, 'opacity=".55" stroke-dasharray="9 8.5"')
    return body + line("M-42-22h18M20-30h14M22 34h20M-38 36h12M-8 72h16", "#c9f4ff", 3.5, 'opacity=".7"')


def _bank() -> str:
    """The earth under the near edge of a cell."""
    body = shape("M3 0h100v31H3z", INK, opacity=0.22) + shape("M-1 0h102v17H-1z", "#8a5230")
    body += (
        shape("M-1 11h102v6H-1z", "#633826") + oval(24, 10, 5, 2.2, "#b87a48") + oval(70, 12, 4, 2, "#a4683c")
    )
    return body + shape("M-1-1h102v4" + "q-8.5 7-17 0" * 6 + "z", "#5fae4c")


def _figure(name: str, size: int, working: bool) -> tuple[Box, str]:
    half = size // 2 + 4
    return (-half, -half, 2 * half, 2 * half), put(
        art.drawing(name, working), -size / 2, -size / 2, size / 100
    )


def _designs(stark: bool) -> Iterator[tuple[Name, tuple[Box, str]]]:
    for first in (0, 1):
        for second in (0, 1):
            yield ("ground", first, second), ((0, 0, 100, 100), _ground(first, second, stark))
        for layer in range(3):
            yield ("path", layer, first), ((-16, -18, 134, 142), _path(layer, first, stark))
    yield ("bank",), ((0, 0, 103, 32), _bank())
    yield ("water", FLOOD_STEPS), ((-102, -102, 204, 204), _water(stark))
    for step in range(1, FLOOD_STEPS):
        reach = 24 * step
        pool = f"M0 {-reach}Q{reach * 0.7} {-reach * 0.7} {reach} 0Q{reach * 0.7} {reach * 0.7} 0 {reach}"
        pool += f"Q{-reach * 0.7} {reach * 0.7} {-reach} 0Q{-reach * 0.7} {-reach * 0.7} 0 {-reach}z"
        box = -reach - 4, -reach - 4, 2 * reach + 8, 2 * reach + 8
        yield ("water", step), (box, shape(pool, "#4cbcec") + line(pool, "#e4fbff", 7))
    stripes = "".join(f"M{n - 100} {-n}l100 100" for n in range(10, 100, 20))
    promise = shape("M0 -100 100 0 0 100-100 0z", "#3fb4f0", opacity=0.72) + line(
        stripes, WHITE, 5, 'opacity=".5"'
    )
    yield ("promise",), ((-100, -100, 200, 200), promise)
    for growth in range(4):
        for sway in (-1, 0, 1) if growth == 3 else (0,):
            clump = oval(0, 1, 15, 4.5, "#1b6fb5", 0.5) + put(art.rice(growth, 4 * sway), 0, 0, 0.82)
            yield ("rice", growth, sway), ((-32, -52, 64, 60), clump)
    for step, size in enumerate((12, 20, 28)):
        yield (
            ("glint", step),
            ((-16, -16, 32, 32), put(icons.shape("spark", WHITE), -size / 2, -size / 2, size / 24)),
        )
        ripple = f'<ellipse rx="{size * 0.6}" ry="{size * 0.25}" fill="none" stroke="#fff" stroke-width="2.5"'
        yield ("ripple", step), ((-20, -10, 40, 20), f'{ripple} opacity="{0.9 - 0.25 * step}"/>')
    for name in art.THINGS:
        for size in FIGURE_SIZES:
            for working in range(1 + art.moves(name)):
                yield (name, size, working), _figure(name, size, bool(working))


class Tiles(dict[Name, Tile]):
    """The tiles for one size of cell, in pixels. Each is scaled when it is first asked for."""

    def __init__(self, masters: dict[Name, tuple[Box, Surface]], cell: int, rough: bool) -> None:
        super().__init__()
        self._masters, self.cell = masters, cell
        self._scale = pygame.transform.scale if rough else pygame.transform.smoothscale

    def __missing__(self, name: Name) -> Tile:
        box, master = self._masters[name]
        left, top, width, height = (round(each * self.cell / 100) for each in box)
        picture = self._scale(master, (max(1, width), max(1, height)))
        if name[0] == "ground":
            picture.set_alpha(None)  # It is opaque, and copying is quicker than blending.
        self[name] = Tile(picture, left, top)
        return self[name]


class _Tileset:
    def __init__(self, largest: int, stark: bool) -> None:
        self._masters: dict[Name, tuple[Box, Surface]] = {}
        for name, (box, body) in _designs(stark):
            markup = svg.document(box[2], box[3], put(body, -box[0], -box[1]))
            size = round(box[2] * largest / 100), round(box[3] * largest / 100)
            self._masters[name] = box, svg.render(markup, size)
        self._sharp: dict[int, Tiles] = {}

    def at(self, cell: int, rough: bool) -> Tiles:
        if rough and cell not in self._sharp:
            return Tiles(self._masters, cell, True)
        found = self._sharp.pop(cell, None)
        self._sharp[cell] = Tiles(self._masters, cell, False) if found is None else found
        if len(self._sharp) > _KEPT_SIZES:
            del self._sharp[next(iter(self._sharp))]
        return self._sharp[cell]


_tileset = functools.lru_cache(maxsize=1)(_Tileset)


def tiles(canvas: Canvas, cell: float, rough: bool = False) -> Tiles:
    """The tiles for a cell of that many points. Rough ones are quick to make, for a camera on the move."""
    return _tileset(canvas.px(LARGEST_CELL), canvas.look.high_contrast).at(max(2, canvas.px(cell)), rough)


def mark(kind: str) -> str:
    """A legal position: a `spot`, a `star` where a paddy would close, or a `dot` at another turn."""
    if kind == "star":
        body = put(icons.shape("star", INK), -2.4, -2.2, 1.2) + put(icons.shape("star", GOLD), 1.2, 1.2, 0.9)
        return svg.document(26, 26, put(body, 1, 1))
    plus = line("M12 7.500v9M7.5 12h9", INK, 2.6) if kind == "spot" else ""
    return svg.document(24, 24, oval(12, 12, 11.5, 11.5, INK, 0.85) + oval(12, 12, 9, 9, CREAM) + plus)
