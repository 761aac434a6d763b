"""How each level thinks in each game."""

from random import Random

from game.bots import easy
from game.bots.cup import betting
from game.bots.rice.giving import give
from game.bots.rice.keeping import keep
from game.bots.rice.planting import plant
from game.bots.rice.situation import Situation, Style
from game.bots.thinking import Thought
from game.cup.view import CupView
from game.moves import Move
from game.protocols import View
from game.rice.view import RiceView

_RICE = {"normal": Style(work=12_000, depth=0, width=1), "hard": Style(work=270_000, depth=3, width=2)}
_CUP = {
    "normal": betting.Style(work=20_000, trials=1, deals=40, patient=False),
    "hard": betting.Style(work=150_000, trials=10, deals=400, patient=True),
}


def thought(name: str, view: View, chance: Random, effort: int) -> Thought[Move]:
    def scaled(work: int) -> int:
        return max(1, work * effort // 100)

    if isinstance(view, RiceView):
        if name == "easy":
            return (yield from easy.most_points_at_once(view, chance))
        style = _RICE[name]._replace(work=scaled(_RICE[name].work))
        if view.due == "keep":
            return (yield from keep(view, chance, style.work))
        return (yield from (give if view.due == "give" else plant)(Situation(view, chance, style)))
    assert isinstance(view, CupView)
    if name == "easy":
        return easy.back_the_leader(view, chance)
    work, trials, deals, patient = _CUP[name]
    habits = betting.Style(scaled(work), scaled(trials), scaled(deals), patient)
    return (yield from betting.Bettor(view, chance, habits).move())
