"""Chooses a move of cup, and stakes nothing without an edge."""

from collections.abc import Collection, Mapping, Sequence
from math import fsum, inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots.cup.endings import Endings, Shown
from game.bots.cup.odds import Gain, Odds
from game.bots.cup.race import worths_in_the_race
from game.bots.cup.trials import Trial, is_stopped, try_move
from game.bots.thinking import Budget, Thought, best_of
from game.chance import shuffled
from game.cup.view import CupView
from game.moves import Move

# As unseen cards come to light, the best bet grows from today's edge towards what hindsight would win.
# Only about this share of that can be had, because the marker so often bars the best team.
_UNBARRED = 0.32
_MOST_ACTIONS = 24
_MOST_TEAMS = 24


class Style(NamedTuple):
    work: int
    trials: int  # Of each action.
    deals: int  # Of the unseen cards.
    shrewd: bool  # Whether it reads others' bets, saves chips for later turns, and plays for first place.


class Bettor:
    def __init__(self, view: CupView, chance: Random, style: Style) -> None:
        self._view, self._chance, self._style = view, chance, style
        self._budget = Budget(style.work)
        self._table = view.imagine(chance)
        self._endings = Endings(view, chance, self._budget, reads_bets=style.shrewd)
        self._odds = Odds(self._table, view.seat, self._budget)
        # Of very many teams, only those with most cards in sight, or most in the deck, are weighed.
        likely = sorted(view.teams, key=lambda team: (-team.shown - team.held, -team.cards))
        self._teams = [team.id for team in likely[:_MOST_TEAMS]]

    def move(self) -> Thought[Move]:
        view = self._view
        if view.due == "do":
            moves = self._some_actions()
            worths = yield from self._actions(moves)
        else:
            moves = [move for move in view.legal if move.subject in self._teams] or [view.legal[0]]
            worths = yield from self._choices(moves)
        return best_of(moves, worths, self._chance)

    def _some_actions(self) -> list[Move]:
        """Of very many, some that stake and some that do not."""
        moves, actions = list(self._view.legal), self._view.rulebook.actions
        if len(moves) <= _MOST_ACTIONS:
            return moves
        moves = sorted(shuffled(moves, self._chance), key=lambda move: bool(actions[move.subject].stakes))
        return moves[: _MOST_ACTIONS // 2] + moves[-_MOST_ACTIONS // 2 :]

    def _actions(self, moves: Sequence[Move]) -> Thought[list[float]]:
        worths, sound = [], []
        for trials in (yield from self._try(moves, self._style.trials)):
            endings = yield from self._endings.deal([trial.cards for trial in trials], self._style.deals)
            chips, backed = list(self._view.chips[self._view.seat]), list[str]()
            worth = edge = fmean(trial.points for trial in trials)
            for amount, allowed in trials[0].stakes:
                teams = [team for team in self._teams if team in allowed and team not in backed] or allowed[
                    :1
                ]
                gains, by_team = yield from self._stake(amount, teams, endings)
                team = max(by_team, key=by_team.__getitem__)
                worth, edge = worth + by_team[team], edge + gains[team].expected - gains[team].error
                backed.append(team)
                chips.remove(amount)
            if self._style.shrewd and self._view.rulebook.chips:
                largest = max(self._view.rulebook.chips)
                gains = yield from self._odds.gains(largest, self._teams, endings)
                marker = backed[-1] if trials[0].marks_its_bet else trials[0].marker
                worth += (
                    self._later(chips, trials, gains.values()) - self._left_open(gains, marker)
                ) / largest
            worths.append(-inf if all(trial.stopped for trial in trials) else worth)
            sound.append(worths[-1] if edge > 0 or not backed else -inf)
        return sound if max(sound) > -inf else worths

    def _stake(
        self, amount: int, teams: Sequence[str], endings: Sequence[Shown]
    ) -> Thought[tuple[dict[str, Gain], dict[str, float]]]:
        """What a chip would gain on each team, and its worth on those with an edge, or else on all."""
        gains = yield from self._odds.gains(amount, teams, endings)
        if self._style.shrewd:
            worths = worths_in_the_race(gains, amount, self._view)
            if with_edge := {
                team: worths[team] for team, gain in gains.items() if gain.expected > gain.error
            }:
                return gains, with_edge
        return gains, {team: gain.expected for team, gain in gains.items()}

    def _later(self, chips: list[int], trials: Sequence[Trial], gains: Collection[Gain]) -> float:
        """The chips left, each times the gain of a later turn: the largest at the turn that promises most."""
        now, hindsight = max(gain.expected for gain in gains), fsum(gain.in_hindsight for gain in gains)
        in_sight, turns = self._endings.in_sight, [0.0] * max(len(trial.later_turns) for trial in trials)
        for trial in trials:
            for turn, seen in enumerate(trial.later_turns):
                learnt = max(0, seen - in_sight) / max(1, trial.cards - in_sight)
                turns[turn] += max(0, now + (hindsight - now) * learnt) * _UNBARRED / len(trials)
        pairs = zip(sorted(chips, reverse=True), sorted(turns, reverse=True), strict=False)
        return fsum(chip * gain for chip, gain in pairs)

    def _left_open(self, gains: Mapping[str, Gain], marker: str | None) -> float:
        """The next seat's usual chip times the best gain that the marker leaves it, per rival."""
        view = self._view
        chips = view.chips[(view.seat + 1) % len(view.chips)] or (0,)
        best = max((gain.expected for team, gain in gains.items() if team != marker), default=0)
        return fmean(chips) * max(0, best) / (len(view.chips) - 1)

    def _choices(self, moves: Sequence[Move]) -> Thought[list[float]]:
        """Back the best team. Show or hand on a card of the worst, which draws the marker to it."""
        view, style, teams = self._view, self._style, [move.subject for move in moves]
        deals, times = (
            (2 * style.deals, style.trials) if view.stake else (style.deals // 8, style.trials // 4)
        )
        (trials,) = yield from self._try(moves[:1], max(1, times))
        endings = yield from self._endings.deal([trial.cards for trial in trials], max(1, deals))
        if view.stake:
            _, by_team = yield from self._stake(view.stake, teams, endings)
        else:
            gains = yield from self._odds.gains(max(view.rulebook.chips, default=1), teams, endings)
            by_team = {team: -gain.expected for team, gain in gains.items()}
        worths, least = [], min(by_team.values()) - 1
        for move in moves:
            stopped = is_stopped(self._table, move, self._budget)
            worths.append(-inf if stopped else by_team.get(move.subject, least))
            yield
        return worths

    def _try(self, moves: Sequence[Move], times: int) -> Thought[list[list[Trial]]]:
        tried: list[list[Trial]] = [[] for _ in moves]
        for _ in range(times):
            table, seed = self._view.imagine(self._chance), int(self._chance.random() * 2**31)
            for move, trials in zip(moves, tried, strict=True):
                trials.append((yield from try_move(table, move, seed, self._budget)))
                yield
            if self._budget.left < self._style.work // 2:
                break
        return tried
