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
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard, Paddy, paddy_of
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Scorer
from game.rice.stamps import Region, bits, merged, stamps
from game.rice.things import Tally

_FAR_AWAY = 10_001  # Where imagined paddies lie.
_WORK_TO_LIST, _WORK_A_POSITION, _WORK_TO_LAY, _WORK_TO_SCORE = 40, 6, 30, 20


class Farm(NamedTuple):
    """One seat's side of the table, now or after some imagined moves."""

    landscape: Landscape
    cards: tuple[str, ...]
    score: int
    made: int  # Cards planted, discarded or adopted since the start.
    # Until a paddy closes, rules can tell its successors apart only by what stands in them.
    leads: dict[Tally, int | None]
    value: float = 0


class Appraiser:
    """Judges one seat's farms while its rival stands still."""

    def __init__(self, rulebook: RiceRulebook, now: Farm, rival: Farm, budget: Budget) -> None:
        self.rulebook, self.rival, self.budget = rulebook, rival, budget
        self.seat = now.landscape.seat
        self.wet_moves = (rulebook.hand_size + 1) // 2
        self._now = now
        self._worths: dict[tuple[int, int, bool], int] = {}
        self.now = self._valued(now._replace(leads={}))

    def guesses(self, farm: Farm, card: str) -> list[tuple[float, int, int]]:
        """For each legal position: a quick guess at what it adds, its turn, and its bit."""
        board, face, guesses = farm.landscape.board, self.rulebook.faces[card], []
        side, hope = board.side, self._hope(board.side, farm.made + 1)
        uncovered = board.uncovered
        regions = [(region[0], region, hope([region], uncovered)) for region in board.regions]
        turned = stamps(face, side)
        for turn, legal in enumerate(board.legal(turned, self.rulebook.paths_must_meet)):
            stamp = turned[turn]
            for at in bits(legal):
                reach, lost, touched = stamp.squares << at, 0.0, []
                for squares, region, hoped in regions:
                    if squares & reach:
                        touched.append(region)
                        lost += hoped
                gained = hope(merged(touched, stamp.regions, at - side - 1), uncovered ^ stamp.cells << at)
                guesses.append((gained - lost, turn, at))
        self.budget.left -= _WORK_TO_LIST + len(guesses) * (_WORK_A_POSITION + len(regions) // 8)
        return guesses

    def planted(self, farm: Farm, card: str, position: Position) -> Farm:
        score = farm.score
        landscape, closed = farm.landscape.lay(LaidCard(card, position, self.rulebook.faces[card]))
        after = Farm(landscape, farm.cards, score, farm.made + 1, farm.leads)
        if closed:
            points = self._closing(after, closed, pick=max(0, after.made - self.wet_moves))
            if points is None:
                return after._replace(value=-inf)
            after = Farm(landscape, after.cards, score + points, after.made, {})
        return self._valued(after)

    def passed(self, farm: Farm, adopted: Sequence[str] = ()) -> Farm:
        """After a discard, or after adopting a card."""
        return self._valued(farm._replace(cards=(*farm.cards, *adopted), made=farm.made + 1, leads={}))

    def may_adopt(self, farm: Farm) -> bool:
        """At its next move."""
        pick = farm.made + 1 - self.wet_moves
        return pick > 0 and bool(self._ask(farm, self.rival, True, lambda s: s.may_adopt(self.seat, pick)))

    def lead(self, farm: Farm, rival: Farm) -> int | None:
        """The final difference of scores if the game ended with these two."""
        self.budget.left -= _WORK_TO_SCORE
        seat, lead = self.seat, farm.score - rival.score
        return self._ask(
            farm, rival, True, lambda s: lead + total(s.game_end(seat)) - total(s.game_end(1 - seat))
        )

    def _valued(self, farm: Farm) -> Farm:
        landscape, cards, score, made, leads, _ = farm
        if landscape.anywhere not in leads:
            leads[landscape.anywhere] = self.lead(farm, self.rival)
        lead: float | None = leads[landscape.anywhere]
        if lead is None:
            # While cards are left to lay, the game need not end like this.
            lead = score - self.rival.score if made < self.rulebook.hand_size else -inf
        hope = self._hope(landscape.board.side, made)(landscape.board.regions, landscape.board.uncovered)
        self.budget.left -= _WORK_TO_LAY
        return Farm(landscape, cards, score, made, leads, lead + hope)

    def _hope(self, side: int, made: int) -> Callable[[list[Region], int], float]:
        """What regions promise after that many moves, given the cells that are still uncovered."""
        straight, bent = gap_shares(side, self.rulebook.hand_size - made)
        worth, dry = self._worth, made > self.wet_moves

        def hope(regions: list[Region], uncovered: int) -> float:
            hoped = 0.0
            for squares, cells, things in regions:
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
            worth = self._worths[key] = self._imagine(squares, things, dry)
        return worth

    def _imagine(self, squares: int, inside: Tally, dry: bool) -> int:
        if self.budget.overdrawn:
            return 0
        now = self._now.landscape
        places = tuple((_FAR_AWAY + step, _FAR_AWAY + step + 1) for step in range(squares))
        paddy = paddy_of(self.seat, places, inside)
        open_still = replace(now, anywhere=now.anywhere + inside)
        closed = replace(open_still, paddies=(*now.paddies, paddy), closed=now.closed + inside)
        before, after = (self._now._replace(landscape=landscape) for landscape in (open_still, closed))
        points = self._closing(after, [paddy], pick=int(dry))
        lead_after, lead_before = self.lead(after, self.rival), self.lead(before, self.rival)
        if points is None or lead_after is None or lead_before is None:
            return points or 0
        return points + lead_after - lead_before

    def _closing(self, farm: Farm, paddies: Sequence[Paddy], pick: int) -> int | None:
        def points(scorer: Scorer) -> int:
            return sum(total(scorer.paddy_closed(self.seat, paddy, pick)) for paddy in paddies)

        self.budget.left -= _WORK_TO_SCORE * len(paddies)
        return self._ask(farm, self.rival, pick > 0, points)

    def _ask(self, mine: Farm, theirs: Farm, dry: bool, question: Callable[[Scorer], int]) -> int | None:
        """None if a rule would stop the game."""
        a, b = (theirs, mine) if self.seat else (mine, theirs)
        season = "dry" if dry else "wet"
        scorer = self.rulebook.scorer(
            (a.landscape, b.landscape), (a.cards, b.cards), (a.score, b.score), season
        )
        try:
            return question(scorer)
        except RuleStopped:
            return None
        finally:
            self.budget.ran_rules(scorer)
