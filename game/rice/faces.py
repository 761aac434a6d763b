"""Reads the drawing in a card's `face { … }`, or of a whole landscape, and checks the letters in it."""

import unicodedata
from collections.abc import Sequence

from game.rice.pieces import Diagonal, Face, Thing, diagonal_at
from game.rice.things import BUILT_IN, SHIFT
from rules.catalogue import Catalogue
from rules.faults import Misread, Note, PastLimit, Place, Report, Span
from rules.phrases import listed, say
from rules.syntax import tree

WIDTH, HEIGHT = 2, 3
LARGEST_DRAWING = 60  # Cells, each way.
NO_CARD = "~"

_ROW_LENGTHS = [WIDTH + 1, WIDTH] * HEIGHT + [WIDTH + 1]
_BLANK = say("the rows of an empty face are `+ - +`, `. .`, `- + -`, `. .`, `+ - +`, `. .`, `- + -`")

_Sign = tuple[str, Span]


class Letter(str):
    """As it stands in a drawing. Whether it draws anything is known only once all files are read."""

    span: Span


def read_letter(node: tree.Node) -> str:
    if isinstance(node, tree.Name) and node.word.isascii() and node.word.upper() in SHIFT:
        return node.word.upper()
    raise Misread(node.span, say("a thing's letter is one of A to Z"), say("write, say, `letter D`"))


def read_face(node: tree.Node) -> Face:
    if not isinstance(node, tree.Drawing):
        help = say("or copy one with `face of CARD`")
        raise Misread(node.span, say("a face is drawn between `{` and `}`"), help)
    rows = _signs(node)
    if len(rows) == 1 and len(rows[0]) == sum(_ROW_LENGTHS):
        signs = iter(rows[0])
        rows = [[next(signs) for _ in range(length)] for length in _ROW_LENGTHS]
    if len(rows) != len(_ROW_LENGTHS):
        message = say(
            "a face has {needed} rows, but this has {rows}", needed=len(_ROW_LENGTHS), rows=len(rows)
        )
        raise Misread(node.name.span, message, _BLANK)
    return _face(rows, WIDTH, _BLANK)


def read_land(node: tree.Node) -> Face:
    """Drawn as a face is, at any size, with NO_CARD for a cell that is not covered."""
    help = say("draw it as a face, at any size, with `~` for a cell that no card covers")
    rows = _signs(node) if isinstance(node, tree.Drawing) else []
    if len(rows) < 3 or len(rows) % 2 == 0 or len(rows[0]) < 2:
        raise Misread(node.span, say("a landscape's first and last rows are posts and squares"), help)
    if max(len(rows) // 2, len(rows[0]) - 1) > LARGEST_DRAWING:
        message = say("this landscape is too large: the limit is {most} cells each way", most=LARGEST_DRAWING)
        raise PastLimit(node.span, message)
    face = _face(rows, len(rows[0]) - 1, help, NO_CARD)
    land = {square for diagonal in face.diagonals for square in diagonal.sides}
    for x, y in (square for square, _ in face.things if square not in land):
        raise Misread(rows[2 * y][x][1], say("no card reaches this square, so nothing can stand on it"))
    return face


def _signs(node: tree.Drawing) -> list[list[_Sign]]:
    rows: list[list[_Sign]] = [[] for _ in node.rows]
    for row, marks in zip(rows, node.rows, strict=True):
        for text, (at, _) in marks:
            for sign in text:
                row.append((unicodedata.normalize("NFKC", sign).upper(), (at, at + 1)))
                at += 1
    return rows


def _face(rows: Sequence[Sequence[_Sign]], width: int, help: str, no_card: str | None = None) -> Face:
    for number, row in enumerate(rows):
        if len(row) != (length := width + 1 - number % 2):
            message = say(
                "this row of the face needs {needed} signs, but has {signs}", needed=length, signs=len(row)
            )
            raise Misread((row[0][1][0], row[-1][1][1]), message, help)
    diagonals, things = [], []
    for number, row in enumerate(rows):
        for x, (sign, span) in enumerate(row):
            y = number // 2
            if sign == no_card:
                continue
            if number % 2:
                diagonals.append(_diagonal(x, y, sign, span))
            elif (x + y) % 2 == 0:
                if sign != "+":
                    message = say("this is a post, which is drawn as `+`")
                    raise Misread(span, message, say("things stand where a `-` is"))
            elif sign in SHIFT:
                things.append(Thing((x, y), letter := Letter(sign)))
                letter.span = span
            elif sign != "-":
                raise no_thing(span, list(BUILT_IN))
    return Face(width, len(rows) // 2, tuple(diagonals), tuple(things))


def _diagonal(x: int, y: int, sign: str, span: Span) -> Diagonal:
    falls = (x + y) % 2 == 0
    path = "\\" if falls else "/"
    if sign not in (".", path):
        leans = sign in ("\\", "/")
        fault = (
            say("this path leans the wrong way") if leans else say("this is a cell, with a path or a furrow")
        )
        help = say("a path runs from `+` to `+`: write `{path}` here, or `.` for a furrow", path=path)
        raise Misread(span, fault, help, path if leans else None)
    return diagonal_at((x, y), sign == path)


def no_thing(span: Span, letters: Sequence[str]) -> Misread:
    help = say(
        "write `H` for a house, `F` for a farmer, `B` for a buffalo, `-` for nothing, or a thing's `letter`"
    )
    return Misread(
        span, say("this is a square, which holds {signs}", signs=listed([*letters, "-"], "or")), help
    )


def check_letters(catalogue: Catalogue, report: Report) -> None:
    """Each thing has a letter of its own, and each letter in a face is a thing's."""
    owners = {letter: kind.id for letter, kind in BUILT_IN.items()}
    things = catalogue.items["thing"]
    for thing in things.values():
        letter = thing.properties["letter"]
        if (other := owners.setdefault(letter, thing.id)) != thing.id:
            note = Note(things[other].where["letter"], say("it is taken here")) if other in things else None
            message = say("the letter `{letter}` already draws `{other}`", letter=letter, other=other)
            report.error(thing.where["letter"], message, say("choose another letter"), note)
    lost = [
        edit.place
        for edit in catalogue.edits
        if edit.kind == "thing" and _loses_letter(edit.verb, edit.parts)
    ]
    note = Note(lost[-1], say("a thing loses its letter here")) if lost else None
    for card in catalogue.items["card"].values():
        source, (start, end) = card.where["face"].source, card.where["face"].span
        for letter in (letter for _, letter in card.properties["face"].things if letter not in owners):
            # A face that is copied was drawn somewhere else.
            drawn = start <= letter.span[0] < end and "{" in source.text[start:end]
            fault = no_thing(letter.span if drawn else (start, end), list(owners))
            report.error(Place(source, fault.span), fault.message, fault.help, note)


def _loses_letter(verb: str, parts: frozenset[str]) -> bool:
    return verb == "remove" or (verb == "change" and "letter" in parts)
