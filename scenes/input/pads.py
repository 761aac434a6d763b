"""Gamepads: which are plugged in, and what their buttons mean."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.storage.settings import Settings
from scenes.input import legends
from scenes.input.echoes import Echoes
from scenes.input.gamepad import RELABELLED, Gamepad, KnownPad, UnknownPad
from scenes.input.intents import DIRECTIONS, Intent
from scenes.input.legends import Make
from sprites.prompts import Glyph

# Many handhelds have no sticks, and too few buttons. Held down, this one gives the others a second meaning.
_SHIFT = "back"
_DEFAULTS = {
    Intent.UP: ["dpup", "leftup"],
    Intent.DOWN: ["dpdown", "leftdown"],
    Intent.LEFT: ["dpleft", "leftleft"],
    Intent.RIGHT: ["dpright", "leftright"],
    Intent.CONFIRM: ["a"],
    Intent.BACK: ["b"],
    Intent.MENU: ["start"],
    Intent.ROTATE: ["rightshoulder"],
    Intent.ROTATE_BACK: ["leftshoulder"],
    Intent.NEXT: ["x", "rightright"],
    Intent.PREVIOUS: ["rightleft", "back+x"],
    Intent.PEEK: ["y"],
    Intent.HELP: ["back"],
    Intent.ZOOM_IN: ["righttrigger", "rightup"],
    Intent.ZOOM_OUT: ["lefttrigger", "rightdown"],
    Intent.HINT: ["rightstick", "back+y"],
    Intent.UNDO: ["leftstick", "back+leftshoulder"],
    Intent.REDO: ["back+rightshoulder"],
}
_NEEDED = (*DIRECTIONS, Intent.CONFIRM, Intent.BACK, Intent.MENU, Intent.ROTATE)
_ON_A_STICK = {"leftstick", "rightstick", "rightleft"}
_SWAPPED = {"a": "b", "b": "a"}
_STUCK_AFTER = 8  # Seconds of holding.
# The system does not count a pad's presses as a sign of life, so each holds the screensaver off this long.
_AWAKE_FOR = 120
_PAD_EVENTS = {
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
}


class Change(NamedTuple):
    intent: Intent
    down: bool
    pad: int  # SDL's instance ID.


@dataclass
class _Held:
    intent: Intent | None = (
        None  # What it meant when it went down, which a change of settings must not alter.
    )
    seconds: float = 0
    waiting: bool = False  # The shift button, until it is known to be pressed alone.


class Pads:
    def __init__(self, settings: Settings, echoes: Echoes) -> None:
        """`settings` is live: its `swap_ab`, `rumble` and `buttons` can change at any time."""
        self._settings = settings
        self._echoes = echoes
        self._pads: dict[int, Gamepad] = {}
        self._held: dict[int, dict[str, _Held]] = {}
        self._last_used: Gamepad | None = None
        self._awake = 0.0
        self.touched = False  # Whether a button went down in the last event read.
        self.pressed: str | None = None  # The binding that it made, if any.
        with suppress(pygame.error):  # A system that refuses pads still has a keyboard.
            pygame.joystick.init()
            controller.init()
            self._open_new()

    @property
    def plugged(self) -> list[int]:
        return list(self._pads)

    def read(self, event: pygame.Event) -> list[Change]:
        """Gets every SDL event. Unplugging lets go of what was held. Controls does the repeating."""
        self.touched, self.pressed = False, None
        if event.type == pygame.JOYDEVICEADDED:
            self._open_new()
        elif event.type == pygame.JOYDEVICEREMOVED and event.instance_id in self._pads:
            self._pads[event.instance_id].held.clear()
            changes = self._changes(event.instance_id)
            del self._pads[event.instance_id], self._held[event.instance_id]
            return [change for change in changes if not change.down]
        elif event.type in _PAD_EVENTS and (pad := self._pads.get(event.instance_id)):
            pad.read(event)
            return self._changes(event.instance_id)
        return []

    def update(self, dt: float) -> list[Change]:
        """Let go of what is stuck, which would repeat for ever and hide the buttons that mean the same."""
        self._awake -= dt
        if pygame.display.get_allow_screensaver() != (self._awake <= 0):
            pygame.display.set_allow_screensaver(self._awake <= 0)
        released = []
        for number, buttons in self._held.items():
            for held in list(buttons.values()):
                held.seconds += dt
                if held.intent and held.seconds > _STUCK_AFTER:
                    released.append(Change(held.intent, False, number))
                    held.intent = None
                    self._pads[number].ignore_leaning_axes()
                    released += self._changes(number)
        return released

    def rebind(self, intent: Intent, button: str) -> None:
        """Make a button the intent's first. Whatever had it gets the intent's old one in exchange."""
        pad = self._last_used
        rival, freed = self._meanings(pad).get(button), self._buttons(intent, pad)[:1]
        kept = [each for each in self._bound(intent) if each != button]
        if rival is intent:
            self._store(intent, [button, *kept])
            return
        if rival:
            if rival in _NEEDED and not freed:
                return
            self._store(rival, freed + [each for each in self._bound(rival) if each != button])
        self._store(intent, [button, *(each for each in kept if each not in freed)])

    def glyph(self, intent: Intent) -> Glyph | None:
        """The intent's button on the pad last used, if it has one."""
        pad = self._last_used
        buttons = self._buttons(intent, pad)
        if pad and pad.make in (None, Make.HANDHELD) and intent.value not in self._settings.buttons:
            buttons.sort(key=_ON_A_STICK.__contains__)  # A handheld's mapping may list sticks that it lacks.
        if not buttons:
            return None
        parts = _parts(buttons[0])
        if pad and not pad.labels_assumed:
            parts = [self._swapped(part, pad) for part in parts]
        *shift, legend = (pad.legend(part) if pad else legends.legend(None, part) for part in parts)
        return Glyph(legend, pad=True, shift="".join(shift))

    def rumble(self, strength: float, seconds: float, pad: int | None = None) -> None:
        """Shake one pad, or all of them."""
        for number, each in self._pads.items():
            if self._settings.rumble and pad in (None, number):
                # pygame takes a length of 0 to mean for ever.
                each.joystick.rumble(strength, strength * 0.6, max(1, round(seconds * 1000)))

    def _open_new(self) -> None:
        """Looks at every device, since an event's index is stale if another pad came or went after it."""
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # It was unplugged again, or we may not open it.
                joystick = pygame.joystick.Joystick(index)
                # A handheld's motion sensor is a joystick with no buttons.
                if joystick.get_instance_id() not in self._pads and joystick.get_numbuttons():
                    pad = (
                        KnownPad(joystick, index) if controller.is_controller(index) else UnknownPad(joystick)
                    )
                    self._pads[joystick.get_instance_id()] = pad
                    self._held[joystick.get_instance_id()] = {}
                    self._last_used = self._last_used or pad
                    if pad.make is Make.VALVE:  # Steam Input's, which may stand for one of the others.
                        self._echoes.suspect(joystick.get_instance_id())

    def _changes(self, number: int) -> list[Change]:
        """Two buttons that mean the same, as on a d-pad that is also a stick, make one press."""
        pad, held = self._pads[number], self._held[number]
        before, taps = {each.intent for each in held.values()}, []
        for button in sorted(held.keys() - pad.held):
            self._echoes.release(number, button)
            if held.pop(button).waiting and (intent := self._press(button, pad)):
                taps += [Change(intent, True, number), Change(intent, False, number)]
        for button in sorted(pad.held - held.keys()):
            self.touched, self._awake, held[button] = True, _AWAKE_FOR, _Held()
            if self._echoes.is_echo(number, button):
                continue
            if button == _SHIFT:
                held[button].waiting = True
            elif _SHIFT in held:
                held[_SHIFT].waiting = False
                held[button].intent = self._press(button, pad, shifted=True)
            else:
                held[button].intent = self._press(button, pad)
        now = {each.intent for each in held.values()}
        released = [Change(intent, False, number) for intent in before - now if intent]
        return released + taps + [Change(intent, True, number) for intent in now - before if intent]

    def _press(self, button: str, pad: Gamepad, shifted: bool = False) -> Intent | None:
        button, meanings = self._swapped(button, pad), self._meanings(pad)
        self._last_used, self.pressed = pad, f"{_SHIFT}+{button}" if shifted else button
        return meanings.get(self.pressed) or meanings.get(button)

    def _swapped(self, button: str, pad: Gamepad) -> str:
        """Where we only assume the labels, swapping says that they are Nintendo's, so X and Y change too."""
        swaps = RELABELLED if pad.labels_assumed else _SWAPPED
        return swaps.get(button, button) if self._settings.swap_ab else button

    def _meanings(self, pad: Gamepad | None) -> dict[str, Intent]:
        """Of this pad's buttons. A needed intent that is left with none takes its usual ones back."""

        def on_pad(buttons: list[str]) -> list[str]:
            return [button for button in buttons if pad is None or pad.buttons.issuperset(_parts(button))]

        meanings: dict[str, Intent] = {}
        for intent in _DEFAULTS:
            for button in on_pad(self._bound(intent)):
                meanings.setdefault(button, intent)
        # Taking a button back may leave another intent with none.
        while lost := [each for each in _NEEDED if each not in meanings.values() and on_pad(_DEFAULTS[each])]:
            meanings |= dict.fromkeys(on_pad(_DEFAULTS[lost[0]]), lost[0])
        return meanings

    def _buttons(self, intent: Intent, pad: Gamepad | None) -> list[str]:
        return [button for button, meant in self._meanings(pad).items() if meant is intent]

    def _bound(self, intent: Intent) -> list[str]:
        return self._settings.buttons.get(intent.value, _DEFAULTS[intent])

    def _store(self, intent: Intent, buttons: list[str]) -> None:
        self._settings.buttons[intent.value] = buttons
        if buttons == _DEFAULTS[intent]:
            del self._settings.buttons[intent.value]


def _parts(binding: str) -> list[str]:
    """The buttons to hold for a binding. A `+` at the end belongs to an axis."""
    button = binding.removeprefix(f"{_SHIFT}+")
    return [button] if button == binding else [_SHIFT, button]
