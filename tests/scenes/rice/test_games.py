import pytest

from scenes.table.results import Results
from tests.driver import Driver
from tests.scenes.rice.playing import by_keyboard, by_mouse, open_table, play_to_the_end


@pytest.mark.parametrize("make", [by_keyboard, by_mouse])
def test_a_whole_game(make):
    with Driver() as game:
        table = open_table(game)
        play_to_the_end(game, table, make)
        assert isinstance(game.scene, Results)
        assert len(table.match.state.landscapes[0].cards) == 8
        assert [farm.score.value for farm in table.stage.farms] == list(table.match.state.scores)
