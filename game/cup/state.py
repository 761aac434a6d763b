"""A game of cup at one moment: its legal moves, and why others are refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.cup.dealer import Dealer, Progress
from game.cup.pieces import Bet
from game.cup.view import CupView
from game.errors import IllegalMove
from game.events import REFEREE, Cards, Event, hide_others
from game.moves import Move
from game.turns import check_turn

if TYPE_CHECKING:
    from game.cup.rulebook import CupRulebook

Hands = tuple[tuple[str, ...], ...]


@dataclass(slots=True)
class CupState:
    """Only the Dealer writes to one, and only to the copy that it is making."""

    rulebook: "CupRulebook" = field(compare=False, repr=False)
    deal: Callable[[int], Sequence[str]] = field(compare=False, repr=False)  # By round, from 0.
    scores: tuple[int, ...]
    round: int = 0
    due: str | None = None
    to_act: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    hands: Hands = ()
    handed: Cards = ()  # By giver: the card chosen, and then for as long as the next seat must hold it.
    pile: tuple[str, ...] = ()  # Top card first.
    taken: int = 0  # From the top of the pile.
    chips: tuple[tuple[int, ...], ...] = ()
    bets: tuple[Bet, ...] = ()
    shown: tuple[int, ...] = ()
    marker: str | None = None
    turns: int = 0
    offered: tuple[Move, ...] = ()  # While `do` is due.
    progress: Progress | None = None

    @property
    def over(self) -> bool:
        return self.due is None

    @property
    def starter(self) -> int:
        return (self.round - 1) % self.rulebook.players

    def copy(self) -> "CupState":
        return CupState(
            self.rulebook,
            self.deal,
            self.scores,
            self.round,
            self.due,
            self.to_act,
            self.winners,
            self.hands,
            self.handed,
            self.pile,
            self.taken,
            self.chips,
            self.bets,
            self.shown,
            self.marker,
            self.turns,
            self.offered,
            self.progress,
        )

    def legal_moves(self, seat: int) -> Sequence[Move]:
        due = self.due
        if due is None or seat not in self.to_act:
            return ()
        if due == "do":
            return self.offered
        if due == "on":
            return self.rulebook.backable(seat, self.marker)
        return [Move(seat, due, team) for team in dict.fromkeys(self.hands[seat])]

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

    def play(self, move: Move) -> "tuple[CupState, Sequence[Event]]":
        self.check(move)
        dealer = Dealer(self.copy())
        dealer.play(move)
        return dealer.state, dealer.events

    def view(self, viewer: int) -> CupView:
        handing, progress = self.due == "hand_on", self.progress
        actors = self.to_act if viewer == REFEREE else (viewer,)
        return CupView(
            self.rulebook,
            viewer,
            self.round,
            self.starter,
            self.due,
            self.scores,
            self.to_act,
            self.winners,
            hide_others(self.hands, viewer),
            hide_others(tuple((card,) if card and handing else () for card in self.handed), viewer),
            self.handed[viewer] if viewer >= 0 and not handing else None,
            self.chips,
            self.bets,
            self.shown,
            self.marker,
            len(self.pile) - self.taken,
            self.turns,
            progress.action if progress else None,
            progress.stake if progress else None,
            progress,
            tuple(move for seat in actors for move in self.legal_moves(seat)),
        )
