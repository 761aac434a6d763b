"""What one viewer knows of a game of rice. Tuples are by seat, and None stands for a hidden card."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.errors import IllegalMove
from game.events import Cards
from game.moves import Move, Position
from game.outcome import Points, total
from game.rice.events import Chose
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard, Paddy

if TYPE_CHECKING:
    from game.rice.rulebook import RiceRulebook
    from game.rice.state import RiceState


class Closing(NamedTuple):
    paddy: Paddy
    points: tuple[Points, ...]


class Preview(NamedTuple):
    """What a move would do if the rival's landscape stayed as it is seen now."""

    landscape: Landscape
    closings: tuple[Closing, ...]

    @property
    def total(self) -> int:
        return sum(total(closing.points) for closing in self.closings)


@dataclass
class RiceView:
    rulebook: "RiceRulebook" = field(compare=False, repr=False)  # `rulebook.faces[card]` is a card's Face.
    seat: int
    phase: str  # `keep`, `wet`, `dry` or `over`.
    scores: tuple[int, ...]
    to_act: tuple[int, ...]
    winners: tuple[int, ...]
    landscapes: tuple[Landscape, ...]  # Without a card that is planted in secret: see `choices`.
    scoring_cards: tuple[tuple[str, ...], ...]
    offers: tuple[Cards, ...]  # The set-up cards until both have chosen, without the one in `choices`.
    hands: tuple[Cards, ...]  # Without the cards in `choices`.
    choices: tuple[tuple[Chose, ...], ...]  # This round's secret choices so far.
    passed: tuple[str, ...]  # The rival's hand at the start of this round, once hands have been swapped.
    row: tuple[str, ...]
    discards: tuple[str, ...]
    picks: tuple[int, ...]  # Dry-season picks made so far.
    may_adopt: bool  # For the seat whose pick it is.
    legal: tuple[Move, ...]

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def season(self) -> str:
        return "wet" if self.phase in ("keep", "wet") else "dry"

    @property
    def due(self) -> str | None:
        """The viewer's next verb: `keep`, `plant`, `discard` (no card fits), `give`, or None."""
        return self.legal[0].verb if self.legal else None

    @property
    def available(self) -> tuple[str, ...]:
        """The cards that the viewer chooses from: the set-up pair, the hand or the row."""
        if self.phase == "dry":
            return self.row
        if self.seat < 0:
            return ()
        cards = self.offers[self.seat] if self.phase == "keep" else self.hands[self.seat]
        return tuple(card for card in cards if card)

    def refusal(self, move: Move) -> str | None:
        """Why the viewer's move would be refused, or None.

        For a position: `overlap`, `apart`, `off_grid`, `paths_must_meet` or `stray_path`. Otherwise:
        `game_over`, `out_of_turn`, `wrong_verb`, `card_not_available`, `may_not_adopt`, `may_not_discard`,
        `needs_position` or `takes_no_position`.
        """
        try:
            self._stand_in.check(move)
        except IllegalMove as error:
            return error.reason
        return None

    def preview(self, move: Move) -> Preview:
        """The paddies that a legal `plant` or `keep` would close. Other moves close none."""
        landscapes, cards, faces = list(self.landscapes), list(self.scoring_cards), self.rulebook.faces
        if move.verb == "keep":
            start = next(card for card in self.available if card != move.subject)
            laid, cards[move.seat] = LaidCard(start, Position(0, 0, 0), faces[start]), (move.subject,)
            cards[1 - move.seat] = cards[move.seat]  # Only their number can be read.
        elif move.position:
            laid = LaidCard(move.subject, move.position, faces[move.subject])
        else:
            return Preview(landscapes[move.seat], ())
        landscapes[move.seat], closed = landscapes[move.seat].lay(laid)
        if not closed:
            return Preview(landscapes[move.seat], ())
        pick = self.picks[move.seat] + 1 if self.phase == "dry" else 0
        scorer = self.rulebook.scorer(landscapes, cards, self.scores, self.season)
        closings = (Closing(paddy, scorer.paddy_closed(move.seat, paddy, pick)) for paddy in closed)
        return Preview(landscapes[move.seat], tuple(closings))

    def end_points(self, seat: int) -> tuple[Points, ...]:
        """What the final scoring would give a seat if the game ended now."""
        return self.rulebook.scorer(self.landscapes, self.scoring_cards, self.scores, "dry").game_end(seat)

    def sample(self, chance: Random) -> "RiceState":
        from game.rice.sampling import sample  # It needs the state, which needs this module.

        return sample(self, chance)

    @cached_property
    def _stand_in(self) -> "RiceState":
        return self.sample(Random(0))
