"""Staging what a mod's rules do to the table: twists, points, counters, odds, and bets that change."""

from functools import partial

from pygame import Vector2

from game.cup import events
from game.cup.pieces import Bet
from game.events import CounterSet, Event, Scored, TwistsDrawn
from scenes.cup.animations import Animations
from scenes.names import number
from sprites import theme
from sprites.cup import props, signs
from sprites.cup.cards import Card
from sprites.cup.effects import Flight
from sprites.cup.lettering import change, odds, short
from sprites.cup.signs import Headline
from sprites.motion import Script, ease_in
from sprites.moving import Pose
from sprites.pen import picture
from sprites.sound.effects import Effect

_MOST_BANNERS = 3


class Changes(Animations):
    def __call__(self, event: Event, haste: float) -> Script:
        """`haste` shortens each of a long run of them."""
        board, wording = self.board, self.wording
        if not isinstance(event, Scored) and (news := wording.news(event)):
            board.tell(Headline(news))
        if isinstance(event, Scored | CounterSet):
            board.tell(caption=wording.rule(event.source, event.kind))
        elif isinstance(
            event, events.TeamChanged | events.BetChanged | events.BetWithdrawn | events.CardStruck
        ):
            board.tell(caption=wording.rule(event.by.id, event.by.kind))
        match event:
            case TwistsDrawn(twists):
                yield from self._twists(twists)
            case Scored(seat):
                self.award(event, self.beside(seat), 0.6 * haste)
                yield 0.4 * haste
            case CounterSet(counter, owner, before, value) if board.set_counter(owner, counter, value):
                at = self._place_of(owner)
                yield from self._flash(at, change(value - before), wording.named("counter", counter), haste)
            case events.TeamChanged(team, field, before, value, by):
                board.set_term(team, field, value)
                words = odds(value) if field == "pays" else f"#{short(value)}"
                yield from self._flash(
                    Vector2(board.stall(team).tile.plaque.midtop), words, wording.named(*by), haste
                )
            case events.BetChanged(before, after, by):
                yield from self._change_bet(before, after, wording.named(*by), haste)
            case events.BetWithdrawn(bet):
                self.sweep(bet)
                yield 0.6 * haste
            case events.CardStruck(team):
                yield from self._strike(team, haste)

    def _place_of(self, owner: int | str | None) -> Vector2:
        if isinstance(owner, int):
            return self.beside(owner)
        if owner:
            return Vector2(self.board.bring(owner).tile.plaque.midtop) - (0, 24)
        return Vector2(self.board.layout.table_counters.midbottom) + Vector2(0, 36)

    def _flash(self, at: Vector2, words: str, source: str, haste: float) -> Script:
        self.table.sound(Effect.POINT, 2)
        self.burst(at, 6, theme.GOLD, theme.WHITE, shape="spark")
        end = at if self.board.calm else at - (0, 12)
        self.hover(Flight(partial(signs.news, words=words, source=source), at, end), 0.8 * haste)
        yield 0.22 * haste

    def _twists(self, twists: tuple[str, ...]) -> Script:
        for twist in twists[:_MOST_BANNERS]:
            self.board.tell(caption=self.wording.rule(twist, "twist")._replace(aside=False))
            self.unfurl(self.wording.twist(twist))
            self.table.sound(Effect.FLIP)
            yield 0.4
            self.table.moment("twist")
            yield 1.8
        self.effects.banner = None

    def _change_bet(self, before: Bet, after: Bet, source: str, haste: float) -> Script:
        if before.team != after.team:
            start = self.board.lift(before)
            yield from self.place(after, start, 70, 0.5 * haste)
        else:
            self.board.put(after)
            self.table.sound(Effect.CHIP)
        if before.amount != after.amount:
            at = Vector2(self.board.stall(after.team).tile.spot.midtop) - (0, 16)
            yield from self._flash(at, number(after.amount), source, haste)
        yield 0.2 * haste

    def _strike(self, team: str, haste: float) -> Script:
        """The referee shows a red card, and the card leaves the pitch."""
        board = self.board
        stall = board.bring(team)
        self.table.sound(Effect.WHISTLE)
        red = partial(picture, size=(44, 56), markup=props.red_card)
        yield from self.throw(
            Flight(red, stall.head + Vector2(20, 40), stall.head + Vector2(20, 16)), 0.5 * haste
        )
        board.recount(team, shown=-1, out=1)
        card = Card(stall.kit, Pose(*stall.rack.center, 36), board.layout.card)
        board.hands.loose.append(card)
        card.go(Pose(stall.rack.centerx + 60, -60, 50, 140), 0.45, ease=ease_in)
        yield 0.45 * haste
        board.hands.drop(card)
