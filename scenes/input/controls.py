"""The one place where SDL's input events become presses, a pointer and typed characters."""

from collections.abc import Callable

import pygame

from game.storage.settings import Settings
from scenes.input import keyboard
from scenes.input.intents import DIRECTIONS, Device, Gesture, Intent, Pointer, Press, Typed
from scenes.input.pads import Pads
from scenes.input.pointing import Pointing
from sprites.prompts import Glyph

Input = Press | Pointer | Typed

_REPEATING = {*DIRECTIONS, Intent.NEXT, Intent.PREVIOUS, Intent.ZOOM_IN, Intent.ZOOM_OUT}
_FIRST_REPEAT, _LATER_REPEATS = 0.36, 0.09


class Controls:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._keyboard = keyboard.Keyboard(settings.keys)
        self.pads = Pads(settings)
        self.pointing = Pointing()
        self.device = Device.PAD if self.pads.plugged else Device.KEYBOARD
        self._held: Press | None = None
        self._until_repeat = 0.0
        self._listening: tuple[Intent, Device, Callable[[], object]] | None = None

    def read(self, event: pygame.Event, typing: bool) -> list[Input]:
        changes = self.pads.read(event)
        if self._listening and self._rebinds(event, *self._listening):
            return []
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held = None
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(event, typing)
        if event.type == pygame.MOUSEMOTION and event.dict.get("rel") == (0, 0) and not self.pointing_now:
            return []  # A window has opened under a mouse at rest, which must not take the focus.
        if pointer := self.pointing.read(event):
            # The bar changes with the device, and must not do so between a button's press and its release.
            if pointer.gesture is not Gesture.HOVER or pointer.delta:
                self.device = Device.TOUCH if pointer.touch else Device.MOUSE
            return [pointer]
        if any(down for _press, down in changes):
            self.device = Device.PAD
        return [press for change in changes for press in self._change(*change)]

    def repeat(self, dt: float) -> list[Input]:
        """The press of a held direction, when it is due again."""
        self._until_repeat -= dt
        if self._held is None or self._until_repeat > 0:
            return []
        self._until_repeat = _LATER_REPEATS
        return [self._held]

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

    def _rebinds(
        self, event: pygame.Event, intent: Intent, device: Device, done: Callable[[], object]
    ) -> bool:
        if device is Device.KEYBOARD and event.type == pygame.KEYDOWN:
            self._settings.keys = self._keyboard.rebind(intent, keyboard.binding(event))
        elif device is Device.PAD and self.pads.pressed:
            self.pads.rebind(intent, self.pads.pressed)
        else:
            return False
        self._listening = None
        done()
        return True

    def _key(self, event: pygame.Event, typing: bool) -> list[Input]:
        down = event.type == pygame.KEYDOWN
        if down:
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
