"""The animations of the cards: dealt, chosen, laid, given, kept and passed across."""

from pygame import Vector2

from game.moves import Move
from game.rice import events
from scenes.rice import words
from scenes.rice.forecast import Forecast
from scenes.rice.piles import Pile
from scenes.rice.tabletop import Tabletop
from scenes.table.table import Table
from sprites import theme
from sprites.i18n import _
from sprites.motion import Script, back, ease_in, smooth
from sprites.moving import Pose
from sprites.rice.cards import ASPECT
from sprites.rice.moving import RiceCard
from sprites.rice.plot import Land
from sprites.sound.effects import Effect

_THUD = 0.05  # Seconds between a card landing and the camera drawing back.
_DUST = ("#f2bd77", "#cf8a48", "#d9f5a0")


class CardAnimations:
    def __init__(self, table: Table, top: Tabletop) -> None:
        self._table, self._top, self._piles, self._near = table, top, top.piles, top.near

    def dealt(self, event: events.Dealt) -> Script:
        piles = self._piles
        piles.offers = [[], []]
        self._top.say()
        yield 0.25
        seats = 1 - self._near, self._near
        yield from self._deal(
            [(piles.offers[n], card) for n in seats for card in piles.in_order(event.offers[n])]
        )

    def hands_dealt(self, event: events.HandsDealt) -> Script:
        self._top.look_at(self._near)
        self._top.say(_("Now the hands are dealt"), active=())
        rounds = zip(*event.hands, strict=True)
        yield from self._deal(
            [pair for cards in rounds for pair in zip(self._piles.hands, cards, strict=True)]
        )

    def _deal(self, queue: list[tuple[Pile, str | None]]) -> Script:
        for pile, card in queue:
            moving = self._piles.pile([None], self._top.layout.stock)[0]
            moving.card = card
            pile.append(moving)
            self._piles.arrange(0.35)
            self._top.reframe()
            self._table.sound(Effect.DEAL)
            yield min(0.08, 1.2 / len(queue))
        self._table.sound(Effect.FLIP)
        yield 0.35

    def chose(self, event: events.Chose) -> Script:
        top, piles, seat = self._top, self._piles, event.seat
        if event.card and seat == self._near and piles.selected != event.card:
            yield from self._act_out(event, event.card)
        top.say(top.caption.headline, active=(seat,))
        if event.verb == "keep":
            return
        if event.card and event.position and (top.placing or seat != self._near):
            piles.take(piles.hands[seat], event.card)
            move = Move(seat, "plant", event.card, event.position)
            top.farms[seat].plot.promised = Forecast(top.view, move).squares
            self._land(seat, top.deck.land(event.card, event.position))
            yield _THUD
        else:
            moving = piles.take(piles.hands[seat], event.card)
            (piles.given if event.verb == "give" else piles.aside)[seat].append(moving)
            self._table.sound(Effect.SLIDE)
        self._let_go()
        yield 0.35 if seat == self._near else 0.22

    def _act_out(self, event: events.Chose, card: str) -> Script:
        """Show a choice that nobody at the screen made, as a person would make it."""
        top, piles = self._top, self._piles
        top.look_at(event.seat)
        piles.select(card)
        top.tell_deed(event.verb, event.seat, words.action(event.verb))
        piles.arrange()
        self._table.sound(Effect.MOVE)
        yield 0.9 if event.verb == "keep" else 0.45
        self._table.moment("draft")
        yield 0.05
        if event.position and piles.chosen:
            placing = top.lift(card, aided=False)
            placing.go(event.position)
            top.hold(placing)
            yield 0.8
            self._table.moment("place")
            yield 0.05

    def kept(self, event: events.Kept) -> Script:
        piles, seat = self._piles, event.seat
        moving = piles.take(piles.offers[seat], event.card)
        if seat == self._near:
            piles.aside[seat], piles.offers[seat] = piles.offers[seat], []
        yield from self._score_with(seat, moving, event.card, read=seat != self._near or not piles.selected)

    def adopted(self, event: events.Adopted) -> Script:
        read = not self._piles.reading
        moving = self._piles.take(self._piles.row, event.card)
        self._let_go()
        yield from self._score_with(event.seat, moving, event.card, read)

    def _score_with(self, seat: int, moving: RiceCard, card: str, read: bool) -> Script:
        top, piles = self._top, self._piles
        top.tell_deed("adopt" if top.farms[seat].kept else "keep", seat)
        moving.flip(top.deck.scoring(card))
        piles.loose.append(moving)
        piles.arrange(0.35)
        if read:
            moving.go(top.layout.large(), 0.35)
            self._table.sound(Effect.FLIP)
            yield 1.7
        place = top.layout.kept(seat, len(top.farms[seat].kept) + 1)[-1]
        moving.go(Pose(place.centerx, place.centery, 40), 0.3, ease=smooth)
        self._table.sound(Effect.SLIDE)
        yield 0.3
        piles.loose.remove(moving)
        top.keep(seat, card)
        self._table.particles.burst(place.center, 12, (theme.GOLD, theme.AMBER), shape="spark", size=12)
        self._table.sound(Effect.SNAP)
        yield 0.15

    def laid(self, event: events.Laid) -> Script:
        top, piles, seat = self._top, self._piles, event.seat
        card, position, _face = event.laid
        farm, land = top.farms[seat], top.deck.land(card, position)
        if land not in farm.plot.lands:
            top.tell_deed("plant", seat)
            moving = piles.take(
                piles.row if event.from_row else piles.aside[seat] or piles.offers[seat], card
            )
            if not top.placing:
                yield from self._fly(seat, moving, land, position.turn)
            self._land(seat, land)
            yield _THUD
            self._let_go()
            yield 0.35
        farm.landscape = event.landscape

    def _fly(self, seat: int, moving: RiceCard, land: Land, turn: int) -> Script:
        top, piles = self._top, self._piles
        camera = top.farms[seat].camera
        top.reframe(also=(seat, land))
        piles.loose.append(moving)
        lifted = Pose(moving.pose.x, moving.pose.y - 26, top.layout.hand_width)
        moving.go(lifted.at(lifted.rect(ASPECT).clamp(top.layout.room(tucked=True)).center), 0.25)
        self._table.sound(Effect.FLIP)
        yield 0.42
        x, y = camera.to_screen(land.rect.center)
        moving.go(Pose(x, y, camera.cell * 2.3, 90 * ((turn + 1) % 4 - 1)), 0.36, ease=smooth, arc=30)
        yield 0.36
        piles.loose.remove(moving)

    def _land(self, seat: int, land: Land) -> None:
        farm = self._top.farms[seat]
        self._top.land(seat, land)
        farm.plot.cheer(square for square, _kind in land.things)
        self._table.sound(Effect.LAY)
        if seat == self._top.shown:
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
        self._piles.offer()
        self._top.hold(None)

    def discarded(self, event: events.Discarded) -> Script:
        top, piles = self._top, self._piles
        moving = piles.take(piles.row if event.from_row else piles.aside[event.seat], event.card)
        self._let_go()
        piles.loose.append(moving)
        top.tell_deed("discard", event.seat)
        held_up = top.layout.large()._replace(width=top.layout.hand_width + 8)
        moving.go(held_up, 0.3)
        yield 0.9
        moving.go(held_up._replace(y=top.layout.area.bottom + 120, angle=50), 0.4, ease=ease_in)
        self._table.sound(Effect.SWEEP)
        yield 0.4
        piles.loose.remove(moving)

    def given(self, event: events.Given) -> Script:
        piles = self._piles
        hidden = piles.given[event.seat][0].card is None
        piles.row.append(piles.take(piles.given[event.seat], event.card))
        if hidden:
            self._table.sound(Effect.FLIP)
            yield 0.3

    def swapped(self, event: events.HandsSwapped) -> Script:
        top, piles, near, far = self._top, self._piles, self._near, 1 - self._near
        if not any(event.hands):
            return
        top.look_at(near)
        top.say(_("The hands change places"), active=())
        room, width = top.layout.room(tucked=False), top.layout.hand_width
        # Each hand squares up in a lane of its own, and then they slide past each other.
        towards = 1 if far else -1
        lanes = {near: room.centery + width * 0.8, far: room.centery - width * 0.55}
        hands, piles.hands = piles.hands, [[], []]
        piles.loose = hands[far] + hands[near]
        self._table.sound(Effect.SLIDE)
        for side, seconds in ((-1, 0.3), (1, 0.6)):
            for seat, pile in enumerate(hands):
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
        piles.loose, piles.hands = [], hands[::-1]
        for pile, cards in zip(piles.hands, event.hands, strict=True):
            for moving, card in zip(pile, cards, strict=True):
                moving.card = card
        piles.arrange(0.38, min(0.04, 0.2 / len(event.hands[0])), back)
        self._table.sound(Effect.FLIP)
        yield 0.6
