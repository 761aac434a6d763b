"""Choosing the key or button for each intent."""

from functools import partial

from pygame import FRect

from scenes.input.intents import Device, Intent, Press
from scenes.menus.menu import Menu
from scenes.scene import Cabinet
from sprites import prompts
from sprites.canvas import Canvas
from sprites.i18n import N_, _
from sprites.prompts import Glyph
from sprites.theme import Colour
from sprites.widgets import Button, Column, Field, Widget

_PATIENCE = 5.0
_WORDS = {
    Intent.UP: N_("Up"),
    Intent.DOWN: N_("Down"),
    Intent.LEFT: N_("Left"),
    Intent.RIGHT: N_("Right"),
    Intent.CONFIRM: N_("Confirm"),
    Intent.BACK: N_("Back"),
    Intent.ROTATE: N_("Turn the card right"),
    Intent.ROTATE_BACK: N_("Turn the card left"),
    Intent.NEXT: N_("Next"),
    Intent.PREVIOUS: N_("Previous"),
    Intent.PEEK: N_("See the other side"),
    Intent.ZOOM_IN: N_("Zoom in"),
    Intent.ZOOM_OUT: N_("Zoom out"),
    Intent.HINT: N_("Hint"),
    Intent.UNDO: N_("Undo"),
    Intent.REDO: N_("Redo"),
    Intent.HELP: N_("Log and rules"),
    Intent.MENU: N_("Menu"),
}


class _Binding(Field):
    glyph: Glyph | None = None

    def draw_value(self, canvas: Canvas, colour: Colour) -> None:
        if self.glyph:
            canvas.blit(prompts.picture(canvas, self.glyph), self.slot.center)
        else:
            super().draw_value(canvas, colour)


class Bindings(Menu):
    def __init__(self, app: Cabinet, device: Device) -> None:
        super().__init__(app)
        self._device = device
        self.asking: Intent | None = None
        self._waited = 0.0

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        inside = self.panel(self.page(_("Gamepad") if self._device is Device.PAD else _("Keyboard"), 520))
        rows = FRect(inside.topleft, (inside.width, inside.height - 48))
        reset = FRect(inside.centerx - 130, inside.bottom - 36, 260, 36)
        return [
            Column(canvas, rows, [self._row(intent) for intent in Intent]),
            Button(_("Back to the defaults"), self._reset, reset, icon="undo"),
        ]

    def _row(self, intent: Intent) -> Field:
        asked = intent is self.asking
        row = _Binding(_(_WORDS[intent]), _("Press one…") if asked else "–", partial(self._ask, intent))
        row.glyph = None if asked else self.app.controls.glyph(intent, self._device)
        return row

    def _ask(self, intent: Intent) -> None:
        self.asking, self._waited = intent, 0
        self.app.controls.listen(intent, self._device, self._stop)
        self.layout()

    def _stop(self) -> None:
        self.asking = None
        self.app.controls.stop_listening()
        self.app.home.save_settings()
        self.app.redraw()
        self.layout()

    def _reset(self) -> None:
        self.app.controls.reset_bindings()
        self._stop()

    def leave(self) -> None:
        super().leave()
        self.app.controls.stop_listening()

    def press(self, press: Press) -> None:
        if self.asking:
            self._stop()
        else:
            super().press(press)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._waited += dt
        # Every press would be taken as the answer, so waiting is the way to cancel.
        if self.asking and self._waited > _PATIENCE:
            self._stop()
