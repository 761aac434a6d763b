"""Which scoring card to keep: play trial games alone with each, both with the same cards to come."""

from collections.abc import Sequence
from itertools import count
from math import inf
from random import Random

from game.bots.rice.appraisal import Appraiser, Farm
from game.bots.rice.plans import Plan
from game.bots.thinking import Budget, Thought, best_of
from game.chance import any_of
from game.moves import Move, Position
from game.rice.landscape import Landscape
from game.rice.view import RiceView

_OFFER = 2  # Cards to choose from at each move of a trial.
_LONGEST_TRIAL = 10


def keep(view: RiceView, chance: Random, work: int) -> Thought[Move]:
    totals, _ = yield from trial_totals(view, chance, work)
    return best_of(view.legal, totals, chance)


def trial_totals(view: RiceView, chance: Random, work: int) -> Thought[tuple[list[float], int]]:
    """For each legal move, its worth summed over the trials; and how many there were."""
    rulebook, counters, budget = view.rulebook, view.counters[0], Budget(work)
    pool = [card for card in rulebook.deck if card not in view.available]
    rival = Farm(Landscape(1), (any_of(pool, chance),), 0, counters, 0, {})
    totals = [0.0] * len(view.legal)
    for trial in count():
        moves = range(min(rulebook.hand_size, _LONGEST_TRIAL))
        offers = [[any_of(pool, chance) for _ in range(_OFFER)] for _ in moves]
        for index, move in enumerate(view.legal):
            empty = Farm(Landscape(trial % 2), (move.subject,), 0, counters, -1, {})
            appraiser = Appraiser(view, empty, rival, budget)
            start = next(card for card in view.available if card != move.subject)
            final = yield from _trial(
                appraiser, appraiser.planted(appraiser.now, start, Position(0, 0, 0)), offers
            )
            totals[index] += final.value
        if budget.left < 0:
            break
        # Some cards compare the two landscapes, so each trial is played beside the last, at half its score.
        rival = final._replace(score=final.score // 2, gifts=0)
    return totals, trial + 1


def _trial(appraiser: Appraiser, start: Farm, offers: Sequence[Sequence[str]]) -> Thought[Farm]:
    plan = Plan(appraiser, [start], 1)
    for offer in offers:
        if plan.value == -inf or appraiser.budget.overdrawn:
            break
        plans = []
        for card in offer:
            plans.append((yield from plan.plant(card)))
        plan = max(plans, key=lambda after: after.value)
    return plan.farms[0]
