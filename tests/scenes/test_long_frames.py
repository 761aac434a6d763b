"""What keeps a slow chip's window alive: the vigil, painting in slices, and the warm-up."""

import sys
import time

import pygame
import pytest

from scenes import app as main_loop
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.pace import Pace
from sprites import theme
from tests.driver import Driver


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
    pace.ahead = steps = iter(range(5))
    pace.work_ahead(spare)
    pace.work_ahead(60)  # They were not offered again.
    assert len([*steps]) == left
