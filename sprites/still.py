"""A part of the frame that seldom changes, drawn again in one call and with no picture of its own."""

from collections.abc import Callable
from typing import TypeVarTuple

from pygame import Surface

from sprites.canvas import Canvas

State = TypeVarTuple("State")


class _Recorder(Canvas):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.surface, canvas.scale, canvas.look, canvas.cache, None)
        self.blits: list[tuple[Surface, tuple[int, int]]] = []

    def _put(self, image: Surface, at: tuple[int, int]) -> None:
        self.blits.append((image, at))


class Still:
    def __init__(self) -> None:
        self._state: tuple[object, ...] | None = None
        self._blits: list[tuple[Surface, tuple[int, int]]] = []

    def draw(self, canvas: Canvas, paint: Callable[[Canvas, *State], object], *state: *State) -> None:
        """`paint` runs when the state changes. It may not `fill`, or draw with `alpha`."""
        # The proofreader, or an outer Still, has to see each piece go down.
        if canvas.proof or type(canvas) is _Recorder:
            paint(canvas, *state)
            return
        if state != self._state:
            recorder = _Recorder(canvas)
            paint(recorder, *state)
            self._state, self._blits = state, recorder.blits
        canvas.surface.fblits(self._blits)
