"""Work with the rules, a few steps in each frame, or beside the frames if one step outlasts them."""

import time
from collections.abc import Iterator
from threading import Thread

from scenes.scene import Cabinet

_HEAVY = 0.1  # Seconds of one step.
_STINT = 0.2  # Seconds for which a thread goes on unasked, so that abandoned work soon stops.


class Stepping:
    """The steps must touch nothing on screen. One runs a rule whole, which a mod can make very slow."""

    def __init__(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self._thread: Thread | None = None
        self._end: Exception | None = None

    def advance(self, app: Cabinet, seconds: float) -> None:
        """Take at least one step. Raises what the steps raise, and StopIteration after the last."""
        if self._thread and self._thread.is_alive():
            return
        if self._end:
            raise self._end
        if app.real_time and app.pace.heavy:
            self._thread = Thread(target=self._stint, name="rules", daemon=True)
            self._thread.start()
            return
        until = time.perf_counter() + seconds
        while True:
            began = time.thread_time()
            try:
                next(self._steps)
            finally:
                app.pace.heavy |= time.thread_time() - began > _HEAVY
            if time.perf_counter() > until:
                return

    def _stint(self) -> None:
        until = time.perf_counter() + _STINT
        try:
            while time.perf_counter() < until:
                next(self._steps)
        except Exception as end:
            self._end = end
