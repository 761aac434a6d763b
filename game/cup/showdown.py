"""The end of a round: all hands are shown, the rules name a winner, and each bet is settled."""

from typing import cast

from game.cup import cards, events, verbs
from game.cup.dealer import Dealer
from game.cup.pieces import Bet


def hold(dealer: Dealer) -> None:
    table = dealer.table
    dealer.run(table.rules.betting_closed)
    dealer.events.append(events.HandsShown(cast("tuple[tuple[str, ...], ...]", table.hands)))
    cards.show_hands(table)
    settle(dealer, name_winner(dealer))


def name_winner(dealer: Dealer) -> str | None:
    named, teams, shown = None, dealer.rulebook.teams, dealer.table.shown
    for entry, handler in dealer.table.rules.showdown:
        dealer.entry, dealer.named = entry, None
        handler(dealer)
        if dealer.named is not None:
            team, most = teams[dealer.named].id, shown[dealer.named]
            tied: tuple[str, ...] = ()
            if shown.count(most) > 1 and most == max(shown):
                tied = tuple(
                    [it.id for it, n in zip(teams, shown, strict=True) if n == most and it.id != team]
                )
            upset = None if named == team else named
            dealer.events.append(events.TeamWins(team, entry.id, upset, entry.kind, tied))
            named = team
    return named


def settle(dealer: Dealer, winner: str | None) -> None:
    """Every bet, and then `round_end`."""
    table = dealer.table
    table.winner = winner
    if winner is None:
        dealer.events.append(events.RoundVoid())
    else:
        dealer.owed = list(table.scores)
        for bet in table.bets:
            pay(dealer, bet)
        table.scores = tuple(dealer.owed)
    dealer.run(table.rules.round_end)
    dealer.events.append(events.RoundEnded(table.round, winner, table.scores))


def pay(dealer: Dealer, bet: Bet) -> None:
    """Runs `bet_settled`: the rules and twists that its action does not ignore, then the action's own."""
    table, seat, before = dealer.table, bet.seat, dealer.owed[bet.seat]
    dealer.bet, dealer.seat, dealer.scored = bet.order - 1, seat, 0
    dealer.events.append(settled := events.ChipSettled(bet, bet.team == table.winner, 0))
    action = dealer.rulebook.actions.get(bet.action)
    ignored = action and action.ignores
    for entry, handler in table.rules.bet_settled:
        if not (ignored and entry.kind == "rule" and entry.id in ignored):
            dealer.entry = entry
            if points := handler(dealer):
                dealer.scored += points
                verbs.score_later(dealer, points, seat)
    if action and action.terms:
        for turn, names in table.terms:
            if turn == bet.turn:
                dealer.entry, dealer.locals = action.entry, dict(names)
                verbs.score_later(dealer, action.terms(dealer), seat)
    settled.points = dealer.owed[seat] - before
