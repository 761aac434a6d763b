"""What a move of rice causes, in the order that a screen should show it. None stands for a hidden card.

start       Dealt
set-up      Chose each; then Kept x2, Laid x2, closings, SeasonChanged(wet)
wet round   Chose for each choice; then Laid or Discarded x2, Given x2, closings, HandsSwapped
dry season  SeasonChanged(dry); for each pick PickStarted, then Laid and closings, Adopted or Discarded
end         EndReached, PaddyScored with no paddy, TieBroken at equal scores, game.outcome.GameOver

"Closings" are a PaddyClosed for each paddy, each followed by its PaddyScored, rule by rule.
"""

from dataclasses import dataclass

from game.events import REFEREE, Cards, Event, Revealing, Scored, hide_others
from game.moves import Position
from game.outcome import Points
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard, Paddy


@dataclass(slots=True)
class Dealt(Revealing):
    offers: tuple[Cards, ...]  # Each seat's two set-up cards.
    hands: tuple[Cards, ...]

    def seen_by(self, viewer: int) -> "Dealt":
        return Dealt(hide_others(self.offers, viewer), hide_others(self.hands, viewer))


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
    points: int  # The sum of the PaddyScored that follow.


@dataclass(slots=True)
class PaddyScored(Scored):
    """All that one rule or card gives for one paddy or, with no paddy, at the end of the game."""

    paddy: Paddy | None


@dataclass(slots=True)
class EndReached(Event):
    """The row is empty, and the final scoring follows."""


@dataclass(slots=True)
class TieBroken(Event):
    """Each seat's points at equal scores. They change no score, and may be equal too."""

    points: tuple[tuple[Points, ...], ...]
