"""What the rules language can read of a landscape: its types, and the fields of each.

A player is a seat, a card is its ID, a square or a cell is a Spot, and a path is its cells.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from game.rice import shapes
from game.rice.geometry import Survey
from game.rice.scoring import Scorer
from game.rice.things import BUILT_IN, MASK, SHIFT, Tally
from rules.prose.wording import Counts, Label, Part, Refers, Says
from rules.prose.words import Noun, Words
from rules.vocabulary import NUMBER, TRUTH, Field, Thing, Type, Value

PLAYER, PART, PADDY, CARD = Type("player"), Type("part"), Type("paddy"), Type("card")
SQUARE, CELL, PATH = Type("square"), Type("cell"), Type("path")

CARDS = Noun("card", "cards", "牌", "張")
_PADDIES = Noun("paddy", "paddies", "稻田", "片")
_SQUARES = Noun("square", "squares", "田畦", "個")
_CELLS = Noun("cell", "cells", "格子", "個")
_PATHS = Noun("path", "paths", "田埂", "條")
_READING = Words("by row, then column", "由上而下、由左而右")
_BESIDE = Words("beside {}", "{}旁邊")


@dataclass(frozen=True, slots=True)
class _Part:
    """Two are equal when the same things stand in them, which old mods may rely on."""

    tally: Tally
    seat: int = field(compare=False)
    closed: bool = field(compare=False)


# Where things stand, and what is said of their number there.
_TALLIES: dict[str, tuple[Callable[[Scorer, Value], Tally], str]] = {
    "player": (lambda f, seat: f.landscapes[seat].anywhere, "Anywhere."),
    "part": (lambda f, part: part.tally, "How many."),
    "paddy": (lambda f, paddy: paddy.tally, "How many."),
    "square": (lambda f, square: f.survey(square.seat).standing[square], "On it."),
    "card": (lambda f, card: f.rules.faces[card].tally, "On its face."),
}


def counting(id: str, letter: str, wording: Counts) -> Iterator[tuple[str, Field]]:
    """The fields that count one kind of thing, each with its owner."""

    def reader(tally: Callable[[Scorer, Value], Tally], shift: int) -> Callable[[Scorer, Value], int]:
        return lambda f, owner: tally(f, owner) >> shift & MASK

    for owner, (tally, doc) in _TALLIES.items():
        yield owner, Field(id, NUMBER, reader(tally, SHIFT[letter]), wording, doc)


def _counts(owner: str) -> list[Field]:
    every = (row for letter, kind in BUILT_IN.items() for row in counting(kind.id, letter, Counts(kind.noun)))
    return [found for of, found in every if of == owner]


def _place(doc: str) -> list[Field]:
    return [
        Field("column", NUMBER, lambda f, at: at.x, Label(Words("column number", "橫座標"), True), f"X{doc}"),
        Field("row", NUMBER, lambda f, at: at.y, Label(Words("row number", "縱座標"), True), f"Y{doc}"),
    ]


_PLAYER = (
    Field(
        "paddies",
        PADDY.list,
        lambda f, seat: list(f.landscapes[seat].paddies),
        Counts(Noun("closed paddy", "closed paddies", "封閉稻田", "片"), order=_READING),
        "The closed ones, with all that this card closed, by their topmost, then leftmost, square.",
    ),
    *_counts("player"),
    Field(
        "open",
        PART,
        lambda f, seat: _Part(f.landscapes[seat].anywhere - f.landscapes[seat].closed, seat, False),
        Part(Words("in open paddies", "在開放稻田裡"), Words("open", "開放")),
        "The open paddies, and what stands in them.",
    ),
    Field(
        "closed",
        PART,
        lambda f, seat: _Part(f.landscapes[seat].closed, seat, True),
        Part(Words("in closed paddies", "在封閉稻田裡"), Words("closed", "封閉")),
        "The closed paddies, and what stands in them.",
    ),
    Field(
        "scoring_cards",
        NUMBER,
        lambda f, seat: len(f.cards[seat]),
        Counts(Noun("scoring card", "scoring cards", "計分卡", "張")),
        "How many.",
    ),
    Field(
        "score",
        NUMBER,
        lambda f, seat: f.scores[seat],
        Label(Words("score", "分數"), signed=True),
        "As it stood before the cards now being laid, or before `wet_end` or `game_end`. At `tie` and in a"
        " star, the final score.",
    ),
    Field(
        "land",
        SQUARE.list,
        lambda f, seat: f.survey(seat).land,
        Counts(_SQUARES, order=_READING),
        "Every square that touches a covered cell, by row, then column.",
    ),
    Field(
        "cells",
        CELL.list,
        shapes.cells,
        Counts(_CELLS, Words("in the smallest rectangle around {}'s landscape", "{}的景觀外框內"), _READING),
        "Every cell, covered or not, of the smallest rectangle around the landscape, by row, then column.",
    ),
    Field(
        "paths",
        PATH.list,
        lambda f, seat: f.survey(seat).paths,
        Counts(_PATHS, order=_READING),
        "Each is all the path cells that are joined at posts. They go by their first cell.",
    ),
    Field(
        "cards",
        CARD.list,
        lambda f, seat: f.survey(seat).cards,
        Counts(Noun("laid card", "laid cards", "已拼放的牌", "張")),
        "In the order laid, the starting card first.",
    ),
)
_PART = (
    *_counts("part"),
    Field(
        "paddies",
        PADDY.list,
        lambda f, part: list(f.landscapes[part.seat].paddies) if part.closed else f.survey(part.seat).open,
        Counts(_PADDIES, order=_READING),
        "By their first square.",
    ),
)
_PADDY = (
    Field("squares", NUMBER, lambda f, of: len(of.squares), Counts(_SQUARES), "How many, whole or partial."),
    Field(
        "size", NUMBER, lambda f, of: of.size, Label(Words("size", "規模")), "Its squares plus its houses."
    ),
    *_counts("paddy"),
    Field(
        "neighbours",
        PADDY.list,
        shapes.neighbours,
        Counts(Noun("closed neighbour", "closed neighbours", "相鄰封閉稻田", "片")),
        "The closed paddies across one of its paths.",
    ),
    Field(
        "borders",
        PADDY.list,
        shapes.borders,
        Counts(Noun("neighbouring paddy", "neighbouring paddies", "相鄰稻田", "片"), order=_READING),
        "The other paddies, open or closed, across one of its paths.",
    ),
    Field(
        "land",
        SQUARE.list,
        lambda f, paddy: shapes.near(f, paddy.seat, len(paddy.squares) // 4).spots(paddy.squares),
        Counts(_SQUARES, order=_READING),
        "Its squares, by row, then column.",
    ),
    Field(
        "closed",
        TRUTH,
        lambda f, paddy: paddy.closed_by is not None,
        Says(Words("{} is closed", "{}已封閉"), Words("{} is open", "{}尚未封閉")),
        "Whether paths surround it, and it has no hole.",
    ),
)
_SQUARE = (
    *_place(" of the corner at its centre."),
    Field(
        "whole",
        TRUTH,
        lambda f, square: None not in shapes.near(f, square.seat).sides(square),
        Says(Words("{} is whole", "{}是完整的"), Words("{} is partial", "{}不完整")),
        "Whether all four cells around it are covered.",
    ),
    Field(
        "paths",
        NUMBER,
        lambda f, square: shapes.near(f, square.seat).sides(square).count(True),
        Counts(Noun("side with a path", "sides with a path", "田埂邊", "條"), Words("around {}", "{}四周")),
        "How many of the four cells around it hold a path.",
    ),
    Field(
        "beside",
        SQUARE.list,
        shapes.JOINED["square"],
        Counts(_SQUARES, _BESIDE, _READING),
        "The squares across a covered cell, path or furrow.",
    ),
    Field(
        "around",
        SQUARE.list,
        lambda f, square: shapes.near(f, square.seat).around(square),
        Counts(_SQUARES, Words("in the ring of eight around {}", "{}周圍八格內"), _READING),
        "Those of the eight squares that share a side or a corner with it that are in `land`.",
    ),
    Field(
        "paddy",
        PADDY,
        lambda f, square: f.survey(square.seat).paddy_at[square],
        Refers(Words("{}'s paddy", "{}所在的稻田")),
        "The one that it is in, open or closed.",
    ),
    *_counts("square"),
)
_CELL = (
    *_place(" of its top left corner."),
    Field(
        "covered",
        TRUTH,
        lambda f, cell: f.survey(cell.seat).covered(cell),
        Says(Words("{} is covered", "{}有牌覆蓋"), Words("{} is empty", "{}沒有牌覆蓋")),
        "Whether a card covers it.",
    ),
    Field(
        "path",
        TRUTH,
        lambda f, cell: f.survey(cell.seat).holds_path(cell),
        Says(Words("{} holds a path", "{}有田埂"), Words("{} holds no path", "{}沒有田埂")),
        "Whether it holds one.",
    ),
    Field(
        "beside",
        CELL.list,
        shapes.JOINED["cell"],
        Counts(_CELLS, _BESIDE, _READING),
        "Those of `cells` that share a side with it.",
    ),
)
_PATH = (
    Field("length", NUMBER, lambda f, path: len(path), Label(Words("length", "長度")), "Its cells."),
    Field(
        "ends",
        NUMBER,
        lambda f, path: shapes.near(f, path[0].seat, len(path) // 2).ends(path),
        Counts(Noun("loose end", "loose ends", "端點", "個")),
        "Its posts that only one of its cells touches.",
    ),
    Field(
        "longest",
        NUMBER,
        shapes.longest,
        Label(Words("longest walk", "最長路線長度")),
        "The most cells in one walk along it that uses no cell twice. The search counts as work, so faces"
        " that are nearly all path can pass the limit.",
    ),
)
_CARD = (
    *_counts("card"),
    Field(
        "land",
        SQUARE.list,
        shapes.where_laid(Survey.land_of),
        Counts(_SQUARES, order=_READING),
        "Its six squares. Like its other lists, it is empty until the card is laid.",
    ),
    Field(
        "beside",
        CARD.list,
        shapes.cards_beside,
        Counts(CARDS, _BESIDE),
        "The cards that share a side of a cell with it, in the order laid.",
    ),
    Field(
        "closed",
        PADDY.list,
        shapes.closed_by,
        Counts(_PADDIES, Words("closed by {}", "被{}封閉"), _READING),
        "The paddies that laying it closed.",
    ),
    Field(
        "upright",
        TRUTH,
        lambda f, card: (place := f.laid(card)) is not None and place[1].position.turn % 2 == 0,
        Says(Words("{} lies upright", "{}是直放的"), Words("{} does not lie upright", "{}不是直放的")),
        "Whether it is laid at turn 0 or 2.",
    ),
)

THINGS = (
    Thing("player", Noun("player", "players", "玩家", "位"), _PLAYER),
    Thing("paddy", _PADDIES, _PADDY, contains=True),
    Thing("part", Noun("part of a landscape", "parts of landscapes", "區域", "個"), _PART, contains=True),
    Thing("square", _SQUARES, _SQUARE, contains=True),
    Thing("cell", _CELLS, _CELL),
    Thing("path", _PATHS, _PATH),
    Thing("card", CARDS, _CARD),
)
