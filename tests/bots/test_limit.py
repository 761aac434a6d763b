"""The measures of `hard` against the limit."""

from random import Random

from game import bots
from game.match import Match
from game.storage.records import read_record
from tests.storage.playing import new_match, play_on
from tools.balance.series import Series, play_series
from tools.bench.engines import rules
from tools.bench.ismcts import _Adapter, _Numbers


def test_a_rivals_effort_follows_it_from_seat_to_seat(tmp_path):
    series = Series(("hard", "hard"), 2, seed=0, effort=1, rival_effort=4, records=tmp_path)
    list(play_series(rules("rice"), series, jobs=1))
    for path, efforts in zip(sorted(tmp_path.iterdir()), [(1, 4), (4, 1)], strict=True):
        match = Match.from_record(read_record(path))
        for number, (move, _, _) in enumerate(match.steps):
            view = match.state_at(number).view(move.seat)
            assert move == bots.choose("hard", view, match.seed * 1000 + number, efforts[move.seat])


def test_every_world_sampled_for_ismcts_looks_the_same_to_the_seat_that_moves():
    """OpenSpiel asserts this of its roots."""
    match = new_match("rice")
    while not match.over:
        view = match.state.view(match.state.to_act[0])
        worlds = (_Adapter(view.sample(Random(seed)), _Numbers(), None) for seed in range(3))
        assert len({world.information_state_string() for world in worlds}) == 1
        play_on(match, 1)
