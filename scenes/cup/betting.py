"""Staging a round up to its showdown: the deal, handing on, and each turn."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.cup import events
from game.cup.pieces import Bet
from game.events import REFEREE, Cards, Event, Scored
from scenes.cup.animations import Animations
from sprites import theme
from sprites.cup.cards import Card
from sprites.cup.effects import Flight
from sprites.cup.signs import Caption, Headline
from sprites.cup.stall import stack_picture
from sprites.i18n import _
from sprites.motion import Script
from sprites.sound.effects import Effect

# However many cards there are, dealing takes no longer than this.
_DEALING = 0.9


class Betting(Animations):
    def __call__(self, event: Event, before: Sequence[Event]) -> Script:
        board, wording = self.board, self.wording
        match event:
            case events.RoundStarted():
                yield from self._deal(event)
            case events.HandOnChosen(seat, team):
                card = board.waiting[seat] = board.take(seat, team)
                card.go(board.layout.waiting(board.place(seat)))
                board.seats[seat].active = False
                if team and seat == self.table.view.seat:
                    board.stall(team).held -= 1
                self.table.sound(Effect.SLIDE)
                yield 0.14
            case events.HandedOn(cards):
                yield from self._hand_on(cards)
            case events.TurnStarted(seat):
                board.turn_to([seat])
                board.seats[seat].hop = 1
            case events.TurnSkipped(seat):
                # After once round the table, more of these would tell nothing new.
                if sum(isinstance(each, events.TurnSkipped) for each in before) < len(board.seats):
                    board.turn_to([seat])
                    board.tell(wording.said_of(seat, _("No action to take")))
                    yield 0.4
            case events.ActionChosen(seat, action):
                board.tell(wording.said_of(seat, wording.named("action", action)))
                board.seats[seat].hop = 1
                if not wording.is_person(seat):
                    yield 0.14 if board.hands[seat] else 0.3
            case events.ChipStaked(bet):
                yield from self._stake(bet)
            case events.MarkerMoved() | events.MarkerLifted():
                board.bar(event.team if isinstance(event, events.MarkerMoved) else None)
                self.table.sound(Effect.SLIDE)
                yield 0.12
            case events.CardShown(seat, team):
                board.tell(wording.said_of(seat, _("{team} shown").format(team=wording.named("team", team))))
                yield from self.lay(board.take(seat, team), team, seat == self.table.view.seat, 0.5)
            case events.CardFlipped(team):
                board.tell(Headline(_("From the pile: {team}").format(team=wording.named("team", team))))
                yield from self.lay(board.top_card(), team, False, 0.62)
            case events.CardDrawn(seat, team):
                self._give(seat, board.top_card(), team)
                yield 0.35
            case Scored(seat):
                yield from self.award(
                    event, Vector2(board.seats[seat].purse.x, board.layout.teams.rect.centery), 0.5
                )

    def _give(self, seat: int, card: Card, team: str | None) -> None:
        viewer = self.table.view.seat
        # A card that the viewer handed on is known to them, but lies face down like the rest of that hand.
        card.flip(self.board.kit(team) if viewer in (seat, REFEREE) else None)
        self.board.give(seat, card)
        if team and seat == viewer:
            self.board.stall(team).held += 1
        self.table.sound(Effect.DEAL)

    def _deal(self, event: events.RoundStarted) -> Script:
        board = self.board
        board.clear_for(event.round)
        board.tell(self.wording.said_of(event.starter, _("First to act")), Caption())
        self.unfurl(self.wording.kick_off(event.round))
        self.table.sound(Effect.WHISTLE)
        yield 0.65
        self.effects.banner = None
        dealt = sum(map(len, event.hands))
        batch, pause = dealt // 24 + 1, min(0.09, _DEALING / min(dealt, 24))
        for turn in range(len(event.hands)):
            seat = (event.starter + turn) % len(event.hands)
            for count, team in enumerate(event.hands[seat]):
                self._give(seat, board.top_card(), team)
                if count % batch == 0:
                    yield pause
        yield 0.12
        self.table.moment("deal")
        yield 0.1

    def _hand_on(self, cards: Cards) -> Script:
        board = self.board
        yield 0.15
        for giver, team in enumerate(cards):
            self._give((giver + 1) % len(cards), board.waiting.pop(giver), team)
        yield 0.5

    def _stake(self, bet: Bet) -> Script:
        board, wording = self.board, self.wording
        stall, seat, chip = board.bring(bet.team), board.seats[bet.seat], board.chip(bet)
        board.tell(wording.said_of(bet.seat, wording.wager(bet)))
        seat.chips.remove(bet.amount)
        foot, wide = stall.foot_of(bet.seat), stall.chip_width
        picture = partial(stack_picture, seat=bet.seat, layers=chip.layers, width=wide)
        arc = 110 if bet.seat == board.near else 60
        yield from self.throw(Flight(picture, seat.purse, foot - (0, wide * 0.6), arc, spin=360), 0.4)
        stall.chips.append(chip)
        stall.thump = 0 if board.calm else 1
        self.burst(foot, 5 + 3 * chip.layers, theme.SEATS[bet.seat].colour, theme.WHITE, speed=120)
        self.table.sound(Effect.CHIP, 2 * (4 - chip.layers))
        self.table.rumble(0.12 * chip.layers, 0.08, bet.seat)
        yield 0.2
        self.table.moment("bet")
        yield 0
