"""Quick guesses at what a card would add: the hope for the regions that it makes, less that for the old ones.

A guess depends only on the regions that the card touches. The landscapes of a search have most of theirs in
common, so each region gets a number, and a guess is remembered under its position and those numbers.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

from game.rice.board import Board
from game.rice.stamps import Region, Stamp, bits, merged

Hope = Callable[[list[Region], int], float]  # For some regions, given the cells that are still uncovered.
Guess = tuple[float, int, int]  # What a position adds, its turn, and its bit.

_Numbered = tuple[int, int, Region, float]  # A region's squares, its number, itself, and the hope for it.


class Guesser:
    """For boards of one size, all with the same hope."""

    def __init__(self) -> None:
        self._numbered: dict[Region, _Numbered] = {}  # By squares, gap and things.
        self._regions: dict[Board, list[_Numbered]] = {}
        self._closers: dict[Board, tuple[int, ...]] = {}
        self._gains: defaultdict[str, dict[int, float]] = defaultdict(dict)

    def guesses(
        self, board: Board, card: str, turned: Sequence[Stamp], legal: Sequence[int], hope: Hope
    ) -> tuple[list[Guess], int]:
        """At the points that are `legal` for each turn; and how many of them had to be worked out."""
        regions, gains, guesses = self._regions.get(board) or self._number(board, hope), self._gains[card], []
        uncovered, corner, known = board.uncovered, board.side + 1, len(gains)
        for turn, points in enumerate(legal):
            stamp = turned[turn]
            while points:
                at = points.bit_length() - 1
                points ^= 1 << at
                reach, key, lost, touched = stamp.squares << at, 4 * at + turn, 0.0, []
                for squares, number, region, hoped in regions:
                    if squares & reach:
                        key = key << 32 | number
                        lost += hoped
                        touched.append(region)
                if (gain := gains.get(key)) is None:
                    after = merged(touched, stamp.regions, at - corner)
                    gain = gains[key] = hope(after, uncovered ^ stamp.cells << at) - lost
                guesses.append((gain, turn, at))
        return guesses, len(gains) - known

    def closing(self, board: Board, turned: Sequence[Stamp], legal: Sequence[int]) -> list[int]:
        """Those of the points that close a region, and one that does not, to stand for the rest."""
        if not (closers := self._closers.get(board)):
            uncovered, size = board.uncovered, turned[0].cells.bit_count()
            upright = lying = 0
            for _, cells, _ in board.regions:
                if (gap := cells & uncovered).bit_count() <= size:
                    upright |= _covering(gap, turned[0].cells)
                    lying |= _covering(gap, turned[1].cells)
            closers = self._closers[board] = upright, lying, upright, lying
        closing = [points & closer for points, closer in zip(legal, closers, strict=True)]
        for turn, points in enumerate(legal):
            if rest := points ^ closing[turn]:
                closing[turn] |= rest & -rest
                break
        return closing

    def _number(self, board: Board, hope: Hope) -> list[_Numbered]:
        numbered, uncovered, regions = self._numbered, board.uncovered, []
        for region in board.regions:
            key = region[0], region[1] & uncovered, region[2]
            if not (found := numbered.get(key)):
                found = numbered[key] = region[0], len(numbered), region, hope([region], uncovered)
            regions.append(found)
        self._regions[board] = regions
        return regions


@lru_cache(maxsize=512)
def _covering(gap: int, card: int) -> int:
    """The points from which a card's rectangle of cells would cover a gap."""
    points = -1
    for cell in bits(gap):
        points &= card << cell
    return points >> card.bit_length() - 1
