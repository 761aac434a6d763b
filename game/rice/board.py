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

from collections.abc import Sequence
from functools import lru_cache

from game.moves import Position
from game.rice.pieces import Point
from game.rice.stamps import RING, Region, Stamp, bits, merged

FIRST_SIDE = 32
MARGIN = 8
_CARD_CELLS = 6


@lru_cache(maxsize=32)
def _even_points(side: int) -> int:
    row = sum(1 << x for x in range(0, side, 2))
    return sum(row << y * side + y % 2 for y in range(side))


@lru_cache(maxsize=2048)
def _covering(gap: int, side: int) -> list[tuple[int, int]]:
    """Where an upright card (0) or a lying one (1) would cover a gap whose first cell is bit 0.

    Measured from (-2, -2), so that no shift is negative.
    """
    upright = lying = -1
    for cell in bits(gap):
        upright &= (0b110 | 0b110 << side | 0b110 << 2 * side) << cell
        lying &= (0b111 << side | 0b111 << 2 * side) << cell
    return [(way, found) for way, found in enumerate((upright, lying)) if found]


class Board:
    __slots__ = (
        "_fillers",
        "_spots",
        "bare_posts",
        "covered",
        "dead_end",
        "path_posts",
        "paths",
        "regions",
        "side",
    )

    def __init__(self, side: int) -> None:
        self.side = side
        self.covered = self.paths = 0
        self.path_posts = 0  # Where some card has a post with a path.
        self.bare_posts = 0  # Where some card has a post without one.
        self.dead_end = False  # Whether some card has one.
        self.regions: list[Region] = []  # The open ones.
        self._spots: tuple[int, ...] = ()
        self._fillers: tuple[tuple[int, ...], ...] = ()

    @property
    def uncovered(self) -> int:
        return (1 << self.side * self.side) - 1 ^ self.covered

    @property
    def squares(self) -> int:
        """Those that touch a covered cell."""
        pairs = self.covered | self.covered << 1
        corners = pairs | pairs << self.side
        return corners ^ corners & _even_points(self.side)

    def bit(self, x: int, y: int) -> int:
        half = self.side // 2
        return (y + half) * self.side + x + half

    def point(self, bit: int) -> Point:
        y, x = divmod(bit, self.side)
        return x - self.side // 2, y - self.side // 2

    def points(self, found: int) -> tuple[Point, ...]:
        """In reading order."""
        return tuple(map(self.point, bits(found)))[::-1]

    def holds(self, position: Position, margin: int = MARGIN) -> bool:
        return max(abs(position.x), abs(position.y)) + margin <= self.side // 2

    def stamped(self, stamp: Stamp, at: int) -> "tuple[Board, list[Region]]":
        """The board with one more card, and the regions that this closes."""
        board = Board(self.side)
        board.covered = covered = self.covered | stamp.cells << at
        board.paths = self.paths | stamp.paths << at
        board.path_posts = self.path_posts | stamp.path_posts << at
        board.bare_posts = self.bare_posts | stamp.bare_posts << at
        board.dead_end = self.dead_end or stamp.dead_end
        reach = stamp.squares << at
        touched: list[Region] = []
        closed: list[Region] = []
        for region in self.regions:
            (touched if region[0] & reach else board.regions).append(region)
        for region in merged(touched, stamp.regions, at - self.side - 1):
            (closed if region[1] & covered == region[1] else board.regions).append(region)
        return board, closed

    def spots(self) -> tuple[int, ...]:
        """For each turn, the positions that are free, touch a card and fit the grid, whatever the face."""
        if not self._spots:
            side, even = self.side, _even_points(self.side)
            pair = self.covered | self.covered >> 1
            upright = pair | pair >> side | pair >> 2 * side
            three = pair | self.covered >> 2
            lying = three | three >> side
            # A free position touches a card when one step to any side would overlap it.
            upright ^= upright | upright << 1 | upright >> 1 | upright << side | upright >> side
            lying ^= lying | lying << 1 | lying >> 1 | lying << side | lying >> side
            self._spots = (upright & even, lying ^ lying & even, upright ^ upright & even, lying & even)
        return self._spots

    def legal(self, turned: Sequence[Stamp], paths_must_meet: bool) -> list[int]:
        """For each turn, those of the spots where paths meet and none strays."""
        bare_posts, path_posts, legal = self.bare_posts, self.path_posts, []
        dead_ends = self.dead_end or turned[0].dead_end or not paths_must_meet
        for stamp, found, suspects in zip(turned, self.spots(), self._suspects(dead_ends), strict=True):
            if paths_must_meet:
                mismatches = 0
                for shift in stamp.path_post_shifts:
                    mismatches |= bare_posts >> shift
                for shift in stamp.bare_post_shifts:
                    mismatches |= path_posts >> shift
                found ^= found & mismatches
            if dead_ends and stamp.has_ring:
                suspects = found
            if suspects:
                for at in bits(suspects & found):
                    found ^= self.strays(stamp, at) << at
            legal.append(found)
        return legal

    def fault(self, stamp: Stamp, turn: int, at: int, paths_must_meet: bool) -> str | None:
        """Why one of the spots is not legal, or None."""
        if paths_must_meet and (
            self.bare_posts >> at & stamp.path_posts or self.path_posts >> at & stamp.bare_posts
        ):
            return "paths_must_meet"
        dead_ends = self.dead_end or stamp.dead_end or not paths_must_meet
        suspect = (dead_ends and stamp.has_ring) or self._suspects(dead_ends)[turn] >> at & 1
        return "stray_path" if suspect and self.strays(stamp, at) else None

    def strays(self, stamp: Stamp, at: int) -> bool:
        """Whether the card would close a paddy that lies on both sides of a path."""
        side, reach = self.side, stamp.squares << at
        touched = [region for region in self.regions if region[0] & reach]
        for squares, cells, _ in merged(touched, stamp.regions, at - side - 1):
            if cells & (self.covered | stamp.cells << at) == cells:
                between = squares & squares >> side + 1 | squares >> 1 & squares >> side
                if between & (self.paths | stamp.paths << at):
                    return True
        return False

    def _suspects(self, dead_ends: bool) -> tuple[int, ...]:
        """For each turn, the few positions that are worth testing for a stray path.

        A paddy on both sides of a path is a ring, around either a dead end or an island. Unless the card
        has a ring's 4 squares by itself, it must fill the gap of a region of several squares. A ring around
        an island has at least 3 squares that the card does not touch, so it must fill a region of 4, or else
        two regions of several.
        """
        if not self._fillers:
            side, covered = self.side, self.covered
            any_region, enough = [0, 0], [0, 0]
            for squares, cells, _ in self.regions:
                if (size := squares.bit_count()) == 1:
                    continue
                gap = cells ^ cells & covered
                if gap.bit_count() <= _CARD_CELLS:
                    first = (gap & -gap).bit_length() - 1
                    for lying, covering in _covering(gap >> first, side):
                        fillers = covering << first >> 2 * side + 2
                        enough[lying] |= fillers if size >= RING else fillers & any_region[lying]
                        any_region[lying] |= fillers
            self._fillers = (*enough, *enough), (*any_region, *any_region)
        return self._fillers[dead_ends]
