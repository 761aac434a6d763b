"""The betting: which actions a seat is offered, an action's steps, and when it all closes."""

from game.cup import cards, events, verbs
from game.cup.dealer import Dealer
from game.cup.pieces import Choice, Source
from game.cup.table import Line, Progress
from game.moves import Move

MOST_TURNS = 200
_MOST_KEPT = 2_000


def go_on(dealer: Dealer, first: bool = False) -> bool:
    """Ends a turn and starts the next in which a seat can act. False if the betting closes before that."""
    table, rulebook = dealer.table, dealer.rulebook
    ruled = table.rules.turn_start or rulebook.has_needs
    seat = table.starter - 1 if first else table.actor
    while first or not ((closer := closed_by(dealer)) or table.turn >= MOST_TURNS):
        table.actor = dealer.seat = seat = (seat + 1) % rulebook.players
        table.turn += 1
        if offered := offer(dealer) if ruled else rulebook.affordable(seat, table.chips[seat]):
            table.due, table.to_act, table.offered = "do", (seat,), offered
            dealer.events.append(events.TurnStarted(seat))
            return True
        dealer.events.append(events.TurnSkipped(seat, table.line.skipped if table.line else None))
        first = False
    dealer.events.append(
        events.BettingClosed(closer.id, closer.kind) if closer else events.BettingClosed(None)
    )
    return False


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
    dealer.seat = table.actor
    if progress is None:
        action, at, table.offered = dealer.rulebook.actions[subject], 0, ()
        dealer.entry = action.entry
        dealer.events.append(events.ActionChosen(seat, subject))
    else:
        action, at, question = dealer.rulebook.actions[progress.action], progress.at, progress.question
        dealer.entry = action.entry
        if progress.locals:
            dealer.locals = dict(progress.locals)
        if verb == "show":
            cards.show(dealer, seat, subject)
        elif isinstance(question, int):
            verbs.place(dealer, subject, question, question)
        elif isinstance(question, Choice):
            dealer.answer = question.subjects[subject]
            dealer.events.append(events.Chosen(seat, question.name, question.kind, subject))
        else:
            cards.discard(dealer, seat, subject)
    at = action.script.run(dealer, at)
    table.progress = Progress(action.id, at, dealer.locals, dealer.question) if at else None
    return not at


def closed_by(dealer: Dealer) -> Source | None:
    """Runs `action_done`, and gives the first rule that closes the betting."""
    table, closings, work = dealer.table, dealer.table.rules.closings, dealer.work
    if closings is not None:
        known = closings.get(sizes := tuple(map(len, table.hands)))
        if known and known[1] <= work:
            dealer.work -= known[1]
            return known[0]
    closer, dealer.closing = None, False
    for entry, handler in table.rules.action_done:
        dealer.entry = entry
        handler(dealer)
        if dealer.closing and not closer:
            closer = dealer.source
    if closings is not None and len(closings) < _MOST_KEPT:
        closings[sizes] = closer, work - dealer.work
    return closer
