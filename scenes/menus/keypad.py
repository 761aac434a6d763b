"""Entering initials or a seed, by typing or by picking keys on screen."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from scenes.input.intents import Device, Intent, Press
from scenes.menus.menu import Menu, in_row, side_by_side
from scenes.scene import Cabinet
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.sound.effects import Effect
from sprites.widgets import Button

_COLUMNS = 10
_KEY = 44


class Keypad(Menu):
    overlay = True
    typing = True

    def __init__(
        self, app: Cabinet, title: str, keys: str, length: int, text: str, done: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self._keys, self._length, self._done = keys, length, done
        self.shortcuts[Intent.MENU] = self._finish
        self._untouched = True
        self._slots = FRect()
        if app.controls.device is Device.KEYBOARD or text:
            self.focus.index = len(keys) + 1

    def build(self, canvas: Canvas) -> list[Button]:
        rows = math.ceil(len(self._keys) / _COLUMNS)
        inside = self.panel(self.page(self.title, 490, 152 + rows * _KEY))
        self._slots = FRect(0, inside.y + 4, min(inside.width, 52 * self._length), 56)
        self._slots.centerx = inside.centerx
        buttons = []
        for place, key in enumerate(self._keys):
            row = FRect(inside.x, inside.y + 74 + place // _COLUMNS * _KEY, inside.width, _KEY - 6)
            buttons.append(
                Button(key, partial(self.typed, key), side_by_side(row, _COLUMNS, 6)[place % _COLUMNS])
            )
        erase = Button(_("Erase"), partial(self.typed, "\b"), icon="erase")
        done = Button(_("OK"), self._finish, icon="check", colour=theme.GOLD)
        return buttons + in_row([erase, done], FRect(inside.x, inside.bottom - 44, inside.width, 42))

    def typed(self, character: str) -> None:
        if character == "\b":
            self.text = self.text[:-1]
        elif character in self._keys:
            # What was offered at the start gives way to the first key.
            self.text = (("" if self._untouched else self.text) + character)[: self._length]
            self.app.sound(Effect.SNAP)
            if len(self.text) == self._length:
                self.focus.move_to(self.focus.widgets[-1])
        self._untouched = False

    def press(self, press: Press) -> None:
        if press.intent is Intent.BACK and press.pad is not None and self.text:
            self.typed("\b")
        else:
            super().press(press)

    def _finish(self) -> None:
        self._done(self.text)
        self.app.stack.pop()

    def draw_content(self, canvas: Canvas) -> None:
        for place, slot in enumerate(side_by_side(self._slots, self._length, 6)):
            panels.well(canvas, slot)
            canvas.text(
                self.text[place : place + 1], slot, theme.TITLE.sized(36).coloured(theme.GOLD), "center"
            )
            if place == len(self.text):
                canvas.box(FRect(slot.x + 9, slot.bottom - 11, slot.width - 18, 4), theme.GOLD, 2)
