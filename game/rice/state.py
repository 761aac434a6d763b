"""A game of rice at one moment: its legal moves, and why others are refused."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.errors import IllegalMove
from game.events import REFEREE, Event, hide_others
from game.moves import Move
from game.rice.events import Chose
from game.rice.landscape import Landscape
from game.rice.referee import Referee
from game.rice.view import RiceView
from game.turns import check_turn

if TYPE_CHECKING:
    from game.rice.rulebook import RiceRulebook

Hands = tuple[tuple[str, ...], ...]

_FAULTS = {
    "overlap": "it would overlap another card",
    "apart": "it would lie apart: a card must share a side with another",
    "off_grid": "it would be off the grid: its furrows would not line up",
    "paths_must_meet": "paths must meet: where two cards share a post, both or neither have a path to it",
    "stray_path": "it would leave a stray path, with one closed paddy on both sides",
}


@dataclass(slots=True)
class RiceState:
    """Only the Referee writes to one, and only to the copy that it is making."""

    rulebook: "RiceRulebook" = field(compare=False, repr=False)
    offers: Hands
    hands: Hands
    landscapes: tuple[Landscape, ...]
    phase: str = "keep"
    scores: tuple[int, ...] = (0, 0)
    to_act: tuple[int, ...] = (0, 1)
    winners: tuple[int, ...] = ()
    scoring_cards: Hands = ((), ())
    choices: tuple[tuple[Chose, ...], ...] = ((), ())
    row: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    picks: tuple[int, ...] = (0, 0)
    may_adopt: bool = False

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def copy(self) -> "RiceState":
        return RiceState(
            self.rulebook,
            self.offers,
            self.hands,
            self.landscapes,
            self.phase,
            self.scores,
            self.to_act,
            self.winners,
            self.scoring_cards,
            self.choices,
            self.row,
            self.discards,
            self.picks,
            self.may_adopt,
        )

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if seat not in self.to_act:
            return []
        verb, cards = self._due(seat)
        if verb != "plant":
            return [Move(seat, verb, card) for card in cards]
        landscape, faces, meet = self.landscapes[seat], self.rulebook.faces, self.rulebook.paths_must_meet
        moves = []
        for card in cards:
            moves += landscape.plantings(card, faces[card], meet)
        moves = moves or [Move(seat, "discard", card) for card in cards]
        if self.may_adopt:
            moves += [Move(seat, "adopt", card) for card in cards]
        return moves

    def check(self, move: Move) -> None:
        """Raises IllegalMove unless the move is legal."""
        seat, verb, card, position = move
        check_turn(self, seat)
        due, cards = self._due(seat)
        if verb == "adopt" and not self.may_adopt:
            raise IllegalMove(
                "may_not_adopt", f"seat {seat + 1} may not adopt: no rule or card allows it now"
            )
        if verb != due and (due != "plant" or verb not in ("adopt", "discard")):
            raise IllegalMove("wrong_verb", f"seat {seat + 1} must `{due}` a card now, not `{verb}`")
        if card not in cards:
            where = {
                "keep": "one of the seat's two set-up cards",
                "wet": "in the seat's hand",
                "dry": "in the row",
            }
            raise IllegalMove("card_not_available", f"`{card}` is not {where[self.phase]}")
        landscape, faces, meet = self.landscapes[seat], self.rulebook.faces, self.rulebook.paths_must_meet
        if verb == "plant":
            if position is None:
                raise IllegalMove("needs_position", "`plant` needs a position: X, Y and a turn")
            if reason := landscape.refusal(faces[card], position, meet):
                raise IllegalMove(reason, f"`{card}` cannot lie there, because {_FAULTS[reason]}")
        elif position is not None:
            raise IllegalMove("takes_no_position", f"`{verb}` takes no position")
        elif verb == "discard" and any(landscape.fits(faces[other], meet) for other in cards):
            raise IllegalMove(
                "may_not_discard", f"seat {seat + 1} may not discard while a card can be planted"
            )

    def play(self, move: Move) -> "tuple[RiceState, Sequence[Event]]":
        self.check(move)
        referee = Referee(self.copy())
        referee.play(move)
        return referee.state, referee.events

    def view(self, viewer: int) -> RiceView:
        passed: tuple[str, ...] = ()
        if viewer in (0, 1) and self.phase == "wet" and self.row:
            # In the deck's order: the hand's own would tell which cards the rival has chosen.
            chosen = [choice.card for choice in self.choices[1 - viewer] if choice.card]
            passed = tuple(sorted([*self.hands[1 - viewer], *chosen], key=self.rulebook.order.__getitem__))
        actors = self.to_act if viewer == REFEREE else (viewer,)
        return RiceView(
            self.rulebook,
            viewer,
            self.phase,
            self.scores,
            self.to_act,
            self.winners,
            self.landscapes,
            self.scoring_cards,
            hide_others(self.offers, viewer),
            hide_others(self.hands, viewer),
            tuple(tuple(choice.seen_by(viewer) for choice in choices) for choices in self.choices),
            passed,
            self.row,
            self.discards,
            self.picks,
            self.may_adopt,
            tuple(move for seat in actors for move in self.legal_moves(seat)),
        )

    def _due(self, seat: int) -> tuple[str, tuple[str, ...]]:
        """The seat's verb, and the cards that it chooses from."""
        if self.phase == "wet":
            return "give" if self.choices[seat] else "plant", self.hands[seat]
        return ("keep", self.offers[seat]) if self.phase == "keep" else ("plant", self.row)
