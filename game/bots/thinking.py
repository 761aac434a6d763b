"""What every opponent shares. Only `Random.random` repeats on every Python version, so all chance uses it."""

from collections.abc import Generator, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

Thought = Generator[None, None, T]


def any_of(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def best_of(items: Sequence[T], worths: Sequence[float], chance: Random) -> T:
    """The item of most worth, with chance to settle a tie."""
    most = max(worths)
    return any_of([item for item, worth in zip(items, worths, strict=True) if worth == most], chance)
