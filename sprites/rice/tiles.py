"""The small pictures that a landscape is built from, at any size of cell.

Each is drawn from SVG when first needed, on a grid where a cell is 100 wide, and scaled as the camera zooms.
"""

import functools
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from sprites import icons, svg
from sprites.canvas import Canvas
from sprites.pen import fading, flat, line, oval, placed, slab, spot
from sprites.rice import art, figures
from sprites.rice.figures import Figure
from sprites.theme import INK, WHITE, mix

LARGEST_CELL = 80
FIGURE_SIZES = (62, 84, 92, 112)
FLOOD_STEPS = 4
_DIAMOND = "M0 -101 101 0 0 101-101 0z"
_KEPT_AREA = 12_000  # Pixels in one cell of each size that is kept.
# Bytes that the cache gives up for the tiles: for each pixel of the largest cell, and in all.
_ROOM_A_PIXEL, _MOST_ROOM = 280, 3_200_000
_LEVELS = (0.32, 0.58, 1)  # Scaling costs by the size of its source, so smaller copies serve smaller cells.
# Rice stands in three rows of three, which run along the sides of its square.
_CLUMPS = sorted(
    ((29 * (a - b), 15 + 26 * (a + b)) for a in (-1, 0, 1) for b in (-1, 0, 1)), key=lambda at: at[1]
)
_CLUMP, _CROP = (-30, -47, 60, 53), (-88, -84, 176, 158)

Name = tuple[str | int | Figure, ...]
Box = tuple[int, int, int, int]
Master = tuple[Box, Surface]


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


def _pool(reach: int) -> str:
    """Water that has spread only so far over its square."""
    bend = reach * 0.7
    pool = f"M0 {-reach}Q{bend} {-bend} {reach} 0Q{bend} {bend} 0 {reach}"
    pool += f"Q{-bend} {bend} {-reach} 0Q{-bend} {-bend} 0 {-reach}z"
    return flat(pool, "#4cbcec") + line(pool, "#e4fbff", 7)


def _promise() -> str:
    stripes = "".join(f"M-{100 - abs(y) - 14} {y}H{100 - abs(y) - 14}" for y in range(-66, 67, 22))
    body = flat(_DIAMOND, "#2fa8f0", 0.75) + line(stripes, WHITE, 4, 0.3)
    return body + line("M0 -96 96 0 0 96-96 0z", WHITE, 5)


def _glow(outline: str, colour: str, faint: bool) -> str:
    if faint:
        return flat(outline, colour, 0.2) + line(outline, colour, 5)
    return flat(outline, colour, 0.7) + line(outline, WHITE, 7)


def _design(name: Name, stark: bool) -> tuple[Box, str]:
    cell, square = (0, 0, 100, 100), (-102, -102, 204, 204)
    match name:
        case "ground", int(column), int(row):
            return cell, _ground(column, row, stark)
        case "path", int(layer), int(falling):
            return (-16, -19, 132, 144), _path(layer, falling, stark)
        case "water", int(step) if step < FLOOD_STEPS:
            edge = 24 * step + 6
            return (-edge, -edge, 2 * edge, 2 * edge), _pool(24 * step)
        case "water", _:
            return square, _water(stark)
        case ("promise",):
            return square, _promise()
        case "lit square", str(colour), faint:
            return square, _glow("M0 -88 88 0 0 88-88 0z", colour, bool(faint))
        case "lit cell", str(colour), faint:
            return cell, _glow(slab(6, 6, 88, 88, 10), colour, bool(faint))
        case "lit path", str(colour), faint, int(falling):
            run = _furrow(1 - falling)
            glow = line(run, WHITE, 28) + line(run, colour, 20)
            return (-18, -22, 136, 136), placed(line(run, colour, 9) if faint else glow, 0, -4)
        case "glint", int(step):
            size = 12 + 8 * step
            return (-16, -16, 32, 32), placed(icons.shape("spark", WHITE), -size / 2, -size / 2, size / 24)
        case "ripple", int(step):
            return (-20, -10, 40, 20), line(
                oval(0, 0, 7 + 5 * step, 3 + 2 * step), WHITE, 2.5, 0.9 - step / 4
            )
        case "clump", int(growth), int(sway):
            shadow = spot(0, 1, 12, 4, "#1b6fb5", 0.5)
            return _CLUMP, shadow + placed(art.rice(growth, 4 * sway), 0, 0, 0.74)
        case ("bank",):
            return (0, 0, 103, 32), _bank()
    raise KeyError(name)


class _Masters:
    def __init__(self, largest: int, stark: bool) -> None:
        self._largest, self._stark = largest, stark
        self._masters: dict[tuple[Name, float], Master] = {}

    def get(self, name: Name, level: float = 1) -> Master:
        if (name, level) not in self._masters:
            box, picture = self._draw(name) if level == 1 else self.get(name)
            picture = picture if level == 1 else pygame.transform.smoothscale_by(picture, level)
            self._masters[name, level] = box, picture
        return self._masters[name, level]

    def _draw(self, name: Name) -> Master:
        zoom = self._largest / 100
        match name:
            case Figure() as shown, int(size), int(working):
                picture = figures.render(shown, round(size * zoom), bool(working))
                return (-size // 2, -size // 2, size, size), picture
        box, body = _design(name, self._stark)
        markup = svg.document(box[2], box[3], placed(body, -box[0], -box[1]))
        return box, svg.render(markup, (round(box[2] * zoom), round(box[3] * zoom)))


class Tiles(dict[Name, Tile]):
    """The tiles for one size of cell, in pixels. Each is scaled when it is first asked for."""

    def __init__(self, master: Callable[[Name], Master], cell: int, rough: bool) -> None:
        super().__init__()
        self._master, self.cell, self.rough = master, cell, rough

    def __missing__(self, name: Name) -> Tile:
        self[name] = tile = self._planted(*name[1:]) if name[0] == "rice" else self._scaled(name)
        return tile

    def _planted(self, *look: str | int | Figure) -> Tile:
        """A clearing leaves room for a figure."""
        growth, sway, clearing = look
        zoom, clump = self.cell / 100, self["clump", growth, sway].picture
        left, top, width, height = (round(each * zoom) for each in _CROP)
        sheet = Surface((width, height), pygame.SRCALPHA)
        for x, y in _CLUMPS:
            if x or y > 50 or not clearing:
                sheet.blit(clump, (round((x + _CLUMP[0]) * zoom) - left, round((y + _CLUMP[1]) * zoom) - top))
        return Tile(sheet, left, top)

    def _scaled(self, name: Name) -> Tile:
        (left, top, width, height), master = self._master(name)
        zoom, scale = self.cell / 100, pygame.transform.scale if self.rough else pygame.transform.smoothscale
        picture = scale(master, (round(width * zoom) or 1, round(height * zoom) or 1))
        if name[0] == "ground":
            picture.set_alpha(None)  # It is opaque, and copying is quicker than blending.
        return Tile(picture, round(left * zoom), round(top * zoom))


class _Tileset:
    def __init__(self, largest: int, stark: bool) -> None:
        self._largest, self._masters = largest, _Masters(largest, stark)
        self._sharp = WeakValueDictionary[int, Tiles]()  # Those that a camera holds, and the recent ones.
        self.recent: dict[int, Tiles] = {}

    def at(self, cell: int, rough: bool) -> "Tiles":
        found = self._sharp.get(cell)
        if found is None:
            level = next((each for each in _LEVELS if each * self._largest >= cell), 1)
            found = Tiles(functools.partial(self._masters.get, level=level), cell, rough)
        if not found.rough:
            self.recent.pop(cell, None)
            while self.recent and sum(size**2 for size in (cell, *self.recent)) > _KEPT_AREA:
                del self.recent[next(iter(self.recent))]
            self._sharp[cell] = self.recent[cell] = found
        return found


_tileset = functools.lru_cache(maxsize=1)(_Tileset)


def tiles(canvas: Canvas, cell: float, rough: bool = False) -> Tiles:
    """The tiles for a cell of that many points. Rough ones are quick to make, for a camera on the move."""
    largest = canvas.px(LARGEST_CELL)
    canvas.cache.set_aside(min(_MOST_ROOM, _ROOM_A_PIXEL * largest**2))
    return _tileset(largest, canvas.look.high_contrast).at(max(2, canvas.px(cell)), rough)


def forget() -> None:
    """Free the tiles, which lie outside a canvas's cache and take several megabytes."""
    _tileset.cache_clear()


def forget_sizes(canvas: Canvas) -> None:
    """Free those that no camera holds."""
    _tileset(canvas.px(LARGEST_CELL), canvas.look.high_contrast).recent.clear()


def paint_ahead(canvas: Canvas, things: Iterable[Figure]) -> Iterator[object]:
    """Draw the tiles that every game needs, one at each step."""
    kit = tiles(canvas, LARGEST_CELL / 2, rough=True)
    names: list[Name] = [("ground", x, y) for x in (0, 1) for y in (0, 1)]
    names += [("path", layer, falling) for layer in (0, 1) for falling in (0, 1)]
    for shown in things:
        names += product([shown], FIGURE_SIZES, range(1 + (shown.drawing in art.AT_WORK)))
    names += [("promise",), ("bank",)]
    names += [("water", step + 1) for step in range(FLOOD_STEPS)]
    names += [("clump", growth, sway) for growth, sway in ((0, 0), (1, 0), (2, 0), (3, -1), (3, 0), (3, 1))]
    return map(kit.__getitem__, names)
