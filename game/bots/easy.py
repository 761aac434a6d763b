"""The opponent that looks no further than the move in hand."""

from math import inf
from random import Random

from game.bots.thinking import Thought, any_of, best_of
from game.cup.view import CupView
from game.errors import RuleStopped
from game.moves import Move
from game.rice.view import RiceView


def most_points_at_once(view: RiceView, chance: Random) -> Thought[Move]:
    points: list[float] = []
    for move in view.legal:
        try:
            points.append(view.preview(move).total)
        except RuleStopped:
            points.append(-inf)
        yield
    return best_of(view.legal, points, chance)


def back_the_leader(view: CupView, chance: Random) -> Move:
    """Stake any chip on the team that leads by the cards in sight, and no chip while it cannot be backed."""
    try:
        leader = view.leader
    except RuleStopped:
        leader = None
    if view.due == "on":
        in_sight = {team.id: team.shown + team.held for team in view.teams}
        leads = [inf if move.subject == leader else in_sight[move.subject] for move in view.legal]
        return best_of(view.legal, leads, chance)
    if view.due == "do":
        backing = leader is not None and leader != view.marker
        stakes = (
            any(step.kind == "stake" for step in view.rulebook.steps(move.subject)) for move in view.legal
        )
        return best_of(view.legal, [staking == backing for staking in stakes], chance)
    return any_of(view.legal, chance)
