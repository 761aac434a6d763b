"""Small helpers that both referees use."""

from typing import TypeVar

from game.errors import IllegalMove
from game.protocols import Standing
from rules import limits

_T = TypeVar("_T")


def check_turn(state: Standing, seat: int) -> None:
    if seat not in state.to_act:
        if state.over:
            raise IllegalMove("game_over", "the game is over")
        waiting = " and ".join(f"seat {other + 1}" for other in state.to_act)
        raise IllegalMove("out_of_turn", f"seat {seat + 1} is out of turn: the game waits for {waiting}")


def replaced(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    changed = [*values]
    changed[index] = value
    return tuple(changed)


def without(values: tuple[_T, ...], value: _T) -> tuple[_T, ...]:
    """Without the first that equals the value."""
    changed = [*values]
    changed.remove(value)
    return tuple(changed)


def in_range(score: int) -> bool:
    return -limits.NUMBER <= score <= limits.NUMBER
