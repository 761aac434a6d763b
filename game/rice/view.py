"""What one viewer knows of a game of rice. Tuples are by seat, and None stands for a hidden card."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from game.chance import any_of, shuffled
from game.errors import IllegalMove, RuleStopped
from game.events import Cards
from game.moves import Move
from game.protocols import State
from game.rice.events import Chose, RuleScored
from game.rice.previews import Preview, preview
from game.rice.referee import SEATS, START, Referee
from game.rice.tableau import Hands, Public, Tableau, public_part, whole


@dataclass(kw_only=True)
class RiceView(Public):
    seat: int
    offers: tuple[Cards, ...]  # The set-up cards until both have chosen, without the one in `choices`.
    hands: tuple[Cards, ...]  # Without the cards in `choices`. All hidden until both have kept a card.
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

    def refusal(self, move: Move) -> str | None:
        """Why the viewer's move would be refused, or None.

        For a position: `overlap`, `apart`, `off_grid`, `paths_must_meet`, `stray_path`, or the ID of what
        forbids it. Otherwise: `game_over`, `out_of_turn`, `wrong_verb`, `card_not_available`,
        `may_not_adopt`, `may_not_discard`, `needs_position` or `takes_no_position`.
        """
        try:
            self._stand_in.check(move)
        except IllegalMove as error:
            return error.reason
        except RuleStopped:
            pass  # Making the move says which rule stopped.
        return None

    @property
    def forbidden(self) -> dict[Move, tuple[str, str]]:
        """The viewer's positions that only a rule, twist or card forbids, each with its kind and ID."""
        cards = self.available if self.due in ("plant", "discard") and self.seat >= 0 else ()
        rulings = (found for card in cards for found in self.rulings(self.seat, card).items())
        return {move: (by.kind, by.id) for move, by in rulings if not isinstance(by, RuleStopped)}

    def preview(self, move: Move) -> Preview:
        """What a legal move would do, if the rival laid and gave nothing. Raises RuleStopped."""
        seat, verb, card, position = move
        if verb == "keep":
            start = next(other for other in self.offers[seat] if other and other != card)
            return preview(self, seat, start, START, kept=card)
        if verb == "give":
            planted = self.choices[seat][0]
            alone = preview(self, seat, str(planted.card), planted.position)
            return preview(self, seat, str(planted.card), planted.position, gift=card).beyond(alone)
        return preview(self, seat, card, position)

    def best(self, card: str) -> tuple[Move, int] | None:
        """Where one of the viewer's cards would score most now, and what. None if it fits nowhere."""
        scoring = []
        for move in self.plantings(self.seat, [card]):
            with suppress(RuleStopped):
                scoring.append((move, self.preview(move).total))
        return max(scoring, key=lambda found: found[1], default=None)

    def end_points(self, seat: int) -> tuple[RuleScored, ...]:
        """What the final scoring would give a seat if the game ended now. Raises RuleStopped."""
        scorer = self._ending().scorer()
        return tuple(each for by in SEATS for each in scorer.game_end(by) if each.seat == seat)

    def stars_now(self) -> tuple[bool, ...]:
        """The challenge's stars if the game ended now. Raises RuleStopped."""
        if self.over:
            return self.stars
        ending = self._ending()
        Referee(ending).finish_game()
        return ending.stars

    def _ending(self) -> Tableau:
        ending = Tableau(*public_part(self))
        ending.phase, ending.row = "dry", ()
        return ending

    @property
    def unseen(self) -> list[str]:
        """The cards that may be in hiding, in the deck's order."""
        shown = (*self.offers, *self.hands, *self.scoring_cards, self.row, self.discards)
        seen = {card for cards in shown for card in cards}
        seen.update(choice.card for choices in self.choices for choice in choices)
        seen.update(laid.card for landscape in self.landscapes for laid in landscape.cards)
        return [card for card in self.rulebook.deck if card not in seen] if self.season == "wet" else []

    def sample(self, chance: Random) -> State:
        return self._state(*whole(self._made_up(chance)))

    @cached_property
    def _stand_in(self) -> Tableau:
        stand_in = self._made_up(Random(0))
        stand_in._rulings = dict(self._rulings)
        return stand_in

    def _made_up(self, chance: Random) -> Tableau:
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
        return tableau
