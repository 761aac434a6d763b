"""The small values of the betting table: teams, their flags, bets and the steps of an action."""

from collections.abc import Mapping
from typing import NamedTuple

Colour = tuple[int, int, int]

SHAPES = ("disc", "diamond", "sun", "shield", "star", "cross")


class Stripe(NamedTuple):
    colour: Colour
    weight: int  # Its share of the flag is its weight over the sum of all.


class Emblem(NamedTuple):
    """A shape half-way up the flag. A diamond has the flag's proportions, and a cross spans the flag."""

    shape: str  # One of SHAPES.
    colour: Colour
    size: float  # Its height, or the thickness of a cross, over the flag's height.
    x: float  # Its centre, from 0 at the left edge to 1 at the right.


class Flag(NamedTuple):
    upright: bool  # Whether the stripes stand side by side. Otherwise they lie from top to bottom.
    stripes: tuple[Stripe, ...]  # At least one.
    emblems: tuple[Emblem, ...]  # Drawn in this order.


class Team(NamedTuple):
    id: str
    cards: int
    rank: int
    pays: int
    colours: tuple[Colour, ...]  # The main one first. With none, or no flag, the screen invents them.
    flag: Flag | None


class Bet(NamedTuple):
    seat: int
    team: str
    amount: int


class Step(NamedTuple):
    """One top-level line of an action."""

    kind: str  # `needs`, `stake`, `ban`, `unban`, `reveal`, `flip`, `draw`, `score`, `let`, `if` or `for`.
    amount: int | None  # Of a `stake`, or of a `score` that is a plain number.
    words: Mapping[str, str]  # A sentence in `en` and in `zh`.
