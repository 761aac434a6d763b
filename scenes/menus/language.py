"""The question of the first start."""

from functools import partial

from pygame import FRect

from scenes.menus.menu import Menu, in_row
from scenes.scene import Machine, Prompt
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import LANGUAGES, language
from sprites.widgets import Button


class LanguageMenu(Menu):
    overlay = True
    app: Machine

    def __init__(self, app: Machine) -> None:
        super().__init__(app)
        self.focus.index = list(LANGUAGES).index(language())

    def build(self, canvas: Canvas) -> list[Button]:
        inside = self.panel(self.page("", 460, 150))
        self._heading = FRect(inside.topleft, (inside.width, 48))
        buttons = [Button(name, partial(self._choose, code)) for code, name in LANGUAGES.items()]
        return in_row(buttons, FRect(inside.x + 6, inside.bottom - 66, inside.width - 12, 58), 14)

    def _choose(self, code: str) -> None:
        self.app.settings.language = code
        self.app.stack.pop()
        self.app.apply_settings()

    def back(self) -> None:
        self._choose(language())

    def prompts(self) -> list[Prompt]:
        return super().prompts()[:-1]

    def draw_content(self, canvas: Canvas) -> None:
        canvas.text("Language · 語言", self._heading, theme.TITLE.coloured(theme.GOLD), "center")
