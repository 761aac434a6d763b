"""What a chip is worth: deal the unseen cards many times, and ask the rules who wins and what that pays."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from math import sqrt
from random import Random
from typing import NamedTuple

from game.bots.thinking import Budget, Thought
from game.cup import outlook
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from game.cup.state import CupState
from game.cup.view import CupView
from game.errors import RuleStopped
from game.outcome import total
from rules import limits

Shown = tuple[int, ...]
Wins = tuple[
    Counter[str | None], dict[str | None, Shown]
]  # How often each team wins, and one table where it does.

_WORK_A_DEAL, _WORK_TO_ASK = 4, 6
_WORK_A_SLICE = 600
_PROBES = 6


class Gain(NamedTuple):
    expected: float
    error: float  # The standard error of that, from having dealt only so many times.
    in_hindsight: float  # What it would bring if it were staked only when it wins.


class Odds:
    def __init__(self, view: CupView, state: CupState, chance: Random, budget: Budget) -> None:
        """`state` is any sample of the view, as no rule can read a hidden card."""
        self._state, self._seat, self._chance, self._budget = state, view.seat, chance, budget
        known = [team.shown + team.held + (team.id == view.passed) for team in view.teams]
        self._known, self.in_sight = known, sum(known)
        self._unseen = [
            index for index, team in enumerate(view.teams) for _ in range(team.cards - known[index])
        ]
        self._draws: list[dict[int, int]] = []  # The same for every move, so that moves compare fairly.
        self._showdowns: dict[Bet | None, tuple[Dealer, dict[Shown, str | None]]] = {}
        self._payouts: dict[tuple[Bet, str], int] = {}
        self._sways: dict[Bet, bool] = {}
        self._next_slice = budget.left - _WORK_A_SLICE

    def tables(self, sizes: Sequence[int], deals: int) -> Thought[list[Shown]]:
        """Showdowns that could come, with each of those numbers of cards in turn."""
        tables, unseen, roll = [], self._unseen, self._chance.random
        for number in range(deals):
            if number == len(self._draws):
                self._draws.append({})
            draws = self._draws[number]
            more = min(len(unseen), max(0, sizes[number % len(sizes)] - self.in_sight))
            while len(draws) < more:
                if (index := int(roll() * len(unseen))) not in draws:
                    draws[index] = unseen[index]
            shown = self._known.copy()
            for team in islice(draws.values(), more):
                shown[team] += 1
            tables.append(tuple(shown))
            self._budget.left -= _WORK_A_DEAL + (more + len(shown)) // 8
            if self._slice_is_over():
                yield
                if self._budget.overdrawn:
                    break
        return tables

    def gains(self, amount: int, teams: Sequence[str], tables: Sequence[Shown]) -> Thought[dict[str, Gain]]:
        usual = yield from self._winners(None, tables)
        gains = {}
        for team in teams:
            bet = Bet(self._seat, team, amount)
            if bet not in self._sways:
                probes = tables[:_PROBES]
                self._sways[bet] = any(
                    self._winner(bet, shown) != self._winner(None, shown) for shown in probes
                )
            wins, last_table = (yield from self._winners(bet, tables)) if self._sways[bet] else usual
            count, mean, square = wins.total(), 0.0, 0.0
            for winner, times in wins.items():
                if winner:
                    points = self._payout(bet, winner, last_table[winner])
                    mean, square = mean + points * times / count, square + points * points * times / count
                if self._slice_is_over():
                    yield
            error = sqrt(max(0, square - mean * mean) / count)
            gains[team] = Gain(mean, error, self._payouts.get((bet, team), 0) * wins[team] / count)
        return gains

    def _winners(self, bet: Bet | None, tables: Sequence[Shown]) -> Thought[Wins]:
        winners = []
        for shown in tables:
            winners.append(self._winner(bet, shown))
            if self._slice_is_over():
                yield
                if self._budget.overdrawn:
                    break
        return Counter(winners), dict(zip(winners, tables, strict=False))

    def _winner(self, bet: Bet | None, shown: Shown) -> str | None:
        """With the bets as they are, or with one more: under some rules a stake sways the result."""
        if bet not in self._showdowns:
            self._showdowns[bet] = outlook.at_showdown(self._state, shown, bet), {}
        dealer, winners = self._showdowns[bet]
        if shown not in winners and not self._budget.overdrawn:
            dealer.state.shown, dealer.work, dealer.events = shown, limits.WORK, []
            try:
                winners[shown] = dealer.name_winner()
            except RuleStopped:
                winners[shown] = None
            self._budget.ran_rules(dealer, _WORK_TO_ASK)
        return winners.get(shown)

    def _payout(self, bet: Bet, winner: str, shown: Shown) -> int:
        if (bet, winner) not in self._payouts:
            dealer, points = outlook.at_showdown(self._state, shown, bet), -bet.amount
            # A chip that cannot be settled, or that there is no work left for, counts as lost.
            with suppress(RuleStopped):
                if not self._budget.overdrawn:
                    points = total(dealer.payout(bet, winner))
            self._budget.ran_rules(dealer, _WORK_TO_ASK)
            self._payouts[bet, winner] = points
        return self._payouts[bet, winner]

    def _slice_is_over(self) -> bool:
        if self._budget.left > self._next_slice:
            return False
        self._next_slice = self._budget.left - _WORK_A_SLICE
        return True
