"""Makes the samples of one note. An instrument is a few layers, each a source shaped by an envelope."""

import math
import random
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from operator import mul

RATE = 22050
# Pitch and loudness are worked out once for a block, which leaves very little to do for each sample.
_BLOCK = 64
_CYCLE = 1024
_FRACTION = 16
# A struck note is cut off after this many times its `decay`, by when it is 39 dB down.
_RING = 4.5
_RELEASE = 0.06
_VIBRATO_HZ = 5.5


@cache
def _cycle(harmonics: tuple[float, ...]) -> "array[float]":
    """One period of a wave, given the strength of each harmonic."""
    if harmonics == (1,):
        return array("d", (math.sin(math.tau * index / _CYCLE) for index in range(_CYCLE)))
    sine, wave = _cycle((1,)), [0.0] * _CYCLE
    for number, level in enumerate(harmonics, 1):
        wave = [sample + level * part for sample, part in zip(wave, (sine * number)[::number], strict=True)]
    return array("d", wave)


@dataclass(frozen=True)
class Tone:
    """A wave at `ratio` times the note's frequency. It starts `bend` octaves off and slides home."""

    ratio: float = 1
    harmonics: tuple[float, ...] = (1,)
    bend: float = 0
    bend_time: float = 0.03
    vibrato: float = 0
    vibrato_hz: float = _VIBRATO_HZ

    def blocks(self, hertz: float) -> Iterator[Sequence[float]]:
        hertz *= self.ratio
        # A harmonic above half the rate would fold back as an unrelated pitch.
        wave = _cycle(self.harmonics[: int(RATE / 2 / hertz)])
        phase = 0
        for seconds in count(0.0, _BLOCK / RATE):
            octaves = self.bend * math.exp(-seconds / self.bend_time)
            octaves += self.vibrato * math.sin(math.tau * self.vibrato_hz * seconds)
            step = round(hertz * 2**octaves / RATE * (_CYCLE << _FRACTION))
            end = phase + step * _BLOCK
            yield [wave[(at >> _FRACTION) % _CYCLE] for at in range(phase, end, step)]
            phase = end % (_CYCLE << _FRACTION)


@dataclass(frozen=True)
class Noise:
    """A band of noise around `centre` hertz, whatever the note. The centre moves `sweep` octaves a second."""

    centre: float
    width: float = 1
    sweep: float = 0

    def blocks(self, hertz: float) -> Iterator[Sequence[float]]:
        chance = random.Random(round(hertz + self.centre)).random
        last = before = 0.0
        for seconds in count(0.0, _BLOCK / RATE):
            # A two-pole resonator, fed so that every band comes out equally loud.
            angle = math.tau * min(self.centre * 2 ** (self.sweep * seconds), RATE * 0.4) / RATE
            radius = math.exp(-angle * self.width / 2)
            push, pull = 2 * radius * math.cos(angle), radius * radius
            feed = math.sqrt((1 - pull) / (1 + pull) * ((1 + pull) ** 2 - push * push))
            block = []
            for _ in range(_BLOCK):
                last, before = (chance() - 0.5) * feed + push * last - pull * before, last
                block.append(last)
            yield block


@dataclass(frozen=True)
class Layer:
    """A source that swells for `attack` seconds and dies away. A `held` one stops when its note does."""

    source: Tone | Noise
    level: float
    decay: float
    attack: float = 0.003
    held: bool = False

    def blocks(self, hertz: float, hold: float, scale: float) -> Iterator[Iterator[int]]:
        """The layer's samples, a block at a time, with `scale` as full level."""
        length = hold + _RELEASE if self.held else self.attack + self.decay * _RING
        release = _RELEASE if self.held else self.decay
        source = self.source.blocks(hertz)
        level = 0.0
        for number in range(1, math.ceil(length * RATE / _BLOCK) + 1):
            seconds = number * _BLOCK / RATE
            ramp = max(0.0, min(1.0, seconds / self.attack, (length - seconds) / release))
            target = scale * self.level * ramp * math.exp(-max(0.0, seconds - self.attack) / self.decay)
            yield map(int, map(mul, next(source), count(level, (target - level) / _BLOCK)))
            level = target


Voice = tuple[Layer, ...]
