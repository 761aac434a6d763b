"""The legal positions of some cards, as moves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import overload

from game.moves import Move, Position
from game.rice.board import Board


class Plantings(Sequence[Move]):
    """Card by card, then by turn, then in reading order.

    Every position is known, as a bit. A Move is made only when it is read, since a random game, or a count of
    choices, needs one of some hundreds or none.
    """

    __slots__ = ("_board", "_cards", "_counts", "_legal", "_seat")

    def __init__(self, seat: int, board: Board, cards: Sequence[str], legal: list[int]) -> None:
        """`legal` has the positions at each of the four turns of each card."""
        self._seat, self._board, self._cards, self._legal = seat, board, cards, legal
        self._counts = list(map(int.bit_count, legal))

    def __len__(self) -> int:
        return sum(self._counts)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice) or index < 0:
            return list(self)[index]
        for number, count in enumerate(self._counts):
            if index < count:
                legal = self._legal[number]
                for _ in range(count - 1 - index):
                    legal ^= 1 << legal.bit_length() - 1
                _, position = _positions(self._board.side)[number % 4][legal.bit_length()]
                return Move(self._seat, "plant", self._cards[number // 4], position)
            index -= count
        raise IndexError(index)

    def __iter__(self) -> Iterator[Move]:
        new = tuple.__new__  # What `Move(...)` does, without a call in Python each time.
        seat, known, found = self._seat, _positions(self._board.side), []
        # The highest bit is the quickest to find, so the list is built backwards.
        for number in reversed(range(len(self._legal))):
            legal, card, positions = self._legal[number], self._cards[number // 4], known[number % 4]
            while legal:
                bit, position = positions[legal.bit_length()]
                legal ^= bit
                found.append(new(Move, (seat, "plant", card, position)))
        return reversed(found)


class _Positions(dict[int, tuple[int, Position]]):
    """At one turn, each with its bit, by that bit's length. Finding one is far quicker than making it."""

    def __init__(self, side: int, turn: int) -> None:
        self._point, self._turn = Board(side).point, turn

    def __missing__(self, length: int) -> tuple[int, Position]:
        return self.setdefault(length, (1 << length - 1, Position(*self._point(length - 1), self._turn)))


@lru_cache(maxsize=4)
def _positions(side: int) -> list[_Positions]:
    return [_Positions(side, turn) for turn in range(4)]
