"""The computer's players. Each sees one seat's view, and learns what things are worth by running the rules.

A thought is a generator that pauses after every millisecond or so of work, so that a screen can spread it
over the spare time of its frames. Effort is a count of work and never a time, so a seed repeats.
"""

from collections.abc import Generator
from random import Random

from game.bots.effort import automatic_effort
from game.chance import any_of
from game.errors import GameError
from game.games import game_called
from game.moves import Move
from game.protocols import View

__all__ = ["BOTS", "automatic_effort", "choose", "think"]

BOTS = ("random", "easy", "normal", "hard")  # Weakest first.


def think(name: str, view: View, seed: int, effort: int = 100) -> Generator[None, None, Move]:
    """Work out a move for the view's seat. `effort` is a percentage of the usual work."""
    if name not in BOTS:
        raise GameError(f"there is no opponent `{name}`; choose from {', '.join(BOTS)}")
    legal = view.legal
    if not legal:
        raise GameError(f"seat {view.seat + 1} has no move to make")
    # The moves on offer are mixed in, so that one seed can serve a whole game.
    chance = Random(f"{seed} {len(legal)} {legal[0]} {legal[-1]} {list(view.scores)}")
    if name == "random" or len(legal) == 1:
        return any_of(legal, chance)
    return (yield from game_called(view.rulebook.game).thought(name, view, chance, effort))


def choose(name: str, view: View, seed: int, effort: int = 100) -> Move:
    """Run a thought to its end."""
    thinking = think(name, view, seed, effort)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        move: Move = done.value
        return move
