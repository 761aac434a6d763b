"""Which way of thinking each level uses in each game."""

from random import Random

from game.bots import easy
from game.bots.thinking import Thought
from game.cup.view import CupView
from game.moves import Move
from game.protocols import View
from game.rice.view import RiceView


def thought(name: str, view: View, chance: Random, effort: int) -> Thought[Move]:
    if isinstance(view, RiceView):
        return (yield from easy.most_points_at_once(view, chance))
    assert isinstance(view, CupView)
    return easy.back_the_leader(view, chance)
