"""A view, made ready for a search."""

from random import Random
from typing import NamedTuple

from game.bots.rice.appraisal import Appraiser, Farm
from game.bots.rice.plans import Plan
from game.bots.thinking import Budget
from game.chance import shuffled
from game.rice.view import RiceView

# From a larger hand or row, a search looks at no more cards than this: now, and at later moves.
WIDEST_CHOICE = 24
WIDEST_OFFER = 7


class Style(NamedTuple):
    work: int
    depth: int  # How many of its own later cards it looks at.
    width: int  # How many landscapes it keeps for each order of cards.


class Situation:
    def __init__(self, view: RiceView, chance: Random, style: Style) -> None:
        self.view, self.chance, self.style = view, chance, style
        self.budget = Budget(style.work)
        # How many cards each hand had when this wet round began.
        self.dealt = len(view.hands[view.seat]) + len(view.choices[view.seat])
        mine, theirs = self._farm(view.seat), self._farm(1 - view.seat)
        self.mine = Appraiser(view, mine, theirs, self.budget, looks_ahead=style.depth > 0)
        self.theirs = Appraiser(view, theirs, mine, self.budget, looks_ahead=style.depth > 0)
        self.rival_plan = Plan(self.theirs, [self.theirs.now], style.width)

    def rival_hands(self, count: int) -> list[list[str]]:
        """Hands that the rival may have had when this wet round began, each in a chance order."""
        cards = self.view.passed or self.view.unseen
        return [shuffled(cards, self.chance)[: self.dealt] for _ in range(count)]

    def _farm(self, seat: int) -> Farm:
        view, hand_size = self.view, self.view.rulebook.hand_size
        made = (
            (hand_size + 1) // 2 + view.picks[seat] if view.phase == "dry" else (hand_size - self.dealt) // 2
        )
        return Farm(
            view.landscapes[seat], view.scoring_cards[seat], view.scores[seat], view.counters[seat], made, {}
        )
