"""The betting: which actions a seat is offered, an action's steps, and when it all closes."""

from game.cup import cards, events, verbs
from game.cup.dealer import Dealer
from game.cup.pieces import Choice, Source
from game.cup.table import Line, Progress
from game.moves import Move

MOST_TURNS = 200


def start_turn(dealer: Dealer, seat: int) -> bool:
    """Seats that are offered nothing are skipped until one can act. False if the betting closes first."""
    table = dealer.table
    while True:
        table.actor = dealer.seat = seat = seat % dealer.rulebook.players
        table.turn += 1
        if offered := offer(dealer):
            table.due, table.to_act, table.offered = "do", (seat,), offered
            dealer.events.append(events.TurnStarted(seat))
            return True
        dealer.events.append(events.TurnSkipped(seat, table.line.skipped if table.line else None))
        if not end_turn(dealer):
            return False
        seat += 1


def offer(dealer: Dealer) -> tuple[Move, ...]:
    """Runs `turn_start`, and gives the moves that are left."""
    table, rulebook = dealer.table, dealer.rulebook
    moves = rulebook.affordable(dealer.seat, table.chips[dealer.seat])
    if table.rules.turn_start:
        table.line = line = Line({}, {})
        dealer.run(table.rules.turn_start)
        if line.skipped:
            return ()
        shut = line.teams and not table.open_teams
        moves = tuple([move for move in moves if move.subject not in line.withheld])
        if shut:
            moves = tuple([move for move in moves if not rulebook.actions[move.subject].asks])
    if rulebook.has_needs:
        return tuple([move for move in moves if rulebook.actions[move.subject].is_met(dealer)])
    return moves


def act(dealer: Dealer, move: Move) -> bool:
    """Start an action, or go on with one. False when it pauses for a choice."""
    table, progress = dealer.table, dealer.table.progress
    seat, verb, subject, _ = move
    action = dealer.rulebook.actions[progress.action if progress else subject]
    dealer.entry, dealer.seat = action.entry, seat
    if progress is None:
        table.offered = ()
        dealer.events.append(events.ActionChosen(seat, subject))
    else:
        dealer.locals, question = dict(progress.locals), progress.question
        if verb == "show":
            cards.show(dealer, seat, subject)
            dealer.seat = table.actor
        elif isinstance(question, int):
            verbs.place(dealer, subject, question, question)
        elif isinstance(question, Choice):
            dealer.answer = question.subjects[subject]
            dealer.events.append(events.Chosen(seat, question.name, question.kind, subject))
        else:
            cards.discard(dealer, seat, subject)
    at = action.script.run(dealer, progress.at if progress else 0)
    table.progress = Progress(action.id, at, dealer.locals, dealer.question) if at else None
    return not at


def end_turn(dealer: Dealer) -> bool:
    """False when the betting closes."""
    closer = closed_by(dealer)
    if not closer and dealer.table.turn < MOST_TURNS:
        return True
    dealer.events.append(
        events.BettingClosed(closer.id, closer.kind) if closer else events.BettingClosed(None)
    )
    return False


def closed_by(dealer: Dealer) -> Source | None:
    """Runs `action_done`, and gives the first rule that closes the betting."""
    closer, dealer.closing = None, False
    for entry, handler in dealer.table.rules.action_done:
        dealer.entry = entry
        handler(dealer)
        if dealer.closing and not closer:
            closer = dealer.source
    return closer
