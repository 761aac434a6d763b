"""Asks the rules "what if?" for a view. No rule can read a hidden card, so the answers are true."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.cup.dealer import Dealer
from game.cup.pieces import Bet, Step
from game.cup.rulebook import Action
from game.cup.table import Table
from game.turns import replaced, without


class Offer(NamedTuple):
    """An action, and whether the viewer could take it."""

    action: str
    steps: tuple[Step, ...]
    refusal: str | None  # None, `chip_is_used` or `needs_not_met`.
    unmet: Step | None  # The `stake` or `needs` that stands in the way.


def offer(table: Table, seat: int, action: Action) -> Offer:
    dealer, chips, needs = Dealer(table), Counter(table.chips[seat]), iter(action.needs)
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


def at_showdown(table: Table, shown: Sequence[int], bet: Bet | None = None) -> Dealer:
    """A dealer for a copy of the table in which those cards are shown, and one more chip is staked."""
    table = table.copy()
    table.shown, table.hands = tuple(shown), ((),) * len(table.hands)
    if bet:
        table.bets += (bet,)
        if bet.amount in (chips := table.chips[bet.seat]):
            table.chips = replaced(table.chips, bet.seat, without(chips, bet.amount))
    return Dealer(table)
