"""Only the top score wins, so points differ in worth: a leader wants safety, and the rest want upsets."""

from collections.abc import Collection
from math import exp, sqrt
from statistics import fmean

from game.bots.cup.odds import Gain
from game.bots.cup.settling import Scores
from game.cup.view import CupView

_SWING = 0.35  # How far a round moves a score, as a share of what staking every chip on one team would.
_FOR_POINTS = 0.2  # So that points still count when the race is as good as decided.
_FOR_FLIPS = 0.5  # How far to trust what an action's flips do to the bets that are already down.
_DECIDED = 12


class Race:
    def __init__(self, view: CupView, gains: Collection[Gain], amount: int) -> None:
        """`gains` are those of a chip of that amount on each team."""
        rulebook, self._seat = view.rulebook, view.seat
        held = sum(map(len, view.hands)) / (rulebook.players * rulebook.hand_size)
        rounds_left = rulebook.rounds - view.round + 0.1 + 0.6 * held
        all_in = fmean(gain.spread for gain in gains) * max(amount, sum(rulebook.chips)) / amount
        self._width = max(1, _SWING * all_in * sqrt(rounds_left))
        chances = [(it.chance, self._chance_to_win(it.before)) for it in next(iter(gains)).results]
        self._slope = sum(share * chance * (1 - chance) for share, chance in chances) / self._width
        self._now = sum(share * chance for share, chance in chances)

    def worth(self, gain: Gain) -> float:
        """The sure points that would raise the chance of winning the game as much as this does."""
        after = sum([it.chance * self._chance_to_win(it.after) for it in gain.results])
        before = sum([it.chance * self._chance_to_win(it.before) for it in gain.results])
        rise = after - before + _FOR_FLIPS * (before - self._now)
        return _FOR_POINTS * gain.expected + (1 - _FOR_POINTS) * rise / self._slope

    def _chance_to_win(self, scores: Scores) -> float:
        odds_against, own = -1.0, scores[self._seat]
        for score in scores:
            odds_against += exp(max(-_DECIDED, min(_DECIDED, (score - own) / self._width)))
        return 1 / (1 + odds_against)
