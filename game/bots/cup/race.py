"""Only the top score wins, so points differ in worth: a leader wants safety, and the rest want upsets."""

from collections.abc import Mapping, Sequence
from math import exp, sqrt
from statistics import fmean

from game.bots.cup.odds import Gain
from game.cup.view import CupView

_SWING = 0.35  # How far a round moves a score, as a share of what staking every chip on one team would.
_FOR_POINTS = 0.2  # So that points still count when the race is as good as decided.
_DECIDED = 12


def worths_in_the_race(gains: Mapping[str, Gain], amount: int, view: CupView) -> dict[str, float]:
    """By team, the sure points that would raise the chance of winning the game as much as the chip does."""
    rulebook, worths = view.rulebook, {}
    held = sum(map(len, view.hands)) / (rulebook.players * rulebook.hand_size)
    rounds_left = rulebook.rounds - view.round + 0.1 + 0.6 * held
    all_in = fmean(gain.spread for gain in gains.values()) * sum(rulebook.chips) / amount
    width = max(1, _SWING * all_in * sqrt(rounds_left))
    for team, gain in gains.items():
        rise = slope = 0.0
        for chance, points, scores in gain.results:
            before = _chance_to_win(scores, view.seat, 0, width)
            rise += chance * (_chance_to_win(scores, view.seat, points, width) - before)
            slope += chance * before * (1 - before) / width
        worths[team] = _FOR_POINTS * gain.expected + (1 - _FOR_POINTS) * rise / slope
    return worths


def _chance_to_win(scores: Sequence[int], seat: int, more: int, width: float) -> float:
    odds_against = 0.0
    for other, score in enumerate(scores):
        if other != seat:
            odds_against += exp(max(-_DECIDED, min(_DECIDED, (score - scores[seat] - more) / width)))
    return 1 / (1 + odds_against)
