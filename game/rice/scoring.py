"""Runs the rules, then the twists, then a player's cards, for one event."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple, Protocol

from game.events import CounterSet, Event
from game.rice.events import Lit, PaddyClosed, RuleScored
from game.rice.geometry import Spot, Survey
from game.rice.landscape import Landscape
from game.rice.pieces import Face, LaidCard, Paddy
from game.turns import in_range
from rules.evidence import evidence
from rules.interpreter import Frame
from rules.program import Entry, Handler

Counters = tuple[tuple[int, ...], ...]  # By seat, in the order added.

_STEPS_A_CARD = 40  # To survey it.


class Reaction(NamedTuple):
    """What one rule, twist or card does at one event."""

    run: Handler
    entry: Entry
    reads_shape: bool


Reactions = Callable[[str, tuple[str, ...], tuple[str, ...]], Sequence[Reaction]]  # Event, cards, twists.


class Rules(Protocol):
    faces: Mapping[str, Face]
    counters: Sequence[str]

    @property
    def reactions(self) -> Reactions: ...


class Scorer(Frame):
    """All that a rule can read. Scores, and the other seat's counters, stay as they stood when it was made.

    What the rules do is added to `events`, and changes no state.
    """

    __slots__ = (
        *("rules", "landscapes", "cards", "scores", "season", "twists", "row", "counters", "counters_before"),
        *("seat", "pick", "paddy", "card", "scored", "won"),
        *("events", "gains", "gifts", "allowed", "paid_for", "notes"),
    )

    paddy: Paddy
    card: str
    won: bool

    def __init__(
        self,
        rules: Rules,
        landscapes: Sequence[Landscape],
        cards: Sequence[tuple[str, ...]],
        scores: Sequence[int],
        season: str,
        twists: tuple[str, ...] = (),
        counters: Counters = ((), ()),
        row: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.rules, self.landscapes, self.cards, self.scores = rules, landscapes, cards, scores
        self.season, self.twists, self.row = season, twists, row
        self.counters = self.counters_before = counters
        self.seat = self.pick = self.scored = 0
        self.events: list[Event] = []
        self.gains = [0, 0]  # By seat, from all those events.
        self.gifts: list[int] | None = None  # By seat, from the `score … to` of the rule that is running.
        self.notes = True  # Whether to fill `events`. A search needs only `gains` and `counters`.
        self.allowed = False  # The answer at `dry_pick` and `laying`.
        self.paid_for: dict[object, int] = {}  # Work on these landscapes that need not be done again.

    def survey(self, seat: int) -> Survey:
        landscape = self.landscapes[seat]
        if seat not in self.paid_for:
            self.pay(self.paid_for.setdefault(seat, _STEPS_A_CARD * len(landscape.cards)))
        return landscape.survey

    def laid(self, card: str) -> tuple[int, LaidCard] | None:
        """Whose it is and how it lies, if it does."""
        for landscape in self.landscapes:
            self.pay(len(landscape.cards) // 4)
            for laid in reversed(landscape.cards):
                if laid.card == card:
                    return landscape.seat, laid
        return None

    def card_laid(self, seat: int, card: str, closed: Sequence[Paddy], pick: int) -> None:
        """With the paddies that it closed."""
        for paddy in closed:
            self.paddy_closed(seat, paddy, pick)
        self.card = card
        self.run("card_laid", seat, pick)

    def paddy_closed(self, seat: int, paddy: Paddy, pick: int) -> None:
        self.paddy, closing = paddy, PaddyClosed(seat, paddy, -self.gains[seat])
        self.events.append(closing)
        self.run("paddy_closed", seat, pick)
        closing.points += self.gains[seat]

    def card_given(self, seat: int, card: str) -> None:
        self.card = card
        self.run("card_given", seat)

    def may_adopt(self, seat: int, pick: int) -> bool:
        self.allowed = False
        self.run("dry_pick", seat, pick)
        return self.allowed

    def forbidder(self, landscapes: Sequence[Landscape], seat: int, card: str, pick: int) -> Entry | None:
        """The first to forbid a position. `landscapes` have the card laid there."""
        self.landscapes, self.seat, self.card, self.pick, self.allowed = landscapes, seat, card, pick, True
        self.paid_for = {}
        for run, entry, _ in self.rules.reactions("laying", self.cards[seat], self.twists):
            run(self)
            if not self.allowed:
                return entry
        return None

    def game_end(self, seat: int) -> tuple[RuleScored, ...]:
        return self.points_at("game_end", seat)

    def points_at(self, event: str, seat: int) -> tuple[RuleScored, ...]:
        first = len(self.events)
        self.run(event, seat)
        return tuple([effect for effect in self.events[first:] if isinstance(effect, RuleScored)])

    def run(self, event: str, seat: int, pick: int = 0) -> None:
        self.seat, self.pick, self.scored = seat, pick, 0
        for reaction in self.rules.reactions(event, self.cards[seat], self.twists):
            before = self.counters
            points = reaction[0](self)
            if self.counters is not before and self.notes:
                self._note_counters(reaction.entry, before[seat])
            if points:
                self._award(reaction, event, seat, points, before)
            if self.gifts:
                for receiver, gift in enumerate(self.gifts):
                    if not in_range(gift):
                        raise reaction.entry.overflow()
                    if gift:
                        self._award(reaction, event, receiver, gift, before)
                self.gifts = None
            if points and reaction[1].kind != "card":
                self.scored += points

    def _note_counters(self, entry: Entry, before: Sequence[int]) -> None:
        for id, old, new in zip(self.rules.counters, before, self.counters[self.seat], strict=True):
            if old != new:
                self.events.append(CounterSet(id, self.seat, old, new, entry.kind, entry.id))

    def _award(self, reaction: Reaction, event: str, seat: int, points: int, counters: Counters) -> None:
        self.gains[seat] += points
        if self.notes:
            _, entry, reads_shape = reaction
            paddy = self.paddy if event == "paddy_closed" else None
            explain = self._explainer(entry, event, counters) if reads_shape else Lit
            self.events.append(
                RuleScored(seat, points, entry.kind, entry.id, paddy, event, self.seat, explain)
            )

    def _explainer(self, entry: Entry, event: str, counters: Counters) -> Callable[[], Lit]:
        before = copy(self)
        before.counters, before.events, before.gifts = counters, [], None
        return partial(_lit, before, entry, event)


def _lit(before: Scorer, entry: Entry, event: str) -> Lit:
    scorer = copy(before)
    scorer.paid_for, found = {}, dict[str, list[Spot]](square=[], cell=[], path=[])
    for thing, value in evidence(entry, event, scorer):
        if thing == "paddy":
            found["square"] += [Spot(y, x, value.seat) for x, y in value.squares]
        elif thing == "card" and (place := scorer.laid(value)):
            found["cell"] += scorer.landscapes[place[0]].survey.cells_of(place[1])
        elif thing in found:
            found[thing] += value if thing == "path" else [value]
    return Lit(*(tuple((seat, (x, y)) for y, x, seat in sorted(set(spots))) for spots in found.values()))
