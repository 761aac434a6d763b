"""A measured figure, and ways to take one on a machine that may be doing other things."""

from collections.abc import Callable, Sequence
from importlib import import_module
from math import inf
from time import perf_counter
from types import ModuleType
from typing import NamedTuple

SECONDS = 3.0  # For one comparison.
_FEWEST_ROUNDS = 5


class Row(NamedTuple):
    """The target applies to the ratio, or to the value if there is no baseline."""

    name: str
    unit: str
    value: float
    baseline: float | None = None
    baseline_name: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def ratio(self) -> float | None:
        return self.value / self.baseline if self.baseline else None

    @property
    def met(self) -> bool:
        figure = self.value if self.ratio is None else self.ratio
        too_high = self.at_most is not None and figure > self.at_most
        return not too_high and (self.at_least is None or figure >= self.at_least)


class Unavailable(Exception):
    """This machine cannot take a measure. The message says what it lacks."""


def open_spiel() -> ModuleType:
    try:
        import_module("open_spiel.python.games")  # This registers the games that are written in Python.
        return import_module("pyspiel")
    except ImportError as error:
        raise Unavailable("it needs OpenSpiel: pip install open_spiel") from error


def costs(*works: Callable[[], int]) -> Sequence[float]:
    """The seconds for one thing of each work, which does the same every time and returns how many it did.

    The works take turns, so that a change in the machine's speed falls on all of them. Noise only ever adds
    time, so the best round of each counts.
    """
    best, rounds, until = [inf] * len(works), 0, perf_counter() + SECONDS
    while rounds < _FEWEST_ROUNDS or perf_counter() < until:
        for index, work in enumerate(works):
            began = perf_counter()
            done = work()
            best[index] = min(best[index], (perf_counter() - began) / done)
        rounds += 1
    return best
