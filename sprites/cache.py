"""Pictures that are costly to make, kept within a budget of memory."""

import time
import weakref
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

import pygame

from sprites import heap

_TRIM_EVERY = 1 << 20  # Bytes of new pictures.
_BACKDROP = 700_000  # Pixels, at least.


def _cost(surface: pygame.Surface) -> int:
    # Even a tiny picture holds a key and some bookkeeping.
    return 4 * surface.width * surface.height + 600


class OutOfTime(Exception):
    """Drawing has stopped halfway. What it made is kept, so the next try gets further."""


class Cache:
    def __init__(self, budget: int) -> None:
        self.budget = self._room = budget
        self.folder: Path | None = None  # Where `sprites.kept` may keep pictures.
        self._due, self._made = inf, False
        self._untrimmed = self._aside = 0
        self._backdrop: pygame.Surface | None = None  # Held, so that only another can oust it.
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface], pixels: float = 0) -> pygame.Surface:
        """Room for `pixels` is made first, so that a large picture never lies beside those that it ousts."""
        found = self._kept.get(key)
        if found is not None:
            self._kept.move_to_end(key)
            return found
        if self._made and self._due < inf and time.thread_time() > self._due:
            raise OutOfTime
        self.make_room(pixels)
        made, self._made = make(), True
        self._free(_cost(made))
        self._kept[key] = made
        self._room -= _cost(made)
        self._untrimmed += _cost(made)
        if pixels >= _BACKDROP:
            self._backdrop = made
        return made

    def set_aside(self, size: int) -> None:
        """Leave so many bytes of the budget, until it is cleared, to pictures that are kept elsewhere."""
        self._room, self._aside = self._room + self._aside - size, size

    def make_room(self, pixels: float) -> None:
        if pixels >= _BACKDROP:
            self._backdrop = None
        self._free(4 * pixels)
        if self._untrimmed + 4 * pixels > _TRIM_EVERY:
            self._untrimmed = 0
            heap.trim()  # Painting and ousting leave holes in the heap, which the next pictures seldom fit.

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """After that much of the processor, and at least one new picture, the next raises OutOfTime."""
        self._due, self._made = time.thread_time() + seconds, False
        try:
            yield
        finally:
            self._due = inf

    def _free(self, size: float) -> None:
        """A picture that is held elsewhere, as by a `Still`, stays: it would take its room all the same."""
        for _ in range(len(self._kept)):
            if self._room >= size:
                return
            key = next(iter(self._kept))
            cost, ousted = _cost(self._kept[key]), weakref.ref(self._kept.pop(key))
            if held := ousted():
                self._kept[key] = held
            else:
                self._room += cost

    def clear(self) -> None:
        self._kept.clear()
        self._room, self._aside, self._backdrop = self.budget, 0, None
