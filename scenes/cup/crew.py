"""The moves that every part of a round is staged with: throwing things, banners, and points."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pygame import Surface, Vector2

from game.events import Scored
from scenes.cup.stage import Stage
from scenes.table.table import Table
from sprites import theme
from sprites.canvas import Canvas
from sprites.cup import signs
from sprites.cup.cards import Card, Pose
from sprites.cup.effects import Flight
from sprites.cup.footballer import Mood
from sprites.cup.stall import Stall
from sprites.motion import Ease, Script, back, ease_in, linear
from sprites.sound.effects import Effect

Thing = TypeVar("Thing")


def _drop(things: list[Thing], thing: Thing) -> None:
    # The stage may have been cleared while it was on its way.
    if thing in things:
        things.remove(thing)


class Crew:
    def __init__(self, table: Table, stage: Stage) -> None:
        self.table, self.stage, self.teller = table, stage, stage.teller
        self.animator, self.effects = table.animator, stage.effects

    def burst(self, at: Vector2, count: int, *colours: str, shape: str = "dot", speed: float = 160) -> None:
        if not self.animator.skipping:
            size, life = (7, 0.5) if shape == "dot" else (13, 0.6 + speed / 400)
            self.table.particles.burst(at, count, colours, shape=shape, size=size, speed=speed, life=life)

    def throw(self, flight: Flight, seconds: float, ease: Ease = linear) -> Script:
        if self.stage.calm:
            flight.start, flight.height, flight.spin = flight.end, 0, 0
        self.effects.flights.append(flight)
        yield self.animator.tween(flight, seconds, ease, along=1)
        _drop(self.effects.flights, flight)

    def unfurl(self, banner: signs.Banner) -> None:
        self.effects.banner, self.effects.unfurled = banner, 1 if self.stage.calm else 0
        self.animator.tween(self.effects, 0.28, back, unfurled=1)

    def lay(self, card: Card, team: str, held: bool, hold: float, pitch: int = 0) -> Script:
        """Turn a card up in front of its team, and add it to their count."""
        stage = self.stage
        stall = stage.bring(team)
        stage.loose.append(card)
        figure, wide = stall.tile.figure, stage.layout.card
        y = max(figure.bottom - wide * 0.66, stage.layout.hoarding.bottom + wide * 0.68)
        card.kit, card.goal = stall.kit, Pose(max(figure.centerx, wide / 2 + 2), y, wide)
        self.table.sound(Effect.FLIP)
        yield hold
        card.goal = Pose(*stall.rack.center, stall.rack.height * 0.6)
        yield 0.12
        _drop(stage.loose, card)
        self.goal(stall, held, pitch)

    def goal(self, stall: Stall, held: bool, pitch: int) -> None:
        stall.shown, stall.held, stall.hop = stall.shown + 1, stall.held - held, 1
        self.burst(Vector2(stall.rack.center), 9, stall.kit.shirt, stall.kit.trim, theme.WHITE)
        self.table.sound(Effect.POINT, min(10, pitch or stall.shown))

    def award(self, event: Scored, start: Vector2, hold: float) -> Script:
        """Points appear with the name of what gave them, and then fly to the score."""
        seat = self.stage.seats[event.seat]
        source = self.teller.named(event.kind, event.source)
        picture: Callable[[Canvas], Surface] = partial(signs.points, amount=event.points, source=source)
        flight = Flight(
            picture, start, start if self.stage.calm else seat.purse, zoom=1 if self.stage.calm else 0.4
        )
        self.effects.points.append(flight)
        self.animator.tween(flight, 0.18, back, zoom=1)
        yield hold
        yield self.animator.tween(flight, 0.24, ease_in, along=1)
        _drop(self.effects.points, flight)
        seat.score.add(event.points)
        seat.mood, seat.hop = (Mood.GLAD, 1) if event.points > 0 else (Mood.SAD, 0)
        self.table.sound(Effect.POINT if event.points > 0 else Effect.LOSS, 5 * (event.points > 0))
        if event.points > 0:
            self.burst(seat.purse, 8, theme.GOLD, theme.WHITE, shape="spark")
