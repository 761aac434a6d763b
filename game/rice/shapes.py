"""Reads the shape of a landscape for a rule, which pays for the work."""

from collections.abc import Callable

from game.rice.geometry import Path, Spot, Survey, groups
from game.rice.pieces import LaidCard, Paddy
from game.rice.scoring import Scorer
from game.rice.walks import longest_walk
from rules.evidence import blocks_at
from rules.meaning.resolved import Applied, Get, walk_all
from rules.program import Entry
from rules.vocabulary import UNKNOWN, Function, Value

_STEPS_A_SPOT = 16  # To find what lies next to it.


def near(f: Scorer, seat: int, spots: int = 1) -> Survey:
    f.pay(_STEPS_A_SPOT * spots)
    return f.survey(seat)


def cells(f: Scorer, seat: int) -> list[Spot]:
    columns, rows = f.survey(seat).frame
    if ("cells", seat) not in f.paid_for:
        f.pay(f.paid_for.setdefault(("cells", seat), len(columns) * len(rows)))
    return f.survey(seat).cells


def borders(f: Scorer, paddy: Paddy) -> list[Paddy]:
    return near(f, paddy.seat, 2 * len(paddy.squares)).borders(paddy)


def neighbours(f: Scorer, paddy: Paddy) -> list[Paddy]:
    if paddy.closed_by is None:
        return [other for other in borders(f, paddy) if other.closed_by is not None]
    return list(f.landscapes[paddy.seat].neighbours(paddy))


def longest(f: Scorer, path: Path) -> int:
    survey = near(f, path[0].seat)
    if path[0] not in f.paid_for:
        f.paid_for[path[0]] = longest_walk([survey.posts(cell) for cell in path], f.pay)
    return f.paid_for[path[0]]


def where_laid(read: Callable[[Survey, LaidCard], list[Value]]) -> Callable[[Scorer, str], list[Value]]:
    return lambda f, card: read(near(f, place[0], 6), place[1]) if (place := f.laid(card)) else []


cards_beside = where_laid(Survey.cards_beside)


def closed_by(f: Scorer, card: str) -> list[Paddy]:
    paddies = f.landscapes[place[0]].paddies if (place := f.laid(card)) else ()
    f.pay(len(paddies))
    return [paddy for paddy in paddies if paddy.closed_by == card]


JOINED: dict[str, Callable[[Scorer, Value], list[Value]]] = {
    "square": lambda f, square: near(f, square.seat).beside(square),
    "cell": lambda f, cell: near(f, cell.seat).cells_beside(cell),
    "card": cards_beside,
    "paddy": borders,
}
GROUPS = Function(
    (UNKNOWN.list,),
    None,
    lambda f, thing, items: groups(items, lambda item: JOINED[thing](f, item)),
    "groups(LIST)",
    "Splits squares, cells or cards into the groups that `beside` joins, and paddies into those that"
    " `borders` joins, using only items of the list. Repeats are dropped, and the list's order is kept.",
    splits=tuple(JOINED),
)

# The fields that lead from counts to where things lie. Only they reach squares, cells and paths.
_SHAPES = {
    *(("player", name) for name in ("land", "cells", "paths", "cards")),
    *(("card", name) for name in ("land", "beside", "upright")),
    *(("part", "paddies"), ("paddy", "land"), ("paddy", "borders")),
}


def reads_shape(entry: Entry, event: str) -> bool:
    """Whether it can tell two landscapes apart that have the same closed paddies and the same things."""
    return any(
        (node.thing, node.field.name) in _SHAPES if isinstance(node, Get) else bool(node.row.splits)
        for node in walk_all(*blocks_at(entry, event))
        if isinstance(node, Get | Applied)
    )
