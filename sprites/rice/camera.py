"""Where a landscape is on the screen, and how large."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pygame import FRect, Vector2
from pygame.typing import Point

from sprites.canvas import Canvas
from sprites.rice.tiles import LARGEST_CELL, Tiles, tiles

Lens = tuple[Tiles, tuple[int, int]]
_FRAMED_CELL = 72
_SMALLEST_CELL = 4


class Camera:
    """It keeps the point `_focus` of the landscape at the point `_anchor` of the screen."""

    def __init__(self) -> None:
        self.cell = self._cell = 40.0  # In points: as shown, and as it will be.
        self._focus, self._anchor = Vector2(), Vector2()
        self._to_focus, self._to_anchor = Vector2(), Vector2()
        self._bounds, self._room = FRect(), FRect()
        self.steered = False  # The player has zoomed or panned.
        self.jolt = 0.0
        self._lens: tuple[object, Lens] | None = None

    @property
    def busy(self) -> bool:
        return self.jolt > 0 or self._gliding

    @property
    def zooming(self) -> bool:
        return abs(self.cell - self._cell) > 0.5

    @property
    def goal(self) -> float:
        """The size of cell that it is zooming to."""
        return self._cell

    @property
    def _gliding(self) -> bool:
        return self.cell != self._cell or self._focus != self._to_focus or self._anchor != self._to_anchor

    def frame(self, bounds: FRect, rooms: Sequence[FRect], spare: float = 0) -> None:
        """Glide until `bounds`, in cells, fills whichever part of the screen suits it best.

        With `spare` cells more across and down, which `reveal` can then use at either side.
        """
        width, height = bounds.inflate(spare, spare).size

        def cell_in(room: FRect) -> float:
            return min(room.width / width, room.height / height, _FRAMED_CELL)

        room = max(rooms, key=cell_in)
        self._cell = max(2, math.floor(cell_in(room)))
        self._to_focus, self._to_anchor = Vector2(bounds.center), Vector2(room.center)
        self._bounds, self._room, self.steered = bounds, room, False

    def close_in(self, cells: FRect, room: FRect) -> None:
        """Move in on part of what was framed, but never so far that the rest rises into the sky."""
        bounds, framed = self._bounds, self._cell
        height = min(cells.bottom, bounds.bottom) - bounds.top
        cell = min(framed * 1.5, room.width / cells.width, room.height / height, _FRAMED_CELL + 6)
        self._cell = max(framed, math.floor(cell))
        sight = FRect((0, 0), Vector2(room.size) / self._cell)
        sight.center = cells.center
        x = sight.clamp(bounds).centerx
        self._to_focus = Vector2(x, bounds.top + min(sight.height, bounds.height) / 2)
        self._to_anchor = Vector2(room.center)

    def zoom(self, factor: float, at: Point | None = None) -> None:
        """Zoom about a point of the screen."""
        offset = Vector2(self._to_anchor if at is None else at) - self._to_anchor
        cell = min(LARGEST_CELL, max(_SMALLEST_CELL, self._cell * factor))
        self._look_at(self._to_focus + offset / self._cell - offset / cell)
        self._cell, self.steered = cell, True

    def pan(self, delta: Point) -> None:
        self._look_at(self._to_focus - Vector2(delta) / self._cell)
        self._focus, self.steered = Vector2(self._to_focus), True

    def reveal(self, cells: FRect) -> None:
        """Pan just enough to bring some cells into sight."""
        corner = self._to_anchor + (cells.topleft - self._to_focus) * self._cell
        shown = FRect(corner, Vector2(cells.size) * self._cell)
        if not self._room.contains(shown):
            self._look_at(self._to_focus - (shown.clamp(self._room).topleft - corner) / self._cell)

    def _look_at(self, focus: Vector2) -> None:
        # The landscape can never be lost off the screen.
        self._to_focus = Vector2(FRect(focus, (0, 0)).clamp(self._bounds.inflate(3, 3)).topleft)

    def update(self, dt: float) -> None:
        if not self.busy:
            return
        self.jolt = max(0.0, self.jolt - 3 * dt)
        share = 1 - math.exp(-14 * dt)
        self.cell += (self._cell - self.cell) * share
        self.cell = self.cell if self.zooming else self._cell  # So that sharp pictures have only one size.
        self._focus = self._focus.lerp(self._to_focus, share)
        self._anchor = self._anchor.lerp(self._to_anchor, share)
        away = self._anchor.distance_to(self._to_anchor) + self._focus.distance_to(self._to_focus) * self.cell
        if away < 0.7 and not self.zooming:
            self.arrive()

    def arrive(self) -> None:
        self.cell, self._focus, self._anchor = self._cell, Vector2(self._to_focus), Vector2(self._to_anchor)

    @contextmanager
    def arrived(self) -> Iterator[None]:
        """For a look ahead. Afterwards it glides on from where it was."""
        before = self.cell, self._focus, self._anchor, self._lens
        self.arrive()
        try:
            yield
        finally:
            self.cell, self._focus, self._anchor, self._lens = before

    def to_screen(self, cells: Point) -> Vector2:
        bounce = Vector2(0, 5 * self.jolt * math.sin(self.jolt * 16))
        return self._anchor + (Vector2(cells) - self._focus) * self.cell + bounce

    def rect_of(self, cells: FRect) -> FRect:
        return FRect(self.to_screen(cells.topleft), Vector2(cells.size) * self.cell)

    def to_cells(self, point: Point) -> Vector2:
        return self._focus + (Vector2(point) - self._anchor) / self.cell

    def lens(self, canvas: Canvas) -> Lens:
        """The tiles to draw with, and the pixel of the landscape's corner (0, 0)."""
        state = canvas.cache, canvas.look, self.cell, self._cell, self.jolt, *self._focus, *self._anchor
        if self._lens is None or self._lens[0] != state:
            self._lens = state, self._focused(canvas)
        return self._lens[1]

    def _focused(self, canvas: Canvas) -> Lens:
        kit = tiles(canvas, self.cell, rough=self.zooming)
        # Rough tiles are kept nowhere else, and often serve for a few frames.
        if kit.rough and self._lens and self._lens[1][0].cell == kit.cell:
            kit = self._lens[1][0]
        corner = self.to_screen(self._focus) * canvas.scale - self._focus * kit.cell
        return kit, (round(corner.x), round(corner.y))
