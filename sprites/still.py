"""Parts of the frame that seldom change, and so are not worked out again."""

from collections.abc import Callable
from typing import TypeVarTuple

from pygame import Rect, Surface

from sprites.canvas import Canvas

State = TypeVarTuple("State")
Blit = tuple[Surface, tuple[int, int]]


class _Recorder(Canvas):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas.surface, canvas.scale, canvas.look, canvas.cache, None)
        self.blits: list[Blit] = []

    def _put(self, image: Surface, at: tuple[int, int]) -> None:
        self.blits.append((image, at))


class Still:
    """It is drawn again in one call, with no picture of its own."""

    def __init__(self) -> None:
        self._state: tuple[object, ...] | None = None
        self._blits: list[Blit] = []

    def draw(self, canvas: Canvas, paint: Callable[[Canvas, *State], object], *state: *State) -> None:
        """`paint` runs when the state changes. It may not `fill`, or draw with `alpha`."""
        if canvas.proof:  # It has to see each piece go down.
            paint(canvas, *state)
            return
        if state != self._state:
            recorder = _Recorder(canvas)
            paint(recorder, *state)
            self._state, self._blits = state, recorder.blits
        if type(canvas) is _Recorder:
            canvas.blits += self._blits
        else:
            canvas.surface.fblits(self._blits)


class Patchwork:
    """An opaque background and its many pieces, kept as one picture that is patched where they change."""

    def __init__(self) -> None:
        self._pieces: dict[Blit, Rect] = {}

    def draw(self, canvas: Canvas, paint: Callable[[Canvas], object]) -> None:
        """`paint` has the limits of a Still's. Pieces that overlap must keep their order."""
        if canvas.proof or not canvas.roomy:
            paint(canvas)
            return

        def blank() -> Surface:
            self._pieces = {}
            return Surface(canvas.surface.size, 0, 32)

        paint(recorder := _Recorder(canvas))
        picture, old = canvas.cache.get(self, blank), self._pieces
        new = {piece: old.get(piece) or Rect(piece[1], piece[0].size) for piece in recorder.blits}
        patches: list[Rect] = []
        for piece in new.keys() ^ old.keys():
            patch = Rect(piece[1], piece[0].size)
            while (met := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(met))
            patches.append(patch)
        for patch in patches:
            picture.set_clip(patch)
            picture.fblits([piece for piece, _place in patch.collidedictall(new, values=True)])
        self._pieces = new
        canvas.paste(picture)
