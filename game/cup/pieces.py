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


class Source(NamedTuple):
    """The rule, twist or action that did something."""

    kind: str
    id: str


class Bet(NamedTuple):
    seat: int
    team: str
    amount: int
    order: int = 0  # Its number among all placed in the round, from 1.
    chip: int | None = None  # The value of the chip that it used. A wager uses none.
    action: str = ""
    turn: int = 0


class Bar(NamedTuple):
    """Why a stake cannot go on a team."""

    reason: str  # `team_has_marker` or `team_is_forbidden`.
    by: Source | None


class Choice(NamedTuple):
    """What a `choose` asks."""

    name: str
    kind: str  # `team`, `player`, `bet` or `number`.
    subjects: Mapping[str, int]  # The word of each move, and its value to the rules.


class Counter(NamedTuple):
    id: str
    of: str  # `player`, `team` or `table`.
    start: tuple[int, ...]  # For each owner.
    resets: bool


class Step(NamedTuple):
    """One top-level line of an action."""

    kind: str  # Its verb; or `needs`, `let`, `choose`, `set`, `if`, `for`, `ignore` or `at`.
    amount: int | None  # Its number, if that is a plain one.
    words: Mapping[str, str]  # A sentence in `en` and in `zh`.
    asks: bool = False  # Whether it is a stake that asks for a team.
    aimed: bool = False  # Whether it names a team, player or bet, as `ban TEAM` and `score N to PLAYER` do.
