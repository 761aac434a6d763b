"""How each level plays rice."""

from math import inf
from random import Random

from game.bots.rice.giving import give
from game.bots.rice.keeping import keep
from game.bots.rice.planting import plant
from game.bots.rice.situation import Situation, Style
from game.bots.thinking import Thought, best_of, scaled
from game.errors import RuleStopped
from game.moves import Move
from game.protocols import View
from game.rice.view import RiceView

_STYLES = {"normal": Style(work=10_000, depth=0, width=1), "hard": Style(work=230_000, depth=3, width=2)}


def thought(name: str, view: View, chance: Random, effort: int) -> Thought[Move]:
    assert isinstance(view, RiceView)
    if name == "easy":
        return _most_points_at_once(view, chance)
    style = _STYLES[name]._replace(work=scaled(_STYLES[name].work, effort))
    if view.due == "keep":
        return keep(view, chance, style.work)
    return (give if view.due == "give" else plant)(Situation(view, chance, style))


def _most_points_at_once(view: RiceView, chance: Random) -> Thought[Move]:
    points: list[float] = []
    for move in view.legal:
        try:
            points.append(view.preview(move).total)
        except RuleStopped:
            points.append(-inf)
        yield
    return best_of(view.legal, points, chance)
