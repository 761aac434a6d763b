"""What a board is worth: for many endings, ask the rules who wins and what everyone then has.

The endings are sorted by their winner, and the bets are settled once for each winner. Only where the rules
look at the cards, as for an exacta, are they settled for several endings of that winner.
"""

from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from game.bots.cup.endings import Endings, Shown
from game.bots.cup.settling import Scores, Settled, Settler
from game.bots.thinking import Budget, Thought
from game.cup.table import Table
from game.cup.view import CupView
from game.turns import replaced

Sizes = tuple[int, ...]  # The cards at the showdown, for each ending in turn.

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

    more: Sequence[int]  # For each, the number of unseen cards.
    winners: list[str | None]


class Odds:
    def __init__(self, view: CupView, endings: Endings, budget: Budget, seat: int) -> None:
        self._board, self._seat, self._endings, self._budget = view.seen, seat, endings, budget
        self._settler = Settler(view, endings, budget)
        self._known = endings.known(view.seen)
        self._rounds: dict[object, _Round] = {}
        self._pairs: dict[tuple[int, int], dict[tuple[str | None, str | None], list[int]]] = {}
        self._before: dict[tuple[object, ...], Settled] = {}
        self._work = {False: 15.0, True: 80.0}  # To settle one ending, roughly and exactly.

    def is_plain(self, boards: Sequence[Table]) -> bool:
        """Whether a rough answer is exact."""
        return all(map(self._settler.is_plain, boards))

    def deals_within(self, work: int, boards: Iterable[tuple[Table, Sizes]]) -> int:
        """How many endings that allows, if each of these needs its winners."""
        kinds = {(self._settler.sway(board), self._endings.known(board), sizes) for board, sizes in boards}
        return work // max(1, len(kinds)) // self._settler.naming_work

    def gain(
        self, boards: Sequence[Table], sizes: Sizes, deals: int, work: int, exact: bool
    ) -> Thought[Gain]:
        """Of equally likely boards, against the board as it is. `work` is for settling."""
        results: list[Result] = []
        for board in boards:
            gain = yield from self._gain(board, sizes, deals, work // len(boards), exact)
            if len(boards) == 1:
                return gain
            results += [result._replace(chance=result.chance / len(boards)) for result in gain.results]
        return Gain(results, min(deals, 4 * len(boards)))

    def _gain(self, board: Table, sizes: Sizes, deals: int, work: int, exact: bool) -> Thought[Gain]:
        known, settler, budget, seat = self._endings.known(board), self._settler, self._budget, self._seat
        more = tuple([max(0, size - sum(known)) for size in sizes])
        flipped = max(0, sum(known) - sum(self._known))
        before = yield from self._round(self._board, self._known, tuple([n + flipped for n in more]), deals)
        after = yield from self._round(board, known, more, deals)
        exact = exact and not settler.is_plain(board)
        pairs, settle = self._paired(before, after), settler.exactly if exact else settler.roughly
        carried = yield from settler.carried(board, sizes, max(24, deals // 4))
        deals = sum(map(len, pairs.values()))
        results, left, share, fewest = [], budget.left, work / self._work[exact] / deals, 1.0
        for (was, winner), numbers in pairs.items():
            ends = []
            for number in numbers[: max(2, round(share * len(numbers)))]:
                old, old_looks = self._settled_before(exact, number, before.more[number], was)
                new, looks = settle(board, known, number, after.more[number], winner)
                ends.append((old, replaced(tuple(new), seat, new[seat] + carried) if carried else new))
                budget.left -= _WORK_A_RESULT
                if budget.slice_is_over():
                    yield
                if not (looks or old_looks) or budget.overdrawn:
                    break
            if len(ends) > 1 and len({new[seat] - old[seat] for old, new in ends}) > 1:
                fewest = min(fewest, len(ends) / len(numbers))
            chance = len(numbers) / deals / len(ends)
            results += [Result(chance, new[seat] - old[seat], old, new, winner) for old, new in ends]
        self._work[exact] += ((left - budget.left) / len(results) - self._work[exact]) / 2
        return Gain(results, max(1, round(deals * fewest)))

    def _settled_before(self, exact: bool, number: int, more: int, winner: str | None) -> Settled:
        found = self._before.get((exact, winner)) or self._before.get((exact, number, more))
        if not found:
            settle = self._settler.exactly if exact else self._settler.roughly
            found = settle(self._board, self._known, number, more, winner)
            self._before[(exact, number, more) if found[1] else (exact, winner)] = found
        return found

    def _round(self, board: Table, known: Shown, sizes: Sizes, deals: int) -> Thought[_Round]:
        if found := self._rounds.get(key := (self._settler.sway(board), known, sizes, deals)):
            return found
        more, winners, budget = sizes * -(-deals // len(sizes)), [], self._budget
        name_winner = self._settler.namer(board, known)
        for number in range(deals):
            winners.append(name_winner(number, more[number]))
            budget.left -= _WORK_A_DEAL + more[number] // 8
            if budget.slice_is_over():
                yield
                if budget.overdrawn:
                    break
        found = self._rounds[key] = _Round(more, winners)
        return found

    def _paired(self, before: _Round, after: _Round) -> dict[tuple[str | None, str | None], list[int]]:
        """The endings' numbers, by their winner without the move and with it."""
        if (key := (id(before), id(after))) not in self._pairs:
            pairs = self._pairs[key] = {}
            for number, pair in enumerate(zip(before.winners, after.winners, strict=False)):
                pairs.setdefault(pair, []).append(number)
        return self._pairs[key]
