"""How either game ends, and points that have not been scored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.events import Event, Scored


class Points(NamedTuple):
    """What one rule, card or action would give. `rulebook.entry(kind, source)` has its name."""

    points: int
    kind: str
    source: str


@dataclass(slots=True)
class GameOver(Event):
    """The last event of either game."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]


def total(points: Iterable[Points | Scored]) -> int:
    return sum(part.points for part in points)


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)
