"""What a chip is worth: for many showdowns, ask the rules who wins and what that pays."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import fsum, sqrt
from typing import NamedTuple

from game.bots.cup.endings import Shown
from game.bots.thinking import Budget, Thought
from game.cup import showdown, what_if
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from game.cup.table import Table
from game.errors import RuleStopped
from game.outcome import total
from rules import limits

_WORK_TO_ASK = 6
_PROBES = 6


class Result(NamedTuple):
    """One way that the round may end."""

    chance: float
    points: int  # For the chip.
    scores: Sequence[int]  # Everyone's, once the chips that are already down have been settled.


class Gain(NamedTuple):
    results: list[Result]
    deals: int

    @property
    def expected(self) -> float:
        return fsum(result.chance * result.points for result in self.results)

    @property
    def spread(self) -> float:
        mean = self.expected
        return sqrt(fsum(result.chance * (result.points - mean) ** 2 for result in self.results))

    @property
    def error(self) -> float:
        """The standard error of `expected`, from having dealt only so many times."""
        return self.spread / sqrt(self.deals)

    @property
    def in_hindsight(self) -> float:
        """What the chip would bring if it were staked only when it gains."""
        return fsum(result.chance * result.points for result in self.results if result.points > 0)


class _Wins(NamedTuple):
    times: Counter[str | None]
    example: Mapping[str | None, Shown]


class Odds:
    def __init__(self, table: Table, seat: int, budget: Budget) -> None:
        """`table` is any sample of the seat's view, as no rule can read a hidden card."""
        self._table, self._seat, self._budget = table, seat, budget
        self._showdowns: dict[Bet | None, tuple[Dealer, dict[Shown, str | None]]] = {}
        self._sways: dict[Bet, bool] = {}
        self._payouts: dict[tuple[Bet, str | None], int] = {}
        self._standings: dict[str | None, Sequence[int]] = {}

    def gains(self, amount: int, teams: Sequence[str], endings: Sequence[Shown]) -> Thought[dict[str, Gain]]:
        usual = yield from self._wins(None, endings)
        gains = {}
        for team in teams:
            bet, results = Bet(self._seat, team, amount), []
            if bet not in self._sways:
                self._sways[bet] = any(
                    self._winner(bet, t) != self._winner(None, t) for t in endings[:_PROBES]
                )
            wins = (yield from self._wins(bet, endings)) if self._sways[bet] else usual
            deals = wins.times.total()
            for winner, times in wins.times.items():
                if (bet, winner) not in self._payouts:
                    self._settle(bet, winner, wins.example[winner])
                results.append(Result(times / deals, self._payouts[bet, winner], self._standings[winner]))
                if self._budget.slice_is_over():
                    yield
            gains[team] = Gain(results, deals)
        return gains

    def _wins(self, bet: Bet | None, endings: Sequence[Shown]) -> Thought[_Wins]:
        winners = []
        for shown in endings:
            winners.append(self._winner(bet, shown))
            if self._budget.slice_is_over():
                yield
                if self._budget.overdrawn:
                    break
        return _Wins(Counter(winners), dict(zip(winners, endings, strict=False)))

    def _winner(self, bet: Bet | None, shown: Shown) -> str | None:
        """With the bets as they are, or with one more: under some rules a stake sways the result."""
        if bet not in self._showdowns:
            self._showdowns[bet] = what_if.at_showdown(self._table, shown, bet), {}
        dealer, winners = self._showdowns[bet]
        if shown not in winners and not self._budget.overdrawn:
            dealer.table.shown, dealer.work, dealer.events = shown, limits.WORK, []
            try:
                winners[shown] = showdown.name_winner(dealer)
            except RuleStopped:
                winners[shown] = None
            self._budget.ran_rules(dealer, _WORK_TO_ASK)
        return winners.get(shown)

    def _settle(self, bet: Bet, winner: str | None, shown: Shown) -> None:
        self._payouts[bet, winner] = self._payout(what_if.at_showdown(self._table, shown, bet), bet, winner)
        if winner not in self._standings:
            dealer, scores = what_if.at_showdown(self._table, shown), list(self._table.scores)
            for staked in self._table.bets:
                scores[staked.seat] += self._payout(dealer, staked, winner)
            self._standings[winner] = scores

    def _payout(self, dealer: Dealer, bet: Bet, winner: str | None) -> int:
        """A chip that cannot be settled, or that there is no work left for, counts as lost."""
        if winner is None:
            return 0
        points, dealer.work = -bet.amount, limits.WORK
        if not self._budget.overdrawn:
            with suppress(RuleStopped):
                points = total(showdown.payout(dealer, bet, winner))
        self._budget.ran_rules(dealer, _WORK_TO_ASK)
        return points
