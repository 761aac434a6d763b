"""Asks the rules "what if?" for a view. No rule can read a hidden card, so any sample gives true answers."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.cup.dealer import Dealer
from game.cup.pieces import Bet, Step
from game.outcome import Points
from game.turns import replaced, without

if TYPE_CHECKING:
    from game.cup.rulebook import Action
    from game.cup.state import CupState


class Offer(NamedTuple):
    """An action, and whether the viewer could take it."""

    action: str
    steps: tuple[Step, ...]
    refusal: str | None  # None, `chip_is_used` or `needs_not_met`.
    unmet: Step | None  # The `stake` or `needs` that stands in the way.


def offer(state: "CupState", seat: int, action: "Action") -> Offer:
    dealer, chips, needs = Dealer(state), Counter(state.chips[seat]), iter(action.needs)
    dealer.seat = seat
    for step in action.steps:
        if step.kind == "stake" and step.amount is not None:
            chips[step.amount] -= 1
            if chips[step.amount] < 0:
                return Offer(action.id, action.steps, "chip_is_used", step)
    for step in action.steps:
        if step.kind == "needs" and not next(needs)(dealer):
            return Offer(action.id, action.steps, "needs_not_met", step)
    return Offer(action.id, action.steps, None, None)


def winner_with(state: "CupState", shown: Sequence[int]) -> str | None:
    return at_showdown(state, shown).name_winner()


def payout(state: "CupState", bet: Bet, winner: str, shown: Sequence[int]) -> tuple[Points, ...]:
    """For a chip that has not been staked yet."""
    return at_showdown(state, shown, bet).payout(bet, winner)


def at_showdown(state: "CupState", shown: Sequence[int], bet: Bet | None = None) -> Dealer:
    """A dealer for a copy of the state in which those cards are shown, and one more chip is staked."""
    state = state.copy()
    state.shown, state.hands = tuple(shown), ((),) * len(state.hands)
    if bet:
        state.bets += (bet,)
        if bet.amount in (chips := state.chips[bet.seat]):
            state.chips = replaced(state.chips, bet.seat, without(chips, bet.amount))
    return Dealer(state)
