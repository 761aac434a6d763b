"""A landscape as it is drawn: cards that have merged into fields, with water, rice and figures."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sprites.motion import approach, hump
from sprites.rice import art
from sprites.rice.figures import Figure
from sprites.rice.tiles import FIGURE_SIZES, FLOOD_STEPS, Name, Tiles
from sprites.theme import INK

Spot = tuple[int, int]
Piece = tuple[Name, float, float]
Batch = list[tuple[Surface, tuple[float, float]]]

# A closed square goes from 0 to FLOODED as the water spreads, and on to RIPE as the rice grows.
FLOODED, RIPE = 1.0, 4.0
_TICKS = 9  # How often in a second the water, the rice and the figures stir.
_OUTLINE = pygame.Color(INK)


class Land(NamedTuple):
    """One card where it lies, in cells."""

    left: int
    top: int
    width: int
    height: int
    paths: tuple[Spot, ...]  # The cells that a path crosses.
    things: tuple[tuple[Spot, Figure], ...]

    @property
    def rect(self) -> FRect:
        return FRect(self.left, self.top, self.width, self.height)

    @property
    def cells(self) -> list[Spot]:
        return [(self.left + x, self.top + y) for y in range(self.height) for x in range(self.width)]


@dataclass
class Field:
    """A square of a closed paddy."""

    growth: float = RIPE


@dataclass
class _Standing:
    square: Spot
    kind: Figure
    x: float
    y: float
    size: int = FIGURE_SIZES[-1]
    goal: tuple[float, float] = (0, 0)
    hop: float = 0


class Plot:
    def __init__(self, lands: Iterable[Land] = (), closed: Iterable[Spot] = (), raised: bool = True) -> None:
        """A plot that is not `raised` has no bank of earth under it, as when it is printed on a card."""
        self.lands: list[Land] = []
        self.fields = {square: Field() for square in closed}
        self.promised: Sequence[Spot] = ()  # The squares that a card would close.
        self.lit: Sequence[Piece] = ()  # What a rule is scoring for.
        self.bounds = FRect(0, 0, 2, 3)
        self._raised = raised
        self._cells: set[Spot] = set()
        self._figures: list[_Standing] = []
        self._ground: list[Piece] = []
        self._paths: list[Piece] = []
        self._batches: dict[str, tuple[Tiles, Spot, object, Batch]] = {}
        self._occupied: set[Spot] = set()
        self._still: tuple[tuple[int, ...], Surface] | None = None
        self.busy = False  # Whether a figure is on the move.
        self._steps = 0  # How often one has moved.
        self.add(*lands)
        self.update(math.inf)

    def add(self, *lands: Land) -> None:
        for land in lands:
            self.lands.append(land)
            self._cells.update(land.cells)
            for square, kind in land.things:
                self._figures.append(_Standing(square, kind, *_middle(square, set(land.cells))[0]))
        if self.lands:
            self.bounds = self.lands[0].rect.unionall([land.rect for land in self.lands])
        self._batches.clear()
        cells = sorted(self._cells)
        edge = [(x, y + 1) for x, y in cells if self._raised and (x, y + 1) not in self._cells]
        self._ground = [(("bank",), x, y) for x, y in edge]
        self._ground += [(("ground", x % 2, y % 2), x, y) for x, y in cells]
        paths = [cell for land in self.lands for cell in land.paths]
        self._paths = [(("path", layer, (x + y + 1) % 2), x, y) for layer in range(2) for x, y in paths]
        self._stand_figures()
        self.busy = True

    def cheer(self, squares: Iterable[Spot], kinds: Collection[Figure] = ()) -> None:
        """Make the figures on some squares hop, or only those of some kinds."""
        chosen = set(squares)
        for figure in self._figures:
            if figure.square in chosen and (figure.kind in kinds or not kinds):
                figure.hop, self.busy = 1, True

    def update(self, dt: float) -> None:
        if not self.busy:
            return
        self._steps += 1
        for each in self._figures:
            each.hop = max(0, each.hop - 3 * dt)
            if (each.x, each.y) != each.goal:
                each.x, each.y = (
                    approach(each.x, each.goal[0], dt, 12),
                    approach(each.y, each.goal[1], dt, 12),
                )
        self.busy = any(each.hop or (each.x, each.y) != each.goal for each in self._figures)

    def draw(self, surface: Surface, tiles: Tiles, origin: Spot, clock: float | None = None) -> None:
        """`origin` is the pixel of corner (0, 0). With no clock, nothing stirs."""
        self.draw_ground(surface, tiles, origin)
        self.draw_rest(surface, tiles, origin, clock)

    def draw_still(self, surface: Surface, tiles: Tiles, origin: Spot) -> None:
        """As `draw` with no clock, but from a kept picture for as long as nothing changes."""
        if tiles.rough or self.busy or self.lit or any(field.growth < RIPE for field in self.fields.values()):
            self.draw(surface, tiles, origin)
            return
        key = tiles.cell, len(self.lands), len(self.fields), len(self.promised)
        left, top, width, height = (round(each * tiles.cell) for each in self.bounds.inflate(1, 1))
        if self._still is None or self._still[0] != key:
            self._still = key, Surface((width, height), pygame.SRCALPHA)
            self.draw(self._still[1], tiles, (-left, -top))
        surface.blit(self._still[1], (origin[0] + left, origin[1] + top))

    def draw_ground(self, surface: Surface, tiles: Tiles, origin: Spot) -> None:
        cell = tiles.cell
        rects = [
            pygame.Rect(origin[0] + x * cell, origin[1] + y * cell, width * cell, height * cell)
            for x, y, width, height, *_ in self.lands
        ]
        edge, bank = max(1, round(cell / 22)), round(cell * 0.17)
        for rect in rects if self._raised else ():
            outline = pygame.Rect(rect.x - edge, rect.y - edge, rect.w + 2 * edge, rect.h + 2 * edge + bank)
            pygame.draw.rect(surface, _OUTLINE, outline, 2 * edge)
        surface.fblits(self._placed("ground", tiles, origin, None, lambda: self._ground))

    def draw_rest(self, surface: Surface, tiles: Tiles, origin: Spot, clock: float | None = None) -> None:
        self.draw_water(surface, tiles, origin, clock)
        self.draw_relief(surface, tiles, origin, clock)

    def draw_water(self, surface: Surface, tiles: Tiles, origin: Spot, clock: float | None = None) -> None:
        tick = _tick(clock)
        state = tick, self.promised, [field.growth for field in self.fields.values()]
        surface.fblits(self._placed("water", tiles, origin, state, lambda: self._water(tick)))

    def draw_relief(self, surface: Surface, tiles: Tiles, origin: Spot, clock: float | None = None) -> None:
        """Paths, rice and figures."""
        tick = _tick(clock)
        state = tick, self.lit, self._steps, [field.growth for field in self.fields.values()]
        surface.fblits(self._placed("paths", tiles, origin, None, lambda: self._paths))
        surface.fblits(self._placed("crop", tiles, origin, state, lambda: self._crop(tick)))

    def draw_rain(self, surface: Surface, tiles: Tiles, origin: Spot, clock: float) -> None:
        tick = _tick(clock)
        surface.fblits(self._placed("rain", tiles, origin, tick, lambda: self._ripples(tick)))

    def _water(self, clock: float) -> list[Piece]:
        water: list[Piece] = [(("promise",), x, y) for x, y in self.promised]
        for (x, y), field in self.fields.items():
            if step := min(FLOOD_STEPS, math.ceil(field.growth * FLOOD_STEPS)):
                water.append((("water", step), x, y))
            # Each square glints in its own time.
            if step and clock and (phase := int((clock * 0.5 + x * 0.37 + y * 0.61) % 1 * 18)) < 5:
                water.append((("glint", 2 - abs(phase - 2)), x + (0.3 if y % 2 else -0.3), y + 0.38))
        return water

    def _crop(self, clock: float) -> list[Piece]:
        crop = [*self.lit]
        for (x, y), field in self.fields.items():
            if field.growth >= FLOODED:
                sway = (
                    round(1.3 * math.sin(clock * 1.9 - x * 0.7 - y * 0.3))
                    if clock and field.growth == RIPE
                    else 0
                )
                crop.append((("rice", int(field.growth - FLOODED), sway, (x, y) in self._occupied), x, y))
        for each in self._figures:
            beat = clock > 0 and (clock * 0.55 + each.x * 0.43 + each.y * 0.29) % 1 < 0.35
            name = each.kind, each.size, int(beat and each.kind.drawing in art.AT_WORK)
            crop.append((name, each.x, each.y - 0.08 - 0.35 * hump(each.hop)))
        return crop

    def _ripples(self, clock: float) -> list[Piece]:
        """Where raindrops are landing."""
        found: list[Piece] = []
        for x, y in self._cells:
            beat, phase = divmod(clock * 0.4 + x * 0.377 + y * 0.713, 1)
            if phase < 0.18:
                across = 0.25 + (beat * 0.31) % 0.5
                found.append((("ripple", int(phase / 0.06)), x + across, y + (0.85 if beat % 2 else 0.15)))
        return found

    def _placed(
        self, layer: str, tiles: Tiles, origin: Spot, state: object, pieces: Callable[[], Iterable[Piece]]
    ) -> Batch:
        """A layer is worked out again only when its state changes or the camera moves."""
        kept = self._batches.get(layer)
        if kept is None or kept[0] is not tiles or kept[1:3] != (origin, state):
            kept = self._batches[layer] = tiles, origin, state, _batch(tiles, origin, pieces())
        return kept[3]

    def _stand_figures(self) -> None:
        """Keep each figure on the part of its square that is there, and side by side with any other."""
        crowds: dict[Spot, list[_Standing]] = defaultdict(list)
        for figure in self._figures:
            crowds[figure.square].append(figure)
        self._occupied = set(crowds)
        for square, crowd in crowds.items():
            (x, y), quarters = _middle(square, self._cells)
            alone = len(crowd) == 1
            size = FIGURE_SIZES[(0, 2, 2, 3)[quarters - 1] if alone else int(quarters >= 2 * len(crowd) - 1)]
            crowd.sort(key=lambda figure: (figure.x, figure.y))
            for number, figure in enumerate(crowd):
                angle = math.pi + 0.3 + number * math.tau / len(crowd)
                reach = 0 if alone else 0.38
                figure.size, figure.goal = size, (x + reach * math.cos(angle), y + reach * math.sin(angle))
        self._figures.sort(key=lambda figure: figure.goal[1])


def _tick(clock: float | None) -> float:
    return int((clock or 0) * _TICKS) / _TICKS


def _middle(square: Spot, cells: set[Spot]) -> tuple[tuple[float, float], int]:
    """The middle of the covered part of a square, and how many of its quarters that is."""
    x, y = square
    covered = [(dx, dy) for dx in (-1, 1) for dy in (-1, 1) if (x + min(dx, 0), y + min(dy, 0)) in cells]
    pull = (0.32 if len(covered) == 1 else 0.4) / len(covered)
    return (x + pull * sum(dx for dx, _ in covered), y + pull * sum(dy for _, dy in covered)), len(covered)


def lights(
    squares: Iterable[Spot], cells: Iterable[Spot], paths: Iterable[Spot], colour: str, faint: bool
) -> list[Piece]:
    pieces: list[Piece] = [(("lit square", colour, faint), x, y) for x, y in squares]
    pieces += [(("lit cell", colour, faint), x, y) for x, y in cells]
    return pieces + [(("lit path", colour, faint, (x + y + 1) % 2), x, y) for x, y in paths]


def _batch(tiles: Tiles, origin: Spot, pieces: Iterable[Piece]) -> Batch:
    cell, (left, top) = tiles.cell, origin
    batch = []
    for name, x, y in pieces:
        picture, dx, dy = tiles[name]
        batch.append((picture, (left + x * cell + dx, top + y * cell + dy)))
    return batch


def lay(surface: Surface, tiles: Tiles, origin: Spot, pieces: Iterable[Piece]) -> None:
    surface.fblits(_batch(tiles, origin, pieces))
