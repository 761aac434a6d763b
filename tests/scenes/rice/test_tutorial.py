import pytest

from scenes.input.intents import Intent
from scenes.menus.setup import SetUp
from scenes.rice.tutorial import RiceTutorial
from sprites.rice.cards import ASPECT
from tests.driver import Driver
from tests.scenes.rice.playing import by_keyboard, by_mouse, play_to_the_end
from tests.scenes.turns import await_turn


@pytest.mark.parametrize(("make", "language"), [(by_keyboard, "en"), (by_mouse, "zh")])
def test_the_tutorial_is_won_and_offers_a_real_game(make, language):
    with Driver(proofread=True, language=language, large_text=True, mods=["festival"]) as game:
        tutorial = game.open(RiceTutorial(game.app))

        def read_and_choose(_):
            game.settle()
            assert tutorial.advice in game.texts() and not game.faults()
            cards = [each.pose.rect(ASPECT) for each in tutorial.top.piles.choice]
            assert tutorial.top.layout.coach.collidelist(cards) < 0
            if tutorial.wanted.position:
                game.press(Intent.HINT)
                game.settle()
                assert tutorial.advice not in game.texts() and not game.faults()
                top = tutorial.top
                subjects = top.placing.ghost.rect, top.farms[0].plot.bounds
                assert top.layout.coach.collidelist([*map(top.camera.rect_of, subjects)]) < 0
                game.press(Intent.BACK)
            return tutorial.wanted

        play_to_the_end(game, tutorial, make, read_and_choose)
        state = tutorial.match.state
        assert state.winners == (0,)
        assert sorted(paddy.size for paddy in state.landscapes[0].paddies) == [1, 2, 4]
        game.press(Intent.CONFIRM)
        assert isinstance(game.scene, SetUp)


def test_a_move_off_the_lesson_is_not_made_and_the_right_one_is_selected():
    with Driver() as game:
        tutorial = game.open(RiceTutorial(game.app))
        await_turn(game, tutorial)
        by_keyboard(game, tutorial, next(move for move in tutorial.view.legal if move != tutorial.wanted))
        assert not tutorial.match.steps
        assert tutorial.top.piles.selected == tutorial.wanted.subject


def test_the_coach_says_so_when_the_wrong_card_is_picked_up():
    with Driver(proofread=True) as game:
        tutorial = game.open(RiceTutorial(game.app))
        await_turn(game, tutorial)
        by_keyboard(game, tutorial, tutorial.wanted)
        await_turn(game, tutorial)
        game.press(Intent.CONFIRM, Intent.CONFIRM)
        assert tutorial.top.placing.card != tutorial.wanted.subject
        assert any(text.startswith("Not that one yet") for text in game.texts())
        game.press(Intent.BACK)
        assert tutorial.advice in game.texts()
