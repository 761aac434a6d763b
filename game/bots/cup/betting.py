"""Chooses a move of cup for the most points expected, and stakes nothing without an edge."""

from collections.abc import Sequence
from math import fsum, inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots.cup.odds import Gain, Odds
from game.bots.cup.trials import Trial, is_stopped, try_move
from game.bots.thinking import Budget, Thought, best_of, shuffled
from game.cup.view import CupView
from game.moves import Move

# As unseen cards come to light, the best bet grows from today's edge towards what hindsight would win. It gets
# about this share of the way, because the marker often bars the best team.
_FORESIGHT = 0.4
_MOST_ACTIONS = 24
_MOST_TEAMS = 24


class Style(NamedTuple):
    work: int
    trials: int  # Of each action.
    deals: int  # Of the unseen cards.
    patient: bool  # Whether it saves its large chips for when it will know more.


class Bettor:
    def __init__(self, view: CupView, chance: Random, style: Style) -> None:
        self._view, self._chance, self._style = view, chance, style
        self._budget = Budget(style.work)
        self._state = view.sample(chance)
        self._odds = Odds(view, self._state, chance, self._budget)
        # Of very many teams, only those with most cards in sight, or most in the deck, are weighed.
        likely = sorted(view.teams, key=lambda team: (-team.shown - team.held, -team.cards))
        self._teams = [team.id for team in likely[:_MOST_TEAMS]]

    def move(self) -> Thought[Move]:
        view = self._view
        moves = [
            move for move in view.legal if view.due == "do" or move.subject in self._teams
        ] or view.legal[:1]
        if len(moves) > _MOST_ACTIONS:
            moves = sorted(shuffled(moves, self._chance), key=self._stakes)
            moves = [*moves[: _MOST_ACTIONS // 2], *moves[-_MOST_ACTIONS // 2 :]]
        worths = yield from (self._actions(moves) if view.due == "do" else self._choices(moves))
        return best_of(moves, worths, self._chance)

    def _stakes(self, move: Move) -> bool:
        return bool(self._view.rulebook.actions[move.subject].stakes)

    def _actions(self, moves: Sequence[Move]) -> Thought[list[float]]:
        tried = yield from self._try(moves, self._style.trials)
        worths, edges = [], []
        for trials in tried:
            tables = yield from self._odds.tables([trial.cards for trial in trials], self._style.deals)
            chips, open_to = list(self._view.chips[self._view.seat]), self._teams
            worth, doubt = fmean(trial.points for trial in trials), 0.0
            for amount, teams in trials[0].stakes:
                teams = [team for team in teams if team in open_to] or teams[:1]
                gains = yield from self._odds.gains(amount, teams, tables)
                team = max(gains, key=lambda team: gains[team].expected)
                worth, doubt = worth + gains[team].expected, doubt + gains[team].error
                open_to = [other for other in open_to if other != team]
                if amount in chips:
                    chips.remove(amount)
            edges.append(not trials[0].stakes or worth > doubt)
            if self._style.patient and chips:
                gains = yield from self._odds.gains(
                    max(self._view.chips[self._view.seat]), self._teams, tables
                )
                worth += self._later(chips, trials, list(gains.values()))
            worths.append(-inf if all(trial.stopped for trial in trials) else worth)
        sound = [worth if edge else -inf for worth, edge in zip(worths, edges, strict=True)]
        return sound if max(sound) > -inf else worths

    def _later(self, chips: list[int], trials: Sequence[Trial], gains: Sequence[Gain]) -> float:
        """What the chips left may still bring, the largest at the turn that promises most."""
        now, hindsight = max(gain.expected for gain in gains), fsum(gain.in_hindsight for gain in gains)
        in_sight, turns = self._odds.in_sight, [0.0] * max(len(trial.later_turns) for trial in trials)
        for trial in trials:
            for turn, seen in enumerate(trial.later_turns):
                learnt = max(0, seen - in_sight) / max(1, trial.cards - in_sight)
                turns[turn] += max(0, now + (hindsight - now) * learnt * _FORESIGHT) / len(trials)
        pairs = zip(sorted(chips, reverse=True), sorted(turns, reverse=True), strict=False)
        return fsum(chip * edge for chip, edge in pairs) / max(self._view.chips[self._view.seat])

    def _choices(self, moves: Sequence[Move]) -> Thought[list[float]]:
        """Back the best team. Show or hand on a card of the worst, which draws others and the marker to it."""
        view, style = self._view, self._style
        care = 1 if view.stake else 4
        (trials,) = yield from self._try(moves[:1], -(-style.trials // care))
        tables = yield from self._odds.tables(
            [trial.cards for trial in trials], 2 * style.deals // care**2 + 1
        )
        amount = view.stake or max(view.rulebook.chips, default=1)
        gains = yield from self._odds.gains(amount, [move.subject for move in moves], tables)
        worths = []
        for move in moves:
            worth = gains[move.subject].expected * (1 if view.stake else -1)
            worths.append(-inf if is_stopped(self._state, move, self._budget) else worth)
            yield
        return worths

    def _try(self, moves: Sequence[Move], times: int) -> Thought[list[list[Trial]]]:
        tried: list[list[Trial]] = [[] for _ in moves]
        for _ in range(times):
            state, seed = self._view.sample(self._chance), int(self._chance.random() * 2**31)
            for move, trials in zip(moves, tried, strict=True):
                trials.append((yield from try_move(state, move, seed, self._budget)))
                yield
            if self._budget.left < self._style.work // 2:
                break
        return tried
