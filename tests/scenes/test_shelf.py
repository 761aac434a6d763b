import pytest

from scenes import destinations as to
from scenes.names import number
from tests.driver import Driver
from tests.storage.playing import new_match, play_on


@pytest.mark.parametrize("seed", range(3))
def test_a_row_of_replays_shows_fewer_scores_rather_than_part_of_one(seed):
    match = play_on(new_match("cup", seed), seed=seed)
    with Driver(proofread=True) as game:
        game.app.home.saves.save(match)
        game.open(to.Page.REPLAYS)
        game.settle()
        texts = game.texts()
    assert min(match.state.scores) <= -10_000 and number(match.state.scores[0]) in texts
    assert [text for text in texts if text.endswith("…")] == []
