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


class Stamp(NamedTuple):
    """A turned face, with its top left at bit 0."""

    cells: int
    paths: int
    path_posts: int  # Posts that a path touches.
    bare_posts: int
    squares: int
    tally: Tally
    path_post_shifts: tuple[int, ...]  # Of those at its edge, which other cards can share.
    bare_post_shifts: tuple[int, ...]
    regions: tuple[Region, ...]  # From (-1, -1), so that the cells above and to the left have bits.
    has_ring: bool  # Whether one of them has squares enough for a ring.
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


@lru_cache(maxsize=4096)
def stamps(face: Face, side: int) -> tuple[Stamp, ...]:
    """The face at each of its four turns."""
    return tuple(_stamp(face.placed(Position(0, 0, turn)), side) for turn in range(4))


def _stamp(face: Face, side: int) -> Stamp:
    def mask(points: Iterable[Point]) -> int:
        return sum({1 << y * side + x for x, y in points})

    def at_edge(posts: set[Point]) -> tuple[int, ...]:
        return tuple(y * side + x for x, y in posts if x in (0, face.width) or y in (0, face.height))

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
        mask(path_posts),
        mask(bare_posts),
        mask(square for diagonal in face.diagonals for square in diagonal.sides),
        sum(things for _, _, things in regions),
        at_edge(path_posts),
        at_edge(bare_posts),
        tuple(regions),
        any(squares.bit_count() >= RING for squares, _, _ in regions),
        any(ends.count(post) == 1 and not at_edge({post}) for post in ends),
    )
