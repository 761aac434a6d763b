"""Means and shares with 95% intervals.

What happens within one game is not independent: all chips on the winner win together. So each game counts as
one observation of a total and a count, and the error is that of the ratio of their sums.
"""

from dataclasses import dataclass, field
from math import sqrt
from operator import add, mul
from typing import NamedTuple

Z = 1.959964
_FEWEST_GAMES = 3


class Estimate(NamedTuple):
    mean: float
    low: float | None  # None when there are too few games to tell.
    high: float | None


class Change(NamedTuple):
    with_mods: float
    without: float
    difference: Estimate


@dataclass(slots=True)
class Ratio:
    games: int = 0
    total: float = 0
    count: int = 0
    _total_squared: float = 0
    _product: float = 0
    _count_squared: int = 0

    def add_game(self, total: float, count: int) -> None:
        self.games += 1
        self.total += total
        self.count += count
        self._total_squared += total * total
        self._product += total * count
        self._count_squared += count * count

    def as_mean(self) -> Estimate | None:
        if not self.count:
            return None
        mean = self.total / self.count
        if self.games < _FEWEST_GAMES:
            return Estimate(mean, None, None)
        reach = _student(self.games - 1) * sqrt(self._variance())
        return Estimate(mean, mean - reach, mean + reach)

    def as_share(self) -> Estimate | None:
        """Wilson's interval, for as many independent trials as the games are worth."""
        if not self.count:
            return None
        share = self.total / self.count
        variance = self._variance() if self.games >= _FEWEST_GAMES else 0
        trials = min(self.count, share * (1 - share) / variance) if variance > 1e-12 else self.games
        pull = Z * Z / trials
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
        return Estimate(share, max(0, min(share, centre - reach)), min(1, max(share, centre + reach)))

    def _variance(self) -> float:
        mean = self.total / self.count
        spread = self._total_squared - 2 * mean * self._product + mean * mean * self._count_squared
        return max(0, spread) * self.games / (self.games - 1) / self.count**2


@dataclass(slots=True)
class Difference:
    """Of one ratio from another, where each game of the one is paired with a game of the other.

    What a pair has in common, such as a lucky deal, cancels out and does not widen the interval.
    """

    games: int = 0
    # Of each game's total and count, and then its partner's.
    _sums: list[float] = field(default_factory=lambda: [0.0] * 4)
    _products: list[float] = field(default_factory=lambda: [0.0] * 16)
    _informative: int = 0

    def add_pair(self, total: float, count: int, other_total: float, other_count: int) -> None:
        values = total, count, other_total, other_count
        self.games += 1
        self._informative += bool(count and other_count)
        self._sums = list(map(add, self._sums, values))
        self._products = list(map(add, self._products, (a * b for a in values for b in values)))

    def as_change(self) -> Change | None:
        total, count, other_total, other_count = self._sums
        if not (count and other_count):
            return None
        mean, other = total / count, other_total / other_count
        if self._informative < _FEWEST_GAMES:
            return Change(mean, other, Estimate(mean - other, None, None))
        slopes = 1 / count, -mean / count, -1 / other_count, other / other_count
        spread = sum(map(mul, self._products, (a * b for a in slopes for b in slopes)))
        reach = _student(self._informative - 1) * sqrt(max(0, spread) * self.games / (self.games - 1))
        return Change(mean, other, Estimate(mean - other, mean - other - reach, mean - other + reach))


def _student(freedom: int) -> float:
    """Student's t for 95%, by the Cornish-Fisher series: within 1% from 2 degrees of freedom on."""
    return Z + 2.372272 / freedom + 2.822499 / freedom**2 + 2.555850 / freedom**3 + 1.589534 / freedom**4
