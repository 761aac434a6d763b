r"""The small values of a landscape: faces, laid cards, squares and paddies.

Cells and corners share one grid, with y growing downward. Cell (x, y) has the corner (x, y) at its top left.

        x = 0 1 2
    y = 0   + - +     +    a post: a corner where x + y is even
             \ /      \ /  a path: the diagonal of a cell, from post to post
    y = 1   F + -     .    a furrow: a diagonal that is not a path
             . \      -    a square: the diamond around a corner where x + y is odd
    y = 2   + H +     H F B  a square with a house, a farmer, a buffalo
             . /
    y = 3   - + -
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from game.moves import Position
from game.rice.things import SHIFT, Tally, count, size_of

Point = tuple[int, int]


class Diagonal(NamedTuple):
    """The path or furrow that crosses one cell."""

    cell: Point
    start: Point  # The upper of its two posts.
    end: Point
    path: bool

    @property
    def sides(self) -> tuple[Point, Point]:
        """The two squares that it separates, the upper first."""
        return (self.end[0], self.start[1]), (self.start[0], self.end[1])


@lru_cache(maxsize=256)
def diagonal_at(cell: Point, path: bool) -> Diagonal:
    x, y = cell
    start, end = ((x + 1, y), (x, y + 1)) if (x + y) % 2 else ((x, y), (x + 1, y + 1))
    return Diagonal(cell, start, end, path)


class Thing(NamedTuple):
    square: Point
    letter: str


class _Drawing(NamedTuple):
    width: int
    height: int
    diagonals: tuple[Diagonal, ...]
    things: tuple[Thing, ...]


class Face(_Drawing):
    """A card's piece of landscape. As printed it is 2 cells wide and 3 high, with its top left at (0, 0)."""

    @cached_property
    def stamps(self) -> dict[int, Any]:
        """What `game.rice.stamps` has made of it. To hash a face takes as long as to find where it fits."""
        return {}

    @property
    def tally(self) -> Tally:
        return sum([1 << SHIFT[letter] for _, letter in self.things])

    def placed(self, position: Position) -> "Face":
        """This face turned and moved, in the coordinates of the landscape."""
        return _placed(self, position)


@lru_cache(maxsize=256)
def _placed(face: Face, position: Position) -> Face:
    def moved(corner: Point) -> Point:
        (x, y), width, height = corner, face.width, face.height
        for _ in range(position.turn):
            x, y, width, height = height - y, x, height, width
        return x + position.x, y + position.y

    diagonals = []
    for diagonal in face.diagonals:
        start, end = sorted((moved(diagonal.start), moved(diagonal.end)), key=reading_order)
        diagonals.append(Diagonal((min(start[0], end[0]), start[1]), start, end, diagonal.path))
    size = (face.height, face.width) if position.turn % 2 else (face.width, face.height)
    return Face(*size, tuple(diagonals), tuple(Thing(moved(at), letter) for at, letter in face.things))


class LaidCard(NamedTuple):
    card: str
    position: Position
    printed: Face

    @property
    def face(self) -> Face:
        """Its diagonals and things where they lie."""
        return self.printed.placed(self.position)


class Paddy(NamedTuple):
    """Squares that furrows join. One that is closed never changes again."""

    seat: int
    squares: Sequence[Point]  # In reading order.
    tally: Tally
    size: int
    closed_by: str | None  # The card that closed it, or None while it is open.

    def holds(self, letter: str) -> int:
        return count(self.tally, letter)


def paddy_of(seat: int, squares: Sequence[Point], tally: Tally, closed_by: str | None = "") -> Paddy:
    """Every paddy is made here: those in play, those that an opponent imagines, and those of examples."""
    return Paddy(seat, squares, tally, size_of(len(squares), tally), closed_by)


def reading_order(point: Point) -> Point:
    return point[1], point[0]
