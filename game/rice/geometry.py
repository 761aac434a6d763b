"""The shape of one landscape, as rules read it: its squares, cells, paths, open paddies and cards.

Each is worked out when it is first asked for. A game whose rules read no shape never makes a Survey.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from game.rice.board import Board
from game.rice.pieces import LaidCard, Paddy, Point, paddy_of
from game.rice.stamps import bits
from game.rice.things import SHIFT

_T = TypeVar("_T")


class Spot(NamedTuple):
    """A square or a cell. Spots sort by row, then column, and so do their bits on a board."""

    y: int
    x: int
    seat: int


Path = tuple[Spot, ...]  # Its cells.


class _Spots(dict[int, Spot]):
    """By bit. Finding one is far quicker than making it."""

    def __init__(self, seat: int, side: int) -> None:
        self._seat, self._point = seat, Board(side).point

    def __missing__(self, bit: int) -> Spot:
        x, y = self._point(bit)
        return self.setdefault(bit, Spot(y, x, self._seat))


_spots = lru_cache(maxsize=8)(_Spots)


class Survey:
    def __init__(self, seat: int, board: Board, cards: Sequence[LaidCard], closed: Sequence[Paddy]) -> None:
        self._seat, self._board, self._cards, self._closed = seat, board, cards, closed
        self._spots = _spots(seat, board.side)
        self._middle = board.bit(0, 0)

    def _bit(self, spot: Spot) -> int:
        return self._middle + spot[0] * self._board.side + spot[1]

    def _listed(self, found: int) -> list[Spot]:
        return [self._spots[bit] for bit in bits(found)][::-1]

    def spots(self, points: Iterable[Point]) -> list[Spot]:
        return [self._spots[self._middle + y * self._board.side + x] for x, y in points]

    @cached_property
    def land(self) -> list[Spot]:
        return self._listed(self._board.squares)

    @cached_property
    def _land(self) -> set[int]:
        return set(bits(self._board.squares))

    @cached_property
    def _covered(self) -> dict[int, bool]:
        """Whether each covered cell holds a path."""
        return dict.fromkeys(bits(self._board.covered), False) | dict.fromkeys(bits(self._board.paths), True)

    def covered(self, cell: Spot) -> bool:
        return self._bit(cell) in self._covered

    def holds_path(self, cell: Spot) -> bool:
        return self._covered.get(self._bit(cell), False)

    def sides(self, square: Spot) -> list[bool | None]:
        """For each of the four cells around it: whether it holds a path, or None if no card covers it."""
        at, side, cell = self._bit(square), self._board.side, self._covered.get
        return [cell(at - side - 1), cell(at - side), cell(at - 1), cell(at)]

    def beside(self, square: Spot) -> list[Spot]:
        at, side = self._bit(square), self._board.side
        across = zip((-side - 1, 1 - side, side - 1, side + 1), self.sides(square), strict=True)
        return [self._spots[at + step] for step, cell in across if cell is not None]

    def around(self, square: Spot) -> list[Spot]:
        at, side, land = self._bit(square), self._board.side, self._land
        steps = (-2 * side, -side - 1, 1 - side, -2, 2, side - 1, side + 1, 2 * side)
        return [self._spots[at + step] for step in steps if at + step in land]

    @cached_property
    def standing(self) -> Counter[Spot]:
        """The Tally of each square."""
        found: Counter[Spot] = Counter()
        for laid in self._cards:
            for (x, y), letter in laid.face.things:
                found[Spot(y, x, self._seat)] += 1 << SHIFT[letter]
        return found

    @cached_property
    def frame(self) -> tuple[range, range]:
        """The columns and rows of the smallest rectangle that holds every card."""
        if not self._covered:
            return range(0), range(0)
        ys, xs, _ = zip(*map(self._spots.__getitem__, self._covered), strict=True)
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    @cached_property
    def cells(self) -> list[Spot]:
        columns, rows = self.frame
        return self.spots([(x, y) for y in rows for x in columns])

    def cells_beside(self, cell: Spot) -> list[Spot]:
        (y, x, _), (columns, rows) = cell, self.frame
        near = ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))
        return self.spots([(x, y) for x, y in near if x in columns and y in rows])

    @cached_property
    def open(self) -> list[Paddy]:
        regions = sorted(self._board.regions, key=lambda region: region[0] & -region[0])
        return [paddy_of(self._seat, self._board.points(found), tally, None) for found, _, tally in regions]

    @cached_property
    def paddy_at(self) -> dict[Spot, Paddy]:
        return {spot: paddy for paddy in (*self._closed, *self.open) for spot in self.spots(paddy.squares)}

    def borders(self, paddy: Paddy) -> list[Paddy]:
        across = (self.paddy_at[near] for own in self.spots(paddy.squares) for near in self.beside(own))
        by_first = {other.squares[0][::-1]: other for other in across if other.squares[0] != paddy.squares[0]}
        return [by_first[first] for first in sorted(by_first)]

    def posts(self, cell: Spot) -> tuple[int, int]:
        """The two ends of its diagonal, as bits."""
        at, side = self._bit(cell), self._board.side
        return (at + 1, at + side) if (cell[0] + cell[1]) % 2 else (at, at + side + 1)

    @cached_property
    def paths(self) -> list[Path]:
        posts = {cell: self.posts(cell) for cell in self._listed(self._board.paths)}
        meeting: dict[int, list[Spot]] = {}
        for cell, ends in posts.items():
            for post in ends:
                meeting.setdefault(post, []).append(cell)
        joined = groups(list(posts), lambda cell: meeting[posts[cell][0]] + meeting[posts[cell][1]])
        return list(map(tuple, joined))

    def ends(self, path: Path) -> int:
        return list(Counter([post for cell in path for post in self.posts(cell)]).values()).count(1)

    @cached_property
    def cards(self) -> list[str]:
        return [laid.card for laid in self._cards]

    def cells_of(self, laid: LaidCard) -> list[Spot]:
        return self.spots([diagonal.cell for diagonal in laid.face.diagonals])

    def land_of(self, laid: LaidCard) -> list[Spot]:
        return sorted(self.spots({square for diagonal in laid.face.diagonals for square in diagonal.sides}))

    @cached_property
    def _card_at(self) -> dict[Spot, int]:
        return {cell: number for number, laid in enumerate(self._cards) for cell in self.cells_of(laid)}

    def cards_beside(self, laid: LaidCard) -> list[str]:
        own, card_at = self.cells_of(laid), self._card_at
        near = {card_at[other] for cell in own for other in self.cells_beside(cell) if other in card_at}
        return [self._cards[number].card for number in sorted(near - {card_at[own[0]]})]


def groups(items: Sequence[_T], joined: Callable[[_T], Iterable[_T]]) -> list[list[_T]]:
    """Without repeats. The groups, and the items of each, keep the order of the list."""
    group_of: dict[_T, list[_T] | None] = dict.fromkeys(items)
    found = []
    for item, group in group_of.items():
        if group is None:
            group = group_of[item] = []
            found.append(group)
            reached = [item]
            for member in reached:
                for other in joined(member):
                    if group_of.get(other, group) is None:
                        group_of[other] = group
                        reached.append(other)
        group.append(item)
    return found
