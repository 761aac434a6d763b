"""Chance for opponents and samples. Only `Random.random` repeats on every Python version, so all uses it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


def any_of(items: Sequence[_T], chance: Random) -> _T:
    return items[int(chance.random() * len(items))]


def shuffled(items: Iterable[_T], chance: Random) -> list[_T]:
    return sorted(items, key=lambda _: chance.random())
