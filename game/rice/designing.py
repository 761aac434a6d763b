"""A face that is being drawn, and how it fits a deck."""

from collections.abc import Sequence
from typing import NamedTuple

from game.moves import Position
from game.rice.landscape import Landscape
from game.rice.pieces import Face, LaidCard, Point, Thing, reading_order

_START = Position(0, 0, 0)


class Fit(NamedTuple):
    """How a face lies beside one other card."""

    ways: int
    closes: bool  # Whether some way closes a paddy.
    example: Position | None  # One that does, if any does.


def squares(face: Face) -> list[Point]:
    return [(x, y) for y in range(face.height + 1) for x in range(face.width + 1) if (x + y) % 2]


def toggled(face: Face, cell: Point) -> Face:
    """With a path in place of a furrow, or the reverse."""
    diagonals = (each._replace(path=each.path != (each.cell == cell)) for each in face.diagonals)
    return face._replace(diagonals=tuple(diagonals))


def with_thing(face: Face, square: Point, letter: str) -> Face:
    """An empty letter clears the square."""
    things = [thing for thing in face.things if thing.square != square] + [Thing(square, letter)] * bool(
        letter
    )
    return face._replace(things=tuple(sorted(things, key=lambda thing: reading_order(thing.square))))


def drawing(face: Face) -> list[str]:
    """Its rows, as a rules file has them."""
    letters = dict(face.things)
    paths = {each.cell: "\\" if each.start == each.cell else "/" for each in face.diagonals if each.path}
    rows = []
    for y in range(face.height + 1):
        rows.append(" ".join(letters.get((x, y), "-") if (x + y) % 2 else "+" for x in range(face.width + 1)))
        rows.append("".join(f" {paths.get((x, y), '.')}" for x in range(face.width)))
    return rows[:-1]


def beside(other: Face) -> Landscape:
    return Landscape(0).lay(LaidCard("", _START, other))[0]


def fit(face: Face, landscape: Landscape, paths_must_meet: bool) -> Fit:
    positions = landscape.positions(face, paths_must_meet)
    closing = next((at for at in positions if landscape.lay(LaidCard("", at, face))[1]), None)
    return Fit(len(positions), closing is not None, closing or next(iter(positions), None))


def usual_ways(faces: Sequence[Face], paths_must_meet: bool) -> list[float]:
    """For each face, the mean number of ways to lay it beside one of the others."""
    landscapes = [beside(face) for face in faces]
    return [
        sum(
            len(each.positions(face, paths_must_meet))
            for other, each in enumerate(landscapes)
            if other != own
        )
        / max(1, len(faces) - 1)
        for own, face in enumerate(faces)
    ]
