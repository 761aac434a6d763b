"""The moves that every part of a round is staged with: throwing things, banners, and points."""

from functools import partial

from pygame import Vector2

from game.events import Scored
from scenes.cup.board import Board
from scenes.table.table import Table
from sprites import theme
from sprites.cup import signs
from sprites.cup.cards import Card
from sprites.cup.effects import Flight
from sprites.cup.footballer import Mood
from sprites.motion import Ease, Script, back, ease_in, linear
from sprites.moving import Pose
from sprites.sound.effects import Effect


class Animations:
    def __init__(self, table: Table, board: Board) -> None:
        self.table, self.board, self.wording = table, board, board.wording
        self.animator, self.effects = table.animator, board.effects

    def burst(self, at: Vector2, count: int, *colours: str, shape: str = "dot", speed: float = 160) -> None:
        if not self.animator.skipping:
            size, life = (7, 0.5) if shape == "dot" else (13, 0.6 + speed / 400)
            self.table.particles.burst(at, count, colours, shape=shape, size=size, speed=speed, life=life)

    def throw(self, flight: Flight, seconds: float, ease: Ease = linear) -> Script:
        if self.board.calm:
            flight.start, flight.height, flight.spin = flight.end, 0, 0
        self.effects.flights.append(flight)
        yield self.animator.tween(flight, seconds, ease, along=1)
        self.effects.land(flight)

    def unfurl(self, banner: signs.Banner) -> None:
        self.effects.banner, self.effects.unfurled = banner, 1 if self.board.calm else 0
        self.animator.tween(self.effects, 0.28, back, unfurled=1)

    def lay(self, card: Card, team: str, held: bool, hold: float, pitch: int = 0) -> Script:
        """Turn a card up in front of its team, and add it to their count."""
        board = self.board
        stall = board.bring(team)
        board.loose.append(card)
        figure, wide = stall.tile.figure, board.layout.card
        y = max(figure.bottom - wide * 0.66, board.layout.hoarding.bottom + wide * 0.68)
        card.flip(stall.kit)
        card.go(Pose(max(figure.centerx, wide / 2 + 2), y, wide))
        self.table.sound(Effect.FLIP)
        yield hold
        card.go(Pose(*stall.rack.center, stall.rack.height * 0.6), 0.2)
        yield 0.12
        board.loose[:] = [other for other in board.loose if other is not card]
        stall.shown, stall.held, stall.hop = stall.shown + 1, stall.held - held, 1
        self.burst(Vector2(stall.rack.center), 9, stall.kit.shirt, stall.kit.trim, theme.WHITE)
        self.table.sound(Effect.POINT, min(10, pitch or stall.shown))

    def award(self, event: Scored, start: Vector2, hold: float) -> Script:
        """Points appear with the name of what gave them, and then fly to the score."""
        seat = self.board.seats[event.seat]
        source = self.wording.named(event.kind, event.source)
        picture = partial(signs.points, amount=event.points, source=source)
        flight = Flight(
            picture, start, start if self.board.calm else seat.purse, zoom=1 if self.board.calm else 0.4
        )
        self.effects.points.append(flight)
        self.animator.tween(flight, 0.18, back, zoom=1)
        yield hold
        yield self.animator.tween(flight, 0.24, ease_in, along=1)
        self.effects.land(flight)
        seat.score.add(event.points)
        seat.mood, seat.hop = (Mood.GLAD, 1) if event.points > 0 else (Mood.SAD, 0)
        self.table.sound(Effect.POINT if event.points > 0 else Effect.LOSS, 5 * (event.points > 0))
        if event.points > 0:
            self.burst(seat.purse, 8, theme.GOLD, theme.WHITE, shape="spark")
