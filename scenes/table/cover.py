"""Hides the table while the screen passes from one person to the next."""

from typing import TYPE_CHECKING

from pygame import FRect

from scenes.app import App
from scenes.input.intents import Intent, Press
from scenes.menus.menu import Menu
from scenes.scene import Prompt
from scenes.table.pause import Pause
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.widgets import Button

if TYPE_CHECKING:
    from scenes.table.table import Table


class Cover(Menu):
    overlay = True
    see_through = True  # The table shows only what is public by now, and others may like to study it.

    def __init__(self, app: App, table: "Table", seat: int) -> None:
        super().__init__(app)
        self._table, self.seat = table, seat
        self._pad: int | None = None
        self._inside = FRect()

    def build(self, canvas: Canvas) -> list[Button]:
        title = _("Over to {name}").format(name=self._table.name(self.seat))
        self._inside = inside = self.panel(self.page(title, 380, 230))
        place = FRect(inside.x + 40, inside.bottom - 48, inside.width - 80, 46)
        colour = theme.SEATS[self.seat].colour
        return [Button(_("Show my cards"), self._lift, place, icon="eye", colour=colour)]

    def _lift(self) -> None:
        self.app.stack.pop()
        self._table.seat_person(self.seat, self._pad)

    def back(self) -> None:
        self.app.stack.replace(Pause(self.app, self._table))

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:-1], Prompt(Intent.MENU, _("Menu"), "menu")]

    def press(self, press: Press) -> None:
        self._pad = press.pad
        if press.intent is Intent.MENU:
            self.back()
        elif self._table.holds(self.seat, press.pad):
            super().press(press)

    def draw_content(self, canvas: Canvas) -> None:
        inside = self._inside
        panels.seat_badge(canvas, self.seat, (inside.centerx, inside.y + 50), 84)
        note = FRect(inside.x, inside.y + 98, inside.width, 48)
        canvas.text(_("Everyone else, look away."), note, theme.BODY.sized(17), "center")
