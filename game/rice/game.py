"""Seasons of Rice, as shared code knows it."""

from game.bots.rice.judging import JUDGE
from game.bots.rice.levels import thought
from game.games import SHIPPED, TEMPLATES, Game
from game.rice.examples import example_kit
from game.rice.slots import slots
from game.rice.state import DealingRulebook
from game.rice.uses import uses
from game.rice.vocabulary import RICE

GAME = Game(
    vocabulary=RICE,
    base=SHIPPED / "base/rice.rules",
    template=TEMPLATES / "rice.rules",
    players=range(2, 3),
    rulebook=DealingRulebook,
    example_kit=example_kit,
    thought=thought,
    uses=uses,
    deck_kind="card",
    slots=slots,
    judge=JUDGE,
)
