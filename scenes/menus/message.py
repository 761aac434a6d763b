"""A box with something to read, and a button or two."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from scenes.menus.menu import Menu, in_row
from scenes.scene import Cabinet
from sprites import posters, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.widgets import Button, Column, Paragraph, Widget

Choice = tuple[str, Callable[[], object]]
_POSTER = 190


class Message(Menu):
    """Each choice closes the box and then acts. Back only closes it."""

    overlay = True

    def __init__(
        self,
        app: Cabinet,
        title: str,
        words: str,
        choices: Sequence[Choice] = (),
        poster: posters.Poster | None = None,
    ) -> None:
        """A `poster` goes above the words."""
        super().__init__(app)
        self._poster, self._picture = poster, FRect()
        self.title, self.words = title, words
        self._choices = choices or [(_("OK"), lambda: None)]

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        width = 600 if len(self.words) > 200 else 440
        words = Paragraph(self.words, align="left" if "\n" in self.words else "center")
        tall = _POSTER if self._poster else 0
        inside = self.panel(self.page(self.title, width, tall + words.height(canvas, width - 48) + 102))
        self._picture = FRect(inside.topleft, (inside.width, tall))
        row = FRect(0, inside.bottom - 44, min(inside.width, 200 * len(self._choices)), 42)
        row.centerx = inside.centerx
        buttons = in_row([Button(label, partial(self.close_and, act)) for label, act in self._choices], row)
        buttons[0].colour = theme.GOLD
        text = FRect(inside.x + 4, inside.y + tall + 8, inside.width - 8, inside.height - tall - 66)
        return [Column(canvas, text, [words]), *buttons]

    def draw_content(self, canvas: Canvas) -> None:
        if self._poster:
            posters.poster(canvas, self._poster, self._picture)
