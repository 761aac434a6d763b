"""The one thing that the opponents know beforehand: how likely a gap of each shape is to be filled."""

from collections.abc import Mapping
from functools import lru_cache

# The share of its worth that a region adds to the final score, by the number of cards still to be laid. They
# come from a regression over games with the base faces. A gap of 1, 2 or 3 cells in a line is often filled,
# another small one only with time to spare, and a larger one next to never.
_STRAIGHT = (
    (0, 0.23, 0.36, 0.58, 0.65, 0.75),
    (0, 0.12, 0.23, 0.32, 0.33, 0.38),
    (0, 0.14, 0.26, 0.30, 0.32, 0.32),
)
_BENT = (0, 0, 0, 0.02, 0.05, 0.1)
LARGEST_GAP = 4


@lru_cache(maxsize=256)
def gap_shares(side: int, cards_left: int) -> tuple[Mapping[int, float], float]:
    """The share for each straight gap, shifted so that its first cell is bit 0; and that for a bent one."""
    column = min(cards_left, len(_BENT) - 1)
    straight = {
        sum(1 << cell * step for cell in range(length)): shares[column]
        for length, shares in enumerate(_STRAIGHT, 1)
        for step in (1, side)
    }
    return straight, _BENT[column]
