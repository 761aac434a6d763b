"""What a farm is worth: its points, what the end would add now, and hope for its open paddies.

Every worth comes from running the rules, if need be on a paddy that is only imagined. The one thing known
beforehand is geometry: how likely a gap of each size is to be filled.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.bots.rice.gaps import LARGEST_GAP, gap_shares
from game.bots.rice.guessing import Guess, Guesser, Hope
from game.bots.rice.imagining import far_paddy, lone_paddy, narrowed
from game.bots.thinking import Budget
from game.errors import RuleStopped
from game.moves import Position
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard
from game.rice.scoring import Rules, Scorer
from game.rice.stamps import Region, stamps
from game.rice.tableau import Public
from game.rice.things import Tally
from game.turns import replaced

_WORK_TO_LIST, _WORK_A_POSITION, _WORK_TO_LAY, _WORK_TO_SCORE = 40, 6, 30, 20
_WORK_TO_RECALL, _WORK_TO_SKIM = 2, 8
_WORK_TO_SURVEY = 100  # Beyond the steps that the rules pay.
_STOPPED = -inf


class Farm(NamedTuple):
    """One seat's side of the table, now or after some imagined moves."""

    landscape: Landscape
    cards: tuple[str, ...]
    score: int
    counters: tuple[int, ...]
    made: int  # Cards planted, discarded or adopted since the start.
    # Until a rule runs, those that read no shape can tell its successors apart only by what stands in them.
    leads: dict[Tally, int | None]
    gifts: int = 0  # The points that those moves give the rival.
    value: float = 0


class Appraiser:
    """Judges one seat's farms while its rival stands still."""

    def __init__(
        self, table: Public, now: Farm, rival: Farm, budget: Budget, looks_ahead: bool = False
    ) -> None:
        """Only one that `looks_ahead` saves work by skimming, and by the guesses that it recalls."""
        self.table, self.rulebook, self.rival, self.budget = table, table.rulebook, rival, budget
        self.seat = now.landscape.seat
        self.wet_moves = (self.rulebook.hand_size + 1) // 2
        self._now, self._looks_ahead = now, looks_ahead
        self._guessers: defaultdict[tuple[int, int], Guesser] = defaultdict(Guesser)
        self._worths: dict[tuple[int, Tally, bool], int] = {}
        self._leads: dict[Hashable, int | None] = {}
        self._open_leads: dict[Tally, tuple[int | None, int]] = {}
        self._by_count, self._by_shape = narrowed(self.rulebook)
        self._shapes_close = self._reads_shape(now, "paddy_closed")
        # Whether a guess, which knows only paddies, can be far out.
        self.minds_shape = self._shapes_close or self._reads_shape(now, "card_laid") or self._shapes_end(now)
        self.now = self._valued(now._replace(leads={}))

    def reacts(self, farm: Farm, event: str) -> bool:
        return event in self.rulebook.events and bool(
            self.rulebook.reactions(event, farm.cards, self.table.twists)
        )

    def _reads_shape(self, farm: Farm, event: str) -> bool:
        return bool(self._by_shape.reactions(event, farm.cards, self.table.twists))

    def _shapes_end(self, farm: Farm) -> bool:
        return any(
            self._reads_shape(f, event) for f in (farm, self.rival) for event in ("wet_end", "game_end")
        )

    def guesses(self, farm: Farm, card: str, skim: bool = False) -> list[Guess]:
        """For each position that fits; or to `skim`, for little more than those that close a paddy."""
        board = farm.landscape.board
        guesser, turned = self._guessers[board.side, farm.made], stamps(self.rulebook.faces[card], board.side)
        legal: Sequence[int] = board.legal(turned, self.rulebook.paths_must_meet)
        if skim:
            legal = guesser.closing(board, turned, legal)
            self.budget.left -= _WORK_TO_SKIM
        guesses, new = guesser.guesses(board, card, turned, legal, self._hope(board.side, farm.made + 1))
        recalled = len(guesses) - new if self._looks_ahead else 0
        each = _WORK_A_POSITION + len(board.regions) // 8
        self.budget.left -= _WORK_TO_LIST + (len(guesses) - recalled) * each + recalled * _WORK_TO_RECALL
        return guesses

    def may_skim(self, farm: Farm) -> bool:
        """Whether the rules tell positions apart only by what they close."""
        return self._looks_ahead and not (self.minds_shape or self.reacts(farm, "laying"))

    def forbids(self, farm: Farm, card: str, position: Position) -> bool:
        if not self.reacts(farm, "laying"):
            return False
        landscape, _ = farm.landscape.lay(LaidCard(card, position, self.rulebook.faces[card]))
        pick = max(0, farm.made + 1 - self.wet_moves)
        self.budget.left -= _WORK_TO_LAY
        ran = self._ran(
            farm,
            self.rival,
            pick > 0,
            lambda s: s.forbidder(replaced(tuple(s.landscapes), self.seat, landscape), self.seat, card, pick),
        )
        return not (ran and ran.allowed)

    def planted(self, farm: Farm, card: str, position: Position) -> Farm:
        landscape, closed = farm.landscape.lay(LaidCard(card, position, self.rulebook.faces[card]))
        after = Farm(landscape, farm.cards, farm.score, farm.counters, farm.made + 1, farm.leads, farm.gifts)
        if closed or self.reacts(after, "card_laid"):
            pick = max(0, after.made - self.wet_moves)
            self.budget.left -= _WORK_TO_SCORE * max(1, len(closed))
            after = self._after(after, pick > 0, lambda s: s.card_laid(self.seat, card, closed, pick))
        return self._moved(after)

    def passed(self, farm: Farm, adopted: Sequence[str] = ()) -> Farm:
        """After a discard, or after adopting a card."""
        return self._moved(
            farm._replace(cards=(*farm.cards, *adopted), made=farm.made + 1, leads={}, value=0)
        )

    def gave(self, farm: Farm, card: str) -> Farm:
        def give(scorer: Scorer) -> None:
            scorer.row = (*scorer.row, card)
            scorer.card_given(self.seat, card)

        return self._valued(self._after(farm, False, give))

    def may_adopt(self, farm: Farm) -> bool:
        """At its next move."""
        pick = farm.made + 1 - self.wet_moves
        ran = self._ran(farm, self.rival, True, lambda s: s.may_adopt(self.seat, pick)) if pick > 0 else None
        return bool(ran and ran.allowed)

    def lead(self, farm: Farm, rival: Farm, rules: Rules | None = None) -> int | None:
        """The final difference of scores if the game ended with these two."""
        seat = self.seat
        still_wet = (farm, rival) if "wet_end" in self.rulebook.events else ()
        wet = still_wet and [each.landscape.seat for each in still_wet if each.made < self.wet_moves]

        def end(scorer: Scorer) -> None:
            for each in wet:
                scorer.season = "wet"
                scorer.run("wet_end", each)
            scorer.season, scorer.row, scorer.counters_before = "dry", (), scorer.counters
            scorer.run("game_end", seat)
            scorer.run("game_end", 1 - seat)

        self.budget.left -= _WORK_TO_SCORE + _WORK_TO_SURVEY * (self.minds_shape and not rules)
        ran = self._ran(farm, rival, True, end, rules)
        if ran is None:
            return None
        return farm.score - farm.gifts - rival.score + rival.gifts + ran.gains[seat] - ran.gains[1 - seat]

    def _moved(self, farm: Farm) -> Farm:
        if farm.made == self.wet_moves and farm.value != _STOPPED and self.reacts(farm, "wet_end"):
            farm = self._after(farm, False, lambda scorer: scorer.run("wet_end", self.seat))
        return self._valued(farm)

    def _valued(self, farm: Farm) -> Farm:
        landscape, cards, score, counters, made, leads, gifts, value = farm
        if value == _STOPPED:
            return farm
        if self.minds_shape or landscape.anywhere not in leads:
            leads[landscape.anywhere] = self._final_lead(farm)
        lead: float | None = leads[landscape.anywhere]
        if lead is None:
            # While cards are left to lay, the game need not end like this.
            lead = score - gifts - self.rival.score if made < self.rulebook.hand_size else _STOPPED
        hope = self._hope(landscape.board.side, made)(landscape.board.regions, landscape.board.uncovered)
        self.budget.left -= _WORK_TO_LAY
        return Farm(landscape, cards, score, counters, made, leads, gifts, lead + hope)

    def _final_lead(self, farm: Farm) -> int | None:
        """Many lines of a search close the same paddies, and only rules of shape or row see the rest."""
        if not self._looks_ahead or self.minds_shape or self.rulebook.reads_row:
            return self.lead(farm, self.rival)
        landscape, cards, score, counters, made, _, gifts, _ = farm
        key = landscape.paddies, landscape.anywhere, cards, score, counters, gifts, made < self.wet_moves
        if key not in self._leads:
            self._leads[key] = self.lead(farm, self.rival)
        return self._leads[key]

    def _hope(self, side: int, made: int) -> Hope:
        """What regions promise after that many moves."""
        straight, bent = gap_shares(side, self.rulebook.hand_size - made)
        dry, worth = made > self.wet_moves, self._worth
        if self._shapes_close:

            def worth(squares: int, things: Tally, dry: bool) -> int:
                return self._worth(squares, things, dry) + self._shape_worth(squares, side, things, dry)

        def hope(regions: list[Region], uncovered: int) -> float:
            hoped = 0.0
            for squares, cells, things in regions:
                gap = cells & uncovered
                if not gap:
                    hoped += worth(squares, things, dry)
                elif (
                    gap.bit_count() <= LARGEST_GAP
                    and (share := straight.get(gap >> (gap & -gap).bit_length() - 1, bent))
                    and (closed := worth(squares, things, True)) > 0  # One that is better left open can be.
                ):
                    hoped += share * closed
            return hoped

        return hope

    def _worth(self, squares: int, things: Tally, dry: bool) -> int:
        """What closing such a paddy would add now, at once and at the end, by the rules that only count."""
        key = squares.bit_count(), things, dry
        if (worth := self._worths.get(key)) is None:
            worth = self._worths[key] = 0 if self.budget.overdrawn else self._imagine(*key)
        return worth

    def _imagine(self, squares: int, inside: Tally, dry: bool) -> int:
        now, rules, paddy = self._now.landscape, self._by_count, far_paddy(self.seat, squares, inside)
        closed = Landscape(
            self.seat, now.cards, (*now.paddies, paddy), now.anywhere + inside, now.closed + inside, now.board
        )
        after = Farm(closed, *self._now[1:])
        self.budget.left -= _WORK_TO_SCORE
        scored = self._after(after, dry, lambda s: s.paddy_closed(self.seat, paddy, int(dry)), rules)
        points = scored.score - scored.gifts - after.score + after.gifts
        lead_after = self.lead(
            Farm(closed, after.cards, after.score, scored.counters, *after[4:]), self.rival, rules
        )
        lead_before = self._lead_with(inside)
        if scored.value == _STOPPED or lead_after is None or lead_before is None:
            return points
        return points + lead_after - lead_before

    def _lead_with(self, things: Tally) -> int | None:
        """If these stood in open paddies too. Its work counts each time that it is asked."""
        if things in self._open_leads:
            lead, work = self._open_leads[things]
            self.budget.left -= work
            return lead
        now, left = self._now.landscape, self.budget.left
        farm = self._now._replace(landscape=replace(now, anywhere=now.anywhere + things))
        lead = self.lead(farm, self.rival, self._by_count)
        self._open_leads[things] = lead, left - self.budget.left
        return lead

    def _shape_worth(self, squares: int, side: int, things: Tally, dry: bool) -> int:
        """What the other rules give for closing a paddy of this shape, wherever it lies."""
        key = -(squares >> (squares & -squares).bit_length() - 1), things, dry
        if key not in self._worths and not self.budget.overdrawn:
            landscape = lone_paddy(self.seat, squares, side, things)
            self.budget.left -= 4 * _WORK_TO_LAY
            alone = self._now._replace(landscape=landscape, score=0, gifts=0)
            paddy = max(landscape.paddies, key=lambda paddy: len(paddy.squares))
            after = self._after(
                alone, dry, lambda s: s.paddy_closed(self.seat, paddy, int(dry)), self._by_shape
            )
            self._worths[key] = after.score - after.gifts
        return self._worths.get(key, 0)

    def _after(
        self, farm: Farm, dry: bool, events: Callable[[Scorer], object], rules: Rules | None = None
    ) -> Farm:
        ran = self._ran(farm, self.rival, dry, events, rules)
        if ran is None:
            return farm._replace(value=_STOPPED)
        score, gifts = farm.score + ran.gains[self.seat], farm.gifts + ran.gains[1 - self.seat]
        return Farm(farm.landscape, farm.cards, score, ran.counters[self.seat], farm.made, {}, gifts)

    def _ran(
        self,
        mine: Farm,
        theirs: Farm,
        dry: bool,
        events: Callable[[Scorer], object],
        rules: Rules | None = None,
    ) -> Scorer | None:
        """None if a rule would stop the game."""
        a, b = (theirs, mine) if self.seat else (mine, theirs)
        scorer = Scorer(
            rules or self.rulebook,
            (a.landscape, b.landscape),
            (a.cards, b.cards),
            (a.score + b.gifts, b.score + a.gifts),
            "dry" if dry else "wet",
            self.table.twists,
            (a.counters, b.counters),
            self.table.row,
        )
        scorer.notes = False
        if self.rulebook.reads_row:
            gone = {*mine.cards, *(laid.card for laid in mine.landscape.cards)}
            scorer.row = [card for card in scorer.row if card not in gone]
        try:
            events(scorer)
        except RuleStopped:
            return None
        finally:
            self.budget.ran_rules(scorer)
        return scorer
