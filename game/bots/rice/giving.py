"""Which card to give to the row: the one that the rival would most like to be handed."""

from collections.abc import Sequence

from game.bots.rice.appraisal import Farm
from game.bots.rice.plans import Plan
from game.bots.rice.situation import WIDEST_CHOICE, WIDEST_OFFER, Situation
from game.bots.thinking import Thought, best_of
from game.moves import Move

_LANDSCAPES = 10


def give(situation: Situation) -> Thought[Move]:
    moves = situation.view.legal[:WIDEST_CHOICE]
    totals, _ = yield from gift_totals(situation, moves)
    return best_of(moves, totals, situation.chance)


def gift_totals(situation: Situation, moves: Sequence[Move]) -> Thought[tuple[list[float], float]]:
    """For each of two or more gifts, its worth summed over the rival's likely farms; and their weight."""
    budget, theirs = situation.budget, situation.theirs
    # The rival is planting in secret, so judge by the landscapes that it is likeliest to have next.
    likely: list[Farm] = []
    for card in situation.rival_hands(1)[0][:WIDEST_OFFER]:
        if not likely or budget.left > situation.style.work // 2:
            likely += (yield from situation.rival_plan.plant(card)).farms
    likely.sort(key=lambda farm: -farm.value)
    safety, judged = [0.0] * len(moves), 0.0
    for rank, farm in enumerate(likely[:_LANDSCAPES], 1):
        if rank > 1 and budget.left < 0:
            break
        plan, values = Plan(theirs, [farm], 1), []
        for move in moves:
            values.append(farm.value if budget.overdrawn else (yield from plan.plant(move.subject)).value)
        for index in range(len(moves)):
            safety[index] -= max(values[:index] + values[index + 1 :]) / rank
        judged += 1 / rank
    if situation.mine.reacts(situation.mine.now, "card_given"):
        for index, gain in enumerate((yield from _gains(situation, moves))):
            safety[index] += gain * judged
    return safety, judged


def _gains(situation: Situation, moves: Sequence[Move]) -> Thought[list[float]]:
    """What the seat's own farm is worth after each gift."""
    appraiser, planted = situation.mine, situation.view.choices[situation.view.seat][0]
    farm = appraiser.now
    if planted.position:
        # The round is not over, so `wet_end` is still to come.
        farm = appraiser.planted(farm._replace(made=farm.made - 1), str(planted.card), planted.position)
    gains = []
    for move in moves:
        gains.append(farm.value if situation.budget.overdrawn else appraiser.gave(farm, move.subject).value)
        yield
    return gains
