"""A game of cup in words: one line for each thing that happens."""

from collections.abc import Iterable

from game.cup import events
from game.cup.pieces import Bet
from game.cup.rulebook import CupRulebook
from game.events import Event, Scored
from scenes.cup import guide
from scenes.names import number, signed
from scenes.table.logbook import Line, Logbook, Topic
from sprites import theme
from sprites.cup.lettering import odds
from sprites.i18n import _
from sprites.rows import Figures
from sprites.widgets import Widget


class CupLogbook(Logbook):
    chapters = (events.RoundStarted,)

    @property
    def rulebook(self) -> CupRulebook:
        assert isinstance(self.match.rulebook, CupRulebook)
        return self.match.rulebook

    def heading(self, event: Event) -> str:
        return (
            _("Round {number}").format(number=event.round) if isinstance(event, events.RoundStarted) else ""
        )

    def tell(self, event: Event) -> Line | None:
        if deed := self._deed(event):
            seat, words = deed
            return Line(_("{name}: {words}").format(name=self.name(seat), words=words), seat)
        return Line(words) if (words := self._happening(event)) else super().tell(event)

    def source(self, scored: Scored) -> str:
        own = isinstance(scored, events.ChipScored) and scored.seat == scored.bet.seat
        return self.label(scored.kind, scored.source, scored.points) if own else super().source(scored)

    def label(self, kind: str, source: str, points: int) -> str:
        """The name for a part of a bet's outcome. That of the rule that pays bets only suits a gain."""
        return _("Lost bet") if points < 0 and self.settles(kind, source) else self.named(kind, source)

    def settles(self, kind: str, source: str) -> bool:
        """Whether it is the first rule to settle each bet, which the others only adjust."""
        rules = (
            rule.id
            for rule in self.rulebook.entries
            if rule.kind == "rule" and "bet_settled" in rule.handlers
        )
        return kind == "rule" and source == next(rules, None)

    def about(self, scored: Scored) -> str:
        if not isinstance(scored, events.ChipScored):
            return ""
        bet = scored.bet
        if scored.seat != bet.seat:
            return self.whose(bet)
        if scored.points > 0 < bet.amount and self.settles(scored.kind, scored.source):
            return f"{self.wager(bet)} {odds(round(100 * scored.points / bet.amount))}"
        return self.wager(bet._replace(action="") if scored.kind == "action" else bet)

    def highlights(self) -> list[Widget]:
        gains = (event for event in self.events if isinstance(event, events.ChipSettled) and event.points > 0)
        if (best := max(gains, key=lambda chip: chip.points, default=None)) is None:
            return []
        words = _("Best bet: {bet}").format(bet=self.wager(best.bet))
        return [Figures(words, [signed(best.points)], cell=70, seat=best.bet.seat, colour=theme.GOLD)]

    def guide(self) -> list[Topic]:
        return guide.topics(self.rulebook)

    def is_special(self, action: str) -> bool:
        """Whether its bets have terms of their own."""
        entry = self.rulebook.entry("action", action)
        return bool(entry.ignores) or "bet_settled" in entry.mentions

    def wager(self, bet: Bet) -> str:
        words = _("{amount} on {team}").format(amount=number(bet.amount), team=self.named("team", bet.team))
        name = self.named("action", bet.action) if bet.action and self.is_special(bet.action) else ""
        return f"{name} · {words}" if name and str(bet.chip) not in name else words

    def whose(self, bet: Bet) -> str:
        return _("{bet} ({name})").format(bet=self.wager(bet), name=self.name(bet.seat))

    def round_title(self, round: int, winner: str | None) -> str:
        words = _("Round {number}: {team} won") if winner else _("Round {number}: no winner")
        return words.format(number=round, team=winner and self.named("team", winner))

    def teams(self, teams: Iterable[str | None]) -> str:
        return _(", ").join(self.named("team", team) for team in teams if team)

    def _deed(self, event: Event) -> tuple[int, str] | None:
        """What a player does, or has done to them."""

        def about(team: str | None, seen: str, unseen: str = "") -> str:
            return seen.format(team=self.named("team", team)) if team else unseen

        match event:
            case events.RoundStarted(hands=hands) if self.viewer >= 0 and hands[self.viewer]:
                return self.viewer, _("Dealt {teams}").format(teams=self.teams(hands[self.viewer]))
            case events.HandOnChosen(seat, team):
                return seat, about(team, _("{team} handed on"), _("A card handed on"))
            case events.HandedOn(cards) if self.viewer >= 0 and cards:
                return self.viewer, about(cards[self.viewer - 1], _("{team} received"))
            case events.TurnSkipped(seat, by):
                return seat, _("Turn skipped by {rule}").format(rule=self.named(*by)) if by else _(
                    "No action to take"
                )
            case events.ActionChosen(seat, action):
                return seat, self.named("action", action)
            case events.ActionCutShort(seat, reason):
                return seat, _("No team is open") if reason == "no_open_team" else _("Nothing to choose from")
            case events.Chosen(seat):
                return seat, self.choice(event)
            case events.ChipStaked(bet):
                return bet.seat, self.wager(bet)
            case events.CardShown(seat, team):
                return seat, about(team, _("{team} shown"))
            case events.CardDrawn(seat, team):
                return seat, about(team, _("{team} drawn"), _("A card drawn"))
            case events.Peeked(seat, team):
                return seat, about(team, _("The top card is {team}"), _("A peek at the top card"))
            case events.CardDiscarded(seat, team):
                return seat, about(team, _("{team} discarded"), _("A card discarded"))
            case events.ChipSettled(bet, points=0):
                return bet.seat, _("{bet} comes to nothing").format(bet=self.wager(bet))
        return None

    def choice(self, event: events.Chosen) -> str:
        return _("Choice: {choice}").format(choice=self.chosen(event.kind, event.subject))

    def chosen(self, kind: str, subject: str) -> str:
        if kind == "team":
            return self.named("team", subject)
        if kind == "player":
            return self.name(int(subject) - 1)
        return _("bet no. {order}").format(order=subject) if kind == "bet" else number(int(subject))

    def _happening(self, event: Event) -> str:
        match event:
            case events.MarkerMoved(team):
                return _("The cone blocks {team}").format(team=self.named("team", team))
            case events.MarkerLifted():
                return _("The cone is lifted")
            case events.CardFlipped(team):
                return _("From the pile: {team}").format(team=self.named("team", team))
            case events.CardStruck(team):
                return _("A shown card of {team} is struck out").format(team=self.named("team", team))
            case events.TeamChanged(team, field, before, value):
                words = (
                    _("{team}'s odds go from {before} to {value}")
                    if field == "pays"
                    else _("{team}'s rank goes from {before} to {value}")
                )
                figure = odds if field == "pays" else number
                return words.format(team=self.named("team", team), before=figure(before), value=figure(value))
            case events.BetChanged(before, after):
                words = (
                    _("{bet} moves to {team}") if before.team != after.team else _("{bet} becomes {amount}")
                )
                team = self.named("team", after.team)
                return words.format(bet=self.whose(before), team=team, amount=number(after.amount))
            case events.BetWithdrawn(bet):
                return _("{bet} leaves the board").format(bet=self.whose(bet))
            case events.BettingClosed():
                return _("No more bets")
            case events.HandsShown(hands) if any(hands):
                shown = (f"{self.name(seat)} – {self.teams(hand)}" for seat, hand in enumerate(hands) if hand)
                return _("Showdown: {hands}").format(hands=_("; ").join(shown))
            case events.TeamWins(team, rule, overrides):
                words = _("{rule}: {team} overtakes {other}") if overrides else _("{rule}: {team} leads")
                other = overrides and self.named("team", overrides)
                return words.format(
                    rule=self.named(event.kind, rule), team=self.named("team", team), other=other
                )
            case events.RoundVoid():
                return _("All bets are void")
            case events.RoundEnded(round, winner):
                return self.round_title(round, winner)
        return ""
