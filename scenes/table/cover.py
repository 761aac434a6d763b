"""Hides the table while the screen passes from one person to the next."""

from typing import Protocol

from pygame import FRect

from scenes.bar import above_bar
from scenes.input.intents import Intent, Press
from scenes.menus.menu import Menu
from scenes.scene import Cabinet, Prompt
from scenes.table.pause import Pause, Paused
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.widgets import Button

_BUTTON = 200


class Covered(Paused, Protocol):
    def holds(self, seat: int, pad: int | None) -> bool: ...
    def seat_person(self, seat: int, pad: int | None) -> None: ...


class Cover(Menu):
    overlay = True
    see_through = True  # The table shows only what is public by now, and others may like to study it.

    def __init__(self, app: Cabinet, table: Covered, seat: int) -> None:
        super().__init__(app)
        self._table, self.seat = table, seat
        self._pad: int | None = None
        self.shortcuts[Intent.MENU] = self.back
        self.shortcuts[Intent.UNDO] = self._undo
        self._inside = FRect()

    def build(self, canvas: Canvas) -> list[Button]:
        # It lies along the bottom, over the hand, and leaves the board in sight.
        area = above_bar(canvas)
        strip = FRect(0, 0, min(680, area.width - 16), 100)
        strip.midbottom = area.centerx, area.bottom - 3
        self._inside = inside = self.panel(strip)
        place = FRect(inside.right - _BUTTON, inside.centery - 25, _BUTTON, 50)
        colour = theme.SEATS[self.seat].colour
        return [Button(_("Show my cards"), self._lift, place, icon="eye", colour=colour)]

    def _lift(self) -> None:
        self.app.stack.pop()
        self._table.seat_person(self.seat, self._pad)

    def _undo(self) -> None:
        """The table puts the cover back if the move stands."""
        self.app.stack.pop()
        self._table.use(Intent.UNDO)

    def back(self) -> None:
        self.app.stack.replace(Pause(self.app, self._table))

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:-1], Prompt(Intent.MENU, _("Menu"), "menu")]

    def press(self, press: Press) -> None:
        self._pad = press.pad
        if press.intent is Intent.MENU or self._table.holds(self.seat, press.pad):
            super().press(press)

    def draw_content(self, canvas: Canvas) -> None:
        inside = self._inside
        panels.seat_badge(canvas, self.seat, (inside.x + 34, inside.centery), 64)
        words = FRect(inside.x + 78, inside.y, inside.width - 88 - _BUTTON, inside.height * 0.56)
        canvas.text(_("Over to {name}").format(name=self._table.players[self.seat].name), words, theme.TITLE)
        note = FRect(words.bottomleft, (words.width, inside.bottom - words.bottom))
        canvas.text(_("Everyone else, look away."), note, theme.BODY.sized(17))
