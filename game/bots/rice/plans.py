"""The best landscapes that each order of cards could give.

A seat's landscape depends only on the cards that it gets, and not on where its rival lays others. So each
seat has a tree of plans, one for each order of cards, and the search over the draft shares them.
"""

from heapq import nlargest

from game.bots.rice.appraisal import Appraiser, Farm
from game.bots.thinking import Thought
from game.moves import Position

_MORE_FOR_SHAPES = 3  # Positions to judge in full, beyond those that are kept.


class Plan:
    __slots__ = ("_may_adopt", "_width", "adopting", "appraiser", "farms", "glances", "planting", "value")

    def __init__(self, appraiser: Appraiser, farms: list[Farm], width: int) -> None:
        """`width` is how many landscapes each later plan keeps."""
        self.appraiser, self._width = appraiser, width
        self.farms = sorted(farms, key=lambda farm: -farm.value)
        self.value = self.farms[0].value
        self.planting: dict[str, Plan] = {}
        self.adopting: dict[str, Plan] = {}
        self.glances: dict[str, float] = {}
        self._may_adopt: bool | None = None

    @property
    def may_adopt(self) -> bool:
        if self._may_adopt is None:
            self._may_adopt = self.appraiser.may_adopt(self.farms[0])
        return self._may_adopt

    def plant(self, card: str) -> "Thought[Plan]":
        """The plan that goes on with this card, which is discarded if it fits nowhere."""
        if card not in self.planting:
            # After the last card there is nothing to hope for.
            last = self.farms[0].made + 1 == self.appraiser.rulebook.hand_size
            after = yield from self._best(card, self._width, last and self.appraiser.may_skim(self.farms[0]))
            self.planting[card] = Plan(self.appraiser, after, self._width)
        return self.planting[card]

    def glance(self, card: str) -> Thought[float]:
        """Nearly the value of `plant`, for far less work: the best position mostly closes a paddy."""
        if card not in self.glances:
            if self.appraiser.may_skim(self.farms[0]):
                self.glances[card] = (yield from self._best(card, 1, skim=True))[0].value
            else:
                self.glances[card] = (yield from self.plant(card)).value
        return self.glances[card]

    def adopt(self, card: str) -> "Plan":
        if card not in self.adopting:
            after = [self.appraiser.passed(farm, [card]) for farm in self.farms]
            self.adopting[card] = Plan(self.appraiser, after, self._width)
        return self.adopting[card]

    def _best(self, card: str, width: int, skim: bool) -> Thought[list[Farm]]:
        appraiser, farms, guesses = self.appraiser, self.farms, []
        for index, farm in enumerate(farms):
            value, found = farm.value, appraiser.guesses(farm, card, skim)
            guesses += [(value + gain, index, turn, at) for gain, turn, at in found]
            yield
        after: list[Farm] = []
        tried = width + _MORE_FOR_SHAPES * appraiser.minds_shape
        for _, index, turn, at in sorted(guesses, reverse=True):
            position = Position(*farms[index].landscape.board.point(at), turn)
            if not appraiser.forbids(farms[index], card, position):
                after.append(appraiser.planted(farms[index], card, position))
            if len(after) == tried or appraiser.budget.overdrawn:
                break
            if appraiser.budget.slice_is_over():
                yield
        if len(after) > width:
            after = nlargest(width, after, key=lambda farm: farm.value)
        return after or [appraiser.passed(farms[0])]
