"""What keeps a slow chip's window alive: the vigil, painting in slices, and the warm-up."""

import sys
import threading
import time

import pygame
import pytest

from game.match import Match
from game.mods.loading import for_command
from scenes import app as main_loop
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.pace import Pace
from scenes.table.role import Role
from scenes.table.thinking import Thinking
from sprites import theme
from tests.driver import Driver
from tests.storage.playing import play_on


def pixels(game):
    return pygame.image.tobytes(game.app.canvas.surface, "RGB")


def sliced(game, monkeypatch):
    monkeypatch.setattr(main_loop, "_SLICE", 0)  # One picture a frame.
    monkeypatch.setattr(main_loop, "_MOST_SLICES", 1000)
    game.app.real_time = True


@pytest.mark.parametrize("place", [to.SetUp("cup"), to.Tutorial("rice"), to.Tutorial("cup"), to.Page.CREDITS])
def test_a_screen_painted_in_slices_hides_until_whole_and_looks_the_same(monkeypatch, place):
    with Driver(tutorials_offered=["cup"]) as game:
        game.step(0, draw=True)
        sliced(game, monkeypatch)
        game.app.stack.push(place)
        before, frames = pixels(game), 0
        while game.step(0, draw=True) and game.app.stack.held:
            frames += 1
            assert pixels(game) == before
        assert frames > 3
        game.app.stack.skip()
        game.app.draw()
        in_slices = pixels(game)
        game.app.canvas.cache.clear()
        game.app.draw()
        assert pixels(game) == in_slices != before


def test_a_press_is_taken_while_a_screen_is_being_painted(monkeypatch):
    with Driver() as game:
        sliced(game, monkeypatch)
        game.app.stack.push(to.Page.SETTINGS)
        game.step(0, draw=True)
        assert game.app.stack.held
        game.press(Intent.DOWN)
        assert (game.app.stack.held, game.scene.focus.index) == (False, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer of processor time")
def test_a_long_frame_shows_progress_and_loses_neither_its_picture_nor_a_press(monkeypatch):
    with Driver() as game:
        game.open(to.Page.SETTINGS)
        game.settle()
        game.app.draw()
        app, before, shown = game.app, pixels(game), []
        monkeypatch.setattr(app.window, "flip", lambda: shown.append(app.canvas.surface.get_at((320, 0))))
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, scancode=pygame.KSCAN_DOWN, mod=0))
        until = time.process_time() + 5
        with app.watched():
            while len(shown) < 2 and time.process_time() < until:
                sum(range(10_000))
        assert (shown[:2], pixels(game)) == ([pygame.Color(theme.INK)] * 2, before)
        game.step()
        assert game.scene.focus.index == 1


@pytest.mark.parametrize(("spare", "left"), [(-1, 4), (60, 0)])
def test_work_ahead_takes_what_fits_and_at_least_a_step(spare, left):
    pace = Pace()
    pace.ahead["counting"] = steps = iter(range(5))
    pace.work_ahead(spare)
    pace.work_ahead(60)  # They were not offered again.
    assert len([*steps]) == left


def test_once_a_step_is_heavy_the_rest_are_taken_beside_the_frames():
    may_end = threading.Event()

    def thought():
        until = time.thread_time() + 0.11
        while time.thread_time() < until:
            pass
        yield
        assert may_end.wait(60)
        return "move"

    with Driver() as game:
        game.app.real_time, found = True, []
        thinking = Thinking(0, thought(), found.append)
        assert [thinking.work(game.app, 0) for _ in range(3)] == [None] * 3
        may_end.set()
        while not (done := thinking.work(game.app, 0)):
            time.sleep(0.001)
        done()
        assert found == ["move"]


def test_heavy_rules_give_the_same_stars_and_the_same_game():
    seen = []
    for heavy in (False, True):
        with Driver(effort=5, speed=3) as game:
            game.app.real_time = True
            match = play_on(Match.new(for_command("rice"), ["human", "easy"], 3), 10)
            table = game.open(to.Table(match, Role.PRACTICE))
            game.app.pace.heavy = heavy
            while not table.my_turn or table.top.survey.busy:
                game.step(0.1)
            best = table.top.survey.best
            table.play(table.view.legal[0])
            while len(match.steps) < 14:
                table.play(table.view.legal[0]) if table.my_turn else game.step(0.1)
            seen.append((best, [step.move for step in match.steps]))
    assert seen[0] == seen[1] and seen[0][0]


def test_a_press_made_before_a_box_was_seen_does_not_answer_it(monkeypatch):
    with Driver() as game:
        sliced(game, monkeypatch)
        game.app.stack.push(to.SetUp("rice"))
        offer = game.scene
        game.press(Intent.CONFIRM)
        assert offer.overlay and game.scene is offer
