"""Which card to give to the row: the one that the rival would most like to be handed."""

from game.bots.rice.appraisal import Farm
from game.bots.rice.plans import Plan
from game.bots.rice.situation import WIDEST_CHOICE, WIDEST_OFFER, Situation
from game.bots.thinking import Thought, best_of
from game.moves import Move

_LANDSCAPES = 10


def give(situation: Situation) -> Thought[Move]:
    budget, theirs = situation.budget, situation.theirs
    # The rival is planting in secret, so judge by the landscapes that it is likeliest to have next.
    likely: list[Farm] = []
    for card in situation.rival_hands(1)[0][:WIDEST_OFFER]:
        if not likely or budget.left > situation.style.work // 2:
            likely += (yield from situation.rival_plan.plant(card)).farms
    likely.sort(key=lambda farm: -farm.value)
    moves = situation.view.legal[:WIDEST_CHOICE]
    safety = [0.0] * len(moves)
    for rank, farm in enumerate(likely[:_LANDSCAPES], 1):
        if rank > 1 and budget.left < 0:
            break
        plan, values = Plan(theirs, [farm], 1), []
        for move in moves:
            values.append(farm.value if budget.overdrawn else (yield from plan.plant(move.subject)).value)
        for index in range(len(moves)):
            safety[index] -= max(values[:index] + values[index + 1 :]) / rank
    return best_of(moves, safety, situation.chance)
