"""Carries out one legal move, with all that follows from it: to the next choice, round or the game's end."""

from game.cup import events, showdown, turns
from game.cup.dealer import Dealer
from game.cup.table import Table
from game.events import TwistsDrawn
from game.moves import Move
from game.outcome import GameOver, leaders
from game.turns import without


def bet(dealer: Dealer, move: Move) -> bool:
    """The part of a move that comes before the showdown. False when the betting closes."""
    if move.verb == "hand_on":
        return not _hand_on(dealer, move.seat, move.subject) or turns.go_on(dealer, first=True)
    return not turns.act(dealer, move) or turns.go_on(dealer)


def finish(dealer: Dealer) -> None:
    """The part that comes after: the showdown, and then the next deal or the end of the game."""
    showdown.hold(dealer)
    if dealer.table.round < dealer.rulebook.rounds:
        deal(dealer)
    else:
        end_game(dealer)


def deal(dealer: Dealer) -> None:
    table, rulebook = dealer.table, dealer.rulebook
    cards, players, size = tuple(table.deal(table.round)), rulebook.players, rulebook.hand_size
    table.round += 1
    starter = table.starter
    hands = [cards[start : start + size] for start in range(0, players * size, size)]
    table.hands = tuple(hands[players - starter :] + hands[: players - starter])
    table.stock, table.taken, table.handed = cards[players * size :], 0, (None,) * players
    table.discards = table.showed = ((),) * players
    table.peeked = table.faces = table.struck = table.placed = table.terms = ()
    table.marker = table.winner = table.line = None
    table.chips, table.shown = (rulebook.chips,) * players, (0,) * len(rulebook.teams)
    table.due, table.to_act, table.turn, table.withdrawn = "hand_on", tuple(rulebook.seats), 0, frozenset()
    if rulebook.resets:
        table.counters = {**table.counters, **rulebook.resets}
    dealer.events.append(events.RoundStarted(table.round, starter, table.hands, table.pile))
    if rulebook.twists:
        drawn = set(table.deal(rulebook.rounds + table.round - 1)[: rulebook.twists_drawn])
        enforce(table, tuple([twist for twist in rulebook.twists if twist in drawn]))
        dealer.events.append(TwistsDrawn(table.twists))


def enforce(table: Table, twists: tuple[str, ...]) -> None:
    table.twists, table.rules = twists, table.rulebook.in_force(twists)


def end_game(dealer: Dealer) -> None:
    table = dealer.table
    dealer.run(table.rules.game_end)
    table.due, table.to_act, table.winners, dealer.seat = None, (), leaders(table.scores), 0
    table.stars = tuple([bool(star(dealer)) for star in dealer.rulebook.stars])
    dealer.events.append(GameOver(table.scores, table.winners))


def _hand_on(dealer: Dealer, seat: int, team: str) -> bool:
    """True once all have chosen."""
    table = dealer.table
    hands, handed = list(table.hands), list(table.handed)
    hands[seat], handed[seat] = without(hands[seat], team), team
    table.hands, table.handed, table.to_act = tuple(hands), tuple(handed), without(table.to_act, seat)
    dealer.events.append(events.HandOnChosen(seat, team))
    if table.to_act:
        return False
    table.hands = tuple([(*hand, table.handed[to - 1]) for to, hand in enumerate(table.hands)])
    table.traces = tuple(map(dealer.rulebook.handed_on, dealer.rulebook.seats, table.handed))
    dealer.events.append(events.HandedOn(table.handed))
    table.handed = ()
    dealer.run(table.rules.round_start)
    return True
