"""One player's laid cards, and the paddies that they make."""

from collections.abc import KeysView, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.moves import Position
from game.rice.board import FIRST_SIDE, MARGIN, Board
from game.rice.geometry import Survey
from game.rice.pieces import Diagonal, Face, LaidCard, Paddy, Point, paddy_of, reading_order
from game.rice.plantings import Plantings
from game.rice.stamps import stamps
from game.rice.things import Tally, count


@dataclass
class Landscape:
    """It never changes: `lay` gives a new one."""

    seat: int
    cards: tuple[LaidCard, ...] = ()  # In the order laid.
    paddies: tuple[Paddy, ...] = ()  # The closed ones, by their topmost, then leftmost, square.
    anywhere: Tally = 0
    closed: Tally = 0
    board: Board = field(default_factory=lambda: Board(FIRST_SIDE), compare=False, repr=False)

    def count(self, letter: str) -> int:
        return count(self.anywhere, letter)

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.seat, self.board, self.cards, self.paddies)

    @cached_property
    def diagonals(self) -> Mapping[Point, Diagonal]:
        """The path or furrow in each covered cell."""
        return {diagonal.cell: diagonal for laid in self.cards for diagonal in laid.face.diagonals}

    @cached_property
    def bounds(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom corners of all cards. With none, where the first will lie."""
        xs, ys = zip(*(self.diagonals or [(0, 0), (1, 2)]), strict=True)
        return min(xs), min(ys), max(xs) + 1, max(ys) + 1

    @property
    def closed_squares(self) -> KeysView[Point]:
        return self._paddy_at.keys()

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
        fits = self.board.fits([stamps(face, self.board.side)], paths_must_meet)
        return [move.position for move in Plantings(self.seat, self.board, [""], fits) if move.position]

    def refusal(self, face: Face, position: Position, paths_must_meet: bool) -> str | None:
        """The first reason why the face cannot lie there, or None."""
        return self.board.fault(stamps(face, self.board.side), position, paths_must_meet)

    def lay(self, laid: LaidCard) -> "tuple[Landscape, list[Paddy]]":
        """The landscape with a card at a legal position, and the paddies that it closes."""
        x, y, turn = laid.position
        board = self.board if self.board.holds(x, y) else self._larger_board()
        stamp = stamps(laid.printed, board.side)[turn]
        board, full = board.stamped(stamp, board.bit(x, y))
        anywhere, closed, paddies, new = self.anywhere + stamp.tally, self.closed, self.paddies, []
        if full:
            new = [paddy_of(self.seat, board.points(squares), tally, laid.card) for squares, _, tally in full]
            new.sort(key=_first_square)
            paddies = tuple(sorted((*paddies, *new), key=_first_square))
            closed += sum([paddy.tally for paddy in new])
        return Landscape(self.seat, (*self.cards, laid), paddies, anywhere, closed, board), new

    def _larger_board(self) -> Board:
        board = Board(self.board.side + 2 * MARGIN)
        for _, (x, y, turn), face in self.cards:
            board, _ = board.stamped(stamps(face, board.side)[turn], board.bit(x, y))
        return board


def _first_square(paddy: Paddy) -> Point:
    return reading_order(paddy.squares[0])
