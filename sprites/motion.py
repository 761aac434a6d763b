"""Movement over time: easing, tweens, and scripts that read like a storyboard.

def deal(card):
    animator.tween(card, 0.3, x=120, angle=5)
    yield 0.3  # Wait this many seconds.
    animator.tween(card, 0.2, ease=back, zoom=1.2)
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

Ease = Callable[[float], float]
Script = Iterator[float]


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    return t * t * t


def ease_out(t: float) -> float:
    return 1 - ease_in(1 - t)


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def back(t: float) -> float:
    """Overshoots a little, then settles."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """0 at both ends and 1 in the middle: the height of an arc."""
    return 4 * t * (1 - t)


def approach(value: float, target: float, dt: float, rate: float = 16) -> float:
    """One frame of gliding towards a target that may itself move."""
    gap = (value - target) * math.exp(-rate * dt)
    return target if abs(gap) < 0.004 else target + gap


@dataclass
class _Tween:
    thing: object
    start: float
    end: float
    seconds: float
    ease: Ease
    elapsed: float = 0


@dataclass
class _Running:
    script: Script
    wait: float = 0


class Animator:
    def __init__(self) -> None:
        self._tweens: dict[tuple[int, str], _Tween] = {}
        self._scripts: list[_Running] = []
        # True while scripts run out unseen, when sounds and particles should hold back.
        self.skipping = False

    @property
    def busy(self) -> bool:
        return bool(self._tweens or self._scripts)

    def tween(self, thing: object, seconds: float, ease: Ease = ease_out, **targets: float) -> float:
        """Move attributes of a thing to their targets. Returns `seconds`, for a script to yield."""
        for name, target in targets.items():
            self._tweens[id(thing), name] = _Tween(thing, getattr(thing, name), target, seconds, ease)
        return seconds

    def start(self, script: Script) -> None:
        """Run a script alongside any others."""
        self._scripts.append(_Running(script))

    def update(self, dt: float) -> None:
        for key, tween in list(self._tweens.items()):
            tween.elapsed += dt
            if tween.elapsed >= tween.seconds:
                setattr(tween.thing, key[1], tween.end)
                del self._tweens[key]
            else:
                share = tween.ease(tween.elapsed / tween.seconds)
                setattr(tween.thing, key[1], tween.start + (tween.end - tween.start) * share)
        for running in list(self._scripts):
            running.wait -= dt
            if running.wait <= 0:
                wait = next(running.script, None)
                if wait is not None:
                    running.wait = wait
                elif running in self._scripts:
                    self._scripts.remove(running)

    def skip(self) -> None:
        """Run everything to its end at once, in the order that it would have happened."""
        self.skipping = True
        while self.busy:
            self.update(max(0.0, min((running.wait for running in self._scripts), default=math.inf)))
        self.skipping = False


class Counter:
    """A number that rolls to its value, and swells while it does."""

    def __init__(self, value: int = 0) -> None:
        self.value = value
        self.swell = 0.0
        self._shown = float(value)

    @property
    def shown(self) -> int:
        return round(self._shown)

    @property
    def busy(self) -> bool:
        return self._shown != self.value or self.swell > 0

    def add(self, points: int) -> None:
        self.value += points
        self.swell = 1.0

    def set(self, value: int) -> None:
        if value != self.value:
            self.value, self._shown = value, float(value)

    def update(self, dt: float) -> None:
        self._shown = approach(self._shown, self.value, dt, 11)
        if abs(self._shown - self.value) < 0.5:
            self._shown = self.value
        self.swell = max(0.0, self.swell - 3.5 * dt)
