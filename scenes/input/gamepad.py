"""One plugged-in pad, as the set of its buttons that are held.

Buttons have the names of SDL's mappings (`a`, `dpup`, `lefttrigger`). Each way that a stick can lean counts
as one more (`leftup`), and so does whatever an unknown pad has beyond those (`button12`, `axis3+`).
"""

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from scenes.input import legends
from scenes.input.legends import Make

# In the order of SDL's numbers.
_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
    *("misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad"),
)
_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_DPAD = ("dpup", "dpdown", "dpleft", "dpright")
_LEANS = {"x": ("left", "right"), "y": ("up", "down")}
# The gap between these keeps a trembling stick from pressing again and again.
_PRESSED, _RELEASED = 0.55, 0.35
# From Xbox's letters to Nintendo's in the same places, and back.
RELABELLED = {"a": "b", "b": "a", "x": "y", "y": "x"}


class Gamepad:
    """What both kinds of pad share."""

    make: Make | None = None
    labels_assumed = False  # Whether `legend` gives letters that may be in other places on this pad.

    def __init__(self, joystick: JoystickType, buttons: set[str]) -> None:
        self.joystick = joystick
        self.buttons = buttons
        self.held: set[str] = set()
        self._axes = dict.fromkeys(_AXES, 0.0)
        self._stuck: set[str] = set()
        self.ignore_leaning_axes()

    def ignore_leaning_axes(self) -> None:
        """Take each axis that is off centre as stuck there. It counts again once it has come back."""
        for axis in _AXES:
            if abs(self._position(axis)) > _RELEASED:
                self._stuck.add(axis)
                self._axes[axis] = 0
                self.held = self.held.difference(_buttons_of(axis))

    def read(self, event: pygame.Event) -> None:
        raise NotImplementedError

    def legend(self, button: str) -> str:
        raise NotImplementedError

    def _position(self, axis: str) -> float:
        """Where an axis is now, which may be later than the event being read."""
        raise NotImplementedError

    def _hold(self, button: str, down: bool) -> None:
        self.held = self.held | {button} if down else self.held - {button}

    def _squeeze(self, button: str, amount: float) -> None:
        self._hold(button, amount > (_RELEASED if button in self.held else _PRESSED))

    def _move(self, axis: str, value: float) -> None:
        if axis in self._stuck and max(abs(value), abs(self._position(axis))) <= _RELEASED:
            self._stuck.discard(axis)
        if axis not in self._stuck:
            self._axes[axis] = value
            if axis.endswith("trigger"):
                self._squeeze(axis, value)
            else:
                self._tilt(axis[:-1])

    def _tilt(self, stick: str) -> None:
        """A stick leans one way at a time, so a slanted push is one press."""
        leans = {
            stick + way: sign * self._axes[stick + letter]
            for letter, ways in _LEANS.items()
            for way, sign in zip(ways, (-1, 1), strict=True)
        }
        for lean in self.held.intersection(leans):
            self._squeeze(lean, leans[lean])
        if self.held.isdisjoint(leans):
            self._squeeze(*max(leans.items(), key=lambda pair: pair[1]))


class KnownPad(Gamepad):
    """A pad that SDL has a mapping for. Its presses also arrive as joystick events, which it ignores."""

    def __init__(self, joystick: JoystickType, index: int) -> None:
        self._controller = controller.Controller(index)  # SDL sends its events only while this lives.
        self.make = legends.make_of(joystick.get_guid(), joystick.get_name(), self._controller.name)
        self.labels_assumed = self.make is None
        mapping = self._controller.get_mapping()
        # Xbox's mapping has A at the bottom, where these print B. Some systems bring a mapping of their own.
        crossed = self.make is Make.HANDHELD and mapping.get("a") == "b0"
        self._names = [RELABELLED.get(name, name) if crossed else name for name in _BUTTONS]
        buttons = {button for part in mapping for button in _buttons_of(part.lstrip("+-"))}
        super().__init__(joystick, buttons)

    def legend(self, button: str) -> str:
        return legends.legend(self.make, button)

    def read(self, event: pygame.Event) -> None:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._hold(self._names[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._move(_AXES[event.axis], event.value / 32767)

    def _position(self, axis: str) -> float:
        return self._controller.get_axis(_AXES.index(axis)) / 32767


class UnknownPad(Gamepad):
    """A pad with no mapping, whose layout is guessed from what it has."""

    def __init__(self, joystick: JoystickType) -> None:
        axes = joystick.get_numaxes()
        self._names = _guess_buttons(joystick.get_numbuttons(), axes, joystick.get_numhats())
        self._resting: dict[int, float] = {}
        buttons = {*self._names, *(_DPAD if joystick.get_numhats() else ())}
        buttons.update(*map(_buttons_of, _AXES[: min(axes, 2)]))
        buttons.update(f"axis{axis}{sign}" for axis in range(2, axes) for sign in "+-")
        super().__init__(joystick, buttons)

    def legend(self, button: str) -> str:
        numbered = button in self._names and button not in _DPAD
        return str(self._names.index(button) + 1) if numbered else legends.legend(None, button)

    def read(self, event: pygame.Event) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._hold(self._names[event.button], event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYHATMOTION:
            x, y = event.value
            for button, down in zip(_DPAD, (y > 0, y < 0, x < 0, x > 0), strict=True):
                self._hold(button, down)
        elif event.type == pygame.JOYAXISMOTION and event.axis < 2:
            self._move(_AXES[event.axis], event.value)
        elif event.type == pygame.JOYAXISMOTION:
            # SDL's first report of an axis is where it rests, which for a trigger is at one end.
            value = event.value - round(self._resting.setdefault(event.axis, event.value))
            self._squeeze(f"axis{event.axis}+", value)
            self._squeeze(f"axis{event.axis}-", -value)

    def _position(self, axis: str) -> float:
        number = _AXES.index(axis)
        return self.joystick.get_axis(number) if number < min(2, self.joystick.get_numaxes()) else 0


def _buttons_of(part: str) -> list[str]:
    """The buttons that one part of a mapping gives."""
    return [part[:-1] + way for way in _LEANS[part[-1]]] if part in _AXES[:4] else [part]


def _guess_buttons(buttons: int, axes: int, hats: int) -> list[str]:
    """The commonest order. Linux lists a d-pad that is made of buttons after the others."""
    dpad = list(_DPAD) if not hats and buttons >= (14 if axes >= 2 else 6) else []
    others = buttons - len(dpad)
    triggers = ["lefttrigger", "righttrigger"] if others >= 10 else []
    names = ["a", "b", "x", "y", "leftshoulder", "rightshoulder", *triggers, "back", "start"]
    return names[:others] + [f"button{number}" for number in range(len(names), others)] + dpad
