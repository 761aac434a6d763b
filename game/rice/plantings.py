"""The legal positions of some cards, as moves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import overload

from game.moves import Move, Position
from game.rice.board import Board

new = tuple.__new__  # What `Move(...)` does, without a call in Python each time.


class Plantings(Sequence[Move]):
    """Card by card, then by turn, then in reading order.

    Every position is known, as a bit. A Move is made only when it is read, since a random game, or a count of
    choices, needs one of some hundreds or none.
    """

    __slots__ = ("_board", "_cards", "_counts", "_fits", "_length", "_others", "_seat")

    def __init__(
        self, seat: int, board: Board, cards: Sequence[str], fits: list[int], others: Sequence[Move] = ()
    ) -> None:
        """`fits` has the positions of each card. The other moves come last."""
        self._seat, self._board, self._cards, self._fits, self._others = seat, board, cards, fits, others
        self._counts = [*map(int.bit_count, fits)]
        self._length = sum(self._counts) + len(others)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice) or index < 0:
            return list(self)[index]
        for number, count in enumerate(self._counts):
            if index < count:
                for turn, legal in enumerate(self._board.by_turn(self._fits[number])):
                    index -= legal.bit_count()
                    if index < 0:
                        while index := index + 1:
                            legal ^= 1 << legal.bit_length() - 1
                        _, position = _positions(self._board.side)[turn][legal.bit_length()]
                        return new(Move, (self._seat, "plant", self._cards[number], position))
            index -= count
        return self._others[index]

    def __iter__(self) -> Iterator[Move]:
        seat, known, found = self._seat, _positions(self._board.side)[::-1], list(reversed(self._others))
        # The highest bit is the quickest to find, so the list is built backwards.
        for card, fits in zip(reversed(self._cards), reversed(self._fits), strict=True):
            for positions, legal in zip(known, reversed(self._board.by_turn(fits)), strict=True):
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
