"""Gamepads: which are plugged in, and what their buttons mean."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.storage.settings import Settings
from scenes.input import legends
from scenes.input.gamepad import Gamepad, KnownPad, UnknownPad
from scenes.input.intents import DIRECTIONS, Intent, Press
from sprites.prompts import Glyph

# Many handhelds have no sticks. What is only on a stick here is also in the pause menu.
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
    Intent.PREVIOUS: ["rightleft"],
    Intent.PEEK: ["y"],
    Intent.HELP: ["back"],
    Intent.ZOOM_IN: ["righttrigger", "rightup"],
    Intent.ZOOM_OUT: ["lefttrigger", "rightdown"],
    Intent.HINT: ["rightstick"],
    Intent.UNDO: ["leftstick"],
    Intent.REDO: [],
}
_NEEDED = {*DIRECTIONS, Intent.CONFIRM, Intent.BACK, Intent.MENU, Intent.ROTATE}
_SWAPPED = {"a": "b", "b": "a"}
_RELABELLED = _SWAPPED | {"x": "y", "y": "x"}
_PAD_EVENTS = {
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
}

Change = tuple[Press, bool]  # True as it goes down.


class Pads:
    def __init__(self, settings: Settings) -> None:
        """`settings` is live: its `swap_ab`, `rumble` and `buttons` can change at any time."""
        self._settings = settings
        self._pads: dict[int, Gamepad] = {}
        # What each held button meant when it went down, which a change of settings must not alter.
        self._meant: dict[int, dict[str, Intent | None]] = {}
        self._last_used: Gamepad | None = None
        self.pressed: str | None = None  # The button that went down in the last event read.
        with suppress(pygame.error):  # A system that refuses pads still has a keyboard.
            pygame.joystick.init()
            controller.init()
            self._open_new()

    @property
    def plugged(self) -> list[int]:
        return list(self._pads)

    def read(self, event: pygame.Event) -> list[Change]:
        """Gets every SDL event. Unplugging lets go of what was held. Controls does the repeating."""
        self.pressed = None
        if event.type == pygame.JOYDEVICEADDED:
            self._open_new()
        elif event.type == pygame.JOYDEVICEREMOVED and event.instance_id in self._pads:
            del self._pads[event.instance_id]
            return self._changes(event.instance_id, {})
        elif event.type in _PAD_EVENTS and (pad := self._pads.get(event.instance_id)):
            pad.read(event)
            before = self._meant.get(event.instance_id, {})
            meant = {button: intent for button, intent in before.items() if button in pad.held}
            for button in sorted(pad.held - before.keys()):
                self._last_used, self.pressed = pad, self._swapped(button, pad)
                meant[button] = self._meaning(self.pressed, pad)
            return self._changes(event.instance_id, meant)
        return []

    def rebind(self, intent: Intent, button: str) -> None:
        """Make a button the intent's first. Whatever had it gets the intent's old one in exchange."""
        pad = self._last_used
        rival, freed = self._meaning(button, pad), self._buttons(intent, pad)[:1]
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
        for button in self._buttons(intent, pad):
            if self._meaning(button, pad) is intent:
                printed = self._swapped(button, pad) if pad and not pad.labels_assumed else button
                return Glyph(pad.legend(printed) if pad else legends.legend(None, printed), pad=True)
        return None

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
                    self._last_used = self._last_used or pad

    def _changes(self, pad: int, meant: dict[str, Intent | None]) -> list[Change]:
        """Two buttons that mean the same, as on a d-pad that is also a stick, make one press."""
        before, now = set(self._meant.get(pad, {}).values()), set(meant.values())
        self._meant[pad] = meant
        released = [(Press(intent, pad), False) for intent in before - now if intent]
        return released + [(Press(intent, pad), True) for intent in now - before if intent]

    def _swapped(self, button: str, pad: Gamepad) -> str:
        """Where we only assume the labels, swapping says that they are Nintendo's, so X and Y change too."""
        swaps = _RELABELLED if pad.labels_assumed else _SWAPPED
        return swaps.get(button, button) if self._settings.swap_ab else button

    def _meaning(self, button: str, pad: Gamepad | None) -> Intent | None:
        return next((intent for intent in _DEFAULTS if button in self._buttons(intent, pad)), None)

    def _buttons(self, intent: Intent, pad: Gamepad | None) -> list[str]:
        """Those that this pad has. A needed intent that is left with none falls back on its usual ones."""
        for buttons in (self._bound(intent), _DEFAULTS[intent] if intent in _NEEDED else []):
            if found := [button for button in buttons if pad is None or button in pad.buttons]:
                return found
        return []

    def _bound(self, intent: Intent) -> list[str]:
        return self._settings.buttons.get(intent.value, _DEFAULTS[intent])

    def _store(self, intent: Intent, buttons: list[str]) -> None:
        self._settings.buttons[intent.value] = buttons
        if buttons == _DEFAULTS[intent]:
            del self._settings.buttons[intent.value]
