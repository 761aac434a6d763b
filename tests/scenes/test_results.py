import pytest

from game.match import Match
from game.mods.loading import for_play
from scenes.games import players_of
from scenes.names import number
from scenes.table.results import Results
from scenes.table.role import Role
from tests.driver import Driver
from tests.storage.playing import play_on


def results(game, name, seats, seed=1):
    match = play_on(Match.new(for_play(game.app.home, name, players=len(seats)), seats, seed), seed=seed)
    game.open(Results(game.app, match, Role.PLAY))
    game.settle()
    return match


def drawn_at(game, text):
    game.app.draw()
    found = game.app.canvas.proof.on(game.app.canvas.surface)
    return min((each.ink for each in found if each.text == text), key=lambda ink: ink.top)


@pytest.mark.parametrize("size", [(480, 320), (640, 480), (1920, 1080)], ids=str)
@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_podium_stands_a_better_score_higher(size, players):
    with Driver(size, proofread=True) as game:
        match = results(game, "cup", ["easy"] * players)
        assert not game.faults()
        ranking = sorted(range(players), key=lambda seat: -match.state.scores[seat])
        heights = [drawn_at(game, players_of(match)[seat].name).top for seat in ranking]
        assert heights == sorted(heights) and heights[0] < heights[-1]
        assert set(map(number, match.state.scores)) <= set(game.texts())


def test_each_landscape_keeps_its_side_of_the_table_whoever_wins():
    with Driver(proofread=True) as game:
        winners = set()
        for seed in range(4):
            match = results(game, "rice", ["human", "easy"], seed)
            winners.update(match.state.winners)
            assert drawn_at(game, "You").right < 320 < drawn_at(game, players_of(match)[1].name).left
        assert winners == {0, 1}


def test_a_loss_is_not_offered_as_a_high_score():
    with Driver(proofread=True) as game:
        match = results(game, "cup", ["human", "easy"])
        assert match.state.scores[0] < 0
        assert "High score!" not in game.texts()


@pytest.mark.parametrize("players", [2, 4, 6])
def test_each_source_of_points_is_named_once(players):
    with Driver(proofread=True) as game:
        results(game, "cup", ["easy"] * players)
        assert game.texts().count("Payout") == 1
