"""From a real SDL pad to presses."""

import pygame
import pytest

from scenes.input.intents import Device, Intent, Press
from tests.handheld.desk import Desk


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
    assert desk.legend(Intent.HINT) == "Select+Y"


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
    desk.settings.buttons["hint"] = []
    desk.rebind(pad, Intent.HINT, "a")
    assert desk.tap(pad, "a") == [Intent.CONFIRM]
    desk.rebind(pad, Intent.HINT, "righttrigger")
    assert desk.tap(pad, "righttrigger") == [Intent.HINT]
    assert desk.legend(Intent.ZOOM_IN) is None


def test_a_binding_to_a_button_that_this_pad_lacks_falls_back(desk, plug):
    desk.rebind(plug(sticks=True), Intent.CONFIRM, "rightstick")
    assert desk.tap(plug(), "a") == [Intent.CONFIRM]
    assert desk.legend(Intent.HINT) == "Select+Y"


def test_rumble_reaches_the_pad_asked_for_unless_it_is_turned_off(desk, plug):
    first, second = plug(), plug()
    desk.presses()
    desk.controls.pads.rumble(1, 5, second.id)
    desk.settings.rumble = False
    desk.controls.pads.rumble(0.5, 5)
    assert (first.rumbles, second.rumbles) == ([], [1])


def test_select_gives_a_pad_without_sticks_its_other_presses(desk, plug):
    pad = plug()
    desk.presses()
    pad.set("back", True)
    assert [desk.tap(pad, button) for button in ("y", "leftshoulder", "rightshoulder", "x", "dpup")] == [
        [each] for each in (Intent.HINT, Intent.UNDO, Intent.REDO, Intent.PREVIOUS, Intent.UP)
    ]
    pad.set("back", False)
    assert desk.intents() == []
    assert desk.tap(pad, "y") == [Intent.PEEK]


@pytest.mark.parametrize(("vendor", "hint"), [(0, "Select+Y"), (0x045E, "RS")])
def test_prompts_trust_only_a_known_make_to_have_its_sticks(desk, plug, vendor, hint):
    desk.tap(plug(sticks=True, vendor=vendor), "a")
    assert desk.legend(Intent.HINT) == hint


def test_select_can_be_bound_alone_or_with_another_button(desk, plug):
    pad = plug()
    desk.rebind(pad, Intent.ZOOM_IN, "back")
    pad.set("back", True)
    desk.rebind(pad, Intent.HINT, "b")
    assert (desk.legend(Intent.ZOOM_IN), desk.legend(Intent.HINT)) == ("Select", "Select+B")


def test_a_file_cannot_take_a_needed_button_away(desk, plug):
    desk.settings.buttons = {"up": ["a"], "down": ["dpup"], "back": [], "menu": ["nothing"]}
    pad = plug()
    assert [desk.tap(pad, button) for button in ("a", "dpup", "dpdown", "b", "start")] == [
        [each] for each in (Intent.CONFIRM, Intent.UP, Intent.DOWN, Intent.BACK, Intent.MENU)
    ]


@pytest.mark.parametrize("name", ["TRIMUI Player1", "MIYOO Player1"])
def test_a_handheld_with_an_xbox_id_goes_by_its_own_letters(desk, plug, name):
    pad = plug(name=name, vendor=0x045E, sticks=True)
    # Its A is on the right, where Xbox has B, and its X at the top.
    assert [desk.tap(pad, button) for button in "by"] == [[Intent.CONFIRM], [Intent.NEXT]]
    shown = (Intent.CONFIRM, Intent.NEXT, Intent.ROTATE, Intent.MENU, Intent.HINT)
    assert [desk.legend(intent) for intent in shown] == ["A", "X", "R1", "Start", "Select+Y"]


@pytest.mark.parametrize("description", [{"sticks": True}, {"unmapped": (10, 2, 1)}])
@pytest.mark.parametrize("rest", [-1, 0.7])
def test_an_axis_that_rests_off_centre_presses_nothing_until_it_has_come_back(desk, plug, description, rest):
    pad = plug(**description, resting=[(1, rest)])
    assert desk.tilt(pad, 1, rest * 0.97, rest) + desk.wait(1) == []
    assert desk.tilt(pad, 0, 1, 0) == [Intent.RIGHT]
    assert desk.tilt(pad, 1, 0) + desk.wait(1) == []
    assert desk.tilt(pad, 1, -1) == [Intent.UP]


@pytest.mark.parametrize(("axis", "intent"), [("lefty", Intent.DOWN), ("righttrigger", Intent.ZOOM_IN)])
def test_an_axis_that_sticks_stops_repeating_and_hides_nothing(desk, plug, axis, intent):
    pad = plug(sticks=True)
    assert set(desk.tilt(pad, axis, 0.9) + desk.wait(9)) == {intent}
    assert desk.tilt(pad, axis, 0.95) + desk.wait(5) == []
    assert desk.tap(pad, "dpdown") + desk.tilt(pad, "leftx", 0.7) == [Intent.DOWN, Intent.RIGHT]


def test_the_screensaver_waits_only_while_a_pad_is_in_use(desk, plug):
    desk.tap(plug(), "a")
    desk.wait(30)
    assert not pygame.display.get_allow_screensaver()
    desk.wait(100)
    assert pygame.display.get_allow_screensaver()
