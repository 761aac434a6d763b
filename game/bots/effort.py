"""How much thought this processor can afford."""

from functools import cache
from time import perf_counter

_USUAL_SECONDS = 0.00016  # What `_trial` takes where `hard` needs about 0.3 s for a move.

# Up to so many times slower than that, so much effort. The longest wait stays near a second.
_STEPS = ((4, 100), (8, 50), (14, 25), (30, 15))
_LEAST_EFFORT = 5


def effort_for(slowdown: float) -> int:
    return next((effort for limit, effort in _STEPS if slowdown <= limit), _LEAST_EFFORT)


@cache
def automatic_effort() -> int:
    """A percentage, in steps so coarse that one machine gives the same answer each time."""
    # A trial is too short for other programs to interrupt often, so the best one shows the idle speed.
    return effort_for(min(_trial() for _ in range(12)) / _USUAL_SECONDS)


def _trial() -> float:
    start = perf_counter()
    seen: dict[int, tuple[int, int]] = {}
    for number in range(1000):
        seen[number & 63] = divmod(number * number, 7)
    return perf_counter() - start
