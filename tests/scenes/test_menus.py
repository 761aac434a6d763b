import pygame
import pytest

from game.storage.home import Home
from scenes.input.intents import Intent
from scenes.menus.attract import Attract
from scenes.menus.message import Message
from scenes.menus.setup import SetUp
from scenes.menus.title import Title
from scenes.names import number
from scenes.table.pause import Pause
from scenes.table.results import Results
from scenes.table.role import Role
from scenes.table.table import Table
from tests.driver import Driver


@pytest.fixture
def game():
    with Driver(proofread=True, tutorials_offered=["rice", "cup"]) as game:
        yield game


def play_out(game):
    """Take the first legal move at each turn."""
    table = game.scene
    while game.scene is table:
        if table.my_turn:
            table.play(table.view.legal[0])
        table.skip()
        game.step(1)


def test_the_tutorial_is_offered_once():
    with Driver() as game:
        game.press(Intent.CONFIRM)
        assert isinstance(game.scene, Message)
        game.choose("Teach me")
        assert game.scene.role is Role.PRACTICE
    with Driver() as game:
        game.press(Intent.CONFIRM)
        assert isinstance(game.scene, SetUp)


def test_set_up_by_keyboard_chooses_seats_rounds_and_seed(game):
    game.press(Intent.RIGHT, Intent.CONFIRM)
    for label, intent in (("Players", Intent.LEFT), ("Rounds", Intent.LEFT), ("Seat 3", Intent.LEFT)):
        game.tab_to(label)
        game.press(intent)
    game.choose("Seed")
    for digit in "407":
        game.key(digit)
    game.press(Intent.CONFIRM)
    game.choose("Start")
    match = game.scene.match
    assert (match.rulebook.game, match.rulebook.rounds, match.seed) == ("cup", 6, 407)
    assert match.seats == ("human", "normal", "easy")
    game.press(Intent.HELP)
    assert "Base rules, no mods" in game.texts()


def test_set_up_by_mouse_chooses_an_opponent(game):
    game.click_on("Play")
    game.click(game.widget("Seat 2").slot.move(-8, 0).midright)
    game.click_on("Start")
    assert game.scene.match.seats == ("human", "hard")


def test_a_game_left_from_the_pause_menu_continues_after_a_restart(game):
    game.choose("Play")
    game.choose("Start")
    table = game.scene
    game.until(lambda: table.my_turn)
    table.play(table.view.legal[0])
    game.press(Intent.MENU)
    assert isinstance(game.scene, Pause)
    game.choose("Save and leave")
    assert isinstance(game.scene, Title)
    with Driver() as again:
        again.choose("Continue")
        assert again.scene.match.record() == table.match.record()


def test_results_sign_a_high_score_and_offer_a_rematch(game):
    game.choose("Play")
    game.choose("Start")
    match = game.scene.match
    play_out(game)
    assert isinstance(game.scene, Results)
    game.settle()
    assert {f"Seed {match.seed}", number(match.state.scores[0]), "Paddy size"} <= set(game.texts())
    game.choose("High score!")
    for letter in "WAS":  # Keys that steer elsewhere.
        game.key(letter)
    game.press(Intent.CONFIRM)
    assert "1.  WAS" in game.texts()
    game.choose("Rematch")
    assert isinstance(game.scene, Table) and game.scene.match.seats == match.seats
    game.app.home.close()
    assert [entry[:2] for entry in Home().scores.table(match.rulebook)] == [("WAS", match.state.scores[0])]


def test_an_unsigned_high_score_is_kept_when_the_window_closes(game):
    game.choose("Play")
    game.choose("Start")
    match = game.scene.match
    play_out(game)
    game.post(pygame.QUIT)
    game.app.home.close()
    assert [entry[:2] for entry in Home().scores.table(match.rulebook)] == [("???", match.state.scores[0])]


def test_settings_take_effect_at_once_and_persist(game):
    game.choose("Settings")
    game.choose("Larger text")
    game.tab_to("Music")
    game.press(Intent.LEFT)
    game.tab_to("Language")
    game.press(Intent.LEFT)
    assert "設定" in game.texts() and game.app.canvas.look.large_text
    game.app.home.close()
    saved = Home().settings
    assert (saved.language, saved.large_text, saved.music) == ("zh", True, 0.5)


@pytest.mark.parametrize(("key", "mod"), [("F11", 0), ("RETURN", pygame.KMOD_LALT)])
def test_full_screen_keys(game, key, mod):
    game.key(key, mod)
    assert game.app.window.fullscreen and isinstance(game.scene, Title)
    game.key(key, mod)
    assert not game.app.window.fullscreen and not game.app.settings.fullscreen


def test_a_key_taken_from_another_intent_leaves_both_reachable(game):
    game.choose("Settings")
    game.choose("Keyboard")
    game.choose("Hint")
    game.key("R")
    game.app.home.close()
    with Driver() as again:
        glyph = again.app.controls.glyph
        assert (glyph(Intent.HINT).legend, glyph(Intent.ROTATE).legend) == ("R", "H")


def test_azerty_steers_by_position_and_shows_its_own_legend(game):
    game.key("D")
    game.key("A", key=pygame.K_q)
    assert game.scene.focus.index == 0
    game.choose("Settings")
    game.choose("Keyboard")
    game.choose("Hint")
    game.key("Q", key=pygame.K_a)
    assert game.app.controls.glyph(Intent.HINT).legend == "A"


def test_a_resized_window_is_laid_out_again(game):
    game.app.window.resize((1280, 720))
    game.step()
    game.click_on("Settings")
    assert game.app.canvas.wide and "Animation speed" in game.texts()


def test_the_title_plays_a_demo_until_a_press(game):
    game.until(lambda: isinstance(game.scene, Attract), seconds=30)
    demo = game.scene
    game.until(lambda: len(demo.match.steps) > 4)
    game.press(Intent.CONFIRM)
    assert isinstance(game.scene, Title) and not game.app.home.saves.has_save("rice")


def test_a_bad_settings_file_is_named_on_screen(home_folder):
    home_folder.mkdir()
    (home_folder / "settings.toml").write_text("format = 1\nspeed = 'fast'\n")
    with Driver() as game:
        game.step()
        assert "settings.toml" in game.scene.words and "`speed`" in game.scene.words
        game.press(Intent.CONFIRM)
        assert isinstance(game.scene, Title)


def test_the_bar_s_buttons_keep_their_places_through_a_turn(game):
    game.click_on("Play")
    game.click_on("Start")
    table, places = game.scene, []
    for _ in range(4):
        game.until(lambda: table.my_turn)
        for _moment in ("choosing", "watching"):
            places.append(
                [game.app.bar.place_of(tool.intent, game.app.canvas, table) for tool in table.tools()]
            )
            if table.my_turn:
                table.play(table.view.legal[0])
    assert len(places[0]) == 5 and all(each == places[0] for each in places)


def test_a_mouse_that_lies_where_the_window_opens_does_not_take_the_focus(game):
    place = game.app.canvas.pixels(game.widget("Quit").rect.center)
    game.post(pygame.MOUSEMOTION, pos=place, rel=(0, 0), buttons=(0, 0, 0))
    assert not game.app.controls.pointing_now
    game.press(Intent.CONFIRM)
    assert isinstance(game.scene, SetUp)
