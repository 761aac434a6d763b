"""One Night World Cup, as shared code knows it."""

from game.bots.cup.judging import JUDGE
from game.bots.cup.levels import thought
from game.cup.examples import example_kit
from game.cup.rulebook import CupRulebook
from game.cup.slots import slots
from game.cup.state import start
from game.cup.uses import uses
from game.cup.vocabulary import CUP
from game.games import SHIPPED, TEMPLATES, Game

GAME = Game(
    vocabulary=CUP,
    base=SHIPPED / "base/cup.rules",
    template=TEMPLATES / "cup.rules",
    players=range(2, 7),
    rulebook=lambda files, program: CupRulebook(files, program, start),
    example_kit=example_kit,
    thought=thought,
    uses=uses,
    deck_kind="team",
    slots=slots,
    judge=JUDGE,
)
