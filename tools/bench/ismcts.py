"""`hard` against OpenSpiel's information-set Monte Carlo tree search, at rice, with equal time.

The bot is OpenSpiel's own, with its random rollouts. It needs only a few methods of a state, so a light
adapter stands in for a registered game, and nearly all of its time goes into the search.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from itertools import count
from random import Random
from time import process_time
from types import SimpleNamespace

from game import bots
from game.deals import shuffles
from game.moves import Move
from game.protocols import State, View
from game.rice.state import RiceState
from tools.balance.series import Series
from tools.bench.engines import rules
from tools.bench.measure import Row, open_spiel
from tools.terminal import with_progress

GAMES = 100
_EXPLORATION = 1.0  # For results from -1 to 1.
# For each card that it keeps or plants, it gets `hard`'s mean time, giving included. This share comes on top.
_GIVING = 0.2


class _OutOfTime(Exception):
    pass


class _Numbers(dict[Move, int]):
    """OpenSpiel's actions are numbers, so each move gets one when it is first seen."""

    def __init__(self) -> None:
        self.moves: list[Move] = []

    def __missing__(self, move: Move) -> int:
        self.moves.append(move)
        return self.setdefault(move, len(self))


class _Adapter:
    """A game in which the seats take turns. Secret choices stay secret, so their order does not matter."""

    def __init__(self, state: State, numbers: _Numbers, game: object) -> None:
        self._state, self._numbers, self._game = state, numbers, game
        self._legal: list[int] = []

    def clone(self) -> "_Adapter":
        return copy(self)

    def get_game(self) -> object:
        return self._game

    def is_terminal(self) -> bool:
        return self._state.over

    def is_chance_node(self) -> bool:
        return False

    def current_player(self) -> int:
        return self._state.to_act[0]

    def legal_actions(self, player: int | None = None) -> list[int]:
        if not self._legal:
            self._legal = [self._numbers[move] for move in self._state.legal_moves(self.current_player())]
        return self._legal

    def apply_action(self, action: int) -> None:
        self._state, self._legal = self._state.play(self._numbers.moves[action])[0], []

    def returns(self) -> list[float]:
        winners = self._state.winners
        return [float((seat in winners) - (1 - seat in winners)) for seat in (0, 1)]

    def information_state_string(self) -> object:
        """What the seat to act knows. It is only a key, and a tuple is quicker to make than text."""
        state, seat = self._state, self.current_player()
        assert isinstance(state, RiceState)
        laid = [card[:2] for landscape in state.landscapes for card in landscape.cards]
        chosen = [(choice.card, choice.position) for choice in state.choices[seat]]
        hand = () if state.phase == "keep" else state.hands[seat]  # Nobody has picked it up yet.
        return state.offers[seat], hand, state.scoring_cards, state.row, *laid, *chosen


def ismcts(games: int = GAMES) -> Iterator[Row]:
    open_spiel()  # Loading it is no part of its time.
    rulebook, series = rules("rice"), Series(("hard", "ismcts"), games, seed=0)
    wins, seconds, turns = 0.0, [0.0, 0.0], [0, 0]
    for number in with_progress(range(games), games):
        seating, seed = series.seating(number), series.seed_of(number)
        state: State = rulebook.start(shuffles(rulebook.deck, 1, seed))[0]
        while not state.over:
            seat = state.to_act[0]
            view, side, began = state.view(seat), seating[seat], process_time()
            giving = view.legal[0].verb == "give"
            if side == 0:
                move = bots.choose("hard", view, seed)
            else:
                # `hard` moves first in the first game, so it has a mean by now.
                move = _search(
                    view, seed + turns[1], began + seconds[0] / turns[0] * (_GIVING if giving else 1)
                )
            seconds[side] += process_time() - began
            turns[side] += not giving
            state, _ = state.play(move)
        wins += (seating.index(0) in state.winners) / len(state.winners)
    yield Row(f"hard against ISMCTS, {games} games", "% won", 100 * wins / games, at_least=75)
    yield Row("its thinking", "s a game", seconds[0] / games, seconds[1] / games, "ISMCTS", at_most=1)


def _search(view: View, seed: int, deadline: float) -> Move:
    pyspiel = open_spiel()
    from numpy.random import RandomState
    from open_spiel.python.algorithms.ismcts import ISMCTSBot
    from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

    if len(view.legal) == 1:
        return view.legal[0]
    kind = SimpleNamespace(
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    )
    game, numbers, chance, dice = (
        SimpleNamespace(get_type=lambda: kind),
        _Numbers(),
        Random(seed),
        RandomState(seed),
    )
    root, worlds = _Adapter(view.sample(chance), numbers, game), count()

    def resample(state: _Adapter, player: int) -> _Adapter:
        if next(worlds) > 1 and process_time() > deadline:
            raise _OutOfTime
        return _Adapter(view.sample(chance), numbers, game)

    # It counts simulations and has no clock, so it is given no end of them, and stopped between two.
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, dice), _EXPLORATION, sys.maxsize, random_state=dice)
    bot.set_resampler(resample)
    with suppress(_OutOfTime):
        bot.run_search(root)
    tried = bot.lookup_node(root).child_info
    # The most visited, as it would choose. Among those the best, which is kinder than its own pick at random.
    return numbers.moves[int(max(tried, key=lambda action: (tried[action].visits, tried[action].return_sum)))]
