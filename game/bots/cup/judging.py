"""What a move of cup gave away: one look finds the best move, and a fresh one measures the gap.

The best of many estimates is likely to be too high, so the look that chose it cannot also measure it.
How much a bet tells of a hand depends on who made it, so a move is faulted only for what it loses both by the
cards alone and with the others' bets read as `hard` reads them. Points that it gives up for a better
chance of first place are no fault either, or the review would blame the player for following a hint.
"""

from collections.abc import Mapping, Sequence
from copy import copy
from math import inf
from random import Random
from statistics import fmean

from game.bots.cup.betting import Bettor, Style, Worth
from game.bots.cup.endings import Endings
from game.bots.cup.levels import STYLES
from game.bots.cup.odds import Gain, Odds
from game.bots.cup.plans import Plan
from game.bots.cup.trials import Trial
from game.bots.thinking import Thought
from game.cup.rulebook import CupRulebook
from game.cup.view import CupView
from game.games import Judge
from game.moves import Move
from game.protocols import Rulebook, View
from rules import limits

_WORK_A_GAME = 2_200_000  # For one look for each action in each round. More actions bring more choices.
_FEWEST_CHOICES = 40  # That share it.
_EXCUSED = 0.25  # A move is no fault if, in the race for first place, it loses less than this of its loss.


class _Accountant(Bettor):
    """Counts the seat's own score, in this round and from the chips that it keeps, and nothing else."""

    def __init__(self, view: CupView, chance: Random, style: Style, reads_bets: bool) -> None:
        super().__init__(view, chance, style)
        self._endings = Endings(view, chance, reads_bets)
        self._odds = Odds(view, self._endings, self._budget, view.seat)

    def _lead(self, gain: Gain) -> float:
        return gain.expected

    def _idleness(self, plan: Plan, trials: Sequence[Trial]) -> float:
        return 0

    def _left_open(self, gains: Mapping[str, Gain], marker: str | None) -> float:
        return 0

    def _cards(self) -> Thought[dict[Move, Worth]]:
        """A card that is shown or handed on is at the showdown all the same."""
        yield
        return dict.fromkeys(self._view.legal, Worth(True, 0))


def _style(rulebook: CupRulebook, share: int) -> Style:
    choices = max(_FEWEST_CHOICES, rulebook.rounds * len(rulebook.actions))
    return Style(share * _WORK_A_GAME // choices, 12 * share, 1200 * share, shrewd=True, races=False)


def _gaps(view: CupView, played: Move, chance: Random, share: int) -> Thought[dict[Move, float]]:
    """What moves gain on the one played, by whichever reading of the others' bets is kinder to it."""
    style = _style(view.rulebook, share)
    gaps: dict[Move, float] = {}
    for reads_bets in False, True:
        worths = yield from _Accountant(view, chance, style, reads_bets).worths()
        # Of very many moves only some are weighed, and then this look can only rank them.
        own = worths[played].points if played in worths else -limits.NUMBER
        gaps = {move: min(gaps.get(move, inf), worth.points - own) for move, worth in worths.items()}
        if max(gaps.values()) <= 0 or all(bet.seat == view.seat for bet in view.placed):
            break
    return gaps


def _weigh(view: View, played: Move, chance: Random) -> Thought[tuple[Move, float]]:
    assert isinstance(view, CupView)
    gaps = yield from _gaps(view, played, chance, 1)
    best = max(gaps, key=gaps.__getitem__)
    if gaps[best] <= 0:
        return played, 0
    pair = copy(view)
    pair.legal = best, played
    loss = (yield from _gaps(pair, played, chance, 2))[best]
    if loss > 0:
        racer = _style(view.rulebook, 2)._replace(races=True, greed=STYLES["hard"].greed)
        worths = yield from Bettor(pair, chance, racer).worths()
        if worths[played].sound and worths[best].points - worths[played].points < _EXCUSED * loss:
            return played, 0
    return best, loss


def _yardstick(rulebook: Rulebook) -> Thought[float]:
    assert isinstance(rulebook, CupRulebook)
    yield
    return fmean(rulebook.chips or (1000,))


JUDGE = Judge(_weigh, _yardstick)
