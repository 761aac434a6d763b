"""A card's face as bitboards, ready to be shifted into place. `game.rice.board` explains the bits.

Squares that furrows join are a region: the squares, the four cells around each, and what stands in them.
Laying a card merges the regions that share a square. The cells of a region that no card covers are its gap,
and a region with no gap is a closed paddy.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.moves import Position
from game.rice.pieces import Face, Point
from game.rice.things import SHIFT, Tally

Region = tuple[int, int, Tally]  # Squares, cells, things.

RING = 4  # The fewest squares that can lie on both sides of one path: those around a post.
REACH = 3  # How far above or to the left of a card another can lie and touch it.

# The five posts at the edge of a card, which it can share with others, at each of its four turns.
_EDGE_POSTS = (
    ((0, 0), (2, 0), (0, 2), (2, 2), (1, 3)),
    ((3, 0), (3, 2), (1, 0), (1, 2), (0, 1)),
    ((2, 3), (0, 3), (2, 1), (0, 1), (1, 0)),
    ((0, 2), (0, 0), (2, 2), (2, 0), (3, 1)),
)


class Stamp(NamedTuple):
    """A turned face, with its top left at bit 0."""

    cells: int
    paths: int
    squares: int
    tally: Tally
    regions: tuple[Region, ...]  # From (-1, -1), so that the cells above and to the left have bits.
    zones: tuple[int, ...]  # From (-REACH, -REACH).
    clashes: tuple[int, ...]  # For each post at its edge, the number of the zone where it may not lie.
    has_ring: bool  # Whether a region has squares enough for a ring.
    dead_end: bool  # Whether a path ends in the middle of the card, where no other can meet it.


def bits(board: int) -> Iterator[int]:
    while board:
        top = board.bit_length() - 1
        yield top
        board ^= 1 << top


def merged(regions: list[Region], added: Sequence[Region], shift: int) -> list[Region]:
    for squares, cells, things in added:
        squares <<= shift
        cells <<= shift
        apart = []
        for region in regions:
            if region[0] & squares:
                squares |= region[0]
                cells |= region[1]
                things += region[2]
            else:
                apart.append(region)
        apart.append((squares, cells, things))
        regions = apart
    return regions


def stamps(face: Face, side: int) -> tuple[Stamp, ...]:
    """The face at each of its four turns."""
    turned: tuple[Stamp, ...] | None = face.stamps.get(side)
    return turned or face.stamps.setdefault(side, _stamps(face, side))


@lru_cache(maxsize=4096)
def _stamps(face: Face, side: int) -> tuple[Stamp, ...]:
    return tuple(_stamp(face.placed(Position(0, 0, turn)), turn, side) for turn in range(4))


def _stamp(face: Face, turn: int, side: int) -> Stamp:
    def mask(points: Iterable[Point]) -> int:
        return sum({1 << y * side + x for x, y in points})

    paths = [diagonal for diagonal in face.diagonals if diagonal.path]
    ends = [post for path in paths for post in (path.start, path.end)]
    path_posts = set(ends)
    bare_posts = {post for line in face.diagonals for post in (line.start, line.end)} - path_posts
    cells, corner = mask(diagonal.cell for diagonal in face.diagonals), side + 1
    pieces = [(mask([square]) << corner, 0, 1 << SHIFT[letter]) for square, letter in face.things]
    for diagonal in face.diagonals:
        upper, lower = (mask([square]) << corner for square in diagonal.sides)
        for squares in (upper, lower) if diagonal.path else (upper | lower,):
            below = squares | squares >> 1
            pieces.append((squares, below | below >> side, 0))
    regions = merged([], pieces, 0)
    return Stamp(
        cells,
        mask(path.cell for path in paths),
        mask(square for diagonal in face.diagonals for square in diagonal.sides),
        face.tally,
        tuple(regions),
        _zones(cells, mask(path_posts), mask(bare_posts), side),
        tuple(2 + 2 * number + (post in path_posts) for number, post in enumerate(_EDGE_POSTS[turn])),
        any(squares.bit_count() >= RING for squares, _, _ in regions),
        any(ends.count((x, y)) == 1 and 0 < x < face.width and 0 < y < face.height for x, y in ends),
    )


@lru_cache(maxsize=256)
def _zones(cells: int, path_posts: int, bare_posts: int, side: int) -> tuple[int, ...]:
    """Sets of another card's positions: where it would touch or overlap this one, and where it would overlap.

    Then two for each post at its edge: where that would land on a post with a path, and on one without.
    """
    corner, lying = REACH * (side + 1), side * side
    pairs = cells << corner | cells << corner - 1
    threes = pairs | pairs >> 1
    overlaps = pairs | pairs >> side | pairs >> 2 * side | (threes | threes >> side) << lying
    # A position touches a card when one step to any side would overlap it.
    zones = [overlaps | overlaps << 1 | overlaps >> 1 | overlaps << side | overlaps >> side, overlaps]
    for turned in zip(*_EDGE_POSTS, strict=True):
        shifts = [corner - y * side - x + turn % 2 * lying for turn, (x, y) in enumerate(turned)]
        zones += [sum(posts << shift for shift in shifts) for posts in (path_posts, bare_posts)]
    return tuple(zones)
