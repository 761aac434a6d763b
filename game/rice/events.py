"""What a move of rice causes, in the order that a screen should show it. None stands for a hidden card.

start       Dealt; TwistsDrawn, if any are
set-up      Chose each; then Kept x2, Laid x2, each seat's scoring, HandsDealt, SeasonChanged(wet)
wet round   Chose for each choice; then Laid or Discarded x2, Given x2, each seat's scoring, HandsSwapped
dry season  WetEnded and its effects, if any rule has `wet_end`; SeasonChanged(dry); for each pick
            PickStarted, then Laid and its scoring, Adopted or Discarded
end         EndReached and its effects, TieBroken at equal scores, GameOver

A seat's scoring is a PaddyClosed and its effects for each paddy, then the effects of `card_laid` and of
`card_given`. Effects are CounterSet and RuleScored, rule by rule.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.events import ONLOOKER, REFEREE, Cards, Event, Revealing, Scored, hide_others
from game.moves import Position
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard, Paddy, Point

Marks = tuple[tuple[int, Point], ...]  # Each with the seat whose landscape it is in.


class Lit(NamedTuple):
    """What a rule scored for."""

    squares: Marks = ()
    cells: Marks = ()
    paths: Marks = ()  # Their cells.


def face_down(hands: tuple[Cards, ...], viewer: int) -> tuple[Cards, ...]:
    return hide_others(hands, viewer if viewer == REFEREE else ONLOOKER)


@dataclass(slots=True)
class Dealt(Revealing):
    offers: tuple[Cards, ...]  # Each seat's two set-up cards.
    hands: tuple[Cards, ...]  # Face down, to their owners too.

    def seen_by(self, viewer: int) -> "Dealt":
        return Dealt(hide_others(self.offers, viewer), face_down(self.hands, viewer))


@dataclass(slots=True)
class HandsDealt(Revealing):
    """Both have kept a card, and now take up their hands."""

    hands: tuple[Cards, ...]

    def seen_by(self, viewer: int) -> "HandsDealt":
        return HandsDealt(hide_others(self.hands, viewer))


@dataclass(slots=True)
class Chose(Event):
    """A secret `keep`, `plant`, `discard` or `give`. To others a discard looks like a plant."""

    seat: int
    verb: str
    card: str | None
    position: Position | None = None

    def seen_by(self, viewer: int) -> "Chose":
        if viewer in (self.seat, REFEREE):
            return self
        return Chose(self.seat, "plant" if self.verb == "discard" else self.verb, None)


@dataclass(slots=True)
class Kept(Revealing):
    """A seat's first scoring card is turned up."""

    seat: int
    card: str


@dataclass(slots=True)
class Laid(Event):
    seat: int
    laid: LaidCard
    landscape: Landscape  # With the card, and with the paddies that it closes.
    from_row: bool

    @property
    def reveals(self) -> bool:
        return not self.from_row


@dataclass(slots=True)
class Discarded(Event):
    seat: int
    card: str
    from_row: bool

    @property
    def reveals(self) -> bool:
        return not self.from_row


@dataclass(slots=True)
class Given(Revealing):
    """A card joins the end of the row."""

    seat: int
    card: str


@dataclass(slots=True)
class Adopted(Event):
    """A card of the row becomes one more scoring card."""

    seat: int
    card: str


@dataclass(slots=True)
class HandsSwapped(Revealing):
    hands: tuple[Cards, ...]  # After the swap.

    def seen_by(self, viewer: int) -> "HandsSwapped":
        return HandsSwapped(hide_others(self.hands, viewer))


@dataclass(slots=True)
class WetEnded(Event):
    """The last wet cards are scored, and the effects of `wet_end` follow."""


@dataclass(slots=True)
class SeasonChanged(Event):
    season: str  # `wet` or `dry`.


@dataclass(slots=True)
class PickStarted(Event):
    seat: int
    pick: int  # Which of this seat's dry-season picks, from 1.
    may_adopt: bool


@dataclass(slots=True)
class PaddyClosed(Event):
    seat: int
    paddy: Paddy
    points: int  # What its effects give this seat.


@dataclass(slots=True)
class RuleScored(Scored):
    """All that one rule, twist or card gives one seat at one event."""

    paddy: Paddy | None  # At `paddy_closed`.
    when: str  # The event.
    by: int  # The seat for which it ran.
    explain: Callable[[], Lit] = field(default=Lit, compare=False, repr=False)

    @property
    def lit(self) -> Lit:
        """It is worked out at each reading. Empty unless the rule reads a shape."""
        return self.explain()


@dataclass(slots=True)
class EndReached(Event):
    """The row is empty, and the final scoring follows."""


@dataclass(slots=True)
class TieBroken(Event):
    """Each seat's points at equal scores. They change no score, and may be equal too."""

    points: tuple[tuple[RuleScored, ...], ...]
