"""A move of either game, and its text."""

import re
import unicodedata
from typing import NamedTuple

from game.errors import UnreadableMove


class Position(NamedTuple):
    """Where a rice card lies: its top-left cell, and clockwise quarter turns."""

    x: int
    y: int
    turn: int


class Move(NamedTuple):
    seat: int  # From 0 in code, and from 1 in every text.
    verb: str
    subject: str  # The ID of a card, team or action.
    position: Position | None = None

    def __str__(self) -> str:
        return " ".join(map(str, (self.seat + 1, self.verb, self.subject, *(self.position or ()))))


_MOVE = re.compile(r"([0-9]{1,3}) (\S+) (\S+)(?: ([-+]?[0-9]{1,9}) ([-+]?[0-9]{1,9}) ([0-3]))?")


def parse_move(text: str) -> Move:
    """Read a move such as `1 plant herder 2 -1 3`, in any letter case and spacing."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    found = _MOVE.fullmatch(" ".join(plain.split()))
    if not found:
        raise UnreadableMove(
            f"`{text}` is not a move. A move is a seat, a verb and an ID, such as `1 give CARD`;"
            " `plant` adds X, Y and a turn from 0 to 3"
        )
    seat, verb, subject, x, y, turn = found.groups()
    return Move(int(seat) - 1, verb, subject, Position(int(x), int(y), int(turn)) if turn else None)
