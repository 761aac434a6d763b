"""All that lies on the table at one moment, and the moves that it allows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from game.cup.pieces import Bet
from game.cup.rulebook import CupRulebook
from game.errors import IllegalMove
from game.events import Cards
from game.moves import Move
from game.turns import check_turn
from rules.vocabulary import Value

_Table = TypeVar("_Table", bound="Table")


class Progress(NamedTuple):
    """An action that waits for a choice."""

    action: str
    stake: int | None
    at: int
    locals: Mapping[int, Value]


@dataclass
class Table:
    """Tuples are by seat unless it says otherwise. A dealer writes only to a copy of its own."""

    rulebook: CupRulebook = field(compare=False, repr=False)
    deal: Callable[[int], Sequence[str]] = field(compare=False, repr=False)  # By round, from 0.
    scores: tuple[int, ...]
    round: int = 0  # From 1.
    due: str | None = None  # The verb that the seats to act owe: `hand_on`, `do`, `on` or `show`.
    to_act: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    hands: tuple[Cards, ...] = ()
    handed: Cards = ()  # By giver: the card chosen, and then for as long as the next seat must hold it.
    stock: Cards = ()  # The pile as it was dealt, top card first.
    taken: int = 0  # From the top of the stock.
    chips: tuple[tuple[int, ...], ...] = ()  # Unused.
    bets: tuple[Bet, ...] = ()
    shown: tuple[int, ...] = ()  # By team.
    marker: str | None = None
    turns: int = 0  # Finished in this round.
    offered: tuple[Move, ...] = ()  # While `do` is due.
    progress: Progress | None = None

    @property
    def over(self) -> bool:
        return self.due is None

    @property
    def starter(self) -> int:
        return (self.round - 1) % self.rulebook.players

    @property
    def pile(self) -> int:
        return len(self.stock) - self.taken

    def copy_as(self, kind: type[_Table]) -> _Table:
        copy = object.__new__(kind)
        copy.__dict__ = self.__dict__.copy()
        return copy

    def copy(self: _Table) -> _Table:
        return self.copy_as(type(self))

    def legal_moves(self, seat: int) -> Sequence[Move]:
        due = self.due
        if due is None or seat not in self.to_act:
            return ()
        if due == "do":
            return self.offered
        if due == "on":
            return self.rulebook.backable(seat, self.marker)
        return [Move(seat, due, team) for team in dict.fromkeys(self.hands[seat]) if team]

    def check(self, move: Move) -> None:
        """Raises IllegalMove unless the move is legal."""
        seat, verb, subject, position = move
        check_turn(self, seat)
        if verb != self.due:
            raise IllegalMove("wrong_verb", f"seat {seat + 1} must `{self.due}` now, not `{verb}`")
        if position is not None:
            raise IllegalMove("takes_no_position", f"`{verb}` takes no position")
        if verb == "do":
            if move not in self.offered:
                raise self._not_offered(seat, subject)
        elif subject not in self.rulebook.order:
            raise IllegalMove("unknown_team", f"there is no team `{subject}`")
        elif verb == "on":
            if subject == self.marker:
                raise IllegalMove("team_has_marker", f"`{subject}` has the no-betting marker")
        elif subject not in self.hands[seat]:
            raise IllegalMove(
                "card_not_in_hand", f"a card of `{subject}` is not in the hand of seat {seat + 1}"
            )

    def _not_offered(self, seat: int, id: str) -> IllegalMove:
        action = self.rulebook.actions.get(id)
        if not action:
            return IllegalMove("unknown_action", f"there is no action `{id}`")
        for amount, count in action.stakes.items():
            if self.chips[seat].count(amount) < count:
                message = f"`{id}` stakes a chip of {amount} that seat {seat + 1} has used, or never had"
                return IllegalMove("chip_is_used", message)
        return IllegalMove("needs_not_met", f"`{id}` is not offered: what it needs does not hold")
