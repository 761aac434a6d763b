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

A set of positions holds all four turns. The grid allows only one upright turn and one lying turn at any
point, so the upright positions are one such set, and the lying ones follow them, `side * side` bits higher.
Each card brings its zones, the positions that it allows or bars, and those of the board are their union.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product, repeat
from operator import lshift, or_

from game.moves import Position
from game.rice.pieces import Point
from game.rice.stamps import REACH, RING, Region, Stamp, bits, merged

FIRST_SIDE = 32
MARGIN = 8
_CARD_CELLS = 6
_GAP_ROWS = MARGIN - 1  # So many lie above any gap.
_NO_ZONES = (0,) * 12


@lru_cache(maxsize=32)
def _grid(side: int) -> tuple[int, int]:
    """The even points, and the odd ones."""
    row = sum(1 << x for x in range(0, side, 2))
    even = sum(row << y * side + y % 2 for y in range(side))
    return even, (1 << side * side) - 1 ^ even


@lru_cache(maxsize=32)
def _coverings(side: int) -> dict[int, int]:
    """The positions that cover each gap that a card can. The gap is shifted to be _GAP_ROWS long."""
    found: defaultdict[int, int] = defaultdict(int)
    for lying, (width, height) in enumerate(((2, 3), (3, 2))):
        cells = [(0, 1 << y * side + x) for y in range(height) for x in range(width)]
        for gap in filter(None, map(sum, product(*cells))):
            at = _GAP_ROWS * side - gap.bit_length()
            found[gap << at] |= 1 << at + lying * side * side
    return dict(found)


class Board:
    __slots__ = ("_fillers", "_zones", "covered", "dead_end", "paths", "regions", "side")

    def __init__(self, side: int) -> None:
        self.side = side
        self.covered = self.paths = 0
        self.dead_end = False  # Whether some card has one.
        self.regions: list[Region] = []  # The open ones.
        # With the cards that they lack as yet: a search lays many on boards that it never asks about.
        self._zones: tuple[Sequence[int], tuple[tuple[Stamp, int], ...]] = _NO_ZONES, ()
        self._fillers: tuple[int, ...] = ()

    @property
    def uncovered(self) -> int:
        return (1 << self.side * self.side) - 1 ^ self.covered

    @property
    def squares(self) -> int:
        """Those that touch a covered cell."""
        pairs = self.covered | self.covered << 1
        corners = pairs | pairs << self.side
        return corners & _grid(self.side)[1]

    def bit(self, x: int, y: int) -> int:
        half = self.side // 2
        return (y + half) * self.side + x + half

    def point(self, bit: int) -> Point:
        y, x = divmod(bit, self.side)
        return x - self.side // 2, y - self.side // 2

    def points(self, found: int) -> tuple[Point, ...]:
        """In reading order."""
        return tuple(map(self.point, bits(found)))[::-1]

    def holds(self, x: int, y: int, margin: int = MARGIN) -> bool:
        most = self.side // 2 - margin
        return -most <= x <= most and -most <= y <= most

    def stamped(self, stamp: Stamp, at: int) -> "tuple[Board, list[Region]]":
        """The board with one more card, and the regions that this closes."""
        board = Board(self.side)
        board.covered = covered = self.covered | stamp.cells << at
        board.paths = self.paths | stamp.paths << at
        board.dead_end = self.dead_end or stamp.dead_end
        zones, lacking = self._zones
        board._zones = zones, (*lacking, (stamp, at))
        reach, still_open = stamp.squares << at, board.regions
        touched: list[Region] = []
        closed: list[Region] = []
        for region in self.regions:
            if region[0] & reach:
                touched.append(region)
            else:
                still_open.append(region)
        for region in merged(touched, stamp.regions, at - self.side - 1):
            if region[1] & covered == region[1]:
                closed.append(region)
            else:
                still_open.append(region)
        return board, closed

    def zones(self) -> Sequence[int]:
        """Those of all its cards, as `game.rice.stamps` lists them."""
        zones, lacking = self._zones
        if lacking:
            for stamp, at in lacking:
                added = map(lshift, stamp.zones, repeat(at - REACH * (self.side + 1)))
                zones = list(map(or_, zones, added))
            self._zones = zones, ()
        return zones

    def by_turn(self, positions: int) -> tuple[int, ...]:
        (even, odd), lying = _grid(self.side), positions >> self.side * self.side
        return positions & even, lying & odd, positions & odd, lying & even

    def fits(self, faces: Iterable[Sequence[Stamp]], paths_must_meet: bool) -> list[int]:
        """For each face, the positions that are free and touch a card, where paths meet and none strays."""
        zones, fits = self.zones(), []
        spots, dead_ends = zones[0] ^ zones[1], self.dead_end or not paths_must_meet
        around_islands = self._suspects(False)
        for turned in faces:
            found, stamp = spots, turned[0]
            if paths_must_meet:
                a, b, c, d, e = stamp.clashes
                found ^= found & (zones[a] | zones[b] | zones[c] | zones[d] | zones[e])
            if dead_ends or stamp.dead_end:
                suspects = found if stamp.has_ring else found & self._suspects(True)
            else:
                suspects = found & around_islands
            if suspects:
                for turn, some in enumerate(self.by_turn(suspects)):
                    for at in bits(some):
                        found ^= self.strays(turned[turn], at) << at + turn % 2 * self.side**2
            fits.append(found)
        return fits

    def legal(self, turned: Sequence[Stamp], paths_must_meet: bool) -> tuple[int, ...]:
        """For each turn, the points where the face fits."""
        return self.by_turn(*self.fits([turned], paths_must_meet))

    def fault(self, turned: Sequence[Stamp], position: Position, paths_must_meet: bool) -> str | None:
        """The first reason why the face cannot lie there, or None."""
        x, y, turn = position
        if not self.holds(x, y, MARGIN // 2):
            return "apart"
        stamp, at, zones = turned[turn], self.bit(x, y), self.zones()
        spot = 1 << at + turn % 2 * self.side * self.side
        if zones[1] & spot:
            return "overlap"
        if not zones[0] & spot:
            return "apart"
        if (x + y) % 2 != (0 < turn < 3):
            return "off_grid"
        if paths_must_meet:
            for zone in stamp.clashes:
                if zones[zone] & spot:
                    return "paths_must_meet"
        suspect = self.dead_end or stamp.dead_end or not paths_must_meet or self._suspects(False) & spot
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

    def _suspects(self, dead_ends: bool) -> int:
        """The few positions that are worth testing for a stray path.

        A paddy on both sides of a path is a ring, around either a dead end or an island. Unless the card
        has a ring's 4 squares by itself, it must fill the gap of a region of several squares. A ring around
        an island has at least 3 squares that the card does not touch, so it must fill a region of 4, or else
        two regions of several. The least such ring is a cross of 24 cells, which four cards cannot make.
        """
        if not dead_ends and self.covered.bit_count() < 4 * _CARD_CELLS:
            return 0
        if not self._fillers:
            covered, coverings, end = self.covered, _coverings(self.side), _GAP_ROWS * self.side
            any_region = enough = 0
            for squares, cells, _ in self.regions:
                if (size := squares.bit_count()) > 1:
                    gap = cells ^ cells & covered
                    shift = gap.bit_length() - end  # A taller gap loses its top, which only adds suspects.
                    if fillers := coverings.get(gap >> shift):
                        fillers <<= shift
                        enough |= fillers if size >= RING else fillers & any_region
                        any_region |= fillers
            self._fillers = enough, any_region
        return self._fillers[dead_ends]
