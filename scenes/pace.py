"""When to draw, and how much: resting for the battery, and thinning effects on a slow chip."""

import time
from collections.abc import Iterator
from itertools import chain
from typing import Any

from game.bots.effort import automatic_effort
from scenes import garbage
from scenes.errand import Errand

_REST_AFTER = 10.0
_RESTING_POLL = 1 / 25
# A longer gap is a stall or a sleep, which the game must not try to catch up on.
_LONGEST_STEP = 0.1
_SLICE = 0.003  # Seconds of a frame for work that could be put off, on a chip that thinks at full effort.
_PATIENCE = 10  # Slices. With less, a preview under an ordinary mod would sometimes blink.
_OFTEN = 3
_STEP_AHEAD = 0.006  # Seconds to allow for a step of work ahead.


class Pace:
    def __init__(self) -> None:
        # Whether a person is watching. If not, the clock plays no part, so a seed gives the same frames.
        self.real_time = False
        self.fps = 60
        self.focused = True
        self.idle = 0.0  # Seconds since the last input.
        self.clock = 0.0  # Seconds of ambient motion, which stands still while the game rests.
        self.detail = 1.0  # The share of effects to draw, from 0 to 1.
        self.wary = False  # Whether the rules in play are a mod's, which may take longer than a frame.
        self.lates = 0  # How often a frame has had to go on without them.
        # Steps that only fill caches, by job. A scene offers them anew in each frame that it wants them.
        self.ahead: dict[str, Iterator[object]] = {}
        self._frame_began = time.perf_counter()
        self._load = self._began = self._work_began = 0.0

    @property
    def resting(self) -> bool:
        return not self.focused or self.idle >= _REST_AFTER

    @property
    def spare(self) -> float:
        """Seconds until the next frame is due."""
        return self._frame_began + 1 / self.fps - time.perf_counter()

    @property
    def slice(self) -> float:
        """Seconds that even a late frame gives to such work."""
        return _SLICE * 100 / automatic_effort()

    @property
    def left(self) -> float:
        """Of a slice, after all that this frame has done so far."""
        return self._work_began + self.slice - time.thread_time()

    def waits_for(self, errand: Errand[Any]) -> bool:
        """Give a mod's rules a moment, unless they are known to need more. Returns whether they are done."""
        slices = _PATIENCE if self.lates < _OFTEN else 1
        done = errand.done(within=self._began + slices * self.slice - time.perf_counter())
        self.lates += not done
        return done

    def begin_frame(self) -> None:
        self._began, self._work_began = time.perf_counter(), time.thread_time()

    def frame_took(self, seconds: float) -> None:
        # The cap keeps one slow frame, such as a scene's first, from counting as many.
        self._load += (min(seconds * self.fps, 2) - self._load) * 0.1
        if self._load > 0.9:
            self.detail = max(0.0, self.detail - 0.03)
        elif self._load < 0.5:
            self.detail = min(1.0, self.detail + 0.002)

    def work_ahead(self, spare: float) -> None:
        """Take the steps that fit in so many seconds, and at least one if the frame was short."""
        steps, self.ahead = chain(*self.ahead.values()), {}
        until = time.perf_counter() + spare - _STEP_AHEAD
        if self.real_time and self.left < 0 and spare < _STEP_AHEAD:
            return
        for _step in steps:
            if time.perf_counter() > until:
                return
        if spare > _STEP_AHEAD:
            garbage.search_young()

    def wait(self, lively: bool, hurried: bool = False) -> float:
        """Sleep until the next frame, and return the time that it should advance by."""
        time.sleep(0 if hurried else max(0, self.spare) if lively or self.idle < 1 else _RESTING_POLL)
        before, self._frame_began = self._frame_began, time.perf_counter()
        return min(self._frame_began - before, _LONGEST_STEP)
