"""A game that nobody is playing costs next to nothing, and a slow chip gets less to draw."""

import time

import pygame
import pytest

from game.games import GAMES
from scenes.pace import Pace
from tests.handheld.handheld import VETERAN, Handheld


@pytest.fixture(params=GAMES)
def device(request, plug):
    """At a table, with the person to move."""
    with Handheld(plug(), **VETERAN) as device:
        table = device.start(request.param)
        device.until(lambda: table.my_turn)
        device.settle()
        yield device


@pytest.fixture
def clock(monkeypatch):
    """The machine's clock, which moves only when the test or a sleep moves it."""

    class Clock:
        now = time.perf_counter()

        def sleep(self, seconds):
            self.now += seconds

    clock = Clock()
    monkeypatch.setattr(time, "perf_counter", lambda: clock.now)
    monkeypatch.setattr(time, "sleep", clock.sleep)
    return clock


def frames_drawn(device, frames=20):
    device.step(draw=True)
    return sum(device.step(draw=True) for _ in range(frames))


def test_left_alone_it_rests_until_the_next_press(device):
    device.tap("dpright")
    device.wait(8)
    assert frames_drawn(device, 5) == 5
    device.wait(2)
    ambient = device.app.pace.clock
    assert frames_drawn(device) == 0
    assert device.app.pace.clock == ambient
    device.tap("dpright")
    assert frames_drawn(device, 5) == 5


def test_a_drifting_stick_does_not_keep_it_awake(device, plug):
    pad = plug(sticks=True)
    for second in range(11):
        pad.tilt("leftx", 0.1 + second / 100)
        device.wait(1)
    assert frames_drawn(device) == 0


def test_paused_it_draws_nothing(device):
    device.tap("start")
    device.settle()
    assert frames_drawn(device) == 0


def test_out_of_focus_it_draws_nothing(device):
    device.post(pygame.WINDOWFOCUSLOST)
    assert frames_drawn(device) == 0
    device.post(pygame.WINDOWFOCUSGAINED)
    assert frames_drawn(device, 5) == 5


@pytest.mark.parametrize("game", GAMES)
def test_after_sleep_the_deal_goes_on_where_it_was(plug, clock, game):
    with Handheld(plug(), **VETERAN) as device:
        table, pace = device.start(game), device.app.pace
        ambient = pace.clock
        clock.sleep(8 * 3600)
        device.step(pace.wait(lively=True))
        assert table.animator.busy and not pace.resting
        assert pace.clock - ambient < 0.11


@pytest.mark.parametrize("fps", [30, 60])
def test_the_frame_rate_follows_its_setting(clock, fps):
    pace = Pace()
    pace.fps = fps
    assert sum(pace.wait(lively=True) for _ in range(fps)) == pytest.approx(1)


def test_effects_thin_out_while_frames_are_late_and_then_come_back(device, clock, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")  # Making sounds would take real time.
    app, table = device.app, device.scene
    cost, frames = [0.05], iter(range(10_000))
    monkeypatch.setattr(table, "draw", lambda canvas: clock.sleep(cost[0]))
    app.run(until=lambda: next(frames) >= 80)
    assert table.particles.density == app.detail < 0.1
    cost[0] = 0.002
    device.tap("dpright")
    app.run(until=lambda: next(frames) >= 380)
    assert app.detail > 0.4
