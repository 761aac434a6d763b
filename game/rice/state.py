"""A game of rice at one moment, as the rest of the program meets it: dealt, played and viewed."""

from collections.abc import Sequence
from itertools import chain

from game.events import REFEREE, Event, TwistsDrawn, hide_others
from game.moves import Move
from game.rice.events import Dealt, face_down
from game.rice.landscape import Landscape
from game.rice.referee import Referee
from game.rice.rulebook import RiceRulebook
from game.rice.tableau import Tableau, public_part, whole
from game.rice.view import RiceView
from game.rice.vocabulary import SET_UP_CARDS


class RiceState(Tableau):
    __slots__ = ()

    def copy(self) -> "RiceState":
        return RiceState(*whole(self))

    def play(self, move: Move) -> "tuple[RiceState, Sequence[Event]]":
        self.check(move)
        state = self.copy()
        return state, Referee(state).play(move)

    def view(self, viewer: int) -> RiceView:
        passed: tuple[str, ...] = ()
        if viewer in (0, 1) and self.phase == "wet" and self.row:
            # In the deck's order: the hand's own would tell which cards the rival has chosen.
            chosen = [choice.card for choice in self.choices[1 - viewer] if choice.card]
            passed = tuple(sorted([*self.hands[1 - viewer], *chosen], key=self.rulebook.order.__getitem__))
        actors = self.to_act if viewer == REFEREE else (viewer,)
        view = RiceView(
            *public_part(self),
            seat=viewer,
            offers=hide_others(self.offers, viewer),
            hands=(face_down if self.phase == "keep" else hide_others)(self.hands, viewer),
            choices=tuple(tuple(choice.seen_by(viewer) for choice in choices) for choices in self.choices),
            passed=passed,
            legal=tuple(chain.from_iterable(map(self.legal_moves, actors))),
            _state=RiceState,
        )
        if self._rulings:
            view._rulings = {
                asked: found
                for asked, found in self._rulings.items()
                if asked[0] in actors and asked[1] in view.available
            }
        return view


class DealingRulebook(RiceRulebook):
    def start(self, deals: Sequence[Sequence[str]]) -> tuple[RiceState, Sequence[Event]]:
        deal, pair, size = tuple(deals[0]), SET_UP_CARDS, self.hand_size
        offers, rest = (deal[:pair], deal[pair : 2 * pair]), deal[2 * pair :]
        hands = rest[:size], rest[size : 2 * size]
        twists = self.in_force(deals[1][: self.twists_drawn]) if self.twists else ()
        state = RiceState(self, (Landscape(0), Landscape(1)), offers=offers, hands=hands)
        state.twists, state.counters = twists, self.first_counters
        return state, [Dealt(offers, hands), *[TwistsDrawn(twists)] * bool(twists)]
