"""The settings, each of which takes effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from scenes.input.intents import Device
from scenes.menus.bindings import Bindings
from scenes.menus.menu import Menu, side_by_side
from scenes.scene import Machine
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import LANGUAGES, _
from sprites.widgets import Chooser, Column, Field, Paragraph, Slider, Widget

_Value = TypeVar("_Value")


class SettingsMenu(Menu):
    app: Machine

    def build(self, canvas: Canvas) -> list[Column]:
        seeing, playing = self._seeing(), self._playing()
        if not canvas.wide:
            return [Column(canvas, self.panel(self.page(_("Settings"), 560)), seeing + playing)]
        halves = side_by_side(self.page(_("Settings"), 900, 424), 2)
        return [
            Column(canvas, self.panel(half), rows)
            for half, rows in zip(halves, (seeing, playing), strict=True)
        ]

    def _seeing(self) -> list[Widget]:
        speeds = {speed: f"{speed:g}×" for speed in (0.5, 0.75, 1.0, 1.5, 2.0, 3.0)}
        window = self.app.window
        full = Chooser(_("Full screen"), (_("Off"), _("On")), window.fullscreen, self._set_fullscreen)
        return [
            Paragraph(_("Screen"), theme.HEADING),
            self._choice(_("Language"), "language", {"auto": _("Automatic"), **LANGUAGES}),
            *([full] if window.can_float else []),
            self._switch(_("Larger text"), "large_text"),
            self._switch(_("High contrast"), "high_contrast"),
            self._switch(_("Reduced motion"), "reduced_motion"),
            self._choice(_("Animation speed"), "speed", speeds),
            self._choice(_("Frames a second"), "fps", {30: "30", 60: "60"}),
            self._switch(_("Scoring aids"), "aids"),
            self._switch(_("Show chances"), "chances"),
        ]

    def _playing(self) -> list[Widget]:
        settings = self.app.settings
        efforts = {0: _("Automatic")} | {share: f"{share}%" for share in (10, 25, 50, 100, 200, 400)}
        return [
            Paragraph(_("Sound and play"), theme.HEADING),
            Slider(_("Music"), settings.music, partial(self._set, "music")),
            Slider(_("Sound effects"), settings.effects, partial(self._set, "effects")),
            self._choice(_("Opponents' effort"), "effort", efforts),
            Paragraph(_("Controls"), theme.HEADING),
            Field(_("Keyboard"), _("Change"), partial(self._rebind, Device.KEYBOARD)),
            Field(_("Gamepad"), _("Change"), partial(self._rebind, Device.PAD)),
            self._switch(_("Swap A and B"), "swap_ab"),
            self._switch(_("Rumble"), "rumble"),
        ]

    def _choice(self, label: str, name: str, options: Mapping[_Value, str]) -> Chooser:
        now = getattr(self.app.settings, name)
        # A value that was typed into the file stays on offer.
        values = list(dict.fromkeys([*options, now]))
        words = [*options.values(), str(now)][: len(values)]
        return Chooser(label, words, values.index(now), lambda index: self._set(name, values[index]))

    def _switch(self, label: str, name: str) -> Chooser:
        return self._choice(label, name, {False: _("Off"), True: _("On")})

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()
        self.layout()

    def _set_fullscreen(self, index: int) -> None:
        self.app.set_fullscreen(bool(index))
        self.layout()

    def _rebind(self, device: Device) -> None:
        self.app.stack.push(Bindings(self.app, device))
