"""The log holds every move that a seat saw, and nothing that it did not."""

from dataclasses import replace

import pytest

from game.events import REFEREE
from game.games import GAMES
from game.match import Match
from scenes.games import logbook_for
from scenes.table import log
from tests.storage.playing import new_match, play_on


def lines(match, viewer):
    return [getattr(row, "words", None) or row.label for row in log.rows(logbook_for(match, viewer))]


@pytest.mark.parametrize("game", GAMES)
def test_each_of_a_seat_s_own_moves_adds_to_its_log(game):
    match = new_match(game)
    for number in range(40):
        if match.state.over:
            break
        before = [len(lines(match, seat)) for seat in range(len(match.seats))]
        seat = play_on(match, 1, number).steps[-1].move.seat
        assert len(lines(match, seat)) > before[seat], match.steps[-1].move


@pytest.mark.parametrize("game", GAMES)
def test_another_s_secret_choice_leaves_no_trace(game):
    start = new_match(game, 3)
    ways = [
        Match.from_record(replace(start.record(), moves=(move,))) for move in start.state.legal_moves(1)[:2]
    ]
    assert lines(ways[0], 0) == lines(ways[1], 0)
    assert lines(ways[0], REFEREE) != lines(ways[1], REFEREE)


@pytest.mark.parametrize("game", GAMES)
def test_the_log_s_points_add_up_to_the_scores(game):
    match = play_on(new_match(game))
    totals = {row.seat: row.total for row in log.rows(logbook_for(match, 0)) if getattr(row, "points", 0)}
    assert [totals[seat] for seat in sorted(totals)] == list(match.state.scores)


@pytest.mark.parametrize("game", GAMES)
def test_views_of_one_moment_are_equal_which_is_how_the_log_knows_that_a_table_is_held(game):
    match = new_match(game)
    before = match.state.view(0)
    assert before == Match.from_record(match.record(), match.rulebook).state.view(0)
    assert before != play_on(match, 6).state.view(0)
