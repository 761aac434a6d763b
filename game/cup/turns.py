"""The betting: which actions a seat is offered, an action's steps, and when it all closes."""

from game.cup import events, verbs
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from game.cup.table import Progress
from game.moves import Move

MOST_TURNS = 200


def start_turn(dealer: Dealer, seat: int) -> bool:
    """Seats that are offered nothing are skipped until one can act. False if the betting closes first."""
    table = dealer.table
    while True:
        dealer.seat = seat % dealer.rulebook.players
        if offered := _offered(dealer):
            table.due, table.to_act, table.offered = "do", (dealer.seat,), offered
            dealer.events.append(events.TurnStarted(dealer.seat))
            return True
        dealer.events.append(events.TurnSkipped(dealer.seat))
        if not end_turn(dealer):
            return False
        seat += 1


def _offered(dealer: Dealer) -> tuple[Move, ...]:
    affordable = dealer.rulebook.affordable(dealer.seat, dealer.table.chips[dealer.seat])
    return tuple([move for move, it in affordable if not it.needs or all(need(dealer) for need in it.needs)])


def act(dealer: Dealer, subject: str) -> bool:
    """Start an action, or go on with one. False when it pauses for a choice."""
    table, at = dealer.table, 0
    if table.progress is None:
        dealer.action, table.offered = subject, ()
        dealer.events.append(events.ActionChosen(dealer.seat, subject))
    else:
        dealer.action, stake, at, saved = table.progress
        dealer.locals = dict(saved)
        if stake is None:
            verbs.show(dealer, subject)
        else:
            verbs.stake(dealer, Bet(dealer.seat, subject, stake))
    at = dealer.rulebook.actions[dealer.action].script.run(dealer, at)
    table.progress = Progress(dealer.action, dealer.stake, at, dealer.locals) if at else None
    return not at


def end_turn(dealer: Dealer) -> bool:
    """False when the betting closes."""
    dealer.table.turns += 1
    closer = closed_by(dealer)
    if not closer and dealer.table.turns < MOST_TURNS:
        return True
    dealer.events.append(events.BettingClosed(closer))
    return False


def closed_by(dealer: Dealer) -> str | None:
    """The first rule that closes the betting. All of them run."""
    closer, dealer.closing = None, False
    for rule, handler in dealer.rulebook.after_action:
        handler(dealer)
        if dealer.closing and not closer:
            closer = rule
    return closer
