"""A match in words, for the journal, the results and a replay. A game adds what only it can say."""

from collections.abc import Callable, Sequence

from game import protocols, tally
from game.events import Event, Scored
from game.match import Match
from scenes.names import file_name, number, seat_name, signed
from sprites.i18n import _, language
from sprites.rows import Entry, Figures
from sprites.widgets import Widget

Page = tuple[str, Callable[[], list[Widget]]]  # Its name in English, and its rows.


class Logbook:
    chapters: tuple[type[Event], ...] = ()  # The events that a replay jumps between.

    def __init__(self, match: Match) -> None:
        self.match = match
        self.exact = False  # Whether entries show the generated text in place of the author's.

    # What a game may provide.

    def heading(self, event: Event) -> str:
        """For the part of the log that this event ends."""
        return ""

    def about(self, scored: Scored) -> str:
        """What more there is to say of these points than who and which rule."""
        return ""

    def highlights(self) -> list[Widget]:
        """More rows for the results."""
        return []

    def pages(self, view: protocols.View) -> list[Page]:
        """More pages for the journal."""
        return []

    # What a game or a scene calls.

    @property
    def events(self) -> list[Event]:
        return [event for step in self.match.steps for event in step.events]

    def name(self, seat: int) -> str:
        return seat_name(self.match.seats, seat)

    def named(self, kind: str, id: str) -> str:
        return self.match.rulebook.entry(kind, id).name(language())

    def entry(self, entry: protocols.Entry) -> Entry:
        base, tongue = self.match.rulebook.files[0].name, language()
        mods = ", ".join(file_name(file) for file in entry.files if file != base)
        return Entry(entry.name(tongue), mods, (entry.generated_text if self.exact else entry.text)(tongue))

    def every_point(self) -> list[Widget]:
        """The latest first."""
        totals, rows = [0] * len(self.match.seats), list[Widget]()
        for event in self.events:
            if isinstance(event, Scored):
                totals[event.seat] += event.points
                about = self.name(event.seat), self.named(event.kind, event.source), self.about(event)
                figures = signed(event.points), f"= {number(totals[event.seat])}"
                rows.append(Figures(" · ".join(filter(None, about)), figures, cell=90, seat=event.seat))
            elif heading := self.heading(event):
                rows.append(Figures(heading, [], heading=True))
        return rows[::-1]

    def by_source(self, order: Sequence[int], roomy: bool) -> list[Widget]:
        """`order` has the seats from first to last. Unless it is `roomy`, a badge alone names a seat."""
        sums = tally.by_source(self.match.steps, len(order))
        sources = [(self.named(*source), parts) for source, parts in sums.items()]
        if len(order) == 2 and all(abs(sum(part)) < 1000 for parts in sums.values() for part in parts):
            rows = [Figures(name, [_figure(sum(part)) for part in parts], cell=46) for name, parts in sources]
            return [Figures(_("Points"), sorted(order), cell=46, heading=True), *rows]
        # More seats or larger figures do not fit side by side, so each seat has rows of its own.
        rows = [
            Figures(f"{self.name(seat)} · " * roomy + name, [*map(_figure, parts[seat])], cell=82, seat=seat)
            for seat in order
            for name, parts in sources
            if any(parts[seat])
        ]
        return [Figures(_("Points"), [_("Gained"), _("Lost")], cell=82, heading=True), *rows]


def _figure(points: int) -> str:
    return signed(points) if points else "–"
