"""A part of the frame that seldom changes, drawn again in one call and with no picture of its own."""

from collections.abc import Callable

from pygame import Surface

from sprites.canvas import Canvas


class _Recorder(Canvas):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.surface, canvas.scale, canvas.look, canvas.cache, None)
        self.blits: list[tuple[Surface, tuple[int, int]]] = []

    def _put(self, image: Surface, at: tuple[int, int]) -> None:
        self.blits.append((image, at))


class Still:
    """`paint` may only place opaque or per-pixel pictures and text: no `box`, `fill` or `alpha`."""

    def __init__(self, paint: Callable[[Canvas], object]) -> None:
        self._paint = paint
        self._state: tuple[object, ...] | None = None
        self._blits: list[tuple[Surface, tuple[int, int]]] = []

    def draw(self, canvas: Canvas, *state: object) -> None:
        """`state` must hold all that the painting depends on."""
        if canvas.proof:  # The proofreader has to see each piece go down.
            self._paint(canvas)
            return
        if state != self._state:
            recorder = _Recorder(canvas)
            self._paint(recorder)
            self._state, self._blits = state, recorder.blits
        canvas.surface.fblits(self._blits)
