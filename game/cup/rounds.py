"""Carries out one legal move, with all that follows from it: to the next choice, round or the game's end."""

from game.cup import events, showdown, turns
from game.cup.dealer import Dealer
from game.moves import Move
from game.outcome import GameOver, leaders
from game.turns import replaced, without


def play(dealer: Dealer, move: Move) -> None:
    table = dealer.table
    dealer.seat, verb, subject, _ = move
    if verb == "hand_on":
        if not _hand_on(dealer, subject) or turns.start_turn(dealer, table.starter):
            return
    elif not turns.act(dealer, subject) or (
        turns.end_turn(dealer) and turns.start_turn(dealer, move.seat + 1)
    ):
        return
    showdown.hold(dealer)
    if table.round < dealer.rulebook.rounds:
        deal(dealer)
    else:
        table.due, table.to_act, table.winners = None, (), leaders(table.scores)
        dealer.events.append(GameOver(table.scores, table.winners))


def deal(dealer: Dealer) -> None:
    table, rulebook = dealer.table, dealer.rulebook
    cards, players, size = tuple(table.deal(table.round)), rulebook.players, rulebook.hand_size
    table.round += 1
    starter = table.starter
    hands = [cards[start : start + size] for start in range(0, players * size, size)]
    table.hands = tuple(hands[players - starter :] + hands[: players - starter])
    table.stock, table.taken = cards[players * size :], 0
    table.handed, table.chips = (None,) * players, (rulebook.chips,) * players
    table.bets, table.shown, table.marker, table.turns = (), (0,) * len(rulebook.teams), None, 0
    table.due, table.to_act = "hand_on", tuple(rulebook.seats)
    dealer.events.append(events.RoundStarted(table.round, starter, table.hands, table.pile))


def _hand_on(dealer: Dealer, team: str) -> bool:
    """True once all have chosen."""
    table, seat = dealer.table, dealer.seat
    table.hands = replaced(table.hands, seat, without(table.hands[seat], team))
    table.handed, table.to_act = replaced(table.handed, seat, team), without(table.to_act, seat)
    dealer.events.append(events.HandOnChosen(seat, team))
    if not table.to_act:
        table.hands = tuple([(*hand, table.handed[to - 1]) for to, hand in enumerate(table.hands)])
        dealer.events.append(events.HandedOn(table.handed))
    return not table.to_act
