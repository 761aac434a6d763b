"""One press by the player is one press in the game, however many devices report it."""

import pytest

from scenes.input.intents import Device, Intent

FRAME = 1 / 30


def on_both(desk, first, second, buttons, lag=0):
    intents = desk.wait(0.2)
    for down in (True, False):
        first.set(buttons[0], down)
        intents += desk.wait(lag) if lag else []
        second.set(buttons[-1], down)
        intents += desk.wait(0.1)
    return intents


@pytest.mark.parametrize("lag", [0, FRAME, 2 * FRAME])
def test_a_pad_that_appears_twice(desk, plug, lag):
    pads = plug(), plug(vendor=0x045E)
    assert on_both(desk, *pads, ["a"], lag) == [Intent.CONFIRM]
    assert on_both(desk, *reversed(pads), ["back"], lag) == [Intent.HELP]
    assert on_both(desk, *pads, ["dpup"], lag) == [Intent.UP]


def test_steam_input_may_give_its_copy_another_layout(desk, plug):
    assert on_both(desk, plug(name="Nintendo"), plug(vendor=0x28DE), "ab", FRAME) == [Intent.CONFIRM]


def test_the_copy_of_a_press_is_not_taken_as_a_new_binding(desk, plug):
    first, second = plug(), plug()
    desk.presses()
    first.set("a", True)
    assert desk.wait(FRAME) == [Intent.CONFIRM]
    desk.controls.listen(Intent.HINT, Device.PAD, lambda: None)
    second.set("a", True)
    assert (desk.wait(FRAME), desk.settings.buttons) == ([], {})


def test_two_people_both_count_even_after_they_have_pressed_together(desk, plug):
    first, second = plug(), plug()
    on_both(desk, first, second, "a")
    for pad in (first, second, first):
        assert desk.wait(0.2) + desk.tap(pad, "a") == [Intent.CONFIRM]


# As the Miyoo Flip wires them.
KEYS = [
    ("dpup", "UP", Intent.UP),
    ("start", "RETURN", Intent.MENU),
    ("rightshoulder", "BACKSPACE", Intent.ROTATE),
    ("leftshoulder", "TAB", Intent.ROTATE_BACK),
    ("y", "LALT", Intent.PEEK),
]


@pytest.mark.parametrize("key_ahead_by", [-1, 0, 1])
def test_a_pad_that_also_sends_keys_means_what_its_buttons_mean(desk, plug, key_ahead_by):
    pad = plug()
    desk.presses()
    for button, key, intent in KEYS:
        intents = []
        for down in (True, False):
            for frame in (-1, 0, 1):
                if frame == -key_ahead_by:
                    desk.key(key, down)
                if frame == 0:
                    pad.set(button, down)
                intents += desk.wait(FRAME)
        assert (intents, desk.controls.device) == ([intent], Device.PAD)
    desk.wait(0.2)
    desk.key("H")
    assert desk.wait(0.2) == [Intent.HINT]


def test_a_keyboard_beside_a_pad_is_not_slowed(desk, plug):
    desk.tap(plug(), "a")
    desk.key("DOWN")
    assert (desk.wait(FRAME), desk.controls.device) == ([Intent.DOWN], Device.KEYBOARD)
