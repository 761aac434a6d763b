"""How each level plays cup."""

from math import inf
from random import Random

from game.bots.cup.betting import Bettor, Style
from game.bots.thinking import Thought, best_of, scaled
from game.chance import any_of
from game.cup.view import CupView
from game.errors import RuleStopped
from game.moves import Move
from game.protocols import View

_FEWEST_DEALS = 30  # With fewer, chance would pass for an edge.
_STYLES = {
    "normal": Style(work=20_000, trials=1, deals=_FEWEST_DEALS, shrewd=False),
    "hard": Style(work=150_000, trials=12, deals=480, shrewd=True),
}


def thought(name: str, view: View, chance: Random, effort: int) -> Thought[Move]:
    assert isinstance(view, CupView)
    if name == "easy":
        return _back_the_leader(view, chance)
    work, trials, deals, shrewd = _STYLES[name]
    style = Style(
        scaled(work, effort), scaled(trials, effort), max(_FEWEST_DEALS, scaled(deals, effort)), shrewd
    )
    return (yield from Bettor(view, chance, style).move())


def _back_the_leader(view: CupView, chance: Random) -> Move:
    """Stake any chip on the team that leads by the cards in sight, and none while the marker bars it."""
    if view.due not in ("do", "on"):
        return any_of(view.legal, chance)
    try:
        leader = view.leader
    except RuleStopped:
        leader = None
    if view.due == "on":
        in_sight = {team.id: team.shown + team.held for team in view.teams}
        leads = [inf if move.subject == leader else in_sight[move.subject] for move in view.legal]
        return best_of(view.legal, leads, chance)
    backing, actions = leader is not None and leader != view.marker, view.rulebook.actions
    return best_of(view.legal, [bool(actions[move.subject].stakes) == backing for move in view.legal], chance)
