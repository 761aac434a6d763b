"""Seeds, and the shuffles that they stand for."""

from collections.abc import Sequence
from datetime import date
from math import floor
from random import Random, SystemRandom
from typing import Protocol

SEED_DIGITS = 9  # Few enough to read out, or to enter with a d-pad.

_ENTROPY: Random = SystemRandom()

Deals = tuple[tuple[str, ...], ...]


class Dealt(Protocol):
    """The part of a rulebook that says what is shuffled."""

    @property
    def deck(self) -> Sequence[str]: ...
    @property
    def rounds(self) -> int: ...
    @property
    def twists(self) -> Sequence[str]:
        """All their IDs, or nothing if none is drawn."""


def decks(rulebook: Dealt) -> list[Sequence[str]]:
    """What each of a game's deals is a shuffle of: the cards for each round, then the twists for each."""
    return [rulebook.deck] * rulebook.rounds + [rulebook.twists] * rulebook.rounds * bool(rulebook.twists)


def deals_for(rulebook: Dealt, seed: int) -> Deals:
    """Twists come last, so that a seed deals the same cards with them as without."""
    return _shuffled(decks(rulebook), seed)


def shuffles(deck: Sequence[str], rounds: int, seed: int) -> Deals:
    """One shuffle of the deck for each round, top card first."""
    return _shuffled([deck] * rounds, seed)


def _shuffled(decks: Sequence[Sequence[str]], seed: int) -> Deals:
    # Only `random()` is promised to repeat on every Python version. `shuffle` and `randrange` are not.
    chance = Random(seed).random
    deals = []
    for deck in decks:
        cards = list(deck)
        for last in range(len(cards) - 1, 0, -1):
            other = floor(chance() * (last + 1))
            cards[last], cards[other] = cards[other], cards[last]
        deals.append(tuple(cards))
    return tuple(deals)


def fresh_seed() -> int:
    return _ENTROPY.randrange(10**SEED_DIGITS)


def seed_of_the_day(day: date | None = None) -> int:
    """The date as a number, such as 20260131, so that everyone gets the same deal."""
    day = day or date.today()
    return day.year * 10_000 + day.month * 100 + day.day
