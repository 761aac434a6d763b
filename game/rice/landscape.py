"""One player's laid cards, and the paddies that they make."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.moves import Position
from game.rice.board import FIRST_SIDE, MARGIN, Board, bits, stamps
from game.rice.pieces import (
    BUFFALO,
    FARMER,
    HOUSE,
    Diagonal,
    Face,
    LaidCard,
    Paddy,
    Point,
    Square,
    Thing,
    reading_order,
    turned_things,
)


class Tally(NamedTuple):
    houses: int = 0
    farmers: int = 0
    buffalo: int = 0

    def plus(self, things: tuple[Thing, ...]) -> "Tally":
        kinds = [kind for _, kind in things]
        houses, farmers, buffalo = self
        return Tally(
            houses + kinds.count(HOUSE), farmers + kinds.count(FARMER), buffalo + kinds.count(BUFFALO)
        )


_NOTHING = Tally()


@dataclass
class Landscape:
    """It never changes: `lay` gives a new one."""

    seat: int
    cards: tuple[LaidCard, ...] = ()  # In the order laid.
    paddies: tuple[Paddy, ...] = ()  # The closed ones, by their topmost, then leftmost, square.
    things: tuple[Thing, ...] = ()
    anywhere: Tally = _NOTHING
    closed: Tally = _NOTHING
    board: Board = field(default_factory=lambda: Board(FIRST_SIDE), compare=False, repr=False)

    @property
    def open(self) -> Tally:
        anywhere, closed = self.anywhere, self.closed
        return Tally(anywhere[0] - closed[0], anywhere[1] - closed[1], anywhere[2] - closed[2])

    @cached_property
    def diagonals(self) -> Mapping[Point, Diagonal]:
        """The path or furrow in each covered cell."""
        return {diagonal.cell: diagonal for laid in self.cards for diagonal in laid.face.diagonals}

    @cached_property
    def squares(self) -> Mapping[Point, Square]:
        cells: dict[Point, list[Point]] = {}
        for diagonal in self.diagonals.values():
            for square in diagonal.sides:
                cells.setdefault(square, []).append(diagonal.cell)
        things: dict[Point, list[str]] = {}
        for square, kind in self.things:
            things.setdefault(square, []).append(kind)
        return {
            square: Square(tuple(around), tuple(things.get(square, ())), square in self._paddy_at)
            for square, around in cells.items()
        }

    @cached_property
    def bounds(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom corners of all cards. With none, where the first will lie."""
        xs, ys = zip(*(self.diagonals or [(0, 0), (1, 2)]), strict=True)
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1

    @cached_property
    def _paddy_at(self) -> Mapping[Point, int]:
        return {square: index for index, paddy in enumerate(self.paddies) for square in paddy.squares}

    @cached_property
    def _neighbours(self) -> Mapping[Point, tuple[Paddy, ...]]:
        found = {}
        for index, paddy in enumerate(self.paddies):
            beside = {
                self._paddy_at.get((x + dx, y + dy), index)
                for x, y in paddy.squares
                for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1))
            }
            found[paddy.squares[0]] = tuple(self.paddies[other] for other in sorted(beside - {index}))
        return found

    def neighbours(self, paddy: Paddy) -> tuple[Paddy, ...]:
        return self._neighbours[paddy.squares[0]]

    def positions(self, face: Face, paths_must_meet: bool) -> list[Position]:
        """Every legal position, by turn and then in reading order."""
        board = self.board
        return [
            Position(*board.point(at), turn)
            for turn, stamp in enumerate(stamps(face, board.side))
            for at in sorted(bits(board.legal(stamp, turn, paths_must_meet)))
        ]

    def fits(self, face: Face, paths_must_meet: bool) -> bool:
        turned = enumerate(stamps(face, self.board.side))
        return any(self.board.legal(stamp, turn, paths_must_meet) for turn, stamp in turned)

    def refusal(self, face: Face, position: Position, paths_must_meet: bool) -> str | None:
        """The first reason why the face cannot lie there, or None."""
        board = self.board
        if not board.holds(position, margin=MARGIN // 2):
            return "apart"
        stamp, at = stamps(face, board.side)[position.turn], board.bit(position.x, position.y)
        spots = board.spots()
        if not spots[position.turn] >> at & 1:
            if board.covered >> at & stamp.cells:
                return "overlap"
            # Half a turn more has the same outline, on the other half of the grid.
            return "off_grid" if spots[position.turn - 2] >> at & 1 else "apart"
        if paths_must_meet and board.mismatches(stamp) >> at & 1:
            return "paths_must_meet"
        return "stray_path" if board.strays(stamp, at) else None

    def lay(self, laid: LaidCard) -> "tuple[Landscape, list[Paddy]]":
        """The landscape with a card at a legal position, and the paddies that it closes."""
        x, y, turn = laid.position
        board = self.board if self.board.holds(laid.position) else self._larger_board()
        stamp, at = stamps(laid.printed, board.side)[turn], board.bit(x, y)
        added = tuple(Thing((x + dx, y + dy), kind) for (dx, dy), kind in turned_things(laid.printed)[turn])
        things, closed, paddies = self.things + added, self.closed, self.paddies
        new = [self._paddy(board, squares, things) for squares in board.closed_by(stamp, at)]
        if new:
            new.sort(key=_first_square)
            paddies = tuple(sorted((*paddies, *new), key=_first_square))
            for paddy in new:
                closed = closed.plus(paddy.things)
        cards, anywhere = (*self.cards, laid), self.anywhere.plus(added)
        return Landscape(self.seat, cards, paddies, things, anywhere, closed, board.stamped(stamp, at)), new

    def _paddy(self, board: Board, mask: int, things: tuple[Thing, ...]) -> Paddy:
        squares = dict.fromkeys(board.point(bit) for bit in sorted(bits(mask)))
        inside = tuple(thing for thing in things if thing.square in squares)
        tally = _NOTHING.plus(inside)
        return Paddy(self.seat, tuple(squares), inside, len(squares) + tally.houses, *tally)

    def _larger_board(self) -> Board:
        board = Board(self.board.side + 2 * MARGIN)
        for _, (x, y, turn), face in self.cards:
            board = board.stamped(stamps(face, board.side)[turn], board.bit(x, y))
        return board


def _first_square(paddy: Paddy) -> Point:
    return reading_order(paddy.squares[0])
