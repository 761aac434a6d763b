"""Paddies that are not closed yet, made so that the rules can say what they would be worth."""

from functools import lru_cache

from game.moves import Position
from game.rice.board import FIRST_SIDE, Board
from game.rice.landscape import Landscape
from game.rice.pieces import Face, LaidCard, Paddy, Thing, diagonal_at, paddy_of
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Reactions
from game.rice.things import SHIFT, Tally, count

_FAR_AWAY = 10_001


class Narrowed:
    """Only the rules that read a shape, or only those that do not."""

    def __init__(self, rulebook: RiceRulebook, shape: bool) -> None:
        self.faces, self.counters = rulebook.faces, rulebook.counters
        self.reactions: Reactions = lru_cache(maxsize=256)(
            lambda *asked: [each for each in rulebook.reactions(*asked) if each.reads_shape == shape]
        )


@lru_cache(maxsize=2)
def narrowed(rulebook: RiceRulebook) -> tuple[Narrowed, Narrowed]:
    return Narrowed(rulebook, shape=False), Narrowed(rulebook, shape=True)


@lru_cache(maxsize=1024)
def far_paddy(seat: int, squares: int, inside: Tally) -> Paddy:
    """For rules that only count: a straight one, with no neighbours."""
    return paddy_of(seat, tuple((_FAR_AWAY + step, _FAR_AWAY + step + 1) for step in range(squares)), inside)


@lru_cache(maxsize=512)
def lone_paddy(seat: int, squares: int, side: int, inside: Tally) -> Landscape:
    """For rules that read a shape: a landscape of just these squares, with paths all round them."""
    points = Board(side).points(squares)
    left, top = min(x for x, _ in points) - 1, points[0][1] - 1
    left -= (left + top) % 2
    own = [(x - left, y - top) for x, y in points]
    cells = sorted({(x - dx, y - dy) for x, y in own for dx in (0, 1) for dy in (0, 1)})
    furrows = [diagonal_at(cell, False) for cell in cells]
    diagonals = tuple(each._replace(path=not set(each.sides) <= set(own)) for each in furrows)
    letters = [letter for letter in SHIFT for _ in range(count(inside, letter))]
    things = tuple(Thing(own[number % len(own)], letter) for number, letter in enumerate(letters))
    width, height = (max(along) + 1 for along in zip(*cells, strict=True))
    landscape = Landscape(seat, board=Board(max(FIRST_SIDE, 2 * max(width, height) + 16)))
    return landscape.lay(LaidCard("", Position(0, 0, 0), Face(width, height, diagonals, things)))[0]
