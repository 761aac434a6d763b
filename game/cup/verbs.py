"""What the verbs of the rules do to the table. One that gives True pauses its action for a choice."""

from game.cup import events
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from game.cup.table import Table
from game.events import Scored
from game.turns import in_range, replaced, without


def ask_team(dealer: Dealer, amount: int) -> bool:
    dealer.table.due, dealer.stake = "on", amount
    return True


def stake(dealer: Dealer, bet: Bet) -> None:
    table = dealer.table
    table.bets += (bet,)
    table.chips = replaced(table.chips, bet.seat, without(table.chips[bet.seat], bet.amount))
    dealer.events.append(events.ChipStaked(bet))


def ask_card(dealer: Dealer, _: None) -> bool:
    dealer.table.due, dealer.stake = "show", None
    return bool(dealer.table.hands[dealer.seat])


def show(dealer: Dealer, team: str) -> None:
    table, seat = dealer.table, dealer.seat
    table.hands = replaced(table.hands, seat, without(table.hands[seat], team))
    if table.handed[seat - 1] == team:
        table.handed = replaced(table.handed, seat - 1, None)
    _count(table, team)
    dealer.events.append(events.CardShown(seat, team))


def ban(dealer: Dealer, _: None) -> None:
    table = dealer.table
    if table.bets and table.marker != table.bets[-1].team:
        table.marker = table.bets[-1].team
        dealer.events.append(events.MarkerMoved(table.marker))


def unban(dealer: Dealer, _: None) -> None:
    if dealer.table.marker:
        dealer.table.marker = None
        dealer.events.append(events.MarkerLifted())


def flip(dealer: Dealer, _: None) -> None:
    if team := _take_top(dealer.table):
        _count(dealer.table, team)
        dealer.events.append(events.CardFlipped(team))


def draw(dealer: Dealer, _: None) -> None:
    table, seat = dealer.table, dealer.seat
    if team := _take_top(table):
        table.hands = replaced(table.hands, seat, (*table.hands[seat], team))
        dealer.events.append(events.CardDrawn(seat, team))


def score_now(dealer: Dealer, points: int) -> None:
    table, seat = dealer.table, dealer.seat
    if points:
        table.scores = replaced(table.scores, seat, table.scores[seat] + points)
        if not in_range(table.scores[seat]):
            raise dealer.rulebook.entry("action", dealer.action).overflow()
        dealer.events.append(Scored(seat, points, "action", dealer.action))


def score_chip(dealer: Dealer, points: int) -> None:
    dealer.points += points


def close(dealer: Dealer, _: None) -> None:
    dealer.closing = True


def win(dealer: Dealer, team: int) -> None:
    dealer.winner = team


def _count(table: Table, team: str) -> None:
    index = table.rulebook.order[team]
    table.shown = replaced(table.shown, index, table.shown[index] + 1)


def _take_top(table: Table) -> str | None:
    if not table.pile:
        return None
    table.taken += 1
    return table.stock[table.taken - 1]
