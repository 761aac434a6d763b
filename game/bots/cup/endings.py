"""Showdowns that could come: the cards in sight, and a chance draw of the others."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from game.bots.thinking import Budget, Thought
from game.cup.view import CupView

Shown = tuple[int, ...]  # By team.

# Players back what they hold. In games of `easy`, a hidden card is about this many times as likely to be of
# a team that its holder has backed as of another.
_TELL = 6
_WORK_A_DEAL = 4


class Endings:
    def __init__(self, view: CupView, chance: Random, budget: Budget, reads_bets: bool) -> None:
        self._chance, self._budget = chance, budget
        self._known = [team.shown + team.held + (team.id == view.passed) for team in view.teams]
        self.in_sight = sum(self._known)
        self._unseen = [
            index for index, team in enumerate(view.teams) for _ in range(team.cards - self._known[index])
        ]
        self._tells: list[set[int]] = []  # For each hidden card of a seat that has bet, the teams it backed.
        for seat, hand in enumerate(view.hands if reads_bets else ()):
            if backed := {view.rulebook.order[bet.team] for bet in view.bets if bet.seat == seat}:
                was_handed = view.passed is not None and seat == (view.seat + 1) % len(view.hands)
                self._tells += [backed] * (hand.count(None) - was_handed)
        self._draws: list[dict[int, int]] = []  # The same for every move, so that moves compare fairly.

    def deal(self, sizes: Sequence[int], count: int) -> Thought[list[Shown]]:
        """With each of those numbers of cards in turn."""
        endings = []
        for number in range(count):
            if number == len(self._draws):
                self._draws.append({})
            more = min(len(self._unseen), max(0, sizes[number % len(sizes)] - self.in_sight))
            shown = self._known.copy()
            for team in islice(self._drawn(self._draws[number], more).values(), more):
                shown[team] += 1
            endings.append(tuple(shown))
            self._budget.left -= _WORK_A_DEAL + (more + len(shown)) // 8
            if self._budget.slice_is_over():
                yield
                if self._budget.overdrawn:
                    break
        return endings

    def _drawn(self, draws: dict[int, int], count: int) -> dict[int, int]:
        """Teams by their card's place among the unseen. The first go to the hands of those who have bet."""
        unseen, tells, roll = self._unseen, self._tells, self._chance.random
        while (made := len(draws)) < count:
            index = int(roll() * len(unseen))
            if made >= len(tells) or unseen[index] in tells[made] or roll() * _TELL < 1:
                draws[index] = unseen[index]
        return draws
