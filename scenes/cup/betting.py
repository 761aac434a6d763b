"""Staging a round up to its showdown: the deal, handing on, and each turn."""

from collections.abc import Sequence

from game.cup import events
from game.cup.pieces import Bet
from game.events import Cards, Event
from scenes.cup.animations import Animations
from scenes.cup.changes import Changes
from scenes.cup.hands import Known
from sprites.cup.signs import Caption
from sprites.i18n import _
from sprites.motion import Script, ease_in
from sprites.moving import Pose
from sprites.sound.effects import Effect

# However many cards there are, dealing takes no longer than this.
_DEALING = 0.9
_UNHURRIED = 10  # Events of one move. More than that are hurried.


class Betting(Animations):
    def __call__(self, event: Event, before: Sequence[Event], together: int) -> Script:
        """It is one of `together` events, and follows those `before`."""
        board, hands, wording = self.board, self.board.hands, self.wording
        haste = min(1, _UNHURRIED / max(1, together))
        match event:
            case events.RoundStarted():
                yield from self._deal(event)
            case events.HandOnChosen(seat, team):
                hands.hand_on(seat, team)
                board.turn_to([other.seat for other in board.seats if other.active and other.seat != seat])
                self.table.sound(Effect.SLIDE)
                yield 0.14
            case events.HandedOn(cards):
                yield from self._hand_on(cards)
            case events.TurnStarted(seat):
                board.close_turn()
                board.prompt(seat)
            case events.TurnSkipped(seat, by):
                # After once round the table, more of these would tell nothing new.
                if sum(isinstance(each, events.TurnSkipped) for each in before) < len(board.seats):
                    board.turn_to([seat])
                    board.tell(wording.headline(event), by and wording.rule(by.id, by.kind))
                    yield 0.8 if by else 0.4
            case events.ActionChosen(seat) | events.Chosen(seat):
                board.tell(wording.headline(event))
                board.prompt(seat)
                if not wording.is_person(seat):
                    yield 0.7 if isinstance(event, events.Chosen) else 0.14 if hands.held[seat] else 0.3
            case events.ActionCutShort():
                board.tell(wording.headline(event))
                yield 0.9
            case events.ChipStaked(bet):
                board.tell(wording.headline(event))
                yield from self._stake(bet, haste)
            case events.MarkerMoved() | events.MarkerLifted():
                board.bar(event.team if isinstance(event, events.MarkerMoved) else None)
                self.table.sound(Effect.SLIDE)
                yield 0.12 * haste
            case events.CardShown(seat, team):
                board.tell(wording.headline(event))
                yield from self.lay(hands.take(seat, team), team, 0.5 * haste)
            case events.CardFlipped(team):
                board.tell(wording.headline(event))
                yield from self.lay(hands.top_card(), team, 0.62 * haste)
            case events.CardDrawn(seat, team):
                board.tell(wording.headline(event))
                self._draw(seat, team)
                yield 0.45 * haste
            case events.Peeked(seat, team):
                board.tell(wording.headline(event))
                yield from self._peek(seat, team, haste)
            case events.CardDiscarded(seat, team):
                board.tell(wording.headline(event))
                yield from self._discard(seat, team)
            case _:
                yield from Changes(self.table, board)(event, haste)

    def _draw(self, seat: int, team: str | None) -> None:
        self.board.hands.give(seat, self.board.hands.top_card(), team)
        self.board.recount()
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
        batch, pause = dealt // 24 + 1, min(0.09, _DEALING / min(max(1, dealt), 24))
        for turn in range(len(event.hands)):
            seat = (event.starter + turn) % len(event.hands)
            for count, team in enumerate(event.hands[seat]):
                self._draw(seat, team)
                if count % batch == 0:
                    yield pause
        yield 0.12
        self.table.moment("deal")
        yield 0.1

    def _hand_on(self, cards: Cards) -> Script:
        hands = self.board.hands
        yield 0.15
        for giver, team in enumerate(cards):
            hands.give((giver + 1) % len(cards), hands.waiting.pop(giver), team)
        self.board.recount()
        self.table.sound(Effect.DEAL)
        yield 0.5

    def _stake(self, bet: Bet, haste: float) -> Script:
        seat = self.board.seats[bet.seat]
        self.board.spend(bet)
        yield from self.place(bet, seat.purse, 110 if bet.seat == self.board.near else 60, 0.4 * haste)
        yield 0.2 * haste
        self.table.moment("bet")
        yield 0

    def _peek(self, seat: int, team: str | None, haste: float) -> Script:
        """The top card comes over to that player, and goes back. It stays face up for them."""
        board, layout = self.board, self.board.layout
        card, at = board.hands.peek(seat), self.beside(seat)
        card.go(Pose(at.x + 40, at.y, layout.card if team else 44, -8))
        if team:
            board.hands.turn(card, Known(team, None))
            board.recount()
        self.table.sound(Effect.FLIP)
        yield (1.2 if team else 0.6) * haste
        card.go(layout.pile)
        yield 0.3 * haste

    def _discard(self, seat: int, team: str | None) -> Script:
        board, hands = self.board, self.board.hands
        card = hands.take(seat, team)
        hands.loose.append(card)
        at = self.beside(seat)
        card.go(Pose(at.x + 50, at.y, 52, 10))
        self.table.sound(Effect.SLIDE)
        yield 0.45
        card.go(Pose(-60, at.y, 40, -120), 0.35, ease=ease_in)
        yield 0.35
        known = hands.known.get(card)
        hands.drop(card)
        board.recount(known and known.team, out=1)
