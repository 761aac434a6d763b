"""Work with the rules, a few steps in each frame."""

import time
from collections.abc import Iterator
from functools import partial

from scenes.errand import Errand
from scenes.pace import Pace


class Stepping:
    """The steps must touch nothing on screen. One runs a rule whole, so a mod's are taken on errands."""

    def __init__(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self._errand: Errand[None] | None = None

    def advance(self, pace: Pace, seconds: float, grace: float = 0) -> None:
        """Take at least one step. Raises what the steps raise, and StopIteration after the last.

        A step that is still under way `grace` seconds after its time goes on beside the frames.
        """
        errand = self._errand = self._errand or Errand(partial(self._take, seconds), aside=pace.wary)
        if errand.done(within=seconds + grace):
            self._errand = None
            errand.result()

    def _take(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        next(self._steps)
        while time.perf_counter() < until:
            next(self._steps)
