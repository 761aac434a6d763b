"""How the cards lie at one moment of a game of rice: the legal moves, and why others are refused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter

from game.errors import IllegalMove, RuleStopped
from game.moves import Move, Position
from game.rice.events import Chose
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard
from game.rice.plantings import Plantings, new
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Counters, Scorer
from game.rice.stamps import stamps
from game.turns import check_turn, replaced, without
from rules.program import Entry

Hands = tuple[tuple[str, ...], ...]
Rulings = Mapping[Move, Entry | RuleStopped]

_FAULTS = {
    "overlap": "it would overlap another card",
    "apart": "it would lie apart: a card must share a side with another",
    "off_grid": "it would be off the grid: its furrows would not line up",
    "paths_must_meet": "paths must meet: where two cards share a post, both or neither have a path to it",
    "stray_path": "it would leave a stray path, with one closed paddy on both sides",
}


@dataclass(slots=True)
class Public:
    """What everyone can see. Tuples are by seat."""

    rulebook: RiceRulebook = field(compare=False, repr=False)
    landscapes: tuple[Landscape, ...]  # Without a card that is planted in secret.
    phase: str = "keep"  # Then `wet`, `dry` and `over`.
    scores: tuple[int, ...] = (0, 0)
    to_act: tuple[int, ...] = (0, 1)
    winners: tuple[int, ...] = ()
    scoring_cards: Hands = ((), ())
    row: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    picks: tuple[int, ...] = (0, 0)  # Dry-season picks made so far.
    may_adopt: bool = False  # For the seat whose pick it is.
    twists: tuple[str, ...] = ()  # Those in force, in the order that they run.
    counters: Counters = ((), ())  # In the order of `rulebook.counters`.
    stars: tuple[bool, ...] = ()  # Of the challenge, once the game is over.
    _rulings: dict[tuple[int, str], Rulings] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def season(self) -> str:
        return "wet" if self.phase in ("keep", "wet") else "dry"

    def scorer(self) -> Scorer:
        seen = self.landscapes, self.scoring_cards, self.scores, self.season
        return Scorer(self.rulebook, *seen, self.twists, self.counters, self.row)

    def counter(self, seat: int, id: str) -> int:
        return self.counters[seat][self.rulebook.counters.index(id)]

    def next_pick(self, seat: int) -> int:
        """Its number, from 1, or 0 in the wet season."""
        return self.picks[seat] + 1 if self.phase == "dry" else 0

    def positions(self, seat: int, card: str) -> list[Position]:
        """Where a card could lie in that seat's landscape now."""
        return [move.position for move in self.plantings(seat, [card]) if move.position]

    def plantings(self, seat: int, cards: Sequence[str], others: Sequence[Move] = ()) -> Sequence[Move]:
        rulebook, board = self.rulebook, self.landscapes[seat].board
        faces, side = rulebook.faces, board.side
        fits = board.fits([stamps(faces[card], side) for card in cards], rulebook.paths_must_meet)
        moves = Plantings(seat, board, cards, fits, others)
        if "laying" in rulebook.events:
            return [m for m in moves if not isinstance(self.rulings(seat, m.subject).get(m), Entry)]
        return moves

    def rulings(self, seat: int, card: str) -> Rulings:
        """The positions that `laying` forbids, and those at which it passes a limit: they stop the game."""
        if not self.rulebook.reactions("laying", self.scoring_cards[seat], self.twists):
            return {}
        if (seat, card) not in self._rulings:
            self._rulings[seat, card] = self._rule_on(seat, card)
        return self._rulings[seat, card]

    def _rule_on(self, seat: int, card: str) -> Rulings:
        rulebook, landscape = self.rulebook, self.landscapes[seat]
        face, scorer, found = rulebook.faces[card], self.scorer(), dict[Move, Entry | RuleStopped]()
        for position in landscape.positions(face, rulebook.paths_must_meet):
            move = Move(seat, "plant", card, position)
            after = replaced(self.landscapes, seat, landscape.lay(LaidCard(card, position, face))[0])
            try:
                if entry := scorer.forbidder(after, seat, card, self.next_pick(seat)):
                    found[move] = entry
            except RuleStopped as stop:
                found[move] = stop
        return found

    def starred(self, winners: Sequence[int]) -> tuple[bool, ...]:
        """The challenge's stars, if the game has ended like this."""
        if not self.rulebook.challenge:
            return ()
        scorer = self.scorer()
        scorer.won = 0 in winners
        return tuple(star(scorer) for star in self.rulebook.challenge.stars)


@dataclass(slots=True)
class Tableau(Public):
    """Only the Referee writes to one, and only to the copy that it is making."""

    offers: Hands = ((), ())
    hands: Hands = ((), ())
    choices: tuple[tuple[Chose, ...], ...] = ((), ())

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if seat not in self.to_act:
            return []
        verb, cards = self._due(seat)
        if verb != "plant":
            return _moves(seat, verb, cards)
        adoptions = _moves(seat, "adopt", cards) if self.may_adopt else []
        moves = self.plantings(seat, cards, adoptions)
        return moves if len(moves) > len(adoptions) else _moves(seat, "discard", cards) + adoptions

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
        if verb == "plant":
            if position is None:
                raise IllegalMove("needs_position", "`plant` needs a position: X, Y and a turn")
            rulebook = self.rulebook
            if reason := self.landscapes[seat].refusal(
                rulebook.faces[card], position, rulebook.paths_must_meet
            ):
                raise IllegalMove(reason, f"`{card}` cannot lie there, because {_FAULTS[reason]}")
            if "laying" in rulebook.events and (ruling := self.rulings(seat, card).get(move)):
                if isinstance(ruling, RuleStopped):
                    raise ruling
                why = f"{ruling.kind} `{ruling.id}` forbids it"
                raise IllegalMove(ruling.id, f"`{card}` cannot lie there, because {why}")
        elif position is not None:
            raise IllegalMove("takes_no_position", f"`{verb}` takes no position")
        elif verb == "discard" and self.plantings(seat, cards):
            raise IllegalMove(
                "may_not_discard", f"seat {seat + 1} may not discard while a card can be planted"
            )

    def set_aside(self, choice: Chose) -> None:
        """Takes a card that is chosen in secret from its hand."""
        seat, card = choice.seat, str(choice.card)
        self.choices = replaced(self.choices, seat, (*self.choices[seat], choice))
        if self.phase == "keep":
            self.offers = replaced(self.offers, seat, without(self.offers[seat], card))
        else:
            self.hands = replaced(self.hands, seat, without(self.hands[seat], card))

    def _due(self, seat: int) -> tuple[str, tuple[str, ...]]:
        """The seat's verb, and the cards that it chooses from."""
        if self.phase == "wet":
            return "give" if self.choices[seat] else "plant", self.hands[seat]
        return ("keep", self.offers[seat]) if self.phase == "keep" else ("plant", self.row)


def _moves(seat: int, verb: str, cards: Sequence[str]) -> list[Move]:
    return [new(Move, (seat, verb, card, None)) for card in cards]


public_part, whole = (
    attrgetter(*(each.name for each in fields(kind) if each.init)) for kind in (Public, Tableau)
)
