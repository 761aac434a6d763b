"""The verbs that move cards. One that gives True pauses its action for a choice."""

from game.cup import events, memory
from game.cup.dealer import Dealer
from game.cup.table import Table
from game.turns import replaced, without


class Unseen(Exception):
    """A verb needs a card that this table does not know. Its name is the argument."""


def reveal(dealer: Dealer, seat: int | None) -> bool:
    table, seat = dealer.table, dealer.seat if seat is None else seat
    if table.hands[seat]:
        table.due, table.to_act, dealer.question = "show", (seat,), None
        return True
    return False


def ask_discard(dealer: Dealer, _: None) -> bool:
    if asks := reveal(dealer, None):
        dealer.table.due = "discard"
    return asks


def show(dealer: Dealer, seat: int, team: str) -> None:
    table, index = dealer.table, dealer.rulebook.order[team]
    table.traces = memory.after_showing(table.traces, seat, team)
    hands, showed, shown = list(table.hands), list(table.showed), list(table.shown)
    hands[seat] = without(hands[seat], team)
    showed[seat] += (index,)
    shown[index] += 1
    table.hands, table.showed, table.shown = tuple(hands), tuple(showed), tuple(shown)
    table.faces += (index,)
    if table.discards[seat]:
        _note_if_empty(table, seat)
    dealer.events.append(events.CardShown(seat, team))


def discard(dealer: Dealer, seat: int, team: str) -> None:
    table = dealer.table
    table.discards = replaced(table.discards, seat, (*table.discards[seat], team))
    table.hands = replaced(table.hands, seat, without(table.hands[seat], team))
    _note_if_empty(table, seat)
    dealer.events.append(events.CardDiscarded(seat, team))


def flip(dealer: Dealer, _: None) -> None:
    table = dealer.table
    if team := _top(table, "flip"):
        table.taken, table.peeked = table.taken + 1, ()
        index = dealer.rulebook.order[team]
        table.shown = replaced(table.shown, index, table.shown[index] + 1)
        table.faces += (index,)
        dealer.events.append(events.CardFlipped(team))


def draw(dealer: Dealer, _: None) -> None:
    table, seat = dealer.table, dealer.seat
    if team := _top(table, "draw"):
        for other in table.peeked:
            if other != seat:
                table.traces += (memory.Trace(other, team, seat, "peeked", len(table.discards[seat])),)
        table.taken, table.peeked = table.taken + 1, ()
        table.hands = replaced(table.hands, seat, (*table.hands[seat], team))
        dealer.events.append(events.CardDrawn(seat, team))


def peek(dealer: Dealer, _: None) -> None:
    table, seat = dealer.table, dealer.seat
    if team := _top(table, "peek"):
        if seat not in table.peeked:
            table.peeked += (seat,)
        dealer.events.append(events.Peeked(seat, team))


def strike(dealer: Dealer, team: int) -> None:
    table = dealer.table
    if table.shown[team]:
        dealer.pay(len(table.faces) // 16)
        table.shown = replaced(table.shown, team, table.shown[team] - 1)
        table.faces = without(table.faces[::-1], team)[::-1]
        table.struck += (dealer.rulebook.teams[team].id,)
        dealer.events.append(events.CardStruck(table.struck[-1], dealer.source))


def show_hands(table: Table) -> None:
    """From the starting player on, each in the order of the teams."""
    order, seats, starter = table.rulebook.order, table.rulebook.players, table.starter
    shown = list(table.shown)
    for seat in (*range(starter, seats), *range(starter)):
        if hand := table.hands[seat]:
            teams = tuple(sorted([order[card] for card in hand if card]))
            table.faces += teams
            table.showed = replaced(table.showed, seat, table.showed[seat] + teams)
            for team in teams:
                shown[team] += 1
    table.shown, table.hands, table.traces = tuple(shown), ((),) * seats, ()


def _note_if_empty(table: Table, seat: int) -> None:
    if not table.hands[seat]:
        table.traces = memory.after_emptying(table.traces, seat, len(table.discards[seat]))


def _top(table: Table, verb: str) -> str | None:
    if table.taken == len(table.stock):
        return None
    if card := table.stock[table.taken]:
        return card
    raise Unseen(verb)
