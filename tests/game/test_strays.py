"""The board tests only a few positions for a stray path. None may be missed, whatever the faces."""

from random import Random

import pytest

from game.moves import Position
from game.rice.landscape import Landscape
from game.rice.pieces import Diagonal, Face, LaidCard
from game.rice.stamps import bits
from tests.game.test_landscape import plain_refusal


def face_with(is_path):
    diagonals = []
    for x, y in ((x, y) for y in range(3) for x in range(2)):
        ends = ((x, y), (x + 1, y + 1)) if (x + y) % 2 == 0 else ((x + 1, y), (x, y + 1))
        diagonals.append(Diagonal((x, y), *ends, is_path((x, y))))
    return Face(2, 3, tuple(diagonals), ())


def check(landscape, face, paths_must_meet):
    board, laid = landscape.board, [card.face for card in landscape.cards]
    touching, overlapping, *_ = board.zones()
    free = board.by_turn(touching ^ overlapping)
    spots = [Position(*board.point(at), turn) for turn in range(4) for at in bits(free[turn])]
    plain = {at: plain_refusal(laid, face.placed(at), paths_must_meet) for at in spots}
    assert {at: landscape.refusal(face, at, paths_must_meet) for at in spots} == plain
    assert set(landscape.positions(face, paths_must_meet)) == {at for at in spots if not plain[at]}
    return plain


@pytest.mark.parametrize("paths_must_meet", [True, False])
def test_any_faces(paths_must_meet):
    chance, reasons = Random(2), set()
    for _ in range(10):
        faces = [face_with(lambda _: chance.random() < 0.6) for _ in range(6)]
        landscape, _ = Landscape(0).lay(LaidCard("", Position(0, 0, 0), faces[0]))
        for face in faces[1:]:
            plain = check(landscape, face, paths_must_meet)
            reasons.update(plain.values())
            if legal := [at for at in plain if not plain[at]]:
                snug = min(legal, key=lambda at: abs(at.x) + abs(at.y))
                landscape, _ = landscape.lay(LaidCard("", snug, face))
    assert ("paths_must_meet" if paths_must_meet else "stray_path") in reasons


def ring_around_an_island(across, down):
    """The furrows of eight squares around a ninth, with one path across the ring."""
    near = ((x, y) for x in range(across - 2, across + 2) for y in range(down - 2, down + 2))
    return {(x, y) for x, y in near if abs(x + 0.5 - across) + abs(y + 0.5 - down) == 2} - {
        (across + 1, down)
    }


@pytest.mark.parametrize(
    "furrows",
    [
        *(ring_around_an_island(*centre) for centre in [(3, 4), (4, 3), (4, 5), (5, 4)]),
        {(2, 4), (3, 4), (2, 5)},  # Around a dead end in the middle of a card.
    ],
)
def test_strays_where_paths_meet(furrows):
    """Each card of a field in turn is laid last."""

    def is_path(cell):
        return cell not in furrows

    def card_at(left, top):
        turn = 0 if (left + top) % 2 == 0 else 2
        face = face_with(
            lambda c: is_path((left + 1 - c[0], top + 2 - c[1]) if turn else (left + c[0], top + c[1]))
        )
        return LaidCard("", Position(left, top, turn), face)

    cards, strays = [card_at(left, top) for left in range(0, 8, 2) for top in range(0, 9, 3)], 0
    for last in cards:
        landscape = Landscape(0)
        for card in cards:
            if card is not last:
                landscape, _ = landscape.lay(card)
        if any(len(paddy.squares) > 1 for paddy in landscape.paddies):
            continue  # This card has no part in the ring.
        laid = [card.face for card in landscape.cards]
        plain = plain_refusal(laid, last.face, True)
        assert (last.position in landscape.positions(last.printed, True)) == (plain is None)
        strays += plain == "stray_path"
    assert strays
