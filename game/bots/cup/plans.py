"""The ways to see an action through, each with the board that it leaves."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.bots.thinking import Budget
from game.chance import shuffled
from game.cup import cards, events, turns
from game.cup.dealer import Dealer
from game.cup.table import Table
from game.cup.view import CupView
from game.errors import RuleStopped
from game.events import Event
from game.moves import Move
from game.turns import replaced

MOST_CHOICES = 24
_LONGEST = 60  # Choices in one action.
_WORK_A_STEP = 12
_READS_CARDS = {"shown", "table", "showed", "place"}


class Plan(NamedTuple):
    move: Move  # Its first.
    boards: list[Table]  # One; or, if it hangs on cards that come to light, one for each imagined pile.


class Planner:
    def __init__(self, view: CupView, chance: Random, budget: Budget, piles: int) -> None:
        self._view, self._chance, self._budget, self._piles = view, chance, budget, piles
        self._worlds = [view.imagine(chance)]
        # Of very many teams, only those with most cards in sight, or most in the deck, are weighed.
        likely = sorted(view.teams, key=lambda team: (-team.shown - team.held, -team.cards))
        self.teams = [team.id for team in likely[:MOST_CHOICES]]

    def narrowed(self, moves: Sequence[Move], most: int = MOST_CHOICES) -> Sequence[Move]:
        if len(moves) <= most:
            return moves
        by_subject = {move.subject: move for move in moves}
        likely = [by_subject[team] for team in self.teams if team in by_subject]
        # Lists of numbers tend to be in order, and the best of them to be at one end.
        return (likely or [moves[-1], moves[0], *shuffled(moves[1:-1], self._chance)])[:most]

    def reacts_to_cards(self, move: Move) -> bool:
        """Whether the steps, or the rules after them, look at the table."""
        view = self._view
        action = view.rulebook.actions[view.action or move.subject].entry
        entries = (action, *(rule for rule, _ in view.rules.action_done))
        return any(_READS_CARDS.intersection(entry.mentions) for entry in entries)

    def plans(self, move: Move, most: int) -> Iterator[Plan]:
        """None that a rule would stop."""
        for subjects, table, caused in self._branches(self._worlds[0], move, most, (), []):
            if not any(map(self._is_chance, caused)) or not self.reacts_to_cards(move):
                yield Plan(move, [self._as_known(table, caused, False)])
                continue
            self._worlds += [self._view.imagine(self._chance) for _ in range(len(self._worlds), self._piles)]
            ends = [end[1:] for world in self._worlds for end in self._branches(world, move, 0, subjects, [])]
            if len(ends) == len(self._worlds) and all(_stakes(end) == _stakes(table) for end, _ in ends):
                yield Plan(move, [self._as_known(table, caused, False)])
            elif ends:
                yield Plan(move, [self._as_known(*end, True) for end in ends])

    def _is_chance(self, event: Event) -> bool:
        return isinstance(event, events.CardFlipped | events.CardDrawn) or (
            isinstance(event, events.CardShown) and event.seat != self._view.seat
        )

    def _branches(
        self,
        table: Table,
        move: Move,
        most: int,
        subjects: tuple[str, ...],
        caused: list[Event],
        depth: int = 0,
    ) -> Iterator[tuple[tuple[str, ...], Table, list[Event]]]:
        """Up to `most` ways on; or with 0, the way of these `subjects` as far as it is open."""
        dealer = Dealer(table := table.copy())
        try:
            if done := turns.act(dealer, move):
                turns.closed_by(dealer)
        except RuleStopped:
            return
        finally:
            self._budget.ran_rules(dealer, _WORK_A_STEP)
        caused = caused + dealer.events
        if done or depth == _LONGEST or self._budget.overdrawn:
            yield subjects, table, caused
            return
        moves = table.legal_moves(table.to_act[0])
        if table.to_act[0] != self._view.seat or table.due == "show":
            yield from self._branches(table, moves[0], most, subjects, caused, depth + 1)
        elif not most:
            chosen = next((move for move in moves if move.subject in subjects[:1]), moves[0])
            yield from self._branches(table, chosen, 0, subjects[1:], caused, depth + 1)
        else:
            moves = self.narrowed(moves, min(most, MOST_CHOICES))
            for move in moves:
                way = (*subjects, move.subject)
                yield from self._branches(table, move, most // len(moves), way, caused, depth + 1)

    def _as_known(self, table: Table, caused: Sequence[Event], with_flips: bool) -> Table:
        """Its bets, points and counters; but of its cards, only what the seat decides."""
        view, order = self._view, table.rulebook.order
        table.hands, table.shown, table.faces, table.showed = view.hands, view.shown, view.faces, view.showed
        dealer = Dealer(table)
        for event in caused:
            if isinstance(event, events.CardShown | events.CardDiscarded):
                if event.team and event.seat == view.seat and event.team in table.hands[view.seat]:
                    verb = cards.show if isinstance(event, events.CardShown) else cards.discard
                    verb(dealer, event.seat, event.team)
            elif isinstance(event, events.CardStruck):
                dealer.entry = table.rulebook.entry(*event.by)
                cards.strike(dealer, order[event.team])
            elif with_flips and isinstance(event, events.CardFlipped):
                team = order[event.team]
                table.shown, table.faces = (
                    replaced(table.shown, team, table.shown[team] + 1),
                    (*table.faces, team),
                )
        return table


def _stakes(table: Table) -> object:
    return table.scores, table.placed, table.withdrawn, table.terms, table.counters, table.struck
