"""What the rules work with during one move. `rounds`, `turns`, `verbs` and `showdown` do its jobs."""

from game.cup.pieces import Bet
from game.cup.table import Table
from game.events import Event
from rules.interpreter import Frame


class Dealer(Frame):
    __slots__ = ("action", "bet", "closing", "events", "rulebook", "seat", "stake", "table", "winner")

    action: str
    bet: Bet
    closing: bool
    seat: int
    stake: int | None
    winner: int | None

    def __init__(self, table: Table) -> None:
        Frame.__init__(self)
        self.table = table
        self.rulebook = table.rulebook
        self.events: list[Event] = []

    def staked_on(self, team: int) -> int:
        self.work -= len(self.table.bets)
        id = self.rulebook.teams[team].id
        return sum([bet.amount for bet in self.table.bets if bet.team == id])

    def staked_by(self, seat: int) -> int:
        self.work -= len(self.table.chips[seat])
        return sum(self.rulebook.chips) - sum(self.table.chips[seat])
