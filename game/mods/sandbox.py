"""Prepared games in which a modder meets one card, team or action at once."""

from contextlib import suppress

from game.deals import deals_for
from game.errors import GameError
from game.games import game_called
from game.match import Match
from game.protocols import HUMAN, Rulebook

_OPPONENT = "easy"


def prepared(rulebook: Rulebook, kind: str, id: str, seed: int, earlier: Match | None = None) -> Match:
    """Seat 1 holds the thing, and the opening choices are made.

    The moves of an `earlier` sandbox are made again, as far as these rules allow, so that an edit
    shows in the game that is already on the table.
    """
    first, *others = deals_for(rulebook, seed)
    game = game_called(rulebook.game)
    if kind == game.deck_kind:
        first = tuple(sorted(first, key=lambda card: card != id))
    match = Match(rulebook, [HUMAN] + [_OPPONENT] * (rulebook.players - 1), (first, *others), seed)
    with suppress(GameError):
        for step in earlier.steps if earlier and earlier.deals == match.deals else ():
            match.play(step.move)
    with suppress(GameError):
        for seat in match.state.to_act if len(match.steps) < rulebook.players else ():
            moves = [move for move in match.state.legal_moves(seat) if move.verb in game.opening_verbs]
            if moves:
                match.play(next((move for move in moves if move.subject == id), moves[0]))
    return match
