"""Asks the rules "what if?" on a table without its secrets. No rule can read those, so its answers hold."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from game.cup import cards, showdown, turns
from game.cup.dealer import Dealer
from game.cup.events import ChipScored
from game.cup.pieces import Bet, Source, Step
from game.cup.rulebook import Action
from game.cup.table import Table
from game.cup.watching import watch
from game.events import Cards, Event
from game.moves import Move
from game.outcome import Points, total
from game.turns import replaced, without

_MOST_TEAMS = 8  # That a preview tries as the winner, and with more cards.


class Offer(NamedTuple):
    """An action, and whether the viewer could take it."""

    action: str
    steps: tuple[Step, ...]
    refusal: str | None  # None, `withheld`, `chip_is_used`, `no_open_team` or `needs_not_met`.
    unmet: Step | None  # The `stake` or `needs` that stands in the way.
    by: Source | None = None  # Who withheld it.


class Preview(NamedTuple):
    """What one bet would bring its player, rule by rule, if the cards stayed as they are."""

    if_won: tuple[Points, ...]
    if_lost: tuple[Points, ...]  # To the best of the other teams.
    bet: Bet
    won_range: tuple[int, int]  # The least and the most that it brought with other cards, or other winners.
    lost_range: tuple[int, int]
    sure: bool = True  # False while the action's own terms wait for a choice.

    @property
    def gain(self) -> int:
        return total(self.if_won)

    @property
    def loss(self) -> int:
        """The change of score when another team wins, so usually below 0."""
        return total(self.if_lost)


def offer(table: Table, seat: int, action: Action) -> Offer:
    dealer, chips, needs = Dealer(table), Counter(table.chips[seat]), iter(action.needs)
    dealer.seat, line = seat, table.line if seat == table.actor else None
    if line and (by := line.skipped or line.withheld.get(action.id)):
        return Offer(action.id, action.steps, "withheld", None, by)
    for step in action.steps:
        if step.kind == "stake" and step.amount is not None:
            chips[step.amount] -= 1
            if chips[step.amount] < 0:
                return Offer(action.id, action.steps, "chip_is_used", step)
    for step in action.steps:
        if step.asks and line and not table.open_teams:
            return Offer(action.id, action.steps, "no_open_team", step)
        if step.kind == "needs" and not next(needs)(dealer):
            return Offer(action.id, action.steps, "needs_not_met", step)
    return Offer(action.id, action.steps, None, None)


def rehearse(seen: Table, moves: Sequence[Move]) -> tuple[Table, list[Event], str | None]:
    """The table after moves of one turn, their events, and why it went no further if the turn is not over."""
    table = seen.copy()
    table.stock, dealer, acting = (None,) * len(seen.stock), Dealer(table), True
    stop: str | None = "hand_on"
    try:
        for move in moves if seen.due != "hand_on" else ():
            table.check(move)
            if turns.act(dealer, move):
                acting, stop, table.due = False, None, "do"
                turns.closed_by(dealer)
                break
            stop = table.due if move.seat in table.to_act else "rival"
    except cards.Unseen as unseen:
        stop, table.progress, table.due = unseen.args[0], None, "do"
    table.stock, table.offered = seen.stock, ()
    if acting and stop != "hand_on" and table.turn not in dict(table.terms):
        # Its terms stand below the stop. They can be told now if they use no name that is still to come.
        action = table.rulebook.actions[dealer.entry.id]
        if action.terms and action.slots_of_terms <= dealer.locals.keys():
            table.terms += ((table.turn, dict(dealer.locals)),)
    return table, dealer.events, stop


def at_showdown(seen: Table, hands: Sequence[Cards]) -> Table:
    """With these hands shown in place of the real ones."""
    table = seen.copy()
    table.hands = tuple(hands)
    cards.show_hands(table)
    return table


def with_chip(before: Table, seat: int, team: str, amount: int) -> Table:
    table, chips = before.copy(), before.chips[seat]
    table.placed += (Bet(seat, team, amount, len(table.placed) + 1, amount),)
    if amount in chips:
        table.chips = replaced(table.chips, seat, without(chips, amount))
    return table


def winner_of(table: Table) -> str | None:
    return showdown.name_winner(Dealer(table))


def settled(table: Table, winner: str | None) -> Dealer:
    dealer = Dealer(table.copy())
    showdown.settle(dealer, winner)
    return dealer


def preview(table: Table, bet: Bet, to_come: Mapping[str, int]) -> Preview:
    """`to_come` has the teams, likeliest first, and how many more cards each could show."""
    rivals = [team for team in to_come if team != bet.team][:_MOST_TEAMS]
    won, lost = (list(_payouts(table, bet, winner, to_come)) for winner in (bet.team, rivals[0]))
    lost += [next(_payouts(table, bet, winner, {})) for winner in rivals[1:]]
    ranges = [(min(sums), max(sums)) for sums in ([*map(total, won)], [*map(total, lost)])]
    return Preview(won[0], lost[0], bet, ranges[0], ranges[1])


def _payouts(table: Table, bet: Bet, winner: str, to_come: Mapping[str, int]) -> Iterator[tuple[Points, ...]]:
    return (_payout(later, bet, winner) for later in _futures(table, to_come))


def changes(table: Table, seat: int, winner: str, to_come: Mapping[str, int]) -> Iterator[int]:
    """What the round's end could do to a score if that team won."""
    for later in _futures(table, to_come):
        yield settled(later, winner).table.scores[seat] - table.scores[seat]


def _futures(table: Table, to_come: Mapping[str, int]) -> Iterator[Table]:
    """As the cards stand; and then, if the rules looked at them, with one or all that a team may yet show."""
    watched = watch(table)
    yield watched
    for team, most in islice(to_come.items(), _MOST_TEAMS) if watched.read else ():
        for more in {min(1, most), most} - {0}:
            later, index = table.copy(), table.rulebook.order[team]
            later.shown = replaced(table.shown, index, table.shown[index] + more)
            later.faces += (index,) * more
            yield later


def _payout(table: Table, bet: Bet, winner: str) -> tuple[Points, ...]:
    """The bets before it are settled too, since they may set a counter that it reads."""
    dealer = Dealer(table.copy())
    dealer.table.winner, dealer.owed = winner, list(table.scores)
    for other in table.bets:
        if other.order == bet.order or (other.order < bet.order and table.counters):
            dealer.events.clear()
            showdown.pay(dealer, other)
    awards = (e for e in dealer.events if isinstance(e, ChipScored) and e.seat == bet.seat)
    return tuple(Points(award.points, award.kind, award.source) for award in awards)
