"""Runs the end of an imagined round, and reuses an answer wherever the rules could see no difference."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.bots.cup.endings import Endings, Shown
from game.bots.thinking import Budget
from game.chance import shuffled
from game.cup import cards, rounds, showdown
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from game.cup.rulebook import Handlers
from game.cup.table import Table
from game.cup.view import CupView
from game.cup.watching import CARDS, watch
from game.errors import RuleStopped
from rules import limits

Scores = Sequence[float]

_WORK_TO_ASK = 6
_WORK_TO_SETTLE = 30
# The parts of the table that a word of the rules reads, other than its cards.
_PARTS = {
    **dict.fromkeys(("staked", "bets"), ("placed", "withdrawn")),
    **dict.fromkeys(("rank", "place"), ("ranks",)),
    **{"pays": ("pays",), "chips": ("chips",), "banned": ("marker",), "score": ("scores",)},
}
# With only these words, what a bet pays hangs on nothing but itself and the winner.
_PLAIN = {"bet_settled", "score", "scored", "bet", "amount", "team", "won", "winner", "pays", "round"}


class Settler:
    def __init__(self, view: CupView, endings: Endings, budget: Budget) -> None:
        self._view, self._endings, self._budget = view, endings, budget
        rules, rulebook = view.rules, view.rulebook
        deciding = _words(rules.betting_closed, rules.showdown)
        self._parts = sorted({part for word in deciding for part in _PARTS.get(word, ())})
        self._counters = sorted(deciding.intersection(rulebook.counters))
        self._lasting = [id for id in rulebook.counters if id not in rulebook.resets]
        # What a counter brings at the end of the game is part of what it is worth now.
        self._last = rules.game_end if view.round == rulebook.rounds or self._lasting else ()
        ending = _words(rules.bet_settled, rules.round_end, self._last)
        self._plain = not rules.betting_closed and ending - set(rulebook.order) <= _PLAIN
        terms = (
            word for action in rulebook.actions.values() if action.terms for word in action.entry.mentions
        )
        by_card = {"table", "showed", "cards_left"}
        self._names_by_card = bool(rules.betting_closed or deciding & by_card)
        self._settles_by_card = bool(rules.betting_closed or by_card & {*ending, *terms})
        self._winners: dict[object, dict[Shown, str | None]] = {}
        self._payouts: dict[tuple[Bet, str | None, tuple[int, ...]], int] = {}
        self._carried: dict[object, float] = {}

    def sway(self, board: Table) -> object:
        """All of a board that can decide the winner, but for the numbers of cards."""
        parts = [vars(board)[part] for part in self._parts] + [board.counters[id] for id in self._counters]
        return (*parts, board.faces, board.showed) if self._names_by_card else tuple(parts)

    def namer(self, board: Table, known: Shown) -> Callable[[int, int], str | None]:
        """Gives the winner of an ending, from its number and how many unseen cards it has."""
        if self._names_by_card:
            return partial(self._winner_by_card, board)
        winners, dealer = self._winners.setdefault(self.sway(board), {}), Dealer(board.copy())
        dealer.table.hands, shown_in = ((),) * len(board.hands), self._endings.shown

        def winner(number: int, more: int) -> str | None:
            if (shown := shown_in(known, number, more)) not in winners:
                dealer.table.shown, dealer.work, dealer.events = shown, limits.WORK, []
                winners[shown] = self._winner(dealer)
            return winners[shown]

        return winner

    def settle(
        self, board: Table, known: Shown, number: int, more: int, winner: str | None
    ) -> tuple[Scores, bool]:
        """Everyone's score after that ending, and whether another with the same winner could differ."""
        if self._plain and not board.terms:
            scores = list(board.scores)
            for bet in board.bets if winner else ():
                if (key := (bet, winner, board.pays)) not in self._payouts:
                    self._payouts[key] = self._payout(board, bet, winner)
                scores[bet.seat] += self._payouts[key]
            return scores, False
        table = watch(self._endings.dealt(board, number, more) if self._settles_by_card else board)
        dealer = Dealer(table)
        try:
            if self._budget.overdrawn:
                raise RuleStopped
            if self._settles_by_card:
                dealer.run(table.rules.betting_closed)
                cards.show_hands(table)
            else:
                table.shown, table.hands = self._endings.shown(known, number, more), ((),) * len(table.hands)
            table.read.clear()
            showdown.settle(dealer, winner)
            dealer.run(self._last)
            looks = bool(table.rules.betting_closed or table.read & CARDS)
            return table.scores, looks
        except RuleStopped:
            lost = [
                sum(bet.amount for bet in board.bets if bet.seat == seat) for seat in table.rulebook.seats
            ]
            return [score - stake for score, stake in zip(board.scores, lost, strict=True)], False
        finally:
            self._budget.ran_rules(dealer, _WORK_TO_SETTLE + 4 * len(board.placed))

    def carried(self, board: Table, sizes: Sequence[int], times: int) -> float:
        """What the board's counters bring the seat in the next round, as a bet that lasts until then does."""
        view = self._view
        if not self._lasting or board.counters == view.counters or view.round == view.rulebook.rounds:
            return 0
        same = view.seen.copy()
        same.counters = {**view.counters, **{id: board.counters[id] for id in self._lasting}}
        return self._next_round(same, sizes, times) - self._next_round(view.seen, sizes, times)

    def _next_round(self, board: Table, sizes: Sequence[int], times: int) -> float:
        """The seat's mean points from a next round in which nobody bets."""
        if (key := (tuple(board.counters.values()), times)) not in self._carried:
            rulebook, seat, gains = board.rulebook, self._view.seat, [0]
            for number in range(times):
                dealer = Dealer(table := self._endings.dealt(board, number, 0))
                table.deal = partial(_shuffle, board, Random(number))
                try:
                    showdown.hold(dealer)
                    (ended := Dealer(table.copy())).run(self._last)
                    rounds.deal(dealer)
                    dealer.run(table.rules.round_start)
                    for _ in range(sizes[0] - rulebook.players * rulebook.hand_size):
                        cards.flip(dealer, None)
                    showdown.hold(dealer)
                    dealer.run(self._last)
                    gains.append(table.scores[seat] - ended.table.scores[seat])
                except RuleStopped:
                    break
                finally:
                    self._budget.ran_rules(dealer, 3 * _WORK_TO_SETTLE + len(rulebook.deck))
                if self._budget.left < 0 or not rulebook.deck:
                    break
            self._carried[key] = sum(gains) / max(1, len(gains) - 1)
        return self._carried[key]

    def _winner_by_card(self, board: Table, number: int, more: int) -> str | None:
        dealer = Dealer(self._endings.dealt(board, number, more))
        self._budget.left -= _WORK_TO_SETTLE
        try:
            dealer.run(board.rules.betting_closed)
        except RuleStopped:
            dealer.work = 0
        cards.show_hands(dealer.table)
        return self._winner(dealer)

    def _winner(self, dealer: Dealer) -> str | None:
        try:
            return None if self._budget.overdrawn else showdown.name_winner(dealer)
        except RuleStopped:
            return None
        finally:
            self._budget.ran_rules(dealer, _WORK_TO_ASK)

    def _payout(self, board: Table, bet: Bet, winner: str | None) -> int:
        """A bet that cannot be settled, or that there is no work left for, counts as lost."""
        dealer = Dealer(board.copy())
        dealer.table.winner, dealer.owed = winner, [0] * len(board.scores)
        try:
            if self._budget.overdrawn:
                return -bet.amount
            showdown.pay(dealer, bet)
        except RuleStopped:
            return -bet.amount
        finally:
            self._budget.ran_rules(dealer, _WORK_TO_ASK)
        return dealer.owed[bet.seat]


def _words(*events: Handlers) -> set[str]:
    return {word for handlers in events for entry, _ in handlers for word in entry.mentions}


def _shuffle(table: Table, chance: Random, number: int) -> list[str]:
    return shuffled(table.rulebook.deck if number < table.rulebook.rounds else table.rulebook.twists, chance)
