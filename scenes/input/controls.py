"""The one place where SDL's input events become presses, a pointer and typed characters."""

from collections.abc import Callable

import pygame

from game.storage.settings import Settings
from scenes.input import keyboard
from scenes.input.echoes import KEYBOARD, Echoes
from scenes.input.intents import DIRECTIONS, Device, Gesture, Intent, Pointer, Press, Typed
from scenes.input.pads import Change, Pads
from scenes.input.pointing import Pointing
from sprites.prompts import Glyph

Input = Press | Pointer | Typed

_REPEATING = {*DIRECTIONS, Intent.NEXT, Intent.PREVIOUS, Intent.ZOOM_IN, Intent.ZOOM_OUT}
_FIRST_REPEAT, _LATER_REPEATS = 0.36, 0.09
_WAIT_FOR_PAD = 0.05  # Seconds by which a pad's key may come ahead of its button.


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keyboard = keyboard.Keyboard(settings.keys)
        self._echoes = Echoes()
        # With a pad about, keys wait for the end of the frame, since they may be its echo and mean otherwise.
        self._waiting: list[tuple[pygame.Event, bool]] = []
        self._waited = 0.0
        self.pads = Pads(settings, self._echoes)
        self.pointing = Pointing()
        self.device = Device.PAD if self.pads.plugged else Device.KEYBOARD
        self._held: Press | None = None
        self._until_repeat = 0.0
        self._listening: tuple[Intent, Device, Callable[[], object]] | None = None

    def read(self, event: pygame.Event, typing: bool) -> list[Input]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            if not self.pads.plugged:
                return self._key(event, typing)
            self._waiting.append((event, typing))
            return []
        changes = self.pads.read(event)
        if self.pads.touched:
            self.device = Device.PAD
            self._drop_waiting_keys()
        if self.pads.pressed and (intent := self._listening_for(Device.PAD)):
            self.pads.rebind(intent, self.pads.pressed)
            return self._heard()
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held = None
        if event.type == pygame.MOUSEMOTION and event.dict.get("rel") == (0, 0) and not self.pointing_now:
            return []  # A window has opened under a mouse at rest, which must not take the focus.
        if pointer := self.pointing.read(event):
            # The bar changes with the device, and must not do so between a button's press and its release.
            if pointer.gesture is not Gesture.HOVER or pointer.delta:
                self.device = Device.TOUCH if pointer.touch else Device.MOUSE
            return [pointer]
        return self._from_pads(changes)

    def repeat(self, dt: float) -> list[Input]:
        """Call after each frame's events. Gives the keys that waited, and a held press if it is due again."""
        due = self._from_pads(self.pads.update(dt))
        self._until_repeat -= dt
        if self._waited >= _WAIT_FOR_PAD or not self._echoes.suspects(KEYBOARD):
            waiting, self._waiting = self._waiting, []
            due += [given for event, typing in waiting for given in self._key(event, typing)]
        self._waited = self._waited + dt if self._waiting else 0
        self._echoes.update(dt)
        if self._held and self._until_repeat <= 0:
            self._until_repeat = _LATER_REPEATS
            due.append(self._held)
        return due

    def glyph(self, intent: Intent, device: Device | None = None) -> Glyph | None:
        """What to press on the device last used. A pointer has nothing."""
        device = device or self.device
        if device is Device.PAD:
            return self.pads.glyph(intent)
        return self._keyboard.glyph(intent) if device is Device.KEYBOARD else None

    @property
    def pointing_now(self) -> bool:
        return self.device in (Device.MOUSE, Device.TOUCH)

    def reaches(self, intent: Intent) -> bool:
        """Whether the device last used can make this press, by a key, a button or a click on the bar."""
        return self.pointing_now or self.glyph(intent) is not None

    def listen(self, intent: Intent, device: Device, done: Callable[[], object]) -> None:
        """Bind the device's next key or button to an intent."""
        self._held, self._listening = None, (intent, device, done)

    def stop_listening(self) -> None:
        self._listening = None

    def reset_bindings(self) -> None:
        self._settings.keys, self._settings.buttons = {}, {}
        self._keyboard = keyboard.Keyboard({})

    def _listening_for(self, device: Device) -> Intent | None:
        return self._listening[0] if self._listening and self._listening[1] is device else None

    def _heard(self) -> list[Input]:
        listening, self._listening = self._listening, None
        if listening:
            listening[2]()
        return []

    def _from_pads(self, changes: list[Change]) -> list[Input]:
        return [press for intent, down, pad in changes for press in self._change(Press(intent, pad), down)]

    def _drop_waiting_keys(self) -> None:
        kept = [each for each in self._waiting if each[0].type == pygame.KEYUP]
        if kept != self._waiting:
            self._echoes.suspect(KEYBOARD)
        self._waiting = kept

    def _key(self, event: pygame.Event, typing: bool) -> list[Input]:
        down = event.type == pygame.KEYDOWN
        if not down:
            self._echoes.release(KEYBOARD, keyboard.position(event))
        elif self._echoes.is_echo(KEYBOARD, keyboard.position(event)) or self._keyboard.is_shortcut(event):
            return []
        elif asked := self._listening_for(Device.KEYBOARD):
            self._settings.keys = self._keyboard.rebind(asked, keyboard.binding(event))
            return self._heard()
        else:
            self.device = Device.KEYBOARD
            if typing and (character := keyboard.character(event)):
                return [Typed(character)]
        intent = self._keyboard.intent(event)
        if not down and intent in (Intent.NEXT, Intent.PREVIOUS):
            self._held = None  # Shift may have been let go first.
        return self._change(Press(intent), down) if intent else []

    def _change(self, press: Press, down: bool) -> list[Input]:
        if not down:
            if press == self._held:
                self._held = None
            return []
        self._held = press if press.intent in _REPEATING else None
        self._until_repeat = _FIRST_REPEAT
        return [press]
