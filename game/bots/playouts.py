"""The judge of a game that brings none: it plays each move out at random, in the same imagined worlds."""

from random import Random
from statistics import fmean

from game.bots.thinking import Thought
from game.chance import any_of
from game.deals import deals_for
from game.games import Judge
from game.moves import Move
from game.protocols import Rulebook, State, View

_PLAYOUTS = 600  # For all the moves on offer together.


def _played_out(state: State, chance: Random) -> list[State]:
    states = [state]
    while not state.over:
        states.append(state := state.play(any_of(state.legal_moves(state.to_act[0]), chance))[0])
    return states


def _weigh(view: View, played: Move, chance: Random) -> Thought[tuple[Move, float]]:
    totals, worlds = dict.fromkeys(view.legal, 0), max(1, _PLAYOUTS // len(view.legal))
    for _ in range(worlds):
        world, seed = view.sample(chance), chance.random()
        for move in totals:
            totals[move] += _played_out(world.play(move)[0], Random(seed))[-1].scores[view.seat]
            yield
    best = max(totals, key=totals.__getitem__)
    return best, (totals[best] - totals[played]) / worlds


def _yardstick(rulebook: Rulebook) -> Thought[float]:
    yield
    states = _played_out(rulebook.start(deals_for(rulebook, 0))[0], Random(0))
    return max(1, fmean(map(abs, states[-1].scores)) * rulebook.players / len(states))


BY_PLAYOUTS = Judge(_weigh, _yardstick)
