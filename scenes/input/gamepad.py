"""One plugged-in pad, as the set of its buttons that are held.

Buttons have the names of SDL's mappings (`a`, `dpup`, `lefttrigger`). Each way that a stick can lean counts
as one more (`leftup`), and so does whatever an unknown pad has beyond those (`button12`, `axis3+`).
"""

from collections import defaultdict

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from scenes.input import legends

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


class Gamepad:
    """What both kinds of pad share."""

    labels_assumed = False  # Whether `legend` gives letters that may be in other places on this pad.

    def __init__(self, joystick: JoystickType, buttons: set[str]) -> None:
        self.joystick = joystick
        self.buttons = buttons
        self.held: set[str] = set()
        self._axes: dict[str, float] = defaultdict(float)

    def read(self, event: pygame.Event) -> None:
        raise NotImplementedError

    def legend(self, button: str) -> str:
        raise NotImplementedError

    def _hold(self, button: str, down: bool) -> None:
        self.held = self.held | {button} if down else self.held - {button}

    def _squeeze(self, button: str, amount: float) -> None:
        self._hold(button, amount > (_RELEASED if button in self.held else _PRESSED))

    def _tilt(self, axis: str, value: float) -> None:
        """A stick leans one way at a time, so a slanted push is one press."""
        self._axes[axis] = value
        stick = axis[:-1]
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
        self._make = legends.make_of(joystick.get_guid(), self._controller.name)
        self.labels_assumed = self._make is None
        parts = {part.lstrip("+-") for part in self._controller.get_mapping()}
        super().__init__(joystick, {button for part in parts for button in _buttons_of(part)})

    def legend(self, button: str) -> str:
        return legends.legend(self._make, button)

    def read(self, event: pygame.Event) -> None:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._hold(_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            axis = _AXES[event.axis]
            (self._squeeze if axis.endswith("trigger") else self._tilt)(axis, event.value / 32767)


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
        elif event.type == pygame.JOYAXISMOTION:
            # SDL's first report of an axis is where it rests, which for a trigger is at one end.
            value = event.value - round(self._resting.setdefault(event.axis, event.value))
            if event.axis < 2:
                self._tilt(_AXES[event.axis], value)
            else:
                self._squeeze(f"axis{event.axis}+", value)
                self._squeeze(f"axis{event.axis}-", -value)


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
