"""Only the top score wins, so points differ in worth: a leader wants safety, and the rest want upsets."""

from collections.abc import Collection
from math import exp, sqrt
from statistics import fmean

from game.bots.cup.odds import Gain
from game.bots.cup.settling import Scores
from game.cup.view import CupView

_SWING = 0.115  # How far a round moves a score, as a share of the gap between all chips won and all lost.
_FOR_POINTS = 0.5  # Points keep a long shot from being a reckless one, and count when the race is decided.
_DECIDED = 12


class Race:
    def __init__(self, view: CupView, gains: Collection[Gain], amount: int) -> None:
        """`gains` are those of a chip of that amount on each team."""
        rulebook, self._seat = view.rulebook, view.seat
        held = sum(map(len, view.hands)) / (rulebook.players * rulebook.hand_size)
        rounds_left = rulebook.rounds - view.round + 0.1 + 0.6 * held
        all_in = _won_to_lost(gains) * max(amount, sum(rulebook.chips)) / amount
        self._width = max(1, _SWING * all_in * sqrt(rounds_left))
        first = next(iter(gains))
        chances = [(it.chance, self._chance_to_win(it.before)) for it in first.results]
        self._slope = sum(share * chance * (1 - chance) for share, chance in chances) / self._width
        self._now = self._without(first)

    def worth(self, gain: Gain) -> float:
        """The sure points that would raise the chance of winning the game as much as this does."""
        after = sum([it.chance * self._chance_to_win(it.after) for it in gain.results])
        return _FOR_POINTS * gain.expected + self._in_points(after - self._without(gain))

    def drift(self, gains: Collection[Gain]) -> float:
        """The same for what a longer or shorter round, as in these gains, does to the bets already down."""
        return self._in_points(self._without(next(iter(gains))) - self._now)

    def _in_points(self, rise: float) -> float:
        return (1 - _FOR_POINTS) * rise / self._slope

    def _without(self, gain: Gain) -> float:
        return sum([it.chance * self._chance_to_win(it.before) for it in gain.results])

    def _chance_to_win(self, scores: Scores) -> float:
        odds_against, own = -1.0, scores[self._seat]
        for score in scores:
            odds_against += exp(max(-_DECIDED, min(_DECIDED, (score - own) / self._width)))
        return 1 / (1 + odds_against)


def _won_to_lost(gains: Collection[Gain]) -> float:
    """A usual prize plus a usual loss. Unlike the spread, it stays wide once this round's winner is plain."""
    points = [[it.points for it in gain.results] for gain in gains]
    prizes = [most for most in map(max, points) if most > 0]
    losses = [least for least in map(min, points) if least < 0]
    return fmean(prizes or [0]) - fmean(losses or [0])
