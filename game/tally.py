"""Where a game's points came from, read from its events."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.events import Scored
from game.match import Step


class Part(NamedTuple):
    """What one rule, card or action gave to one seat, and what it took."""

    gained: int = 0
    lost: int = 0


def log(steps: Sequence[Step]) -> list[Scored]:
    return [event for step in steps for event in step.events if isinstance(event, Scored)]


def by_source(steps: Sequence[Step], players: int) -> dict[tuple[str, str], list[Part]]:
    """Each seat's part from each (kind, ID), the most generous first."""
    sums: defaultdict[tuple[str, str], list[Part]] = defaultdict(lambda: [Part()] * players)
    for event in log(steps):
        parts = sums[event.kind, event.source]
        gained, lost = parts[event.seat]
        parts[event.seat] = Part(gained + max(0, event.points), lost + min(0, event.points))
    return dict(sorted(sums.items(), key=lambda item: -sum(map(sum, item[1]))))


def totals(points: Iterable[Scored], players: int, source: Callable[[Scored], str]) -> dict[str, list[int]]:
    """Each seat's sum from each source, the most generous first."""
    sums: defaultdict[str, list[int]] = defaultdict(lambda: [0] * players)
    for scored in points:
        sums[source(scored)][scored.seat] += scored.points
    return dict(sorted(sums.items(), key=lambda item: -sum(item[1])))


def history(steps: Sequence[Step], players: int) -> tuple[tuple[int, ...], ...]:
    """The scores at the start, and after each move that scored."""
    scoring = (step for step in steps if any(isinstance(event, Scored) for event in step.events))
    rows = ((0,) * players, *(tuple(step.state.scores) for step in scoring))
    return rows if len(rows) > 1 else rows * 2
