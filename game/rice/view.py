"""What one viewer knows of a game of rice. Tuples are by seat, and None stands for a hidden card."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.chance import any_of, shuffled
from game.events import Cards
from game.moves import Move, Position
from game.outcome import Points, total
from game.protocols import State
from game.rice.events import Chose
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard, Paddy
from game.rice.tableau import Hands, Public, Tableau, public_part, whole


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


@dataclass(kw_only=True)
class RiceView(Public):
    seat: int
    offers: tuple[Cards, ...]  # The set-up cards until both have chosen, without the one in `choices`.
    hands: tuple[Cards, ...]  # Without the cards in `choices`.
    choices: tuple[tuple[Chose, ...], ...]  # This round's secret choices so far.
    passed: tuple[str, ...]  # The rival's hand at the start of this round, once hands have been swapped.
    legal: tuple[Move, ...]
    _state: Callable[..., State] = field(compare=False, repr=False)  # From the fields of a Tableau.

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

    @property
    def unseen(self) -> list[str]:
        """The cards that may be in hiding, in the deck's order."""
        shown = (*self.offers, *self.hands, *self.scoring_cards, self.row, self.discards)
        seen = {card for cards in shown for card in cards}
        seen.update(choice.card for choices in self.choices for choice in choices)
        seen.update(laid.card for landscape in self.landscapes for laid in landscape.cards)
        return [card for card in self.rulebook.deck if card not in seen] if self.season == "wet" else []

    def sample(self, chance: Random) -> State:
        """Cards chosen in secret go back where they came from, and are then chosen again at random."""
        unseen = iter(shuffled(self.passed or self.unseen, chance))
        secrets = [sum(choice.card is None for choice in choices) for choices in self.choices]

        def filled(hands: tuple[Cards, ...], chosen_from: bool) -> Hands:
            return tuple(
                tuple(card or next(unseen) for card in (*cards, *[None] * count * chosen_from))
                for cards, count in zip(hands, secrets, strict=True)
            )

        offers, hands = filled(self.offers, self.phase == "keep"), filled(self.hands, self.phase != "keep")
        known = tuple(() if count else choices for choices, count in zip(self.choices, secrets, strict=True))
        tableau = Tableau(*public_part(self))
        tableau.offers, tableau.hands, tableau.choices, tableau.to_act = offers, hands, known, (0, 1)
        for seat, count in enumerate(secrets):
            for _ in range(count):
                tableau.set_aside(Chose(*any_of(tableau.legal_moves(seat), chance)))
        tableau.to_act = self.to_act
        return self._state(*whole(tableau))
