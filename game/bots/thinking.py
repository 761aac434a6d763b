"""What every opponent shares."""

from collections.abc import Generator, Sequence
from random import Random
from typing import TypeVar

from game.chance import any_of
from rules import limits
from rules.interpreter import Frame

T = TypeVar("T")
_STEPS_A_UNIT = 10
_SLICE = 600
_OVERDRAFT = 100_000

Thought = Generator[None, None, T]


def best_of(items: Sequence[T], worths: Sequence[float], chance: Random) -> T:
    """The item of most worth, with chance to settle a tie."""
    most = max(worths)
    return any_of([item for item, worth in zip(items, worths, strict=True) if worth == most], chance)


def scaled(work: int, effort: int) -> int:
    return max(1, work * effort // 100)


class Budget:
    """The work that a thought may still do. A unit is about a microsecond on a laptop."""

    def __init__(self, left: int) -> None:
        self.left = left
        self._next_slice = left - _SLICE

    def slice_is_over(self) -> bool:
        """Whether it is time to pause. Asking starts the next slice."""
        if self.left > self._next_slice:
            return False
        self._next_slice = self.left - _SLICE
        return True

    @property
    def overdrawn(self) -> bool:
        """Whether to give up even the least that a sensible move needs. Only very heavy rules get here."""
        return self.left < -_OVERDRAFT

    def ran_rules(self, frame: Frame, besides: int = 0) -> None:
        """Heavy rules leave less for the search, so that no mod makes an opponent slow."""
        self.left -= besides + (limits.WORK - max(0, frame.work)) // _STEPS_A_UNIT
