"""A laptop's keyboard, trackpad and window."""

import os

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes.input.intents import Device, Intent
from scenes.window import Window
from tests.handheld.desk import Desk

LAPTOP = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "UP", "DOWN", "LEFT", "RIGHT", "RETURN", "SPACE", "ESCAPE"]
LAPTOP += ["BACKSPACE", "TAB", "MINUS", "EQUALS"]
OTHERS = ["KP_ENTER", "KP_5", "PAGEUP", "F1", "F13", "INSERT"]


def bind(desk, intent, key):
    desk.controls.listen(intent, Device.KEYBOARD, lambda: None)
    desk.key(key)
    assert desk.intents() == []


def within_reach(desk):
    for key in LAPTOP:
        desk.key(key)
    return set(desk.intents())


def test_confirm_gets_the_key_that_its_last_one_replaced(desk):
    bind(desk, Intent.ROTATE, "RETURN")
    bind(desk, Intent.ROTATE_BACK, "SPACE")
    desk.key("E")
    assert desk.intents() == [Intent.CONFIRM]
    assert desk.controls.glyph(Intent.CONFIRM).legend == "E"


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(Intent), st.sampled_from(LAPTOP[20:] + OTHERS)), max_size=12))
def test_no_rebinding_locks_a_laptop_out_now_or_after_a_restart(bindings):
    desk = Desk()
    for intent, key in bindings:
        bind(desk, intent, key)
        desk.key(key)
        assert desk.intents() == [intent]
    assert within_reach(desk) == within_reach(Desk(keys=desk.settings.keys)) == set(Intent)


@pytest.mark.parametrize(
    "keys",
    [
        {"confirm": ["KP_ENTER"], "rotate": ["RETURN"], "rotate_back": ["SPACE"]},
        {"up": ["RETURN", "SPACE", "ESCAPE", "BACKSPACE"]},
        {"confirm": ["F11"], "back": ["no such key"], "down": [""], "left": ["q"]},
    ],
)
def test_no_file_locks_a_laptop_out(keys):
    assert within_reach(Desk(keys=keys)) == set(Intent)


@pytest.mark.parametrize(
    ("key", "mod"), [("H", pygame.KMOD_LGUI), ("W", pygame.KMOD_RCTRL), ("TAB", pygame.KMOD_LALT)]
)
def test_the_systems_shortcuts_are_not_presses(desk, key, mod):
    desk.key(key, mod=mod)
    assert desk.intents() == []
    desk.key(key, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert len(desk.intents()) == 1


def test_a_modifier_that_is_bound_is_a_key_like_any_other():
    desk = Desk(keys={"confirm": ["LCTRL"]})
    for key in ("LCTRL", "UP"):
        desk.key(key, mod=pygame.KMOD_LCTRL)
    assert desk.intents() == [Intent.CONFIRM, Intent.UP]


def test_only_a_whole_notch_of_the_wheel_up_or_down_counts(desk):
    events = [pygame.Event(pygame.MOUSEWHEEL, x=x, y=y, precise_y=-0.4) for x, y in ((0, 0), (1, 0), (0, -1))]
    assert [each.delta.y for event in events for each in desk.controls.read(event, False)] == [-1]


def test_leaving_full_screen_stays_on_that_display():
    """SDL's dummy driver has one display, so this stands in for a window that fills a second."""

    class Filling:
        position, size = (1920, 0), (2560, 1440)

        def set_windowed(self):
            pass

    window = Window((1280, 800), fullscreen=True, unseen=True)
    window.close()
    window._window = Filling()
    window.set_fullscreen(False)
    assert (window._window.position, window.size) == ((1920 + 640, 320), (1280, 800))


def test_the_window_has_the_class_of_the_desktop_entry_and_lets_the_machine_sleep(monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "__main__.py")  # As importing pygame leaves it.
    pygame.display.quit()
    window = Window((640, 480), fullscreen=False, unseen=True)
    assert os.environ["SDL_VIDEO_X11_WMCLASS"] == "twofields"
    assert pygame.display.get_allow_screensaver()
    window.close()
