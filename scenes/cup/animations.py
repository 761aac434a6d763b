"""The moves that every part of a round is staged with: things in flight, banners and points."""

from functools import partial

from pygame import Vector2

from game.cup.pieces import Bet
from game.events import Scored
from scenes.cup.board import Board
from scenes.table.table import Table
from sprites import theme
from sprites.cup import signs
from sprites.cup.cards import Card
from sprites.cup.effects import Flight
from sprites.cup.stall import stack_picture
from sprites.motion import Ease, Script, back, ease_in, linear
from sprites.moving import Pose
from sprites.portraits import Mood
from sprites.sound.effects import Effect


class Animations:
    def __init__(self, table: Table, board: Board) -> None:
        self.table, self.board, self.wording = table, board, board.wording
        self.animator, self.effects = table.animator, board.effects

    def burst(self, at: Vector2, count: int, *colours: str, shape: str = "dot", speed: float = 160) -> None:
        if not self.animator.skipping:
            size, life = (7, 0.5) if shape == "dot" else (13, 0.6 + speed / 400)
            self.table.particles.burst(at, count, colours, shape=shape, size=size, speed=speed, life=life)

    def react(self, seat: int, glad: bool) -> None:
        self.table.react(seat, Mood.GLAD if glad else Mood.SAD)
        self.board.seats[seat].hop = glad

    def throw(self, flight: Flight, seconds: float, ease: Ease = linear) -> Script:
        if self.board.calm:
            flight.start, flight.height, flight.spin = flight.end, 0, 0
        self.effects.flights.append(flight)
        yield self.animator.tween(flight, seconds, ease, along=1)
        self.effects.land(flight)

    def unfurl(self, banner: signs.Banner) -> None:
        self.effects.banner, self.effects.unfurled = banner, 1 if self.board.calm else 0
        self.animator.tween(self.effects, 0.28, back, unfurled=1)

    def lay(self, card: Card, team: str, hold: float, pitch: int = 0) -> Script:
        """Turn a card up in front of its team, and add it to their count."""
        board = self.board
        stall = board.bring(team)
        board.hands.loose.append(card)
        figure, wide = stall.tile.figure, board.layout.card
        y = max(figure.bottom - wide * 0.66, board.layout.hoarding.bottom + wide * 0.68)
        card.flip(stall.kit)
        card.go(Pose(max(figure.centerx, wide / 2 + 2), y, wide))
        self.table.sound(Effect.FLIP)
        yield hold
        card.go(Pose(*stall.rack.center, stall.rack.height * 0.6), 0.2)
        yield 0.12
        board.hands.drop(card)
        board.recount(team, shown=1)
        self.burst(Vector2(stall.rack.center), 9, stall.kit.shirt, stall.kit.trim, theme.WHITE)
        self.table.sound(Effect.POINT, min(10, pitch or stall.count.shown))

    def beside(self, seat: int) -> Vector2:
        """A point on the pitch near a player."""
        pitch = self.board.layout.teams.rect
        return Vector2(
            self.board.seats[seat].purse.x, pitch.bottom - 40 if seat == self.board.near else pitch.y + 40
        )

    def flying(self, bet: Bet, start: Vector2, end: Vector2, arc: float = 0) -> Flight:
        layers, wide = self.board.chip(bet).layers, self.board.stall(bet.team).chip_width
        return Flight(partial(stack_picture, seat=bet.seat, layers=layers, width=wide), start, end, arc)

    def place(self, bet: Bet, start: Vector2, arc: float, seconds: float) -> Script:
        """Throw a bet onto its team."""
        stall, chip = self.board.bring(bet.team), self.board.chip(bet)
        foot = stall.foot_of(bet.seat)
        flight = self.flying(bet, start, foot - (0, stall.chip_width * 0.6), arc)
        flight.spin = 360
        yield from self.throw(flight, seconds)
        self.board.put(bet)
        self.burst(foot, 5 + 3 * chip.layers, theme.SEATS[bet.seat].colour, theme.WHITE, speed=120)
        self.table.sound(Effect.CHIP, 2 * (4 - chip.layers))
        self.table.rumble(0.12 * chip.layers, 0.08, bet.seat)

    def sweep(self, bet: Bet) -> None:
        foot, area = self.board.lift(bet), self.board.layout.area
        self.table.sound(Effect.SWEEP)
        if not self.board.calm:
            flight = self.flying(
                bet, foot, Vector2(-40 if foot.x < area.centerx else area.right + 40, foot.y)
            )
            flight.alpha = 0.9
            self.animator.start(self.throw(flight, 0.45, ease_in))

    def award(self, event: Scored, start: Vector2, hold: float) -> None:
        """Points appear with the name of what gave them, and then fly to the score."""
        seat, calm = self.board.seats[event.seat], self.board.calm
        picture = partial(signs.points, amount=event.points, source=self.wording.source(event))
        flight = Flight(picture, start, start if calm else seat.purse, zoom=1 if calm else 0.4)
        self.effects.points.append(flight)

        def script() -> Script:
            self.animator.tween(flight, 0.18, back, zoom=1)
            yield hold
            yield self.animator.tween(flight, 0.24, ease_in, along=1)
            self.effects.land(flight)
            seat.score.add(event.points)
            self.react(event.seat, event.points > 0)
            self.table.sound(Effect.POINT if event.points > 0 else Effect.LOSS, 5 * (event.points > 0))
            if event.points > 0:
                self.burst(seat.purse, 8, theme.GOLD, theme.WHITE, shape="spark")

        self.animator.start(script())

    def hover(self, flight: Flight, seconds: float) -> None:
        """Show a note for a while, as the play goes on."""

        def script() -> Script:
            yield self.animator.tween(flight, seconds, along=1)
            self.effects.land(flight)

        self.effects.points.append(flight)
        self.animator.start(script())

    def landed(self) -> Script:
        """Wait for the points and cards that are still in the air."""
        while self.effects.points or self.effects.flights or self.board.hands.loose:
            yield 0.05
