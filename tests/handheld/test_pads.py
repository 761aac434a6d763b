"""From a real SDL pad to presses."""

import pygame
import pytest

from game.storage.settings import Settings
from scenes.input.controls import Controls
from scenes.input.intents import Device, Intent, Press


class Desk:
    """The controls, fed from SDL's own queue."""

    def __init__(self):
        pygame.display.init()
        self.settings = Settings()
        self.controls = Controls(self.settings)
        self.presses()

    def presses(self):
        given = [each for event in pygame.event.get() for each in self.controls.read(event, False)]
        return [each for each in given if isinstance(each, Press)]

    def intents(self):
        return [press.intent for press in self.presses()]

    def tap(self, pad, button):
        intents = self.intents()
        for down in (True, False):
            pad.set(button, down)
            intents += self.intents()
        return intents

    def tilt(self, pad, axis, *values):
        intents = self.intents()
        for value in values:
            pad.tilt(axis, value)
            intents += self.intents()
        return intents

    def rebind(self, pad, intent, button):
        self.controls.listen(intent, Device.PAD, lambda: None)
        assert self.tap(pad, button) == []

    def legend(self, intent):
        glyph = self.controls.glyph(intent, Device.PAD)
        return glyph and glyph.legend


@pytest.fixture
def desk():
    return Desk()


def test_each_button_of_a_pad_without_sticks_is_one_press(desk, plug):
    pad = plug()
    buttons = (
        "dpup dpdown dpleft dpright a b x y leftshoulder rightshoulder lefttrigger righttrigger back start"
    )
    meanings = "up down left right confirm back next peek rotate_back rotate zoom_out zoom_in help menu"
    assert [desk.tap(pad, button) for button in buttons.split()] == [
        [Intent(each)] for each in meanings.split()
    ]
    assert desk.controls.device is Device.PAD
    assert desk.legend(Intent.HINT) is None


def test_a_pad_plugged_in_before_the_start_sets_the_prompts(plug):
    plug()
    assert Desk().controls.device is Device.PAD


def test_a_trembling_or_slanted_stick_is_one_press(desk, plug):
    pad = plug(sticks=True)
    assert desk.tilt(pad, "leftx", 0.2, 0.6, 0.5, 0.6, 0.45, 0.8) == [Intent.RIGHT]
    assert desk.tilt(pad, "lefty", -0.6) == []
    assert desk.tap(pad, "dpright") == []
    assert desk.tilt(pad, "leftx", 0) == [Intent.UP]


def test_a_held_direction_repeats_until_the_pad_is_unplugged(desk, plug):
    pad = plug()
    desk.presses()
    pad.set("dpdown", True)
    assert desk.intents() == [Intent.DOWN]
    assert desk.controls.repeat(0.1) == []
    assert desk.controls.repeat(0.4) == [Press(Intent.DOWN, pad.id)]
    pad.unplug()
    desk.presses()
    assert desk.controls.repeat(1) == []
    assert pad.id not in desk.controls.pads.plugged


def test_pads_that_come_and_go_within_one_frame(desk, plug):
    first, second, third = plug(), plug(), plug()
    first.unplug()
    desk.presses()
    second.set("a", True)
    third.set("b", True)
    assert set(desk.presses()) == {Press(Intent.CONFIRM, second.id), Press(Intent.BACK, third.id)}


def test_an_unmapped_pad_with_a_hat(desk, plug):
    pad = plug(unmapped=(12, 0, 1))
    assert [desk.tap(pad, number) for number in (0, 1, 5, 9)] == [
        [Intent.CONFIRM],
        [Intent.BACK],
        [Intent.ROTATE],
        [Intent.MENU],
    ]
    pad.hat(pygame.HAT_LEFT)
    assert desk.intents() == [Intent.LEFT]
    assert desk.legend(Intent.MENU) == "10"


def test_an_unmapped_pad_whose_dpad_is_buttons(desk, plug):
    pad = plug(unmapped=(12, 0, 0))
    assert [desk.tap(pad, number) for number in (7, 8, 11)] == [[Intent.MENU], [Intent.UP], [Intent.RIGHT]]


def test_an_unmapped_pad_whose_dpad_is_axes(desk, plug):
    pad = plug(unmapped=(10, 2, 0))
    assert desk.tilt(pad, 1, -1, 0, 1, 0) == [Intent.UP, Intent.DOWN]


def test_an_unmapped_trigger_that_rests_at_one_end_can_be_bound(desk, plug):
    pad = plug(unmapped=(8, 3, 1), resting=[(2, -1)])
    desk.controls.listen(Intent.HINT, Device.PAD, lambda: None)
    assert desk.tilt(pad, 2, 1, -1) == []
    assert desk.tilt(pad, 2, 1) == [Intent.HINT]


def test_a_motion_sensor_is_no_pad(desk, plug):
    assert desk.tilt(plug(unmapped=(0, 3, 0)), 0, 1) == []


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ({}, ["A", "R1", "Start"]),
        ({"vendor": 0x045E}, ["A", "RB", "menu"]),
        ({"vendor": 0x054C}, ["pad_cross", "R1", "Options"]),
        ({"name": "Nintendo Switch Pro Controller"}, ["A", "R", "plus"]),
        ({"vendor": 0x28DE}, ["A", "R1", "menu"]),
    ],
)
def test_glyphs_are_those_of_the_pad_last_used(desk, plug, description, expected):
    desk.tap(plug(name="PS5 Controller"), "a")
    desk.tap(plug(**description), "a")
    assert [desk.legend(intent) for intent in (Intent.CONFIRM, Intent.ROTATE, Intent.MENU)] == expected


@pytest.mark.parametrize(("vendor", "legend", "x"), [(0x045E, "B", Intent.NEXT), (0, "A", Intent.PEEK)])
def test_swapping_a_and_b(desk, plug, vendor, legend, x):
    pad = plug(vendor=vendor)
    desk.settings.swap_ab = True
    assert [desk.tap(pad, button) for button in "abx"] == [[Intent.BACK], [Intent.CONFIRM], [x]]
    assert desk.legend(Intent.CONFIRM) == legend


def test_swapping_while_a_is_held_does_not_press_back(desk, plug):
    pad = plug()
    desk.presses()
    pad.set("a", True)
    desk.presses()
    desk.settings.swap_ab = True
    assert desk.tap(pad, "dpup") == [Intent.UP]


def test_rebinding_exchanges_two_buttons_and_stores_only_the_change(desk, plug):
    pad = plug()
    desk.rebind(pad, Intent.CONFIRM, "y")
    assert [desk.tap(pad, button) for button in "ya"] == [[Intent.CONFIRM], [Intent.PEEK]]
    assert desk.settings.buttons == {"confirm": ["y"], "peek": ["a"]}
    desk.rebind(pad, Intent.CONFIRM, "a")
    assert desk.settings.buttons == {}


def test_rebinding_never_takes_a_needed_button_away(desk, plug):
    pad = plug()
    desk.rebind(pad, Intent.HINT, "a")
    assert desk.tap(pad, "a") == [Intent.CONFIRM]
    desk.rebind(pad, Intent.HINT, "righttrigger")
    assert desk.tap(pad, "righttrigger") == [Intent.HINT]
    assert desk.legend(Intent.ZOOM_IN) is None


def test_a_binding_to_a_button_that_this_pad_lacks_falls_back(desk, plug):
    desk.rebind(plug(sticks=True), Intent.CONFIRM, "rightstick")
    assert desk.tap(plug(), "a") == [Intent.CONFIRM]
    assert desk.legend(Intent.HINT) is None


def test_rumble_reaches_the_pad_asked_for_unless_it_is_turned_off(desk, plug):
    first, second = plug(), plug()
    desk.presses()
    desk.controls.pads.rumble(1, 5, second.id)
    desk.settings.rumble = False
    desk.controls.pads.rumble(0.5, 5)
    assert (first.rumbles, second.rumbles) == ([], [1])
