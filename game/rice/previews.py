"""What a move would do, from running the real rules on what everyone can see."""

from collections.abc import Sequence
from typing import NamedTuple

from game.events import CounterSet, Event
from game.moves import Position
from game.rice.events import PaddyClosed, RuleScored
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard, Paddy
from game.rice.tableau import Public
from game.turns import replaced, without


class Closing(NamedTuple):
    paddy: Paddy
    points: tuple[RuleScored, ...]  # The mover's.


class Preview(NamedTuple):
    seat: int
    landscape: Landscape
    events: Sequence[Event] = ()  # PaddyClosed, CounterSet and RuleScored, as the move would cause them.
    total: int = 0  # What the mover would gain.
    rival: int = 0

    @property
    def points(self) -> tuple[RuleScored, ...]:
        """Both seats'."""
        return tuple(event for event in self.events if isinstance(event, RuleScored))

    @property
    def counters(self) -> tuple[CounterSet, ...]:
        return tuple(event for event in self.events if isinstance(event, CounterSet))

    @property
    def closings(self) -> tuple[Closing, ...]:
        closed = [event.paddy for event in self.events if isinstance(event, PaddyClosed)]
        own = [each for each in self.points if each.seat == self.seat]
        return tuple(Closing(paddy, tuple(each for each in own if each.paddy == paddy)) for paddy in closed)

    def beyond(self, known: "Preview") -> "Preview":
        """What this adds to a part of it."""
        events = [event for event in self.events if event not in known.events]
        return self._replace(events=events, total=self.total - known.total, rival=self.rival - known.rival)


def preview(
    table: Public, seat: int, card: str, position: Position | None, kept: str = "", gift: str = ""
) -> Preview:
    """With no position, the card is not laid."""
    rulebook, landscape, closed = table.rulebook, table.landscapes[seat], list[Paddy]()
    if position:
        landscape, closed = landscape.lay(LaidCard(card, position, rulebook.faces[card]))
    if not (closed or kept or gift or "card_laid" in rulebook.events):
        return Preview(seat, landscape)
    scorer = table.scorer()
    scorer.landscapes = replaced(table.landscapes, seat, landscape)
    if kept:
        scorer.cards = replaced((("",), ("",)), seat, (kept,))
    elif gift:
        scorer.row = (*table.row, gift)
    elif card in table.row:
        scorer.row = without(table.row, card)
    if position:
        scorer.card_laid(seat, card, closed, table.next_pick(seat))
    if gift:
        scorer.card_given(seat, gift)
    return Preview(seat, landscape, scorer.events, scorer.gains[seat], scorer.gains[1 - seat])
