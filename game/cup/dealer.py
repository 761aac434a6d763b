"""What the rules work with during one move. `rounds`, `turns`, `verbs` and `showdown` do its jobs."""

from game.cup.pieces import Choice, Source
from game.cup.rulebook import Handlers
from game.cup.table import Table
from game.events import Event
from rules import limits
from rules.interpreter import Frame
from rules.program import Entry


class Dealer(Frame):
    __slots__ = (
        *("bet", "closing", "entry", "events", "named", "owed", "question"),
        *("rulebook", "scored", "seat", "table"),
    )

    entry: Entry  # The rule, twist or action that is running.
    seat: int  # `me`.
    question: int | Choice | None  # Why the action pauses.
    closing: bool
    named: int | None  # The team of the last `win`.
    bet: int  # The one being settled, by its place in `table.placed`.
    scored: int
    owed: list[int]  # The scores as they will be once all bets are settled.

    def __init__(self, table: Table) -> None:
        self.locals, self.points, self.work = {}, 0, limits.WORK  # As Frame does, once for every move.
        self.table = table
        self.rulebook = table.rulebook
        self.events: list[Event] = []

    @property
    def source(self) -> Source:
        return Source(self.entry.kind, self.entry.id)

    def run(self, handlers: Handlers) -> None:
        for self.entry, handler in handlers:
            handler(self)
