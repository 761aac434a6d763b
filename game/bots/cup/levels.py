"""How each level plays cup."""

from math import inf
from random import Random

from game.bots.cup.betting import FEWEST_DEALS, Bettor, Style
from game.bots.thinking import Thought, best_of, scaled
from game.chance import any_of
from game.cup.view import CupView
from game.errors import RuleStopped
from game.moves import Move
from game.protocols import View

STYLES = {
    "normal": Style(work=20_000, trials=1, deals=FEWEST_DEALS, shrewd=False, races=False),
    "hard": Style(work=150_000, trials=12, deals=640, shrewd=True, races=True, greed=0.5),
}


def thought(name: str, view: View, chance: Random, effort: int) -> Thought[Move]:
    assert isinstance(view, CupView)
    if name == "easy":
        return _back_the_leader(view, chance)
    worths = yield from Bettor(view, chance, _style(name, effort)).worths()
    best = max(worths.values())
    return any_of([move for move, worth in worths.items() if worth == best], chance)


def _style(name: str, effort: int) -> Style:
    style = STYLES[name]
    deals = max(FEWEST_DEALS, scaled(style.deals, effort))
    return style._replace(work=scaled(style.work, effort), trials=scaled(style.trials, effort), deals=deals)


def _back_the_leader(view: CupView, chance: Random) -> Move:
    """Stake any chip on the team that leads by the cards in sight, and none while the marker bars it."""
    teams = view.due == "on" or (view.choice and view.choice.kind == "team")
    if view.due != "do" and not teams:
        return any_of(view.legal, chance)
    try:
        leader = view.leader
    except RuleStopped:
        leader = None
    if teams:
        in_sight = {team.id: team.shown + team.held for team in view.teams}
        leads = [inf if move.subject == leader else in_sight[move.subject] for move in view.legal]
        return best_of(view.legal, leads, chance)
    backing, actions = leader is not None and leader != view.marker, view.rulebook.actions
    return best_of(view.legal, [actions[move.subject].bets == backing for move in view.legal], chance)
