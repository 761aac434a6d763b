"""A whole game of cup at one moment, which never changes: a move gives a new one."""

from collections.abc import Sequence

from game.cup import rounds
from game.cup.dealer import Dealer
from game.cup.rulebook import CupRulebook
from game.cup.secrets import hide
from game.cup.table import Table
from game.cup.view import CupView
from game.events import Event
from game.moves import Move


class CupState(Table):
    def play(self, move: Move) -> "tuple[CupState, Sequence[Event]]":
        if move not in self.offered:
            self.check(move)
        state = object.__new__(CupState)  # As `copy_as`, without the call.
        state.__dict__ = self.__dict__.copy()
        if not rounds.bet(dealer := Dealer(state), move):
            rounds.finish(dealer)
        return state, dealer.events

    def view(self, viewer: int) -> CupView:
        return CupView(hide(self, viewer), viewer, lambda table: table.copy_as(CupState))


def start(rulebook: CupRulebook, deals: Sequence[Sequence[str]]) -> tuple[CupState, Sequence[Event]]:
    state = CupState.laid(rulebook, deals.__getitem__)
    rounds.deal(dealer := Dealer(state))
    return state, dealer.events
