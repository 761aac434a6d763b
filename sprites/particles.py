"""Sparks, droplets and confetti."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from pygame.typing import Point

from sprites import icons, svg
from sprites.canvas import Canvas
from sprites.theme import Colour

# A particle shrinks through a few cached sizes, which is much cheaper than scaling it.
_SIZES = 4
_DOT = '<circle cx="12" cy="12" r="9" fill="{colour}"/>'


@dataclass(slots=True)
class _Particle:
    markup: str
    size: float
    x: float
    y: float
    dx: float
    dy: float
    gravity: float
    life: float
    age: float = 0


class Particles:
    def __init__(self) -> None:
        self._alive: list[_Particle] = []
        self._chance = random.Random(1)
        # The share of particles that are made: less when frames run late, and 0 for reduced motion.
        self.density = 1.0

    @property
    def busy(self) -> bool:
        return bool(self._alive)

    def burst(
        self,
        at: Point,
        count: int,
        colours: Sequence[Colour],
        *,
        shape: str = "dot",
        size: float = 9,
        speed: float = 160,
        gravity: float = 320,
        life: float = 0.8,
        heading: float = -90,
        spread: float = 360,
    ) -> None:
        """Throw particles from a point. `shape` is `dot` or an icon, and angles are in degrees."""
        bodies = [_DOT.format(colour=c) if shape == "dot" else icons.shape(shape, c) for c in colours]
        kinds = [svg.document(24, 24, body) for body in bodies]
        between = self._chance.uniform
        for number in range(round(count * self.density)):
            angle = math.radians(heading + between(-spread, spread) / 2)
            push = speed * between(0.35, 1)
            dx, dy = push * math.cos(angle), push * math.sin(angle)
            markup = kinds[number % len(kinds)]
            self._alive.append(_Particle(markup, size, at[0], at[1], dx, dy, gravity, life * between(0.6, 1)))

    def clear(self) -> None:
        self._alive.clear()

    def update(self, dt: float) -> None:
        drag = math.exp(-1.2 * dt)
        for each in self._alive:
            each.age += dt
            each.dx *= drag
            each.dy = each.dy * drag + each.gravity * dt
            each.x += each.dx * dt
            each.y += each.dy * dt
        self._alive = [each for each in self._alive if each.age < each.life]

    def draw(self, canvas: Canvas) -> None:
        scale, pictures, batch = canvas.scale, {}, []
        for each in self._alive:
            step = min(_SIZES, math.ceil(2 * _SIZES * (1 - each.age / each.life)))
            key = each.markup, each.size * step / _SIZES
            if key not in pictures:
                pictures[key] = canvas.svg(key[0], (key[1], key[1]))
            half = key[1] / 2
            batch.append((pictures[key], ((each.x - half) * scale, (each.y - half) * scale)))
        canvas.surface.fblits(batch)
