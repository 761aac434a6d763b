r"""A landscape as bitboards, which answer "where can this card lie?" for all positions at once.

A set of cells, or of corners, is one integer: (x, y) is bit `(y + side / 2) * side + x + side / 2`.
Shifting right by `dy * side + dx` moves the whole set by (-dx, -dy). So `covered >> side + 1` holds each
position of a card whose own cell (1, 1) would land on a covered cell:

    covered      covered >> side + 1
    . . . .      . . . .
    . . . .      . # # .
    . . # #      . # # .
    . . # #      . . . .

OR that over a card's six cells and you have every position that overlaps. The other checks work the same
way. A margin around the cards keeps rows from running into each other, and the board grows to keep it.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.moves import Position
from game.rice.pieces import Face, Point

FIRST_SIDE = 32
MARGIN = 8


class Stamp(NamedTuple):
    """A turned face as bits, with its top left at bit 0."""

    cells: int
    paths: int
    path_posts: int  # Posts that a path touches.
    bare_posts: int
    squares: int
    path_post_shifts: tuple[int, ...]
    bare_post_shifts: tuple[int, ...]
    gaps: tuple[tuple[int, ...], ...]  # For each piece of paddy at its edge, the cells that it lacks.


def bits(board: int) -> Iterator[int]:
    while board:
        top = board.bit_length() - 1
        yield top
        board ^= 1 << top


def _cells_around(square: Point) -> set[Point]:
    x, y = square
    return {(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)}


@lru_cache(maxsize=4096)
def stamps(face: Face, side: int) -> tuple[Stamp, ...]:
    """The face at each of its four turns."""
    return tuple(_stamp(face.placed(Position(0, 0, turn)), side) for turn in range(4))


def _stamp(face: Face, side: int) -> Stamp:
    def shifts(points: set[Point]) -> tuple[int, ...]:
        return tuple(y * side + x for x, y in points)

    def mask(points: set[Point]) -> int:
        return sum(1 << shift for shift in shifts(points))

    cells = {diagonal.cell for diagonal in face.diagonals}
    paths = [diagonal for diagonal in face.diagonals if diagonal.path]
    path_posts = {post for path in paths for post in (path.start, path.end)}
    bare_posts = {post for line in face.diagonals for post in (line.start, line.end)} - path_posts
    pieces = {square: frozenset([square]) for line in face.diagonals for square in line.sides}
    for diagonal in face.diagonals:
        if not diagonal.path:
            joined = pieces[diagonal.sides[0]] | pieces[diagonal.sides[1]]
            pieces.update(dict.fromkeys(joined, joined))
    gaps = [{cell for at in piece for cell in _cells_around(at)} - cells for piece in set(pieces.values())]
    return Stamp(
        mask(cells),
        mask({path.cell for path in paths}),
        mask(path_posts),
        mask(bare_posts),
        mask(set(pieces)),
        shifts(path_posts),
        shifts(bare_posts),
        # Measured from (-1, -1), so that no shift is negative.
        tuple(shifts({(x + 1, y + 1) for x, y in gap}) for gap in gaps if gap),
    )


@lru_cache(maxsize=32)
def _even_points(side: int) -> int:
    row = sum(1 << x for x in range(0, side, 2))
    return sum(row << y * side + y % 2 for y in range(side))


class Board:
    __slots__ = ("_spots", "bare_posts", "covered", "path_posts", "paths", "side")

    def __init__(
        self, side: int, covered: int = 0, paths: int = 0, path_posts: int = 0, bare_posts: int = 0
    ) -> None:
        self.side = side
        self.covered = covered
        self.paths = paths
        self.path_posts = path_posts  # Where some card has a post with a path.
        self.bare_posts = bare_posts  # Where some card has a post without one.
        self._spots: tuple[int, ...] = ()

    @property
    def uncovered(self) -> int:
        return (1 << self.side * self.side) - 1 ^ self.covered

    def bit(self, x: int, y: int) -> int:
        half = self.side // 2
        return (y + half) * self.side + x + half

    def point(self, bit: int) -> Point:
        y, x = divmod(bit, self.side)
        return x - self.side // 2, y - self.side // 2

    def holds(self, position: Position, margin: int = MARGIN) -> bool:
        return max(abs(position.x), abs(position.y)) + margin <= self.side // 2

    def stamped(self, stamp: Stamp, at: int) -> "Board":
        return Board(
            self.side,
            self.covered | stamp.cells << at,
            self.paths | stamp.paths << at,
            self.path_posts | stamp.path_posts << at,
            self.bare_posts | stamp.bare_posts << at,
        )

    def spots(self) -> tuple[int, ...]:
        """For each turn, the positions that are free, touch a card and fit the grid, whatever the face."""
        if not self._spots:
            side, even = self.side, _even_points(self.side)
            pair = self.covered | self.covered >> 1
            upright = pair | pair >> side | pair >> 2 * side
            three = pair | self.covered >> 2
            lying = three | three >> side
            # A free position touches a card when one step to any side would overlap it.
            upright, lying = ((b << 1 | b >> 1 | b << side | b >> side) & ~b for b in (upright, lying))
            self._spots = (upright & even, lying & ~even, upright & ~even, lying & even)
        return self._spots

    def mismatches(self, stamp: Stamp) -> int:
        """The positions where a post would have a path on only one of two cards."""
        found, bare_posts, path_posts = 0, self.bare_posts, self.path_posts
        for shift in stamp.path_post_shifts:
            found |= bare_posts >> shift
        for shift in stamp.bare_post_shifts:
            found |= path_posts >> shift
        return found

    def legal(self, stamp: Stamp, turn: int, paths_must_meet: bool) -> int:
        found = self.spots()[turn]
        if paths_must_meet:
            found &= ~self.mismatches(stamp)
        # A stray path needs a paddy of several squares, so only positions that fill a gap are traced.
        covered = self.covered << self.side + 1
        closers = 0
        for gap in stamp.gaps:
            filled = found
            for shift in gap:
                filled &= covered >> shift
                if not filled:
                    break
            closers |= filled
        if closers:
            for at in bits(closers):
                if self.strays(stamp, at):
                    found ^= 1 << at
        return found

    def strays(self, stamp: Stamp, at: int) -> bool:
        """Whether the card would close a paddy that lies on both sides of a path."""
        side, paths = self.side, self.paths | stamp.paths << at
        return any(
            paths & (paddy & paddy >> side + 1 | paddy >> 1 & paddy >> side)
            for paddy in self.closed_by(stamp, at)
        )

    def closed_by(self, stamp: Stamp, at: int) -> list[int]:
        """The squares of each paddy that the card would close."""
        side, covered = self.side, self.covered | stamp.cells << at
        furrows = covered ^ (self.paths | stamp.paths << at)
        whole = covered & covered << 1
        whole &= whole << side
        seeds = stamp.squares << at & whole
        paddies = []
        while seeds:
            paddy, grown = 0, seeds & -seeds
            while grown != paddy and grown & whole == grown:
                # Water crosses the furrow in each of the four cells around a square.
                paddy = grown
                grown |= (paddy & furrows) << side + 1 | paddy >> side + 1 & furrows
                grown |= (paddy >> 1 & furrows) << side | (paddy >> side & furrows) << 1
            if grown == paddy:
                paddies.append(paddy)
            seeds &= ~grown
        return paddies
