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
        self.check(move)
        state = self.copy_as(CupState)
        rounds.play(dealer := Dealer(state), move)
        return state, dealer.events

    def view(self, viewer: int) -> CupView:
        return CupView(hide(self, viewer), viewer, lambda table: table.copy_as(CupState))


def start(rulebook: CupRulebook, deals: Sequence[Sequence[str]]) -> tuple[CupState, Sequence[Event]]:
    state = CupState.laid(rulebook, deals.__getitem__)
    rounds.deal(dealer := Dealer(state))
    return state, dealer.events
