"""Runs the end of an imagined round, and reuses an answer wherever the rules could see no difference."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.bots.cup.endings import Endings, Shown
from game.bots.thinking import Budget, Thought
from game.chance import shuffled
from game.cup import cards, rounds, showdown
from game.cup.dealer import Dealer
from game.cup.events import CardFlipped, CardStruck
from game.cup.pieces import Bet
from game.cup.rulebook import Handlers
from game.cup.table import Table
from game.cup.view import CupView
from game.cup.watching import Watched, watch
from game.errors import RuleStopped
from rules import limits

Scores = Sequence[float]
Settled = tuple[Scores, bool]  # Everyone's, and whether another ending with the same winner could differ.

_WORK_TO_ASK = 6
_WORK_TO_DEAL = 20
_WORK_TO_SETTLE = 25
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
        later = _words(rules.round_start, rules.betting_closed, rules.showdown, rules.round_end)
        self._carries = [id for id in self._lasting if id in later] if view.round < rulebook.rounds else []
        self._plain = not rules.betting_closed and ending - set(rulebook.order) <= _PLAIN
        terms = (
            word for action in rulebook.actions.values() if action.terms for word in action.entry.mentions
        )
        by_card = {"table", "showed", "cards_left"}
        self._names_by_card = bool(rules.betting_closed or deciding & by_card)
        self._settles_by_card = bool(by_card & {*ending, *terms})
        self._orders = bool(deciding & by_card)
        self.naming_work = 2 * _WORK_TO_ASK + _WORK_TO_DEAL * 2 * self._names_by_card
        self._winners: dict[object, dict[Shown, str | None]] = {}
        self._payouts: dict[tuple[Bet, str | None, tuple[int, ...]], int] = {}
        self._carried: dict[object, float] = {}

    def sway(self, board: Table) -> object:
        """All of a board that can decide the winner, but for the numbers of cards."""
        parts = [vars(board)[part] for part in self._parts] + [board.counters[id] for id in self._counters]
        return (*parts, board.faces, board.showed) if self._orders else tuple(parts)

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

    def is_plain(self, board: Table) -> bool:
        """Whether `roughly` is exact."""
        return self._plain and not board.terms

    def roughly(self, board: Table, known: Shown, number: int, more: int, winner: str | None) -> Settled:
        """Only the bets, each by itself. Just those of this turn are tried again for each ending."""
        scores, looks, plain = list(board.scores), False, self.is_plain(board)
        for bet in board.bets if winner else ():
            if not plain and (bet.turn == board.turn or bet.order > len(self._view.placed)):
                table = self._shown(board, known, number, more)
                scores[bet.seat] += self._payout(table, bet, winner)
                looks = looks or _looked(table)
                continue
            if (key := (bet, winner, board.pays)) not in self._payouts:
                table = board.copy() if plain else self._shown(board, known, number, more)
                self._payouts[key] = self._payout(table, bet, winner)
            scores[bet.seat] += self._payouts[key]
        return scores, looks

    def exactly(self, board: Table, known: Shown, number: int, more: int, winner: str | None) -> Settled:
        """With all that the rules do from the close of the betting to the end of the round."""
        dealer = Dealer(board)
        try:
            if self._budget.overdrawn:
                raise RuleStopped
            if board.rules.betting_closed:
                dealer.table = self._endings.dealt(board, number, more)
                dealer.run(board.rules.betting_closed)
                changed = any(not isinstance(event, CardFlipped | CardStruck) for event in dealer.events)
                cards.show_hands(dealer.table)
                dealer.table = watch(dealer.table)
            else:
                dealer.table, changed = self._shown(board, known, number, more), False
            showdown.settle(dealer, winner)
            dealer.run(self._last)
            return dealer.table.scores, changed or _looked(dealer.table)
        except RuleStopped:
            lost = [
                sum(bet.amount for bet in board.bets if bet.seat == seat) for seat in board.rulebook.seats
            ]
            return [score - stake for score, stake in zip(board.scores, lost, strict=True)], False
        finally:
            self._budget.ran_rules(dealer, _WORK_TO_SETTLE + 4 * len(board.placed))

    def carried(self, board: Table, sizes: Sequence[int], times: int) -> Thought[float]:
        """What the board's counters bring the seat in the next round, as a bet that lasts until then does."""
        view = self._view
        if all(board.counters[id] == view.counters[id] for id in self._carries):
            return 0
        same = view.seen.copy()
        same.counters = {**view.counters, **{id: board.counters[id] for id in self._lasting}}
        usual = yield from self._next_round(view.seen, sizes, times)
        return (yield from self._next_round(same, sizes, times)) - usual

    def _next_round(self, board: Table, sizes: Sequence[int], times: int) -> Thought[float]:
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
                if self._budget.slice_is_over():
                    yield
                if self._budget.overdrawn:
                    break
            self._carried[key] = sum(gains) / max(1, len(gains) - 1)
        return self._carried[key]

    def _shown(self, board: Table, known: Shown, number: int, more: int) -> Table:
        if self._settles_by_card:
            cards.show_hands(dealt := self._endings.dealt(board, number, more))
            self._budget.left -= _WORK_TO_DEAL
            return watch(dealt)
        table = board.copy()
        table.shown, table.hands = self._endings.shown(known, number, more), ((),) * len(board.hands)
        return watch(table)

    def _winner_by_card(self, board: Table, number: int, more: int) -> str | None:
        dealer = Dealer(self._endings.dealt(board, number, more))
        self._budget.left -= _WORK_TO_DEAL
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

    def _payout(self, table: Table, bet: Bet, winner: str | None) -> int:
        """A bet that cannot be settled, or that there is no work left for, counts as lost."""
        dealer = Dealer(table)
        table.winner, dealer.owed = winner, [0] * len(table.scores)
        try:
            if self._budget.overdrawn:
                return -bet.amount
            showdown.pay(dealer, bet)
        except RuleStopped:
            return -bet.amount
        finally:
            self._budget.ran_rules(dealer, _WORK_TO_ASK)
        return dealer.owed[bet.seat]


def _looked(table: Table) -> bool:
    return isinstance(table, Watched) and bool(table.read)


def _words(*events: Handlers) -> set[str]:
    return {word for handlers in events for entry, _ in handlers for word in entry.mentions}


def _shuffle(table: Table, chance: Random, number: int) -> list[str]:
    return shuffled(table.rulebook.deck if number < table.rulebook.rounds else table.rulebook.twists, chance)
