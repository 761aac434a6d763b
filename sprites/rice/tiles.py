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
from sprites.pen import fading, flat, line, placed, spot
from sprites.rice import art
from sprites.theme import INK, WHITE, mix

LARGEST_CELL = 66
FIGURE_SIZES = (62, 84, 92, 112)
FLOOD_STEPS = 4
_DIAMOND = "M0 -101 101 0 0 101-101 0z"
_KEPT_SIZES = 8
# Rice stands in three rows of three, which run along the sides of its square.
_CLUMPS = sorted(
    ((29 * (a - b), 15 + 26 * (a + b)) for a in (-1, 0, 1) for b in (-1, 0, 1)), key=lambda at: at[1]
)
_CROP = (-88, -84, 176, 158)

Name = tuple[str | int, ...]
Box = tuple[int, int, int, int]
Masters = dict[Name, tuple[Box, Surface]]


class Tile(NamedTuple):
    picture: Surface
    dx: int  # From the point where it is put to its top left, in pixels.
    dy: int


def _bed(colour: str, stark: bool) -> str:
    """A whole square about (0, 0): a low mound with rows of seedlings."""
    body = flat("M0 -93 93 0 0 93-93 0z", mix(colour, "#2f7d45", 0.3))
    body += flat("M0 -93 87 -6 0 81-87 -6z", colour)
    body += line("M-82 -6 0 -88 82 -6", mix(colour, "#fbffc2", 0.6), 4)
    if stark:
        return body
    body += flat("M0 -64 60 -4 0 56-60 -4z", "#fbffc2", 0.14)
    for x, y in _CLUMPS:
        y -= 12
        blades = f"M{x - 7} {y - 9}q5 2 7 9 2-7 7-9M{x} {y}v-13"
        body += spot(x, y, 10, 3.4, "#5cc4b4", 0.8) + line(blades, "#3f9445", 2.8)
    return body


def _furrow(rising: int) -> str:
    return "M100 0 0 100" if rising else "M0 0 100 100"


def _ground(column: int, row: int, stark: bool) -> str:
    """A cell: two quarters of squares in two shades, with the furrow between them."""
    shades = ("#f1ffd6", "#d3f0a8") if stark else ("#bfe670", "#92d25e")
    rising = (column + row) % 2
    body = flat("M-2-2h104v104H-2z", "#1d3d14" if stark else "#3f8a4c")
    for y in (0, 1):
        body += placed(_bed(shades[(row + y) % 2], stark), 100 * (y == rising), 100 * y)
    return body + line(_furrow(rising), "#a5e8d8", 2.4, dashes="9 8.7")


def _path(layer: int, falling: int, stark: bool) -> str:
    """A raised path comes in two layers, so that paths merge where they meet."""

    def along(distance: float, aside: float = 0) -> tuple[float, float]:
        """A point so far along the path, and so far to its lower side."""
        x = distance - aside
        return x if falling else 100 - x, distance + aside

    def through(*points: tuple[float, float]) -> str:
        return "M" + " ".join(f"{x} {y}" for x, y in points)

    run = through(along(0), along(24, 1), along(50, -0.8), along(76, 0.9), along(100))
    if layer == 0:
        shadow = placed(line(run, "#123f3a", 27, 0.3), 1, 10)
        outline = "".join(placed(line(run, "#33201f", 26), 0, y) for y in (-4, 4))
        return shadow + outline + placed(line(run, "#2a160c" if stark else "#7a4228", 20.5), 0, 4)
    body = line(run, "#6b3414" if stark else "#b56e3d", 20.5)
    if not stark:
        body += placed(line(run, "#cf8f55", 11), 0, -1.5)
        for distance, aside, size in ((20, 1, 2.6), (27, -2, 1.6), (52, 2, 2), (68, -1, 2.8), (82, 2, 1.6)):
            body += spot(*along(distance, aside), size, size * 0.7, "#9c5a32")
        for x, y in (along(38, -7), along(70, 9)):
            tuft = f"M{x - 6} {y - 5}l4 6M{x} {y + 1}v-10M{x + 6} {y - 5}l-4 6"
            body += line(tuft, "#2f6b3a", 5.5) + line(tuft, "#8fdc55", 2.8)
    return placed(body, 0, -4)


def _water(stark: bool) -> str:
    top, bottom = ("#0b4fc4", "#0b4fc4") if stark else ("#2f9fe0", "#62d0f2")
    body = fading(_DIAMOND, -100, 100, top, bottom)
    body += line("M0 -99 99 0 0 99-99 0z", "#c9f4ff", 4.5, 0.9, "9 8.5")
    return body + line("M-42-22h18M20-30h14M22 34h20M-38 36h12M-8 72h16", "#c9f4ff", 3.5, 0.7)


def _bank() -> str:
    """The earth under the near edge of a cell."""
    body = flat("M3 0h100v31H3z", INK, 0.22) + flat("M-1 0h102v17H-1z", "#8a5230")
    body += (
        flat("M-1 11h102v6H-1z", "#633826") + spot(24, 10, 5, 2.2, "#b87a48") + spot(70, 12, 4, 2, "#a4683c")
    )
    return body + flat("M-1-1h102v4" + "q-8.5 7-17 0" * 6 + "z", "#5fae4c")


def _figure(name: str, size: int, working: bool) -> tuple[Box, str]:
    half = size // 2 + 4
    return (-half, -half, 2 * half, 2 * half), placed(
        art.drawing(name, working), -size / 2, -size / 2, size / 100
    )


def _designs(stark: bool) -> Iterator[tuple[Name, tuple[Box, str]]]:
    for first in (0, 1):
        for second in (0, 1):
            yield ("ground", first, second), ((0, 0, 100, 100), _ground(first, second, stark))
        for layer in range(2):
            yield ("path", layer, first), ((-16, -19, 132, 144), _path(layer, first, stark))
    yield ("bank",), ((0, 0, 103, 32), _bank())
    yield ("water", FLOOD_STEPS), ((-102, -102, 204, 204), _water(stark))
    for step in range(1, FLOOD_STEPS):
        reach = 24 * step
        pool = f"M0 {-reach}Q{reach * 0.7} {-reach * 0.7} {reach} 0Q{reach * 0.7} {reach * 0.7} 0 {reach}"
        pool += f"Q{-reach * 0.7} {reach * 0.7} {-reach} 0Q{-reach * 0.7} {-reach * 0.7} 0 {-reach}z"
        box = -reach - 4, -reach - 4, 2 * reach + 8, 2 * reach + 8
        yield ("water", step), (box, flat(pool, "#4cbcec") + line(pool, "#e4fbff", 7))
    promise = flat("M0 -100 100 0 0 100-100 0z", "#2fa8f0", 0.75)
    stripes = "".join(f"M-{100 - abs(y) - 14} {y}H{100 - abs(y) - 14}" for y in range(-66, 67, 22))
    promise += line(stripes, WHITE, 4, 0.3) + line("M0 -96 96 0 0 96-96 0z", WHITE, 5)
    yield ("promise",), ((-100, -100, 200, 200), promise)
    for rising in (0, 1):
        furrow = line(_furrow(rising), WHITE, 2.5, 0.3, "9 8.7")
        yield (
            ("site", rising),
            ((0, 0, 100, 100), flat("M-2-2h104v104H-2z", "#f4ffd0", 0.2) + furrow),
        )
    for step, size in enumerate((12, 20, 28)):
        yield (
            ("glint", step),
            ((-16, -16, 32, 32), placed(icons.shape("spark", WHITE), -size / 2, -size / 2, size / 24)),
        )
        ripple = f'<ellipse rx="{size * 0.6}" ry="{size * 0.25}" fill="none" stroke="#fff" stroke-width="2.5"'
        yield ("ripple", step), ((-20, -10, 40, 20), f'{ripple} opacity="{0.9 - 0.25 * step}"/>')
    for name in art.THINGS:
        for size in FIGURE_SIZES:
            for working in range(1 + (name in art.AT_WORK)):
                yield (name, size, working), _figure(name, size, bool(working))


def _render(box: Box, body: str, cell: int) -> Surface:
    left, top, width, height = box
    size = round(width * cell / 100), round(height * cell / 100)
    return svg.render(svg.document(width, height, placed(body, -left, -top)), size)


def _crops(cell: int) -> Iterator[tuple[Name, tuple[Box, Surface]]]:
    """A square's rice at each stage, whole or with a clearing for a figure."""
    for growth, sway in ((0, 0), (1, 0), (2, 0), (3, -1), (3, 0), (3, 1)):
        body = spot(0, 1, 12, 4, "#1b6fb5", 0.5) + placed(art.rice(growth, 4 * sway), 0, 0, 0.74)
        clump = _render((-30, -47, 60, 53), body, cell)
        for clearing in (0, 1):
            sheet = Surface((_CROP[2] * cell / 100, _CROP[3] * cell / 100), pygame.SRCALPHA)
            for x, y in _CLUMPS:
                if x or y > 50 or not clearing:
                    sheet.blit(clump, ((x - 30 - _CROP[0]) * cell / 100, (y - 47 - _CROP[1]) * cell / 100))
            yield ("rice", growth, sway, clearing), (_CROP, sheet)


class Tiles(dict[Name, Tile]):
    """The tiles for one size of cell, in pixels. Each is scaled when it is first asked for."""

    def __init__(self, masters: Masters, cell: int, rough: bool) -> None:
        super().__init__()
        self._masters, self.cell, self.rough = masters, cell, rough

    def __missing__(self, name: Name) -> Tile:
        (left, top, width, height), master = self._masters[name]
        zoom, scale = self.cell / 100, pygame.transform.scale if self.rough else pygame.transform.smoothscale
        picture = scale(master, (round(width * zoom) or 1, round(height * zoom) or 1))
        if name[0] == "ground":
            picture.set_alpha(None)  # It is opaque, and copying is quicker than blending.
        self[name] = tile = Tile(picture, round(left * zoom), round(top * zoom))
        return tile


class _Tileset:
    def __init__(self, largest: int, stark: bool) -> None:
        masters = {name: (box, _render(box, body, largest)) for name, (box, body) in _designs(stark)}
        masters.update(_crops(largest))
        # Scaling costs by the size of its source, so smaller copies serve smaller cells.
        self._levels = {largest: masters}
        for share in (0.62, 0.36):
            self._levels[round(largest * share)] = {
                name: (box, pygame.transform.smoothscale_by(picture, share))
                for name, (box, picture) in masters.items()
            }
        self._sharp: dict[int, Tiles] = {}

    def at(self, cell: int, rough: bool) -> Tiles:
        found = self._sharp.pop(cell, None)
        if found is None:
            level = min((each for each in self._levels if each >= cell), default=max(self._levels))
            found = Tiles(self._levels[level], cell, rough)
        if not found.rough:
            self._sharp[cell] = found
        if len(self._sharp) > _KEPT_SIZES:
            del self._sharp[next(iter(self._sharp))]
        return found


_tileset = functools.lru_cache(maxsize=1)(_Tileset)


def tiles(canvas: Canvas, cell: float, rough: bool = False) -> Tiles:
    """The tiles for a cell of that many points. Rough ones are quick to make, for a camera on the move."""
    return _tileset(canvas.px(LARGEST_CELL), canvas.look.high_contrast).at(max(2, canvas.px(cell)), rough)


def forget() -> None:
    """Free the tiles, which lie outside a canvas's cache and take several megabytes."""
    _tileset.cache_clear()
