"""What a landscape is worth: its points, what the end would add now, and hope for its open paddies.

Every worth comes from running the rules, if need be on a paddy that is only imagined. The one thing known
beforehand is geometry: how likely a gap of each size is to be filled.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.bots.rice.gaps import LARGEST_GAP, gap_shares
from game.bots.thinking import Budget
from game.errors import RuleStopped
from game.moves import Position
from game.outcome import total
from game.rice.landscape import Landscape, Tally
from game.rice.pieces import LaidCard, Paddy
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Scorer
from game.rice.stamps import Pond, bits, counts, merged, stamps

_FAR_AWAY = 10_001  # Where imagined paddies lie.
_WORK_TO_LIST, _WORK_A_POSITION, _WORK_TO_LAY, _WORK_TO_SCORE = 40, 6, 30, 20


class Prospect(NamedTuple):
    """One seat's side of the table, now or after some imagined moves."""

    landscape: Landscape
    cards: tuple[str, ...]
    score: int
    made: int  # Cards planted, discarded or adopted since the start.
    # Until a paddy closes, rules can tell its successors apart only by what stands in them.
    leads: dict[Tally, int | None]
    value: float = 0


class Appraiser:
    """Judges one seat's prospects while its rival stands still."""

    def __init__(self, rulebook: RiceRulebook, now: Prospect, rival: Prospect, budget: Budget) -> None:
        self.rulebook, self.rival, self.budget = rulebook, rival, budget
        self.seat = now.landscape.seat
        self.wet_moves = (rulebook.hand_size + 1) // 2
        self._now = now
        self._worths: dict[tuple[int, int, bool], int] = {}
        self.now = self._valued(now._replace(leads={}))

    def guesses(self, prospect: Prospect, card: str) -> list[tuple[float, int, int]]:
        """For each legal position: a quick guess at what it adds, its turn, and its bit."""
        board, face, guesses = prospect.landscape.board, self.rulebook.faces[card], []
        side, hope = board.side, self._hope(board.side, prospect.made + 1)
        uncovered = board.uncovered
        ponds = [(pond[0], pond, hope([pond], uncovered)) for pond in board.ponds]
        turned = stamps(face, side)
        for turn, legal in enumerate(board.legal(turned, self.rulebook.paths_must_meet)):
            stamp = turned[turn]
            for at in bits(legal):
                reach, lost, touched = stamp.squares << at, 0.0, []
                for squares, pond, hoped in ponds:
                    if squares & reach:
                        touched.append(pond)
                        lost += hoped
                gained = hope(merged(touched, stamp.ponds, at - side - 1), uncovered ^ stamp.cells << at)
                guesses.append((gained - lost, turn, at))
        self.budget.left -= _WORK_TO_LIST + len(guesses) * (_WORK_A_POSITION + len(ponds) // 8)
        return guesses

    def planted(self, prospect: Prospect, card: str, position: Position) -> Prospect:
        score = prospect.score
        landscape, closed = prospect.landscape.lay(LaidCard(card, position, self.rulebook.faces[card]))
        after = Prospect(landscape, prospect.cards, score, prospect.made + 1, prospect.leads)
        if closed:
            points = self._closing(after, closed, pick=max(0, after.made - self.wet_moves))
            if points is None:
                return after._replace(value=-inf)
            after = Prospect(landscape, after.cards, score + points, after.made, {})
        return self._valued(after)

    def passed(self, prospect: Prospect, adopted: Sequence[str] = ()) -> Prospect:
        """After a discard, or after adopting a card."""
        return self._valued(
            prospect._replace(cards=(*prospect.cards, *adopted), made=prospect.made + 1, leads={})
        )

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

    def lead(self, prospect: Prospect, rival: Prospect) -> int | None:
        """The final difference of scores if the game ended with these two. None if a rule would stop it."""
        scorer = self._scorer(prospect, rival, dry=True)
        try:
            ends = total(scorer.game_end(self.seat)) - total(scorer.game_end(1 - self.seat))
        except RuleStopped:
            return None
        finally:
            self.budget.ran_rules(scorer, _WORK_TO_SCORE)
        return prospect.score - rival.score + ends

    def _valued(self, prospect: Prospect) -> Prospect:
        landscape, cards, score, made, leads, _ = prospect
        if landscape.anywhere not in leads:
            leads[landscape.anywhere] = self.lead(prospect, self.rival)
        lead: float | None = leads[landscape.anywhere]
        if lead is None:
            # While cards are left to lay, the game need not end like this.
            lead = score - self.rival.score if made < self.rulebook.hand_size else -inf
        hope = self._hope(landscape.board.side, made)(landscape.board.ponds, landscape.board.uncovered)
        self.budget.left -= _WORK_TO_LAY
        return Prospect(landscape, cards, score, made, leads, lead + hope)

    def _hope(self, side: int, made: int) -> Callable[[list[Pond], int], float]:
        """What ponds promise after that many moves, given the cells that are still uncovered."""
        straight, bent = gap_shares(side, self.rulebook.hand_size - made)
        worth, dry = self._worth, made > self.wet_moves

        def hope(ponds: list[Pond], uncovered: int) -> float:
            hoped = 0.0
            for squares, cells, things in ponds:
                gap = cells & uncovered
                if not gap:
                    hoped += worth(squares.bit_count(), things, dry)
                elif gap.bit_count() <= LARGEST_GAP and (
                    share := straight.get(gap >> (gap & -gap).bit_length() - 1, bent)
                ):
                    # One that is better left open can be.
                    hoped += share * max(0, worth(squares.bit_count(), things, True))
            return hoped

        return hope

    def _worth(self, squares: int, things: int, dry: bool) -> int:
        """What closing such a paddy would add to the landscape as it is now, at once and at the end."""
        key = squares, things, dry
        if (worth := self._worths.get(key)) is None:
            worth = self._worths[key] = self._imagine(squares, Tally(*counts(things)), dry)
        return worth

    def _imagine(self, squares: int, inside: Tally, dry: bool) -> int:
        if self.budget.overdrawn:
            return 0
        now = self._now.landscape
        places = tuple((_FAR_AWAY + step, _FAR_AWAY + step + 1) for step in range(squares))
        paddy = Paddy(self.seat, places, (), squares + inside.houses, *inside)
        open_still = replace(now, anywhere=now.anywhere.plus(inside))
        closed = replace(open_still, paddies=(*now.paddies, paddy), closed=now.closed.plus(inside))
        before, after = (self._now._replace(landscape=landscape) for landscape in (open_still, closed))
        points = self._closing(after, [paddy], pick=int(dry))
        lead_after, lead_before = self.lead(after, self.rival), self.lead(before, self.rival)
        if points is None or lead_after is None or lead_before is None:
            return points or 0
        return points + lead_after - lead_before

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
