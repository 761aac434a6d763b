"""A press that skips an animation does nothing else, on any device."""

import pygame
import pytest

from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.menus.setup import SetUp
from scenes.table.results import Results
from scenes.table.role import Role
from tests.driver import Driver
from tests.handheld.virtual_pad import VirtualPad
from tests.scenes.turns import await_turn, tap
from tests.storage.playing import new_match, play_on

DEVICES = ["keyboard", "mouse", "touch", "pad"]


@pytest.fixture
def game():
    with Driver(tutorials_offered=["rice", "cup"]) as game:
        yield game


@pytest.fixture(params=DEVICES)
def confirm(request, game):
    """Presses Confirm, or clicks or taps at a place."""
    pad = VirtualPad() if request.param == "pad" else None
    game.step()

    def press(at):
        if pad:
            for down in (True, False):
                pad.set("a", down)
                game.step()
        elif request.param == "keyboard":
            game.press(Intent.CONFIRM)
        else:
            game.click(at) if request.param == "mouse" else tap(game, at)

    yield press
    if pad:
        pad.unplug()


def moves_of_the_person(match):
    return [step.move for step in match.steps if step.move.seat == 0]


@pytest.mark.parametrize("name", ["rice", "cup"])
def test_tapping_through_the_others_turns_makes_no_move(game, confirm, name):
    table = game.open(to.Table(new_match(name), Role.PRACTICE))
    for _turn in range(4):
        assert await_turn(game, table)
        move = table.view.legal[-1]
        at = (table.place_of(move) or table.area).center
        table.play(move)
        game.step()
        if table.my_turn:
            continue  # The turn goes on, with nothing to skip.
        made = moves_of_the_person(table.match)
        while not (table.my_turn or table.animator.held):
            confirm(at)
        forced = moves_of_the_person(table.match)[len(made) :]
        for _tap in range(6):
            confirm(at)
            game.wait(0.15)
        assert moves_of_the_person(table.match) == made + forced and game.scene is table


def test_after_a_lull_a_press_acts_again(game):
    table = game.open(to.Table(new_match("cup"), Role.PRACTICE))
    game.press(Intent.CONFIRM)
    assert table.my_turn
    game.wait(0.4)
    game.press(Intent.CONFIRM, Intent.CONFIRM)
    assert len(moves_of_the_person(table.match)) == 1


def test_tapping_through_the_count_stays_at_the_results(game, confirm):
    results = game.open(to.Results(play_on(new_match("rice")), Role.PRACTICE))
    rematch = game.widget("Rematch").rect.center
    for _tap in range(8):
        confirm(rematch)
        game.wait(0.15)
        assert game.scene is results
    game.wait(0.4)
    confirm(rematch)
    assert game.scene.match.steps == [] and not isinstance(game.scene, Results)


@pytest.mark.parametrize("right_click", [False, True])
def test_back_as_a_skip_leaves_neither_the_table_nor_the_results(game, right_click):
    for place in (
        to.Table(new_match("rice"), Role.PRACTICE),
        to.Results(play_on(new_match("cup")), Role.PLAY),
    ):
        scene = game.open(place)
        for _tap in range(3):
            game.click((320, 200), pygame.BUTTON_RIGHT) if right_click else game.press(Intent.BACK)
            assert game.scene is scene
        game.wait(0.4)


def test_a_press_that_skips_the_doors_does_not_start_the_game(game):
    game.app.pace.real_time = True
    game.press(Intent.CONFIRM)
    game.app.stack.is_ready(within=60)
    game.press(Intent.CONFIRM)
    assert isinstance(game.scene, SetUp) and not game.app.stack.busy


def test_a_late_skip_does_not_lift_the_cover(game):
    game.app.pace.real_time = True
    table = game.open(to.Table(new_match("rice", seats=["human", "human"]), Role.PRACTICE))
    game.until(lambda: game.scene is not table)
    cover = game.scene
    game.press(Intent.CONFIRM)
    assert game.scene is cover
    game.wait(0.4)
    game.press(Intent.CONFIRM)
    assert game.scene is table
