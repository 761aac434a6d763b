"""An opponent's thought, spread over frames so that the screen stays smooth."""

import time
from collections.abc import Callable, Generator

from game.moves import Move
from scenes.scene import Cabinet

Thought = Generator[None, None, Move]

_DRAWING_TIME = 0.006
_LEAST_SLICE = 0.006


def at_once(move: Move) -> Thought:
    yield
    return move


class Thinking:
    def __init__(self, seat: int, thought: Thought, then: Callable[[Move], object], pause: float = 0) -> None:
        self.seat = seat
        self._thought, self._then = thought, then
        self._pause = pause  # A move that came at once would be hard to follow.
        self._move: Move | None = None

    def hurry(self) -> None:
        self._pause = 0

    def work(self, app: Cabinet, dt: float) -> Callable[[], object] | None:
        """Think for this frame's share. Once done, returns what to do with the move."""
        self._pause -= dt
        until = time.perf_counter() + max(_LEAST_SLICE, app.pace.spare - _DRAWING_TIME)
        try:
            while self._move is None and not (app.real_time and time.perf_counter() > until):
                next(self._thought)
        except StopIteration as done:
            self._move = done.value
        move = self._move
        return (lambda: self._then(move)) if move and self._pause <= 0 else None
