"""A game of cup in words."""

from game.cup.events import ChipScored, ChipSettled, RoundEnded, RoundStarted
from game.cup.pieces import Bet
from game.events import Event, Scored
from scenes.names import number, signed
from scenes.table.logbook import Logbook
from sprites import theme
from sprites.i18n import _
from sprites.rows import Figures
from sprites.widgets import Widget


class CupLogbook(Logbook):
    chapters = (RoundStarted,)

    def heading(self, event: Event) -> str:
        if not isinstance(event, RoundEnded):
            return ""
        words = _("Round {number}: {team} won") if event.winner else _("Round {number}: no winner")
        return words.format(number=event.round, team=event.winner and self.named("team", event.winner))

    def about(self, scored: Scored) -> str:
        return self.wager(scored.bet) if isinstance(scored, ChipScored) else ""

    def highlights(self) -> list[Widget]:
        gains = (event for event in self.events if isinstance(event, ChipSettled) and event.points > 0)
        if (best := max(gains, key=lambda chip: chip.points, default=None)) is None:
            return []
        words = _("Best bet: {bet}").format(bet=self.wager(best.bet))
        return [Figures(words, [signed(best.points)], cell=70, seat=best.bet.seat, colour=theme.GOLD)]

    def wager(self, bet: Bet) -> str:
        return _("{amount} on {team}").format(amount=number(bet.amount), team=self.named("team", bet.team))
