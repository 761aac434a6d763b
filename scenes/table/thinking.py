"""A thought, spread over frames so that the screen stays smooth."""

from collections.abc import Callable, Generator
from functools import partial
from math import inf
from typing import TypeVar

from game.moves import Move
from scenes.scene import Cabinet
from scenes.table.stepping import Stepping

Thought = Generator[None, None, Move]

_T = TypeVar("_T")
_DRAWING_TIME = 0.006
_LEAST_SHARE = 0.6  # Of a slice, which leaves some for new pictures.


def at_once(move: Move) -> Thought:
    yield
    return move


class Thinking:
    def __init__(
        self, seat: int, thought: Generator[None, None, _T], then: Callable[[_T], object], pause: float = 0
    ) -> None:
        self.seat = seat
        self._steps, self._then = Stepping(thought), then
        self._pause = pause  # A move that came at once would be hard to follow.
        self._done: Callable[[], object] | None = None

    def hurry(self) -> None:
        self._pause = 0

    def work(self, app: Cabinet, dt: float) -> Callable[[], object] | None:
        """Think for this frame's share. Once done, returns what to do with the result."""
        self._pause, pace = self._pause - dt, app.pace
        seconds = max(_LEAST_SHARE * pace.slice, pace.spare - _DRAWING_TIME) if pace.real_time else inf
        try:
            if not self._done:
                self._steps.advance(pace, seconds, grace=pace.slice / 2)
        except StopIteration as done:
            self._done = partial(self._then, done.value)
        return self._done if self._pause <= 0 else None
