"""The end of a round: all hands are shown, the rules name a winner, and each chip is settled."""

from itertools import chain
from typing import cast

from game.cup import events
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from game.outcome import Points, total
from game.turns import in_range


def hold(dealer: Dealer) -> None:
    table, shown, seats = dealer.table, list(dealer.table.shown), dealer.rulebook.players
    hands = cast(tuple[tuple[str, ...], ...], table.hands)
    dealer.events.append(events.HandsShown(hands))
    for team in chain(*hands):
        shown[dealer.rulebook.order[team]] += 1
    table.shown, table.hands, table.handed = tuple(shown), ((),) * seats, (None,) * seats
    winner = name_winner(dealer)
    if winner is None:
        dealer.events.append(events.RoundVoid())
    else:
        _settle(dealer, winner)
    dealer.events.append(events.RoundEnded(table.round, winner, table.scores))


def name_winner(dealer: Dealer) -> str | None:
    named = None
    for rule, handler in dealer.rulebook.at_showdown:
        dealer.winner = None
        handler(dealer)
        if dealer.winner is not None:
            team = dealer.rulebook.teams[dealer.winner].id
            dealer.events.append(events.TeamWins(team, rule, None if named == team else named))
            named = team
    return named


def _settle(dealer: Dealer, winner: str) -> None:
    scores = list(dealer.table.scores)
    for bet in dealer.table.bets:
        awards = payout(dealer, bet, winner)
        dealer.events.append(events.ChipSettled(bet, bet.team == winner, total(awards)))
        for points, kind, rule in awards:
            scores[bet.seat] += points
            if not in_range(scores[bet.seat]):
                raise dealer.rulebook.entry(kind, rule).overflow()
            dealer.events.append(events.ChipScored(bet.seat, points, kind, rule, bet))
    dealer.table.scores = tuple(scores)


def payout(dealer: Dealer, bet: Bet, winner: str) -> tuple[Points, ...]:
    dealer.bet, dealer.seat, dealer.winner = bet, bet.seat, dealer.rulebook.order[winner]
    rules = dealer.rulebook.at_settling
    return tuple([Points(points, "rule", rule) for rule, handler in rules if (points := handler(dealer))])
