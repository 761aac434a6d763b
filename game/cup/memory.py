"""What a seat remembers of cards in other hands. Only public facts change it, so it tells no secret."""

from typing import NamedTuple

from game.turns import without


class Trace(NamedTuple):
    """A card that a seat saw go into another's hand. It is still there, or among the holder's discards."""

    seat: int
    team: str
    holder: int
    how: str  # `handed` or `peeked`.
    since: int = 0  # How many discards the holder had made when it came.
    until: int | None = None  # And when the hand ran out, after which it is surely a discard.


def after_showing(traces: tuple[Trace, ...], holder: int, team: str) -> tuple[Trace, ...]:
    """The card shown may be the one remembered. Of two alike, the later is forgotten: it was the surer."""
    kept = traces
    seats: tuple[int, ...] = ()
    for trace in reversed(traces):
        if trace.holder == holder and trace.team == team and trace.until is None and trace.seat not in seats:
            kept, seats = without(kept, trace), (*seats, trace.seat)
    return kept


def after_emptying(traces: tuple[Trace, ...], holder: int, discards: int) -> tuple[Trace, ...]:
    return tuple(t._replace(until=discards) if t.holder == holder and t.until is None else t for t in traces)
