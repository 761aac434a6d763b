"""The animations of the cards: dealt, chosen, laid, given, kept and passed across."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.rice import events
from scenes.rice import words
from scenes.rice.placing import Placing, promised_squares
from sprites import theme
from sprites.i18n import _
from sprites.motion import Script, back, ease_in, smooth
from sprites.rice.moving import MovingCard, Pose
from sprites.rice.plot import Land
from sprites.sound.effects import Effect

if TYPE_CHECKING:
    from scenes.rice.table import RiceTable

_THUD = 0.05  # Seconds between a card landing and the camera drawing back.
_DUST = ("#f2bd77", "#cf8a48", "#d9f5a0")


class Drafting:
    def __init__(self, table: "RiceTable") -> None:
        self._table, self._stage, self._spread = table, table.stage, table.stage.spread
        self._near = table.near

    def dealt(self, event: events.Dealt) -> Script:
        spread, layout = self._spread, self._stage.layout
        deck = layout.large()._replace(width=layout.hand_width)
        spread.hands, spread.offers = [[], []], [[], []]
        self._stage.headline = ""
        queue = [
            (spread.hands[seat], card)
            for cards in zip(*event.hands, strict=True)
            for seat, card in enumerate(cards)
        ]
        queue += [
            (spread.offers[seat], card)
            for seat in (1 - self._near, self._near)
            for card in spread.in_order(event.offers[seat])
        ]
        spread.loose = spread.pile([None], deck)
        yield 0.4
        for pile, card in queue:
            moving = spread.pile([None], deck)[0]
            moving.card = card
            pile.append(moving)
            spread.arrange(0.35)
            self._table.sound(Effect.DEAL)
            yield min(0.08, 1.5 / len(queue))
        spread.loose = []
        self._table.sound(Effect.FLIP)
        yield 0.4

    def chose(self, event: events.Chose) -> Script:
        stage, spread, seat = self._stage, self._spread, event.seat
        stage.active = (seat,)
        if event.card and seat == self._near and spread.selected != event.card:
            yield from self._act_out(event, event.card)
        stage.action = ""
        if event.verb == "keep":
            return
        if event.card and event.position and (stage.placing or seat != self._near):
            spread.take(spread.hands[seat], event.card)
            stage.farms[seat].plot.promised = promised_squares(
                self._table.seen, seat, event.card, event.position
            )
            self._land(seat, stage.deck.land(event.card, event.position))
            yield _THUD
        else:
            moving = spread.take(spread.hands[seat], event.card)
            (spread.given if event.verb == "give" else spread.aside)[seat].append(moving)
            self._table.sound(Effect.SLIDE)
        self._let_go()
        yield 0.35 if seat == self._near else 0.22

    def _act_out(self, event: events.Chose, card: str) -> Script:
        """Show a choice that nobody at the screen made, as a person would make it."""
        stage, spread = self._stage, self._spread
        stage.look_at(event.seat)
        spread.selected, stage.action = card, words.action(event.verb)
        stage.headline = words.deed(event.verb, self._table.name(event.seat))
        spread.arrange()
        self._table.sound(Effect.MOVE)
        yield 0.9 if event.verb == "keep" else 0.45
        self._table.moment("draft")
        yield 0.05
        if event.position and spread.chosen:
            start = stage.camera.to_cells(spread.chosen.pose.rect.center)
            placing = Placing(self._table.seen, stage.deck, event.seat, card, start)
            placing.go(event.position)
            stage.hold(placing)
            yield 0.8
            self._table.moment("place")
            yield 0.05

    def kept(self, event: events.Kept) -> Script:
        spread, seat = self._spread, event.seat
        moving = spread.take(spread.offers[seat], event.card)
        if seat == self._near:
            spread.aside[seat], spread.offers[seat] = spread.offers[seat], []
        yield from self._score_with(seat, moving, event.card, read=seat != self._near or not spread.selected)

    def adopted(self, event: events.Adopted) -> Script:
        read = not self._spread.reading
        moving = self._spread.take(self._spread.row, event.card)
        self._let_go()
        yield from self._score_with(event.seat, moving, event.card, read)

    def _score_with(self, seat: int, moving: MovingCard, card: str, read: bool) -> Script:
        stage, spread = self._stage, self._spread
        stage.active, stage.action = (seat,), ""
        stage.headline = words.deed("adopt" if stage.farms[seat].kept else "keep", self._table.name(seat))
        moving.flip(stage.deck.scoring(card))
        spread.loose.append(moving)
        spread.arrange(0.35)
        if read:
            moving.go(stage.layout.large(), 0.35)
            self._table.sound(Effect.FLIP)
            yield 1.7
        place = stage.layout.kept(seat, len(stage.farms[seat].kept) + 1)[-1]
        moving.go(Pose(place.centerx, place.centery, 40), 0.3, ease=smooth)
        self._table.sound(Effect.SLIDE)
        yield 0.3
        spread.loose.remove(moving)
        stage.keep(seat, card)
        self._table.particles.burst(place.center, 12, (theme.GOLD, theme.AMBER), shape="spark", size=12)
        self._table.sound(Effect.SNAP)
        yield 0.15

    def laid(self, event: events.Laid) -> Script:
        stage, spread, seat = self._stage, self._spread, event.seat
        card, position, _face = event.laid
        farm, land = stage.farms[seat], stage.deck.land(card, position)
        if land not in farm.plot.lands:
            stage.active, stage.action = (seat,), ""
            stage.headline = words.deed("plant", self._table.name(seat))
            moving = spread.take(
                spread.row if event.from_row else spread.aside[seat] or spread.offers[seat], card
            )
            if not stage.placing:
                yield from self._fly(seat, moving, land, position.turn)
            self._land(seat, land)
            yield _THUD
            self._let_go()
            yield 0.35
        farm.landscape = event.landscape

    def _fly(self, seat: int, moving: MovingCard, land: Land, turn: int) -> Script:
        stage, spread = self._stage, self._spread
        camera = stage.farms[seat].camera
        stage.reframe(also=(seat, land))
        spread.loose.append(moving)
        lifted = Pose(moving.pose.x, moving.pose.y - 26, stage.layout.hand_width)
        moving.go(lifted.at(lifted.rect.clamp(stage.layout.rooms(tucked=True)[0]).center), 0.25)
        self._table.sound(Effect.FLIP)
        yield 0.42
        x, y = camera.to_screen(land.rect.center)
        moving.go(Pose(x, y, camera.cell * 2.3, 90 * ((turn + 1) % 4 - 1)), 0.36, ease=smooth, arc=30)
        yield 0.36
        spread.loose.remove(moving)

    def _land(self, seat: int, land: Land) -> None:
        farm = self._stage.farms[seat]
        farm.plot.add(land)
        self._stage.placing = None
        farm.plot.cheer(square for square, _kind in land.things)
        self._table.sound(Effect.LAY)
        if seat == self._stage.shown:
            farm.camera.jolt = 0.7
            self._table.rumble(0.3, 0.08, seat)
            rect = land.rect
            for edge in (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright):
                heading = (Vector2(edge) - rect.center).as_polar()[1]
                at = farm.camera.to_screen(edge)
                self._table.particles.burst(
                    at, 5, _DUST, speed=110, gravity=90, life=0.5, heading=heading, spread=130
                )

    def _let_go(self) -> None:
        spread = self._spread
        spread.selected, spread.reading, spread.unplayable = None, False, ()
        self._stage.hold(None)

    def discarded(self, event: events.Discarded) -> Script:
        stage, spread = self._stage, self._spread
        moving = spread.take(spread.row if event.from_row else spread.aside[event.seat], event.card)
        self._let_go()
        spread.loose.append(moving)
        stage.active, stage.action = (event.seat,), ""
        stage.headline = words.deed("discard", self._table.name(event.seat))
        held_up = stage.layout.large()._replace(width=stage.layout.hand_width + 8)
        moving.go(held_up, 0.3)
        yield 0.9
        moving.go(held_up._replace(y=stage.layout.area.bottom + 120, angle=50), 0.4, ease=ease_in)
        self._table.sound(Effect.SWEEP)
        yield 0.4
        spread.loose.remove(moving)

    def given(self, event: events.Given) -> Script:
        spread = self._spread
        hidden = spread.given[event.seat][0].card is None
        spread.row.append(spread.take(spread.given[event.seat], event.card))
        if hidden:
            self._table.sound(Effect.FLIP)
            yield 0.3

    def swapped(self, event: events.HandsSwapped) -> Script:
        stage, spread, near, far = self._stage, self._spread, self._near, 1 - self._near
        if not any(event.hands):
            return
        stage.look_at(near)
        stage.active, stage.headline = (), _("The hands change places")
        room, width = stage.layout.rooms(tucked=False)[0], stage.layout.hand_width
        # Each hand squares up in a lane of its own, and then they slide past each other.
        towards = 1 if far else -1
        lanes = {near: room.centery + width * 0.8, far: room.centery - width * 0.55}
        piles, spread.hands = spread.hands, [[], []]
        spread.loose = piles[far] + piles[near]
        self._table.sound(Effect.SLIDE)
        for side, seconds in ((-1, 0.3), (1, 0.6)):
            for seat, pile in enumerate(piles):
                way = towards if seat == near else -towards
                for number, moving in enumerate(pile):
                    x = (
                        room.centerx
                        + way * side * room.width * 0.25
                        + (number - len(pile) / 2) * min(width * 0.55, room.width * 0.4 / len(pile))
                    )
                    moving.go(Pose(x, lanes[seat], width), seconds, 0.015 * min(number, 6), smooth)
            yield seconds * 0.6 + 0.1
            if side == 1:
                self._table.moment("swap")
            yield seconds * 0.4
        spread.loose, spread.hands = [], piles[::-1]
        for pile, cards in zip(spread.hands, event.hands, strict=True):
            for moving, card in zip(pile, cards, strict=True):
                moving.card = card
        spread.arrange(0.38, min(0.04, 0.2 / len(event.hands[0])), back)
        self._table.sound(Effect.FLIP)
        yield 0.6
