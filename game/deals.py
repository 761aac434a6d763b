"""Seeds, and the shuffles that they stand for."""

from collections.abc import Sequence
from datetime import date
from random import Random, SystemRandom

SEED_DIGITS = 9  # Few enough to read out, or to enter with a d-pad.

_ENTROPY: Random = SystemRandom()

Deals = tuple[tuple[str, ...], ...]


def shuffles(deck: Sequence[str], rounds: int, seed: int) -> Deals:
    """One shuffle of the deck for each round, top card first."""
    # Only `random()` is promised to repeat on every Python version. `shuffle` and `randrange` are not.
    chance = Random(seed).random
    deals = []
    for _ in range(rounds):
        cards = list(deck)
        for last in range(len(cards) - 1, 0, -1):
            other = int(chance() * (last + 1))
            cards[last], cards[other] = cards[other], cards[last]
        deals.append(tuple(cards))
    return tuple(deals)


def fresh_seed() -> int:
    return _ENTROPY.randrange(10**SEED_DIGITS)


def seed_of_the_day(day: date | None = None) -> int:
    """The date as a number, such as 20260131, so that everyone gets the same deal."""
    day = day or date.today()
    return day.year * 10_000 + day.month * 100 + day.day
