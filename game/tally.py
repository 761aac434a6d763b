"""Where a game's points came from, read from its events."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.events import Scored
from game.match import Step


class Source(NamedTuple):
    """What one rule, card or action gave to each seat, or else what it took."""

    kind: str
    id: str
    gains: bool
    points: list[int]


def log(steps: Sequence[Step]) -> list[Scored]:
    return [event for step in steps for event in step.events if isinstance(event, Scored)]


def by_source(steps: Sequence[Step], players: int) -> list[Source]:
    """The largest gains first, and the largest losses last."""
    sums: defaultdict[tuple[str, str, bool], list[int]] = defaultdict(lambda: [0] * players)
    for event in log(steps):
        sums[event.kind, event.source, event.points > 0][event.seat] += event.points
    return sorted((Source(*key, points) for key, points in sums.items()), key=lambda each: -sum(each.points))


def history(steps: Sequence[Step], players: int) -> tuple[tuple[int, ...], ...]:
    """The scores at the start, and after each move that scored."""
    scoring = (step for step in steps if any(isinstance(event, Scored) for event in step.events))
    rows = ((0,) * players, *(tuple(step.state.scores) for step in scoring))
    return rows if len(rows) > 1 else rows * 2
