import pygame
import pytest

from game.events import REFEREE
from game.match import Match
from game.mods.loading import for_play
from game.storage.home import Home
from game.storage.records import record_text
from scenes.input.intents import Intent
from scenes.menus.message import Message
from scenes.replays.shelf import ReplaysScene
from scenes.replays.viewer import Viewer
from scenes.table.role import Role
from tests.driver import Driver
from tests.storage.playing import new_match, play_on, whole_game

GAMES = pytest.mark.parametrize("name", ["rice", "cup"])


def keep(*matches):
    home = Home()
    for match in matches:
        home.saves.save(match)
    home.close()


def watch(game, name):
    viewer = game.open(Viewer(game.app, Match.from_record(whole_game(name))))
    game.press(Intent.CONFIRM)
    assert not viewer.playing
    return viewer


def shows_its_place(viewer):
    viewer.table.skip()
    return viewer.table.view == viewer.match.state_at(viewer.made).view(viewer.viewer)


@GAMES
def test_a_finished_game_is_listed_and_plays_to_its_end(name, home_folder):
    keep(match := play_on(Match.new(for_play(Home(), name, players=2, rounds=1), ["human", "easy"], 1)))
    files = {path: path.read_bytes() for path in home_folder.glob("*/*.toml")}
    with Driver(speed=4) as game:
        game.choose("Replays")
        game.press(Intent.CONFIRM)
        viewer = game.scene
        game.until(lambda: not viewer.playing)
        assert (viewer.table.view.over, viewer.table.view.scores) == (True, match.state.scores)
        game.press(Intent.CONFIRM)
        assert (viewer.playing, viewer.made) == (True, 0)
        game.press(Intent.BACK)
        assert isinstance(game.scene, ReplaysScene)
    assert {path: path.read_bytes() for path in home_folder.glob("*/*.toml")} == files


@GAMES
def test_keys_step_both_ways_and_jump(name):
    with Driver() as game:
        viewer = watch(game, name)
        chapters = viewer.timeline.chapters
        assert len(chapters) > 4
        for intents, made in (
            ([Intent.LEFT], 0),
            ([Intent.RIGHT] * 3, 3),
            ([Intent.LEFT], 2),
            ([Intent.DOWN] * 20, len(viewer.match.steps)),
            ([Intent.RIGHT, Intent.UP], chapters[-2]),
            ([Intent.HELP, Intent.BACK, Intent.PEEK, Intent.ZOOM_IN], chapters[-2]),
        ):
            game.press(*intents)
            assert viewer.made == made
            assert shows_its_place(viewer)


@GAMES
def test_the_mouse_steps_scrubs_and_shows_all_hands(name):
    with Driver() as game:
        viewer = watch(game, name)
        game.click(viewer.buttons[3].rect.center)
        assert viewer.made == 1
        assert None in viewer.table.view.hands[1]
        while viewer.viewer != REFEREE:
            game.click(viewer.buttons[-1].rect.center)
        assert all(all(hand) for hand in viewer.table.view.hands)
        game.click(viewer.timeline.rect.center)
        assert abs(viewer.made - len(viewer.match.steps) / 2) <= 2
        assert shows_its_place(viewer)


@GAMES
def test_every_move_can_be_animated_with_all_hands_showing(name):
    rulebook = for_play(Home(), name, players=2, rounds=1)
    with Driver() as game:
        viewer = game.open(Viewer(game.app, play_on(Match.new(rulebook, ["easy", "easy"], 2))))
        assert viewer.viewer == REFEREE
        for _step in viewer.match.steps:
            game.press(Intent.RIGHT)
            game.step(0.3, draw=True)
            assert shows_its_place(viewer)
        assert viewer.table.view.over


def test_a_game_that_was_left_can_be_played_on():
    keep(left := play_on(new_match("rice", 1), 6), play_on(new_match("rice", 2), 1))
    with Driver(proofread=True) as game:
        game.choose("Replays")
        assert any("Unfinished" in text for text in game.texts())
        game.press(Intent.CONFIRM)
        game.choose("Play on")
        assert (game.scene.role, game.scene.match.seed) == (Role.PLAY, left.seed)


def test_a_bad_replay_is_named_and_leaves_the_list(home_folder):
    keep(play_on(new_match("rice")))
    (home_folder / "replays" / "friend.toml").write_text("format = 1\ngame = ")
    with Driver(proofread=True) as game:
        game.choose("Replays")
        game.step()
        assert isinstance(game.scene, Message)
        assert any("friend.toml" in text and "cut short" in text for text in game.texts())
        game.press(Intent.CONFIRM)
        assert len(game.scene.focus.widgets) == 1


def test_a_record_dropped_on_the_window_is_shown(tmp_path):
    (tmp_path / "game.toml").write_text(record_text(whole_game("rice")), encoding="utf-8")
    with Driver() as game:
        game.post(pygame.DROPFILE, file=str(tmp_path / "game.toml"))
        assert game.scene.match.record() == whole_game("rice")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("size", "large"), [((480, 320), False), ((640, 480), True), ((1920, 1080), False)])
def test_no_text_is_clipped_or_overlaps(language, size, large):
    crowd = Match.new(for_play(Home(), "cup", players=6, rounds=3), ["human", "normal"] * 3, 1)
    with Driver(size, proofread=True, language=language, large_text=large) as game:
        game.open(ReplaysScene(game.app))
        assert game.faults() == []
        keep(play_on(new_match("rice", mods=["festival", "free_paths"])), play_on(crowd))
        game.open(ReplaysScene(game.app))
        assert len(game.texts()) > 8
        assert game.faults() == []
        game.press(Intent.DOWN, Intent.CONFIRM, Intent.DOWN)
        assert game.faults() == []
