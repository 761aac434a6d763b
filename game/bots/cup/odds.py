"""What a board is worth: for many endings, ask the rules who wins and what everyone then has.

The endings are sorted by their winner, and the bets are settled once for each winner. Only where the rules
look at the cards, as for an exacta, are they settled for several endings of that winner.
"""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from game.bots.cup.endings import Endings, Shown
from game.bots.cup.settling import Scores, Settler
from game.bots.thinking import Budget, Thought
from game.cup.table import Table
from game.cup.view import CupView

_WORK_A_DEAL = 3
_WORK_A_RESULT = 4


class Result(NamedTuple):
    """One way that the round may end."""

    chance: float
    points: float  # What the move changes for the seat.
    before: Scores  # Everyone's, had it changed nothing.
    after: Scores
    winner: str | None = None


class Gain(NamedTuple):
    results: list[Result]
    deals: int

    @property
    def expected(self) -> float:
        return fsum([result.chance * result.points for result in self.results])

    @property
    def spread(self) -> float:
        mean = self.expected
        return sqrt(fsum([result.chance * (result.points - mean) ** 2 for result in self.results]))

    @property
    def error(self) -> float:
        """The standard error of `expected`, from having dealt only so many times."""
        return self.spread / sqrt(self.deals)

    @property
    def in_hindsight(self) -> float:
        """What the move would bring if it were made only when it gains."""
        return fsum([result.chance * result.points for result in self.results if result.points > 0])


class _Round(NamedTuple):
    """The endings of one board."""

    known: Shown
    more: Sequence[int]  # For each, the number of unseen cards.
    winners: list[str | None]


class Odds:
    def __init__(self, view: CupView, endings: Endings, budget: Budget, seat: int, closely: int) -> None:
        """`closely` is how many endings to settle, at most, where one for each winner will not do."""
        self._board, self._seat, self._endings, self._budget = view.seen, seat, endings, budget
        self._settler, self._closely = Settler(view, endings, budget), closely
        self._rounds: dict[object, _Round] = {}
        self._pairs: dict[tuple[int, int], dict[tuple[str | None, str | None], list[int]]] = {}
        self._before: dict[tuple[object, ...], tuple[Scores, bool]] = {}

    def gain(self, boards: Sequence[Table], sizes: tuple[int, ...], deals: int) -> Thought[Gain]:
        """Of equally likely boards, against the board as it is. `sizes` count the showdown's cards."""
        results: list[Result] = []
        for board in boards:
            gain = yield from self._gain(board, sizes, deals, max(1, self._closely // len(boards)))
            if len(boards) == 1:
                return gain
            results += [result._replace(chance=result.chance / len(boards)) for result in gain.results]
        return Gain(results, min(deals, 4 * len(boards)))

    def _gain(self, board: Table, sizes: tuple[int, ...], deals: int, closely: int) -> Thought[Gain]:
        known, known_before = self._endings.known(board), self._endings.known(self._board)
        more = tuple([max(0, size - sum(known)) for size in sizes])
        flipped = max(0, sum(known) - sum(known_before))
        before = yield from self._round(self._board, known_before, tuple([n + flipped for n in more]), deals)
        after = yield from self._round(board, known, more, deals)
        results, seat, settle = [], self._seat, self._settler.settle
        pairs = self._paired(before, after)
        deals, carried = sum(map(len, pairs.values())), self._settler.carried(board, sizes, closely)
        for (was, winner), numbers in pairs.items():
            ends = []
            for number in numbers[: max(1, round(closely * len(numbers) / deals))]:
                old, old_looks = self._settled_before(before, number, was)
                new, looks = settle(board, after.known, number, after.more[number], winner)
                ends.append((old, new))
                self._budget.left -= _WORK_A_RESULT
                if self._budget.slice_is_over():
                    yield
                if not (looks or old_looks) or self._budget.left < 0:
                    break
            for old, new in ends:
                if carried:
                    new = [score + carried * (it == seat) for it, score in enumerate(new)]
                results.append(
                    Result(len(numbers) / deals / len(ends), new[seat] - old[seat], old, new, winner)
                )
        return Gain(results, deals if len(results) == len(pairs) else min(deals, 2 * len(results)))

    def _settled_before(self, round: _Round, number: int, winner: str | None) -> tuple[Scores, bool]:
        more = round.more[number]
        found = self._before.get((winner,)) or self._before.get((number, more))
        if not found:
            found = self._settler.settle(self._board, round.known, number, more, winner)
            self._before[(number, more) if found[1] else (winner,)] = found
        return found

    def _round(self, board: Table, known: Shown, sizes: tuple[int, ...], deals: int) -> Thought[_Round]:
        if found := self._rounds.get((self._settler.sway(board), known, sizes, deals)):
            return found
        more, winners, budget = sizes * -(-deals // len(sizes)), [], self._budget
        name_winner = self._settler.namer(board, known)
        for number in range(deals):
            winners.append(name_winner(number, more[number]))
            budget.left -= _WORK_A_DEAL + more[number] // 8
            if budget.slice_is_over():
                yield
                if budget.overdrawn or (budget.left < 0 and number > deals // 4 + 30):
                    break
        found = self._rounds[self._settler.sway(board), known, sizes, deals] = _Round(known, more, winners)
        return found

    def _paired(self, before: _Round, after: _Round) -> dict[tuple[str | None, str | None], list[int]]:
        """The endings' numbers, by their winner without the move and with it."""
        if (key := (id(before), id(after))) not in self._pairs:
            pairs = self._pairs[key] = {}
            for number, pair in enumerate(zip(before.winners, after.winners, strict=False)):
                pairs.setdefault(pair, []).append(number)
        return self._pairs[key]
