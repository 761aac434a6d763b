"""A match in words, for the journal, the results and a replay. A game adds what only it can say."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from game import protocols
from game.events import ONLOOKER, CounterSet, Event, Scored, TwistsDrawn
from game.match import Match
from scenes.names import Player, file_name, number, seated
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rows import Entry
from sprites.widgets import Widget

Page = tuple[str, Callable[[], list[Widget]]]  # Its name in English, and its rows.


class Line(NamedTuple):
    words: str
    seat: int | None = None  # Whose face stands beside it.


class Topic(NamedTuple):
    """One thing that the Rules page teaches."""

    title: str
    words: str
    paint: Callable[[Canvas], object]  # Fills a sheet of 240×140 points.


def origin(rulebook: protocols.Rulebook, entry: protocols.Entry) -> str:
    """The mods that added or changed it."""
    return ", ".join(file_name(file) for file in entry.files if file != rulebook.files[0].name)


class Logbook:
    chapters: tuple[type[Event], ...] = ()  # The events that a replay jumps between.

    def __init__(self, match: Match, players: Sequence[Player] = ()) -> None:
        self.match = match
        self.players = players or seated({}, match.seats, None, ())
        self.viewer = ONLOOKER
        self.exact = False  # Whether entries show the generated text in place of the author's.

    # What a game may provide. Each event is as the viewer saw it.

    def heading(self, event: Event) -> str:
        """For the part of the log that this event begins, such as a round."""
        return ""

    def tell(self, event: Event) -> Line | None:
        """An event's line in the log. A game falls back on this one. Points have their own rows."""
        match event:
            case TwistsDrawn(twists) if twists:
                names = _(", ").join(self.named("twist", twist) for twist in twists)
                return Line(_("Twists in force: {names}").format(names=names))
            case CounterSet(counter, owner, before, value):
                if not self.match.rulebook.entry("counter", counter).item.captions["name"]:
                    return None  # It is a mod's own business.
                whose = self.name(owner) if isinstance(owner, int) else owner and self.named("team", owner)
                change = _("{counter} goes from {before} to {value}").format(
                    counter=self.named("counter", counter), before=number(before), value=number(value)
                )
                return Line(
                    " · ".join(filter(None, (whose, change))), owner if isinstance(owner, int) else None
                )
        return None

    def source(self, scored: Scored) -> str:
        """What these points are called, and the row of the results that they count under."""
        return self.named(scored.kind, scored.source)

    def about(self, scored: Scored) -> str:
        """Their working, or what they were for."""
        return ""

    def highlights(self) -> list[Widget]:
        """More rows for the results."""
        return []

    def pages(self, view: protocols.View) -> list[Page]:
        """More pages for the journal."""
        return []

    def guide(self) -> list[Topic]:
        """How to play under the rules in force, in pictures."""
        return []

    # What a game or a scene calls.

    @cached_property
    def events(self) -> list[Event]:
        moves = (self.match.opening, *(step.events for step in self.match.steps))
        return [event.seen_by(self.viewer) for events in moves for event in events]

    @property
    def points(self) -> Iterator[Scored]:
        return (event for event in self.events if isinstance(event, Scored))

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def named(self, kind: str, id: str) -> str:
        return self.match.rulebook.entry(kind, id).name(language())

    def entry(self, entry: protocols.Entry) -> Entry:
        mods, tongue = origin(self.match.rulebook, entry), language()
        return Entry(entry.name(tongue), mods, (entry.generated_text if self.exact else entry.text)(tongue))
