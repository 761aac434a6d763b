"""What a move causes. Each game adds events of its own to these."""

from dataclasses import dataclass

# Two viewers that hold no seat: one sees only what is public, and the other every hand.
ONLOOKER = -1
REFEREE = -2

Cards = tuple[str | None, ...]  # None stands for a hidden one.


def hide_others(hands: tuple[Cards, ...], viewer: int) -> tuple[Cards, ...]:
    return tuple(
        hand if viewer in (seat, REFEREE) else (None,) * len(hand) for seat, hand in enumerate(hands)
    )


@dataclass(slots=True)
class Event:
    def seen_by(self, viewer: int) -> "Event":
        """This event without what is hidden from the viewer."""
        return self

    @property
    def reveals(self) -> bool:
        """Whether it shows anyone something that was hidden from them, so that it cannot be undone."""
        return False


@dataclass(slots=True)
class Revealing(Event):
    @property
    def reveals(self) -> bool:
        return True


@dataclass(slots=True)
class Scored(Event):
    """Points, never 0, with the rule, card or action that gave them. Nothing else changes a score."""

    seat: int
    points: int
    kind: str
    source: str


@dataclass(slots=True)
class TwistsDrawn(Revealing):
    """Those in force from now on, in the order that they run."""

    twists: tuple[str, ...]


@dataclass(slots=True)
class CounterSet(Event):
    """A counter has changed, with the rule, card or action that changed it."""

    counter: str
    owner: int | str | None  # A seat, a team's ID, or None for the table.
    before: int
    value: int
    kind: str
    source: str
