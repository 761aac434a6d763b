"""The bitboards against a plain reading of the rules of laying."""

from itertools import product
from random import Random

import pytest

from game.moves import Position
from game.rice.board import FIRST_SIDE
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard
from tests.game.tables import rulebook


def closed_paddies(diagonals):
    cells = {diagonal.cell for diagonal in diagonals}
    paddy_of = {square: {square} for diagonal in diagonals for square in diagonal.sides}
    for diagonal in diagonals:
        if not diagonal.path:
            joined = paddy_of[diagonal.sides[0]] | paddy_of[diagonal.sides[1]]
            paddy_of.update(dict.fromkeys(joined, joined))
    return {
        frozenset(paddy)
        for paddy in paddy_of.values()
        if all({(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)} <= cells for x, y in paddy)
    }


def posts(face):
    """Whether a path touches each."""
    ends = [(post, line.path) for line in face.diagonals for post in (line.start, line.end)]
    return {post: (post, True) in ends for post, _ in ends}


def plain_refusal(laid, face, paths_must_meet):
    old = [diagonal for other in laid for diagonal in other.diagonals]
    covered, cells = {diagonal.cell for diagonal in old}, {diagonal.cell for diagonal in face.diagonals}
    if cells & covered:
        return "overlap"
    if not any({(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & covered for x, y in cells):
        return "apart"
    own = posts(face)
    if any((x + y) % 2 for x, y in own):
        return "off_grid"
    if paths_must_meet and any(
        own.get(at, path) != path for other in laid for at, path in posts(other).items()
    ):
        return "paths_must_meet"
    diagonals = [*old, *face.diagonals]
    paths = [set(diagonal.sides) for diagonal in diagonals if diagonal.path]
    return (
        "stray_path" if any(path <= paddy for paddy in closed_paddies(diagonals) for path in paths) else None
    )


@pytest.mark.parametrize("paths_must_meet", [True, False])
def test_every_position_gets_the_plain_answer(paths_must_meet):
    faces, chance, reasons = rulebook("rice").faces, Random(1), set()
    for _ in range(3):
        first, *cards = chance.sample(sorted(faces), 7)
        landscape, _ = Landscape(0).lay(LaidCard(first, Position(0, 0, 0), faces[first]))
        for card in cards:
            face, laid, (left, top, right, bottom) = (
                faces[card],
                [c.face for c in landscape.cards],
                landscape.bounds,
            )
            near = product(range(4), range(top - 4, bottom + 2), range(left - 4, right + 2))
            tried = [Position(x, y, turn) for turn, y, x in near]
            plain = {at: plain_refusal(laid, face.placed(at), paths_must_meet) for at in tried}
            assert {at: landscape.refusal(face, at, paths_must_meet) for at in tried} == plain
            legal = landscape.positions(face, paths_must_meet)
            assert legal == [at for at in tried if not plain[at]]
            reasons.update(plain.values())
            snug = min(legal, key=lambda at: abs(at.x) + abs(at.y) + 2 * chance.random())
            landscape, _ = landscape.lay(LaidCard(card, snug, face))
            closed = {frozenset(paddy.squares) for paddy in landscape.paddies}
            assert closed == closed_paddies(landscape.diagonals.values())
    assert reasons >= {
        None,
        "overlap",
        "apart",
        "off_grid",
        "paths_must_meet" if paths_must_meet else "stray_path",
    }


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_a_landscape_can_outgrow_its_first_board(way):
    face = rulebook("rice").faces["seedbed"]
    landscape, _ = Landscape(0).lay(LaidCard("seedbed", Position(0, 0, 0), face))
    for _ in range(14):
        legal = landscape.positions(face, True)
        far = max(legal, key=lambda at: at.x * way[0] + at.y * way[1])
        laid = [card.face for card in landscape.cards]
        assert plain_refusal(laid, face.placed(far), True) is None
        assert landscape.refusal(face, far, True) is None
        landscape, _ = landscape.lay(LaidCard("seedbed", far, face))
    assert landscape.board.side > FIRST_SIDE
    assert {frozenset(p.squares) for p in landscape.paddies} == closed_paddies(landscape.diagonals.values())
    assert landscape.refusal(face, Position(10**9, -(10**9), 0), True) == "apart"
