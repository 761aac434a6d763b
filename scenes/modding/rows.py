"""The rows of the lists of mods and of their cards."""

from collections.abc import Callable

from pygame import FRect
from pygame.typing import Point

from sprites import posters, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.theme import Colour
from sprites.widgets import Paragraph, Widget

_NAME = theme.LABEL.sized(16)
_NOTE = theme.SMALL._replace(wrap=False)


def and_more(count: int) -> list[Widget]:
    return [Paragraph(_("And {count} more").format(count=count), theme.SMALL)] if count > 0 else []


class Choice(Widget):
    """One of a list, of which the chosen one is described beside it."""

    indent = 12.0
    on = False
    poster: posters.Poster | None = None

    def __init__(
        self, label: str, note: str, choose: Callable[[], object], act: Callable[[], object]
    ) -> None:
        super().__init__()
        self.label, self.note, self.choose, self.act = label, note, choose, act
        self.chosen = False
        self.sign: tuple[str, Colour] | None = None

    def height(self, canvas: Canvas, width: float) -> float:
        return max(46, 2 * canvas.measure(_("Card"), _NAME)[1] + 6)

    def activate(self) -> None:
        self.act()

    def click(self, at: Point) -> None:
        self.choose()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, theme.RAISED if self.chosen else "#ffffff10", 10)
        if focused or self.chosen:
            canvas.ring(
                rect.inflate(2, 2), theme.WHITE if focused else theme.EDGE, 11, 2.5 if focused else 1.5
            )
        right = rect.right
        if self.poster and rect.width > 290:
            frame = FRect(
                right - 4 - (rect.height - 8) * 1.9, rect.y + 4, (rect.height - 8) * 1.9, rect.height - 8
            )
            posters.poster(canvas, self.poster, frame)
            right = frame.left
        width = right - rect.x - self.indent - (32 if self.sign else 8)
        name = FRect(rect.x + self.indent, rect.y + 3, width, rect.height / 2 - 1)
        style = _NAME.coloured(theme.GOLD if self.chosen else theme.CREAM)
        canvas.text(canvas.shortened(self.label, style, width), name, style)
        note = FRect(name.x, name.bottom, width, rect.height / 2 - 3)
        canvas.text(canvas.shortened(self.note, _NOTE, width), note, _NOTE)
        if self.sign:
            canvas.icon(self.sign[0], (right - 18, rect.centery), 18, self.sign[1])


class Switch(Choice):
    """A choice that is also on or off."""

    indent = 58.0

    def click(self, at: Point) -> None:
        (self.act if at[0] < self.rect.x + self.indent else self.choose)()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        track = FRect(self.rect.x + 9, self.rect.centery - 11, 40, 22)
        canvas.box(track.inflate(3, 3), theme.INK, 13)
        canvas.box(track, theme.LEAF if self.on else theme.NIGHT, 11)
        knob = (track.right - 11 if self.on else track.left + 11, track.centery)
        canvas.disc(knob, 9, theme.CREAM if self.on else theme.EDGE)
        if self.on:
            canvas.icon("check", knob, 12, theme.INK)


class Signed(Widget):
    """Words with a sign before them, and perhaps smaller words under them."""

    _INDENT = 26

    def __init__(self, icon: str, colour: Colour, words: str, more: str = "") -> None:
        super().__init__()
        self.icon, self.colour, self.words, self.more = icon, colour, words, more

    def height(self, canvas: Canvas, width: float) -> float:
        more = canvas.measure(self.more, theme.SMALL, width - self._INDENT)[1] if self.more else 0
        return canvas.measure(self.words, theme.BODY, width - self._INDENT)[1] + more + 3

    def draw(self, canvas: Canvas, focused: bool) -> None:
        room = FRect(
            self.rect.x + self._INDENT, self.rect.y, self.rect.width - self._INDENT, self.rect.height
        )
        canvas.disc((self.rect.x + 10, self.rect.y + 10), 9.5, self.colour)
        canvas.icon(self.icon, (self.rect.x + 10, self.rect.y + 10), 12, theme.INK)
        words = canvas.text(self.words, room, theme.BODY, "left", "top")
        if self.more:
            below = FRect(room.x, words.bottom, room.width, room.bottom - words.bottom)
            canvas.text(self.more, below, theme.SMALL, "left", "top")


class DropZone(Widget):
    def __init__(self, words: str) -> None:
        super().__init__()
        self.words = words

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.measure(self.words, theme.SMALL, width - 24)[1] + 48

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.ring(self.rect.inflate(0, -2), theme.RAISED, 10, 2)
        canvas.icon("puzzle", (self.rect.centerx, self.rect.y + 22), 20, theme.EDGE)
        canvas.text(self.words, self.rect.inflate(-24, -20).move(0, 2), theme.SMALL, "center", "bottom")


class Divider(Widget):
    def height(self, canvas: Canvas, width: float) -> float:
        return 6

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.fill(theme.RAISED, FRect(self.rect.x, self.rect.centery, self.rect.width, 1.5))
