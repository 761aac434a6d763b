"""Reads the drawing in a card's `face { … }`."""

import unicodedata

from game.rice.pieces import Diagonal, Face, Thing
from game.rice.things import BUILT_IN
from rules.faults import Misread, Span
from rules.syntax import tree

WIDTH, HEIGHT = 2, 3

_ROW_LENGTHS = [WIDTH + 1, WIDTH] * HEIGHT + [WIDTH + 1]
_BLANK = "`+ - +`, `. .`, `- + -`, `. .`, `+ - +`, `. .`, `- + -`"

_Sign = tuple[str, Span]


def read_face(node: tree.Node) -> Face:
    if not isinstance(node, tree.Drawing):
        raise Misread(node.span, "a face is drawn between `{` and `}`", "or copy one with `face of CARD`")
    diagonals, things = [], []
    for number, row in enumerate(_rows(node)):
        for x, (sign, span) in enumerate(row):
            y = number // 2
            if number % 2:
                diagonals.append(_diagonal(x, y, sign, span))
            elif (x + y) % 2 == 0:
                if sign != "+":
                    raise Misread(
                        span, "this is a post, which is drawn as `+`", "things stand where a `-` is"
                    )
            elif sign in BUILT_IN:
                things.append(Thing((x, y), sign))
            elif sign != "-":
                help = "write `H` for a house, `F` for a farmer, `B` for a buffalo, or `-` for nothing"
                raise Misread(span, "this is a square, which holds `H`, `F`, `B` or `-`", help)
    return Face(WIDTH, HEIGHT, tuple(diagonals), tuple(things))


def _rows(node: tree.Drawing) -> list[list[_Sign]]:
    rows = [
        [
            (unicodedata.normalize("NFKC", sign).upper(), (mark.span[0] + at, mark.span[0] + at + 1))
            for mark in marks
            for at, sign in enumerate(mark.text)
        ]
        for marks in node.rows
    ]
    if len(rows) == 1 and len(rows[0]) == sum(_ROW_LENGTHS):
        signs = iter(rows[0])
        return [[next(signs) for _ in range(length)] for length in _ROW_LENGTHS]
    if len(rows) != len(_ROW_LENGTHS):
        message = f"a face has {len(_ROW_LENGTHS)} rows, but this has {len(rows)}"
        raise Misread(node.name.span, message, f"the rows of an empty face are {_BLANK}")
    for row, length in zip(rows, _ROW_LENGTHS, strict=True):
        if len(row) != length:
            message = f"this row of the face needs {length} signs, but has {len(row)}"
            raise Misread((row[0][1][0], row[-1][1][1]), message, f"the rows of an empty face are {_BLANK}")
    return rows


def _diagonal(x: int, y: int, sign: str, span: Span) -> Diagonal:
    falls = (x + y) % 2 == 0
    path = "\\" if falls else "/"
    if sign not in (".", path):
        fault = (
            "this path leans the wrong way"
            if sign in ("\\", "/")
            else "this is a cell, with a path or a furrow"
        )
        raise Misread(span, fault, f"a path runs from `+` to `+`: write `{path}` here, or `.` for a furrow")
    start, end = ((x, y), (x + 1, y + 1)) if falls else ((x + 1, y), (x, y + 1))
    return Diagonal((x, y), start, end, sign == path)
