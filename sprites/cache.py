"""Pictures that are costly to make, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


def _cost(surface: pygame.Surface) -> int:
    # Even a tiny picture holds a key and some bookkeeping.
    return 4 * surface.width * surface.height + 600


class Cache:
    def __init__(self, budget: int) -> None:
        self._budget = self._room = budget
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface], pixels: float = 0) -> pygame.Surface:
        """Room for `pixels` is made first, so that a large picture never lies beside those that it ousts."""
        found = self._kept.get(key)
        if found is not None:
            self._kept.move_to_end(key)
            return found
        self._free(4 * pixels)
        made = make()
        self._free(_cost(made))
        self._kept[key] = made
        self._room -= _cost(made)
        return made

    def _free(self, size: float) -> None:
        while self._room < size and self._kept:
            self._room += _cost(self._kept.popitem(last=False)[1])

    def clear(self) -> None:
        self._kept.clear()
        self._room = self._budget
