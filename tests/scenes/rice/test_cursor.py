"""What a d-pad promises, from every fit of every card in real games. `python -m` runs it on more games."""

import random
import sys
from collections import Counter

from game.match import Match
from game.mods.loading import on_base
from scenes.rice.cursor import WAYS, Cursor, centre
from scenes.rice.fits import Fits


def real_places(games):
    rulebook = on_base("rice", ())
    for seed in range(games):
        match, chance = Match.new(rulebook, ("easy", "easy"), seed), random.Random(seed)
        while not match.state.over:
            view = match.state.view(match.state.to_act[0])
            for card in sorted({move.subject for move in view.legal if move.position}):
                yield Fits(view, view.seat, card).places(aided=True)
            match.play(max(view.legal, key=lambda move: view.preview(move).total + 2 * chance.random()))


def presses_to(start, wanted, presses=Cursor.presses):
    """How many it takes to reach the furthest of some positions."""
    cursors, left, count = [start], set(wanted) - {start.position}, 0
    while left and count < 9:
        count, before, cursors = count + 1, cursors, {}
        for cursor in (after for each in before for after in presses(each) if left):
            left.discard(cursor.position)
            cursors[cursor.position, cursor.trail, cursor.pivot, cursor.touring] = cursor
        cursors = list(cursors.values())
    return count


def measure(games):
    seen = Counter()
    for places in real_places(games):
        for start in places.fits:
            cursor = Cursor(places, start)
            for x, y in WAYS:
                moved = cursor.move((x, y))
                way = centre(moved.position) - centre(start)
                seen["moves" if way else "nowhere to go"] += 1
                seen["turned"] += moved.position.turn != start.turn
                seen["sideways"] += way.dot((x, y)) < abs(way.cross((x, y)))
                seen["not undone"] += bool(way) and moved.move((-x, -y)).position != start
            seen["turn not undone"] += cursor.turn(1).turn(-1).position != start
            seen["scoring fits"] += places.scoring
            seen["over three presses"] += presses_to(cursor, places.fits[: places.scoring]) > 3
    return seen


def test_a_press_goes_that_way_the_opposite_comes_back_and_what_scores_is_three_away():
    seen = measure(games=2)
    assert seen["moves"] > 3000 and seen["scoring fits"] > 1000
    faults = "turned", "sideways", "not undone", "turn not undone", "over three presses"
    assert [seen[fault] for fault in faults] == [0] * len(faults)


def test_the_cards_with_the_most_fits_that_score_keep_that_promise():
    crowded = [places for places in real_places(14) if places.scoring > 6]
    assert len(crowded) > 5
    for places in crowded:
        for start in places.fits[::3]:
            assert presses_to(Cursor(places, start), places.fits[: places.scoring]) <= 3


def test_arrows_alone_reach_every_fit_at_a_turn():
    for places in real_places(2):
        start = places.fits[-1]
        same = [each for each in places.fits if each.turn == start.turn]
        assert presses_to(Cursor(places, start), same, lambda cursor: map(cursor.move, WAYS)) < 9


if __name__ == "__main__":
    print(measure(int(sys.argv[1])))
