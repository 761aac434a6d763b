"""The shapes that rules read, against a plain reading of their definitions, on random faces."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import RuleStopped
from game.moves import Position
from game.rice.geometry import groups
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard, reading_order
from game.rice.walks import longest_walk
from tests.game.tables import rulebook
from tests.game.test_strays import face_with


def random_landscape(chance, cards=6):
    landscape = Landscape(0)
    for number in range(cards):
        face = face_with(lambda _: chance.random() < 0.55)
        legal = landscape.positions(face, False) if number else [Position(0, 0, 0)]
        if legal:
            snug = min(legal, key=lambda at: abs(at.x) + abs(at.y) + 3 * chance.random())
            landscape, _ = landscape.lay(LaidCard(str(number), snug, face))
    return landscape


def points(spots):
    return [(spot.x, spot.y) for spot in spots]


def in_order(found):
    return sorted(found, key=reading_order)


def joined(pairs, items):
    group_of = {item: frozenset([item]) for item in items}
    for first, second in pairs:
        both = group_of[first] | group_of[second]
        group_of.update(dict.fromkeys(both, both))
    return sorted(map(in_order, set(group_of.values())), key=lambda group: reading_order(group[0]))


def plain_longest(cells):
    def onward(post, left):
        steps = [(cell, cell[cell[0] == post]) for cell in left if post in cell]
        return max((1 + onward(end, left - {cell}) for cell, end in steps), default=0)

    return max(onward(post, frozenset(cells)) for cell in cells for post in cell)


@settings(max_examples=25)
@given(seed=st.integers(0, 10**6))
def test_squares_paddies_and_paths(seed):
    landscape = random_landscape(Random(seed))
    survey, lines = landscape.survey, landscape.diagonals.values()
    land = in_order({square for line in lines for square in line.sides})
    assert points(survey.land) == land
    for square, (x, y) in zip(survey.land, land, strict=True):
        own = [line for line in lines if (x, y) in line.sides]
        assert points(survey.beside(square)) == in_order({s for line in own for s in line.sides} - {(x, y)})
        assert points(survey.around(square)) == [(a, b) for a, b in land if abs(a - x) + abs(b - y) == 2]
        assert sorted(s for s in survey.sides(square) if s is not None) == sorted(line.path for line in own)
    paddies = joined([line.sides for line in lines if not line.path], land)
    closed = [list(paddy.squares) for paddy in landscape.paddies]
    assert [list(paddy.squares) for paddy in survey.open] == [each for each in paddies if each not in closed]
    for paddy in (*landscape.paddies, *survey.open):
        across = {
            s for line in lines if line.path and set(line.sides) & set(paddy.squares) for s in line.sides
        }
        borders = [each for each in paddies if across & set(each) and each != list(paddy.squares)]
        assert [list(each.squares) for each in survey.borders(paddy)] == borders
    posts = {line.cell: (line.start, line.end) for line in lines if line.path}
    paths = joined([(a, b) for a in posts for b in posts if set(posts[a]) & set(posts[b])], posts)
    assert [points(path) for path in survey.paths] == paths
    for path, cells in zip(survey.paths, paths, strict=True):
        ends = [post for cell in cells for post in posts[cell]]
        assert survey.ends(path) == sum(ends.count(post) == 1 for post in ends)
        walk = longest_walk([survey.posts(cell) for cell in path], lambda steps: None)
        assert walk == plain_longest([posts[cell] for cell in cells])


def test_groups_drop_repeats_and_keep_the_order_of_the_list():
    assert groups([7, 1, 3, 8, 2, 7, 5], lambda n: [n - 1, n + 1]) == [[7, 8], [1, 3, 2], [5]]


def field_of_paths(across, down):
    face, landscape = face_with(lambda _: True), Landscape(0)
    for x, y in ((2 * x, 3 * y) for x in range(across) for y in range(down)):
        landscape, _ = landscape.lay(LaidCard("", Position(x, y, 2 * (y % 2)), face))
    return landscape


def run(body, landscape):
    book = rulebook("rice", f"rule heavy {{ at game_end {{ {body} }} }}")
    return book.scorer([landscape, Landscape(1)], [(), ()], [0, 0], "dry").game_end(0)


@pytest.mark.parametrize(
    "body",
    [
        "score max(p.longest for p in me.paths)",
        "for a in me.land { score count(groups(me.cells)) }",
        "score count(c for a in me.paddies for b in me.paddies for c in b.borders)",
    ],
)
def test_shapes_count_as_work(body):
    assert run(body, field_of_paths(2, 1))
    large = field_of_paths(12, 8)
    for _ in range(2):  # What the first run has worked out is not free for the second.
        with pytest.raises(RuleStopped, match="rule `heavy` took too much work"):
            run(body, large)
