"""What a landscape is worth: its points, what the end would add now, and hope for its open paddies.

Every worth comes from running the rules, if need be on a paddy that is only imagined. The one thing known
beforehand is geometry: how likely a gap of each size is to be filled.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.bots.rice.ponds import Pond, card_ponds, fits_one_card, merged, tally, with_cards
from game.bots.thinking import Budget
from game.errors import RuleStopped
from game.moves import Position
from game.outcome import total
from game.rice.board import bits, stamps
from game.rice.landscape import Landscape, Tally
from game.rice.pieces import LaidCard, Paddy
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Scorer

# The share of its worth that a pond adds to the final score, by the cells in its gap: first for a gap
# that one card could cover, then for one that needs more. Fitted to games of `normal` with the base faces.
_NARROW_GAP = (0.0, 0.40, 0.40, 0.30, 0.30, 0.30, 0.30)
_WIDE_GAP = (0.0, 0.0, 0.20, 0.20, 0.20, 0.17, 0.14, 0.11, 0.09, 0.07, 0.05)
_BY_CARDS_LEFT = (0.0, 0.45, 0.75, 0.9, 1.0)
_WIDE_BY_CARDS_LEFT = (0.0, 0.0, 0.45, 0.75, 0.9, 1.0)

_FAR_AWAY = 10_001  # Where imagined paddies lie.
_WORK_TO_LIST, _WORK_A_POSITION, _WORK_TO_SCORE = 40, 8, 45


class Prospect(NamedTuple):
    """One seat's side of the table, now or after some imagined moves."""

    landscape: Landscape
    cards: tuple[str, ...]
    score: int
    made: int  # Cards planted, discarded or adopted since the start.
    ponds: list[Pond]
    value: float = 0

    @classmethod
    def of(cls, landscape: Landscape, cards: tuple[str, ...], score: int, made: int) -> "Prospect":
        return cls(landscape, cards, score, made, with_cards([], landscape, 0))


class Appraiser:
    """Judges one seat's prospects while its rival stands still."""

    def __init__(self, rulebook: RiceRulebook, now: Prospect, rival: Prospect, budget: Budget) -> None:
        self.rulebook, self.rival, self.budget = rulebook, rival, budget
        self.seat = now.landscape.seat
        self.wet_moves = (rulebook.hand_size + 1) // 2
        self._now = now
        self._worths: dict[tuple[int, int, bool], int] = {}
        self.now = self._valued(now)

    def guesses(self, prospect: Prospect, card: str) -> Iterator[tuple[float, int, int]]:
        """For each legal position: a quick guess at what it adds, its turn, and its bit."""
        board, left = prospect.landscape.board, self.rulebook.hand_size - prospect.made - 1
        side, face, hope = board.side, self.rulebook.faces[card], self._hope
        uncovered = (1 << side * side) - 1 ^ board.covered
        ponds = [(pond, hope(pond, uncovered, side, left)) for pond in prospect.ponds]
        self.budget.left -= _WORK_TO_LIST
        for turn, (stamp, pieces) in enumerate(zip(stamps(face, side), card_ponds(face, side), strict=True)):
            legal = board.legal(stamp, turn, self.rulebook.paths_must_meet)
            self.budget.left -= legal.bit_count() * (_WORK_A_POSITION + len(ponds) // 8)
            for at in bits(legal):
                squares, gain, touched = stamp.squares << at, 0.0, []
                for pond, hoped in ponds:
                    if pond[0] & squares:
                        touched.append(pond)
                        gain -= hoped
                still_uncovered = uncovered ^ stamp.cells << at
                for pond in merged(touched, pieces, at - side - 1):
                    gain += hope(pond, still_uncovered, side, left)
                yield gain, turn, at

    def planted(self, prospect: Prospect, card: str, position: Position) -> Prospect:
        before, score = prospect.landscape, prospect.score
        landscape, closed = before.lay(LaidCard(card, position, self.rulebook.faces[card]))
        if landscape.board.side == before.board.side:
            ponds = with_cards(prospect.ponds, landscape, len(before.cards))
        else:
            ponds = with_cards([], landscape, 0)
        after = Prospect(landscape, prospect.cards, score, prospect.made + 1, ponds)
        return self._valued(after, closed)

    def passed(self, prospect: Prospect, adopted: Sequence[str] = ()) -> Prospect:
        """After a discard, or after adopting a card."""
        return self._valued(prospect._replace(cards=(*prospect.cards, *adopted), made=prospect.made + 1))

    def may_adopt(self, prospect: Prospect) -> bool:
        """At its next move."""
        pick = prospect.made + 1 - self.wet_moves
        scorer = self._scorer(prospect, self.rival, dry=True)
        try:
            return pick > 0 and scorer.may_adopt(self.seat, pick)
        except RuleStopped:
            return False
        finally:
            self.budget.ran_rules(scorer)

    def lead(self, prospect: Prospect, rival: Prospect) -> float:
        """The final difference of scores, if the game ended with these two."""
        scorer = self._scorer(prospect, rival, dry=True)
        try:
            ends = total(scorer.game_end(self.seat)) - total(scorer.game_end(1 - self.seat))
        except RuleStopped:
            # That ending is no result. But the game may not end so, and the points in hand still count.
            ends = 0
        self.budget.ran_rules(scorer, _WORK_TO_SCORE // 2)
        return prospect.score - rival.score + ends

    def _valued(self, prospect: Prospect, closed: Sequence[Paddy] = ()) -> Prospect:
        landscape, cards, score, made, ponds, _ = prospect
        self.budget.left -= _WORK_TO_SCORE
        if closed:
            points = self._closing(prospect, closed, pick=max(0, made - self.wet_moves))
            if points is None:
                return prospect._replace(value=-inf)
            score += points
            prospect = prospect._replace(score=score)
        side, left = landscape.board.side, self.rulebook.hand_size - made
        uncovered = (1 << side * side) - 1 ^ landscape.board.covered
        hope = sum([self._hope(pond, uncovered, side, left) for pond in ponds]) if left > 0 else 0
        return Prospect(landscape, cards, score, made, ponds, self.lead(prospect, self.rival) + hope)

    def _hope(self, pond: Pond, uncovered: int, side: int, left: int) -> float:
        squares, cells, things = pond
        gap = cells & uncovered
        if not gap:
            return self._worth(squares.bit_count(), things, left < self.rulebook.hand_size - self.wet_moves)
        size = gap.bit_count()
        if left <= 0 or size >= len(_WIDE_GAP):
            return 0
        if size < len(_NARROW_GAP) and fits_one_card(gap >> (gap & -gap).bit_length() - 1, side):
            share = _NARROW_GAP[size] * _BY_CARDS_LEFT[min(left, 4)]
        else:
            share = _WIDE_GAP[size] * _WIDE_BY_CARDS_LEFT[min(left, 5)]
        return share * max(0, self._worth(squares.bit_count(), things, True))

    def _worth(self, squares: int, things: int, dry: bool) -> int:
        """What closing such a paddy would add to the landscape as it is now, at once and at the end."""
        key = squares, things, dry
        if (worth := self._worths.get(key)) is None:
            worth = self._worths[key] = self._imagine(squares, tally(things), dry)
        return worth

    def _imagine(self, squares: int, inside: Tally, dry: bool) -> int:
        if self.budget.overdrawn:
            return 0
        now = self._now.landscape
        places = tuple((_FAR_AWAY + step, _FAR_AWAY + step + 1) for step in range(squares))
        paddy = Paddy(self.seat, places, (), squares + inside.houses, *inside)
        open_still = replace(now, anywhere=_sum(now.anywhere, inside))
        closed = replace(open_still, paddies=(*now.paddies, paddy), closed=_sum(now.closed, inside))
        before, after = (self._now._replace(landscape=landscape) for landscape in (open_still, closed))
        points = self._closing(after, [paddy], pick=int(dry))
        return (
            0
            if points is None
            else round(points + self.lead(after, self.rival) - self.lead(before, self.rival))
        )

    def _closing(self, prospect: Prospect, paddies: Sequence[Paddy], pick: int) -> int | None:
        """None if a rule would stop the game."""
        scorer = self._scorer(prospect, self.rival, dry=pick > 0)
        self.budget.left -= _WORK_TO_SCORE * len(paddies)
        try:
            return sum(total(scorer.paddy_closed(self.seat, paddy, pick)) for paddy in paddies)
        except RuleStopped:
            return None
        finally:
            self.budget.ran_rules(scorer)

    def _scorer(self, mine: Prospect, theirs: Prospect, dry: bool) -> Scorer:
        first, second = (theirs, mine) if self.seat else (mine, theirs)
        return self.rulebook.scorer(
            (first.landscape, second.landscape),
            (first.cards, second.cards),
            (first.score, second.score),
            "dry" if dry else "wet",
        )


def _sum(first: Tally, second: Tally) -> Tally:
    return Tally(*(one + other for one, other in zip(first, second, strict=True)))
